# These come from third-party lists and have not been checked with the lines' operators.
# Check each one that you use, and put the date in `checked`. `holdspace doctor` reminds you.
format: 1
regions:
  worldwide:
    emergency: your local emergency number
    lines:
    - {say: find a free helpline in your country at findahelpline.com, checked: ""}
  us:
    emergency: "911"
    lines:
    - {say: call or text 988, checked: ""}
    - {say: text HOME to 741741, checked: ""}
  canada:
    emergency: "911"
    lines:
    - {say: call or text 988, checked: ""}
  uk:
    emergency: "999"
    lines:
    - {say: call Samaritans on 116 123, checked: ""}
    - {say: text SHOUT to 85258, checked: ""}
    children:
    - {say: call Childline on 0800 1111, checked: ""}
  ireland:
    emergency: "112"
    lines:
    - {say: call Samaritans on 116 123, checked: ""}
    - {say: text HELLO to 50808, checked: ""}
  australia:
    emergency: "000"
    lines:
    - {say: call Lifeline on 13 11 14, checked: ""}
  new_zealand:
    emergency: "111"
    lines:
    - {say: call or text 1737, checked: ""}
  india:
    emergency: "112"
    lines:
    - {say: call Tele-MANAS on 14416, checked: ""}
