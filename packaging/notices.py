"""Puts the licence of everything that a frozen folder holds into its `licences` folder."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice")
_INTRODUCTION = """\
Condor Doctor is under the MIT licence (LICENSE.txt, one folder up). It comes with the software below; each
one's terms are in the folder of its name, and built-in.txt has those of the libraries inside them.

Qt and PySide6 are used under the LGPL 3 (LGPL-3.0.txt, which builds on GPL-3.0.txt). Their source is at
https://download.qt.io/official_releases/, and the notices of what Qt itself contains are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html. py7zr, inflate64, multivolumefile, pybcj and pyppmd are under the
LGPL 2.1 or later, and the Python Package Index has their source. On Linux, libraries that are listed without
a version are those of the distribution that the package was built on, which has their source.

Libraries under the LGPL are unchanged. You may replace them: exchange their files in the _internal folder, or
rebuild the package from Condor Doctor's source.

"""

Notice = tuple[str, str, list[Path]]  # name, description, files


def _needed(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    package = distribution(name)
    if package.name not in found:
        found[package.name] = package
        for wanted in map(Requirement, package.requires or []):
            if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
                _needed(wanted.name, found)
    return found


def _python_packages() -> Iterator[Notice]:
    packages = _needed("condor-doctor", {"pyinstaller": distribution("pyinstaller")})
    for package in (package for name, package in packages.items() if name != "condor-doctor"):
        texts = [file for file in package.files or [] if _LICENCE.search(file.name) and ".py" not in file.suffix]
        stated = (package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or [""])[0]
        about = f"{package.version}  {stated.strip().partition(chr(10))[0][:80]}"
        is_qt = package.name.startswith(("PySide6", "shiboken6"))  # their wheels lack the LGPL's text
        yield package.name, about, [*HERE.glob("licences/*GPL*")] if is_qt else [Path(file.locate()) for file in texts]


def _python() -> Iterator[Notice]:
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    yield "Python", sys.version.split()[0], [file for home in homes for file in home.glob("LICENSE*.txt")]
    for folder in Path(sys.base_prefix).glob("licences/*"):  # packaging/wine keeps those of its Python's libraries here
        yield folder.name, "", [file for file in folder.rglob("*") if file.is_file()]


def _system_libraries(folder: Path) -> Iterator[Notice]:
    """What PyInstaller copied from a Debian or Ubuntu system."""
    if shutil.which("dpkg-query"):
        patterns = [f"*/{file.name}" for file in folder.glob("_internal/*.so*") if not file.is_symlink()]
        owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
        for name in sorted({line.partition(":")[0] for line in owners.splitlines()}):
            yield name, "", list(Path("/usr/share/doc", name).glob("copyright"))
        yield "common-licenses", "(texts that the notices point to)", list(Path("/usr/share/common-licenses").glob("*"))


def write_notices(folder: Path) -> None:
    target = Path(shutil.copytree(HERE / "licences", folder / "licences", dirs_exist_ok=True))
    shutil.copy(HERE.parent / "LICENSE", folder / "LICENSE.txt")
    notices = sorted([*_python(), *_python_packages(), *_system_libraries(folder)], key=lambda item: item[0].lower())
    for name, _, files in notices:
        if not files:
            print(f"{name} comes with no licence file.", file=sys.stderr)
        (target / name).mkdir(exist_ok=True)
        for number, file in enumerate(files):
            shutil.copy(file, target / name / (f"{number}-" * (len(files) > 1) + file.name))
    listing = "".join(f"{name}  {about}".rstrip() + "\n" for name, about, _ in notices)
    (target / "README.txt").write_text(_INTRODUCTION + listing, "utf-8")
