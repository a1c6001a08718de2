"""Latent actions (Zhao, Lee and Eskenazi, 2018), inference side."""
