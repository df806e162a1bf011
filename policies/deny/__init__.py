"""An owner's `deny` rules: how each is read, and which commands and actions it forbids."""
