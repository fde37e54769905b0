"""The picture of the pool as SVG."""

from collections.abc import Iterator
from html import escape

from condor_doctor.investigation.investigation import State
from condor_doctor.report.picture import svg_text
from condor_doctor.views.machines import pool_view
from condor_doctor.views.pool_picture import KEY, LINK_TONES, MARKS, Arrow, Box, Point, pool_picture

_WIDTH = 900
_LINE = 18
_LETTER = 6.6
_INK = "#1b2330"
_COLOURS = {"bad": "#c42b2b", "warn": "#8f5a00", "good": "#15753f", "muted": "#5c6878"}
_TINTS = {"bad": "#fdeaea", "warn": "#fdf1d8", "good": "#ffffff", "muted": "#f6f8fa"}
_STROKES = {"working": 'stroke-width="1.5"', "failing": 'stroke-width="3"', "unknown": 'stroke-dasharray="3 4"'}
_CENTRED, _BOLD = 'text-anchor="middle"', 'font-weight="bold"'


def pool_svg(state: State) -> str | None:
    """None if the files name no machine."""
    view = pool_view(state)
    if not view.machines:
        return None
    picture = pool_picture(view, _WIDTH)
    parts = [part for arrow in picture.arrows for part in _arrow(arrow)]
    parts += [part for box in picture.boxes for part in _box(box)]
    y = picture.height
    for caption in picture.captions:
        y += _LINE
        parts.append(svg_text(_WIDTH / 2, y - 6, caption, _COLOURS["bad"], f"{_CENTRED} {_BOLD}"))
    if picture.arrows:
        y += _LINE
        parts.append(svg_text(_WIDTH / 2, y - 4, KEY, _COLOURS["muted"], _CENTRED))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y + 4:.0f}" role="img" '
        f'aria-label="{escape(view.summary)}" font-family="sans-serif" font-size="12">\n'
        + "\n".join(parts)
        + "\n</svg>"
    )


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _arrow(arrow: Arrow) -> Iterator[str]:
    colour = _COLOURS[LINK_TONES[arrow.state]]
    yield f'<polyline points="{_points(arrow.shaft)}" fill="none" stroke="{colour}" {_STROKES[arrow.state]}/>'
    yield f'<polygon points="{_points(arrow.head)}" fill="{colour}"/>'
    if arrow.state == "failing":
        x, y = arrow.middle
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="9" fill="{colour}"/>'
        yield f'<path d="M{x - 4:.1f} {y - 4:.1f}l8 8m0 -8l-8 8" stroke="#ffffff" stroke-width="2"/>'


def _box(box: Box) -> Iterator[str]:
    colour = _COLOURS[box.tone]
    middle = box.x + box.width / 2
    for shift in (4, 0) if box.machines[1:] else (0,):  # a stack stands for several
        yield (
            f'<rect x="{box.x + shift:.1f}" y="{box.y - shift:.1f}" width="{box.width:.1f}" height="{box.height:.1f}" '
            f'rx="6" fill="{_TINTS[box.tone]}" stroke="{colour}"/>'
        )
    if mark := MARKS[box.tone]:
        yield f'<circle cx="{box.x + 4:.1f}" cy="{box.y + 4:.1f}" r="8" fill="{colour}"/>'
        yield svg_text(box.x + 4, box.y + 8.5, mark, "#ffffff", f"{_CENTRED} {_BOLD}")
    room = int(box.width / _LETTER)
    for number, text in enumerate([box.title, *box.lines]):
        shown = text if len(text) <= room else text[: room - 1] + "…"
        fill, style = (_COLOURS["muted"], _CENTRED) if number else (_INK, f"{_CENTRED} {_BOLD}")
        yield svg_text(middle, box.y + 17 + 16 * number, shown, fill, style)
