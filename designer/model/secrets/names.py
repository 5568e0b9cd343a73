"""Decides from a name, such as `dbPass` or `API_KEY_PROD`, whether its value is a secret."""

import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
# These patterns search the name's words, in lower case and joined by spaces.
_SECRET = re.compile(
    r"""passw | pass\ ?phrase | pass\ ?code | pass\ word | pwd | pswd
      | (?:secrets?|tokens?|credentials?|pass)\b
      | \b(?:pw|sk|ak|aksk|psk|creds|masterauth|redis\ auth|redis\ ?cli\ auth|id\ (?:rsa|dsa|ecdsa|ed)|mima)\b
      | (?:private|priv|secret|access|api|\bapp|auth|encrypt(?:ion)?|signing|master|licen[cs]e|account|shared|hmac|jwt
          |\b(?:tls|ssl|server|client|ca|rsa|aes))\ ?keys?\b""",
    re.VERBOSE,
)
_FALSE_POSITIVES = re.compile(
    r"""\b(?:(?:by|com|encom|sur|tres|over|under|high|low|band|ask|get|multi|proxy|fastcgi|uwsgi|scgi|grpc)\ ?pass
          |pass\ (?:through|thru)|nopasswd|chpasswd|oldpwd|(?:pull|existing)\ secrets?|passwordless)\b""",
    re.VERBOSE,
)
_SETTING_PREFIX = re.compile(r"(?:is|has|use|enable|disable|allow|permit|show|skip|no|min|max|num)\ ")
_METADATA_SUFFIX = re.compile(
    r"""(?:(?:file|path|length|name|label|annotation|policy|enabled?|authentication)s?
          |\b(?:ids?|ur[ilns]|arn|refs?|dir|endpoint|host|port|type|mode|method|format|algorithm|encoder|encryption|version
              |ttl|timeout|expiry|expires?|expiration|lifetime|age|days|hours|minutes|seconds|interval|time|at|len|size
              |count|limit|rate|min|max|header|prefix|field|prompt|hint|regex|pattern|required|stdin|issuer
              |namespace|volume|mount|source|provider|store|rotation|auth|login|lock|spec))
       (?:\ (?:prod|production|test|dev|stage|staging|uat))?$""",
    re.VERBOSE,
)
_CHINESE_SECRET = re.compile("密码|密碼|口令|令牌|私钥|秘钥|密钥(?!对)|凭证|凭据")
_CHINESE_METADATA_SUFFIX = re.compile("(?:名|名称|长度|策略|路径|文件|类型|有效期|地址|开关|提示|[iI][dD])$")


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    """Whether the name is that of a secret, and not only about one, as `passwordLength` is."""
    if _CHINESE_SECRET.search(name):
        return not _CHINESE_METADATA_SUFFIX.search(name)
    words = _FALSE_POSITIVES.sub("", " ".join(_WORD.findall(name)).lower())
    found = list(_SECRET.finditer(words))
    if not found or _SETTING_PREFIX.match(words):
        return False
    return not _METADATA_SUFFIX.search(words, found[-1].end())


def is_secret_in_group(group: str, name: str) -> bool:
    """Whether `name` is a secret because its map has a name such as `passwords` or `credentials`."""
    return group.lower().endswith("s") and is_secret_name(group) and is_secret_name(f"{group} {name}")
