"""What runs inside Rasa's own Python 3.10: the channels, and Rasa's stores in Holdspace's Redis.

`holdspace serve` puts these in place of the stock classes of the same names, and sets the variables that they read.
"""
