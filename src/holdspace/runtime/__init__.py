"""Putting a running agent together: the project, its models, Redis and Rasa."""
