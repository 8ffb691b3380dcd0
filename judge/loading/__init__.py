"""From a saved file to a callable. The judge only reads bytes; boxes parse and run them."""
