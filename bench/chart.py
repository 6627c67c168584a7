"""An SVG chart of ratios: a row for each program, a mark for each contestant, on a logarithmic axis."""

import math
from html import escape

WIDTH, LEFT, RIGHT, TOP, BOTTOM, ROW = 780, 130, 30, 70, 34, 22
LEGEND_STEP = 100

# Shapes differ as well as colours, which are from the Okabe-Ito palette, so that the chart reads without colour.
MARKS = [
    '<circle r="6" fill="#0072b2"/>',
    '<path d="M-1.5-7h3v14h-3z" fill="#222"/>',
    '<path d="M0-6 6 5H-6z" fill="#e69f00"/>',
    '<path d="M0-6 6 0 0 6-6 0z" fill="#009e73"/>',
    '<path d="M-4-4h8v8h-8z" fill="#cc79a7"/>',
    '<circle r="3.5" fill="none" stroke="#666" stroke-width="1.5"/>',
]


def text(x: float, y: float, content: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" dy="0.35em">{escape(content)}</text>'


def line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}"/>'


def mark(series: int, x: float, y: float) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">{MARKS[series]}</g>'


def ticks_around(low: float, high: float) -> list[float]:
    """The shortest stretch of 1, 2, 5, 10, 20 and so on that has both numbers strictly inside."""
    powers = range(math.floor(math.log10(low)) - 1, math.ceil(math.log10(high)) + 1)
    ticks = [digit * 10.0**power for power in powers for digit in (1, 2, 5)]
    first, last = max(tick for tick in ticks if tick < low), min(tick for tick in ticks if tick > high)
    return [tick for tick in ticks if first <= tick <= last]


def dot_chart(title: str, series: list[str], rows: dict[str, dict[str, float]]) -> str:
    ratios = [ratio for row in rows.values() for ratio in row.values()]
    ticks = ticks_around(min(ratios, default=1), max(ratios, default=1))
    floor = TOP + ROW * len(rows)

    def x_of(ratio: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * math.log(ratio / ticks[0], ticks[-1] / ticks[0])

    parts = ['<rect width="100%" height="100%" fill="#fff"/>', f'<g font-weight="bold">{text(LEFT, 18, title)}</g>']
    for index, name in enumerate(series):
        x = LEFT + 6 + index * LEGEND_STEP
        parts += [mark(index, x, 46), text(x + 12, 46, name)]
    for tick in ticks:
        parts += [
            line(x_of(tick), TOP, x_of(tick), floor, "#ddd"),
            text(x_of(tick), floor + 14, f"{tick:g}×", "middle"),
        ]
    for position, (label, row) in enumerate(rows.items()):
        y = TOP + ROW * (position + 0.5)
        parts += [line(LEFT, y, WIDTH - RIGHT, y, "#eee"), text(LEFT - 10, y, label, "end")]
        parts += [mark(series.index(name), x_of(ratio), y) for name, ratio in reversed(row.items())]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" viewBox="0 0 {WIDTH} {floor + BOTTOM}" role="img" '
        f'font-family="sans-serif" font-size="13" fill="#222"><title>{escape(title)}</title>'
    )
    return "\n".join([opening, *parts, "</svg>\n"])
