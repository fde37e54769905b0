"""What a tooltip says about the thing under the pointer."""

import html
from contextlib import suppress

from condor_doctor.app.model import Finding, Pool
from condor_doctor.common.durations import describe_duration
from condor_doctor.common.wording import counted
from condor_doctor.views.changes import TITLES, ChangeMark
from condor_doctor.views.findings import brief_facts, status
from condor_doctor.views.folds import Fold
from condor_doctor.views.lanes import Band, Gap
from condor_doctor.views.lines import line_holder
from condor_doctor.views.markers import Marker
from condor_doctor.views.marks import event_at
from condor_doctor.views.words import clock_time, masked

from ..theme import theme
from ..widgets import breakable, tooltip
from .picture import Point

Thing = Point | Marker | Finding | list[ChangeMark] | Gap | Fold | Band

_ENDS = {
    "running": "Still running where the logs end.",
    "stopped": "Stopped normally at {time}.",
    "crashed": "Crashed or was killed at {time}.",
    "vanished": "Its last line is at {time}. Nothing says how it ended.",
}


def _tip(title: str, text: str, footnote: str) -> str:
    title, text, footnote = (html.escape(breakable(part)) for part in (title, text, footnote))
    return f'<qt><b>{title}</b><br>{text}<br><span style="color:{theme().colours.muted}">{footnote}</span></qt>'


def about(thing: Thing, pool: Pool) -> str:
    match thing:
        case Point():
            return about_line(pool, thing.source, thing.row, caption=thing.caption)
        case Marker():
            return about_line(pool, thing.source, thing.row, others=thing.others)
        case Finding():
            return _tip(thing.headline, brief_facts(thing, pool), f"{status(thing).capitalize()}, {thing.confidence}")
        case Gap():
            return about_gap(thing)
        case Fold():
            length = describe_duration(thing.quiet / 1000)
            return _tip("Folded time", f"Nothing special was logged for {length}.", "Click to unfold it.")
        case Band():
            return about_band(thing)
    more = f"and {counted(len(thing) - 3, 'more change')}" if len(thing) > 3 else ""
    return _tip(
        f"{TITLES[thing[0].kind]} at {clock_time(thing[0].time)}", " ".join(change.text for change in thing[:3]), more
    )


def about_line(pool: Pool, source: int, row: int, *, caption: str = "", others: int = 0) -> str:
    if (log := line_holder(pool, source, row)) is None:
        return tooltip(caption) if caption else ""
    event = event_at(log, row)
    title = f"{event.title} ({'harmless' if event.harmless else event.severity})" if event else log.kind.title
    more = f" (and {counted(others, 'more event')} here; zoom in to see them)" if others else ""
    return _tip(title, caption or (event.meaning if event else ""), masked(log.text(row))[:200] + more)


def about_gap(gap: Gap) -> str:
    ends = [f"{word} {clock_time(time)}" for word, time in (("after", gap.start), ("before", gap.end)) if time]
    return _tip("Gap in the log", gap.why, " and ".join(ends).capitalize())


def about_band(band: Band) -> str:
    process = band.process
    names = [process.log.kind.title]
    with suppress(OSError):  # a long watch may have dropped its lines
        names += [f"{word} {value}" for word, value in (("pid", process.pid), ("job", process.job)) if value]
    title = ", ".join(names)
    began = f"Started at {clock_time(band.start)}." if process.has_banner else "Already running where the log begins."
    ended = _ENDS[process.end].format(time=clock_time(band.end))
    return _tip(title, f"{began} {ended}", f"Seen for {describe_duration((band.end - band.start) / 1000)}")
