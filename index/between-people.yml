format: 1
origin: "model-written"
replies:
- id: between-people-001
  text: "It can be a lonely feeling when someone seems to matter more to you than you do to them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I care more than they do"
  examples:
  - "im obviously way more invested than he is"
  - "She's my best friend but I don't think I'm hers."
  - "i love him more than he loves me, always have"
  approval: {by: "starter", date: "2026-12-29", digest: "5adac6739f7b26c2"}
- id: between-people-002
  text: "Keeping things going between you seems to fall to you alone, and that may be wearing thin."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am the only one making an effort with them"
  examples:
  - "if i stopped trying we'd just never see each other"
  - "I plan everything, I fix everything, and he just turns up."
  - "its me doing all the work in this relationship"
  approval: {by: "starter", date: "2026-12-29", digest: "400d09eee53fe8a9"}
- id: between-people-003
  text: "The effort seems to run one way. What would being met halfway look like to you?"
  move: open question
  action: asking what they want
  assumes:
  - "I am the only one making an effort with them"
  examples:
  - "why am i the only one fighting for us"
  - "She puts in nothing and I keep on trying."
  - "all the effort comes from my side tbh"
  approval: {by: "starter", date: "2026-12-29", digest: "87f247f223cae622"}
- id: between-people-004
  text: "The first move towards peace keeps being yours, and perhaps you'd like it to be their turn for once."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am always the one who apologises first"
  examples:
  - "its always me who says sorry even when he started it"
  - "After every row I'm the one who goes and makes up."
  - "she never apologises first, i cave every time"
  approval: {by: "starter", date: "2026-12-29", digest: "d9f2800d1a341a2b"}
- id: between-people-005
  text: "You showed up when they needed someone, and that is part of how you see things between you now."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I was there for them when they needed me"
  examples:
  - "i sat with her through her whole divorce"
  - "When he lost his job I was the one who helped him out."
  - "after all the nights i dropped everything for them"
  approval: {by: "starter", date: "2026-12-29", digest: "348672619aa1aa91"}
- id: between-people-006
  text: "They say it isn't so, which leaves you with little common ground to start talking from."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They deny it"
  examples:
  - "asked him straight out and he says it never happened"
  - "She swears she didn't say it."
  - "they just flat out deny everything"
  approval: {by: "starter", date: "2026-12-29", digest: "4a154a6515afea47"}
- id: between-people-007
  text: "So their answer is a denial. What do you make of that?"
  move: open question
  action: asking for their view
  assumes:
  - "They deny it"
  examples:
  - "he keeps insisting theres nothing going on"
  - "I confronted her and she denied the lot."
  - "says it wasnt him"
  approval: {by: "starter", date: "2026-12-29", digest: "063415cf98424b7b"}
- id: between-people-008
  text: "You're treading carefully, aware that a wrong move might leave things harder than they already are."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not want to make things worse"
  examples:
  - "scared if i say anything itll just blow up more"
  - "I don't want to add fuel to the fire."
  - "what if texting her only makes it worse"
  approval: {by: "starter", date: "2026-12-29", digest: "b83251f3b606a2f4"}
- id: between-people-009
  text: "You're wary of making it worse. How does that risk compare with leaving things as they are?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I do not want to make things worse"
  examples:
  - "id bring it up but it might do more damage"
  - "Things are bad enough without me stirring them."
  - "dont wanna make it an even bigger mess"
  approval: {by: "starter", date: "2026-12-29", digest: "d849798c6c6e66ac"}
- id: between-people-010
  text: "When you raise something, their guard goes up, and the thing you wanted to talk about can get lost."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "They get defensive when I raise a problem"
  examples:
  - "the second i mention it he gets all defensive"
  - "She takes any little complaint as an attack."
  - "cant bring up anything without them getting their back up"
  approval: {by: "starter", date: "2026-12-29", digest: "a8313f8b72303f9c"}
- id: between-people-011
  text: "It's hard to get far once someone is defending themselves. What do you think they hear when you bring it up?"
  move: open question
  action: asking about a relationship
  assumes:
  - "They get defensive when I raise a problem"
  examples:
  - "i say it nicely and she still goes on the defensive"
  - "He starts justifying himself before I've finished the sentence."
  - "tried raising it, they got really prickly and defensive"
  approval: {by: "starter", date: "2026-12-29", digest: "8c9e27c93b4d46c0"}
- id: between-people-012
  text: "The blame is being laid at your door, and that can be hard to bear whatever you make of it yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They blame me"
  examples:
  - "somehow it always ends up my fault according to him"
  - "She says I'm the reason it all went wrong."
  - "they turned it round on me and now im the bad guy"
  approval: {by: "starter", date: "2026-12-29", digest: "2545c4d64161c8b1"}
- id: between-people-013
  text: "They put it down to you. How does that compare with the way you see it?"
  move: open question
  action: asking for their view
  assumes:
  - "They blame me"
  examples:
  - "he reckons i caused all this"
  - "My ex tells me it was entirely my fault."
  - "shes blaming me for the whole thing"
  approval: {by: "starter", date: "2026-12-29", digest: "85e5b9503c6a1de6"}
- id: between-people-014
  text: "Having your feelings waved away can become a second hurt, on top of whatever you were trying to say."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They dismiss my feelings"
  examples:
  - "told him i was upset and he said stop being dramatic"
  - "She says I'm too sensitive whenever something bothers me."
  - "i said it hurt and they just laughed it off"
  approval: {by: "starter", date: "2026-12-29", digest: "8b091669e441e406"}
- id: between-people-015
  text: "They steer away from the subject, so it stays there between you without being talked through."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "They avoid talking about the problem"
  examples:
  - "whenever i bring it up he talks about something else"
  - "She just says not now and leaves the room."
  - "they dodge the conversation every single time"
  approval: {by: "starter", date: "2026-12-29", digest: "295a88671586fd85"}
- id: between-people-016
  text: "It's a conversation they keep out of. If they did stay for it, what would you most want to say?"
  move: open question
  action: asking what they want
  assumes:
  - "They avoid talking about the problem"
  examples:
  - "he refuses to discuss it"
  - "I try to talk about us and she makes a joke and moves on."
  - "they always find a way out of that talk"
  approval: {by: "starter", date: "2026-12-29", digest: "9a7462392aada16c"}
- id: between-people-017
  text: "What they say and what they do aren't matching, which may make the next promise harder to lean on."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They do not keep their promises"
  examples:
  - "he swears he'll sort it and never does"
  - "She promises every time and nothing comes of it."
  - "all talk no follow through with them"
  approval: {by: "starter", date: "2026-12-29", digest: "f06aeedf455e1b2a"}
- id: between-people-018
  text: "You get a glimpse of how it could be with them, and then the old way creeps back in."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They change for a while and then go back"
  examples:
  - "hes great for a few days after we talk then its the same again"
  - "She makes an effort for a fortnight, tops."
  - "they improve for a bit but it never sticks"
  approval: {by: "starter", date: "2026-12-29", digest: "73bee2e5ffe93008"}
- id: between-people-019
  text: "Hearing them say sorry, and mean it, would count for a lot with you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want an apology from them"
  examples:
  - "all i want is for her to apologise"
  - "He owes me an apology and I'm still waiting."
  - "one proper sorry, thats all im after"
  approval: {by: "starter", date: "2026-12-29", digest: "5cd6198fb9f7b86a"}
- id: between-people-020
  text: "An apology matters to you here. What would it need to include to feel real?"
  move: open question
  action: asking what they want
  assumes:
  - "I want an apology from them"
  examples:
  - "i need him to own it and say sorry"
  - "I wish she would just apologise."
  - "would it kill them to say sorry"
  approval: {by: "starter", date: "2026-12-29", digest: "5d4b15b9fc66d883"}
- id: between-people-021
  text: "They've said sorry, and it hasn't reached the part of this that still bothers you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Their apology was not enough for me"
  examples:
  - "he apologised but it felt hollow"
  - "I got a sorry you feel that way, which is no apology."
  - "she did say sorry, doesnt fix it tho"
  approval: {by: "starter", date: "2026-12-29", digest: "89a12b8f5cf6583b"}
- id: between-people-022
  text: "So there has been an apology. How did it sit with you?"
  move: open question
  action: asking about feelings
  assumes:
  - "They apologised to me"
  examples:
  - "she rang last night to say sorry"
  - "He has apologised, I'll give him that."
  - "got a long text from them apologising"
  approval: {by: "starter", date: "2026-12-29", digest: "54011c0dbe9937ac"}
- id: between-people-023
  text: "Their forgiveness hasn't come, and it can be hard to wait on something only they can give."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They have not forgiven me"
  examples:
  - "ive said sorry so many times and shes still holding it against me"
  - "He says he can't forgive me yet."
  - "they wont accept my apology"
  approval: {by: "starter", date: "2026-12-29", digest: "bb303d8e71199a45"}
- id: between-people-024
  text: "They're carrying on as normal, which can leave you feeling like the only one who knows anything happened."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They act as if nothing happened"
  examples:
  - "next morning hes all cheerful like we never fought"
  - "She chatted away as though she hadn't said any of it."
  - "theyre just pretending it didnt happen"
  approval: {by: "starter", date: "2026-12-29", digest: "ed78d79c1d164972"}
- id: between-people-025
  text: "From where you stand your ex looks to be doing fine, and that may have a sting of its own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My ex seems fine without me"
  examples:
  - "im a wreck and my ex is out having the time of his life"
  - "She doesn't seem to miss me at all since we split."
  - "how is he so ok a week after dumping me"
  approval: {by: "starter", date: "2026-12-29", digest: "80188ef1b7052d52"}
- id: between-people-026
  text: "Their words say all is well while their manner says something else, and you're left to work out which to believe."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They say nothing is wrong but act differently"
  examples:
  - "she says shes fine but shes been so off with me"
  - "He insists nothing's the matter and then barely speaks."
  - "apparently we're good but they're acting really cold"
  approval: {by: "starter", date: "2026-12-29", digest: "e8a2f717128b9ee8"}
- id: between-people-027
  text: "The signals from them point both ways, so it's hard to know which ones to go by."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They give me mixed signals"
  examples:
  - "one day hes all over me next day nothing"
  - "She says it's over and then tells me she misses me."
  - "so hot and cold i cant keep up"
  approval: {by: "starter", date: "2026-12-29", digest: "f7e6e44cb79fded7"}
- id: between-people-028
  text: "You're getting different messages from the same person. What is the back and forth doing to you?"
  move: open question
  action: asking about the impact
  assumes:
  - "They give me mixed signals"
  examples:
  - "he pulls me in then pushes me away"
  - "She flirts all evening and then calls me her mate."
  - "mixed messages constantly from them"
  approval: {by: "starter", date: "2026-12-29", digest: "d307d4aafa9d678f"}
- id: between-people-029
  text: "Your message is still unanswered, and a silence like that can leave a lot of room for guessing."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They have not replied to my message"
  examples:
  - "left on read since yesterday"
  - "I wrote to her on Monday and have had nothing back."
  - "he still hasnt texted back"
  approval: {by: "starter", date: "2026-12-29", digest: "456961ffbc841989"}
- id: between-people-030
  text: "There's been no answer so far. What do you find yourself reading into the silence?"
  move: open question
  action: asking for their view
  assumes:
  - "They have not replied to my message"
  examples:
  - "no reply, its been two days"
  - "She's seen my message and not responded."
  - "sent it this morning and nothing from them"
  approval: {by: "starter", date: "2026-12-29", digest: "54a592e061554e8f"}
- id: between-people-031
  text: "They've asked for some room, which leaves you working out what to do with yourself in the meantime."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "They asked me for space"
  examples:
  - "she told me she needs some time to herself"
  - "He wants space and asked me not to ring."
  - "they said to back off for a while so they can think"
  approval: {by: "starter", date: "2026-12-29", digest: "460a58956ce8a0cb"}
- id: between-people-032
  text: "They want some distance for now. What is that like from your side?"
  move: open question
  action: asking about feelings
  assumes:
  - "They asked me for space"
  examples:
  - "my gf says she needs space"
  - "He has asked for a few weeks without contact."
  - "my friend wants a bit of breathing room from me"
  approval: {by: "starter", date: "2026-12-29", digest: "2a8690be0c5021ce"}
- id: between-people-033
  text: "You need some room of your own, a chance to hear yourself think away from them."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I need some space from them"
  examples:
  - "i just need a bit of distance from her"
  - "I could do with some time away from him."
  - "need them to let me breathe for a while"
  approval: {by: "starter", date: "2026-12-29", digest: "d75d8de2fbe94f6e"}
- id: between-people-034
  text: "There seems to be time for other people, which makes the lack of it for you harder to explain away."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They make time for others but not for me"
  examples:
  - "too busy for me but out with her work lot every weekend"
  - "He always has an evening free for his mates, never for me."
  - "they can see everyone else apparently"
  approval: {by: "starter", date: "2026-12-29", digest: "38b28e6b3af8deae"}
- id: between-people-035
  text: "You'd like to feel that you come near the top of their list, and to see it in what they do."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to be a priority to them"
  examples:
  - "just once id like him to put me first"
  - "I'm tired of being an afterthought to her."
  - "i wanna feel like a priority not an option"
  approval: {by: "starter", date: "2026-12-29", digest: "8b7173758fdc9b88"}
- id: between-people-036
  text: "Competing with a screen for your partner's attention can feel lonely, even with them right there in the room."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner pays more attention to a screen than to me"
  examples:
  - "my bf scrolls the whole time im talking"
  - "My wife is glued to her phone all evening and I may as well not be there."
  - "he'd rather game than talk to me"
  approval: {by: "starter", date: "2026-12-29", digest: "96c88d688aed42b9"}
- id: between-people-037
  text: "Part of what you want is for it to come from them, because having to ask changes what it means."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want them to notice without being asked"
  examples:
  - "i shouldnt have to tell him, he should just see it"
  - "If I have to ask her it doesn't count."
  - "wish theyd notice on their own for once"
  approval: {by: "starter", date: "2026-12-29", digest: "26eccb13d182f8ce"}
- id: between-people-038
  text: "Questions about you don't seem to come from them, so a lot of your life may be going unheard."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They never ask about me"
  examples:
  - "an hour on the phone and not one how are you"
  - "He only ever talks about himself."
  - "she never asks whats going on with me"
  approval: {by: "starter", date: "2026-12-29", digest: "54c0e450c4462c09"}
- id: between-people-039
  text: "The day meant something to you, and having it slip their mind may be hard not to take to heart."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They forgot an occasion that mattered to me"
  examples:
  - "my best friend forgot my birthday"
  - "Our anniversary came and went and he didn't remember."
  - "none of them remembered it was my graduation"
  approval: {by: "starter", date: "2026-12-29", digest: "9d2a22348be681f3"}
- id: between-people-040
  text: "It feels as though what you can give has counted for more with them than who you are."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel used by them"
  examples:
  - "i think she was just using me"
  - "He took advantage of my kindness."
  - "feel like im only kept around cos im useful to them"
  approval: {by: "starter", date: "2026-12-29", digest: "362b765ace350026"}
- id: between-people-041
  text: "You might have hoped for them at your side, and it can hurt when that backing doesn't come."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They did not stand up for me"
  examples:
  - "his mum laid into me and he just sat there"
  - "My friend heard it all and didn't defend me."
  - "she never has my back"
  approval: {by: "starter", date: "2026-12-29", digest: "0fb288305a8552b7"}
- id: between-people-042
  text: "Seeing people line up with the other person can leave you feeling that your side hasn't been heard."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People have taken the other person's side"
  examples:
  - "all our friends sided with my ex"
  - "Everyone has taken her part in this."
  - "the whole group picked him over me"
  approval: {by: "starter", date: "2026-12-29", digest: "31178c827026d05f"}
- id: between-people-043
  text: "It seems people have picked a side, and it isn't yours. Who, if anyone, still feels in your corner?"
  move: open question
  action: asking what helps
  assumes:
  - "People have taken the other person's side"
  examples:
  - "they all believe her version"
  - "He got the friends in the break-up."
  - "even my own sister is on his side"
  approval: {by: "starter", date: "2026-12-29", digest: "74a343ec8ae4477e"}
- id: between-people-044
  text: "You were kept in the dark, and that can matter quite apart from the thing itself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They hid something from me"
  examples:
  - "turns out hed been keeping it from me for months"
  - "She never told me and I had to find out by chance."
  - "they hid the whole thing from me"
  approval: {by: "starter", date: "2026-12-29", digest: "728ce45ca56cb1f3"}
- id: between-people-045
  text: "This was kept from you. What went through your mind when you found out?"
  move: open question
  action: asking about feelings
  assumes:
  - "They hid something from me"
  examples:
  - "just discovered my wife has a secret account"
  - "He's been meeting them and concealing it."
  - "my friend knew all along and kept it from me"
  approval: {by: "starter", date: "2026-12-29", digest: "f510da65c3a0f79b"}
- id: between-people-046
  text: "What happened is one thing, and it's not being told the truth that has gone deeper."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "The dishonesty hurts more than what they did"
  examples:
  - "i could have got past it if he hadnt lied"
  - "It's the covering up that hurts, far more than the money."
  - "dont even care that she went, its that she lied about it"
  approval: {by: "starter", date: "2026-12-29", digest: "840aab5398e576ab"}
- id: between-people-047
  text: "The doubt is reaching backwards, so that even your memories of them are hard to be sure of."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I wonder whether any of our relationship was real"
  examples:
  - "was any of it even real"
  - "Now I wonder if she was ever my friend at all."
  - "feels like the whole 5 years was a lie"
  approval: {by: "starter", date: "2026-12-29", digest: "95273680906f56ac"}
- id: between-people-048
  text: "You'd like to be able to take them at their word again, and wanting that doesn't make it happen straight away."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to trust them again"
  examples:
  - "i really want to believe him again"
  - "I'm trying to rebuild my trust in her."
  - "wish i could trust them like before"
  approval: {by: "starter", date: "2026-12-29", digest: "5c055f1a2b8e48ba"}
- id: between-people-049
  text: "You'd like the trust back. What would you need to see from them for it to start growing?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to trust them again"
  examples:
  - "want to get to where i dont doubt everything she says"
  - "I hope I can learn to trust my husband again."
  - "i do want to trust him, just not there yet"
  approval: {by: "starter", date: "2026-12-29", digest: "54af5c415da27a37"}
- id: between-people-050
  text: "You know something they don't realise you know, and that can make even ordinary moments with them feel strange."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They do not know that I know"
  examples:
  - "i saw the texts but he has no clue i did"
  - "She doesn't realise I overheard."
  - "havent let on to them that i found out"
  approval: {by: "starter", date: "2026-12-29", digest: "174ce2fc793983b6"}
- id: between-people-051
  text: "Your partner's closeness with this other person isn't sitting easily with you, whatever it does or doesn't mean."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am uneasy about my partner's closeness to someone else"
  examples:
  - "my gf is always messaging this guy and i dont love it"
  - "It bothers me how close my husband is to his colleague."
  - "he still hangs out with his ex and it makes me uncomfortable"
  approval: {by: "starter", date: "2026-12-29", digest: "c93ec3a1b7c234ce"}
- id: between-people-052
  text: "You gave them your trust, and now some of the hurt seems to be turning into hard words for yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel foolish for trusting them"
  examples:
  - "cant believe i fell for it, what an idiot"
  - "I feel such a fool for believing her."
  - "so stupid of me to trust him"
  approval: {by: "starter", date: "2026-12-29", digest: "247982b6bd8ebc99"}
- id: between-people-053
  text: "You can see them trying now, and it may take a while to know how much that changes for you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "They are making an effort now"
  examples:
  - "to be fair he has really been trying lately"
  - "She's been making much more of an effort."
  - "they are actually putting the work in now"
  approval: {by: "starter", date: "2026-12-29", digest: "309770c29cc0f97b"}
- id: between-people-054
  text: "You've noticed them making an effort. What is it like to be on the receiving end of that?"
  move: open question
  action: asking about feelings
  assumes:
  - "They are making an effort now"
  examples:
  - "hes started helping more and checking in"
  - "Since we spoke she has been trying hard."
  - "theyve really stepped up recently"
  approval: {by: "starter", date: "2026-12-29", digest: "1276705a0ebfe98b"}
- id: between-people-055
  text: "The same argument keeps coming round, as though something in it hasn't yet been heard or settled."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "We keep having the same argument"
  examples:
  - "its the exact same fight every week"
  - "We go round in circles about the same thing."
  - "same row different day"
  approval: {by: "starter", date: "2026-12-29", digest: "97cab0b8ec96eb01"}
- id: between-people-056
  text: "Small things are enough to set it off. What, if anything, do you think lies underneath them?"
  move: open question
  action: asking for their view
  assumes:
  - "We argue over small things"
  examples:
  - "we had a screaming match about the bins"
  - "We bicker over the silliest things."
  - "every tiny thing turns into a fight with us"
  approval: {by: "starter", date: "2026-12-29", digest: "e661da3bfab28336"}
- id: between-people-057
  text: "When an argument starts you close up, and what is going on inside you may not show at all."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I shut down during arguments"
  examples:
  - "when we fight i just freeze and cant speak"
  - "I go silent as soon as she raises an issue."
  - "i clam up in any argument"
  approval: {by: "starter", date: "2026-12-29", digest: "03e397aa07aecc7c"}
- id: between-people-058
  text: "You go quiet when things get heated. What is happening inside you at that point?"
  move: open question
  action: asking for the story
  assumes:
  - "I shut down during arguments"
  examples:
  - "my mind goes blank when he argues with me"
  - "I withdraw completely in a row."
  - "i just switch off when theres a fight"
  approval: {by: "starter", date: "2026-12-29", digest: "30dd77a191f6a173"}
- id: between-people-059
  text: "Steering clear of a clash keeps things calm, though it can leave you holding whatever didn't get said."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I avoid confrontation"
  examples:
  - "i hate conflict so i let stuff slide"
  - "I'll do anything to avoid a confrontation."
  - "i usually keep my mouth shut to keep the peace"
  approval: {by: "starter", date: "2026-12-29", digest: "c45c056552454634"}
- id: between-people-060
  text: "Having things out with someone is something you'd rather avoid. What do you picture happening if you did?"
  move: open question
  action: asking about feelings
  assumes:
  - "I avoid confrontation"
  examples:
  - "im really not a confrontational person"
  - "I never challenge her, I can't stand scenes."
  - "id rather put up with it than have a row"
  approval: {by: "starter", date: "2026-12-29", digest: "e4bd9e6cebc2f5b6"}
- id: between-people-061
  text: "Weighing your words around them takes effort, and it may leave little room to simply be yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have to watch what I say around them"
  examples:
  - "its like walking on eggshells with her"
  - "I rehearse every sentence before I say it to him."
  - "have to be so careful what i say round them"
  approval: {by: "starter", date: "2026-12-29", digest: "1985c8bcf9beab70"}
- id: between-people-062
  text: "Some resentment has set in, and it may be pointing to something that still doesn't feel fair."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I resent them"
  examples:
  - "im starting to really resent him"
  - "I feel bitter towards her and it's growing."
  - "so much resentment built up towards them"
  approval: {by: "starter", date: "2026-12-29", digest: "92057feb19ba51d1"}
- id: between-people-063
  text: "The ease is missing between you at the moment, and that can make even small exchanges feel like work."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Things are awkward between us"
  examples:
  - "its been so weird between us since"
  - "We're polite but it's very strained."
  - "super awkward whenever i see her now"
  approval: {by: "starter", date: "2026-12-29", digest: "61ac846d8d4f6813"}
- id: between-people-064
  text: "You're leaving the next move to them, and perhaps it would mean something to be the one who is sought out."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am waiting for them to make the first move"
  examples:
  - "she can message me first this time"
  - "I'm not ringing him, he knows where I am."
  - "ball's in their court, im waiting"
  approval: {by: "starter", date: "2026-12-29", digest: "94da9abe69ff6bb6"}
- id: between-people-065
  text: "You can see how it looks from where they stand, and you still have your own side of it."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I can see their side too"
  examples:
  - "i do get why shes annoyed"
  - "In fairness he has a point as well."
  - "i understand where theyre coming from, i just see it differently"
  approval: {by: "starter", date: "2026-12-29", digest: "75ad0efbd6207eb7"}
- id: between-people-066
  text: "You're willing to look at your own share in what has gone on between you, which takes some honesty."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I played a part in the problem between us"
  examples:
  - "i havent exactly been easy to live with either"
  - "Some of it is down to me, I did snap at her."
  - "we both messed up, me included"
  approval: {by: "starter", date: "2026-12-29", digest: "0e9aa3e408326c08"}
- id: between-people-067
  text: "You don't believe they mean any harm, and you can think that while still minding the effect it has."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I do not think they mean to hurt me"
  examples:
  - "i know he doesnt do it to be cruel"
  - "She means well, she really does."
  - "dont think theyre trying to upset me, theyre just oblivious"
  approval: {by: "starter", date: "2026-12-29", digest: "5248acf395bb881d"}
- id: between-people-068
  text: "They don't know how this is for you. How do you imagine they would take it if they did?"
  move: open question
  action: asking about a relationship
  assumes:
  - "They do not know how I feel"
  examples:
  - "he has no idea how much it bothers me"
  - "I've never told her how I really feel."
  - "they think im totally fine with it"
  approval: {by: "starter", date: "2026-12-29", digest: "727633ad8f69fcb8"}
- id: between-people-069
  text: "They heard that it was fine, and you've been left alone with the part that isn't."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I said I was fine with it when I was not"
  examples:
  - "told her no worries but actually i do mind"
  - "I said it was okay by me and it really isn't."
  - "acted like i was cool with it, im not"
  approval: {by: "starter", date: "2026-12-29", digest: "a1241c8d3766de33"}
- id: between-people-070
  text: "Alongside wanting something from them, you're questioning whether you're even allowed to want it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry I am asking too much of them"
  examples:
  - "am i being needy for wanting a text back"
  - "Maybe I expect too much of my friends."
  - "is it unreasonable to want one evening a week with him"
  approval: {by: "starter", date: "2026-12-29", digest: "06265a9ae9f6fe82"}
- id: between-people-071
  text: "How they feel has come to seem like your responsibility, which may leave little room for how you feel."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel responsible for their feelings"
  examples:
  - "if shes sad i feel like i have to fix it"
  - "I feel it's on me to keep him happy."
  - "im basically responsible for whether they're ok"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "8583bc226e28cc0f"
- id: between-people-072
  text: "Being the only person they have is a lot to hold, and it could make any step back feel enormous."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "They have nobody else but me"
  examples:
  - "im literally her only friend"
  - "He has no one else to turn to."
  - "without me theyd have nobody"
  approval: {by: "starter", date: "2026-12-29", digest: "8a3babc9bb81b913"}
- id: between-people-073
  text: "This person matters to you, and the thought of not having them in your life is hard to face."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not want to lose them"
  examples:
  - "i cant lose her over this"
  - "Whatever happens I don't want him out of my life."
  - "so scared of losing them"
  approval: {by: "starter", date: "2026-12-29", digest: "7c335b4f95861353"}
- id: between-people-074
  text: "There are a lot of years between you, and all that shared history is part of this too."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "We have known each other for many years"
  examples:
  - "weve been friends since we were 6"
  - "I've known him for over twenty years."
  - "me and her go back decades"
  approval: {by: "starter", date: "2026-12-29", digest: "3b172c93e2f02cc4"}
- id: between-people-075
  text: "You remember how it used to be between you, and it's that version of things you're missing."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss how we used to be"
  examples:
  - "we used to laugh all the time, i miss that"
  - "I want the old us back."
  - "miss how close we were"
  approval: {by: "starter", date: "2026-12-29", digest: "d2ee68c31d298158"}
- id: between-people-076
  text: "Things were different between you once. Which part of that time would you most like back?"
  move: open question
  action: asking what they want
  assumes:
  - "I miss how we used to be"
  examples:
  - "i keep thinking about how good we were at the start"
  - "I miss the days when we told each other everything."
  - "wish me and him were like before"
  approval: {by: "starter", date: "2026-12-29", digest: "f1b7273347ca2b1e"}
- id: between-people-077
  text: "The two of you share the running of a life, while the feeling of being a couple has faded from view."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My partner and I feel like housemates"
  examples:
  - "were basically roommates at this point"
  - "My husband and I only discuss bills and the school run."
  - "more like flatmates than a couple"
  approval: {by: "starter", date: "2026-12-29", digest: "8e074ee5799be4e7"}
- id: between-people-078
  text: "The commitment hasn't come from your partner, which can leave your own future feeling as if it's on hold."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner will not commit"
  examples:
  - "6 years and he still wont talk about getting engaged"
  - "She doesn't want to put a label on us."
  - "every time i mention moving in its not yet"
  approval: {by: "starter", date: "2026-12-29", digest: "b921dfdf28d43790"}
- id: between-people-079
  text: "Your partner isn't ready to take that step. What do you need for yourself, whatever they decide?"
  move: open question
  action: asking what they want
  assumes:
  - "My partner will not commit"
  examples:
  - "he keeps saying someday about marriage"
  - "My girlfriend won't make any plans for our future."
  - "my bf wont commit and im still waiting"
  approval: {by: "starter", date: "2026-12-29", digest: "7889ad6f73ff2bf1"}
- id: between-people-080
  text: "You and your partner are in different places about having children, and it's a hard question to find a middle on."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My partner and I disagree about having children"
  examples:
  - "i want kids and he doesnt"
  - "My wife wants a baby and I really don't."
  - "shes changed her mind about children and i havent"
  approval: {by: "starter", date: "2026-12-29", digest: "4189bf2ad1126d67"}
- id: between-people-081
  text: "You can see the good in your partner and the doubts are there anyway, which may make them harder to voice."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I have doubts although my partner is a good person"
  examples:
  - "hes so kind and i still dont know if hes the one"
  - "She's done nothing wrong, I'm just not sure about us."
  - "perfect on paper so why am i having doubts about him"
  approval: {by: "starter", date: "2026-12-29", digest: "c613c80feab733cd"}
- id: between-people-082
  text: "Moving for a relationship is a big thing to weigh. What would you be going towards, and what would you be leaving?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am considering moving for my partner"
  examples:
  - "my bf got a job abroad and wants me to come"
  - "I might relocate to be with her."
  - "thinking of moving to his city so we can be together"
  approval: {by: "starter", date: "2026-12-29", digest: "8fe05e75a452efd6"}
- id: between-people-083
  text: "Your partner hasn't won your friends over, which can leave you standing between two parts of your own life."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My friends dislike my partner"
  examples:
  - "my mates cant stand my girlfriend"
  - "My closest friend thinks I should leave him."
  - "none of my friends like my bf"
  approval: {by: "starter", date: "2026-12-29", digest: "1ea091c977589104"}
- id: between-people-084
  text: "Hearing that your partner is unhappy with how things are between you can take a while to sink in."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner told me they are unhappy with us"
  examples:
  - "my wife says she hasnt been happy with me for ages"
  - "He told me last night this relationship isn't working for him."
  - "gf said shes miserable in our relationship"
  approval: {by: "starter", date: "2026-12-29", digest: "2717854d2b69acf5"}
- id: between-people-085
  text: "You're afraid the chance to mend this may have passed, which suggests how much it still matters to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I fear it is too late to put things right with them"
  examples:
  - "think ive left it too long to fix things with her"
  - "What if the damage is done and he won't have me back?"
  - "probably too late to save us now"
  approval: {by: "starter", date: "2026-12-29", digest: "0e883232b845975e"}
- id: between-people-086
  text: "Something keeps drawing you back to this person, and the pull seems to outlast the times apart."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I keep going back to them"
  examples:
  - "weve split 4 times and i always go back"
  - "I say I'm done and then I'm at his door again."
  - "cant stay away from her, back again"
  approval: {by: "starter", date: "2026-12-29", digest: "635009e83e98dd94"}
- id: between-people-087
  text: "You find yourself returning to them. What does going back give you, and what does it cost?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I keep going back to them"
  examples:
  - "on again off again for years, i always cave"
  - "I took him back yet again."
  - "every time i leave i end up back with them"
  approval: {by: "starter", date: "2026-12-29", digest: "f89fb693027bf042"}
- id: between-people-088
  text: "Part of you is keeping a door open for them, and it can be hard to settle while that hope is there."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I still hope they will come back"
  examples:
  - "i keep thinking hell realise and come back"
  - "Deep down I'm still waiting for her to want me again."
  - "still hoping they turn up and say it was a mistake"
  approval: {by: "starter", date: "2026-12-29", digest: "7c3766d035778826"}
- id: between-people-089
  text: "This still feels unfinished, and you'd like some kind of ending that you can make sense of."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want closure"
  examples:
  - "i just need closure"
  - "It ended with no proper goodbye and I need one."
  - "wish i could have one last talk so i can close the chapter"
  approval: {by: "starter", date: "2026-12-29", digest: "f8441b6de6049215"}
- id: between-people-090
  text: "You're looking for a way to lay this to rest. What feels most unfinished?"
  move: open question
  action: asking what they want
  assumes:
  - "I want closure"
  examples:
  - "never got any closure from him and i need it"
  - "I want some answers so that I can draw a line under it."
  - "cant move on without closure"
  approval: {by: "starter", date: "2026-12-29", digest: "1f46e758573f5ac4"}
- id: between-people-091
  text: "Reminders of them keep turning up, so an ordinary moment can suddenly be all about them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Things keep reminding me of them"
  examples:
  - "our song came on in the shop and i had to leave"
  - "Everything in this flat makes me think of her."
  - "cant go anywhere without something reminding me of him"
  approval: {by: "starter", date: "2026-12-29", digest: "2275fc4958c01adf"}
- id: between-people-092
  text: "It's the everyday company you miss, having someone there to tell the small things to."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss having someone to share my day with"
  examples:
  - "something funny happens and i go to text him then remember"
  - "I miss having someone ask how work was."
  - "nobody to tell my silly little news to anymore"
  approval: {by: "starter", date: "2026-12-29", digest: "cc3ee7c98bbc23b9"}
- id: between-people-093
  text: "The relationship has ended while the shared home carries on, which leaves little room to get used to being apart."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I still live with my ex"
  examples:
  - "broke up but were stuck in the same flat"
  - "My ex and I are under one roof until the house sells."
  - "still living with my ex gf"
  approval: {by: "starter", date: "2026-12-29", digest: "f2843065de872f61"}
- id: between-people-094
  text: "You've separated and you're still under one roof. What is that like from day to day?"
  move: open question
  action: asking about the impact
  assumes:
  - "I still live with my ex"
  examples:
  - "my ex is in the spare room till june"
  - "We've split but neither of us has moved out."
  - "sharing a house with my ex"
  approval: {by: "starter", date: "2026-12-29", digest: "d7175868d1d7a7ad"}
- id: between-people-095
  text: "Your ex would like a friendship. How well would that suit you, leaving aside what they want?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "My ex wants to stay friends"
  examples:
  - "he dumped me but wants to be mates"
  - "My ex-wife hopes we can still be friends."
  - "she ended it and said lets stay friends"
  approval: {by: "starter", date: "2026-12-29", digest: "adc903072a4f528b"}
- id: between-people-096
  text: "Beginning again looks like a long way to go from here, and even the thought of it may be tiring."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I dread starting over"
  examples:
  - "cant face starting from scratch with someone new"
  - "The idea of starting again at fifty fills me with dread."
  - "i dont want to have to build a whole new life"
  approval: {by: "starter", date: "2026-12-29", digest: "f8c208502fe1c99b"}
- id: between-people-097
  text: "You know what being hurt is like, and part of you is standing guard so that it doesn't happen twice."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of getting hurt again"
  examples:
  - "scared to let anyone in after last time"
  - "I couldn't go through that heartbreak again."
  - "what if i open up and get burned again"
  approval: {by: "starter", date: "2026-12-29", digest: "af4a12883786118f"}
- id: between-people-098
  text: "You're seeing a pattern in how things end. What do you notice when you put those endings side by side?"
  move: open question
  action: asking for their view
  assumes:
  - "My relationships keep ending the same way"
  examples:
  - "every guy leaves after 3 months"
  - "It's the same story with everyone I date."
  - "all my relationships go wrong in the exact same way"
  approval: {by: "starter", date: "2026-12-29", digest: "c1c3c4904d222ddb"}
- id: between-people-099
  text: "Your feelings have grown beyond friendship, and that can make something familiar feel much less simple."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have romantic feelings for a friend"
  examples:
  - "think ive fallen for my best mate"
  - "I have a crush on a close friend."
  - "i like my friend as more than a friend"
  approval: {by: "starter", date: "2026-12-29", digest: "50bc6510a02dd76f"}
- id: between-people-100
  text: "There's a date ahead of you. How are you feeling as it gets closer?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a date coming up"
  examples:
  - "got a first date on friday"
  - "I'm meeting someone from an app for dinner tomorrow."
  - "third date this weekend"
  approval: {by: "starter", date: "2026-12-29", digest: "09d93948f12f97d6"}
- id: between-people-101
  text: "The gap itself has become the obstacle, as though all that time would need explaining before you could say hello."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It feels too long since we spoke to get in touch"
  examples:
  - "its been 3 years, itd be weird to message now"
  - "I've left it so long I'm embarrassed to ring her."
  - "cant just text him out of nowhere after all this time"
  approval: {by: "starter", date: "2026-12-29", digest: "444496f35f09c712"}
- id: between-people-102
  text: "The time that has passed makes it harder. How would you feel if they were the one to get in touch?"
  move: open question
  action: asking for their view
  assumes:
  - "It feels too long since we spoke to get in touch"
  examples:
  - "too much time has gone by to reach out"
  - "He'd think it odd to hear from me after a decade."
  - "we havent talked in forever so i feel i cant"
  approval: {by: "starter", date: "2026-12-29", digest: "237d51669f5d93ca"}
- id: between-people-103
  text: "From the outside, other people's circles look complete, and it's hard to see where there would be room for you."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Everyone else already has their friends"
  examples:
  - "everyones already in their little cliques"
  - "People here have had the same friends since school and don't need more."
  - "all the groups formed without me"
  approval: {by: "starter", date: "2026-12-29", digest: "3e4c765a8aa834b4"}
- id: between-people-104
  text: "Home is somewhere you'd hope to let your guard down, and the atmosphere there is keeping you away."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I avoid being at home because of the tension"
  examples:
  - "i sit in the car so i dont have to go in to the atmosphere"
  - "It's so tense in the flat that I stay out as late as I can."
  - "been sleeping at my sisters to dodge the tension at home"
  approval: {by: "starter", date: "2026-12-29", digest: "c4684377cebe7758"}
- id: between-people-105
  text: "You sense that people's patience has run out before your need to talk has, which can be a lonely place."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People are tired of hearing about my problem"
  examples:
  - "my friends are sick of me going on about him"
  - "I can see them glaze over when I bring it up."
  - "everyones bored of hearing about my breakup"
  approval: {by: "starter", date: "2026-12-29", digest: "1bfe1dd8176a901b"}
- id: between-people-106
  text: "You're left trying to make sense of what they did, without the piece that would explain it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not understand why they did it"
  examples:
  - "why would she do that to me, i dont get it"
  - "I can't work out what made him do it."
  - "makes no sense that theyd act like that"
  approval: {by: "starter", date: "2026-12-29", digest: "fbefa2666c096f18"}
- id: between-people-107
  text: "You've noticed yourself pushing them away. What do you think that distance might be doing for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I have been pushing them away"
  examples:
  - "i keep being cold to him and shutting him out"
  - "I've been pushing my best friend away lately."
  - "the closer she gets the more i push her off"
  approval: {by: "starter", date: "2026-12-29", digest: "b120550600e417b4"}
- id: between-people-108
  text: "The joke is on you, whatever they mean by it. How does it feel in the moment?"
  move: open question
  action: asking about feelings
  assumes:
  - "They make jokes at my expense"
  examples:
  - "hes always taking the mick out of me in front of people"
  - "She makes me the punchline whenever we're out."
  - "my mates keep making fun of me and calling it banter"
  approval: {by: "starter", date: "2026-12-29", digest: "46304fa2bd344965"}
- id: between-people-109
  text: "You'd like more warmth from your partner. What small signs of it would mean the most?"
  move: open question
  action: asking what they want
  assumes:
  - "I want more affection from my partner"
  examples:
  - "wish he would just hug me sometimes"
  - "I'd love my wife to hold my hand or say something tender."
  - "i need more affection than my gf gives"
  approval: {by: "starter", date: "2026-12-29", digest: "e6899ff18580a212"}
- id: between-people-110
  text: "You haven't settled whether to tell them. What would you hope might come of it if you did?"
  move: open question
  action: asking for their view
  assumes:
  - "I am unsure whether to tell them"
  examples:
  - "do i tell her or keep it to myself"
  - "I can't decide if he should know."
  - "keep going back and forth about telling them"
  approval: {by: "starter", date: "2026-12-29", digest: "e6be441d911f2842"}
