"""An owner's `deny` rules: what each means, and what it binds."""
