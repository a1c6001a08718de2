"""Where the agent leads: notes and recaps, guides, and the answers that the service has written."""
