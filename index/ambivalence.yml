format: 1
origin: "model-written"
replies:
- id: ambivalence-001
  text: "Part of you wants to change, and part of you would rather leave things as they are."
  move: simple reflection
  action: reflecting ambivalence
  assumes:
  - "I have mixed feelings about changing"
  examples:
  - "part of me wants to change part of me doesnt"
  - "I'm in two minds about whether to change."
  - "I mean I wanna change but, um, I also kind of don't, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "0d0d1950c2e42a19"}
- id: ambivalence-002
  text: "You're pulled both ways about changing, probably because there's something that matters to you on each side."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I have mixed feelings about changing"
  examples:
  - "so torn about making this change"
  - "One day I'm determined to change and the next I don't want to."
  - "I go back and forth, like, do I change, do I not, um, I'm torn"
  approval: {by: "starter", date: "2026-12-29", digest: "5e5bbff00090e6c3"}
- id: ambivalence-003
  text: "What does the part of you that wants to change say, when it gets a word in?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I have mixed feelings about changing"
  examples:
  - "half of me wants to stop, half doesnt"
  - "I have mixed feelings, though some of me does want things to change."
  - "there's, um, there's a part of me that wants to change, and a part that doesn't"
  approval: {by: "starter", date: "2026-12-29", digest: "2f4ddb4c98ccf3d6"}
- id: ambivalence-004
  text: "You know you should change, and knowing that can be a long way from wanting to."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I know I should change"
  examples:
  - "i know i should change"
  - "I know I ought to do something about it, I just don't."
  - "yeah, I know, I know I should, um, I should change, but"
  approval: {by: "starter", date: "2026-12-29", digest: "0f65970e28724ee5"}
- id: ambivalence-005
  text: "Setting aside the word \"should\" for a moment, what would you yourself like to be different?"
  move: open question
  action: asking what they want
  assumes:
  - "I know I should change"
  examples:
  - "i know i need to stop, i should"
  - "I'm well aware that I should make some changes."
  - "I mean I should, you know, I really should do things differently"
  approval: {by: "starter", date: "2026-12-29", digest: "c087399520db8366"}
- id: ambivalence-006
  text: "You already know what to do, so more information isn't what's missing. Something else makes the doing hard."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I know what to do"
  - "I am not doing it"
  examples:
  - "i know what to do i just dont do it"
  - "I know exactly what I need to do, but I never follow through."
  - "it's like, I know what to do, um, I'm just not doing it"
  approval: {by: "starter", date: "2026-12-29", digest: "40ed3f016beb5b06"}
- id: ambivalence-007
  text: "You're unsure whether you want to change. If everything stayed just as it is for a year, how would that be?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am unsure whether I want to change"
  examples:
  - "not sure i even want to change"
  - "I haven't decided whether I really want to do anything about it."
  - "I don't, um, I don't know if I wanna change, honestly"
  approval: {by: "starter", date: "2026-12-29", digest: "4c0ee29d93c8dbd0"}
- id: ambivalence-008
  text: "The idea of changing is on your mind, and you're turning it over."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I am thinking about changing"
  examples:
  - "been thinking about making a change"
  - "I've started to consider doing things differently."
  - "I've been, um, kind of thinking maybe I, I might change some things"
  approval: {by: "starter", date: "2026-12-29", digest: "4e20fe1f63573f8f"}
- id: ambivalence-009
  text: "You want to change, and the thought of it scares you. The wish and the fear have turned up together."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I want to change"
  - "I am afraid of changing"
  examples:
  - "i want to change but im scared to"
  - "I really do want to change, though the idea frightens me."
  - "I wanna change, I do, it's just, um, it's scary"
  approval: {by: "starter", date: "2026-12-29", digest: "be3b93c340c06f79"}
- id: ambivalence-010
  text: "You want things to change, and you're unsure you can do it. The wanting is there, while the confidence has some catching up to do."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I want to change"
  - "I doubt I can change"
  examples:
  - "want to change but dont think i can"
  - "I'd love to change, but I doubt I'm capable of it."
  - "I really want to change, I just, um, I don't know if I can"
  approval: {by: "starter", date: "2026-12-29", digest: "3434820afad23378"}
- id: ambivalence-011
  text: "Change is frightening. The way things are is at least familiar, whatever else it is."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of changing"
  examples:
  - "change scares me"
  - "I'm afraid of who I would be if I changed."
  - "it's, um, it's scary, you know, the thought of changing"
  approval: {by: "starter", date: "2026-12-29", digest: "00018134a4dbba22"}
- id: ambivalence-012
  text: "Giving it up would mean losing something you value, and that loss deserves a place in your thinking."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I would miss it if I stopped"
  examples:
  - "id miss it if i stopped"
  - "I think I would really miss it if I gave it up."
  - "if I quit I'd, um, I'd miss it, you know, I really would"
  approval: {by: "starter", date: "2026-12-29", digest: "1163b75a69b93f09"}
- id: ambivalence-013
  text: "You don't feel ready to change, and you're being honest about where you stand."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I am not ready to change"
  examples:
  - "im not ready to change"
  - "I don't feel ready to do anything about it yet."
  - "I'm just, um, I'm not there yet, you know, not ready to change"
  approval: {by: "starter", date: "2026-12-29", digest: "63b31c4ed0482341"}
- id: ambivalence-014
  text: "There's no push from me to change before you're ready. How would you know when you were?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am not ready to change"
  examples:
  - "not ready to make that change yet"
  - "Maybe one day, but I am not ready to change now."
  - "like, maybe someday I'll change but, um, I'm not ready"
  approval: {by: "starter", date: "2026-12-29", digest: "e981617abf35a8c8"}
- id: ambivalence-015
  text: "With so much else going on, a change feels like more than you have room for. It may be a matter of timing."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have too much going on to change"
  examples:
  - "too much going on to change right now"
  - "Life is too hectic for me to take on a change like that."
  - "I've got, um, so much on my plate, I can't, like, change anything now"
  approval: {by: "starter", date: "2026-12-29", digest: "96c94d4a2bc0a360"}
- id: ambivalence-016
  text: "You see the change as something for later on. What do you expect will be different by then?"
  move: open question
  action: asking about confidence
  assumes:
  - "I plan to change later"
  examples:
  - "ill change later, after the holidays"
  - "I'll sort it out eventually, once things settle down."
  - "I'll, um, I'll quit at some point, you know, down the road"
  approval: {by: "starter", date: "2026-12-29", digest: "bbf65cf04c362314"}
- id: ambivalence-017
  text: "You don't want to change, and you're clear about that."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I do not want to change"
  examples:
  - "i dont want to change"
  - "I have no wish to change anything about how I live."
  - "no, I, I don't wanna change, like, at all"
  approval: {by: "starter", date: "2026-12-29", digest: "dd5b239806713697"}
- id: ambivalence-018
  text: "You're content with things as they are. What is it about them that you most want to keep?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am happy with how things are"
  examples:
  - "im fine with how things are"
  - "I like my life the way it is and see no reason to alter it."
  - "I mean I'm, I'm happy how it is, you know, it works for me"
  approval: {by: "starter", date: "2026-12-29", digest: "4c02d357d2d12b2b"}
- id: ambivalence-019
  text: "Changing looks like a lot of effort for too little in return, at least from where you're standing."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think changing is not worth the effort"
  examples:
  - "changing isnt worth the hassle"
  - "I can't see that changing would be worth all that work."
  - "it's, um, it's a lot of effort to change and, like, not worth it"
  approval: {by: "starter", date: "2026-12-29", digest: "70ce675f42760a5e"}
- id: ambivalence-020
  text: "Coming here was someone else's idea, so you may have your doubts about it. What we talk about can still be up to you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Someone else made me come here"
  examples:
  - "i was told i had to come here"
  - "I'm only here because I was sent, it wasn't my idea."
  - "um, they made me come, so, you know, here I am"
  approval: {by: "starter", date: "2026-12-29", digest: "31ed18b634a5886d"}
- id: ambivalence-021
  text: "You were sent here by someone else. Since you're here, what would make it worth your time?"
  move: open question
  action: asking what they want
  assumes:
  - "Someone else made me come here"
  examples:
  - "only here cos they made me"
  - "My boss insisted that I come and talk to someone."
  - "I didn't, like, choose this, um, I got sent here"
  approval: {by: "starter", date: "2026-12-29", digest: "b8c5460c133943ff"}
- id: ambivalence-022
  text: "Your partner wanted you to come. What do you think they're hoping for, and how does that compare with what you want?"
  move: open question
  action: asking about a relationship
  assumes:
  - "My partner wanted me to come here"
  examples:
  - "my wife made me do this"
  - "My boyfriend asked me to come here and talk to someone."
  - "my, um, my husband wanted me to come, so, yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "ca543272244f23ab"}
- id: ambivalence-023
  text: "It was your family who wanted you here, and your own view of things may not have had much of an airing."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My family wanted me to come here"
  examples:
  - "my parents made me come"
  - "My family pushed me into coming here."
  - "my mom, um, she's the one who wanted me to come, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "b6d2b14daeb51862"}
- id: ambivalence-024
  text: "A doctor pointed you here. What's your own understanding of why?"
  move: open question
  action: asking for their view
  assumes:
  - "My doctor sent me here"
  examples:
  - "my doctor sent me"
  - "I was referred here by my GP after my check-up."
  - "uh, the doctor said I should, like, come talk to you, so"
  approval: {by: "starter", date: "2026-12-29", digest: "c71f77255c5d72fc"}
- id: ambivalence-025
  text: "You don't want to be here, and you've said so plainly. That honesty gives us something real to start from."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I do not want to take part in this conversation"
  examples:
  - "i dont want to be doing this chat"
  - "Frankly I would rather not be having this conversation."
  - "honestly, um, I don't, I don't wanna do this session"
  approval: {by: "starter", date: "2026-12-29", digest: "0dfa54a7bb0238b2"}
- id: ambivalence-026
  text: "Being nagged is wearing, and it can make you want to dig in, whatever you might have chosen on your own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People nag me"
  examples:
  - "everyone keeps nagging me"
  - "My family nag me about it constantly and I'm sick of it."
  - "they're just, um, always on my case, you know, nag nag nag"
  approval: {by: "starter", date: "2026-12-29", digest: "f70a6526418bb439"}
- id: ambivalence-027
  text: "If the nagging stopped completely, what would you find you thought about it all?"
  move: open question
  action: asking for their view
  assumes:
  - "People nag me"
  examples:
  - "wish people would stop nagging me"
  - "I get nagged about it from morning to night."
  - "it's like, everybody's, um, nagging me and I can't even think"
  approval: {by: "starter", date: "2026-12-29", digest: "9bf7cc4b0ddf9d98"}
- id: ambivalence-028
  text: "Other people want you to change, and you're feeling the push from them."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "People pressure me to change"
  examples:
  - "everyones pressuring me to change"
  - "I'm under a lot of pressure from people who want me to be different."
  - "they all, um, they keep pushing me to change, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "161511757ad04478"}
- id: ambivalence-029
  text: "You don't take kindly to being told what to do. Making up your own mind matters to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I dislike being told what to do"
  examples:
  - "dont tell me what to do"
  - "I hate it when people tell me how to live my life."
  - "I don't, um, I don't like being told what to do, okay"
  approval: {by: "starter", date: "2026-12-29", digest: "319a3f8c8654ffc8"}
- id: ambivalence-030
  text: "It is your choice. Nobody else can make it for you, and I won't try to."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "It is my choice"
  examples:
  - "its my choice"
  - "It's my life and it is my decision to make."
  - "I mean it's, it's up to me, you know, it's my choice"
  approval: {by: "starter", date: "2026-12-29", digest: "7eacfa86576ef1cf"}
- id: ambivalence-031
  text: "The decision does belong to you. What will you be weighing up as you make it?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "It is my choice"
  examples:
  - "ill decide for myself, its my call"
  - "Whether I change or not is my decision and no one else's."
  - "like, that's for me to decide, um, not anybody else"
  approval: {by: "starter", date: "2026-12-29", digest: "f95b0d3fb039c730"}
- id: ambivalence-032
  text: "You don't want a lecture, and you'd probably like to be heard before anyone offers an opinion."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want a lecture"
  examples:
  - "please dont lecture me"
  - "I don't need another lecture about what I'm doing wrong."
  - "if you're gonna, like, lecture me, um, I don't wanna hear it"
  approval: {by: "starter", date: "2026-12-29", digest: "44b94c959a21deba"}
- id: ambivalence-033
  text: "Feeling judged makes it hard to speak freely. You'd perhaps like someone to see the whole of you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel judged"
  examples:
  - "i feel so judged"
  - "Everybody judges me without knowing my situation."
  - "I just feel, um, like I'm being judged, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "21b63c64fb5c9785"}
- id: ambivalence-034
  text: "You've been handed an ultimatum. That can bring up both resentment at being cornered and fear of what you might lose."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I was given an ultimatum"
  examples:
  - "got an ultimatum, change or its over"
  - "My wife gave me an ultimatum: stop or she leaves."
  - "they gave me, um, an ultimatum, basically, like quit or else"
  approval: {by: "starter", date: "2026-12-29", digest: "ff794fef95c63f21"}
- id: ambivalence-035
  text: "From where you stand, there isn't a problem here that needs fixing."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not have a problem"
  examples:
  - "i dont have a problem"
  - "I honestly don't believe that I have any kind of problem."
  - "I don't, um, I don't have a problem, like, I really don't"
  approval: {by: "starter", date: "2026-12-29", digest: "dba207b34a6cb744"}
- id: ambivalence-036
  text: "You don't see a problem, and I'm not here to pin one on you. What, if anything, would be useful to talk about?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not have a problem"
  examples:
  - "theres no problem, im fine"
  - "There's nothing wrong with me, so I'm not sure what there is to discuss."
  - "I mean there's, there's no issue here, you know, I don't have a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "6f794956f6334ea7"}
- id: ambivalence-037
  text: "To you, other people are making too much of this. What do you think has them so concerned?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I think people are overreacting"
  examples:
  - "everyone is overreacting"
  - "People are making a big deal out of nothing."
  - "they're all, um, blowing it out of proportion, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "1d3d95fb68f7bee5"}
- id: ambivalence-038
  text: "You see yourself as in control of it and able to stop when you choose. Being trusted on that may matter to you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I can stop whenever I want"
  examples:
  - "i can stop whenever i want"
  - "I could give it up tomorrow if I decided to."
  - "I mean I could, I could quit any time, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "0a3cf0106dc4180d"}
- id: ambivalence-039
  text: "Other people do worse, as you see it, so having the attention on you may feel unfair."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Other people are worse than me"
  examples:
  - "other people are way worse than me"
  - "I know plenty of people who do it far more than I do."
  - "I mean, um, I'm not as bad as, like, a lot of people"
  approval: {by: "starter", date: "2026-12-29", digest: "7f5018f23c897c4f"}
- id: ambivalence-040
  text: "You're beginning to think there may be a problem. That can be an uncomfortable thought to let in."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I might have a problem"
  examples:
  - "maybe i do have a problem"
  - "I'm starting to think this might be more of a problem than I admitted."
  - "I guess, um, maybe it is, like, kind of a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "e1be1e89b78f7d52"}
- id: ambivalence-041
  text: "You've put the importance somewhere in the middle. What makes it that high, when you could have picked a lower number?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "Changing is somewhat important to me"
  examples:
  - "importance maybe a 5"
  - "I'd say changing is about six out of ten in importance."
  - "um, how important, I'd say like a five, five or six"
  approval: {by: "starter", date: "2026-12-29", digest: "f1a29524997b45ba"}
- id: ambivalence-042
  text: "Changing matters a great deal to you. What puts it so high?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "Changing is very important to me"
  examples:
  - "importance is a 9 or 10"
  - "Making this change is very important to me, nine out of ten."
  - "oh it's, um, it's really important that I change, like a ten"
  approval: {by: "starter", date: "2026-12-29", digest: "5c158abfb89639f7"}
- id: ambivalence-043
  text: "Changing is low on your list just now. What would have to happen for it to move up a little?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "Changing is not important to me"
  examples:
  - "importance like a 2"
  - "Changing isn't a priority for me, maybe two out of ten."
  - "um, honestly it's not that important to change, like a one or a two"
  approval: {by: "starter", date: "2026-12-29", digest: "5ce47cfd23e711a6"}
- id: ambivalence-044
  text: "You have some confidence, with room for more. What would move it up by one point?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am somewhat confident"
  examples:
  - "confidence about a 5"
  - "I'm somewhat confident, perhaps six out of ten."
  - "uh, how confident, like a, maybe a five or a six"
  approval: {by: "starter", date: "2026-12-29", digest: "9a726f4593d088de"}
- id: ambivalence-045
  text: "Your confidence is high. What do you know about yourself that makes you so sure?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am very confident"
  examples:
  - "confidence 9 out of 10"
  - "I'm very confident that I can do this, a nine at least."
  - "oh I'm, um, I'm really confident, like an eight or nine"
  approval: {by: "starter", date: "2026-12-29", digest: "4d332639409c5116"}
- id: ambivalence-046
  text: "Your confidence is low at the moment. What is one thing that would make this feel a little more possible?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am not confident"
  examples:
  - "confidence is like a 2"
  - "I'm not at all confident, maybe three out of ten."
  - "um, not very confident, like a, I don't know, a two"
  approval: {by: "starter", date: "2026-12-29", digest: "f1b82b967ff6a2f4"}
- id: ambivalence-047
  text: "You've put a number on it. What's behind that number for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I give it a number out of ten"
  examples:
  - "id say 7 out of 10"
  - "On a scale of one to ten, I would put it at about a six."
  - "um, out of ten, probably like a, a four, maybe five"
  approval: {by: "starter", date: "2026-12-29", digest: "def180debe7a16fa"}
- id: ambivalence-048
  text: "This change matters to you, and your confidence hasn't reached the same level. The question may be more about how than why."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "Changing is very important to me"
  - "I am not confident"
  examples:
  - "importance 10 confidence 3"
  - "Changing is really important to me but I'm not confident I can."
  - "it's, um, super important to change, I'm just, like, not confident"
  approval: {by: "starter", date: "2026-12-29", digest: "04f14058a6db0bd6"}
- id: ambivalence-049
  text: "You've made this change before, so you have first-hand knowledge of what it takes."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have made this change before"
  examples:
  - "ive done it before"
  - "I managed to make this change once, for a whole year."
  - "I mean I, I did it before, you know, I stopped for a while"
  approval: {by: "starter", date: "2026-12-29", digest: "f42c6d4c3259eddf"}
- id: ambivalence-050
  text: "When you managed it before, what were you doing that made it work?"
  move: open question
  action: asking what helps
  assumes:
  - "I have made this change before"
  examples:
  - "did it once before so i know i can"
  - "I made the same change a few years back and it went well."
  - "um, I actually did do it once, like, for six months"
  approval: {by: "starter", date: "2026-12-29", digest: "c49115036be05247"}
- id: ambivalence-051
  text: "Having tried before without it lasting, you may be wary of getting your hopes up again."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have failed to change before"
  examples:
  - "ive tried to change and always fail"
  - "Every attempt I've made to change has fallen apart."
  - "I've tried, you know, I've tried to change and it, it never sticks"
  approval: {by: "starter", date: "2026-12-29", digest: "18565f9f86328775"}
- id: ambivalence-052
  text: "Attempts that don't last still teach something. What did you find out about what trips you up?"
  move: open question
  action: asking for their view
  assumes:
  - "I have failed to change before"
  examples:
  - "tried before, didnt work"
  - "I tried to change last year and was back to my old ways in a month."
  - "I did try, um, to change, and I just, like, failed"
  approval: {by: "starter", date: "2026-12-29", digest: "b0750b1b89f948dc"}
- id: ambivalence-053
  text: "The thought of trying and failing worries you. Holding back may feel safer than risking that disappointment."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid I will fail"
  examples:
  - "scared ill just fail"
  - "I'm afraid that if I try, I will fail and let everyone down."
  - "what if I, um, what if I try and fail, you know, that scares me"
  approval: {by: "starter", date: "2026-12-29", digest: "751df725bdb5dfc4"}
- id: ambivalence-054
  text: "You've come to see it as a lack of willpower, which can be a heavy verdict on yourself. Hard changes usually depend on more than that."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I lack willpower"
  examples:
  - "i have zero willpower"
  - "I just don't have the self-discipline that other people have."
  - "I've got, um, no willpower, you know, like none"
  approval: {by: "starter", date: "2026-12-29", digest: "02c78df9474e7256"}
- id: ambivalence-055
  text: "You doubt that you can change. What's something difficult you've got through before, and what in you made that possible?"
  move: open question
  action: asking what helps
  assumes:
  - "I doubt I can change"
  examples:
  - "dont think i can change"
  - "I'm too set in my ways, I doubt I could change now."
  - "I don't, um, I don't know that I can change, you know, it's just how I am"
  approval: {by: "starter", date: "2026-12-29", digest: "c60d5acb71dbe007"}
- id: ambivalence-056
  text: "Making this change is hard, and you're feeling just how hard."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "Changing is hard for me"
  examples:
  - "changing is so hard"
  - "I'm finding it really difficult to change."
  - "it's just, um, it's hard, you know, changing, easier said than done"
  approval: {by: "starter", date: "2026-12-29", digest: "39594d70ff8c6493"}
- id: ambivalence-057
  text: "The motivation to change isn't showing up, and waiting for it can be frustrating in itself."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I lack motivation to change"
  examples:
  - "cant find the motivation to change"
  - "I can't seem to get motivated to do anything differently."
  - "I just, um, I don't have the motivation, like, to change"
  approval: {by: "starter", date: "2026-12-29", digest: "6c19725495a2372d"}
- id: ambivalence-058
  text: "You believe you can do this, and that belief is something solid to build on."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I believe I can change"
  examples:
  - "i think i can do this"
  - "I know I can change if I put my mind to it."
  - "yeah, I, I think I can change, you know, I really do"
  approval: {by: "starter", date: "2026-12-29", digest: "4c8ecb241fcd5792"}
- id: ambivalence-059
  text: "Your children are at the heart of this. You want to change because of what they mean to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to change for my children"
  examples:
  - "i want to change for my kids"
  - "I'm doing this for my daughter, she deserves better."
  - "it's, um, it's for my kids, you know, that's why I wanna change"
  approval: {by: "starter", date: "2026-12-29", digest: "765078df6b44a80b"}
- id: ambivalence-060
  text: "If you made this change, what would your children notice first?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I want to change for my children"
  examples:
  - "my kids are my reason to change"
  - "I want to change so I can be there for my children."
  - "I wanna, like, do better for my son, um, be a good example"
  approval: {by: "starter", date: "2026-12-29", digest: "83fe7abd1ba5bd11"}
- id: ambivalence-061
  text: "Your health is the reason you want to do things differently."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to change for my health"
  examples:
  - "want to change for my health"
  - "I want to make this change so that I stay healthy."
  - "mainly, um, my health, you know, that's why I wanna change"
  approval: {by: "starter", date: "2026-12-29", digest: "42c42f72e0283851"}
- id: ambivalence-062
  text: "You want to change for the sake of your health. What do you want to be well enough to do?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to change for my health"
  examples:
  - "i want to stop before it wrecks my health"
  - "I want to change because I'd like a long and healthy life."
  - "I wanna be healthy, like, when I'm older, so, um, I wanna change"
  approval: {by: "starter", date: "2026-12-29", digest: "7865f5d8134074e4"}
- id: ambivalence-063
  text: "Your relationship matters enough that you're willing to look at changing for it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to change for my relationship"
  examples:
  - "want to change to save my marriage"
  - "I want to change because I don't want to lose my girlfriend."
  - "I wanna change for, um, for me and my partner, you know, for us"
  approval: {by: "starter", date: "2026-12-29", digest: "7566f5c8ad78dd7b"}
- id: ambivalence-064
  text: "You want to be there for your family in the way you'd choose, and this change seems to be part of that."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to change for my family"
  examples:
  - "i want to change for my family"
  - "I want to change so I'm around for my family and grandchildren."
  - "it's my family, um, they're why I wanna, you know, turn it around"
  approval: {by: "starter", date: "2026-12-29", digest: "52c8e02e785b88b1"}
- id: ambivalence-065
  text: "You want this change for yourself. A reason that's your own may be easier to hold on to."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to change for myself"
  examples:
  - "im changing for me this time"
  - "I want to do this for myself and nobody else."
  - "it's, um, it's for me, you know, I wanna change for me"
  approval: {by: "starter", date: "2026-12-29", digest: "a0e8bc84491353b0"}
- id: ambivalence-066
  text: "You want a better future. If it went the way you hope, what would an ordinary day look like?"
  move: open question
  action: asking what they want
  assumes:
  - "I want a better future"
  examples:
  - "i want a better future"
  - "I want more for my future: a steady job and a place of my own."
  - "I just want, um, a better life, you know, down the road"
  approval: {by: "starter", date: "2026-12-29", digest: "3d01f719c15f4131"}
- id: ambivalence-067
  text: "The way you've been acting doesn't match the person you want to be, and you can feel the gap."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My behaviour does not match my values"
  examples:
  - "this isnt who i want to be"
  - "The way I've been behaving goes against everything I believe in."
  - "I look at what I'm doing and, um, that's not, that's not who I am"
  approval: {by: "starter", date: "2026-12-29", digest: "fbe8bb66a7fbabb0"}
- id: ambivalence-068
  text: "You're tired of the same pattern coming round again, and some part of you may be ready for something else."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am tired of repeating the same pattern"
  examples:
  - "sick of the same old cycle"
  - "I'm fed up with repeating the same habits over and over."
  - "I'm just, um, tired of it, you know, same pattern again and again"
  approval: {by: "starter", date: "2026-12-29", digest: "63931c48e8b0412f"}
- id: ambivalence-069
  text: "You're worried about where things lead if nothing changes. What do you see when you look down that road?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I worry what will happen without change"
  examples:
  - "scared where ill end up if i dont change"
  - "I worry about what happens if I carry on as I am."
  - "if I don't change, um, I'm worried it's gonna, like, get bad"
  approval: {by: "starter", date: "2026-12-29", digest: "64187c953a09c2fa"}
- id: ambivalence-070
  text: "You've reached the point of saying that something has to change."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I need to change"
  examples:
  - "something has to change"
  - "I need to make a change, I can see that now."
  - "I gotta, um, I gotta do something different, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "eb2d1432e6ec0399"}
- id: ambivalence-071
  text: "You want to make a change. What makes now the time for it?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I want to change"
  examples:
  - "i want to change"
  - "I really want to turn things around."
  - "I, um, I wanna change, you know, I really do"
  approval: {by: "starter", date: "2026-12-29", digest: "c079b5994e0ee3f0"}
- id: ambivalence-072
  text: "Starting small, with a single step, feels like something you could manage."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I could start with a small step"
  examples:
  - "i could start small"
  - "I suppose I could begin with one small step and see how it goes."
  - "maybe I could, um, just do like a little bit at first"
  approval: {by: "starter", date: "2026-12-29", digest: "d22bb081a20d414f"}
- id: ambivalence-073
  text: "What would a small first step look like, one you'd be fairly sure of managing?"
  move: open question
  action: asking about next steps
  assumes:
  - "I could start with a small step"
  examples:
  - "baby steps, i could do that"
  - "I could try one small change to begin with."
  - "I guess I could, you know, start with, start with something little"
  approval: {by: "starter", date: "2026-12-29", digest: "46d6117992975fbb"}
- id: ambivalence-074
  text: "You're willing to give it a try. You don't need to be certain for that to count."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I am willing to try"
  examples:
  - "ok ill give it a try"
  - "I'm willing to have a go, though I can't promise anything."
  - "I mean, um, I could try it, yeah, I'll, I'll give it a shot"
  approval: {by: "starter", date: "2026-12-29", digest: "4d7191f66dd73039"}
- id: ambivalence-075
  text: "You've made up your mind to change. Coming to a decision like that takes some honest thinking."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have decided to change"
  examples:
  - "ive decided, im going to change"
  - "I've made my decision and I will make this change."
  - "yeah, I'm, I'm gonna do it, you know, I've decided to change"
  approval: {by: "starter", date: "2026-12-29", digest: "f577f2dc89e2fa10"}
- id: ambivalence-076
  text: "You're ready to make the change. What will you do first?"
  move: open question
  action: asking about next steps
  assumes:
  - "I am ready to change"
  examples:
  - "im ready to change"
  - "I feel ready to make this change now."
  - "okay, um, I'm ready, like, I'm ready to change, let's do it"
  approval: {by: "starter", date: "2026-12-29", digest: "4df12d521c233905"}
- id: ambivalence-077
  text: "You've picked a day to begin. What needs to happen between now and then?"
  move: open question
  action: asking about next steps
  assumes:
  - "I have chosen a day to start"
  examples:
  - "ill start monday"
  - "I've chosen the first of next month as my start date."
  - "I think, um, Saturday, yeah, I'm gonna start Saturday"
  approval: {by: "starter", date: "2026-12-29", digest: "e5d93e40676241c7"}
- id: ambivalence-078
  text: "You have a plan. What's most likely to knock it off course, and what could you do then?"
  move: open question
  action: asking about confidence
  assumes:
  - "I have a plan for changing"
  examples:
  - "ive got a plan for how to change"
  - "I've written out a plan for making this change, step by step."
  - "so I, um, I kind of have a plan now, you know, for changing"
  approval: {by: "starter", date: "2026-12-29", digest: "f6340c8cea85c475"}
- id: ambivalence-079
  text: "You're thinking of asking someone for support. What exactly would you like them to do, or to avoid doing?"
  move: open question
  action: asking what helps
  assumes:
  - "I could ask someone for support"
  examples:
  - "i could ask my sister to support me"
  - "I might ask a friend to check in on me and keep me on track."
  - "maybe I could, um, get my wife to, like, help me with it"
  approval: {by: "starter", date: "2026-12-29", digest: "c2439bd08b1fd29a"}
- id: ambivalence-080
  text: "You've asked someone to support you. Letting another person in on it takes some nerve."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have asked someone for support"
  examples:
  - "asked my friend to support me"
  - "I told my brother about my plan and asked for his help."
  - "I, um, I actually asked my mom to, you know, help me stick with it"
  approval: {by: "starter", date: "2026-12-29", digest: "39cc48b193fc87af"}
- id: ambivalence-081
  text: "Trying to change with nobody backing you can be lonely, and it leaves all the effort with you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Nobody supports my change"
  examples:
  - "no one supports me changing"
  - "Nobody around me is behind me in making this change."
  - "I'm trying to change and, um, like, nobody's supporting me"
  approval: {by: "starter", date: "2026-12-29", digest: "1546aa3c92097a15"}
- id: ambivalence-082
  text: "You've already begun making changes. You've moved from talking about it to doing it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have started making changes"
  examples:
  - "already started making changes"
  - "I've made a few changes this week and stuck with them."
  - "I've, um, I've been doing things differently, you know, I've started"
  approval: {by: "starter", date: "2026-12-29", digest: "f8b8944b08b277ff"}
- id: ambivalence-083
  text: "Slipping back into old ways can feel like losing all your ground, though you still know what you learned on the way."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I slipped back into old habits"
  examples:
  - "slipped back into my old ways"
  - "I was doing well and then fell back into old habits."
  - "I was doing good and then I, um, I kind of slid back, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "26aafdcc8b4a33ad"}
- id: ambivalence-084
  text: "Being on probation means other people set a lot of the terms. What do you want for yourself out of this time?"
  move: open question
  action: asking what they want
  assumes:
  - "I am on probation"
  examples:
  - "im on probation"
  - "I've got another year of probation to get through."
  - "so I'm, um, I'm on probation, you know, gotta check in and all that"
  approval: {by: "starter", date: "2026-12-29", digest: "5141ac6ebda5759e"}
- id: ambivalence-085
  text: "A court has required this of you, which may not leave much sense of choice. What you take from it is still yours to decide."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "A court ordered me to get help"
  examples:
  - "court ordered me to get counseling"
  - "The judge said I have to get help as part of my sentence."
  - "it's, um, it's court ordered, so I, I have to talk to somebody"
  approval: {by: "starter", date: "2026-12-29", digest: "546e7fa2ced7d342"}
- id: ambivalence-086
  text: "Trouble with the law can put a lot up in the air. What has it got you thinking about?"
  move: open question
  action: asking for their view
  assumes:
  - "I am in trouble with the law"
  examples:
  - "got arrested last month"
  - "I've been charged and have a court date coming up."
  - "I got in, um, some trouble, you know, with the police"
  approval: {by: "starter", date: "2026-12-29", digest: "c444056276a82181"}
- id: ambivalence-087
  text: "You want to stay out of prison. Your freedom, and all that goes with it, is worth a lot to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to go to prison"
  examples:
  - "i dont want to go back to jail"
  - "I'll do what it takes to stay out of prison."
  - "I can't, um, I don't wanna get locked up, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "b57006ca188fe11e"}
- id: ambivalence-088
  text: "Keeping to all the conditions of probation is a struggle, and it can feel as though there's no room for a single mistake."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I struggle to meet my probation conditions"
  examples:
  - "cant keep up with all my probation rules"
  - "I keep missing probation appointments because of my shifts."
  - "probation's got, um, all these requirements and I'm, like, falling behind"
  approval: {by: "starter", date: "2026-12-29", digest: "0c472019a22e8517"}
- id: ambivalence-089
  text: "You could write down what you'd gain and what you'd lose by changing, then circle the one thing that matters most to you. It needn't commit you to anything."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have mixed feelings about changing"
  examples:
  - "torn about changing, how do i decide"
  - "I'm in two minds about making this change. What would you suggest?"
  - "I wanna change and I don't, so, um, what do I do"
  approval: {by: "starter", date: "2026-12-29", digest: "2848de515ad6aae0"}
- id: ambivalence-090
  text: "You might choose one step small enough to do this week, decide when and where, and treat it as an experiment. Afterwards you can keep it, adjust it or drop it."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to change"
  examples:
  - "i want to change, where do i start"
  - "I want to make a change. What's a good first step?"
  - "so, um, I wanna change but, like, how do I start"
  approval: {by: "starter", date: "2026-12-29", digest: "149b5d47a3ae52a9"}
- id: ambivalence-091
  text: "It may help to name the moment when it came unstuck before, and finish this sentence in advance: \"If that happens again, I will...\""
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have failed to change before"
  examples:
  - "i always fail at changing, how do i make it stick"
  - "My past attempts to change failed. What should I do differently?"
  - "it never, um, worked when I tried to change, so any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "ba6bb1c06ae0485b"}
- id: ambivalence-092
  text: "At a calm moment, you could tell them that the reminders make it harder, and name one thing that would help you more."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "People nag me"
  examples:
  - "how do i get them to stop nagging me"
  - "My family keep nagging me. What can I say to them?"
  - "what do I do about, um, you know, everybody nagging me"
  approval: {by: "starter", date: "2026-12-29", digest: "ff59a8aeab1e796d"}
- id: ambivalence-093
  text: "You want to prove that you can change. Being seen as capable of it, perhaps by yourself too, means something to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to prove I can change"
  examples:
  - "want to prove to them i can change"
  - "I want to show everyone that I'm capable of changing."
  - "I wanna, um, prove I can do it, you know, that I can change"
  approval: {by: "starter", date: "2026-12-29", digest: "7072f1e4b4561be5"}
- id: ambivalence-094
  text: "It has been part of your life for a long time, long enough to become second nature."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have had this habit for a long time"
  examples:
  - "ive had this habit forever"
  - "I've had this habit for twenty years and hardly notice it."
  - "it's, um, it's an old habit, you know, I've done it for so long"
  approval: {by: "starter", date: "2026-12-29", digest: "3f92a2007a06c46e"}
- id: ambivalence-095
  text: "You'd like to change and can't yet see a way in. Would you like to hear one idea for getting started?"
  move: asking permission
  action: asking permission
  assumes:
  - "I want to change"
  - "I do not know where to start"
  examples:
  - "want to change but no idea where to start"
  - "I do want to change, I just don't know where to begin."
  - "I wanna change, I just, um, I don't know where to even start"
  approval: {by: "starter", date: "2026-12-29", digest: "65f7dfc9e7174914"}
