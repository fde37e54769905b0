"""Where both frozen programs begin. The name that it runs under says which one it is."""

import os
import sys
from multiprocessing import freeze_support
from pathlib import Path


def keep_libraries_private() -> None:
    """HTCondor's tools and the browser would inherit the search paths that lead to our copies of libraries."""
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(str(Path(sys.executable).with_name("_internal")))
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):  # our Qt finds its plugins without them
        os.environ.pop(name, None)
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our worker processes set their paths up anew


if __name__ == "__main__":
    freeze_support()
    keep_libraries_private()
    if Path(sys.executable).stem.endswith("-gui"):
        from condor_doctor_gui.app import main
    else:
        from condor_doctor.cli.main import main
    main()
