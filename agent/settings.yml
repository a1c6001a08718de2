# What an operator sets. docs/settings.md explains each key. An empty value means the default.
format: 1

region:      # a key of crisis_lines.yml, such as uk; empty gives the worldwide directory
contact:     # how to reach a person at your service, such as "help@example.org, weekdays 9 to 5"
model:       # a bundle's folder; empty trains one from training/conversations
redis_url:   # empty uses REDIS_URL, or else a private server
retention_days: 30

disclosure:
  interval_hours: 3
  absence_hours: 1

review:
  mode: flagged  # none, flagged or all
  fallback_minutes: 5
  escalate_minutes: 2
  webhook_url:   # where a crisis that nobody has taken up is reported

personal_details: []  # names and places that de-identification must remove, beside those that it finds

steering:
  favour: []
  forbid: []
