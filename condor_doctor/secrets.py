"""Masks claim ids' secret parts, keys, tokens and passwords. Lines keep their numbers. docs/privacy.md has the list."""

import codecs
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

import re2

MASK = "[secret]"
_BLOCK = 1 << 20
_MOST_KEY_LINES = 200
_NAMES = r"(?:password|passwd|passphrase|secret|token|(?:api|access|secret|private|account)[_-]?key|[_.]pass)"
_KEYS = rf"(?:{_NAMES}|trans(?:fer)?key|_condor_priv\w{{0,80}})"
_CLAIMS = r"(?:claimid(?:s|list)?|capability)"
_NO_CLAIM_ID = r"(?![\\\" \t=:]{1,12}(?:[<{]|\d\d?\.\d))"  # a whole one keeps its public part; a GPU's is a number
_NO_SECRET = r"(?!(?:true|false|undefined)\b|\[secret\]|\$\()"
_VALUE = r"(?:(?<=\")(?:[^\"\\\n]|\\.)+|(?<=')[^'\n]+|[^\s\"'&;]+)"
# Each shape is a sign that finds its lines quickly, and a pattern whose one group is what stays before the secret.
_SHAPES = [
    (r"#\d{9,10}#\d+#[\[0-9a-f]", r"(#\d{9,10}#\d{1,10}#(?:\[[^\]\n#]{0,2000}\])?)[0-9a-f]{4,}"),  # a claim id's key
    (r":\d+>#\d{9,10}#\d+(?:[^#\d]|$)", r"(:\d{1,5}>#\d{9,10}#)\d{1,10}\b(?!#)"),  # up to 6.8.4 all of it was secret
    (r"eyJ", r"()(?<![\w-])(?-i:eyJ)[\w-]{8,}+(?:\.[\w-]*+){1,4}"),  # a token, even one cut short
    (r"KEYPRINTF", r"(KEYPRINTF: \[\d+\] )\w+"),
    (r"SessionKey:", r"(SessionKey:)\S+"),
    (r"SharedPort:[0-9a-f]", r"(SharedPort:)[0-9a-f]{32,}"),  # the cookie in CONDOR_INHERIT
    (r"capability to treq", r"(capability to treq: )[^\s.]+"),
    (r"://[^/\s:@]*:[^/\s]+@", r"(://[^/\s:@]{0,200}:)[^/\s]{1,200}(?=@)"),
    (r"[?&;](?:[\w-]*(?:signature|credential)|sig|authz|key)=",
     r"([?&;](?:[\w-]{0,20}(?:signature|credential)|sig|authz|key)=)[^\s\"'&;>]+"),
    (r"Bearer[ %]|Authorization: ", r"(Bearer(?: |%20)(?=[\w.~+/=-]{16})|Authorization: (?:Basic|Bearer) )[\w.~+/=-]+"),
    (r"condor_store_cred", r"(condor_store_cred[^\n]{0,200}? -p[ \t]{1,9}[\"']?)" + _VALUE),
    (rf"-{_NAMES} ", rf"((?<![\w-])--?{_NAMES} [\"']?)(?!-){_VALUE}"),
    # In a configuration file the value is the rest of the line, blanks and all.
    (rf"{_NAMES}[ \t]*=",
     rf"(^[ \t#]{{0,16}}[\w.]{{0,80}}{_NAMES}[ \t]{{0,40}}=(?!=)[ \t]{{0,40}}+)(?![\"']){_NO_SECRET}[^\r\n]+"),
    (rf"(?:{_KEYS}|{_CLAIMS})(?:\\?\"[ \t]*:|[ \t]*=)",
     rf"((?:{_KEYS}|{_CLAIMS}{_NO_CLAIM_ID})(?:\\?\"[ \t]{{0,4}}:|[ \t]{{0,40}}=(?!=|[?!]=))"
     rf"[ \t]{{0,40}}+(?:\\?[\"'])?+){_NO_SECRET}{_VALUE}"),
]  # fmt: skip
_SECRETS = re.compile("|".join(pattern for _, pattern in _SHAPES), re.IGNORECASE | re.MULTILINE)
_SIGNS = re2.compile(("(?im)" + "|".join(sign for sign, _ in _SHAPES)).encode())
_KEY_EDGE = b"PRIVATE KEY-----"
_KEY = re.compile(
    rb"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)"
    rb"((?:(?:\s|\\n)*+(?:(?:Proc-Type|DEK-Info): \S+|[\w+/=]{16,}+|[\w+/=]++(?=(?:\s|\\n)*-----END)))++)"
)


def mask_secrets(text: str) -> str:
    return _masked(text.encode(errors="surrogatepass")).decode(errors="surrogatepass")


def _masked(block: bytes) -> bytes:
    if _KEY_EDGE in block:
        block = _KEY.sub(lambda found: found[1] + re.sub(rb"\S+", MASK.encode(), found[2]), block)
    return b"".join(plain + _masked_line(line) for plain, line in parted(block, _SIGNS))


def _masked_line(line: bytes) -> bytes:
    masked = _SECRETS.sub(lambda found: found[found.lastindex or 0] + MASK, line.decode(errors="surrogateescape"))
    return masked.encode(errors="surrogateescape")


def parted(block: bytes, sign: Any) -> Iterator[tuple[bytes, bytes]]:
    """The block as pairs: the lines up to one that an RE2 pattern is found in, and that line. The last has none."""
    done = 0
    while done < len(block) and (found := sign.search(block, done)):
        start = max(block.rfind(b"\n", done, found.start()) + 1, done)
        end = block.find(b"\n", found.start()) + 1 or len(block)
        yield block[done:start], block[start:end]
        done = end
    yield block[done:], b""


def masked_blocks(stream: IO[bytes], size: int) -> Iterator[bytes]:
    """The next `size` bytes of spooled text, masked, in runs of whole lines."""
    end = stream.tell() + size
    while block := stream.read(min(_BLOCK, end - stream.tell())):
        block += stream.readline(end - stream.tell())
        if _KEY_EDGE in block:
            for _ in range(_MOST_KEY_LINES):  # a key is never split between two blocks
                if block.rfind(b"-----BEGIN ") <= block.rfind(b"-----END "):
                    break
                block += stream.readline(end - stream.tell())
        yield _masked(block)


def rewritten(original: bytes, change: Callable[[str], str] = mask_secrets) -> bytes:
    """A configuration file's bytes, changed within their own encoding, since a wrong one may be the fault."""
    if original.startswith(codecs.BOM_UTF16_BE) or original[:1] == b"\0":
        encoding = "utf-16-be"
    elif original.startswith(codecs.BOM_UTF16_LE) or original[1:2] == b"\0":
        encoding = "utf-16-le"
    else:
        encoding = "utf-8" if original.decode(errors="ignore").encode() == original else "cp1252"
    text = original.decode(encoding, "replace")
    mark = "\ufeff" * text.startswith("\ufeff")
    return (mark + change(text.removeprefix(mark))).encode(encoding, "replace")
