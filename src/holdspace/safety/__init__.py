"""Noticing risk, and answering it."""
