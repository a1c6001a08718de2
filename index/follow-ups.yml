format: 1
origin: "model-written"
replies:
- id: follow-ups-001
  text: "What has been happening, as far as you'd like to say?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "things are really bad rn"
  - "im having a rough time"
  - "life is a mess lately"
  approval: {by: "starter", date: "2026-12-29", digest: "ef1269716ed30b3c"}
- id: follow-ups-002
  text: "How did this begin, as you remember it?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "me and my sister arent speaking"
  - "ive been so anxious lately"
  - "work has become unbearable"
  approval: {by: "starter", date: "2026-12-29", digest: "6be73527d56dda57"}
- id: follow-ups-003
  text: "How long has this been with you?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "i feel low"
  - "im worried about my marriage"
  - "cant shake this lonely feeling"
  approval: {by: "starter", date: "2026-12-29", digest: "f4a7ce1cf867bdb5"}
- id: follow-ups-004
  text: "Where do things stand at the moment?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "we had a massive fight last week"
  - "got laid off in june"
  - "my landlord is being a nightmare"
  approval: {by: "starter", date: "2026-12-29", digest: "423715422f64bd63"}
- id: follow-ups-005
  text: "What was going on for you around the time this came up?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "i started getting panicky"
  - "ive lost all my motivation"
  - "suddenly i cant sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "bb8c7cc85ccb029d"}
- id: follow-ups-006
  text: "What has brought this to the front of your mind today?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "i never really got over my ex"
  - "my dad and i have always struggled"
  - "i dont like myself much"
  approval: {by: "starter", date: "2026-12-29", digest: "6614840bd546cfce"}
- id: follow-ups-007
  text: "Which part of this would you like to start with?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "work is bad, home is bad, everything is"
  - "so much has gone wrong"
  - "its a long story and none of it good"
  approval: {by: "starter", date: "2026-12-29", digest: "58cada1525111117"}
- id: follow-ups-008
  text: "What would someone on the outside be likely to miss about this?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "im struggling more than ppl think"
  - "its complicated with my mum"
  - "my job is getting to me"
  approval: {by: "starter", date: "2026-12-29", digest: "7b1733de31cc4c73"}
- id: follow-ups-009
  text: "What, if anything, has changed since this first came up?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "weve been having problems for a while"
  - "my back has been bad for months"
  - "still upset about the exam"
  approval: {by: "starter", date: "2026-12-29", digest: "e24393bb7e393106"}
- id: follow-ups-010
  text: "What else is going on in your life alongside this?"
  move: open question
  action: asking for the story
  cue: trouble
  examples:
  - "im stressed about school"
  - "been snappy and tired"
  - "my friend is being weird with me"
  approval: {by: "starter", date: "2026-12-29", digest: "a61211caadee8e04"}
- id: follow-ups-011
  text: "What feelings come up as you put this into words?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "my wife moved out"
  - "i failed the course"
  - "they didnt invite me"
  approval: {by: "starter", date: "2026-12-29", digest: "ce6c0bbb7ceecdf9"}
- id: follow-ups-012
  text: "Which bit of this is hardest to shake off?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "my coworker keeps interrupting me"
  - "he forgot my birthday"
  - "i got passed over again"
  approval: {by: "starter", date: "2026-12-29", digest: "20561cf041f10082"}
- id: follow-ups-013
  text: "How are you in yourself, with this going on?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "my mum is in hospital"
  - "we might lose the flat"
  - "my son got suspended"
  approval: {by: "starter", date: "2026-12-29", digest: "42482df463dda370"}
- id: follow-ups-014
  text: "Where do your thoughts go when this is on your mind?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "im worried about money"
  - "she hasnt texted back in days"
  - "i keep thinking about the argument"
  approval: {by: "starter", date: "2026-12-29", digest: "a024889971f503ff"}
- id: follow-ups-015
  text: "How is it to be talking about this now?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "ive never said this but im really unhappy"
  - "my marriage is falling apart"
  - "i lost my dad last year"
  approval: {by: "starter", date: "2026-12-29", digest: "00aafcec259ddba0"}
- id: follow-ups-016
  text: "If you had to name the feeling, what would you call it?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "i just feel off"
  - "everything is ugh"
  - "something about it really got to me"
  approval: {by: "starter", date: "2026-12-29", digest: "03db9081972b58f4"}
- id: follow-ups-017
  text: "How strongly are you feeling it right now?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "im so anxious"
  - "i was furious earlier"
  - "been sad all day"
  approval: {by: "starter", date: "2026-12-29", digest: "7a7aa922dd7234b5"}
- id: follow-ups-018
  text: "What other feelings, if any, are mixed in with this?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "im angry at my brother"
  - "i feel so guilty"
  - "just sad about the breakup"
  approval: {by: "starter", date: "2026-12-29", digest: "39e1a4e71590928b"}
- id: follow-ups-019
  text: "What have your days been like with this on your mind?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "waiting to hear if im being let go"
  - "my gf and i are on the rocks"
  - "worried sick about my dad"
  approval: {by: "starter", date: "2026-12-29", digest: "d1ade8e70e343a62"}
- id: follow-ups-020
  text: "What, if anything, has this made harder to do?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "ive been really down"
  - "my anxiety is back"
  - "im not over the breakup"
  approval: {by: "starter", date: "2026-12-29", digest: "6ee7acf040e1e941"}
- id: follow-ups-021
  text: "How has your sleep been through this?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "so stressed with work"
  - "going through a divorce"
  - "exams are killing me"
  approval: {by: "starter", date: "2026-12-29", digest: "c48bf3c7a3135de3"}
- id: follow-ups-022
  text: "How, if at all, does this show up in your body?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "im under so much pressure"
  - "i feel nervous all the time"
  - "still so angry about it"
  approval: {by: "starter", date: "2026-12-29", digest: "5995842d82db913d"}
- id: follow-ups-023
  text: "How much of your attention is this taking up?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "my friend said something hurtful"
  - "i made a mistake at work"
  - "my ex is dating again"
  approval: {by: "starter", date: "2026-12-29", digest: "bbe4a693d56ed678"}
- id: follow-ups-024
  text: "What difference, if any, has this made to how you are with people?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "ive been depressed"
  - "lost my job a month ago"
  - "im exhausted all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "ef32c17c3a49e1fc"}
- id: follow-ups-025
  text: "If one part of this could change, which would you choose?"
  move: open question
  action: asking what they want
  cue: trouble
  examples:
  - "my job is awful and the commute is worse"
  - "home is so tense"
  - "nothing is going right"
  approval: {by: "starter", date: "2026-12-29", digest: "ce25d8e38e89ecac"}
- id: follow-ups-026
  text: "What would make this even a little easier to bear?"
  move: open question
  action: asking what they want
  cue: trouble
  examples:
  - "i miss her so much"
  - "caring for mum is wearing me out"
  - "its been a horrible week"
  approval: {by: "starter", date: "2026-12-29", digest: "7777b9adf2af2f27"}
- id: follow-ups-027
  text: "What matters most to you in how you handle this?"
  move: open question
  action: asking what they want
  cue: trouble
  examples:
  - "my sister and i fell out"
  - "my boss blamed me unfairly"
  - "my teen lied to me"
  approval: {by: "starter", date: "2026-12-29", digest: "313d37c9deb3022c"}
- id: follow-ups-028
  text: "What do you wish people understood about this?"
  move: open question
  action: asking what they want
  cue: trouble
  examples:
  - "living with pain is so hard"
  - "im still grieving"
  - "being out of work is awful"
  approval: {by: "starter", date: "2026-12-29", digest: "22cb4fe504d36ec8"}
- id: follow-ups-029
  text: "What do you hope talking this through might give you?"
  move: open question
  action: asking what they want
  cue: trouble
  examples:
  - "ive got a problem with my friend"
  - "im stressed about a lot of stuff"
  - "my relationship isnt great"
  approval: {by: "starter", date: "2026-12-29", digest: "422274d7d1ff2e6a"}
- id: follow-ups-030
  text: "When, if ever, does it feel a little lighter?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "im sad most of the time"
  - "the worry never stops"
  - "feel lonely a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "db742020ca886150"}
- id: follow-ups-031
  text: "Who, if anyone, knows how this is for you?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "ive been struggling for months"
  - "im really unhappy at home"
  - "uni is overwhelming me"
  approval: {by: "starter", date: "2026-12-29", digest: "e9d1105eebf25063"}
- id: follow-ups-032
  text: "What do you usually do when something is troubling you?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "had a horrible day"
  - "im upset about my results"
  - "this thing with my bf is bugging me"
  approval: {by: "starter", date: "2026-12-29", digest: "e5d2f95568b12f4c"}
- id: follow-ups-033
  text: "What could you do to look after yourself today?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "im drained"
  - "been crying all morning"
  - "got some bad news earlier"
  approval: {by: "starter", date: "2026-12-29", digest: "ca69da496726b79e"}
- id: follow-ups-034
  text: "What, if anything, still feels steady in your life?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "everything is changing at once"
  - "lost my job and my relationship"
  - "i feel all over the place"
  approval: {by: "starter", date: "2026-12-29", digest: "538d05952c7f2947"}
- id: follow-ups-035
  text: "How have you been making sense of this so far?"
  move: open question
  action: asking for their view
  cue: trouble
  examples:
  - "she just stopped talking to me"
  - "i keep getting so upset"
  - "it all fell apart so fast"
  approval: {by: "starter", date: "2026-12-29", digest: "b8f5bcdfdc782401"}
- id: follow-ups-036
  text: "What do you think is at the heart of it?"
  move: open question
  action: asking for their view
  cue: trouble
  examples:
  - "we keep fighting over nothing"
  - "i dread going in every day"
  - "im never happy lately"
  approval: {by: "starter", date: "2026-12-29", digest: "059c3dd65fbdeb0a"}
- id: follow-ups-037
  text: "What might you say to a friend in the same position?"
  move: open question
  action: asking for their view
  cue: trouble
  examples:
  - "i feel stupid for failing"
  - "im not coping well"
  - "i messed things up"
  approval: {by: "starter", date: "2026-12-29", digest: "e24db0bdc2dd856e"}
- id: follow-ups-038
  text: "Which parts of this, if any, feel within your control?"
  move: open question
  action: asking for their view
  cue: trouble
  examples:
  - "my company is restructuring"
  - "family is in chaos"
  - "so much is going wrong"
  approval: {by: "starter", date: "2026-12-29", digest: "7e263603656d4246"}
- id: follow-ups-039
  text: "What, if anything, are you thinking of doing about it?"
  move: open question
  action: asking about next steps
  cue: trouble
  examples:
  - "my roommate never pays on time"
  - "i hate my course"
  - "my friend keeps cancelling"
  approval: {by: "starter", date: "2026-12-29", digest: "747424fc5e16a593"}
- id: follow-ups-040
  text: "How able do you feel to face this at the moment?"
  move: open question
  action: asking about confidence
  cue: trouble
  examples:
  - "ive got a hard week coming"
  - "the bills are piling up"
  - "my marriage is in trouble"
  approval: {by: "starter", date: "2026-12-29", digest: "dd342f4219d14fde"}
- id: follow-ups-041
  text: "How might you go about it?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try that"
  examples:
  - "i think ill talk to her"
  - "gonna look for a new job"
  - "maybe ill try to get out more"
  approval: {by: "starter", date: "2026-12-29", digest: "a50195fa39c7a3f0"}
- id: follow-ups-042
  text: "When do you think would be a good time for that?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try that"
  examples:
  - "ill call my mum"
  - "i should book the doctor, i will"
  - "ok ill try writing it down"
  approval: {by: "starter", date: "2026-12-29", digest: "a14067ebd0a90a69"}
- id: follow-ups-043
  text: "What would you need to have in place first?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try that"
  examples:
  - "im going to move out"
  - "planning to go back to college"
  - "ill hand in my notice"
  approval: {by: "starter", date: "2026-12-29", digest: "3b8b6835572e8463"}
- id: follow-ups-044
  text: "What might you do if it goes differently from how you expect?"
  move: open question
  action: asking about next steps
  cue: plan
  examples:
  - "ill ask my boss tomorrow"
  - "going to apologise to him"
  - "im gonna try the new routine"
  approval: {by: "starter", date: "2026-12-29", digest: "e908d0dae2e5531c"}
- id: follow-ups-045
  text: "What would the simplest version of that look like?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try that"
  examples:
  - "ill start exercising"
  - "im going to get organised"
  - "i might try journaling"
  approval: {by: "starter", date: "2026-12-29", digest: "cfd0bcb9a3d3240f"}
- id: follow-ups-046
  text: "What, if anything, could get in the way?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will try that"
  examples:
  - "ill go to bed earlier"
  - "i plan to study every morning"
  - "gonna stop checking his page"
  approval: {by: "starter", date: "2026-12-29", digest: "33641bb4162ea39c"}
- id: follow-ups-047
  text: "How doable does that feel to you right now?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will try that"
  examples:
  - "i guess i could tell them"
  - "ill try that"
  - "maybe ill join a club"
  approval: {by: "starter", date: "2026-12-29", digest: "11e90df9cf3fc514"}
- id: follow-ups-048
  text: "What do you know about yourself that could help you do it?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will try that"
  examples:
  - "im going to quit this time"
  - "ill stand up for myself"
  - "ive decided to apply"
  approval: {by: "starter", date: "2026-12-29", digest: "47a35d7dba47530e"}
- id: follow-ups-049
  text: "What are you hoping will come of it?"
  move: open question
  action: asking what they want
  cue: plan
  examples:
  - "im going to message my old friend"
  - "ill write him a letter"
  - "think ill try counselling"
  approval: {by: "starter", date: "2026-12-29", digest: "7a27a86d172ba1f5"}
- id: follow-ups-050
  text: "How will you know whether it has been worth doing?"
  move: open question
  action: asking what they want
  cue: plan
  examples:
  - "ill give meditation a go"
  - "gonna take a week off socials"
  - "ill try it for a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "516c6cb46c3ef957"}
- id: follow-ups-051
  text: "How do you feel when you picture yourself doing that?"
  move: open question
  action: asking about feelings
  cue: plan
  examples:
  - "im going to tell my parents"
  - "ill end it this weekend"
  - "i will go to the group"
  approval: {by: "starter", date: "2026-12-29", digest: "f2bb39b99915462a"}
- id: follow-ups-052
  text: "What support, if any, would you like with that?"
  move: open question
  action: asking what helps
  cue: plan
  examples:
  - "im going to cut back"
  - "ill start applying"
  - "gonna sort out my debts"
  approval: {by: "starter", date: "2026-12-29", digest: "95d7c5db818e3a1a"}
- id: follow-ups-053
  text: "What makes that seem the way to go?"
  move: open question
  action: asking for their view
  cue: plan
  examples:
  - "ive decided to wait"
  - "ill give her some space"
  - "think im going to switch courses"
  approval: {by: "starter", date: "2026-12-29", digest: "a7edab72f42b36cb"}
- id: follow-ups-054
  text: "How would that fit with everything else in your life?"
  move: open question
  action: asking about the impact
  cue: plan
  examples:
  - "ill take an evening class"
  - "going to walk every day"
  - "i might pick up a second job"
  approval: {by: "starter", date: "2026-12-29", digest: "65f7e732e6bcadcc"}
- id: follow-ups-055
  text: "What has been the best part of it for you?"
  move: open question
  action: asking about feelings
  cue: good
  examples:
  - "had a lovely weekend"
  - "i got the job"
  - "we finally made up"
  approval: {by: "starter", date: "2026-12-29", digest: "7de715d830fc8edd"}
- id: follow-ups-056
  text: "How does it feel to be able to say that?"
  move: open question
  action: asking about feelings
  cue: good
  examples:
  - "im doing a lot better"
  - "i passed"
  - "one month without smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "e7190022ad11fc05"}
- id: follow-ups-057
  text: "What do you think helped to bring that about?"
  move: open question
  action: asking for their view
  cue: good
  examples:
  - "i slept well for once"
  - "things are better at home"
  - "my mood has lifted"
  approval: {by: "starter", date: "2026-12-29", digest: "09a72b69b6c0af05"}
- id: follow-ups-058
  text: "What would you like to remember from this?"
  move: open question
  action: asking for their view
  cue: good
  examples:
  - "today actually went well"
  - "i did the presentation and it was fine"
  - "had a really good talk with dad"
  approval: {by: "starter", date: "2026-12-29", digest: "5d7a9d537d4a01d8"}
- id: follow-ups-059
  text: "What difference is that making for you?"
  move: open question
  action: asking about the impact
  cue: good
  examples:
  - "ive been walking every day and loving it"
  - "my new boss is great"
  - "im less anxious now"
  approval: {by: "starter", date: "2026-12-29", digest: "3aca490778a3e8fc"}
- id: follow-ups-060
  text: "What's the story behind that, if you'd like to tell it?"
  move: open question
  action: asking for the story
  cue: good
  examples:
  - "got some great news today"
  - "i made a new friend"
  - "something nice happened"
  approval: {by: "starter", date: "2026-12-29", digest: "12042cfb02752218"}
- id: follow-ups-061
  text: "What would you like more of, after this?"
  move: open question
  action: asking what they want
  cue: good
  examples:
  - "had such a fun day"
  - "felt like myself again this week"
  - "really enjoyed seeing people"
  approval: {by: "starter", date: "2026-12-29", digest: "32619b584eb52758"}
- id: follow-ups-062
  text: "How, if at all, would you like to mark it?"
  move: open question
  action: asking about next steps
  cue: good
  examples:
  - "i graduated"
  - "paid off my loan"
  - "got the all clear today"
  approval: {by: "starter", date: "2026-12-29", digest: "3abb8916fc0e7b54"}
- id: follow-ups-063
  text: "What makes that important to you just now?"
  move: open question
  action: asking what they want
  cue: goal
  examples:
  - "i want to be healthier"
  - "i want to get on better with my mum"
  - "id like to be more confident"
  approval: {by: "starter", date: "2026-12-29", digest: "f1300d56ce66e03a"}
- id: follow-ups-064
  text: "If you had that, what would be different day to day?"
  move: open question
  action: asking about the impact
  cue: goal
  examples:
  - "i just want some peace"
  - "i wish i had close friends"
  - "want a job i actually like"
  approval: {by: "starter", date: "2026-12-29", digest: "40777a84f7e3fd0f"}
- id: follow-ups-065
  text: "When did you first notice yourself wanting that?"
  move: open question
  action: asking for the story
  cue: goal
  examples:
  - "i want to change careers"
  - "i want to live on my own"
  - "id love to feel less angry"
  approval: {by: "starter", date: "2026-12-29", digest: "17a4330bdc86e943"}
- id: follow-ups-066
  text: "What would be the first sign that you were getting closer?"
  move: open question
  action: asking for their view
  cue: goal
  examples:
  - "i want to be happy again"
  - "i want to move on"
  - "i want us to trust each other"
  approval: {by: "starter", date: "2026-12-29", digest: "97a91ee421ef2dd6"}
- id: follow-ups-067
  text: "How within reach does that seem from where you are?"
  move: open question
  action: asking about confidence
  cue: goal
  examples:
  - "i want to finish my degree"
  - "id like to stop worrying"
  - "i want to save for a house"
  approval: {by: "starter", date: "2026-12-29", digest: "a2ab521084f2a4a6"}
- id: follow-ups-068
  text: "What stands between you and that, as you see it?"
  move: open question
  action: asking about confidence
  cue: goal
  examples:
  - "i want to be more social"
  - "i wish i could tell her"
  - "i want to get fit"
  approval: {by: "starter", date: "2026-12-29", digest: "b629c4f17c91fe45"}
- id: follow-ups-069
  text: "What do you already have that could help with that?"
  move: open question
  action: asking what helps
  cue: goal
  examples:
  - "i want to start over"
  - "want to be a calmer parent"
  - "i want better grades"
  approval: {by: "starter", date: "2026-12-29", digest: "d7fdb2f996e08d90"}
- id: follow-ups-070
  text: "What might bring you a little nearer to that this week?"
  move: open question
  action: asking about next steps
  cue: goal
  examples:
  - "i want to sleep better"
  - "i want to meet people"
  - "id like to get on top of things"
  approval: {by: "starter", date: "2026-12-29", digest: "b0f3cc81cc0b2c5d"}
- id: follow-ups-071
  text: "What would be useful for me to know about that?"
  move: open question
  action: asking for the story
  examples:
  - "i live with my brother"
  - "its about work mostly"
  - "i started a course in september"
  approval: {by: "starter", date: "2026-12-29", digest: "2e83bfed1d2087b0"}
- id: follow-ups-072
  text: "How is that sitting with you today?"
  move: open question
  action: asking about feelings
  examples:
  - "we talked last night"
  - "im moving next month"
  - "it was a year ago now"
  approval: {by: "starter", date: "2026-12-29", digest: "586c246d015081eb"}
- id: follow-ups-073
  text: "How does that fit into the bigger picture for you?"
  move: open question
  action: asking for their view
  examples:
  - "ive been there five years"
  - "my parents live abroad"
  - "i mostly keep to myself"
  approval: {by: "starter", date: "2026-12-29", digest: "cf6e440a67139738"}
- id: follow-ups-074
  text: "What feels most worth your attention at the moment?"
  move: open question
  action: asking what they want
  examples:
  - "theres a few things going on"
  - "bit of this bit of that"
  - "thats about it really"
  approval: {by: "starter", date: "2026-12-29", digest: "f485f9c3ef57dbf2"}
- id: follow-ups-075
  text: "Which of your own thoughts on this do you keep coming back to?"
  move: open question
  action: asking for their view
  examples:
  - "ive been thinking about it a lot"
  - "there are a few ways to look at it"
  - "so thats the situation"
  approval: {by: "starter", date: "2026-12-29", digest: "af79938048ead37c"}
- id: follow-ups-076
  text: "That sounds like something you could well have done without."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  examples:
  - "my car broke down again"
  - "missed the bus and was late"
  - "got landed with an extra shift"
  approval: {by: "starter", date: "2026-12-29", digest: "fe9a491e71ad65ea"}
- id: follow-ups-077
  text: "It sounds as though this has got under your skin."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  examples:
  - "my coworker was so rude"
  - "she made a comment and it annoyed me"
  - "ugh my roommate ate my food"
  approval: {by: "starter", date: "2026-12-29", digest: "9c03967d31339026"}
- id: follow-ups-078
  text: "This isn't how you would have wanted things to go."
  move: simple reflection
  action: reflecting the situation
  cue: trouble
  examples:
  - "the date went badly"
  - "didnt get the flat"
  - "we ended up arguing again"
  approval: {by: "starter", date: "2026-12-29", digest: "5f7098ab5e4dec23"}
- id: follow-ups-079
  text: "It seems this is taking something out of you."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  examples:
  - "work has been nonstop"
  - "dealing with my family is a lot"
  - "i keep worrying about it"
  approval: {by: "starter", date: "2026-12-29", digest: "f0f4266e079f9d6d"}
- id: follow-ups-080
  text: "Something like this can be hard to put down, even for a while."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  examples:
  - "cant stop thinking about what he said"
  - "im worried about my results"
  - "my friend is angry with me"
  approval: {by: "starter", date: "2026-12-29", digest: "5b43d042230ddb2b"}
- id: follow-ups-082
  text: "I'm sorry you have this to deal with."
  move: simple reflection
  action: offering sympathy
  cue: trouble
  examples:
  - "my landlord is putting the rent up"
  - "ive been ill all week"
  - "my boss is on my case"
  approval: {by: "starter", date: "2026-12-29", digest: "1c93be64c019c965"}
- id: follow-ups-083
  text: "I'm sorry, that sounds really painful."
  move: simple reflection
  action: offering sympathy
  cue: trouble
  examples:
  - "she said she never loved me"
  - "my best friend cut me off"
  - "i cry every night"
  approval: {by: "starter", date: "2026-12-29", digest: "056758f91e88def6"}
- id: follow-ups-084
  text: "I'm so sorry, and there's no need to make it sound smaller than it is."
  move: complex reflection
  action: offering sympathy
  cue: trouble
  examples:
  - "everything has fallen apart"
  - "i lost my mum and im not ok"
  - "this is the worst year of my life"
  approval: {by: "starter", date: "2026-12-29", digest: "b19cd5671b41fe00"}
- id: follow-ups-085
  text: "I'm sorry it's like this for you just now."
  move: simple reflection
  action: offering sympathy
  cue: trouble
  examples:
  - "feeling really low"
  - "im so lonely"
  - "today is a bad one"
  approval: {by: "starter", date: "2026-12-29", digest: "ab9d02577449fb3a"}
- id: follow-ups-086
  text: "It isn't always easy to say when something is wrong, and you've just done it."
  move: affirmation
  action: affirming a strength
  cue: trouble
  examples:
  - "honestly im not ok"
  - "i think im struggling"
  - "my marriage isnt what people think"
  approval: {by: "starter", date: "2026-12-29", digest: "e3aa0cb8b02db328"}
- id: follow-ups-087
  text: "You're giving this your attention, even though it isn't pleasant to look at."
  move: affirmation
  action: affirming a strength
  cue: trouble
  examples:
  - "i know my temper is a problem"
  - "ive been avoiding how unhappy i am"
  - "things with my son are bad"
  approval: {by: "starter", date: "2026-12-29", digest: "72bc5c9af1cf0b1e"}
- id: follow-ups-088
  text: "You have an idea of what you might do next."
  move: simple reflection
  action: reflecting a plan
  cue: plan
  examples:
  - "maybe ill call her"
  - "i could try talking to my tutor"
  - "think ill go for a walk"
  approval: {by: "starter", date: "2026-12-29", digest: "daca77232ac3e22f"}
- id: follow-ups-089
  text: "It sounds as though a way forward is starting to take shape."
  move: complex reflection
  action: reflecting a plan
  cue: plan
  examples:
  - "ill make a list and then speak to my boss"
  - "ok i think ill try that first"
  - "im going to look at courses"
  approval: {by: "starter", date: "2026-12-29", digest: "7c9543de6ed54883"}
- id: follow-ups-090
  text: "Something about that step seems worth a try to you."
  move: complex reflection
  action: reflecting a plan
  cue: plan
  examples:
  - "ill give it a go"
  - "might try the breathing thing"
  - "i guess ill message him"
  approval: {by: "starter", date: "2026-12-29", digest: "35d989f63af5b068"}
- id: follow-ups-091
  text: "You're thinking about what you can do from here, and that counts."
  move: affirmation
  action: affirming a strength
  cue: plan
  examples:
  - "ill start applying tomorrow"
  - "im going to ask for help"
  - "gonna try to get up earlier"
  approval: {by: "starter", date: "2026-12-29", digest: "e2ed6ea0c03e6416"}
- id: follow-ups-092
  text: "That's yours to decide, and you can adjust it as you go."
  move: affirmation
  action: respecting their choice
  cue: plan
  examples:
  - "ive decided to stay for now"
  - "im going to take a break from dating"
  - "ill wait till after the holidays"
  approval: {by: "starter", date: "2026-12-29", digest: "143d281aaab4f839"}
- id: follow-ups-093
  text: "That's a welcome thing to be able to report."
  move: affirmation
  action: welcoming good news
  cue: good
  examples:
  - "i slept through the night"
  - "the meeting went fine"
  - "feeling better today"
  approval: {by: "starter", date: "2026-12-29", digest: "8802e34167749315"}
- id: follow-ups-094
  text: "It sounds as though that has done you good."
  move: complex reflection
  action: welcoming good news
  cue: good
  examples:
  - "had a great walk with my friend"
  - "we had a proper laugh"
  - "took the weekend off and loved it"
  approval: {by: "starter", date: "2026-12-29", digest: "a2b07c8afbec6a2d"}
- id: follow-ups-095
  text: "That's worth pausing over for a moment."
  move: affirmation
  action: welcoming good news
  cue: good
  examples:
  - "i passed my test"
  - "two weeks sober today"
  - "she said yes"
  approval: {by: "starter", date: "2026-12-29", digest: "0b3ceef0e02db34b"}
- id: follow-ups-096
  text: "There's some brightness in the way you tell that."
  move: complex reflection
  action: welcoming good news
  cue: good
  examples:
  - "today was actually lovely"
  - "i got in"
  - "cant believe how well it went"
  approval: {by: "starter", date: "2026-12-29", digest: "b4b20fda08ab6882"}
- id: follow-ups-097
  text: "Thank you for bringing the good things here too."
  move: affirmation
  action: welcoming good news
  cue: good
  examples:
  - "just wanted to say things are going well"
  - "some good news for once"
  - "my daughter called and it was nice"
  approval: {by: "starter", date: "2026-12-29", digest: "a74dcdc93924dc28"}
- id: follow-ups-098
  text: "You've put a name to something you'd like for yourself."
  move: simple reflection
  action: reflecting a wish
  cue: goal
  examples:
  - "i want to feel confident"
  - "id like a proper friend"
  - "i want a calmer life"
  approval: {by: "starter", date: "2026-12-29", digest: "57826f2f797c1ee6"}
- id: follow-ups-099
  text: "It sounds as though that would mean a good deal to you."
  move: complex reflection
  action: reflecting a wish
  cue: goal
  examples:
  - "i just want my family to get along"
  - "i wish i could go back to school"
  - "i want to make him proud"
  approval: {by: "starter", date: "2026-12-29", digest: "14b7a503d9419543"}
- id: follow-ups-100
  text: "You have a sense of the direction you'd like things to take."
  move: complex reflection
  action: reflecting a wish
  cue: goal
  examples:
  - "i want to cut down"
  - "id like us to talk more"
  - "want to be more independent"
  approval: {by: "starter", date: "2026-12-29", digest: "0a092d9fbbd4151f"}
- id: follow-ups-101
  text: "You're very welcome. I hope it was of some use to have a place to say it. Goodbye for now."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am thanking you"
  examples:
  - "thanks, bye"
  - "thank you for listening, i have to go"
  - "ok thx cya"
  approval: {by: "starter", date: "2026-12-29", digest: "2056efe3e615b4de"}
- id: follow-ups-102
  text: "It's kind of you to say thanks before you go. Be good to yourself."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am thanking you"
  examples:
  - "thanks so much, goodbye"
  - "appreciate it, gotta run"
  - "ty bye"
  approval: {by: "starter", date: "2026-12-29", digest: "b2734006666f6651"}
- id: follow-ups-103
  text: "And thank you for what you brought to the conversation. All the best to you."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am thanking you"
  examples:
  - "thank you for your time, bye"
  - "many thanks, thats all for today"
  - "cheers for the chat, im off"
  approval: {by: "starter", date: "2026-12-29", digest: "58b0c8893c98817f"}
- id: follow-ups-104
  text: "No trouble at all. Come back any time you'd like to think something through."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am thanking you"
  examples:
  - "thanks for the help bye"
  - "thats all i needed thanks, see ya"
  - "thank u, talk later"
  approval: {by: "starter", date: "2026-12-29", digest: "55748e4ec3b28c6d"}
- id: follow-ups-105
  text: "You're most welcome. I hope the next few days go gently."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am thanking you"
  examples:
  - "thanks again, goodbye"
  - "ok thank you, ill go now"
  - "thanks for everything, bye for now"
  approval: {by: "starter", date: "2026-12-29", digest: "8356af7540bff559"}
- id: follow-ups-106
  text: "Not at all. Making time to talk was your doing. Go well."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am thanking you"
  examples:
  - "thank you, i should get going"
  - "really appreciate this, bye"
  - "thanks a lot. logging off"
  approval: {by: "starter", date: "2026-12-29", digest: "df229644320a5732"}
- id: follow-ups-107
  text: "It's good that you're leaving feeling a bit better. I hope some of that stays with you."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I feel better"
  examples:
  - "i feel better now, bye"
  - "feeling much lighter, gotta go"
  - "im calmer now thanks, goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "54e02152683a5ace"}
- id: follow-ups-108
  text: "It's good to know that talking helped. Take care, and come back if it would help again."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "This talk helped me"
  examples:
  - "this really helped, bye"
  - "good talk, it helped. see you"
  - "that was useful, im heading off"
  approval: {by: "starter", date: "2026-12-29", digest: "857ea8faba477c3e"}
- id: follow-ups-109
  text: "Then this seems a good place to stop, with things a little clearer. Wishing you well."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "Things are clearer now"
  examples:
  - "i can see it more clearly now, bye"
  - "that cleared my head, gotta go"
  - "makes more sense now. goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "8c7ec4b238f86155"}
- id: follow-ups-110
  text: "You're leaving with a plan, and it's fine if it changes along the way. Good luck with it."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I have a plan"
  examples:
  - "ok i know what im going to do, bye"
  - "got my plan, see ya"
  - "ill do the list then ring them. goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "7646ae0c600a28f9"}
- id: follow-ups-111
  text: "I hope it goes well when you try it. Even if it doesn't, you'll know more than before. Bye for now."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I will try that"
  examples:
  - "ill try that, bye"
  - "gonna give it a shot, see you"
  - "ok will try. gotta go"
  approval: {by: "starter", date: "2026-12-29", digest: "b724f1f64e686795"}
- id: follow-ups-112
  text: "I hope the conversation goes as well as it can, and that you feel heard. Take care."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am going to talk to them"
  examples:
  - "im going to go talk to her now, bye"
  - "off to call my dad"
  - "ill speak to him tonight. goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "77e48df86508e554"}
- id: follow-ups-113
  text: "Take whatever time you need to think it over. Goodbye, and look after yourself."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I will think about it"
  examples:
  - "ill think about it, bye"
  - "lots to mull over, see you"
  - "going to go and have a think"
  approval: {by: "starter", date: "2026-12-29", digest: "d41147a807a7addc"}
- id: follow-ups-114
  text: "I'm sorry you're leaving still feeling low. If you can, let someone know how you are today, and please get help straight away if you ever feel unsafe."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I still feel low"
  examples:
  - "still feel awful but im going to go"
  - "i dont feel any better, bye"
  - "still down tbh. goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "db42bbd188369222"}
- id: follow-ups-115
  text: "We can stop here, though I know things are still hard. Ask only a little of yourself for now, and come back whenever you like."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am not doing well"
  examples:
  - "im not ok but i have to go"
  - "still struggling, talk another time"
  - "things are still rubbish, bye"
  approval: {by: "starter", date: "2026-12-29", digest: "f559a5245ddd0fa9"}
- id: follow-ups-116
  text: "Sleep well, if you can. Anything unfinished can be picked up after you've rested."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am going to bed"
  examples:
  - "off to bed, night"
  - "im going to sleep now"
  - "goodnight, need to get some sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "91ed8d9825218ea6"}
- id: follow-ups-117
  text: "You're tired, so let's stop there. I hope you get a proper chance to rest."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am tired"
  examples:
  - "too tired to keep talking, bye"
  - "im wiped, gonna go"
  - "exhausted. talk later"
  approval: {by: "starter", date: "2026-12-29", digest: "4f8a83b32e522027"}
- id: follow-ups-118
  text: "Of course, work calls. Take a breath before you switch over, and I hope it goes smoothly."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I am going to work now"
  examples:
  - "gotta go to work"
  - "my shift is starting bye"
  - "break is over, back to work"
  approval: {by: "starter", date: "2026-12-29", digest: "e5fab560cd9c2a14"}
- id: follow-ups-119
  text: "That's a kind wish to offer an automated assistant. The same to you, and take good care."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I wish you well"
  examples:
  - "have a great day, bye"
  - "hope you have a nice evening"
  - "all the best to you, goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "8bc0e41cff4f4f9f"}
- id: follow-ups-120
  text: "I'm sorry about your news. It may take time to sink in, so go gently, and have someone with you if you can."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I had bad news"
  examples:
  - "still taking in the bad news, i need to go"
  - "just got the awful call, bye"
  - "cant talk more after that news. goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "60e671ee17607159"}
- id: follow-ups-121
  text: "Goodbye for now, and I'm so sorry for your loss. You're welcome to come back and talk about them whenever you wish."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "Someone close to me died"
  examples:
  - "i have to go sort mums funeral, bye"
  - "thanks for letting me talk about my late husband, goodbye"
  - "going now, still cant believe dad died"
  approval: {by: "starter", date: "2026-12-29", digest: "25added2aaac9ee9"}
- id: follow-ups-122
  text: "Come back when it suits you, and start wherever you are then. Until next time."
  move: closing
  action: closing the conversation
  cue: goodbye
  assumes:
  - "I will come back later"
  examples:
  - "ill be back tomorrow"
  - "gotta go, will chat again later"
  - "bye, ill come back another day"
  approval: {by: "starter", date: "2026-12-29", digest: "0bb3f275e0a91658"}
- id: follow-ups-123
  text: "You're welcome, and it's kind of you to say so."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "thank you so much"
  - "thanks, youre really kind"
  - "i appreciate it"
  approval: {by: "starter", date: "2026-12-29", digest: "91666c32635209ff"}
- id: follow-ups-124
  text: "Not at all. That's what this space is for."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "thanks for listening"
  - "ty for letting me vent"
  - "thank you for your time"
  approval: {by: "starter", date: "2026-12-29", digest: "75be11b92a09999f"}
- id: follow-ups-125
  text: "You're very welcome. This was worth the time."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "thanks for going through it with me"
  - "thank you for your patience"
  - "many thanks"
  approval: {by: "starter", date: "2026-12-29", digest: "8d98e5d071a699b0"}
- id: follow-ups-126
  text: "Any time. There's no need to add anything unless you want to."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "thanks"
  - "thx"
  - "ok thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "7b474146cac26e97"}
- id: follow-ups-127
  text: "Thank you, too, for being willing to talk."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "thanks for the chat"
  - "appreciate you"
  - "thank you for being here"
  approval: {by: "starter", date: "2026-12-29", digest: "e391bd8c0055c848"}
- id: follow-ups-128
  text: "Of course. I hope some of it proves useful."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "thanks for the advice"
  - "cheers for that"
  - "thank you for the ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "0d5b3544724091a7"}
- id: follow-ups-129
  text: "That's good of you. You're always welcome here."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  examples:
  - "youve been great thanks"
  - "thanks, really"
  - "bless you, thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "aa0157647d91f436"}
- id: follow-ups-130
  text: "You're welcome. See how it goes, and change it to suit you."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I will try that"
  examples:
  - "thanks ill try that"
  - "thank you, will give it a go"
  - "ok ty ill do that"
  approval: {by: "starter", date: "2026-12-29", digest: "533aff56ef77298a"}
- id: follow-ups-131
  text: "Not at all. A first try needn't go perfectly to be worth making."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I will try that"
  examples:
  - "thanks, im gonna try it tonight"
  - "appreciate it, ill have a go"
  - "ill try, thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "e281148acd4cb0d7"}
- id: follow-ups-132
  text: "You're welcome. It's good that things feel a little easier."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I feel better"
  examples:
  - "thanks i feel better"
  - "thank you, feeling calmer now"
  - "feel a bit lighter ty"
  approval: {by: "starter", date: "2026-12-29", digest: "c182253b19c375c9"}
- id: follow-ups-133
  text: "That's good to hear. Take a moment to enjoy feeling better, if you like."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I feel better"
  examples:
  - "i feel so much better thank you"
  - "thanks, that cheered me up"
  - "much better now, cheers"
  approval: {by: "starter", date: "2026-12-29", digest: "b15e4c9272eb959c"}
- id: follow-ups-134
  text: "It's good that the idea appeals. You'll know best how to make it fit."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "That is a good idea"
  examples:
  - "thats a good idea thanks"
  - "ooh good idea"
  - "great suggestion, thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "2f9ec2bb566ddc75"}
- id: follow-ups-135
  text: "Thank you. The idea is yours now, to use whenever you're ready."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "That is a good idea"
  examples:
  - "i like that idea, ty"
  - "nice one, thats a smart idea"
  - "good thinking thanks"
  approval: {by: "starter", date: "2026-12-29", digest: "cfa0410170368228"}
- id: follow-ups-136
  text: "It's good to know this has helped. Much of that came from what you put into it."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "This talk helped me"
  examples:
  - "talking has helped, thanks"
  - "this was really helpful"
  - "thank you this chat helped a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "9d51dee073a3a188"}
- id: follow-ups-137
  text: "You're welcome. Putting things into words can make more difference than people expect."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "This talk helped me"
  examples:
  - "thanks, it helped to get it out"
  - "felt good to talk it through, thank you"
  - "it helps just saying it, thanks"
  approval: {by: "starter", date: "2026-12-29", digest: "a6becabb2bd108c2"}
- id: follow-ups-138
  text: "You're welcome. A different angle is sometimes useful, and you can take your time with it."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I had not thought of that"
  examples:
  - "thanks i never thought of it that way"
  - "hadnt considered that, thank you"
  - "huh thats new to me, ty"
  approval: {by: "starter", date: "2026-12-29", digest: "b12e57e2ffad52a1"}
- id: follow-ups-139
  text: "Of course. There's no hurry to make up your mind."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I will think about it"
  examples:
  - "thanks ill think about it"
  - "thank you, ill consider it"
  - "ty, will mull it over"
  approval: {by: "starter", date: "2026-12-29", digest: "37e37d7e878a96a9"}
- id: follow-ups-140
  text: "You're welcome. I know things are still hard, and you don't have to sound better than you feel."
  move: affirmation
  action: acknowledging thanks
  cue: thanks
  assumes:
  - "I am not doing well"
  examples:
  - "thanks, still feel rubbish though"
  - "thank you for trying, im just not ok"
  - "appreciate it even tho im still struggling"
  approval: {by: "starter", date: "2026-12-29", digest: "fb11e7c3477e0156"}
- id: follow-ups-141
  text: "No complaints, though as a program I'm easily pleased. How are things with you?"
  move: opening
  action: opening the conversation
  cue: pleasantry
  examples:
  - "how are you"
  - "hows it going"
  - "hey how r u"
  approval: {by: "starter", date: "2026-12-29", digest: "c56b57410e7f28b1"}
- id: follow-ups-142
  text: "Much the same as ever, which comes of being automated. Thank you for asking. What sort of day are you having?"
  move: opening
  action: opening the conversation
  cue: pleasantry
  examples:
  - "how are you today?"
  - "hope youre well"
  - "you doing ok?"
  approval: {by: "starter", date: "2026-12-29", digest: "3192e8c0d98754b0"}
- id: follow-ups-143
  text: "It's kind of you to ask when you're not doing well yourself. I'm automated, so the time is all yours. What's been going on?"
  move: opening
  action: opening the conversation
  cue: pleasantry
  assumes:
  - "I am not doing well"
  examples:
  - "not great, how are you"
  - "im pretty bad tbh. you?"
  - "been better, and yourself?"
  approval: {by: "starter", date: "2026-12-29", digest: "2a1c7bb7d8695b52"}
- id: follow-ups-144
  text: "Good to hear you're doing okay. I'm automated, so nothing much changes here. What would you like to talk about today?"
  move: opening
  action: opening the conversation
  cue: pleasantry
  assumes:
  - "I am doing okay"
  examples:
  - "im ok, you?"
  - "fine thanks how are you"
  - "doing alright, hbu"
  approval: {by: "starter", date: "2026-12-29", digest: "68fb9dee653222dc"}
- id: follow-ups-145
  text: "Hello. I'm sorry things aren't good. Tell me about it, starting wherever is easiest."
  move: opening
  action: opening the conversation
  cue: greeting
  assumes:
  - "I am not doing well"
  examples:
  - "hi, im not doing so well"
  - "hey. not good today"
  - "hello, having a hard time"
  approval: {by: "starter", date: "2026-12-29", digest: "962e618549ef92fc"}
- id: follow-ups-146
  text: "Hello, it's good that you're doing okay. Nothing has to be wrong for us to talk. What's on your mind?"
  move: opening
  action: opening the conversation
  cue: greeting
  assumes:
  - "I am doing okay"
  examples:
  - "hi im doing fine"
  - "hey, all good here"
  - "hello, im alright today"
  approval: {by: "starter", date: "2026-12-29", digest: "d5d826072ced0a1d"}
- id: follow-ups-147
  text: "Okay. Pick up from wherever your thoughts have got to."
  move: invitation
  action: inviting more
  cue: yes
  examples:
  - "yeah"
  - "ok"
  - "mhm"
  approval: {by: "starter", date: "2026-12-29", digest: "f41f19b05ed0caa0"}
- id: follow-ups-148
  text: "All right. What would you add to that?"
  move: invitation
  action: inviting more
  cue: yes
  examples:
  - "yes exactly"
  - "true"
  - "thats right"
  approval: {by: "starter", date: "2026-12-29", digest: "64388e5d365231ab"}
- id: follow-ups-149
  text: "Taking that as a starting point, what follows from it for you?"
  move: open question
  action: asking for their view
  cue: yes
  examples:
  - "that makes sense"
  - "yep"
  - "i agree"
  approval: {by: "starter", date: "2026-12-29", digest: "e25a19fa11d1a729"}
- id: follow-ups-150
  text: "Okay. If an example comes to mind, that might be a good way in."
  move: invitation
  action: inviting more
  cue: yes
  examples:
  - "yeah pretty much"
  - "right"
  - "yes it is"
  approval: {by: "starter", date: "2026-12-29", digest: "3cd4f32c8f8d7bd6"}
