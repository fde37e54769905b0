"""One function for each parser. Each takes any bytes, and may fail only by a refusal that is fit to show."""

import copy
import gzip
import io
import json
import lzma
import random
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from condor_doctor import InputError, Investigation, Pasted, load_rules
from condor_doctor.classad.ad import Ad
from condor_doctor.classad.evaluating import evaluate
from condor_doctor.classad.syntax import ParseError, parse
from condor_doctor.classad.values import written
from condor_doctor.config.collected import read_collected
from condor_doctor.config.model import ConfigFile
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Source
from condor_doctor.intake.spool import Spool
from condor_doctor.logs.header import split_header
from condor_doctor.logs.stamps import decode_stamps
from condor_doctor.ruleset.loader import BUILTIN_FOLDER
from condor_doctor.ruleset.reader import add_folder
from tests.classad import generating
from tests.intake import disguises
from tests.samples import banner, example_files, stamped

rules = cache(load_rules)


def intake(data):
    """Whatever is spooled is whole lines of UTF-8, and each has a number."""
    spool = Spool()
    with suppress(InputError):
        for source in take_in([Pasted(data)], spool, rules().files, lambda *_: None):
            source.file.encode()
            if isinstance(source, Source):
                text = source.path.read_bytes().decode()
                assert not text or text.endswith("\n")
                assert source.lines is None or len(source.lines) == text.count("\n")
    spool.close()


def diagnosis(data):
    with Investigation(rules()) as investigation, suppress(InputError):
        investigation.add([Pasted(data)])


def header(data):
    """The fast decoder agrees with the definition."""
    line = data.partition(b"\n")[0][:120]
    block = (line + b"\n-\n") * 45
    ends = np.flatnonzero(np.frombuffer(block, np.uint8) == 10) + 1
    assert decode_stamps(block, np.concatenate([[0], ends[:-1]]), ends)[0] == split_header(line).time


def configuration(data):
    for name in ("condor_config", "config.d/10-site"):
        read = read_collected([ConfigFile(name, data)])
        assert all(problem.kind for problem in read.problems)
        assert all(setting.name for setting in read.settings())


def expression(data):
    with suppress(ParseError):
        written(evaluate(parse(data.decode(errors="replace")), Ad.of(generating.JOB), Ad.of(generating.SLOT)))


def rule_file(data):
    own = copy.copy(rules())
    for section in ("events", "symptoms", "questions", "causes", "origins", "problems"):
        setattr(own, section, copy.copy(getattr(own, section)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "own.yaml").write_bytes(data)
        add_folder(own, Path(folder))
    assert all(str(problem) for problem in own.problems)


def saved(data):
    """`data` is the whole file if it is a zip, and else the manifest in it."""
    with tempfile.TemporaryDirectory() as folder, Investigation(rules()) as investigation, suppress(InputError):
        path = Path(folder, "fuzzed.cdoctor")
        path.write_bytes(data if data.startswith(b"PK") else disguises.zipped(_saved_members() | {_MANIFEST: data}))
        investigation.add([path])


_MANIFEST = "investigation.json"
_LOG = banner("master") + stamped(
    "attempt to connect to <192.0.2.1:9618> failed: Connection refused (connect errno = 111)."
)
_FILES = {
    "node1/MasterLog": _LOG.encode(),
    "node2/StartLog": stamped("one", 'ERROR "two" at line 3 in file f').encode(),
}
_EVENT = {"MyType": "JobHeldEvent", "EventTypeNumber": 12, "EventTime": "2024-03-04T10:00:00", "HoldReason": 'a "b"'}
_XML = '<c>\n    <a n="EventTypeNumber"><i>9</i></a>\n    <a n="EventTime"><s>2024-03-04T10:00:00</s></a>\n    <a n="Reason"><s>&lt;a&gt;</s></a>\n</c>\n'  # noqa: E501


@cache
def _saved_members():
    with tempfile.TemporaryDirectory() as folder, Investigation(rules()) as investigation:
        investigation.add([Pasted("from MasterLog:\n" + _LOG), Pasted("CONDOR_HOST = cm\n", "condor_config")])
        investigation.set_symptom("machines-missing")
        investigation.save(path := Path(folder, "seed.cdoctor"))
        with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def _pastes():
    texts = [text for disguise in disguises.DISGUISES.values() for text in disguise(_FILES, random.Random(0)).values()]
    return [*texts, json.dumps(_EVENT, indent=2).encode(), _XML.encode()]


def _archives():
    methods = (zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    packed = [pack(_FILES) for name, pack in disguises.CONTAINERS.items() if name != "mail.eml"]
    return [*packed, *(disguises.zipped(_FILES, m) for m in methods), gzip.compress(b"a\n"), lzma.compress(b"a\n")]


def _mails():
    bodies = [disguises.mailed({"Stärt Log": b"a\n"}, _LOG, cte=cte) for cte in ("8bit", "quoted-printable", "base64")]
    return [*bodies, disguises.mailed({}, "<div>a&nbsp;b<br></div>", subtype="html")]


def _headers():
    lines = ["3/4 07:25:19 (9.0) (12): a", "03/04/24 10:00:00.123 (fd:3) (pid:1) (D_ALWAYS:2) a", "(1406688769) a"]
    lines += ["1406688769.123 a", "2024-03-04T10:00:00 a", "022 (009.000.000) 07/29 22:52:50 a", "Mar  4 10:00:00 a"]
    return [line.encode() for line in lines]


def _configurations():
    return [
        b"A = 1\nB = $(A:2) $INT(A,%d) $ENV(X) $$(Y) $RANDOM_INTEGER(1,5) $Fpq(A) $SUBSTR(A,1,2) $CHOICE(A,a,b)\n",
        b"if version >= 8.2\n use ROLE : Execute\nelif defined A\n include : x\nelse\nC @=end\n a\n@end\nendif\n",
        b'START = (KeyboardIdle > 15 * 60) && ifThenElse(Owner =?= "a", true, 1.5e3)\nNUM_CPUS = 2 \\\n + 1\n',
        b"use FEATURE : PartitionableSlot(1, 50%)\nSCHEDD.ALLOW_WRITE = *\nLOCAL_CONFIG_FILE = $(LOCAL_DIR)/x\n",
    ]


def _expressions():
    chance = random.Random(0)
    return [generating.expression(chance, 3).encode() for _ in range(60)]


def _rule_files():
    paths = ["events/fallback.yaml", "symptoms.yaml", "causes/job/submit-syntax.yaml", "causes/host/clock-skew.yaml"]
    return [(BUILTIN_FOLDER / path).read_bytes() for path in paths]


def _incidents():
    return [
        data[:2000]
        for name in ("restart-loop", "starter-dies", "lost-connection")
        for data in example_files(name).values()
    ]


class Target(NamedTuple):
    parse: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


TARGETS = {
    "paste": Target(intake, _pastes),
    "archive": Target(intake, _archives),
    "mail": Target(intake, _mails),
    "header": Target(header, _headers),
    "configuration": Target(configuration, _configurations),
    "expression": Target(expression, _expressions),
    "rules": Target(rule_file, _rule_files),
    "saved": Target(saved, lambda: [_saved_members()[_MANIFEST], disguises.zipped(_saved_members())]),
    "diagnosis": Target(diagnosis, _incidents),
}
