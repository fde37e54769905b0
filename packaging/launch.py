"""Where both frozen programs begin. The name that it runs under says which one it is."""

import sys
from multiprocessing import freeze_support
from pathlib import Path

if __name__ == "__main__":
    freeze_support()
    if Path(sys.executable).stem.endswith("-gui"):
        from condor_doctor_gui.app import main
    else:
        from condor_doctor.cli.main import main
    main()
