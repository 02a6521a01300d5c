"""A scatter plot made of characters."""

from tilekit.balance.pages.tradeoffs import Plot

WIDTH, HEIGHT = 61, 13


def plot_lines(plot: Plot) -> list[str]:
    limits = [end for end in (plot.wanted.min, plot.wanted.max) if end is not None]
    xs, ys = [dot.x for dot in plot.dots], [*(dot.y for dot in plot.dots), *limits]
    left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)

    def line_of(y: float) -> int:
        return round((top - y) / (top - bottom or 1) * (HEIGHT - 1))

    grid = [["-" if i in map(line_of, limits) else " "] * WIDTH for i in range(HEIGHT)]
    several = len({dot.players for dot in plot.dots}) > 1
    for dot in reversed(plot.dots):
        mark = "*" if dot.is_best else str(dot.players % 10) if several else "o"
        grid[line_of(dot.y)][round((dot.x - left) / (right - left or 1) * (WIDTH - 1))] = mark
    labels = {line_of(y): f"{y:.4g}" for y in (bottom, top, *limits)}
    key = f"* the best, --- the goal{', digits the player count' * several}"
    return [
        f"{plot.y_label} ({key})",
        *(f"{labels.get(i, ''):>7} |{''.join(line)}".rstrip() for i, line in enumerate(grid)),
        f"{'':>7} +{'-' * WIDTH}",
        f"{'':>9}{left:<8.5g}{plot.x_label:^{WIDTH - 16}}{right:>8.5g}",
    ]
