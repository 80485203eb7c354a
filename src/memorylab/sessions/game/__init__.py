"""A whole game of 16 Memories, on one shared screen or on the players' own devices."""
