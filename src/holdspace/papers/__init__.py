"""The two papers' models as published. A bundle that names one of these parts serves it in the default's place."""

from holdspace.papers.hashcodes.forests import Forests
from holdspace.papers.hashcodes.random_splits import KernelHasher, LstmHasher
from holdspace.papers.latent_actions.serving import WordPolicy, WordRecogniser

__all__ = ["Forests", "KernelHasher", "LstmHasher", "WordPolicy", "WordRecogniser"]
