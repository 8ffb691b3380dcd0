"""From a `Job` to its `Record`. Start reading at executor.py."""
