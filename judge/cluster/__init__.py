"""Judging on a Dask cluster. Dask schedules; this package vets its workers and feeds them."""
