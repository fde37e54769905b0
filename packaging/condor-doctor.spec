# PyInstaller's recipe: one folder that holds both programs. packaging/freeze.py runs it.
import re
import sys
from importlib.metadata import version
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


def on_windows(title):
    """The icon, and the name and version that Task Manager, "Open with" and a file's Properties show."""
    if sys.platform != "win32":
        return {}
    from PyInstaller.utils.win32 import versioninfo as info

    release = version("condor-doctor")
    numbers = (*map(int, release.split(".")), 0)
    texts = {"FileDescription": title, "ProductName": "Condor Doctor", "FileVersion": release, "ProductVersion": release}
    english = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    parts = [info.StringFileInfo([english]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])]
    icon = str(HERE.parent / "build" / "condor-doctor.ico")
    return {"icon": icon, "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)}


found = Analysis(
    [str(HERE / "launch.py")],
    # These two wheels have a DLL of the same name, and PyInstaller would take only one of them.
    binaries=[
        *collect_delvewheel_libs_directory("hyperscan")[1],
        *collect_delvewheel_libs_directory("re2", "google_re2.libs")[1],
    ],
    datas=[item for package in DATA for item in collect_data_files(package)],
    hiddenimports=[*DATA, *collect_submodules("condor_doctor_gui"), "bz2", "gzip", "lzma"],
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(HERE / "before_qt.py")],
    # As plain files, so that they can be exchanged as the LGPL asks.
    module_collection_mode=dict.fromkeys(["bcj", "inflate64", "multivolumefile", "py7zr", "pyppmd"], "py"),
)
archive = PYZ(found.pure)
without_qt = [script for script in found.scripts if not re.search("before_qt|pyside|pyqtgraph", script[0])]
programs = [
    EXE(archive, scripts, exclude_binaries=True, name=name, console=console, upx=False, **on_windows(title))
    for name, title, scripts, console in [
        ("condor-doctor", "Condor Doctor's command line", without_qt, True),
        ("condor-doctor-gui", "Condor Doctor", found.scripts, False),
    ]
]
tour = [*(script for script in found.scripts if script[0] != "launch"), ("tour", str(HERE / "tour.py"), "PYSOURCE")]
EXE(archive, tour, exclude_binaries=True, name="tour", upx=False)  # stays in the work folder, for smoke.py
files = [item for item in found.binaries + found.datas if not UNUSED_FILES.search(item[0])]
COLLECT(*programs, without_orphans(files), name="condor-doctor", upx=False)
