"""The engine, which turns a `Job` into a `Record`. Start reading at executor.py."""
