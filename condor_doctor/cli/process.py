"""What both programs do first, and the words that they were started with."""

import glob
import os
import sys
from multiprocessing import freeze_support


def prepare_process() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a spinning thread for each core, to no use
    freeze_support()


def arguments() -> list[str]:
    """Windows' shells leave * and ? to the program. click would do more: change $$(OpSys), and misread logs[1].zip."""
    return [expanded for word in sys.argv[1:] for expanded in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    wild = sys.platform == "win32" and ("*" in word or "?" in word)
    return sorted(glob.glob(word.replace("[", "[[]"))) if wild else []  # noqa: PTH207
