"""Finds the secrets that have no telling name: by their own shape, in URLs, and in the commands of known programs."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from condor_doctor.secrets.names import Secrecy, is_secret, looks_random
from condor_doctor.secrets.values import QUOTE, Span, value_at

# In each table, a sign by which the lines are found is followed by the pattern for those lines.

_PREFIXED = (
    r"(?-i:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|sk-|[sr]k_(?:live|test)_|npm_|pypi-|dckr_pat_|ya29\.|hvs\."
    r"|AIza|MDA[wx])[\w.-]{20}"
)
# The pattern's one group is the secret.
_SHAPES = {
    r"#\d{9,10}#\d+#[\[0-9a-f]": r"#\d{9,10}#\d{1,10}#(?:\[[^\]\n#]{0,2000}\])?([0-9a-f]{4,})",  # a claim id's key
    # Up to 6.8.4 all of a claim id was secret.
    r":\d+(?:>|&gt;)#\d{9,10}#\d+(?:[^#\d]|$)": r":\d{1,5}(?:>|&gt;)#\d{9,10}#(\d{1,10})\b(?!#)",
    r"(?-i:eyJ)": r"(?:(?<![\w-])|(?<=%[0-9a-f]{2}))((?-i:eyJ)[\w-]{8,}+(?:\.[\w-]*+){1,4})",  # even one cut short
    _PREFIXED: rf"(?<![\w/-])(?=[\w.-]{{0,40}}\d)({_PREFIXED}[\w-]*+)",  # the tokens of well-known services
    r"(?-i:A[KS]IA[A-Z0-9]{16})": r"(?-i:\b(A[KS]IA[A-Z0-9]{16})\b)",
    r"KEYPRINTF": r"KEYPRINTF: \[\d+\] (\w+)",
    r"SessionKey:": r"SessionKey:(\S+)",
    r"SharedPort:[0-9a-f]": r"SharedPort:([0-9a-f]{32,})",  # the cookie in CONDOR_INHERIT
    r"capability to treq": r"capability to treq: ([^\s.]+)",
    r"Bearer[ %]": r"Bearer(?: |%20)((?=[\w.~+/=-]{16}|[\w.~+/=-]{0,16}\d)[\w.~+/=-]+)",
    r"hooks\.slack\.com|/api/webhooks/": r"(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]+)",
    r"@tcp\(": r"(?<![\w.-])[\w.-]{1,64}:([^\s/:]{1,200})@tcp\(",
    r"Cookie: ": r"Cookie: ([^\"'=]{1,80}=[^\"']*[^\"'\\\s])",
    r"sqlplus|expdp|impdp|sqlldr|oracle:thin:": (
        r"""(?:(?:sqlplus|expdp|impdp|sqlldr)(?: +-\w+){0,3} |oracle:thin:)["']?\w+/([^\s@"']+)"""
    ),
}

_WITH_P = (
    "condor_store_cred|mysql[a-z]*|mariadb|mongo[a-z]*|sshpass|sqlcmd|osql|bcp|psexec|ipmitool|schtasks"
    "|(?:docker|podman|apptainer|singularity|az|oc|helm)(?: registry| remote)? login|7za?|unzip|zip"
)
_GOES_ON = r"(?:\.exe)?\b.{0,300}?[\s\"']"
_SEPARATE = rf"{QUOTE}?[ \t,]*+(?!-)"
_NO_PORT = r"(?!(?<=(?-i:P))\s*\d{1,5}\b)"
_CLAIMS = r"(?:claimid(?:s|list)?|capability)"
# A whole claim id keeps its public part, and a GPU's capability is a number.
_NO_CLAIM_ID = r"(?![\\\" \t=:]{1,12}(?:[<{\[]|\d\d?\.\d))"
# The secret is the value that comes after the pattern.
_LEADS = {
    rf"\b(?:{_WITH_P})\b.*[\s\"'](?:-p|/r?p )": (
        rf"\b(?:{_WITH_P}){_GOES_ON}(?:-p(?!ass|ort|ool){_NO_PORT}|/r?p\b){_SEPARATE}"
    ),
    r"redis-cli.*-a|ldap[a-z]+ .*-w|openssl .*-k": (
        rf"(?:redis-cli{_GOES_ON}-a|ldap[a-z]+{_GOES_ON}-w|openssl{_GOES_ON}-k)\b{_SEPARATE}"
    ),
    r"net use |net user ": r"\bnet (?:use (?:[a-z*]: +)?\\\\\S+ +(?:/\S+ +){0,4}|user \S+ +)(?![/*])",
    r"ConvertTo-SecureString|identified by ": r"ConvertTo-SecureString +(?:-String +)?(?!-)|identified by (?=['\"])",
    r"login \S+ +password ": r"\blogin \S+ +password +",
    r"echo .*\|.*(?:kinit|sudo -S|-stdin)": r"\becho +(?:-n +)?(?=[^|]{1,200}+\|.{0,200}(?:kinit|sudo -S|-stdin))",
    r"Authorization\\?[\"']?: ": (
        rf"Authorization{QUOTE}?: {QUOTE}?(?:Basic|Bearer|Token|Negotiate|NTLM|ApiKey|Digest) +"
    ),
    r"_condor_priv": rf"_condor_priv\w{{0,80}}(?:\"><s>|{QUOTE} ?: ?| ?= ?| (?=\"))",
    rf"{_CLAIMS}\\?\"?[ \t]*[:=]": (
        rf"{_CLAIMS}{_NO_CLAIM_ID}(?:\\?\"[ \t]{{0,4}}:|[ \t]{{0,40}}=(?![=?!]))[ \t]{{0,40}}+"
    ),
}

# A name and a password in one word, as in curl -u ann:plum.
_LOGIN_SIGN = r"""(?:^|[^\w-])(?:-[ua]|--(?:proxy-)?user)["', =]*[^\s:]+[:%]\S"""
_LOGIN = (
    rf"(?<![\w-])(?:-[ua]|--(?:proxy-)?user){QUOTE}?[ ,=]*+"
    rf"(?={QUOTE}?(?P<user>(?!\d+:\d)(?![a-z]:\\)[\w.@\\$-]++[:%](?!//|\d+(?:$|\s))))"
)
_SLASHES = r":(?:\\?/){2}"
_USER_INFO = (
    rf"""(?<!\w)(?P<scheme>\w{{0,20}}+){_SLASHES}(?P<user>[^\s/\\:"'<>?#]{{0,200}}?)"""
    r"""(?::(?P<password>(?!\d{1,5}(?:\\?/|\?))(?:(?!://)[^\s"<>]){0,200}))?@(?=[\w\[$])(?![^\s/\\"'?]{0,200}@)"""
)
_QUERY = rf"""{_SLASHES}[^\s"'?]{{1,500}}+\?([^\s"']+)"""


def _shaped(pattern: str, line: str) -> Iterator[Span]:
    return (Span(*found.span(1)) for found in re.finditer(pattern, line, re.IGNORECASE))


def _led(pattern: str, line: str) -> Iterator[Span]:
    done = 0
    for found in re.finditer(pattern, line, re.IGNORECASE):
        if found.end() >= done:
            value = value_at(line, found.end(), len(line))
            done = value.after
            if is_secret(line[value.start : value.end], Secrecy.SURE):
                yield Span(value.start, value.end)


def _in_logins(line: str) -> Iterator[Span]:
    for found in re.finditer(_LOGIN, line, re.IGNORECASE):
        yield Span(found.end("user"), value_at(line, found.end(), len(line)).end)


def _before_hosts(line: str) -> Iterator[Span]:
    for found in re.finditer(_USER_INFO, line):
        has_password = found["password"] not in (None, "", "x-oauth-basic")
        if has_password:
            yield Span(*found.span("password"))
        is_a_token = not has_password and found["scheme"].lower().startswith(("http", "dav"))
        if is_a_token or looks_random(found["user"]):
            yield Span(*found.span("user"))


def _in_queries(line: str) -> Iterator[Span]:
    for found in re.finditer(_QUERY, line):
        for value in re.finditer(r"=([^&#:,)]+)", found[1]):
            if looks_random(value[1]):
                yield Span(found.start(1) + value.start(1), found.start(1) + value.end(1))


FINDERS: dict[str, Callable[[str], Iterator[Span]]] = {
    **{sign: partial(_shaped, pattern) for sign, pattern in _SHAPES.items()},
    **{sign: partial(_led, pattern) for sign, pattern in _LEADS.items()},
    _LOGIN_SIGN: _in_logins,
    rf"{_SLASHES}\S*@": _before_hosts,
    rf"{_SLASHES}\S*\?": _in_queries,
}
