format: 1
origin: "model-written"
replies:
- id: drink-001
  text: "Where does drinking fit into an ordinary week for you?"
  move: open question
  assumes:
  - "I drink alcohol"
  examples:
  - "yeah i drink"
  - "I do drink alcohol, mostly beer and sometimes wine."
  - "um, yeah, I mean I have a few drinks, you know, here and there"
  approval: {by: "starter", date: "2026-12-25", digest: "e92f7f8becd9e092"}
- id: drink-002
  text: "What do you enjoy about drinking, and what, if anything, do you like less?"
  move: open question
  assumes:
  - "I drink alcohol"
  examples:
  - "i like a drink, always have"
  - "I enjoy having a few beers, it's just something I do."
  - "well I, I like my wine, you know, I'm not gonna lie about that"
  approval: {by: "starter", date: "2026-12-25", digest: "32196b4efef0565c"}
- id: drink-003
  text: "You know your own drinking better than anyone. What do you make of it at the moment?"
  move: open question
  assumes:
  - "I drink alcohol"
  examples:
  - "i guess we should talk about my drinking"
  - "I drink, and I've been thinking about it a bit lately."
  - "so, um, it's about the alcohol, I guess, like how much I drink"
  approval: {by: "starter", date: "2026-12-25", digest: "c1888b09ace9c7d1"}
- id: drink-004
  text: "Alcohol has a place in your life, and you're willing to talk about it."
  move: simple reflection
  assumes:
  - "I drink alcohol"
  examples:
  - "sure i drink, ask away"
  - "I drink alcohol and I don't mind discussing it."
  - "uh, yeah, I do drink, we can, we can talk about that"
  approval: {by: "starter", date: "2026-12-25", digest: "bb5ab0d4711fc5d6"}
- id: drink-005
  text: "A drink is an occasional thing for you, and plenty of days go by without one."
  move: simple reflection
  assumes:
  - "I drink alcohol only occasionally"
  examples:
  - "i only drink once in a while"
  - "I have a glass of wine maybe twice a month, on special occasions."
  - "oh, um, not often, like a beer at a birthday or, you know, holidays"
  approval: {by: "starter", date: "2026-12-25", digest: "4206aa32b263739a"}
- id: drink-006
  text: "So in a usual week, there are a few days when you have a drink."
  move: simple reflection
  assumes:
  - "I drink alcohol a few times a week"
  examples:
  - "i drink 2 or 3 nights a week"
  - "I'd say I have alcohol about three times a week."
  - "um, I drink maybe, I don't know, like three, four days a week"
  approval: {by: "starter", date: "2026-12-25", digest: "b1a9468aeb2d3a3e"}
- id: drink-007
  text: "Having a drink has become a regular part of each day."
  move: simple reflection
  assumes:
  - "I drink alcohol every day"
  examples:
  - "i drink every night"
  - "I have two or three glasses of wine every evening with dinner."
  - "uh, pretty much every day, yeah, I get home and I, I have some beers"
  approval: {by: "starter", date: "2026-12-25", digest: "d5102d33c8194782"}
- id: drink-008
  text: "With drinking being a daily thing, what do you notice about the moment when you first want one?"
  move: open question
  assumes:
  - "I drink alcohol every day"
  examples:
  - "cant remember a day without a drink"
  - "I've been drinking daily, usually starting around six."
  - "it's, um, it's every day now, you know, I just sort of pour a drink without thinking"
  approval: {by: "starter", date: "2026-12-25", digest: "6023ec3980c3603e"}
- id: drink-009
  text: "The weekend is when the drinking tends to happen for you."
  move: simple reflection
  assumes:
  - "I drink alcohol on weekends"
  examples:
  - "i just drink on weekends"
  - "I don't touch alcohol in the week, but I go to the pub Friday and Saturday."
  - "um, mostly weekends, like Friday, Saturday I'll have, I'll have some drinks"
  approval: {by: "starter", date: "2026-12-25", digest: "90a6dc69feabb1e8"}
- id: drink-010
  text: "So there are times when you have several drinks in one go. How do those times usually leave you feeling afterwards?"
  move: open question
  assumes:
  - "I have several alcoholic drinks at a time"
  examples:
  - "usually 5 or 6 drinks when i go out"
  - "On a typical night I'll have four or five pints and a couple of shots."
  - "uh, like, six beers, maybe seven, you know, depends on the night"
  approval: {by: "starter", date: "2026-12-25", digest: "27b8c91decd16773"}
- id: drink-011
  text: "You're drinking more than you used to, and noticing that has perhaps given you pause."
  move: complex reflection
  assumes:
  - "I drink more alcohol than before"
  examples:
  - "my drinking has crept up"
  - "It used to be one glass of wine and now it's most of the bottle."
  - "I guess I've been, um, drinking more lately, like more than I used to"
  approval: {by: "starter", date: "2026-12-25", digest: "5a6d1d5b1fd09623"}
- id: drink-012
  text: "What else was going on in your life as the drinking went up?"
  move: open question
  assumes:
  - "I drink more alcohol than before"
  examples:
  - "been drinking a lot more this year"
  - "My drinking has really increased since the spring."
  - "yeah it's, it's gone up, you know, I never used to drink this much"
  approval: {by: "starter", date: "2026-12-25", digest: "169a83d4ff981b94"}
- id: drink-013
  text: "By your own measure, the drinking has become too much. That may not be an easy thing to say."
  move: complex reflection
  assumes:
  - "I drink too much alcohol"
  examples:
  - "i drink too much"
  - "I think I've been drinking far more than is good for me."
  - "um, honestly I, I probably drink too much, like way too much"
  approval: {by: "starter", date: "2026-12-25", digest: "58f37ad9e6192cf5"}
- id: drink-014
  text: "What have you noticed that tells you it's too much alcohol for you?"
  move: open question
  assumes:
  - "I drink too much alcohol"
  examples:
  - "think im overdoing it with the booze"
  - "I know I'm drinking too much these days."
  - "so I think, um, I think my drinking's getting a bit, you know, excessive"
  approval: {by: "starter", date: "2026-12-25", digest: "a879c763cda50961"}
- id: drink-015
  text: "Once you've started drinking, stopping is the hard part. It can be unsettling when the choice seems to slip away like that."
  move: complex reflection
  assumes:
  - "I cannot stop drinking once I start"
  examples:
  - "once i start drinking i cant stop"
  - "I plan on two drinks and can never stop there, it always ends up being eight."
  - "it's like, I have one beer and then, um, I just, I can't stop"
  approval: {by: "starter", date: "2026-12-25", digest: "0d539202458faac7"}
- id: drink-016
  text: "You can drink a lot before you feel it, which may make it hard to judge how much is too much."
  move: complex reflection
  assumes:
  - "I can drink a lot without feeling drunk"
  examples:
  - "i can hold my liquor, barely feel it"
  - "I can have six or seven drinks and not feel drunk at all."
  - "I mean I, I have a high tolerance, you know, I drink loads and don't get drunk"
  approval: {by: "starter", date: "2026-12-25", digest: "935b17be05a563d1"}
- id: drink-017
  text: "How is drinking on your own different, for you, from drinking in company?"
  move: open question
  assumes:
  - "I drink alcohol alone"
  examples:
  - "i mostly drink alone"
  - "I've started drinking at home by myself in front of the TV."
  - "um, it's usually just me, you know, just me and a bottle of wine"
  approval: {by: "starter", date: "2026-12-25", digest: "f3e591c067a6a1bb"}
- id: drink-018
  text: "Thank you for being straight about drinking in the morning. What is it like for you before that first drink?"
  move: open question
  assumes:
  - "I drink alcohol in the morning"
  examples:
  - "ive started drinking in the mornings"
  - "I have a vodka when I wake up to get me going."
  - "sometimes I, um, I'll have a beer like first thing in the morning"
  approval: {by: "starter", date: "2026-12-25", digest: "b76e98e9c0dca5dd"}
- id: drink-019
  text: "Drinking is something you do with friends, part of how you spend time together."
  move: simple reflection
  assumes:
  - "I drink alcohol with my friends"
  examples:
  - "i just drink with my friends"
  - "My mates and I go for a few pints after football."
  - "it's, you know, it's social, like I go out with friends and we have drinks"
  approval: {by: "starter", date: "2026-12-25", digest: "252d99b8761edd89"}
- id: drink-020
  text: "When you drink with friends, the company may matter at least as much as what's in the glass."
  move: complex reflection
  assumes:
  - "I drink alcohol with my friends"
  examples:
  - "drinks with friends is how we catch up"
  - "I love getting together with my girlfriends over a bottle of wine."
  - "um, we all just hang out and drink, me and my buddies, that's, that's our thing"
  approval: {by: "starter", date: "2026-12-25", digest: "f090482817d151ea"}
- id: drink-021
  text: "How much do the friends you're with shape how much you drink?"
  move: open question
  assumes:
  - "I drink alcohol with my friends"
  examples:
  - "i end up keeping pace with my friends drinking"
  - "When I'm out with friends we buy rounds and the drinks keep coming."
  - "like, my friends get another beer so I, you know, I get another beer"
  approval: {by: "starter", date: "2026-12-25", digest: "d56427effca3286f"}
- id: drink-022
  text: "A drink is your way of winding down and switching off for a while."
  move: simple reflection
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "a drink helps me unwind"
  - "I have a couple of glasses of wine to relax at the end of the day."
  - "it just, um, it relaxes me, you know, a beer kind of takes the edge off"
  approval: {by: "starter", date: "2026-12-25", digest: "05eed3dbc08f000d"}
- id: drink-023
  text: "Being able to relax matters, and drinking gives you that. Any change would probably have to leave you some way to unwind."
  move: complex reflection
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "wine is the only way i relax"
  - "Having a drink is how I relax and I don't want to lose that."
  - "I mean that's my, that's my time to relax, like, with a drink"
  approval: {by: "starter", date: "2026-12-25", digest: "b8b915abfba294ab"}
- id: drink-024
  text: "Apart from a drink, what has ever helped you properly relax?"
  move: open question
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "i drink to chill out"
  - "I mainly use alcohol to calm down and relax."
  - "uh, I guess I drink to, like, to unwind, mostly"
  approval: {by: "starter", date: "2026-12-25", digest: "61156fff7e5359a6"}
- id: drink-025
  text: "When the stress builds, drinking offers some quick relief. The pressure behind it may need attention too."
  move: complex reflection
  assumes:
  - "I drink alcohol because of stress"
  examples:
  - "stress makes me drink"
  - "Things have been so stressful that I've been drinking to cope."
  - "I'm just, um, so stressed out, you know, and so I, I drink"
  approval: {by: "starter", date: "2026-12-25", digest: "fe9cae99901ed435"}
- id: drink-026
  text: "Drinking puts some distance between you and painful feelings. Facing them without it could seem like a lot to ask."
  move: complex reflection
  assumes:
  - "I drink alcohol to numb my feelings"
  examples:
  - "i drink to feel numb"
  - "I drink so that I don't have to feel sad for a few hours."
  - "it kind of, um, the alcohol numbs everything, you know, that's why I do it"
  approval: {by: "starter", date: "2026-12-25", digest: "53d4ba6eab934f94"}
- id: drink-027
  text: "Alcohol makes it easier to be around people, so going without might leave you feeling rather exposed."
  move: complex reflection
  assumes:
  - "Alcohol helps me socialise"
  examples:
  - "drinking makes it easier to talk to people"
  - "I'm shy, and a few drinks help me loosen up at parties."
  - "I'm, like, way more outgoing when I drink, um, I can actually talk to people"
  approval: {by: "starter", date: "2026-12-25", digest: "2e039609634ee262"}
- id: drink-028
  text: "You use a drink to help you get to sleep. How rested do you feel when you wake?"
  move: open question
  assumes:
  - "I drink alcohol to help me sleep"
  examples:
  - "i need a drink to fall asleep"
  - "I have a whisky or two before bed because it helps me sleep."
  - "um, the wine kind of knocks me out, you know, so I drink it to sleep"
  approval: {by: "starter", date: "2026-12-25", digest: "0b6ce7dc695d46f6"}
- id: drink-029
  text: "You enjoy drinking, and that enjoyment is a real part of the picture."
  move: simple reflection
  assumes:
  - "I enjoy drinking alcohol"
  examples:
  - "drinking is fun, i like it"
  - "I really enjoy a good glass of wine, I like the taste."
  - "I just, I like beer, you know, I have a good time drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "3ac3e68cae3ef786"}
- id: drink-030
  text: "Drinking fills the time when you're bored. Perhaps part of what you're after is something to look forward to."
  move: complex reflection
  assumes:
  - "I drink alcohol when I am bored"
  examples:
  - "i drink cos im bored"
  - "There's nothing to do in the evenings, so I drink out of boredom."
  - "um, I get bored and, like, I just crack open a beer"
  approval: {by: "starter", date: "2026-12-25", digest: "2570dcb61bb1e874"}
- id: drink-031
  text: "Drinking keeps you company when you're lonely, and perhaps it only goes so far."
  move: complex reflection
  assumes:
  - "I drink alcohol when I am lonely"
  examples:
  - "i drink when i get lonely"
  - "The house is so empty that I drink to deal with the loneliness."
  - "I get, um, I get lonely, you know, and that's when I start drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "8f606adc50533b8a"}
- id: drink-032
  text: "Drinking is the usual thing among the people around you."
  move: simple reflection
  assumes:
  - "People around me drink alcohol"
  examples:
  - "everyone i know drinks"
  - "All my friends and coworkers drink, it's just what people do."
  - "I mean everybody drinks, you know, like, everybody around me"
  approval: {by: "starter", date: "2026-12-25", digest: "4b5805807e27b446"}
- id: drink-033
  text: "Next to the people you know, your drinking looks ordinary, so it may seem odd to have it questioned."
  move: complex reflection
  assumes:
  - "I drink no more than other people"
  examples:
  - "i dont drink any more than my friends do"
  - "I drink the same as everyone else my age, less than some."
  - "I mean, like, my friends drink way more than me, so, um, I'm pretty normal"
  approval: {by: "starter", date: "2026-12-25", digest: "bb15fee83f23d606"}
- id: drink-034
  text: "Leaving aside what other people drink, how would you know if it had become too much for you?"
  move: open question
  assumes:
  - "I drink no more than other people"
  examples:
  - "everybody drinks as much as i do"
  - "Compared to the people I work with, I'm a light drinker."
  - "it's, it's college, you know, everyone drinks like I do"
  approval: {by: "starter", date: "2026-12-25", digest: "1739f9231de90678"}
- id: drink-035
  text: "As you see it, your drinking isn't causing you any trouble."
  move: simple reflection
  assumes:
  - "My drinking is not a problem"
  examples:
  - "my drinking isnt a problem"
  - "I really don't see any issue with how much I drink."
  - "I don't, um, I don't think I have a drinking problem or anything"
  approval: {by: "starter", date: "2026-12-25", digest: "1e869549d291dea5"}
- id: drink-036
  text: "Your drinking seems fine to you as it is. What would have to happen for you to think differently?"
  move: open question
  assumes:
  - "My drinking is not a problem"
  examples:
  - "nothing wrong with my drinking"
  - "My drinking is under control and has never been a problem."
  - "like, it's fine, the drinking's fine, you know, it's not a big deal"
  approval: {by: "starter", date: "2026-12-25", digest: "4e74b77f2386ec48"}
- id: drink-037
  text: "The word alcoholic doesn't fit how you see yourself. You don't have to accept any label to talk about drinking here."
  move: complex reflection
  assumes:
  - "I am not an alcoholic"
  examples:
  - "im not an alcoholic"
  - "I hope you're not suggesting I'm an alcoholic, because I'm not."
  - "I mean it's not like I'm, um, I'm not some alcoholic, okay"
  approval: {by: "starter", date: "2026-12-25", digest: "099c6ba36ff2b4df"}
- id: drink-038
  text: "You drink and still keep up with your responsibilities, and you want that to count for something."
  move: complex reflection
  assumes:
  - "I drink alcohol"
  - "I keep up with my responsibilities"
  examples:
  - "i drink but i never miss work"
  - "Yes I drink, but the bills are paid and the kids are looked after."
  - "I drink, sure, but I, you know, I get my stuff done, I go to class"
  approval: {by: "starter", date: "2026-12-25", digest: "234c35835159061b"}
- id: drink-039
  text: "Giving up alcohol isn't something you want, and that decision rests with you."
  move: simple reflection
  assumes:
  - "I do not want to stop drinking"
  examples:
  - "im not giving up drinking"
  - "I have no intention of quitting alcohol altogether."
  - "no, I, I don't wanna stop drinking, like, that's not happening"
  approval: {by: "starter", date: "2026-12-25", digest: "07f66f1b531a67d7"}
- id: drink-040
  text: "You're confident you could stop drinking if you chose. What would be a good enough reason for you?"
  move: open question
  assumes:
  - "I can stop drinking whenever I want"
  examples:
  - "i can stop drinking any time"
  - "I could give up alcohol tomorrow if I felt like it."
  - "I mean I could, I could quit drinking whenever, you know, I just don't"
  approval: {by: "starter", date: "2026-12-25", digest: "ce21d9b38090da99"}
- id: drink-041
  text: "Beer and wine feel like a different matter to you from spirits, and less of a worry."
  move: complex reflection
  assumes:
  - "I do not drink hard liquor"
  examples:
  - "its only beer, i dont touch liquor"
  - "I never drink spirits, it's just wine."
  - "I mean, um, it's not like I drink the hard stuff, it's, it's just beer"
  approval: {by: "starter", date: "2026-12-25", digest: "60221c90dbcd9fbc"}
- id: drink-042
  text: "Being asked about your drinking has grated, perhaps because it feels like being judged. How far we go into it is up to you."
  move: complex reflection
  assumes:
  - "I dislike being asked about my drinking"
  examples:
  - "stop asking about my drinking"
  - "I didn't come here to be questioned about alcohol and I resent it."
  - "why, why does everyone keep asking about my drinking, like, it's annoying"
  approval: {by: "starter", date: "2026-12-25", digest: "443ac6852eb9acab"}
- id: drink-043
  text: "A drink feels like something you've earned, so cutting back might seem like losing your reward."
  move: complex reflection
  assumes:
  - "Drinking is my reward"
  examples:
  - "i earn my beer, its my reward"
  - "After a long day, that glass of wine is my one treat."
  - "it's like, um, a drink's my little reward, you know, I deserve it"
  approval: {by: "starter", date: "2026-12-25", digest: "bfe780d10e0192e8"}
- id: drink-044
  text: "Seeing where your drinking stands has come as a surprise. It can take a moment to square that with how it felt."
  move: complex reflection
  assumes:
  - "I am surprised by how much I drink"
  examples:
  - "wow didnt realise i drank that much"
  - "I added up my drinks for the week and was shocked by the total."
  - "oh, um, wow, that's, I had no idea I was drinking that much"
  approval: {by: "starter", date: "2026-12-25", digest: "b0bc3a8509cd7f33"}
- id: drink-045
  text: "The amount you drink has taken you by surprise. What do you make of it, now that you've seen it?"
  move: open question
  assumes:
  - "I am surprised by how much I drink"
  examples:
  - "25 drinks a week?? thats more than i thought"
  - "I'm surprised my drinking comes out so high on the questionnaire."
  - "huh, I mean, when you add the drinks up like that it's, it's more than I expected"
  approval: {by: "starter", date: "2026-12-25", digest: "a1bd088319622073"}
- id: drink-046
  text: "You've been told your drinking is at a risky level. How does that fit with your own sense of it?"
  move: open question
  assumes:
  - "I was told my drinking is risky"
  examples:
  - "they said my drinking is in the risky zone"
  - "The nurse told me that I drink at a harmful level."
  - "so, um, apparently I'm like a high risk drinker, that's what they told me"
  approval: {by: "starter", date: "2026-12-25", digest: "8b42e43f5f39f263"}
- id: drink-047
  text: "The drinking guidelines strike you as very low, perhaps a long way from what you think of as normal."
  move: complex reflection
  assumes:
  - "I think the drinking limits are too low"
  examples:
  - "those alcohol limits are ridiculously low"
  - "The recommended number of drinks seems far too low, nobody sticks to that."
  - "four drinks is a binge? I mean, come on, that's, that limit's like nothing"
  approval: {by: "starter", date: "2026-12-25", digest: "cdb3a4368e7b9b11"}
- id: drink-048
  text: "A doctor has told you to cut back on alcohol. Where do you stand on that yourself?"
  move: open question
  assumes:
  - "My doctor told me to drink less"
  examples:
  - "doc says i need to drink less"
  - "My GP advised me to cut down on alcohol at my check-up."
  - "um, my doctor was like, you know, you gotta cut back on the drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "93d602ce6f7e46e5"}
- id: drink-049
  text: "You pay for the drinking the next day, when the hangover arrives."
  move: simple reflection
  assumes:
  - "I get hangovers"
  examples:
  - "the hangovers are brutal"
  - "I wake up hungover with a pounding head and lose half the day."
  - "um, I guess the hangovers, you know, I feel pretty rough the next morning"
  approval: {by: "starter", date: "2026-12-25", digest: "7adda392fcd4d695"}
- id: drink-050
  text: "What do the hangovers keep you from doing that you'd like to have back?"
  move: open question
  assumes:
  - "I get hangovers"
  examples:
  - "hungover again, another day wasted"
  - "I spend most Sundays in bed with a hangover."
  - "I get, like, really hungover and I just, I don't do anything all day"
  approval: {by: "starter", date: "2026-12-25", digest: "db1d58b735468a21"}
- id: drink-051
  text: "There are gaps in your memory from drinking. Not knowing what happened can be frightening, even if it's easy to laugh off."
  move: complex reflection
  assumes:
  - "I have had memory loss from drinking"
  examples:
  - "i blacked out drinking again"
  - "I drank so much on Saturday that I can't remember getting home."
  - "there's been, um, a couple times I drank and, like, couldn't remember the night"
  approval: {by: "starter", date: "2026-12-25", digest: "6163a68eafe7dfaf"}
- id: drink-052
  text: "Something you did while drunk doesn't sit right with you. Perhaps it stings because it's so far from who you want to be."
  move: complex reflection
  assumes:
  - "I regret something I did while drunk"
  examples:
  - "said awful things when i was drunk and i regret it"
  - "I got drunk at a party and I'm mortified by how I behaved."
  - "I, um, I did some stupid stuff drunk, you know, stuff I wish I hadn't"
  approval: {by: "starter", date: "2026-12-25", digest: "a78ea3a51784d758"}
- id: drink-053
  text: "The drinking has started to reach into your work, which may make it harder to set aside."
  move: complex reflection
  assumes:
  - "My drinking affects my work"
  examples:
  - "missed work again because of drinking"
  - "My drinking is making me late and sloppy at my job."
  - "I've, uh, called in sick to work a few times, you know, from drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "7a9ceca6610ebee0"}
- id: drink-054
  text: "Drinking is getting in the way of your studies, and that probably isn't what you had in mind when you began them."
  move: complex reflection
  assumes:
  - "My drinking affects my studies"
  examples:
  - "my grades are slipping from drinking"
  - "I keep missing lectures because I've been out drinking."
  - "um, I drank the night before and, like, totally bombed my exam"
  approval: {by: "starter", date: "2026-12-25", digest: "be23dc8e09a99f23"}
- id: drink-055
  text: "Drinking has been putting a strain on your relationship, so there may be more at stake here than the alcohol itself."
  move: complex reflection
  assumes:
  - "My drinking causes problems in my relationship"
  examples:
  - "me and my wife keep arguing about my drinking"
  - "My drinking is driving my boyfriend and me apart."
  - "we, um, my partner and I argue whenever I drink, you know, it's hurting us"
  approval: {by: "starter", date: "2026-12-25", digest: "9b50c4d499e557bc"}
- id: drink-056
  text: "You're concerned about what alcohol could be doing to your body. That kind of thought can be hard to put away again."
  move: complex reflection
  assumes:
  - "I worry that drinking harms my health"
  examples:
  - "scared what the booze is doing to my liver"
  - "I'm worried that my drinking is damaging my health."
  - "I do, um, I do worry about my health, like with all the alcohol"
  approval: {by: "starter", date: "2026-12-25", digest: "807f43259c0fff11"}
- id: drink-057
  text: "Getting hurt while drinking can shake a person. What part, if any, do you think the alcohol played?"
  move: open question
  assumes:
  - "I was injured while drinking"
  examples:
  - "fell and broke my wrist when i was drunk"
  - "I cut my head last month after a night of drinking and needed stitches."
  - "I'd had, um, a few drinks and I, I tripped and hurt my ankle"
  approval: {by: "starter", date: "2026-12-25", digest: "bcf2b234f69868e2"}
- id: drink-058
  text: "Being caught driving after drinking can change a lot very quickly. How has it left you thinking about alcohol?"
  move: open question
  assumes:
  - "I was caught driving drunk"
  examples:
  - "got a dui last month"
  - "I was stopped for drink driving and may lose my licence."
  - "so I, uh, I got pulled over and, you know, I blew over the limit"
  approval: {by: "starter", date: "2026-12-25", digest: "e6154055fa6c6eec"}
- id: drink-059
  text: "The money that goes on alcohol adds up to a lot."
  move: simple reflection
  assumes:
  - "I spend a lot of money on alcohol"
  examples:
  - "i spend way too much on booze"
  - "I worked out that I spend about three hundred a month on drink."
  - "it's, um, it's expensive, you know, the bar tabs, like half my paycheck"
  approval: {by: "starter", date: "2026-12-25", digest: "96aefe41cbb19919"}
- id: drink-060
  text: "Your mood suffers after drinking, so whatever it gives you at the time, it seems to take something back."
  move: complex reflection
  assumes:
  - "Drinking makes my mood worse"
  examples:
  - "always so anxious the day after drinking"
  - "Alcohol leaves me feeling low for days afterwards."
  - "I drink and then, um, the next day I'm just, like, really down"
  approval: {by: "starter", date: "2026-12-25", digest: "05deec61310074a5"}
- id: drink-061
  text: "Keeping your drinking out of sight can be tiring and lonely. Mentioning it here may be quite a step."
  move: complex reflection
  assumes:
  - "I hide my drinking"
  examples:
  - "i hide the bottles so nobody knows"
  - "I lie to people about how much I drink."
  - "I, um, I kind of sneak drinks, you know, so no one sees"
  approval: {by: "starter", date: "2026-12-25", digest: "eaa86bcec1de72df"}
- id: drink-062
  text: "There's shame tied up with the drinking, and shame can make it hard to talk about at all. You won't be told off here."
  move: complex reflection
  assumes:
  - "I am ashamed of my drinking"
  examples:
  - "so ashamed of how much i drink"
  - "I feel embarrassed and ashamed about my drinking."
  - "it's, um, it's hard to say, I'm just, I'm ashamed of the drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "1cadcffd94f56de0"}
- id: drink-063
  text: "You're wondering whether alcohol has become a problem for you. What has brought that question up?"
  move: open question
  assumes:
  - "I might have a drinking problem"
  examples:
  - "i think i might be an alcoholic"
  - "I'm starting to wonder if I have a problem with alcohol."
  - "do I, um, I mean maybe I have like a drinking problem, I don't know"
  approval: {by: "starter", date: "2026-12-25", digest: "f1efa1cfeef5939c"}
- id: drink-064
  text: "Feeling shaky or unwell without alcohol needs prompt medical advice, because stopping suddenly can be dangerous. Please speak to a doctor today, and get emergency help for any confusion, hallucinations or seizure."
  move: information
  assumes:
  - "I feel ill when I stop drinking"
  examples:
  - "i get the shakes when i dont drink"
  - "Whenever I go a day without alcohol I sweat and feel sick."
  - "um, if I don't have a drink my hands, like, shake and I feel awful"
  approval: {by: "starter", date: "2026-12-25", digest: "d0f27041f3bf5d42"}
- id: drink-065
  text: "Your partner is concerned about your drinking. What do you think they're seeing?"
  move: open question
  assumes:
  - "My partner is worried about my drinking"
  examples:
  - "my wife is worried i drink too much"
  - "My husband told me he's concerned about my drinking."
  - "my, um, my girlfriend's kind of worried, you know, about how much I drink"
  approval: {by: "starter", date: "2026-12-25", digest: "f12de43cc9ed9f48"}
- id: drink-066
  text: "Your family's worry about your drinking may land in two ways at once, as care and as criticism."
  move: complex reflection
  assumes:
  - "My family is worried about my drinking"
  examples:
  - "my family is worried about my drinking"
  - "My mum and sister sat me down because they're concerned about how much I drink."
  - "my parents are, like, all worried about the drinking and, um, yeah"
  approval: {by: "starter", date: "2026-12-25", digest: "f4329135b0ae334a"}
- id: drink-067
  text: "What was it like to have a friend bring up your drinking?"
  move: open question
  assumes:
  - "A friend commented on my drinking"
  examples:
  - "my friend said i drink too much"
  - "My best mate pulled me aside to talk about my drinking."
  - "so a friend of mine, um, she said something about, you know, how much I drink"
  approval: {by: "starter", date: "2026-12-25", digest: "413634597ee58a20"}
- id: drink-068
  text: "Having a parent who drank heavily can make you watchful about alcohol, and perhaps clear about what you want for yourself."
  move: complex reflection
  assumes:
  - "My parent drank heavily"
  examples:
  - "my dad was an alcoholic"
  - "My mother drank heavily and I don't want to end up like her."
  - "my, um, my father was a big drinker, you know, so I've seen it"
  approval: {by: "starter", date: "2026-12-25", digest: "17d63dd3a7e5a597"}
- id: drink-069
  text: "You care about what your drinking means for your children. The kind of parent you want to be seems close to the heart of this."
  move: complex reflection
  assumes:
  - "I worry my drinking affects my children"
  examples:
  - "hate that my kids see me drunk"
  - "I'm worried about what my drinking is doing to my children."
  - "my kids, um, they notice the drinking, you know, and that, that worries me"
  approval: {by: "starter", date: "2026-12-25", digest: "7e58d614d6662490"}
- id: drink-070
  text: "You enjoy drinking, and you'd also like to be doing less of it. Both of those are true for you at once."
  move: summary
  assumes:
  - "I enjoy drinking alcohol"
  - "I want to drink less alcohol"
  examples:
  - "love wine but i want to cut back"
  - "I really enjoy a pint, though I'd like to drink less than I do."
  - "I mean I like drinking, I do, but, um, I wanna cut down some"
  approval: {by: "starter", date: "2026-12-25", digest: "3b27a77c69458e8b"}
- id: drink-071
  text: "So drinking helps you relax, and at the same time you're uneasy about what it may be doing to your health."
  move: summary
  assumes:
  - "I drink alcohol to relax"
  - "I worry that drinking harms my health"
  examples:
  - "i drink to relax but worry about my liver"
  - "Wine is how I unwind, but I'm concerned it's harming my health."
  - "I drink to, you know, to relax, but then, um, I worry about my health"
  approval: {by: "starter", date: "2026-12-25", digest: "880ec0a872dc8643"}
- id: drink-072
  text: "You'd like alcohol to take up less room in your life."
  move: simple reflection
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "i want to cut down on drinking"
  - "I'd like to reduce how much alcohol I drink."
  - "I think I, um, I wanna cut back a bit, you know, on the drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "b6f11dab15a8104d"}
- id: drink-073
  text: "If you were drinking less, what's the first difference you'd hope to notice?"
  move: open question
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "really want to drink less"
  - "I've been thinking I would like to ease off the alcohol."
  - "yeah, I'd like to, like, not drink so much, I guess"
  approval: {by: "starter", date: "2026-12-25", digest: "c35cad05b1d82686"}
- id: drink-074
  text: "What would cutting down on alcohol look like, in a way you could actually live with?"
  move: open question
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "dont want to quit just drink less"
  - "I want to get my drinking down to a more sensible level."
  - "um, I wanna, I wanna drink less, like maybe just a couple instead"
  approval: {by: "starter", date: "2026-12-25", digest: "9758b14d3b5611a8"}
- id: drink-075
  text: "You want to stop drinking. If it's been heavy or daily, see a doctor first, as stopping suddenly can be dangerous. What's your biggest reason for stopping?"
  move: open question
  assumes:
  - "I want to stop drinking"
  examples:
  - "i want to quit drinking"
  - "I've had enough and I want to give up alcohol for good."
  - "I just, um, I wanna be done with drinking, you know, I wanna get sober"
  approval: {by: "starter", date: "2026-12-25", digest: "c0ec9a9bb9fd1c37"}
- id: drink-076
  text: "You've got a limit in mind for your drinking. What will help you hold to it when another one is on offer?"
  move: open question
  assumes:
  - "I plan to limit my drinks"
  examples:
  - "gonna stick to 2 drinks max"
  - "My plan is to have no more than three beers when I go out."
  - "I think I'll, um, I'll cap it at like two glasses of wine"
  approval: {by: "starter", date: "2026-12-25", digest: "41a98fbbb732b332"}
- id: drink-077
  text: "With others pressing you to drink, saying no can feel like turning down the people as well as the drink."
  move: complex reflection
  assumes:
  - "People pressure me to drink"
  examples:
  - "my friends keep pushing drinks on me"
  - "If I order a soft drink, everyone pressures me to have a real one."
  - "they're all like, come on, have a beer, and, um, it's hard to say no"
  approval: {by: "starter", date: "2026-12-25", digest: "21a185f45a968b60"}
- id: drink-078
  text: "You're afraid that drinking less could cost you friends. Wanting to stay part of things is a big part of this."
  move: complex reflection
  assumes:
  - "I fear losing friends if I drink less"
  examples:
  - "scared ill lose my friends if i stop drinking"
  - "I worry my mates will stop inviting me if I cut down on alcohol."
  - "like, if I don't drink, um, I'm afraid I won't have any friends left"
  approval: {by: "starter", date: "2026-12-25", digest: "388d8cf488ccb3b0"}
- id: drink-079
  text: "You've brought your drinking down. That comes from a lot of small decisions, and you were the one making them."
  move: affirmation
  assumes:
  - "I have cut down on alcohol"
  examples:
  - "ive cut my drinking in half"
  - "I've gone from drinking every night to only at weekends."
  - "I've, um, I've actually been drinking a lot less, you know"
  approval: {by: "starter", date: "2026-12-25", digest: "86417cf21bf75533"}
- id: drink-080
  text: "You've been staying away from alcohol, in a world that offers it at every turn. That takes determination."
  move: affirmation
  assumes:
  - "I have stopped drinking"
  examples:
  - "90 days sober today"
  - "I gave up alcohol in January and haven't had a drink since."
  - "I, um, I quit drinking, it's been like six months now"
  approval: {by: "starter", date: "2026-12-25", digest: "e380d9decf99c25a"}
- id: drink-081
  text: "With less alcohol in your life, you can feel the difference for the better."
  move: simple reflection
  assumes:
  - "I feel better since drinking less"
  examples:
  - "feel so much better since i cut back on booze"
  - "Since drinking less I sleep better and have more energy."
  - "I'm drinking less and, um, honestly I feel, like, way better"
  approval: {by: "starter", date: "2026-12-25", digest: "650e74697c7a0452"}
- id: drink-082
  text: "The pull towards a drink is there, and an urge like that can take up a lot of room while it lasts."
  move: complex reflection
  assumes:
  - "I crave alcohol"
  examples:
  - "really craving a drink"
  - "The urge to drink hits me hard around five o'clock."
  - "I just, um, I keep craving a beer, you know, like badly"
  approval: {by: "starter", date: "2026-12-25", digest: "cc5eec6ea402e821"}
- id: drink-083
  text: "Drinking again after stopping can be a hard blow. What you learned while you weren't drinking is still yours to use."
  move: complex reflection
  assumes:
  - "I drank again after quitting"
  examples:
  - "relapsed and drank after 4 months sober"
  - "I had quit drinking, and then I got drunk at a wedding."
  - "I was sober and then I, um, I slipped, you know, I drank"
  approval: {by: "starter", date: "2026-12-25", digest: "8568835cd4f0f4cc"}
- id: drink-084
  text: "Looking back without blaming yourself, what was happening just before you drank again?"
  move: open question
  assumes:
  - "I drank again after quitting"
  examples:
  - "fell off the wagon, drinking again"
  - "I stopped drinking for a while but I've started again."
  - "so I'd quit and, uh, then last week I just, I had a few drinks"
  approval: {by: "starter", date: "2026-12-25", digest: "1b09247016bfb31b"}
- id: drink-085
  text: "You've already put effort into drinking less, which shows you take this seriously, however it has gone so far."
  move: affirmation
  assumes:
  - "I have tried to drink less"
  examples:
  - "tried cutting down on booze so many times"
  - "I've tried to drink less but it never lasts more than a week."
  - "I've, um, I've tried to cut back on drinking, you know, I have tried"
  approval: {by: "starter", date: "2026-12-25", digest: "46cba2034467e21d"}
- id: drink-086
  text: "You could note each drink for a week, then choose the one you'd miss least. If you drink heavily or daily, see a doctor before cutting down, as sudden changes can be dangerous."
  move: suggestion
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "how do i cut down on drinking"
  - "I want to drink less. Do you have any advice on where to begin?"
  - "um, so what, what should I do if I wanna, like, drink less"
  approval: {by: "starter", date: "2026-12-25", digest: "c1a99c03083f7924"}
- id: drink-087
  text: "A good first step is telling a doctor honestly how much you drink. Stopping suddenly after heavy drinking can be dangerous, and they can help you plan a safe way."
  move: suggestion
  assumes:
  - "I want to stop drinking"
  examples:
  - "how do i quit drinking"
  - "I want to stop drinking completely. What's the best way to go about it?"
  - "I wanna quit drinking but, um, like, how do I even do that"
  approval: {by: "starter", date: "2026-12-25", digest: "86211a5ec5d17191"}
- id: drink-088
  text: "It may help to have one short line ready, such as \"I'm fine with this, thanks\", and to tell one person beforehand so they can back you up when drinks are offered."
  move: suggestion
  assumes:
  - "People pressure me to drink"
  examples:
  - "how do i say no when people push drinks on me"
  - "Any tips for when my friends pressure me to drink?"
  - "what do I, um, what do I say when they keep, like, pushing beers on me"
  approval: {by: "starter", date: "2026-12-25", digest: "d41d649dfadd0db2"}
- id: drink-089
  text: "If you like, pick one occasion when you'd usually drink to unwind, and try something else first, such as a shower, a walk or music. Then see how you feel."
  move: suggestion
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "i drink to relax, what else can i do"
  - "Wine is how I unwind. Can you suggest another way?"
  - "so, um, what could I do instead of, you know, drinking to relax"
  approval: {by: "starter", date: "2026-12-25", digest: "f09a409a624228a9"}
- id: drink-090
  text: "You might tell someone you trust, or a doctor, that you've been drinking again, and jot down what led up to it. If it's been heavy, get medical advice before stopping."
  move: suggestion
  assumes:
  - "I drank again after quitting"
  examples:
  - "i was sober and drank again, what do i do"
  - "I've started drinking again after quitting. How do I get back on track?"
  - "I'd quit and I, um, I drank, so like what should I do now"
  approval: {by: "starter", date: "2026-12-25", digest: "b7e7317c8a8ab143"}
- id: drink-091
  text: "Living alongside a partner's drinking can be wearing. You may be doing a lot of worrying about something you can't control."
  move: complex reflection
  assumes:
  - "My partner drinks too much"
  examples:
  - "my husband drinks too much"
  - "My wife's drinking has got out of hand and I don't know what to do."
  - "my, um, my boyfriend drinks, like, a lot, way too much"
  approval: {by: "starter", date: "2026-12-25", digest: "6798d268394cd903"}
- id: drink-092
  text: "You're concerned about someone else's drinking. How is it affecting you?"
  move: open question
  assumes:
  - "I am worried about someone else's drinking"
  examples:
  - "worried about my brothers drinking"
  - "My friend is drinking more and more, and I'm worried about her."
  - "it's my mom, um, she drinks and, you know, I'm really worried"
  approval: {by: "starter", date: "2026-12-25", digest: "439c65395d1fa13d"}
- id: drink-093
  text: "You could choose a calm time when they're sober, if it feels safe, mention one thing you've noticed, and ask how they see it. Groups for friends and families can support you too."
  move: suggestion
  assumes:
  - "I am worried about someone else's drinking"
  examples:
  - "worried about my dads drinking, how do i bring it up"
  - "I'm concerned about my friend's drinking. What should I say?"
  - "how do I, um, talk to my sister about her drinking, 'cause I'm worried"
  approval: {by: "starter", date: "2026-12-25", digest: "de272156b921bb72"}
- id: drink-094
  text: "Alcohol isn't part of your life, so there's no drinking to count up."
  move: simple reflection
  assumes:
  - "I never drink alcohol"
  examples:
  - "i dont drink at all"
  - "I never touch alcohol, it has never appealed to me."
  - "um, no, I, I don't drink, like, ever"
  approval: {by: "starter", date: "2026-12-25", digest: "95c2e846e03fb5ca"}
- id: drink-095
  text: "Having your partner on at you about drinking is wearing, and it may make it harder to think about it for yourself."
  move: complex reflection
  assumes:
  - "My partner complains about my drinking"
  examples:
  - "wife keeps nagging me about my drinking"
  - "My boyfriend complains every time I open a bottle of wine."
  - "my husband's, um, always on my case, you know, about the drinking"
  approval: {by: "starter", date: "2026-12-25", digest: "df50b6edcc525943"}
