"""The running program. `app.py` wires its parts together, and `serve.py` runs them."""
