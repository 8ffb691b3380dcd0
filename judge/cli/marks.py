"""How `grade` and `scoreboard` print a scoreboard, and what they exit with."""

from judge.cli.exits import ExitCode
from judge.cli.output import say
from judge.grading.ranking import Scoreboard
from judge.reporting.documents import grade_document
from judge.reporting.scoreboard import remarks, standings
from judge.reporting.tables import Format
from judge.reporting.terminal import one_line

_MOST_REMARKS = 20


def print_scoreboard(board: Scoreboard, form: Format) -> None:
    if form is Format.JSON:
        say(grade_document(board))
        return
    say(standings(board, form).render(form))
    if lines := remarks(board, most=_MOST_REMARKS):
        say("\n".join(["", *map(one_line, lines)]), err=form is not Format.TABLE)


def exit_code(board: Scoreboard) -> ExitCode:
    """A judge error that an override has settled is no longer a failure."""
    is_complete = all(standing.score is not None for standing in board.standings)
    return ExitCode.OK if is_complete else ExitCode.FAILED
