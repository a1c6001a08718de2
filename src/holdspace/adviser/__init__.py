"""A large model that may point at approved replies and raise a risk. No word of its own is ever used."""
