"""Reads everything once, to find the names and addresses in it."""

import re
from collections.abc import Callable, Iterable
from copy import copy
from typing import Literal, get_args

from condor_doctor.intake.nature import kind_by_name
from condor_doctor.pool.addresses import parse_address
from condor_doctor.pool.pool import Pool
from condor_doctor.records.tables import Lines
from condor_doctor.report import folders
from condor_doctor.report.addresses import ADDRESS, canonical
from condor_doctor.report.repeats import WITH_PORT, without_repeats
from condor_doctor.report.vocabulary import PRIVATE_ENDINGS, PUBLIC_ENDINGS, is_universal, ordinary_words
from condor_doctor.secrets import mask_secrets, masked_blocks
from condor_doctor.secrets.signs import Signs

Kind = Literal["host", "domain", "user", "folder", "word"]

# Most distinct words of a log are times and numbers, which this passes over.
MAY_NAME = re.compile(rb"[A-Za-z\x80-\xff*@]|\d[._-]\d+[._-]\d+[._-]\d|::|(?:\d\d:){5}|--")
PARTS_WORDS = b"<?&("  # as a blank does: the pieces of a sinful string repeat far more often than the whole
_PARTING = bytes.maketrans(PARTS_WORDS, b" " * len(PARTS_WORDS))
_REMEMBERED = 300_000
_HOST = r"[a-z0-9][\w*-]{0,62}+(?:\.[a-z0-9*][\w*-]{0,62}+){0,9}+"
_USER = r"\w[\w.+-]{0,63}+(?:(?<=[od])'[a-z][\w.-]{1,30}+)?"  # as in o'brien
_ACCOUNT = r"(?:as|by|for|of) (?:user|owner|account):? "
_USER_ATTRIBUTES = "owner|user(?:name)?|acctgroup|accountinggroup"
_IS = r'(?:\\?" ?: ?\\?"| ?(?:=|==|=[?!]=|!=) ?\\?"|"><s>)'  # in JSON, a ClassAd and XML
_GROUP = re.compile(r"(?i)(?:acctgroup|accounting_?group)\W{1,8}(?:s>)?([\w-]+)")
_ADDRESS = re.compile(ADDRESS, re.IGNORECASE)
_DOTTED = re.compile(r"(?i)(?<![a-z0-9*-])(?:[a-z0-9*-]{1,63}+\.){1,9}[a-z]{2,24}+(?![\w-])")
_IN_NAME = re.compile(r"\.[a-z]")
_FLAGS = re.IGNORECASE | re.MULTILINE
# In these patterns a group's name says what it finds.
_IN_WORDS = [
    re.compile(pattern, _FLAGS)
    for pattern in (
        rf"(?<![\w.+-])(?P<user>{_USER})\$?(?=@[\w*$])",
        rf"(?<=[\w*$)>])@(?:\*\.)?(?P<host>{_HOST})",
        rf"(?:alias(?:=|%3d)|PrivNet=|(?<!file)://(?![^/\s]{{0,400}}@)|(?<![\w:\\])\\{{2,4}}|\bhost/)(?P<host>{_HOST})",
        rf"(?<![\w.-])(?P<host>{_HOST})(?::\d+:\d{{10}}:\d|#\d+\.\d+#\d{{10}})",  # a session id, a global job id
        r"\bcgi-(?P<user>\w+)-jid",  # the folder that condor_gather_info makes
        r"(?:^|[\"'(=,])(?!settings\\|files\\|data\\|documents\\)"  # the end of a folder's name that has a blank in it
        r"(?P<domain>[a-z][\w-]{1,14})\\{1,2}(?P<user>[a-z][\w-]{1,30}+(?:\.\w{4,20})?)(?!\.?[\w\\])",
        rf"(?<![a-z])(?:user(?:name)?|owner|logname|authid)=[\"']?(?P<user>{_USER})",
        rf"(?<![a-z])(?:computername|hostname|userdomain|userdnsdomain)=[\"']?(?P<host>{_HOST})",
        rf"(?:Gridmanager|GAHP\w{{0,9}})Log\.(?P<user>{_USER})",
        r"(?P<user>S-1-5-21-\d+-\d+-\d+)",
    )
]
# These span blanks, so each has a sign by which its lines are found.
_IN_LINES = {
    rf"(?:{_USER_ATTRIBUTES}|machine|domain|host){_IS}": (
        rf'(?:{_USER_ATTRIBUTES}){_IS}(?:[\w.-]+\\+)?(?P<user>{_USER})\\?["<]'
        rf'|(?:machine|host){_IS}(?P<host>{_HOST})\\?["<]|domain{_IS}(?P<domain>{_HOST})\\?["<]'
    ),
    r'^103 \S+ (?:Owner|OsUser|AcctGroupUser) "': rf'^103 \S+ \w+ "(?P<user>{_USER})"',  # the job queue's log
    r"^Total for \S+: |\buid=\d+\(": rf"(?:^Total for (?!query:)(?=\S+: )|\buid=\d+\()(?P<user>{_USER})",
    r"(?:host ?name|dns suffix|search list)[ .]*:": (
        rf"host ?name[ .]{{0,40}}: {{1,9}}(?P<host>{_HOST})|(?:suffix|search list)[ .]{{0,40}}: (?P<domain>{_HOST})"
    ),
    _ACCOUNT: rf"{_ACCOUNT}[\"']?(?P<user>{_USER})",
    r"\b(?:CN|OU?) ?= ?\w": r"(?-i:\b(?:CN|OU?)) ?= ?(?P<word>\w[\w.-]{1,60}(?: (?-i:[A-Z])[\w.-]{0,30}){0,4})",
    r"^[-dl][-rwxst]{9}": rf"^[-dl][-rwxst]{{9}}\S? +\d+ (?P<user>{_USER})",  # ls -l
    r"^ *\d+\.\d+ +\S+ +\d+/\d+ |^\S+ +(?:ID|DAG|CMD): ": (  # condor_q
        rf"^(?: *\d+\.\d+ +)?(?P<user>{_USER}) +(?:\d+/\d+ |ID: |DAG: |CMD: )"
    ),
    r"^\d+\.\d+\.\d+\.\d+[ \t]+[a-z]": rf"^[\d.]{{7,15}}[ \t]+(?P<host>{_HOST})(?:[ \t]+{_HOST}){{0,3}}$",  # hosts file
    r"COLLECTOR_NAME": r"^COLLECTOR_NAME *= *(?P<word>\w[\w .&-]{2,80}\w)$",
}
_LISTS: dict[Kind, str] = {
    "host": r"\w*(?:_HOST|_HOSTNAME|_SERVER|_NETWORK_NAME)|(?:HOST)?(?:ALLOW|DENY)_\w+|FLOCK_(?:TO|FROM)|CCB_ADDRESS",
    "domain": r"\w*_DOMAIN(?:_NAME)?",
    "user": r"QUEUE_SUPER_USERS|(?:SLOT|VM)\d+_USER|CONDOR_ADMIN|accounting_group(?:_user)?|notify_user",
}
_SETTING = r"^[ \t#]*(?:\w+\.)?(?:{})[ \t]*="
_LINE_SIGNS = Signs([*_IN_LINES, folders.BLANKS_SIGN, _SETTING.format("|".join(_LISTS.values()))])
_LINE_PATTERNS = [re.compile(pattern, _FLAGS) for pattern in _IN_LINES.values()]
_LIST_PATTERNS = {kind: re.compile(_SETTING.format(names) + "(.*)", _FLAGS) for kind, names in _LISTS.items()}
_FIELDS: dict[str, Kind] = {
    **dict.fromkeys(("user", "owner", "account", "identity", "winner", "preempted"), "user"),
    **dict.fromkeys(("peer", "name", "machine", "submitter", "schedd", "credd", "collector", "issuer"), "host"),
    "domain": "domain",
}


class Survey:
    """Names are in lower case. `own` has those of the machines whose files are here."""

    def __init__(self, pool: Pool, progress: Callable[[float], None]) -> None:
        self.ordinary = ordinary_words(pool.rules)
        self._files = pool.rules.files
        self.names: dict[str, Kind] = {}
        self.addresses: set[str] = set()
        self._dotted: set[str] = set()
        self._folders: set[folders.Folders] = set()
        self._groups: set[str] = set()
        self._seen: set[bytes] = set()
        for host in (host for host in pool.hosts if host.has_name):
            for name in (host.name, *host.names):
                self._note("host", name, sure=True)
        self.own = list(self.names)
        total = sum(log.index.size for log in pool.logs) or 1
        done = 0
        for log in (*pool.logs, *pool.former):
            with log.source.path.open("rb") as stream:
                for block in masked_blocks(stream, log.index.size):
                    progress((done + stream.tell()) / total)
                    self._read(block)
            done += log.index.size
        self._read_events(pool, lambda: progress(1))
        files = [log.source.file for log in (*pool.logs, *pool.former)] + [item.file for item in pool.skipped]
        self._finish("\n".join([*self.own, *(f"./{file}" for file in files)]))

    def including(self, text: str) -> "Survey":
        """With the names in what the user wrote as well."""
        wider = copy(self)
        wider.names, wider.addresses = dict(self.names), set(self.addresses)
        wider._dotted, wider._seen, wider._folders = set(), set(), set()
        wider._finish(text)
        return wider

    def _finish(self, text: str) -> None:
        """Only now that the domains are known can a host's name be told from a file's."""
        self._read(mask_secrets(text).encode(errors="replace"))
        endings = {name.rpartition(".")[2] for name in self.names if "." in name}
        domains = {".".join(name.split(".")[-2:]) for name in self.names}
        for name in sorted(self._dotted):
            labels = name.split(".")
            unusual = labels[-1] in PRIVATE_ENDINGS | (endings - self.ordinary) and len(labels) > 2
            if labels[-1] in PUBLIC_ENDINGS or unusual or ".".join(labels[-2:]) in domains:
                self._note("host", name)
        self._note_folders()

    def _note_folders(self) -> None:
        """A path is followed down to a user who is known from elsewhere. What lies in their folder stays."""
        people = {name for name, kind in self.names.items() if kind == "user"} - self._groups
        for path in sorted(self._folders):
            for position, name in enumerate(path.names):
                is_home = path.in_home and position == 0
                is_unusual = not self.ordinary.issuperset(re.findall(r"[^\W\d_]+|\d{4,}", name))
                may_be_a_file = path.last_may_be_a_file and position == len(path.names) - 1
                if is_home or is_unusual or (name in self.ordinary and not may_be_a_file):
                    self._note("user" if is_home else "folder", name, sure=True)
                if name in people:
                    break

    def _read(self, block: bytes) -> None:
        if len(self._seen) > _REMEMBERED:
            self._seen.clear()
        fresh = set(without_repeats(block).translate(_PARTING).split())
        fresh = {host[1] if (host := WITH_PORT.fullmatch(word)) else word for word in fresh - self._seen}
        fresh -= self._seen
        self._seen |= fresh
        words = b"\n".join(sorted(filter(MAY_NAME.search, fresh))).decode(errors="replace")
        self._find(_IN_WORDS, words, sure=True)
        self._folders.update(folders.private_folders(words))
        self._dotted.update(name.lower() for name in _DOTTED.findall(re.sub(r"%[0-9a-fA-F]{2}", " ", words)))
        for found in _ADDRESS.finditer(words):
            listed = words.endswith(("addrs=", "+"), 0, found.start()) or _IN_NAME.match(words, found.end())
            if (listed or not found["dashed"]) and (address := canonical(found)):
                self.addresses.add(address)
        lines = b"\n".join(dict.fromkeys(line for _, line in _LINE_SIGNS.parted(block))).decode(errors="replace")
        self._find(_LINE_PATTERNS, lines)
        self._folders.update(folders.folders_with_blanks(lines))
        self._groups.update(name.lower() for name in _GROUP.findall(lines))
        for kind, pattern in _LIST_PATTERNS.items():
            for value in pattern.findall(lines):
                for item in re.split(r"[\s,]+", re.sub(r"\$\w{0,20}\([^()]{0,200}\)", "$", value)):
                    if named := re.fullmatch(rf"(?i)(?:[^/]+/)?([*$]\.)?({_HOST})(?::\d+)?(?:\?.*)?", item):
                        self._note("domain" if named[1] else kind, named[2])

    def _read_events(self, pool: Pool, keep_going: Callable[[], None]) -> None:
        """The rules know which part of a message is a user or a host."""
        naming = {form.event.id for form in pool.matcher.forms if any(f in _FIELDS for f, _ in form.template.fields)}
        values: set[tuple[Kind, str]] = set()
        for event in naming & pool.events.keys():
            keep_going()
            skipped = "name" if pool.rules.events[event].category in ("config", "host") else ""
            lines = Lines(event, pool)
            fields = {name for form in pool.matcher.forms if form.event.id == event for name in form.names}
            for name in fields & _FIELDS.keys() - {skipped}:
                found = lines.whole(name).coded().values
                values |= {(_FIELDS[name], str(value)) for value in found if value is not None}
        for kind, value in sorted(values):
            if kind == "host":
                self._note(kind, parse_address(value).name or "")
            elif named := re.fullmatch(rf"[\"']?(?:[\w.-]+\\)?({_USER})(?:@.*|[\"',.:)]*)", value):
                self._note(kind, named[1])

    def _find(self, patterns: Iterable[re.Pattern[str]], text: str, *, sure: bool = False) -> None:
        for pattern in patterns:
            kinds = [kind for kind in get_args(Kind) if kind in pattern.groupindex]
            for kind, name in dict.fromkeys((kind, found[kind]) for found in pattern.finditer(text) for kind in kinds):
                self._note(kind, name or "", sure=sure)

    def _note(self, kind: Kind, name: str, *, sure: bool = False) -> None:
        """An ordinary word counts only where nothing but a name can stand."""
        name = name.lower().strip(".-*").removesuffix(".old")
        if name in self.names:
            return
        if "." in name and (named := kind_by_name(name.partition(".")[0], self._files)) and named.daemon:
            name = name.partition(".")[2]  # as in MasterLog.node7.example.org
        if name in self.names or is_universal(name) or (name in self.ordinary and not sure):
            return
        numbered = kind == "user" and sure and name.isdigit() and len(name) > 4
        if (numbered or re.search(r"[^\W\d_]", name)) and not name.endswith(".arpa") and not _ADDRESS.fullmatch(name):
            self.names[name] = kind
