"""A `reg add` step as a .reg file, and what is needed to back its value up."""

import re
from dataclasses import dataclass

_ADD = re.compile(r'reg add "?(HK(?:LM|CU))(\\[\w\\ .-]+?)"? /v "?([\w .-]+?)"? /t REG_(DWORD|SZ) /d "?([^"]*?)"? /f')
_HIVES = {"HKLM": "HKEY_LOCAL_MACHINE", "HKCU": "HKEY_CURRENT_USER"}


@dataclass(frozen=True)
class RegistryValue:
    key: str
    name: str
    data: int | str

    @property
    def type_column(self) -> int:
        """Which word of its line in the output of `reg query` is the value's type. The data follows."""
        return len(self.name.split()) + 1

    def as_file(self) -> bytes:
        data = self.data
        written = f"dword:{data:08x}" if isinstance(data, int) else '"' + data.replace("\\", "\\\\") + '"'
        text = f'\ufeffWindows Registry Editor Version 5.00\r\n\r\n[{self.key}]\r\n"{self.name}"={written}\r\n'
        return text.encode("utf-16-le")


def registry_value(command: str) -> RegistryValue | None:
    found = _ADD.fullmatch(command)
    if not found or (found[4] == "DWORD" and not found[5].isdecimal()):
        return None
    return RegistryValue(_HIVES[found[1]] + found[2], found[3], int(found[5]) if found[4] == "DWORD" else found[5])
