"""Trial loads of a Python file, which find the top-level code to leave out."""

from judge.harness import protocol
from judge.languages.python.client import Prepared, load, load_notes, load_request, one_line
from judge.sandbox.box import Box, Stop, Stopped

_MOST_TRIALS = 10  # after which all scratch code is left out
_STATEMENT_SECONDS = 0.1  # for one statement of scratch code
_TRIAL_SECONDS = 1.0  # for all of them in one trial
_KEPT_SECONDS = 0.02  # what stays is charged to each case, so it must be next to nothing
_KEPT_SHARE = 0.1  # of the time limit, if that is less
_MOST_NOTED = 5
SPARE_SECONDS = _TRIAL_SECONDS + _STATEMENT_SECONDS


class TrialLoad:
    """The search for top-level code to leave out, which loads a file in one box after another.

    All code that runs before a call is charged to it. So that a file's own tests and menus cost
    nothing, those that the answer does not need are left out if they are slow or break a limit.
    """

    def __init__(self, prepared: Prepared, seconds: float) -> None:
        """Allow `seconds` of CPU time for the code that the answer depends on."""
        self.prepared = prepared
        self._seconds = seconds
        self._places: dict[int, str] = {}
        self._tries = 0

    def load(self, box: Box) -> tuple[str, ...] | None:
        """Return the notes of the load, or None if it must be tried again in another box."""
        self._tries += 1
        if self._tries > _MOST_TRIALS:
            self.prepared = self.prepared._replace(omitted=None)
            notes = load(box, self.prepared, self._seconds)
            return (*notes, "left out all top-level code that the answer does not need")
        costs: dict[int, float] = {}
        try:
            return self._step_through(box, costs)
        finally:
            self._omit_slowest(costs, min(_KEPT_SECONDS, _KEPT_SHARE * self._seconds))

    def notes(self) -> list[str]:
        places = [self._places[number] for number in sorted(self.prepared.omitted or ())]
        listed = "; ".join(places[:_MOST_NOTED] + ["..."] * (len(places) > _MOST_NOTED))
        return [f"left out top-level code that is slow or breaks a limit: {listed}"] * bool(places)

    def _step_through(self, box: Box, costs: dict[int, float]) -> tuple[str, ...] | None:
        """Fill `costs` with the seconds of each statement that could be left out."""
        request = load_request(box, self.prepared, is_trial=True)
        seconds_left, scratch_seconds = self._seconds, 0.0
        while scratch_seconds < _TRIAL_SECONDS:
            reply = box.ask(request, seconds_left)
            seconds_left -= box.cpu + box.slept
            match reply:
                case [protocol.STARTING, int(number), int(role), str(place)] if seconds_left > 0:
                    self._places[number], request = one_line(place), b""
                case [protocol.STARTING, *_]:
                    raise Stopped(Stop.TIME)
                case _:
                    return load_notes(reply)
            is_scratch = role == protocol.Role.SCRATCH
            if not _finishes(box, _STATEMENT_SECONDS if is_scratch else seconds_left):
                costs[number] = float("inf")
                break
            if is_scratch:
                costs[number] = box.cpu + box.slept
                scratch_seconds += costs[number]
            else:
                seconds_left -= box.cpu + box.slept
        return None

    def _omit_slowest(self, costs: dict[int, float], allowance: float) -> None:
        slow = []
        for number in sorted(costs, key=costs.__getitem__):
            allowance -= costs[number]
            if allowance < 0:
                slow.append(number)
        self.prepared = self.prepared._replace(omitted=(*(self.prepared.omitted or ()), *slow))


def _finishes(box: Box, seconds: float) -> bool:
    """Let the announced statement run. Return False if it broke a limit or ended the process."""
    try:
        reply = box.ask(b"", seconds)
    except Stopped:
        return False
    if reply == [protocol.OUT_OF_MEMORY]:
        return False
    if reply != [protocol.FINISHED]:
        load_notes(reply)  # without leniency, a statement that fails ends the load
        raise Stopped(Stop.GARBLED)
    return True
