"""How two configurations differ: two machines', or one machine's before and after an edit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from condor_doctor.config import Configuration, Setting
from condor_doctor.secrets import MASK, mask_value

_MACRO = re.compile(r"\$\w*\(([\w.]+)")


@dataclass(frozen=True)
class SettingDifference:
    """None stands for a setting that is not set and has no known default."""

    name: str
    ours: Setting | None
    theirs: Setting | None
    used_by: tuple[str, ...] = ()  # the settings that differ because they refer to this one

    @property
    def derived(self) -> bool:
        """Whether both are written alike, and differ only through what they refer to."""
        return bool(self.ours and self.theirs) and written(self.ours) == written(self.theirs)

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.used_by


def shown(setting: Setting | None) -> str | None:
    """Its value on one line, or as it is written if that cannot be known."""
    if setting is None:
        return None
    value = " ".join((setting.raw if setting.value is None else setting.value).splitlines())
    return mask_value(setting.name, value)


def written(setting: Setting | None) -> str:
    return _plain(setting.raw) if setting else ""


def _plain(text: str) -> str:
    text = " ".join(text.split())
    return text.lower() if text.lower() in ("true", "false") else re.sub(r" ?, ?", " ", text)


def is_same(ours: Setting | None, theirs: Setting | None) -> bool:
    """Not set is the same as empty. A saved investigation has its secrets masked, so those cannot be told apart."""
    values = [setting.value if setting else "" for setting in (ours, theirs)]
    if any(setting and MASK in (setting.value or setting.raw) for setting in (ours, theirs)):
        return _plain(shown(ours) or "") == _plain(shown(theirs) or "")
    if values[0] is None or values[1] is None:
        return written(ours) == written(theirs)
    return _plain(values[0]) == _plain(values[1])


def names_in(configuration: Configuration) -> dict[str, str]:
    """Those that its files set, by their upper case."""
    return {setting.name.upper(): setting.name for setting in configuration.settings()}


def differences(ours: Configuration, theirs: Configuration, *, same_files: bool = False) -> list[SettingDifference]:
    """A file that is missing could set anything, so a default counts only in a whole configuration.

    With `same_files`, both lack the same files.
    """
    found = []
    for name in (names_in(theirs) | names_in(ours)).values():
        pair = ours.lookup(name), theirs.lookup(name)
        known = ((one and one.origin) or side.complete for one, side in zip(pair, (ours, theirs), strict=True))
        if (same_files or all(known)) and not is_same(*pair):
            found.append(SettingDifference(name, *pair))
    return [SettingDifference(one.name, one.ours, one.theirs, tuple(_users(one.name, found))) for one in found]


def _users(name: str, found: list[SettingDifference]) -> Iterator[str]:
    waiting = [name.upper()]
    left = [one for one in found if one.derived]
    while waiting:
        used = waiting.pop()
        for one in [one for one in left if one.ours and used in _MACRO.findall(one.ours.raw.upper())]:
            left.remove(one)
            waiting.append(one.name.upper())
            yield one.name
