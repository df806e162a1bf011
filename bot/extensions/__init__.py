"""Ties in plugins, runbooks, MCP servers, Prometheus and Alertmanager."""
