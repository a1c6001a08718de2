format: 1
origin: "model-written"
replies:
- id: anger-001
  text: "You're angry, and there's a lot of force behind it. You can say it plainly here."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel angry"
  examples:
  - "im just so angry right now"
  - "I'm absolutely furious and I need to vent."
  - "I'm just so mad, I'm fuming, I can't even think straight"
  approval: {by: "starter", date: "2026-12-29", digest: "4bbcc94938b48a64"}
- id: anger-002
  text: "Something has really made you angry. What set it off?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel angry"
  examples:
  - "i am so pissed off today"
  - "I'm feeling really angry about something that happened."
  - "ugh I'm livid, I need to get this off my chest"
  approval: {by: "starter", date: "2026-12-29", digest: "60742ddd6c37376a"}
- id: anger-003
  text: "Anger often flares when something that matters to you has been trampled on. Perhaps there's some hurt in there as well."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel angry"
  examples:
  - "im still so angry about it"
  - "I have so much anger inside me over what happened."
  - "every time I think about it my blood boils, I get so angry"
  approval: {by: "starter", date: "2026-12-29", digest: "8c8c170cd0621af7"}
- id: anger-004
  text: "While the anger is hot, you could step away for twenty minutes, walk and breathe out slowly. Writing down what you want to say, without sending it, lets you decide later."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel angry"
  examples:
  - "im so angry how do i calm down"
  - "What's a healthy way to deal with the anger I'm feeling?"
  - "I'm raging, tell me what to do before I say something stupid"
  approval: {by: "starter", date: "2026-12-29", digest: "19d5015d6e94ba76"}
- id: anger-005
  text: "Being angry so much of the time is tiring, and it may crowd out the sides of you that you like better."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am angry all the time"
  examples:
  - "i feel angry all the time"
  - "I seem to be in a constant state of anger these days."
  - "I wake up mad, I go to bed mad, it's always there"
  approval: {by: "starter", date: "2026-12-29", digest: "3804efbff785fa33"}
- id: anger-006
  text: "Anger that you can't trace to anything can be bewildering, with all that heat and nowhere obvious for it to go."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know why I am angry"
  examples:
  - "i get angry for no reason"
  - "I get so angry and I don't understand where it comes from."
  - "nothing's even happened and I'm mad, I don't know why"
  approval: {by: "starter", date: "2026-12-29", digest: "6d0ea8e2f00ebbc6"}
- id: anger-007
  text: "Your temper gets away from you, and in those moments it's hard to rein in."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I lose my temper"
  examples:
  - "i keep losing my temper with people"
  - "I have a short fuse and I blow up over nothing."
  - "I just see red, I lose it, zero to a hundred"
  approval: {by: "starter", date: "2026-12-29", digest: "01832162fb3247a8"}
- id: anger-008
  text: "Tempers often give a little warning. What do you notice in the moments just before you lose yours?"
  move: open question
  action: asking for the story
  assumes:
  - "I lose my temper"
  examples:
  - "i have anger issues, i just explode"
  - "I lose my temper far too easily."
  - "one second I'm fine and the next I've flown off the handle"
  approval: {by: "starter", date: "2026-12-29", digest: "6a4ad92439e870fc"}
- id: anger-009
  text: "You could learn your earliest sign of temper, such as a tight jaw, and treat it as the cue to take a break. A doctor or counsellor can also point you to help with anger."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I lose my temper"
  examples:
  - "how do i stop losing my temper"
  - "I lose my temper a lot. What can I do to control it?"
  - "any tips for anger management, I keep blowing up"
  approval: {by: "starter", date: "2026-12-29", digest: "f746734c82975025"}
- id: anger-010
  text: "Your patience is thin, and it doesn't take much to get under your skin."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am easily irritated"
  examples:
  - "every little thing annoys me lately"
  - "I've been so irritable, and the smallest things set me off."
  - "I'm just cranky, people chewing, people talking, it all irritates me"
  approval: {by: "starter", date: "2026-12-29", digest: "8053a4126251504c"}
- id: anger-011
  text: "Your anger is landing on other people, and perhaps that isn't how you want to be with them."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I take my anger out on others"
  examples:
  - "i take my anger out on everyone"
  - "I keep snapping at my family when they've done nothing wrong."
  - "I come home mad and whoever's there gets it, I bite their head off"
  approval: {by: "starter", date: "2026-12-29", digest: "aac1fd26db1fe70b"}
- id: anger-012
  text: "You ended up shouting. Looking back, what do you wish you had been able to get across?"
  move: open question
  action: asking what they want
  assumes:
  - "I shouted at someone"
  examples:
  - "i yelled at my sister earlier"
  - "I lost it and shouted at my partner last night."
  - "we were talking and I just started yelling at him"
  approval: {by: "starter", date: "2026-12-29", digest: "7b6b842cc104c150"}
- id: anger-013
  text: "You lost your temper, and now you regret it. The heat has passed and left you looking at what happened."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I lost my temper"
  - "I regret it"
  examples:
  - "lost my temper and i regret it"
  - "I blew up at my friend and I really wish I hadn't."
  - "I totally lost my cool and said stuff and now I regret it so much"
  approval: {by: "starter", date: "2026-12-29", digest: "604773cbfaa667dc"}
- id: anger-014
  text: "Holding anger in may keep the peace on the outside, while you're left with all the pressure of it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hold my anger in"
  examples:
  - "i always bottle up my anger"
  - "I never show it when I'm angry. I just swallow it."
  - "I bite my tongue and keep the anger in and it builds and builds"
  approval: {by: "starter", date: "2026-12-29", digest: "720322dbb901fef5"}
- id: anger-015
  text: "You can see your anger costing you something with people, and those relationships may be a strong reason to look at it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My anger is harming my relationships"
  examples:
  - "my anger is pushing people away"
  - "My temper is damaging my marriage and my friendships."
  - "people don't want to be around me because of my anger, it's wrecking things"
  approval: {by: "starter", date: "2026-12-29", digest: "f9d58447803f871c"}
- id: anger-016
  text: "You've been told your anger is a problem. How do you see it yourself?"
  move: open question
  action: asking for their view
  assumes:
  - "Someone said I have an anger problem"
  examples:
  - "my wife says i have anger issues"
  - "People keep telling me I have a problem with my temper."
  - "apparently I've got an anger problem, that's what my boss says anyway"
  approval: {by: "starter", date: "2026-12-29", digest: "0273171b45bf3f42"}
- id: anger-017
  text: "You're willing to look at your own anger and take responsibility for it. That takes honesty."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I want to control my anger"
  examples:
  - "i want to get my anger under control"
  - "I don't want to be an angry person, and I'm ready to work on it."
  - "I've got to sort my temper out, I really want to"
  approval: {by: "starter", date: "2026-12-29", digest: "3abb0b2666dabe86"}
- id: anger-018
  text: "You kept your temper when it would have been easy to lose it. That took self-control."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I kept my temper"
  examples:
  - "i stayed calm this time and didnt blow up"
  - "I felt the anger rising, but I walked away and kept my temper."
  - "normally I'd have yelled but I counted to ten and kept my cool"
  approval: {by: "starter", date: "2026-12-29", digest: "7ef4ee2469154d9f"}
- id: anger-019
  text: "You're frustrated, and your patience with the situation is wearing through."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel frustrated"
  examples:
  - "im so frustrated with all this"
  - "I'm really frustrated with how things are going."
  - "argh it's just so frustrating, I'm fed up with it"
  approval: {by: "starter", date: "2026-12-29", digest: "571467dd919051f3"}
- id: anger-020
  text: "Frustration usually means something is in your way. What is it that you wish would shift?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel frustrated"
  examples:
  - "just feel frustrated with everything rn"
  - "I've been feeling more and more frustrated lately."
  - "I'm banging my head against a wall here, I'm that frustrated"
  approval: {by: "starter", date: "2026-12-29", digest: "c4d843149757d078"}
- id: anger-021
  text: "Putting in the effort and seeing nothing come of it is maddening. It can make you question why you keep trying."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My efforts are not working"
  examples:
  - "i try so hard and nothing works"
  - "No matter how much effort I put in, I get nowhere."
  - "I keep trying and trying and it makes no difference, it's so annoying"
  approval: {by: "starter", date: "2026-12-29", digest: "8ce229b4c7378ccf"}
- id: anger-022
  text: "Being angry with yourself is hard to get away from, since you're both the one accusing and the one accused."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am angry with myself"
  examples:
  - "im so mad at myself right now"
  - "I'm furious with myself for letting it happen."
  - "I could kick myself, honestly, I'm so angry at me"
  approval: {by: "starter", date: "2026-12-29", digest: "4493c1d699579348"}
- id: anger-023
  text: "You feel hurt, and it has gone deep enough to stay with you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel hurt"
  examples:
  - "i feel so hurt by it"
  - "I'm really hurt by what happened."
  - "it hurt me, you know, it really hurt my feelings"
  approval: {by: "starter", date: "2026-12-29", digest: "bab16c920d3adf71"}
- id: anger-024
  text: "Those words hurt you. What was it about them that stung most?"
  move: open question
  action: asking about feelings
  assumes:
  - "Someone said something that hurt me"
  examples:
  - "what she said really hurt me"
  - "Someone made a comment today that really hurt my feelings."
  - "he said this thing and maybe he didn't mean it but it hurt"
  approval: {by: "starter", date: "2026-12-29", digest: "192ac36bf5ff3455"}
- id: anger-025
  text: "Feeling betrayed can shake more than one relationship. It may leave you unsure who is safe to trust."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel betrayed"
  examples:
  - "i feel so betrayed by them"
  - "Someone I trusted went behind my back and I feel betrayed."
  - "I got stabbed in the back, that's how it feels, total betrayal"
  approval: {by: "starter", date: "2026-12-29", digest: "4bffce3f542b5fd0"}
- id: anger-026
  text: "Being let down hurts because you were counting on someone. There may be disappointment and anger mixed together."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone let me down"
  examples:
  - "they let me down yet again"
  - "I was relying on someone and they completely let me down."
  - "she promised she'd be there and she wasn't, she really let me down"
  approval: {by: "starter", date: "2026-12-29", digest: "1029084b615e8fc8"}
- id: anger-027
  text: "Unfair treatment is hard to let go of. Perhaps part of what you want is simply for someone to acknowledge it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I was treated unfairly"
  examples:
  - "i got treated so unfairly today"
  - "I got blamed for something I didn't do, and it's completely unfair."
  - "everyone else gets away with it and I get punished, it's not fair on me"
  approval: {by: "starter", date: "2026-12-29", digest: "bbb09a80cc8f89ed"}
- id: anger-028
  text: "The way you were treated feels unfair. What would fair have looked like?"
  move: open question
  action: asking what they want
  assumes:
  - "I was treated unfairly"
  examples:
  - "the way they treated me isnt fair"
  - "I've been treated unfairly and it's making me angry."
  - "I didn't deserve that, they were so unfair to me"
  approval: {by: "starter", date: "2026-12-29", digest: "78b2e78d1f2535ee"}
- id: anger-029
  text: "When life feels this unfair, it's natural to ask why it has to be you. There may be grief in that as well as anger."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel life is unfair"
  examples:
  - "my life is just so unfair"
  - "I do everything right and bad things still happen to me. Life isn't fair."
  - "why me, seriously, why is life so unfair to me"
  approval: {by: "starter", date: "2026-12-29", digest: "2109d37eeba85529"}
- id: anger-030
  text: "You feel that what you say isn't getting through, and you want to be listened to."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "People do not listen to me"
  examples:
  - "nobody ever listens to what i say"
  - "It makes me so angry that people never listen to what I say."
  - "I might as well talk to the wall, no one listens"
  approval: {by: "starter", date: "2026-12-29", digest: "edecbc8456269506"}
- id: anger-031
  text: "Feeling taken for granted can turn into resentment. A little recognition might go a long way for you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel unappreciated"
  examples:
  - "i feel so unappreciated by everyone"
  - "I do everything for everyone and I'm taken for granted."
  - "not one thank you, ever, nobody appreciates what I do"
  approval: {by: "starter", date: "2026-12-29", digest: "208562afb0921147"}
- id: anger-032
  text: "Forgiveness isn't coming, perhaps because what happened still hurts or has never been put right."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot forgive someone"
  examples:
  - "i cant forgive them for it"
  - "It was years ago, but I still resent him and can't forgive him."
  - "people say let it go but I can't, I can't forgive what she did"
  approval: {by: "starter", date: "2026-12-29", digest: "9a3fef8471f2d825"}
- id: anger-033
  text: "You could write a letter you never send, saying what happened, what it cost you and what you needed. Loosening resentment can go at your pace, and needn't mean excusing anything."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel resentful"
  examples:
  - "how do i let go of this resentment"
  - "I'm holding a grudge and feel so resentful. How can I move on?"
  - "what do I do with all this bitterness, I resent them so much"
  approval: {by: "starter", date: "2026-12-29", digest: "e119f7b8573b38f4"}
- id: anger-034
  text: "Jealousy is uncomfortable to feel and to admit. It often sits close to something you badly want or fear losing."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel jealous"
  examples:
  - "i get so jealous and hate it"
  - "I feel really jealous and I hate that about myself."
  - "it's jealousy, I know it is, it just eats me up"
  approval: {by: "starter", date: "2026-12-29", digest: "6379053f6df44c33"}
- id: anger-035
  text: "When the jealousy comes, what does it have you thinking?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel jealous"
  examples:
  - "i cant seem to stop feeling jealous"
  - "My jealousy has been getting out of hand."
  - "I see them talking to someone else and I get this wave of jealousy"
  approval: {by: "starter", date: "2026-12-29", digest: "96143686939b26b0"}
- id: anger-036
  text: "Envying what others have can ache, perhaps because it shows you so clearly what you'd like for yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I envy other people"
  examples:
  - "im so envious of my friends"
  - "I'm envious of people who seem to have everything I want."
  - "I wanna be happy for them but honestly I just envy them"
  approval: {by: "starter", date: "2026-12-29", digest: "94258ac127276bc3"}
- id: anger-037
  text: "When jealousy hits, you could write down what you actually know and, separately, what you fear or wish for. Waiting until it settles before acting makes it easier to say what you need."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel jealous"
  examples:
  - "how do i stop being so jealous"
  - "I struggle with jealousy. Do you have any advice?"
  - "what can I do when I get jealous, I don't want to act on it"
  approval: {by: "starter", date: "2026-12-29", digest: "b96de2d44e9023e6"}
- id: anger-038
  text: "Being around someone else's anger can be wearing. What happens when they get angry, and how safe do you feel?"
  move: open question
  action: asking for the story
  assumes:
  - "Someone close to me gets angry"
  examples:
  - "my husband has a bad temper"
  - "My dad gets angry very easily and it affects all of us."
  - "my girlfriend's always mad about something, she gets so angry"
  approval: {by: "starter", date: "2026-12-29", digest: "6be0830d4c53f210"}
- id: anger-039
  text: "Having someone angry with you can be hard to put out of your mind, especially while it's unresolved."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone is angry with me"
  examples:
  - "my friend is mad at me"
  - "My sister is really angry with me and I can't stop thinking about it."
  - "he's furious with me and I hate it when people are"
  approval: {by: "starter", date: "2026-12-29", digest: "3fe4808f6b885b19"}
- id: anger-040
  text: "Anger is an ordinary human feeling, and often a sign that something seems unfair or threatening. Feeling it is separate from what you choose to do with it."
  move: information
  action: normalising
  assumes:
  - "I feel angry"
  examples:
  - "is it wrong that i feel this angry"
  - "Is it normal to be so angry? It worries me that I am."
  - "I'm angry, does that make me a bad person"
  approval: {by: "starter", date: "2026-12-29", digest: "e6e62b13b03a9729"}
