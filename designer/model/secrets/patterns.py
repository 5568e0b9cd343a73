"""Regular expressions for the secrets in scripts, commands, URLs and keys. Each takes linear time."""

import re
from functools import cached_property


class Pattern:
    """A pattern for one kind of secret: its group `secret`, or else the word that follows the match."""

    def __init__(self, keywords: str, source: str) -> None:
        self.keywords = keywords.split()  # in lower case; the pattern is tried only on text that has one
        self._source = source

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """The compiled pattern. Most templates need few of them, and compiling all would slow the start."""
        return re.compile(self._source)


_GAP = r"(?:[ \t]|\\\r?\n)++"
_ARGUMENTS = r"(?:[^\n|;&]|(?<=\\)\n|(?<=\\\r)\n){0,200}?"


def _option(commands: str, option: str) -> Pattern:
    """The pattern for an option that takes a password, in these commands only."""
    return Pattern(commands, rf"\b(?:{'|'.join(commands.split())})\w{{0,10}}\b{_ARGUMENTS}(?<=\s){option}")


_WORD = rf"[^\s|;&-][^\s|;&]{{0,200}}+{_GAP}"
_FLAGS = rf"(?:-\w++{_GAP}){{0,5}}"
_ECHO = rf"\b(?:echo|printf){_GAP}{_FLAGS}"
_PIPE = r"[ \t]*+\|[ \t]*+(?:sudo[ \t]++)?(?:/[\w/]{1,30}/)?"
_READS_PASSWORD = rf"{_PIPE}(?:(?:smb|vnc)?passwd\b|-S\b|{_ARGUMENTS}--password-stdin)"

PATTERNS = (
    # Keys and tokens with a known format.
    Pattern(
        "private",
        r"(?s)(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
        r"""(?:(?:(?!-----).)++-----END [A-Z ]{0,50}-----|\s*+[^\s"'`](?:(?!-----)[^"'`])++))""",
    ),
    Pattern("eyj", r"(?<![\w-])(?P<secret>eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]++)"),
    Pattern(
        "ghp_ gho_ ghs_ ghu_ github_pat_ glpat- xox sk- sk_live_ pypi-a npm_",
        r"(?<![\w-])(?P<secret>(?:gh[posu]_|github_pat_|glpat-|xox[abprs]-|sk-|sk_live_|pypi-A|npm_)"
        r"(?=[\w-]{0,40}[A-Z])[\w-]{20,}+)",
    ),
    Pattern("akia hpua ltai", r"\b(?P<secret>(?:AKIA|HPUA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,20})\b"),
    Pattern("$1$ $2 $5$ $6$ $y$", r"(?P<secret>\$(?:1|2[aby]|5|6|y)\$[\w./=]{1,40}\$[\w./$]{20,}+)"),
    # URLs and connection strings.
    Pattern("://", r"""://[^\s:/'"]{0,200}+:(?P<secret>[^\s/'"]{1,200})@"""),
    Pattern("://", r"""://[^\s:/'"@]{0,200}+:(?![0-9]{1,5}/|\ue000/)(?P<secret>[^\s@'"]{1,200}+)@[\w\ue000$]"""),
    Pattern("@tcp( @unix(", r"""(?<![\w.-])[\w.-]{1,64}+:(?P<secret>[^\s'"]{1,200}?)@(?:tcp|unix)\("""),
    Pattern("sqlplus oracle:thin:", rf"""(?:sqlplus{_GAP}{_FLAGS}|oracle:thin:)\w++/(?P<secret>[^\s@'"]++)"""),
    Pattern("hook", r"(?:hooks\.slack\.com/services/|/bot/v2/hook/|/webhook/send\?key=)(?P<secret>[\w/\ue000-]++)"),
    Pattern("signature= sig=", r"""(?i)[?&](?:x-\w{1,9}-)?sig(?:nature)?=(?P<secret>[^\s&'"]++)"""),
    Pattern("authorization", r"""(?i)authorization['"]?[:=][ \t]*+['"]?(?:bearer|basic|token)[ \t]++"""),
    Pattern('"auth"', r'"auth":[ \t]*+(?=")'),
    # Commands that set or take a password.
    Pattern("chpasswd", rf"""{_ECHO}(['"])[^:\n]{{1,64}}:(?P<secret>[^\n]{{1,200}}?)\1{_PIPE}chpasswd"""),
    Pattern("chpasswd", rf"""{_ECHO}[^\s:'"]{{1,64}}:(?P<secret>\S{{1,200}}?){_PIPE}chpasswd"""),
    Pattern("chpasswd", r"""chpasswd[ \t\w-]{0,20}<<<[ \t]*+['"]?[\w.-]{1,64}:(?P<secret>[^\s'"]++)"""),
    Pattern("passwd password-stdin sudo", rf"""{_ECHO}(['"])(?P<secret>[^\n]{{1,200}}?)\1{_READS_PASSWORD}"""),
    Pattern("passwd password-stdin sudo", rf"""{_ECHO}(?P<secret>[^\s'"]{{1,200}}?){_READS_PASSWORD}"""),
    _option("mysql mariadb", r"-p(?=\S)"),
    _option("mysqladmin", rf"password{_GAP}"),
    Pattern("sshpass", r"\bsshpass[ \t]++-p[ \t]*+"),
    _option("mongo useradd usermod", rf"-p{_GAP}"),
    _option("sqlcmd ipmitool", rf"-P{_GAP}"),
    _option("ldap", rf"-w{_GAP}"),
    _option("redis-cli", rf"-a{_GAP}"),
    Pattern("obsutil", r"(?<=\s)-[ikt]="),
    _option("curl", rf"""(?:-u|--user)(?:{_GAP}|=)?['"]?[^\s:'"]{{1,200}}+:(?!//)"""),
    _option("openssl", rf"-pass(?:in|out|word)?{_GAP}pass:"),
    Pattern("login", rf"\b(?:docker|podman|nerdctl|registry|oc){_GAP}login\b{_ARGUMENTS}(?<=\s)-p{_GAP}"),
    Pattern("htpasswd", rf"\bhtpasswd{_GAP}(?=-\w{{0,5}}b|-\w++ -\w{{0,5}}b){_FLAGS}{_WORD}{_WORD}"),
    Pattern("rabbitmqctl", rf"\brabbitmqctl{_GAP}(?:add_user|change_password){_GAP}{_WORD}"),
    Pattern("net", rf"(?i)\bnet{_GAP}user{_GAP}{_WORD}(?!/)"),
    Pattern("securestring", rf"(?i)ConvertTo-SecureString{_GAP}(?:-\w++{_GAP}){{0,3}}"),
    Pattern("requirepass masterauth", rf"\b(?:requirepass|masterauth){_GAP}(?!foobared)"),
    # SQL.
    Pattern("identified", r"(?i)\bidentified(?:\s++with\s++\w++)?\s++by\s++(?:password\s++)?"),
    Pattern("password", r"""(?i)(?<![\w'"-])password(?:[ \t]*+\([ \t]*+(?=['"])|[ \t]++(?='[^\s']))"""),
    Pattern("password", r"(?i)\bset\s++password\s++for\s++\S{1,200}+\s*+=\s*+(?=')"),
)

# A list of `user:password` lines, in a here-document or in cloud-init's configuration.
PASSWORD_LIST = re.compile(r"chpasswd\b[^\n]{0,80}\n(?:[^\n]{0,80}\n){0,2}?((?:[ \t-]*+[\w.-]++:\S[^\n]*+\n?)++)")
LISTED_PASSWORD = re.compile(r"(?m)^[ \t-]*+[\w.-]++:(\S++)")

_NAME = r"(?<![\w./-])(?P<name>[\w.-]{2,80}+)"
# Ways to give a name a value, which is a secret if the name is a secret's name.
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
