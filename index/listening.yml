format: 1
origin: "model-written"
replies:
- id: listening-041
  text: "With that as the background, which part would you like to look at?"
  move: open question
  examples:
  - "So that's the background, more or less."
  - "anyway thats my situation, two kids and a part time job"
  - "so yeah, um, that's kind of where I'm coming from"
  - "Just so you know, I retired last year and live alone."
  approval: {by: "starter", date: "2026-12-25", digest: "973dd93988445f71"}
- id: listening-042
  text: "How does that arrangement suit you?"
  move: open question
  examples:
  - "I work four days and have Fridays off."
  - "we split the chores between us"
  - "so I'm, um, at my dad's in the week and my mum's at weekends"
  - "I share a house with three others."
  approval: {by: "starter", date: "2026-12-25", digest: "36bf435c9dbf8736"}
- id: listening-043
  text: "How did that first come about?"
  move: open question
  examples:
  - "I've been teaching for ten years."
  - "i ended up living abroad"
  - "so I, uh, run a little business on the side"
  - "We became friends a long time ago."
  approval: {by: "starter", date: "2026-12-25", digest: "529ab268996cf901"}
- id: listening-044
  text: "How are you finding it so far?"
  move: open question
  examples:
  - "I started a new class last week."
  - "just moved to a new area"
  - "I've been, um, doing the new shift for a few days"
  - "We recently got a puppy."
  approval: {by: "starter", date: "2026-12-25", digest: "24165d18b6c8fbca"}
- id: listening-045
  text: "Take your time. Where is that thought heading?"
  move: open question
  examples:
  - "I was just thinking that maybe, um"
  - "so its like, i dunno, sort of"
  - "well, I suppose, if I, hmm"
  - "Part of me wonders whether, well."
  approval: {by: "starter", date: "2026-12-25", digest: "f22f30c5df432f1a"}
- id: listening-046
  text: "If you said it roughly, without worrying about the wording, what would it be?"
  move: open question
  examples:
  - "I don't know how to explain it."
  - "cant think how to word it"
  - "it's, um, it's like, oh, how do I say this"
  - "It's a bit tricky to put into words."
  approval: {by: "starter", date: "2026-12-25", digest: "93b21f2d07632348"}
- id: listening-047
  text: "What's the rest of that thought, if you'd like to finish it?"
  move: open question
  examples:
  - "and then I just"
  - "the thing is that"
  - "yeah, so, I mean, because when I"
  - "What I was going to say was"
  approval: {by: "starter", date: "2026-12-25", digest: "0444d2df8a4abf71"}
- id: listening-048
  text: "What do you take from noticing that?"
  move: open question
  examples:
  - "I've just realised I always do it that way."
  - "funny, i never noticed that before"
  - "huh, so, I guess it's mostly on weekdays, now I think about it"
  - "It's interesting that I said that."
  approval: {by: "starter", date: "2026-12-25", digest: "d4ff6cde126c242e"}
- id: listening-049
  text: "As you weigh it up, what counts for most?"
  move: open question
  examples:
  - "One is cheaper but the other is closer."
  - "both have good points"
  - "I mean there's, um, the money, and then there's the hours"
  - "I keep comparing the two options."
  approval: {by: "starter", date: "2026-12-25", digest: "53bfc456827e6ab3"}
- id: listening-050
  text: "What would tip it one way or the other for you?"
  move: open question
  examples:
  - "It's about fifty fifty at the moment."
  - "could go either way"
  - "I might, I might not, um, haven't decided"
  - "I'm still in two minds about which to pick."
  approval: {by: "starter", date: "2026-12-25", digest: "674649fbc8f3bb09"}
- id: listening-051
  text: "What makes the difference between one time and another?"
  move: open question
  examples:
  - "Some days I do and some days I don't."
  - "it varies a lot"
  - "well, uh, sometimes it's quick and other times not"
  - "It changes from week to week."
  approval: {by: "starter", date: "2026-12-25", digest: "8658a402dd778d1c"}
- id: listening-052
  text: "Which part of that rings most true for you?"
  move: open question
  examples:
  - "Yes, that sounds about right."
  - "yeah thats true"
  - "mm, yeah, yeah, I'd say so, that makes sense"
  - "I think that sums it up."
  approval: {by: "starter", date: "2026-12-25", digest: "de99995e8f2e7541"}
- id: listening-053
  text: "What would you add or change to make that fit better?"
  move: open question
  examples:
  - "Sort of, but not exactly."
  - "kinda, thats close"
  - "yeah, um, something like that, I guess"
  - "That's mostly right, I suppose."
  approval: {by: "starter", date: "2026-12-25", digest: "d97126ee43052d44"}
- id: listening-054
  text: "What did you make of it when they did that?"
  move: open question
  examples:
  - "She turned up with a box of books."
  - "he changed the plan last minute"
  - "and then they, like, invited everyone along"
  - "My brother rang me out of the blue."
  approval: {by: "starter", date: "2026-12-25", digest: "02011a20733230ee"}
- id: listening-055
  text: "When they said that, what did you say or think in return?"
  move: open question
  examples:
  - "He asked if I'd thought about moving."
  - "she said i should apply"
  - "so my boss goes, um, we might have an opening"
  - "They told me it was my decision."
  approval: {by: "starter", date: "2026-12-25", digest: "35eb1f8d5d481949"}
- id: listening-056
  text: "That's their view. How does it compare with your own?"
  move: open question
  examples:
  - "My parents think I should study law."
  - "everyone says its the sensible option"
  - "my partner, uh, reckons we should rent for now"
  - "My doctor seems to think it's a good plan."
  approval: {by: "starter", date: "2026-12-25", digest: "5bde1e533527a0fa"}
- id: listening-057
  text: "How would you describe the way the two of you get on?"
  move: open question
  examples:
  - "I have an older sister who lives nearby."
  - "my roommate and i have known each other a while"
  - "there's this, um, guy I work with most days"
  - "My cousin and I see each other now and then."
  approval: {by: "starter", date: "2026-12-25", digest: "84aaff37cc491d20"}
- id: listening-058
  text: "Which part of that routine works best for you?"
  move: open question
  examples:
  - "I wake up, have coffee, and drive to work."
  - "gym, work, then dinner most days"
  - "so mornings I, um, do emails and afternoons are meetings"
  - "My evenings are usually cooking and a bit of reading."
  approval: {by: "starter", date: "2026-12-25", digest: "872ed9e1b93bd595"}
- id: listening-059
  text: "What do you get out of doing that regularly?"
  move: open question
  examples:
  - "I go to choir every Wednesday."
  - "i run most mornings"
  - "we, uh, we do a quiz night every week"
  - "I visit my aunt each weekend."
  approval: {by: "starter", date: "2026-12-25", digest: "4d665cf60cb66b40"}
- id: listening-060
  text: "Looking back, what stands out most about that time?"
  move: open question
  examples:
  - "I lived in the city in my twenties."
  - "back in school i was in a band"
  - "when the kids were little we, um, travelled a lot"
  - "I spent five years in my first job."
  approval: {by: "starter", date: "2026-12-25", digest: "c0ee6eeff2f709b1"}
- id: listening-061
  text: "What from those days, if anything, would you like to have in your life now?"
  move: open question
  examples:
  - "I used to paint all the time."
  - "we used to have people over every week"
  - "I was, like, really sporty back then"
  - "There was a time I read a book a week."
  approval: {by: "starter", date: "2026-12-25", digest: "f33804274d383314"}
- id: listening-062
  text: "What has that change been like for you?"
  move: open question
  examples:
  - "I used to commute and now I work at home."
  - "things are quieter now than before"
  - "it's, um, it's different since we moved"
  - "My role has changed since last year."
  approval: {by: "starter", date: "2026-12-25", digest: "4a979a39a3febd4e"}
- id: listening-063
  text: "Joking aside, what's your own take on it?"
  move: open question
  examples:
  - "haha maybe I'll just move to a desert island"
  - "lol story of my life"
  - "ha, well, I guess I'll just, um, clone myself"
  - "I'll hire a butler, that should do it."
  approval: {by: "starter", date: "2026-12-25", digest: "af70bd6acd6eec9a"}
- id: listening-064
  text: "What is it about that option that suits you better?"
  move: open question
  examples:
  - "I prefer working on my own."
  - "id rather go in person"
  - "I like the, um, the smaller one more"
  - "I would choose evenings over mornings."
  approval: {by: "starter", date: "2026-12-25", digest: "add21baffc2b710a"}
- id: listening-065
  text: "What do you enjoy most about it?"
  move: open question
  examples:
  - "I love hiking."
  - "i play guitar for fun"
  - "I'm really into, like, baking at the moment"
  - "Photography is my main hobby."
  approval: {by: "starter", date: "2026-12-25", digest: "62abd82ff3e735d1"}
- id: listening-066
  text: "When is that true, and when is it less so?"
  move: open question
  examples:
  - "Usually, anyway, though not every time."
  - "well mostly, not always"
  - "I mean, um, generally speaking, with a few exceptions"
  - "That's the case more often than not."
  approval: {by: "starter", date: "2026-12-25", digest: "ffa23ae2ed10440f"}
- id: listening-067
  text: "How does that piece fit with the rest?"
  move: open question
  examples:
  - "Oh, I also have a second job."
  - "btw my sister lives there too"
  - "and, uh, I should say I'm studying as well"
  - "Another thing is that the lease ends in May."
  approval: {by: "starter", date: "2026-12-25", digest: "0242ab7abeaefdcc"}
- id: listening-068
  text: "What do you think helped it go well?"
  move: open question
  examples:
  - "The meeting went smoothly."
  - "today was a good day"
  - "yeah it, um, it actually worked out fine"
  - "We had a really nice evening together."
  approval: {by: "starter", date: "2026-12-25", digest: "cb09581091656452"}
- id: listening-069
  text: "How do you feel about that coming up?"
  move: open question
  examples:
  - "I've got a trip next week."
  - "my parents are visiting on saturday"
  - "so there's, um, a work thing on Friday"
  - "Term starts again in two weeks."
  approval: {by: "starter", date: "2026-12-25", digest: "12e2c8356be13794"}
- id: listening-070
  text: "What has led you to see it that way?"
  move: open question
  examples:
  - "I think honesty is always best."
  - "i reckon things happen for a reason"
  - "I just feel like, you know, people mostly mean well"
  - "In my view it's better to plan ahead."
  approval: {by: "starter", date: "2026-12-25", digest: "28735d957d9f9111"}
