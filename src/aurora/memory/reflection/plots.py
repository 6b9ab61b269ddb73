"""Stacked bars, as SVG."""

import math
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from aurora.contracts.reflection import Plot

WIDTH, HEIGHT = 480, 260
LEFT, RIGHT, TOP, BOTTOM = 64, 466, 60, 230
WIDEST_BAR = 44
MOST_LABELS = 7
LEGEND_STEP = 90
# Okabe and Ito's, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00")


def bars(title: str, labels: Sequence[str], series: Mapping[str, Sequence[int]]) -> Plot:
    tallest = max(map(sum, zip(*series.values(), strict=True)), default=0)
    step = _round_step(tallest)
    top = max(step, math.ceil(tallest / step) * step)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'font-family="sans-serif" font-size="12" fill="#333"><title>{escape(title)}</title>'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
        f'<text x="14" y="22" font-size="14" font-weight="bold">{escape(title)}</text>'
    ]
    for value in range(0, top + 1, step):
        y = BOTTOM - (BOTTOM - TOP) * value / top
        parts.append(f'<path d="M{LEFT} {y:.0f}H{RIGHT}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 6, y + 4, f"{value:,}", "end"))
    for number, (name, colour) in enumerate(zip(series, COLOURS, strict=False)):
        parts.append(_box(x := 14 + number * LEGEND_STEP, 33, 10, 10, colour))
        parts.append(_text(x + 14, 42, name, "start"))
    parts += _columns(labels, series, top)
    return Plot(title=title, svg="".join(parts) + "</svg>")


def _columns(labels: Sequence[str], series: Mapping[str, Sequence[int]], top: int) -> Iterator[str]:
    pitch = (RIGHT - LEFT) / len(labels)
    width = min(0.8 * pitch, WIDEST_BAR)
    every = 1 if max(map(len, labels)) <= 3 else math.ceil(len(labels) / MOST_LABELS)
    for index, label in enumerate(labels):
        middle, y = LEFT + (index + 0.5) * pitch, float(BOTTOM)
        for values, colour in zip(series.values(), COLOURS, strict=False):
            y -= (height := (BOTTOM - TOP) * values[index] / top)
            yield _box(middle - width / 2, y, width, height, colour)
        if (len(labels) - 1 - index) % every == 0:
            yield _text(middle, BOTTOM + 18, label, "middle")


def _round_step(tallest: int) -> int:
    power = 10 ** max(len(str(tallest)) - 2, 0)
    return int(next(size * power for size in (1, 2, 5, 10, 20) if 5 * size * power >= tallest))


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'
    )


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'
