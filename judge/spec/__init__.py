"""problem.yaml and its JSON Schema, read into a frozen `Spec`."""
