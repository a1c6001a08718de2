"""Holdspace: counsellor-style replies from an approved bank.

The public surface is the `holdspace` command and `holdspace.actions.ActionHoldspace`. All else is internal.
"""
