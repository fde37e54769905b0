"""The part of smoke.py that runs the Windows installer and uninstaller."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

from smoke_tools import EXAMPLE, PATIENCE, expect, run

assert sys.platform == "win32"
import winreg  # noqa: E402

USER, MACHINE = winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE
APPS = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\CondorDoctor"
ZIP_MENU = r"Software\Classes\SystemFileAssociations\.zip\shell\CondorDoctor\command"
FOLDER_MENU = r"Software\Classes\Directory\shell\CondorDoctor\command"
REFUSED = 2


def status(line: str) -> int:
    """A whole line, since NSIS wants its last argument without quotes."""
    return subprocess.run(line, timeout=PATIENCE).returncode


def stored(hive: int, key: str, name: str = "") -> str:
    try:
        with winreg.OpenKey(hive, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return ""


def entries(hive: int) -> list[bool]:
    """Whether it is in the Start menu, in Settings > Apps, and in the menus of zips and folders."""
    start = Path(os.environ["APPDATA" if hive == USER else "PROGRAMDATA"], "Microsoft/Windows/Start Menu/Programs")
    keys = stored(hive, APPS, "DisplayName"), stored(hive, ZIP_MENU), stored(hive, FOLDER_MENU)
    return [(start / "Condor Doctor.lnk").exists(), *map(bool, keys)]


def uninstall(hive: int) -> int:
    """With _? it can be waited for, but leaves uninstall.exe behind."""
    return status(f"{stored(hive, APPS, 'QuietUninstallString')} _?={stored(hive, APPS, 'InstallLocation')}")


def names(folder: Path) -> set[str]:
    return {file.name for file in folder.iterdir()}


def try_menus(logs: Path) -> None:
    shutil.unpack_archive(EXAMPLE, logs)
    for kind, key, path in (("zip", ZIP_MENU, shutil.copy(EXAMPLE, f"{logs}.zip")), ("folder", FOLDER_MENU, logs)):
        command = stored(USER, key).replace("%1", str(path))
        expect(status(f'{command} --screenshot "{logs}.png"') == 0, f'"Diagnose with Condor Doctor" opens a {kind}')


def try_while_running(setup: Path, folder: Path) -> None:
    with subprocess.Popen([folder / "condor-doctor", "diagnose", "-"], stdin=subprocess.PIPE) as running:
        statuses = {status(f'"{setup}" /S'), uninstall(USER)}
        running.kill()
    whole = run(folder / "condor-doctor", "diagnose", EXAMPLE).returncode == 1 and all(entries(USER))
    expect(statuses == {REFUSED} and whole, "a running copy is neither replaced nor removed")


def try_for_one_user(setup: Path, scratch: Path) -> None:
    first, second = scratch / "first", scratch / "Programme für Łukasz 日本"
    expect(status(f'"{setup}" /S /D={first}') == 0 and all(entries(USER)), "the silent install adds its menu entries")
    (first / "notes.txt").write_text("mine")
    (stale := first / "_internal" / "older.dll").touch()
    expect(status(f'"{setup}" /S') == 0 and not stale.exists(), "installing again replaces the copy where it is")
    moved = status(f'"{setup}" /S /D={second}') == 0 and names(first) == {"notes.txt"}
    expect(moved, "installing elsewhere, with spaces and non-ASCII letters, removes the former copy")
    try_menus(scratch / "Protokolle für März")
    try_while_running(setup, second)
    (first / "LICENSE.txt").write_text("another's")
    expect(status(f'"{setup}" /S /D={first}') == REFUSED, "another program's folder is refused")
    (second / "notes.txt").write_text("mine")
    removed = uninstall(USER) == 0 and names(second) == {"notes.txt", "uninstall.exe"}
    expect(removed and not any(entries(USER)), "uninstalling removes its own files and entries, and no others")


def try_for_everyone(setup: Path) -> None:
    if not ctypes.windll.shell32.IsUserAnAdmin():
        expect(status(f'"{setup}" /S /AllUsers') == REFUSED, "/AllUsers is refused without an administrator")
        return
    folder = Path(os.environ["PROGRAMFILES"], "Condor Doctor")
    installed = status(f'"{setup}" /S /AllUsers') == 0 and run(folder / "condor-doctor", "--version").returncode == 0
    expect(installed and all(entries(MACHINE)) and not any(entries(USER)), "/AllUsers installs for everyone")
    removed = uninstall(MACHINE) == 0 and names(folder) == {"uninstall.exe"}
    expect(removed and not any(entries(MACHINE)), "and that is uninstalled for everyone")
    shutil.rmtree(folder)


def try_installer(setup: Path, scratch: Path) -> None:
    expect(not any(entries(USER) + entries(MACHINE)), "no installed copy is in the way")
    try_for_one_user(setup, scratch)
    try_for_everyone(setup)
