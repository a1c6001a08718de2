format: 1
origin: "model-written"
replies:
- id: friends-001
  text: "Falling out with a friend can hurt as much as a break-up, though it seldom gets the same sympathy."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I fell out with my friend"
  examples:
  - "fell out with my best mate"
  - "My best friend and I had a falling out and I'm heartbroken."
  - "me and my friend had this huge bust-up and it's hit me harder than I thought"
  approval: {by: "starter", date: "2026-12-29", digest: "63b4b481c90af54e"}
- id: friends-002
  text: "You and your friend have had an argument. What happened, as you see it?"
  move: open question
  action: asking for the story
  assumes:
  - "I had an argument with my friend"
  examples:
  - "had a fight with my friend"
  - "I argued with a close friend yesterday and it got heated."
  - "so my friend and I got into this stupid argument and now it's all weird"
  approval: {by: "starter", date: "2026-12-29", digest: "f7f20aac587e4056"}
- id: friends-003
  text: "Things have gone wrong between you and your friend, and it's on your mind."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I fell out with my friend"
  examples:
  - "me and my bff fell out"
  - "I've fallen out with one of my oldest friends."
  - "we had a falling out, my friend and I, and I keep going over it"
  approval: {by: "starter", date: "2026-12-29", digest: "dd9e30806977c5ea"}
- id: friends-004
  text: "If you want to mend things, you could send your friend a short message saying the friendship matters and asking to talk. Who was right can wait until you're speaking."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I had an argument with my friend"
  examples:
  - "how do i make up with my friend after a fight"
  - "I argued with my best friend. What should I say to her?"
  - "me and my mate had a row and I don't know how to fix it, any ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "b3aa670f98cda5ee"}
- id: friends-005
  text: "When a friendship ends, you can lose the very person you'd have talked to about something like this."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friendship ended"
  examples:
  - "lost my best friend, we're not friends anymore"
  - "My closest friendship of ten years has ended."
  - "she said she doesn't want to be friends any more and that's it, it's over"
  approval: {by: "starter", date: "2026-12-29", digest: "71360a97d6663ba6"}
- id: friends-006
  text: "I'm sorry the friendship has ended. What did it mean to you?"
  move: open question
  action: asking for their view
  assumes:
  - "My friendship ended"
  examples:
  - "going through a friendship breakup"
  - "My best friend and I are no longer friends."
  - "he cut me off, so that's the end of that friendship I guess"
  approval: {by: "starter", date: "2026-12-29", digest: "df13e220bee3f75a"}
- id: friends-007
  text: "You miss your friend, and you notice the gap where they used to be."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I miss my friend"
  examples:
  - "i miss my best friend"
  - "I really miss my friend now that we don't talk."
  - "I keep seeing things I'd send to my friend and I just miss her"
  approval: {by: "starter", date: "2026-12-29", digest: "fc95a318dcbcd474"}
- id: friends-008
  text: "Knowing you've hurt a friend can sit heavily. Perhaps it bothers you this much because of what they mean to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hurt my friend"
  examples:
  - "i really hurt my friend"
  - "I said something thoughtless and hurt my best friend's feelings."
  - "I messed up, I let my friend down and she's really hurt"
  approval: {by: "starter", date: "2026-12-29", digest: "1c1f57a3e9ea04ee"}
- id: friends-009
  text: "An apology to a friend can be short: what you did, how you think it affected them, and that you're sorry. You could leave out the reasons and give them time to answer."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to apologise to my friend"
  examples:
  - "how do i apologize to my friend"
  - "I want to say sorry to my friend. What's the best way?"
  - "I owe my mate an apology and I want to get it right, what do I say"
  approval: {by: "starter", date: "2026-12-29", digest: "fbc7a7abd662fa7f"}
- id: friends-010
  text: "You apologised to your friend. Owning your part takes some humility, however they respond."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I apologised to my friend"
  examples:
  - "i said sorry to my friend"
  - "I apologized to my best friend, but she hasn't answered yet."
  - "I swallowed my pride and told my mate I was sorry"
  approval: {by: "starter", date: "2026-12-29", digest: "f481d8d18b88ba01"}
- id: friends-011
  text: "It's uncomfortable to think a friend is upset with you. What have you noticed from them?"
  move: open question
  action: asking for the story
  assumes:
  - "I think my friend is upset with me"
  examples:
  - "i think my friend is mad at me"
  - "My best friend seems annoyed with me and I don't know why."
  - "my friend's been really off with me, I reckon I've upset her"
  approval: {by: "starter", date: "2026-12-29", digest: "048093526301c646"}
- id: friends-012
  text: "When a friend ignores you, the silence leaves a lot of room to imagine reasons, and they tend to be painful ones."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend is ignoring me"
  examples:
  - "my friend is ignoring me"
  - "My best friend has been ignoring my messages for two weeks."
  - "I can see she's online, my friend, and she just leaves me on read"
  approval: {by: "starter", date: "2026-12-29", digest: "e56ad2bc49327087"}
- id: friends-013
  text: "Getting nothing back from a friend can sting. What have you been telling yourself it means?"
  move: open question
  action: asking for their view
  assumes:
  - "My friend is ignoring me"
  examples:
  - "friend keeps ignoring my texts"
  - "My friend has started ignoring me and I can't work out why."
  - "my mate's blanking me, no replies, nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "614947238eba3665"}
- id: friends-014
  text: "Your friend has stopped talking to you, and you're left with the silence."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My friend stopped talking to me"
  examples:
  - "my friend stopped talking to me"
  - "My closest friend hasn't spoken to me since the summer."
  - "we used to talk every day and then my friend just quit speaking to me"
  approval: {by: "starter", date: "2026-12-29", digest: "639da37d6d21d823"}
- id: friends-015
  text: "You could send your friend one easy message, saying you've noticed it's gone quiet and you'd like to catch up. Then give it some days, since silence can have many causes."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friend is ignoring me"
  examples:
  - "my friend is ignoring me what do i do"
  - "Should I message my friend again if she keeps ignoring me?"
  - "my mate's ignoring my texts and I don't want to look needy, what would you do"
  approval: {by: "starter", date: "2026-12-29", digest: "426c6d47874ffb05"}
- id: friends-016
  text: "Being left out by friends can hurt well beyond the thing you missed. It can make you question your place with them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friends leave me out"
  examples:
  - "my friends always leave me out"
  - "My friends went away for the weekend and left me out."
  - "I saw the photos, all my friends together, and once again I wasn't included"
  approval: {by: "starter", date: "2026-12-29", digest: "6af27924d73967ee"}
- id: friends-017
  text: "It hurts to be left out by your own friends. When do you feel it most?"
  move: open question
  action: asking about feelings
  assumes:
  - "My friends leave me out"
  examples:
  - "feel left out by my friends"
  - "My friend group keeps excluding me from things."
  - "they've got this other group chat without me, my friends just leave me out"
  approval: {by: "starter", date: "2026-12-29", digest: "503a3bf4b81a1cec"}
- id: friends-018
  text: "There was something you'd have liked to be asked to, and the invitation didn't come."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am upset that I was not invited"
  examples:
  - "wasnt invited to the party and it hurts"
  - "I'm upset that my friend didn't invite me to her wedding."
  - "everybody got asked except me and I'm honestly gutted"
  approval: {by: "starter", date: "2026-12-29", digest: "13fe43ea719078aa"}
- id: friends-019
  text: "You might pick the friend you feel easiest with and suggest something for just the two of you. It's often simpler to mention feeling left out to one person than to a group."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friends leave me out"
  examples:
  - "friends keep leaving me out, what should i do"
  - "How do I deal with being excluded by my friends?"
  - "my friends make plans without me, should I say something or not"
  approval: {by: "starter", date: "2026-12-29", digest: "47fc28d5fd487704"}
- id: friends-020
  text: "Doubting that your friends like you can make time with them hard work, with part of you always watching for signs."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I think my friends do not like me"
  examples:
  - "i think my friends secretly hate me"
  - "I feel as if my friends don't like me and only put up with me."
  - "every time we hang out I come home convinced my friends don't really like me"
  approval: {by: "starter", date: "2026-12-29", digest: "20b96ce22182e86d"}
- id: friends-021
  text: "Feeling like the second choice among friends can hurt. Perhaps you'd like to be someone they think of first."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel like my friends' second choice"
  examples:
  - "im always the backup friend"
  - "I feel like everyone's second choice in my friend group."
  - "my friends only ask me when somebody better has cancelled"
  approval: {by: "starter", date: "2026-12-29", digest: "9cbb8d74576dfe10"}
- id: friends-022
  text: "Seeing your friend grow close to other people can leave you wondering whether there's still room for you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend has new friends"
  examples:
  - "my best friend replaced me with new friends"
  - "My friend has a new group of friends and I hardly see her."
  - "ever since he made these new mates it's like my friend's forgotten me"
  approval: {by: "starter", date: "2026-12-29", digest: "d8eaac9ea1a16f57"}
- id: friends-023
  text: "Betrayal by a friend can cut deep, because they were someone you didn't expect to need your guard up with."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend betrayed me"
  examples:
  - "my best friend stabbed me in the back"
  - "I feel completely betrayed by a friend I trusted."
  - "of all people, my friend, I never thought she'd betray me like that"
  approval: {by: "starter", date: "2026-12-29", digest: "543694bb33acfd16"}
- id: friends-024
  text: "You feel betrayed by your friend. Where does that leave the friendship for you?"
  move: open question
  action: asking about a relationship
  assumes:
  - "My friend betrayed me"
  examples:
  - "my friend betrayed me"
  - "My friend betrayed me by getting together with my ex."
  - "he totally betrayed me, my so-called best mate, and now he acts like it's nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "8dc84a77564f688c"}
- id: friends-025
  text: "You told your friend something in confidence and it went further. That can leave you feeling exposed, and wary of opening up again."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend shared my secret"
  examples:
  - "my friend told everyone my secret"
  - "I confided in a friend and she repeated it to other people."
  - "I told my mate one private thing and he went and spread it around"
  approval: {by: "starter", date: "2026-12-29", digest: "e5878b62072c6c80"}
- id: friends-026
  text: "Being talked about behind your back by a friend can make you look differently at the times you've spent together."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My friend talked about me behind my back"
  examples:
  - "my friend talks about me behind my back"
  - "I found out my friend has been saying nasty things about me to others."
  - "someone showed me screenshots of my best friend trashing me behind my back"
  approval: {by: "starter", date: "2026-12-29", digest: "b575f5ce449185f4"}
- id: friends-027
  text: "Your friend wasn't honest with you, and now you know it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My friend lied to me"
  examples:
  - "my friend lied to me"
  - "I caught my best friend in a lie and it's bothering me."
  - "my friend said she was ill and she was out with other people, she flat out lied"
  approval: {by: "starter", date: "2026-12-29", digest: "d376342f18ccb7ce"}
- id: friends-028
  text: "It's hard to be at ease with a friend you can't trust. What, if anything, would help rebuild that?"
  move: open question
  action: asking what helps
  assumes:
  - "I do not trust my friend"
  examples:
  - "cant trust my friend anymore"
  - "I no longer trust my best friend after what happened."
  - "we still hang out but I don't trust my friend the way I did"
  approval: {by: "starter", date: "2026-12-29", digest: "5cc9862e1e1a491e"}
- id: friends-029
  text: "Drifting from a friend can be a quiet sort of loss, with no clear moment when it happened and no goodbye."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have drifted apart from my friend"
  examples:
  - "me and my best friend are drifting apart"
  - "My oldest friend and I have slowly grown apart."
  - "nothing happened really, my friend and I just talk less and less"
  approval: {by: "starter", date: "2026-12-29", digest: "853f024c9f37bb37"}
- id: friends-030
  text: "You've lost touch with people who used to be part of your life."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have lost touch with my friends"
  examples:
  - "lost touch with all my friends"
  - "Since college I've lost contact with most of my friends."
  - "we all said we'd keep in touch, me and my friends, and we just didn't"
  approval: {by: "starter", date: "2026-12-29", digest: "bb2430c99018b91a"}
- id: friends-031
  text: "Of the friends you've lost touch with, who would you be most glad to hear from?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have lost touch with my friends"
  examples:
  - "dont talk to my old friends anymore"
  - "I've fallen out of touch with my friends over the past few years."
  - "life got busy and I kind of lost touch with all my mates"
  approval: {by: "starter", date: "2026-12-29", digest: "b7fb611b23ea1a82"}
- id: friends-032
  text: "When friends' lives take a different turn from yours, you can be glad for them and still feel left behind."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My friends are at a different life stage"
  examples:
  - "all my friends are married with kids and im not"
  - "My friends are all settling down and we're at different stages now."
  - "they've got houses and babies, my friends, and I'm in a totally different place"
  approval: {by: "starter", date: "2026-12-29", digest: "3fe604a3144c3de2"}
- id: friends-033
  text: "With your friend living somewhere else now, it may be the easy, unplanned time together that you miss."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My friend moved away"
  examples:
  - "my best friend moved away"
  - "My closest friend has moved to another state."
  - "my friend moved abroad and I can't just pop round any more"
  approval: {by: "starter", date: "2026-12-29", digest: "f2fc754e12aff6bc"}
- id: friends-034
  text: "You could send an old friend one line about something that reminded you of them. There's no need to explain the gap, and people are often more pleased than we expect."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to reconnect with a friend"
  examples:
  - "how do i reconnect with an old friend"
  - "I'd like to get back in touch with a friend. What should I say?"
  - "I want to message my old mate but it's been years, how do I not make it weird"
  approval: {by: "starter", date: "2026-12-29", digest: "c4f9fb952f057eec"}
- id: friends-035
  text: "You got in touch with your friend. Making the first move can feel like a risk, and you took it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I contacted my friend"
  examples:
  - "i texted my friend finally"
  - "I reached out to an old friend today after a long time."
  - "I plucked up the nerve and rang my mate"
  approval: {by: "starter", date: "2026-12-29", digest: "d1c2dc0b72620aef"}
- id: friends-036
  text: "Always being the one who gets in touch can leave you wondering what would happen if you stopped. You'd like to be sought out too."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I always contact my friends first"
  examples:
  - "im always the one who texts first"
  - "I'm the one who starts every conversation and makes every plan with my friends."
  - "if I don't message my friends first I just never hear from them"
  approval: {by: "starter", date: "2026-12-29", digest: "17abc081515ebca1"}
- id: friends-037
  text: "You put more into the friendship than you get back."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My friendship is one-sided"
  examples:
  - "this friendship is so one sided"
  - "I make all the effort in our friendship and get little in return."
  - "it's all give on my side with my friend and all take on hers"
  approval: {by: "starter", date: "2026-12-29", digest: "2990d7d51b6b0e88"}
- id: friends-038
  text: "The friendship feels lopsided. What would a fairer one look like to you?"
  move: open question
  action: asking what they want
  assumes:
  - "My friendship is one-sided"
  examples:
  - "tired of one sided friendships"
  - "My friendship has become completely one-sided."
  - "we only ever talk about my friend's problems, it never goes both ways"
  approval: {by: "starter", date: "2026-12-29", digest: "404f98e893042df4"}
- id: friends-039
  text: "Hearing from a friend only when they need something can leave you unsure whether it's you they value, or your help."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend only contacts me for favours"
  examples:
  - "my friend only calls when she needs something"
  - "My friend only gets in touch when he wants a favor."
  - "a lift, some cash, that's the only time I hear from my mate"
  approval: {by: "starter", date: "2026-12-29", digest: "5a35cdf4232f2c5a"}
- id: friends-040
  text: "You needed your friends and they weren't there. That disappointment can hurt on top of whatever you needed them for."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friends were not there for me"
  examples:
  - "my friends werent there when i needed them"
  - "When I was going through a hard time, none of my friends supported me."
  - "I'm always there for them and the one time I needed my friends they vanished"
  approval: {by: "starter", date: "2026-12-29", digest: "d05069552782cf20"}
- id: friends-041
  text: "You make plans with your friend, and they keep calling them off."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My friend keeps cancelling plans"
  examples:
  - "my friend keeps flaking on me"
  - "My friend has cancelled our plans for the third time."
  - "I get all ready and then my mate bails again, every single time"
  approval: {by: "starter", date: "2026-12-29", digest: "a6e7c6e2245ab1ca"}
- id: friends-042
  text: "This friendship is taking a lot out of you. How much would you be able to give without ending up drained?"
  move: open question
  action: asking for their view
  assumes:
  - "My friend drains me"
  examples:
  - "my friend is so draining"
  - "My friend vents to me every day and it leaves me exhausted."
  - "I love her but I come away from my friend with nothing left"
  approval: {by: "starter", date: "2026-12-29", digest: "e35abf82b302e32b"}
- id: friends-043
  text: "You could tell your friend what you can offer along with what you can't, such as \"I can't this week, but I'm free on Sunday.\" Starting with something small makes it easier."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to set limits with my friend"
  examples:
  - "how do i set boundaries with a friend"
  - "I want to set some limits with my friend without hurting her. Any advice?"
  - "I need to start saying no to my mate, how do I do that"
  approval: {by: "starter", date: "2026-12-29", digest: "cfbc7b75dfd117e2"}
- id: friends-044
  text: "Put-downs from a friend can sting, and it can be hard to object without worrying about the friendship."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend puts me down"
  examples:
  - "my friend always puts me down"
  - "My friend makes fun of me in front of others and calls it a joke."
  - "it's these little digs from my friend, about my clothes, my job, all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "b20e7302139ad316"}
- id: friends-045
  text: "You're thinking of stepping away from this friendship. What would you gain, and what would you miss?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am thinking of ending a friendship"
  examples:
  - "thinking of cutting off my friend"
  - "I'm considering ending a friendship that no longer feels good."
  - "I think I might be done with this friend, I keep thinking about walking away"
  approval: {by: "starter", date: "2026-12-29", digest: "9ea4d3536edd56c1"}
- id: friends-046
  text: "You care about your friend, and the friendship is wearing you out. You're trying to find room for them and for yourself."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I care about my friend"
  - "My friend drains me"
  examples:
  - "love my friend but she drains me"
  - "I care about my friend a lot, but supporting him is exhausting."
  - "she means the world to me, my friend, and I'm worn out by her"
  approval: {by: "starter", date: "2026-12-29", digest: "f5d062f875f58a7c"}
- id: friends-047
  text: "Envying a friend can be uncomfortable to admit. It may point to something you badly want for yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am jealous of my friend"
  examples:
  - "im jealous of my best friend"
  - "I envy my friend's life and I feel bad about it."
  - "my friend got the job and the house and I'm just so jealous"
  approval: {by: "starter", date: "2026-12-29", digest: "d67d668efe41bae0"}
- id: friends-048
  text: "Being caught between friends can make anything you do feel like taking a side."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am caught between my friends"
  examples:
  - "stuck in the middle of two friends"
  - "Two of my friends have fallen out and I'm caught between them."
  - "both my friends keep moaning to me about each other and want me to pick"
  approval: {by: "starter", date: "2026-12-29", digest: "d2fa7cc17dd9005d"}
- id: friends-049
  text: "You're worried about your friend. What have you seen or heard that concerns you?"
  move: open question
  action: asking for the story
  assumes:
  - "I am worried about my friend"
  examples:
  - "worried about my friend"
  - "I'm concerned about a friend who hasn't been herself lately."
  - "my mate's gone really quiet and stopped coming out and it's worrying me"
  approval: {by: "starter", date: "2026-12-29", digest: "ce0dc6ece733325f"}
- id: friends-050
  text: "You want to help your friend. It can be hard to care this much about something that is only partly in your hands."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to help my friend"
  examples:
  - "i just want to help my friend"
  - "My friend is having a terrible time and I wish I could help her."
  - "I want to make it better for my friend and nothing I say seems to work"
  approval: {by: "starter", date: "2026-12-29", digest: "1664b64fd3e04b18"}
- id: friends-051
  text: "You could tell your friend one thing you've noticed, ask how they really are, and mostly listen. If you ever think they're in danger, bring in other help straight away."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am worried about my friend"
  examples:
  - "worried about my friend how can i help"
  - "What should I say to a friend I'm worried about?"
  - "my mate seems really down and I'm concerned, what do I do"
  approval: {by: "starter", date: "2026-12-29", digest: "322b84af9543f1d8"}
- id: friends-052
  text: "You've been there for your friend. Giving someone your time and attention like that is a real kindness."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have been supporting my friend"
  examples:
  - "been checking on my friend every day"
  - "I've been supporting my friend through a rough patch."
  - "I go round and sit with my friend most evenings so she's got someone"
  approval: {by: "starter", date: "2026-12-29", digest: "af9255e44ee81fae"}
- id: friends-053
  text: "Something is going on with a friend. What would you like to tell me about it?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a problem with a friend"
  examples:
  - "friend drama"
  - "I'm having some problems with a friend of mine."
  - "it's this thing with my friend, it's been bugging me"
  approval: {by: "starter", date: "2026-12-29", digest: "e248a51f18e2bbe3"}
- id: friends-054
  text: "You have a friend you can turn to, and that counts for something."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I have a supportive friend"
  examples:
  - "my best friend has been really supportive"
  - "I have one good friend who always listens."
  - "thank goodness for my mate, he's always there when I need him"
  approval: {by: "starter", date: "2026-12-29", digest: "8e7702af6e57ba40"}
- id: friends-055
  text: "You and your friend have patched things up."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I made up with my friend"
  examples:
  - "me and my friend made up"
  - "My friend and I talked it through and we're okay again."
  - "we sorted it out in the end, my mate and I, we're friends again"
  approval: {by: "starter", date: "2026-12-29", digest: "de602a5791556664"}
- id: friends-056
  text: "When things are tense with a housemate, it can be hard to switch off in the one place you're meant to rest."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not get along with my housemate"
  examples:
  - "dont get along with my roommate"
  - "Things are so tense with my flatmate that I hide in my room."
  - "me and my housemate can't stand each other and I dread going home"
  approval: {by: "starter", date: "2026-12-29", digest: "415165708810efff"}
- id: friends-057
  text: "Sharing a home can be hard going. What would you most like to be different with your housemate?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a problem with my housemate"
  examples:
  - "my roommate is driving me nuts"
  - "I'm having problems with one of my housemates."
  - "it's my flatmate, honestly, it's one thing after another with her"
  approval: {by: "starter", date: "2026-12-29", digest: "f786de7ae4e2313a"}
- id: friends-058
  text: "Your housemate leaves a mess, and you have to live with it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My housemate is messy"
  examples:
  - "my roommate never cleans"
  - "My housemate leaves dirty dishes everywhere for days."
  - "I come home and the kitchen's a tip again, my flatmate's such a slob"
  approval: {by: "starter", date: "2026-12-29", digest: "a0de6adcda39d227"}
- id: friends-059
  text: "You could pick the one thing that matters most and raise it with your housemate at a calm moment, with a specific request. Asking what they'd like changed can help too."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a problem with my housemate"
  examples:
  - "how do i deal with a bad roommate"
  - "How can I raise a problem with my housemate without a fight?"
  - "my flatmate's doing my head in, what should I say to him"
  approval: {by: "starter", date: "2026-12-29", digest: "fe13398e5013d2cf"}
- id: friends-060
  text: "Noise from neighbours can wear you down, partly because you have no say in when it starts or stops."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My neighbours are noisy"
  examples:
  - "my neighbors are so loud"
  - "The people upstairs play music until three in the morning."
  - "banging, barking, parties, next door never stop making noise"
  approval: {by: "starter", date: "2026-12-29", digest: "3196b9c21449c915"}
- id: friends-061
  text: "A dispute with a neighbour is hard to get away from. How is it affecting the way you feel at home?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have a dispute with my neighbour"
  examples:
  - "in a feud with my neighbor"
  - "My neighbour and I are in a dispute over parking."
  - "we've been arguing with next door about the fence and it's getting nasty"
  approval: {by: "starter", date: "2026-12-29", digest: "08edbcc97ae85753"}
- id: friends-062
  text: "Your friends leave you out, and you feel lonely. Having people so nearly within reach may make that sharper."
  move: summary
  action: reflecting a feeling
  assumes:
  - "My friends leave me out"
  - "I feel lonely"
  examples:
  - "friends leave me out and im so lonely"
  - "I feel lonely because my friends never include me."
  - "my friends all go out without me and I sit at home feeling lonely"
  approval: {by: "starter", date: "2026-12-29", digest: "1ec5b5714a6cb5f6"}
