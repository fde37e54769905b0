"""The two calls into Windows that the checks make. Both only read."""

import ctypes
import sys
from pathlib import Path
from typing import NamedTuple


class Key(NamedTuple):
    values: dict[str, object]
    children: list[str]


def read_key(path: str) -> Key:
    """A key under HKEY_LOCAL_MACHINE. One that is not there is empty; one that is closed raises OSError."""
    if sys.platform != "win32":
        raise OSError("there is no registry")
    import winreg

    try:
        handle = winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path, 0, winreg.KEY_READ | winreg.KEY_WOW64_64KEY)
    except FileNotFoundError:
        return Key({}, [])
    with handle:
        children, values, _ = winreg.QueryInfoKey(handle)
        return Key(
            dict(winreg.EnumValue(handle, index)[:2] for index in range(values)),
            [winreg.EnumKey(handle, index) for index in range(children)],
        )


def read_permissions(path: Path) -> str:
    """The access control list in SDDL, which is the same in every language."""
    if sys.platform != "win32":
        raise OSError("there are no such permissions")
    api = ctypes.WinDLL("advapi32", use_last_error=True)
    dacl = 4
    size = ctypes.c_ulong()
    api.GetFileSecurityW(str(path), dacl, None, 0, ctypes.byref(size))
    descriptor = ctypes.create_string_buffer(size.value)
    text = ctypes.c_wchar_p()
    if not (
        api.GetFileSecurityW(str(path), dacl, descriptor, size, ctypes.byref(size))
        and api.ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, 1, dacl, ctypes.byref(text), None)
    ):
        raise ctypes.WinError(ctypes.get_last_error())
    try:
        return text.value or ""
    finally:
        ctypes.WinDLL("kernel32").LocalFree(text)
