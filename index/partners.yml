format: 1
origin: "model-written"
replies:
- id: partners-001
  text: "A break-up reaches into so much of an ordinary day. There's the person to miss, and all the small habits that went with them."
  move: complex reflection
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
  approval: {by: "starter", date: "2026-12-25", digest: "05b1ec631c91dff4"}
- id: partners-002
  text: "I'm sorry your relationship has ended. How have you been since the break-up?"
  move: open question
  assumes:
  - "My relationship ended"
  examples:
  - "me and my bf broke up"
  - "I've recently come out of a long relationship and I need to talk about it."
  - "well it's over between us, we ended things on Sunday"
  approval: {by: "starter", date: "2026-12-25", digest: "d38a1f8bc907ab5a"}
- id: partners-003
  text: "The two of you have split up, and that's a big change to take in."
  move: simple reflection
  assumes:
  - "My relationship ended"
  examples:
  - "we split up"
  - "My partner and I have broken up after four years together."
  - "um, my relationship just ended, that's the main thing going on"
  approval: {by: "starter", date: "2026-12-25", digest: "57518a43da715646"}
- id: partners-004
  text: "People miss different things when a relationship ends. What has been the hardest part of it for you?"
  move: open question
  assumes:
  - "My relationship ended"
  examples:
  - "this breakup is so hard"
  - "I'm really struggling to cope since my relationship ended."
  - "ever since we broke up I've been all over the place, some days are just awful"
  approval: {by: "starter", date: "2026-12-25", digest: "16b45d7eb3e66c85"}
- id: partners-005
  text: "Your partner ended it, and you're the one who has to live with that decision. Being left can hurt in a very personal way."
  move: complex reflection
  assumes:
  - "My partner broke up with me"
  examples:
  - "my gf dumped me"
  - "My boyfriend broke up with me yesterday and I can't stop crying."
  - "she left me, just said she was done with the relationship, and I had no say"
  approval: {by: "starter", date: "2026-12-25", digest: "4aa1acfbe8b2f4de"}
- id: partners-006
  text: "I'm sorry. It can take a while to absorb that your partner has ended things. What keeps going through your mind?"
  move: open question
  assumes:
  - "My partner broke up with me"
  examples:
  - "got dumped today"
  - "My partner told me it's over and I can't take it in."
  - "so he broke up with me and my head is just spinning"
  approval: {by: "starter", date: "2026-12-25", digest: "6a8e764f14101de2"}
- id: partners-007
  text: "Your partner has ended the relationship, and you're left to take that in."
  move: simple reflection
  assumes:
  - "My partner broke up with me"
  examples:
  - "he broke up with me"
  - "My fiancee called off our relationship last month."
  - "my wife's left me, she says it's finished and that's that"
  approval: {by: "starter", date: "2026-12-25", digest: "73ef3d9fc89c1af8"}
- id: partners-008
  text: "With no warning of the break-up, you had no chance to brace yourself. Part of you may still be catching up with it."
  move: complex reflection
  assumes:
  - "The break-up was unexpected"
  examples:
  - "he dumped me out of nowhere"
  - "The breakup came as a complete shock. I thought we were happy."
  - "one day we're planning a holiday and the next she ends it, I never saw it coming"
  approval: {by: "starter", date: "2026-12-25", digest: "8c0f34a36551db96"}
- id: partners-009
  text: "Without a reason for the ending, your mind may keep going back over everything, trying to supply one. That can be very tiring."
  move: complex reflection
  assumes:
  - "I do not know why my relationship ended"
  examples:
  - "she ended it and i dont even know why"
  - "He never explained why he broke up with me, and I need closure."
  - "I keep rereading our texts trying to work out why we split and I just don't get it"
  approval: {by: "starter", date: "2026-12-25", digest: "07280488277b5c17"}
- id: partners-010
  text: "You're holding yourself responsible for the break-up, so there may be regret to deal with on top of the loss."
  move: complex reflection
  assumes:
  - "I blame myself for the break-up"
  examples:
  - "the breakup was all my fault"
  - "I ruined the best relationship I ever had and I blame myself for it ending."
  - "if I'd just paid more attention we'd still be together, it's my fault she left"
  approval: {by: "starter", date: "2026-12-25", digest: "1fb6c94d71a4ff6d"}
- id: partners-011
  text: "Being the one who ended it doesn't spare you the loss. You can make that decision and still hurt over it."
  move: complex reflection
  assumes:
  - "I broke up with my partner"
  examples:
  - "i broke up with him so why am i this sad"
  - "I ended my relationship last week and it hurts more than I expected."
  - "I was the one who left her, so everyone assumes I'm fine"
  approval: {by: "starter", date: "2026-12-25", digest: "9895c37fd748118a"}
- id: partners-012
  text: "Ending a relationship is rarely a small decision. What brought you to that point?"
  move: open question
  assumes:
  - "I broke up with my partner"
  examples:
  - "i dumped my boyfriend"
  - "I finally ended things with my partner this weekend."
  - "so I did it, I told my girlfriend it's over"
  approval: {by: "starter", date: "2026-12-25", digest: "a0c8449ef3403da7"}
- id: partners-013
  text: "You ended it, and the guilt has come with you. Perhaps you still care how this is for them."
  move: complex reflection
  assumes:
  - "I feel guilty about ending my relationship"
  examples:
  - "feel so guilty for dumping her"
  - "I broke his heart when I ended it and the guilt is awful."
  - "I keep seeing her face when I said it was over, I feel like such a bad person for leaving"
  approval: {by: "starter", date: "2026-12-25", digest: "db49c63faa567d55"}
- id: partners-014
  text: "You're having second thoughts about ending it. When the regret comes, what do you find yourself wishing you still had?"
  move: open question
  assumes:
  - "I regret ending my relationship"
  examples:
  - "i regret breaking up with him"
  - "I think leaving my girlfriend was a huge mistake."
  - "I ended it and now I keep thinking what have I done, I wish I hadn't"
  approval: {by: "starter", date: "2026-12-25", digest: "0b625eb2bcf37fde"}
- id: partners-015
  text: "There's relief in the relationship being over. That may tell you something about what it was taking out of you."
  move: complex reflection
  assumes:
  - "I feel relieved that my relationship ended"
  examples:
  - "honestly relieved we broke up"
  - "Since the split I've mostly felt relief, which surprised me."
  - "is it bad that I feel lighter now it's over between us, like I can breathe"
  approval: {by: "starter", date: "2026-12-25", digest: "b5afeb673d021c81"}
- id: partners-016
  text: "When a relationship ends, the future you'd pictured can go with it. That is a loss of its own."
  move: complex reflection
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up and all our plans are gone"
  - "I thought I was going to marry him, and now we've split up."
  - "we were meant to get a house and have kids and now it's over and I'm starting from zero"
  approval: {by: "starter", date: "2026-12-25", digest: "fe050d3bded1f777"}
- id: partners-017
  text: "After a break-up it can help to plan only the hardest hour of the day. You could choose one thing to do then, and one person you could message."
  move: suggestion
  assumes:
  - "My relationship ended"
  examples:
  - "how do i get over a breakup"
  - "My relationship just ended. What can I do to get through the days?"
  - "we split up and I'm not coping, got any tips"
  approval: {by: "starter", date: "2026-12-25", digest: "499e9e4ec8e0fc20"}
- id: partners-018
  text: "Feelings after a break-up often come in waves, with no set timetable. A bad day after several better ones is very common."
  move: information
  assumes:
  - "My relationship ended"
  examples:
  - "how long does a breakup hurt for"
  - "Is it normal to still be this upset months after we broke up?"
  - "I thought I was over the breakup and then today I'm crying again, is that normal"
  approval: {by: "starter", date: "2026-12-25", digest: "39c257fc15cd0ea8"}
- id: partners-019
  text: "Would you like an idea for getting through the harder moments of a break-up?"
  move: asking permission
  assumes:
  - "My relationship ended"
  examples:
  - "dont know how to get through this breakup"
  - "We've split up and I have no idea how to handle it."
  - "since we broke up I'm just lost, I don't know where to start"
  approval: {by: "starter", date: "2026-12-25", digest: "278746b93d0379cf"}
- id: partners-020
  text: "You're getting somewhere after the break-up, and you've noticed it. Finding your feet again takes real effort."
  move: affirmation
  assumes:
  - "I am feeling better after my break-up"
  examples:
  - "finally feeling better after the breakup"
  - "I'm starting to feel like myself again since we split."
  - "I actually went a whole day without thinking about the breakup, I'm doing a lot better"
  approval: {by: "starter", date: "2026-12-25", digest: "30c34b474b78d8a8"}
- id: partners-021
  text: "You miss your ex. A relationship can stop long before the habit of turning to that person does."
  move: complex reflection
  assumes:
  - "I miss my ex"
  examples:
  - "i miss my ex so much"
  - "I really miss my ex-girlfriend. She was the one I told everything to."
  - "something funny happens and I go to text my ex and then I remember, god I miss him"
  approval: {by: "starter", date: "2026-12-25", digest: "5c5227c248770386"}
- id: partners-022
  text: "When you find yourself missing your ex, what is it you miss most?"
  move: open question
  assumes:
  - "I miss my ex"
  examples:
  - "missing my ex tonight"
  - "I still miss my ex-husband, even after all this time."
  - "I don't know why but I've been really missing my ex lately"
  approval: {by: "starter", date: "2026-12-25", digest: "811a007dd1b01ac6"}
- id: partners-023
  text: "Your ex keeps coming back into your thoughts, whether you want that or not."
  move: simple reflection
  assumes:
  - "I keep thinking about my ex"
  examples:
  - "cant stop thinking about my ex"
  - "My ex is on my mind from the moment I wake up."
  - "everything reminds me of my ex, songs, the supermarket, I think about her constantly"
  approval: {by: "starter", date: "2026-12-25", digest: "631d3db41d1fd4cb"}
- id: partners-024
  text: "The relationship is over and you still love them. It can be hard to know where to put that love now."
  move: complex reflection
  assumes:
  - "I still love my ex"
  examples:
  - "im still in love with my ex"
  - "We broke up in the spring but I still love her."
  - "I know I'm supposed to move on but I love my ex, I just do"
  approval: {by: "starter", date: "2026-12-25", digest: "ffbb14f0682ad1fe"}
- id: partners-025
  text: "You'd like another chance with your ex. If you did get back together, what would you want to be different?"
  move: open question
  assumes:
  - "I want to get back with my ex"
  examples:
  - "i want my ex back"
  - "I keep hoping my ex and I can get back together."
  - "honestly all I want is for him to come back so we can try again"
  approval: {by: "starter", date: "2026-12-25", digest: "9907eb91683065d7"}
- id: partners-026
  text: "Knowing your ex is with someone else can make the ending feel final all over again."
  move: complex reflection
  assumes:
  - "My ex is with someone new"
  examples:
  - "my ex has a new gf already"
  - "I just found out my ex is dating someone else and I feel sick."
  - "saw a photo of my ex with her new boyfriend and it's like I've been replaced"
  approval: {by: "starter", date: "2026-12-25", digest: "9de559898109f02f"}
- id: partners-027
  text: "You find yourself looking at what your ex is doing online. How do you usually feel afterwards?"
  move: open question
  assumes:
  - "I check my ex's social media"
  examples:
  - "keep checking my exs instagram"
  - "I look at my ex's Facebook several times a day."
  - "I tell myself I won't and then there I am going through my ex's stories again"
  approval: {by: "starter", date: "2026-12-25", digest: "eef20c8453f8dbca"}
- id: partners-028
  text: "You could mute your ex's accounts for a week and see how you feel. It can be undone, and it helps to pick something else to open when the urge comes."
  move: suggestion
  assumes:
  - "I check my ex's social media"
  examples:
  - "how do i stop stalking my exs insta"
  - "I keep checking my ex's profile. How can I break the habit?"
  - "any advice, I'm on my ex's page every night and I want to stop"
  approval: {by: "starter", date: "2026-12-25", digest: "b843c6a5091cc84e"}
- id: partners-029
  text: "There's a pull to get in touch with your ex. What would you be hoping to hear back?"
  move: open question
  assumes:
  - "I want to contact my ex"
  examples:
  - "i really want to text my ex"
  - "I'm so tempted to call my ex-boyfriend tonight."
  - "I've got this message to my ex typed out and I'm dying to send it"
  approval: {by: "starter", date: "2026-12-25", digest: "85608f1fbce17095"}
- id: partners-030
  text: "One option is to write the message to your ex in a note and leave it for a day. Then ask yourself how you'd feel if no answer came."
  move: suggestion
  assumes:
  - "I want to contact my ex"
  examples:
  - "i want to text my ex, should i"
  - "What should I do when I get the urge to ring my ex?"
  - "I really want to message her even though we broke up, tell me what to do"
  approval: {by: "starter", date: "2026-12-25", digest: "7834f7db82953453"}
- id: partners-031
  text: "You've kept from contacting your ex. That can mean making the same hard choice over and over, and you've been making it."
  move: affirmation
  assumes:
  - "I have stopped contacting my ex"
  examples:
  - "2 weeks no contact with my ex"
  - "I haven't messaged my ex for a month, though I've wanted to."
  - "I deleted my ex's number and I've actually stuck to not calling"
  approval: {by: "starter", date: "2026-12-25", digest: "05bb31abcf7603f2"}
- id: partners-032
  text: "Hearing from your ex can stir everything up again, and make it harder to know where you stand."
  move: complex reflection
  assumes:
  - "My ex contacted me"
  examples:
  - "my ex texted me out of the blue"
  - "My ex keeps messaging to say he misses me."
  - "just when I was doing ok my ex rings me up and now my head's a mess"
  approval: {by: "starter", date: "2026-12-25", digest: "e261b5f8ec931d11"}
- id: partners-033
  text: "Still having to see your ex may leave you very little room to get used to being apart."
  move: complex reflection
  assumes:
  - "I still have to see my ex"
  examples:
  - "have to see my ex at work every day"
  - "We've broken up but we're stuck living together until the lease ends."
  - "my ex is in all my classes so I can't avoid seeing her"
  approval: {by: "starter", date: "2026-12-25", digest: "c6de772ec0960c79"}
- id: partners-034
  text: "Your ex has blocked you. That can feel very final, especially if there were things you still wanted to say."
  move: complex reflection
  assumes:
  - "My ex blocked me"
  examples:
  - "my ex blocked me on everything"
  - "I tried to ring my ex and found out she has blocked my number."
  - "so my ex has blocked me, three years and now I can't even say hello"
  approval: {by: "starter", date: "2026-12-25", digest: "32c3745ba053e2d9"}
- id: partners-035
  text: "You're angry with your ex, and the relationship ending hasn't put an end to that."
  move: simple reflection
  assumes:
  - "I am angry with my ex"
  examples:
  - "so mad at my ex"
  - "I'm still furious with my ex for how he handled everything."
  - "every time I think about my ex my blood boils, I'm just so angry"
  approval: {by: "starter", date: "2026-12-25", digest: "28ac6034e5bee38b"}
- id: partners-036
  text: "You want to move on from your ex. What would be a first small sign that you were starting to?"
  move: open question
  assumes:
  - "I want to move on from my ex"
  examples:
  - "i just want to be over my ex"
  - "I'm ready to move on from my ex and get my life back."
  - "I'm sick of being hung up on my ex, I want to let it go"
  approval: {by: "starter", date: "2026-12-25", digest: "fa9ef6f6aca8d3ef"}
- id: partners-037
  text: "You miss your ex, and you also know the relationship wasn't good for you. Knowing the one hasn't switched off the other."
  move: summary
  assumes:
  - "I miss my ex"
  - "The relationship was bad for me"
  examples:
  - "my ex was bad for me but i miss him"
  - "I know that relationship wasn't healthy for me, yet I miss my ex every day."
  - "we were terrible together, it made me miserable, so why do I miss my ex"
  approval: {by: "starter", date: "2026-12-25", digest: "4c169a374999ddc7"}
- id: partners-038
  text: "Being cheated on can shake more than the present. It can leave you going back over the relationship, wondering what you can rely on."
  move: complex reflection
  assumes:
  - "My partner cheated on me"
  examples:
  - "my bf cheated on me"
  - "I found out my wife has been having an affair and I'm questioning everything."
  - "he was seeing someone behind my back the whole time and I had no clue"
  approval: {by: "starter", date: "2026-12-25", digest: "07c07772aadab105"}
- id: partners-039
  text: "I'm sorry. Learning that a partner has cheated can bring a lot of feelings at once. Which is strongest at the moment?"
  move: open question
  assumes:
  - "My partner cheated on me"
  examples:
  - "just found out she cheated"
  - "My husband admitted last night that he slept with someone else."
  - "I saw the messages, my girlfriend's been cheating, I don't even know what I feel"
  approval: {by: "starter", date: "2026-12-25", digest: "2b3a23bf1392d9ee"}
- id: partners-040
  text: "Your partner was unfaithful, and you're the one left dealing with what that means."
  move: simple reflection
  assumes:
  - "My partner cheated on me"
  examples:
  - "i got cheated on"
  - "My partner had an affair with a colleague."
  - "so it turns out my boyfriend's been sleeping with someone else"
  approval: {by: "starter", date: "2026-12-25", digest: "6cbbef5d26b160fb"}
- id: partners-041
  text: "Being cheated on has you questioning your own worth. It's painful when someone else's choice starts to feel like a verdict on you."
  move: complex reflection
  assumes:
  - "My partner cheated on me"
  - "I feel I am not good enough"
  examples:
  - "he cheated, guess im not enough"
  - "Since my wife's affair I feel I'm just not good enough."
  - "she cheated on me and I keep comparing myself to him and feeling like I don't measure up"
  approval: {by: "starter", date: "2026-12-25", digest: "871ff7b9bc0c2646"}
- id: partners-042
  text: "Your partner cheated, and you still love them. The hurt and the love are about the same person, which can make any decision hard."
  move: summary
  assumes:
  - "My partner cheated on me"
  - "I love my partner"
  examples:
  - "he cheated but i still love him"
  - "My wife was unfaithful, and I love her too much to just walk away."
  - "I should hate her for cheating on me but I love her, that's the problem"
  approval: {by: "starter", date: "2026-12-25", digest: "aa0201acd381e4c8"}
- id: partners-043
  text: "You don't have to decide the whole future straight after being cheated on. You could write down what you'd need to know first, and talk it over with someone who won't push you."
  move: suggestion
  assumes:
  - "My partner cheated on me"
  examples:
  - "my gf cheated what do i do"
  - "My husband had an affair. Should I stay or go?"
  - "he cheated on me and everyone has an opinion, what would you suggest"
  approval: {by: "starter", date: "2026-12-25", digest: "c6cdfac72e2f809f"}
- id: partners-044
  text: "You want to find a way past the cheating. What would you need to see from your partner for trust to start growing again?"
  move: open question
  assumes:
  - "My partner cheated on me"
  - "I want to stay with my partner"
  examples:
  - "she cheated but i want to make it work"
  - "I want to stay and rebuild our marriage after his affair."
  - "he cheated, and I've decided I want to stay, I just don't know how we get past it"
  approval: {by: "starter", date: "2026-12-25", digest: "807799d47c5b44a4"}
- id: partners-045
  text: "Suspecting your partner of cheating, without being sure, can put you on alert all the time. Even small things start to look like clues."
  move: complex reflection
  assumes:
  - "I suspect my partner is cheating"
  examples:
  - "i think my bf is cheating"
  - "My wife has started hiding her phone and I suspect there's someone else."
  - "maybe I'm paranoid but I've got this gut feeling he's seeing someone"
  approval: {by: "starter", date: "2026-12-25", digest: "9ee604de52c5796c"}
- id: partners-046
  text: "That's an unsettling doubt to have about your partner. What has made you wonder whether there's someone else?"
  move: open question
  assumes:
  - "I suspect my partner is cheating"
  examples:
  - "pretty sure shes cheating on me"
  - "I'm worried that my husband might be having an affair."
  - "something's off with my partner and I keep thinking, is he cheating"
  approval: {by: "starter", date: "2026-12-25", digest: "8528d92fcdb336c7"}
- id: partners-047
  text: "It may not be easy to say that you cheated. How are you feeling about it now?"
  move: open question
  assumes:
  - "I cheated on my partner"
  examples:
  - "i cheated on my girlfriend"
  - "I've been having an affair and my husband doesn't know."
  - "I did something stupid, I slept with someone else behind my partner's back"
  approval: {by: "starter", date: "2026-12-25", digest: "40be7aeaae8ddcc9"}
- id: partners-048
  text: "The guilt about cheating is staying with you. Perhaps what happened is a long way from the kind of partner you want to be."
  move: complex reflection
  assumes:
  - "I feel guilty about cheating on my partner"
  examples:
  - "i cheated and the guilt is eating me"
  - "I feel so guilty for being unfaithful to my wife."
  - "I can't look at him, I cheated and I feel terrible about it every day"
  approval: {by: "starter", date: "2026-12-25", digest: "07ec4035d8639a4e"}
- id: partners-049
  text: "Your partner has left to be with someone else. That can be two blows at once, losing them and feeling replaced."
  move: complex reflection
  assumes:
  - "My partner left me for someone else"
  examples:
  - "he left me for another woman"
  - "My wife has left me for a man she works with."
  - "she dumped me for someone else and they're already living together"
  approval: {by: "starter", date: "2026-12-25", digest: "9ee5a7543246e2cd"}
- id: partners-050
  text: "Having feelings for someone outside your relationship can be confusing. What do you make of those feelings yourself?"
  move: open question
  assumes:
  - "I have a partner"
  - "I have feelings for someone else"
  examples:
  - "im married and have a crush on someone else"
  - "I have a boyfriend, but I've developed feelings for a coworker."
  - "I'm with my partner and yet I keep falling for this other person"
  approval: {by: "starter", date: "2026-12-25", digest: "d542b79a6eb3ad95"}
- id: partners-051
  text: "Arguing so often with your partner can wear you down. Even the calm spells may start to feel like waiting for the next one."
  move: complex reflection
  assumes:
  - "I often argue with my partner"
  examples:
  - "me and my gf fight all the time"
  - "My husband and I argue nearly every day and I'm worn out."
  - "we can't get through one evening without a row, me and my partner"
  approval: {by: "starter", date: "2026-12-25", digest: "70e9e448b1ea5273"}
- id: partners-052
  text: "When you and your partner argue, what do you most wish they understood?"
  move: open question
  assumes:
  - "I argue with my partner"
  examples:
  - "keep arguing with my boyfriend"
  - "My wife and I have the same argument over and over."
  - "we go round in circles, my partner and me, arguing and never getting anywhere"
  approval: {by: "starter", date: "2026-12-25", digest: "7135f55da8b00959"}
- id: partners-053
  text: "Arguments keep breaking out between you and your partner."
  move: simple reflection
  assumes:
  - "I often argue with my partner"
  examples:
  - "constant bickering with my husband"
  - "My partner and I are always arguing over little things."
  - "it's the dishes, it's the TV, my girlfriend and I are forever squabbling"
  approval: {by: "starter", date: "2026-12-25", digest: "9ea80d410179f851"}
- id: partners-054
  text: "A row with your partner can stay with you well after the talking stops, and leave everything else feeling a bit off."
  move: complex reflection
  assumes:
  - "I had an argument with my partner"
  examples:
  - "had a huge fight with my bf"
  - "My wife and I argued this morning and I can't concentrate on anything."
  - "we had this massive row, me and my partner, and I still feel shaky"
  approval: {by: "starter", date: "2026-12-25", digest: "8b547f7a70172e18"}
- id: partners-055
  text: "You and your partner have had an argument. How were things left between you?"
  move: open question
  assumes:
  - "I had an argument with my partner"
  examples:
  - "just argued with my girlfriend"
  - "I had a bad argument with my husband last night."
  - "so my partner and I got into it again earlier and it didn't go well"
  approval: {by: "starter", date: "2026-12-25", digest: "59234ae6abb593cc"}
- id: partners-056
  text: "At a calm moment, you could agree with your partner that either of you can pause an argument for half an hour, with a set time to come back to it."
  move: suggestion
  assumes:
  - "I argue with my partner"
  examples:
  - "how do i stop fighting with my gf"
  - "My husband and I keep arguing. How can we handle it better?"
  - "any tips for when me and my partner argue, it always spirals"
  approval: {by: "starter", date: "2026-12-25", digest: "cab26c242cf249f8"}
- id: partners-057
  text: "You wish you could take back what you said to your partner. The regret suggests that how you treat them matters to you."
  move: complex reflection
  assumes:
  - "I regret what I said to my partner"
  examples:
  - "said awful stuff to my bf and regret it"
  - "I said something hurtful to my wife and I wish I hadn't."
  - "it just came out, I was horrible to my partner and I'd give anything to unsay it"
  approval: {by: "starter", date: "2026-12-25", digest: "75bc81adea9b9b44"}
- id: partners-058
  text: "Arguments with a partner about money can touch on a lot more, such as security, fairness and who gets a say."
  move: complex reflection
  assumes:
  - "I argue with my partner about money"
  examples:
  - "we always fight about money"
  - "My husband and I keep arguing over spending and bills."
  - "every time the credit card bill comes my partner and I end up in a row"
  approval: {by: "starter", date: "2026-12-25", digest: "d4ce17c07ee6a88f"}
- id: partners-059
  text: "When your partner won't talk, you can be left guessing at what's wrong, with no way to put it right."
  move: complex reflection
  assumes:
  - "My partner will not talk to me"
  examples:
  - "my bf wont talk to me"
  - "My wife shuts down and refuses to talk whenever I raise a problem."
  - "he just goes silent, my husband, and I can't get a word out of him"
  approval: {by: "starter", date: "2026-12-25", digest: "72a1674a8832d335"}
- id: partners-060
  text: "You say things to your partner and come away feeling they haven't been taken in."
  move: simple reflection
  assumes:
  - "My partner does not listen to me"
  examples:
  - "my husband never listens"
  - "My girlfriend doesn't listen when I tell her how I feel."
  - "it's like talking to a wall with my partner, nothing I say goes in"
  approval: {by: "starter", date: "2026-12-25", digest: "53c7f686eeb9657b"}
- id: partners-061
  text: "Criticism from a partner can get under your skin like little else. It may leave you second-guessing yourself."
  move: complex reflection
  assumes:
  - "My partner criticises me"
  examples:
  - "my wife criticizes everything i do"
  - "My boyfriend is always finding fault with me."
  - "how I cook, how I drive, my partner's got a complaint about all of it"
  approval: {by: "starter", date: "2026-12-25", digest: "da4da9b37c6f2d04"}
- id: partners-062
  text: "Doing most of the housework can build resentment quietly. Perhaps you want to feel that you and your partner are a team."
  move: complex reflection
  assumes:
  - "I do more housework than my partner"
  examples:
  - "i do all the chores, my husband does nothing"
  - "We both work, but I do far more around the house than my partner."
  - "I cook, I clean, I do the laundry and my boyfriend just sits there"
  approval: {by: "starter", date: "2026-12-25", digest: "f4a87ad8e0f142ea"}
- id: partners-063
  text: "It's hard to relax with a partner you can't trust. Part of you may always be keeping watch."
  move: complex reflection
  assumes:
  - "I do not trust my partner"
  examples:
  - "i dont trust my boyfriend anymore"
  - "I can't trust my wife, however much I want to."
  - "whenever he says he's working late I doubt it, I just don't trust my partner"
  approval: {by: "starter", date: "2026-12-25", digest: "5dc94427096bad5f"}
- id: partners-064
  text: "Trust in your partner is hard to come by at the moment. What has shaken it?"
  move: open question
  assumes:
  - "I do not trust my partner"
  examples:
  - "cant trust my gf"
  - "I've lost all trust in my husband."
  - "the trust's just gone, I don't believe what my partner tells me"
  approval: {by: "starter", date: "2026-12-25", digest: "ce675eb4860e0593"}
- id: partners-065
  text: "Your partner lied to you. Apart from the thing itself, that can leave you wondering what else to believe."
  move: complex reflection
  assumes:
  - "My partner lied to me"
  examples:
  - "caught my bf lying"
  - "I found out my wife has been lying to me about money."
  - "my partner looked me in the eye and lied, that's what gets me"
  approval: {by: "starter", date: "2026-12-25", digest: "4101cc968fbc3e91"}
- id: partners-066
  text: "It can hurt to be doubted by your own partner. How does their lack of trust affect what you do day to day?"
  move: open question
  assumes:
  - "My partner does not trust me"
  examples:
  - "my gf doesnt trust me"
  - "My husband doesn't trust me and questions everything I say."
  - "whatever I do my partner's suspicious, there's no trust in me at all"
  approval: {by: "starter", date: "2026-12-25", digest: "4a2285e81ac32a64"}
- id: partners-068
  text: "With the fear of your partner leaving in the background, even a small change in their mood can feel like a warning."
  move: complex reflection
  assumes:
  - "I am afraid my partner will leave me"
  examples:
  - "scared my gf is going to leave me"
  - "I constantly worry that my husband will leave, even when things are fine."
  - "he takes an hour to text back and I panic that he's going to break up with me"
  approval: {by: "starter", date: "2026-12-25", digest: "28694ae2905d7563"}
- id: partners-069
  text: "When jealousy flares, you could jot down what you know and, separately, what you fear. Once it eases, try telling your partner about the fear in one sentence."
  move: suggestion
  assumes:
  - "I feel jealous in my relationship"
  examples:
  - "how do i stop being jealous with my gf"
  - "I get very jealous in my relationship. What can I do about it?"
  - "need some advice, I get jealous over my boyfriend and I don't want to be like this"
  approval: {by: "starter", date: "2026-12-25", digest: "3d47f06498664f59"}
- id: partners-070
  text: "You and your partner have grown distant. It can be a strange kind of loneliness, missing someone you're still with."
  move: complex reflection
  assumes:
  - "My partner and I have grown apart"
  examples:
  - "me and my wife are like roommates now"
  - "My husband and I have grown apart over the years."
  - "we don't fight, my partner and I, we've just drifted and there's nothing to say"
  approval: {by: "starter", date: "2026-12-25", digest: "81df19c1378c4dfd"}
- id: partners-071
  text: "Thinking back to when you and your partner felt closer, what was different then?"
  move: open question
  assumes:
  - "My partner and I have grown apart"
  examples:
  - "we've drifted apart, me and my bf"
  - "My partner and I aren't close the way we used to be."
  - "somewhere along the way my wife and I lost each other, we're so distant now"
  approval: {by: "starter", date: "2026-12-25", digest: "9aa4b55fc5e4d2d4"}
- id: partners-072
  text: "Your partner seems further away, and you've felt the change."
  move: simple reflection
  assumes:
  - "My partner is being distant"
  examples:
  - "my gf is being distant"
  - "My boyfriend has been cold and withdrawn lately."
  - "I can feel my husband pulling away, short answers, no hugs"
  approval: {by: "starter", date: "2026-12-25", digest: "e150c0c3e7e5c8d2"}
- id: partners-073
  text: "Feeling taken for granted by your partner can hurt in a slow, quiet way. You'd like what you give to be noticed."
  move: complex reflection
  assumes:
  - "My partner does not appreciate me"
  examples:
  - "my husband takes me for granted"
  - "My girlfriend doesn't appreciate anything I do for her."
  - "never a thank you from my partner, I'm just part of the furniture"
  approval: {by: "starter", date: "2026-12-25", digest: "2bc85b69f781a1a3"}
- id: partners-074
  text: "You'd like more of your partner's time. Going without it can leave you wondering where you come on their list."
  move: complex reflection
  assumes:
  - "My partner does not spend time with me"
  examples:
  - "my bf never has time for me"
  - "My wife is always working and we never spend time together."
  - "it's his games or his mates, my partner never spends an evening with me"
  approval: {by: "starter", date: "2026-12-25", digest: "9b4b6e380fca7268"}
- id: partners-075
  text: "When physical closeness fades in a relationship, it can raise tender questions about being wanted, and those are hard to ask aloud."
  move: complex reflection
  assumes:
  - "My relationship lacks physical intimacy"
  examples:
  - "me and my wife never have sex anymore"
  - "There's been no intimacy in our marriage for over a year."
  - "my partner and I don't even touch or cuddle these days"
  approval: {by: "starter", date: "2026-12-25", digest: "f1d0057c4797fdba"}
- id: partners-076
  text: "In a long-distance relationship, it can be the ordinary things you go without, like sharing a meal or a hug after a bad day."
  move: complex reflection
  assumes:
  - "I am in a long-distance relationship"
  examples:
  - "long distance is so hard"
  - "My girlfriend lives in another country and we only meet twice a year."
  - "we're doing long distance, me and my boyfriend, and calls just aren't the same"
  approval: {by: "starter", date: "2026-12-25", digest: "c0bfbe619e5244af"}
- id: partners-077
  text: "Keeping a relationship going across a distance takes work. What helps you feel close when you're apart?"
  move: open question
  assumes:
  - "I am in a long-distance relationship"
  examples:
  - "im in an ldr"
  - "My partner moved away for work, so we're long distance now."
  - "we've been long-distance for a year and I'm worried we'll lose the connection"
  approval: {by: "starter", date: "2026-12-25", digest: "03efc38e27384aea"}
- id: partners-078
  text: "You're unsure whether to stay in the relationship. Either way there may be something to lose, which makes it hard to settle."
  move: complex reflection
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "dont know if i should break up with him"
  - "I can't decide whether to stay in my marriage or leave."
  - "one day I want out and the next I think we're fine, I don't know whether to stay with her"
  approval: {by: "starter", date: "2026-12-25", digest: "7c46e9dae8ffe8e3"}
- id: partners-079
  text: "If nothing in the relationship changed over the next year, how would you feel about having stayed?"
  move: open question
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "not sure i want to stay with my gf"
  - "I've been having doubts about whether to stay with my partner."
  - "I keep going back and forth on ending it with him and I never decide"
  approval: {by: "starter", date: "2026-12-25", digest: "b8505c5017d8af37"}
- id: partners-080
  text: "You could write down three things you need from a relationship, then note over a fortnight when they're there and when they're missing. That may make staying or leaving clearer."
  move: suggestion
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "should i break up with my bf"
  - "How do I decide whether to stay in my relationship?"
  - "I can't tell if I should leave my wife or keep trying, how do people work that out"
  approval: {by: "starter", date: "2026-12-25", digest: "81d2792c49ba6c42"}
- id: partners-081
  text: "You aren't happy in your relationship as it stands."
  move: simple reflection
  assumes:
  - "I am unhappy in my relationship"
  examples:
  - "im not happy with my bf"
  - "I've been unhappy in my marriage for a long time."
  - "on paper we're fine but honestly this relationship is making me miserable"
  approval: {by: "starter", date: "2026-12-25", digest: "01ecfbef3e2906a9"}
- id: partners-082
  text: "Noticing that you no longer love your partner can be sad and unsettling, and a hard thing to admit even to yourself."
  move: complex reflection
  assumes:
  - "I no longer love my partner"
  examples:
  - "i dont love him anymore"
  - "I've fallen out of love with my wife."
  - "my partner's a good person, I just don't feel the love any more"
  approval: {by: "starter", date: "2026-12-25", digest: "636c98a5b1d0ba2d"}
- id: partners-083
  text: "To feel that your partner doesn't love you goes very deep. It may be hard to think about much else."
  move: complex reflection
  assumes:
  - "I feel my partner does not love me"
  examples:
  - "i dont think my bf loves me anymore"
  - "My wife told me she is no longer in love with me."
  - "I just feel so unloved by my husband, like he's stopped caring"
  approval: {by: "starter", date: "2026-12-25", digest: "efdec2f2a09d8a71"}
- id: partners-084
  text: "You want to end the relationship, and you don't want to hurt your partner. Being honest and being kind seem to be pulling against each other."
  move: summary
  assumes:
  - "I want to end my relationship"
  - "I do not want to hurt my partner"
  examples:
  - "want to break up but dont want to hurt her"
  - "I want to leave my boyfriend, but I can't bear to hurt him."
  - "I want out, I do, I just don't want to break my partner's heart"
  approval: {by: "starter", date: "2026-12-25", digest: "e3fe131cfb068e4c"}
- id: partners-085
  text: "If you feel safe with your partner, you could pick a quiet time and say clearly that it's over, with one honest reason. If you don't, a call or message is fine."
  move: suggestion
  assumes:
  - "I want to end my relationship"
  examples:
  - "how do i break up with someone"
  - "I want to end things with my girlfriend. How should I tell her?"
  - "I've decided to finish it with him, what's the kindest way to do it"
  approval: {by: "starter", date: "2026-12-25", digest: "d3f4d8beddaa0290"}
- id: partners-086
  text: "You and your partner want different futures. That can be especially painful when neither of you is wrong to want what you do."
  move: complex reflection
  assumes:
  - "My partner and I want different things"
  examples:
  - "i want kids and my bf doesnt"
  - "My partner and I want different things from life."
  - "I want to get married and settle and she wants to travel, we just want different things"
  approval: {by: "starter", date: "2026-12-25", digest: "b53742e1e5627978"}
- id: partners-087
  text: "A break in a relationship can leave a lot undefined. What are you hoping will be clearer by the end of it?"
  move: open question
  assumes:
  - "My partner and I are on a break"
  examples:
  - "me and my gf are on a break"
  - "My boyfriend asked for space, so we're taking a break."
  - "we're on a break, whatever that means, my partner and I"
  approval: {by: "starter", date: "2026-12-25", digest: "63205523d7f2eb2c"}
- id: partners-088
  text: "Things are difficult between you and your partner. What has been happening?"
  move: open question
  assumes:
  - "I have relationship problems"
  examples:
  - "relationship problems"
  - "I'm having some trouble in my marriage and I'd like to talk."
  - "it's me and my boyfriend, things aren't great at the moment"
  approval: {by: "starter", date: "2026-12-25", digest: "43e8dc98cfac0ee8"}
- id: partners-089
  text: "How would you describe things between you and your partner at the moment?"
  move: open question
  assumes:
  - "I have a partner"
  examples:
  - "its about my girlfriend"
  - "I'd like to talk about my husband."
  - "so I've been with my partner about five years now"
  approval: {by: "starter", date: "2026-12-25", digest: "fd2c54130b09a28a"}
- id: partners-090
  text: "You love your partner, and that's an important part of all this."
  move: simple reflection
  assumes:
  - "I love my partner"
  examples:
  - "i really do love my wife"
  - "I love my boyfriend very much, despite everything."
  - "don't get me wrong, I love my partner to bits"
  approval: {by: "starter", date: "2026-12-25", digest: "02751cfb9a51153d"}
- id: partners-091
  text: "You want to make things better with your partner. Being willing to work at it shows how much you value what you have."
  move: affirmation
  assumes:
  - "I want to improve my relationship"
  examples:
  - "i want to fix things with my gf"
  - "I really want to save my marriage and I'm willing to work at it."
  - "I'm not giving up on us, I want to make this relationship better"
  approval: {by: "starter", date: "2026-12-25", digest: "d83add4908744ca1"}
- id: partners-092
  text: "You spoke honestly with your partner. It can take nerve to be that open with someone whose answer matters so much."
  move: affirmation
  assumes:
  - "I talked honestly with my partner"
  examples:
  - "finally told my bf how i feel"
  - "My wife and I had an honest talk last night."
  - "I actually sat my partner down and said everything I'd been holding in"
  approval: {by: "starter", date: "2026-12-25", digest: "74013f8cdb328a06"}
- id: partners-093
  text: "You might choose a calm moment and tell your partner one thing: what happened, how you felt and what you'd like. Then ask how it looks to them."
  move: suggestion
  assumes:
  - "I want to talk to my partner"
  examples:
  - "how do i tell my bf how i feel"
  - "I want to talk to my wife about our problems. How do I start?"
  - "I need to bring something up with my partner without it turning into a fight, any ideas"
  approval: {by: "starter", date: "2026-12-25", digest: "bb7e5a98a624121b"}
- id: partners-094
  text: "What would you most hope to get from seeing a counsellor together as a couple?"
  move: open question
  assumes:
  - "I am considering couples counselling"
  examples:
  - "thinking about couples therapy"
  - "I'm wondering whether my husband and I should try marriage counseling."
  - "we might go and see a relationship counsellor, I've been looking into it"
  approval: {by: "starter", date: "2026-12-25", digest: "3eea553f85a36026"}
- id: partners-095
  text: "Divorce can ask you to make practical decisions just when you're least up to them, while you're still taking in the end of a marriage."
  move: complex reflection
  assumes:
  - "I am getting divorced"
  examples:
  - "going through a divorce and its brutal"
  - "I'm in the middle of a divorce and the paperwork never ends."
  - "lawyers, the house, who gets what, this divorce is wearing me out"
  approval: {by: "starter", date: "2026-12-25", digest: "b5152ec19a711a00"}
- id: partners-096
  text: "A divorce touches so many parts of life. Which is asking the most of you just now?"
  move: open question
  assumes:
  - "I am getting divorced"
  examples:
  - "im getting divorced"
  - "My wife and I are divorcing after eighteen years."
  - "so we've filed for divorce and there's just a lot going on"
  approval: {by: "starter", date: "2026-12-25", digest: "72b0b75536c4b8c0"}
- id: partners-097
  text: "Hearing that the person you married wants a divorce can make everything you'd counted on feel uncertain."
  move: complex reflection
  assumes:
  - "My spouse wants a divorce"
  examples:
  - "my wife wants a divorce"
  - "My husband told me yesterday that he wants a divorce."
  - "she's asked for a divorce and I just sat there, I couldn't speak"
  approval: {by: "starter", date: "2026-12-25", digest: "3b65c783da08a0d9"}
- id: partners-098
  text: "You're thinking about divorce, which is a big thought to have in your head. What has brought you to considering it?"
  move: open question
  assumes:
  - "I am thinking about divorce"
  examples:
  - "thinking of divorcing my husband"
  - "I've started seriously considering a divorce."
  - "I haven't told anybody but I keep thinking about getting divorced"
  approval: {by: "starter", date: "2026-12-25", digest: "8f73c8911f31f6c7"}
- id: partners-099
  text: "After a divorce there can be a lot to work out afresh, including who you are outside that marriage."
  move: complex reflection
  assumes:
  - "I am divorced"
  examples:
  - "divorced at 50 and starting over"
  - "My divorce was finalized last year and I still feel lost."
  - "I was somebody's wife for so long and now I'm divorced and I don't know who I am"
  approval: {by: "starter", date: "2026-12-25", digest: "c57d9285a160e48f"}
- id: partners-100
  text: "The two of you have separated, and married life as you knew it has changed."
  move: simple reflection
  assumes:
  - "I am separated from my spouse"
  examples:
  - "me and my husband separated"
  - "My wife and I have been separated since January."
  - "we're separated now, my husband's moved into a flat across town"
  approval: {by: "starter", date: "2026-12-25", digest: "0b9acab958675a11"}
- id: partners-101
  text: "There's the divorce itself, and there's your worry about what it means for your children. You're thinking of them in the middle of your own upheaval."
  move: summary
  assumes:
  - "I am getting divorced"
  - "I am worried about my children"
  examples:
  - "getting divorced and worried about the kids"
  - "I'm worried about how our divorce will affect my children."
  - "we're divorcing and all I do is worry what it's doing to the kids"
  approval: {by: "starter", date: "2026-12-25", digest: "0e421c48f0432625"}
- id: partners-102
  text: "Dating apps can ask for a lot of hope and give little back. It's easy for that to start feeling personal."
  move: complex reflection
  assumes:
  - "I am frustrated with dating apps"
  examples:
  - "so sick of dating apps"
  - "I get hardly any matches on the apps and it's really frustrating."
  - "swipe, chat, nothing, I'm fed up with online dating"
  approval: {by: "starter", date: "2026-12-25", digest: "23d96a34b5afcd83"}
- id: partners-103
  text: "Being ghosted leaves you with the hurt and no explanation, so it's easy to fill the silence with doubts about yourself."
  move: complex reflection
  assumes:
  - "I was ghosted"
  examples:
  - "got ghosted again"
  - "We had three great dates and then he ghosted me."
  - "she just stopped replying, totally ghosted me, and I thought it was going well"
  approval: {by: "starter", date: "2026-12-25", digest: "13145c6565028d54"}
- id: partners-104
  text: "Having feelings for someone who doesn't return them can really ache. Knowing where you stand doesn't always stop the hoping."
  move: complex reflection
  assumes:
  - "Someone does not return my feelings"
  examples:
  - "my crush doesnt like me back"
  - "I'm in love with someone who only sees me as a friend."
  - "I told her how I felt and she doesn't feel the same"
  approval: {by: "starter", date: "2026-12-25", digest: "f7b2c669e20f2088"}
- id: partners-105
  text: "The fear of never finding someone can turn being single now into a picture of your whole life. Sharing your life clearly matters to you."
  move: complex reflection
  assumes:
  - "I am afraid I will never find a partner"
  examples:
  - "scared ill be single forever"
  - "I'm 35 and afraid I'll never meet anyone."
  - "everyone's pairing off and I worry there's just nobody out there for me"
  approval: {by: "starter", date: "2026-12-25", digest: "742c517b40affb97"}
- id: partners-106
  text: "The thought of dating makes you nervous. What would make it feel a little more manageable?"
  move: open question
  assumes:
  - "I am nervous about dating"
  examples:
  - "scared to start dating again"
  - "I have a first date on Friday and I'm really nervous."
  - "I haven't dated in ten years and the whole idea frightens me"
  approval: {by: "starter", date: "2026-12-25", digest: "c6b5505b71fccb90"}
- id: partners-107
  text: "You're seeing someone, and you can't tell where you stand with them."
  move: simple reflection
  assumes:
  - "I do not know where I stand with someone"
  examples:
  - "in a situationship and idk where i stand"
  - "The guy I'm seeing sends mixed signals and I don't know what we are."
  - "she's keen one week and gone the next, I've no idea where I stand"
  approval: {by: "starter", date: "2026-12-25", digest: "6bd7191aa1d4b6d1"}
- id: partners-108
  text: "You'd like to meet someone. What kind of relationship are you hoping for?"
  move: open question
  assumes:
  - "I want a relationship"
  examples:
  - "i just want a girlfriend"
  - "I've been single for years and I'd really like a relationship."
  - "I think I'm ready to find someone, I want a partner"
  approval: {by: "starter", date: "2026-12-25", digest: "135d8ce211a254cd"}
- id: partners-109
  text: "You could put a limit on the dating apps, say two short spells a week, and give some of the time you save to something you enjoy with other people around."
  move: suggestion
  assumes:
  - "I use dating apps"
  examples:
  - "dating apps are draining me, any advice"
  - "How can I use dating apps without feeling so bad about myself?"
  - "I'm on the apps every night and getting nowhere, what should I do"
  approval: {by: "starter", date: "2026-12-25", digest: "6d3398d7c33d4511"}
- id: partners-110
  text: "You asked someone out, without any way of knowing the answer beforehand. That takes some courage."
  move: affirmation
  assumes:
  - "I asked someone out"
  examples:
  - "i finally asked her out"
  - "I asked a guy from my class on a date, and he said no."
  - "I actually did it, I asked someone out for the first time in years"
  approval: {by: "starter", date: "2026-12-25", digest: "4d9ab793b1f2a9b1"}
- id: partners-111
  text: "Watching a friend go through a break-up can leave you wishing you could do more than keep them company."
  move: complex reflection
  assumes:
  - "My friend is going through a break-up"
  examples:
  - "my friend just got dumped"
  - "My best friend is going through a terrible breakup and I feel useless."
  - "my mate's split up with his girlfriend and he's in bits"
  approval: {by: "starter", date: "2026-12-25", digest: "fba9b0a12a619121"}
- id: partners-112
  text: "When your partner is struggling, it often reaches you too. How are you doing in all of this?"
  move: open question
  assumes:
  - "My partner is struggling"
  examples:
  - "my bf is really struggling lately"
  - "My wife is going through a very hard time and I'm trying to hold things together."
  - "my partner's not doing well at all and I don't know how to help"
  approval: {by: "starter", date: "2026-12-25", digest: "9161869d11a65542"}
