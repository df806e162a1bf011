"""Where a message or a click goes: to a shortcut, a button's handler or the model."""
