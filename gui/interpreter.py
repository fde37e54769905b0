"""Sets Python up so that the engine's thread does not hold up the window's."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting_up() -> Iterator[None]:
    """Put this round the imports and the building of the window.

    The window lets go of the GIL hundreds of times a frame, and each time waits for a busy thread as long as the
    switch interval. A collection stops every thread, so it is spared what lives as long as the program does.
    """
    sys.setswitchinterval(0.0002)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
