"""Languages other than Python: their declarations, their toolchains and their source files."""
