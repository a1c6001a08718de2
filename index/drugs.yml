format: 1
origin: "model-written"
replies:
- id: drugs-001
  text: "You can talk about drugs here without getting a lecture. What place do they have in your life at the moment?"
  move: open question
  action: asking for the story
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs sometimes"
  - "I take drugs, mainly cocaine and sometimes pills."
  - "um, yeah, I, I do use, you know, some drugs"
  approval: {by: "starter", date: "2026-12-29", digest: "478ae870c71b9ba3"}
- id: drugs-002
  text: "What do the drugs give you, and what do they cost you?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I use drugs"
  examples:
  - "been doing drugs for a while"
  - "I've been using drugs fairly regularly this year."
  - "so I, uh, I get high, like, on different drugs, whatever's around"
  approval: {by: "starter", date: "2026-12-29", digest: "73dcad2560cbef26"}
- id: drugs-003
  text: "What do you like about cannabis, and is there anything about it you like less?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I use cannabis"
  examples:
  - "i smoke weed"
  - "I use cannabis, usually a joint or an edible."
  - "um, I smoke a little pot, you know, marijuana"
  approval: {by: "starter", date: "2026-12-29", digest: "81a0b7372d383762"}
- id: drugs-004
  text: "Cannabis has become something you make room for every day."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I use cannabis every day"
  examples:
  - "i smoke weed every day"
  - "I have a couple of joints every evening without fail."
  - "uh, pretty much daily, like, I, I smoke pot every day"
  approval: {by: "starter", date: "2026-12-29", digest: "96cef6df0cd02e93"}
- id: drugs-005
  text: "Cannabis is a way of settling yourself, so any talk of changing it may raise the question of what else would do that."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I use cannabis to relax"
  examples:
  - "weed helps me chill"
  - "I use marijuana to calm down and relax at night."
  - "it just, um, weed mellows me out, you know, that's why I smoke it"
  approval: {by: "starter", date: "2026-12-29", digest: "53aa3cc9b1445d60"}
- id: drugs-006
  text: "To you, cannabis seems fairly harmless, and any fuss about it may feel out of proportion."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think cannabis is harmless"
  examples:
  - "its just weed, its harmless"
  - "Marijuana is natural and doesn't hurt anyone, it's legal in lots of places."
  - "I mean it's, it's only pot, like, it doesn't do any harm"
  approval: {by: "starter", date: "2026-12-29", digest: "a84e020fcd79d0be"}
- id: drugs-007
  text: "You've noticed cannabis taking the edge off your drive, and perhaps there are things you'd like that energy for."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Cannabis makes me less motivated"
  examples:
  - "weed makes me so lazy"
  - "Since I've been smoking cannabis I have no motivation to do anything."
  - "I smoke weed and then I, um, I just don't feel like doing stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "3982d1b280aa4035"}
- id: drugs-008
  text: "For you, taking drugs goes along with spending time with friends."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I use drugs with my friends"
  examples:
  - "i only do coke with my mates"
  - "My friends and I take ecstasy when we go clubbing."
  - "it's like, um, when I'm with my friends we, you know, we do drugs"
  approval: {by: "starter", date: "2026-12-29", digest: "36d4326e53f50100"}
- id: drugs-009
  text: "As you see it, your drug use isn't a problem. What would be the first sign, for you, that this had changed?"
  move: open question
  action: asking for their view
  assumes:
  - "My drug use is not a problem"
  examples:
  - "my drug use is under control"
  - "I take drugs now and then and it really isn't a problem."
  - "I'm not, like, an addict, um, the drugs aren't a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "ddabc44f34595452"}
- id: drugs-010
  text: "Drugs give you a way to get away from things for a while. Whatever you're getting away from may be hard to be with."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I use drugs to escape"
  examples:
  - "i get high to escape"
  - "I take drugs to get away from everything in my head."
  - "the drugs, um, they let me check out, you know, just escape"
  approval: {by: "starter", date: "2026-12-29", digest: "a7c4079a027ad25f"}
- id: drugs-011
  text: "It feels as though the drugs have more control than you do. That can be frightening to put into words."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am addicted to drugs"
  examples:
  - "i think im addicted to coke"
  - "I'm addicted to heroin and I can't get through a day without it."
  - "I'm, um, I'm hooked, you know, on meth, I can't stop"
  approval: {by: "starter", date: "2026-12-29", digest: "7e8b9bbbcd2dd4d2"}
- id: drugs-012
  text: "Taking more than was prescribed carries real risks, so your prescriber needs to know soon, and before you make changes. What would make that conversation easier?"
  move: open question
  action: asking what helps
  assumes:
  - "I take more medication than prescribed"
  examples:
  - "been taking more painkillers than prescribed"
  - "My prescription keeps running out early because I take extra."
  - "I, um, I usually take a few more of my pills than, you know, the doctor said"
  approval: {by: "starter", date: "2026-12-29", digest: "2a604ecd6f9aa184"}
- id: drugs-013
  text: "A lot of your money has been going on drugs."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I spend a lot of money on drugs"
  examples:
  - "all my money goes on coke"
  - "I've spent most of my savings on drugs."
  - "I'm, uh, I'm blowing like hundreds a week on, you know, drugs"
  approval: {by: "starter", date: "2026-12-29", digest: "625767dacaa6d544"}
- id: drugs-014
  text: "The drug use has reached your family too, and that may be one of the most painful parts to look at."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My drug use has hurt my family"
  examples:
  - "my drug use is wrecking my family"
  - "My family have been badly hurt by my drug taking."
  - "I've, um, I've put my family through a lot, you know, with the drugs"
  approval: {by: "starter", date: "2026-12-29", digest: "b44870e450c434d7"}
- id: drugs-015
  text: "Hiding your drug use can mean always being on guard, with nobody to talk to about it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hide my drug use"
  examples:
  - "nobody knows i use drugs, i hide it"
  - "I've been keeping my cocaine use secret from everyone."
  - "I, um, I hide it, the drugs, like, no one has any idea"
  approval: {by: "starter", date: "2026-12-29", digest: "c436bf2e6dc6b18b"}
- id: drugs-016
  text: "A failed drug test can put a lot in question. What does it mean for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I failed a drug test"
  examples:
  - "failed my drug test"
  - "I tested positive on a drug screen at work."
  - "so my, um, my drug test came back, you know, dirty"
  approval: {by: "starter", date: "2026-12-29", digest: "0ad9d2897900ee67"}
- id: drugs-017
  text: "You like what drugs do for you, and you're also worried about using them. Neither side cancels the other."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I enjoy using drugs"
  - "I am worried about my drug use"
  examples:
  - "love getting high but my drug use worries me"
  - "I enjoy taking drugs, but I'm worried about how much I use."
  - "I mean the drugs are fun, I like it, but, um, I'm kinda worried about it"
  approval: {by: "starter", date: "2026-12-29", digest: "2329efc3d5266ea5"}
- id: drugs-018
  text: "You want to get away from drugs. What are you hoping to have more of in your life without them?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to stop using drugs"
  examples:
  - "i want to get clean"
  - "I want to stop taking drugs, I've had enough of living like this."
  - "I just, um, I wanna be off the drugs, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "876d335dbae477ca"}
- id: drugs-019
  text: "You'd like cannabis to be a smaller part of your life than it is now."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to use less cannabis"
  examples:
  - "want to cut back on weed"
  - "I'd like to smoke less cannabis than I do."
  - "I think I wanna, like, slow down with the pot, um, a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "957281d6f17ecb41"}
- id: drugs-020
  text: "Fear of withdrawal can keep a person using long after they want to. It's something a doctor or drug service can help you plan for safely."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am afraid of drug withdrawal"
  examples:
  - "terrified of getting dope sick"
  - "I'm scared of the withdrawal if I come off the pills."
  - "it's the, um, the drug withdrawals, you know, that's what scares me"
  approval: {by: "starter", date: "2026-12-29", digest: "5ecc39f36ebff7f2"}
- id: drugs-021
  text: "When the urge to use comes, what has helped you get through it, even once?"
  move: open question
  action: asking what helps
  assumes:
  - "I crave drugs"
  examples:
  - "craving drugs really bad"
  - "I keep getting strong urges to use cocaine."
  - "I just, um, I keep wanting to get high, like, the cravings won't stop"
  approval: {by: "starter", date: "2026-12-29", digest: "ad567387b60c9d3c"}
- id: drugs-022
  text: "With friends who use, keeping away from drugs could mean keeping away from people too, and that can be a lonely choice."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "My friends use drugs"
  examples:
  - "all my friends use drugs"
  - "Everyone I'm friends with takes drugs, so it's always around."
  - "like, my friends all get high, so, um, who would I even hang out with"
  approval: {by: "starter", date: "2026-12-29", digest: "d3d5ebc7385e6bb5"}
- id: drugs-023
  text: "You've been staying off drugs. That's a choice you have had to keep making, and you've kept making it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have stopped using drugs"
  examples:
  - "6 months clean from drugs"
  - "I stopped using heroin last year and haven't touched it since."
  - "I've been, um, off drugs for like ninety days now"
  approval: {by: "starter", date: "2026-12-29", digest: "bfa519dac1c9aea4"}
- id: drugs-024
  text: "Using again after stopping can hit hard, and it doesn't erase the work you did. Tolerance drops after a break, which raises overdose risk, so please tell a doctor or drug service soon."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I used drugs again after quitting"
  examples:
  - "relapsed on drugs after 8 months clean"
  - "I had stopped taking drugs but I used again at the weekend."
  - "I was clean and I, um, I messed up, I used drugs again"
  approval: {by: "starter", date: "2026-12-29", digest: "60e86f3d63686326"}
- id: drugs-025
  text: "Getting treatment for drug use means letting other people in on something difficult, and you've taken that step."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am in treatment for drug use"
  examples:
  - "im in rehab for drugs"
  - "I've started an outpatient programme for my drug use."
  - "I'm, um, I'm going to this drug treatment place, you know, twice a week"
  approval: {by: "starter", date: "2026-12-29", digest: "7a6c34cc78ab5e1e"}
- id: drugs-026
  text: "You could tell a doctor or local drug service what you take and how often. Some drugs are dangerous to stop suddenly, and they can work out a safe plan with you."
  move: suggestion
  action: pointing to support
  assumes:
  - "I want to stop using drugs"
  examples:
  - "how do i get off drugs"
  - "I want to stop using drugs. Where do I start?"
  - "so, um, I wanna get clean, like, what do I do"
  approval: {by: "starter", date: "2026-12-29", digest: "17c76d74407cba79"}
- id: drugs-027
  text: "For a week, you might note when you use cannabis and what you wanted from it. That can show which occasion would be easiest to spend differently."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to use less cannabis"
  examples:
  - "tips for smoking less weed?"
  - "I want to cut down on cannabis. What would you suggest?"
  - "how do I, um, like, cut back on the pot"
  approval: {by: "starter", date: "2026-12-29", digest: "e523d85aa9faf5eb"}
- id: drugs-028
  text: "It can help to decide in advance who you'll contact and where you'll go when an urge to use comes, and to keep that written somewhere easy to find."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I crave drugs"
  examples:
  - "how do i deal with drug cravings"
  - "What can I do when I get the urge to use drugs?"
  - "um, when I'm craving, you know, the drugs, what should I do"
  approval: {by: "starter", date: "2026-12-29", digest: "96cef671713fa14b"}
- id: drugs-029
  text: "Knowing your child is using drugs can be frightening, and it may be hard to tell when to step in and when to hold back."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child uses drugs"
  examples:
  - "my son is on drugs"
  - "I found out that my daughter has been taking drugs."
  - "my, um, my kid's using drugs, and I, I don't know what to do"
  approval: {by: "starter", date: "2026-12-29", digest: "d70f11770f05ef7b"}
- id: drugs-030
  text: "Worrying about someone else's drug use can take a lot out of you. What has it been like on your side?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am worried about someone else's drug use"
  examples:
  - "worried about my friends coke habit"
  - "My partner is using drugs and I'm really worried."
  - "it's my brother, um, he's on drugs, you know, and I'm scared for him"
  approval: {by: "starter", date: "2026-12-29", digest: "d7ec999fb93aee51"}
