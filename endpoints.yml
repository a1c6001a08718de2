# `holdspace shell` sets both variables for Rasa. docs/rasa.md shows how to run the two by hand.
action_endpoint:
  url: ${HOLDSPACE_URL}/webhook
  headers:
    Authorization: Bearer ${HOLDSPACE_TOKEN}

# Every text gets one intent, so that typing "/restart" or "/some_intent" is a message like any other.
nlu:
  url: ${HOLDSPACE_URL}
  token: ${HOLDSPACE_TOKEN}
