# PyInstaller's recipe: one folder that holds both programs. packaging/freeze.py runs it.
import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

HERE = Path(CONF["specpath"])
DATA = ["condor_doctor", "condor_doctor_docs", "condor_doctor_resources", "condor_doctor_rules"]
UNUSED_MODULES = [
    *("_pytest", "hypothesis", "matplotlib", "numpy.f2py", "OpenGL", "pkg_resources", "pydoc_data", "pytest", "scipy"),
    *("setuptools", "sqlite3", "tkinter", "readline", "pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtNetwork"),
]
UNUSED_FILES = re.compile(
    r"opengl32sw|Qt6(Quick|Qml|Pdf|VirtualKeyboard|Network|EglFS|EglFs)|translations[/\\]|libgtk|libgdk|qgtk3"
    r"|plugins[/\\](egldeviceintegrations|generic|networkinformation|tls)"
    r"|q(eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|direct2d|icns|pdf|tga|tiff|wbmp|webp|virtualkeyboardplugin)\."
)

found = Analysis(
    [str(HERE / "launch.py")],
    datas=[item for package in DATA for item in collect_data_files(package)],
    hiddenimports=DATA,
    excludes=UNUSED_MODULES,
)
archive = PYZ(found.pure)
icon = str(HERE.parent / "build" / "condor-doctor.ico") if sys.platform == "win32" else None
programs = [
    EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in [("condor-doctor", True), ("condor-doctor-gui", False)]
]
files = [item for item in found.binaries + found.datas if not UNUSED_FILES.search(item[0])]
COLLECT(*programs, files, name="condor-doctor", upx=False)
