"""Builds the benchmark's inputs from busy.tar.gz: a healthy pool's logs of 200 jobs, at D_FULLDEBUG."""

import random
import re
import tarfile
import zipfile
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

_VARYING = re.compile(
    rb"(\d\d/\d\d/\d\d \d\d:\d\d:\d\d|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"  # times
    rb"|(?<=[ (#\[])0{0,2}1(?=\.\d{1,3}[^.\d]|\.\d{3}\.000)"  # the cluster of a job id
    rb"|(?<![\d.])(?<!pid:)\d{5}(?![\d.])"  # pids and ports, but not the daemon's own
    rb"|\b179\d{7}\b|(?<=\d_)[0-9a-f]{4}\b)"  # Unix times, and the random part of socket names
)
_ROUND = timedelta(minutes=2)  # longer than the recording
_FLOOD = [
    "(%d.0) (%d): attempt to connect to <10.20.0.21:%d> failed: Connection refused (connect errno = 111).",
    "(%d.0) (%d): condor_read(): Socket closed abnormally when trying to read 5 bytes from <10.20.0.21:%d>, errno=104 "
    "Connection reset by peer",
    "(%d.0) (%d): Can no longer talk to condor_starter <10.20.0.21:%d>",
]
_FULL_DISK = b"ERROR: failed to write to /var/lib/condor/spool/startd_history, errno = 28 (No space left on device)\n"


@cache
def recorded():
    with tarfile.open(Path(__file__).with_name("busy.tar.gz")) as archive:
        return {item.name.removeprefix("busy/"): archive.extractfile(item).read() for item in archive if item.isfile()}


def _is_log(name):
    return "Log" in name or name.endswith(".log")


def _moved(token, turn):
    if token[2:3] == b"/" or token[4:5] == b"-":
        form = "%m/%d/%y %H:%M:%S" if b"/" in token else "%Y-%m-%d %H:%M:%S"
        return (datetime.strptime(token.decode(), form) + _ROUND * turn).strftime(form).encode()
    if len(token) == 4:
        return b"%04x" % ((int(token, 16) + 40_503 * turn) % 0x10000)
    if len(token) == 5:
        return b"%d" % (1024 + (int(token) + 7919 * turn) % 64_000)
    return b"%0*d" % (len(token), int(token) + turn * (_ROUND.seconds if len(token) == 10 else 1))


def _later(pieces, turn):
    """The same work, done again later by other processes for other jobs."""
    moved = {token: _moved(token, turn) for token in set(pieces[1::2])}
    pieces = pieces.copy()
    pieces[1::2] = map(moved.get, pieces[1::2])
    return b"".join(pieces)


@cache
def _repeated():
    """The pieces of each log that come again in every round."""
    pieces = {}
    for name, text in recorded().items():
        if _is_log(name):
            if text.count(b"STARTING UP") == 1:  # a daemon starts once
                text = text[text.find(b"\n", max(text.find(b"private command socket"), 0)) + 1 :]
            pieces[name] = _VARYING.split(text)
    return pieces


def rounds_in(size):
    return round(size / sum(len(text) for name, text in recorded().items() if _is_log(name)))


def round_of(turn):
    """What each log gains in that round."""
    return {name: _later(pieces, turn) for name, pieces in _repeated().items()}


def debug_logs(folder, size):
    for name, text in recorded().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("wb") as stream:
            stream.write(text)
            if _is_log(name):
                stream.writelines(_later(_repeated()[name], turn) for turn in range(1, rounds_in(size)))


def flood(folder, size):
    """Every line matches a rule."""
    folder.mkdir(parents=True)
    chance, moment, job = random.Random(1), datetime(2026, 3, 2), 0
    with (folder / "ShadowLog").open("w") as stream:
        while stream.tell() < size:
            moment += timedelta(seconds=1)
            stamp = moment.strftime("%m/%d/%y %H:%M:%S ")
            for _ in range(8):
                job += 1
                numbers = job, chance.randrange(300, 4_000_000), chance.randrange(1024, 65_536)
                stream.write("".join(f"{stamp}{line % numbers}\n" for line in _FLOOD))


def many_hosts(archive, few, hosts=200):
    """A zip of ten files a host, three hosts with a full disk; and the same bytes as ten files in the folder `few`."""
    names = [name for name in recorded() if name.startswith("exec1/") and _is_log(name) and "testing" not in name]
    texts = {name.removeprefix("exec1/"): recorded()[name] for name in [*names, "exec1/condor_config"]}
    pieces = {name: _VARYING.split(text[: text.rfind(b"\n", 0, 150_000) + 1]) for name, text in texts.items()}
    few.mkdir(parents=True)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for number in range(hosts):
            for name, parts in pieces.items():
                text = _later(parts, number) if _is_log(name) else texts[name]
                if name == "StartLog" and number in (41, 97, 180):
                    text += text[text.rfind(b"\n", 0, -1) + 1 :][:18] + _FULL_DISK
                own = text.replace(b"exec1", b"node%d" % number).replace(b"0.21", b"1.%d" % (number + 1))
                packed.writestr(f"node{number}/{name}", own)
                with (few / name).open("ab" if _is_log(name) else "wb") as stream:
                    stream.write(text)


def build(folder):
    """Makes what is missing."""
    makers = {
        "debug-100": lambda: debug_logs(folder / "debug-100", 100e6),
        "debug-1000": lambda: debug_logs(folder / "debug-1000", 1000e6),
        "flood": lambda: flood(folder / "flood", 500e6),
        "hosts.zip": lambda: many_hosts(folder / "hosts.zip", folder / "few"),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, make in makers.items():
        if not (folder / name).exists():
            make()
