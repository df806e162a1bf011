"""Requests in and messages out, each once and through crashes; where notices go."""
