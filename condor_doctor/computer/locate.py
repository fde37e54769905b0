"""Finds HTCondor on this computer. Nothing is run and no address is contacted."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import open_shared
from condor_doctor.common.versions import Version
from condor_doctor.config import Configuration, read_local

_BANNER = re.compile(rb"\$CondorVersion: (\d+)\.(\d+)\.(\d+)")
_BANNER_REACH = 4 * 2**20  # bytes from the end of a log


@dataclass(frozen=True)
class Installation:
    """HTCondor as it is set up here. A folder is None if it cannot be worked out; `log` need not exist."""

    root: Path  # the first configuration file
    found_by: str  # in words, such as "the registry"
    configuration: Configuration
    version: Version | None  # of the master that ran last
    log: Path | None
    bin: Path | None

    def tool(self, name: str) -> Path | None:
        """One of HTCondor's programs, such as "condor_reconfig", if it is installed."""
        folders = [_folder(self.configuration, "SBIN"), *([self.bin, self.bin.parent / "sbin"] if self.bin else [])]
        file = f"{name}.exe" if sys.platform == "win32" else name
        return next((folder / file for folder in folders if folder and _is_there(folder / file)), None)


def locate(environ: Mapping[str, str] | None = None) -> Installation:
    """Look where HTCondor itself looks, then in the usual places and beside a running master.

    Raises InputError, which says where it looked. `environ` is this process's unless one is given.
    """
    environ = os.environ if environ is None else environ
    if named := environ.get("CONDOR_CONFIG"):
        if not _is_there(Path(named)):  # HTCondor does not look further either
            raise InputError(f"The environment variable CONDOR_CONFIG names {named}, but there is no such file.")
        return installation_at(Path(named), "the environment variable CONDOR_CONFIG", environ)
    tried = []
    for root, found_by in _candidates(environ):
        if _is_there(root):
            return installation_at(root, found_by, environ)
        tried.append(str(root))
    registry = ["the registry (HKLM\\Software\\Condor)"] if sys.platform == "win32" else []
    places = ", ".join(["the environment variable CONDOR_CONFIG", *registry, *dict.fromkeys(tried)])
    raise InputError(
        f"HTCondor was not found on this computer. Looked in {places} and beside any running condor_master. "
        "If it is installed elsewhere, set CONDOR_CONFIG to its condor_config file."
    )


def installation_at(root: Path, found_by: str = "you", environ: Mapping[str, str] | None = None) -> Installation:
    """The installation whose configuration starts at `root`, as its files stand now."""
    root = root.absolute()
    configuration = read_local(root, environ=environ)
    version = _last_version(_log_folder(configuration, root))
    if version:  # defaults and templates differ by version
        configuration = read_local(root, version=version, environ=environ)
    release = _folder(configuration, "RELEASE_DIR") or root.parent
    programs = _folder(configuration, "BIN") or _existing(release / "bin", root.parent.parent / "bin")
    return Installation(root, found_by, configuration, version, _log_folder(configuration, root), programs)


def _candidates(environ: Mapping[str, str]) -> Iterator[tuple[Path, str]]:
    yield from ((path, "the registry") for path in _registered())
    yield from ((path, "its usual place") for path in _usual_places(environ))
    yield from ((path, "the running condor_master") for path in _beside_masters())


def _registered() -> list[Path]:
    roots: list[Path] = []
    if sys.platform == "win32":
        import winreg

        for view in (winreg.KEY_WOW64_64KEY, winreg.KEY_WOW64_32KEY):  # a 32-bit HTCondor writes to the second
            with (
                suppress(OSError),
                winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"Software\Condor", 0, winreg.KEY_READ | view) as key,
            ):
                roots.append(Path(os.path.expandvars(str(winreg.QueryValueEx(key, "CONDOR_CONFIG")[0]))))
    return roots


def _usual_places(environ: Mapping[str, str]) -> list[Path]:
    if sys.platform == "win32":
        programs = [environ[name] for name in ("PROGRAMFILES", "PROGRAMFILES(X86)") if name in environ]
        folders = [environ.get("SYSTEMDRIVE", "C:") + "\\", *programs]
        return [Path(folder, name, "condor_config") for folder in folders for name in ("condor", "HTCondor")]
    folders = ["/etc/condor", "/usr/local/etc", "~condor", "/opt/condor/etc", "/usr/local/condor/etc", "~/condor/etc"]
    places = []
    for folder in folders:
        with suppress(RuntimeError):  # there is no such account
            places.append(Path(folder).expanduser() / "condor_config")
    return places


def _beside_masters() -> Iterator[Path]:
    for process in psutil.process_iter(["name"]):
        if (process.info["name"] or "").lower().removesuffix(".exe") != "condor_master":
            continue
        with suppress(psutil.Error, OSError, KeyError):
            yield Path(process.environ()["CONDOR_CONFIG"])
        with suppress(psutil.Error, OSError):
            release = Path(process.exe()).parent.parent
            yield from (release / "condor_config", release / "etc" / "condor_config")


def _log_folder(configuration: Configuration, root: Path) -> Path | None:
    local = _folder(configuration, "LOCAL_DIR") or root.parent
    return _folder(configuration, "LOG") or _existing(local / "log")


def _folder(configuration: Configuration, name: str) -> Path | None:
    setting = configuration.lookup(name, "MASTER")
    return Path(setting.value) if setting and setting.value else None


def _existing(*folders: Path) -> Path | None:
    return next(filter(os.path.isdir, folders), None)


def _is_there(path: Path) -> bool:
    """A file in a folder that we may not enter counts, so that the user hears of the permission."""
    try:
        return path.is_file()
    except OSError as error:
        return isinstance(error, PermissionError)


def _last_version(log: Path | None) -> Version | None:
    if log is None:
        return None
    for path in (log / ".master_address", log / "MasterLog"):
        with suppress(OSError), open_shared(path) as stream:
            stream.seek(max(0, path.stat().st_size - _BANNER_REACH))
            if banners := _BANNER.findall(stream.read()):
                major, minor, patch = map(int, banners[-1])
                return major, minor, patch
    return None
