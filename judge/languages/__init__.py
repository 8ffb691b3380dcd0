"""The languages: how each one's files are gathered, built and started."""
