"""Draws one step as SVG: the rows that it touches, with only that step's wires."""

import math
from html import escape

from codebreaker_host.boards.pinouts import HEADER

from .layout import BUTTON_ROWS, ROWS, SHIFTER_ROW, Hole, Link, Terminal

Point = tuple[float, float]

_PITCH = 20
# In holes from the board's left edge.
_COLUMNS = {"left +": 1, "left −": 2, "right +": 19, "right −": 20} | dict(
    zip("abcdefghij", (5, 6, 7, 8, 9, 12, 13, 14, 15, 16), strict=True)
)
_WIDTH = 21 * _PITCH
_MARGIN = 150  # for a part beside the board
_COLOURS = {
    "black": "#1a1a1a",
    "red": "#d81e1e",
    "orange": "#f07d00",
    "yellow": "#f2cf00",
    "green": "#1a9c46",
    "blue": "#1f63e0",
    "violet": "#9440d0",
}
_BANDS = {"330 Ω": ("#f07d00", "#f07d00", "#7a4414"), "10 kΩ": ("#7a4414", "#1a1a1a", "#f07d00")}


def _at(hole: Hole) -> Point:
    return _COLUMNS[hole.column] * _PITCH, hole.row * _PITCH


def _shape(tag: str, inside: str = "", **attributes: object) -> str:
    words = (
        f'{name.replace("_", "-")}="{f"{value:g}" if isinstance(value, float) else value}"'
        for name, value in attributes.items()
    )
    return f"<{tag} {' '.join(words)}" + (f">{inside}</{tag}>" if inside else "/>")


def _box(left: float, top: float, width: float, height: float, fill: str, round_by: int = 4) -> str:
    return _shape("rect", x=left, y=top, width=width, height=height, rx=round_by, fill=fill)


def _dot(at: Point, radius: float, fill: str) -> str:
    return _shape("circle", cx=at[0], cy=at[1], r=radius, fill=fill)


def _text(at: Point, words: str, fill: str = "#222", size: int = 14, align: str = "middle") -> str:
    y = at[1] + size // 3
    return _shape("text", escape(words), x=at[0], y=y, fill=fill, font_size=size, text_anchor=align)


def _line(path: str, colour: str, width: float) -> str:
    return _shape("path", d=path, fill="none", stroke=colour, stroke_width=width)


def _board(rows: range) -> list[str]:
    top, bottom = (rows[0] - 1.8) * _PITCH, (rows[-1] + 0.7) * _PITCH
    shapes = [_box(0, top, _WIDTH, bottom - top, "#f3f0e8")]
    shapes.append(_box(10.2 * _PITCH, top, 0.6 * _PITCH, bottom - top, "#ddd8cb", 0))
    for name, column in _COLUMNS.items():
        x = column * _PITCH
        colour = {"+": _COLOURS["red"], "−": _COLOURS["blue"]}.get(name[-1])
        shapes.append(_text((x, top + 16), name[-1], colour or "#222", 16))
        if colour:
            shapes.append(
                _line(f"M{x + (-11 if name[-1] == '+' else 11)} {top:g}V{bottom:g}", colour, 2)
            )
        holes = "".join(f"M{x} {row * _PITCH}h0" for row in rows)
        shapes.append(_line(holes, "#a9a496", 6))
    for row in rows:
        shapes += [_text((x * _PITCH, row * _PITCH), str(row), size=13) for x in (3.7, 17.3)]
    return shapes


def _pico() -> list[str]:
    left, right, middle = 7 * _PITCH, 14 * _PITCH, 10.5 * _PITCH
    shapes = [_box(left - 10, 10, right - left + 20, 20 * _PITCH, "#14683a")]
    shapes += [_box(middle - 26, -8, 52, 26, "#b9bec6"), _text((middle, 5), "USB")]
    for row in range(1, 21):
        y = row * _PITCH
        shapes += [_dot((x, y), 5, "#e3bf4f") for x in (left, right)]
        shapes.append(_text((left + 10, y), HEADER[row - 1], "#fff", 12, "start"))
        shapes.append(_text((right - 10, y), HEADER[-row], "#fff", 12, "end"))
    return shapes


def _shifter() -> list[str]:
    left, top = 9 * _PITCH, SHIFTER_ROW * _PITCH
    shapes = [_box(left - 4, top + pin * _PITCH - 4, 68, 8, "#9aa0a8", 1) for pin in range(7)]
    shapes += [_box(left + 7, top - 10, 46, 140, "#222"), _dot((left + 30, top - 10), 8, "#ddd8cb")]
    name = _text((0, 0), "74AHCT125", "#fff")
    return [*shapes, _shape("g", name, transform=f"translate({left + 30} {top + 62})rotate(90)")]


def _buttons() -> list[str]:
    shapes = []
    for role, row in BUTTON_ROWS.items():
        left, top = 9 * _PITCH, row * _PITCH
        shapes += [_box(left - 4, top + leg - 3, 68, 6, "#9aa0a8", 1) for leg in (0, 2 * _PITCH)]
        shapes += [_box(left + 6, top - 4, 48, 48, "#333"), _dot((left + 30, top + 20), 15, "#999")]
        shapes += [_box(left - 8, top + 48, 76, 20, "#fff"), _text((left + 30, top + 58), role)]
    return shapes


def _part(links: list[Link]) -> tuple[list[str], dict[Terminal, Point]]:
    """The part that lies beside the board in this step, and where its terminals are."""
    ends = {link.end: link.start for link in links if isinstance(link.end, Terminal)}
    if not ends:
        return [], {}
    name = next(iter(ends)).part
    on_the_right = name == "the panel"
    order = sorted(ends, key=lambda end: ends[end].row)
    top = _at(ends[order[0]])[1] - 10
    left = _WIDTH + 50 if on_the_right else 10 - _MARGIN
    x = left if on_the_right else left + 90
    places = {end: (x, top + 28 * index) for index, end in enumerate(order)}
    shapes = [_box(left, top - 44, 90, 28 * len(order) + 34, "#1d3f78", 8)]
    shapes.append(_text((left + 45, top - 27), name.removeprefix("the "), "#fff", 16))
    for end, (_, y) in places.items():
        label = (x + 12, y) if on_the_right else (x - 12, y)
        shapes.append(_text(label, end.label, "#fff", 15, "start" if on_the_right else "end"))
    return shapes, dict(places)


def _wire(start: Point, end: Point, colour: str, bow: float) -> list[str]:
    """It bows, so that it is seen to pass over the holes between its ends."""
    (x, y), (to_x, to_y) = start, end
    middle = (
        ((x + to_x) / 2 - bow, (y + to_y) / 2) if x == to_x else ((x + to_x) / 2, min(y, to_y) - 22)
    )
    path = f"M{x:g} {y:g}Q{middle[0]:g} {middle[1]:g} {to_x:g} {to_y:g}"
    plugs = [_dot(at, *look) for at in (start, end) for look in ((7, "#111"), (4.5, colour))]
    return [_line(path, "#fff", 8), _line(path, colour, 5), *plugs]


def _component(start: Point, end: Point, value: str) -> list[str]:
    (x, y), (to_x, to_y) = start, end
    middle = (x + to_x) / 2, (y + to_y) / 2
    if value in _BANDS:
        body = _box(-17, -7, 34, 14, "#d9b98a", 6)
        body += "".join(
            _box(-11 + 7 * n, -7, 4, 14, band, 0) for n, band in enumerate(_BANDS[value])
        )
    else:
        body = _box(-17, -62, 34, 50, "#23324d", 6) + _box(7, -62, 8, 50, "#cfd6e2", 0)
        body += _line("M-10 0v-12M10 0v-12", "#666", 3) + _text((11, -37), "−")
    turn = math.degrees(math.atan2(to_y - y, to_x - x))
    legs = [_line(f"M{x:g} {y:g}L{to_x:g} {to_y:g}", "#666", 3)] if value in _BANDS else []
    place = f"translate({middle[0]:g} {middle[1]:g})rotate({turn:.0f})"
    return [*legs, _dot(start, 5, "#444"), _dot(end, 5, "#444"), _shape("g", body, transform=place)]


def _rows_around(links: list[Link]) -> range:
    """With no wires, the whole board."""
    used = [end.row for link in links for end in (link.start, link.end) if isinstance(end, Hole)]
    first, last = min(used, default=1), max(used, default=ROWS)
    return range(1 if first < 10 else first - 2, min(last + 3, ROWS) + 1)


def picture(links: list[Link], title: str) -> bytes:
    rows = _rows_around(links)
    part, terminals = _part(links)
    top, bottom = (rows[0] - 2) * _PITCH, (rows[-1] + 0.7) * _PITCH
    # The parts on the board are cut off with it, but for the Pico's socket.
    cut = (rows[0] - 0.5) * _PITCH if rows[0] > 1 else top
    window = {"y": cut, "width": _WIDTH, "height": bottom - cut}
    view = f"0 {cut:g} {_WIDTH} {bottom - cut:g}"
    fixed = _shape("svg", "".join(_pico() + _shifter() + _buttons()), **window, viewBox=view)
    shapes = [*_board(rows), fixed, *part]
    for index, link in enumerate(links):
        end = terminals[link.end] if isinstance(link.end, Terminal) else _at(link.end)
        if link.kind in _COLOURS:
            shapes += _wire(_at(link.start), end, _COLOURS[link.kind], 70 + 14 * index)
        else:
            shapes += _component(_at(link.start), end, link.kind)
    xs = [x for x, _ in terminals.values()]
    left = -_MARGIN if xs and xs[0] < 0 else -4
    width = _WIDTH + (_MARGIN if xs and xs[0] > 0 else 4) - left
    height = bottom + 4 - top
    inside = [f"<title>{escape(title)}</title>", _box(left, top, width, height, "#fff", 0), *shapes]
    svg = _shape(
        "svg",
        "".join(inside),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {height:g}",
        width=width,
        height=height,
        font_family="Arial, sans-serif",
        stroke_linecap="round",
    )
    return svg.encode() + b"\n"
