"""Fitting and scoring the hashers of Garg et al. (2018)."""
