"""Finds out, before Qt is loaded, whether this system can show a window. Uses only the standard library."""

import ctypes
import os
import shutil
import sys

# Each library that Qt's wheel needs from a Linux system, with its package for apt, and for dnf.
_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL"),
    "libGL.so.1": ("libgl1", "mesa-libGL"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1 fonts-dejavu-core", "fontconfig dejavu-sans-fonts"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_X11_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_command(*, x11: bool = True) -> list[str]:
    """The command, to be run as root, that installs what is missing. Empty if nothing is."""
    wanted = (_LIBRARIES | _X11_LIBRARIES if x11 else _LIBRARIES) if sys.platform == "linux" else {}
    with_dnf = bool(shutil.which("dnf")) and not shutil.which("apt-get")
    missing = [name for library, names in wanted.items() if not _loads(library) for name in names[with_dnf].split()]
    return ["dnf" if with_dnf else "apt-get", "install", "-y", *dict.fromkeys(missing)] if missing else []


def why_no_window(*, headless_will_do: bool) -> str | None:
    """Qt would abort with a message that helps nobody, so say it better."""
    chosen = os.environ.get("QT_QPA_PLATFORM")
    if sys.platform == "linux" and not (chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        if not headless_will_do:
            return "there is no display to open a window on. `condor-doctor diagnose` works without one."
        chosen = os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if command := install_command(x11=chosen == "xcb" or not (chosen or os.environ.get("WAYLAND_DISPLAY"))):
        return f"Qt needs system libraries that are missing. Install them with:\n  sudo {' '.join(command)}"
    return None


def alert(text: str) -> None:
    """On Windows the window's program has no console to print to, so this shows a box without Qt."""
    if sys.platform == "win32":
        ctypes.WinDLL("user32").MessageBoxW(None, text, "Condor Doctor", 0x10)  # with the error icon
