"""From a finding to its alert, and that alert's life. Start at `pipeline.py`."""
