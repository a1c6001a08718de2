format: 1
origin: "model-written"
replies:
- id: partners-001
  text: "A break-up reaches into so much of an ordinary day. There's the person to miss, and all the small habits that went with them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My relationship ended"
  examples:
  - "just went through a breakup and im a mess"
  - "My girlfriend and I split up last week and nothing feels normal."
  - "so we broke up, and I don't really know what to do with myself now"
  - "we broke up"
  - "I had a breakup with my boyfriend"
  - "my girlfriend left me"
  - "he dumped me"
  approval: {by: "starter", date: "2026-12-29", digest: "1ebac111612ca08a"}
- id: partners-002
  text: "I'm sorry your relationship has ended. How have you been since the break-up?"
  move: open question
  action: asking about feelings
  assumes:
  - "My relationship ended"
  examples:
  - "me and my bf broke up"
  - "I've recently come out of a long relationship and I need to talk about it."
  - "well it's over between us, we ended things on Sunday"
  approval: {by: "starter", date: "2026-12-29", digest: "22e85ccc521425c0"}
- id: partners-003
  text: "The two of you have split up, and that's a big change to take in."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My relationship ended"
  examples:
  - "we split up"
  - "My partner and I have broken up after four years together."
  - "um, my relationship just ended, that's the main thing going on"
  approval: {by: "starter", date: "2026-12-29", digest: "5eab29ab6e70716e"}
- id: partners-004
  text: "People miss different things when a relationship ends. What has been the hardest part of it for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "My relationship ended"
  examples:
  - "this breakup is so hard"
  - "I'm really struggling to cope since my relationship ended."
  - "ever since we broke up I've been all over the place, some days are just awful"
  approval: {by: "starter", date: "2026-12-29", digest: "3de9d0cd97832cb6"}
- id: partners-005
  text: "Your partner ended it, and you're the one who has to live with that decision. Being left can hurt in a very personal way."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner broke up with me"
  examples:
  - "my gf dumped me"
  - "My boyfriend broke up with me yesterday and I can't stop crying."
  - "she left me, just said she was done with the relationship, and I had no say"
  approval: {by: "starter", date: "2026-12-29", digest: "87267ba5c94216db"}
- id: partners-006
  text: "I'm sorry. It can take a while to absorb that your partner has ended things. What keeps going through your mind?"
  move: open question
  action: asking about feelings
  assumes:
  - "My partner broke up with me"
  examples:
  - "got dumped today"
  - "My partner told me it's over and I can't take it in."
  - "so he broke up with me and my head is just spinning"
  approval: {by: "starter", date: "2026-12-29", digest: "90e944bb8d100cf0"}
- id: partners-007
  text: "Your partner has ended the relationship, and you're left to take that in."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My partner broke up with me"
  examples:
  - "he broke up with me"
  - "My fiancee called off our relationship last month."
  - "my wife's left me, she says it's finished and that's that"
  approval: {by: "starter", date: "2026-12-29", digest: "64f7a78e06f99b18"}
- id: partners-008
  text: "With no warning of the break-up, you had no chance to brace yourself. Part of you may still be catching up with it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "The break-up was unexpected"
  examples:
  - "he dumped me out of nowhere"
  - "The breakup came as a complete shock. I thought we were happy."
  - "one day we're planning a holiday and the next she ends it, I never saw it coming"
  approval: {by: "starter", date: "2026-12-29", digest: "1fd76582f77dcb72"}
- id: partners-009
  text: "Without a reason for the ending, your mind may keep going back over everything, trying to supply one. That can be very tiring."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know why my relationship ended"
  examples:
  - "she ended it and i dont even know why"
  - "He never explained why he broke up with me, and I need closure."
  - "I keep rereading our texts trying to work out why we split and I just don't get it"
  approval: {by: "starter", date: "2026-12-29", digest: "d20414a737e94be5"}
- id: partners-010
  text: "You're holding yourself responsible for the break-up, so there may be regret to deal with on top of the loss."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I blame myself for the break-up"
  examples:
  - "the breakup was all my fault"
  - "I ruined the best relationship I ever had and I blame myself for it ending."
  - "if I'd just paid more attention we'd still be together, it's my fault she left"
  approval: {by: "starter", date: "2026-12-29", digest: "3d87eaf1eccf1939"}
- id: partners-011
  text: "Being the one who ended it doesn't spare you the loss. You can make that decision and still hurt over it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I broke up with my partner"
  examples:
  - "i broke up with him so why am i this sad"
  - "I ended my relationship last week and it hurts more than I expected."
  - "I was the one who left her, so everyone assumes I'm fine"
  approval: {by: "starter", date: "2026-12-29", digest: "288a414ceaa63295"}
- id: partners-012
  text: "Ending a relationship is rarely a small decision. What brought you to that point?"
  move: open question
  action: asking for the story
  assumes:
  - "I broke up with my partner"
  examples:
  - "i dumped my boyfriend"
  - "I finally ended things with my partner this weekend."
  - "so I did it, I told my girlfriend it's over"
  approval: {by: "starter", date: "2026-12-29", digest: "f7d077634f576a18"}
- id: partners-013
  text: "You ended it, and the guilt has come with you. Perhaps you still care how this is for them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about ending my relationship"
  examples:
  - "feel so guilty for dumping her"
  - "I broke his heart when I ended it and the guilt is awful."
  - "I keep seeing her face when I said it was over, I feel like such a bad person for leaving"
  approval: {by: "starter", date: "2026-12-29", digest: "bc04f3bf558ac9a4"}
- id: partners-014
  text: "You're having second thoughts about ending it. When the regret comes, what do you find yourself wishing you still had?"
  move: open question
  action: asking what they want
  assumes:
  - "I regret ending my relationship"
  examples:
  - "i regret breaking up with him"
  - "I think leaving my girlfriend was a huge mistake."
  - "I ended it and now I keep thinking what have I done, I wish I hadn't"
  approval: {by: "starter", date: "2026-12-29", digest: "0638f2fcf14db584"}
- id: partners-015
  text: "There's relief in the relationship being over. That may tell you something about what it was taking out of you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel relieved that my relationship ended"
  examples:
  - "honestly relieved we broke up"
  - "Since the split I've mostly felt relief, which surprised me."
  - "is it bad that I feel lighter now it's over between us, like I can breathe"
  approval: {by: "starter", date: "2026-12-29", digest: "c6bb4ddd79c3be74"}
- id: partners-016
  text: "When a relationship ends, the future you'd pictured can go with it. That is a loss of its own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up and all our plans are gone"
  - "I thought I was going to marry him, and now we've split up."
  - "we were meant to get a house and have kids and now it's over and I'm starting from zero"
  approval: {by: "starter", date: "2026-12-29", digest: "46696fb8b6fca40a"}
- id: partners-017
  text: "After a break-up it can help to plan only the hardest hour of the day. You could choose one thing to do then, and one person you could message."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My relationship ended"
  examples:
  - "how do i get over a breakup"
  - "My relationship just ended. What can I do to get through the days?"
  - "we split up and I'm not coping, got any tips"
  approval: {by: "starter", date: "2026-12-29", digest: "35ee03ed5bc3d0ee"}
- id: partners-018
  text: "Feelings after a break-up often come in waves, with no set timetable. A bad day after several better ones is very common."
  move: information
  action: normalising
  assumes:
  - "My relationship ended"
  examples:
  - "how long does a breakup hurt for"
  - "Is it normal to still be this upset months after we broke up?"
  - "I thought I was over the breakup and then today I'm crying again, is that normal"
  approval: {by: "starter", date: "2026-12-29", digest: "3557b77d3129eb0e"}
- id: partners-019
  text: "Would you like an idea for getting through the harder moments of a break-up?"
  move: asking permission
  action: asking permission
  assumes:
  - "My relationship ended"
  examples:
  - "dont know how to get through this breakup"
  - "We've split up and I have no idea how to handle it."
  - "since we broke up I'm just lost, I don't know where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "9e9a6f6879a061e3"}
- id: partners-020
  text: "You're getting somewhere after the break-up, and you've noticed it. Finding your feet again takes real effort."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am feeling better after my break-up"
  examples:
  - "finally feeling better after the breakup"
  - "I'm starting to feel like myself again since we split."
  - "I actually went a whole day without thinking about the breakup, I'm doing a lot better"
  approval: {by: "starter", date: "2026-12-29", digest: "dcf80817b209a1ec"}
- id: partners-021
  text: "You miss your ex. A relationship can stop long before the habit of turning to that person does."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss my ex"
  examples:
  - "i miss my ex so much"
  - "I really miss my ex-girlfriend. She was the one I told everything to."
  - "something funny happens and I go to text my ex and then I remember, god I miss him"
  approval: {by: "starter", date: "2026-12-29", digest: "2d98a538042fb676"}
- id: partners-022
  text: "When you find yourself missing your ex, what is it you miss most?"
  move: open question
  action: asking what they want
  assumes:
  - "I miss my ex"
  examples:
  - "missing my ex tonight"
  - "I still miss my ex-husband, even after all this time."
  - "I don't know why but I've been really missing my ex lately"
  approval: {by: "starter", date: "2026-12-29", digest: "fc3885cd7441652e"}
- id: partners-023
  text: "Your ex keeps coming back into your thoughts, whether you want that or not."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I keep thinking about my ex"
  examples:
  - "cant stop thinking about my ex"
  - "My ex is on my mind from the moment I wake up."
  - "everything reminds me of my ex, songs, the supermarket, I think about her constantly"
  approval: {by: "starter", date: "2026-12-29", digest: "4c560e3769d4ea67"}
- id: partners-024
  text: "The relationship is over and you still love them. It can be hard to know where to put that love now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I still love my ex"
  examples:
  - "im still in love with my ex"
  - "We broke up in the spring but I still love her."
  - "I know I'm supposed to move on but I love my ex, I just do"
  approval: {by: "starter", date: "2026-12-29", digest: "18db991dcb343969"}
- id: partners-025
  text: "You'd like another chance with your ex. If you did get back together, what would you want to be different?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to get back with my ex"
  examples:
  - "i want my ex back"
  - "I keep hoping my ex and I can get back together."
  - "honestly all I want is for him to come back so we can try again"
  approval: {by: "starter", date: "2026-12-29", digest: "1894b6ca5612a068"}
- id: partners-026
  text: "Knowing your ex is with someone else can make the ending feel final all over again."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My ex is with someone new"
  examples:
  - "my ex has a new gf already"
  - "I just found out my ex is dating someone else and I feel sick."
  - "saw a photo of my ex with her new boyfriend and it's like I've been replaced"
  approval: {by: "starter", date: "2026-12-29", digest: "e2e89c39bb412dc6"}
- id: partners-027
  text: "You find yourself looking at what your ex is doing online. How do you usually feel afterwards?"
  move: open question
  action: asking about feelings
  assumes:
  - "I check my ex's social media"
  examples:
  - "keep checking my exs instagram"
  - "I look at my ex's Facebook several times a day."
  - "I tell myself I won't and then there I am going through my ex's stories again"
  approval: {by: "starter", date: "2026-12-29", digest: "1abaaea3db536494"}
- id: partners-028
  text: "You could mute your ex's accounts for a week and see how you feel. It can be undone, and it helps to pick something else to open when the urge comes."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I check my ex's social media"
  examples:
  - "how do i stop stalking my exs insta"
  - "I keep checking my ex's profile. How can I break the habit?"
  - "any advice, I'm on my ex's page every night and I want to stop"
  approval: {by: "starter", date: "2026-12-29", digest: "21bc0cd00ccfe3cb"}
- id: partners-029
  text: "There's a pull to get in touch with your ex. What would you be hoping to hear back?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to contact my ex"
  examples:
  - "i really want to text my ex"
  - "I'm so tempted to call my ex-boyfriend tonight."
  - "I've got this message to my ex typed out and I'm dying to send it"
  approval: {by: "starter", date: "2026-12-29", digest: "053452499c0dec96"}
- id: partners-030
  text: "One option is to write the message to your ex in a note and leave it for a day. Then ask yourself how you'd feel if no answer came."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to contact my ex"
  examples:
  - "i want to text my ex, should i"
  - "What should I do when I get the urge to ring my ex?"
  - "I really want to message her even though we broke up, tell me what to do"
  approval: {by: "starter", date: "2026-12-29", digest: "90aa6834edd335e2"}
- id: partners-031
  text: "You've kept from contacting your ex. That can mean making the same hard choice over and over, and you've been making it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have stopped contacting my ex"
  examples:
  - "2 weeks no contact with my ex"
  - "I haven't messaged my ex for a month, though I've wanted to."
  - "I deleted my ex's number and I've actually stuck to not calling"
  approval: {by: "starter", date: "2026-12-29", digest: "157f7ecf460d365a"}
- id: partners-032
  text: "Hearing from your ex can stir everything up again, and make it harder to know where you stand."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My ex contacted me"
  examples:
  - "my ex texted me out of the blue"
  - "My ex keeps messaging to say he misses me."
  - "just when I was doing ok my ex rings me up and now my head's a mess"
  approval: {by: "starter", date: "2026-12-29", digest: "a7e755e11b71efde"}
- id: partners-033
  text: "Still having to see your ex may leave you very little room to get used to being apart."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I still have to see my ex"
  examples:
  - "have to see my ex at work every day"
  - "We've broken up but we're stuck living together until the lease ends."
  - "my ex is in all my classes so I can't avoid seeing her"
  approval: {by: "starter", date: "2026-12-29", digest: "1042052a2416bb60"}
- id: partners-034
  text: "Your ex has blocked you. That can feel very final, especially if there were things you still wanted to say."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My ex blocked me"
  examples:
  - "my ex blocked me on everything"
  - "I tried to ring my ex and found out she has blocked my number."
  - "so my ex has blocked me, three years and now I can't even say hello"
  approval: {by: "starter", date: "2026-12-29", digest: "f1d1eaaaecdf3e37"}
- id: partners-035
  text: "You're angry with your ex, and the relationship ending hasn't put an end to that."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am angry with my ex"
  examples:
  - "so mad at my ex"
  - "I'm still furious with my ex for how he handled everything."
  - "every time I think about my ex my blood boils, I'm just so angry"
  approval: {by: "starter", date: "2026-12-29", digest: "67139e91a283d0f0"}
- id: partners-036
  text: "You want to move on from your ex. What would be a first small sign that you were starting to?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to move on from my ex"
  examples:
  - "i just want to be over my ex"
  - "I'm ready to move on from my ex and get my life back."
  - "I'm sick of being hung up on my ex, I want to let it go"
  approval: {by: "starter", date: "2026-12-29", digest: "4081b3ca2fc8fe3e"}
- id: partners-037
  text: "You miss your ex, and you also know the relationship wasn't good for you. Knowing the one hasn't switched off the other."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I miss my ex"
  - "The relationship was bad for me"
  examples:
  - "my ex was bad for me but i miss him"
  - "I know that relationship wasn't healthy for me, yet I miss my ex every day."
  - "we were terrible together, it made me miserable, so why do I miss my ex"
  approval: {by: "starter", date: "2026-12-29", digest: "c0694d653ef61de6"}
- id: partners-038
  text: "Being cheated on can shake more than the present. It can leave you going back over the relationship, wondering what you can rely on."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner cheated on me"
  examples:
  - "my bf cheated on me"
  - "I found out my wife has been having an affair and I'm questioning everything."
  - "he was seeing someone behind my back the whole time and I had no clue"
  approval: {by: "starter", date: "2026-12-29", digest: "fe8092412c44cfdd"}
- id: partners-039
  text: "I'm sorry. Learning that a partner has cheated can bring a lot of feelings at once. Which is strongest at the moment?"
  move: open question
  action: asking about feelings
  assumes:
  - "My partner cheated on me"
  examples:
  - "just found out she cheated"
  - "My husband admitted last night that he slept with someone else."
  - "I saw the messages, my girlfriend's been cheating, I don't even know what I feel"
  approval: {by: "starter", date: "2026-12-29", digest: "b3f6c287118ac461"}
- id: partners-040
  text: "Your partner was unfaithful, and you're the one left dealing with what that means."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My partner cheated on me"
  examples:
  - "i got cheated on"
  - "My partner had an affair with a colleague."
  - "so it turns out my boyfriend's been sleeping with someone else"
  approval: {by: "starter", date: "2026-12-29", digest: "040c95a911daa9f1"}
- id: partners-041
  text: "Being cheated on has you questioning your own worth. It's painful when someone else's choice starts to feel like a verdict on you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner cheated on me"
  - "I feel I am not good enough"
  examples:
  - "he cheated, guess im not enough"
  - "Since my wife's affair I feel I'm just not good enough."
  - "she cheated on me and I keep comparing myself to him and feeling like I don't measure up"
  approval: {by: "starter", date: "2026-12-29", digest: "ad003d5551a79b7a"}
- id: partners-042
  text: "Your partner cheated, and you still love them. The hurt and the love are about the same person, which can make any decision hard."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "My partner cheated on me"
  - "I love my partner"
  examples:
  - "he cheated but i still love him"
  - "My wife was unfaithful, and I love her too much to just walk away."
  - "I should hate her for cheating on me but I love her, that's the problem"
  approval: {by: "starter", date: "2026-12-29", digest: "23976ce5a3330851"}
- id: partners-043
  text: "You don't have to decide the whole future straight after being cheated on. You could write down what you'd need to know first, and talk it over with someone who won't push you."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My partner cheated on me"
  examples:
  - "my gf cheated what do i do"
  - "My husband had an affair. Should I stay or go?"
  - "he cheated on me and everyone has an opinion, what would you suggest"
  approval: {by: "starter", date: "2026-12-29", digest: "d6ecb6c0fa2fba61"}
- id: partners-044
  text: "You want to find a way past the cheating. What would you need to see from your partner for trust to start growing again?"
  move: open question
  action: asking what they want
  assumes:
  - "My partner cheated on me"
  - "I want to stay with my partner"
  examples:
  - "she cheated but i want to make it work"
  - "I want to stay and rebuild our marriage after his affair."
  - "he cheated, and I've decided I want to stay, I just don't know how we get past it"
  approval: {by: "starter", date: "2026-12-29", digest: "401d3a328e1050d5"}
- id: partners-045
  text: "Suspecting your partner of cheating, without being sure, can put you on alert all the time. Even small things start to look like clues."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I suspect my partner is cheating"
  examples:
  - "i think my bf is cheating"
  - "My wife has started hiding her phone and I suspect there's someone else."
  - "maybe I'm paranoid but I've got this gut feeling he's seeing someone"
  approval: {by: "starter", date: "2026-12-29", digest: "87253903879e8d9b"}
- id: partners-046
  text: "That's an unsettling doubt to have about your partner. What has made you wonder whether there's someone else?"
  move: open question
  action: asking for the story
  assumes:
  - "I suspect my partner is cheating"
  examples:
  - "pretty sure shes cheating on me"
  - "I'm worried that my husband might be having an affair."
  - "something's off with my partner and I keep thinking, is he cheating"
  approval: {by: "starter", date: "2026-12-29", digest: "157298c1e52fd33a"}
- id: partners-047
  text: "It may not be easy to say that you cheated. How are you feeling about it now?"
  move: open question
  action: asking about feelings
  assumes:
  - "I cheated on my partner"
  examples:
  - "i cheated on my girlfriend"
  - "I've been having an affair and my husband doesn't know."
  - "I did something stupid, I slept with someone else behind my partner's back"
  approval: {by: "starter", date: "2026-12-29", digest: "3db2c8aeec3dee9a"}
- id: partners-048
  text: "The guilt about cheating is staying with you. Perhaps what happened is a long way from the kind of partner you want to be."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about cheating on my partner"
  examples:
  - "i cheated and the guilt is eating me"
  - "I feel so guilty for being unfaithful to my wife."
  - "I can't look at him, I cheated and I feel terrible about it every day"
  approval: {by: "starter", date: "2026-12-29", digest: "2ecf18c3cf1aeb94"}
- id: partners-049
  text: "Your partner has left to be with someone else. That can be two blows at once, losing them and feeling replaced."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner left me for someone else"
  examples:
  - "he left me for another woman"
  - "My wife has left me for a man she works with."
  - "she dumped me for someone else and they're already living together"
  approval: {by: "starter", date: "2026-12-29", digest: "ecfbae194f2837ff"}
- id: partners-050
  text: "Having feelings for someone outside your relationship can be confusing. What do you make of those feelings yourself?"
  move: open question
  action: asking for their view
  assumes:
  - "I have a partner"
  - "I have feelings for someone else"
  examples:
  - "im married and have a crush on someone else"
  - "I have a boyfriend, but I've developed feelings for a coworker."
  - "I'm with my partner and yet I keep falling for this other person"
  approval: {by: "starter", date: "2026-12-29", digest: "d5410b11d3da19ee"}
- id: partners-051
  text: "Arguing so often with your partner can wear you down. Even the calm spells may start to feel like waiting for the next one."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I often argue with my partner"
  examples:
  - "me and my gf fight all the time"
  - "My husband and I argue nearly every day and I'm worn out."
  - "we can't get through one evening without a row, me and my partner"
  approval: {by: "starter", date: "2026-12-29", digest: "caf9f12ba4894a82"}
- id: partners-052
  text: "When you and your partner argue, what do you most wish they understood?"
  move: open question
  action: asking what they want
  assumes:
  - "I argue with my partner"
  examples:
  - "keep arguing with my boyfriend"
  - "My wife and I have the same argument over and over."
  - "we go round in circles, my partner and me, arguing and never getting anywhere"
  approval: {by: "starter", date: "2026-12-29", digest: "fa793d174d0a572e"}
- id: partners-053
  text: "Arguments keep breaking out between you and your partner."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I often argue with my partner"
  examples:
  - "constant bickering with my husband"
  - "My partner and I are always arguing over little things."
  - "it's the dishes, it's the TV, my girlfriend and I are forever squabbling"
  approval: {by: "starter", date: "2026-12-29", digest: "95d70f2a340ff35b"}
- id: partners-054
  text: "A row with your partner can stay with you well after the talking stops, and leave everything else feeling a bit off."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I had an argument with my partner"
  examples:
  - "had a huge fight with my bf"
  - "My wife and I argued this morning and I can't concentrate on anything."
  - "we had this massive row, me and my partner, and I still feel shaky"
  approval: {by: "starter", date: "2026-12-29", digest: "a245578e00b92991"}
- id: partners-055
  text: "You and your partner have had an argument. How were things left between you?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I had an argument with my partner"
  examples:
  - "just argued with my girlfriend"
  - "I had a bad argument with my husband last night."
  - "so my partner and I got into it again earlier and it didn't go well"
  approval: {by: "starter", date: "2026-12-29", digest: "19ae5e9f20f4ac8d"}
- id: partners-056
  text: "At a calm moment, you could agree with your partner that either of you can pause an argument for half an hour, with a set time to come back to it."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I argue with my partner"
  examples:
  - "how do i stop fighting with my gf"
  - "My husband and I keep arguing. How can we handle it better?"
  - "any tips for when me and my partner argue, it always spirals"
  approval: {by: "starter", date: "2026-12-29", digest: "d7a14438e4de1aad"}
- id: partners-057
  text: "You wish you could take back what you said to your partner. The regret suggests that how you treat them matters to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I regret what I said to my partner"
  examples:
  - "said awful stuff to my bf and regret it"
  - "I said something hurtful to my wife and I wish I hadn't."
  - "it just came out, I was horrible to my partner and I'd give anything to unsay it"
  approval: {by: "starter", date: "2026-12-29", digest: "bbf223d8e88b73c3"}
- id: partners-058
  text: "Arguments with a partner about money can touch on a lot more, such as security, fairness and who gets a say."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I argue with my partner about money"
  examples:
  - "we always fight about money"
  - "My husband and I keep arguing over spending and bills."
  - "every time the credit card bill comes my partner and I end up in a row"
  approval: {by: "starter", date: "2026-12-29", digest: "bc0cd5f50fe26f05"}
- id: partners-059
  text: "When your partner won't talk, you can be left guessing at what's wrong, with no way to put it right."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My partner will not talk to me"
  examples:
  - "my bf wont talk to me"
  - "My wife shuts down and refuses to talk whenever I raise a problem."
  - "he just goes silent, my husband, and I can't get a word out of him"
  approval: {by: "starter", date: "2026-12-29", digest: "939cfbc9ea4b2484"}
- id: partners-060
  text: "You say things to your partner and come away feeling they haven't been taken in."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My partner does not listen to me"
  examples:
  - "my husband never listens"
  - "My girlfriend doesn't listen when I tell her how I feel."
  - "it's like talking to a wall with my partner, nothing I say goes in"
  approval: {by: "starter", date: "2026-12-29", digest: "3ebb599e2db25962"}
- id: partners-061
  text: "Criticism from a partner can get under your skin like little else. It may leave you second-guessing yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner criticises me"
  examples:
  - "my wife criticizes everything i do"
  - "My boyfriend is always finding fault with me."
  - "how I cook, how I drive, my partner's got a complaint about all of it"
  approval: {by: "starter", date: "2026-12-29", digest: "5f3da17278461f2f"}
- id: partners-062
  text: "Doing most of the housework can build resentment quietly. Perhaps you want to feel that you and your partner are a team."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do more housework than my partner"
  examples:
  - "i do all the chores, my husband does nothing"
  - "We both work, but I do far more around the house than my partner."
  - "I cook, I clean, I do the laundry and my boyfriend just sits there"
  approval: {by: "starter", date: "2026-12-29", digest: "55ec406889b310ea"}
- id: partners-063
  text: "It's hard to relax with a partner you can't trust. Part of you may always be keeping watch."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not trust my partner"
  examples:
  - "i dont trust my boyfriend anymore"
  - "I can't trust my wife, however much I want to."
  - "whenever he says he's working late I doubt it, I just don't trust my partner"
  approval: {by: "starter", date: "2026-12-29", digest: "8a9c20d29c651cd5"}
- id: partners-064
  text: "Trust in your partner is hard to come by at the moment. What has shaken it?"
  move: open question
  action: asking for the story
  assumes:
  - "I do not trust my partner"
  examples:
  - "cant trust my gf"
  - "I've lost all trust in my husband."
  - "the trust's just gone, I don't believe what my partner tells me"
  approval: {by: "starter", date: "2026-12-29", digest: "f17f918e7d76b62d"}
- id: partners-065
  text: "Your partner lied to you. Apart from the thing itself, that can leave you wondering what else to believe."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner lied to me"
  examples:
  - "caught my bf lying"
  - "I found out my wife has been lying to me about money."
  - "my partner looked me in the eye and lied, that's what gets me"
  approval: {by: "starter", date: "2026-12-29", digest: "2e9109a8566b35a7"}
- id: partners-066
  text: "It can hurt to be doubted by your own partner. How does their lack of trust affect what you do day to day?"
  move: open question
  action: asking about the impact
  assumes:
  - "My partner does not trust me"
  examples:
  - "my gf doesnt trust me"
  - "My husband doesn't trust me and questions everything I say."
  - "whatever I do my partner's suspicious, there's no trust in me at all"
  approval: {by: "starter", date: "2026-12-29", digest: "4acb36aadf40ceac"}
- id: partners-068
  text: "With the fear of your partner leaving in the background, even a small change in their mood can feel like a warning."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid my partner will leave me"
  examples:
  - "scared my gf is going to leave me"
  - "I constantly worry that my husband will leave, even when things are fine."
  - "he takes an hour to text back and I panic that he's going to break up with me"
  approval: {by: "starter", date: "2026-12-29", digest: "9b9c317e041f9fbd"}
- id: partners-069
  text: "When jealousy flares, you could jot down what you know and, separately, what you fear. Once it eases, try telling your partner about the fear in one sentence."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel jealous in my relationship"
  examples:
  - "how do i stop being jealous with my gf"
  - "I get very jealous in my relationship. What can I do about it?"
  - "need some advice, I get jealous over my boyfriend and I don't want to be like this"
  approval: {by: "starter", date: "2026-12-29", digest: "693fcd49e8c34596"}
- id: partners-070
  text: "You and your partner have grown distant. It can be a strange kind of loneliness, missing someone you're still with."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner and I have grown apart"
  examples:
  - "me and my wife are like roommates now"
  - "My husband and I have grown apart over the years."
  - "we don't fight, my partner and I, we've just drifted and there's nothing to say"
  approval: {by: "starter", date: "2026-12-29", digest: "4f888f7da38eaad7"}
- id: partners-071
  text: "Thinking back to when you and your partner felt closer, what was different then?"
  move: open question
  action: asking what helps
  assumes:
  - "My partner and I have grown apart"
  examples:
  - "we've drifted apart, me and my bf"
  - "My partner and I aren't close the way we used to be."
  - "somewhere along the way my wife and I lost each other, we're so distant now"
  approval: {by: "starter", date: "2026-12-29", digest: "83bdbd786376166b"}
- id: partners-072
  text: "Your partner seems further away, and you've felt the change."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My partner is being distant"
  examples:
  - "my gf is being distant"
  - "My boyfriend has been cold and withdrawn lately."
  - "I can feel my husband pulling away, short answers, no hugs"
  approval: {by: "starter", date: "2026-12-29", digest: "ff87c9be7fee0752"}
- id: partners-073
  text: "Feeling taken for granted by your partner can hurt in a slow, quiet way. You'd like what you give to be noticed."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner does not appreciate me"
  examples:
  - "my husband takes me for granted"
  - "My girlfriend doesn't appreciate anything I do for her."
  - "never a thank you from my partner, I'm just part of the furniture"
  approval: {by: "starter", date: "2026-12-29", digest: "2d6184829cf02a7a"}
- id: partners-074
  text: "You'd like more of your partner's time. Going without it can leave you wondering where you come on their list."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My partner does not spend time with me"
  examples:
  - "my bf never has time for me"
  - "My wife is always working and we never spend time together."
  - "it's his games or his mates, my partner never spends an evening with me"
  approval: {by: "starter", date: "2026-12-29", digest: "2c1c5c8709cfd7b7"}
- id: partners-075
  text: "When physical closeness fades in a relationship, it can raise tender questions about being wanted, and those are hard to ask aloud."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My relationship lacks physical intimacy"
  examples:
  - "me and my wife never have sex anymore"
  - "There's been no intimacy in our marriage for over a year."
  - "my partner and I don't even touch or cuddle these days"
  approval: {by: "starter", date: "2026-12-29", digest: "d9c36df7d4c4516d"}
- id: partners-076
  text: "In a long-distance relationship, it can be the ordinary things you go without, like sharing a meal or a hug after a bad day."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am in a long-distance relationship"
  examples:
  - "long distance is so hard"
  - "My girlfriend lives in another country and we only meet twice a year."
  - "we're doing long distance, me and my boyfriend, and calls just aren't the same"
  approval: {by: "starter", date: "2026-12-29", digest: "8d06c24db4e384ac"}
- id: partners-077
  text: "Keeping a relationship going across a distance takes work. What helps you feel close when you're apart?"
  move: open question
  action: asking what helps
  assumes:
  - "I am in a long-distance relationship"
  examples:
  - "im in an ldr"
  - "My partner moved away for work, so we're long distance now."
  - "we've been long-distance for a year and I'm worried we'll lose the connection"
  approval: {by: "starter", date: "2026-12-29", digest: "fc03b8990f4e17e7"}
- id: partners-078
  text: "You're unsure whether to stay in the relationship. Either way there may be something to lose, which makes it hard to settle."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "dont know if i should break up with him"
  - "I can't decide whether to stay in my marriage or leave."
  - "one day I want out and the next I think we're fine, I don't know whether to stay with her"
  approval: {by: "starter", date: "2026-12-29", digest: "c2073b272cfd3a4b"}
- id: partners-079
  text: "If nothing in the relationship changed over the next year, how would you feel about having stayed?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "not sure i want to stay with my gf"
  - "I've been having doubts about whether to stay with my partner."
  - "I keep going back and forth on ending it with him and I never decide"
  approval: {by: "starter", date: "2026-12-29", digest: "d8b68d6deb95083a"}
- id: partners-080
  text: "You could write down three things you need from a relationship, then note over a fortnight when they're there and when they're missing. That may make staying or leaving clearer."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "should i break up with my bf"
  - "How do I decide whether to stay in my relationship?"
  - "I can't tell if I should leave my wife or keep trying, how do people work that out"
  approval: {by: "starter", date: "2026-12-29", digest: "728428360c614ed6"}
- id: partners-081
  text: "You aren't happy in your relationship as it stands."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am unhappy in my relationship"
  examples:
  - "im not happy with my bf"
  - "I've been unhappy in my marriage for a long time."
  - "on paper we're fine but honestly this relationship is making me miserable"
  approval: {by: "starter", date: "2026-12-29", digest: "274a6d8d4640653a"}
- id: partners-082
  text: "Noticing that you no longer love your partner can be sad and unsettling, and a hard thing to admit even to yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I no longer love my partner"
  examples:
  - "i dont love him anymore"
  - "I've fallen out of love with my wife."
  - "my partner's a good person, I just don't feel the love any more"
  approval: {by: "starter", date: "2026-12-29", digest: "2874609dd0e48d8a"}
- id: partners-083
  text: "To feel that your partner doesn't love you goes very deep. It may be hard to think about much else."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel my partner does not love me"
  examples:
  - "i dont think my bf loves me anymore"
  - "My wife told me she is no longer in love with me."
  - "I just feel so unloved by my husband, like he's stopped caring"
  approval: {by: "starter", date: "2026-12-29", digest: "55e44ae79611fd61"}
- id: partners-084
  text: "You want to end the relationship, and you don't want to hurt your partner. Being honest and being kind seem to be pulling against each other."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I want to end my relationship"
  - "I do not want to hurt my partner"
  examples:
  - "want to break up but dont want to hurt her"
  - "I want to leave my boyfriend, but I can't bear to hurt him."
  - "I want out, I do, I just don't want to break my partner's heart"
  approval: {by: "starter", date: "2026-12-29", digest: "78f64745bcd8fcef"}
- id: partners-085
  text: "If you feel safe with your partner, you could pick a quiet time and say clearly that it's over, with one honest reason. If you don't, a call or message is fine."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to end my relationship"
  examples:
  - "how do i break up with someone"
  - "I want to end things with my girlfriend. How should I tell her?"
  - "I've decided to finish it with him, what's the kindest way to do it"
  approval: {by: "starter", date: "2026-12-29", digest: "ed180043fd4bd545"}
- id: partners-086
  text: "You and your partner want different futures. That can be especially painful when neither of you is wrong to want what you do."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner and I want different things"
  examples:
  - "i want kids and my bf doesnt"
  - "My partner and I want different things from life."
  - "I want to get married and settle and she wants to travel, we just want different things"
  approval: {by: "starter", date: "2026-12-29", digest: "1c18d7b33ff7d32f"}
- id: partners-087
  text: "A break in a relationship can leave a lot undefined. What are you hoping will be clearer by the end of it?"
  move: open question
  action: asking what they want
  assumes:
  - "My partner and I are on a break"
  examples:
  - "me and my gf are on a break"
  - "My boyfriend asked for space, so we're taking a break."
  - "we're on a break, whatever that means, my partner and I"
  approval: {by: "starter", date: "2026-12-29", digest: "af6af0933d18d4e0"}
- id: partners-088
  text: "Things are difficult between you and your partner. What has been happening?"
  move: open question
  action: asking for the story
  assumes:
  - "I have relationship problems"
  examples:
  - "relationship problems"
  - "I'm having some trouble in my marriage and I'd like to talk."
  - "it's me and my boyfriend, things aren't great at the moment"
  approval: {by: "starter", date: "2026-12-29", digest: "2dde3eaee1d16496"}
- id: partners-089
  text: "How would you describe things between you and your partner at the moment?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a partner"
  examples:
  - "its about my girlfriend"
  - "I'd like to talk about my husband."
  - "so I've been with my partner about five years now"
  approval: {by: "starter", date: "2026-12-29", digest: "1234a0251542d431"}
- id: partners-090
  text: "You love your partner, and that's an important part of all this."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I love my partner"
  examples:
  - "i really do love my wife"
  - "I love my boyfriend very much, despite everything."
  - "don't get me wrong, I love my partner to bits"
  approval: {by: "starter", date: "2026-12-29", digest: "d852b75f3e69de36"}
- id: partners-091
  text: "You want to make things better with your partner. Being willing to work at it shows how much you value what you have."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I want to improve my relationship"
  examples:
  - "i want to fix things with my gf"
  - "I really want to save my marriage and I'm willing to work at it."
  - "I'm not giving up on us, I want to make this relationship better"
  approval: {by: "starter", date: "2026-12-29", digest: "d651730c41867d9c"}
- id: partners-092
  text: "You spoke honestly with your partner. It can take nerve to be that open with someone whose answer matters so much."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I talked honestly with my partner"
  examples:
  - "finally told my bf how i feel"
  - "My wife and I had an honest talk last night."
  - "I actually sat my partner down and said everything I'd been holding in"
  approval: {by: "starter", date: "2026-12-29", digest: "51ae718631d4684a"}
- id: partners-093
  text: "You might choose a calm moment and tell your partner one thing: what happened, how you felt and what you'd like. Then ask how it looks to them."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to talk to my partner"
  examples:
  - "how do i tell my bf how i feel"
  - "I want to talk to my wife about our problems. How do I start?"
  - "I need to bring something up with my partner without it turning into a fight, any ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "963e5c64aa2f4ae5"}
- id: partners-094
  text: "What would you most hope to get from seeing a counsellor together as a couple?"
  move: open question
  action: asking what they want
  assumes:
  - "I am considering couples counselling"
  examples:
  - "thinking about couples therapy"
  - "I'm wondering whether my husband and I should try marriage counseling."
  - "we might go and see a relationship counsellor, I've been looking into it"
  approval: {by: "starter", date: "2026-12-29", digest: "96f61ce86da26a5b"}
- id: partners-095
  text: "Divorce can ask you to make practical decisions just when you're least up to them, while you're still taking in the end of a marriage."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am getting divorced"
  examples:
  - "going through a divorce and its brutal"
  - "I'm in the middle of a divorce and the paperwork never ends."
  - "lawyers, the house, who gets what, this divorce is wearing me out"
  approval: {by: "starter", date: "2026-12-29", digest: "294c3cec58700c18"}
- id: partners-096
  text: "A divorce touches so many parts of life. Which is asking the most of you just now?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am getting divorced"
  examples:
  - "im getting divorced"
  - "My wife and I are divorcing after eighteen years."
  - "so we've filed for divorce and there's just a lot going on"
  approval: {by: "starter", date: "2026-12-29", digest: "da2d93553607903a"}
- id: partners-097
  text: "Hearing that the person you married wants a divorce can make everything you'd counted on feel uncertain."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My spouse wants a divorce"
  examples:
  - "my wife wants a divorce"
  - "My husband told me yesterday that he wants a divorce."
  - "she's asked for a divorce and I just sat there, I couldn't speak"
  approval: {by: "starter", date: "2026-12-29", digest: "ab9378929aa45067"}
- id: partners-098
  text: "You're thinking about divorce, which is a big thought to have in your head. What has brought you to considering it?"
  move: open question
  action: asking for the story
  assumes:
  - "I am thinking about divorce"
  examples:
  - "thinking of divorcing my husband"
  - "I've started seriously considering a divorce."
  - "I haven't told anybody but I keep thinking about getting divorced"
  approval: {by: "starter", date: "2026-12-29", digest: "e066176790ef6bcb"}
- id: partners-099
  text: "After a divorce there can be a lot to work out afresh, including who you are outside that marriage."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am divorced"
  examples:
  - "divorced at 50 and starting over"
  - "My divorce was finalized last year and I still feel lost."
  - "I was somebody's wife for so long and now I'm divorced and I don't know who I am"
  approval: {by: "starter", date: "2026-12-29", digest: "568b5ff611ffc521"}
- id: partners-100
  text: "The two of you have separated, and married life as you knew it has changed."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am separated from my spouse"
  examples:
  - "me and my husband separated"
  - "My wife and I have been separated since January."
  - "we're separated now, my husband's moved into a flat across town"
  approval: {by: "starter", date: "2026-12-29", digest: "6f23e678aa911692"}
- id: partners-101
  text: "There's the divorce itself, and there's your worry about what it means for your children. You're thinking of them in the middle of your own upheaval."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I am getting divorced"
  - "I am worried about my children"
  examples:
  - "getting divorced and worried about the kids"
  - "I'm worried about how our divorce will affect my children."
  - "we're divorcing and all I do is worry what it's doing to the kids"
  approval: {by: "starter", date: "2026-12-29", digest: "55d6e389d4174ebf"}
- id: partners-102
  text: "Dating apps can ask for a lot of hope and give little back. It's easy for that to start feeling personal."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am frustrated with dating apps"
  examples:
  - "so sick of dating apps"
  - "I get hardly any matches on the apps and it's really frustrating."
  - "swipe, chat, nothing, I'm fed up with online dating"
  approval: {by: "starter", date: "2026-12-29", digest: "f094198201f0672c"}
- id: partners-103
  text: "Being ghosted leaves you with the hurt and no explanation, so it's easy to fill the silence with doubts about yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I was ghosted"
  examples:
  - "got ghosted again"
  - "We had three great dates and then he ghosted me."
  - "she just stopped replying, totally ghosted me, and I thought it was going well"
  approval: {by: "starter", date: "2026-12-29", digest: "4f9ff6d1c4042d8f"}
- id: partners-104
  text: "Having feelings for someone who doesn't return them can really ache. Knowing where you stand doesn't always stop the hoping."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone does not return my feelings"
  examples:
  - "my crush doesnt like me back"
  - "I'm in love with someone who only sees me as a friend."
  - "I told her how I felt and she doesn't feel the same"
  approval: {by: "starter", date: "2026-12-29", digest: "302d26f1d62040cb"}
- id: partners-105
  text: "The fear of never finding someone can turn being single now into a picture of your whole life. Sharing your life clearly matters to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid I will never find a partner"
  examples:
  - "scared ill be single forever"
  - "I'm 35 and afraid I'll never meet anyone."
  - "everyone's pairing off and I worry there's just nobody out there for me"
  approval: {by: "starter", date: "2026-12-29", digest: "637aa567690d0c44"}
- id: partners-106
  text: "The thought of dating makes you nervous. What would make it feel a little more manageable?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am nervous about dating"
  examples:
  - "scared to start dating again"
  - "I have a first date on Friday and I'm really nervous."
  - "I haven't dated in ten years and the whole idea frightens me"
  approval: {by: "starter", date: "2026-12-29", digest: "7ffc39169f7946a6"}
- id: partners-107
  text: "You're seeing someone, and you can't tell where you stand with them."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not know where I stand with someone"
  examples:
  - "in a situationship and idk where i stand"
  - "The guy I'm seeing sends mixed signals and I don't know what we are."
  - "she's keen one week and gone the next, I've no idea where I stand"
  approval: {by: "starter", date: "2026-12-29", digest: "11b3473d72d9e7ad"}
- id: partners-108
  text: "You'd like to meet someone. What kind of relationship are you hoping for?"
  move: open question
  action: asking what they want
  assumes:
  - "I want a relationship"
  examples:
  - "i just want a girlfriend"
  - "I've been single for years and I'd really like a relationship."
  - "I think I'm ready to find someone, I want a partner"
  approval: {by: "starter", date: "2026-12-29", digest: "c4b120fea51177a0"}
- id: partners-109
  text: "You could put a limit on the dating apps, say two short spells a week, and give some of the time you save to something you enjoy with other people around."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I use dating apps"
  examples:
  - "dating apps are draining me, any advice"
  - "How can I use dating apps without feeling so bad about myself?"
  - "I'm on the apps every night and getting nowhere, what should I do"
  approval: {by: "starter", date: "2026-12-29", digest: "17afea17c4fdc9e7"}
- id: partners-110
  text: "You asked someone out, without any way of knowing the answer beforehand. That takes some courage."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I asked someone out"
  examples:
  - "i finally asked her out"
  - "I asked a guy from my class on a date, and he said no."
  - "I actually did it, I asked someone out for the first time in years"
  approval: {by: "starter", date: "2026-12-29", digest: "9c513b191eedc1fd"}
- id: partners-111
  text: "Watching a friend go through a break-up can leave you wishing you could do more than keep them company."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My friend is going through a break-up"
  examples:
  - "my friend just got dumped"
  - "My best friend is going through a terrible breakup and I feel useless."
  - "my mate's split up with his girlfriend and he's in bits"
  approval: {by: "starter", date: "2026-12-29", digest: "0753cc04ab247a1a"}
- id: partners-112
  text: "When your partner is struggling, it often reaches you too. How are you doing in all of this?"
  move: open question
  action: asking about feelings
  assumes:
  - "My partner is struggling"
  examples:
  - "my bf is really struggling lately"
  - "My wife is going through a very hard time and I'm trying to hold things together."
  - "my partner's not doing well at all and I don't know how to help"
  approval: {by: "starter", date: "2026-12-29", digest: "96b15e3185b4e498"}
