"""The hosts that load and run a compiled submission.

The fork server imports these modules, so each import that they add makes every case slower.
"""
