"""Reads which log follows, and from which host, out of a heading, a path or a typed command."""

import re
from typing import NamedTuple

from condor_doctor.intake.nature import kind_by_name
from condor_doctor.intake.prose import is_printed, is_prose
from condor_doctor.ruleset.files import Files
from condor_doctor.ruleset.loader import source_rules

_FENCE = re.compile(r" {0,3}(?:```|~~~|\{(?:code|noformat)[^}]{0,40}\}|\[/?code\])[`~\w -]{0,20}$")
_RULE = re.compile(r"\s*([-_=*~+#.])(?: ?\1){3,200}\s*$")
_CUT = re.compile(r"(?i)\s*[\[(<.*-]{0,6} ?(?:\.\.\.|snip(?:ped)?|cut) ?[\])>.*-]{0,6}\s*$")
_DECORATED = re.compile(r"(?:==> |[-=#*_:~+]{2}|# |[*`\[])")
_OF_TAIL = re.compile(r"==> (\S{1,300}\.\w{1,8}) <==")  # whatever the file is called
_WORD = re.compile(r"[\w.:/\\@$~-]{1,300}")
_JOB_LOG = re.compile(r"(?i)[\w.-]\.log$")
_LOG = r"(?:log(?:s|[- ]?file|datei)?|protokoll|journal|registro|лог|журнал)"
_SPELLED_OUT = [
    re.compile(rf"(?i)\b(?:condor_)?(?P<daemon>\w{{3,12}})(?:'s)?[ -]{_LOG}\b"),
    re.compile(rf"(?i)\b{_LOG} (?:\w{{1,4}} ){{0,2}}(?:condor_)?(?P<daemon>[a-z]{{5,12}}?)s?\b"),
]
# Scripts that put no blank between words, and what a compound word adds to a log's name.
_GLUED = re.compile(r"[\u2013\u2014\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]+|(?<=[Ll]og)-(?=[A-Z][a-z]+\b)")
_ASIDE = re.compile(r"\([^()]{0,200}\)?")
_SUBMIT_FILE = re.compile(r"(?i)\bsubmit (?:description )?file(?=(?: is)?:$)")
_NAME = r"([A-Za-z][\w-]{0,62}(?:\.[\w-]{1,63}){0,8}|\d{1,3}(?:\.\d{1,3}){3})"
_AFTER = re.compile(
    rf"(?i)(?:\b(?:on|from|of|at|(?:host|node|machine)(?=:| \S{{0,40}}\d)):? |[(@] ?| - (?=\S{{0,40}}\d))"
    rf"[`'\"]?{_NAME}[`'\"]?(?=( ?\w)?)"
)
_BEFORE = re.compile(rf"(?:^|\W){_NAME}(?:'s|:|,| -| /)? [`*]{{0,2}}$")
_NOUN = r"(?:nodes?|machines?|hosts?|side|pcs?|computers?|box|point|rechner|knoten|n[oœ]e?ud|nodo|m[aá]quina|macchina)"
_MACHINE = re.compile(rf"(?i)\b(first|second|third|other|another|good|bad|working|broken|failing|old|new) {_NOUN}\b")
_NUMBERED = re.compile(rf"(?i:\b{_NOUN}) #?(\d{{1,2}}|[A-H])\b(?![./:]\d)")
# A word with a digit in it, a name with a domain, or an address, wherever it stands.
_LIKE_A_HOST = re.compile(
    r"(?<![\w./\\=-])(?:[A-Za-z][A-Za-z-]{0,40}\d[\w-]{0,40}(?:\.[A-Za-z][\w-]{0,62}){0,8}"
    r"|[A-Za-z][\w-]{0,62}(?:\.[A-Za-z][\w-]{1,62}){2,8}|\d{1,3}(?:\.\d{1,3}){3})(?![\w/\\=@]|\.\w)"
)
# Any other word that a sign or a preposition sets beside the name of the log, which is the \0 here.
_BESIDE = re.compile(
    r"(?:^[\W_]*([a-z][a-z-]{1,30})\]?(?: ?[/:,|] ?| [-\u2013\u2014] |\] )\W*\0"
    r"|\0\W*?(?:[(\[@] ?| [-/\u2013\u2014] | (?:auf|von|sur|de|en|em|su|da|na|op|van|på|från|на) )"
    r"([a-z][a-z-]{1,30})[\W_]*$)"
)
_NO_HOSTS = re.compile(
    r"(?i)the|an?|it|this|that|these|them|my|our|both|each|all|one|there|here|log|logs|file|node|host|machine|excerpt"
    r"|snippet|partial|trimmed|tail|end|start|startup|restart|boot|failure|today|yesterday|\w{3,6}day|(?-i:Mon|Tue|Wed|Thu|Fri|Sat|Sun)|windows|linux"
    r"|localhost|again|continued|below|above|attached|interest|course|least|first|last|once|win\d+|(?:slot|vm)[\d_]+"
    r"|d_\w+|v\d.*|(?:ht)?condor.*|x86.*|amd64|ipv[46]|(?:sp|rhel|el|centos|windows|ubuntu|debian|utf-?)\d+"
    r"|(?:slot|vm)\d.*|full|short\w*|extra\w+|auszug|suite|fin|part\w*|cont\w*|debug|later|before|after|cut"
)
_READER = re.compile(r"(?i)(?:sudo )?(?:cat|tail|head|less|more|[ezf]?grep|zcat|type|get-content|gc|findstr|sed|awk)\b")
_LONGEST = 400
_MOST_WORDS = 16


class Place(NamedTuple):
    """Where the lines that follow are from."""

    called: str | None = None
    host: str | None = None
    folder: str | None = None  # of a relative path, or another word that may be a host's name
    machine: str | None = None  # a description, as `Source.machine` has it


def is_fence(text: str) -> bool:
    return _FENCE.match(text) is not None


def is_cut(text: str) -> bool:
    """Whether the line stands for lines that were left out."""
    return _CUT.match(text) is not None


def is_rule(text: str) -> bool:
    return _RULE.match(text) is not None


def heading_in(text: str, files: Files, *, above_log: bool = False) -> Place | None:
    """The place that a line announces, in the manner of "from SchedLog:" or "==> exec1/StartLog <==".

    With `above_log`, a log follows, so any short line will do.
    """
    text = text.strip()
    if (printed := _OF_TAIL.fullmatch(text)) and not _files_in(text, files):
        return place_of(printed[1], files)
    decorated = bool(_DECORATED.match(text))
    prose = is_prose(text)
    if is_printed(text) and not decorated and not (above_log and text.count(" ") < 4 and "=" not in text.strip("= ")):
        return None
    sentence = re.split(r"[.!?] (?=\W{0,3}\w)", _GLUED.sub(r" \g<0> ", text[-_LONGEST:]).rstrip())[-1]
    words = len(sentence.split()) if above_log else sentence.count(" ") + 1
    is_short = words <= (9 if decorated else 4) and '"' not in text
    if not (sentence.endswith(":") or prose or is_short or (above_log and words <= _MOST_WORDS)):
        return None
    for pattern in _SPELLED_OUT:
        sentence = pattern.sub(lambda found: _as_one_word(found, files), sentence)
    named = _files_in(sentence := _SUBMIT_FILE.sub("job.sub", sentence), files)
    if len(named) > 1:
        named = _files_in(sentence := _ASIDE.sub("", sentence), files) or named
    if len({word[0].rstrip(".:").lower() for word in named}) > 1:
        return Place()
    place = place_of(named[0][0].rstrip(".:"), files) if named else Place()
    before, after = (sentence[: named[0].start()], sentence[named[0].end() :]) if named else ("", sentence)
    rest = f"{before}  {after}"
    host = place.host or _host_in(rest, before)
    if not host and (above_log or not prose) and words <= _MOST_WORDS:
        host = next((name for name in _LIKE_A_HOST.findall(rest) if not _NO_HOSTS.fullmatch(name)), None)
    rest = rest.replace(host, " ") if host else rest
    machine = machine_spoken_of(rest) if words > _MOST_WORDS or (prose and words > 7) else machine_in(rest)
    if named:
        return place._replace(host=host, machine=machine, folder=place.folder or _word_beside(before, after, machine))
    introduces = above_log or re.match(r"(?i)\W{0,12}(?:and )?(?:on|from|host:?|node:?) ", sentence)
    if (
        introduces
        and words <= 6
        and not sentence.endswith("wrote:")
        and (host or machine)
        and (decorated or sentence.endswith(":"))
    ):
        return Place(host=host, machine=machine)
    return None


def machine_in(text: str) -> str | None:
    """How the text describes one machine: by its role, by a number, or by a word such as "second"."""
    role_words = source_rules().role_words.items()
    roles = [
        role
        for role, words in role_words
        if re.search(rf"(?i)(?<![a-z\d_.-])(?:{words})(?![a-z\d_]|[./]\w|-\w\b)", text)
    ]
    if len(roles) == 2:  # a worker's "master" is a daemon, and a "submit server" is a submit machine
        roles = [role for role in roles if role != "central-manager"]
    which = _NUMBERED.search(text) or _MACHINE.search(text)
    return " ".join([*(roles if len(roles) == 1 else []), *([which[1].lower()] if which else [])]) or None


def machine_spoken_of(prose: str) -> str | None:
    """In a long sentence a word such as "submit" is seldom a machine, unless a noun follows it."""
    sentence = re.split(r"[.!?] ", prose[-_LONGEST:])[-1]
    return machine_in(" ".join(re.findall(rf"(?i)\bcentral manager|(?:\w+ ){{1,2}}{_NOUN}\b(?: \d\b)?", sentence)))


def _word_beside(before: str, after: str, machine: str | None) -> str | None:
    found = None if machine else _BESIDE.search(f"{before[-100:]}\0{after[:100]}")
    word = found and (found[1] or found[2])
    return word if word and not _NO_HOSTS.fullmatch(word) else None


def read_by(command: str, files: Files) -> Place | None:
    """The file that a command such as `tail` prints, if it is just one."""
    named = _files_in(command[:_LONGEST], files) if _READER.match(command) and "*" not in command else []
    return place_of(named[0][0], files) if len(named) == 1 else None


def place_of(path: str, files: Files) -> Place:
    host, _, path = path.rpartition(":") if re.match(r"[\w.@-]{2,255}:", path) else ("", "", path)
    *folders, name = path.replace("\\", "/").split("/")
    relative = not re.match(r"[/\\~$]|[A-Za-z]:", path)
    telling = [part for part in folders if part.strip(".") and not re.match(files.plain_folders, part, re.IGNORECASE)]
    if re.search(files.config_folders, "/".join([*folders, name]), re.IGNORECASE) and not kind_by_name(name, files):
        name += ".config"
    kind = kind_by_name(name, files)
    if not (kind and (kind.daemon or kind.id == "config")):
        telling = telling[:1]  # the deeper folders are a user's
    return Place(name, host.rpartition("@")[2] or None, telling[-1] if telling and relative else None)


def _files_in(text: str, files: Files) -> list[re.Match[str]]:
    def is_file(word: str) -> bool:
        path = word.rstrip(".:").replace("\\", "/")
        name = path.rpartition("/")[2]
        known = kind_by_name(name, files) or _JOB_LOG.search(name) or re.search(files.config_folders, path)
        return bool(known) and not name.endswith("_val")

    return [word for word in _WORD.finditer(text) if is_file(word[0])]


def _as_one_word(found: re.Match[str], files: Files) -> str:
    """`schedd log` as `SchedLog`."""
    if found["daemon"].lower() in ("job", "user", "event"):
        return "job.log"
    kind = kind_by_name(found["daemon"] + "log", files)
    return kind.file.partition(".slot")[0] if kind and kind.daemon else found[0]


def _host_in(text: str, before_name: str) -> str | None:
    """A word counts as a host's name if it has a digit or a dot, or ends a phrase such as "on ..."."""
    for found in _AFTER.finditer(text):
        is_near = found.start() >= len(before_name) or found.start() < 8
        is_role = not (found[0][0].isalpha() and found[1].islower()) and machine_in(found[1])
        if not _NO_HOSTS.fullmatch(found[1]) and (
            (is_near and not found[2] and not is_role) or re.search(r"[\d.]", found[1])
        ):
            return found[1]
    before = _BEFORE.search(before_name[-100:])
    if before and not _NO_HOSTS.fullmatch(before[1]) and (re.search(r"\d", before[1]) or "'s" in before[0]):
        return None if before[1].lower() in ("there", "that", "what") else before[1]
    return None
