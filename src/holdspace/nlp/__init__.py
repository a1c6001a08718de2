"""Text in, numbers out: the encoders, the verifier, words and sentences."""
