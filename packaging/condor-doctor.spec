# PyInstaller's recipe: one folder that holds both programs. packaging/freeze.py runs it.
import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_delvewheel_libs_directory, collect_submodules

HERE = Path(CONF["specpath"])
DATA = ["condor_doctor", "condor_doctor_docs", "condor_doctor_resources", "condor_doctor_rules"]
UNUSED_MODULES = [
    *("_pytest", "hypothesis", "matplotlib", "numpy.f2py", "OpenGL", "pkg_resources", "pydoc_data", "pytest", "scipy"),
    *("setuptools", "sqlite3", "tkinter", "readline", "pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtNetwork"),
    *("PySide6.QtTest", "ssl", "_ssl", "_hashlib"),  # without OpenSSL, hashlib has its own code
]
UNUSED_FILES = re.compile(
    r"opengl32sw|Qt6(Quick|Qml|Pdf|VirtualKeyboard|Network|EglFS|EglFs)|translations[/\\]|qgtk3"
    r"|^lib(stdc\+\+|gcc_s)\.so"  # every system has them, and its graphics drivers may need newer ones than ours
    r"|plugins[/\\](egldeviceintegrations|generic|networkinformation|tls)"
    r"|q(eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|direct2d|icns|pdf|tga|tiff|wbmp|webp|virtualkeyboardplugin)\."
)


def without_orphans(files):
    """Leaves out the Linux libraries that only an unused file had asked for."""
    shared = {name for name, _, _ in files if re.fullmatch(r"lib(?!python)[^/]*\.so[.\d]*", name)}
    users = [source for name, source, kind in files if shared and kind in ("BINARY", "EXTENSION") and name not in shared]
    needed = {Path(name).name for source in users for name, _ in get_imports(source)}
    return [item for item in files if item[0] not in shared - needed]


found = Analysis(
    [str(HERE / "launch.py")],
    # Another wheel has a DLL of the same name, and PyInstaller would take only that one.
    binaries=collect_delvewheel_libs_directory("hyperscan")[1],
    datas=[item for package in DATA for item in collect_data_files(package)],
    hiddenimports=[*DATA, *collect_submodules("condor_doctor_gui"), "bz2", "gzip", "lzma"],
    excludes=UNUSED_MODULES,
    # As plain files, so that they can be exchanged as the LGPL asks.
    module_collection_mode=dict.fromkeys(["bcj", "inflate64", "multivolumefile", "py7zr", "pyppmd"], "py"),
)
archive = PYZ(found.pure)
icon = str(HERE.parent / "build" / "condor-doctor.ico") if sys.platform == "win32" else None
without_qt = [script for script in found.scripts if not re.search("pyside|pyqtgraph", script[0])]
programs = [
    EXE(archive, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, scripts, console in [("condor-doctor", without_qt, True), ("condor-doctor-gui", found.scripts, False)]
]
files = [item for item in found.binaries + found.datas if not UNUSED_FILES.search(item[0])]
COLLECT(*programs, without_orphans(files), name="condor-doctor", upx=False)
