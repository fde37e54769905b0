"""Tells private names from the words that are the same in every pool."""

import re
from collections.abc import Iterator

import msgspec

from condor_doctor.config import knowledge
from condor_doctor.ruleset.model import RuleSet

# Built-in accounts and HTCondor's own identities. They name nobody, and rules depend on them.
_UNIVERSAL = re.compile(
    r"(?:ht)?condor(?:[-_].*)?|(?:slot|vm)[\d_]*|localhost\d?|ip6-\w+|www|root|nobody|(?:local)?system|administrators?"
    r"|guest|public|default|builtin|(?:nt )?authority|(?:local|network) ?service|workgroup|all users|default user"
    r"|unauthenticated|unmapped(?:user)?|anonymous|unknown|none|null|undefined|true|false|user|pool|check"
    r"|family|child|parent|password|matchsession|(?:execute|submit|negotiator)-side|ssl|gsi|scitokens|kerberos|munge"
    r"|sha256|plt|glibc.*|secret|hk(?:lm|cu|ey_\w+)"
)
_ALSO_ORDINARY = """same bin sbin lib libexec etc var usr opt tmp home users windows system32 program files data
    scratch src local log logs exe bat txt old sub conf dag out err"""

PRIVATE_ENDINGS = frozenset(re.findall(r"\w+", "local localdomain lan internal intranet corp home test invalid"))
# Countries whose code is also a common file ending (pl, py, sh, so...) count only where a host name is expected.
PUBLIC_ENDINGS = frozenset(
    re.findall(
        r"\w+",
        """com org net edu gov mil int biz io cloud example eu ae ar at au be bg br by ca ch cl cn co cr cu cy cz de dk
        dz ec ee eg es fi fr gr hk hr hu ie il ir is it jp ke kr kz lk lt lu lv ma mx my ng nl no nz pe ph pk pt qa ro
        ru sa se sg si sk su th tn tr tw ua uk us uy ve vn za""",
    )
)
SECOND_LEVELS = frozenset({"ac", "co", "com", "edu", "gov", "net", "org", "res"})


def is_universal(name: str) -> bool:
    return _UNIVERSAL.fullmatch(name) is not None


def ordinary_words(rules: RuleSet) -> frozenset[str]:
    """The words of HTCondor's messages and settings. Replacing one everywhere would garble the logs."""
    return frozenset(re.findall(r"[a-z][a-z0-9]*", " ".join(_texts(rules)).lower()))


def _texts(rules: RuleSet) -> Iterator[str]:
    yield _ALSO_ORDINARY
    yield from knowledge.knob_names()
    yield from knowledge.template_names()
    yield from (f"{kind.id} {kind.file}" for kind in rules.files.kinds)
    for event in rules.events.values():
        yield from (re.sub(r"\{\w+", " ", wording.text) for wording in event.wordings)
    for cause in rules.causes.values():
        conditions = msgspec.json.encode([evidence.when for evidence in cause.evidence]).decode()
        yield from re.findall(r'"(?:matches|contains)":(\[[^\]]*|"[^"]*)', conditions)
