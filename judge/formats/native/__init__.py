"""The judge's own format: a problem.yaml, with trusted Python beside it."""
