"""What a tooltip says about a marker or a process band."""

import html

from condor_doctor.app.model import Pool
from condor_doctor.common.durations import describe_duration
from condor_doctor.views.lanes import Band, Gap
from condor_doctor.views.lines import line_holder
from condor_doctor.views.marks import event_at
from condor_doctor.views.words import clock_time, counted, masked

from ..theme import theme
from ..widgets import breakable

_ENDS = {
    "running": "Still running where the logs end.",
    "stopped": "Stopped in order at {time}.",
    "crashed": "Crashed or was killed at {time}.",
    "vanished": "Last heard of at {time}. Nothing tells how it ended.",
}


def _tip(title: str, text: str, footnote: str) -> str:
    title, text, footnote = (html.escape(breakable(part)) for part in (title, text, footnote))
    return f'<qt><b>{title}</b><br>{text}<br><span style="color:{theme().colours.muted}">{footnote}</span></qt>'


def about_line(pool: Pool, source: int, row: int, *, caption: str = "", others: int = 0) -> str:
    if (log := line_holder(pool, source, row)) is None:
        return ""
    event = event_at(log, row)
    title = f"{event.title} ({'harmless' if event.harmless else event.severity})" if event else log.kind.title
    more = f" (and {counted(others, 'more event')} here; zoom in to see them)" if others else ""
    return _tip(title, caption or (event.meaning if event else ""), masked(log.text(row))[:200] + more)


def about_gap(gap: Gap) -> str:
    ends = [f"{word} {clock_time(time)}" for word, time in (("after", gap.start), ("before", gap.end)) if time]
    return _tip("Gap in the log", gap.why, " and ".join(ends).capitalize())


def about_band(band: Band) -> str:
    process = band.process
    title = (
        process.log.kind.title
        + (f", pid {process.pid}" if process.pid else "")
        + (f", job {process.job}" if process.job else "")
    )
    began = f"Started at {clock_time(band.start)}." if process.has_banner else "Already running where the log begins."
    ended = _ENDS[process.end].format(time=clock_time(band.end))
    return _tip(title, f"{began} {ended}", f"Seen for {describe_duration((band.end - band.start) / 1000)}")
