"""A watched folder, as a test writes to it and reads it back."""

from condor_doctor.pool.processes import families
from tests.samples import stamped

DISK_FULL = "ERROR: failed to write to /var/lib/condor/spool/job_queue.log, errno = 28 (No space left on device)"


def append(path, text):
    with path.open("ab") as stream:
        stream.write(text.encode() if isinstance(text, str) else text)


def clock(second):
    return f"{10 + second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}"


def numbered(*numbers):
    return "".join(stamped(f"line {number}", at=clock(number)) for number in numbers)


def texts(pool):
    """The lines of each log, across its rotated files."""
    return {
        parts[0].family: [line.decode() for log in parts for line in log.index.read(range(len(log)))]
        for parts in families([log for log in pool.logs if len(log)])
    }


class Watched:
    def __init__(self, watch, folder):
        self.watch, self.folder = watch, folder

    @property
    def state(self):
        return self.watch.investigation.state

    def look(self, polls=2):
        for _ in range(polls):
            self.watch.poll()
        self.watch.update(at_once=True)
        return self.state.pool

    def numbers(self, family="SchedLog"):
        return [int(line.split()[-1]) for line in texts(self.look()).get(family, [])]

    @property
    def gaps(self):
        return [log.source.file for log in self.state.pool.logs if log.source.gap_before or log.source.gap_after]
