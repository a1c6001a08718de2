# Model-written; no clinician has reviewed it.
format: 1
origin: model-written
guides:
- id: how-things-are
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "5435170d48fd6b82"
  name: A scored check-in on the last two weeks. It is no test, and diagnoses nothing.
  calming: yes
  asked_by:
  - can we do a check-in on how I've been
  - is there a questionnaire I can do
  - ask me some questions about how I've been feeling
  - can you help me take stock of my mood
  - do a mood check
  - wellbeing check
  offer: Would it help to take stock, with five quick questions about the last two weeks?
  suits:
  - I have felt low for a long time
  - I do not enjoy things anymore
  from_turn: 4
  scales:
    often:
    - {say: Rarely, value: 0, also: [never, not at all, hardly ever, "no", not really, not often, once or twice]}
    - {say: Some days, value: 1, also: [sometimes, some, a few days, now and then, occasionally, a bit]}
    - {say: Most days, value: 2, also: [most, often, a lot, usually, mostly, pretty often, most nights]}
    - {say: Every day, value: 3, also: [always, all the time, constantly, daily, every night, everyday, every single day]}
  steps:
  - id: heavy
    say: This is a way to take stock, and it can't diagnose anything. In the last two weeks, how often has the day felt heavy to get through?
    action: asking about feelings
    answer: choice
    scale: often
    reflect: no
  - id: worry
    say: How often has worry taken up more room than you wanted?
    action: asking about feelings
    answer: choice
    scale: often
    reflect: no
  - id: rest
    say: How often have you woken without feeling rested?
    action: asking about the impact
    answer: choice
    scale: often
    reflect: no
  - id: apart
    say: How often have you felt far away from other people?
    action: asking about feelings
    answer: choice
    scale: often
    reflect: no
  - id: undone
    say: Last one. How often has the way you feel kept you from things that you meant to do?
    action: asking about the impact
    answer: choice
    scale: often
    reflect: no
  - id: check_in_total
    say: Your answers add up to {check_in_total} out of 15.
    action: answering plainly
    sum: [heavy, worry, rest, apart, undone]
    note: score
    branches:
    - {when: check_in_total, at_least: 11, go: high}
    - {when: check_in_total, at_least: 5, go: middle}
  - id: low
    say: That suggests the hard days have been the fewer, though a number can miss what matters. What has helped you keep going?
    action: asking what helps
    go: end
  - id: middle
    say: That is a fair amount to have been carrying, and if it goes on it would be worth telling a doctor or a counsellor. Which of those has been hardest?
    action: pointing to support
    go: end
  - id: high
    say: That is a lot to carry on most days. It would be worth telling a doctor or a counsellor soon, and if you want a person to talk to today, you can {lines}.
    action: pointing to support
    alert: yes
