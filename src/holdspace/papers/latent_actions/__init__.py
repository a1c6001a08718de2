"""The latent-action models as published (Zhao, Lee and Eskenazi, 2018): GRU encoders and word decoders.

This package needs only torch and NumPy, and runs on whichever device its tensors are on.
"""
