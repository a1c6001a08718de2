format: 1
origin: "model-written"
replies:
- id: advice-001
  text: "When a relationship ends, reminders can keep catching you off guard. You could put photos and keepsakes in a box or hidden folder for now, which gives you some peace without having to throw anything away."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up and idk how to cope, any tips"
  - "how do i get over a breakup"
  - "my gf and i split last week and everything reminds me of her. what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "3d27eb553884d598"}
- id: advice-002
  text: "A break-up is a lot to get through alone. You might tell one or two people what has happened and ask for something definite, such as a weekly walk or a call on the evenings you find longest."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My relationship ended"
  examples:
  - "just got dumped what should i do"
  - "My 4 year relationship is over. How do people get through this?"
  - "need advice, going thru a breakup and its rough"
  approval: {by: "starter", date: "2026-12-29", digest: "0a6bdbb8d34aa173"}
- id: advice-003
  text: "After a relationship ends, there can be gaps all through the week. You could pick one time you used to share and give it to something of your own, perhaps an interest that had been squeezed out."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My relationship ended"
  examples:
  - "how do i move on after we split"
  - "single again after 6 yrs, dont know what to do with myself. ideas?"
  - "what can i do to feel normal after the break up"
  approval: {by: "starter", date: "2026-12-29", digest: "5dbe067f1e873ecf"}
- id: advice-004
  text: "When the break-up wasn't your choice, the urge to argue your case can be strong. You might allow yourself a few weeks with only the contact that's necessary, and put what you long to say in a notebook."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My partner broke up with me"
  examples:
  - "he ended it yesterday what do i do"
  - "my girlfriend left me and i cant accept it, help"
  - "She dumped me out of nowhere. Any advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "a14479ee3703ed3a"}
- id: advice-005
  text: "Not knowing why it ended can keep you searching for clues. You could write the story as far as you do know it, then list the open questions separately, allowing that your ex may not have clear answers either."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I do not know why my relationship ended"
  examples:
  - "he never gave me a reason, how do i get closure"
  - "how do i move on when idk why she left"
  - "it just ended with no explanation. what do i do with that"
  approval: {by: "starter", date: "2026-12-29", digest: "83cffd69b1560a91"}
- id: advice-006
  text: "When guilt follows ending a relationship, it may help to write down your reasons as they stood at the time. You can reread them when you waver, and still be sorry that it hurt."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel guilty about ending my relationship"
  examples:
  - "i broke up with him and feel awful, how do i stop the guilt"
  - "how to deal with feeling bad for leaving her"
  - "I ended it and I feel like a monster. Advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "0d73ea3c7a72e368"}
- id: advice-007
  text: "When you miss your ex, you could ask what exactly you're missing just then: that person, or company, touch or someone to tell about your day. Some of those might be found, in part, elsewhere this week."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I miss my ex"
  examples:
  - "i miss my ex so much what do i do"
  - "how do i stop missing him, we split in may"
  - "any tips for when you really miss your ex"
  approval: {by: "starter", date: "2026-12-29", digest: "ded362434573bebe"}
- id: advice-008
  text: "When thoughts of your ex keep returning, fighting them often makes them louder. You could say to yourself, \"That's the break-up again\", and turn to something that needs both your hands and your attention for ten minutes."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I keep thinking about my ex"
  examples:
  - "how do i stop thinking about my ex"
  - "cant get her out of my head since we split, help"
  - "my ex is on my mind 24/7 any ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "2774f21b72db5fb5"}
- id: advice-009
  text: "If you want your ex back, you might first write down why it ended and what would be different now. If contact is welcome, you could then ask once, plainly, whether they'd like to talk, and accept their answer."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to get back with my ex"
  examples:
  - "how do i get my ex back"
  - "i want another chance with him what should i do"
  - "We broke up in March and I want to try again. How do I go about it?"
  approval: {by: "starter", date: "2026-12-29", digest: "bac8a2ed793381b9"}
- id: advice-010
  text: "Still loving your ex doesn't have to be solved before you carry on living. You could write an honest account of the relationship, with the hard days as well as the good, to read when longing edits it."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I still love my ex"
  examples:
  - "im still in love with my ex, what do i do"
  - "how do you let go of an ex you still love"
  - "its been a year since we split and i still love her. advice pls"
  approval: {by: "starter", date: "2026-12-29", digest: "647c8afb5af95d1d"}
- id: advice-011
  text: "When your ex is with someone new, each fresh detail can sting. You might ask people not to pass on news for a while, and decide on something to do instead whenever you feel like looking them up."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My ex is with someone new"
  examples:
  - "my ex has a new gf already how do i deal"
  - "just found out my ex is seeing someone, what do i do"
  - "how to cope with ex moving on so fast"
  approval: {by: "starter", date: "2026-12-29", digest: "8026578aaaf9c020"}
- id: advice-012
  text: "When an ex gets in touch, you needn't answer straight away, or at all. You could take a day to decide how much contact you want, and if you do reply, say that in a sentence or two."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My ex contacted me"
  examples:
  - "my ex texted me what do i do"
  - "ex keeps messaging, how should i handle it"
  - "Heard from my ex after months. What do I say?"
  approval: {by: "starter", date: "2026-12-29", digest: "62d4fb2395ce8bd5"}
- id: advice-013
  text: "Since you still have to see your ex, it may help to settle on a polite greeting and a way to leave beforehand. You could keep to practical matters, and plan a few quiet minutes for afterwards."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I still have to see my ex"
  examples:
  - "i work with my ex how do i handle it"
  - "how do i act around my ex, same friend group"
  - "have to see my ex in class every day. tips?"
  approval: {by: "starter", date: "2026-12-29", digest: "afeed79cb9317258"}
- id: advice-014
  text: "Being blocked by your ex can leave a great deal unsaid. Painful as it is, it's best to leave other routes to them alone. You could say it all aloud to someone you trust, or in an unsent letter."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My ex blocked me"
  examples:
  - "my ex blocked me everywhere what do i do"
  - "she blocked my number after the breakup, help"
  - "how do i cope with my ex blocking me"
  approval: {by: "starter", date: "2026-12-29", digest: "b726eeb5b47f2b53"}
- id: advice-015
  text: "After being cheated on, it's easy to go hunting for every detail. Before each question, you might ask yourself whether the answer would help you decide something or only give you another picture to carry."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My partner cheated on me"
  examples:
  - "my husband cheated, how do i deal with this"
  - "found out about her affair and i cant stop digging. what do i do"
  - "bf cheated on me need advice"
  approval: {by: "starter", date: "2026-12-29", digest: "775bf6022401d475"}
- id: advice-016
  text: "When a partner has cheated, everyone around you may have an opinion. A few sessions with a counsellor, on your own, could give you room to work out what you feel and want without being steered."
  move: suggestion
  action: pointing to support
  assumes:
  - "My partner cheated on me"
  examples:
  - "she cheated and i dont know what to do, any advice"
  - "how do i get past being cheated on"
  - "My wife had an affair. Where do I even start?"
  approval: {by: "starter", date: "2026-12-29", digest: "1f3eb0e189deacba"}
- id: advice-017
  text: "If you want to stay after the cheating, you could tell your partner two or three things you'd need to see for trust to regrow. Agreeing a date to review it lets you judge by what actually happens."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner cheated on me"
  - "I want to stay with my partner"
  examples:
  - "he cheated but i want to make it work, how"
  - "how do we rebuild after her affair, i dont want to leave"
  - "staying with my bf after he cheated. how do i trust again"
  approval: {by: "starter", date: "2026-12-29", digest: "98bcf723749b838f"}
- id: advice-018
  text: "If you suspect your partner is cheating, asking may tell you more than searching would. Provided it feels safe, you could describe one thing you've noticed, say how it has left you feeling, and ask what is going on."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I suspect my partner is cheating"
  examples:
  - "i think hes cheating what should i do"
  - "wife is always hiding her phone, i suspect an affair. how do i bring it up"
  - "how do i find out if my gf is seeing someone else"
  approval: {by: "starter", date: "2026-12-29", digest: "827779c86f5afa4f"}
- id: advice-019
  text: "Having cheated, you might begin by writing an honest account for yourself of how it came about and what you want now. That can prepare you to take responsibility without excuses, and to leave your partner's response to them."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I cheated on my partner"
  examples:
  - "i cheated on my wife what do i do"
  - "how do i fix things after i cheated"
  - "I slept with someone else and I have a boyfriend. Need advice"
  approval: {by: "starter", date: "2026-12-29", digest: "4b7b4ed47c0910f2"}
- id: advice-020
  text: "When trusting your partner is hard, you could note which doubts come from things that happened between you and which from older hurts. Then, if it feels safe, you might raise one and say what would help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I do not trust my partner"
  examples:
  - "how do i learn to trust my boyfriend"
  - "i just dont trust her anymore what can i do"
  - "trust issues with my husband, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "c50343f2482d86c8"}
- id: advice-021
  text: "When your partner has lied, the lie itself may need its own conversation. If it feels safe, you could say what you know, ask what made the truth hard to tell, and explain what you need from now on."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner lied to me"
  examples:
  - "caught my bf lying what do i do"
  - "my wife lied to me for months how do i handle it"
  - "how do i talk to my partner about the lie i found out"
  approval: {by: "starter", date: "2026-12-29", digest: "04731ebb9fe0a584"}
- id: advice-022
  text: "When your partner doesn't trust you, you might ask calmly what they're afraid of, and say what reassurance you can and can't give. If you feel watched or cut off from people, that's worth telling someone outside the relationship."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner does not trust me"
  examples:
  - "my gf doesnt trust me how do i fix it"
  - "husband always accuses me of stuff, what can i do"
  - "how do i get my partner to trust me"
  approval: {by: "starter", date: "2026-12-29", digest: "f35ca2ecb8b61a5c"}
- id: advice-023
  text: "When a relationship is having trouble, it can help to hear each other before solving anything. If it feels safe, you could take five uninterrupted minutes each, with the listener saying back what they understood before replying."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have relationship problems"
  examples:
  - "having problems in my relationship any advice"
  - "me and my bf arent doing great what can we do"
  - "How do I fix my marriage?"
  approval: {by: "starter", date: "2026-12-29", digest: "921effd3db644504"}
- id: advice-024
  text: "With problems in a relationship, everything can blur into one. You might privately finish three sentences: \"What hurts most is\", \"What I miss is\" and \"What I'd ask for is\". The last could be where a conversation starts."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have relationship problems"
  examples:
  - "i need relationship advice"
  - "things are bad with my partner and idk where to start, help"
  - "so many issues between me and my wife. what should i do"
  approval: {by: "starter", date: "2026-12-29", digest: "be827347572fcebd"}
- id: advice-025
  text: "For difficulties in a relationship, a relationship counsellor can help, and you can go alone if you prefer. Some charities charge by income. If you ever feel afraid of your partner, a domestic abuse service is the better first call."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have relationship problems"
  examples:
  - "our relationship is a mess, who can help"
  - "what do i do about my marriage problems, weve tried a lot"
  - "any suggestions for a couple going through a rough patch"
  approval: {by: "starter", date: "2026-12-29", digest: "c1f7afc054c7fd6b"}
- id: advice-026
  text: "To strengthen your relationship, you could start with small things done often. For a week, you might thank your partner for one particular thing each day and ask one question whose answer you don't already know."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to improve my relationship"
  examples:
  - "how can i make my relationship better"
  - "want to be closer to my husband, tips?"
  - "what can i do to be a better girlfriend"
  approval: {by: "starter", date: "2026-12-29", digest: "9fd951b258971e0c"}
- id: advice-027
  text: "If you and your partner argue often, you could look together, on a calm day, at how it usually goes: what sets it off and what each of you does next. Then each might choose one step to change."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I often argue with my partner"
  examples:
  - "we fight all the time how do we stop"
  - "me and my gf keep having the same argument, advice?"
  - "constant rows with my husband what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "d15d0bc725d16cc5"}
- id: advice-028
  text: "After an argument with your partner, once you've both cooled and it feels safe, you might open with \"I didn't like how that went. Can we try again?\" Owning any part you regret can make listening easier."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I had an argument with my partner"
  examples:
  - "had a huge fight with my bf what do i do"
  - "how do i make up with my wife after last nights row"
  - "we argued this morning and its still tense. help"
  approval: {by: "starter", date: "2026-12-29", digest: "2be4a39fc2a1ffba"}
- id: advice-029
  text: "When your partner won't talk, pressing can deepen the silence. You could say once that you'd like to understand and ask when would be a better time, then spend the wait on something that steadies you."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner will not talk to me"
  examples:
  - "my bf is giving me the silent treatment what do i do"
  - "wife shuts down and wont speak to me, advice"
  - "how do i get my partner to talk to me"
  approval: {by: "starter", date: "2026-12-29", digest: "53cde8c8bb6f813e"}
- id: advice-030
  text: "If your partner doesn't seem to listen, you might ask for ten minutes at a time that suits you both, and keep to one point. Saying first whether you want comfort or a solution can help too."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner does not listen to me"
  examples:
  - "how do i get my husband to listen"
  - "my gf never hears what im saying, tips"
  - "talking to my partner is like talking to a wall what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "9d16c0460a468040"}
- id: advice-031
  text: "When your partner seems distant, you could mention it without guessing the cause: \"We've felt further apart lately, and I miss you. How are things with you?\" They may need a little time before they can answer."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner is being distant"
  examples:
  - "my bf has been so distant what should i do"
  - "wife is cold lately and idk why, how do i approach it"
  - "partner pulling away. advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "e550b0168393a739"}
- id: advice-032
  text: "If you and your partner have grown apart, you might suggest trying something that's new to you both, with chores and phones left out of it. A shared experience can be an easier start than a big talk."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner and I have grown apart"
  examples:
  - "we feel like roommates how do we reconnect"
  - "how to get the spark back with my wife"
  - "me and my partner have drifted, what can we do"
  approval: {by: "starter", date: "2026-12-29", digest: "5eebd0591ac14d63"}
- id: advice-033
  text: "When you want more time with your partner, a definite invitation is often easier to hear than a complaint. You could say that you miss them and propose one regular slot each week that you both protect."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner does not spend time with me"
  examples:
  - "my boyfriend never has time for me what do i do"
  - "how do i ask my wife to spend more time with me"
  - "husband is always gaming or out, i barely see him. advice"
  approval: {by: "starter", date: "2026-12-29", digest: "7385fb08932ce77d"}
- id: advice-034
  text: "When physical closeness has faded, it's often easier to discuss away from the bedroom. You could say what you miss, ask how it is for your partner, and see whether you'd both enjoy some affection with nothing further expected."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My relationship lacks physical intimacy"
  examples:
  - "we never have sex anymore what can i do"
  - "how do i bring up the lack of intimacy with my husband"
  - "no affection in my marriage, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "a2c24fc3a1f9a176"}
- id: advice-035
  text: "In a long-distance relationship, it may help to agree how much contact suits you both and when you might next meet. Between visits, you could do ordinary things together on a call, like cooking or watching a film."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am in a long-distance relationship"
  examples:
  - "tips for long distance?"
  - "my gf lives in another country how do we keep it going"
  - "LDR is getting hard what should we do"
  approval: {by: "starter", date: "2026-12-29", digest: "5fa9cb9685ec031b"}
- id: advice-036
  text: "When you and your partner want different things, you could each explain what your wish means to you, with no persuading allowed. Afterwards you might each note where you could bend and where you truly couldn't."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner and I want different things"
  examples:
  - "he wants kids and i dont what do we do"
  - "my partner wants to move and i want to stay, advice"
  - "we want different futures. how do we sort it out"
  approval: {by: "starter", date: "2026-12-29", digest: "4c096e6668a78729"}
- id: advice-037
  text: "When the fear of your partner leaving flares up, you might note what set it off and let it settle before seeking reassurance. Later you could share it as a feeling of yours and hear how things are for them."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am afraid my partner will leave me"
  examples:
  - "always scared my bf will leave, how do i stop"
  - "how do i be less insecure about her leaving me"
  - "terrified my husband is going to walk out. what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "97112fcba1e0157b"}
- id: advice-038
  text: "If more of the housework falls to you, you could list all the jobs with your partner, including the remembering and planning. Handing over whole jobs, start to finish, often works better than asking for help each time."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I do more housework than my partner"
  examples:
  - "i do all the chores how do i get him to help"
  - "my wife leaves all the housework to me, advice"
  - "how to split housework fairly, its all on me rn"
  approval: {by: "starter", date: "2026-12-29", digest: "67d3065151ea7601"}
- id: advice-039
  text: "When your partner criticises you, and if it feels safe, you might say, \"I can hear a request better than a criticism. What would you like?\" If it's constant or leaves you feeling small, consider telling someone you trust."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner criticises me"
  examples:
  - "my husband picks at everything i do what should i do"
  - "how do i deal with a critical girlfriend"
  - "partner always finds fault with me. help"
  approval: {by: "starter", date: "2026-12-29", digest: "a9799bb968013e24"}
- id: advice-040
  text: "With feelings for someone outside your relationship, it may help to slow things down. You could take some distance from that person for a few weeks and write about what the attraction seems to offer, before deciding anything."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have feelings for someone else"
  - "I have a partner"
  examples:
  - "im married and have a crush on a coworker what do i do"
  - "have a bf but falling for someone else, advice"
  - "how do i handle liking someone who isnt my partner"
  approval: {by: "starter", date: "2026-12-29", digest: "52213d5c14f66ea9"}
- id: advice-041
  text: "If you're unhappy in your relationship, you might describe on paper an ordinary day in one that felt good to you. Comparing it with your own days could show what to ask for, and what may be harder to change."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am unhappy in my relationship"
  examples:
  - "not happy with my bf anymore what should i do"
  - "im miserable in my marriage, any advice"
  - "what do you do when ur unhappy in a relationship"
  approval: {by: "starter", date: "2026-12-29", digest: "e83594b99e080703"}
- id: advice-042
  text: "During a divorce, it can help to have separate places for the practical and the painful. You could take questions about money and housing to a family law adviser, and keep a friend or support group for how it feels."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am getting divorced"
  examples:
  - "going through a divorce, any advice"
  - "how do i get through this divorce"
  - "We're divorcing after 15 years and I don't know where to begin"
  approval: {by: "starter", date: "2026-12-29", digest: "9b53aa38a53ae25c"}
- id: advice-043
  text: "When your spouse wants a divorce, you needn't agree terms while you're still taking it in. You could ask for time, and for one calm talk about how they got here. Independent advice is worth having before signing anything."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My spouse wants a divorce"
  examples:
  - "my wife wants a divorce what do i do"
  - "husband just told me hes filing. help"
  - "how do i handle my spouse asking for a divorce"
  approval: {by: "starter", date: "2026-12-29", digest: "5e87ab2b50c9acce"}
- id: advice-044
  text: "If you're thinking about divorce, finding out what it would involve commits you to nothing. You could ask a legal advice service about the practical side, and talk through any doubts with a counsellor on your own."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am thinking about divorce"
  examples:
  - "thinking of divorcing my husband what should i do first"
  - "i might want a divorce, advice?"
  - "how do i work out whether to end my marriage"
  approval: {by: "starter", date: "2026-12-29", digest: "c3451a36639e90d5"}
- id: advice-045
  text: "Life after divorce can take some time to feel like yours. You might change one corner of your home to suit only you, and begin one weekly habit that has no history with the marriage."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am divorced"
  examples:
  - "how do i start over after divorce"
  - "divorced at 50 and lost, any ideas"
  - "tips for rebuilding now the divorce is final"
  approval: {by: "starter", date: "2026-12-29", digest: "86dcf469204e8cb3"}
- id: advice-046
  text: "When you share parenting with an ex, short written messages about arrangements alone can lower the heat, as can a shared calendar. If talks keep breaking down and it's safe to meet, a family mediator may help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I share parenting with my ex"
  examples:
  - "how do i coparent with my ex"
  - "ex and i keep clashing over the kids schedule, advice"
  - "tips for sharing custody without fighting"
  approval: {by: "starter", date: "2026-12-29", digest: "999cf3e5fb41b03e"}
- id: advice-047
  text: "If dating makes you nervous, you could keep a first meeting short and simple, such as an hour somewhere public that you like. It may help to go wondering whether you enjoy their company, more than how you're doing."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am nervous about dating"
  examples:
  - "first date in years and im terrified, tips"
  - "how do i get over dating nerves"
  - "dating scares me what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "53e65a4630a23473"}
- id: advice-048
  text: "If you'd like a relationship, you might note three qualities that really matter to you and spend regular time where such people tend to be. Letting friends know you're open to introductions can widen things too."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want a relationship"
  examples:
  - "how do i find a girlfriend"
  - "i want to meet someone but dont know how"
  - "tired of being single and want a partner. any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "1364ce421d1db1ce"}
- id: advice-049
  text: "After being ghosted, you could choose a day when you'll stop waiting, and archive the chat so it isn't always in view. Silence explains very little, so try to notice when you're filling it with faults of your own."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I was ghosted"
  examples:
  - "got ghosted after 5 dates what do i do"
  - "how do i get over being ghosted"
  - "he just vanished and stopped replying, advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "7b70fecd094e0bf7"}
- id: advice-050
  text: "When someone doesn't feel the same way, a spell of seeing and messaging them less can give your feelings room to settle. You might put that time into people and things that give something back."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "Someone does not return my feelings"
  examples:
  - "how do i get over someone who doesnt like me back"
  - "my crush rejected me what now"
  - "in love with a friend who doesnt feel the same. help"
  approval: {by: "starter", date: "2026-12-29", digest: "cbe588ad406cd86a"}
- id: advice-051
  text: "If you don't know where you stand with someone, you might decide what you're hoping for and then say it simply: \"I like this, and I'd like to know how you see it.\" Even a vague answer tells you something."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I do not know where I stand with someone"
  examples:
  - "hes giving mixed signals what do i do"
  - "how do i ask what we are"
  - "stuck in a situationship, advice pls"
  approval: {by: "starter", date: "2026-12-29", digest: "e6283035dafe69ae"}
- id: advice-052
  text: "When you like someone, a small, clear invitation can be easier than a declaration. If you're both free to date, you could suggest one particular thing on one particular day, in a way that's easy to turn down."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a crush on someone"
  examples:
  - "how do i tell my crush i like them"
  - "i like this girl what should i do"
  - "how do i ask him out without it being weird"
  approval: {by: "starter", date: "2026-12-29", digest: "7b6eee2352e3fc0b"}
- id: advice-053
  text: "With a problem between friends, talking in person or by voice usually goes better than text. You could say that you're raising it because the friendship matters, describe one thing, and ask how they saw it."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a problem with a friend"
  examples:
  - "having issues with my friend what should i do"
  - "need advice about a friend"
  - "me and my best mate have a problem, how do i sort it"
  approval: {by: "starter", date: "2026-12-29", digest: "5c485a2934e46ff4"}
- id: advice-054
  text: "When something is wrong in a friendship, you might first work out what you're hoping for: to be understood, to put something right, or to have some space. Knowing that often makes the next step plainer."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have a problem with a friend"
  examples:
  - "friend drama, idk what to do, any thoughts"
  - "things are weird with my friend how do i handle it"
  - "I have a situation with a close friend and need some advice"
  approval: {by: "starter", date: "2026-12-29", digest: "b0afc854e800f302"}
- id: advice-055
  text: "When there's trouble with a friend, you could try writing what happened twice, once as you see it and once as they might tell it. Wherever the two versions differ may be the thing to ask them about."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have a problem with a friend"
  examples:
  - "how do i fix things with my friend"
  - "my friend and i arent getting on, help"
  - "what do i do about this thing with my bestie"
  approval: {by: "starter", date: "2026-12-29", digest: "04789d6dcd153eba"}
- id: advice-056
  text: "When you and a friend have drifted, the old way of meeting may no longer fit your lives. You could say that you miss them and suggest something easy to keep up, like voice notes or a monthly call."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have drifted apart from my friend"
  examples:
  - "me and my best friend are drifting what can i do"
  - "how do i get close to my friend again"
  - "we barely talk now, how do i save the friendship"
  approval: {by: "starter", date: "2026-12-29", digest: "ff6dcd3de568db72"}
- id: advice-057
  text: "After a friend has betrayed you, you can take your time over what happens next. You might tell them what it did to you and see how they respond, keeping personal things to yourself until you feel surer."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friend betrayed me"
  examples:
  - "my best friend stabbed me in the back what do i do"
  - "how do i deal with a friend betraying me"
  - "friend totally broke my trust, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "6db2ed7825ef8dc1"}
- id: advice-058
  text: "If a friend has talked behind your back, you could go to them privately before involving anyone else. Something like \"I heard this was said, and it hurt. What happened?\" leaves room for anything that changed in the retelling."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friend talked about me behind my back"
  examples:
  - "found out my friend was badmouthing me, what should i do"
  - "how do i confront a friend who gossips about me"
  - "my mate has been talking about me to everyone. help"
  approval: {by: "starter", date: "2026-12-29", digest: "e1e80210fc3664a5"}
- id: advice-059
  text: "When a friend puts you down, a short response can be enough: \"That stung. Please don't say things like that.\" What they do over the next few weeks may help you decide how close you want to be."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friend puts me down"
  examples:
  - "my friend always makes mean jokes about me what do i do"
  - "how to deal with a friend who belittles me"
  - "friend keeps making digs, advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "b95f511cf65b6506"}
- id: advice-060
  text: "If a friendship feels one-sided, your friend may or may not have noticed. You could say you'd love them to make the next plan or ask how you are, then give only as much as you can without resentment."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friendship is one-sided"
  examples:
  - "im always the one making effort with my friend, what do i do"
  - "how to handle a one sided friendship"
  - "my friend takes and never gives. advice"
  approval: {by: "starter", date: "2026-12-29", digest: "2a0f931153fa8125"}
- id: advice-061
  text: "When a friendship ends, there's rarely any ritual for the loss. You might write down what it gave you and what you'd want next time, then spend a little time with someone you'd like to know better."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My friendship ended"
  examples:
  - "lost my best friend, we're not friends anymore. how do i cope"
  - "how to get over a friendship breakup"
  - "my friend dropped me for good what now"
  approval: {by: "starter", date: "2026-12-29", digest: "883db4c1db3f17d3"}
- id: advice-062
  text: "When a friend stops talking to you, one message may be all you can do, provided they haven't asked for space. You could say you're willing to hear if something hurt them, and leave the timing to them."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My friend stopped talking to me"
  examples:
  - "my friend wont speak to me anymore what do i do"
  - "best friend went silent a month ago, advice"
  - "how do i get my friend to talk to me again"
  approval: {by: "starter", date: "2026-12-29", digest: "080e7c31e4ea1779"}
- id: advice-063
  text: "If you're thinking of ending a friendship, you could try seeing less of them first and notice how that feels. If you then want to finish it, a few kind, clear sentences are enough, without a list of faults."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am thinking of ending a friendship"
  examples:
  - "how do i end a friendship"
  - "thinking of cutting off my friend, advice"
  - "i dont think i want to be her friend anymore what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "6a3cc69cc849cd48"}
- id: advice-064
  text: "When you're caught between friends, you could give each the same message: \"I care about you both, so I won't take sides or carry messages.\" Seeing them separately for a while may take some pressure off."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am caught between my friends"
  examples:
  - "two of my friends are fighting and im in the middle, help"
  - "friends want me to pick a side what do i do"
  - "how do i stay neutral between my mates"
  approval: {by: "starter", date: "2026-12-29", digest: "f3f84213ad192e9a"}
- id: advice-065
  text: "If you think a friend is upset with you, checking can spare you days of guessing. You might say, \"I may be misreading this, but things have felt different. Are we all right?\" and listen before explaining anything."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I think my friend is upset with me"
  examples:
  - "i think my friend is mad at me what should i do"
  - "friend is acting off with me, how do i ask"
  - "pretty sure i annoyed my best friend. advice"
  approval: {by: "starter", date: "2026-12-29", digest: "3a313b82c89523c0"}
- id: advice-066
  text: "When making friends is hard, the tricky step is often going from chatting to meeting. You could pick someone you already exchange a few words with and suggest something brief, like a coffee, on a named day."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I find it hard to make friends"
  examples:
  - "how do adults even make friends"
  - "i struggle to make friends any tips"
  - "i talk to people but it never turns into friendship, what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "e8c21b03e329c108"}
- id: advice-067
  text: "When you have no friends around you, it may be easiest to start where there's a job to do, such as volunteering or a games group. The task supplies the conversation, and you only have to turn up."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have no friends"
  examples:
  - "i have no friends what do i do"
  - "zero friends at 27, where do i start"
  - "how do you get friends when you dont have any"
  approval: {by: "starter", date: "2026-12-29", digest: "57b8dbc1dc7ec86a"}
- id: advice-068
  text: "After moving somewhere new, you could become a regular at one or two places, going at the same time each week. Saying \"I'm new here, what would you recommend?\" gives people an easy way to talk to you."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I moved to a new place"
  examples:
  - "just moved cities how do i settle in"
  - "new town and dont know anyone, tips"
  - "how do i meet people after relocating"
  approval: {by: "starter", date: "2026-12-29", digest: "2a5194645a4d4798"}
- id: advice-069
  text: "When you feel lonely, even brief contact can take the edge off. You might aim for one small exchange a day, such as a word with a neighbour or a call in place of a text, and notice which ones help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel lonely"
  examples:
  - "im so lonely what can i do"
  - "how do i deal with loneliness"
  - "any tips for feeling less alone"
  approval: {by: "starter", date: "2026-12-29", digest: "d53768a8c4d23d7b"}
- id: advice-070
  text: "For loneliness, there are often befriending schemes and drop-in groups meant for people who'd like more company, some by phone or online. A library or community centre may know what's near you, and you could try just one visit."
  move: suggestion
  action: pointing to support
  assumes:
  - "I feel lonely"
  examples:
  - "feeling really lonely, where can i find people to talk to"
  - "lonely all the time, need ideas"
  - "What can someone my age do about being lonely?"
  approval: {by: "starter", date: "2026-12-29", digest: "e29a5c541ae4b287"}
- id: advice-071
  text: "If loneliness is worst at night, you could plan the evening before it arrives. You might arrange a call or an online group for the early part, and keep a familiar voice, on the radio or an audiobook, for later."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel lonely at night"
  examples:
  - "nights are so lonely what can i do"
  - "how do i get through evenings alone, i get so lonely"
  - "lonely at bedtime every night. tips"
  approval: {by: "starter", date: "2026-12-29", digest: "20fe8a6b2e2ecf6e"}
- id: advice-072
  text: "Feeling lonely among people can mean you're short of being known. You could choose the person you feel easiest with and tell them one thing a little more personal than usual, then see whether they meet you there."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I feel lonely around other people"
  examples:
  - "surrounded by people but still lonely, what do i do"
  - "how do i feel less alone in my friend group"
  - "lonely even in a full room. advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "120dccf4b11378ee"}
- id: advice-073
  text: "If you've been keeping away from people, the way back can be gradual. You might answer one message with \"Sorry I've been quiet, it's good to hear from you\", or just spend half an hour somewhere with others nearby."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have been isolating myself"
  examples:
  - "ive shut everyone out how do i stop"
  - "been isolating for months, tips?"
  - "how do i start seeing people again after hiding away"
  approval: {by: "starter", date: "2026-12-29", digest: "fe3fe02a541d86cc"}
- id: advice-074
  text: "Losing a job can shake your sense of what you're good at. You might list what you handled and what people relied on you for while it's still fresh. That can steady you, and gives you material for applications."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I lost my job"
  examples:
  - "lost my job and feel useless, what should i do"
  - "got laid off today any advice"
  - "How do I bounce back from losing my job?"
  approval: {by: "starter", date: "2026-12-29", digest: "cf482f0f728d0831"}
- id: advice-075
  text: "After losing a job, you could send a short note to two or three people who know your work, saying what you're looking for. You might ask whether they'd give a reference or keep an ear out for you."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I lost my job"
  examples:
  - "i got let go, how do i find something new"
  - "made redundant last week what now"
  - "just lost my job. where do i start"
  approval: {by: "starter", date: "2026-12-29", digest: "83fb562d73b540bf"}
- id: advice-076
  text: "When a job goes, it may help to work out how many weeks your money would cover the essentials. If it looks tight, you could contact anyone you pay regularly before a payment is missed, as there are often more options then."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I lost my job"
  examples:
  - "lost my job and im panicking what do i do"
  - "no job as of friday, how do i manage"
  - "they laid me off, need advice on what to do first"
  approval: {by: "starter", date: "2026-12-29", digest: "68686e8ed512e891"}
- id: advice-077
  text: "After being dismissed, you could write down what happened while you remember it clearly. If it seemed unfair, a union or employment advice service can explain your options, and it's worth asking soon, as time limits can be short."
  move: suggestion
  action: pointing to support
  assumes:
  - "I was fired"
  examples:
  - "i got fired what do i do"
  - "sacked today and i dont think it was fair, advice"
  - "what should i do after being terminated"
  approval: {by: "starter", date: "2026-12-29", digest: "e8380882dd7ef31b"}
- id: advice-078
  text: "Telling your family about losing your job needn't wait until you have a plan. You might start with one person and say, \"My job has ended, I've found it hard to tell you, and I'd like your support.\""
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I lost my job"
  - "I have not told my family"
  examples:
  - "how do i tell my wife i lost my job"
  - "got laid off and my family doesnt know, help"
  - "havent told my parents i was fired what do i say"
  approval: {by: "starter", date: "2026-12-29", digest: "02b6885f085e5101"}
- id: advice-079
  text: "When the job search isn't getting anywhere, you could note where it stalls: finding openings, getting interviews or getting offers. A free careers service can then look at that stage with you and may spot something fixable."
  move: suggestion
  action: pointing to support
  assumes:
  - "I cannot find a job"
  examples:
  - "cant find a job anywhere what do i do"
  - "applied to 100 places and nothing, advice"
  - "months of job hunting with no luck. help"
  approval: {by: "starter", date: "2026-12-29", digest: "3a31105dd27b51c5"}
- id: advice-080
  text: "While you're job hunting, it may help to set a weekly target that's in your hands, such as three applications and one conversation. You could keep a simple record, and let yourself stop once you've reached it."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am looking for a job"
  examples:
  - "any job search tips"
  - "how do i stay motivated looking for work"
  - "job hunting is draining me how should i go about it"
  approval: {by: "starter", date: "2026-12-29", digest: "a4f6cbde0d25dfe3"}
- id: advice-081
  text: "After being turned down for a job, you might give yourself a day or two, then ask whether they'd share one thing that would have strengthened your application. Not everyone replies, but it can give you something to use."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I was rejected for a job"
  examples:
  - "didnt get the job what now"
  - "how do i handle job rejection"
  - "another rejection email from a company i loved. advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "d96130b51cbebca1"}
- id: advice-082
  text: "Before a job interview, you could ask someone to run through it with you, starting with \"Tell me about yourself.\" Having two questions of your own ready, and the journey or link checked, leaves less to worry about."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have a job interview"
  examples:
  - "interview tomorrow any tips"
  - "how do i prepare for a job interview"
  - "so nervous about my interview on monday what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "c06d9beead82c7a3"}
- id: advice-083
  text: "If you're short of work experience, you might go through a job advert and match each requirement to something from study, home or volunteering. Any gap that's left could point to a short placement or project worth trying."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I lack work experience"
  examples:
  - "every job wants experience and i have none, what do i do"
  - "how do i get hired with no experience"
  - "never worked before, what goes on my cv"
  approval: {by: "starter", date: "2026-12-29", digest: "fa8ed9df666d8791"}
- id: advice-084
  text: "With a problem at work, it may help to put it in three lines: what is happening, what effect it has, and what would improve it. Then you could consider who has the power to make that change."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have problems at work"
  examples:
  - "having a problem at work need advice"
  - "work is a mess right now what should i do"
  - "how do i deal with an issue at my job"
  approval: {by: "starter", date: "2026-12-29", digest: "a8d9fedd25770819"}
- id: advice-085
  text: "When things are difficult at work, a second view can be useful before you act. You could describe it to someone level-headed who knows your kind of job, and ask how they've seen similar things handled."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have problems at work"
  examples:
  - "trouble at work and idk how to handle it, thoughts?"
  - "something happened at my job, what do i do"
  - "Could use some guidance on a work situation"
  approval: {by: "starter", date: "2026-12-29", digest: "481d2e6a23c43006"}
- id: advice-086
  text: "For trouble at work, you might check whether you have a union, a staff support scheme or a free employment advice service to turn to. Asking where you stand needn't mean making a complaint, and dated notes will help."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have problems at work"
  examples:
  - "who can i go to about problems at work"
  - "things at work keep getting worse what are my options"
  - "work issues, not sure where to turn. advice"
  approval: {by: "starter", date: "2026-12-29", digest: "cafba0f58fb2f837"}
- id: advice-087
  text: "With a difficult manager, it can help to confirm instructions in a short, friendly email and keep your own record of what happens. If things don't improve, you'd have something clear to take to someone more senior."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have problems with my boss"
  examples:
  - "my boss is awful what do i do"
  - "how do i deal with a bad manager"
  - "supervisor keeps changing the rules and blaming me, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "a2c4d077ec99338c"}
- id: advice-088
  text: "If your boss checks everything you do, you could offer a regular update before they ask for one. You might propose running one task your own way for a fortnight, then looking at the result together."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My boss micromanages me"
  examples:
  - "how do i handle a micromanager"
  - "my boss is always breathing down my neck, tips"
  - "manager checks every email i send what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "7b833b549820f543"}
- id: advice-089
  text: "When your boss criticises you, you might ask for one example and what good work would have looked like. That can separate anything useful from the sting. If it happens in front of others, you could ask for it privately."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My boss criticises me"
  examples:
  - "boss always criticises my work what do i do"
  - "nothing i do is right for my manager, advice"
  - "how do i respond when my boss tears my work apart"
  approval: {by: "starter", date: "2026-12-29", digest: "a113ee59ccbc389b"}
- id: advice-090
  text: "After being shouted at by your boss, you could note what was said and who was there. If it feels safe later, you might say that you'll gladly discuss the work but need it to be done calmly."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My boss shouted at me"
  examples:
  - "my boss yelled at me today what should i do"
  - "manager screamed at me in front of everyone, help"
  - "how do i face my boss after being shouted at"
  approval: {by: "starter", date: "2026-12-29", digest: "802b21f0f747ceb0"}
- id: advice-091
  text: "If you're being bullied at work, you could keep a dated record somewhere private, along with any messages. A union representative, HR or an independent employment adviser can go through it with you, so you aren't handling it alone."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am bullied at work"
  examples:
  - "im being bullied at work what can i do"
  - "coworkers keep targeting and humiliating me, advice"
  - "how do i report workplace bullying"
  approval: {by: "starter", date: "2026-12-29", digest: "9f638fe9755d0fc7"}
- id: advice-092
  text: "In a workplace that feels toxic, you might decide what you'll stay out of and what would be your signal to leave. Spending an hour a week on other options can make it feel less like a trap."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My workplace is toxic"
  examples:
  - "my workplace is so toxic what do i do"
  - "how to survive a toxic job"
  - "horrible poisonous atmosphere at work, any tips"
  approval: {by: "starter", date: "2026-12-29", digest: "6881ab508b587362"}
- id: advice-093
  text: "If you're working long hours, you could start by protecting one finishing time a week. It may hold better if you tell people in advance and arrange something straight afterwards that you wouldn't want to cancel."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I work long hours"
  examples:
  - "working 60 hr weeks how do i cope"
  - "im always at work, how do i get some life back"
  - "so much overtime, advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "eea6b5a6d2714b06"}
- id: advice-094
  text: "When saying no at work is hard, you might buy time with \"Let me check what I've got on.\" Then you could come back with what's realistic, such as a later date or a smaller part of the job."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I find it hard to say no at work"
  examples:
  - "how do i say no at work"
  - "i keep agreeing to extra shifts, help"
  - "cant turn down tasks from my boss what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "df2169e8f21722c0"}
- id: advice-095
  text: "If you feel underpaid, you could compare your actual duties with the job description and with adverts for similar roles. That gives you grounds to ask for a pay review, and shows what you might earn elsewhere."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am underpaid"
  examples:
  - "im underpaid what should i do"
  - "doing way more than im paid for, advice"
  - "found out i earn less than everyone on my team. what now"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "5bc7628c31f1705f"
- id: advice-096
  text: "When your work goes unrecognised, you might keep a running list of what you've done and bring it to your next review. It could help to say what kind of recognition you'd value, whether credit, responsibility or pay."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I feel unappreciated at work"
  examples:
  - "nobody notices how hard i work, what can i do"
  - "how do i get recognised at my job"
  - "feel so undervalued at work. tips"
  approval: {by: "starter", date: "2026-12-29", digest: "21f20c01316e0b41"}
- id: advice-097
  text: "If you hate your job, you could spend a week noting whether it's the tasks, the people, the hours or the place. That may show whether to ask for a change where you are, or what to avoid next time."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I hate my job"
  examples:
  - "i hate my job what do i do"
  - "cant stand my work anymore any advice"
  - "how do i cope with a job i despise"
  approval: {by: "starter", date: "2026-12-29", digest: "613763beb0eb3a36"}
- id: advice-098
  text: "After a mistake at work, it often goes best to speak to whoever it affects early and briefly. You could say what happened, what you can do to put it right, and how you'd prevent it next time."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I made a mistake at work"
  examples:
  - "messed up at work what should i do"
  - "made a big error on a client file, help"
  - "how do i recover from a mistake at my job"
  approval: {by: "starter", date: "2026-12-29", digest: "a89fd7f44d9c3359"}
- id: advice-099
  text: "With money problems, it's worth checking whether you're missing any help, as many people are. A free, non-profit advice service can look at benefits, grants and reduced bills with you, ideally before you take on any new borrowing."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have money problems"
  examples:
  - "im broke what do i do"
  - "struggling financially any advice"
  - "where can i get help, money is really bad right now"
  approval: {by: "starter", date: "2026-12-29", digest: "b5bd1db73bec7b38"}
- id: advice-100
  text: "When money worries follow you around, you might give them one fixed half hour a week to check your balance and do a single task. Going through regular payments for anything you no longer use could be the first."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am worried about money"
  examples:
  - "how do i stop stressing about money"
  - "money is on my mind constantly, tips"
  - "worried about finances what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "470ce0490a63b411"}
- id: advice-101
  text: "If you want to save, you could have a small amount moved to a separate account on the day money comes in. Choosing a sum you'd barely miss, and naming what it's for, can make it easier to keep going."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to save money"
  examples:
  - "how do i start saving"
  - "i want to put money away but never manage, tips"
  - "any advice on building savings"
  approval: {by: "starter", date: "2026-12-29", digest: "3a642961e086cd33"}
- id: advice-102
  text: "When someone owes you money, a clear, friendly message often works better than hints. You could name the amount, suggest a date, and offer to take it in instalments if that would suit you too."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "Someone owes me money"
  examples:
  - "my friend owes me 300 how do i ask for it back"
  - "lent my cousin money and nothing since, what do i do"
  - "how to get someone to pay me back"
  approval: {by: "starter", date: "2026-12-29", digest: "9b08e4e6648221c7"}
- id: advice-103
  text: "When family ask you for money, it may help to decide privately what you can spare, if anything, before the next request. Then you could say, \"This is what I can manage\", and offer other help if you wish."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My family asks me for money"
  examples:
  - "my family keeps asking for money what do i do"
  - "how do i say no when my brother wants cash again"
  - "parents always need money from me, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "1cb33af313f346e5"}
- id: advice-104
  text: "When you're worried about an exam, you could mark each topic as fine, shaky or unknown, and give your next session to one shaky one. A set stopping time in the evening helps protect your sleep as well."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am worried about an exam"
  examples:
  - "so stressed about finals what do i do"
  - "how do i calm down about my exam"
  - "freaking out over my test next week, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "92b6e5c468f190e8"}
- id: advice-105
  text: "If your grades aren't where you want them, you might take one marked piece of work to a teacher and ask which single change would raise it most. Starting with one subject keeps it manageable."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My grades are bad"
  examples:
  - "my grades are terrible how do i improve"
  - "failing marks this term what should i do"
  - "how do i get my gpa back up"
  approval: {by: "starter", date: "2026-12-29", digest: "26c65fffc58d5436"}
- id: advice-106
  text: "If you're failing a class, it's worth asking a tutor or student adviser soon exactly what you'd need to pass. You could mention anything that has been getting in the way, as there may be allowances or free tutoring."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am failing a class"
  examples:
  - "im failing chemistry what do i do"
  - "gonna fail this module, advice"
  - "how do i save a class im failing"
  approval: {by: "starter", date: "2026-12-29", digest: "eac0f58c89c11a50"}
- id: advice-107
  text: "When online classes are a struggle, you could pause after each short section and jot down what you understood and what you didn't. Sending one of those questions to your teacher each week may help you feel less adrift."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I struggle with online classes"
  examples:
  - "online school is so hard any tips"
  - "i cant learn over zoom what do i do"
  - "how do i keep up with remote classes, nothing goes in"
  approval: {by: "starter", date: "2026-12-29", digest: "b72df63fdc01a210"}
- id: advice-108
  text: "When the will to study has gone, borrowing some structure can help. You might arrange to sit with someone or in a library at a set time, with one small goal and something pleasant planned for afterwards."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have no motivation to study"
  examples:
  - "no motivation to study help"
  - "how do i make myself revise when i dont care anymore"
  - "lost all drive for uni work, tips?"
  approval: {by: "starter", date: "2026-12-29", digest: "f2344d7f22ff9ea8"}
- id: advice-109
  text: "If your parents are pressing you about your studies, and it feels safe, you could tell them what the pressure does and what would help. Offering a regular update might ease their worry in return for fewer questions."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "my parents pressure me so much about grades what do i do"
  - "how do i get mum and dad off my back about school"
  - "parents expect straight As, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "795fcb9a6bf3f37d"}
- id: advice-110
  text: "With too much schoolwork, you could put every deadline on one calendar, along with how much each piece counts. Then you might choose which ones get your best effort and which only need to be good enough."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have too much schoolwork"
  examples:
  - "drowning in assignments what do i do"
  - "how do i manage all this homework"
  - "4 essays due and no time, help"
  approval: {by: "starter", date: "2026-12-29", digest: "45b69b508d77a0aa"}
- id: advice-111
  text: "When motivation is missing, a long list can make it worse. You might choose just one thing the night before, set out whatever it needs, and keep a note of what you did do, however little it seems."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have no motivation"
  examples:
  - "how do i get motivated"
  - "cant make myself do anything, tips"
  - "zero motivation lately what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "f89a46b4ee531474"}
- id: advice-112
  text: "If you keep putting things off, it may help to have someone expecting to hear from you. You could tell them the one thing you'll do and by when, then message afterwards, whether or not it went well."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I keep putting things off"
  examples:
  - "how do i stop procrastinating"
  - "i leave everything to the last minute, help"
  - "any tips for a chronic procrastinator"
  approval: {by: "starter", date: "2026-12-29", digest: "496abf8ff7646edf"}
- id: advice-113
  text: "Feeling depressed is reason enough to see a doctor or counsellor, and you needn't wait for it to get worse. You could note how long it's been and what has become harder, and hand that over if talking is difficult."
  move: suggestion
  action: pointing to support
  assumes:
  - "I feel depressed"
  examples:
  - "im depressed what should i do"
  - "how do i get help for depression"
  - "Been depressed for a while now and need advice"
  approval: {by: "starter", date: "2026-12-29", digest: "411418b3c394e561"}
- id: advice-114
  text: "When you're feeling depressed, days can lose their shape. You might plan one thing for tomorrow that needs doing and one that used to bring some pleasure, both very small, and go by the plan more than the mood."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel depressed"
  examples:
  - "how do i cope with depression"
  - "so depressed, what can i do to feel better"
  - "any tips for getting through the day when ur depressed"
  approval: {by: "starter", date: "2026-12-29", digest: "f6b516f6222c25e8"}
- id: advice-115
  text: "Feeling depressed often pulls people away from company, so it may help to make contact easy. You could ask one person to check in on set days, or to sit or walk with you with no need to talk."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I feel depressed"
  examples:
  - "i feel depressed and dont know what to do, any ideas"
  - "how do i get out of this depression"
  - "depressed again. what helps"
  approval: {by: "starter", date: "2026-12-29", digest: "1464fc0638ab8f2a"}
- id: advice-116
  text: "When you feel sad, you could give it a little room before trying to shift it, perhaps ten minutes to cry or write. Afterwards you might do one comforting thing, like a warm shower or calling someone kind."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel sad"
  examples:
  - "im really sad what can i do"
  - "how do i stop feeling so sad"
  - "sad today, any suggestions"
  approval: {by: "starter", date: "2026-12-29", digest: "9f541ff5af0dc593"}
- id: advice-117
  text: "When things feel hopeless, it may help to think only as far as the end of today and let one person know how it is. A doctor is worth seeing soon, and if you ever feel unsafe, please contact a crisis line or emergency services."
  move: suggestion
  action: pointing to support
  assumes:
  - "I feel hopeless"
  examples:
  - "everything feels hopeless what do i do"
  - "how do i find any hope"
  - "cant see things getting better, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "a55b48d6168a1f08"}
- id: advice-118
  text: "If you feel empty, you might try something simple for the senses, like fresh air or warm water, without expecting much of it. If the emptiness has gone on for weeks, it's worth describing to a doctor or counsellor."
  move: suggestion
  action: pointing to support
  assumes:
  - "I feel empty"
  examples:
  - "i feel empty inside what can i do"
  - "how do i stop feeling so hollow"
  - "just empty all the time. tips?"
  approval: {by: "starter", date: "2026-12-29", digest: "967e663cdb4fca9e"}
- id: advice-119
  text: "When you feel stuck, thinking harder doesn't always move things. You could do one small thing differently this week, such as asking a question you've been sitting on or going somewhere new, and see what it shows you."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel stuck"
  examples:
  - "i feel so stuck what should i do"
  - "how do i get out of this rut"
  - "life is going nowhere and im stuck, ideas?"
  approval: {by: "starter", date: "2026-12-29", digest: "2fc950e53eafaf63"}
- id: advice-120
  text: "When you're anxious, the body often braces without your noticing. You could tighten your fists and shoulders gently for five seconds, let them drop, and repeat a few times. A short walk can use up some restlessness too."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel anxious"
  examples:
  - "im so anxious how do i calm down"
  - "any tips for anxiety"
  - "feeling really on edge, what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "13036bcaadfe05d0"}
- id: advice-121
  text: "If anxiety is with you most of the time, you could ask a doctor about talking therapies or guided self-help, which many people find useful. A week's notes on how it affects your sleep and days would be a good start."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am anxious all the time"
  examples:
  - "anxious 24/7 what do i do"
  - "my anxiety never switches off, how do i get help"
  - "constant anxiety, need advice"
  approval: {by: "starter", date: "2026-12-29", digest: "d96ea1535f6c74cb"}
- id: advice-122
  text: "When anxiety keeps you from things, you might choose one that matters to you and break it into steps from easiest to hardest. You could repeat the first until it feels more ordinary, and only then move up."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "Anxiety stops me from doing things"
  examples:
  - "anxiety stops me doing everything how do i beat it"
  - "i keep avoiding stuff bc of anxiety, tips"
  - "too anxious to drive or go to shops what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "4b44090230e2be3e"}
- id: advice-123
  text: "If you're afraid of a panic attack coming, you could write a card while calm, with one steadying sentence and two things to do. A doctor or therapist can also help with the fear itself, especially if it's limiting where you go."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am afraid of having a panic attack"
  examples:
  - "scared ill have a panic attack in public what do i do"
  - "how do i stop fearing the next panic attack"
  - "always waiting for another attack of panic, help"
  approval: {by: "starter", date: "2026-12-29", digest: "c520923499f4e68c"}
- id: advice-124
  text: "After a panic attack, you may feel drained, so you could keep the next few hours gentle and note what came before it. If it was your first, do see a doctor, and get emergency help for chest pain or trouble breathing."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I had a panic attack"
  examples:
  - "just had a panic attack what do i do now"
  - "had a panic attack at work yesterday, advice"
  - "how do i recover after a panic attack"
  approval: {by: "starter", date: "2026-12-29", digest: "b2025f898e021271"}
- id: advice-125
  text: "When you catch yourself overthinking, you might ask, \"Has the last ten minutes given me anything new?\" If so, write it down. If not, you could take that as your signal to get up and do something absorbing."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I overthink things"
  examples:
  - "how do i stop overthinking"
  - "my brain wont stop analysing everything, tips"
  - "i overthink every little thing what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "af726b55b72b19f6"}
- id: advice-126
  text: "If your mind jumps to the worst, you could write down the prediction and check it later against what happened. It may also help to carry the story one step further, to how you'd cope and who you'd turn to."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I expect the worst to happen"
  examples:
  - "i always assume the worst how do i stop"
  - "how to stop catastrophising"
  - "my mind goes straight to disaster, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "9f9db7e96d305497"}
- id: advice-127
  text: "When you replay conversations, you might allow yourself one review: something that went all right, and anything you'd do differently. If it starts again, you could say \"I've been over that\" and bring your attention back to the room."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I replay conversations in my head"
  examples:
  - "i keep replaying what i said, how do i stop"
  - "go over every convo for hours, tips"
  - "how do i quit cringing over conversations afterwards"
  approval: {by: "starter", date: "2026-12-29", digest: "ed9787496d1babd4"}
- id: advice-128
  text: "If you worry what people think of you, you could list the few whose opinion you really value. When the worry comes, you might ask whether it concerns one of them, and what you've actually seen or heard."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I worry what people think of me"
  examples:
  - "how do i stop caring what people think"
  - "always worried im being judged, advice"
  - "i obsess over how others see me what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "957f0e762650b341"}
- id: advice-129
  text: "When the future worries you, it may help to shorten the view. You could ask what this week needs from you, do one thing towards that, and write the bigger questions down with a date to look at them again."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am worried about the future"
  examples:
  - "so scared about the future what can i do"
  - "how do i stop worrying about whats ahead"
  - "no idea how my life will turn out and it worries me. tips"
  approval: {by: "starter", date: "2026-12-29", digest: "db9908e664ee306b"}
- id: advice-130
  text: "When you're stressed, breaks are often the first thing to go. You could put two short pauses into tomorrow, away from screens and moving if you can, and let one thing that isn't essential wait until next week."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am stressed"
  examples:
  - "so stressed out any tips"
  - "how do i handle stress better"
  - "what can i do to destress"
  approval: {by: "starter", date: "2026-12-29", digest: "8a20a2414f996180"}
- id: advice-131
  text: "When your opinion of yourself is low, you might ask someone you trust what they value in you, and write down their exact words. You needn't believe them yet, only keep them beside your own view and reread them."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have low self-esteem"
  examples:
  - "how do i improve my self esteem"
  - "i think so little of myself, advice"
  - "tips for low self worth"
  approval: {by: "starter", date: "2026-12-29", digest: "524c49d6815ecde8"}
- id: advice-132
  text: "When you feel not good enough, you could ask yourself: for whom, and by what measure? Writing that standard out can show whether you'd ask it of anyone else, and what a fairer one might be."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel I am not good enough"
  examples:
  - "i never feel good enough what do i do"
  - "how do i stop feeling like im not enough"
  - "always feel inadequate. help"
  approval: {by: "starter", date: "2026-12-29", digest: "0fa43183b2b394fc"}
- id: advice-133
  text: "When you feel like a failure, it may help to swap the label for the facts. You could write down the particular thing that went wrong, what else played a part, and one area of life that the word leaves out."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel like a failure"
  examples:
  - "i feel like such a failure what can i do"
  - "how do i stop feeling like a loser"
  - "failed at everything it seems, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "0d36feb56f27270c"}
- id: advice-134
  text: "When you feel hatred for yourself, liking yourself may be too far to reach, so you could aim for neutral words, such as \"I'm having a hard time.\" It's a painful thing to carry, and worth bringing to a counsellor or doctor."
  move: suggestion
  action: pointing to support
  assumes:
  - "I hate myself"
  examples:
  - "how do i stop hating myself"
  - "i hate who i am what do i do"
  - "so much self loathing, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "32861ad83841b4e8"}
- id: advice-135
  text: "If you dislike how you look, you might cut back on mirror checks and mute accounts that leave you feeling worse. If the thoughts take up much of your day or affect your eating, a doctor or counsellor can help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I dislike how I look"
  examples:
  - "i hate how i look what can i do"
  - "how do i feel better about my appearance"
  - "feel ugly all the time, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "b52f347862f06e33"}
- id: advice-136
  text: "If you tend to please everyone, you could practise stating one small preference a day, such as where to meet or what to watch. Some guilt may follow at first, and you can let it pass without taking anything back."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I try to please everyone"
  examples:
  - "how do i stop being a people pleaser"
  - "i always put what others want first to keep them happy, help"
  - "tips for not being such a pushover"
  approval: {by: "starter", date: "2026-12-29", digest: "7ee66b7c1f08b63e"}
- id: advice-137
  text: "When perfectionism takes over, you might decide what finished means, and how long it gets, before you begin. You could try it on something that matters little, stop on time, and see what actually comes of it."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am a perfectionist"
  examples:
  - "how do i stop being a perfectionist"
  - "nothing i do is ever perfect enough for me, advice"
  - "perfectionism is wearing me out what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "7229dc714385f0e3"}
- id: advice-138
  text: "To get a better hold on anger, you could note each flare-up for a fortnight: what happened, how tired or stretched you were, and what you felt just before. The pattern may show where you can step in earlier."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to control my anger"
  examples:
  - "how do i control my anger"
  - "need anger management tips"
  - "i want to stop blowing up, what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "77d65461162d0fc6"}
- id: advice-139
  text: "If your anger lands on other people, you might tell them at a calm time that you'll say \"I need a few minutes\" and step out when it builds. When you do snap, an apology without a \"but\" can help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I take my anger out on others"
  examples:
  - "i keep taking it out on my family how do i stop"
  - "snapping at people who dont deserve it, advice"
  - "how to not lash out at everyone when im mad"
  approval: {by: "starter", date: "2026-12-29", digest: "2a52c2f6d8a3115a"}
- id: advice-140
  text: "If you hold anger in, you could practise voicing it while it's still small. With someone safe, a sentence like \"That bothered me, and I'd like to say why\" may be enough, even a day after the event."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I hold my anger in"
  examples:
  - "i bottle up my anger what should i do"
  - "how do i express anger instead of swallowing it"
  - "never say when im mad and it builds up, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "06e2184dd79dd2bd"}
- id: advice-141
  text: "When you wake in the night, it may help to leave the clock and phone alone and aim only to rest. You could give your mind something dull, like naming a town for each letter, and save problems for daylight."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I wake up during the night"
  examples:
  - "keep waking at 3am what can i do"
  - "how do i get back to sleep in the middle of the night"
  - "i wake up like 4 times a night, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "309843003f59f255"}
- id: advice-142
  text: "When sleep is difficult, it can help if bed is linked only with sleeping. You might move work, scrolling and worrying to somewhere else, even a chair, and go to bed when you're drowsy, not merely when it's time."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have trouble sleeping"
  examples:
  - "cant sleep any advice"
  - "how do i sleep better"
  - "my sleep has been awful lately what should i try"
  approval: {by: "starter", date: "2026-12-29", digest: "888b48a52be1010a"}
- id: advice-143
  text: "If you stay up later than you mean to, it may be the only time that feels like yours. You could try claiming some of that earlier in the day, and set an alarm for starting to wind down."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I stay up too late"
  examples:
  - "how do i stop staying up so late"
  - "i never go to bed before 2 and regret it, tips"
  - "keep putting off bedtime what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "7fc93a2e65e9727f"}
- id: advice-144
  text: "After losing someone close, you might make a small place for remembering, such as a notebook of their sayings or a walk they liked. You can go to it when you want to, and take time off from grieving too."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "Someone close to me died"
  examples:
  - "how do i cope with losing my mum"
  - "my best friend died, what can i do to get through it"
  - "lost my grandad last month any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "6c8c28d6cbbced52"}
- id: advice-145
  text: "When you're grieving, people often want to help and don't know how. You could tell one of them what would suit you, whether that's talking about the person, a hand with errands, or ordinary company with no questions."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am grieving"
  examples:
  - "how do i deal with this grief"
  - "grieving and nobody knows what to say to me, advice"
  - "what helps when youre mourning someone"
  approval: {by: "starter", date: "2026-12-29", digest: "982b90ff28e9a055"}
- id: advice-146
  text: "When guilt comes with a death, you might write down what you knew then, apart from what you only know now. Some people also write to the person, saying what they wish they'd done, and imagine the reply."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel guilty about someone's death"
  examples:
  - "i feel so guilty since dad died how do i cope"
  - "keep thinking i couldve saved her, what do i do"
  - "how do i stop blaming myself for his death"
  approval: {by: "starter", date: "2026-12-29", digest: "0853159b1aa52919"}
- id: advice-147
  text: "For a special day without someone who has died, you could plan one way to remember them and one way to leave early or rest. Telling someone beforehand that it may be hard saves explaining on the day."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I face a special day without someone who died"
  examples:
  - "first christmas since mom died how do i get through it"
  - "his birthday is coming and hes gone, advice"
  - "how to handle mothers day after losing her"
  approval: {by: "starter", date: "2026-12-29", digest: "1846455455430ee1"}
- id: advice-148
  text: "Losing a pet is a real bereavement, and it can help to talk to people who treat it as one. You could ask a vet about pet loss support, and plan something gentle for the times of day you used to share."
  move: suggestion
  action: pointing to support
  assumes:
  - "My pet died"
  examples:
  - "my dog died how do i cope"
  - "lost my cat of 14 years what can i do"
  - "how do you get over losing a pet"
  approval: {by: "starter", date: "2026-12-29", digest: "a134f3559c1e0fdd"}
- id: advice-149
  text: "When your pet is very ill, you might ask the vet what to expect, how to tell if they're in pain, and what each option would cost. Noting good and bad days can help with any decisions ahead."
  move: suggestion
  action: pointing to support
  assumes:
  - "My pet is very ill"
  examples:
  - "my dog is really sick what should i do"
  - "cat has kidney failure and idk how to handle it, advice"
  - "how do i cope with my pet being so ill"
  approval: {by: "starter", date: "2026-12-29", digest: "78d1733257b5f02f"}
- id: advice-150
  text: "With family problems, it's often easier to talk to one person than to everyone at once. You could start with whoever feels safest, keep to what's happening now, and ask what they'd like to be different too."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have family problems"
  examples:
  - "having family problems need advice"
  - "my family is a mess what do i do"
  - "how do i deal with family drama"
  approval: {by: "starter", date: "2026-12-29", digest: "a74f3f383fd2231f"}
- id: advice-151
  text: "When things are hard in a family, it's easy to feel responsible for all of it. You might write down which parts are yours to deal with and which belong to others, then keep some time each week that's clear of it."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have family problems"
  examples:
  - "family issues are getting to me, any tips"
  - "so much going on with my family how do i cope"
  - "what can i do about problems at home with my family"
  approval: {by: "starter", date: "2026-12-29", digest: "1f0c948aa2e98c01"}
- id: advice-152
  text: "For difficulties in the family, someone outside it can be easier to think with. You could try a trusted friend or a counsellor, and family counsellors will often see one person alone. If anyone is unsafe, please seek help straight away."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have family problems"
  examples:
  - "who can i talk to about family problems"
  - "our family keeps falling apart, advice?"
  - "I have a problem with my family and don't know where to turn"
  approval: {by: "starter", date: "2026-12-29", digest: "f4dc8841c4660b93"}
- id: advice-153
  text: "If you and a parent keep arguing, you might try saying their worry back to them before giving your side. When voices rise, you could say you'd like to finish the conversation later, and name a time."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I argue with my parent"
  examples:
  - "me and my mom fight all the time what do i do"
  - "how do i stop arguing with my dad"
  - "every talk with my mother ends in a row, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "9269f3c66172c0c1"}
- id: advice-154
  text: "When your parents feel controlling, you could choose one area where you'd like more say and, if it's safe, propose a trial. Where a decision is already yours, you might tell them kindly what you've decided without asking for approval."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My parents are controlling"
  examples:
  - "my parents control everything i do, advice"
  - "how do i get more freedom from strict parents"
  - "im 24 and my parents still run my life what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "e30fb1ba5da5c67a"}
- id: advice-155
  text: "When a parent criticises you, defending yourself can be exhausting. If it feels safe, you might use one steady line, such as \"I know you see it differently\", and share less about the subjects that usually draw comment."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My parent criticises me"
  examples:
  - "my mum criticises everything about me what can i do"
  - "how to deal with a dad who always puts me down"
  - "nothing i do pleases my mother, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "f48cc0115cdebbd2"}
- id: advice-156
  text: "If your parents don't seem to understand you, you could put one thing you wish they knew in a letter or message. That gives them time to take it in before reacting, and lets you finish what you're saying."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My parents do not understand me"
  examples:
  - "my parents just dont get me what do i do"
  - "how do i make mom and dad understand"
  - "parents never see my side, tips?"
  approval: {by: "starter", date: "2026-12-29", digest: "6e7e3dd12b3509e1"}
- id: advice-157
  text: "When your parents argue, it isn't up to you to settle it. You might have somewhere to go while it lasts, and later, if it's safe, ask to be left out of it. If it ever frightens you, please tell someone you trust."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My parents argue with each other"
  examples:
  - "my parents fight constantly what should i do"
  - "how do i cope with mum and dad yelling at each other"
  - "parents always arguing, help"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "85b980b3601b3384"
- id: advice-158
  text: "Living with your parents can go more smoothly when expectations are spoken. You could suggest agreeing on a few things, such as chores and privacy, and find one place outside the house where you regularly spend time of your own."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I live with my parents"
  examples:
  - "how do i cope living with my parents"
  - "moved back home and its tense, tips"
  - "living at my parents house is driving me mad what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "8d101debead72e20"}
- id: advice-159
  text: "If you're worried about an ageing parent, you might ask what matters most to them about how they live, before proposing changes. One small piece of help is often easier to accept, and any sudden change needs a doctor promptly."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am worried about my elderly parent"
  examples:
  - "worried about my elderly mum what should i do"
  - "dad is 84 and not managing well, advice"
  - "how do i talk to my aging mother about getting help"
  approval: {by: "starter", date: "2026-12-29", digest: "d2e977654b3eca3a"}
- id: advice-160
  text: "With in-law difficulties, it often helps to start with the person whose family it is. You could describe one situation and its effect on you, without judging them, then agree on a limit together and who will be the one to raise it."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have problems with my in-laws"
  examples:
  - "how do i deal with my mother in law"
  - "in laws keep interfering, advice"
  - "my husbands family is so rude to me what do i do"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "388ff7a134123dfa"
- id: advice-161
  text: "When your family dislikes your partner, you might hear their concerns once, properly, and weigh them for yourself. After that you could ask for courtesy even without approval, and keep any time together short and easy."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My family dislikes my partner"
  examples:
  - "my parents hate my boyfriend what do i do"
  - "family wont accept my gf, advice"
  - "how do i handle my family not liking my partner"
  approval: {by: "starter", date: "2026-12-29", digest: "7d67a0e3ce904c7f"}
- id: advice-162
  text: "If you and your sibling don't get on, you could aim for civil before close. Short spells together with something to do, away from the rest of the family, may make it easier to stay out of old roles."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I do not get along with my sibling"
  examples:
  - "me and my sister never get along, tips"
  - "how do i deal with my brother, we clash constantly"
  - "cant stand being around my sibling what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "99fee7e0ee84d1af"}
- id: advice-163
  text: "After a row with your sibling, you might go to them directly, so that it doesn't travel through other relatives. You could ask what upset them most, say the same for yourself, and leave older grievances for another day."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I had an argument with my sibling"
  examples:
  - "had a big fight with my brother what do i do"
  - "how do i make up with my sister"
  - "argued with my sis and now its awkward, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "79ee8e9a1b789e97"}
- id: advice-164
  text: "When your parents seem to favour your sibling, debating who gets more rarely goes far. If it feels safe, you could ask for what you'd like for yourself, such as time alone with them or interest in something you're doing."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My parents favour my sibling"
  examples:
  - "my parents clearly prefer my brother what can i do"
  - "how do i deal with my sister being the favourite"
  - "sibling is the golden child, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "9d269e0d1322182c"}
- id: advice-165
  text: "When your child doesn't listen, you might go close, get their attention and give one short instruction, with a choice if there is one. Noticing aloud when they do cooperate often achieves more than repeating yourself."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My child does not listen to me"
  examples:
  - "my kid wont listen what do i do"
  - "how do i get my 6 year old to do as hes told"
  - "daughter ignores everything i say, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "471d94f6a8bee8fb"}
- id: advice-166
  text: "If you and your teenager keep clashing, you could pick the two or three rules that matter most and let smaller things go for now. Asking for their ideas on those, when you're both calm, may make agreement likelier."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I argue with my teenager"
  examples:
  - "always fighting with my teen, advice"
  - "my 15 year old argues about everything what can i do"
  - "how do i stop the rows with my teenage daughter"
  approval: {by: "starter", date: "2026-12-29", digest: "8b345da6fedbcadd"}
- id: advice-167
  text: "When you're worried about your child, you might spend some unhurried time together and note what has changed and since when. If they're old enough, gently ask about it. A doctor can advise, and any danger needs urgent help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am worried about my child"
  examples:
  - "worried about my son what should i do"
  - "my daughter hasnt been herself, advice"
  - "how do i help my kid, im really concerned"
  approval: {by: "starter", date: "2026-12-29", digest: "d0a8287d4ed7c68c"}
- id: advice-168
  text: "If your child is being bullied, you could tell them it isn't their fault and ask what they'd like to happen. Then you might take dated notes to the school, or wherever it's happening, and ask for a written plan."
  move: suggestion
  action: pointing to support
  assumes:
  - "My child is being bullied"
  examples:
  - "my son is being bullied what do i do"
  - "kids are picking on my daughter at school, help"
  - "how do i support my child with bullies"
  approval: {by: "starter", date: "2026-12-29", digest: "4d7f7b8e94707182"}
- id: advice-169
  text: "With a grown-up child you're worried about, you might say your concern once and ask what kind of help, if any, they'd welcome. It can be useful to decide beforehand what you can offer and keep some conversations free of it."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am worried about my adult child"
  examples:
  - "my 28 year old is struggling and i dont know how to help, advice"
  - "worried about my grown son what can i do"
  - "how do i help my adult daughter without pushing"
  approval: {by: "starter", date: "2026-12-29", digest: "283faa6a0cc1cb98"}
- id: advice-170
  text: "When your children fight, you could separate them first and hear each side once they're calm, without naming a winner. A little regular time alone with each may also leave them less to compete over."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My children fight with each other"
  examples:
  - "my kids fight nonstop what do i do"
  - "how do i stop my boys fighting"
  - "tips for sibling rivalry between my two"
  approval: {by: "starter", date: "2026-12-29", digest: "49bb705cf63ae7fd"}
- id: advice-171
  text: "If your partner drinks too much, you can't control it for them, but you can decide your own limits, such as not covering for them. You might explain one when they're sober, if it's safe, and find support for yourself."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner drinks too much"
  examples:
  - "my husband drinks too much what can i do"
  - "how do i handle my gfs drinking"
  - "partner is drunk every night, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "81112fde69f9521b"}
- id: advice-172
  text: "When someone else's drinking worries you, an alcohol service can advise you even if that person won't go. You could ask how to support them safely, since stopping suddenly after heavy drinking can be dangerous, and what help there is for you."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am worried about someone else's drinking"
  examples:
  - "my dad drinks way too much what do i do"
  - "how can i help my sister with her drinking"
  - "mum wont admit she has an alcohol problem, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "804a8ecf9acfe54d"}
- id: advice-173
  text: "When your partner is depressed, you might ask what helps on a bad day and keep offering small, easy things to do together. Try to keep some support of your own, and get urgent help if you fear for their safety."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner is depressed"
  examples:
  - "my wife is depressed how do i help"
  - "how do i support my bf through depression"
  - "husband is so depressed and im worn out, what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "8b103c82633690df"}
- id: advice-174
  text: "When someone you know is depressed, steady contact can matter more than the right words. You could send short messages that need no answer and keep inviting them to simple things. If they mention wanting to die, help them get urgent support."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "Someone I know is depressed"
  examples:
  - "my brother is depressed what can i do"
  - "how do i be there for a depressed friend"
  - "mom has depression and wont leave the house, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "c8792b92d07513e1"}
- id: advice-175
  text: "If you'll be apart from family for the holiday, you could arrange to share one part of it, such as making the same dish during a call. It may help to plan something for just after you hang up, too."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I will be away from family for the holiday"
  examples:
  - "cant go home for christmas what can i do"
  - "how do i cope with thanksgiving away from family"
  - "first eid without my family nearby, ideas?"
  approval: {by: "starter", date: "2026-12-29", digest: "0f20f1e14fd2e8af"}
- id: advice-176
  text: "If you're on your own at Christmas, you might give the day a loose plan, with some time outdoors, something you enjoy and one conversation. Community meals and volunteering are options too, and so is treating it as an ordinary day."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am alone at Christmas"
  examples:
  - "spending christmas alone any ideas"
  - "how do i get through xmas by myself"
  - "no one to be with on christmas day what should i do"
  approval: {by: "starter", date: "2026-12-29", digest: "9bb5624e52c8bdff"}
- id: advice-177
  text: "When you miss your family, small, frequent contact can feel closer than an occasional long call. If they're within reach that way, you could swap everyday photos or voice notes, or keep a call going while you each do chores."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I miss my family"
  examples:
  - "i miss my family so much what can i do"
  - "how do i deal with homesickness, miss my folks"
  - "havent seen my family in a year and miss them, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "cb794d8b1b6d50e6"}
- id: advice-178
  text: "While restrictions keep you from people, you might set up one standing date with something to do, such as a game, a film or a walk while you talk by phone. That helps when nobody has much news."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I cannot see people because of restrictions"
  examples:
  - "lockdown means i cant see anyone what do i do"
  - "how do i stay connected in quarantine"
  - "cant visit friends bc of covid rules, ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "3d4f783750efabb9"}
- id: advice-179
  text: "When the pandemic is wearing you down, you could name what it has taken that you miss most, and look for a small, safe version of that. Planning just a week at a time may be easier than waiting for an end date."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "The pandemic is hard for me"
  examples:
  - "how do i cope with this pandemic"
  - "covid has made everything so hard, any tips"
  - "so sick of lockdown life what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "7709045bfe9103f9"}
- id: advice-180
  text: "If you're unsure who you are, you might begin with small evidence: what you choose when nobody's watching, what angers you, and who you admire. Jotting those down for a few weeks can show what you care about."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I do not know who I am"
  examples:
  - "i dont know who i am anymore, where do i start"
  - "how do i find myself"
  - "no sense of identity what can i do"
  approval: {by: "starter", date: "2026-12-29", digest: "e47b848b9db55677"}
- id: advice-181
  text: "If you're questioning your sexuality, there's no deadline and no need for a label. You could notice what you feel without testing yourself, and perhaps read others' stories or talk to an LGBT support service when you want company in it."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am questioning my sexuality"
  examples:
  - "i think i might be gay how do i figure it out"
  - "confused about my sexuality, advice"
  - "not sure if im bi what should i do"
  approval: {by: "starter", date: "2026-12-29", digest: "f09f5b4f92031425"}
- id: advice-182
  text: "If you're questioning your gender, you might try small, private things, such as a name or some clothing, and notice how each feels. A counsellor or support group that leaves the answer open could give you room to explore."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am questioning my gender"
  examples:
  - "questioning my gender what do i do"
  - "how do i work out if im trans"
  - "might be nonbinary idk, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "73375083eaf239b0"}
- id: advice-183
  text: "If coming out frightens you, it can wait until you choose. You might see how someone responds to the subject in general first, and think about who you'd call and where you could stay if it went badly."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am afraid to come out"
  examples:
  - "scared to come out to my parents, advice"
  - "how do i come out when im terrified"
  - "afraid to tell anyone im gay what should i do"
  approval: {by: "starter", date: "2026-12-29", digest: "5c762cdbad8813cb"}
- id: advice-184
  text: "When your family doesn't accept you, it may help to spend more time with people who do, perhaps through a support group. You could also decide which subjects you won't debate, and how much contact feels bearable and safe."
  move: suggestion
  action: pointing to support
  assumes:
  - "My family does not accept me"
  examples:
  - "my family wont accept who i am what do i do"
  - "how do i cope with being rejected by my family"
  - "parents refuse to accept me, help"
  approval: {by: "starter", date: "2026-12-29", digest: "5468bf629b6b1823"}
- id: advice-185
  text: "When regrets keep pulling you back, you could ask what each says about what matters to you now. You might then choose one small act this week that honours that, even though the past itself can't be changed."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have regrets"
  examples:
  - "how do i stop dwelling on my regrets"
  - "i regret so much of my past, advice"
  - "cant let go of choices i made years ago what do i do"
  approval: {by: "starter", date: "2026-12-29", digest: "436c419edb5db3f8"}
- id: advice-186
  text: "When something from the past still affects you, you needn't go through it all to get help. You could tell a counsellor only how it shows up now. If memories flood in, naming today's date and what's around you may steady you."
  move: suggestion
  action: pointing to support
  assumes:
  - "Something from my past still affects me"
  examples:
  - "how do i get over my past"
  - "stuff from my childhood still haunts me, what can i do"
  - "something happened years ago and i cant move on. advice"
  approval: {by: "starter", date: "2026-12-29", digest: "4bd3b2c0628b2868"}
- id: advice-187
  text: "If you can't forgive yourself, you might write down what a fair person who knew the whole story would ask of you. Doing that, where it's possible and welcome, can give the remorse somewhere to go besides punishment."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I cannot forgive myself"
  examples:
  - "how do i forgive myself"
  - "cant stop punishing myself for what i did, help"
  - "i dont know how to let myself off for it, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "61f8ec90ca6c9c5e"}
- id: advice-188
  text: "To break a habit, you could notice what comes just before it and what it gives you. Then you might make it slightly harder to start, and have something else ready that meets the same need."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to break a habit"
  examples:
  - "how do i break a bad habit"
  - "want to stop biting my nails, tips"
  - "i keep doing the same thing on autopilot and want to quit. ideas?"
  approval: {by: "starter", date: "2026-12-29", digest: "1f7095c9bc8ee499"}
- id: advice-189
  text: "After slipping back into an old habit, you needn't wait for a fresh week to begin again. You could tell someone supportive what led up to it, and restart whichever part of your approach was working best."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I slipped back into old habits"
  examples:
  - "fell back into my old ways what do i do"
  - "how do i get back on track after slipping"
  - "was doing so well then the habit came back, advice"
  approval: {by: "starter", date: "2026-12-29", digest: "df13550c1e471529"}
- id: advice-190
  text: "If social media leaves you feeling worse, you might notice which accounts or times of day do it, and mute or skip those for a week. Moving the apps off your home screen can make opening them more of a choice."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "Social media makes me feel worse"
  examples:
  - "instagram makes me feel awful what should i do"
  - "how do i stop social media getting to me"
  - "always feel worse after scrolling, tips"
  approval: {by: "starter", date: "2026-12-29", digest: "cc02028f297c9fd6"}
- id: advice-191
  text: "To open a hard conversation, it can help to pick a calm moment and say first what you hope for, such as wanting things to be good between you. Then give one example and how it left you feeling, and ask how they see it."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "125d631b811e5e76"
  examples:
  - "how do i start the conversation"
  - "what should I say to open it"
  - "how do i bring it up with her without it going badly"
  - "any advice on how to raise this with him"
  - "how should I word it when I talk to them"
- id: advice-192
  text: "A request tends to go better than a complaint. You could ask for one definite thing, with a day or an amount, and leave the history out of it. If it gets heated, you can pause and agree to come back to it."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "90bab96f10ee3598"
  examples:
  - "how do i get him to help without a row"
  - "how can I get my sister to do her share"
  - "how do i ask without starting an argument"
  - "what do i do about him not pulling his weight"
  - "how do I get them to take some of it on"
- id: advice-193
  text: "You could say at the start what you need from them, for example that you'd like to be heard out before any solutions. Having your main point written down in one sentence helps if the talk drifts."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "7d90cec00fc3cb50"
  examples:
  - "how do i get him to actually listen"
  - "how can I make her hear me instead of fixing it"
  - "how do i stop them talking over me"
  - "how do I get my point across"
- id: advice-194
  text: "Where it feels safe, a quiet word with the person themselves is often the first step, with one or two examples and what you'd like instead. Keeping a dated note means you can take it higher if nothing changes."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "478e6683e67a4568"
  examples:
  - "should i speak to her or go to the manager"
  - "do I raise it with him directly or report it"
  - "what would you advise, talk to them first or complain"
  - "how do i deal with someone who keeps undermining me"
  - "should I escalate it"
- id: advice-195
  text: "After a long gap, short and plain usually works: that you've been thinking of them, and would like to catch up. You needn't explain the silence, and people are often more glad to hear than we expect."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "44b5b488062955b0"
  examples:
  - "what do i say after all this time"
  - "how do i get back in touch"
  - "would it be odd to ring her after so many months, what would I say"
  - "how do I reach out when i've left it so long"
- id: advice-196
  text: "If you're afraid of losing your nerve or your temper, you could write your first two sentences down and say them aloud beforehand. It's fine to tell them that you're nervous, and to take a break if you need one."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "e40b752cbc70833e"
  examples:
  - "how do i stay calm when i talk to him"
  - "what if i cry when i tell her, how do i keep it together"
  - "how do I not chicken out of saying it"
  - "how can i keep my cool in the meeting"
- id: advice-197
  text: "When you say no, one clear sentence is usually enough, perhaps with what you can offer instead. It can help to decide your answer beforehand, and to repeat it calmly if they push."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "3d01c4df91ba3b04"
  examples:
  - "how do i tell them no without upsetting anyone"
  - "how can I turn it down nicely"
  - "how do i set a limit with her"
  - "what do i say when he asks again"
- id: advice-198
  text: "With news that is hard to give, you could choose a private, unhurried time and say the main thing early, in a sentence. Then say what you need from them, and leave room for a first reaction that may not be their last."
  move: suggestion
  action: suggesting a conversation
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "6a3273467ca63b66"
  examples:
  - "how do i tell them"
  - "how do I break it to my family"
  - "what's the best way to come clean about it"
  - "how do i tell her the truth"
- id: advice-199
  text: "With a big decision, you could write down what matters most to you, and see which choice serves it. Then live for a day as though you had chosen each, and notice the relief or dread. Look, too, for a middle way that you could try first."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "423d0805ac6d83de"
  examples:
  - "how does a person make a decision like this"
  - "how do i decide"
  - "how do I choose between the two"
  - "i keep changing my mind, how do i make it up"
  - "how will I know which is the right choice"
- id: advice-200
  text: "To start something you dread, you could set a timer for ten minutes and allow yourself to do it badly. Choose the easiest corner of it, and stop when the timer goes if you want to. Starting is usually the worst part."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "8e347bc00c96ec33"
  examples:
  - "any advice for starting the thing im scared of"
  - "how do i make myself start"
  - "how do I get going on it when i keep avoiding it"
  - "tips for tackling the bit i dread"
  - "how do i face the pile"
- id: advice-201
  text: "If one time of day is the hardest, you could give it something fixed before it arrives: a call, a walk, a programme, or a job for your hands. Something with another voice in it often helps most."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "b28b62ad11b077a1"
  examples:
  - "what would you recommend for the evenings"
  - "how might I fill that hour"
  - "how do i get through the weekends"
  - "what can i do at the time of day when it's worst"
  - "any ideas for the empty afternoons"
- id: advice-202
  text: "To do less of something, it often helps to choose in advance when you will, and to make the other times a little harder to start. Have an easy alternative ready for the moment when you usually give in."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "980d8f689b040082"
  examples:
  - "any tips for doing it less, not zero just less"
  - "how do i cut back on it"
  - "how do I stop giving in every evening"
  - "tips for ordering less"
  - "how do i break the habit"
- id: advice-203
  text: "To keep something going, you could tie it to a thing you already do each day, and make it small enough for your worst day. If you miss once, the aim is only not to miss twice."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "104a3c2c0c2b9d86"
  examples:
  - "how do i stick to it"
  - "how do I keep it up this time"
  - "how can i stay motivated"
  - "any tips for making it a routine"
- id: advice-204
  text: "When the words won't come, you could say it aloud as if to one friend, and write down what you said. One true memory or example is often a better start than a summary, and you can tidy it afterwards."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "9c2019df7f5e5eab"
  examples:
  - "how do i start writing it"
  - "any advice on how to open a speech"
  - "what should I put in the letter"
  - "how do i write it when i cant find the words"
- id: advice-205
  text: "When there is too much at once, you could list it all, and mark what has a real deadline or a real cost if it waits. Take the top one, and see whether any of the rest can be put off, dropped or handed on."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "efc0baa457efeb9a"
  examples:
  - "where do i even start with all of it"
  - "how do i juggle everything"
  - "what should I tackle first"
  - "how do i prioritise"
- id: advice-206
  text: "Before something nerve-racking, it can help to prepare only the first minute, and to plan something easy for afterwards. A few slow breaths out can take the edge off, and nerves tend to show less than they feel."
  move: suggestion
  action: suggesting something to try
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "70eff90fc7fe7e62"
  examples:
  - "how do i get through the day itself"
  - "any tips for the nerves"
  - "how do I walk in there"
  - "how do i cope with facing everyone"
