"""The code that runs inside a box. It imports only `sandbox.guest`, `sandbox.wire` and `text`."""
