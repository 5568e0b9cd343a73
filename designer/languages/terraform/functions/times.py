"""Functions on timestamps."""

import re
from datetime import datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.signatures import ArgumentError, Family
from designer.languages.terraform.values import NUMBER, STRING, Unknown

FAMILY = Family()
_TIMESTAMP = re.compile(
    r"(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(?:Z|([-+])([01]\d|2[0-3]):([0-5]\d))", re.ASCII
)
_TERM = re.compile(r"(?=\.?\d)(\d{0,30})(?:\.(\d{0,30})\d*+)?(ns|us|µs|μs|ms|s|m|h)", re.ASCII)
_DURATION = re.compile(rf"[-+]?(?:0|(?:{_TERM.pattern})++)", re.ASCII)
_SECOND = 10**9
_NANOSECONDS = {"ns": 1, "us": 1000, "µs": 1000, "μs": 1000, "ms": 10**6, "s": _SECOND, "m": 60 * _SECOND}
_NANOSECONDS["h"] = 3600 * _SECOND
_DATE_TOKEN = re.compile(r"''|'(?:[^']|'')*+'|([A-Za-z])\1*|'")
# The standard library's names follow the locale.
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# `datetime` has no year 0 or 10000. The calendar repeats every 400 years, so we compute in one such cycle.
_CYCLE_YEARS, _CYCLE_SECONDS = 400, 146_097 * 86_400
_CYCLE_START = datetime(2000, 1, 1)

FAMILY.define("timestamp", STRING)(lambda: Unknown(STRING, is_not_null=True))
FAMILY.define("plantimestamp", STRING)(lambda: Unknown(STRING, is_not_null=True))


class _Moment(NamedTuple):
    local: int  # nanoseconds since the year 0 began in its zone
    offset: int  # minutes east of UTC

    @property
    def universal(self) -> int:
        return self.local - self.offset * 60 * _SECOND


def _moment(text: str, parameter: str) -> _Moment:
    error = ArgumentError(parameter, tr("It must be an RFC 3339 timestamp, such as 2025-01-31T08:00:00Z."))
    match = _TIMESTAMP.fullmatch(text)
    if match is None:
        raise error
    year, month, day, hour, minute, second = map(int, match.groups()[:6])
    cycles, year = divmod(year, _CYCLE_YEARS)
    try:
        elapsed = datetime(_CYCLE_START.year + year, month, day, hour, minute, second) - _CYCLE_START
    except ValueError:
        raise error from None
    seconds = cycles * _CYCLE_SECONDS + elapsed // timedelta(seconds=1)
    offset = int(match[9] or 0) * 60 + int(match[10] or 0)
    return _Moment(seconds * _SECOND + int((match[7] or "")[:9].ljust(9, "0")), -offset if match[8] == "-" else offset)


def _fields(moment: _Moment) -> dict[str, str]:
    """The text of each verb of `formatdate`."""
    cycles, seconds = divmod(moment.local // _SECOND, _CYCLE_SECONDS)
    time = _CYCLE_START + timedelta(seconds=seconds)
    year = cycles * _CYCLE_YEARS + time.year - _CYCLE_START.year
    month, day = _MONTHS.split()[time.month - 1], _DAYS.split()[time.weekday()]
    zone = f"{'-' if moment.offset < 0 else '+'}{abs(moment.offset) // 60:02}:{abs(moment.offset) % 60:02}"
    fields = {
        "YYYY": f"{year:0{4 + (year < 0)}}",
        "YY": f"{year % 100:02}",
        "MMMM": month,
        "MMM": month[:3],
        "EEEE": day,
        "EEE": day[:3],
        "AA": "AM" if time.hour < 12 else "PM",
        "aa": "am" if time.hour < 12 else "pm",
        "ZZZZZ": zone,
        "ZZZZ": zone.replace(":", ""),
        "ZZZ": zone.replace(":", "") if moment.offset else "UTC",
        "Z": zone if moment.offset else "Z",
    }
    numbers = (time.month, time.day, time.hour, time.hour % 12 or 12, time.minute, time.second)
    for letter, number in zip("MDhHms", numbers, strict=True):
        fields |= {letter: str(number), letter * 2: f"{number:02}"}
    return fields


def _written(layout: str, moment: _Moment) -> str:
    fields = _fields(moment) | {"''": "'"}

    def replace(token: re.Match[str]) -> str:
        if token[0] in fields:
            return fields[token[0]]
        if token[1] or token[0] == "'":
            raise ArgumentError("format", tr("It has an unknown verb or an open quote. Put literal letters in ' '."))
        return token[0][1:-1].replace("''", "'")

    return _DATE_TOKEN.sub(replace, layout)


@FAMILY.define("formatdate", STRING, takes_context=True, format=STRING, time=STRING)
def _formatdate(context: CallContext, layout: str, time: str) -> str:
    context.spend(10 + len(layout) // 4)
    return _written(layout, _moment(time, "time"))


@FAMILY.define("timeadd", STRING, takes_context=True, timestamp=STRING, duration=STRING)
def _timeadd(context: CallContext, timestamp: str, duration: str) -> str:
    moment = _moment(timestamp, "timestamp")
    context.spend(15 + len(duration))
    is_valid = _DURATION.fullmatch(duration)
    terms = _TERM.findall(duration) if is_valid else []
    change = sum(int(Fraction(f"0{whole}.{fraction}0") * _NANOSECONDS[unit]) for whole, fraction, unit in terms)
    if duration.startswith("-"):
        change = -change
    if not is_valid or not -(2**63) <= change < 2**63:
        raise ArgumentError("duration", tr("It must be a duration of at most 290 years, such as 1h30m."))
    return _written("YYYY-MM-DD'T'hh:mm:ssZ", moment._replace(local=moment.local + change))


@FAMILY.define("timecmp", NUMBER, timestamp_a=STRING, timestamp_b=STRING)
def _timecmp(first: str, second: str) -> int:
    a, b = _moment(first, "timestamp_a").universal, _moment(second, "timestamp_b").universal
    return (a > b) - (a < b)
