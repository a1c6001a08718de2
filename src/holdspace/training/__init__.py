"""All fitting and evaluation. Serving runs this package in a process of its own, and never imports it."""
