"""Whatever happens to the files between two polls, following gives what loading the whole gives."""

import os
import random
import re
import shutil
import time

import pytest

from condor_doctor import Investigation
from tests.samples import example_files
from tests.watch.watched import append, clock

EXAMPLES = ["restart-loop", "starter-dies", "lost-connection", "own-address"]


class Daemon:
    """Writes one log in pieces of any size, and rotates it in each way that HTCondor and logrotate have."""

    def __init__(self, rng, path, whole, text, poll):
        self.rng, self.path, self.left, self.poll = rng, path, text, poll
        self.keep = rng.choice([1, 2, 3])
        self.rotated = []  # on disk, oldest first, each with whether a poll has seen all of it
        self.whole, self.files, self.current = whole, 0, b""
        self.first_lines = set()
        path.parent.mkdir(parents=True, exist_ok=True)
        whole.parent.mkdir(parents=True, exist_ok=True)

    def polled(self):
        self.rotated = [(path, True) for path, _ in self.rotated]

    def write(self, size):
        piece, self.left = self.left[:size], self.left[size:]
        append(self.path, piece)
        self.current += piece
        self.whole.write_bytes(self.current)
        now = time.time_ns()  # finer than the file system's clock, for files that begin and end in one second
        for path in (self.path, self.whole):
            os.utime(path, ns=(now, now))

    def act(self):
        action = self.rng.choice([None] * 6 + [self.rename, self.rename, self.copy_and_truncate, self.empty])
        if action is None or not self.current:
            self.write(self.rng.choice([1, 7, 30, 100, 400, 3000]))
        else:
            self.write(0 if self.current.endswith(b"\n") else self.left.index(b"\n") + 1)
            self.first_lines.add(self.current.partition(b"\n")[0])
            # Nothing tells a file that begins with all of an earlier one from that file grown longer.
            if self.left and self.left.partition(b"\n")[0] not in self.first_lines:
                action()
                self.files += 1
                self.whole.rename(f"{self.whole}.20240304T{self.files:06}")
                self.current = b""

    def make_room(self):
        if len(self.rotated) == self.keep:
            if not self.rotated[0][1]:  # or its lines would really be lost
                self.poll()
            self.rotated.pop(0)[0].unlink()
        suffix = "old" if self.keep == 1 else f"20240304T{self.files:06}"
        return self.path.with_name(f"{self.path.name}.{suffix}")

    def rename(self):
        renamed = self.path.rename(self.make_room())  # first, since a poll in there replaces the list
        self.rotated.append((renamed, False))

    def copy_and_truncate(self):
        copy = self.make_room()
        copy.write_bytes(self.current[: self.rng.randrange(len(self.current))])
        self.maybe_poll()
        shutil.copy2(self.path, copy)
        self.maybe_poll()
        self.path.write_bytes(b"")
        self.rotated.append((copy, False))

    def empty(self):
        self.poll()
        self.path.unlink() if self.rng.random() < 0.5 else self.path.write_bytes(b"")

    def maybe_poll(self):
        if self.rng.random() < 0.5:
            self.poll()


def logs_of(rng, example):
    """The example's logs and one with accents, with either kind of line end."""
    logs = {name: text for name, text in example_files(example).items() if name.endswith("Log")}
    day = re.search(rb"(?m)^\d+/\d+(/\d+)?", next(iter(logs.values())))[0].decode()
    chatter = "".join(f"{day} {clock(n)} caf\xe9 {n} {'x' * rng.randrange(200)}\n" for n in range(60))
    logs[f"{next(iter(logs)).partition('/')[0]}/KbdLog"] = chatter.encode(rng.choice(["utf-8", "cp1252"]))
    return {name: text.replace(b"\n", rng.choice([b"\n", b"\r\n"])) for name, text in logs.items()}


def findings(state):
    return [
        (finding.cause, finding.confidence, finding.hosts, finding.ongoing)
        for finding in state.analysis.diagnosis.findings
    ]


def all_lines(state):
    return sorted(line for item in state.sources for line in item.index.read(range(len(item.index))))


@pytest.mark.parametrize("seed", range(int(os.environ.get("WATCH_SEEDS", "12"))))
def test_following_equals_loading(watch, folder, tmp_path, rules, seed):
    rng = random.Random(seed)
    watched, daemons = watch(patience=rng.choice([0, 3600])), []

    def poll():
        watched.watch.poll()
        for daemon in daemons:
            daemon.polled()
        if rng.random() < 0.1:
            watched.watch.update()

    logs = logs_of(rng, EXAMPLES[seed % len(EXAMPLES)])
    whole = tmp_path / "whole" / folder.name
    daemons += [Daemon(rng, folder / name, whole / name, text, poll) for name, text in logs.items()]
    while busy := [daemon for daemon in daemons if daemon.left]:
        rng.choice(busy).act()
        if rng.random() < 0.25:
            poll()
        if rng.random() < 0.02:  # the share goes away
            away = folder.rename(tmp_path / "away")
            for _ in range(3):
                watched.watch.poll()
            away.rename(folder)
    pool = watched.look()
    written = [line for text in logs.values() for line in text.splitlines()]
    assert len(all_lines(watched.state)) == len(written)
    with Investigation(rules) as loaded:
        loaded.add([whole])
        assert all_lines(watched.state) == all_lines(loaded.state)
        assert sum(map(len, pool.logs)) == len(written)
        assert [host.name for host in pool.hosts] == [host.name for host in loaded.state.pool.hosts]
        assert findings(watched.state) == findings(loaded.state)
    for log in pool.logs:
        if not log.source.called:
            assert (folder / log.source.file).read_bytes().count(b"\n") == len(log)
