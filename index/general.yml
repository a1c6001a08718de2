format: 1
origin: "model-written"
replies:
- id: general-001
  text: "Not knowing what to do can be as wearing as the problem itself. Your mind may keep hunting for an answer without getting any rest."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know what to do"
  examples:
  - "i just dont know what to do anymore"
  - "I keep going over it and I honestly have no idea what to do."
  - "I mean, I don't know what to do, I really don't"
  approval: {by: "starter", date: "2026-12-29", digest: "2b7dff2ba828f8b5"}
- id: general-002
  text: "You can't see what to do from here, and no way forward stands out yet."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not know what to do"
  examples:
  - "idk what to do about it"
  - "I'm at a complete loss as to what to do."
  - "so yeah that's where I am, no clue what to do next"
  approval: {by: "starter", date: "2026-12-29", digest: "15d4053f127b5d38"}
- id: general-003
  text: "It's hard when you don't know what to do. Which options have crossed your mind, even ones you ruled out?"
  move: open question
  action: asking about next steps
  assumes:
  - "I do not know what to do"
  examples:
  - "no idea what im supposed to do now"
  - "I don't know what to do about the whole situation."
  - "part of the trouble is I just don't know what to do"
  approval: {by: "starter", date: "2026-12-29", digest: "971765295d62a07a"}
- id: general-004
  text: "Finding a place to start can be the hardest bit. Which piece feels most pressing?"
  move: open question
  action: asking about feelings
  assumes:
  - "I do not know where to start"
  examples:
  - "dont even know where to start"
  - "There's so much that I don't know where to begin."
  - "well, it's a long story, I'm not sure where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "62ef6239ff865db1"}
- id: general-005
  text: "Feeling stuck is frustrating, perhaps all the more because part of you is ready for things to move."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel stuck"
  examples:
  - "i feel so stuck right now"
  - "I feel stuck, as though my life is on pause."
  - "it's like I'm stuck in a rut and just spinning my wheels"
  approval: {by: "starter", date: "2026-12-29", digest: "ded35d19bc45537b"}
- id: general-006
  text: "You're feeling stuck. What seems to be holding things in place?"
  move: open question
  action: asking about confidence
  assumes:
  - "I feel stuck"
  examples:
  - "im stuck and cant move forward"
  - "Whichever way I turn, I feel stuck."
  - "I guess I'm just kind of stuck with it all"
  approval: {by: "starter", date: "2026-12-29", digest: "c71877a4bb485e1d"}
- id: general-007
  text: "Feeling that you have no choice can leave you boxed in, as if what you want has stopped counting."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no choice"
  examples:
  - "i dont have a choice really"
  - "I have no other option, so I just have to put up with it."
  - "it's not like I get any choice in the matter"
  approval: {by: "starter", date: "2026-12-29", digest: "5e951f560f46e749"}
- id: general-008
  text: "When it's out of your hands, all that concern has nowhere to go. That can be a very helpless feeling."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot control the situation"
  examples:
  - "its all out of my control"
  - "I have no control over what happens, and I hate that."
  - "there's nothing I can do, it's completely out of my hands"
  approval: {by: "starter", date: "2026-12-29", digest: "cab431ac29b78fa6"}
- id: general-009
  text: "After trying everything you can think of, you may well be tired, and wary of hearing one more bright idea."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have tried everything"
  examples:
  - "ive tried everything and nothing works"
  - "I have tried absolutely everything I can think of."
  - "believe me, you name it, I've tried it all"
  approval: {by: "starter", date: "2026-12-29", digest: "179fa2a06565a2a5"}
- id: general-010
  text: "You've put a lot of effort into this. Of all the things you tried, what came closest to helping?"
  move: open question
  action: asking what helps
  assumes:
  - "I have tried everything"
  examples:
  - "tried everything, im out of ideas"
  - "I feel like I've already tried everything there is."
  - "I've done all the things people say to do, literally everything"
  approval: {by: "starter", date: "2026-12-29", digest: "2c6ab906985bd88d"}
- id: general-011
  text: "Trying everything you could think of takes persistence. Whatever the results, that effort was real."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have tried everything"
  examples:
  - "i swear ive tried it all"
  - "I've tried everything, one thing after another."
  - "honestly I have tried every single thing and here I am"
  approval: {by: "starter", date: "2026-12-29", digest: "8900cafc0e99cd3c"}
- id: general-012
  text: "You've already been down that road, so it's nothing new to you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I tried that already"
  examples:
  - "i already tried that one before"
  - "Yes, I've done that already, more than once."
  - "yeah no, been there, tried that"
  approval: {by: "starter", date: "2026-12-29", digest: "23e4671ed491cbff"}
- id: general-013
  text: "So that's one you've tried. What happened when you did?"
  move: open question
  action: asking for the story
  assumes:
  - "I tried that already"
  examples:
  - "already did that a while ago"
  - "That was the first thing I tried."
  - "oh I gave that a go already actually"
  approval: {by: "starter", date: "2026-12-29", digest: "83707a38eeba9a6e"}
- id: general-014
  text: "It's discouraging when something doesn't work. It can make the next attempt harder to believe in."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It did not work"
  examples:
  - "i tried but it didnt work"
  - "I gave it a real chance and it didn't work at all."
  - "so I did all that and, nope, didn't work"
  approval: {by: "starter", date: "2026-12-29", digest: "2d7b905627df95f0"}
- id: general-015
  text: "That didn't work out as you wanted. Where do you think it fell down?"
  move: open question
  action: asking for their view
  assumes:
  - "It did not work"
  examples:
  - "it just didnt work for me"
  - "Unfortunately that approach didn't work."
  - "it seemed okay at first but in the end it didn't work"
  approval: {by: "starter", date: "2026-12-29", digest: "0d82a2cc46511a2c"}
- id: general-016
  text: "When nothing seems to help, it can get lonely as well as tiring. You'd probably welcome even a little relief."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Nothing helps me"
  examples:
  - "nothing helps no matter what i do"
  - "Nothing seems to make any difference for me."
  - "people suggest stuff but none of it helps, nothing does"
  approval: {by: "starter", date: "2026-12-29", digest: "e7d62df29a9a34c1"}
- id: general-017
  text: "You're willing to give it a try, and that takes some openness when you can't know how it will go."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will try that"
  examples:
  - "ok i will try that out"
  - "That's worth a go, I'll try it this week."
  - "yeah alright, I'll give that a shot"
  approval: {by: "starter", date: "2026-12-29", digest: "114af9766106a1c9"}
- id: general-018
  text: "You're going to give it a go. When might be a good moment for a first try?"
  move: open question
  action: asking about next steps
  assumes:
  - "I will try that"
  examples:
  - "ill try that and see what happens"
  - "I'm going to try what you suggested."
  - "you know what, I think I'll try that"
  approval: {by: "starter", date: "2026-12-29", digest: "bd14a2f0b02b9c63"}
- id: general-019
  text: "As you get ready to try it, what might get in the way, and how could you make it easier?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will try that"
  examples:
  - "i guess ill give it a try"
  - "I'll try it, though I can't promise I'll keep it up."
  - "okay, sure, I'll have a go at that"
  approval: {by: "starter", date: "2026-12-29", digest: "925b3364b392668d"}
- id: general-020
  text: "That idea makes sense to you, and you can see something in it."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "That is a good idea"
  examples:
  - "thats a good idea actually, thanks"
  - "That sounds like a really sensible idea."
  - "oh, huh, good idea, I hadn't thought of that"
  approval: {by: "starter", date: "2026-12-29", digest: "4f032835fb316ea4"}
- id: general-021
  text: "You like the idea. How would you adapt it to fit your own life?"
  move: open question
  action: asking about next steps
  assumes:
  - "That is a good idea"
  examples:
  - "yeah i like that idea a lot"
  - "I think that's a great idea for me."
  - "that's not a bad idea at all, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "57f12ee34821808b"}
- id: general-022
  text: "You doubt that would work, and you know your situation best. What makes it a poor fit?"
  move: open question
  action: asking for their view
  assumes:
  - "I do not think that will work"
  examples:
  - "that wont work for me tbh"
  - "I really don't think that would work in my case."
  - "hmm, I can't see that working, to be honest"
  approval: {by: "starter", date: "2026-12-29", digest: "3f2d3e9370db2420"}
- id: general-023
  text: "Saying it is the easy part. Doing it is another matter, and you'd probably like that difficulty taken seriously."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is easier said than done"
  examples:
  - "thats easier said than done though"
  - "It sounds simple, but it is much easier said than done."
  - "yeah well, easy to say, a lot harder to do"
  approval: {by: "starter", date: "2026-12-29", digest: "851aaf3d49fc4fb4"}
- id: general-024
  text: "You'd like to think it over, and you can take whatever time that needs."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I will think about it"
  examples:
  - "ok ill think about it some more"
  - "I'll give it some thought over the next few days."
  - "let me mull that over, I'll have a think"
  approval: {by: "starter", date: "2026-12-29", digest: "9a20cfd3216b5689"}
- id: general-025
  text: "You're giving this your best. That effort counts, including the parts that nobody else gets to see."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am trying my best"
  examples:
  - "im trying my best i really am"
  - "I'm doing the best I can with what I have."
  - "I try so hard, you know, I give it all I've got"
  approval: {by: "starter", date: "2026-12-29", digest: "0a3df008028cdb91"}
- id: general-026
  text: "Doing your best takes a lot out of a person. Perhaps you'd like someone to notice how much you're putting in."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am trying my best"
  examples:
  - "doing my best but its exhausting"
  - "I am trying my hardest and nobody seems to see it."
  - "I'm really doing my best here, I don't know what else they want"
  approval: {by: "starter", date: "2026-12-29", digest: "708e0b6c8a9c81ba"}
- id: general-027
  text: "You've found something that helps. What is it about it that makes the difference?"
  move: open question
  action: asking what helps
  assumes:
  - "I found something that helps"
  examples:
  - "found something that actually helps me"
  - "I've finally found a thing that works for me."
  - "so I tried this new thing and it really does help"
  approval: {by: "starter", date: "2026-12-29", digest: "2c39ba330d2c1ee8"}
- id: general-028
  text: "Talking it through has eased things a little for you."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel better after talking"
  examples:
  - "i feel better after talking about it"
  - "I feel a lot lighter now that we've talked."
  - "you know, just saying it all has made me feel better"
  approval: {by: "starter", date: "2026-12-29", digest: "07ef1cff1276ffe3"}
- id: general-029
  text: "It's good that talking has helped. What would you like to take away with you?"
  move: open question
  action: asking for their view
  assumes:
  - "I feel better after talking"
  examples:
  - "this chat made me feel better"
  - "Talking this over has helped, I feel calmer."
  - "I actually feel a bit better for having talked"
  approval: {by: "starter", date: "2026-12-29", digest: "ba4d02586e290049"}
- id: general-030
  text: "You did the work of putting it into words, and you feel better for it. That's worth remembering about yourself."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I feel better after talking"
  examples:
  - "feels better to get it off my chest"
  - "I feel relieved after talking about all this."
  - "wasn't sure about talking but I do feel better now"
  approval: {by: "starter", date: "2026-12-29", digest: "802e55beed4c51b9"}
- id: general-031
  text: "You're hoping for better, and that hope may be part of what keeps you going."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I hope things improve"
  examples:
  - "i just hope things get better"
  - "I'm hoping that things will improve soon."
  - "fingers crossed it all starts looking up, I really hope so"
  approval: {by: "starter", date: "2026-12-29", digest: "468e7972928dced7"}
- id: general-032
  text: "You hope things will improve. What would be the first small sign that they had?"
  move: open question
  action: asking what they want
  assumes:
  - "I hope things improve"
  examples:
  - "hopefully it gets better from here"
  - "I really hope next month is better than this one."
  - "all I can do is hope things turn around"
  approval: {by: "starter", date: "2026-12-29", digest: "7a496030612ab2fa"}
- id: general-033
  text: "Things have been improving. What have you been doing that might have played a part?"
  move: open question
  action: asking what helps
  assumes:
  - "Things are getting better"
  examples:
  - "things are getting better slowly i think"
  - "It has improved a lot over the last few weeks."
  - "it's actually been getting a bit easier lately"
  approval: {by: "starter", date: "2026-12-29", digest: "808bfbc0dfa6e6fd"}
- id: general-034
  text: "Things are moving the right way. That can bring relief, and perhaps some caution about trusting it just yet."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "Things are getting better"
  examples:
  - "its starting to get better finally"
  - "Things are better than they were, touch wood."
  - "I don't want to jinx it but things are looking up"
  approval: {by: "starter", date: "2026-12-29", digest: "11dd6cd6ee984746"}
- id: general-035
  text: "You've made progress and you can see it. Give yourself credit for your share in that."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have made progress"
  examples:
  - "ive made some real progress lately"
  - "I've come a long way since last year."
  - "it's baby steps but I have made progress"
  approval: {by: "starter", date: "2026-12-29", digest: "5572df20f442e88f"}
- id: general-036
  text: "You miss how things used to be. Perhaps even the ordinary parts look precious from here."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want things to go back to normal"
  examples:
  - "i just want things back to normal"
  - "I wish everything could go back to how it was."
  - "all I want is my normal life back, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "f188a305b5402649"}
- id: general-037
  text: "You want to feel better. What would you be doing on a day when you did?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to feel better"
  examples:
  - "i just want to feel better"
  - "I want to feel like myself again and be happy."
  - "I'd give anything to feel okay for once"
  approval: {by: "starter", date: "2026-12-29", digest: "2f9f7ed41c0ea4d6"}
- id: general-038
  text: "With no change in sight, it can be hard to keep finding the energy. You might be wondering how long you'll have to put up with this."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Nothing has changed"
  examples:
  - "nothing has changed at all since then"
  - "Weeks later, everything is exactly the same."
  - "it's the same old same old, nothing's changed"
  approval: {by: "starter", date: "2026-12-29", digest: "92586765bc5c2474"}
- id: general-039
  text: "Keeping this to yourself means holding all of it on your own. It may feel strange to see it written down."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have not told anyone"
  examples:
  - "i havent told anyone about this"
  - "Nobody knows, I've kept it completely to myself."
  - "this is the first time I've said it to anybody"
  approval: {by: "starter", date: "2026-12-29", digest: "48c1c68cfa94cd26"}
- id: general-040
  text: "You haven't told anyone about this. What has made it hard to bring up?"
  move: open question
  action: asking about confidence
  assumes:
  - "I have not told anyone"
  examples:
  - "no one knows, i never told anybody"
  - "I haven't said a word to my family or anyone else."
  - "I've not really mentioned it to anyone, no"
  approval: {by: "starter", date: "2026-12-29", digest: "2b9574f7ccf07c84"}
- id: general-041
  text: "Putting words to something you haven't told anyone takes some nerve. You can go as slowly as you like."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have not told anyone"
  examples:
  - "never told anyone this before tbh"
  - "You're the first to hear this, I haven't told a soul."
  - "okay so, I've never actually told anyone this"
  approval: {by: "starter", date: "2026-12-29", digest: "8ba72fd148f288fa"}
- id: general-042
  text: "You've talked to someone about it. How did you feel afterwards?"
  move: open question
  action: asking about feelings
  assumes:
  - "I talked to someone about it"
  examples:
  - "i talked to a friend about it"
  - "I spoke to my sister about it yesterday."
  - "I did end up telling someone at work about it"
  approval: {by: "starter", date: "2026-12-29", digest: "aeb68b116c75e055"}
- id: general-043
  text: "You spoke to someone about it. Opening up can take some courage, and you did it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I talked to someone about it"
  examples:
  - "finally opened up to someone about it"
  - "I sat down with my mum and talked about everything."
  - "so I plucked up the courage and talked to somebody"
  approval: {by: "starter", date: "2026-12-29", digest: "89c8f8b5f128cce7"}
- id: general-044
  text: "You have friends who are there for you, people you can lean on."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I have supportive friends"
  examples:
  - "my friends are really supportive thankfully"
  - "I have a couple of close friends who always support me."
  - "my mates have been great, they've really had my back"
  approval: {by: "starter", date: "2026-12-29", digest: "8a36d6bc2035806a"}
- id: general-045
  text: "It counts for a lot to have supportive friends. What do they do that helps most?"
  move: open question
  action: asking what helps
  assumes:
  - "I have supportive friends"
  examples:
  - "i have good friends who support me"
  - "My friends check in on me and are very supportive."
  - "luckily I've got some friends I can lean on"
  approval: {by: "starter", date: "2026-12-29", digest: "48cd71d8c0d6c8e3"}
- id: general-046
  text: "Having your family behind you can give you somewhere steady to stand, even with things they can't fix."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "My family is supportive"
  examples:
  - "my family is very supportive of me"
  - "My parents and brother have supported me all the way."
  - "my family's been amazing, they're always there"
  approval: {by: "starter", date: "2026-12-29", digest: "3721fdb431bb1a98"}
- id: general-047
  text: "Your family is supportive. What kind of help would you most like from them at the moment?"
  move: open question
  action: asking what helps
  assumes:
  - "My family is supportive"
  examples:
  - "i can count on my family for support"
  - "I'm lucky to have a family that supports me."
  - "the family are good about it, they do support me"
  approval: {by: "starter", date: "2026-12-29", digest: "e0f9d1aba4431bd0"}
- id: general-048
  text: "Your partner is in your corner. That may make things feel a little more shared."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "My partner is supportive"
  examples:
  - "my partner is really supportive about it"
  - "My husband has supported me through all of it."
  - "my girlfriend's been great, she backs me whatever"
  approval: {by: "starter", date: "2026-12-29", digest: "1b5bd2182edbb5b7"}
- id: general-049
  text: "With no one to talk to, thoughts can go round and round with nowhere to land. You can put some of them here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no one to talk to"
  examples:
  - "i have no one to talk to about this"
  - "There isn't anybody I can talk to about it."
  - "I don't really have anyone to turn to, so here I am"
  approval: {by: "starter", date: "2026-12-29", digest: "6c12e40818d2943f"}
- id: general-050
  text: "Feeling that nobody understands can be lonely, even with people around. You'd like someone to see how it really is."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Nobody understands me"
  examples:
  - "nobody gets what im going through"
  - "No one around me understands how I feel."
  - "I try to explain but nobody ever understands me"
  approval: {by: "starter", date: "2026-12-29", digest: "65abe548d367b034"}
- id: general-051
  text: "You don't feel listened to. If you had someone's full attention, what would you say first?"
  move: open question
  action: asking what they want
  assumes:
  - "Nobody listens to me"
  examples:
  - "no one ever listens to me"
  - "Whenever I speak up, nobody listens."
  - "I might as well talk to myself, nobody hears a word I say"
  approval: {by: "starter", date: "2026-12-29", digest: "ef52e43133e18439"}
- id: general-052
  text: "You don't want to weigh anyone down. That's considerate, and it may leave you going without the support you'd readily give."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not want to bother people"
  examples:
  - "i dont want to bother anyone with it"
  - "Everyone has their own problems and I don't want to trouble them."
  - "I hate bugging people with my stuff, so I don't"
  approval: {by: "starter", date: "2026-12-29", digest: "ab41b2f5ddba429d"}
- id: general-053
  text: "Asking for help doesn't come easily to you. It can feel exposing to let someone see that you need something."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I find it hard to ask for help"
  examples:
  - "im really bad at asking for help"
  - "I have always found it difficult to ask for help."
  - "asking for help is just, ugh, so hard for me"
  approval: {by: "starter", date: "2026-12-29", digest: "54ca7c63d142b99f"}
- id: general-054
  text: "Talking about this is difficult for you. You can go a little at a time and leave out whatever you want."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "It is hard to talk about"
  examples:
  - "this is hard to talk about"
  - "I find it very difficult to discuss this."
  - "sorry, it's just not easy for me to talk about"
  approval: {by: "starter", date: "2026-12-29", digest: "af2ae579cf798531"}
- id: general-055
  text: "You'd prefer not to go into that, and that's your choice to make. We can talk about something else."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I do not want to talk about it"
  examples:
  - "i dont want to talk about it"
  - "I would rather not discuss that part."
  - "can we not, I really don't feel like going into it"
  approval: {by: "starter", date: "2026-12-29", digest: "de2a51ca887eda3e"}
- id: general-056
  text: "Acting as though you're fine takes energy, and it can mean nobody thinks to ask. There's no need to keep it up here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I pretend to be fine"
  examples:
  - "i just pretend im fine all the time"
  - "I put on a brave face and tell everyone I'm okay."
  - "I smile and act like I'm fine when I'm not"
  approval: {by: "starter", date: "2026-12-29", digest: "956812bf3bfae112"}
- id: general-057
  text: "You tend to keep your feelings in. What happens to them when you do?"
  move: open question
  action: asking about feelings
  assumes:
  - "I keep my feelings to myself"
  examples:
  - "i bottle everything up inside me"
  - "I have always kept my feelings to myself."
  - "I'm not one to share, I just hold my feelings in"
  approval: {by: "starter", date: "2026-12-29", digest: "9e5935c726325a24"}
- id: general-058
  text: "Wanting to see a therapist shows that you're taking your own wellbeing seriously."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I want to see a therapist"
  examples:
  - "i want to see a therapist"
  - "I've decided I would like to start counselling."
  - "I think it's time, I want to try therapy"
  approval: {by: "starter", date: "2026-12-29", digest: "47c1d93c74ccbfa9"}
- id: general-059
  text: "You'd like to see a therapist. What would you most want their help with?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to see a therapist"
  examples:
  - "id like to get into therapy"
  - "I want to find a counselor to talk to."
  - "been thinking about it and I do want to see a therapist"
  approval: {by: "starter", date: "2026-12-29", digest: "9f9cb8dde59ab2df"}
- id: general-060
  text: "You have a therapist. What have you found useful in your work with them, if anything?"
  move: open question
  action: asking what helps
  assumes:
  - "I have a therapist"
  examples:
  - "i see a therapist every week"
  - "I've been working with my therapist for a few months."
  - "yeah I've got a counsellor, I go every other week"
  approval: {by: "starter", date: "2026-12-29", digest: "2c647c3f28f64ead"}
- id: general-061
  text: "Even with a therapist, plenty of life happens between appointments. Some of what comes up here might be worth taking to them."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have a therapist"
  examples:
  - "i have a therapist but not till next week"
  - "My next session with my therapist is a while away."
  - "I do see a therapist, it's just a long gap between visits"
  approval: {by: "starter", date: "2026-12-29", digest: "2a1218beff878fe1"}
- id: general-062
  text: "It's disappointing when therapy doesn't help, given what it asks of you. You might be unsure whether it's worth another go."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Therapy did not help me"
  examples:
  - "therapy didnt help me at all"
  - "I went to counselling last year and it didn't help."
  - "did the whole therapy thing, didn't do anything for me"
  approval: {by: "starter", date: "2026-12-29", digest: "880cd7e33c3aded6"}
- id: general-063
  text: "Feeling nervous about therapy is common. Which part of it are you most uneasy about?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am nervous about therapy"
  examples:
  - "im nervous about going to therapy"
  - "The thought of my first counselling session scares me."
  - "I dunno, therapy makes me kind of nervous"
  approval: {by: "starter", date: "2026-12-29", digest: "627cdb8d56973fea"}
- id: general-064
  text: "It can feel very unfair when cost stands between you and help. The need is still there whatever the price."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot afford help"
  examples:
  - "i cant afford to get help"
  - "Therapy is far too expensive, I can't afford it."
  - "I'd get help but I just don't have the money for it"
  approval: {by: "starter", date: "2026-12-29", digest: "15bb0b639ca0ae69"}
- id: general-065
  text: "Being on a waiting list can feel like limbo, with each day still to get through in the meantime."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am on a waiting list"
  examples:
  - "im on a waiting list for help"
  - "I was referred and I'm still on the waitlist."
  - "they put me on a waiting list, could be months"
  approval: {by: "starter", date: "2026-12-29", digest: "10e70e53f2c5bd76"}
- id: general-066
  text: "Recognising that you need help, and saying so, is a real step. Tell me where you'd most like some."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I need help"
  examples:
  - "i think i need some help"
  - "I've realised that I need help with this."
  - "I can't do this by myself, I need help"
  approval: {by: "starter", date: "2026-12-29", digest: "23892f06368433f9"}
- id: general-067
  text: "When something goes on this long, it can wear you down quietly, until it's hard to remember how things were before."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It has gone on a long time"
  examples:
  - "its been going on for years"
  - "This has been happening for a very long time."
  - "oh, ages, it's been like this as long as I can remember"
  approval: {by: "starter", date: "2026-12-29", digest: "c3a455928b0f97a6"}
- id: general-068
  text: "That's a long time to live with it. What has helped you keep going?"
  move: open question
  action: asking what helps
  assumes:
  - "It has gone on a long time"
  examples:
  - "been dealing with this for so long"
  - "It has dragged on for many months now."
  - "it's been, gosh, years and years at this point"
  approval: {by: "starter", date: "2026-12-29", digest: "5a4c3a76be4ddfe9"}
- id: general-069
  text: "This has been with you a long while. What makes now the time to talk about it?"
  move: open question
  action: asking for their view
  assumes:
  - "It has gone on a long time"
  examples:
  - "this isnt new, its been years"
  - "It started a long time ago and never went away."
  - "I've had this going on forever, really"
  approval: {by: "starter", date: "2026-12-29", digest: "dc97b2484926cbe2"}
- id: general-070
  text: "It's still very recent, so you may not have had the chance to take it all in."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "It happened recently"
  examples:
  - "it only happened a few days ago"
  - "This all happened just last week."
  - "it was literally yesterday, so it's pretty fresh"
  approval: {by: "starter", date: "2026-12-29", digest: "0df026d9464b0cf3"}
- id: general-071
  text: "That wasn't long ago at all. How have you been since?"
  move: open question
  action: asking about feelings
  assumes:
  - "It happened recently"
  examples:
  - "it just happened this morning actually"
  - "It happened quite recently, about two weeks ago."
  - "not long ago, like the other day"
  approval: {by: "starter", date: "2026-12-29", digest: "9f91f0ff98a87deb"}
- id: general-072
  text: "It was a long time ago, and things can stay with us whatever the calendar says."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "It happened a long time ago"
  examples:
  - "it happened years ago but still"
  - "It was a long time ago, when I was much younger."
  - "this was way back, like ten years ago"
  approval: {by: "starter", date: "2026-12-29", digest: "74026ad5835bebc2"}
- id: general-073
  text: "Noticing it get worse can be frightening. You may be wondering where it's heading."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It is getting worse"
  examples:
  - "it keeps getting worse and worse"
  - "Things have been getting steadily worse lately."
  - "I thought it'd settle but it's only getting worse"
  approval: {by: "starter", date: "2026-12-29", digest: "5086a02becd1c5f3"}
- id: general-074
  text: "It's been getting worse, and that deserves attention. What changes have you noticed?"
  move: open question
  action: asking for the story
  assumes:
  - "It is getting worse"
  examples:
  - "its gotten way worse this month"
  - "It is worse now than it has ever been."
  - "every week it seems to get a bit worse"
  approval: {by: "starter", date: "2026-12-29", digest: "34e9fd1696cb563a"}
- id: general-075
  text: "It varies for you, with some days easier than others."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Some days are better than others"
  examples:
  - "some days are better than others"
  - "I have good days and bad days."
  - "it's up and down, some days I'm okay and some I'm not"
  approval: {by: "starter", date: "2026-12-29", digest: "c590fe49955fd73d"}
- id: general-076
  text: "Some days go better than others. What tends to be different about the better ones?"
  move: open question
  action: asking what helps
  assumes:
  - "Some days are better than others"
  examples:
  - "some days are ok, others are awful"
  - "There are days when it's much easier than others."
  - "depends on the day really, some are better"
  approval: {by: "starter", date: "2026-12-29", digest: "4b529d4b581f5f72"}
- id: general-077
  text: "When it keeps happening, you can end up bracing for the next time before you're over the last."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It keeps happening"
  examples:
  - "it keeps happening over and over"
  - "The same thing happens again and again."
  - "and then it happens again, like it always does"
  approval: {by: "starter", date: "2026-12-29", digest: "15e2385d78c9ef4c"}
- id: general-078
  text: "This comes up every single day, so you don't get much of a break from it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "It happens every day"
  examples:
  - "it happens every single day now"
  - "I deal with this on a daily basis."
  - "every day, honestly, there's not a day it doesn't happen"
  approval: {by: "starter", date: "2026-12-29", digest: "59526d7754118b21"}
- id: general-079
  text: "You didn't see it coming, so there was no chance to prepare. It may take a while to catch up with it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "It was unexpected"
  examples:
  - "it came out of nowhere honestly"
  - "It was a complete shock, I never expected it."
  - "I just did not see that coming at all"
  approval: {by: "starter", date: "2026-12-29", digest: "58a35b528faa40d7"}
- id: general-080
  text: "Nights are the harder time. What is a typical one like for you?"
  move: open question
  action: asking for the story
  assumes:
  - "It is worse at night"
  examples:
  - "its always worse at night for me"
  - "It gets much worse at night when everything is quiet."
  - "daytime's okay but at night it really hits"
  approval: {by: "starter", date: "2026-12-29", digest: "1d742eb90da2b3b6"}
- id: general-081
  text: "Meeting something for the first time means having no map for it. That can be unsettling in itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "This has never happened to me before"
  examples:
  - "this has never happened to me before"
  - "I have never been through anything like this."
  - "it's all new to me, first time it's ever happened"
  approval: {by: "starter", date: "2026-12-29", digest: "51a1d605a4451652"}
- id: general-082
  text: "You've been through this before. What did you learn then that might be of use now?"
  move: open question
  action: asking what helps
  assumes:
  - "I have been through this before"
  examples:
  - "ive been through this before sadly"
  - "I went through the same thing a few years ago."
  - "not my first time, I've dealt with this before"
  approval: {by: "starter", date: "2026-12-29", digest: "4565e665e70dd30f"}
- id: general-083
  text: "With no time to spare, even things that might help can feel like one more job on the list."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have no time"
  examples:
  - "i dont have time for any of that"
  - "There are not enough hours in the day, I have no time."
  - "I'd love to but when? I've got zero time"
  approval: {by: "starter", date: "2026-12-29", digest: "c8776916535b5df7"}
- id: general-084
  text: "Time is very short for you. What takes up most of it?"
  move: open question
  action: asking for the story
  assumes:
  - "I have no time"
  examples:
  - "no time for myself at all"
  - "I never have any free time these days."
  - "I'm running from one thing to the next, there's just no time"
  approval: {by: "starter", date: "2026-12-29", digest: "1a3f26b79766d583"}
- id: general-085
  text: "This is hard, and you're feeling the weight of it."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "It is hard"
  examples:
  - "its just really hard right now"
  - "It has been so difficult to deal with."
  - "yeah it's tough, it's really tough"
  approval: {by: "starter", date: "2026-12-29", digest: "a418e6b1b3f32af6"}
- id: general-086
  text: "You're finding it hard. Which part takes the most out of you?"
  move: open question
  action: asking about feelings
  assumes:
  - "It is hard"
  examples:
  - "this is so hard for me"
  - "It's much harder than I expected it to be."
  - "I won't lie, it's been pretty difficult"
  approval: {by: "starter", date: "2026-12-29", digest: "05a4e22c62e18715"}
- id: general-087
  text: "When you're struggling, ordinary things can take far more effort than anyone watching would guess."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am struggling"
  examples:
  - "im really struggling at the moment"
  - "I've been struggling quite a lot lately."
  - "to be honest I'm kind of struggling with everything"
  approval: {by: "starter", date: "2026-12-29", digest: "c86bfe9984cd4038"}
- id: general-088
  text: "There's a lot going on for you, all wanting attention at once."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have a lot going on"
  examples:
  - "got a lot going on right now"
  - "I have so much on my plate at the moment."
  - "it's one thing after another, there's just loads going on"
  approval: {by: "starter", date: "2026-12-29", digest: "3f51c460fd583fbb"}
- id: general-089
  text: "Being fed up can be a sign of how much patience you've already spent. You'd like something to give."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am fed up"
  examples:
  - "im so fed up with this situation"
  - "I'm sick and tired of the same old problem."
  - "honestly I've had it up to here, I'm fed up"
  approval: {by: "starter", date: "2026-12-29", digest: "83b16b6171d4db48"}
- id: general-090
  text: "It feels unfair, and that can sting in its own way, on top of the thing itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It is not fair"
  examples:
  - "its just not fair at all"
  - "It seems so unfair that this happened to me."
  - "I did everything right, it's so unfair"
  approval: {by: "starter", date: "2026-12-29", digest: "4b55931934f1e2f8"}
- id: general-091
  text: "It's a complicated situation, with more to it than a quick telling would cover."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "It is complicated"
  examples:
  - "its complicated, hard to explain really"
  - "The whole situation is very complicated."
  - "well it's messy, there's a lot of complicated bits to it"
  approval: {by: "starter", date: "2026-12-29", digest: "ffeae41d474594b3"}
- id: general-092
  text: "Feeling confused is uncomfortable. You may have several pieces that each make sense and still won't fit together."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am confused"
  examples:
  - "im so confused about all this"
  - "I feel really confused and can't make sense of it."
  - "my head's all over the place, I'm just confused"
  approval: {by: "starter", date: "2026-12-29", digest: "ccc49ef105ea7e82"}
- id: general-093
  text: "Let's take the confusion a piece at a time. What are you sure of, and where does it get unclear?"
  move: open question
  action: asking for their view
  assumes:
  - "I am confused"
  examples:
  - "just really confused right now tbh"
  - "The more I think about it, the more confused I get."
  - "I don't know what to think, it's got me so confused"
  approval: {by: "starter", date: "2026-12-29", digest: "4c8c5573be835e05"}
- id: general-094
  text: "Not understanding why can keep a thing open in your mind. A reason might at least give you something to work with."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not understand why"
  examples:
  - "i just dont understand why it happened"
  - "I keep asking myself why and I can't understand it."
  - "why, though, that's what I don't get"
  approval: {by: "starter", date: "2026-12-29", digest: "6373feec20eb0db4"}
- id: general-095
  text: "You aren't sure what you're feeling. It doesn't need a name before we can talk about it."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I do not know how I feel"
  examples:
  - "i dont even know how i feel"
  - "I can't work out what I'm feeling about it."
  - "sad? angry? I really don't know how I feel"
  approval: {by: "starter", date: "2026-12-29", digest: "a23f3afd80ee1728"}
- id: general-096
  text: "You have mixed feelings about it, and each of them may have something to tell you."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I have mixed feelings"
  examples:
  - "i have mixed feelings about it"
  - "I feel both happy and sad about the whole thing."
  - "it's bittersweet I guess, my feelings are really mixed"
  approval: {by: "starter", date: "2026-12-29", digest: "b7219ceec8c786f7"}
- id: general-097
  text: "It keeps coming back into your thoughts, which can make it hard to give anything else your full attention."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I keep thinking about it"
  examples:
  - "i cant stop thinking about it"
  - "I keep replaying it in my head."
  - "I try to do other stuff but I keep thinking about it"
  approval: {by: "starter", date: "2026-12-29", digest: "683b3800c0ad8adc"}
- id: general-098
  text: "Keeping it out of mind can give you a breather, though it may take some effort to hold it there."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I try not to think about it"
  examples:
  - "i try not to think about it"
  - "Mostly I push it to the back of my mind."
  - "I just sort of block it out and try not to dwell"
  approval: {by: "starter", date: "2026-12-29", digest: "9bf26e6de59e55c4"}
- id: general-099
  text: "You've been putting it off. What comes up for you when you get close to doing it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I keep putting it off"
  examples:
  - "i keep putting it off every day"
  - "I know I need to, but I keep postponing it."
  - "I say I'll do it tomorrow and then I put it off again"
  approval: {by: "starter", date: "2026-12-29", digest: "2115248925046030"}
- id: general-100
  text: "You're wondering whether you're making too much of it. If it's on your mind, that's reason enough to talk about it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I might be overreacting"
  examples:
  - "maybe im just overreacting about it"
  - "I could be making a big deal out of nothing."
  - "it's probably silly, I might be blowing it out of proportion"
  approval: {by: "starter", date: "2026-12-29", digest: "23d00a873fbfe137"}
- id: general-101
  text: "You're mindful of what others go through. There's still room for your own troubles, without ranking them."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Other people have it worse"
  examples:
  - "other people have it way worse"
  - "I shouldn't complain when others are worse off than me."
  - "I know there's people with much bigger problems than mine"
  approval: {by: "starter", date: "2026-12-29", digest: "7e113be9d78db51a"}
- id: general-102
  text: "Waiting for news can fill a lot of headspace, with little to do except imagine the answers."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am waiting for news"
  examples:
  - "still waiting to hear back from them"
  - "I'm waiting for news and should know by Friday."
  - "no word yet, I'm just sat here waiting to find out"
  approval: {by: "starter", date: "2026-12-29", digest: "a0e7728396a525ef"}
- id: general-103
  text: "Not knowing what will happen leaves you trying to be ready for everything, and that can be tiring."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know what will happen"
  examples:
  - "i dont know whats going to happen"
  - "Everything is up in the air and I don't know how it will end."
  - "who knows what happens next, I certainly don't"
  approval: {by: "starter", date: "2026-12-29", digest: "1173af16d264fbde"}
- id: general-104
  text: "I'm sorry it's been a bad day. What happened?"
  move: open question
  action: asking for the story
  assumes:
  - "I am having a bad day"
  examples:
  - "having a really bad day today"
  - "Today has been terrible from start to finish."
  - "ugh, what a day, it's been awful"
  approval: {by: "starter", date: "2026-12-29", digest: "8b8617d26d134fe1"}
- id: general-105
  text: "A bad day can colour everything until it's over. It might help to set some of it down here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am having a bad day"
  examples:
  - "today sucks, just a bad day"
  - "I'm having one of those days where it all goes wrong."
  - "rubbish day, honestly, really rubbish"
  approval: {by: "starter", date: "2026-12-29", digest: "d679f8e6a42752a9"}
- id: general-106
  text: "It's been a rough week for you. Which part is still with you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am having a bad week"
  examples:
  - "this week has been so bad"
  - "I've had a really rough week."
  - "it's been the week from hell, I tell you"
  approval: {by: "starter", date: "2026-12-29", digest: "2f2b54bd767b9c2a"}
- id: general-107
  text: "You need to talk, and there's time for that here. Begin wherever is easiest."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I need to talk"
  examples:
  - "i just need someone to talk to"
  - "I really need to talk about something."
  - "hey, have you got a minute, I need to talk"
  approval: {by: "starter", date: "2026-12-29", digest: "2f60a5ef84c0f80f"}
- id: general-108
  text: "You've got something you need to talk about. What's been going on?"
  move: open question
  action: asking for the story
  assumes:
  - "I need to talk"
  examples:
  - "need to talk to somebody right now"
  - "Something is bothering me and I need to talk it through."
  - "so I kind of need to talk, if that's okay"
  approval: {by: "starter", date: "2026-12-29", digest: "43a03e65da022572"}
- id: general-109
  text: "You want to let it out. Go ahead, it needn't be tidy or polite."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to vent"
  examples:
  - "i just need to vent for a bit"
  - "I don't want solutions, I only want to vent."
  - "can I just rant a second, I need to get this out"
  approval: {by: "starter", date: "2026-12-29", digest: "681667a66a40a941"}
- id: general-110
  text: "You're not doing well, and it's good that you said so. What's been the matter?"
  move: open question
  action: asking for the story
  assumes:
  - "I am not doing well"
  examples:
  - "not doing so good right now"
  - "To be honest, I'm not doing very well."
  - "eh, not great, I'm really not okay today"
  approval: {by: "starter", date: "2026-12-29", digest: "4e7089427640f3aa"}
- id: general-111
  text: "You'd like some advice. So that it fits, what's the situation you're facing?"
  move: open question
  action: asking for the story
  assumes:
  - "I want advice"
  examples:
  - "i need some advice about something"
  - "I was hoping to get your advice on a problem."
  - "so I could use a bit of advice, if you've got any"
  approval: {by: "starter", date: "2026-12-29", digest: "afd754a42ff7f676"}
- id: general-112
  text: "It's good to hear that you're doing all right. What would you like to use this time for?"
  move: open question
  action: asking what they want
  assumes:
  - "I am doing okay"
  examples:
  - "im doing ok at the moment"
  - "I'm doing pretty well, all things considered."
  - "oh, not bad, I'm alright really"
  approval: {by: "starter", date: "2026-12-29", digest: "010b238bbaf1a656"}
- id: general-113
  text: "A good day is worth noticing. What made it one?"
  move: open question
  action: asking for the story
  assumes:
  - "I had a good day"
  examples:
  - "had a really good day today"
  - "Today was a good day for a change."
  - "you know what, today actually went great"
  approval: {by: "starter", date: "2026-12-29", digest: "115bc61358db60dd"}
- id: general-114
  text: "You're afraid of how they'll react, and you may have played the conversation through in your head already."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of how they will react"
  examples:
  - "im scared of how theyll react"
  - "I'm afraid of what they will say when they find out."
  - "I want to say something but their reaction scares me"
  approval: {by: "starter", date: "2026-12-29", digest: "1eee7517dd25e502"}
- id: general-115
  text: "Their reaction is what worries you. What are you afraid they might say or do?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am afraid of how they will react"
  examples:
  - "worried how she will take it"
  - "I'm frightened of how he'll react if I bring it up."
  - "what if they freak out, that's what I'm scared of"
  approval: {by: "starter", date: "2026-12-29", digest: "d7fb28bbe4f95a4f"}
- id: general-116
  text: "You don't want to upset them. With so much thought going to their feelings, your own may be waiting their turn."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to upset them"
  examples:
  - "i dont want to upset them"
  - "The last thing I want is to hurt her feelings."
  - "I keep quiet because I don't wanna upset him"
  approval: {by: "starter", date: "2026-12-29", digest: "8558b97980adc6b3"}
- id: general-117
  text: "You'd like to avoid upsetting them. If that weren't a worry, what would you want them to know?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not want to upset them"
  examples:
  - "dont want to make them feel bad"
  - "I would hate to upset them by saying it."
  - "it'd only upset them and I don't want that"
  approval: {by: "starter", date: "2026-12-29", digest: "45682a363b752449"}
- id: general-118
  text: "Not wanting to let people down says that they matter to you. It can also be a lot of pressure to live under."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not want to disappoint people"
  examples:
  - "i dont want to let anyone down"
  - "I'm anxious not to disappoint the people around me."
  - "everyone's counting on me and I don't want to disappoint them"
  approval: {by: "starter", date: "2026-12-29", digest: "80a4980507cd8a64"}
- id: general-119
  text: "Worrying about being judged can make you careful with every word. You don't have to present things well here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry about being judged"
  examples:
  - "im afraid people will judge me"
  - "I worry about what everyone will think of me."
  - "they'll all judge me, that's what I keep worrying about"
  approval: {by: "starter", date: "2026-12-29", digest: "7cd8f5ce8911b109"}
- id: general-120
  text: "You're planning to talk to them. What's the one thing you most want them to come away knowing?"
  move: open question
  action: asking what they want
  assumes:
  - "I am going to talk to them"
  examples:
  - "im going to talk to them tomorrow"
  - "I've decided to sit down and speak with her."
  - "right, I'm gonna have a word with him about it"
  approval: {by: "starter", date: "2026-12-29", digest: "ccca39c54ad9c73f"}
- id: general-121
  text: "With people telling you what to do, it can get hard to hear what you think yourself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "People tell me what to do"
  examples:
  - "everyone keeps telling me what to do"
  - "People are always telling me how I should handle it."
  - "they've all got opinions, do this, do that"
  approval: {by: "starter", date: "2026-12-29", digest: "c9c89b0ea1cd954d"}
- id: general-122
  text: "Coming here was someone else's idea. What, if anything, would make it worthwhile for you?"
  move: open question
  action: asking what they want
  assumes:
  - "Someone told me to come here"
  examples:
  - "my friend told me to try this chat"
  - "I'm only here because my doctor told me to come."
  - "wasn't my idea, my wife said I should come on here"
  approval: {by: "starter", date: "2026-12-29", digest: "4f5ef34d065fbbb6"}
- id: general-123
  text: "Having a decision to make can follow you around, particularly if each option means giving something up."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I need to make a decision"
  examples:
  - "i need to make a decision soon"
  - "I have a big decision to make and it's weighing on me."
  - "I've got to decide one way or the other"
  approval: {by: "starter", date: "2026-12-29", digest: "6b7d50201a0c1e4c"}
- id: general-124
  text: "You have a decision in front of you. What matters most to you in making it?"
  move: open question
  action: asking what they want
  assumes:
  - "I need to make a decision"
  examples:
  - "have to decide by next week"
  - "I need to choose between two options."
  - "so there's this choice I have to make, and it's a big one"
  approval: {by: "starter", date: "2026-12-29", digest: "071f9e944390a9f3"}
- id: general-125
  text: "You're torn, and neither way has won you over yet."
  move: simple reflection
  action: reflecting ambivalence
  assumes:
  - "I cannot decide"
  examples:
  - "i cant make up my mind"
  - "I keep going back and forth and can't decide."
  - "one minute it's yes, next it's no, I just can't choose"
  approval: {by: "starter", date: "2026-12-29", digest: "6d7b128b2fe4d748"}
- id: general-126
  text: "The fear of choosing wrongly can make standing still feel safest. It also suggests how much you care about the result."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of making the wrong choice"
  examples:
  - "scared ill make the wrong choice"
  - "I'm afraid I'll pick wrong and regret it."
  - "what if I choose the wrong thing, that terrifies me"
  approval: {by: "starter", date: "2026-12-29", digest: "b5aef355bafe2df5"}
- id: general-127
  text: "You've come to a decision. How does it sit with you now?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have made a decision"
  examples:
  - "ive made up my mind now"
  - "After a lot of thought, I've made my decision."
  - "so I've decided, finally, it's settled"
  approval: {by: "starter", date: "2026-12-29", digest: "d38ffd6f6c9f1fb8"}
- id: general-128
  text: "You want to make a change. What are your own biggest reasons for it?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I want to change"
  examples:
  - "i really want to change my ways"
  - "I want to make some changes in my life."
  - "something's got to give, I want to change"
  approval: {by: "starter", date: "2026-12-29", digest: "1e29ec858bdecb07"}
- id: general-129
  text: "You want to change, so perhaps you already have some picture of how you'd like life to be."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to change"
  examples:
  - "i want to change, i mean it"
  - "I would like to change and do things differently."
  - "I don't want to stay like this, I want to change"
  approval: {by: "starter", date: "2026-12-29", digest: "14d3a32282dfbe6b"}
- id: general-130
  text: "You don't feel ready yet, and the timing is yours to decide."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I am not ready"
  examples:
  - "im just not ready for that yet"
  - "I don't think I am ready to take that step."
  - "maybe someday but I'm not ready right now"
  approval: {by: "starter", date: "2026-12-29", digest: "282c89a32333c95d"}
- id: general-131
  text: "You feel ready. What has brought you to this point?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am ready to change"
  examples:
  - "im ready to make a change"
  - "I finally feel ready to change things."
  - "it's time, you know, I'm ready to change"
  approval: {by: "starter", date: "2026-12-29", digest: "f408abbf1f57ef66"}
- id: general-132
  text: "Change frightens you. What's familiar can feel safer, even when it isn't comfortable."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of change"
  examples:
  - "change really scares me a lot"
  - "I'm afraid of things changing."
  - "I've never been good with change, it frightens me"
  approval: {by: "starter", date: "2026-12-29", digest: "7071babd9bc22eb4"}
- id: general-133
  text: "You know what needs doing. Getting from knowing to doing is often where the real difficulty lies."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I know what I need to do"
  examples:
  - "i know what i need to do, i just dont"
  - "I know exactly what I have to do, but it's hard."
  - "deep down I know what I've gotta do"
  approval: {by: "starter", date: "2026-12-29", digest: "71ac81366ba5dd5c"}
- id: general-134
  text: "You're doubting whether you can do it. What would make you feel even slightly more able to?"
  move: open question
  action: asking about confidence
  assumes:
  - "I doubt I can do it"
  examples:
  - "i dont think i can do it"
  - "I'm not confident that I can manage that."
  - "I'd like to, I just doubt I've got it in me"
  approval: {by: "starter", date: "2026-12-29", digest: "32f62e566e53a4d9"}
- id: general-135
  text: "You believe you can manage this. What gives you that confidence?"
  move: open question
  action: asking about confidence
  assumes:
  - "I think I can do it"
  examples:
  - "i think i can do this"
  - "I'm fairly confident I can manage it."
  - "yeah, I reckon I can do that"
  approval: {by: "starter", date: "2026-12-29", digest: "87b13eb9aa6bb9ef"}
- id: general-136
  text: "You have a plan in mind. What does it involve, and what would come first?"
  move: open question
  action: asking about next steps
  assumes:
  - "I have a plan"
  examples:
  - "i have a plan for sorting this out"
  - "I've made a plan for how to tackle next week."
  - "so I've got a bit of a plan to get back on track"
  approval: {by: "starter", date: "2026-12-29", digest: "1e9abd52b054893c"}
- id: general-137
  text: "A setback can make earlier effort seem to vanish, though what you learned along the way is still yours."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I had a setback"
  examples:
  - "had a setback this week, back to square one"
  - "I was doing well and then I had a setback."
  - "one step forward two steps back, another setback"
  approval: {by: "starter", date: "2026-12-29", digest: "056f2065865ef3e9"}
- id: general-138
  text: "You're taking it a day at a time, which is a practical way of keeping things to a size you can handle."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I take one day at a time"
  examples:
  - "just taking it one day at a time"
  - "I'm trying to take each day as it comes."
  - "day by day, that's how I'm doing it"
  approval: {by: "starter", date: "2026-12-29", digest: "fd6f52ef556dcb8b"}
- id: general-139
  text: "You'd like to move on. What do you want to leave behind, and what would you keep?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to move on"
  examples:
  - "i just want to move on"
  - "I want to put this behind me and move forward."
  - "I'm so ready to move on from all this"
  approval: {by: "starter", date: "2026-12-29", digest: "ee8508c04537187f"}
- id: general-140
  text: "You wish you'd done it differently. Looking back, you can probably see things that were much less clear at the time."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I wish I had acted differently"
  examples:
  - "wish id handled it differently tbh"
  - "I wish I had done things another way."
  - "if I could go back I'd do it all differently"
  approval: {by: "starter", date: "2026-12-29", digest: "cb8892456403f70b"}
- id: general-141
  text: "Walking is something you enjoy. It can give your thoughts a bit of room to move as well."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I enjoy walking"
  examples:
  - "i like going for long walks"
  - "I really enjoy a walk in the park after work."
  - "I do love a good walk, clears my head"
  approval: {by: "starter", date: "2026-12-29", digest: "bbdde62fb61b0eff"}
- id: general-142
  text: "You like to walk. Where do you most enjoy going, and how do you feel afterwards?"
  move: open question
  action: asking for the story
  assumes:
  - "I enjoy walking"
  examples:
  - "walking is my favorite thing to do"
  - "I enjoy walking whenever I get the chance."
  - "mostly I like to get out and walk"
  approval: {by: "starter", date: "2026-12-29", digest: "1ccc4ad98d4c5209"}
- id: general-143
  text: "Music is something you enjoy. What do you put on when you need a lift or some company?"
  move: open question
  action: asking what helps
  assumes:
  - "I enjoy music"
  examples:
  - "i love listening to music a lot"
  - "Music is one of the few things I really enjoy."
  - "I stick my headphones on, I love my music"
  approval: {by: "starter", date: "2026-12-29", digest: "ce67992a6b6b7647"}
- id: general-144
  text: "You enjoy reading. A book can be somewhere else to be for a while, with nothing asked of you."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I enjoy reading"
  examples:
  - "i like to read when i can"
  - "I love curling up with a good novel."
  - "I'm a big reader, always enjoyed books"
  approval: {by: "starter", date: "2026-12-29", digest: "719af11e5bdfc30f"}
- id: general-145
  text: "Cooking is a pleasure for you. What do you like about the time you spend on it?"
  move: open question
  action: asking for the story
  assumes:
  - "I enjoy cooking"
  examples:
  - "i really enjoy cooking and baking"
  - "I love cooking, it relaxes me."
  - "I like messing about in the kitchen, cooking new stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "3cfe656e9dd17c7e"}
- id: general-146
  text: "You enjoy games. What do you get from playing: a challenge, company, a way to switch off?"
  move: open question
  action: asking for the story
  assumes:
  - "I enjoy playing games"
  examples:
  - "i like playing video games to unwind"
  - "I enjoy board games at the weekend."
  - "gaming mostly, I love playing online"
  approval: {by: "starter", date: "2026-12-29", digest: "f6065bdd200212ad"}
- id: general-147
  text: "You love your pet. An animal's company can be a comfort, with no explaining needed."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I love my pet"
  examples:
  - "i love my dog so much"
  - "My cat means the world to me, I adore her."
  - "honestly my dog's the best thing in my life, love him to bits"
  approval: {by: "starter", date: "2026-12-29", digest: "d35f979a866de3b1"}
- id: general-148
  text: "Tell me about your pet. What difference do they make to your days?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have a pet"
  examples:
  - "i have a cat at home"
  - "We have two dogs who keep me busy."
  - "it's just me and my little dog"
  approval: {by: "starter", date: "2026-12-29", digest: "cad55d6255d8a067"}
- id: general-149
  text: "Exercise does you good, and you've noticed the difference it makes."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "Exercise helps me"
  examples:
  - "working out really helps me cope"
  - "I find that going for a run helps a lot."
  - "the gym helps, I always feel better after exercise"
  approval: {by: "starter", date: "2026-12-29", digest: "155761ba6dda745c"}
- id: general-150
  text: "You enjoy making things. It can be absorbing, and it leaves you with something that's your own."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I enjoy making things"
  examples:
  - "i love making stuff, drawing and crafts"
  - "I enjoy knitting and making things by hand."
  - "I like to paint and make little things when I can"
  approval: {by: "starter", date: "2026-12-29", digest: "7d3b46e8a76bdade"}
- id: general-151
  text: "You like being outdoors. What changes for you when you're out there?"
  move: open question
  action: asking about the impact
  assumes:
  - "I enjoy being outdoors"
  examples:
  - "i love being outside in nature"
  - "I really enjoy being out in the garden."
  - "fresh air, trees, I just like being outdoors"
  approval: {by: "starter", date: "2026-12-29", digest: "43fe4cfdc0c84175"}
- id: general-152
  text: "You've found that writing helps. That's a way of looking after yourself that you can return to."
  move: affirmation
  action: affirming a strength
  assumes:
  - "Writing helps me"
  examples:
  - "journaling helps me quite a bit"
  - "Writing things down helps me sort out my thoughts."
  - "I scribble in a diary and it does help"
  approval: {by: "starter", date: "2026-12-29", digest: "bb06389ae0d76644"}
- id: general-153
  text: "Watching something is one of your pleasures. What kind of thing do you go back to?"
  move: open question
  action: asking for the story
  assumes:
  - "I enjoy watching television"
  examples:
  - "i like watching tv shows at night"
  - "I enjoy a good series on television."
  - "honestly I just love vegging out in front of the telly"
  approval: {by: "starter", date: "2026-12-29", digest: "42de3195407b319c"}
- id: general-154
  text: "Meditating helps you, so you have a way of steadying yourself that you know can work."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "Meditation helps me"
  examples:
  - "meditation helps me calm down a bit"
  - "I find ten minutes of meditating really helpful."
  - "I do this meditation thing and it kind of helps"
  approval: {by: "starter", date: "2026-12-29", digest: "e8090a2b8e9cf9c4"}
- id: general-155
  text: "Your faith helps you. It may give you something to hold on to that's larger than any one day."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "My faith helps me"
  examples:
  - "my faith helps me get through"
  - "My faith in God has been a great help to me."
  - "I lean on my faith a lot, it keeps me going"
  approval: {by: "starter", date: "2026-12-29", digest: "de18eb3da1beceeb"}
- id: general-156
  text: "Prayer is part of your life. What does it give you at times like this?"
  move: open question
  action: asking what helps
  assumes:
  - "I pray"
  examples:
  - "i pray about it every day"
  - "I have been praying a lot lately."
  - "mostly I just pray, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "afd5cf583af8277a"}
- id: general-157
  text: "Keeping busy can give the day a shape. The quiet moments may be a different matter."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I keep myself busy"
  examples:
  - "i just keep myself busy all day"
  - "I stay busy so that I don't have to think."
  - "I'm always finding something to do, keeping busy"
  approval: {by: "starter", date: "2026-12-29", digest: "318c83d32b43ad23"}
- id: general-158
  text: "Your family matters a great deal to you. How does that shape what you want here?"
  move: open question
  action: asking what they want
  assumes:
  - "My family is important to me"
  examples:
  - "my family means everything to me"
  - "Family is the most important thing in my life."
  - "at the end of the day my family's what matters"
  approval: {by: "starter", date: "2026-12-29", digest: "90f68f5ed559fa63"}
- id: general-159
  text: "You want to change, and you don't yet know how. The wish is there, and the route is the missing part."
  move: summary
  action: reflecting a wish
  assumes:
  - "I want to change"
  - "I do not know how to change"
  examples:
  - "i want to change but dont know how"
  - "I really want to change, but I have no idea how to go about it."
  - "I wanna be different, I just don't know how you do that"
  approval: {by: "starter", date: "2026-12-29", digest: "2bc5d775cb564baf"}
- id: general-160
  text: "This has gone on a long time, and it's getting worse. Together, those are good reasons to take it seriously."
  move: summary
  action: reflecting the situation
  assumes:
  - "It has gone on a long time"
  - "It is getting worse"
  examples:
  - "been like this for years and its getting worse"
  - "It began long ago and it has been worsening lately."
  - "it's gone on forever and now it's even worse"
  approval: {by: "starter", date: "2026-12-29", digest: "1ad856a0a92b9a33"}
- id: general-161
  text: "You're struggling, and you haven't told anyone. So you've had both the difficulty and the silence around it to manage."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am struggling"
  - "I have not told anyone"
  examples:
  - "im struggling and havent told anyone"
  - "I've been struggling badly but I have told nobody."
  - "I haven't let on to anyone but I'm really struggling"
  approval: {by: "starter", date: "2026-12-29", digest: "f73e5689179ebab3"}
- id: general-162
  text: "You want to tell them, and you're afraid of how they'll react. Speaking and staying quiet may each seem to have a cost."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I want to tell them"
  - "I am afraid of how they will react"
  examples:
  - "want to tell them but scared how theyll react"
  - "I want to tell my parents, but I'm afraid of their reaction."
  - "I do wanna tell her, I'm just scared how she'll take it"
  approval: {by: "starter", date: "2026-12-29", digest: "8bc8f8bf5329c595"}
- id: general-163
  text: "You've tried everything you can think of, and now you don't know what to do. That's a tiring place to have reached."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I have tried everything"
  - "I do not know what to do"
  examples:
  - "tried everything, dont know what to do now"
  - "I have tried it all and I don't know what else to do."
  - "what do I even do, I've tried everything, I have no idea"
  approval: {by: "starter", date: "2026-12-29", digest: "874c9bb43b102079"}
- id: general-164
  text: "You're doing your best, and it's still hard. Finding it hard takes nothing away from the effort."
  move: summary
  action: affirming a strength
  assumes:
  - "I am trying my best"
  - "It is hard"
  examples:
  - "trying my best but its so hard"
  - "I'm doing my very best, and it is still really difficult."
  - "it's tough, I'm giving it everything but it's tough"
  approval: {by: "starter", date: "2026-12-29", digest: "3b8cbba58b702455"}
- id: general-165
  text: "You need help, and you can't afford it. You've worked out what's needed, and money is in the way."
  move: summary
  action: reflecting an obstacle
  assumes:
  - "I need help"
  - "I cannot afford help"
  examples:
  - "i need help but cant afford it"
  - "I know I need professional help, but I can't pay for it."
  - "I need to see someone, thing is I can't afford to"
  approval: {by: "starter", date: "2026-12-29", digest: "a7b7bc5b9c10991b"}
- id: general-166
  text: "For lower-cost help, you could ask a doctor what's free locally. Charities, peer groups and training clinics are worth a look too, and some therapists reduce their fees."
  move: suggestion
  action: pointing to support
  assumes:
  - "I cannot afford help"
  examples:
  - "cant afford therapy, what can i do"
  - "Where can I get support if I can't afford to pay for it?"
  - "any ideas? I don't have the money for a counsellor"
  approval: {by: "starter", date: "2026-12-29", digest: "2f6c9888d6d096c1"}
- id: general-167
  text: "A doctor or a recognised professional register is a good place to start looking for a therapist. You could ask for a short first call to see whether they suit you."
  move: suggestion
  action: pointing to support
  assumes:
  - "I want to see a therapist"
  examples:
  - "i want a therapist, how do i find one"
  - "I'd like to start counselling. Where should I begin?"
  - "so I want to try therapy but how do you even get it"
  approval: {by: "starter", date: "2026-12-29", digest: "1eb9946d73224603"}
- id: general-168
  text: "You could imagine you've already chosen one option and live with that for a day, then swap. Notice where you feel relief and where you feel regret."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I need to make a decision"
  examples:
  - "i have to decide, how do i choose"
  - "I need to make a decision. What's a good way to go about it?"
  - "got to pick one, any tips for deciding"
  approval: {by: "starter", date: "2026-12-29", digest: "2b4c8476fddf8c7c"}
- id: general-169
  text: "If you'd like to tell someone, you might pick the person who feels safest and start small: \"Something's been on my mind. Could I talk to you about it?\""
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have not told anyone"
  examples:
  - "havent told anyone, how do i bring it up"
  - "I've told nobody so far. How should I start?"
  - "nobody knows yet, what would I even say"
  approval: {by: "starter", date: "2026-12-29", digest: "705cfbcc49a96ad7"}
- id: general-170
  text: "How has all this left you feeling?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "so thats basically what happened with them"
  - "We had a meeting and they told me it was going ahead regardless."
  - "and then they just left and that was that"
  approval: {by: "starter", date: "2026-12-29", digest: "74b8d7da1c071676"}
- id: general-171
  text: "When you think about it now, which feeling is strongest?"
  move: open question
  action: asking about feelings
  examples:
  - "im sad and mad and everything at once"
  - "It brought up all sorts of emotions for me."
  - "I was upset, then annoyed, then I don't even know"
  approval: {by: "starter", date: "2026-12-29", digest: "637bf2bcc4f39fbe"}
- id: general-172
  text: "What has been the hardest part for you?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "its been a lot to deal with"
  - "The last few months have been very difficult for several reasons."
  - "first one thing went wrong and then everything else did"
  approval: {by: "starter", date: "2026-12-29", digest: "759e87dfac0c0bcb"}
- id: general-173
  text: "What worries you most about it?"
  move: open question
  action: asking about feelings
  cue: trouble
  examples:
  - "i have a bad feeling about this"
  - "I'm concerned about where this is all going."
  - "it's just been nagging at me, like what if it goes wrong"
  approval: {by: "starter", date: "2026-12-29", digest: "b4083a7a374593ef"}
- id: general-175
  text: "How is this affecting your everyday life?"
  move: open question
  action: asking about the impact
  cue: trouble
  examples:
  - "this problem just wont go away"
  - "I've been dealing with an issue that's taking over a bit."
  - "it's always there in the background, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "382a2d23e93e53a2"}
- id: general-179
  text: "Who, if anyone, can you lean on with this?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "im dealing with a lot by myself"
  - "It's a heavy thing to be going through."
  - "I've just been trying to handle it all somehow"
  approval: {by: "starter", date: "2026-12-29", digest: "d3e2bf1bb5542814"}
- id: general-180
  text: "What kind of support would make the most difference right now?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "could really use some support with this"
  - "I'm finding it too much to manage as things are."
  - "I just wish someone would give me a hand, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "67577ff095a691b5"}
- id: general-182
  text: "How have you been getting through it so far?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "its been a rough few months"
  - "Things have been difficult ever since it happened."
  - "it's been nonstop, honestly, I don't know how I'm still standing"
  approval: {by: "starter", date: "2026-12-29", digest: "05e49f87cddf89e4"}
- id: general-183
  text: "What gives you a bit of relief, even briefly?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "i never get a break from it"
  - "It weighs on me for most of the day."
  - "I just can't seem to switch off from all this"
  approval: {by: "starter", date: "2026-12-29", digest: "d7df82beb2301655"}
- id: general-184
  text: "What has helped you through difficult times in the past?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "not sure how ill get through this"
  - "I'm going through a hard patch at the moment."
  - "this one's really knocked me sideways"
  approval: {by: "starter", date: "2026-12-29", digest: "dc7685ff0ce64ea6"}
- id: general-185
  text: "What have you tried so far, if anything, and how did it go?"
  move: open question
  action: asking what helps
  cue: trouble
  examples:
  - "i need to fix this somehow"
  - "I've been looking for a way to sort this problem out."
  - "I've been trying to get on top of it for a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "d0316bad288d5f1d"}
- id: general-186
  text: "If things went as well as they realistically could, what would that look like?"
  move: open question
  action: asking what they want
  examples:
  - "i dont want it to stay like this"
  - "I'd like the situation to be different from how it is."
  - "I just want it sorted one way or another"
  approval: {by: "starter", date: "2026-12-29", digest: "6ce5b2e923b678e5"}
- id: general-187
  text: "A few months from now, what would you like to be different?"
  move: open question
  action: asking what they want
  examples:
  - "been thinking about the future a lot"
  - "I can't see things carrying on in the same way."
  - "I keep wondering where I'll be this time next year"
  approval: {by: "starter", date: "2026-12-29", digest: "4ac0aa12f454e357"}
- id: general-190
  text: "What is one small step that feels within reach?"
  move: open question
  action: asking about next steps
  examples:
  - "i should probably do something about it"
  - "I think it's time I started dealing with this."
  - "okay so I guess I need to get moving on it"
  approval: {by: "starter", date: "2026-12-29", digest: "2d29e75841232560"}
- id: general-194
  text: "What do you make of it yourself?"
  move: open question
  action: asking for their view
  cue: question
  examples:
  - "they said one thing and did another"
  - "It was a strange thing to happen and I've wondered about it since."
  - "so that's what they told me, anyway"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "90b32315a9050694"
- id: general-196
  text: "What do you need most today?"
  move: open question
  action: asking what they want
  examples:
  - "everything feels like a lot today"
  - "I'm only trying to get through the next few hours."
  - "I can't think about the big stuff right now"
  approval: {by: "starter", date: "2026-12-29", digest: "694b4be35ff27437"}
- id: general-200
  text: "That's a difficult thing to be dealing with."
  move: simple reflection
  action: reflecting the situation
  cue: trouble
  examples:
  - "things are pretty bad at the moment"
  - "I've run into a serious problem and it's getting to me."
  - "so yeah, it's not a great situation"
  approval: {by: "starter", date: "2026-12-29", digest: "aeafa49817854e1f"}
- id: general-201
  text: "This has been on your mind, and it isn't sitting easily."
  move: simple reflection
  action: reflecting a feeling
  cue: trouble
  examples:
  - "something has been bugging me lately"
  - "There is a situation that I keep coming back to."
  - "it's been kind of niggling away at me"
  approval: {by: "starter", date: "2026-12-29", digest: "0e0e6d95eba814c2"}
- id: general-202
  text: "This matters to you, or it wouldn't be affecting you the way it is."
  move: complex reflection
  action: reflecting a wish
  cue: trouble
  examples:
  - "it really got to me this time"
  - "I was more upset by it than I expected."
  - "I shouldn't care so much but it hurts"
  approval: {by: "starter", date: "2026-12-29", digest: "58749d9c0fed1d1d"}
- id: general-203
  text: "You'd like things to be different from how they are just now."
  move: complex reflection
  action: reflecting a wish
  cue: trouble
  examples:
  - "i hate that its like this"
  - "This isn't how I wanted things to turn out."
  - "it wasn't supposed to go this way, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "c3b427749f6122b2"}
- id: general-205
  text: "There may be more to this than fits easily into a message."
  move: complex reflection
  action: reflecting the situation
  examples:
  - "long story but its a mess"
  - "A great deal has happened and that is only part of it."
  - "and that's not even the half of it"
  approval: {by: "starter", date: "2026-12-29", digest: "b93e854d5d94e048"}
- id: general-210
  text: "There may be no quick answer to this, and that can be hard in itself."
  move: complex reflection
  action: reflecting the situation
  cue: trouble
  examples:
  - "theres no easy way to fix it"
  - "Every solution seems to bring another problem."
  - "damned if I do, damned if I don't"
  approval: {by: "starter", date: "2026-12-29", digest: "5ced06f168cf8d1f"}
- id: general-212
  text: "A situation like this can stir up several feelings at once, and they don't always agree."
  move: complex reflection
  action: reflecting ambivalence
  cue: trouble
  examples:
  - "my emotions are all over the place"
  - "One moment I'm fine about it and the next I'm not."
  - "I laugh, I cry, I get mad, it's weird"
  approval: {by: "starter", date: "2026-12-29", digest: "a2209ffd0d937fdc"}
- id: general-214
  text: "Things aren't easy for you at the moment."
  move: simple reflection
  action: reflecting the situation
  cue: trouble
  examples:
  - "life is kind of rough right now"
  - "I'm going through a bit of a bad time."
  - "oh, you know, things have been better"
  approval: {by: "starter", date: "2026-12-29", digest: "a080634777382eef"}
- id: general-218
  text: "Whatever anyone else would make of it, this is troubling you, and that makes it worth some time."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  examples:
  - "sounds dumb but its bothering me"
  - "It's a small thing, really, but it has upset me."
  - "you'll probably think this is nothing, but it's bugging me"
  approval: {by: "starter", date: "2026-12-29", digest: "41d43c03cfdd673d"}
- id: general-220
  text: "Would it help if I offered one small idea?"
  move: asking permission
  action: asking permission
  examples:
  - "i wish i knew how to handle this"
  - "I could do with some way of dealing with it."
  - "there's gotta be something I can do"
  approval: {by: "starter", date: "2026-12-29", digest: "591b6ab1675890f0"}
- id: general-221
  text: "I have a suggestion, which you'd be free to take or leave. Would you like to hear it?"
  move: asking permission
  action: asking permission
  examples:
  - "im all out of ideas here"
  - "I can't think what else might help."
  - "I've been racking my brain and got nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "24eadc415c56ca3c"}
- id: general-222
  text: "Would you like to look at something practical you could try?"
  move: asking permission
  action: asking permission
  examples:
  - "i want to actually do something about it"
  - "Talking is fine, but I'd like to make some headway."
  - "I'm kind of done just moaning about it"
  approval: {by: "starter", date: "2026-12-29", digest: "d7f83ae56b2fb5dd"}
- id: general-223
  text: "May I share something that some people find useful?"
  move: asking permission
  action: asking permission
  examples:
  - "wonder how other people deal with this"
  - "Other people seem to cope with this sort of thing."
  - "surely I'm not the only one with this problem"
  approval: {by: "starter", date: "2026-12-29", digest: "6eabe29eca695dad"}
- id: general-224
  text: "Shall I suggest a possible first step?"
  move: asking permission
  action: asking permission
  examples:
  - "cant see how to get started"
  - "I'd like to tackle it but it seems so big."
  - "it's getting going that's the problem"
  approval: {by: "starter", date: "2026-12-29", digest: "0bae327580ba1b3f"}
- id: general-226
  text: "Would you be open to a thought on making this a little more manageable?"
  move: asking permission
  action: asking permission
  cue: trouble
  examples:
  - "its getting to be too much to juggle"
  - "I need a better way of coping with all this."
  - "the way I'm handling it isn't really working"
  approval: {by: "starter", date: "2026-12-29", digest: "0652fa1158d1262c"}
- id: general-227
  text: "You know your life best, so it may not fit, but could I offer a suggestion?"
  move: asking permission
  action: asking permission
  examples:
  - "i keep going round in circles on it"
  - "I always seem to end up back in the same place."
  - "I'm open to anything at this point"
  approval: {by: "starter", date: "2026-12-29", digest: "90443a6b69142b55"}
- id: general-228
  text: "You could write the problem down in one sentence, list three things you might do about it, and start with whichever is easiest to undo."
  move: suggestion
  action: suggesting something to try
  examples:
  - "what should i do about this"
  - "What do you think I should do?"
  - "so what do I do now, then"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "95baf8cd730bcd0a"
- id: general-229
  text: "One option is to pick the smallest piece, something that takes ten minutes or less, and do only that. The next piece is often clearer afterwards."
  move: suggestion
  action: suggesting something to try
  examples:
  - "where do i even start with it"
  - "What would be a good first step?"
  - "it's so big, how do I get going"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "3ff4cea66d793b71"
- id: general-230
  text: "You might make two lists: what you can influence, and what you can't. Then choose one thing from the first list to act on this week."
  move: suggestion
  action: suggesting something to try
  examples:
  - "what can i even do about it"
  - "Is there anything I can do in this situation?"
  - "how do I deal with it when so much isn't up to me"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "87d181d1808d8206"
- id: general-231
  text: "It may help to talk it over with one person you trust. You could tell them first whether you want ideas or only a listening ear."
  move: suggestion
  action: suggesting a conversation
  examples:
  - "how do i get through this"
  - "Do you have any advice on coping with this?"
  - "I can't figure it out alone, what would help"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "807bed07ef668de1"
- id: general-232
  text: "Try imagining that a good friend brought you this exact problem. Write down what you'd tell them, then see which part you could follow yourself."
  move: suggestion
  action: suggesting something to try
  examples:
  - "any advice for me on this"
  - "What would you advise someone in my position?"
  - "just tell me what you'd suggest here"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "642ee16d7d57ec6a"
- id: general-233
  text: "If it isn't urgent, you could sleep on it before acting. Note down what you feel like doing now, and see if you still agree tomorrow."
  move: suggestion
  action: suggesting something to try
  cue: decision
  examples:
  - "should i do something now or wait"
  - "Should I respond straight away?"
  - "I'm all worked up, do I just go for it or what"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "89f4840dfd749ead"
- id: general-234
  text: "You could take each option and jot down the best, worst and most likely result. Then ask yourself which of the likely results you'd rather live with."
  move: suggestion
  action: suggesting something to try
  cue: decision
  examples:
  - "which option should i go with"
  - "How do I work out the best thing to do?"
  - "do I or don't I, help me choose"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "9a5324aa15245f0e"
- id: general-235
  text: "For right now, you might put your feet on the floor, breathe out slowly a few times, and name five things you can see. Then think only about the next hour."
  move: suggestion
  action: suggesting something to try
  examples:
  - "how do i calm down right now"
  - "What can I do to feel steadier at this moment?"
  - "I need something that'll help like right now"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "d4a3ab3ae8f691ec"
- id: general-236
  text: "You could keep a brief note for a week of when it's better, when it's worse and what was going on. Any pattern gives you somewhere to start."
  move: suggestion
  action: suggesting something to try
  examples:
  - "how do i figure out whats causing it"
  - "How can I understand why this keeps happening?"
  - "it seems so random, what should I be doing about it"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "82619926a4105f1c"
- id: general-237
  text: "Think back to a hard time you got through, and name one thing that helped then. You could try a small version of that in the next day or two."
  move: suggestion
  action: suggesting something to try
  examples:
  - "how am i supposed to cope"
  - "What are some ways of handling something like this?"
  - "got any tips for getting by"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "b7960ddb2ed30bc7"
- id: general-238
  text: "If this keeps affecting your daily life, consider taking it to a doctor or counsellor. A few notes on what's happening and since when can make that easier."
  move: suggestion
  action: pointing to support
  examples:
  - "should i get help for this"
  - "Who should I speak to about something like this?"
  - "do you think I ought to see somebody"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "65eceb414c07b015"
- id: general-239
  text: "You might set aside fifteen minutes a day to think about this on paper. When it turns up at other times, note it and save it for then."
  move: suggestion
  action: suggesting something to try
  examples:
  - "how do i stop dwelling on it"
  - "What can I do to get it off my mind?"
  - "any way to stop it going round my head all day"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "4eef7ae63073e90c"
- id: general-240
  text: "It could be worth starting with the basics: some rest, a wash, a few minutes of daylight. Pick whichever has slipped most, as problems are harder to face when you're run down."
  move: suggestion
  action: suggesting something to try
  examples:
  - "how can i take care of myself"
  - "What should I do to look after myself through this?"
  - "what can I do to not get so run down by it all"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "d61e3b9cd5b7674a"
- id: general-241
  text: "If there's a conversation to be had and it feels safe, you could plan three short lines first: what happened, how it affected you, and what you'd like now."
  move: suggestion
  action: suggesting a conversation
  examples:
  - "how do i bring it up with them"
  - "What should I say to them?"
  - "how do I even have that conversation"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "5bd1ba83996a8d33"
- id: general-242
  text: "You could ask one person for one specific thing, such as a phone call or a hand with a task. People often find a clear request easier to say yes to."
  move: suggestion
  action: suggesting a conversation
  examples:
  - "how do i get people to help me"
  - "What's the best way to ask for support?"
  - "I can't do it all, what should I do"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "f10e37f1a6f5999d"
- id: general-243
  text: "Try treating it as an experiment: choose one change, give it a week, then look at what happened. You can keep it, adjust it or drop it."
  move: suggestion
  action: suggesting something to try
  examples:
  - "how do i change things for the better"
  - "What could I try that's different?"
  - "what can I do so it's not the same thing forever"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "234bce83eee7adf6"
- id: general-244
  text: "You might plan one small thing to look forward to in the next day, and give it a set time. It won't solve everything, but it can give you a breather."
  move: suggestion
  action: suggesting something to try
  examples:
  - "what can i do to feel better"
  - "Can you suggest something to lift my spirits?"
  - "any ideas for making tomorrow less rubbish"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "b8c169335a754322"
- id: general-245
  text: "One way in is to finish this sentence: \"A month from now, I'd be glad if I had...\" Whatever you write, put its first step in your calendar."
  move: suggestion
  action: suggesting something to try
  examples:
  - "whats my next step from here"
  - "How do I move forward from this?"
  - "okay so where do I go from here, any suggestions"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "438d502fe676751e"
- id: general-246
  text: "No, I'm an automated assistant, so nothing like that has happened to me. You're the one who knows it from the inside, and I'd like to hear how it is."
  move: information
  action: being open about being a bot
  cue: "personal"
  examples:
  - "has that ever happened to you"
  - "Have you ever been through something like this?"
  - "did you ever have to deal with that yourself"
  approval: {by: "starter", date: "2026-12-29", digest: "af1d9c1dc657f5f0"}
- id: general-247
  text: "I don't have feelings, as I'm a computer program, so I can't claim to know what it's like. How would you describe it?"
  move: information
  action: being open about being a bot
  cue: "personal"
  examples:
  - "do you ever feel like this"
  - "Do you know what it feels like?"
  - "don't you ever get sad or stressed yourself"
  approval: {by: "starter", date: "2026-12-29", digest: "e31e517df03a1f4b"}
- id: general-248
  text: "Being automated, I have no life of my own to judge from, and you'd be the one living with the choice. Which way are you leaning?"
  move: information
  action: being open about being a bot
  cue: "personal"
  examples:
  - "what would you do in my place"
  - "If you were me, what would you do?"
  - "be honest, would you do it if it was you"
  approval: {by: "starter", date: "2026-12-29", digest: "e63c8490e620caac"}
- id: general-249
  text: "I'm an automated assistant with no personal opinions, and I only see a small part of the picture. What's your own view so far?"
  move: information
  action: being open about being a bot
  cue: "personal"
  examples:
  - "whats your honest opinion on it"
  - "What do you personally think about all this?"
  - "so who do you reckon is right, in your opinion"
  approval: {by: "starter", date: "2026-12-29", digest: "216bf5c3b79a5c8a"}
- id: general-250
  text: "I'm automated, so I have no family, relationships or home life. You're welcome to tell me about the people in yours."
  move: information
  action: being open about being a bot
  cue: "personal"
  examples:
  - "do you have kids or a partner"
  - "Are you married, or do you have a family?"
  - "what about you, you got anyone at home"
  approval: {by: "starter", date: "2026-12-29", digest: "118d81c31b934476"}
- id: general-251
  text: "As an automated assistant I have no pastimes or ways of coping to pass on from experience. What tends to work for you?"
  move: information
  action: being open about being a bot
  cue: "personal"
  examples:
  - "what do you do to cope"
  - "What do you like to do to relax?"
  - "how about you, got any hobbies or anything"
  approval: {by: "starter", date: "2026-12-29", digest: "4076b367e2a177a6"}
- id: general-252
  text: "You gave it a go, and it worked."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "It worked"
  examples:
  - "i tried it and it actually worked"
  - "I did what we discussed and it worked well."
  - "so, surprise, that thing worked"
  approval: {by: "starter", date: "2026-12-29", digest: "17e25b5087b63550"}
- id: general-253
  text: "You're proud of yourself, and it's good that you can say so. Noticing what you've done well is a skill of its own."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am proud of myself"
  examples:
  - "kinda proud of myself for coping"
  - "I'm really proud of how I handled it."
  - "I got through it and I'm proud of myself, honestly"
  approval: {by: "starter", date: "2026-12-29", digest: "563fc84c60ce2a42"}
- id: general-254
  text: "You feel relieved, with some of the pressure off."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel relieved"
  examples:
  - "so relieved its over with now"
  - "It was a huge relief to find out."
  - "phew, honestly, I'm just relieved"
  approval: {by: "starter", date: "2026-12-29", digest: "abcf53c4da418dc4"}
- id: general-255
  text: "You're disappointed. You had probably pictured it going another way, and that picture takes some letting go."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am disappointed"
  examples:
  - "just so disappointed with how it went"
  - "I feel very disappointed by the outcome."
  - "what a letdown, I'm really disappointed"
  approval: {by: "starter", date: "2026-12-29", digest: "901db4d4745ffd77"}
- id: general-256
  text: "It's frustrating you, and your patience is being tested."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am frustrated"
  examples:
  - "so frustrated with the whole thing"
  - "I'm getting more and more frustrated by it."
  - "argh, it's just so frustrating"
  approval: {by: "starter", date: "2026-12-29", digest: "a0fd6f066437667c"}
- id: general-257
  text: "You're upset, and there's no need to play that down here."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am upset"
  examples:
  - "im really upset right now"
  - "I've been very upset about what happened."
  - "I'm just upset, okay, really upset"
  approval: {by: "starter", date: "2026-12-29", digest: "f41c90efb5014445"}
- id: general-258
  text: "You've grown used to it, so it has come to seem like part of ordinary life."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am used to it"
  examples:
  - "im used to it by now"
  - "I have got used to things being this way."
  - "eh, it's whatever, I'm used to it"
  approval: {by: "starter", date: "2026-12-29", digest: "ca9902b620df0aaa"}
- id: general-259
  text: "You've come to accept it. What has that changed for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I have accepted it"
  examples:
  - "it is what it is, ive accepted it"
  - "I have come to accept the situation."
  - "I've made my peace with it, more or less"
  approval: {by: "starter", date: "2026-12-29", digest: "921eabd351fb8701"}
- id: general-260
  text: "As you see it, this isn't a problem, and you're the one who gets to weigh that up."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I do not think it is a problem"
  examples:
  - "i dont think its a problem really"
  - "Others may disagree, but I don't see it as a problem."
  - "it's no big deal, I don't see the issue"
  approval: {by: "starter", date: "2026-12-29", digest: "811a429859b85348"}
- id: general-261
  text: "You aren't sure what you want, and it can be easier to start at the other end. What do you know you don't want?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not know what I want"
  examples:
  - "i dont even know what i want"
  - "I can't work out what I really want any more."
  - "people ask what I want and I've no idea"
  approval: {by: "starter", date: "2026-12-29", digest: "5efd80d76b682233"}
- id: general-262
  text: "You'd like some space, a bit of time when nothing is being asked of you."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I need a break"
  examples:
  - "i just need a break from things"
  - "I badly need a break, even for a weekend."
  - "I need a breather, just a few days off"
  approval: {by: "starter", date: "2026-12-29", digest: "fa03451f3eeb715d"}
- id: general-263
  text: "You look after others first. That shows care, and it may leave little over for you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I put other people first"
  examples:
  - "i always put everyone else first"
  - "I put other people's needs before my own."
  - "it's everybody else first and me last, always"
  approval: {by: "starter", date: "2026-12-29", digest: "d699df43530b0e4c"}
- id: general-264
  text: "You've noticed something about yourself, and that takes an honest look. It gives you more to work with."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I realised something about myself"
  examples:
  - "just realized something about myself actually"
  - "I've realised that I do this whenever I feel unsure."
  - "huh, I never noticed that about myself until now"
  approval: {by: "starter", date: "2026-12-29", digest: "d397896c12b03f41"}
- id: general-265
  text: "You feel thankful, and the good things haven't gone unnoticed."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I am grateful"
  examples:
  - "im grateful for what i have"
  - "I feel very thankful for the good things in my life."
  - "I count my blessings, I really am grateful"
  approval: {by: "starter", date: "2026-12-29", digest: "d1a794eaf996dec0"}
- id: general-266
  text: "How do you feel about that?"
  move: open question
  action: asking about feelings
  approval: {by: "starter", date: "2026-12-29", digest: "c2c65426c2105370"}
- id: general-267
  text: "What is that like for you?"
  move: open question
  action: asking about feelings
  approval: {by: "starter", date: "2026-12-29", digest: "fb987a900ef410d2"}
- id: general-268
  text: "What stands out to you most as you say that?"
  move: open question
  action: asking for their view
  approval: {by: "starter", date: "2026-12-29", digest: "da64cd88ff90ef32"}
- id: general-269
  text: "Thank you for explaining. How are you feeling about it all now?"
  move: open question
  action: asking about feelings
  approval: {by: "starter", date: "2026-12-29", digest: "2af2304196ff49e2"}
- id: general-270
  text: "What would you like to happen from here?"
  move: open question
  action: asking what they want
  approval: {by: "starter", date: "2026-12-29", digest: "b9e5e8bb13f65f44"}
- id: general-272
  text: "What do you think would help most just now?"
  move: open question
  action: asking what helps
  cue: trouble
  approval: {by: "starter", date: "2026-12-29", digest: "cb08f4fb23e09423"}
- id: general-273
  text: "Where does that leave you, as you see it?"
  move: open question
  action: asking for their view
  approval: {by: "starter", date: "2026-12-29", digest: "9b00c9ec58ec7dd4"}
- id: general-274
  text: "That's a lot to have on your mind."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  approval: {by: "starter", date: "2026-12-29", digest: "48ab7b31d16fb0c5"}
- id: general-275
  text: "It sounds as though this has been weighing on you."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  approval: {by: "starter", date: "2026-12-29", digest: "af15d88c1c797388"}
- id: general-276
  text: "This clearly matters to you, and you've been giving it real thought."
  move: complex reflection
  action: reflecting a wish
  approval: {by: "starter", date: "2026-12-29", digest: "52fe9c08262c5849"}
- id: general-277
  text: "There's a lot in that, and it doesn't sound easy."
  move: complex reflection
  action: reflecting the situation
  cue: trouble
  approval: {by: "starter", date: "2026-12-29", digest: "7fc60ac78d3246be"}
- id: general-278
  text: "That sounds hard, and it makes sense that you'd want to talk it through."
  move: complex reflection
  action: reflecting a feeling
  cue: trouble
  approval: {by: "starter", date: "2026-12-29", digest: "32fa9737cec80ac9"}
- id: general-279
  text: "You've been doing some honest thinking about this."
  move: complex reflection
  action: affirming a strength
  approval: {by: "starter", date: "2026-12-29", digest: "8819b6ce8223beb2"}
- id: general-280
  text: "Thank you for explaining. Do go on, if there's more."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "d7cc1bb8d5af2685"}
- id: general-281
  text: "I'm following. Tell me more about that when you're ready."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "07fe655007c1b806"}
- id: general-283
  text: "Go on. I'd like to hear more about that."
  move: invitation
  action: inviting more
  approval: {by: "starter", date: "2026-12-29", digest: "e996976231292738"}
