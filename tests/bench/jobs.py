"""Times the list of 200,000 jobs: `python -m tests.bench.jobs FOLDER`. All times are processor time."""

import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt

from condor_doctor import Investigation, load_rules
from condor_doctor.views.joblist import COLUMNS, JobList
from condor_doctor.views.jobstory import story_of
from tests.bench.screen import shown_window, spin
from tests.jobs.logs import held, life, submitted

COUNT = 200_000


def build(folder):
    """One job in eight fails and one in fifty is held, on 200 machines."""
    if not folder.exists():
        folder.mkdir(parents=True)
        with (folder / "sweep.log").open("w") as log:
            for number in range(COUNT):
                job = f"{100 + number // 5000}.{number % 5000}"
                ran = life(job, number, f"wn{number % 199}", code=3 * (number % 8 == 0), memory=(number % 120, 128))
                log.write(ran if number % 50 else submitted(job, number) + held(job, number + 5))


def timed(work):
    began = time.process_time()
    return work(), time.process_time() - began


def engine(folder):
    with Investigation(load_rules()) as investigation:
        _, opening = timed(lambda: investigation.add([folder]))
        jobs, listing = timed(JobList(investigation.state.analysis).prepared)
        _, story = timed(lambda: story_of(jobs, 8))
        print(f"{len(jobs):,} jobs: diagnosis {opening:.1f} s, then the list {listing:.2f} s, a story {story:.2f} s")
    try:
        from htcondor2 import JobEventLog
    except ImportError:
        return
    _, peer = timed(lambda: sum(1 for _ in JobEventLog(str(folder / "sweep.log")).events(stop_after=0)))
    print(f"HTCondor's JobEventLog reads the same log in {peer:.1f} s")


def window(folder):
    with shown_window() as main:
        tab = main.features["jobs"].tab
        for act in (lambda: main.open([folder]), tab.bring_to_front):
            act()
            spin(600, lambda: not main.busy)
        frames(tab)


def frames(tab):
    def worst(acts):
        return max(timed(lambda act=act: (act(), tab.page.repaint()))[1] for act in acts) * 1000

    table = tab.page.table
    sort, scroll = table.horizontalHeader().setSortIndicator, table.verticalScrollBar().setValue
    sorting = worst(lambda at=at: sort(at, Qt.SortOrder.DescendingOrder) for at in range(len(COLUMNS)))
    scrolling = worst(lambda at=at: scroll(at) for at in range(0, COUNT, COUNT // 20))
    filtering = worst(lambda text=text: tab.page.filter.setText(text) for text in ("w", "wn1", "wn1 failed", "120", ""))
    print(f"slowest frame: sorting {sorting:.0f} ms, scrolling {scrolling:.0f} ms, filtering {filtering:.0f} ms")


if __name__ == "__main__":
    for part in (build, engine, window):
        part(Path(sys.argv[1]))
