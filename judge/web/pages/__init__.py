"""What all pages share: their layout, their style, and how they refuse a request."""
