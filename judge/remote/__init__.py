"""The client of a site's API. It needs only the standard library."""
