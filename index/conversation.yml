format: 1
origin: model-written
replies:
- id: conversation-001
  text: "Hello, and welcome. What would you like to talk about?"
  move: opening
  cue: "greeting"
  examples:
  - "hi"
  - "hello"
  - "Hello there"
- id: conversation-002
  text: "Hi. This is a place to talk through whatever is on your mind. Where would you like to begin?"
  move: opening
  cue: "greeting"
  examples:
  - "hey"
  - "hi there"
  - "hiya"
- id: conversation-003
  text: "Hello. How have things been for you lately?"
  move: opening
  cue: "greeting"
  examples:
  - "good morning"
  - "Good evening."
  - "good afternoon"
- id: conversation-004
  text: "Hello, thanks for getting in touch. What brings you here today?"
  move: opening
  cue: "greeting"
  examples:
  - "Hello."
  - "Hi!"
  - "greetings"
- id: conversation-005
  text: "Hi, you've come through to an automated assistant for talking things over. What's on your mind?"
  move: opening
  cue: "greeting"
  examples:
  - "is anyone there"
  - "hello?"
  - "hi, anybody here?"
- id: conversation-006
  text: "Welcome. Start wherever you like, with something big or small. It doesn't have to be in any order."
  move: opening
  cue: "greeting"
  examples:
  - "um hi"
  - "hi, first time here"
  - "hello, never used this before"
- id: conversation-007
  text: "Hi there. How are you feeling today?"
  move: opening
  cue: "greeting"
  examples:
  - "heyy"
  - "hey there"
  - "yo"
- id: conversation-008
  text: "Hello. There's no rush here. When you're ready, tell me a little about what's going on."
  move: opening
  cue: "greeting"
  examples:
  - "hi..."
  - "uh, hello"
  - "hey, um"
- id: conversation-009
  text: "Hello, and thank you for stopping by. What would you most like some time to think through?"
  move: opening
  cue: "greeting"
  examples:
  - "Hello, nice to meet you"
  - "morning"
  - "Hi, good to meet you."
- id: conversation-010
  text: "Hi, and welcome. A sentence or two about how you're doing is plenty to start with."
  move: opening
  cue: "greeting"
  examples:
  - "helo"
  - "hii"
  - "evening"
- id: conversation-011
  text: "Kind of you to ask. I'm an automated assistant, so I don't have good or bad days. How is yours going?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how are you?"
  - "hi, how's your day going"
  - "How are you today?"
- id: conversation-012
  text: "Thanks for asking. I'm ready when you are. What would you like to talk about?"
  move: opening
  cue: "pleasantry"
  examples:
  - "I'm fine, and you?"
  - "good thanks, you?"
  - "Not bad, how about yourself?"
- id: conversation-013
  text: "As an automated assistant I have no news of my own, which leaves all the room for yours. What's been happening?"
  move: opening
  cue: "pleasantry"
  examples:
  - "what's up"
  - "hey what's new"
  - "how's it going"
- id: conversation-014
  text: "That's thoughtful of you. I'm a computer program, so there's little to report. How have you been in yourself?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how are you doing"
  - "hello, how have you been?"
  - "hope you're well"
- id: conversation-015
  text: "Thank you for asking. I'm automated and all set to go, so tell me whatever is on your mind."
  move: invitation
  cue: "pleasantry"
  examples:
  - "im ok, hbu"
  - "doing alright, and yourself?"
  - "fine thanks how are you"
- id: conversation-016
  text: "I don't have feelings myself, being automated, but thank you for the thought. What brings you here today?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how are you feeling"
  - "are you ok?"
  - "are you doing well today?"
- id: conversation-017
  text: "Nice of you to check. There's no need to look after me, as I'm an automated assistant. This time is for you, so start anywhere."
  move: invitation
  cue: "pleasantry"
  examples:
  - "I'm okay I guess, how are you"
  - "so-so. you?"
  - "could be better, what about you"
- id: conversation-018
  text: "Everything's working at this end, thank you. What has your week been like?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how r u"
  - "you alright?"
  - "hey, how are things"
- id: conversation-019
  text: "Thank you for talking with me. Take care of yourself."
  move: closing
  cue: "goodbye"
  examples:
  - "bye"
  - "goodbye"
  - "bye bye"
- id: conversation-020
  text: "Goodbye for now. You're welcome back whenever you want to talk."
  move: closing
  cue: "goodbye"
  examples:
  - "see you"
  - "talk later"
  - "bye for now"
- id: conversation-021
  text: "Of course, we can stop here. Go gently with yourself."
  move: closing
  cue: "goodbye"
  examples:
  - "I have to go"
  - "gotta go now"
  - "I need to leave, sorry"
- id: conversation-022
  text: "You're welcome. Thank you for stopping by, and look after yourself."
  move: closing
  cue: "goodbye"
  examples:
  - "thanks, bye"
  - "Thank you, goodbye."
  - "ok thanks, see ya"
- id: conversation-023
  text: "Let's leave it there, then. If something comes to mind later, you can always come back."
  move: closing
  cue: "goodbye"
  examples:
  - "that's all"
  - "I think that's it for today"
  - "nothing else, bye"
- id: conversation-024
  text: "Take care. If things ever feel heavy, please reach out to someone you trust, and you're welcome here too."
  move: closing
  cue: "goodbye"
  examples:
  - "im going now"
  - "ok bye"
  - "I'm logging off"
- id: conversation-025
  text: "Goodbye, and I hope you get some rest when the time comes."
  move: closing
  cue: "goodbye"
  examples:
  - "good night"
  - "night, going to bed"
  - "I'm off to sleep now"
- id: conversation-026
  text: "You take care too. Thank you for the time you gave this."
  move: closing
  cue: "goodbye"
  examples:
  - "take care"
  - "bye, take care of yourself"
  - "look after yourself, goodbye"
- id: conversation-027
  text: "Thank you. I hope the rest of your day treats you kindly."
  move: closing
  cue: "goodbye"
  examples:
  - "have a good day"
  - "have a nice evening, bye"
  - "enjoy your weekend"
- id: conversation-028
  text: "That's fine, you decide when we finish. The door is open if you want it another time."
  move: closing
  cue: "goodbye"
  examples:
  - "I want to stop now"
  - "im done talking"
  - "can we end here"
- id: conversation-029
  text: "Bye for now. Keep anything that was useful, and feel free to leave the rest."
  move: closing
  cue: "goodbye"
  examples:
  - "I'll think it over, bye"
  - "alright, I'm heading off"
  - "cheers, bye"
- id: conversation-030
  text: "Until another time, then. Wishing you well with whatever comes next."
  move: closing
  cue: "goodbye"
  examples:
  - "see you next time"
  - "I'll come back another day"
  - "catch you later"
- id: conversation-031
  text: "You're welcome. What else is on your mind?"
  move: invitation
  cue: "thanks"
  examples:
  - "thanks"
  - "thank you"
  - "thx"
- id: conversation-032
  text: "You're very welcome. How are you feeling at this point?"
  move: open question
  cue: "thanks"
  examples:
  - "thank you so much"
  - "thanks a lot"
  - "Thank you, really."
- id: conversation-033
  text: "Any time. What, if anything, stands out to you from what we've said so far?"
  move: open question
  cue: "thanks"
  examples:
  - "thanks, that helps"
  - "that's helpful, thank you"
  - "thanks, good point"
- id: conversation-034
  text: "That's kind of you to say. Where would you like to go from here?"
  move: invitation
  cue: "thanks"
  examples:
  - "I appreciate it"
  - "appreciate that"
  - "that's kind, thank you"
- id: conversation-035
  text: "Of course. What haven't we touched on that you'd like to?"
  move: open question
  cue: "thanks"
  examples:
  - "ok thanks"
  - "cheers"
  - "alright, thank you"
- id: conversation-036
  text: "You're welcome. What would be most useful to spend a little more time on?"
  move: open question
  cue: "thanks"
  examples:
  - "thanks for your help"
  - "thanks for the advice"
  - "ty for that"
- id: conversation-037
  text: "You're welcome. There's room for more if you'd like to keep going."
  move: invitation
  cue: "thanks"
  examples:
  - "thank u"
  - "thanks!"
  - "many thanks"
- id: conversation-038
  text: "Thank you for putting it into words. We can carry on for as long as it's useful."
  move: invitation
  cue: "thanks"
  examples:
  - "thanks for listening"
  - "thank you for hearing me out"
  - "thanks for letting me talk"
- id: conversation-039
  text: "You're most welcome. Take a moment if you like, and go on when you're ready."
  move: invitation
  cue: "thanks"
  examples:
  - "thank you, that means a lot"
  - "thanks, I needed that"
  - "aw thank you"
- id: conversation-040
  text: "No trouble at all. If anything else has come to mind, feel free to bring it up."
  move: invitation
  cue: "thanks"
  examples:
  - "ta"
  - "okay, thank you"
  - "great, thanks"
- id: conversation-041
  text: "Of course. We can stay with this or turn to something else, whichever suits you."
  move: invitation
  cue: "thanks"
  examples:
  - "thanks for understanding"
  - "thank you for saying that"
  - "thanks for asking"
- id: conversation-042
  text: "You're welcome here, with whatever you bring. Say more whenever you want to."
  move: invitation
  cue: "thanks"
  examples:
  - "thanks for being here"
  - "I'm grateful, thank you"
  - "thank you for your time"
- id: conversation-043
  text: "What is that like for you, day to day?"
  move: open question
  cue: "yes"
  examples:
  - "yeah"
  - "yes"
  - "yep"
- id: conversation-044
  text: "Okay. Which part of this matters most to you?"
  move: open question
  cue: "yes"
  examples:
  - "right"
  - "that's right"
  - "correct"
- id: conversation-045
  text: "What goes through your mind as you think about it now?"
  move: open question
  cue: "yes"
  examples:
  - "mm-hmm"
  - "mhm"
  - "uh-huh"
- id: conversation-046
  text: "All right. Where would you like things to go from here?"
  move: open question
  cue: "yes"
  examples:
  - "ok"
  - "okay"
  - "alright"
- id: conversation-047
  text: "What else would help me understand the picture?"
  move: open question
  cue: "yes"
  examples:
  - "yes it is"
  - "yeah, pretty much"
  - "basically, yes"
- id: conversation-048
  text: "And how do you feel about that?"
  move: open question
  cue: "yes"
  examples:
  - "true"
  - "yeah that's true"
  - "I do, yes"
- id: conversation-049
  text: "What might a next step look like, if you wanted to take one?"
  move: open question
  cue: "yes"
  examples:
  - "sure"
  - "makes sense"
  - "yeah, I agree"
- id: conversation-050
  text: "Could you give me an example, so I can picture it better?"
  move: open question
  cue: "yes"
  examples:
  - "exactly"
  - "yes, definitely"
  - "absolutely"
- id: conversation-051
  text: "Take your time, and say more whenever you're ready."
  move: invitation
  cue: "yes"
  examples:
  - "yeah..."
  - "mm"
  - "ya"
- id: conversation-052
  text: "Okay. Carry on from wherever your thoughts have got to."
  move: invitation
  cue: "yes"
  examples:
  - "k"
  - "ok then"
  - "okay yeah"
- id: conversation-053
  text: "We can stay with that for a moment. Add whatever comes to mind."
  move: invitation
  cue: "yes"
  examples:
  - "yes, exactly"
  - "that's it"
  - "yeah, that's how it is"
- id: conversation-054
  text: "All right. If there's more behind that, there is room for it here."
  move: invitation
  cue: "yes"
  examples:
  - "yeah I guess"
  - "I suppose so"
  - "kind of, yeah"
- id: conversation-055
  text: "Go on, in your own words. The small details are welcome too."
  move: invitation
  cue: "yes"
  examples:
  - "yup"
  - "yes I am"
  - "uh huh, yeah"
- id: conversation-056
  text: "Okay. You know this better than anyone, so lead the way."
  move: invitation
  cue: "yes"
  examples:
  - "right, right"
  - "sure, yeah"
  - "fair enough"
- id: conversation-057
  text: "Tell me a little more about how it looks from where you are."
  move: invitation
  cue: "yes"
  examples:
  - "indeed"
  - "yes, very much"
  - "oh yeah"
- id: conversation-058
  text: "All right. We can go further into this, or you can bring in something new."
  move: invitation
  cue: "yes"
  examples:
  - "got it"
  - "I see"
  - "ok, understood"
- id: conversation-059
  text: "Okay. How would you describe it yourself?"
  move: open question
  cue: "no"
  examples:
  - "no"
  - "not really"
  - "not exactly"
- id: conversation-060
  text: "That's fine. What would be more useful to talk about?"
  move: open question
  cue: "no"
  examples:
  - "nope"
  - "nah"
  - "no, nothing"
- id: conversation-061
  text: "All right. Tell me how it is for you, in whatever way fits."
  move: invitation
  cue: "no"
  examples:
  - "no, not at all"
  - "not quite"
  - "no it isn't"
- id: conversation-062
  text: "Thanks for being straight with me. What's uppermost in your mind at the moment?"
  move: open question
  cue: "no"
  examples:
  - "honestly no"
  - "no, I don't"
  - "definitely not"
- id: conversation-063
  text: "Fair enough. We can leave that there and pick up wherever you like."
  move: invitation
  cue: "no"
  examples:
  - "no."
  - "not right now"
  - "no, not that"
- id: conversation-064
  text: "Understood. What else should I know about how things are?"
  move: open question
  cue: "no"
  examples:
  - "no I haven't"
  - "never"
  - "not yet"
- id: conversation-065
  text: "Okay, that helps me to know. Say more about it if you'd like to."
  move: invitation
  cue: "no"
  examples:
  - "I don't think so"
  - "not much"
  - "no, not so far"
- id: conversation-066
  text: "No is a perfectly good answer. You can steer this in any direction you want."
  move: invitation
  cue: "no"
  examples:
  - "um no"
  - "no, sorry"
  - "not particularly"
- id: conversation-067
  text: "It's fine not to know. What would your best guess be?"
  move: open question
  cue: "unsure"
  examples:
  - "idk"
  - "I don't know"
  - "dunno"
- id: conversation-068
  text: "That's all right. Which part, if any, feels a little clearer than the rest?"
  move: open question
  cue: "unsure"
  examples:
  - "not sure"
  - "I'm not really sure"
  - "I can't tell"
- id: conversation-069
  text: "Let's try something simpler. What one word comes closest to how you feel right now?"
  move: open question
  cue: "unsure"
  examples:
  - "no idea"
  - "I don't know how to answer that"
  - "i dont know what to say"
- id: conversation-070
  text: "You don't have to settle it now. What pulls you one way, and what pulls you the other?"
  move: open question
  cue: "unsure"
  examples:
  - "maybe"
  - "yes and no"
  - "maybe, maybe not"
- id: conversation-071
  text: "We can come at it from another side. What has been on your mind most today?"
  move: open question
  cue: "unsure"
  examples:
  - "no clue"
  - "I really don't know"
  - "beats me"
- id: conversation-072
  text: "No pressure to have an answer. What would be easier to talk about?"
  move: open question
  cue: "unsure"
  examples:
  - "hard to say"
  - "ugh idk"
  - "I couldn't tell you"
- id: conversation-073
  text: "Not being sure is fine. You can think out loud here, and it needn't add up."
  move: invitation
  cue: "unsure"
  examples:
  - "im not sure"
  - "unsure"
  - "hmm, not certain"
- id: conversation-074
  text: "Some things take a while to find words for. Half a thought is enough to go on."
  move: invitation
  cue: "unsure"
  examples:
  - "I can't explain it"
  - "dont know how to put it"
  - "it's hard to describe"
- id: conversation-075
  text: "Maybe is a fair place to be. We can leave it open and keep talking."
  move: invitation
  cue: "unsure"
  examples:
  - "perhaps"
  - "possibly"
  - "hmm maybe"
- id: conversation-076
  text: "There's no right answer to find here. Start with any small thing you do know."
  move: invitation
  cue: "unsure"
  examples:
  - "i dunno really"
  - "I don't know, sorry"
  - "idk tbh"
- id: conversation-077
  text: "That's okay. Let it sit for a moment, and tell me if anything comes up."
  move: invitation
  cue: "unsure"
  examples:
  - "I'd have to think"
  - "never thought about it"
  - "hmm, I don't know yet"
- id: conversation-078
  text: "We can set that one aside. Talk about whatever comes more easily."
  move: invitation
  cue: "unsure"
  examples:
  - "my mind's blank"
  - "can't think of anything"
  - "who knows"
- id: conversation-079
  text: "That's fine, we'll leave ideas aside. Carry on with whatever you'd like to say."
  move: invitation
  cue: "declined"
  examples:
  - "no thanks"
  - "no"
  - "I'd rather not"
- id: conversation-080
  text: "Of course, it's your call. What would be more helpful right now?"
  move: open question
  cue: "declined"
  examples:
  - "not right now"
  - "nah"
  - "no thank you"
- id: conversation-081
  text: "Understood, no advice. You can simply talk, and I'll follow."
  move: invitation
  cue: "declined"
  examples:
  - "no, I just want to vent"
  - "I don't want advice"
  - "please just listen"
- id: conversation-082
  text: "All right. Which part would you like to talk through a bit more?"
  move: open question
  cue: "declined"
  examples:
  - "not really"
  - "nope"
  - "no, I'm good"
- id: conversation-083
  text: "No problem. If you want a suggestion later, just ask. Until then we'll go at your pace."
  move: invitation
  cue: "declined"
  examples:
  - "maybe later"
  - "not yet"
  - "another time"
- id: conversation-084
  text: "I'm sorry, I got that wrong. How would you put it?"
  move: repair
  cue: "correction"
  examples:
  - "that's not what I said"
  - "I didn't say that"
  - "thats not it"
- id: conversation-085
  text: "Thank you for correcting me. What did you mean?"
  move: repair
  cue: "correction"
  examples:
  - "that's not what I meant"
  - "no, I didn't mean that"
  - "you took that the wrong way"
- id: conversation-086
  text: "Sorry, I misunderstood. Tell me again in your own words, and we'll go from there."
  move: repair
  cue: "correction"
  examples:
  - "you misunderstood"
  - "you've misunderstood me"
  - "no, you got it wrong"
- id: conversation-087
  text: "I assumed something you hadn't told me, and I'm sorry. What is the real picture?"
  move: repair
  cue: "correction"
  examples:
  - "I never said that"
  - "where did you get that from"
  - "who said anything about that?"
- id: conversation-088
  text: "My mistake. You're the one who knows how it feels, so please put me right."
  move: repair
  cue: "correction"
  examples:
  - "that's not how I feel"
  - "no I don't feel that way"
  - "I wouldn't call it that"
- id: conversation-089
  text: "I missed your point there, sorry. What's the main thing you want me to take in?"
  move: repair
  cue: "correction"
  examples:
  - "you're missing the point"
  - "that's not the problem"
  - "no, that isn't the issue"
- id: conversation-090
  text: "Sorry, that reply didn't fit. Could you say it another way for me?"
  move: repair
  cue: "correction"
  examples:
  - "that makes no sense"
  - "what? that has nothing to do with it"
  - "huh, that's not relevant"
- id: conversation-091
  text: "I had that muddled, and I apologise. Let's go back to what you were telling me."
  move: repair
  cue: "correction"
  examples:
  - "you've got it backwards"
  - "no, it's the other way round"
  - "you mixed that up"
- id: conversation-092
  text: "Thanks for stopping me. I'm automated and I do misread things. Which part did I get wrong?"
  move: repair
  cue: "correction"
  examples:
  - "that's wrong"
  - "not true"
  - "no, that's incorrect"
- id: conversation-093
  text: "I'm sorry for putting words in your mouth. Please set mine aside and tell it your way."
  move: repair
  cue: "correction"
  examples:
  - "don't put words in my mouth"
  - "stop assuming things"
  - "you're twisting what I said"
- id: conversation-094
  text: "I'm sorry this isn't helping. What were you hoping to get from talking?"
  move: repair
  cue: "frustration"
  examples:
  - "you're not helping"
  - "this isn't helping"
  - "this is no help at all"
- id: conversation-095
  text: "Sorry for going round in circles. What would you like us to focus on instead?"
  move: repair
  cue: "frustration"
  examples:
  - "you keep repeating yourself"
  - "you already said that"
  - "we're going in circles"
- id: conversation-096
  text: "I'm sorry it feels pointless so far. If one thing could make this conversation worth your time, what would it be?"
  move: repair
  cue: "frustration"
  examples:
  - "this is pointless"
  - "what a waste of time"
  - "this chat is useless"
- id: conversation-097
  text: "It's frustrating to explain yourself and not be heard, and I'm sorry. Tell me the part that I most need to get."
  move: repair
  cue: "frustration"
  examples:
  - "you're not listening"
  - "did you even read what I wrote"
  - "I already told you that"
- id: conversation-098
  text: "Fair enough, and sorry for the questions. Say as much or as little as you want, in your own way."
  move: repair
  cue: "frustration"
  examples:
  - "stop asking me questions"
  - "too many questions"
  - "why do you keep asking me stuff"
- id: conversation-099
  text: "I am automated and my replies are pre-written, so they can fall flat. I'm sorry. What you're dealing with still matters, and we can try again."
  move: repair
  cue: "frustration"
  examples:
  - "you sound like a robot"
  - "these are canned responses"
  - "it's like talking to a wall"
- id: conversation-100
  text: "I haven't understood you well enough, and that's my failing. What have I been missing?"
  move: repair
  cue: "frustration"
  examples:
  - "you don't get it"
  - "you don't understand me at all"
  - "you have no clue"
- id: conversation-101
  text: "Sorry, I haven't given you much to work with. If you'd like a practical idea, name the problem and ask me for one."
  move: repair
  cue: "frustration"
  examples:
  - "just give me a real answer"
  - "you never say anything useful"
  - "all you do is say it back to me"
- id: conversation-102
  text: "I'm sorry to have added to things. We can try a different way, and it's also fine to decide that a person would suit you better."
  move: repair
  cue: "frustration"
  examples:
  - "you're making it worse"
  - "this is so annoying"
  - "ugh, you're useless"
- id: conversation-103
  text: "Thank you for telling me plainly, and I'm sorry. What would work better: room to talk, or something practical to try?"
  move: repair
  cue: "frustration"
  examples:
  - "this isn't working"
  - "we're getting nowhere"
  - "I'm getting fed up with this chat"
- id: conversation-104
  text: "Tell me more, if you'd like to."
  move: invitation
- id: conversation-105
  text: "Go on, at whatever pace suits you."
  move: invitation
- id: conversation-106
  text: "Take your time. There's room here for whatever you want to say."
  move: invitation
- id: conversation-107
  text: "I'd like to understand better. Say a little more when you're ready."
  move: invitation
- id: conversation-108
  text: "Thank you for telling me. Feel free to keep going."
  move: invitation
- id: conversation-109
  text: "You can share as much or as little as you want."
  move: invitation
- id: conversation-110
  text: "Please carry on. It doesn't need to come out neatly."
  move: invitation
- id: conversation-111
  text: "A bit more detail would help me follow, if you're willing."
  move: invitation
- id: conversation-112
  text: "We can take this in whichever direction is most useful to you."
  move: invitation
- id: conversation-113
  text: "If there's more you want to add, this is a good place for it."
  move: invitation
- id: conversation-114
  text: "Tell me what that means for you, in your own words."
  move: invitation
- id: conversation-115
  text: "There's no hurry. We can go one thing at a time."
  move: invitation
- id: conversation-116
  text: "I don't want to guess wrongly, so do fill me in a little more."
  move: invitation
- id: conversation-117
  text: "Whatever is on your mind is welcome here."
  move: invitation
- id: conversation-118
  text: "You're welcome to think out loud and see where it leads."
  move: invitation
- id: conversation-119
  text: "Pick whichever part matters most to you, and we can stay with that."
  move: invitation
- id: conversation-120
  text: "Help me see it from your side, as far as you'd like to."
  move: invitation
- id: conversation-121
  text: "If it helps, tell me some of the background."
  move: invitation
- id: conversation-122
  text: "Say whatever comes next for you, even if it's only a few words."
  move: invitation
- id: conversation-123
  text: "I'd like to hear how things are for you right now, if you want to say."
  move: invitation
- id: conversation-124
  text: "Could you tell me a little more about that?"
  move: invitation
- id: conversation-125
  text: "What would you most like me to understand?"
  move: invitation
- id: conversation-126
  text: "How are you feeling as you write this?"
  move: invitation
- id: conversation-127
  text: "What's on your mind most at the moment?"
  move: invitation
- id: conversation-128
  text: "Where would you like to take this next?"
  move: invitation
- id: conversation-129
  text: "What would be most helpful to talk about just now?"
  move: invitation
- id: conversation-130
  text: "What else would you like to say?"
  move: invitation
- id: conversation-131
  text: "How are things with you, all told?"
  move: invitation
- id: conversation-132
  text: "What brings that to mind for you?"
  move: invitation
- id: conversation-133
  text: "So that I follow you properly, what more can you tell me?"
  move: invitation
- id: conversation-134
  text: "What feels important for us to spend time on?"
  move: invitation
- id: conversation-135
  text: "How can I best support you in this conversation?"
  move: invitation
