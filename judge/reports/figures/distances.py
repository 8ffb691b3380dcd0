"""Finds distances and a best path under any move rule. It serves drawings, never verdicts."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from judge.checkers.paths import advance
from judge.toolkit.board import Cell
from judge.toolkit.moves import IllegalMove, MoveRule, State

_MOST_STATES = 50_000

_Parents = dict[Hashable, tuple[Hashable, str]]  # a state's key to its parent's, and the move


def best_letters(rule: MoveRule) -> list[str] | None:
    """None if there is no path, or if it takes too long to find."""
    reached_by: _Parents = {}
    for state, _ in _nearest_first(rule, reached_by):
        if rule.is_goal(state):
            return _letters_to(rule.search_key(state), reached_by)
    return None


def distances(rule: MoveRule) -> dict[Cell, float]:
    """The least cost of stopping on each cell. On a huge board, only of the nearer ones."""
    found: dict[Cell, float] = {}
    for state, spent in _nearest_first(rule, {}):
        found.setdefault(state.cell, rule.start_cost + spent)
    return found


def _nearest_first(rule: MoveRule, reached_by: _Parents) -> Iterator[tuple[State, float]]:
    """Dijkstra's search."""
    order = count()  # breaks ties, as states need not be comparable
    queue: list[tuple[float, int, State, Hashable, str]] = [(0, next(order), rule.start(), 0, "")]
    while queue and len(reached_by) < _MOST_STATES:
        spent, _, state, parent, letter = heappop(queue)
        key = rule.search_key(state)
        if key in reached_by:
            continue
        reached_by[key] = parent, letter
        yield state, spent
        for letter, offset in rule.moves.items():
            try:
                after, cost = advance(rule, state, offset)
            except IllegalMove:
                continue
            if rule.search_key(after) not in reached_by:
                heappush(queue, (spent + cost, next(order), after, key, letter))


def _letters_to(key: Hashable, reached_by: _Parents) -> list[str]:
    letters = []
    key, letter = reached_by[key]
    while letter:
        letters.append(letter)
        key, letter = reached_by[key]
    return letters[::-1]
