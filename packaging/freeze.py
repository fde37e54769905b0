"""Builds the packages that need no Python, for the system that it runs on, into dist/.

python packaging/freeze.py                installs the project into build/venv, and freezes that
python packaging/freeze.py --installed    freezes the copy that this Python has; an editable install will not do
"""

import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
WINDOWS = sys.platform == "win32"


def freeze_a_fresh_install() -> None:
    python = BUILD / "venv" / ("Scripts/python.exe" if WINDOWS else "bin/python")
    shutil.rmtree(BUILD / "lib", ignore_errors=True)  # setuptools would pack what is left there
    subprocess.run([sys.executable, "-m", "venv", BUILD / "venv"], check=True)
    wanted: list[str | Path] = ["--constraint", HERE / "constraints.txt", HERE.parent, "pyinstaller"]
    subprocess.run([python, "-m", "pip", "install", "--quiet", *wanted], check=True)
    subprocess.run([python, __file__, "--installed"], check=True)


def pack_for_windows(folder: Path, release: str) -> None:
    shutil.make_archive(str(DIST / f"condor-doctor-{release}-windows-portable"), "zip", folder.parent, folder.name)
    recipe = BUILD / "installer.nsi"
    recipe.write_text(f'!define VERSION "{release}"\n' + (HERE / "windows" / "installer.nsi").read_text())
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if makensis := shutil.which("makensis") or shutil.which("makensis", path=usual):
        subprocess.run([makensis, "-V2", recipe], check=True)
    else:
        print(f"NSIS is not installed here. To make the installer, run makensis on {recipe}.")


def pack_for_linux(folder: Path, release: str) -> None:
    python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*.so")]
    with_symbols = [*python, *folder.glob("_internal/_brotli*"), *folder.glob("_internal/yaml/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *with_symbols], check=True)  # not every file: that breaks numpy's
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copy(HERE.parent / "resources" / "icons" / "app.svg", folder / "condor-doctor.svg")
    name = f"condor-doctor-{release}-linux-{platform.machine()}"
    tar: list[str | Path] = ["tar", "--owner=0", "--group=0", "--numeric-owner", "-C", folder.parent]
    subprocess.run([*tar, "-czf", DIST / f"{name}.tar.gz", folder.name], check=True)


def freeze() -> None:
    import artwork  # not at the top: the Python that only makes build/venv lacks what these two need
    from notices import write_notices

    for folder in (BUILD, DIST):
        folder.mkdir(exist_ok=True)
    if WINDOWS:
        (BUILD / "condor-doctor.ico").write_bytes(artwork.icon())
        (BUILD / "side-panel.bmp").write_bytes(artwork.side_panel())
    work = BUILD / sys.platform
    options: list[str | Path] = ["--noconfirm", "--log-level=WARN", "--distpath", work, "--workpath", work / "work"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "condor-doctor.spec"], check=True, cwd=BUILD)
    write_notices(work / "condor-doctor")
    (pack_for_windows if WINDOWS else pack_for_linux)(work / "condor-doctor", version("condor-doctor"))


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--installed"]):
        sys.exit(__doc__)
    freeze() if sys.argv[1:] else freeze_a_fresh_install()
