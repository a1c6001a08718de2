"""Hashcodes for replies (after Garg et al., 2018), inference side."""
