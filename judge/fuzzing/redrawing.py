"""Shrinks through a generator: Hypothesis makes its random choices, and simplifies those."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random

from hypothesis import HealthCheck, Phase, Verbosity, configuration, find, settings
from hypothesis import strategies as st
from hypothesis.errors import HypothesisException

from judge import cache

_MOST_DRAWS = 300
_LARGEST_SIZE = 20


def redraw(generate: Callable[[Random, int], bytes], fails: Callable[[bytes], bool]) -> None:
    """Calls `fails` on ever simpler inputs, each of them one that the generator can make."""
    choices = st.builds(generate, st.randoms(use_true_random=False), st.integers(1, _LARGEST_SIZE))
    quiet = settings(
        max_examples=_MOST_DRAWS,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    with _files_in_the_cache(), suppress(HypothesisException):  # it may find nothing
        find(choices, fails, settings=quiet, random=Random(0))


@contextmanager
def _files_in_the_cache() -> Iterator[None]:
    """Hypothesis would otherwise write into the working folder."""
    usual = vars(configuration).get("__hypothesis_home_directory")
    configuration.set_hypothesis_home_dir(cache.folder() / "hypothesis")
    try:
        yield
    finally:
        configuration.set_hypothesis_home_dir(usual)
