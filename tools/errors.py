"""The error that every tool may raise."""


class ToolError(Exception):
    """The call cannot be carried out. The message gives the cause and the valid choices."""
