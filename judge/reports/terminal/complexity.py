"""The report of `--complexity`: a log-log plot with its growth classes, or the same as JSON."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from judge.practice.complexity.classes import Fit, GrowthClass, Timing
from judge.practice.complexity.inputs import Origin
from judge.practice.complexity.measuring import Complexity, Curve
from judge.reports.style import bold, dim, one_line

_ROWS, _MOST_COLUMNS, _FEWEST_COLUMNS, _MARGIN = 13, 65, 20, 9
_YOURS, _REFERENCE, _BOTH = "o", "x", "*"


def growth_report(complexity: Complexity, width: int) -> str:
    solution, reference = complexity.solution, complexity.reference
    lines = []
    if len(solution.timings) > 1:
        legend = f"{_YOURS} yours"
        if reference:
            legend += f"   {_REFERENCE} reference   {_BOTH} both"
        lines += [*_wrapped(f"CPU time of one call, on log-log axes:   {legend}", width), ""]
        lines += [*_plot(complexity, width), ""]
    lines += _finding("yours", solution.fit, width)
    if reference and reference.timings:
        is_repeated = reference.fit.classes and reference.fit.reason == solution.fit.reason
        fit = reference.fit._replace(reason="") if is_repeated else reference.fit
        lines += _finding("reference", fit, width)
    if remarks := [line for remark in _remarks(complexity) for line in _wrapped(remark, width)]:
        lines += ["", *remarks]
    return "\n".join(lines)


def growth_fields(complexity: Complexity) -> dict[str, object]:
    _, reference, inputs, failure = complexity
    return {
        **_curve_fields(complexity.solution),
        "reference": reference and _curve_fields(reference),
        "inputs": inputs.origin,
        "unit": inputs.unit,
        "failure": failure
        and {"n": failure.size, "verdict": failure.verdict, "message": failure.message},
    }


def _curve_fields(curve: Curve) -> dict[str, object]:
    classes, exponent, reason = curve.fit
    return {
        "classes": list(classes),
        "exponent": None if exponent is None else round(exponent, 2),
        "reason": reason,
        "timings": [
            {"n": size, "cpu_ms": float(f"{seconds * 1000:.3g}")} for size, seconds in curve.timings
        ],
    }


def _finding(label: str, fit: Fit, width: int) -> list[str]:
    names = (each if each is GrowthClass.EXPONENTIAL else f"O({each})" for each in fit.classes)
    name = " or ".join(names) or "cannot tell"
    slope = "" if fit.exponent is None else f"slope {round(fit.exponent, 2) + 0:.2f}"
    margin = len("reference  ")
    details = _wrapped("; ".join(filter(None, (slope, fit.reason))), width - margin)
    return [label.ljust(margin) + bold(name), *(" " * margin + dim(line) for line in details)]


def _remarks(complexity: Complexity) -> Iterator[str]:
    (timings, _), reference, inputs, failure = complexity
    if timings:
        size, seconds = timings[-1]
        beside = f", and the reference {_time(reference.timings[-1].seconds)}" if reference else ""
        yield f"At n = {size:,} yours takes {_time(seconds)}{beside}."
    if failure:
        yield f"At n = {failure.size:,} it gets {failure.verdict}: {one_line(failure.message)}"
    elif timings and timings[-1].size < 0.9 * inputs.most:
        yield f"Larger sizes, up to {inputs.most:,}, would take too long to repeat."
    if inputs.origin is not Origin.GROWTH:
        source = "`generate`" if inputs.origin is Origin.GENERATE else "the declared types"
        yield (
            f"The problem has no `growth` key, so these are random inputs of {source}: "
            "the worst case may grow faster."
        )
    if not reference:
        yield "The problem has no reference, so the answers were not compared."


def _plot(complexity: Complexity, width: int) -> list[str]:
    curves = {_YOURS: complexity.solution.timings}
    if complexity.reference:
        curves[_REFERENCE] = complexity.reference.timings
    columns = max(_FEWEST_COLUMNS, min(_MOST_COLUMNS, width - _MARGIN - 2))
    times = [timing.seconds for timings in curves.values() for timing in timings]
    # The axis spans at least a factor of ten, or noise on a flat curve would fill the plot.
    low, high = min(times), max(*times, 10 * min(times))
    least, most = curves[_YOURS][0].size, curves[_YOURS][-1].size
    canvas = [[" "] * columns for _ in range(_ROWS)]
    for mark, timings in curves.items():
        for size, seconds in timings:
            row = canvas[_place(seconds, low, high, _ROWS)]
            column = _place(size, least, most, columns)
            row[column] = mark if row[column] in (" ", mark) else _BOTH
    lines = []
    for number, row in reversed(list(enumerate(canvas))):
        label = "" if number % 3 else _time(low * (high / low) ** (number / (_ROWS - 1)))
        lines.append(f"{label:>{_MARGIN - 1}} │{''.join(row)}".rstrip())
    title = "n" if (unit := complexity.inputs.unit) in ("", "n") else f"n ({one_line(unit)})"
    below = (_ticks(curves[_YOURS], columns), title.center(columns).rstrip())
    return [*lines, " " * _MARGIN + "└" + "─" * columns, *(" " * (_MARGIN + 1) + b for b in below)]


def _ticks(timings: Sequence[Timing], columns: int) -> str:
    """Return the sizes' labels, each under its marks. One that would touch the next is left out."""
    sizes = [timing.size for timing in timings]
    line, free = [" "] * columns, columns
    for size in sorted({sizes[0], *sizes[::-4]}, reverse=True):
        label = f"{size:,}" if size < 1e7 else f"{size:.1e}"
        centre = _place(size, sizes[0], sizes[-1], columns)
        start = max(0, min(centre - len(label) // 2, columns - len(label)))
        if start + len(label) <= free:
            line[start : start + len(label)] = label
            free = start - 2
    return "".join(line).rstrip()


def _place(value: float, low: float, high: float, places: int) -> int:
    return round(math.log(value / low) / math.log(high / low) * (places - 1))


def _time(seconds: float) -> str:
    rounded = float(f"{seconds:.2g}")
    units = (("s", 1.0), ("ms", 1e-3), ("us", 1e-6))
    unit, scale = next((pair for pair in units if rounded >= pair[1]), ("ns", 1e-9))
    return f"{rounded / scale:.3g} {unit}"


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(width, _FEWEST_COLUMNS))
