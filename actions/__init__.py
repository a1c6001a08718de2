"""The actions that Rasa can call. Put your own in modules beside this one."""

from holdspace.actions import ActionHoldspace

__all__ = ["ActionHoldspace"]
