"""The hosts that read, repair, analyse and compile a submission without running it."""
