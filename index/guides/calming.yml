# Model-written; no clinician has reviewed it.
format: 1
origin: model-written
guides:
- id: slow-breathing
  approval:
    by: "starter"
    date: "2026-12-31"
    digest: "f7b3ce2e2658cdc8"
  name: Slow breathing
  calming: yes
  asked_by:
  - breathing exercise
  - is there a breathing thing I can do
  - is there a calming exercise or something
  - can you give me something to calm down
  - can we do a breathing exercise
  - help me slow my breathing
  - can you help me calm down
  - I need something to calm me down right now
  - is there a quick calming exercise we can do
  - talk me through something relaxing
  offer: Would you like to try a minute of slow breathing with me first?
  offered_on: [exercise]
  suits:
  - I am panicking right now
  - My heart is racing
  from_turn: 1
  steps:
  - id: first
    say: Let's slow things down. Breathe in gently through your nose for a count of four, and out through your mouth for six. Do that three times, and tell me when you're done. If it makes you dizzy, just breathe normally.
    action: suggesting something to try
    answer: choice
    choices: [say: Done]
  - id: second
    say: Now let your shoulders drop and your jaw loosen. Take five more, in for four and out for six, and tell me when you're done.
    action: suggesting something to try
    answer: choice
    choices: [say: Done]
  - id: after
    say: "How do you feel now: calmer, the same, or worse?"
    action: asking about feelings
    answer: choice
    choices:
    - {say: Calmer, also: [better, a bit better, helped, steadier, more relaxed, less tense, easier, slower]}
    - {say: The same, also: [same, no different, no better, not better, not calmer, not much, still anxious, "didn't help"], go: other}
    - {say: Worse, also: [dizzy, more anxious], go: other}
  - id: helped
    say: I'm glad. The long breath out is the part that matters, and you can use it anywhere. What would you like to talk about now?
    action: inviting more
    go: end
  - id: other
    say: Thank you for trying. It doesn't suit everyone, so let your breath go back to normal. You can say "grounding" to try something different, or tell me what is going on.
    action: normalising

- id: grounding
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "3d6cdd909990e60e"
  name: Grounding through the senses
  calming: yes
  asked_by:
  - grounding
  - can we do a grounding exercise
  - help me ground myself
  - can you take me through the 5 4 3 2 1 thing
  - I need help coming back to the present
  - give me an exercise to get out of my head
  offer: Would you like to try a short grounding exercise, to bring your attention back to the room?
  suits:
  - My thoughts are racing
  - Nothing feels real
  steps:
  - id: see
    say: Let's bring your attention to where you are. Press your feet into the floor and look slowly around. What are three things that you can see?
    action: suggesting something to try
    answer: text
    help: Anything will do, such as a wall, a cup or your own sleeve. What is nearest?
    reflect: no
  - id: hear
    say: Good. Now listen for a moment. What are two sounds that you can hear?
    action: suggesting something to try
    answer: text
    reflect: no
  - id: touch
    say: Now touch something near you, and notice whether it is warm or cool, rough or smooth. What is it like?
    action: suggesting something to try
    answer: text
    reflect: no
  - id: after
    say: Take one slow breath, and remind yourself where you are and what day it is. You can do this by yourself at any time. How are you feeling now?
    action: asking about feelings

- id: winding-down
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "14b6314b3e1fc233"
  name: Winding down for sleep
  calming: yes
  asked_by:
  - help me wind down for sleep
  - can you help me get to sleep
  - is there an exercise to help me fall asleep
  - something to help me switch off before bed
  - take me through a bedtime relaxation
  offer: I can take you through a short wind-down, to use now or at bedtime. Would you like that?
  suits:
  - I cannot fall asleep
  from_turn: 3
  steps:
  - id: park
    say: First, let's put the day down. What is one thing on your mind that can wait until morning?
    action: suggesting something to try
    answer: text
    reflect: no
  - id: body
    say: It's written down now, so you needn't hold on to it. Get comfortable. Tighten your feet and legs for five seconds, and let go. Do the same with your hands, your shoulders and your face, and tell me when you're done.
    action: suggesting something to try
    answer: choice
    choices: [say: Done]
  - id: rest
    say: At bedtime, follow that by putting the screen away and counting slow breaths down from fifty. Resting counts, even without sleep. If you're wide awake after twenty minutes or so, sit somewhere dim until you feel drowsy.
    action: suggesting something to try
