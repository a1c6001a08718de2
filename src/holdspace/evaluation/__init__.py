"""Measuring the turn as it is served."""
