"""How a solution's time grows with its input: `judge run --complexity`."""

from judge.practice.growth.measuring import Complexity, measure_growth

__all__ = ["Complexity", "measure_growth"]
