"""Fills the `{fields}` of a rule's sentences and commands from the evidence."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from condor_doctor.config.knowledge import names
from condor_doctor.records.matches import Match
from condor_doctor.ruleset.vocabulary import PLACEHOLDER
from condor_doctor.secrets import mask_secrets, mask_value

_LONGEST = 500
# Nothing that a shell or HTCondor's configuration gives a meaning to, and no leading dash.
_PLAIN_WORD = re.compile(r"[\w/\\][\w.,:@/\\+-]{0,239}(?<!\\)", re.ASCII)
_PLAIN_IN_QUOTES = re.compile(r"[\w/\\][\w.,:@/\\+ ()~-]{0,239}(?<!\\)")


class Phraser:
    """Takes each field from `given`, or else from the first match that has it."""

    def __init__(self, matches: Sequence[Match], given: Mapping[str, str] | None = None) -> None:
        self._matches = matches
        self._given = given or {}

    def value(self, path: str) -> Any:
        if path in self._given:
            return self._given[path] or None
        values = (match.value(path) for match in self._matches)
        return next((value for value in values if value is not None and value != ""), None)

    def sentence(self, template: str) -> str:
        def word(found: re.Match[str], text: str | None) -> str:
            if text is not None:
                return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
            if found[2] is not None:
                return found[2]
            opening = re.search(r"(^|[.!?]\s+)$", template[: found.start()])
            if not found[1].endswith(("host", "subject", "callee", "worker")):
                return "(not shown)"
            return "The machine" if opening else "the machine"

        return self._fill(template, word).strip()

    def command(self, template: str) -> tuple[str, tuple[str, ...]]:
        """The command, and the words in it that the user has to fill in.

        A value from a log goes in only if it can be nothing but one argument.
        """
        blanks = []

        def argument(found: re.Match[str], text: str | None) -> str:
            quoted = template[: found.start()].count('"') % 2
            if text is not None and (_PLAIN_IN_QUOTES if quoted else _PLAIN_WORD).fullmatch(text):
                return text
            word = found[2] if found[2] is not None else found[1].upper().replace(".", "_")
            if word.isupper() and not ("_" in word and word in names()):  # a setting's name is a default, and no blank
                blanks.append(word)
            return word

        return self._fill(template, argument).strip(), tuple(blanks)

    def setting(self, template: str) -> tuple[str, tuple[str, ...]]:
        """A setting's name or value, and the words in it that the user has to fill in.

        A value from a log goes in only if it can be nothing but one entry of a list.
        """
        blanks = []

        def entry(found: re.Match[str], text: str | None) -> str:
            if text is not None and _PLAIN_WORD.fullmatch(text) and "," not in text:
                return text
            word = found[2] if found[2] is not None else found[1].upper().replace(".", "_")
            in_macro = re.search(r"\$\(\w*$", template[: found.start()])
            if word.isupper() and not in_macro:
                blanks.append(word)
            return word

        return self._fill(template, entry).strip(), tuple(blanks)

    def led_by(self, match: Match) -> "Phraser":
        return Phraser([match, *match.joined, *self._matches], self._given)

    def knowing(self, given: Mapping[str, str]) -> "Phraser":
        return Phraser(self._matches, {**self._given, **given})

    def _fill(self, template: str, choose: Callable[[re.Match[str], str | None], str]) -> str:
        def replace(found: re.Match[str]) -> str:
            if not found[1]:
                return found[0][0]
            value = self.value(found[1])
            if isinstance(value, float) and value.is_integer():
                value = int(value)
            text = ", ".join(value) if isinstance(value, list) else str(value)
            if found[1] == "value" and (name := self.value("name")):  # it is the name that shows a password
                text = mask_value(str(name), text)
            return choose(found, None if value is None else mask_secrets(text))

        return PLACEHOLDER.sub(replace, template)
