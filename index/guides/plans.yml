# Model-written; no clinician has reviewed it.
format: 1
origin: model-written
guides:
- id: change-plan
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "7e55c5949458fb17"
  name: A plan for a change, in the manner of motivational interviewing
  asked_by:
  - make a plan
  - can you help me make a plan
  - I need a plan
  - can we work out a plan for this
  - help me plan how to cut down
  - help me make a plan to quit
  - I want to set a goal
  - help me figure out my next step
  offer: If it would help, we could turn that into a small plan, with a few short questions that you can stop at any point. Shall we?
  offered_on: [goal]
  suits:
  - I want to cut down
  - I want to quit
  - I want to change a habit
  unsuited:
  - Someone died
  steps:
  - id: start
    say: Let's make a plan.
    action: asking what they want
  - id: goal
    say: In a few words, what would you like to be different?
    action: asking what they want
    answer: text
    help: It can be rough. If next month were a little better, what would you be doing more of, or less of?
    note: goal
    reflect: no
  - id: importance
    say: So the aim is {goal}. From 0 to 10, how important is that to you just now?
    action: asking what they want
    answer: number
    note: score
    branches:
    - {when: importance, below: 3, go: not_now}
  - id: reason
    say: You said {importance}. What makes it matter that much, and not less?
    action: asking what they want
    answer: text
    help: Think of who or what would be better off. What would you get back?
    note: reason
  - id: plan
    say: What is one small step that you could take in the next few days?
    action: asking about next steps
    answer: text
    help: People often start by telling one person, by trying it for a single day, or by finding out one thing. Which could be your version of that?
    note: plan
  - id: when
    say: When will you do it?
    action: asking about next steps
    answer: text
    help: A day and a rough time make it likelier to happen. When is your first real chance?
    note: when
    reflect: no
  - id: confidence
    say: From 0 to 10, how confident are you that you'll do it?
    action: asking about confidence
    answer: number
    note: score
    branches:
    - {when: confidence, at_least: 9, go: recap}
  - id: obstacle
    say: What is most likely to get in the way?
    action: asking about confidence
    answer: text
    note: obstacle
    reflect: no
  - id: backup
    say: And if that happens, what could you do?
    action: asking about next steps
    answer: text
    help: You could make the step smaller, move it to another day, or ask someone to do it with you. Would any of those work?
    note: backup
    reflect: no
  - id: recap
    say: "Here is your plan. What you want: {goal}. Why: {reason}. Your first step: {plan}. When: {when}. If it gets hard: {backup}."
    action: reflecting a plan
  - id: consent
    say: Would you like me to check in tomorrow and ask how it's going?
    action: asking permission
    answer: choice
    choices:
    - {say: "Yes", go: check_in}
    - {say: No thanks, also: ["no"]}
  - id: done
    say: That's fine. The plan is yours, and you can ask me for it at any time.
    action: respecting their choice
    go: end
  - id: check_in
    say: I'll ask tomorrow in the daytime, or when you next write if I can't message you here. Say "cancel the check-in" to call it off.
    action: answering plainly
    check_in_hours: 24
    go: end
  - id: not_now
    say: So it isn't near the top of your list just now, and there's no need to force a plan. What matters more at the moment?
    action: respecting their choice

- id: commitment
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "92d216169ee58d50"
  name: Taking up a step that someone has decided on
  offered_on: [plan]
  steps:
  - id: confidence
    say: "That's a step, and I've noted it: {plan}. From 0 to 10, how confident are you that you'll do it?"
    action: asking about confidence
    answer: number
    note: score
    branches:
    - {when: confidence, at_least: 8, go: sure}
  - id: easier
    say: What would move that up by one point?
    action: asking what helps
    answer: text
    help: It might be making the step smaller, choosing an exact time, or telling someone first. Would any of those help?
    go: consent
  - id: sure
    say: That sounds like a decision.
    action: affirming a strength
  - id: consent
    say: Would you like me to check in tomorrow and ask how it's going?
    action: asking permission
    answer: choice
    choices:
    - {say: "Yes", go: check_in}
    - {say: No thanks, also: ["no"]}
  - id: done
    say: That's fine. I've noted what you mean to do, and you can ask me for it at any time.
    action: respecting their choice
    go: end
  - id: check_in
    say: I'll ask tomorrow in the daytime, or when you next write if I can't message you here. Say "cancel the check-in" to call it off.
    action: answering plainly
    check_in_hours: 24

- id: how-it-went
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "93e8c348b1a38f63"
  name: Asking someone who comes back how their plan went
  offered_on: [return]
  steps:
  - id: outcome
    say: "Last time you said {plan}. How has your plan gone: did it, partly, or not yet?"
    action: asking for the story
    answer: choice
    choices:
    - {say: Did it, also: ["yes", done, went well, I managed it, good, really well], go: did}
    - {say: Partly, also: [sort of, kind of, a bit, half, some of it, mixed, I tried], go: partly}
    - {say: Not yet, also: ["no", "didn't", "haven't", I forgot, badly, not well, I couldn't, never did it]}
  - id: obstacle
    say: That's all right. Plans often take more than one try. What has got in the way?
    action: asking for the story
    answer: text
    note: obstacle
    go: next_step
  - id: partly
    say: Part of it still counts. What helped you do as much as you did?
    action: asking what helps
    answer: text
    go: next_step
  - id: did
    say: You said you would, and you did. What helped it happen?
    action: asking what helps
    answer: text
  - id: next_step
    say: What would you like your next step to be?
    action: asking about next steps
    answer: text
    help: It can be the same step again, or a smaller one. What feels possible?
    note: plan
  - id: noted
    say: I've noted {next_step}. What else is on your mind today?
    action: inviting more

- id: problem-solving
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "e3ec757ab61650a6"
  name: Working through a problem
  asked_by:
  - can you help me work through this problem
  - help me think this through step by step
  - can we go through my options
  - problem solving
  - help me decide what to do
  - can we break this down
  - can we go through it one question at a time
  offer: We could work through it together, one question at a time. Would you like to?
  offered_on: [advice, decision, objection]
  suits:
  - I do not know what to do
  - I feel stuck
  unsuited:
  - Someone died
  from_turn: 3
  steps:
  - id: problem
    say: Let's take one piece of it. Which part would you most like to be different?
    action: asking what they want
    answer: text
    help: Try the part that you'd think of first on waking. What is that?
    note: matter
  - id: options
    say: What could you do about that? Name two or three options, even ones that you doubt.
    action: asking for their view
    answer: text
    help: Someone in your place might ask for help, raise it with the person involved, find out more, or change one small thing. What might one of those look like for you?
    note: options
    reflect: no
  - id: plan
    say: Thinking of what it would cost you and what it might change, what would you try first? Put it in a full sentence, and I'll note it.
    action: weighing pros and cons
    answer: text
    help: If nothing stands out, take whatever is easiest to undo. Which would that be?
    note: plan
  - id: when
    say: When could you do that?
    action: asking about next steps
    answer: text
    note: when
    reflect: no
  - id: recap
    say: "So this is where we've got to. The problem: {problem}. What you'll try: {plan}. When: {when}. How does that feel?"
    action: reflecting a plan
