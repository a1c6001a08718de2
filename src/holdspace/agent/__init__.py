"""The turn. It knows neither Rasa nor Redis."""
