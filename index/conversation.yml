format: 1
origin: "model-written"
replies:
- id: conversation-001
  text: "Hello, and welcome. What would you like to talk about?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "hi"
  - "hello"
  - "Hello there"
  approval: {by: "starter", date: "2026-12-29", digest: "110870f309a63f5d"}
- id: conversation-002
  text: "Hi. This is a place to talk through whatever is on your mind. Where would you like to begin?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "hey"
  - "hi there"
  - "hiya"
  approval: {by: "starter", date: "2026-12-29", digest: "42e7319cf7ca8a8d"}
- id: conversation-003
  text: "Hello. How have things been for you lately?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "good morning"
  - "Good evening."
  - "good afternoon"
  approval: {by: "starter", date: "2026-12-29", digest: "5eb8e5894ea0b241"}
- id: conversation-004
  text: "Hello, thanks for getting in touch. What brings you here today?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "Hello."
  - "Hi!"
  - "greetings"
  approval: {by: "starter", date: "2026-12-29", digest: "1c2b4a4c248c93d7"}
- id: conversation-005
  text: "Hi, you've come through to an automated assistant for talking things over. What's on your mind?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "is anyone there"
  - "hello?"
  - "hi, anybody here?"
  approval: {by: "starter", date: "2026-12-29", digest: "062aceec03674008"}
- id: conversation-006
  text: "Welcome. Start wherever you like, with something big or small. It doesn't have to be in any order."
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "um hi"
  - "hi, first time here"
  - "hello, never used this before"
  approval: {by: "starter", date: "2026-12-29", digest: "80fd2d119fcf50f1"}
- id: conversation-007
  text: "Hi there. How are you feeling today?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "heyy"
  - "hey there"
  - "yo"
  approval: {by: "starter", date: "2026-12-29", digest: "6f486753ae55fc03"}
- id: conversation-008
  text: "Hello. There's no rush here. When you're ready, tell me a little about what's going on."
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "hi..."
  - "uh, hello"
  - "hey, um"
  approval: {by: "starter", date: "2026-12-29", digest: "24e21970fc7d9f1a"}
- id: conversation-009
  text: "Hello, and thank you for stopping by. What would you most like some time to think through?"
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "Hello, nice to meet you"
  - "morning"
  - "Hi, good to meet you."
  approval: {by: "starter", date: "2026-12-29", digest: "d15f9fda4290d9f0"}
- id: conversation-010
  text: "Hi, and welcome. A sentence or two about how you're doing is plenty to start with."
  move: opening
  action: opening the conversation
  cue: "greeting"
  examples:
  - "helo"
  - "hii"
  - "evening"
  approval: {by: "starter", date: "2026-12-29", digest: "f58f874d58e621d5"}
- id: conversation-011
  text: "Kind of you to ask. I'm an automated assistant, so I don't have good or bad days. How is yours going?"
  move: opening
  action: opening the conversation
  cue: "pleasantry"
  examples:
  - "how are you?"
  - "hi, how's your day going"
  - "How are you today?"
  approval: {by: "starter", date: "2026-12-29", digest: "f3c722c6aefcc54e"}
- id: conversation-012
  text: "Thanks for asking. I'm ready when you are. What would you like to talk about?"
  move: opening
  action: opening the conversation
  cue: "pleasantry"
  examples:
  - "I'm fine, and you?"
  - "good thanks, you?"
  - "Not bad, how about yourself?"
  approval: {by: "starter", date: "2026-12-29", digest: "19e2ae7fe8e252ca"}
- id: conversation-013
  text: "As an automated assistant I have no news of my own, which leaves all the room for yours. What's been happening?"
  move: opening
  action: opening the conversation
  cue: "pleasantry"
  examples:
  - "what's up"
  - "hey what's new"
  - "how's it going"
  approval: {by: "starter", date: "2026-12-29", digest: "52918295e0a1fab1"}
- id: conversation-014
  text: "That's thoughtful of you. I'm a computer program, so there's little to report. How have you been in yourself?"
  move: opening
  action: opening the conversation
  cue: "pleasantry"
  examples:
  - "how are you doing"
  - "hello, how have you been?"
  - "hope you're well"
  approval: {by: "starter", date: "2026-12-29", digest: "1eb8c0ce9fcbf8f5"}
- id: conversation-015
  text: "Thank you for asking. I'm automated and all set to go, so tell me whatever is on your mind."
  move: invitation
  action: inviting more
  cue: "pleasantry"
  examples:
  - "im ok, hbu"
  - "doing alright, and yourself?"
  - "fine thanks how are you"
  approval: {by: "starter", date: "2026-12-29", digest: "7bd0a3e7a4a15b1a"}
- id: conversation-018
  text: "Everything's working at this end, thank you. What has your week been like?"
  move: opening
  action: opening the conversation
  cue: "pleasantry"
  examples:
  - "how r u"
  - "you alright?"
  - "hey, how are things"
  approval: {by: "starter", date: "2026-12-29", digest: "d2c83ab8fd17315b"}
- id: conversation-019
  text: "Thank you for talking with me. Take care of yourself."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "bye"
  - "goodbye"
  - "bye bye"
  approval: {by: "starter", date: "2026-12-29", digest: "3c6dd101c42561d9"}
- id: conversation-020
  text: "Goodbye for now. You're welcome back whenever you want to talk."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "see you"
  - "talk later"
  - "bye for now"
  approval: {by: "starter", date: "2026-12-29", digest: "51bae4f02e3c7144"}
- id: conversation-021
  text: "Of course, we can stop here. Go gently with yourself."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "I have to go"
  - "gotta go now"
  - "I need to leave, sorry"
  approval: {by: "starter", date: "2026-12-29", digest: "94317a9185ee7a21"}
- id: conversation-022
  text: "You're welcome. Thank you for stopping by, and look after yourself."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "thanks, bye"
  - "Thank you, goodbye."
  - "ok thanks, see ya"
  approval: {by: "starter", date: "2026-12-29", digest: "3679ce6a5e3b6ea0"}
- id: conversation-023
  text: "Let's leave it there, then. If something comes to mind later, you can always come back."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "that's all"
  - "I think that's it for today"
  - "nothing else, bye"
  approval: {by: "starter", date: "2026-12-29", digest: "63dd302c8785d036"}
- id: conversation-024
  text: "Take care. If things ever feel heavy, please reach out to someone you trust, and you're welcome here too."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "im going now"
  - "ok bye"
  - "I'm logging off"
  approval: {by: "starter", date: "2026-12-29", digest: "a14e5fff061f564a"}
- id: conversation-025
  text: "Goodbye, and I hope you get some rest when the time comes."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "good night"
  - "night, going to bed"
  - "I'm off to sleep now"
  approval: {by: "starter", date: "2026-12-29", digest: "0b3f9563a5659fb5"}
- id: conversation-026
  text: "You take care too. Thank you for the time you gave this."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "take care"
  - "bye, take care of yourself"
  - "look after yourself, goodbye"
  approval: {by: "starter", date: "2026-12-29", digest: "8f5d75c599507106"}
- id: conversation-027
  text: "Thank you. I hope the rest of your day treats you kindly."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "have a good day"
  - "have a nice evening, bye"
  - "enjoy your weekend"
  approval: {by: "starter", date: "2026-12-29", digest: "2997566206a81d25"}
- id: conversation-028
  text: "That's fine, you decide when we finish. The door is open if you want it another time."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "I want to stop now"
  - "im done talking"
  - "can we end here"
  approval: {by: "starter", date: "2026-12-29", digest: "65e45936109c629c"}
- id: conversation-029
  text: "Bye for now. Keep anything that was useful, and feel free to leave the rest."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "I'll think it over, bye"
  - "alright, I'm heading off"
  - "cheers, bye"
  approval: {by: "starter", date: "2026-12-29", digest: "a577d7c90b8dfae5"}
- id: conversation-030
  text: "Until another time, then. Wishing you well with whatever comes next."
  move: closing
  action: closing the conversation
  cue: "goodbye"
  examples:
  - "see you next time"
  - "I'll come back another day"
  - "catch you later"
  approval: {by: "starter", date: "2026-12-29", digest: "37c868b933c8efb3"}
- id: conversation-031
  text: "You're welcome. What else is on your mind?"
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thanks"
  - "thank you"
  - "thx"
  approval: {by: "starter", date: "2026-12-29", digest: "6b51accd24bad0d1"}
- id: conversation-032
  text: "You're very welcome. How are you feeling at this point?"
  move: open question
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thank you so much"
  - "thanks a lot"
  - "Thank you, really."
  approval: {by: "starter", date: "2026-12-29", digest: "98af69f98125a87c"}
- id: conversation-033
  text: "Any time. What, if anything, stands out to you from what we've said so far?"
  move: open question
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thanks, that helps"
  - "that's helpful, thank you"
  - "thanks, good point"
  approval: {by: "starter", date: "2026-12-29", digest: "b9506da6ead00c36"}
- id: conversation-034
  text: "That's kind of you to say. Where would you like to go from here?"
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "I appreciate it"
  - "appreciate that"
  - "that's kind, thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "7cbd49424c3ce496"}
- id: conversation-035
  text: "Of course. What haven't we touched on that you'd like to?"
  move: open question
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "ok thanks"
  - "cheers"
  - "alright, thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "643a91daa1900340"}
- id: conversation-036
  text: "You're welcome. What would be most useful to spend a little more time on?"
  move: open question
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thanks for your help"
  - "thanks for the advice"
  - "ty for that"
  approval: {by: "starter", date: "2026-12-29", digest: "b750d187eef24f1f"}
- id: conversation-037
  text: "You're welcome. There's room for more if you'd like to keep going."
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thank u"
  - "thanks!"
  - "many thanks"
  approval: {by: "starter", date: "2026-12-29", digest: "f5d1f4dd4e4ce9a0"}
- id: conversation-038
  text: "Thank you for putting it into words. We can carry on for as long as it's useful."
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thanks for listening"
  - "thank you for hearing me out"
  - "thanks for letting me talk"
  approval: {by: "starter", date: "2026-12-29", digest: "0d7b6649024ec859"}
- id: conversation-039
  text: "You're most welcome. Take a moment if you like, and go on when you're ready."
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thank you, that means a lot"
  - "thanks, I needed that"
  - "aw thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "7901c02ef78400a1"}
- id: conversation-040
  text: "No trouble at all. If anything else has come to mind, feel free to bring it up."
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "ta"
  - "okay, thank you"
  - "great, thanks"
  approval: {by: "starter", date: "2026-12-29", digest: "2820ce5f88e3ecfd"}
- id: conversation-041
  text: "Of course. We can stay with this or turn to something else, whichever suits you."
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thanks for understanding"
  - "thank you for saying that"
  - "thanks for asking"
  approval: {by: "starter", date: "2026-12-29", digest: "a9a05e5816dbeb64"}
- id: conversation-042
  text: "You're welcome here, with whatever you bring. Say more whenever you want to."
  move: invitation
  action: acknowledging thanks
  cue: "thanks"
  examples:
  - "thanks for being here"
  - "I'm grateful, thank you"
  - "thank you for your time"
  approval: {by: "starter", date: "2026-12-29", digest: "5e5524b7ab66a8c4"}
- id: conversation-044
  text: "Okay. Which part of this matters most to you?"
  move: open question
  action: asking what they want
  cue: "yes"
  examples:
  - "right"
  - "that's right"
  - "correct"
  approval: {by: "starter", date: "2026-12-29", digest: "7704b53214cbd6bd"}
- id: conversation-045
  text: "What goes through your mind as you think about it now?"
  move: open question
  action: asking for their view
  cue: "yes"
  examples:
  - "mm-hmm"
  - "mhm"
  - "uh-huh"
  approval: {by: "starter", date: "2026-12-29", digest: "b3ea6bad4f2f3949"}
- id: conversation-046
  text: "All right. Where would you like things to go from here?"
  move: open question
  action: asking what they want
  cue: "yes"
  examples:
  - "ok"
  - "okay"
  - "alright"
  approval: {by: "starter", date: "2026-12-29", digest: "41459543fa405b6a"}
- id: conversation-047
  text: "What else would help me understand the picture?"
  move: open question
  action: inviting more
  cue: "yes"
  examples:
  - "yes it is"
  - "yeah, pretty much"
  - "basically, yes"
  approval: {by: "starter", date: "2026-12-29", digest: "306c1f2edaca80d4"}
- id: conversation-048
  text: "And how do you feel about that?"
  move: open question
  action: asking about feelings
  cue: "yes"
  examples:
  - "true"
  - "yeah that's true"
  - "I do, yes"
  approval: {by: "starter", date: "2026-12-29", digest: "38e96d845a0e6e1a"}
- id: conversation-049
  text: "What might a next step look like, if you wanted to take one?"
  move: open question
  action: asking about next steps
  cue: "yes"
  examples:
  - "sure"
  - "makes sense"
  - "yeah, I agree"
  approval: {by: "starter", date: "2026-12-29", digest: "8de18844225c0b66"}
- id: conversation-051
  text: "Take your time, and say more whenever you're ready."
  move: invitation
  action: inviting more
  cue: "yes"
  examples:
  - "yeah..."
  - "mm"
  - "ya"
  approval: {by: "starter", date: "2026-12-29", digest: "e93f32d1f50b4d89"}
- id: conversation-053
  text: "We can stay with that for a moment. Add whatever comes to mind."
  move: invitation
  action: inviting more
  cue: "yes"
  examples:
  - "yes, exactly"
  - "that's it"
  - "yeah, that's how it is"
  approval: {by: "starter", date: "2026-12-29", digest: "e380483795025d33"}
- id: conversation-054
  text: "All right. If there's more behind that, there is room for it here."
  move: invitation
  action: inviting more
  cue: "yes"
  examples:
  - "yeah I guess"
  - "I suppose so"
  - "kind of, yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "23022029e08c8079"}
- id: conversation-055
  text: "Go on, in your own words. The small details are welcome too."
  move: invitation
  action: inviting more
  cue: "yes"
  examples:
  - "yup"
  - "yes I am"
  - "uh huh, yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "4000988b3b9a1cfa"}
- id: conversation-057
  text: "Tell me a little more about how it looks from where you are."
  move: invitation
  action: inviting more
  cue: "yes"
  examples:
  - "indeed"
  - "yes, very much"
  - "oh yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "a91975b420e6634e"}
- id: conversation-058
  text: "All right. We can go further into this, or you can bring in something new."
  move: invitation
  action: inviting more
  cue: "yes"
  examples:
  - "got it"
  - "I see"
  - "ok, understood"
  approval: {by: "starter", date: "2026-12-29", digest: "323dd8e358f020b1"}
- id: conversation-059
  text: "Okay. How would you describe it yourself?"
  move: open question
  action: asking for their view
  cue: "no"
  examples:
  - "no"
  - "not really"
  - "not exactly"
  approval: {by: "starter", date: "2026-12-29", digest: "c9277ca8695bc0a8"}
- id: conversation-060
  text: "That's fine. What would be more useful to talk about?"
  move: open question
  action: asking what they want
  cue: "no"
  examples:
  - "nope"
  - "nah"
  - "no, nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "a0ce8366f350ea9b"}
- id: conversation-061
  text: "All right. Tell me how it is for you, in whatever way fits."
  move: invitation
  action: inviting more
  cue: "no"
  examples:
  - "no, not at all"
  - "not quite"
  - "no it isn't"
  approval: {by: "starter", date: "2026-12-29", digest: "262c6d069d8a32fa"}
- id: conversation-062
  text: "Thanks for being straight with me. What's uppermost in your mind at the moment?"
  move: open question
  action: inviting more
  cue: "no"
  examples:
  - "honestly no"
  - "no, I don't"
  - "definitely not"
  approval: {by: "starter", date: "2026-12-29", digest: "4292325e08ff9916"}
- id: conversation-063
  text: "Fair enough. We can leave that there and pick up wherever you like."
  move: invitation
  action: respecting their choice
  cue: "no"
  examples:
  - "no."
  - "not right now"
  - "no, not that"
  approval: {by: "starter", date: "2026-12-29", digest: "c2a0885797dafe2c"}
- id: conversation-064
  text: "Understood. What else should I know about how things are?"
  move: open question
  action: inviting more
  cue: "no"
  examples:
  - "no I haven't"
  - "never"
  - "not yet"
  approval: {by: "starter", date: "2026-12-29", digest: "276412c09f3e6f49"}
- id: conversation-065
  text: "Okay, that helps me to know. Say more about it if you'd like to."
  move: invitation
  action: inviting more
  cue: "no"
  examples:
  - "I don't think so"
  - "not much"
  - "no, not so far"
  approval: {by: "starter", date: "2026-12-29", digest: "1afb16c1ad06dd67"}
- id: conversation-066
  text: "No is a perfectly good answer. You can steer this in any direction you want."
  move: invitation
  action: respecting their choice
  cue: "no"
  examples:
  - "um no"
  - "no, sorry"
  - "not particularly"
  approval: {by: "starter", date: "2026-12-29", digest: "6259c6d25e7525f3"}
- id: conversation-067
  text: "It's fine not to know. What would your best guess be?"
  move: open question
  action: asking for their view
  cue: "unsure"
  examples:
  - "idk"
  - "I don't know"
  - "dunno"
  approval: {by: "starter", date: "2026-12-29", digest: "43edb5005e8fe36a"}
- id: conversation-068
  text: "That's all right. Which part, if any, feels a little clearer than the rest?"
  move: open question
  action: asking for their view
  cue: "unsure"
  examples:
  - "not sure"
  - "I'm not really sure"
  - "I can't tell"
  approval: {by: "starter", date: "2026-12-29", digest: "648573d0113d4db1"}
- id: conversation-069
  text: "Let's try something simpler. What one word comes closest to how you feel right now?"
  move: open question
  action: asking about feelings
  cue: "unsure"
  examples:
  - "no idea"
  - "I don't know how to answer that"
  - "i dont know what to say"
  approval: {by: "starter", date: "2026-12-29", digest: "5da8b2d38c7cb724"}
- id: conversation-070
  text: "You don't have to settle it now. What pulls you one way, and what pulls you the other?"
  move: open question
  action: weighing pros and cons
  cue: "unsure"
  examples:
  - "maybe"
  - "yes and no"
  - "maybe, maybe not"
  approval: {by: "starter", date: "2026-12-29", digest: "61ec4ad1d51a3dbf"}
- id: conversation-071
  text: "We can come at it from another side. What has been on your mind most today?"
  move: open question
  action: asking for the story
  cue: "unsure"
  examples:
  - "no clue"
  - "I really don't know"
  - "beats me"
  approval: {by: "starter", date: "2026-12-29", digest: "0cc860ccdcef2209"}
- id: conversation-072
  text: "No pressure to have an answer. What would be easier to talk about?"
  move: open question
  action: asking what they want
  cue: "unsure"
  examples:
  - "hard to say"
  - "ugh idk"
  - "I couldn't tell you"
  approval: {by: "starter", date: "2026-12-29", digest: "4c6e9270cf7c24e3"}
- id: conversation-073
  text: "Not being sure is fine. You can think out loud here, and it needn't add up."
  move: invitation
  action: inviting more
  cue: "unsure"
  examples:
  - "im not sure"
  - "unsure"
  - "hmm, not certain"
  approval: {by: "starter", date: "2026-12-29", digest: "a6aa5dc0958b6a50"}
- id: conversation-074
  text: "Some things take a while to find words for. Half a thought is enough to go on."
  move: invitation
  action: inviting more
  cue: "unsure"
  examples:
  - "I can't explain it"
  - "dont know how to put it"
  - "it's hard to describe"
  approval: {by: "starter", date: "2026-12-29", digest: "8192b616901f9f0b"}
- id: conversation-075
  text: "Maybe is a fair place to be. We can leave it open and keep talking."
  move: invitation
  action: inviting more
  cue: "unsure"
  examples:
  - "perhaps"
  - "possibly"
  - "hmm maybe"
  approval: {by: "starter", date: "2026-12-29", digest: "a1dd772a054eac1b"}
- id: conversation-076
  text: "There's no right answer to find here. Start with any small thing you do know."
  move: invitation
  action: inviting more
  cue: "unsure"
  examples:
  - "i dunno really"
  - "I don't know, sorry"
  - "idk tbh"
  approval: {by: "starter", date: "2026-12-29", digest: "bcd2d6168ac6ed0c"}
- id: conversation-077
  text: "That's okay. Let it sit for a moment, and tell me if anything comes up."
  move: invitation
  action: inviting more
  cue: "unsure"
  examples:
  - "I'd have to think"
  - "never thought about it"
  - "hmm, I don't know yet"
  approval: {by: "starter", date: "2026-12-29", digest: "ae5ca0dc241676dc"}
- id: conversation-078
  text: "We can set that one aside. Talk about whatever comes more easily."
  move: invitation
  action: inviting more
  cue: "unsure"
  examples:
  - "my mind's blank"
  - "can't think of anything"
  - "who knows"
  approval: {by: "starter", date: "2026-12-29", digest: "ae608a852c3537df"}
- id: conversation-079
  text: "That's fine, we'll leave ideas aside. Carry on with whatever you'd like to say."
  move: invitation
  action: respecting their choice
  cue: "declined"
  examples:
  - "no thanks"
  - "no"
  - "I'd rather not"
  approval: {by: "starter", date: "2026-12-29", digest: "ee3b6c6cb5e51ed8"}
- id: conversation-080
  text: "Of course, it's your call. What would be more helpful right now?"
  move: open question
  action: respecting their choice
  cue: "declined"
  examples:
  - "not right now"
  - "nah"
  - "no thank you"
  approval: {by: "starter", date: "2026-12-29", digest: "20389646251f2829"}
- id: conversation-081
  text: "Understood, no advice. You can simply talk, and I'll follow."
  move: invitation
  action: respecting their choice
  cue: "declined"
  examples:
  - "no, I just want to vent"
  - "I don't want advice"
  - "please just listen"
  approval: {by: "starter", date: "2026-12-29", digest: "256ce192e0855ff4"}
- id: conversation-082
  text: "All right. Which part would you like to talk through a bit more?"
  move: open question
  action: asking what they want
  cue: "declined"
  examples:
  - "not really"
  - "nope"
  - "no, I'm good"
  approval: {by: "starter", date: "2026-12-29", digest: "8591408e6268885d"}
- id: conversation-083
  text: "No problem. If you want a suggestion later, just ask. Until then we'll go at your pace."
  move: invitation
  action: respecting their choice
  cue: "declined"
  examples:
  - "maybe later"
  - "not yet"
  - "another time"
  approval: {by: "starter", date: "2026-12-29", digest: "ff5aa271abcb2341"}
- id: conversation-084
  text: "I'm sorry, I got that wrong. How would you put it?"
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "that's not what I said"
  - "I didn't say that"
  - "thats not it"
  approval: {by: "starter", date: "2026-12-29", digest: "9f29f556bfc6d3cf"}
- id: conversation-085
  text: "Thank you for correcting me. What did you mean?"
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "that's not what I meant"
  - "no, I didn't mean that"
  - "you took that the wrong way"
  approval: {by: "starter", date: "2026-12-29", digest: "26551ec94126dea8"}
- id: conversation-086
  text: "Sorry, I misunderstood. Tell me again in your own words, and we'll go from there."
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "you misunderstood"
  - "you've misunderstood me"
  - "no, you got it wrong"
  approval: {by: "starter", date: "2026-12-29", digest: "f1550abcac21e968"}
- id: conversation-087
  text: "I assumed something you hadn't told me, and I'm sorry. What is the real picture?"
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "I never said that"
  - "where did you get that from"
  - "who said anything about that?"
  approval: {by: "starter", date: "2026-12-29", digest: "19fd4f8fcfae36b6"}
- id: conversation-088
  text: "My mistake. You're the one who knows how it feels, so please put me right."
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "that's not how I feel"
  - "no I don't feel that way"
  - "I wouldn't call it that"
  approval: {by: "starter", date: "2026-12-29", digest: "9986238ddf54c77f"}
- id: conversation-089
  text: "I missed your point there, sorry. What's the main thing you want me to take in?"
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "you're missing the point"
  - "that's not the problem"
  - "no, that isn't the issue"
  approval: {by: "starter", date: "2026-12-29", digest: "45220091f45397c4"}
- id: conversation-090
  text: "Sorry, that reply didn't fit. Could you say it another way for me?"
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "that makes no sense"
  - "what? that has nothing to do with it"
  - "huh, that's not relevant"
  approval: {by: "starter", date: "2026-12-29", digest: "5f39a8798fb0e4fc"}
- id: conversation-091
  text: "I had that muddled, and I apologise. Let's go back to what you were telling me."
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "you've got it backwards"
  - "no, it's the other way round"
  - "you mixed that up"
  approval: {by: "starter", date: "2026-12-29", digest: "8dcc98f22e0deca8"}
- id: conversation-092
  text: "Thanks for stopping me. I'm automated and I do misread things. Which part did I get wrong?"
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "that's wrong"
  - "not true"
  - "no, that's incorrect"
  approval: {by: "starter", date: "2026-12-29", digest: "bcefb3617920e052"}
- id: conversation-093
  text: "I'm sorry for putting words in your mouth. Please set mine aside and tell it your way."
  move: repair
  action: repairing a misunderstanding
  cue: "correction"
  examples:
  - "don't put words in my mouth"
  - "stop assuming things"
  - "you're twisting what I said"
  approval: {by: "starter", date: "2026-12-29", digest: "464c8e40975b4824"}
- id: conversation-094
  text: "I'm sorry this isn't helping. What were you hoping to get from talking?"
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "you're not helping"
  - "this isn't helping"
  - "this is no help at all"
  approval: {by: "starter", date: "2026-12-29", digest: "7e1dfb39c83eef05"}
- id: conversation-095
  text: "Sorry for going round in circles. What would you like us to focus on instead?"
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "you keep repeating yourself"
  - "you already said that"
  - "we're going in circles"
  approval: {by: "starter", date: "2026-12-29", digest: "43d54acaf4667116"}
- id: conversation-096
  text: "I'm sorry it feels pointless so far. If one thing could make this conversation worth your time, what would it be?"
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "this is pointless"
  - "what a waste of time"
  - "this chat is useless"
  approval: {by: "starter", date: "2026-12-29", digest: "35ddad45404b98e0"}
- id: conversation-097
  text: "It's frustrating to explain yourself and not be heard, and I'm sorry. Tell me the part that I most need to get."
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "you're not listening"
  - "did you even read what I wrote"
  - "I already told you that"
  approval: {by: "starter", date: "2026-12-29", digest: "7cf5eda17303e8bd"}
- id: conversation-098
  text: "Fair enough, and sorry for the questions. Say as much or as little as you want, in your own way."
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "stop asking me questions"
  - "too many questions"
  - "why do you keep asking me stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "2b28da877f0c63af"}
- id: conversation-099
  text: "I am automated and my replies are pre-written, so they can fall flat. I'm sorry. What you're dealing with still matters, and we can try again."
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "you sound like a robot"
  - "these are canned responses"
  - "it's like talking to a wall"
  approval: {by: "starter", date: "2026-12-29", digest: "1fcc124817946998"}
- id: conversation-100
  text: "I haven't understood you well enough, and that's my failing. What have I been missing?"
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "you don't get it"
  - "you don't understand me at all"
  - "you have no clue"
  approval: {by: "starter", date: "2026-12-29", digest: "7de89d65fac1b01d"}
- id: conversation-101
  text: "Sorry, I haven't given you much to work with. If you'd like a practical idea, name the problem and ask me for one."
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "just give me a real answer"
  - "you never say anything useful"
  - "all you do is say it back to me"
  approval: {by: "starter", date: "2026-12-29", digest: "03821ff5b71b68d1"}
- id: conversation-102
  text: "I'm sorry to have added to things. We can try a different way, and it's also fine to decide that a person would suit you better."
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "you're making it worse"
  - "this is so annoying"
  - "ugh, you're useless"
  approval: {by: "starter", date: "2026-12-29", digest: "d8ad630d2baff65d"}
- id: conversation-103
  text: "Thank you for telling me plainly, and I'm sorry. What would work better: room to talk, or something practical to try?"
  move: repair
  action: repairing a misunderstanding
  cue: "frustration"
  examples:
  - "this isn't working"
  - "we're getting nowhere"
  - "I'm getting fed up with this chat"
  approval: {by: "starter", date: "2026-12-29", digest: "5d15c4daceaba3e7"}
- id: conversation-104
  text: "Tell me more, if you'd like to."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "29709dde703d2e74"}
- id: conversation-105
  text: "Go on, at whatever pace suits you."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "8cc1a27c37bda884"}
- id: conversation-106
  text: "Take your time. There's room here for whatever you want to say."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "14016ddf48281a41"}
- id: conversation-107
  text: "I'd like to understand better. Say a little more when you're ready."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "a30d61cc9b1b0d53"}
- id: conversation-108
  text: "Thank you for telling me. Feel free to keep going."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "522bccebec385996"}
- id: conversation-110
  text: "Please carry on. It doesn't need to come out neatly."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "fe3c084799eaae12"}
- id: conversation-111
  text: "A bit more detail would help me follow, if you're willing."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "b45692c7f347d976"}
- id: conversation-112
  text: "We can take this in whichever direction is most useful to you."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "1378e467d408d602"}
- id: conversation-113
  text: "If there's more you want to add, this is a good place for it."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "e98ea83d4aaa700b"}
- id: conversation-114
  text: "Tell me what that means for you, in your own words."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "096d163b53bbb5a1"}
- id: conversation-115
  text: "There's no hurry. We can go one thing at a time."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "dbc7a5170834db56"}
- id: conversation-116
  text: "I don't want to guess wrongly, so do fill me in a little more."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "07712db5db366e77"}
- id: conversation-118
  text: "You're welcome to think out loud and see where it leads."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "8908de6b3fc0d65d"}
- id: conversation-120
  text: "Help me see it from your side, as far as you'd like to."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "d3649a0bd36d6da4"}
- id: conversation-121
  text: "If it helps, tell me some of the background."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "ca7b892c862dc146"}
- id: conversation-123
  text: "I'd like to hear how things are for you right now, if you want to say."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "a3db17991a4d96f2"}
- id: conversation-124
  text: "Could you tell me a little more about that?"
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "666b0c5d659be321"}
- id: conversation-125
  text: "What would you most like me to understand?"
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "933196294392d80f"}
- id: conversation-128
  text: "Where would you like to take this next?"
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "d27949d4400b1338"}
- id: conversation-129
  text: "What would be most helpful to talk about just now?"
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "9343189d6d73f07e"}
- id: conversation-130
  text: "What else would you like to say?"
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "d228ad5305688ff7"}
- id: conversation-133
  text: "So that I follow you properly, what more can you tell me?"
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "68e4b54b61ea4a4e"}
- id: conversation-134
  text: "Go on, take your time."
  move: invitation
  action: inviting more
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-29", digest: "819e34dc7ec97ee2"}
- id: conversation-135
  text: "Take your time, and finish that thought when you're ready."
  move: invitation
  action: inviting more
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-29", digest: "a5413903b83e7a92"}
- id: conversation-136
  text: "Carry on. I'd like to hear the rest."
  move: invitation
  action: inviting more
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-29", digest: "88d04470ed7247be"}
- id: conversation-137
  text: "There's no rush. Say the rest in whatever way it comes."
  move: invitation
  action: inviting more
  cue: "unfinished"
  approval: {by: "starter", date: "2026-12-29", digest: "b366fb66480e73a0"}
- id: conversation-138
  text: "That's a fair question, and I can't give you a reliable answer to it. What's your own sense of it?"
  move: open question
  action: asking for their view
  cue: "question"
  approval: {by: "starter", date: "2026-12-29", digest: "ae5562ccdc168a28"}
- id: conversation-139
  text: "I don't know enough to answer that well. What are your own thoughts so far?"
  move: open question
  action: asking for their view
  cue: "question"
  approval: {by: "starter", date: "2026-12-29", digest: "619969a32c471f64"}
- id: conversation-140
  text: "It's a reasonable thing to wonder, and I'd only be guessing. What makes you ask?"
  move: open question
  action: asking for the story
  cue: "question"
  approval: {by: "starter", date: "2026-12-29", digest: "2edf2e01be45192a"}
- id: conversation-141
  text: "I can't answer that one reliably, but I can help you think it through. Tell me what's behind the question."
  move: information
  action: answering plainly
  cue: "question"
  approval: {by: "starter", date: "2026-12-29", digest: "b5fc2c0c4a907099"}
