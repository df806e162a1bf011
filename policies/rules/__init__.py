"""Rules that permit: how one is written, and whether a command matches it."""
