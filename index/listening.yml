format: 1
origin: "model-written"
replies:
- id: listening-001
  text: "You're filling in the background, so the rest will make sense."
  move: simple reflection
  examples:
  - "So for context, I moved here about three years ago."
  - "bit of background, i work in retail and live with my sister"
  - "okay so, um, to go back a bit, we met in college"
  - "I should explain that there are four of us in the house."
  approval: {by: "starter", date: "2026-12-25", digest: "b26b80bff92b7d97"}
- id: listening-002
  text: "That gives me a better picture of how things are set up for you."
  move: simple reflection
  examples:
  - "I live with my wife and our two kids."
  - "i work from home three days a week"
  - "so it's me, my mum and, uh, my brother at the moment"
  - "I'm in my second year and I share a flat."
  approval: {by: "starter", date: "2026-12-25", digest: "b6775abc0764f4b5"}
- id: listening-003
  text: "So that's how it came about, one thing leading to the next."
  move: simple reflection
  examples:
  - "A friend mentioned the job, I applied, and here I am."
  - "it started as a side thing and just grew"
  - "so we moved and then, um, I changed schools and that's how I ended up there"
  - "That's basically how it all began."
  approval: {by: "starter", date: "2026-12-25", digest: "45d8d40497ff0665"}
- id: listening-004
  text: "You're putting things in order, with a sense of what came when."
  move: simple reflection
  examples:
  - "That was in March, and then in June we moved."
  - "first the course then the job"
  - "it was, let me see, two years ago, no, just before Christmas"
  - "That happened about a week after I started."
  approval: {by: "starter", date: "2026-12-25", digest: "1170eb5370850bc8"}
- id: listening-005
  text: "That's been part of your life for a good while now."
  move: simple reflection
  examples:
  - "I've been doing it for about fifteen years."
  - "ive lived here my whole life"
  - "oh gosh, um, since I was a teenager I guess"
  - "We have known each other for decades."
  approval: {by: "starter", date: "2026-12-25", digest: "6a6278630b97e902"}
- id: listening-006
  text: "This is still fairly new for you."
  move: simple reflection
  examples:
  - "I only started last week."
  - "its been like a month, not long"
  - "we just, uh, just moved in a few days ago"
  - "I've only recently begun doing that."
  approval: {by: "starter", date: "2026-12-25", digest: "1bfeeba8cf4083aa"}
- id: listening-007
  text: "You're working it out as you speak, and there's no hurry."
  move: simple reflection
  examples:
  - "hmm let me think, I guess it's sort of"
  - "well, I mean, it's like, how do I put it"
  - "I'm just thinking out loud here."
  - "so, um, maybe it's, I don't know, maybe it's more that"
  approval: {by: "starter", date: "2026-12-25", digest: "053e2e926c7ecb16"}
- id: listening-008
  text: "The thought is still taking shape. It doesn't have to come out finished."
  move: simple reflection
  examples:
  - "it's kind of, um, yeah"
  - "I was going to say, well, it's just"
  - "so the thing is, like, I sort of"
  - "And then I, uh, I mean, you know."
  approval: {by: "starter", date: "2026-12-25", digest: "44cb82365b87a719"}
- id: listening-009
  text: "You're looking for the words that fit what you mean."
  move: simple reflection
  examples:
  - "I don't know what the right word is."
  - "its hard to describe exactly"
  - "it's not bored, it's more, um, what's the word"
  - "I'm not sure how to phrase it."
  approval: {by: "starter", date: "2026-12-25", digest: "b4dd72b477a1fc03"}
- id: listening-010
  text: "Something is coming together for you as you say it."
  move: complex reflection
  examples:
  - "Now that I say it, I can see a pattern."
  - "huh, i guess thats why i do it"
  - "oh, wait, actually, yeah, that's probably the connection"
  - "Come to think of it, those two things are related."
  approval: {by: "starter", date: "2026-12-25", digest: "203e514a4ed1197c"}
- id: listening-011
  text: "You can see something to be said on each side."
  move: simple reflection
  examples:
  - "On one hand it's closer, on the other it pays less."
  - "theres pros and cons to both"
  - "I mean it's good in some ways and, um, not so much in others"
  - "I can see it both ways, really."
  approval: {by: "starter", date: "2026-12-25", digest: "f10d22d5328689a7"}
- id: listening-012
  text: "You're turning the options over, and you'd like to give each a fair look."
  move: complex reflection
  examples:
  - "I could stay another year or I could go in the spring."
  - "might do the course, might travel"
  - "so either I, uh, take the morning one or I wait for the other"
  - "I'm looking at a few different options."
  approval: {by: "starter", date: "2026-12-25", digest: "fd6171ec6444b077"}
- id: listening-013
  text: "You're leaning one way, without having quite settled it."
  move: simple reflection
  examples:
  - "I'm leaning towards the first one."
  - "probably yes but not 100 percent"
  - "I think, um, I'd most likely go, but we'll see"
  - "If I had to choose I would probably stay."
  approval: {by: "starter", date: "2026-12-25", digest: "a5dcb9c3da8bf5b0"}
- id: listening-014
  text: "For you it depends on the circumstances, and there's more than one answer."
  move: simple reflection
  examples:
  - "It depends on the day, really."
  - "sometimes yes sometimes no"
  - "well, um, it kind of varies, depends who's there"
  - "That depends on what else is going on."
  approval: {by: "starter", date: "2026-12-25", digest: "fc655ed6de94b5d9"}
- id: listening-015
  text: "That matches the way you see it."
  move: simple reflection
  examples:
  - "Yes, exactly, that's it."
  - "yep pretty much what i meant"
  - "mm-hmm, yeah, right, that's how I'd put it"
  - "That's a fair way to describe it."
  approval: {by: "starter", date: "2026-12-25", digest: "47260b81386d55a1"}
- id: listening-016
  text: "You'd go along with that, at least part of the way."
  move: simple reflection
  examples:
  - "I suppose that's partly true."
  - "yeah kind of, more or less"
  - "I mean, sure, to a point, I guess"
  - "That's true to some extent."
  approval: {by: "starter", date: "2026-12-25", digest: "af9c8661f90974f8"}
- id: listening-017
  text: "You're quite clear on that point."
  move: simple reflection
  examples:
  - "Oh, definitely, no question about it."
  - "absolutely, 100 percent"
  - "oh yeah, yeah, for sure, no doubt"
  - "I am completely certain of that."
  approval: {by: "starter", date: "2026-12-25", digest: "e8478db7ff4755a7"}
- id: listening-018
  text: "So that's what they did, and you took note of it."
  move: simple reflection
  examples:
  - "He came round and dropped off the keys."
  - "she just got up and went to the other room"
  - "so then they, um, they moved the meeting to Friday"
  - "My neighbour went ahead and sorted it out."
  approval: {by: "starter", date: "2026-12-25", digest: "3912ba8159b7f664"}
- id: listening-019
  text: "That's how they put it to you, and you've remembered it."
  move: simple reflection
  examples:
  - "She said we'd talk about it next week."
  - "he told me to have a think"
  - "and they were like, well, it's up to you"
  - "My manager said it was one possibility."
  approval: {by: "starter", date: "2026-12-25", digest: "ddab8f817fc598a0"}
- id: listening-020
  text: "You've come to know their ways, and you have a sense of what to expect from them."
  move: complex reflection
  examples:
  - "He's always been the quiet type."
  - "thats just how she is, very organised"
  - "my dad, you know, he likes to do things his own way"
  - "They usually take a while to make up their minds."
  approval: {by: "starter", date: "2026-12-25", digest: "3cdce1436b5c0bbb"}
- id: listening-021
  text: "They have their view of it, and you're aware of what it is."
  move: simple reflection
  examples:
  - "My wife thinks we should wait."
  - "my friends reckon its a good move"
  - "so my mom, um, she thinks I should take the other one"
  - "His opinion is that it doesn't matter much."
  approval: {by: "starter", date: "2026-12-25", digest: "2165212867c25ba3"}
- id: listening-022
  text: "There's a familiar shape to how your days go."
  move: simple reflection
  examples:
  - "I get up at six, walk the dog and go to work."
  - "work, dinner, tv, bed, thats my day"
  - "so usually I, um, drop the kids off and then head in"
  - "Most days I'm home by five and then I cook."
  approval: {by: "starter", date: "2026-12-25", digest: "5dc15e3d60784aad"}
- id: listening-023
  text: "That has a regular place in your week."
  move: simple reflection
  examples:
  - "I play football every Thursday."
  - "we go to my parents on sundays"
  - "and then, uh, weekends I usually do the shopping"
  - "I go swimming twice a week."
  approval: {by: "starter", date: "2026-12-25", digest: "b0f5a31d7087ed76"}
- id: listening-024
  text: "You have your own way of going about it, one you've settled into."
  move: complex reflection
  examples:
  - "I always do the big jobs first."
  - "i usually just keep notes on my phone"
  - "what I do is, like, I get it all ready the night before"
  - "I tend to cook in batches and freeze it."
  approval: {by: "starter", date: "2026-12-25", digest: "160592c9e24730d6"}
- id: listening-025
  text: "You're looking back at how things used to be."
  move: simple reflection
  examples:
  - "We used to live out in the country."
  - "back then i played a lot of sport"
  - "when I was younger we'd, um, we'd all eat together"
  - "In those days I worked nights."
  approval: {by: "starter", date: "2026-12-25", digest: "dd80eb48ca504d8b"}
- id: listening-026
  text: "That memory has stayed with you, and there seems to be some warmth in it."
  move: complex reflection
  examples:
  - "I remember summers at the lake, they were lovely."
  - "we used to laugh so much on those trips"
  - "oh, my gran's kitchen, it always, you know, smelled of baking, I loved it"
  - "Those were really good times."
  approval: {by: "starter", date: "2026-12-25", digest: "d8dd3788595bbc4e"}
- id: listening-027
  text: "You're noticing the difference between then and now."
  move: simple reflection
  examples:
  - "I used to go out a lot, these days I stay in more."
  - "its different now than it was"
  - "before it was, like, all in the office and now it's mostly at home"
  - "Things have changed quite a bit since then."
  approval: {by: "starter", date: "2026-12-25", digest: "a3ce4bac9d8b5b7b"}
- id: listening-028
  text: "You can see the funny side of it."
  move: complex reflection
  examples:
  - "haha yeah it was pretty ridiculous"
  - "You have to laugh, really."
  - "so there I am, ha, in my slippers, in the middle of the street"
  - "lol it was like something out of a sitcom"
  approval: {by: "starter", date: "2026-12-25", digest: "15cc4c2f119da29d"}
- id: listening-029
  text: "You're saying that with a bit of a wink."
  move: simple reflection
  examples:
  - "just kidding lol"
  - "I'll just win the lottery, that'll sort it, ha."
  - "maybe I'll, uh, let the cat decide, I'm joking"
  - "My plan is to marry a millionaire, haha."
  approval: {by: "starter", date: "2026-12-25", digest: "6cf64bb937d96177"}
- id: listening-030
  text: "You know which you prefer, given the choice."
  move: simple reflection
  examples:
  - "I'd rather do it in the morning."
  - "i prefer texting to calling"
  - "I'm more of a, um, small group kind of person"
  - "I like the countryside better than the city."
  approval: {by: "starter", date: "2026-12-25", digest: "fb800b51607da362"}
- id: listening-031
  text: "That's something you enjoy, and it adds something to your life."
  move: complex reflection
  examples:
  - "I really love gardening."
  - "im into video games and drawing"
  - "oh I like, um, cooking, trying new recipes and stuff"
  - "Reading is one of my favourite things."
  approval: {by: "starter", date: "2026-12-25", digest: "fce11809db25128f"}
- id: listening-032
  text: "It doesn't hold much appeal for you, and you know your own tastes."
  move: simple reflection
  examples:
  - "I'm not a big fan of parties."
  - "never really been into sports"
  - "yeah, um, camping's not really my cup of tea"
  - "I don't care much for television."
  approval: {by: "starter", date: "2026-12-25", digest: "2b8f9bbdb0cb0e73"}
- id: listening-033
  text: "You want to be accurate about it, without making it bigger or smaller than it is."
  move: simple reflection
  examples:
  - "Well, not always, just some of the time."
  - "i mean its not a huge thing, just a bit"
  - "or, um, maybe that's too strong, it's more like now and then"
  - "When I say a lot, I mean two or three times."
  approval: {by: "starter", date: "2026-12-25", digest: "941fe6e909ae0ae3"}
- id: listening-034
  text: "You're taking care to be fair in how you describe it."
  move: complex reflection
  examples:
  - "To be fair, she did ask first."
  - "dont get me wrong, theyre nice people"
  - "I mean, I'm not saying he's wrong, um, he has his reasons"
  - "In fairness, it goes both ways."
  approval: {by: "starter", date: "2026-12-25", digest: "472f0e62b7a50721"}
- id: listening-035
  text: "There's one more piece you'd like included in the picture."
  move: simple reflection
  examples:
  - "Oh, and I forgot to mention I also work weekends."
  - "also theres my brother"
  - "and, um, one other thing, we've got a dog too"
  - "I should add that it's only part time."
  approval: {by: "starter", date: "2026-12-25", digest: "4554a646607524d0"}
- id: listening-036
  text: "By your account, things are ticking along much as usual."
  move: simple reflection
  examples:
  - "Nothing much new, same as always."
  - "just a normal week really"
  - "yeah, um, it's all pretty much the usual"
  - "It has been a fairly ordinary day."
  approval: {by: "starter", date: "2026-12-25", digest: "ecd0334c4127984e"}
- id: listening-037
  text: "That went well, and you sound pleased about it."
  move: complex reflection
  examples:
  - "It went really well, actually."
  - "had a great time yesterday"
  - "yeah it was, um, it turned out really nice, I was happy"
  - "The visit was better than I expected."
  approval: {by: "starter", date: "2026-12-25", digest: "45fb8d9405762e7b"}
- id: listening-038
  text: "You have something ahead of you that you're glad about."
  move: complex reflection
  examples:
  - "I'm looking forward to the weekend."
  - "cant wait for our trip"
  - "we've got, um, friends coming over which will be nice"
  - "I'm excited about starting next month."
  approval: {by: "starter", date: "2026-12-25", digest: "7f2774a7e59b1640"}
- id: listening-039
  text: "That's your best estimate, give or take a little."
  move: simple reflection
  examples:
  - "About three or four times, I'd say."
  - "maybe an hour or so"
  - "oh, um, I don't know, roughly twenty, something like that"
  - "Somewhere around twice a month."
  approval: {by: "starter", date: "2026-12-25", digest: "c72db42ae6fce139"}
- id: listening-040
  text: "You're stating something you believe, and it says a little about what matters to you."
  move: complex reflection
  examples:
  - "I think people should keep their word."
  - "family comes first imo"
  - "I've always felt, you know, if you do a job you do it properly"
  - "I believe in giving everyone a chance."
  approval: {by: "starter", date: "2026-12-25", digest: "6ea21d6e88a1b1e2"}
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
