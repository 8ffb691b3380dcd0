"""Python 2: its detection, its conversion, and the emulation of what conversion cannot keep."""
