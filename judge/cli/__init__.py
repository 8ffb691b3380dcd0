"""The `judge` command. Each subcommand is one module, which parses, calls and prints."""
