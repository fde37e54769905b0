"""Tells from a name, and from how its value looks, whether that value is a secret."""

import re
from enum import IntEnum
from functools import lru_cache

# These count anywhere in a name. Both patterns are also parts of signs.
LONG_WORDS = "passwor[dt]|passwd|passphrase|passcode|pswd|pwd|kennwort|secret|token|credential|webhook|jsessionid"
# These count only as a word of their own.
SHORT_WORDS = "pass|pw|keys?|auth|authz|authorization|creds?|pin|pat|psk|otp|salt|cookies?|sig|signature|sas|jwt|bearer"

_LONG = re.compile(rf"(?!tokeniz|secretar)(?:{LONG_WORDS})")
_SHORT = re.compile(SHORT_WORDS)
_GLUED = re.compile(r"(?<!by)(?<!com)(?<!sur)pass$|..pw$|(?<!mon)(?<!hot)(?<!tur)key$|authcode$")
_PASSWORD = re.compile(r"(?:passwor[dt]|passwd|passphrase|kennwort)$")
_LAST_FOR_SURE = re.compile(rf"(?:{LONG_WORDS}|.pass|pw|\bpin)$|webhook")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_TAKES_NO_VALUE = re.compile(r"(?:no|ask) .*|.* (?:stdin|prompt)")
# After a short word, these show that the name only speaks of a secret.
_ABOUT = re.compile(
    r"\w*(?:files?|dir|path)|directory|folder|host|port|server|methods?|type|timeout|domain|log|debug|size|length"
    r"|name|users?|error|ur[il]|mode|command|cmd|format|provider|policy"
)
# HTCondor's own settings and attributes. They name keys and files, and the diagnosis needs them.
_HTCONDORS = re.compile(
    r"(?!.*(?:password|passwd|secret|token|key)$)"
    r"(?:(?:.*\.)?(?:_condor_)?(?:sec|auth_ssl|credd|cred|delegate|kerberos)_|.*credmon)"
    r"|.*(?:issuer|signing|requested|invalidate|public.{0,6}|domain_ca)_?keys?$|authtoken.|store_cred$|.*kill_?sig"
)

_NEVER = re.compile(
    r"(?i:true|false|undefined|yes|no|none|null|\(null\))|\[(?:secret|hidden)\]|\*+|\.\.\."
    r"|\$+\w*\([\w.:]*\)|\$\{\w+\}|\$[A-Z_]+|%\w+%"  # a macro or variable
)
_EXPRESSION = re.compile(r" (?:[=!<>]=|=[?!]=|[<>]) |\) *(?:&&|\|\|)")
_PATH = re.compile(
    r"\\?/(?:[a-z_.]+\d{0,2}|Users)\\?/[^+=]*|/|/tmp|/root"  # base64 has slashes too
    r"|(?:\$\(\w+\)|\$\w+|~|\.\.?)[\\/][\w./\\$()-]*|[A-Za-z]:\\.*|\\\\\w[\w.-]*\\.*"
)
_HARMLESS = re.compile(r"-?\d{1,5}(?:\.\d+)?|[\w./-]+\.(?:pem|key|crt|txt|json|ya?ml|conf|cfg|dat)|\w+://\S*")
_RANDOM = re.compile(r"[A-Za-z0-9][\w+/=~-]{15,}", re.ASCII)


class Secrecy(IntEnum):
    """Of a name. Each level says which values are secrets; no macro and no `true` or `false` is one."""

    NONE = 0
    MAYBE = 1  # KEY_FILE: those that look random
    LIKELY = 2  # MAX_TOKENS, KEY: all but short numbers, files and URLs
    SURE = 3  # API_TOKEN, PWD: all but paths and expressions
    PASSWORD = 4  # DB_PASSWORD: all


@lru_cache(maxsize=4096)
def secrecy(name: str) -> Secrecy:
    lower = name.lower()
    words = [word.lower() for word in _WORDS.findall(name)]
    if not words or _HTCONDORS.match(lower):
        return Secrecy.NONE
    parts = re.findall("[a-z]+", lower)  # as against words, these are not parted by capitals: AuthMethod is one
    has_long = _LONG.search(lower)
    if not has_long and not any(_SHORT.fullmatch(word) or _GLUED.search(word) for word in (words[-1], *parts)):
        return Secrecy.NONE
    spaced = " ".join(words)
    if (name.startswith("-") and _TAKES_NO_VALUE.fullmatch(spaced)) or (not has_long and _ABOUT.fullmatch(words[-1])):
        return Secrecy.MAYBE
    if _PASSWORD.search(spaced):
        return Secrecy.PASSWORD
    return Secrecy.SURE if _LAST_FOR_SURE.search(spaced) else Secrecy.LIKELY


def is_secret(value: str, how_sure: Secrecy) -> bool:
    if not value or _NEVER.fullmatch(value):
        return False
    if how_sure <= Secrecy.MAYBE:
        return how_sure == Secrecy.MAYBE and looks_random(value)
    if how_sure <= Secrecy.SURE and (_PATH.fullmatch(value) or _EXPRESSION.search(value)):
        return False
    return how_sure > Secrecy.LIKELY or not _HARMLESS.fullmatch(value)


def looks_random(value: str) -> bool:
    """Like a generated key: a long run of letters and digits in turn, and not words or a path."""
    runs = re.findall("[A-Za-z0-9]{12,}", value) if _RANDOM.fullmatch(value) else []
    return any(len(re.findall(r"\d+", run)) > 1 for run in runs) and not _PATH.fullmatch(value)
