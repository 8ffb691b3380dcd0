"""Finds a best path under any move rule. It serves drawings, never verdicts."""

from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count

from judge.checking.replay import advance
from judge.toolkit.moves import IllegalMove, MoveRule, State

_MOST_STATES = 50_000


def best_letters(rule: MoveRule) -> list[str] | None:
    """Dijkstra's search. None if there is no path, or if it takes too long to find."""
    order = count()  # breaks ties, as states need not be comparable
    queue: list[tuple[float, int, State, Hashable, str]] = [(0, next(order), rule.start(), 0, "")]
    reached_by: dict[Hashable, tuple[Hashable, str]] = {}
    while queue and len(reached_by) < _MOST_STATES:
        spent, _, state, parent, letter = heappop(queue)
        key = rule.search_key(state)
        if key in reached_by:
            continue
        reached_by[key] = parent, letter
        if rule.is_goal(state):
            return _letters_to(key, reached_by)
        for letter, offset in rule.moves.items():
            try:
                after, cost = advance(rule, state, offset)
            except IllegalMove:
                continue
            if rule.search_key(after) not in reached_by:
                heappush(queue, (spent + cost, next(order), after, key, letter))
    return None


def _letters_to(key: Hashable, reached_by: dict[Hashable, tuple[Hashable, str]]) -> list[str]:
    letters = []
    key, letter = reached_by[key]
    while letter:
        letters.append(letter)
        key, letter = reached_by[key]
    return letters[::-1]
