format: 1
origin: "model-written"
replies:
- id: work-001
  text: "When a job goes, the shape of the week goes with it. It can take a while to find your feet after a jolt like that."
  move: complex reflection
  action: reflecting the situation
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
  approval: {by: "starter", date: "2026-12-29", digest: "33937624cac70b27"}
- id: work-002
  text: "You've lost your job, and that's a big change to be dealing with."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I lost my job"
  examples:
  - "i lost my job a few days ago"
  - "I got let go from work recently."
  - "well the main thing is I lost my job, the place shut down"
  approval: {by: "starter", date: "2026-12-29", digest: "e0ccfe557246be0c"}
- id: work-003
  text: "I'm sorry about your job. What has been the hardest part of losing it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I lost my job"
  examples:
  - "I just got laid off and I'm really upset"
  - "feeling down, lost my job last week"
  - "My company let me go and I've been in a bad way since."
  approval: {by: "starter", date: "2026-12-29", digest: "e377aa0ce7caebdd"}
- id: work-004
  text: "People react to losing a job in all sorts of ways. How have you been in yourself since you found out?"
  move: open question
  action: asking about feelings
  assumes:
  - "I lost my job"
  examples:
  - "they told me my position was eliminated"
  - "I lost my job three weeks ago."
  - "got the call from HR and that was it, no more job"
  approval: {by: "starter", date: "2026-12-29", digest: "4fd416afb1974d3d"}
- id: work-005
  text: "One place to start is asking your former employer to confirm in writing what you're owed, then checking what unemployment support you can claim. Applications can come after that."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I lost my job"
  examples:
  - "just lost my job what do i do now"
  - "I've been laid off. What should my first step be?"
  - "any advice for someone who got made redundant and has no clue where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "184309bcf05e22cc"}
- id: work-006
  text: "Being fired can feel very personal, and it's the kind of conversation a mind tends to replay."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I was fired"
  examples:
  - "i got fired and it really hurts"
  - "My boss fired me and I keep going over what was said."
  - "got sacked today, walked out in front of everybody"
  approval: {by: "starter", date: "2026-12-29", digest: "449cb985022dd31d"}
- id: work-007
  text: "Getting fired is a hard knock. What do you make of the way it happened?"
  move: open question
  action: asking for their view
  assumes:
  - "I was fired"
  examples:
  - "I was fired yesterday with no warning"
  - "they sacked me over one thing"
  - "So I got called in to the office and fired, just like that."
  approval: {by: "starter", date: "2026-12-29", digest: "888d1d7c97c02e08"}
- id: work-008
  text: "The pandemic took your job, through events you had no say in. That lack of control may be one of the hardest parts."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost my job because of the pandemic"
  examples:
  - "lost my job due to covid"
  - "I was laid off when the pandemic closed our restaurant."
  - "corona hit and the company let all of us go"
  approval: {by: "starter", date: "2026-12-29", digest: "6cf625d83e812295"}
- id: work-009
  text: "Losing work in a pandemic means a lot of upheaval at once. How has it changed daily life for you?"
  move: open question
  action: asking about the impact
  assumes:
  - "I lost my job because of the pandemic"
  examples:
  - "Because of COVID-19 I no longer have a job."
  - "the lockdown cost me my job"
  - "i was doing fine until the virus came and I got laid off"
  approval: {by: "starter", date: "2026-12-29", digest: "cac68c782cfaea7c"}
- id: work-010
  text: "So your job has gone and money is a worry too. That leaves little room to get over one before you have to face the other."
  move: summary
  action: reflecting the situation
  assumes:
  - "I lost my job"
  - "I am worried about money"
  examples:
  - "lost my job and im scared about the bills"
  - "I was laid off and I'm worried our savings won't last."
  - "got let go and now I'm panicking about how to pay for everything"
  approval: {by: "starter", date: "2026-12-29", digest: "3030ac47695be579"}
- id: work-011
  text: "You've lost your job, and there's family relying on you. I imagine you're doing the worrying for them as well as for yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost my job"
  - "I support my family"
  examples:
  - "I lost my job and I have a family to feed"
  - "laid off, three kids depending on me"
  - "I'm the breadwinner in our house and I've just been made redundant."
  approval: {by: "starter", date: "2026-12-29", digest: "9fe76dce227c4ff4"}
- id: work-012
  text: "Losing the job has hit how you see yourself. Failure is a heavy word to put on a whole person because a job ended."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost my job"
  - "I feel like a failure"
  examples:
  - "got fired and i feel like a failure"
  - "Since being laid off I feel like I've failed at life."
  - "I lost my job, everyone else manages to keep theirs, I'm such a failure"
  approval: {by: "starter", date: "2026-12-29", digest: "a93a1334201f49fb"}
- id: work-013
  text: "You gave that job years of your life. To have it end can feel like a bereavement, and perhaps a betrayal too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost my job"
  - "I worked there for years"
  examples:
  - "15 years there and they laid me off"
  - "I worked for that company for a decade and was let go in a five minute call."
  - "gave them all those years and then they just get rid of me"
  approval: {by: "starter", date: "2026-12-29", digest: "374265ec5e4da054"}
- id: work-014
  text: "Losing your job is one blow, and the unfairness of it is another. That can be very hard to put down."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost my job"
  - "I was treated unfairly"
  examples:
  - "fired for something i didnt do, so unfair"
  - "They let me go and kept people who do half as much. It isn't fair."
  - "I was treated really unfairly and then sacked"
  approval: {by: "starter", date: "2026-12-29", digest: "7cb7bcaf0d400236"}
- id: work-015
  text: "Your family doesn't know about the job yet, which could be lonely. What goes through your mind when you picture telling them?"
  move: open question
  action: asking about feelings
  assumes:
  - "I lost my job"
  - "I have not told my family"
  examples:
  - "lost my job and havent told my family"
  - "My family still doesn't know I was fired."
  - "I got laid off and I keep leaving the house like normal because I haven't told my wife and kids"
  approval: {by: "starter", date: "2026-12-29", digest: "f7143232af620fe5"}
- id: work-016
  text: "You miss your old job. Perhaps it gave you things that are easier to see now you're away from it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss my old job"
  examples:
  - "i miss my old job so much"
  - "I really loved that job and I miss the people every day."
  - "keep thinking about where I used to work, I miss it so much"
  approval: {by: "starter", date: "2026-12-29", digest: "bf2edbc8cc7b8ba5"}
- id: work-017
  text: "Without work, the days can run into each other, and it may be hard to feel you've earned a rest or got anywhere."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am unemployed"
  examples:
  - "im unemployed and every day is the same"
  - "I've been out of work since spring and have no routine."
  - "no job, nothing to get up for, I just sit around"
  approval: {by: "starter", date: "2026-12-29", digest: "ac4a305a92c57bc7"}
- id: work-018
  text: "What is being out of work like for you, day to day?"
  move: open question
  action: asking for the story
  assumes:
  - "I am unemployed"
  examples:
  - "I don't have a job right now"
  - "currently unemployed and not doing great"
  - "I've been between jobs for a while and it's getting to me."
  approval: {by: "starter", date: "2026-12-29", digest: "e7959fb30b959d48"}
- id: work-019
  text: "There's shame mixed in with being out of work. Even an ordinary question like \"what do you do?\" can sting."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am unemployed"
  - "I feel ashamed"
  examples:
  - "so ashamed of being unemployed still"
  - "I avoid my friends because I'm ashamed that I have no job."
  - "its humiliating being out of work at my age"
  approval: {by: "starter", date: "2026-12-29", digest: "dc1717742d55d6f0"}
- id: work-020
  text: "It may help to give days without work a loose frame: a regular time to get up, one job-related task, one trip outside, and a point when you're done."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am unemployed"
  examples:
  - "how do i stay sane while unemployed"
  - "I'm out of work. How can I get some structure back?"
  - "any tips for filling the days when you have no job"
  approval: {by: "starter", date: "2026-12-29", digest: "96472ce28b76aed3"}
- id: work-021
  text: "With a question mark over your job, it's hard to plan or relax. Every small signal at work can start to look like a clue."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about losing my job"
  examples:
  - "im scared of losing my job"
  - "Every time my manager calls I worry I'm about to be let go."
  - "they keep having closed door meetings and I'm terrified my job is going"
  - "I might lose my job"
  - "I could get fired"
  approval: {by: "starter", date: "2026-12-29", digest: "7a0459e97c72d330"}
- id: work-022
  text: "Your job doesn't feel secure at the moment, and that's worrying you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about losing my job"
  examples:
  - "worried i might get laid off"
  - "I'm anxious that I could lose my job soon."
  - "business is slow and I'm afraid they won't keep me on"
  approval: {by: "starter", date: "2026-12-29", digest: "6c45332dfd0a17fa"}
- id: work-023
  text: "What have you seen or heard that has you worried for your job?"
  move: open question
  action: asking for the story
  assumes:
  - "I am worried about losing my job"
  examples:
  - "I'm afraid I'm going to be fired"
  - "got a bad feeling im about to lose my job"
  - "I can't shake the fear that they want to get rid of me at work."
  approval: {by: "starter", date: "2026-12-29", digest: "7e069961d96df5d8"}
- id: work-024
  text: "You could note what you actually know about your job and what you fear, then take one step that helps either way, such as updating your list of achievements."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am worried about losing my job"
  examples:
  - "what should i do if im scared of being laid off"
  - "How do I cope with worrying about losing my job?"
  - "I'm afraid my job's going, is there anything I can do to prepare"
  approval: {by: "starter", date: "2026-12-29", digest: "fe7529b8374172ee"}
- id: work-025
  text: "Job cuts can unsettle a whole workplace. You're expected to carry on as usual while the decisions get made somewhere else."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My company is cutting jobs"
  examples:
  - "my company is doing layoffs again"
  - "They announced redundancies and we find out next month."
  - "half my team has been cut and more is coming apparently"
  approval: {by: "starter", date: "2026-12-29", digest: "662aa54684ef6e68"}
- id: work-026
  text: "Being told your work falls short can sting, and can leave you second-guessing things you'd normally just do."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My work was criticised"
  examples:
  - "got a bad performance review today"
  - "My manager criticised my work and put me on an improvement plan."
  - "they said my work isnt good enough and I can't stop thinking about it"
  approval: {by: "starter", date: "2026-12-29", digest: "98ef3f64efd88f11"}
- id: work-027
  text: "A mistake at work can loom so large that everything you've done well drops out of view."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I made a mistake at work"
  examples:
  - "i messed up at work badly"
  - "I made a big mistake at work and I feel sick about it."
  - "sent the wrong file to a client and I keep replaying it"
  approval: {by: "starter", date: "2026-12-29", digest: "01213def8bd36136"}
- id: work-028
  text: "If someone you like at work had made the same mistake, what would you say to them?"
  move: open question
  action: asking for their view
  assumes:
  - "I made a mistake at work"
  examples:
  - "cant forgive myself for a mistake at work"
  - "I keep beating myself up about an error I made on my shift."
  - "I screwed up at my job and I feel so stupid"
  approval: {by: "starter", date: "2026-12-29", digest: "58bad91b8079db54"}
- id: work-029
  text: "You're looking for work and haven't been able to land anything so far."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I cannot find a job"
  examples:
  - "cant find a job no matter what"
  - "I've been searching but I can't find work anywhere."
  - "there's just nothing out there, I look and look and can't get hired"
  approval: {by: "starter", date: "2026-12-29", digest: "4862913866befa82"}
- id: work-030
  text: "Looking for a job is work in itself, with no pay and little thanks. When nothing comes of it, that can really wear you down."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot find a job"
  examples:
  - "months of looking and still no job"
  - "I'm so discouraged, I can't get a job however hard I try."
  - "i apply and apply and nobody will hire me"
  approval: {by: "starter", date: "2026-12-29", digest: "d9e13a15e39cf7de"}
- id: work-031
  text: "What sort of work are you hoping to find, and how is the search going?"
  move: open question
  action: asking what they want
  assumes:
  - "I am looking for a job"
  examples:
  - "im job hunting at the moment"
  - "I'm looking for a new job at the moment."
  - "started searching for work again, been on all the sites"
  approval: {by: "starter", date: "2026-12-29", digest: "c0914f8d2afc3c4b"}
- id: work-032
  text: "Every application takes effort and a bit of nerve, with no promise of an answer. You've been putting yourself forward anyway."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have applied for jobs"
  examples:
  - "ive applied to loads of jobs"
  - "I send out a few applications every day."
  - "did another five job applications this morning even though I didn't want to"
  approval: {by: "starter", date: "2026-12-29", digest: "43aaf8a2bf86ceef"}
- id: work-033
  text: "Hearing nothing from employers gives you nothing to learn from, and the silence is easy to fill with doubts about yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Employers have not replied to me"
  examples:
  - "applied everywhere and no one replies"
  - "I've sent fifty applications and haven't heard back from a single employer."
  - "companies just ghost me, not even a rejection email"
  approval: {by: "starter", date: "2026-12-29", digest: "6facf5e498aed3bf"}
- id: work-034
  text: "Going for a job means letting yourself picture it a little. Being turned down can feel like losing something you nearly had."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I was rejected for a job"
  examples:
  - "didnt get the job i wanted"
  - "I got to the final interview and they rejected me."
  - "another job rejection today and I really wanted that one"
  approval: {by: "starter", date: "2026-12-29", digest: "2301b0890f31a560"}
- id: work-035
  text: "Being turned down for a job can knock anyone. What do you find yourself thinking afterwards?"
  move: open question
  action: asking about feelings
  assumes:
  - "I was rejected for a job"
  examples:
  - "keep getting rejected from jobs lately"
  - "They gave the job to another candidate again."
  - "every interview ends in a no and it's messing with my head"
  approval: {by: "starter", date: "2026-12-29", digest: "113254c40c548834"}
- id: work-036
  text: "You might pick a few jobs that really fit and tailor those applications, then tell one person who knows your work that you're looking. Openings often come through people."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am looking for a job"
  examples:
  - "any tips for finding a job"
  - "My job search is going nowhere. What could I do differently?"
  - "im looking for work, how do I get anyone to notice me"
  approval: {by: "starter", date: "2026-12-29", digest: "9a5702d8958b2672"}
- id: work-037
  text: "An interview asks you to sum yourself up while being judged. Any nerves may say something about how much you'd like this to go well."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have a job interview"
  examples:
  - "job interview tomorrow and im so nervous"
  - "I have an interview on Friday and I'm afraid I'll freeze."
  - "finally got a job interview and now I'm freaking out"
  approval: {by: "starter", date: "2026-12-29", digest: "b349b15720d85925"}
- id: work-038
  text: "For the interview, you could pick three real examples of things you handled well and practise saying them aloud. They can be adapted to a surprising number of questions."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have a job interview"
  examples:
  - "how do i prepare for my job interview"
  - "I've got an interview next week. Any advice for the nerves?"
  - "job interview coming up and I always go blank, what can I do"
  approval: {by: "starter", date: "2026-12-29", digest: "23aa44a40323c9c9"}
- id: work-039
  text: "You worry employers will see your age before they see what you can do. That's a frustrating thought when experience ought to count."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry I am too old to be hired"
  examples:
  - "im 57, worried nobody will hire me at my age"
  - "I'm afraid I'm too old to get another job."
  - "they all want young people, I worry I'm too old for anyone to take on"
  approval: {by: "starter", date: "2026-12-29", digest: "5ac31b507332a467"}
- id: work-040
  text: "Needing experience to get a job, and a job to get experience, can feel like a door locked from both sides."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I lack work experience"
  examples:
  - "every job wants experience and i have none"
  - "I've just graduated and I don't have the experience employers ask for."
  - "how am I meant to get hired when I've never worked anywhere"
  approval: {by: "starter", date: "2026-12-29", digest: "7d4d7c8b83bdd674"}
- id: work-041
  text: "You hate your job, and it takes up a big share of your life."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I hate my job"
  examples:
  - "i hate my job so much"
  - "I really can't stand my job any more."
  - "honestly I hate every minute I'm at that job"
  approval: {by: "starter", date: "2026-12-29", digest: "5e7331c731871b9c"}
- id: work-042
  text: "Turning up to a job you hate takes energy before you've done any actual work. It may not leave much for the things you care about."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hate my job"
  examples:
  - "hate my job, its sucking the life out of me"
  - "I hate my work so much that I come home empty."
  - "I drag myself to this job I hate day after day"
  approval: {by: "starter", date: "2026-12-29", digest: "93cf5b8358eab759"}
- id: work-043
  text: "What is it about the job that you hate most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I hate my job"
  examples:
  - "my job is awful i hate it"
  - "I've come to hate what I do for a living."
  - "ugh, work, I hate it there so much"
  approval: {by: "starter", date: "2026-12-29", digest: "f41619f6925e3471"}
- id: work-044
  text: "Dread of work has a way of starting early, so it eats into hours that are meant to be yours."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I dread going to work"
  examples:
  - "i dread going to work every day"
  - "Every Sunday night I get a knot in my stomach, dreading work."
  - "I sit in the car park dreading going in"
  approval: {by: "starter", date: "2026-12-29", digest: "7809f0a8e6c11dd3"}
- id: work-045
  text: "Part of you wants out of this job, and part of you is looking after your need for an income. That can feel like a trap."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I want to quit my job"
  - "I need the money"
  examples:
  - "want to quit but i need the money"
  - "I'd love to leave my job, but I need the paycheck for my mortgage."
  - "the pay's the only reason I stay, I want out but I need it"
  approval: {by: "starter", date: "2026-12-29", digest: "ee03aa84aeb369b1"}
- id: work-046
  text: "Suppose you did leave the job. What would you hope was different a few months later?"
  move: open question
  action: asking what they want
  assumes:
  - "I am thinking about quitting my job"
  examples:
  - "thinking of quitting my job soon"
  - "I keep considering handing in my notice."
  - "part of me wants to just walk out of work and never go back"
  approval: {by: "starter", date: "2026-12-29", digest: "30e5e7b94ed9d911"}
- id: work-047
  text: "Before deciding whether to quit, you could work out how long you'd manage without the pay, and list what would have to change for you to stay. Looking around commits you to nothing."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am thinking about quitting my job"
  examples:
  - "should i quit my job or stay"
  - "I'm thinking of resigning. How do I decide?"
  - "been considering leaving my job with nothing lined up, what would you do"
  approval: {by: "starter", date: "2026-12-29", digest: "812feb6d26c23ef8"}
- id: work-048
  text: "Leaving a job is a big step. How does it look to you now that you've done it?"
  move: open question
  action: asking for their view
  assumes:
  - "I quit my job"
  examples:
  - "i quit my job last week"
  - "I handed in my resignation yesterday."
  - "so I finally quit work and I don't know if it was the right call"
  approval: {by: "starter", date: "2026-12-29", digest: "40226bb2a715ade0"}
- id: work-049
  text: "A boring job can be oddly tiring. Perhaps there's more in you than this work ever asks for."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My job is boring"
  examples:
  - "my job is so boring lately"
  - "I'm bored at work, doing the same thing every day."
  - "I just watch the clock, the work's mind numbing"
  approval: {by: "starter", date: "2026-12-29", digest: "240d5be8805aa428"}
- id: work-050
  text: "The work doesn't feel meaningful, and it seems you'd like your effort to count for something."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My job feels meaningless"
  examples:
  - "my job feels pointless most days"
  - "I don't see any meaning in the work I do."
  - "I move numbers around all day and none of it matters to anyone"
  approval: {by: "starter", date: "2026-12-29", digest: "9b87e72c23b4e7ac"}
- id: work-051
  text: "You feel stuck at work, with no clear way to move on from where you are."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel stuck in my job"
  examples:
  - "stuck in a dead end job"
  - "I feel trapped in this role with no way up."
  - "same position for years and I feel like I'm going nowhere"
  approval: {by: "starter", date: "2026-12-29", digest: "a97ff8aa9623b572"}
- id: work-052
  text: "When you were last interested in your work, even a little, what was different?"
  move: open question
  action: asking what helps
  assumes:
  - "I have no motivation at work"
  examples:
  - "zero motivation at work these days"
  - "I can't make myself care about my job lately."
  - "I open my work laptop and just stare, no drive at all"
  approval: {by: "starter", date: "2026-12-29", digest: "81c85d01461b17f5"}
- id: work-053
  text: "Things are difficult between you and your boss at the moment."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have problems with my boss"
  examples:
  - "having problems with my boss again"
  - "My manager and I don't get along."
  - "it's my supervisor really, we clash over everything"
  approval: {by: "starter", date: "2026-12-29", digest: "7ab1bdf335aabf61"}
- id: work-054
  text: "What tends to happen between you and your boss when things go badly?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have problems with my boss"
  examples:
  - "my boss is a nightmare to work for"
  - "I'm having a really hard time with my manager."
  - "had another run in with the boss today"
  approval: {by: "starter", date: "2026-12-29", digest: "a11f2728d818b2dd"}
- id: work-055
  text: "Trouble with a boss is hard to shrug off when they have so much say over your working life. It can follow you home."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have problems with my boss"
  examples:
  - "my boss makes my life miserable"
  - "My manager is so difficult that I think about it all evening."
  - "I never know what mood my boss will be in and it's wrecking me"
  approval: {by: "starter", date: "2026-12-29", digest: "d17871acf0483a06"}
- id: work-056
  text: "Being shouted at by your boss can leave you shaken, especially if it doesn't feel possible to answer back."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My boss shouted at me"
  examples:
  - "my boss yelled at me today"
  - "My manager shouted at me in front of the whole team."
  - "got screamed at by my supervisor again and I cried in the toilets"
  approval: {by: "starter", date: "2026-12-29", digest: "948011c777465500"}
- id: work-057
  text: "When your boss finds fault with you, it can get hard to trust your own sense of what good work looks like."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My boss criticises me"
  examples:
  - "my boss criticizes everything i do"
  - "Nothing I do is ever good enough for my manager."
  - "boss is always picking at me, always something wrong"
  approval: {by: "starter", date: "2026-12-29", digest: "22d16840ca64f3e7"}
- id: work-058
  text: "Having your boss watch over every detail can feel like not being trusted. You'd probably like some room to get on with it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My boss micromanages me"
  examples:
  - "my boss micromanages me all day"
  - "My manager checks every email I send and controls every detail."
  - "can't do a thing without my supervisor breathing down my neck"
  approval: {by: "starter", date: "2026-12-29", digest: "8445b5ecd4cb50c2"}
- id: work-059
  text: "You've got things to say at work, and your boss isn't taking them in."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My boss does not listen to me"
  examples:
  - "my boss never listens to me"
  - "I've raised it with my manager and was brushed off."
  - "told my boss three times and it goes in one ear and out the other"
  approval: {by: "starter", date: "2026-12-29", digest: "2f598c9b2e9d2dc8"}
- id: work-060
  text: "Speaking to your boss feels risky. What are you afraid might happen if you did?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am afraid to talk to my boss"
  examples:
  - "scared to talk to my boss"
  - "I know I should tell my manager, but I'm afraid to."
  - "every time I go to bring it up with my boss I get scared and chicken out"
  approval: {by: "starter", date: "2026-12-29", digest: "c6fa315ae21a7824"}
- id: work-061
  text: "With your boss, it may help to choose one issue, ask for a quiet moment, and bring a recent example and a clear request. Keep a note of what's agreed."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have problems with my boss"
  examples:
  - "how do i deal with a difficult boss"
  - "My manager and I keep clashing. How should I bring it up?"
  - "any advice, my boss is being really unreasonable"
  approval: {by: "starter", date: "2026-12-29", digest: "7be494e70ed9ffbb"}
- id: work-062
  text: "You raised it with your boss directly. Whatever comes of it, speaking up to someone with that much say takes nerve."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I talked to my boss"
  examples:
  - "i finally talked to my boss"
  - "I told my manager how I've been feeling."
  - "sat down with my supervisor and said it was too much"
  approval: {by: "starter", date: "2026-12-29", digest: "2c388802c8a6d602"}
- id: work-063
  text: "What would you most like your boss to understand by the end of that conversation?"
  move: open question
  action: asking what they want
  assumes:
  - "I plan to talk to my boss"
  examples:
  - "im going to talk to my boss tomorrow"
  - "I think I'll ask my manager for a meeting."
  - "ok I'll bring it up with my supervisor this week"
  approval: {by: "starter", date: "2026-12-29", digest: "f68dd71409358aef"}
- id: work-064
  text: "When your work goes unappreciated, it gets harder to keep giving it. A bit of recognition might mean a lot."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I feel unappreciated at work"
  examples:
  - "nobody appreciates me at work at all"
  - "I work so hard and never get a word of thanks."
  - "feel totally taken for granted at my job"
  approval: {by: "starter", date: "2026-12-29", digest: "3faadbe60200879e"}
- id: work-065
  text: "Missing out on a promotion can leave you wondering how you're seen there, and what your effort is adding up to."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I did not get a promotion"
  examples:
  - "got passed over for promotion today"
  - "They promoted someone I trained instead of me."
  - "didn't get the promotion, again, after everything I did"
  approval: {by: "starter", date: "2026-12-29", digest: "377f15558c925f96"}
- id: work-066
  text: "What you're paid doesn't match what you put into the job."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am underpaid"
  examples:
  - "im so underpaid for what i do"
  - "I do the work of a manager and I'm paid far too little."
  - "no raise in four years, they pay me way less than I'm worth"
  approval: {by: "starter", date: "2026-12-29", digest: "afe8b77201c501a3"}
- id: work-067
  text: "To ask for more pay, you could gather a few results you've delivered and the going rate for your role, then name a figure. If it's no, ask what would change that."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want a pay rise"
  examples:
  - "how do i ask for a raise"
  - "I want a pay rise but don't know how to bring it up."
  - "any tips, I want more money from my job and I hate negotiating"
  approval: {by: "starter", date: "2026-12-29", digest: "866976ae5f4502fb"}
- id: work-068
  text: "Friction with someone at work can colour the whole day. What's been going on between you?"
  move: open question
  action: asking for the story
  assumes:
  - "I have problems with a colleague"
  examples:
  - "having issues with a coworker lately"
  - "One of my colleagues is making things really difficult."
  - "there's this person on my team and we just can't get along"
  approval: {by: "starter", date: "2026-12-29", digest: "db4227f5f43c1bac"}
- id: work-069
  text: "You don't get to choose your colleagues, and it's hard to keep your distance. Staying professional through the tension can be draining."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have problems with a colleague"
  examples:
  - "my coworker is so rude to me"
  - "I fell out with a colleague and have to sit beside them every day."
  - "someone at work keeps making snide comments at me and I just smile"
  approval: {by: "starter", date: "2026-12-29", digest: "29389afbed222c48"}
- id: work-070
  text: "If it feels safe, you could speak to your colleague privately about one specific thing and what you'd like instead. If it carries on, dated notes help when going to a manager."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have problems with a colleague"
  examples:
  - "how do i handle a difficult coworker"
  - "A colleague keeps undermining me. What should I do?"
  - "need advice on someone at work who's always rude to me"
  approval: {by: "starter", date: "2026-12-29", digest: "ab916bd766b91fb9"}
- id: work-071
  text: "Feeling left out at work can be a particular kind of lonely, with people all around and no easy way in."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel left out at work"
  examples:
  - "i feel left out at work"
  - "My colleagues all go to lunch and never invite me."
  - "everyone at the office has their little group and I'm on the outside"
  approval: {by: "starter", date: "2026-12-29", digest: "985888af9bf418de"}
- id: work-072
  text: "Knowing that colleagues talk about you can make it hard to relax or know who to trust there."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My colleagues gossip about me"
  examples:
  - "coworkers talk behind my back constantly"
  - "I found out my colleagues have been spreading rumours about me."
  - "people at work gossip about me and go quiet when I walk in"
  approval: {by: "starter", date: "2026-12-29", digest: "700a197037e3c903"}
- id: work-073
  text: "You did the work, and someone else got the credit for it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Someone took credit for my work"
  examples:
  - "coworker took credit for my work"
  - "My manager presented my idea as their own."
  - "I did the whole project and he took all the credit"
  approval: {by: "starter", date: "2026-12-29", digest: "fd205b0174a24dec"}
- id: work-074
  text: "When colleagues don't do their share, being the reliable one can start to feel like a penalty."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My colleagues do not do their share"
  examples:
  - "my coworkers dont pull their weight"
  - "I'm always picking up the slack for the rest of my team."
  - "others at work slack off and it all lands on me"
  approval: {by: "starter", date: "2026-12-29", digest: "af3c40eb38257324"}
- id: work-075
  text: "When the atmosphere at work is that bad, it can get under your skin. How is it affecting you?"
  move: open question
  action: asking about the impact
  assumes:
  - "My workplace is toxic"
  examples:
  - "my workplace is toxic and getting worse"
  - "The culture at my job is poisonous and everyone is miserable."
  - "it's such a toxic office, all blame and backstabbing"
  approval: {by: "starter", date: "2026-12-29", digest: "d3a5fab1244b639a"}
- id: work-076
  text: "Being treated differently at work because of who you are can be hurtful and exhausting, and so can deciding whether to say anything."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I face discrimination at work"
  examples:
  - "im being discriminated against at work"
  - "I'm treated worse than my colleagues because of my race."
  - "ever since I said I was pregnant work has discriminated against me"
  approval: {by: "starter", date: "2026-12-29", digest: "d2d2a26062ddbe58"}
- id: work-077
  text: "Dealing with rude customers often means staying polite while swallowing your own reaction. That takes more out of a person than it shows."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Customers are rude to me"
  examples:
  - "customers are so rude to me"
  - "I work in a call centre and callers insult me all day."
  - "had another customer go off at me and I just had to take it"
  approval: {by: "starter", date: "2026-12-29", digest: "85061178447c1e00"}
- id: work-078
  text: "Work is putting you under a lot of strain just now."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "My job is stressful"
  examples:
  - "work is really stressful right now"
  - "I'm under a lot of stress at my job."
  - "it's mostly work stress to be honest, it's been intense"
  approval: {by: "starter", date: "2026-12-29", digest: "87d4e4ca478c79e7"}
- id: work-079
  text: "Which part of the job brings the most stress for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "My job is stressful"
  examples:
  - "stressed about work all the time"
  - "My job has been stressing me out lately."
  - "I have a very high pressure job and it's getting to me"
  approval: {by: "starter", date: "2026-12-29", digest: "4d2742b85da76c06"}
- id: work-080
  text: "Stress from work rarely stays at work. It can use up the patience and energy you'd want for the rest of life."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My job is stressful"
  examples:
  - "job stress is taking over my life"
  - "My work is so stressful that I'm no fun to be around."
  - "I come home wound up from all the pressure at work"
  approval: {by: "starter", date: "2026-12-29", digest: "0c652efba019ab3f"}
- id: work-081
  text: "You could note the moments when work stress peaks over a few days. Then pick one that you have some say over and try a small change there, even a short break beforehand."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My job is stressful"
  examples:
  - "how do i manage work stress"
  - "My job is very stressful. What can I do to cope?"
  - "got any ideas for handling all this pressure at work"
  approval: {by: "starter", date: "2026-12-29", digest: "34f5af55d003b65b"}
- id: work-082
  text: "With more work than there's room for, even a productive day can end with the feeling of being behind."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have too much work"
  examples:
  - "i have way too much work"
  - "My workload is impossible and I never catch up."
  - "they keep piling more on me at work and the list just grows"
  approval: {by: "starter", date: "2026-12-29", digest: "6c6dcc84669735e6"}
- id: work-083
  text: "Of all the work on your plate, what really has to come from you, and what might be able to wait?"
  move: open question
  action: asking about next steps
  assumes:
  - "I have too much work"
  examples:
  - "drowning in work at my job"
  - "I have so many tasks at my job that I don't know where to begin."
  - "too many projects at once and everything's supposedly urgent"
  approval: {by: "starter", date: "2026-12-29", digest: "7012cd6cc43bfc49"}
- id: work-084
  text: "One option is to list your tasks with rough times and ask whoever sets your work which should come first and which can wait. That makes the overload visible."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have too much work"
  examples:
  - "too much work, what do i do"
  - "How can I tell my manager my workload is too heavy?"
  - "I'm swamped at my job, any advice on getting on top of it"
  approval: {by: "starter", date: "2026-12-29", digest: "bb7606948fe15f72"}
- id: work-085
  text: "The hours are long, and work is taking up much of your day."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I work long hours"
  examples:
  - "i work 60 hours a week"
  - "I'm doing twelve-hour shifts, six days a week."
  - "I'm in early and out late, the hours are so long"
  approval: {by: "starter", date: "2026-12-29", digest: "f470628ce8cec3b3"}
- id: work-086
  text: "Feeling burnt out can mean that even things you'd usually manage easily take a huge effort. Perhaps you've been giving more than you get back."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel burnt out"
  examples:
  - "im burned out from my job"
  - "I feel completely burnt out by my job."
  - "total burnout, got nothing left to give at work"
  approval: {by: "starter", date: "2026-12-29", digest: "534362669154d769"}
- id: work-087
  text: "When you feel this burnt out, what, if anything, gives you a little energy back?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel burnt out"
  examples:
  - "so burnt out from work lately"
  - "I'm burned out and weekends don't fix it any more."
  - "I've hit burnout, running on fumes at this point"
  approval: {by: "starter", date: "2026-12-29", digest: "e7e204f4cbf1378a"}
- id: work-088
  text: "Feeling burnt out often calls for less demand as well as more rest. You might choose one duty to pause or hand over, and tell a doctor if the exhaustion isn't lifting."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel burnt out"
  examples:
  - "im burned out how do i recover"
  - "What can I do about feeling so burnt out at work?"
  - "any advice for burnout, I'm completely fried"
  approval: {by: "starter", date: "2026-12-29", digest: "809a6e387f3aa2af"}
- id: work-089
  text: "The working day ends and your mind stays on duty. That can make time off feel as if it isn't really yours."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I cannot stop thinking about work"
  examples:
  - "cant stop thinking about work at night"
  - "I lie in bed going over work and can't switch off."
  - "even on holiday my head's always at the office"
  approval: {by: "starter", date: "2026-12-29", digest: "d4403cdef4d03067"}
- id: work-090
  text: "You could try ending work with five minutes writing down what's unfinished and the next step for each. When it comes to mind later, you know it's already on the list."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I cannot stop thinking about work"
  examples:
  - "how do i stop thinking about work at night"
  - "I can't switch off from my job. Any tips?"
  - "work's always on my mind, how do people leave it at the door"
  approval: {by: "starter", date: "2026-12-29", digest: "4ed525492480de79"}
- id: work-091
  text: "Work is taking time you'd want for your family. It can feel as though, wherever you are, you ought to be somewhere else."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "Work keeps me from my family"
  examples:
  - "i work so much i never see my kids"
  - "My job leaves me no time for my family."
  - "missed another family dinner because of work and I feel awful"
  approval: {by: "starter", date: "2026-12-29", digest: "1d47a37d23535896"}
- id: work-092
  text: "So work is stressful and you aren't sleeping well either. Each of those can make the other harder to handle."
  move: summary
  action: reflecting the situation
  assumes:
  - "My job is stressful"
  - "I cannot sleep"
  examples:
  - "work stress and i cant sleep"
  - "My job is so stressful that I'm awake half the night."
  - "under loads of pressure at work, not sleeping, then I have to do it all again"
  approval: {by: "starter", date: "2026-12-29", digest: "9c54fe68bdf646e5"}
- id: work-093
  text: "Saying no at work is hard for you. What do you imagine would happen if you did, just once?"
  move: open question
  action: asking about confidence
  assumes:
  - "I find it hard to say no at work"
  examples:
  - "i cant say no at work"
  - "I agree to every extra shift because I find it hard to refuse."
  - "boss asks and I just say yes, never can say no"
  approval: {by: "starter", date: "2026-12-29", digest: "96f455b685a2dbad"}
- id: work-094
  text: "There's a deadline at work, and the time pressure is on."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have a deadline at work"
  examples:
  - "huge work deadline this week ugh"
  - "I have a report due to my boss on Friday and I'm nowhere near done."
  - "work deadlines coming at me one after another"
  approval: {by: "starter", date: "2026-12-29", digest: "8a3045471d5b14e5"}
- id: work-095
  text: "With too few staff, the gap gets filled by whoever is there. It can be hard to do the job the way you'd want to."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My workplace is understaffed"
  examples:
  - "we're so short staffed at work"
  - "Two people left my team and nobody was hired, so we're understaffed."
  - "never enough staff on shift and I'm covering three roles"
  approval: {by: "starter", date: "2026-12-29", digest: "a53ff8f99036003d"}
- id: work-096
  text: "Working nights puts you out of step with most of the world, which can be hard on both your body and your social life."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I work night shifts"
  examples:
  - "i work nights and its wearing me out"
  - "I'm on night shifts and hardly see anyone."
  - "been doing the graveyard shift and I feel like a zombie"
  approval: {by: "starter", date: "2026-12-29", digest: "b5d6f6c3d93d03cd"}
- id: work-097
  text: "In healthcare, so much of the attention goes to other people. Who or what looks after you?"
  move: open question
  action: asking what helps
  assumes:
  - "I work in healthcare"
  examples:
  - "im a nurse and im exhausted"
  - "I work in a hospital and the last year has been brutal."
  - "I'm a healthcare assistant, I look after patients all day long"
  approval: {by: "starter", date: "2026-12-29", digest: "419f83b00c405fce"}
- id: work-098
  text: "Doubting whether you're up to the job can make every task feel like a test, and make the things you get right easy to discount."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I am not good enough at my job"
  examples:
  - "i feel like a fraud at work"
  - "I'm sure they'll find out I'm not good enough for this job."
  - "everyone at work knows what they're doing and I feel incompetent"
  approval: {by: "starter", date: "2026-12-29", digest: "cdc72cbc8c1f4b3e"}
- id: work-099
  text: "You've set a limit at work. That means treating your own time and energy as worth protecting, which isn't always easy."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I set a limit at work"
  examples:
  - "i said no to overtime for once"
  - "I've told work I won't answer emails after six."
  - "set a boundary with my boss and actually stuck to it"
  approval: {by: "starter", date: "2026-12-29", digest: "0cce4337bb66485f"}
- id: work-100
  text: "How do you feel when you picture going back to work?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am on leave from work"
  examples:
  - "im signed off work with stress"
  - "I'm on leave from my job and due back next month."
  - "been off work on sick leave for a bit now"
  approval: {by: "starter", date: "2026-12-29", digest: "5f9a0e11a4f3bdeb"}
- id: work-101
  text: "Your hours have been cut, so there's less work than you were counting on."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My work hours were cut"
  examples:
  - "they cut my hours at work"
  - "My shifts have been reduced from five a week to two."
  - "work's dropped me down to part time without asking"
  approval: {by: "starter", date: "2026-12-29", digest: "2c459ecda4f0be1e"}
- id: work-102
  text: "Having your hours cut can leave you in an awkward middle place, still employed and yet unsure how far you can rely on it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My work hours were cut"
  examples:
  - "hours got cut and i dont know if i should look elsewhere"
  - "My employer reduced my hours and can't say for how long."
  - "still have the job technically but they've slashed my shifts"
  approval: {by: "starter", date: "2026-12-29", digest: "06bd3f6d5f5f9486"}
- id: work-103
  text: "Being furloughed can feel like life on hold, with a job you can't go to and decisions that are out of your hands."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I was furloughed"
  examples:
  - "ive been furloughed from my job"
  - "I was put on furlough and have no return date."
  - "they furloughed us all and now I'm just waiting by the phone"
  approval: {by: "starter", date: "2026-12-29", digest: "94abd9e27d37fe2e"}
- id: work-104
  text: "When it's your own business that's struggling, it can feel very personal, and there's no one above you to pass the worry to."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My business is struggling"
  examples:
  - "my business is going under fast"
  - "I own a small shop and we're barely surviving."
  - "I work for myself and the clients have dried up, business is terrible"
  approval: {by: "starter", date: "2026-12-29", digest: "bf971f051f6106f1"}
- id: work-105
  text: "Working from home suits some parts of life and squeezes others. How is it for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I work from home"
  examples:
  - "i work from home most days"
  - "I've been working remotely since last year."
  - "my job's all from the kitchen table these days"
  approval: {by: "starter", date: "2026-12-29", digest: "4b57da11138f433f"}
- id: work-106
  text: "Working from home removes the small, unplanned chats that come with a workplace. It can be surprising how much company those added up to."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I work from home"
  - "I feel lonely"
  examples:
  - "working from home is so lonely"
  - "I work remotely and feel lonely, with no one to talk to all day."
  - "wfh, just me and the laptop, I feel really isolated"
  approval: {by: "starter", date: "2026-12-29", digest: "82178e607f899543"}
- id: work-107
  text: "When home is also the workplace, there may be no clear moment when one stops and the other starts."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I work from home"
  examples:
  - "wfh and the day never ends"
  - "Since I started working from home there's no line between work and life."
  - "I work from my bedroom so I'm sort of always at work"
  approval: {by: "starter", date: "2026-12-29", digest: "9cb7e25c07ed40ed"}
- id: work-108
  text: "You're working from home and looking after children too. That's two sets of demands under one roof, and they may rarely take turns."
  move: summary
  action: reflecting the situation
  assumes:
  - "I work from home"
  - "I look after my children"
  examples:
  - "working from home with kids is impossible"
  - "I'm trying to work remotely while caring for my two toddlers."
  - "on work calls at home all day while minding my kids and failing at both"
  approval: {by: "starter", date: "2026-12-29", digest: "3ec65873f9158555"}
- id: work-109
  text: "When you work from home, a pretend commute can help: a short walk before you start and after you finish, with work things put out of sight in between days."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I work from home"
  examples:
  - "tips for working from home? i just started"
  - "I work remotely. How do I separate work from the rest of my life?"
  - "how do I get into a routine when my office is my sofa"
  approval: {by: "starter", date: "2026-12-29", digest: "edae3b096869efe8"}
- id: work-110
  text: "Being new in a job means having to think about everything that others do automatically. That can be tiring, and hard on your confidence."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I started a new job"
  examples:
  - "started a new job and im overwhelmed"
  - "I'm two weeks into my new job and feel lost."
  - "new job, so much to learn, keep asking dumb questions"
  approval: {by: "starter", date: "2026-12-29", digest: "536cb89f1b48d463"}
- id: work-111
  text: "What is it that draws you towards a different kind of work?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to change careers"
  examples:
  - "i want to change careers completely"
  - "I'd like to leave accounting and do something completely different."
  - "been wanting to retrain, get into a whole new field"
  approval: {by: "starter", date: "2026-12-29", digest: "57a8b22dc4a3b12d"}
- id: work-112
  text: "You want a different career, and the leap is frightening too. There's something to hope for and something to lose."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I want to change careers"
  - "I am scared"
  examples:
  - "want a career change but im scared"
  - "I want to switch fields, but starting over at forty terrifies me."
  - "I'd love to retrain, just so afraid it won't work out"
  approval: {by: "starter", date: "2026-12-29", digest: "1940b5b1f83b9fa4"}
- id: work-113
  text: "You could test a new career in a small way first, through a chat with someone who does it or a short course, before giving anything up."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to change careers"
  examples:
  - "how do i change careers at 35"
  - "I want to move into a different field. Where should I start?"
  - "any advice for switching career without blowing up my life"
  approval: {by: "starter", date: "2026-12-29", digest: "86cb2d15c561d449"}
- id: work-114
  text: "Leaving job titles aside, what kinds of tasks make the time pass quickly for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not know what career I want"
  examples:
  - "no idea what career i want"
  - "I'm 28 and still don't know what to do for a living."
  - "everyone has a career path and I can't work out what job I'd even like"
  approval: {by: "starter", date: "2026-12-29", digest: "f054296fed52a895"}
- id: work-115
  text: "With a job offer to weigh up, what would you gain by taking it, and what would you be sorry to lose?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I have a job offer"
  examples:
  - "got a job offer and cant decide"
  - "I've been offered a position in another city and I'm torn."
  - "another company offered me a job, more money but I don't know"
  approval: {by: "starter", date: "2026-12-29", digest: "3ba3b96db1d81444"}
- id: work-116
  text: "Retiring can take away a routine, company and a ready answer to who you are, all at once. Adjusting may take longer than people expect."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am retired"
  examples:
  - "retired and feeling lost without work"
  - "Since I retired I don't feel useful any more."
  - "I thought I'd love retirement but now I'm in it the days are so long"
  approval: {by: "starter", date: "2026-12-29", digest: "7f5a09d556033aaa"}
- id: work-117
  text: "Now that you're retired, what would you like your days to have more of?"
  move: open question
  action: asking what they want
  assumes:
  - "I am retired"
  examples:
  - "i retired last year from teaching"
  - "I'm retired and not sure what to do with my time."
  - "finished work for good in June, so I'm a pensioner now I suppose"
  approval: {by: "starter", date: "2026-12-29", digest: "ae22810676f46a51"}
- id: work-118
  text: "As retirement gets closer, what are you looking forward to, and what are you less sure about?"
  move: open question
  action: asking about feelings
  assumes:
  - "I will retire soon"
  examples:
  - "retiring in a few months from my job"
  - "I'm due to retire soon and have mixed feelings."
  - "my retirement's coming up and it feels strange"
  approval: {by: "starter", date: "2026-12-29", digest: "4da3483314ac8507"}
- id: work-119
  text: "How does work fit into the way you've been feeling?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have a job"
  examples:
  - "i work full time in retail"
  - "I have a job in a warehouse."
  - "I work in an office, it's okay I guess, busy"
  approval: {by: "starter", date: "2026-12-29", digest: "87723ccd9fccc509"}
- id: work-120
  text: "Things aren't going smoothly at work, and it's on your mind."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have problems at work"
  examples:
  - "having problems at work right now"
  - "Things aren't going well at my job."
  - "it's work stuff, there's been some trouble there"
  approval: {by: "starter", date: "2026-12-29", digest: "1c11d0c7c5eab7c2"}
- id: work-121
  text: "What's been happening at work that has made it difficult?"
  move: open question
  action: asking for the story
  assumes:
  - "I have problems at work"
  examples:
  - "work has been rough this month"
  - "I'd like to talk about a problem at my job."
  - "had a horrible day at work, everything's going wrong there"
  approval: {by: "starter", date: "2026-12-29", digest: "11f088d1a9e34bd6"}
- id: work-122
  text: "When your partner loses a job, it lands on you too. You may be trying to be encouraging while having worries of your own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner lost their job"
  examples:
  - "my husband lost his job recently"
  - "My wife was laid off and I'm trying to stay positive for her."
  - "partner got fired and things are tense at home"
  approval: {by: "starter", date: "2026-12-29", digest: "3b301cbc983351d1"}
- id: work-123
  text: "You might ask your partner whether they'd like help with finding work or just company, and agree a time to talk about it so that it doesn't fill every conversation."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner lost their job"
  examples:
  - "my partner lost their job how do i help"
  - "My husband was laid off. How can I support him without nagging?"
  - "girlfriend got let go, what should I say to her"
  approval: {by: "starter", date: "2026-12-29", digest: "1849060a4e92d7fd"}
- id: work-124
  text: "A parent losing their job can shake the whole family. How is it affecting you?"
  move: open question
  action: asking about the impact
  assumes:
  - "My parent lost their job"
  examples:
  - "my dad lost his job yesterday"
  - "My mum was made redundant and I'm worried about her."
  - "so my father got laid off and nobody at home talks about it"
  approval: {by: "starter", date: "2026-12-29", digest: "3288aa7e4d249717"}
- id: work-125
  text: "Your partner's work takes up a lot of them, and perhaps you miss having more of their time and attention."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My partner works a lot"
  examples:
  - "my husband is always working late"
  - "My wife works such long hours that I hardly see her."
  - "boyfriend's job comes first, he works every evening and weekend"
  approval: {by: "starter", date: "2026-12-29", digest: "57486e65caf845cc"}
- id: work-126
  text: "You're still turning up to a job you find hard. That takes stamina, even if no one there sees what it costs."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I keep going to work"
  - "My job is hard"
  examples:
  - "my job is hard but i keep showing up"
  - "Work is really tough, yet I haven't missed a day."
  - "I still go in every morning even though the job's so difficult"
  approval: {by: "starter", date: "2026-12-29", digest: "0b3a9c7d07d24a04"}
- id: work-127
  text: "Updating your CV means taking stock of yourself, which can be uncomfortable. Now you have something ready when an opening appears."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I updated my CV"
  examples:
  - "i updated my resume this morning"
  - "I finally rewrote my CV at the weekend."
  - "sat down and got my resume sorted out at last"
  approval: {by: "starter", date: "2026-12-29", digest: "9f849822bde75be7"}
- id: work-128
  text: "You're putting effort into learning new skills. That's something you can build whatever employers decide."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am learning new skills"
  examples:
  - "im learning new skills while job hunting"
  - "I've started a coding course to improve my prospects."
  - "been teaching myself bookkeeping so I've got more to offer"
  approval: {by: "starter", date: "2026-12-29", digest: "9aad0e0b1dbd65e6"}
- id: work-129
  text: "Asking people about work takes a willingness to be seen looking. You've given them the chance to help."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I asked people about jobs"
  examples:
  - "asked some old coworkers about openings"
  - "I've contacted people I know to ask about jobs."
  - "messaged my old manager to see if there's any work going"
  approval: {by: "starter", date: "2026-12-29", digest: "b76f0f26d3dc1520"}
- id: work-130
  text: "You care about doing your job well, and that conscientiousness says something about you."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I care about doing my job well"
  examples:
  - "i just want to do my job well"
  - "I take pride in my work and care about getting it right."
  - "it really matters to me that I do a good job there"
  approval: {by: "starter", date: "2026-12-29", digest: "a39b1d4c65251d2f"}
- id: work-131
  text: "You took the problem to HR, which can feel like a risk. It takes resolve to put something on the record."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I reported a problem to HR"
  examples:
  - "i reported it to hr last week"
  - "I made a formal complaint to human resources."
  - "went to HR about it in the end, hands shaking"
  approval: {by: "starter", date: "2026-12-29", digest: "07be3f58c244dda6"}
- id: work-132
  text: "Your job leaves you worn out, with little energy to spare."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "My job makes me tired"
  examples:
  - "work leaves me exhausted every single day"
  - "I'm so tired after my shifts that I just collapse."
  - "this job wipes me out, I get home and that's me done"
  approval: {by: "starter", date: "2026-12-29", digest: "3e7f315abf531055"}
- id: work-133
  text: "The enjoyment has gone out of your work, and you've noticed the difference."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I no longer enjoy my job"
  examples:
  - "i dont enjoy my job anymore"
  - "I used to love my work, but the enjoyment has gone."
  - "it was a fun job once and now I just don't like it"
  approval: {by: "starter", date: "2026-12-29", digest: "c5423187a13aa12e"}
- id: work-134
  text: "Getting to and from work takes a big bite out of your day."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have a long commute"
  examples:
  - "my commute is two hours each way"
  - "I spend so long travelling to work and back."
  - "the drive to work takes forever and I'm sick of it"
  approval: {by: "starter", date: "2026-12-29", digest: "bf95351bbea85c77"}
- id: work-135
  text: "You'd like to move on from where you are to a different job."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want a different job"
  examples:
  - "i really want a different job"
  - "I'd like to find somewhere else to work."
  - "I think it's time, I want a new job somewhere better"
  approval: {by: "starter", date: "2026-12-29", digest: "6f81a4b5d71c1619"}
- id: work-136
  text: "The work itself is something you like, and that counts for something."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I like my job"
  examples:
  - "i actually do like my job"
  - "I love the work I do, that isn't the problem."
  - "the job itself is great, I really enjoy it"
  approval: {by: "starter", date: "2026-12-29", digest: "7ce28b5fbd9663e7"}
- id: work-137
  text: "Being bullied at work can wear away your confidence and keep you on guard all day. No one should have to put up with that to earn a living."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am bullied at work"
  examples:
  - "im being bullied at my job"
  - "A colleague bullies me and belittles me in meetings."
  - "there's a group at work who pick on me, it's bullying really"
  approval: {by: "starter", date: "2026-12-29", digest: "1b295c57415419e0"}
- id: work-138
  text: "Speaking in front of people at work can feel very exposing, and the run-up may be harder than the thing itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am nervous about speaking at work"
  examples:
  - "so nervous about my presentation at work"
  - "I get anxious whenever I have to speak in meetings."
  - "got to present to the whole department and I'm dreading it"
  approval: {by: "starter", date: "2026-12-29", digest: "58c69ed6bc5238c3"}
- id: work-139
  text: "Being asked to go back to the workplace can upend a routine. What would change most for you?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have to return to the office"
  examples:
  - "they're making us go back to the office"
  - "My company is ending remote work and I have to go in."
  - "got to be back in the office next month and I don't want to"
  approval: {by: "starter", date: "2026-12-29", digest: "e7e3fc59c494004b"}
- id: work-140
  text: "If work and the rest of your life were in better balance, what would an ordinary week look like?"
  move: open question
  action: asking what they want
  assumes:
  - "I want a better work-life balance"
  examples:
  - "i need a better work life balance"
  - "I want more balance between my job and my personal life."
  - "all I do is work and sleep, I want some balance back"
  approval: {by: "starter", date: "2026-12-29", digest: "8d4d5faef170d4cc"}
- id: work-141
  text: "It's common to feel shock, anger, shame or even relief after losing a job, sometimes all in one day. Many people grieve for work as they would for other losses."
  move: information
  action: normalising
  assumes:
  - "I lost my job"
  examples:
  - "is it normal to feel this bad after losing a job"
  - "I was laid off and I keep crying. Is that normal?"
  - "lost my job and my moods are all over the place, do other people get this"
  approval: {by: "starter", date: "2026-12-29", digest: "7a6a3d3a4c1a45d3"}
- id: work-142
  text: "Job hunting can be a slog. Would you like an idea for how to go about it?"
  move: asking permission
  action: asking permission
  assumes:
  - "I am looking for a job"
  examples:
  - "job hunting and running out of ideas"
  - "I'm looking for work and don't know what else to try."
  - "been searching for a job and I'm sort of stumped now"
  approval: {by: "starter", date: "2026-12-29", digest: "bd8f312411e82e0b"}
