"""The bank of approved replies, and its Hamming index."""
