"""The JSON API, which `judge submit` uses."""
