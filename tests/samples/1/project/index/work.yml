format: 1
origin: "model-written"
replies:
- id: work-001
  text: "When a job goes, the shape of the week goes with it. It can take a while to find your feet after a jolt like that."
  move: complex reflection
  assumes:
  - "I lost my job"
  examples:
  - "lost my job and i feel totally adrift"
  - "I was laid off on Monday and I still can't take it in."
  - "so they made me redundant and now I just sort of wander round the flat"
  - "got fired today"
  - "i got sacked"
  - "I was made redundant"
  - "I got laid off"
  approval: {by: "starter", date: "2026-12-25", digest: "e93720bf0e793c97"}
- id: work-002
  text: "You've lost your job, and that's a big change to be dealing with."
  move: simple reflection
  assumes:
  - "I lost my job"
  examples:
  - "i lost my job a few days ago"
  - "I got let go from work recently."
  - "well the main thing is I lost my job, the place shut down"
  approval: {by: "starter", date: "2026-12-25", digest: "b05bf7fc6909b0bd"}
- id: work-003
  text: "I'm sorry about your job. What has been the hardest part of losing it?"
  move: open question
  assumes:
  - "I lost my job"
  examples:
  - "I just got laid off and I'm really upset"
  - "feeling down, lost my job last week"
  - "My company let me go and I've been in a bad way since."
  approval: {by: "starter", date: "2026-12-25", digest: "ece121f63d9e34a8"}
- id: work-004
  text: "People react to losing a job in all sorts of ways. How have you been in yourself since you found out?"
  move: open question
  assumes:
  - "I lost my job"
  examples:
  - "they told me my position was eliminated"
  - "I lost my job three weeks ago."
  - "got the call from HR and that was it, no more job"
  approval: {by: "starter", date: "2026-12-25", digest: "58c2785ae69bf08f"}
