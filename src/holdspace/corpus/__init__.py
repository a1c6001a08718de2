"""Transcripts, read from files into conversations."""
