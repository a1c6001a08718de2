"""Text in, numbers out: the sentence encoder, the entailment model, words and sentences."""
