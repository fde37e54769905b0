"""Format 2 of causes, and observations. Both are lists of terms, which come to conditions with a scope filled in."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, field, structs

from condor_doctor.ruleset.base import Entry, Id, Names, Rule, Weight
from condor_doctor.ruleset.conditions import Condition, Lookup, Need, Scope
from condor_doctor.ruleset.model import Cause, Described, Evidence, Healed, Observation, ObservationTests, RuleSet


class Term(Lookup, kw_only=True):
    any: list["str | Term | list[str | Term]"] = []
    unless: dict[str, Any] = {}
    need: Literal[Need, "unless"] = "present"


Terms = str | Term | list[str | Term]  # the first gives the matches, and the others must hold of them
_NEEDS: dict[str, Need | Literal["unless"]] = {
    "not": "absent",
    "maybe": "maybe",
    "unknown": "unknown",
    "optional": "optional",
    "unless": "unless",
}


class Piece(Rule, kw_only=True, rename="kebab"):
    states: Terms | None = None
    strong: Terms | None = None
    fair: Terms | None = None
    weak: Terms | None = None
    against: Terms | None = None
    rules_out: Terms | None = None
    unless: list[str | Term] = []
    says: str = ""
    headline: str = ""
    blame: Names | None = None
    supports: bool = False
    follows: list[str] | None = None


class WrittenHealed(Rule):
    says: str
    seen: list[str | Term] = []
    quiet: str | None = None


class WrittenCause(Described, kw_only=True):
    headline: str
    about: Literal["machine", "job"]
    evidence: Annotated[list[Piece], Meta(min_length=1)]
    healed: WrittenHealed
    blame: Names | None = None
    per: str | None = None
    produces: list[str] = []
    follows: list[str] = []


class WrittenObservation(Entry, kw_only=True):
    id: Id
    about: Scope
    means: str
    when: Terms
    unless: list[str | Term] = []
    says: str = ""
    tests: ObservationTests = field(default_factory=ObservationTests)


def observation_of(written: WrittenObservation, rules: RuleSet) -> Observation:
    when = _Reader(rules).condition(written.when, written.about, written.unless)
    return Observation(written.id, written.means, when, written.says, written.tests, format=2)


def cause_of(written: WrittenCause, rules: RuleSet) -> Cause:
    """Raises ValueError, with the place of the piece, for evidence without exactly one weight."""
    reader = _Reader(rules)
    evidence = []
    usual_blame = written.blame if written.blame is not None else "schedd" if written.about == "job" else "host"
    for place, piece in enumerate(written.evidence):
        weights = [weight for weight in get_args(Weight) if getattr(piece, weight.replace("-", "_")) is not None]
        if len(weights) != 1:
            raise ValueError(place, f"a piece of evidence needs exactly one of {', '.join(get_args(Weight))}")
        when = reader.condition(getattr(piece, weights[0].replace("-", "_")), written.about, piece.unless)
        says = piece.says or (rules.observations[when.is_].says if when.is_ in rules.observations else "")
        blame = usual_blame if piece.blame is None else piece.blame
        evidence.append(Evidence(weights[0], when, says, blame, piece.supports, piece.headline, piece.follows))
    signs = [reader.condition(sign, written.about) for sign in written.healed.seen]
    healed = Healed(written.healed.says, Condition(any=signs) if signs else None, written.healed.quiet)
    shared = {name: getattr(written, name) for name in Cause.__struct_fields__ if name in written.__struct_fields__}
    return Cause(**{**shared, "evidence": evidence, "healed": healed})


class _Reader:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules

    def condition(self, terms: Terms, scope: Scope, unless: list[str | Term] | None = None) -> Condition:
        written = terms if isinstance(terms, list) else [terms]
        first, *others = [self._term(term) for term in written] or [Term()]
        condition = self._one(first, scope)
        # What is looked for elsewhere has its own partners beside it, on its own machine.
        beside = scope if scope in ("job", "call", "file") and first.of is None else "machine"
        guards = [term for term in others if term.need == "unless"] + list(map(self._term, unless or []))
        wanted = [self._one(term, beside) for term in others if term.need != "unless"]
        return structs.replace(condition, with_=wanted, without=[self._one(term, beside) for term in guards])

    def _term(self, term: str | Term) -> Term:
        """A name is an event's if there is one of that name, and else an observation's."""
        if isinstance(term, Term):
            return term
        word, _, name = term.rpartition(" ")
        name, need = (name, _NEEDS[word]) if word in _NEEDS else (term, "present")
        return Term(event=name, need=need) if name in self._rules.events or "*" in name else Term(is_=name, need=need)

    def _one(self, term: Term, scope: Scope) -> Condition:
        """An observation brings its own scope."""
        keys = {name: getattr(term, name) for name in Lookup.__struct_fields__}
        if not (term.is_ or term.any):
            keys["of"] = term.of or scope
        options = [self.condition(option, scope) for option in term.any]
        return Condition(
            **keys, any=options, unless=term.unless, need="present" if term.need == "unless" else term.need
        )
