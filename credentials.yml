# The channels that `holdspace serve` opens. docs/channels.md explains each key. ${NAME} is read from the environment.
rest:      # trusts each `sender`, so it needs a gateway_token to listen beyond this machine
socketio:  # with a chat page at /webhooks/socketio/chat

# callback: {url: https://example.org/replies, gateway_token: "${GATEWAY_TOKEN}", signing_secret: "${CALLBACK_SECRET}"}
# slack: {slack_token: "${SLACK_TOKEN}", slack_signing_secret: "${SLACK_SECRET}"}
# telegram: {access_token: "${TELEGRAM_TOKEN}", webhook_url: https://example.org/webhooks/telegram/webhook}
# twilio:
#   account_sid: ${TWILIO_SID}
#   auth_token: ${TWILIO_TOKEN}
#   twilio_number: "+15550100"
#   webhook_url: https://example.org/webhooks/twilio/webhook
