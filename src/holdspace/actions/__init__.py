"""The Rasa adapter. Importing this package is all that an action server needs to find our action."""

from holdspace.actions.action import ActionHoldspace

__all__ = ["ActionHoldspace"]
