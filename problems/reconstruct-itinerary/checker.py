"""Flies the trip, ticket by ticket, and then compares it with the alphabetically first."""

import reprlib
from collections import Counter
from itertools import pairwise
from typing import Any

from judge.toolkit import BeatsReference, Reason, Rejected

HOME = "JFK"


def check(input: dict[str, Any], got: list[str], expected: list[str]) -> bool:
    if fault := _first_fault(input["tickets"], got):
        raise Rejected(fault, Reason.ILLEGAL)
    if fault := _first_fault(input["tickets"], expected):
        raise ValueError(f"the expected trip is illegal: {fault}")
    if got == expected:
        return True
    step = next(step for step, airport in enumerate(got) if airport != expected[step])
    choice = f"step {step} flies from {got[step - 1]} to {got[step]}"
    if got < expected:
        raise BeatsReference(f"{choice}, which comes before the expected {expected[step]}")
    raise Rejected(
        f"the trip is legal, but not the alphabetically first: {choice}, "
        f"where {expected[step]} is possible",
        Reason.NOT_OPTIMAL,
    )


def _first_fault(tickets: list[list[str]], trip: list[str]) -> str | None:
    if not trip:
        return f"the trip is empty, but must start at {HOME}"
    if trip[0] != HOME:
        return f"the trip starts at {_shown(trip[0])}, not at {HOME}"
    unused = Counter((origin, destination) for origin, destination in tickets)
    for step, flight in enumerate(pairwise(trip), 1):
        if not unused[flight]:
            lack = "every ticket for that is used" if flight in unused else "no ticket does"
            return f"step {step} flies from {flight[0]} to {_shown(flight[1])}, but {lack}"
        unused[flight] -= 1
    if left := list(unused.elements()):
        return (
            f"the trip ends at {trip[-1]} after using {len(trip) - 1} of {len(tickets)} tickets; "
            f"one from {left[0][0]} to {left[0][1]} is left"
        )
    return None


def _shown(airport: str) -> str:
    """A solution may return any text, so what is no code is quoted and cut short."""
    return airport if len(airport) == 3 and airport.isalpha() else reprlib.repr(airport)
