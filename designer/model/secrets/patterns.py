"""The ways in which scripts, commands, URLs and keys show a secret. Each pattern takes linear time."""

import re
from typing import NamedTuple


class Pattern(NamedTuple):
    """Its group `secret` is the secret. Without that group, the secret is the word that follows the match."""

    keywords: tuple[str, ...]  # in lower case; the pattern is tried only on text that has one
    regex: re.Pattern[str]


def _pattern(keywords: str, regex: str) -> Pattern:
    return Pattern(tuple(keywords.split()), re.compile(regex))


_GAP = r"(?:[ \t]|\\\r?\n)++"
_ARGUMENTS = r"(?:[^\n|;&]|(?<=\\)\n|(?<=\\\r)\n){0,200}?"


def _option(commands: str, option: str) -> Pattern:
    """An option that takes a password, in these commands only."""
    return _pattern(commands, rf"\b(?:{'|'.join(commands.split())})\w{{0,10}}\b{_ARGUMENTS}(?<=\s){option}")


_WORD = rf"[^\s|;&-][^\s|;&]{{0,200}}+{_GAP}"
_FLAGS = rf"(?:-\w++{_GAP}){{0,5}}"
_ECHO = rf"\b(?:echo|printf){_GAP}{_FLAGS}"
_PIPE = r"[ \t]*+\|[ \t]*+(?:sudo[ \t]++)?(?:/[\w/]{1,30}/)?"
_READS_PASSWORD = rf"{_PIPE}(?:(?:smb|vnc)?passwd\b|-S\b|{_ARGUMENTS}--password-stdin)"

PATTERNS = (
    # Keys and tokens, which their form gives away.
    _pattern(
        "private",
        r"(?s)(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
        r"""(?:(?:(?!-----).)++-----END [A-Z ]{0,50}-----|\s*+[^\s"'`](?:(?!-----)[^"'`])++))""",
    ),
    _pattern("eyj", r"(?<![\w-])(?P<secret>eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]++)"),
    _pattern(
        "ghp_ gho_ ghs_ ghu_ github_pat_ glpat- xox sk- sk_live_ pypi-a npm_",
        r"(?<![\w-])(?P<secret>(?:gh[posu]_|github_pat_|glpat-|xox[abprs]-|sk-|sk_live_|pypi-A|npm_)"
        r"(?=[\w-]{0,40}[A-Z])[\w-]{20,}+)",
    ),
    _pattern("akia hpua ltai", r"\b(?P<secret>(?:AKIA|HPUA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,20})\b"),
    _pattern("$1$ $2 $5$ $6$ $y$", r"(?P<secret>\$(?:1|2[aby]|5|6|y)\$[\w./=]{1,40}\$[\w./$]{20,}+)"),
    # URLs and connection strings.
    _pattern("://", r"""://[^\s:/'"]{0,200}+:(?P<secret>[^\s/'"]{1,200})@"""),
    _pattern("://", r"""://[^\s:/'"@]{0,200}+:(?![0-9]{1,5}/|\ue000/)(?P<secret>[^\s@'"]{1,200}+)@[\w\ue000$]"""),
    _pattern("@tcp( @unix(", r"""(?<![\w.-])[\w.-]{1,64}+:(?P<secret>[^\s'"]{1,200}?)@(?:tcp|unix)\("""),
    _pattern("sqlplus oracle:thin:", rf"""(?:sqlplus{_GAP}{_FLAGS}|oracle:thin:)\w++/(?P<secret>[^\s@'"]++)"""),
    _pattern("hook", r"(?:hooks\.slack\.com/services/|/bot/v2/hook/|/webhook/send\?key=)(?P<secret>[\w/\ue000-]++)"),
    _pattern("signature= sig=", r"""(?i)[?&](?:x-\w{1,9}-)?sig(?:nature)?=(?P<secret>[^\s&'"]++)"""),
    _pattern("authorization", r"""(?i)authorization['"]?[:=][ \t]*+['"]?(?:bearer|basic|token)[ \t]++"""),
    _pattern('"auth"', r'"auth":[ \t]*+(?=")'),
    # Commands that set or take a password.
    _pattern("chpasswd", rf"""{_ECHO}(['"])[^:\n]{{1,64}}:(?P<secret>[^\n]{{1,200}}?)\1{_PIPE}chpasswd"""),
    _pattern("chpasswd", rf"""{_ECHO}[^\s:'"]{{1,64}}:(?P<secret>\S{{1,200}}?){_PIPE}chpasswd"""),
    _pattern("chpasswd", r"""chpasswd[ \t\w-]{0,20}<<<[ \t]*+['"]?[\w.-]{1,64}:(?P<secret>[^\s'"]++)"""),
    _pattern("passwd password-stdin sudo", rf"""{_ECHO}(['"])(?P<secret>[^\n]{{1,200}}?)\1{_READS_PASSWORD}"""),
    _pattern("passwd password-stdin sudo", rf"""{_ECHO}(?P<secret>[^\s'"]{{1,200}}?){_READS_PASSWORD}"""),
    _option("mysql mariadb", r"-p(?=\S)"),
    _option("mysqladmin", rf"password{_GAP}"),
    _pattern("sshpass", r"\bsshpass[ \t]++-p[ \t]*+"),
    _option("mongo useradd usermod", rf"-p{_GAP}"),
    _option("sqlcmd ipmitool", rf"-P{_GAP}"),
    _option("ldap", rf"-w{_GAP}"),
    _option("redis-cli", rf"-a{_GAP}"),
    _pattern("obsutil", r"(?<=\s)-[ikt]="),
    _option("curl", rf"""(?:-u|--user)(?:{_GAP}|=)?['"]?[^\s:'"]{{1,200}}+:(?!//)"""),
    _option("openssl", rf"-pass(?:in|out|word)?{_GAP}pass:"),
    _pattern("login", rf"\b(?:docker|podman|nerdctl|registry|oc){_GAP}login\b{_ARGUMENTS}(?<=\s)-p{_GAP}"),
    _pattern("htpasswd", rf"\bhtpasswd{_GAP}(?=-\w{{0,5}}b|-\w++ -\w{{0,5}}b){_FLAGS}{_WORD}{_WORD}"),
    _pattern("rabbitmqctl", rf"\brabbitmqctl{_GAP}(?:add_user|change_password){_GAP}{_WORD}"),
    _pattern("net", rf"(?i)\bnet{_GAP}user{_GAP}{_WORD}(?!/)"),
    _pattern("securestring", rf"(?i)ConvertTo-SecureString{_GAP}(?:-\w++{_GAP}){{0,3}}"),
    _pattern("requirepass masterauth", rf"\b(?:requirepass|masterauth){_GAP}(?!foobared)"),
    # SQL.
    _pattern("identified", r"(?i)\bidentified(?:\s++with\s++\w++)?\s++by\s++(?:password\s++)?"),
    _pattern("password", r"""(?i)(?<![\w'"-])password(?:[ \t]*+\([ \t]*+(?=['"])|[ \t]++(?='[^\s']))"""),
    _pattern("password", r"(?i)\bset\s++password\s++for\s++\S{1,200}+\s*+=\s*+(?=')"),
)

# A list of `user:password` lines, in a here-document or in cloud-init's configuration.
PASSWORD_LIST = re.compile(r"chpasswd\b[^\n]{0,80}\n(?:[^\n]{0,80}\n){0,2}?((?:[ \t-]*+[\w.-]++:\S[^\n]*+\n?)++)")
LISTED_PASSWORD = re.compile(r"(?m)^[ \t-]*+[\w.-]++:(\S++)")

_NAME = r"(?<![\w./-])(?P<name>[\w.-]{2,80}+)"
# Ways to give a name a value, which is a secret if the name says so.
ASSIGNMENT = re.compile(
    _NAME + r"""(?P<closing>\\?['"]\]?)?(?P<sign>[ \t]++(?::?=>?|:)[ \t]*+|=(?![=~])|[:：][ \t]*+)(?![=])"""
)
NAMED_VALUES = (
    re.compile(rf"(?<![\w-])-{{1,2}}(?P<name>\w[\w.-]{{1,80}}+){_GAP}(?![-|&;<>])"),  # --password x
    re.compile(rf"\b(?:ENV|setenv|SetEnv|setx){_GAP}{_NAME}{_GAP}"),
    re.compile(r"""\([ \t]*+['"](?P<name>[\w.-]{2,80}+)['"],[ \t]*+(?=['"])"""),  # define('DB_PASSWORD', 'x')
    re.compile(r"""\b(?:name|key)=['"](?P<name>[\w.-]{2,80}+)['"]\s++value="""),
    re.compile(r"""\bname['"]?:[ \t]*+['"]?(?P<name>[\w.-]{2,80}+)['"]?,?\s++['"]?value['"]?:[ \t]*+"""),
    re.compile(r"\$\{(?P<name>[\w.]{2,80}+):[-=]?(?P<secret>[^?+}\n][^}\n]{0,200}+)\}"),  # ${PASSWORD:-x}
    re.compile(r"<(?P<name>[\w.-]{2,80}+)>(?P<secret>[^<\n]{1,500}+)</"),
    re.compile(r"""\bs([/|#@])(?P<name>[\w-]{2,80}+)\1(?P<secret>[^\n]{1,200}?)\1g?['"]"""),  # sed 's/password_here/x/'
)
