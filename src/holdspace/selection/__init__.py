"""Choosing a reply from the bank."""
