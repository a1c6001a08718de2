"""The one error that a user is meant to read."""


class HoldspaceError(Exception):
    """A fault that the user can mend. The message gives the cause and the mend, and no client's words."""
