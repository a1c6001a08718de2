version: "3.1"

rules:
# When the action succeeds it ends the turn itself, so the outage text is reached only when it fails.
- rule: Answer every message
  steps:
  - intent: message
  - action: action_holdspace
  - action: utter_holdspace_outage

# With the action server down there is no intent either, and the action runs as Rasa's fallback.
- rule: Say so when the action fails
  steps:
  - action: action_holdspace
  - action: utter_holdspace_outage
