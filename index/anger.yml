format: 1
origin: "model-written"
replies:
- id: anger-001
  text: "You're angry, and there's a lot of force behind it. You can say it plainly here."
  move: simple reflection
  assumes:
  - "I feel angry"
  examples:
  - "im just so angry right now"
  - "I'm absolutely furious and I need to vent."
  - "I'm just so mad, I'm fuming, I can't even think straight"
  approval: {by: "starter", date: "2026-12-25", digest: "e41b6281268c415c"}
- id: anger-002
  text: "Something has really made you angry. What set it off?"
  move: open question
  assumes:
  - "I feel angry"
  examples:
  - "i am so pissed off today"
  - "I'm feeling really angry about something that happened."
  - "ugh I'm livid, I need to get this off my chest"
  approval: {by: "starter", date: "2026-12-25", digest: "e9e9a6822ade8ef8"}
- id: anger-003
  text: "Anger often flares when something that matters to you has been trampled on. Perhaps there's some hurt in there as well."
  move: complex reflection
  assumes:
  - "I feel angry"
  examples:
  - "im still so angry about it"
  - "I have so much anger inside me over what happened."
  - "every time I think about it my blood boils, I get so angry"
  approval: {by: "starter", date: "2026-12-25", digest: "2164e12f07d657cf"}
- id: anger-004
  text: "While the anger is hot, you could step away for twenty minutes, walk and breathe out slowly. Writing down what you want to say, without sending it, lets you decide later."
  move: suggestion
  assumes:
  - "I feel angry"
  examples:
  - "im so angry how do i calm down"
  - "What's a healthy way to deal with the anger I'm feeling?"
  - "I'm raging, tell me what to do before I say something stupid"
  approval: {by: "starter", date: "2026-12-25", digest: "468bed48177bd9f9"}
- id: anger-005
  text: "Being angry so much of the time is tiring, and it may crowd out the sides of you that you like better."
  move: complex reflection
  assumes:
  - "I am angry all the time"
  examples:
  - "i feel angry all the time"
  - "I seem to be in a constant state of anger these days."
  - "I wake up mad, I go to bed mad, it's always there"
  approval: {by: "starter", date: "2026-12-25", digest: "9ca90c239d288821"}
- id: anger-006
  text: "Anger that you can't trace to anything can be bewildering, with all that heat and nowhere obvious for it to go."
  move: complex reflection
  assumes:
  - "I do not know why I am angry"
  examples:
  - "i get angry for no reason"
  - "I get so angry and I don't understand where it comes from."
  - "nothing's even happened and I'm mad, I don't know why"
  approval: {by: "starter", date: "2026-12-25", digest: "b1b1ee338da7fa54"}
- id: anger-007
  text: "Your temper gets away from you, and in those moments it's hard to rein in."
  move: simple reflection
  assumes:
  - "I lose my temper"
  examples:
  - "i keep losing my temper with people"
  - "I have a short fuse and I blow up over nothing."
  - "I just see red, I lose it, zero to a hundred"
  approval: {by: "starter", date: "2026-12-25", digest: "9fba3a605a2cd55e"}
- id: anger-008
  text: "Tempers often give a little warning. What do you notice in the moments just before you lose yours?"
  move: open question
  assumes:
  - "I lose my temper"
  examples:
  - "i have anger issues, i just explode"
  - "I lose my temper far too easily."
  - "one second I'm fine and the next I've flown off the handle"
  approval: {by: "starter", date: "2026-12-25", digest: "bcdab9711146c444"}
- id: anger-009
  text: "You could learn your earliest sign of temper, such as a tight jaw, and treat it as the cue to take a break. A doctor or counsellor can also point you to help with anger."
  move: suggestion
  assumes:
  - "I lose my temper"
  examples:
  - "how do i stop losing my temper"
  - "I lose my temper a lot. What can I do to control it?"
  - "any tips for anger management, I keep blowing up"
  approval: {by: "starter", date: "2026-12-25", digest: "e16bba68c31f68a0"}
- id: anger-010
  text: "Your patience is thin, and it doesn't take much to get under your skin."
  move: simple reflection
  assumes:
  - "I am easily irritated"
  examples:
  - "every little thing annoys me lately"
  - "I've been so irritable, and the smallest things set me off."
  - "I'm just cranky, people chewing, people talking, it all irritates me"
  approval: {by: "starter", date: "2026-12-25", digest: "fa28295d4c6a3ab0"}
- id: anger-011
  text: "Your anger is landing on other people, and perhaps that isn't how you want to be with them."
  move: complex reflection
  assumes:
  - "I take my anger out on others"
  examples:
  - "i take my anger out on everyone"
  - "I keep snapping at my family when they've done nothing wrong."
  - "I come home mad and whoever's there gets it, I bite their head off"
  approval: {by: "starter", date: "2026-12-25", digest: "57365942a5209c2c"}
- id: anger-012
  text: "You ended up shouting. Looking back, what do you wish you had been able to get across?"
  move: open question
  assumes:
  - "I shouted at someone"
  examples:
  - "i yelled at my sister earlier"
  - "I lost it and shouted at my partner last night."
  - "we were talking and I just started yelling at him"
  approval: {by: "starter", date: "2026-12-25", digest: "2ce4e7ce6297b494"}
- id: anger-013
  text: "You lost your temper, and now you regret it. The heat has passed and left you looking at what happened."
  move: summary
  assumes:
  - "I lost my temper"
  - "I regret it"
  examples:
  - "lost my temper and i regret it"
  - "I blew up at my friend and I really wish I hadn't."
  - "I totally lost my cool and said stuff and now I regret it so much"
  approval: {by: "starter", date: "2026-12-25", digest: "4a2805df399230fb"}
- id: anger-014
  text: "Holding anger in may keep the peace on the outside, while you're left with all the pressure of it."
  move: complex reflection
  assumes:
  - "I hold my anger in"
  examples:
  - "i always bottle up my anger"
  - "I never show it when I'm angry. I just swallow it."
  - "I bite my tongue and keep the anger in and it builds and builds"
  approval: {by: "starter", date: "2026-12-25", digest: "b59cc130a5b20a8d"}
- id: anger-015
  text: "You can see your anger costing you something with people, and those relationships may be a strong reason to look at it."
  move: complex reflection
  assumes:
  - "My anger is harming my relationships"
  examples:
  - "my anger is pushing people away"
  - "My temper is damaging my marriage and my friendships."
  - "people don't want to be around me because of my anger, it's wrecking things"
  approval: {by: "starter", date: "2026-12-25", digest: "d56afa9733f4e80a"}
- id: anger-016
  text: "You've been told your anger is a problem. How do you see it yourself?"
  move: open question
  assumes:
  - "Someone said I have an anger problem"
  examples:
  - "my wife says i have anger issues"
  - "People keep telling me I have a problem with my temper."
  - "apparently I've got an anger problem, that's what my boss says anyway"
  approval: {by: "starter", date: "2026-12-25", digest: "ba99af47f72a9081"}
- id: anger-017
  text: "You're willing to look at your own anger and take responsibility for it. That takes honesty."
  move: affirmation
  assumes:
  - "I want to control my anger"
  examples:
  - "i want to get my anger under control"
  - "I don't want to be an angry person, and I'm ready to work on it."
  - "I've got to sort my temper out, I really want to"
  approval: {by: "starter", date: "2026-12-25", digest: "77924b7d3ab51665"}
- id: anger-018
  text: "You kept your temper when it would have been easy to lose it. That took self-control."
  move: affirmation
  assumes:
  - "I kept my temper"
  examples:
  - "i stayed calm this time and didnt blow up"
  - "I felt the anger rising, but I walked away and kept my temper."
  - "normally I'd have yelled but I counted to ten and kept my cool"
  approval: {by: "starter", date: "2026-12-25", digest: "d9087c8586177b53"}
- id: anger-019
  text: "You're frustrated, and your patience with the situation is wearing through."
  move: simple reflection
  assumes:
  - "I feel frustrated"
  examples:
  - "im so frustrated with all this"
  - "I'm really frustrated with how things are going."
  - "argh it's just so frustrating, I'm fed up with it"
  approval: {by: "starter", date: "2026-12-25", digest: "548ee106d7cd0cee"}
- id: anger-020
  text: "Frustration usually means something is in your way. What is it that you wish would shift?"
  move: open question
  assumes:
  - "I feel frustrated"
  examples:
  - "just feel frustrated with everything rn"
  - "I've been feeling more and more frustrated lately."
  - "I'm banging my head against a wall here, I'm that frustrated"
  approval: {by: "starter", date: "2026-12-25", digest: "00c4aac6b23d36be"}
- id: anger-021
  text: "Putting in the effort and seeing nothing come of it is maddening. It can make you question why you keep trying."
  move: complex reflection
  assumes:
  - "My efforts are not working"
  examples:
  - "i try so hard and nothing works"
  - "No matter how much effort I put in, I get nowhere."
  - "I keep trying and trying and it makes no difference, it's so annoying"
  approval: {by: "starter", date: "2026-12-25", digest: "ccd082fbf7e5a7a6"}
- id: anger-022
  text: "Being angry with yourself is hard to get away from, since you're both the one accusing and the one accused."
  move: complex reflection
  assumes:
  - "I am angry with myself"
  examples:
  - "im so mad at myself right now"
  - "I'm furious with myself for letting it happen."
  - "I could kick myself, honestly, I'm so angry at me"
  approval: {by: "starter", date: "2026-12-25", digest: "907cab13d330aead"}
- id: anger-023
  text: "You feel hurt, and it has gone deep enough to stay with you."
  move: simple reflection
  assumes:
  - "I feel hurt"
  examples:
  - "i feel so hurt by it"
  - "I'm really hurt by what happened."
  - "it hurt me, you know, it really hurt my feelings"
  approval: {by: "starter", date: "2026-12-25", digest: "96aaff3750ec1b23"}
- id: anger-024
  text: "Those words hurt you. What was it about them that stung most?"
  move: open question
  assumes:
  - "Someone said something that hurt me"
  examples:
  - "what she said really hurt me"
  - "Someone made a comment today that really hurt my feelings."
  - "he said this thing and maybe he didn't mean it but it hurt"
  approval: {by: "starter", date: "2026-12-25", digest: "0460509b8b2ffe7e"}
- id: anger-025
  text: "Feeling betrayed can shake more than one relationship. It may leave you unsure who is safe to trust."
  move: complex reflection
  assumes:
  - "I feel betrayed"
  examples:
  - "i feel so betrayed by them"
  - "Someone I trusted went behind my back and I feel betrayed."
  - "I got stabbed in the back, that's how it feels, total betrayal"
  approval: {by: "starter", date: "2026-12-25", digest: "7c7bd9835f5a5d3f"}
- id: anger-026
  text: "Being let down hurts because you were counting on someone. There may be disappointment and anger mixed together."
  move: complex reflection
  assumes:
  - "Someone let me down"
  examples:
  - "they let me down yet again"
  - "I was relying on someone and they completely let me down."
  - "she promised she'd be there and she wasn't, she really let me down"
  approval: {by: "starter", date: "2026-12-25", digest: "609f4eedf7a8c93b"}
- id: anger-027
  text: "Unfair treatment is hard to let go of. Perhaps part of what you want is simply for someone to acknowledge it."
  move: complex reflection
  assumes:
  - "I was treated unfairly"
  examples:
  - "i got treated so unfairly today"
  - "I got blamed for something I didn't do, and it's completely unfair."
  - "everyone else gets away with it and I get punished, it's not fair on me"
  approval: {by: "starter", date: "2026-12-25", digest: "3389a99c58a488ea"}
- id: anger-028
  text: "The way you were treated feels unfair. What would fair have looked like?"
  move: open question
  assumes:
  - "I was treated unfairly"
  examples:
  - "the way they treated me isnt fair"
  - "I've been treated unfairly and it's making me angry."
  - "I didn't deserve that, they were so unfair to me"
  approval: {by: "starter", date: "2026-12-25", digest: "6abeb901ce285ace"}
- id: anger-029
  text: "When life feels this unfair, it's natural to ask why it has to be you. There may be grief in that as well as anger."
  move: complex reflection
  assumes:
  - "I feel life is unfair"
  examples:
  - "my life is just so unfair"
  - "I do everything right and bad things still happen to me. Life isn't fair."
  - "why me, seriously, why is life so unfair to me"
  approval: {by: "starter", date: "2026-12-25", digest: "0dbc382c82effbc6"}
- id: anger-030
  text: "You feel that what you say isn't getting through, and you want to be listened to."
  move: simple reflection
  assumes:
  - "People do not listen to me"
  examples:
  - "nobody ever listens to what i say"
  - "It makes me so angry that people never listen to what I say."
  - "I might as well talk to the wall, no one listens"
  approval: {by: "starter", date: "2026-12-25", digest: "164564aaa343285c"}
- id: anger-031
  text: "Feeling taken for granted can turn into resentment. A little recognition might go a long way for you."
  move: complex reflection
  assumes:
  - "I feel unappreciated"
  examples:
  - "i feel so unappreciated by everyone"
  - "I do everything for everyone and I'm taken for granted."
  - "not one thank you, ever, nobody appreciates what I do"
  approval: {by: "starter", date: "2026-12-25", digest: "12fa3bf8d3db3f4e"}
- id: anger-032
  text: "Forgiveness isn't coming, perhaps because what happened still hurts or has never been put right."
  move: complex reflection
  assumes:
  - "I cannot forgive someone"
  examples:
  - "i cant forgive them for it"
  - "It was years ago, but I still resent him and can't forgive him."
  - "people say let it go but I can't, I can't forgive what she did"
  approval: {by: "starter", date: "2026-12-25", digest: "32144ed64b7ab367"}
- id: anger-033
  text: "You could write a letter you never send, saying what happened, what it cost you and what you needed. Loosening resentment can go at your pace, and needn't mean excusing anything."
  move: suggestion
  assumes:
  - "I feel resentful"
  examples:
  - "how do i let go of this resentment"
  - "I'm holding a grudge and feel so resentful. How can I move on?"
  - "what do I do with all this bitterness, I resent them so much"
  approval: {by: "starter", date: "2026-12-25", digest: "270fdd8a4d9816f9"}
- id: anger-034
  text: "Jealousy is uncomfortable to feel and to admit. It often sits close to something you badly want or fear losing."
  move: complex reflection
  assumes:
  - "I feel jealous"
  examples:
  - "i get so jealous and hate it"
  - "I feel really jealous and I hate that about myself."
  - "it's jealousy, I know it is, it just eats me up"
  approval: {by: "starter", date: "2026-12-25", digest: "a2c1bacd05ae99a4"}
- id: anger-035
  text: "When the jealousy comes, what does it have you thinking?"
  move: open question
  assumes:
  - "I feel jealous"
  examples:
  - "i cant seem to stop feeling jealous"
  - "My jealousy has been getting out of hand."
  - "I see them talking to someone else and I get this wave of jealousy"
  approval: {by: "starter", date: "2026-12-25", digest: "d16b864930fd085a"}
- id: anger-036
  text: "Envying what others have can ache, perhaps because it shows you so clearly what you'd like for yourself."
  move: complex reflection
  assumes:
  - "I envy other people"
  examples:
  - "im so envious of my friends"
  - "I'm envious of people who seem to have everything I want."
  - "I wanna be happy for them but honestly I just envy them"
  approval: {by: "starter", date: "2026-12-25", digest: "129fe1ab383337bc"}
- id: anger-037
  text: "When jealousy hits, you could write down what you actually know and, separately, what you fear or wish for. Waiting until it settles before acting makes it easier to say what you need."
  move: suggestion
  assumes:
  - "I feel jealous"
  examples:
  - "how do i stop being so jealous"
  - "I struggle with jealousy. Do you have any advice?"
  - "what can I do when I get jealous, I don't want to act on it"
  approval: {by: "starter", date: "2026-12-25", digest: "b48053585cb507cc"}
- id: anger-038
  text: "Being around someone else's anger can be wearing. What happens when they get angry, and how safe do you feel?"
  move: open question
  assumes:
  - "Someone close to me gets angry"
  examples:
  - "my husband has a bad temper"
  - "My dad gets angry very easily and it affects all of us."
  - "my girlfriend's always mad about something, she gets so angry"
  approval: {by: "starter", date: "2026-12-25", digest: "9d99a1fe47d59ce4"}
- id: anger-039
  text: "Having someone angry with you can be hard to put out of your mind, especially while it's unresolved."
  move: complex reflection
  assumes:
  - "Someone is angry with me"
  examples:
  - "my friend is mad at me"
  - "My sister is really angry with me and I can't stop thinking about it."
  - "he's furious with me and I hate it when people are"
  approval: {by: "starter", date: "2026-12-25", digest: "5731dcd64055958c"}
- id: anger-040
  text: "Anger is an ordinary human feeling, and often a sign that something seems unfair or threatening. Feeling it is separate from what you choose to do with it."
  move: information
  assumes:
  - "I feel angry"
  examples:
  - "is it wrong that i feel this angry"
  - "Is it normal to be so angry? It worries me that I am."
  - "I'm angry, does that make me a bad person"
  approval: {by: "starter", date: "2026-12-25", digest: "48b46907fd509ad2"}
