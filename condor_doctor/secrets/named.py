"""Finds the values of settings, variables, options, keys and headers whose names say that they are secret."""

import re
from collections.abc import Iterator

from condor_doctor.secrets.jobs import JobText
from condor_doctor.secrets.names import LONG_WORDS, SHORT_WORDS, Secrecy, is_secret, looks_random, secrecy
from condor_doctor.secrets.values import MASK, QUOTE, Span, Value, value_at

_ENDING = rf"(?:(?:{LONG_WORDS})[\w.-]*|(?:{SHORT_WORDS}|authcode)\d*(?:[_.-][\w.-]*)?)"
SIGNS = [
    rf"""{_ENDING}(?:[\\"'\]>&]|[ \t]*(?:[=:]|[@+!]=|%3d))""",
    rf"""(?:(?:^|[^\w-])[-/]|\xe2\x80[\x93\x94])[\w.-]*{_ENDING}[ \t]""",
    rf"""(?:[a-z0-9][_.-]?(?:{LONG_WORDS})|[_.-](?:{SHORT_WORDS}))\d*,?[ \t]+(?:["'\\]|\S+[ \t\r]*$)""",
    rf"set(?:env|x)? +[\w.-]*{_ENDING} ",
    r"""pass(?:word|phrase)(?: is| was)? +(?:["']|\S*\d)""",
]

_SECRET_WORD = re.compile(f"(?:{LONG_WORDS}|{SHORT_WORDS})[\\w.-]*".encode())
_NAME_BEGINS = re.compile(rb"[\w.-]{0,120}")  # in the line turned round
_STATEMENT = re.compile(r"(?i)[\s#+>\ufeff]*+(?:raw: |export |set |\$env:)?")
_PAIRED = rf"{QUOTE}(?:><s>|[ ,]*+{QUOTE}?value{QUOTE}? ?[:=] ?)"  # XML ads; {"name": "PASSWORD", "value": "x"}
_ASSIGNED = re.compile(rf"(?:{QUOTE}\]?)?[ \t]*+(?:=>|[:+]=|=(?![=?!](?:[ =]|{QUOTE}))|%3[dD])[ \t]*+")
_COMPARED = re.compile(rf"[ \t]*+(?:==|=[?!]=|!=)[ \t]*+(?={QUOTE})")
_KEYED = re.compile(rf"{QUOTE}{{1,2}}[ \t]*+:[ \t]*+(?!\{{)|{_PAIRED}")
_NEXT_OPTION = r"--?(?:[A-Z]?[a-z][A-Za-z_-]*+|[A-Z])"
_OPTION = re.compile(rf""":|{QUOTE}?(?:,?[ \t]++|,)(?!{_NEXT_OPTION}(?:$|[\s"'=])|{QUOTE}{_NEXT_OPTION}["'=])""")
_IS_A_NAME = re.compile(_PAIRED)
_COLON = re.compile(r"[ \t]*+:(?!:|//|\d{1,5}\b)[ \t]*+")  # not a port
_FILE = re.compile(r"\.(?:[a-z]{1,2}|conf|config|local|txt|dat|log|sub|cpp|pem|json|ya?ml)$")
_SPACED = re.compile(r"(?: is| was|,)?[ \t]++")
_IN_URL = re.compile(r"""[^\s&"'<>#]*+(?<![:,.)])|[^\s&"'<>#]*(?=[:,.)])""")
_NEXT_FIELD = re.compile(r"[,;] +[\w.]+ ?=|  \(|$")
_MORE_WORDS = r"""(?>(?: ++(?![\w.]+=|-)[^\s;"']++){1,20})"""
_UP_TO_A_MARK = re.compile(rf"""{_MORE_WORDS}(?=[;"'])""")
_UP_TO_A_VARIABLE = re.compile(_MORE_WORDS)
_PASSWORD = re.compile(r"(?i)(?:passwor[dt]|passwd|passphrase|kennwort|secret)$")


def named_secrets(line: str, job: list[JobText]) -> Iterator[Span]:
    """`job` has the parts of the line that are a job's arguments or environment."""
    done = 0
    for start, end in _names(line):
        if start < done or not (how_sure := secrecy(line[start:end])):
            continue
        inside = next((text for text in job if text.start <= start < text.end), None)
        value = _Reader(line, start, end, inside).value()
        if value is None or _IS_A_NAME.match(line, value.end):  # as in key="DB_PASSWORD" value="x"
            continue
        if is_secret(line[value.start : value.end], how_sure):
            done = value.after
            in_json = not value.quoted and line.startswith('":', end)
            yield Span(value.start, value.end, f'"{MASK}"' if in_json else MASK)


def _names(line: str) -> Iterator[tuple[int, int]]:
    """Where those words begin and end that have a secret word in them."""
    plain = line.encode("ascii", "replace").lower()  # one byte for each character
    for word in _SECRET_WORD.finditer(plain):
        begins = _NAME_BEGINS.match(plain[max(word.start() - 120, 0) : word.start()][::-1])
        assert begins
        if len(word[0]) <= 120:
            yield word.start() - begins.end(), word.end()


class _Reader:
    """Reads the value that follows one name, by what stands between them."""

    def __init__(self, line: str, start: int, end: int, inside: JobText | None) -> None:
        self.line = line
        self.name = line[start:end]
        self.inside = inside
        self.start = start
        self.end = end
        self.limit = inside.end if inside else len(line)
        self.before = line[max(self.start - 80, 0) : self.start]
        self.begins_line = self.start <= 80 and bool(_STATEMENT.fullmatch(self.before))

    def value(self) -> Value | None:
        if found := self._follows(_KEYED):
            return self._keyed(found)
        if found := self._follows(_ASSIGNED):
            return self._assigned(found)
        if found := self._follows(_COMPARED):
            return self._word(found.end())
        if self.before.endswith("<") and self.line.startswith(">", self.end) and f"</{self.name}>" in self.line:
            return self._up_to("<", self.end + 1)
        if self.name.startswith("-") or re.search(r"(?:^|[\s\"'])[/\u2013\u2014]$", self.before[-2:]):
            found = self._follows(_OPTION)
            names_a_key = re.search(r"condor_token_\w+ ", self.line[max(self.start - 300, 0) : self.start])
            return self._word(found.end()) if found and not names_a_key else None
        if found := self._follows(_COLON):
            is_a_file = self.before.endswith(("/", "\\")) or _FILE.search(self.name)
            return None if is_a_file else self._after_colon(found)
        found = self._follows(_SPACED)
        return self._after_blank(found) if found else None

    def _follows(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.line, self.end, self.limit)

    def _word(self, at: int) -> Value:
        return value_at(self.line, at, self.limit)

    def _up_to(self, mark: str, at: int) -> Value:
        end = self.line.find(mark, at, self.limit)
        end = self.limit if end < 0 else end
        return Value(at, end, end, True)

    def _rest_of_line(self, at: int) -> Value:
        value = self._word(at)
        end = len(self.line.rstrip())
        if value.quoted and re.fullmatch(r"[;,]?(?:\s+#.*)?", self.line[value.after : end]):
            return value
        return Value(at, max(end, at), len(self.line), False)

    def _keyed(self, found: re.Match[str]) -> Value:
        at = found.end()
        if found[0].endswith("<s>"):
            return self._up_to("<", at)
        if self.line.startswith('["', at):
            value = self._up_to('"]', at + 2)
            return value._replace(after=value.end + 2)
        return self._word(at)

    def _assigned(self, found: re.Match[str]) -> Value | None:
        at = found.end()
        spaced = found[0][0] in " \t"
        if self.begins_line and (spaced or not self.name.startswith("-") or self.name[1:].isupper()):
            return self._rest_of_line(at)
        if not spaced and found[0][-1] in " \t" and re.match(r"[\w.-]+=|-", self.line[at : at + 80]):
            return None  # it is empty
        if self._is_in_url():
            word = _IN_URL.match(self.line, at, self.limit)
            return Value(at, word.end(), word.end(), False) if word else None
        value = self._word(at)
        if value.quoted:
            return value
        if spaced and _PASSWORD.search(self.name) and (field := _NEXT_FIELD.search(self.line, at, self.limit)):
            return Value(at, field.start(), field.start(), False)
        return self._with_more_words(value)

    def _is_in_url(self) -> bool:
        if not self.before.endswith(("?", "&", "&amp;", "#")):
            return False
        word = self.line[max(self.start - 2000, 0) : self.start].rpartition(" ")[2]
        return "?" in word or (word.endswith("#") and "/" in word)

    def _with_more_words(self, value: Value) -> Value:
        """In 'A=b c', in A=b c;D=e and in an environment, a blank does not end a value."""
        opens_arguments = self.inside and self.inside.start == self.start
        if self.inside and self.inside.part == "environment":
            more = _UP_TO_A_VARIABLE.match(self.line, value.after, self.limit)
        elif self.before.endswith(('"', "'", ";", "; ")) and not opens_arguments:
            more = _UP_TO_A_MARK.match(self.line, value.after)
        else:
            more = None
        end = more.start() + len(more[0].rstrip("\\")) if more else value.end
        return Value(value.start, end, max(end, value.after), False)

    def _after_colon(self, found: re.Match[str]) -> Value | None:
        """Messages have colons too, as in "TOKEN: No token found", so words that go on like a sentence stay."""
        value = self._word(found.end())
        text = self.line[value.start : value.end]
        if self.begins_line and self.name != "PASSWORD" and _PASSWORD.search(self.name):
            return self._rest_of_line(found.end())
        if looks_random(text):
            return value
        is_last = not re.match(r" +[^\s#-]", self.line[value.after : self.limit][:80])
        is_telling = secrecy(self.name) >= Secrecy.SURE or re.search(
            r"[A-Za-z][_.-][A-Za-z]|[a-z][A-Z]|(?i:^api|^authorization)", self.name
        )
        is_message = re.match(r"[A-Z_]+:\d+:", text)  # HTCondor's stack of errors
        if is_message or not (is_telling or found[0] == ":" or self.begins_line):
            return None
        is_glued = is_telling and found[0] == ":"
        return value if is_last or is_glued or value.quoted or _is_mixed(text) else None

    def _after_blank(self, found: re.Match[str]) -> Value | None:
        value = self._word(found.end())
        if re.search(r"(?i)\bset(?:env|x) +$", self.before):
            return value
        if secrecy(self.name) < Secrecy.LIKELY:
            return None
        in_arguments = self.inside and self.inside.part == "arguments" and self.before[-1:] in " \"'"
        if in_arguments and secrecy(self.name) >= Secrecy.SURE and self._follows(_OPTION):
            return value
        if re.fullmatch(r"(?i)pass(?:word|phrase)", self.name):  # a sentence, or a .netrc file
            return value if value.quoted or _is_mixed(self.line[value.start : value.end]) else None
        is_compound = re.search(r"[A-Za-z\d][_.-][A-Za-z]|[a-z][A-Z]", self.name)
        is_alone = self.begins_line and self.name.isupper() and not self.line[value.after :].strip()
        is_attribute = value.quoted and re.search(r"\d\.-?\d+,? $", self.before)  # condor_qedit, the job queue's log
        is_set = self.before.endswith(" set ") and self.name.islower()  # aws configure, git config and the like
        return value if (is_compound and (is_alone or is_set)) or is_attribute else None


def _is_mixed(text: str) -> bool:
    """Letters and digits, as in a password and not in a word, a number, an address or a path."""
    return bool(re.fullmatch(r"(?=.*\d)(?=.*[A-Za-z])[^\s/\\<(\[=:@]{6,}", text))
