# The channels that `rasa run` opens. REST does not authenticate senders: keep it behind your own gateway.
rest:
