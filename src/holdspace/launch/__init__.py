"""Projects, what is installed and built for them, and their processes."""
