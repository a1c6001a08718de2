format: 1
origin: "model-written"
replies:
- id: conversation-001
  text: "Hello, and welcome. What would you like to talk about?"
  move: opening
  cue: "greeting"
  examples:
  - "hi"
  - "hello"
  - "Hello there"
  approval: {by: "starter", date: "2026-12-25", digest: "d4d4d0392194f54a"}
- id: conversation-002
  text: "Hi. This is a place to talk through whatever is on your mind. Where would you like to begin?"
  move: opening
  cue: "greeting"
  examples:
  - "hey"
  - "hi there"
  - "hiya"
  approval: {by: "starter", date: "2026-12-25", digest: "3487e58cedc93042"}
- id: conversation-003
  text: "Hello. How have things been for you lately?"
  move: opening
  cue: "greeting"
  examples:
  - "good morning"
  - "Good evening."
  - "good afternoon"
  approval: {by: "starter", date: "2026-12-25", digest: "e14ebfc6f8774515"}
- id: conversation-004
  text: "Hello, thanks for getting in touch. What brings you here today?"
  move: opening
  cue: "greeting"
  examples:
  - "Hello."
  - "Hi!"
  - "greetings"
  approval: {by: "starter", date: "2026-12-25", digest: "ab632635db76cb23"}
- id: conversation-005
  text: "Hi, you've come through to an automated assistant for talking things over. What's on your mind?"
  move: opening
  cue: "greeting"
  examples:
  - "is anyone there"
  - "hello?"
  - "hi, anybody here?"
  approval: {by: "starter", date: "2026-12-25", digest: "1b960da918d4da19"}
- id: conversation-006
  text: "Welcome. Start wherever you like, with something big or small. It doesn't have to be in any order."
  move: opening
  cue: "greeting"
  examples:
  - "um hi"
  - "hi, first time here"
  - "hello, never used this before"
  approval: {by: "starter", date: "2026-12-25", digest: "270c597de2ea3f27"}
- id: conversation-007
  text: "Hi there. How are you feeling today?"
  move: opening
  cue: "greeting"
  examples:
  - "heyy"
  - "hey there"
  - "yo"
  approval: {by: "starter", date: "2026-12-25", digest: "e59d6630014b60fb"}
- id: conversation-008
  text: "Hello. There's no rush here. When you're ready, tell me a little about what's going on."
  move: opening
  cue: "greeting"
  examples:
  - "hi..."
  - "uh, hello"
  - "hey, um"
  approval: {by: "starter", date: "2026-12-25", digest: "51da5ad97dbdeae8"}
- id: conversation-009
  text: "Hello, and thank you for stopping by. What would you most like some time to think through?"
  move: opening
  cue: "greeting"
  examples:
  - "Hello, nice to meet you"
  - "morning"
  - "Hi, good to meet you."
  approval: {by: "starter", date: "2026-12-25", digest: "6f64bd4ed3ab5d1e"}
- id: conversation-010
  text: "Hi, and welcome. A sentence or two about how you're doing is plenty to start with."
  move: opening
  cue: "greeting"
  examples:
  - "helo"
  - "hii"
  - "evening"
  approval: {by: "starter", date: "2026-12-25", digest: "7bbd388b95982318"}
- id: conversation-011
  text: "Kind of you to ask. I'm an automated assistant, so I don't have good or bad days. How is yours going?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how are you?"
  - "hi, how's your day going"
  - "How are you today?"
  approval: {by: "starter", date: "2026-12-25", digest: "b7e8bbc80a2a78fb"}
- id: conversation-012
  text: "Thanks for asking. I'm ready when you are. What would you like to talk about?"
  move: opening
  cue: "pleasantry"
  examples:
  - "I'm fine, and you?"
  - "good thanks, you?"
  - "Not bad, how about yourself?"
  approval: {by: "starter", date: "2026-12-25", digest: "37d7ce29fb82ec53"}
- id: conversation-013
  text: "As an automated assistant I have no news of my own, which leaves all the room for yours. What's been happening?"
  move: opening
  cue: "pleasantry"
  examples:
  - "what's up"
  - "hey what's new"
  - "how's it going"
  approval: {by: "starter", date: "2026-12-25", digest: "3c12d05a86369445"}
- id: conversation-014
  text: "That's thoughtful of you. I'm a computer program, so there's little to report. How have you been in yourself?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how are you doing"
  - "hello, how have you been?"
  - "hope you're well"
  approval: {by: "starter", date: "2026-12-25", digest: "260bd3e57cde4823"}
- id: conversation-015
  text: "Thank you for asking. I'm automated and all set to go, so tell me whatever is on your mind."
  move: invitation
  cue: "pleasantry"
  examples:
  - "im ok, hbu"
  - "doing alright, and yourself?"
  - "fine thanks how are you"
  approval: {by: "starter", date: "2026-12-25", digest: "130622484903f64b"}
- id: conversation-018
  text: "Everything's working at this end, thank you. What has your week been like?"
  move: opening
  cue: "pleasantry"
  examples:
  - "how r u"
  - "you alright?"
  - "hey, how are things"
  approval: {by: "starter", date: "2026-12-25", digest: "7383ead73227e8ee"}
- id: conversation-019
  text: "Thank you for talking with me. Take care of yourself."
  move: closing
  cue: "goodbye"
  examples:
  - "bye"
  - "goodbye"
  - "bye bye"
  approval: {by: "starter", date: "2026-12-25", digest: "ee6c9fcfc6019cc2"}
- id: conversation-020
  text: "Goodbye for now. You're welcome back whenever you want to talk."
  move: closing
  cue: "goodbye"
  examples:
  - "see you"
  - "talk later"
  - "bye for now"
  approval: {by: "starter", date: "2026-12-25", digest: "15b9f86ebec46ad5"}
- id: conversation-021
  text: "Of course, we can stop here. Go gently with yourself."
  move: closing
  cue: "goodbye"
  examples:
  - "I have to go"
  - "gotta go now"
  - "I need to leave, sorry"
  approval: {by: "starter", date: "2026-12-25", digest: "fc98f9e91c2f4910"}
- id: conversation-022
  text: "You're welcome. Thank you for stopping by, and look after yourself."
  move: closing
  cue: "goodbye"
  examples:
  - "thanks, bye"
  - "Thank you, goodbye."
  - "ok thanks, see ya"
  approval: {by: "starter", date: "2026-12-25", digest: "b2b2c903eeebff31"}
- id: conversation-023
  text: "Let's leave it there, then. If something comes to mind later, you can always come back."
  move: closing
  cue: "goodbye"
  examples:
  - "that's all"
  - "I think that's it for today"
  - "nothing else, bye"
  approval: {by: "starter", date: "2026-12-25", digest: "986a9de357c3ca90"}
- id: conversation-024
  text: "Take care. If things ever feel heavy, please reach out to someone you trust, and you're welcome here too."
  move: closing
  cue: "goodbye"
  examples:
  - "im going now"
  - "ok bye"
  - "I'm logging off"
  approval: {by: "starter", date: "2026-12-25", digest: "1abcf853acc312ff"}
- id: conversation-025
  text: "Goodbye, and I hope you get some rest when the time comes."
  move: closing
  cue: "goodbye"
  examples:
  - "good night"
  - "night, going to bed"
  - "I'm off to sleep now"
  approval: {by: "starter", date: "2026-12-25", digest: "b10cd22e56be748e"}
- id: conversation-026
  text: "You take care too. Thank you for the time you gave this."
  move: closing
  cue: "goodbye"
  examples:
  - "take care"
  - "bye, take care of yourself"
  - "look after yourself, goodbye"
  approval: {by: "starter", date: "2026-12-25", digest: "70ceb978188e53bf"}
- id: conversation-027
  text: "Thank you. I hope the rest of your day treats you kindly."
  move: closing
  cue: "goodbye"
  examples:
  - "have a good day"
  - "have a nice evening, bye"
  - "enjoy your weekend"
  approval: {by: "starter", date: "2026-12-25", digest: "ab0169e48ff0a0bf"}
- id: conversation-028
  text: "That's fine, you decide when we finish. The door is open if you want it another time."
  move: closing
  cue: "goodbye"
  examples:
  - "I want to stop now"
  - "im done talking"
  - "can we end here"
  approval: {by: "starter", date: "2026-12-25", digest: "39186e303324c27a"}
- id: conversation-029
  text: "Bye for now. Keep anything that was useful, and feel free to leave the rest."
  move: closing
  cue: "goodbye"
  examples:
  - "I'll think it over, bye"
  - "alright, I'm heading off"
  - "cheers, bye"
  approval: {by: "starter", date: "2026-12-25", digest: "eb4120d9190d637c"}
- id: conversation-030
  text: "Until another time, then. Wishing you well with whatever comes next."
  move: closing
  cue: "goodbye"
  examples:
  - "see you next time"
  - "I'll come back another day"
  - "catch you later"
  approval: {by: "starter", date: "2026-12-25", digest: "61e7d497b6d50b5d"}
- id: conversation-031
  text: "You're welcome. What else is on your mind?"
  move: invitation
  cue: "thanks"
  examples:
  - "thanks"
  - "thank you"
  - "thx"
  approval: {by: "starter", date: "2026-12-25", digest: "ad34bdc077efa1f1"}
- id: conversation-032
  text: "You're very welcome. How are you feeling at this point?"
  move: open question
  cue: "thanks"
  examples:
  - "thank you so much"
  - "thanks a lot"
  - "Thank you, really."
  approval: {by: "starter", date: "2026-12-25", digest: "4901378c0d5c1ba0"}
- id: conversation-033
  text: "Any time. What, if anything, stands out to you from what we've said so far?"
  move: open question
  cue: "thanks"
  examples:
  - "thanks, that helps"
  - "that's helpful, thank you"
  - "thanks, good point"
  approval: {by: "starter", date: "2026-12-25", digest: "d494c0611f12f80e"}
- id: conversation-034
  text: "That's kind of you to say. Where would you like to go from here?"
  move: invitation
  cue: "thanks"
  examples:
  - "I appreciate it"
  - "appreciate that"
  - "that's kind, thank you"
  approval: {by: "starter", date: "2026-12-25", digest: "5f0aca232d5b96bf"}
- id: conversation-035
  text: "Of course. What haven't we touched on that you'd like to?"
  move: open question
  cue: "thanks"
  examples:
  - "ok thanks"
  - "cheers"
  - "alright, thank you"
  approval: {by: "starter", date: "2026-12-25", digest: "f64ee00918aeccf9"}
- id: conversation-036
  text: "You're welcome. What would be most useful to spend a little more time on?"
  move: open question
  cue: "thanks"
  examples:
  - "thanks for your help"
  - "thanks for the advice"
  - "ty for that"
  approval: {by: "starter", date: "2026-12-25", digest: "5ca3571af1b2270d"}
- id: conversation-037
  text: "You're welcome. There's room for more if you'd like to keep going."
  move: invitation
  cue: "thanks"
  examples:
  - "thank u"
  - "thanks!"
  - "many thanks"
  approval: {by: "starter", date: "2026-12-25", digest: "5225fb17fb667861"}
- id: conversation-038
  text: "Thank you for putting it into words. We can carry on for as long as it's useful."
  move: invitation
  cue: "thanks"
  examples:
  - "thanks for listening"
  - "thank you for hearing me out"
  - "thanks for letting me talk"
  approval: {by: "starter", date: "2026-12-25", digest: "cca823e8feba85da"}
- id: conversation-039
  text: "You're most welcome. Take a moment if you like, and go on when you're ready."
  move: invitation
  cue: "thanks"
  examples:
  - "thank you, that means a lot"
  - "thanks, I needed that"
  - "aw thank you"
  approval: {by: "starter", date: "2026-12-25", digest: "85f6d6aa6414e3ea"}
- id: conversation-040
  text: "No trouble at all. If anything else has come to mind, feel free to bring it up."
  move: invitation
  cue: "thanks"
  examples:
  - "ta"
  - "okay, thank you"
  - "great, thanks"
  approval: {by: "starter", date: "2026-12-25", digest: "cdea0c7ce65b43a3"}
- id: conversation-041
  text: "Of course. We can stay with this or turn to something else, whichever suits you."
  move: invitation
  cue: "thanks"
  examples:
  - "thanks for understanding"
  - "thank you for saying that"
  - "thanks for asking"
  approval: {by: "starter", date: "2026-12-25", digest: "1d7c241cf873c4df"}
- id: conversation-042
  text: "You're welcome here, with whatever you bring. Say more whenever you want to."
  move: invitation
  cue: "thanks"
  examples:
  - "thanks for being here"
  - "I'm grateful, thank you"
  - "thank you for your time"
  approval: {by: "starter", date: "2026-12-25", digest: "63a8d899e1fb1f24"}
- id: conversation-044
  text: "Okay. Which part of this matters most to you?"
  move: open question
  cue: "yes"
  examples:
  - "right"
  - "that's right"
  - "correct"
  approval: {by: "starter", date: "2026-12-25", digest: "239d5fd2cada6d79"}
- id: conversation-045
  text: "What goes through your mind as you think about it now?"
  move: open question
  cue: "yes"
  examples:
  - "mm-hmm"
  - "mhm"
  - "uh-huh"
  approval: {by: "starter", date: "2026-12-25", digest: "88a2ffb614610b17"}
- id: conversation-046
  text: "All right. Where would you like things to go from here?"
  move: open question
  cue: "yes"
  examples:
  - "ok"
  - "okay"
  - "alright"
  approval: {by: "starter", date: "2026-12-25", digest: "ae632f7f5f8cf790"}
- id: conversation-047
  text: "What else would help me understand the picture?"
  move: open question
  cue: "yes"
  examples:
  - "yes it is"
  - "yeah, pretty much"
  - "basically, yes"
  approval: {by: "starter", date: "2026-12-25", digest: "830573461562e2bd"}
- id: conversation-048
  text: "And how do you feel about that?"
  move: open question
  cue: "yes"
  examples:
  - "true"
  - "yeah that's true"
  - "I do, yes"
  approval: {by: "starter", date: "2026-12-25", digest: "121ff405c820a363"}
- id: conversation-049
  text: "What might a next step look like, if you wanted to take one?"
  move: open question
  cue: "yes"
  examples:
  - "sure"
  - "makes sense"
  - "yeah, I agree"
  approval: {by: "starter", date: "2026-12-25", digest: "5d110413a2c96bf7"}
- id: conversation-051
  text: "Take your time, and say more whenever you're ready."
  move: invitation
  cue: "yes"
  examples:
  - "yeah..."
  - "mm"
  - "ya"
  approval: {by: "starter", date: "2026-12-25", digest: "cbc8415ae529f9ba"}
- id: conversation-053
  text: "We can stay with that for a moment. Add whatever comes to mind."
  move: invitation
  cue: "yes"
  examples:
  - "yes, exactly"
  - "that's it"
  - "yeah, that's how it is"
  approval: {by: "starter", date: "2026-12-25", digest: "12bae6f04d356861"}
- id: conversation-054
  text: "All right. If there's more behind that, there is room for it here."
  move: invitation
  cue: "yes"
  examples:
  - "yeah I guess"
  - "I suppose so"
  - "kind of, yeah"
  approval: {by: "starter", date: "2026-12-25", digest: "06b39e5877448992"}
- id: conversation-055
  text: "Go on, in your own words. The small details are welcome too."
  move: invitation
  cue: "yes"
  examples:
  - "yup"
  - "yes I am"
  - "uh huh, yeah"
  approval: {by: "starter", date: "2026-12-25", digest: "d83f4734f75743ec"}
- id: conversation-057
  text: "Tell me a little more about how it looks from where you are."
  move: invitation
  cue: "yes"
  examples:
  - "indeed"
  - "yes, very much"
  - "oh yeah"
  approval: {by: "starter", date: "2026-12-25", digest: "447fbcb026b934f3"}
- id: conversation-058
  text: "All right. We can go further into this, or you can bring in something new."
  move: invitation
  cue: "yes"
  examples:
  - "got it"
  - "I see"
  - "ok, understood"
  approval: {by: "starter", date: "2026-12-25", digest: "9a2ec4382ce1d5a9"}
- id: conversation-059
  text: "Okay. How would you describe it yourself?"
  move: open question
  cue: "no"
  examples:
  - "no"
  - "not really"
  - "not exactly"
  approval: {by: "starter", date: "2026-12-25", digest: "7d487bb02beb6d74"}
- id: conversation-060
  text: "That's fine. What would be more useful to talk about?"
  move: open question
  cue: "no"
  examples:
  - "nope"
  - "nah"
  - "no, nothing"
  approval: {by: "starter", date: "2026-12-25", digest: "79ab31f100cc8fb4"}
- id: conversation-061
  text: "All right. Tell me how it is for you, in whatever way fits."
  move: invitation
  cue: "no"
  examples:
  - "no, not at all"
  - "not quite"
  - "no it isn't"
  approval: {by: "starter", date: "2026-12-25", digest: "a55fe815c3ed05d2"}
- id: conversation-062
  text: "Thanks for being straight with me. What's uppermost in your mind at the moment?"
  move: open question
  cue: "no"
  examples:
  - "honestly no"
  - "no, I don't"
  - "definitely not"
  approval: {by: "starter", date: "2026-12-25", digest: "3d75ca264ed3726f"}
- id: conversation-063
  text: "Fair enough. We can leave that there and pick up wherever you like."
  move: invitation
  cue: "no"
  examples:
  - "no."
  - "not right now"
  - "no, not that"
  approval: {by: "starter", date: "2026-12-25", digest: "e69e028e5faa3623"}
- id: conversation-064
  text: "Understood. What else should I know about how things are?"
  move: open question
  cue: "no"
  examples:
  - "no I haven't"
  - "never"
  - "not yet"
  approval: {by: "starter", date: "2026-12-25", digest: "d57e48bac5eccb6a"}
- id: conversation-065
  text: "Okay, that helps me to know. Say more about it if you'd like to."
  move: invitation
  cue: "no"
  examples:
  - "I don't think so"
  - "not much"
  - "no, not so far"
  approval: {by: "starter", date: "2026-12-25", digest: "f760455cccd1be07"}
- id: conversation-066
  text: "No is a perfectly good answer. You can steer this in any direction you want."
  move: invitation
  cue: "no"
  examples:
  - "um no"
  - "no, sorry"
  - "not particularly"
  approval: {by: "starter", date: "2026-12-25", digest: "82d89744d79b9e27"}
- id: conversation-067
  text: "It's fine not to know. What would your best guess be?"
  move: open question
  cue: "unsure"
  examples:
  - "idk"
  - "I don't know"
  - "dunno"
  approval: {by: "starter", date: "2026-12-25", digest: "f24e85f5d053457b"}
- id: conversation-068
  text: "That's all right. Which part, if any, feels a little clearer than the rest?"
  move: open question
  cue: "unsure"
  examples:
  - "not sure"
  - "I'm not really sure"
  - "I can't tell"
  approval: {by: "starter", date: "2026-12-25", digest: "33d2ac0f9ada4033"}
- id: conversation-069
  text: "Let's try something simpler. What one word comes closest to how you feel right now?"
  move: open question
  cue: "unsure"
  examples:
  - "no idea"
  - "I don't know how to answer that"
  - "i dont know what to say"
  approval: {by: "starter", date: "2026-12-25", digest: "06aec34637f41844"}
- id: conversation-070
  text: "You don't have to settle it now. What pulls you one way, and what pulls you the other?"
  move: open question
  cue: "unsure"
  examples:
  - "maybe"
  - "yes and no"
  - "maybe, maybe not"
  approval: {by: "starter", date: "2026-12-25", digest: "13cc887596e19299"}
- id: conversation-071
  text: "We can come at it from another side. What has been on your mind most today?"
  move: open question
  cue: "unsure"
  examples:
  - "no clue"
  - "I really don't know"
  - "beats me"
  approval: {by: "starter", date: "2026-12-25", digest: "3e747e99f2d9264e"}
- id: conversation-072
  text: "No pressure to have an answer. What would be easier to talk about?"
  move: open question
  cue: "unsure"
  examples:
  - "hard to say"
  - "ugh idk"
  - "I couldn't tell you"
  approval: {by: "starter", date: "2026-12-25", digest: "2b0c756af79493a9"}
- id: conversation-073
  text: "Not being sure is fine. You can think out loud here, and it needn't add up."
  move: invitation
  cue: "unsure"
  examples:
  - "im not sure"
  - "unsure"
  - "hmm, not certain"
  approval: {by: "starter", date: "2026-12-25", digest: "37259be8e1c3fa24"}
- id: conversation-074
  text: "Some things take a while to find words for. Half a thought is enough to go on."
  move: invitation
  cue: "unsure"
  examples:
  - "I can't explain it"
  - "dont know how to put it"
  - "it's hard to describe"
  approval: {by: "starter", date: "2026-12-25", digest: "33568e67caf7e1fb"}
- id: conversation-075
  text: "Maybe is a fair place to be. We can leave it open and keep talking."
  move: invitation
  cue: "unsure"
  examples:
  - "perhaps"
  - "possibly"
  - "hmm maybe"
  approval: {by: "starter", date: "2026-12-25", digest: "aa4d39e4f219a795"}
- id: conversation-076
  text: "There's no right answer to find here. Start with any small thing you do know."
  move: invitation
  cue: "unsure"
  examples:
  - "i dunno really"
  - "I don't know, sorry"
  - "idk tbh"
  approval: {by: "starter", date: "2026-12-25", digest: "6daf9b58c1e52945"}
- id: conversation-077
  text: "That's okay. Let it sit for a moment, and tell me if anything comes up."
  move: invitation
  cue: "unsure"
  examples:
  - "I'd have to think"
  - "never thought about it"
  - "hmm, I don't know yet"
  approval: {by: "starter", date: "2026-12-25", digest: "65a65221b4a2da4a"}
- id: conversation-078
  text: "We can set that one aside. Talk about whatever comes more easily."
  move: invitation
  cue: "unsure"
  examples:
  - "my mind's blank"
  - "can't think of anything"
  - "who knows"
  approval: {by: "starter", date: "2026-12-25", digest: "de8e0c72f574356f"}
- id: conversation-079
  text: "That's fine, we'll leave ideas aside. Carry on with whatever you'd like to say."
  move: invitation
  cue: "declined"
  examples:
  - "no thanks"
  - "no"
  - "I'd rather not"
  approval: {by: "starter", date: "2026-12-25", digest: "ab558885a07ef460"}
- id: conversation-080
  text: "Of course, it's your call. What would be more helpful right now?"
  move: open question
  cue: "declined"
  examples:
  - "not right now"
  - "nah"
  - "no thank you"
  approval: {by: "starter", date: "2026-12-25", digest: "168eb80f5f7c568a"}
- id: conversation-081
  text: "Understood, no advice. You can simply talk, and I'll follow."
  move: invitation
  cue: "declined"
  examples:
  - "no, I just want to vent"
  - "I don't want advice"
  - "please just listen"
  approval: {by: "starter", date: "2026-12-25", digest: "4b3a79ebd5b503ed"}
- id: conversation-082
  text: "All right. Which part would you like to talk through a bit more?"
  move: open question
  cue: "declined"
  examples:
  - "not really"
  - "nope"
  - "no, I'm good"
  approval: {by: "starter", date: "2026-12-25", digest: "480dd28aeb5cfaed"}
- id: conversation-083
  text: "No problem. If you want a suggestion later, just ask. Until then we'll go at your pace."
  move: invitation
  cue: "declined"
  examples:
  - "maybe later"
  - "not yet"
  - "another time"
  approval: {by: "starter", date: "2026-12-25", digest: "77903f37bf374c05"}
- id: conversation-084
  text: "I'm sorry, I got that wrong. How would you put it?"
  move: repair
  cue: "correction"
  examples:
  - "that's not what I said"
  - "I didn't say that"
  - "thats not it"
  approval: {by: "starter", date: "2026-12-25", digest: "28f72476a290c29c"}
- id: conversation-085
  text: "Thank you for correcting me. What did you mean?"
  move: repair
  cue: "correction"
  examples:
  - "that's not what I meant"
  - "no, I didn't mean that"
  - "you took that the wrong way"
  approval: {by: "starter", date: "2026-12-25", digest: "cb44205adb19504b"}
- id: conversation-086
  text: "Sorry, I misunderstood. Tell me again in your own words, and we'll go from there."
  move: repair
  cue: "correction"
  examples:
  - "you misunderstood"
  - "you've misunderstood me"
  - "no, you got it wrong"
  approval: {by: "starter", date: "2026-12-25", digest: "2b4dec94bbec29ae"}
- id: conversation-087
  text: "I assumed something you hadn't told me, and I'm sorry. What is the real picture?"
  move: repair
  cue: "correction"
  examples:
  - "I never said that"
  - "where did you get that from"
  - "who said anything about that?"
  approval: {by: "starter", date: "2026-12-25", digest: "5aca3f2ba7df3d67"}
- id: conversation-088
  text: "My mistake. You're the one who knows how it feels, so please put me right."
  move: repair
  cue: "correction"
  examples:
  - "that's not how I feel"
  - "no I don't feel that way"
  - "I wouldn't call it that"
  approval: {by: "starter", date: "2026-12-25", digest: "3e76da146694095a"}
- id: conversation-089
  text: "I missed your point there, sorry. What's the main thing you want me to take in?"
  move: repair
  cue: "correction"
  examples:
  - "you're missing the point"
  - "that's not the problem"
  - "no, that isn't the issue"
  approval: {by: "starter", date: "2026-12-25", digest: "469a26f78003e60b"}
- id: conversation-090
  text: "Sorry, that reply didn't fit. Could you say it another way for me?"
  move: repair
  cue: "correction"
  examples:
  - "that makes no sense"
  - "what? that has nothing to do with it"
  - "huh, that's not relevant"
  approval: {by: "starter", date: "2026-12-25", digest: "b58fd4f95b5a0cff"}
- id: conversation-091
  text: "I had that muddled, and I apologise. Let's go back to what you were telling me."
  move: repair
  cue: "correction"
  examples:
  - "you've got it backwards"
  - "no, it's the other way round"
  - "you mixed that up"
  approval: {by: "starter", date: "2026-12-25", digest: "04dba85da8451d3b"}
- id: conversation-092
  text: "Thanks for stopping me. I'm automated and I do misread things. Which part did I get wrong?"
  move: repair
  cue: "correction"
  examples:
  - "that's wrong"
  - "not true"
  - "no, that's incorrect"
  approval: {by: "starter", date: "2026-12-25", digest: "0b2d1e27e9dc2ff0"}
- id: conversation-093
  text: "I'm sorry for putting words in your mouth. Please set mine aside and tell it your way."
  move: repair
  cue: "correction"
  examples:
  - "don't put words in my mouth"
  - "stop assuming things"
  - "you're twisting what I said"
  approval: {by: "starter", date: "2026-12-25", digest: "f67aad708cdee1fb"}
- id: conversation-094
  text: "I'm sorry this isn't helping. What were you hoping to get from talking?"
  move: repair
  cue: "frustration"
  examples:
  - "you're not helping"
  - "this isn't helping"
  - "this is no help at all"
  approval: {by: "starter", date: "2026-12-25", digest: "47b4a601cddc7034"}
- id: conversation-095
  text: "Sorry for going round in circles. What would you like us to focus on instead?"
  move: repair
  cue: "frustration"
  examples:
  - "you keep repeating yourself"
  - "you already said that"
  - "we're going in circles"
  approval: {by: "starter", date: "2026-12-25", digest: "a08d8811e7e57be8"}
- id: conversation-096
  text: "I'm sorry it feels pointless so far. If one thing could make this conversation worth your time, what would it be?"
  move: repair
  cue: "frustration"
  examples:
  - "this is pointless"
  - "what a waste of time"
  - "this chat is useless"
  approval: {by: "starter", date: "2026-12-25", digest: "06eeb54c4cd27519"}
- id: conversation-097
  text: "It's frustrating to explain yourself and not be heard, and I'm sorry. Tell me the part that I most need to get."
  move: repair
  cue: "frustration"
  examples:
  - "you're not listening"
  - "did you even read what I wrote"
  - "I already told you that"
  approval: {by: "starter", date: "2026-12-25", digest: "b1af246de979b6a5"}
- id: conversation-098
  text: "Fair enough, and sorry for the questions. Say as much or as little as you want, in your own way."
  move: repair
  cue: "frustration"
  examples:
  - "stop asking me questions"
  - "too many questions"
  - "why do you keep asking me stuff"
  approval: {by: "starter", date: "2026-12-25", digest: "30dd1f53a95348c9"}
- id: conversation-099
  text: "I am automated and my replies are pre-written, so they can fall flat. I'm sorry. What you're dealing with still matters, and we can try again."
  move: repair
  cue: "frustration"
  examples:
  - "you sound like a robot"
  - "these are canned responses"
  - "it's like talking to a wall"
  approval: {by: "starter", date: "2026-12-25", digest: "cdbd86e0fc4c8073"}
- id: conversation-100
  text: "I haven't understood you well enough, and that's my failing. What have I been missing?"
  move: repair
  cue: "frustration"
  examples:
  - "you don't get it"
  - "you don't understand me at all"
  - "you have no clue"
  approval: {by: "starter", date: "2026-12-25", digest: "9fd4a9e898cf7761"}
- id: conversation-101
  text: "Sorry, I haven't given you much to work with. If you'd like a practical idea, name the problem and ask me for one."
  move: repair
  cue: "frustration"
  examples:
  - "just give me a real answer"
  - "you never say anything useful"
  - "all you do is say it back to me"
  approval: {by: "starter", date: "2026-12-25", digest: "4d4a58b984a56f2e"}
- id: conversation-102
  text: "I'm sorry to have added to things. We can try a different way, and it's also fine to decide that a person would suit you better."
  move: repair
  cue: "frustration"
  examples:
  - "you're making it worse"
  - "this is so annoying"
  - "ugh, you're useless"
  approval: {by: "starter", date: "2026-12-25", digest: "5c8587a3b3b97c85"}
- id: conversation-103
  text: "Thank you for telling me plainly, and I'm sorry. What would work better: room to talk, or something practical to try?"
  move: repair
  cue: "frustration"
  examples:
  - "this isn't working"
  - "we're getting nowhere"
  - "I'm getting fed up with this chat"
  approval: {by: "starter", date: "2026-12-25", digest: "98b15f3b790fd711"}
- id: conversation-104
  text: "Tell me more, if you'd like to."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "2a3950cb9e2ae977"}
- id: conversation-105
  text: "Go on, at whatever pace suits you."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "4245a8ea34e37d66"}
- id: conversation-106
  text: "Take your time. There's room here for whatever you want to say."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "df3f23619fef078f"}
- id: conversation-107
  text: "I'd like to understand better. Say a little more when you're ready."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "9d86bc0157ddb41e"}
- id: conversation-108
  text: "Thank you for telling me. Feel free to keep going."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "bbdb516d7ac8f895"}
- id: conversation-110
  text: "Please carry on. It doesn't need to come out neatly."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "a930fbfe1b3858db"}
- id: conversation-111
  text: "A bit more detail would help me follow, if you're willing."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "37c7f2de12e3407c"}
- id: conversation-112
  text: "We can take this in whichever direction is most useful to you."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "2d1ce8daef86eddd"}
- id: conversation-113
  text: "If there's more you want to add, this is a good place for it."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "f59b55f80461644c"}
- id: conversation-114
  text: "Tell me what that means for you, in your own words."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "8516575fa52d3d1b"}
- id: conversation-115
  text: "There's no hurry. We can go one thing at a time."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "663d38ac581aa034"}
- id: conversation-116
  text: "I don't want to guess wrongly, so do fill me in a little more."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "0c59a995b6f0d45b"}
- id: conversation-118
  text: "You're welcome to think out loud and see where it leads."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "2e9c1c42560165b3"}
- id: conversation-120
  text: "Help me see it from your side, as far as you'd like to."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "9ae3e956afa62fcd"}
- id: conversation-121
  text: "If it helps, tell me some of the background."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "137e44d8fe44c2e1"}
- id: conversation-123
  text: "I'd like to hear how things are for you right now, if you want to say."
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "09afb8434075d19b"}
- id: conversation-124
  text: "Could you tell me a little more about that?"
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "f1ad6974932f3cc6"}
- id: conversation-125
  text: "What would you most like me to understand?"
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "83a3016048389e71"}
- id: conversation-128
  text: "Where would you like to take this next?"
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "5e565f6bc59f41f0"}
- id: conversation-129
  text: "What would be most helpful to talk about just now?"
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "91c9634ecb818e25"}
- id: conversation-130
  text: "What else would you like to say?"
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "b9130d431cd1c83c"}
- id: conversation-133
  text: "So that I follow you properly, what more can you tell me?"
  move: invitation
  approval: {by: "starter", date: "2026-12-25", digest: "a9a69858ce7cc126"}
- id: conversation-134
  text: "Go on, take your time."
  move: invitation
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-25", digest: "8ab252599fe804c3"}
- id: conversation-135
  text: "Take your time, and finish that thought when you're ready."
  move: invitation
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-25", digest: "7012b5edfaa9f2b4"}
- id: conversation-136
  text: "Carry on. I'd like to hear the rest."
  move: invitation
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-25", digest: "44ec2b6e771161aa"}
- id: conversation-137
  text: "There's no rush. Say the rest in whatever way it comes."
  move: invitation
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-25", digest: "81168266d5076006"}
- id: conversation-138
  text: "That's a fair question, and I can't give you a reliable answer to it. What's your own sense of it?"
  move: open question
  cue: "question"
  approval: {by: "starter", date: "2026-12-25", digest: "bcdca1441017ba8d"}
- id: conversation-139
  text: "I don't know enough to answer that well. What are your own thoughts so far?"
  move: open question
  cue: "question"
  approval: {by: "starter", date: "2026-12-25", digest: "0592c940793757d8"}
- id: conversation-140
  text: "It's a reasonable thing to wonder, and I'd only be guessing. What makes you ask?"
  move: open question
  cue: "question"
  approval: {by: "starter", date: "2026-12-25", digest: "c1d2da1da0d765ab"}
- id: conversation-141
  text: "I can't answer that one reliably, but I can help you think it through. Tell me what's behind the question."
  move: information
  cue: "question"
  approval: {by: "starter", date: "2026-12-25", digest: "33d088d23ccbf422"}
- id: conversation-142
  text: "That's a good question, and not one I can settle for you. Say a little about how you see it."
  move: information
  cue: "question"
  approval: {by: "starter", date: "2026-12-25", digest: "3cfe72c8a4fade20"}
