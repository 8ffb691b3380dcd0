"""Small random changes to an input. Some are illegal; the caller sorts that out."""

from random import Random
from typing import Any

from judge.fuzzing.texts import vary_text
from judge.fuzzing.values import Arguments, Place, is_grid, replaced
from judge.model.interfaces import Interface

_RESHAPE_CHANCE = 0.1


def vary(interface: Interface, rng: Random, arguments: Arguments) -> Arguments:
    if not interface.is_typed:
        return (vary_text(rng, *arguments),)
    for _ in range(rng.choice((1, 1, 2, 4)) if arguments else 0):
        place, value = _pick(rng, arguments)
        _, donor = _pick(rng, (arguments[place[0]],), to_a_leaf=True)
        arguments = replaced(arguments, place, _changed(rng, value, donor))
    return arguments


def _pick(rng: Random, arguments: Arguments, *, to_a_leaf: bool = False) -> tuple[Place, Any]:
    """A random descent, which costs the same on an input of any size."""
    place: Place = ()
    value: Any = arguments
    while isinstance(value, (list, tuple, dict)) and value:
        if place and not to_a_leaf and rng.random() < _RESHAPE_CHANCE:
            break
        key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
        place, value = (*place, key), value[key]
    return place, value


def _changed(rng: Random, value: Any, donor: Any) -> Any:
    """`donor` is another value of the same argument: the likeliest to be legal."""
    if type(donor) is type(value) and donor != value and rng.random() < 0.7:
        return donor
    match value:
        case bool():
            return not value
        case int() | float():
            return value + rng.choice((-1, 1, 1, value, -value))
        case list() if is_grid(value) and isinstance(value[0], list) and rng.random() < 0.5:
            columns = _reshaped(rng, list(zip(*value, strict=True)))
            return list(map(list, zip(*columns, strict=True)))
        case str() | list() | tuple():
            return _reshaped(rng, value)
    return value


def _reshaped(rng: Random, items: Any) -> Any:
    """With one item dropped, doubled or copied over another, or all reversed."""
    at, other = rng.randrange(len(items) or 1), rng.randrange(len(items) or 1)
    middle = rng.choice((items[:0], items[at : at + 1] * 2, items[other : other + 1]))
    return items[::-1] if rng.random() < 0.1 else items[:at] + middle + items[at + 1 :]
