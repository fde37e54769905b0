"""Says in a sentence why the libraries that Condor Doctor needs cannot run here.

It uses only the standard library, so it can be asked before they are loaded, or even installed.
"""

import ctypes
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

_SUPPORTED = "64-bit Python on Linux (x86-64 or ARM), Windows (x86-64) or macOS"
# What the wheels of numpy, hyperscan and Qt take for granted, each with its bit in ECX of CPUID's leaf 1.
_INSTRUCTIONS = {"ssse3": 9, "sse4_1": 19, "sse4_2": 20, "popcnt": 23}
_SSE4_2_ON_WINDOWS, _FIRST_BUILD_THAT_TELLS = 38, 19041
_LIBRARIES = {"hyperscan", "inflate64", "msgspec", "numpy", "psutil", "py7zr", "pyqtgraph", "PySide6", "re2", "yaml"}


def processor_problem() -> str | None:
    """On such a processor the libraries end the program with an illegal instruction, which cannot be caught."""
    if not _lacks_instructions():
        return None
    return (
        "This processor is too old: Condor Doctor needs SSE4.2 and POPCNT (x86-64-v2), which nearly all processors "
        'since 2013 have. In a virtual machine, set the processor type to "host". Or copy the logs to '
        "another computer, and open them there."
    )


def _lacks_instructions() -> bool:
    """False where the system does not tell."""
    if not sysconfig.get_platform().endswith(("x86_64", "amd64")):
        return False
    if sys.platform == "win32":
        tells = sys.getwindowsversion().build >= _FIRST_BUILD_THAT_TELLS
        return tells and not ctypes.WinDLL("kernel32").IsProcessorFeaturePresent(_SSE4_2_ON_WINDOWS)
    with suppress(AttributeError, OSError):  # glibc since 2.33; unlike /proc, it is right under an emulator too
        leaf = ctypes.CDLL(None)["__x86_get_cpuid_feature_leaf"]
        leaf.restype = ctypes.POINTER(ctypes.c_uint)
        return not all(leaf(0)[2] >> bit & 1 for bit in _INSTRUCTIONS.values())
    with suppress(OSError), Path("/proc/cpuinfo").open(encoding="ascii", errors="replace") as lines:
        flags = next((line.split() for line in lines if line.startswith("flags")), _INSTRUCTIONS)
        return not all(name in flags for name in _INSTRUCTIONS)
    return False


def platform_problem() -> str | None:
    """Whether pip would have to compile libraries here."""
    platform = sysconfig.get_platform()
    if sys.maxsize > 2**32 and platform.startswith(("linux-x86_64", "linux-aarch64", "win-amd64", "macosx")):
        return None
    emulated = " On Windows for ARM, use the installer or the x86-64 Python." if platform == "win-arm64" else ""
    return f"Condor Doctor needs {_SUPPORTED}. This Python is for {platform}.{emulated}"


def library_problem(error: BaseException) -> str | None:
    """For an error from importing one of the libraries. None for any other, which is a fault of ours."""
    if not isinstance(error, ImportError):
        return None
    names = [error.name or ""]
    trace = error.__traceback__
    while trace:  # a library whose own parts fail to load is on the way to the error
        names.append(trace.tb_frame.f_globals.get("__name__", ""))
        trace = trace.tb_next
    library = next((name for name in (name.partition(".")[0] for name in names) if name in _LIBRARIES), None)
    if library is None:
        return None
    reason = str(error).strip().rpartition("\n")[2]
    advice = platform_problem() or f"Install Condor Doctor again. It needs {_SUPPORTED}."
    return f"The library {library} cannot be loaded ({reason}). {advice}"
