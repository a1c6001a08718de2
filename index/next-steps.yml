format: 1
origin: "model-written"
replies:
- id: next-steps-001
  text: "You're going to talk to your friend, and see where that conversation takes you."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my friend"
  examples:
  - "I think I'll talk to my friend about it"
  - "gonna call my best friend later and tell her"
  - "yeah so um I guess I'll just talk to my friend and see what he says"
  - "I will speak to my friend this weekend when we meet up."
  approval: {by: "starter", date: "2026-12-29", digest: "732f40704399f3c5"}
- id: next-steps-002
  text: "Talking to your friend feels worth doing, perhaps because the friendship has room for an honest conversation."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my friend"
  examples:
  - "I'm going to be honest with my friend about how I feel"
  - "ill sit down with my friend and clear the air"
  - "you know what I'm gonna talk to my friend we've known each other forever"
  - "I'll open up to my mate, he deserves to know."
  approval: {by: "starter", date: "2026-12-29", digest: "5e2b38dc2aa600ef"}
- id: next-steps-003
  text: "When you talk to your friend, what would you most like them to understand?"
  move: open question
  action: asking what they want
  assumes:
  - "I will talk to my friend"
  examples:
  - "ok i will talk to my friend"
  - "I'll have a chat with my friend and try to explain."
  - "I'm gonna, like, talk to my friend, I just gotta figure out what to say"
  - "Maybe you're right, I'll bring it up with my friend."
  approval: {by: "starter", date: "2026-12-29", digest: "0de35462e1332c28"}
- id: next-steps-004
  text: "Deciding to talk to your boss can take some nerve. You're prepared to speak up for yourself."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will talk to my boss"
  examples:
  - "I'm going to talk to my boss on Monday"
  - "ill speak to my manager about the workload"
  - "okay yeah I'll go to my boss and just say it, I mean somebody has to"
  - "I've decided I will raise it with my supervisor."
  approval: {by: "starter", date: "2026-12-29", digest: "93ecd68db75a8d3a"}
- id: next-steps-005
  text: "Your next step is a conversation with your boss, so that they hear it directly from you."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my boss"
  examples:
  - "i guess ill talk to my boss"
  - "I will ask my manager for a meeting and explain the situation."
  - "so uh I'm gonna catch my boss after the shift and tell him"
  - "I'll bring it up with my boss at our one to one."
  approval: {by: "starter", date: "2026-12-29", digest: "c0a77f4881d1041d"}
- id: next-steps-006
  text: "What would you like to come away with from the conversation with your boss?"
  move: open question
  action: asking what they want
  assumes:
  - "I will talk to my boss"
  examples:
  - "I'll talk to my manager and see what she says"
  - "going to have a word with my boss tomorrow"
  - "well I'm going to talk to my boss and, I don't know, see if anything can be done"
  - "Yes, I will discuss it with my boss first."
  approval: {by: "starter", date: "2026-12-29", digest: "136ada6871861533"}
- id: next-steps-007
  text: "You're going to talk to your partner. It matters to you that they know where you stand."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my partner"
  examples:
  - "I'll talk to my husband tonight"
  - "im going to tell my girlfriend how i really feel"
  - "yeah I'm gonna sit down with my wife and just, you know, lay it all out"
  - "I will have an honest conversation with my partner."
  approval: {by: "starter", date: "2026-12-29", digest: "e4191dd85a5b0436"}
- id: next-steps-008
  text: "Choosing to talk it over with your partner shows a willingness to be open, which isn't always the easy option."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will talk to my partner"
  examples:
  - "ok I will talk to my boyfriend about it"
  - "I'm going to stop avoiding it and speak to my wife."
  - "I'll talk to my partner even though um it's gonna be awkward"
  - "ill be upfront with my husband and tell him"
  approval: {by: "starter", date: "2026-12-29", digest: "14f156373952646f"}
- id: next-steps-009
  text: "When might be a good moment to talk with your partner, with neither of you rushed?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will talk to my partner"
  examples:
  - "I'll talk to my partner at some point"
  - "gonna bring it up with my gf soon"
  - "I mean I will talk to my husband it's just we're both always running around"
  - "I am going to discuss this with my wife."
  approval: {by: "starter", date: "2026-12-29", digest: "322195aa4efbcae9"}
- id: next-steps-010
  text: "You plan to talk with your family and let them in on what you've been thinking."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my family"
  examples:
  - "I will talk to my family about it"
  - "gonna tell my family this weekend"
  - "so I think I'll get the family together and, um, just explain where I'm at"
  - "I'm going to ring my family and have a proper chat."
  approval: {by: "starter", date: "2026-12-29", digest: "38734f99301a8ed1"}
- id: next-steps-011
  text: "How would you like to begin the conversation with your family?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will talk to my family"
  examples:
  - "ill talk to my family, not sure how to start"
  - "I'm going to speak with my family when I go home."
  - "yeah okay I'll talk to my family I just need to find the words"
  - "I suppose I'll discuss it with my family."
  approval: {by: "starter", date: "2026-12-29", digest: "9fb1518a2c17615b"}
- id: next-steps-012
  text: "You're going to talk to your parents. At any age, it can matter a great deal how they take things."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my parents"
  examples:
  - "I'll tell my parents tonight"
  - "im going to talk to my mom and dad"
  - "I guess I'm gonna, uh, call my parents and just be straight with them"
  - "I will sit down with my parents and explain."
  approval: {by: "starter", date: "2026-12-29", digest: "c3532bb268b3bf06"}
- id: next-steps-013
  text: "A talk with your mother is where you've decided to start."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my mother"
  examples:
  - "I'm going to call my mom"
  - "ill talk to my mum about it tomorrow"
  - "yeah I think I'll go round and talk to my mum, you know, just the two of us"
  - "I will speak to my mother first."
  approval: {by: "starter", date: "2026-12-29", digest: "5b62c712f5a05ab6"}
- id: next-steps-014
  text: "What are you hoping for from talking with your father?"
  move: open question
  action: asking what they want
  assumes:
  - "I will talk to my father"
  examples:
  - "I'll talk to my dad"
  - "gonna phone my dad and tell him"
  - "so um I'm going to talk to my father and see how that goes"
  - "I will bring it up with my dad this week."
  approval: {by: "starter", date: "2026-12-29", digest: "a83504244c6bcba7"}
- id: next-steps-015
  text: "You've thought about who to speak to, and you're going to talk with your sister."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my sister"
  examples:
  - "i'll call my sister"
  - "I'm going to talk it over with my sister."
  - "actually yeah my sister, I'll talk to her, she's usually around"
  - "I will tell my sister what's been going on."
  approval: {by: "starter", date: "2026-12-29", digest: "2b8043585132f74a"}
- id: next-steps-016
  text: "You're going to have a word with your brother and hear what he has to say."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my brother"
  examples:
  - "ill talk to my brother"
  - "I'm going to give my brother a ring about it."
  - "I mean I could, yeah, I'll talk to my brother when he's back"
  - "I will ask my brother what he thinks."
  approval: {by: "starter", date: "2026-12-29", digest: "58931dfc0ebb211c"}
- id: next-steps-017
  text: "Going to your teacher is a practical move. You're taking an active part in how this turns out."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will talk to my teacher"
  examples:
  - "I'll talk to my professor after class"
  - "gonna speak to my teacher tomorrow"
  - "okay so I'll go to office hours and like talk to my teacher about it"
  - "I will explain the situation to my tutor."
  approval: {by: "starter", date: "2026-12-29", digest: "c51a688aa1d21c1e"}
- id: next-steps-018
  text: "What's the main point you want HR to take away when you speak to them?"
  move: open question
  action: asking what they want
  assumes:
  - "I will talk to HR"
  examples:
  - "I'm going to HR about it"
  - "ill talk to hr tomorrow"
  - "right, I think I'll, um, set up a meeting with human resources"
  - "I will speak to HR and see what my options are."
  approval: {by: "starter", date: "2026-12-29", digest: "22783d1ab70d6ac2"}
- id: next-steps-019
  text: "How could you put it to your colleague so that it has the best chance of being heard?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will talk to my colleague"
  examples:
  - "I'll talk to my coworker directly"
  - "gonna have a word with my colleague"
  - "so I'll just take my coworker aside and, you know, talk it out"
  - "I will speak to my colleague before it goes any further."
  approval: {by: "starter", date: "2026-12-29", digest: "a79390334a937a64"}
- id: next-steps-020
  text: "You're going to talk with your child, and I imagine you want to go about it with some care."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my child"
  examples:
  - "I'll talk to my son tonight"
  - "going to sit down with my daughter and chat"
  - "yeah I'm gonna talk to my kid, um, when things are calm"
  - "I will have a proper conversation with my daughter."
  approval: {by: "starter", date: "2026-12-29", digest: "fc8d44e4597f6d83"}
- id: next-steps-021
  text: "You've settled on talking to them directly and saying what's on your mind."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to them"
  examples:
  - "I will talk to him"
  - "ok ill talk to her about it"
  - "yeah I guess I'll just talk to them and get it out there"
  - "I'm going to speak to them face to face."
  approval: {by: "starter", date: "2026-12-29", digest: "b14373abc280629f"}
- id: next-steps-022
  text: "If you picture yourself talking to them, what might your first sentence be?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will talk to them"
  examples:
  - "I'll talk to her but I don't know how to begin"
  - "gonna talk to him tomorrow"
  - "I'm going to talk to them I just, uh, haven't worked out what I'm saying"
  - "I will try speaking with them."
  approval: {by: "starter", date: "2026-12-29", digest: "48904bc3f5e384ee"}
- id: next-steps-023
  text: "Telling them how you feel takes some courage, and you're giving them a real chance to understand you."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will tell them how I feel"
  examples:
  - "I'm going to tell him how I feel"
  - "ill let her know how this makes me feel"
  - "I think I'll just be honest and tell them, like, this is how I feel"
  - "I will tell them my true feelings."
  approval: {by: "starter", date: "2026-12-29", digest: "2ef407153948df27"}
- id: next-steps-024
  text: "You're willing to apologise. Owning your part takes honesty, however it is received."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will apologise"
  examples:
  - "I'm going to apologize to her"
  - "ill say sorry tomorrow"
  - "yeah I'll call and, um, say I'm sorry, it's the right thing"
  - "I will apologise for what I said."
  approval: {by: "starter", date: "2026-12-29", digest: "a60d3f962385c45e"}
- id: next-steps-025
  text: "You're going to hear their side. You're leaving room for there being more to it than you can see from here."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will listen to their side"
  examples:
  - "I'll listen to what he has to say"
  - "im going to hear her out"
  - "okay so I'll let them talk and actually listen to their side for once"
  - "I will try to listen to their point of view."
  approval: {by: "starter", date: "2026-12-29", digest: "bdba6eddb10e8144"}
- id: next-steps-026
  text: "You're going to send a message, which lets you choose your words before anyone else sees them."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will send a message"
  examples:
  - "I'll send her a text"
  - "gonna message him later"
  - "I think I'll just, like, drop them a message and see"
  - "I will send an email this afternoon."
  approval: {by: "starter", date: "2026-12-29", digest: "20073a2ad9a5a95a"}
- id: next-steps-027
  text: "Writing a letter gives you room to say the whole of it, at your own pace."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will write a letter"
  examples:
  - "I'm going to write him a letter"
  - "ill put it all in a letter"
  - "yeah a letter, I'll write one, I'm better on paper anyway"
  - "I will write a letter even if I never send it."
  approval: {by: "starter", date: "2026-12-29", digest: "a65108e0acf9337b"}
- id: next-steps-028
  text: "You mean to give them some space, which can take more patience than doing something."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will give them space"
  examples:
  - "I'll give her some space"
  - "gonna back off and give him room for a bit"
  - "I guess I'll just, you know, give them space and let it settle"
  - "I will leave them some space for now."
  approval: {by: "starter", date: "2026-12-29", digest: "8b33d834909737ca"}
- id: next-steps-029
  text: "As you think about setting boundaries, which one matters most to you?"
  move: open question
  action: asking what they want
  assumes:
  - "I will set boundaries"
  examples:
  - "I'm going to set some boundaries"
  - "ill start setting limits with them"
  - "yeah I'm gonna put some boundaries in place cause I never really have"
  - "I will be clearer about my boundaries."
  approval: {by: "starter", date: "2026-12-29", digest: "4d5e6cd31268dbe7"}
- id: next-steps-030
  text: "Being ready to say no shows that you're counting your own needs too."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will say no"
  examples:
  - "next time I'll say no"
  - "I'm going to start saying no more often."
  - "so when they ask I'm just gonna say no, um, politely but no"
  - "i will tell them no this time"
  approval: {by: "starter", date: "2026-12-29", digest: "d4b31a148f9f2d14"}
- id: next-steps-031
  text: "Deciding to see a doctor is a solid step. You're taking your health seriously."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will see a doctor"
  examples:
  - "I'm going to see a doctor"
  - "ill book in with my gp"
  - "yeah okay I'll go to the doctor, I've been meaning to anyway"
  - "I will make an appointment with my doctor this week."
  approval: {by: "starter", date: "2026-12-29", digest: "b8f2c2e6204bf867"}
- id: next-steps-032
  text: "What would you most like to ask when you see the doctor?"
  move: open question
  action: asking what they want
  assumes:
  - "I will see a doctor"
  examples:
  - "I'm seeing my doctor on Thursday"
  - "ok i will go to the doctor about it"
  - "so I'll, um, go see the doctor and find out what they think"
  - "I'll mention it when I see my GP."
  approval: {by: "starter", date: "2026-12-29", digest: "082e0ae44148a304"}
- id: next-steps-033
  text: "You're going to see a doctor. Having someone qualified look at it may leave you with less to guess about."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will see a doctor"
  examples:
  - "I'll get it checked by a doctor"
  - "gonna go to the doctor just to be sure"
  - "I mean I'll see a doctor then at least I'll know, right"
  - "I will ask my doctor to take a look."
  approval: {by: "starter", date: "2026-12-29", digest: "117fbfebe9d7d555"}
- id: next-steps-034
  text: "Looking for a therapist is a real investment in yourself. You're treating this as worth proper attention."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will look for a therapist"
  examples:
  - "I'm going to find a therapist"
  - "ill look into getting a counselor"
  - "yeah I think I'll, uh, start looking for a therapist, it's probably time"
  - "I will search for a counsellor near me."
  approval: {by: "starter", date: "2026-12-29", digest: "a4ec92df1e716fa2"}
- id: next-steps-035
  text: "If you give therapy a try, what would you want it to help with first?"
  move: open question
  action: asking what they want
  assumes:
  - "I will try therapy"
  examples:
  - "I'll give therapy a go"
  - "im going to try counseling"
  - "okay I'll try therapy, never done it but, you know, why not"
  - "I have decided I will start therapy."
  approval: {by: "starter", date: "2026-12-29", digest: "ad6f303a77a48a97"}
- id: next-steps-036
  text: "You're going to take this to your therapist, where there's time to go into it properly."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will talk to my therapist"
  examples:
  - "I'll bring it up with my therapist"
  - "gonna tell my counselor next session"
  - "yeah I see my therapist Friday so I'll, um, talk about it then"
  - "I will discuss this with my counsellor."
  approval: {by: "starter", date: "2026-12-29", digest: "b30ef0ad40aeb7b3"}
- id: next-steps-037
  text: "You're going to try a support group. Being among people who know it first hand can mean less explaining."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will join a support group"
  examples:
  - "I'll join a support group"
  - "going to go to a support group near me"
  - "there's like a support group on Tuesdays so I think I'll join that"
  - "I will sign up for an online support group."
  approval: {by: "starter", date: "2026-12-29", digest: "a8a39fcee444ba9e"}
- id: next-steps-038
  text: "Asking for help is something many people put off, and you've decided to do it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will ask for help"
  examples:
  - "I will ask for help"
  - "ok im gonna reach out for some help"
  - "yeah I'm going to ask for help cause, I mean, doing it alone isn't working"
  - "I'll swallow my pride and ask for a hand."
  approval: {by: "starter", date: "2026-12-29", digest: "c088de384f641354"}
- id: next-steps-039
  text: "When you ask for help, what exactly would you like to ask for?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will ask for help"
  examples:
  - "i guess ill ask someone for help"
  - "I'm going to ask for some support."
  - "so I'll ask for help, um, I just have to think what I need"
  - "I will ask people to help me out."
  approval: {by: "starter", date: "2026-12-29", digest: "12dc664e2def5902"}
- id: next-steps-040
  text: "You're going to get some advice, so you have more to go on."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will get advice"
  examples:
  - "I'll get some legal advice"
  - "gonna get advice from someone who knows this stuff"
  - "I think I'll, uh, go get proper advice before I do anything"
  - "I will seek advice from a financial adviser."
  approval: {by: "starter", date: "2026-12-29", digest: "944a84c05dde9cce"}
- id: next-steps-041
  text: "You're willing to give meditation a go and see what it does for you."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will try meditation"
  examples:
  - "I will try meditation"
  - "ok ill try meditating"
  - "yeah I might as well, I'll try that meditation thing, um, there's an app"
  - "I'm going to start meditating in the mornings."
  approval: {by: "starter", date: "2026-12-29", digest: "7fc4f9ce2c797d4f"}
- id: next-steps-042
  text: "Where in your day might a few minutes of meditation fit most easily?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try meditation"
  examples:
  - "I'll give meditation a shot"
  - "gonna try to meditate every day"
  - "so I'll try meditating I just gotta find, like, a time for it"
  - "I will try some mindfulness meditation."
  approval: {by: "starter", date: "2026-12-29", digest: "4da5abaa5481b23c"}
- id: next-steps-043
  text: "You're going to try breathing exercises, something you can take with you wherever you are."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will try breathing exercises"
  examples:
  - "I'll try the breathing exercises"
  - "gonna do some deep breathing next time"
  - "okay so when it starts I'll, um, try the slow breathing thing"
  - "I will practise breathing exercises."
  approval: {by: "starter", date: "2026-12-29", digest: "28e265dc1f3eb76f"}
- id: next-steps-044
  text: "You're going to try yoga and find out whether it suits you."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will try yoga"
  examples:
  - "I'll try yoga"
  - "im going to do a yoga class"
  - "yeah I'm gonna try some yoga, like, just videos at home"
  - "I will give yoga a go this week."
  approval: {by: "starter", date: "2026-12-29", digest: "ead388550eca9e16"}
- id: next-steps-045
  text: "You plan to go walking. It's a simple thing, and it could give you a little time that's your own."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will go for walks"
  examples:
  - "I will go for walks"
  - "ill start walking every evening"
  - "I think I'll just, you know, get out for a walk each day, get some air"
  - "I'm going to take walks on my lunch break."
  approval: {by: "starter", date: "2026-12-29", digest: "d1a5e6910c636c4b"}
- id: next-steps-046
  text: "Where would you enjoy going for a walk?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will go for a walk"
  examples:
  - "I'll go for a walk"
  - "gonna take a walk to clear my head"
  - "yeah um I think I'll head out for a little walk after this"
  - "I am going to walk the dog in a bit."
  approval: {by: "starter", date: "2026-12-29", digest: "0affc374248e4540"}
- id: next-steps-047
  text: "Getting some exercise is part of your plan from here."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will exercise"
  examples:
  - "I'm going to start working out"
  - "ill get back to the gym"
  - "so yeah I'm gonna exercise more, go for a run or whatever"
  - "I will try to do some exercise each day."
  approval: {by: "starter", date: "2026-12-29", digest: "7a189b9debfd722c"}
- id: next-steps-048
  text: "What kind of exercise would you actually look forward to?"
  move: open question
  action: asking what they want
  assumes:
  - "I will exercise"
  examples:
  - "I'll try exercising"
  - "gonna be more active and work out"
  - "okay I'll do some exercise, I mean, something, I don't know what yet"
  - "I will make time to exercise."
  approval: {by: "starter", date: "2026-12-29", digest: "35881f34cda7c0bd"}
- id: next-steps-049
  text: "You're going to write things down. Thoughts can be easier to look at once they're on a page."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will write things down"
  examples:
  - "I'll try journaling"
  - "gonna write my thoughts down"
  - "yeah I'll get a notebook and, um, just write down whatever comes up"
  - "I will start keeping a diary."
  approval: {by: "starter", date: "2026-12-29", digest: "6427236a84225b1a"}
- id: next-steps-050
  text: "You're going to make a list, so you can see it all in one place."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will make a list"
  examples:
  - "I will make a list"
  - "ill write a to do list tonight"
  - "okay so I'm gonna make a list of, like, everything and go from there"
  - "I'll list what needs doing."
  approval: {by: "starter", date: "2026-12-29", digest: "24a6e01d4f657913"}
- id: next-steps-051
  text: "What do you think will go at the top of your list?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will make a list"
  examples:
  - "I'll start with a list"
  - "gonna make a list of priorities"
  - "right, um, I'll do a list, that usually gets me going"
  - "I am going to draw up a list of tasks."
  approval: {by: "starter", date: "2026-12-29", digest: "ff8957f4c0611d01"}
- id: next-steps-052
  text: "You're going to weigh the pros and cons. You want to give each side a fair hearing."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will weigh the pros and cons"
  examples:
  - "I'll write out the pros and cons"
  - "gonna weigh up pros and cons first"
  - "I think I'll do the whole, you know, pros and cons thing"
  - "I will compare the advantages and disadvantages."
  approval: {by: "starter", date: "2026-12-29", digest: "9157ed595fd62b21"}
- id: next-steps-053
  text: "You're going to make a plan. Having some steps laid out may give you more of a say in what happens."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will make a plan"
  examples:
  - "I'm going to make a plan"
  - "ill sit down and plan it out"
  - "yeah so I'll come up with a plan, um, step by step"
  - "I will put together a proper plan this weekend."
  approval: {by: "starter", date: "2026-12-29", digest: "43a5b072b5baeea5"}
- id: next-steps-054
  text: "What's one thing you'd want your new routine to have in it?"
  move: open question
  action: asking what they want
  assumes:
  - "I will start a routine"
  examples:
  - "I'll get myself into a routine"
  - "gonna set up a daily schedule"
  - "so I'm going to start, like, a routine and try and stick with it"
  - "I will build a regular routine."
  approval: {by: "starter", date: "2026-12-29", digest: "95d607dffa2ab29a"}
- id: next-steps-056
  text: "You're going to have a look online and see what's out there."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will look online"
  examples:
  - "I will look online"
  - "ill google it"
  - "yeah I'll, uh, have a search on the internet and see what comes up"
  - "I'm going to check some websites tonight."
  approval: {by: "starter", date: "2026-12-29", digest: "b99f552cab1645ca"}
- id: next-steps-057
  text: "As you look into it, what do you most want to find out?"
  move: open question
  action: asking what they want
  assumes:
  - "I will do some research"
  examples:
  - "I'll do some research"
  - "gonna read up on it"
  - "so I'll look into it a bit, you know, do my research"
  - "I will research what options there are."
  approval: {by: "starter", date: "2026-12-29", digest: "390d7403e732527b"}
- id: next-steps-058
  text: "You're going to put in applications. That takes effort, and a willingness to put yourself forward."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will apply for jobs"
  examples:
  - "I will apply for jobs"
  - "gonna send out some job applications this week"
  - "yeah I'm just gonna start applying for jobs and, um, see who bites"
  - "I'll apply for a few positions tomorrow."
  approval: {by: "starter", date: "2026-12-29", digest: "058cf30815d68595"}
- id: next-steps-059
  text: "As you apply for jobs, what sort of role would you be most pleased to hear back about?"
  move: open question
  action: asking what they want
  assumes:
  - "I will apply for jobs"
  examples:
  - "ill keep applying for jobs"
  - "I'm going to apply to other companies."
  - "I guess I'll apply for some jobs, like, whatever's out there"
  - "I will start putting in for new roles."
  approval: {by: "starter", date: "2026-12-29", digest: "7ec60908367baaab"}
- id: next-steps-060
  text: "You're going to look for another job. Even looking can remind you that you have some choice."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will look for a new job"
  examples:
  - "I'll start looking for a new job"
  - "gonna look for work somewhere else"
  - "I think I'll, you know, quietly look around for another job"
  - "I am going to search for a different job."
  approval: {by: "starter", date: "2026-12-29", digest: "28b51b0da56b5956"}
- id: next-steps-061
  text: "Bringing your CV up to date is a concrete place to begin, and that's what you plan to do."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will update my resume"
  examples:
  - "I'll update my resume"
  - "gonna redo my cv tonight"
  - "first thing is, um, I'll fix up my resume it's way out of date"
  - "I will work on my CV this weekend."
  approval: {by: "starter", date: "2026-12-29", digest: "bdf6787ce52593ee"}
- id: next-steps-062
  text: "What would you like taking a course to open up for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I will take a course"
  examples:
  - "I'm going to take a course"
  - "ill sign up for some online classes"
  - "so I think I'll do a course, like, learn something new"
  - "I will enrol on an evening course."
  approval: {by: "starter", date: "2026-12-29", digest: "db686d9a007002cd"}
- id: next-steps-063
  text: "You're going to give it time. Some things may look different once they've had a chance to settle."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will give it time"
  examples:
  - "I will give it time"
  - "guess ill just give it some time"
  - "yeah I'm gonna give it a bit of time and, you know, not force it"
  - "I'll give it a few more weeks."
  approval: {by: "starter", date: "2026-12-29", digest: "57fdb23026eff35e"}
- id: next-steps-064
  text: "While you wait and see, what would tell you it was time to do something different?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will wait and see"
  examples:
  - "I'll wait and see"
  - "just gonna see how it goes for now"
  - "I think I'll, um, hold off and wait and see what happens"
  - "I will wait to see how things turn out."
  approval: {by: "starter", date: "2026-12-29", digest: "6a2db58d4b9b3488"}
- id: next-steps-065
  text: "One day at a time is the pace you're choosing, and the rest can wait its turn."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will take it one day at a time"
  examples:
  - "I'll take it one day at a time"
  - "just gonna go day by day"
  - "yeah I mean I'll take each day as it comes, that's all you can do"
  - "I will try to take things a day at a time."
  approval: {by: "starter", date: "2026-12-29", digest: "3234a0dbdd882472"}
- id: next-steps-066
  text: "Starting small is a realistic way to go about it. You're choosing something you can build on."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will start small"
  examples:
  - "I'll start small"
  - "gonna take baby steps"
  - "okay so I'll start with, like, one little thing and go from there"
  - "I will begin with small steps."
  approval: {by: "starter", date: "2026-12-29", digest: "a5086d549778d91d"}
- id: next-steps-067
  text: "You're going to turn some attention to yourself. What you need deserves a place in all this."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will focus on myself"
  examples:
  - "I will focus on myself"
  - "gonna concentrate on me for a while"
  - "yeah I think I'm just gonna, you know, work on myself for now"
  - "I'm going to put myself first for a change."
  approval: {by: "starter", date: "2026-12-29", digest: "18af57b03d641a3c"}
- id: next-steps-068
  text: "What would focusing on yourself look like on an ordinary day?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will focus on myself"
  examples:
  - "ill just focus on me"
  - "I am going to focus on myself and my own goals."
  - "so um from now on I'll focus on myself I guess"
  - "I'll spend this time focusing on my own life."
  approval: {by: "starter", date: "2026-12-29", digest: "7547d5f61b898b7f"}
- id: next-steps-069
  text: "What's the first thing you'd like to do to look after yourself better?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will take better care of myself"
  examples:
  - "I'll take better care of myself"
  - "gonna do more self care"
  - "yeah I'm going to, um, look after myself a bit more"
  - "I will start caring for myself properly."
  approval: {by: "starter", date: "2026-12-29", digest: "e3f24d55f47b88b1"}
- id: next-steps-070
  text: "You mean to go easier on yourself. That takes practice, and you're willing to start."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will be kinder to myself"
  examples:
  - "I'll try to be kinder to myself"
  - "gonna stop being so hard on myself"
  - "okay I'll, like, cut myself some slack"
  - "I will be more gentle with myself."
  approval: {by: "starter", date: "2026-12-29", digest: "331085879edb6c0f"}
- id: next-steps-071
  text: "You're going to take a break and give yourself a chance to catch your breath."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will take a break"
  examples:
  - "I'm going to take a break"
  - "ill take a few days off"
  - "I think I'll just, uh, step away and have a break for a bit"
  - "I will take some time off next week."
  approval: {by: "starter", date: "2026-12-29", digest: "e53ca1aaa640fe10"}
- id: next-steps-072
  text: "Rest comes next for you, and other things can be picked up afterwards."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will get some rest"
  examples:
  - "I'll get some rest"
  - "gonna lie down and rest"
  - "yeah I'm gonna have an early night and, um, rest up"
  - "I will try to rest this weekend."
  approval: {by: "starter", date: "2026-12-29", digest: "62729df080b9e688"}
- id: next-steps-073
  text: "You'd like to sleep on it and come back to it with fresh eyes."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will sleep on it"
  examples:
  - "I'll sleep on it"
  - "gonna sleep on it and decide tomorrow"
  - "hmm, I think I'll sleep on it, you know, see how it looks in the morning"
  - "I will sleep on it before I answer."
  approval: {by: "starter", date: "2026-12-29", digest: "09c43bf2a158a4ed"}
- id: next-steps-074
  text: "You want to keep busy. Having something to do can give your mind somewhere else to be."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I want to keep busy"
  examples:
  - "I want to keep busy"
  - "just wanna stay occupied"
  - "I want to, like, keep myself busy so I'm not sitting there thinking"
  - "I'd like to fill my days and stay busy."
  approval: {by: "starter", date: "2026-12-29", digest: "a5ff241b8424c047"}
- id: next-steps-075
  text: "Of the things that could keep you busy, which would you get the most out of?"
  move: open question
  action: asking what helps
  assumes:
  - "I want to keep busy"
  examples:
  - "i need to keep myself busy"
  - "I want to find things to keep me occupied."
  - "yeah I just want to stay busy, um, with anything really"
  - "I'd rather be busy than idle."
  approval: {by: "starter", date: "2026-12-29", digest: "abfbb2be96970e58"}
- id: next-steps-076
  text: "Which hobby are you most drawn to?"
  move: open question
  action: asking what they want
  assumes:
  - "I will take up a hobby"
  examples:
  - "I'll find a new hobby"
  - "gonna pick up a hobby again"
  - "so I think I'll get a hobby, you know, something for the evenings"
  - "I will take up a hobby of some kind."
  approval: {by: "starter", date: "2026-12-29", digest: "38900fc41bc1610a"}
- id: next-steps-077
  text: "Joining a club means turning up somewhere new, and you're willing to give that a go."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will join a club"
  examples:
  - "I'm going to join a club"
  - "ill sign up to a running club"
  - "there's a book club near me so, um, I think I'll join"
  - "I will join a local club to meet people."
  approval: {by: "starter", date: "2026-12-29", digest: "faf0668e30c9d4a9"}
- id: next-steps-078
  text: "You plan to volunteer. Being of use to others may give something back to you as well."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will volunteer"
  examples:
  - "I'll try volunteering"
  - "gonna volunteer at the animal shelter"
  - "yeah I think I'll do some, like, volunteer work on weekends"
  - "I will sign up as a volunteer."
  approval: {by: "starter", date: "2026-12-29", digest: "077552c4744cc7a7"}
- id: next-steps-079
  text: "Where might you feel most at ease meeting new people?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try to meet new people"
  examples:
  - "I'll try to meet new people"
  - "gonna put myself out there and meet people"
  - "I'm going to, um, get out more and try and meet some new folks"
  - "I will make an effort to meet others."
  approval: {by: "starter", date: "2026-12-29", digest: "aa311ea3a2d5713d"}
- id: next-steps-080
  text: "You're going to make time for your friends. Their company counts for something with you."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will spend time with friends"
  examples:
  - "I'll hang out with my friends more"
  - "gonna see my mates this weekend"
  - "yeah I'll get some friends together, you know, dinner or something"
  - "I will spend more time with my friends."
  approval: {by: "starter", date: "2026-12-29", digest: "38218d92e0a33ef5"}
- id: next-steps-081
  text: "You plan to spend time with your family, and to give that part of life its share of you."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will spend time with my family"
  examples:
  - "I'll spend more time with my family"
  - "gonna have a family day on sunday"
  - "I think I'm gonna, um, go be with my family for a bit"
  - "I will set aside time to be with my family."
  approval: {by: "starter", date: "2026-12-29", digest: "265e4859e1ef1f05"}
- id: next-steps-082
  text: "Somebody has to go first in getting back in touch, and you're willing to be the one."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will get back in touch"
  examples:
  - "I'll get back in touch with her"
  - "gonna reconnect with some old friends"
  - "yeah I'll reach out to him again, it's been, like, ages"
  - "I will get in touch with them again."
  approval: {by: "starter", date: "2026-12-29", digest: "0caf334fee975bd2"}
- id: next-steps-083
  text: "How might you set up a video call so that it's something to look forward to?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try video calls"
  examples:
  - "I'll try video calling them"
  - "gonna set up a zoom with everyone"
  - "okay yeah I'll do a, um, FaceTime or something"
  - "I will arrange a weekly video call."
  approval: {by: "starter", date: "2026-12-29", digest: "599947fad3bdfa95"}
- id: next-steps-084
  text: "With less time on your phone, what would you like to make room for?"
  move: open question
  action: asking what they want
  assumes:
  - "I will use my phone less"
  examples:
  - "I'll cut down my phone time"
  - "gonna stay off my phone more"
  - "I'm gonna put the phone away and, like, stop scrolling so much"
  - "I will use my phone less in the evenings."
  approval: {by: "starter", date: "2026-12-29", digest: "19d99b961e6d9746"}
- id: next-steps-085
  text: "You're going to look for the positives. There can still be room for the days when that's harder to do."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will try to stay positive"
  examples:
  - "I'll try to stay positive"
  - "gonna look on the bright side"
  - "yeah I'm just gonna, you know, try and think positive"
  - "I will try to keep a positive attitude."
  approval: {by: "starter", date: "2026-12-29", digest: "9af46239b090c3f5"}
- id: next-steps-086
  text: "You intend to move on. You'd like your energy to go towards what's ahead of you."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will move on"
  examples:
  - "I'm going to move on"
  - "ill let it go and move forward"
  - "I think I'll just, um, put it behind me and move on"
  - "I will try to move on with my life."
  approval: {by: "starter", date: "2026-12-29", digest: "120ccdd7b1d866ca"}
- id: next-steps-087
  text: "You're going to keep trying, and that shows some staying power."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will keep trying"
  examples:
  - "I'll keep trying"
  - "not giving up, gonna keep at it"
  - "yeah well I'll just keep on trying, you know, and see"
  - "I will carry on trying until something works."
  approval: {by: "starter", date: "2026-12-29", digest: "bc3166e22b27e09e"}
- id: next-steps-088
  text: "You're going to put your effort into what you can control, which may leave you a little less to carry."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will focus on what I can control"
  examples:
  - "I'll focus on what I can control"
  - "gonna stick to the things in my control"
  - "so I'll just, um, focus on the bits I can actually control"
  - "I will concentrate on what is within my control."
  approval: {by: "starter", date: "2026-12-29", digest: "95ba328ca6bc5cb5"}
- id: next-steps-089
  text: "You're going to pray about it. That's somewhere you can take the things that matter."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will pray"
  examples:
  - "I will pray about it"
  - "gonna keep praying"
  - "I think I'll, you know, go to church and pray on it"
  - "I'll say a prayer tonight."
  approval: {by: "starter", date: "2026-12-29", digest: "6ae1905368a2ff56"}
- id: next-steps-090
  text: "You're willing to try it and judge for yourself how it goes."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will try it"
  examples:
  - "ok I'll give it a try"
  - "sure, ill try it and see"
  - "yeah alright I'll give that a go, can't hurt I guess"
  - "I will definitely try it."
  approval: {by: "starter", date: "2026-12-29", digest: "815f44210c799204"}
- id: next-steps-091
  text: "What could make it easier to follow through when you come to try it?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will try it"
  examples:
  - "I'll try it, if I remember"
  - "ok will give it a shot"
  - "yeah I'll try it I'm just, um, not great at sticking with stuff"
  - "I will do my best to try it out."
  approval: {by: "starter", date: "2026-12-29", digest: "ab0ea86aa9fc2168"}
- id: next-steps-092
  text: "You're ready to start today, while it's fresh in your mind. That shows you mean it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will start today"
  examples:
  - "I'll start today"
  - "gonna start on it right now"
  - "you know what I'm gonna start today, no point waiting"
  - "I will get started this very afternoon."
  approval: {by: "starter", date: "2026-12-29", digest: "45969eba866cdb0c"}
- id: next-steps-093
  text: "With tomorrow as your starting point, what could you get ready beforehand?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will start tomorrow"
  examples:
  - "I'll start tomorrow"
  - "starting first thing tomorrow"
  - "okay so, um, tomorrow, I'll start tomorrow morning"
  - "I will begin tomorrow after work."
  approval: {by: "starter", date: "2026-12-29", digest: "6f5a4c0ec4e5982a"}
- id: next-steps-094
  text: "You've already tried talking to them. You made the effort to deal with it directly."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have tried talking to them"
  examples:
  - "I have tried talking to them"
  - "already tried talking to him"
  - "I mean I've tried, I've sat her down and talked to her"
  - "I did try to speak to them about it."
  approval: {by: "starter", date: "2026-12-29", digest: "21050d93a974c3b0"}
- id: next-steps-095
  text: "When you tried talking to them, how did they respond?"
  move: open question
  action: asking for the story
  assumes:
  - "I have tried talking to them"
  examples:
  - "ive tried to talk to her"
  - "I've brought it up with him a couple of times."
  - "yeah no I tried talking to them, um, last month"
  - "We have talked, I tried to explain it to them."
  approval: {by: "starter", date: "2026-12-29", digest: "7a8f19469939f623"}
- id: next-steps-096
  text: "When they don't listen, it can leave you wondering what use there is in saying it again."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They do not listen"
  examples:
  - "They do not listen"
  - "he never listens to me"
  - "I tell her and tell her and she just, like, doesn't listen"
  - "It goes in one ear and out the other, they won't listen."
  approval: {by: "starter", date: "2026-12-29", digest: "8befe828b09ed798"}
- id: next-steps-097
  text: "You don't feel listened to. If they did take in just one thing, what would you want it to be?"
  move: open question
  action: asking what they want
  assumes:
  - "They do not listen"
  examples:
  - "they just wont listen"
  - "She doesn't listen to a word I say."
  - "I mean what's the use, um, he doesn't listen anyway"
  - "Whatever I say, they don't hear me out."
  approval: {by: "starter", date: "2026-12-29", digest: "4b8811fae2ca9b7a"}
- id: next-steps-098
  text: "You talked about it and nothing changed. That can be discouraging, when you'd hoped words would be enough."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Talking did not change anything"
  examples:
  - "we talked but nothing changed"
  - "I spoke to him and it made no difference."
  - "yeah we had the whole talk and then, you know, same as before"
  - "Talking about it didn't change a thing."
  approval: {by: "starter", date: "2026-12-29", digest: "d3f7a7f2e4e355bc"}
- id: next-steps-099
  text: "You don't expect them to change, which perhaps turns the question to what you want for yourself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They will not change"
  examples:
  - "he's never going to change"
  - "they wont change"
  - "I mean she is who she is, um, she's not gonna change"
  - "I know they will not change their ways."
  approval: {by: "starter", date: "2026-12-29", digest: "1282a6c2b866bf58"}
- id: next-steps-100
  text: "Not knowing how they'll react is the worrying part. You can choose your words, and their response is out of your hands."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about their reaction"
  examples:
  - "I'm worried how she'll react"
  - "scared of how they will take it"
  - "I would tell him but, like, I'm nervous about his reaction"
  - "I worry they will react badly."
  approval: {by: "starter", date: "2026-12-29", digest: "59ae9173560b35f1"}
- id: next-steps-101
  text: "You're unsure what to say. If it didn't have to come out well, how would you put it?"
  move: open question
  action: asking about next steps
  assumes:
  - "I do not know what to say"
  examples:
  - "I don't know what to say to her"
  - "no idea what id even say"
  - "I'd call but, um, I don't know what I'd say, you know"
  - "I wouldn't know what to say to them."
  approval: {by: "starter", date: "2026-12-29", digest: "9851cc3c1258863d"}
- id: next-steps-102
  text: "Talking to them isn't something you want to do, and that is your decision to make."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I do not want to talk to them"
  examples:
  - "I don't want to talk to him"
  - "no, i dont wanna speak to them"
  - "yeah no, I really don't want to talk to her, not right now"
  - "I would rather not speak with them."
  approval: {by: "starter", date: "2026-12-29", digest: "3f96f0cdbf2a9a8f"}
- id: next-steps-103
  text: "You've been down that road already, so you know something about it from experience."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have already tried that"
  examples:
  - "I already tried that"
  - "been there, tried that"
  - "yeah I mean I did try that, um, a while back"
  - "That's something I have tried before."
  approval: {by: "starter", date: "2026-12-29", digest: "e53f7775d93347d7"}
- id: next-steps-104
  text: "That didn't work for you. Where do you think it fell short?"
  move: open question
  action: asking for their view
  assumes:
  - "It did not work"
  examples:
  - "tried it, didnt work"
  - "I gave that a go and it didn't work for me."
  - "yeah so I did that and, uh, it didn't really work"
  - "It didn't work the last time."
  approval: {by: "starter", date: "2026-12-29", digest: "33a44a646ab8015d"}
- id: next-steps-105
  text: "It feels as though you've tried everything. After so much effort, one more idea may be the last thing you want."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have tried everything"
  examples:
  - "I've tried everything"
  - "tried it all already"
  - "honestly I've tried, like, everything people tell you to do"
  - "There's nothing I haven't tried."
  approval: {by: "starter", date: "2026-12-29", digest: "0dc1475fc950c529"}
- id: next-steps-106
  text: "What did you notice when you tried meditation?"
  move: open question
  action: asking for the story
  assumes:
  - "I have tried meditation"
  examples:
  - "I've tried meditation"
  - "tried meditating with an app before"
  - "yeah I did the, um, meditation thing for a while"
  - "I have had a go at meditating."
  approval: {by: "starter", date: "2026-12-29", digest: "40446e2c950fbea2"}
- id: next-steps-107
  text: "From your experience of therapy, what was useful, if anything, and what wasn't?"
  move: open question
  action: asking what helps
  assumes:
  - "I have tried therapy"
  examples:
  - "I've tried therapy before"
  - "did counseling a few years ago"
  - "I mean I went to therapy, uh, for like six sessions"
  - "I have seen a therapist in the past."
  approval: {by: "starter", date: "2026-12-29", digest: "d9fda43c002b7bb7"}
- id: next-steps-108
  text: "It helped for a while, so there was something in it, even if it didn't last."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "It helped for a while"
  examples:
  - "it helped for a while"
  - "That worked at first but then wore off."
  - "yeah it helped for, um, a couple of weeks and then not so much"
  - "It did help for a short time."
  approval: {by: "starter", date: "2026-12-29", digest: "ab368d30f95b16ed"}
- id: next-steps-109
  text: "That rings true for you, and it fits with how you see things."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I agree with you"
  examples:
  - "I agree with you"
  - "yeah you're right, i agree"
  - "mm, yeah, no, I totally agree with you there"
  - "I think you are right about that."
  approval: {by: "starter", date: "2026-12-29", digest: "691346c3d166b943"}
- id: next-steps-110
  text: "Since that fits with your own view, where does it lead you?"
  move: open question
  action: asking for their view
  assumes:
  - "I agree with you"
  examples:
  - "agreed, you have a point"
  - "I agree with what you're saying."
  - "yeah I mean I agree, um, that's pretty much it"
  - "You're right, I can't argue with that."
  approval: {by: "starter", date: "2026-12-29", digest: "b05a6ecda99c4b85"}
- id: next-steps-111
  text: "You see it differently, and you know your life best. How does it look to you?"
  move: open question
  action: asking for their view
  assumes:
  - "I disagree"
  examples:
  - "I don't agree with that"
  - "nah i disagree"
  - "hmm, I mean, I don't really agree, to be honest"
  - "I have to disagree with you there."
  approval: {by: "starter", date: "2026-12-29", digest: "2c3c14fc9ba191fe"}
- id: next-steps-112
  text: "That's a new angle for you, and you're seeing how it fits."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I had not thought of that"
  examples:
  - "I had not thought of that"
  - "huh never thought of it that way"
  - "oh, um, yeah I hadn't really thought about it like that"
  - "That had never occurred to me."
  approval: {by: "starter", date: "2026-12-29", digest: "cbf01c87be539a4e"}
- id: next-steps-113
  text: "Now that the thought is there, what does it change for you, if anything?"
  move: open question
  action: asking for their view
  assumes:
  - "I had not thought of that"
  examples:
  - "didnt think of that"
  - "I hadn't considered that before."
  - "wow okay I never, like, thought of that"
  - "Good point, that hadn't crossed my mind."
  approval: {by: "starter", date: "2026-12-29", digest: "ebf1d5ab03d49a0e"}
- id: next-steps-114
  text: "The idea appeals to you, and you can see some use in it."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "That is a good idea"
  examples:
  - "that's a good idea"
  - "ooh good idea, i like it"
  - "yeah actually that's, um, that's a really good idea"
  - "That sounds like a great suggestion."
  approval: {by: "starter", date: "2026-12-29", digest: "25d8955fe89e13c2"}
- id: next-steps-115
  text: "You like the idea. How would you adapt it to suit you?"
  move: open question
  action: asking about next steps
  assumes:
  - "I like that idea"
  examples:
  - "I like that idea"
  - "love that idea actually"
  - "hm, yeah, I kinda like that idea, you know"
  - "I do like the sound of that idea."
  approval: {by: "starter", date: "2026-12-29", digest: "dbaa5b19b9f56657"}
- id: next-steps-116
  text: "You think it might help, and a maybe can be enough to start with."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "That might help"
  examples:
  - "that might help"
  - "yeah that could help i guess"
  - "I mean it might, um, it might help a little"
  - "I suppose that may be helpful."
  approval: {by: "starter", date: "2026-12-29", digest: "09e15abf1b7bc71d"}
- id: next-steps-117
  text: "You're hoping it works. There's something here that you'd really like to see go well."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I hope it works"
  examples:
  - "I hope it works"
  - "fingers crossed it works out"
  - "yeah well, um, hopefully that does the trick"
  - "I really hope this will work."
  approval: {by: "starter", date: "2026-12-29", digest: "bf47c2233f72fb6b"}
- id: next-steps-118
  text: "You hope it works. What would be the first small sign that it was working?"
  move: open question
  action: asking what they want
  assumes:
  - "I hope it works"
  examples:
  - "hope this works"
  - "Let's hope that works for me."
  - "I'm hoping it'll work, you know, we'll see"
  - "Hopefully it will work this time."
  approval: {by: "starter", date: "2026-12-29", digest: "1dcbabdbf3f508c1"}
- id: next-steps-119
  text: "You'd like things to get better, and you're keeping some hope for that."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I hope things get better"
  examples:
  - "I hope things get better"
  - "hopefully it all improves soon"
  - "yeah I just, um, hope things start looking up"
  - "I am hoping things will be better next year."
  approval: {by: "starter", date: "2026-12-29", digest: "0e675f5305345667"}
- id: next-steps-120
  text: "You have doubts about whether it will work, and perhaps you'd prefer not to get your hopes up."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am not sure it will work"
  examples:
  - "I am not sure it will work"
  - "idk if that'll work"
  - "I mean maybe but, um, I'm not sure it's gonna work"
  - "I have my doubts that it would work."
  approval: {by: "starter", date: "2026-12-29", digest: "9a3b01b77d684a60"}
- id: next-steps-121
  text: "You're not sure it will work. Which part seems most likely to come unstuck?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am not sure it will work"
  examples:
  - "not sure thats going to work"
  - "I don't know whether that would work in my case."
  - "hmm yeah I dunno if that would, like, actually work"
  - "I'm unsure it will work with them."
  approval: {by: "starter", date: "2026-12-29", digest: "74f52885413d17ab"}
- id: next-steps-122
  text: "You don't see that helping. What would an idea need to take into account to be of use to you?"
  move: open question
  action: asking what they want
  assumes:
  - "That will not help"
  examples:
  - "that won't help"
  - "I don't think that would help me at all."
  - "yeah no that's, uh, that's not gonna help"
  - "That is not going to help in my situation."
  approval: {by: "starter", date: "2026-12-29", digest: "3800973aa731b24a"}
- id: next-steps-123
  text: "That one doesn't suit you, and knowing what doesn't fit is useful too."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "That is not for me"
  examples:
  - "that's not for me"
  - "nah not really my thing"
  - "I mean it's fine for some people but, um, it's not for me"
  - "I don't think that sort of thing is for me."
  approval: {by: "starter", date: "2026-12-29", digest: "ec23bd967275218c"}
- id: next-steps-124
  text: "It's easier said than done. Knowing what might help still leaves you with the doing of it."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is easier said than done"
  examples:
  - "easier said than done"
  - "That's a lot easier to say than to do."
  - "yeah well, I mean, it's easier said than done isn't it"
  - "Sounds simple but it's easier said than done."
  approval: {by: "starter", date: "2026-12-29", digest: "d654a52256159e68"}
- id: next-steps-125
  text: "Time is the obstacle. Anything you take on would have to fit the days you actually have."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I do not have time for that"
  examples:
  - "I don't have time for that"
  - "no time for that tbh"
  - "I'd love to but, like, I don't have the time"
  - "I haven't got time to do that with my schedule."
  approval: {by: "starter", date: "2026-12-29", digest: "dcd17ce5a091765c"}
- id: next-steps-126
  text: "The cost puts that out of reach, so any option has to work with the money you have."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot afford that"
  examples:
  - "I can't afford that"
  - "too expensive, cant afford it"
  - "yeah that'd be nice but, um, I can't pay for that"
  - "I don't have the money for that."
  approval: {by: "starter", date: "2026-12-29", digest: "d83b71cb3ec065e7"}
- id: next-steps-127
  text: "You don't have the energy for that, so a step would need to be very small to be any use just now."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not have the energy for that"
  examples:
  - "I don't have the energy for that"
  - "no energy to do that"
  - "I know I should but I just, ugh, don't have the energy"
  - "I haven't got the energy to try it."
  approval: {by: "starter", date: "2026-12-29", digest: "c5fbba687e5a4ed7"}
- id: next-steps-128
  text: "You're not ready for that step, and the timing is yours to choose."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I am not ready for that"
  examples:
  - "I'm not ready for that"
  - "not ready to do that yet"
  - "maybe one day but, um, I'm not ready for it"
  - "I don't feel ready to take that step."
  approval: {by: "starter", date: "2026-12-29", digest: "31fa6317a4cf9e6e"}
- id: next-steps-129
  text: "You doubt you'd keep it up. What would a version you could stick with look like?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am not sure I can stick to it"
  examples:
  - "not sure I can stick to it"
  - "I don't know if I'll keep it up."
  - "I always start and then, you know, I'm not sure I'd stick with it"
  - "I doubt I could stick to that for long."
  approval: {by: "starter", date: "2026-12-29", digest: "d0eb3fad1e8b55cc"}
- id: next-steps-130
  text: "To you it's worth a try, even without knowing how it will turn out."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "It is worth a try"
  examples:
  - "it's worth a try"
  - "worth a shot i guess"
  - "I mean, um, it's worth trying, nothing to lose"
  - "I think that is worth a go."
  approval: {by: "starter", date: "2026-12-29", digest: "71d894eb1c492012"}
- id: next-steps-131
  text: "You believe you can do this, and that confidence is something to draw on when you begin."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I can do this"
  examples:
  - "I think I can do this"
  - "yeah i can do that"
  - "you know what, I can do this, I really can"
  - "That's manageable, I can do it."
  approval: {by: "starter", date: "2026-12-29", digest: "a3474b700b1f288d"}
- id: next-steps-132
  text: "You've worked out a plan. That's your own thinking, turned into something you can act on."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have a plan"
  examples:
  - "I have a plan now"
  - "ok ive got a plan"
  - "so yeah I've, um, got a bit of a plan for the job hunt"
  - "I now have a plan for how to handle the meeting."
  approval: {by: "starter", date: "2026-12-29", digest: "598f891fb8ca98d7"}
- id: next-steps-133
  text: "You know what you need to do. What would help you get from knowing to starting?"
  move: open question
  action: asking about confidence
  assumes:
  - "I know what I need to do"
  examples:
  - "I know what I need to do"
  - "i know what i have to do now"
  - "I mean deep down I know what I gotta do, it's just starting"
  - "It's clear to me what I need to do about the job."
  approval: {by: "starter", date: "2026-12-29", digest: "b61b8207e67a2190"}
- id: next-steps-134
  text: "Talking it through has helped. Sometimes your own thoughts come clearer once they're put into words."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "This talk helped me"
  examples:
  - "This talk helped me"
  - "this chat really helped"
  - "yeah um this has actually helped, talking it through"
  - "Our conversation has been very helpful."
  approval: {by: "starter", date: "2026-12-29", digest: "7f81d665fdf78fcb"}
- id: next-steps-135
  text: "If this talk has helped, what's the one thing from it you'd like to hold on to?"
  move: open question
  action: asking for their view
  assumes:
  - "This talk helped me"
  examples:
  - "talking to you helped a lot"
  - "This conversation has helped me more than I expected."
  - "honestly this was, like, really helpful to talk about"
  - "It has helped me to talk here."
  approval: {by: "starter", date: "2026-12-29", digest: "49b6a8c9804e01b6"}
- id: next-steps-136
  text: "You feel somewhat better than you did, and that's worth noticing."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel better now"
  examples:
  - "I feel better now"
  - "feeling a bit better already"
  - "yeah I, um, actually feel a little better now"
  - "I do feel much better than when we started."
  approval: {by: "starter", date: "2026-12-29", digest: "a8d69f8e440e3a63"}
- id: next-steps-137
  text: "Things are clearer to you now, which may make the next step easier to see."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "Things are clearer now"
  examples:
  - "things are clearer now"
  - "its a lot clearer in my head now"
  - "okay yeah I can, like, see it more clearly now"
  - "It all seems much clearer to me."
  approval: {by: "starter", date: "2026-12-29", digest: "968e20c815147e2e"}
- id: next-steps-138
  text: "Video calls aren't the same. A screen leaves out a lot of what it is to share a room with someone."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Video calls are not the same"
  examples:
  - "Video calls are not the same"
  - "zoom just isnt the same"
  - "we do FaceTime but, you know, it's not the same as being there"
  - "A video call isn't like seeing them in person."
  approval: {by: "starter", date: "2026-12-29", digest: "08d8c0fea54d0388"}
- id: next-steps-139
  text: "What do you miss most that a video call can't give you?"
  move: open question
  action: asking what they want
  assumes:
  - "Video calls are not the same"
  examples:
  - "video chat isnt the same tho"
  - "We have video calls but it's not the same at all."
  - "yeah I mean video calls are okay, um, just not the same"
  - "Seeing them on video is not the same thing."
  approval: {by: "starter", date: "2026-12-29", digest: "868b417694f9d52b"}
- id: next-steps-140
  text: "Walking helps you. You've found something simple that makes a difference."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "Walking helps me"
  examples:
  - "walking helps"
  - "Going for a walk always helps me clear my head."
  - "I find if I, um, just get out and walk it helps"
  - "Long walks with the dog help me a lot."
  approval: {by: "starter", date: "2026-12-29", digest: "bc5b9131e598c604"}
- id: next-steps-141
  text: "You've noticed that exercise helps you. Paying attention to what works for you is a useful skill."
  move: affirmation
  action: affirming a strength
  assumes:
  - "Exercise helps me"
  examples:
  - "exercise helps me"
  - "Working out really helps my mood."
  - "when I go to the gym it, like, really helps"
  - "Running helps me more than anything."
  approval: {by: "starter", date: "2026-12-29", digest: "812a67bd073c5d73"}
- id: next-steps-142
  text: "What kind of music helps you most, and what does it do for you?"
  move: open question
  action: asking what helps
  assumes:
  - "Music helps me"
  examples:
  - "music helps"
  - "Listening to music helps me calm down."
  - "I just put my headphones on and, you know, the music helps"
  - "Playing my favourite songs helps me."
  approval: {by: "starter", date: "2026-12-29", digest: "880234a0d491e804"}
- id: next-steps-143
  text: "Talking with friends helps you. Things can feel a different size once someone else has heard them."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "Talking to friends helps me"
  examples:
  - "talking to my friends helps"
  - "It helps when I chat with my mates."
  - "yeah I mean talking to friends, um, that helps a lot"
  - "Calling a friend usually helps me."
  approval: {by: "starter", date: "2026-12-29", digest: "b8e8c31d48e31c7d"}
- id: next-steps-144
  text: "Writing helps you. A page will take whatever you put on it without interrupting."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "Writing helps me"
  examples:
  - "journaling helps me"
  - "Writing things down really helps."
  - "I write, like, in a notebook and that kind of helps"
  - "Keeping a diary has helped me."
  approval: {by: "starter", date: "2026-12-29", digest: "c4b130ae66e52e61"}
- id: next-steps-145
  text: "Having things to get on with helps you, and you know that about yourself."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "Keeping busy helps me"
  examples:
  - "keeping busy helps"
  - "It helps when I stay occupied."
  - "as long as I'm, um, busy with something it helps"
  - "Staying busy at work has helped me."
  approval: {by: "starter", date: "2026-12-29", digest: "788e09c7dc7f40c9"}
- id: next-steps-146
  text: "Your faith helps you. What does it give you that you'd like to draw on now?"
  move: open question
  action: asking what helps
  assumes:
  - "My faith helps me"
  examples:
  - "my faith helps me"
  - "My faith in God helps me get through."
  - "I mean my faith, you know, that's what helps"
  - "My religion has been a big help to me."
  approval: {by: "starter", date: "2026-12-29", digest: "ebd85d92a602b2fb"}
- id: next-steps-147
  text: "Your pet helps. There's a lot to be said for company that needs nothing explained."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "My pet helps me"
  examples:
  - "my dog helps a lot"
  - "Cuddling my cat really helps me."
  - "honestly, um, my dog, just having him around helps"
  - "My pets help me feel calmer."
  approval: {by: "starter", date: "2026-12-29", digest: "131fa9465402d9f0"}
- id: next-steps-148
  text: "How did it go when you talked to them, compared with what you expected?"
  move: open question
  action: asking for the story
  assumes:
  - "I talked to them"
  examples:
  - "I talked to her yesterday"
  - "so i finally spoke to him"
  - "yeah so I, um, I did talk to them in the end"
  - "I had that conversation with them."
  approval: {by: "starter", date: "2026-12-29", digest: "98962c9add9ca391"}
- id: next-steps-149
  text: "You've made the appointment, so you have already turned an intention into something real."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I made an appointment"
  examples:
  - "I made an appointment"
  - "booked the appointment for next week"
  - "so I called and, uh, got myself an appointment"
  - "I have already scheduled an appointment."
  approval: {by: "starter", date: "2026-12-29", digest: "4dad783183c41df4"}
- id: next-steps-150
  text: "You have your doubts about whether it will work, and you're going to try it all the same."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I am not sure it will work"
  - "I will try it"
  examples:
  - "not sure it'll work but I'll try it"
  - "I don't know if it will work, but I will give it a go."
  - "I mean I dunno if it's gonna work, um, but I'll try"
  - "ill try it though im not sure itll work"
  approval: {by: "starter", date: "2026-12-29", digest: "0ffc3244ed81ab79"}
- id: next-steps-151
  text: "You've tried talking to them and they don't listen, so the effort you've made hasn't been met."
  move: summary
  action: reflecting the situation
  assumes:
  - "I have tried talking to them"
  - "They do not listen"
  examples:
  - "I've tried talking to them but they don't listen"
  - "tried talking to him, he never listens"
  - "I mean I've tried to talk to her and she just, like, won't listen"
  - "I have tried speaking to them and they refuse to listen."
  approval: {by: "starter", date: "2026-12-29", digest: "07212e196cef30a6"}
- id: next-steps-152
  text: "You're nervous, and you're going to talk to them anyway. It matters enough to put up with the nerves."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I am nervous"
  - "I will talk to them"
  examples:
  - "I'm nervous but I'll talk to him"
  - "gonna talk to her even tho im nervous"
  - "I'm, um, really nervous but yeah I'm going to talk to them"
  - "I will speak to them, although I feel nervous."
  approval: {by: "starter", date: "2026-12-29", digest: "1e92cd4278932c61"}
- id: next-steps-153
  text: "You'd like to handle this yourself. Doing things your own way may count for a lot with you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to handle it myself"
  examples:
  - "I want to handle it myself"
  - "id rather deal with it on my own"
  - "I mean I kinda want to, um, sort it out by myself first"
  - "I would prefer to manage this myself."
  approval: {by: "starter", date: "2026-12-29", digest: "b6f1905b7cecb91f"}
- id: next-steps-154
  text: "You'd like to keep things as they are for now. What makes that the right choice at the moment?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I will leave things as they are"
  examples:
  - "I'll leave things as they are"
  - "gonna leave it be for now"
  - "I think I'll just, you know, leave it how it is"
  - "I will keep things the way they are."
  approval: {by: "starter", date: "2026-12-29", digest: "8f02136d2a18449e"}
- id: next-steps-155
  text: "You don't want therapy, and that's your choice. You may have your own sense of what kind of support would suit you."
  move: complex reflection
  action: respecting their choice
  assumes:
  - "I do not want therapy"
  examples:
  - "I don't want therapy"
  - "dont wanna see a therapist"
  - "yeah no, um, I don't want to do counseling"
  - "I have no wish to go to therapy."
  approval: {by: "starter", date: "2026-12-29", digest: "854ba91937cb74d5"}
- id: next-steps-156
  text: "You're going to pause before you respond, and leave yourself a moment to choose."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will pause before I react"
  examples:
  - "I'll pause before I react"
  - "gonna count to ten before answering"
  - "next time I'll, like, stop and take a second before I react"
  - "I will take a moment before responding."
  approval: {by: "starter", date: "2026-12-29", digest: "41a961e50e5ba05b"}
- id: next-steps-157
  text: "When you sit down to study, what would make a manageable first piece?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will study"
  examples:
  - "I'll study tonight"
  - "gonna hit the books and study harder"
  - "okay so I'm gonna, um, go to the library and study"
  - "I will start revising this week."
  approval: {by: "starter", date: "2026-12-29", digest: "7d37b880f288bc2e"}
- id: next-steps-158
  text: "You're going to look for a compromise. You'd like an outcome that everyone involved can live with."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will try to compromise"
  examples:
  - "I'll try to compromise"
  - "gonna meet him halfway"
  - "I think I'll, um, try and find some middle ground with her"
  - "I will suggest a compromise."
  approval: {by: "starter", date: "2026-12-29", digest: "44e5c70aa486e799"}
- id: next-steps-159
  text: "You've chosen to be honest, even though there may be easier things to say."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will be honest"
  examples:
  - "I'll just be honest"
  - "gonna tell the truth"
  - "yeah I'm gonna be, like, totally honest about it"
  - "I will be truthful with them."
  approval: {by: "starter", date: "2026-12-29", digest: "6cc714694866b44f"}
- id: next-steps-160
  text: "You intend to be more patient. In which moments will that matter most?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will be more patient"
  examples:
  - "I'll try to be more patient"
  - "gonna have more patience with them"
  - "I guess I'll, um, work on being more patient"
  - "I will be more patient from now on."
  approval: {by: "starter", date: "2026-12-29", digest: "afeac58d3ac8a0ef"}
- id: next-steps-161
  text: "What would make it easier to get to bed earlier, as you plan to?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will go to bed earlier"
  examples:
  - "I'll go to bed earlier"
  - "gonna start having earlier nights"
  - "okay so I'll, uh, try and be in bed earlier, like ten"
  - "I will bring my bedtime forward."
  approval: {by: "starter", date: "2026-12-29", digest: "f48020db5bc78e2c"}
- id: next-steps-162
  text: "You're going to put some money aside, which could give you more choices later on."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will save money"
  examples:
  - "I'll start saving"
  - "gonna put a bit of money away each month"
  - "so I'm gonna, um, save up first and then see"
  - "I will save what I can."
  approval: {by: "starter", date: "2026-12-29", digest: "85f01f1bdec384eb"}
- id: next-steps-163
  text: "You're going to ring them, and that gets things moving."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will call them"
  examples:
  - "I'll call them tomorrow"
  - "gonna give her a ring"
  - "yeah I'll, uh, phone them in the morning and ask"
  - "I will call him after work."
  approval: {by: "starter", date: "2026-12-29", digest: "47f3053fb30d4397"}
- id: next-steps-164
  text: "Who might be a good person to begin with, when you ask around?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will ask around"
  examples:
  - "I'll ask around"
  - "gonna ask around and see if anyone knows"
  - "I'll, um, ask a few people, somebody might know something"
  - "I will ask around among people I know."
  approval: {by: "starter", date: "2026-12-29", digest: "5ec4015c279281e2"}
- id: next-steps-165
  text: "You're going to set a reminder, so it doesn't all depend on remembering."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will set a reminder"
  examples:
  - "I'll set a reminder"
  - "gonna put a reminder on my phone"
  - "okay I'll, like, set an alarm to remind me"
  - "I will add a reminder to my calendar."
  approval: {by: "starter", date: "2026-12-29", digest: "1d3366f8a8e165a9"}
- id: next-steps-166
  text: "You plan to get outside more, and a change of surroundings may be part of the appeal."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will get outside more"
  examples:
  - "I'll get outside more"
  - "gonna get out of the house more often"
  - "yeah I'm gonna, um, spend more time outdoors, get some sun"
  - "I will try to go outside more."
  approval: {by: "starter", date: "2026-12-29", digest: "03b01a1823abcee7"}
- id: next-steps-167
  text: "What sort of reading do you find easiest to get absorbed in?"
  move: open question
  action: asking what helps
  assumes:
  - "I will read a book"
  examples:
  - "I'll read a book"
  - "gonna get back into reading books"
  - "I think I'll just, you know, curl up with a book"
  - "I will pick up a novel in the evenings."
  approval: {by: "starter", date: "2026-12-29", digest: "53276e87e9d7792e"}
- id: next-steps-168
  text: "You're going to keep your distance, perhaps to leave yourself some room to think."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will keep my distance"
  examples:
  - "I'll keep my distance from him"
  - "gonna stay away from them for a while"
  - "I think I'll, um, keep a bit of distance for now"
  - "I will distance myself from her."
  approval: {by: "starter", date: "2026-12-29", digest: "0475efe7dfc1940b"}
- id: next-steps-169
  text: "You're going to be there for them. Your company is something you can offer even without answers."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I will be there for them"
  examples:
  - "I'll just be there for her"
  - "gonna be there for him whatever happens"
  - "I guess I'll, you know, be there for them and listen"
  - "I will be there to support them."
  approval: {by: "starter", date: "2026-12-29", digest: "5dd4f9a10d20fbdb"}
- id: next-steps-170
  text: "You're going to give it your best, and that's the part that is yours to give."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will do my best"
  examples:
  - "I'll do my best"
  - "gonna try my best"
  - "well, um, I'll do the best I can and see"
  - "I will give it my best effort."
  approval: {by: "starter", date: "2026-12-29", digest: "8497dd42c86bba87"}
- id: next-steps-171
  text: "Your brother comes to mind as someone you could talk to. What would you want him to know?"
  move: open question
  action: asking what they want
  origin: "model-written"
  assumes:
  - "I could talk to my brother"
  examples:
  - "maybe I could talk to my brother"
  - "I might tell my brother"
  - "I suppose I could ring my brother about it"
  approval: {by: "starter", date: "2026-12-29", digest: "ed05248fd17781a7"}
- id: next-steps-172
  text: "You're thinking of turning to your sister. How do you imagine that going?"
  move: open question
  action: asking about a relationship
  origin: "model-written"
  assumes:
  - "I could talk to my sister"
  examples:
  - "maybe I could talk to my sister"
  - "I might tell my sister"
  - "I guess I could speak to my sister about it"
  approval: {by: "starter", date: "2026-12-29", digest: "2fc18db9146edfd9"}
- id: next-steps-173
  text: "Talking to your mother feels like a possibility. What would make it easier to begin?"
  move: open question
  action: asking about confidence
  origin: "model-written"
  assumes:
  - "I could talk to my mother"
  examples:
  - "maybe I could talk to my mum"
  - "I might tell my mom"
  - "I suppose I could bring it up with my mother"
  approval: {by: "starter", date: "2026-12-29", digest: "16775227ad6c8b83"}
- id: next-steps-174
  text: "You're considering opening up to your father. What would you hope for from him?"
  move: open question
  action: asking what they want
  origin: "model-written"
  assumes:
  - "I could talk to my father"
  examples:
  - "maybe I could talk to my dad"
  - "I might tell my dad"
  - "I guess I could speak to my father"
  approval: {by: "starter", date: "2026-12-29", digest: "f926ab1e36596fa2"}
- id: next-steps-175
  text: "Raising it with your partner is on your mind. What would you most like them to understand?"
  move: open question
  action: asking what they want
  origin: "model-written"
  assumes:
  - "I could talk to my partner"
  examples:
  - "maybe I could talk to my husband"
  - "I might tell my wife"
  - "I suppose I could bring it up with my girlfriend"
  - "perhaps I could speak to my boyfriend"
  approval: {by: "starter", date: "2026-12-29", digest: "23dfb62a3ecd1930"}
- id: next-steps-176
  text: "A word with your manager is one option that you can see. What would you be asking for?"
  move: open question
  action: asking what they want
  origin: "model-written"
  assumes:
  - "I could talk to my boss"
  examples:
  - "maybe I could talk to my boss"
  - "I might speak to my manager"
  - "I guess I could raise it with my supervisor"
  approval: {by: "starter", date: "2026-12-29", digest: "2330b9b33cfd2fd2"}
- id: next-steps-177
  text: "Getting in touch with a doctor is something you're considering, and it needn't be settled this minute."
  move: simple reflection
  action: reflecting a plan
  origin: "model-written"
  assumes:
  - "I might contact a doctor"
  examples:
  - "perhaps I'll ring the doctor"
  - "maybe I should see my GP"
  - "I might book a doctor's appointment"
  - "I guess I could go to the doctor"
  approval: {by: "starter", date: "2026-12-29", digest: "a69ca1065e31bf57"}
- id: next-steps-178
  text: "You're wondering about counselling. What would you hope to get from it?"
  move: open question
  action: asking what they want
  origin: "model-written"
  assumes:
  - "I might try therapy"
  examples:
  - "maybe I should try therapy"
  - "I might see a counsellor"
  - "I suppose I could look for a therapist"
  approval: {by: "starter", date: "2026-12-29", digest: "a59068c72af32051"}
- id: next-steps-179
  text: "Writing it down is something you might try, as a way of getting it out of your head."
  move: simple reflection
  action: reflecting a plan
  origin: "model-written"
  assumes:
  - "I might write it down"
  examples:
  - "maybe I could write it down"
  - "I might start a journal"
  - "perhaps I'll put it in a letter"
  approval: {by: "starter", date: "2026-12-29", digest: "2498989c460eecfe"}
