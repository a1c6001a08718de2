# Rasa only carries messages here: there is no NLU to train, and every message goes to one action.
recipe: default.v1
assistant_id: holdspace
language: en
pipeline: []
policies:
- name: RulePolicy
  core_fallback_action_name: action_holdspace
