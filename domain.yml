version: "3.1"

intents:
- message

actions:
- action_holdspace

slots:
  holdspace_action_code: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  holdspace_action_label: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  holdspace_source: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  holdspace_risk: {type: text, influence_conversation: false, mappings: [{type: custom}]}
  # Set this from an action of your own to steer the next turn, as in {"force": "open question"}.
  holdspace_steering: {type: any, mappings: [{type: custom}]}

responses:
  # Rasa says this when the action server does not answer. `holdspace shell` replaces the text with
  # `outage` from agent/texts.yml, which has your region's crisis lines.
  utter_holdspace_outage:
  - text: >-
      Sorry, I'm having a technical problem and can't answer properly just now. I'm an automated assistant.
      If you need support now, you can find a free helpline at findahelpline.com.
      In an emergency, call your local emergency number.

# Holdspace keeps the context, so Rasa's own session can be short.
session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
