"""Draws pairs of times as bars on a logarithmic scale."""

from collections.abc import Callable
from math import log10

# What was timed, our milliseconds, and the peer's.
Bar = tuple[str, float, float]

LEFT, DECADE, ROW = 160, 76, 54
OURS, PEER = "#0b7a75", "#a9b4b2"


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y}" {style}>{words}</text>'


def draw(title: str, bars: list[Bar], figure: Callable[[float], str]) -> str:
    bottom = 64 + ROW * len(bars)
    parts = [
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(20, 30, f"{title}: milliseconds, on a log scale", 'font-weight="bold"'),
    ]
    for x, colour, name in (520, OURS, "Staybnb"), (610, PEER, "supercluster (C++)"):
        parts.append(f'<rect x="{x}" y="19" width="12" height="12" rx="3" fill="{colour}"/>')
        parts.append(_text(x + 17, 30, name))
    for decade in range(8):
        x = LEFT + DECADE * decade
        parts.append(f'<path d="M{x} 50V{bottom}" stroke="#e8eceb"/>')
        parts.append(_text(x, bottom + 18, figure(10 ** (decade - 3)), 'text-anchor="middle"'))
    for row, (label, ours, peer) in enumerate(bars):
        top = 62 + ROW * row
        parts.append(_text(20, top + 23, label))
        for y, time, colour in (top, ours, OURS), (top + 20, peer, PEER):
            width = max(2, DECADE * (log10(time) + 3))
            parts.append(
                f'<rect x="{LEFT}" y="{y}" width="{width:.0f}" height="17" fill="{colour}"/>'
            )
            parts.append(_text(LEFT + width + 6, y + 13, figure(time)))
    size = f'width="760" height="{bottom + 32}" font-family="sans-serif" font-size="13"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} fill="#1b2627">{"".join(parts)}</svg>\n'
