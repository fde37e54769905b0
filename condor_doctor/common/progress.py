"""How long work tells of its progress."""

from collections.abc import Callable

Progress = Callable[[float, str], None]  # the share that is done, and what is being done; it may raise Cancelled


def unreported(share: float, doing: str) -> None:
    pass
