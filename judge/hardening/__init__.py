"""Tests the tests: finds wrong programs that the cases accept, and cases that stop them."""
