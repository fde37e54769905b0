"""Runs programs that only read: from a list of arguments, with no shell, no input, and limits on time and size."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO

MOST_OUTPUT = 128 << 20  # bytes
_MOST_ERRORS = 8 << 10
_POLL = 0.02  # seconds

Command = Sequence[str | Path]  # the program's whole path, and its arguments


@dataclass(frozen=True)
class Outcome:
    status: int | None  # None if it did not end by itself, or never began
    output: bytes = b""
    errors: bytes = b""
    cut: bool = False  # it printed more than MOST_OUTPUT
    not_started: OSError | None = None
    seconds: float = 0


def run_together(
    commands: Sequence[Command], environment: Mapping[str, str], time_limit: float, tick: Callable[[], None]
) -> list[Outcome]:
    """`tick` is called all along, and may raise to stop. Whatever happens, no process is left."""
    with ExitStack() as stack:
        runs = [_Run(command, environment, stack) for command in commands]
        deadline = time.monotonic() + time_limit
        while [run for run in runs if run.goes_on()] and time.monotonic() < deadline:
            tick()
            time.sleep(_POLL)
        return [run.outcome() for run in runs]


class _Run:
    def __init__(self, command: Command, environment: Mapping[str, str], stack: ExitStack) -> None:
        self._output, self._errors = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))  # noqa: SIM115
        self._process: subprocess.Popen[bytes] | None = None
        self._not_started: OSError | None = None
        self._began = self._last_seen = time.monotonic()
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=self._output,
                stderr=self._errors,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            self._not_started = error
        stack.callback(self._end)

    def goes_on(self) -> bool:
        if max(_size(self._output), _size(self._errors)) > MOST_OUTPUT:
            self._end()
        if self._process is None or self._process.poll() is not None:
            return False
        self._last_seen = time.monotonic()
        return True

    def outcome(self) -> Outcome:
        if self._process is None:
            return Outcome(None, not_started=self._not_started)
        status = self._process.poll()
        self._end()
        cut = _size(self._output) > MOST_OUTPUT
        output = _start(self._output, MOST_OUTPUT)
        errors = _start(self._errors, _MOST_ERRORS)
        return Outcome(None if cut else status, output, errors, cut, seconds=self._last_seen - self._began)

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _start(file: IO[bytes], size: int) -> bytes:
    file.seek(0)
    return file.read(size)
