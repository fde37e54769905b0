"""Masks text. Lines keep their numbers, and a setting that goes on over several is read as one."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import IO

from condor_doctor.common.text import decode_editable
from condor_doctor.secrets import jobs, named, shapes
from condor_doctor.secrets.names import LONG_WORDS, Secrecy, secrecy
from condor_doctor.secrets.signs import Signs
from condor_doctor.secrets.values import HIDDEN, MASK, Span

_BLOCK = 1 << 20
_MOST_LINES = 200  # of one key or one setting
_KEY_EDGE = b"PRIVATE KEY"
_KEY = re.compile(
    rb"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)"
    rb"((?>(?:(?>(?:\s|\\n)*)(?:(?:Proc-Type|DEK-Info|Version): [ -~]+"
    rb"|[\w+/=]{16,}+|[\w+/=]++(?=(?:\s|\\n)*(?:=\S{4}\s*)?-----END)))+))"
)
_ASKED_FOR = rf"(?:condor_config_val(?:\.exe)? |echo [$%]|printenv )(\w*(?:{LONG_WORDS}|_pass|_key))%?[ \t\r]*$"
_QUESTION = re.compile(_ASKED_FOR)
_NO_ANSWER = re.compile(r"Not defined|\S*(?: \S+)?[$#>](?: |$)|[A-Za-z]:\\|PS ")
_SETTING = re.compile(r"[ \t+\ufeff]*+([\w.]++)[ \t]*+(@?=)[ \t]*+(.*)")
_ANOTHER_LINE = re.compile(r"\d\d[\d/-]{3,8}[ T]\d\d:|\d{3} \(|\.\.\.$|[A-Z][A-Z_.]+ = ")
_SECRET_MACRO = re.compile(rb"""(?i)([\w.-]*(?:%s)\w*)[ \t]*[ =][ \t"'\\]*\$\((\w+)\)(?![\w/])""" % LONG_WORDS.encode())
_NAMED = "|".join(named.SIGNS)
_JOB = "|".join(jobs.SIGNS)
_SIGNS = Signs([_NAMED, _JOB, _ASKED_FOR, *shapes.FINDERS])


def mask_secrets(text: str, hide: Collection[jobs.Part] = ()) -> str:
    """`hide` names the parts of jobs whose values are all hidden, whatever they are called."""
    return _masked(text.encode(errors="surrogatepass"), hide).decode(errors="surrogatepass")


def mask_value(name: str, value: str) -> str:
    """Of a setting, whose name may be all that shows it to be a secret."""
    return mask_secrets(f"{name} = {value}").partition(" = ")[2]


def masked_blocks(stream: IO[bytes], size: int, hide: Collection[jobs.Part] = ()) -> Iterator[bytes]:
    """The next `size` bytes of spooled text, masked, in runs of whole lines."""
    end = stream.tell() + size
    while block := stream.read(min(_BLOCK, end - stream.tell())):
        block += stream.readline(end - stream.tell())
        for _ in range(_MOST_LINES):
            if not _is_unfinished(block[-20_000:]):
                break
            block += stream.readline(end - stream.tell())
        yield _masked(block, hide)


def _is_unfinished(tail: bytes) -> bool:
    """A key or a setting is never split between two blocks."""
    in_key = _KEY_EDGE in tail and tail.rfind(b"-----BEGIN ") > tail.rfind(b"-----END ")
    in_block = tail.rfind(b"@=") > tail.rfind(b"\n@")
    last = next((line for line in reversed(tail[-2000:].splitlines()) if not line.lstrip().startswith(b"#")), b"")
    return in_key or in_block or last.rstrip().endswith(b"\\") or bool(_asked_for(last.decode("latin-1")))


def _asked_for(line: str) -> str | None:
    """The secret setting or variable that a command prints, on the next line."""
    found = _QUESTION.search(line[-100:].lower())
    return found[1] if found else None


def rewritten(original: bytes, change: Callable[[str], str] = mask_secrets) -> bytes:
    """A file's bytes, changed within their own encoding, since a wrong one may be the fault."""
    file = decode_editable(original)
    readable = file.text.replace("\0", "")  # or lines that PowerShell has added as UTF-16 would hide their secrets
    changed = change(readable)
    if changed == readable:
        return original
    if readable != file.text:
        changed = "\n".join(map(_with_zeros, file.text.split("\n"), changed.split("\n")))
    return file.encode(changed)


def _with_zeros(old: str, new: str) -> str:
    """The changed line, as unreadable to HTCondor as it was."""
    if new == old.replace("\0", ""):
        return old
    inner = old.strip("\0")
    before, _, after = old.partition(inner)
    return before + ("\0".join(new) if "\0" in inner else new) + after


def _masked(block: bytes, hide: Collection[jobs.Part]) -> bytes:
    if _KEY_EDGE in block:
        block = _KEY.sub(lambda found: found[1] + re.sub(rb"\S+", MASK.encode(), found[2]), block)
    pieces: list[bytes] = []
    macros: list[tuple[bytes, bytes]] = []
    done = 0
    for start in _SIGNS.line_starts(block):
        if start < done:  # it continues the last one
            continue
        statement = _Statement(block, start)
        pieces += [block[done:start], statement.masked(_spans(statement.text, hide))]
        done = statement.end
        if "$(" in statement.text:
            macros += _SECRET_MACRO.findall(block, start, done)
    return _without_macros(b"".join([*pieces, block[done:]]), macros)


def _without_macros(block: bytes, macros: list[tuple[bytes, bytes]]) -> bytes:
    """With DB_PASSWORD = $(WORD), the secret stands in the line that sets WORD."""
    for macro in {macro for name, macro in macros if secrecy(name.decode()) >= Secrecy.SURE}:
        if secrecy(f"key_{macro.decode()}") > Secrecy.MAYBE:  # not $(CONDOR_HOST) or $(LOCAL_DIR)
            setting = rb"(?im)^([ \t]*%s[ \t]*=[ \t]*+)(?!\$\()[^\r\n]*[^\s\\]" % macro
            block = re.sub(setting, rb"\1" + MASK.encode(), block)
    return block


def _spans(line: str, hide: Collection[jobs.Part]) -> list[Span]:
    """In order, and none over another."""
    signs = _SIGNS.found_in(line.encode(errors="surrogateescape"))
    texts = jobs.job_texts(line) if _JOB in signs else []
    spans = list(named.named_secrets(line, texts)) if _NAMED in signs or texts else []
    for sign in shapes.FINDERS.keys() & signs:
        spans += shapes.FINDERS[sign](line)
    for text in texts:
        spans += jobs.unnamed_secrets(line, text)
        if text.part in hide:
            spans += jobs.job_values(line, text)
    merged: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.mask == HIDDEN)):
        if merged and span.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
        elif span.start < span.end:
            merged.append(span)
    return merged


class _Statement:
    """A line and those that continue it. `text` is what they say together, as one line."""

    def __init__(self, block: bytes, start: int) -> None:
        self._block = block
        self.end = start
        self._pieces: list[tuple[str, str]] = []  # in turn: as it is in the file, and as it counts in `text`
        line, ending = self._next()
        setting = _SETTING.match(line)
        if setting and setting[2] == "@=":
            self._read_block(line, ending, setting)
        elif (asked := _asked_for(line)) and not _NO_ANSWER.match(self._peek()):
            answer, last = self._next()
            self._pieces += [(line + ending, f"{asked} = "), (answer, answer), (last, "")]
        else:
            self._read_continued(line, ending, is_setting=bool(setting))
        self.text = "".join(counted for _, counted in self._pieces)

    def _next(self) -> tuple[str, str]:
        """A line, and its end."""
        start = self.end
        self.end = self._block.find(b"\n", self.end) + 1 or len(self._block)
        whole = self._block[start : self.end].decode(errors="surrogateescape")
        line = whole.rstrip("\r\n")
        return line, whole[len(line) :]

    def _peek(self) -> str:
        end = self.end
        line, _ = self._next()
        self.end = end
        return line

    def _read_continued(self, line: str, ending: str, *, is_setting: bool) -> None:
        for _ in range(_MOST_LINES):
            goes_on = line.rstrip().endswith("\\" if is_setting else " \\") and self.end < len(self._block)
            if not goes_on or _ANOTHER_LINE.match(self._peek()):
                break
            text = line.rstrip()[:-1]
            self._pieces += [(text, text), (line[len(text) :] + ending, "")]
            line, ending = self._next()
            while is_setting and line.lstrip().startswith("#") and self.end < len(self._block):
                self._pieces.append((mask_secrets(line) + ending, ""))  # HTCondor reads on past a comment
                line, ending = self._next()
            self._pieces.append((line[: len(line) - len(line.lstrip())], ""))
            line = line.lstrip()
        self._pieces += [(line, line), (ending, "")]

    def _read_block(self, line: str, ending: str, setting: re.Match[str]) -> None:
        """NAME @=tag, the value's lines, and @tag. Only the value of a secret or of a job's text is read as one."""
        opening = f"{setting[1]} = "
        self._pieces.append((line + ending, opening))
        if secrecy(setting[1]) > Secrecy.MAYBE or jobs.job_texts(opening):
            while self.end < len(self._block) and not self._peek().strip().startswith("@" + setting[3].strip()):
                line, ending = self._next()
                self._pieces += [(line, line), (ending, " ")]

    def masked(self, spans: list[Span]) -> bytes:
        if not spans:
            return "".join(written for written, _ in self._pieces).encode(errors="surrogateescape")
        parts = []
        at = 0
        for written, counted in self._pieces:
            parts.append(_with_masks(written, at, spans) if written == counted else written)
            at += len(counted)
        return "".join(parts).encode(errors="surrogateescape")


def _with_masks(piece: str, offset: int, spans: Iterable[Span]) -> str:
    parts = []
    done = 0
    for span in spans:
        start = max(span.start - offset, 0)
        end = min(span.end - offset, len(piece))
        if start < end and (inner := piece[start:end].strip()):
            start = piece.index(inner, start)
            parts += [piece[done:start], span.mask]
            done = start + len(inner)
    return "".join([*parts, piece[done:]])
