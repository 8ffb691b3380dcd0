"""Kattis (ICPC) problem packages, legacy and 2025-09. None of their programs runs here."""
