"""Judging on a Dask cluster. Dask schedules; this package checks its workers and feeds them."""
