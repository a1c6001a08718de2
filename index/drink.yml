format: 1
origin: "model-written"
replies:
- id: drink-001
  text: "Where does drinking fit into an ordinary week for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I drink alcohol"
  examples:
  - "yeah i drink"
  - "I do drink alcohol, mostly beer and sometimes wine."
  - "um, yeah, I mean I have a few drinks, you know, here and there"
  approval: {by: "starter", date: "2026-12-29", digest: "0df185501743b1c8"}
- id: drink-002
  text: "What do you enjoy about drinking, and what, if anything, do you like less?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I drink alcohol"
  examples:
  - "i like a drink, always have"
  - "I enjoy having a few beers, it's just something I do."
  - "well I, I like my wine, you know, I'm not gonna lie about that"
  approval: {by: "starter", date: "2026-12-29", digest: "676213b957269456"}
- id: drink-003
  text: "You know your own drinking better than anyone. What do you make of it at the moment?"
  move: open question
  action: asking for their view
  assumes:
  - "I drink alcohol"
  examples:
  - "i guess we should talk about my drinking"
  - "I drink, and I've been thinking about it a bit lately."
  - "so, um, it's about the alcohol, I guess, like how much I drink"
  approval: {by: "starter", date: "2026-12-29", digest: "6c0bd824e56af65a"}
- id: drink-004
  text: "Alcohol has a place in your life, and you're willing to talk about it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol"
  examples:
  - "sure i drink, ask away"
  - "I drink alcohol and I don't mind discussing it."
  - "uh, yeah, I do drink, we can, we can talk about that"
  approval: {by: "starter", date: "2026-12-29", digest: "7713862155fece8f"}
- id: drink-005
  text: "A drink is an occasional thing for you, and plenty of days go by without one."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol only occasionally"
  examples:
  - "i only drink once in a while"
  - "I have a glass of wine maybe twice a month, on special occasions."
  - "oh, um, not often, like a beer at a birthday or, you know, holidays"
  approval: {by: "starter", date: "2026-12-29", digest: "97080aa9f5258e3a"}
- id: drink-006
  text: "So in a usual week, there are a few days when you have a drink."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol a few times a week"
  examples:
  - "i drink 2 or 3 nights a week"
  - "I'd say I have alcohol about three times a week."
  - "um, I drink maybe, I don't know, like three, four days a week"
  approval: {by: "starter", date: "2026-12-29", digest: "1d46e29cd5df706c"}
- id: drink-007
  text: "Having a drink has become a regular part of each day."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol every day"
  examples:
  - "i drink every night"
  - "I have two or three glasses of wine every evening with dinner."
  - "uh, pretty much every day, yeah, I get home and I, I have some beers"
  approval: {by: "starter", date: "2026-12-29", digest: "62947a4e0cdff30d"}
- id: drink-008
  text: "With drinking being a daily thing, what do you notice about the moment when you first want one?"
  move: open question
  action: asking for the story
  assumes:
  - "I drink alcohol every day"
  examples:
  - "cant remember a day without a drink"
  - "I've been drinking daily, usually starting around six."
  - "it's, um, it's every day now, you know, I just sort of pour a drink without thinking"
  approval: {by: "starter", date: "2026-12-29", digest: "bd12f9f6ada01335"}
- id: drink-009
  text: "The weekend is when the drinking tends to happen for you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol on weekends"
  examples:
  - "i just drink on weekends"
  - "I don't touch alcohol in the week, but I go to the pub Friday and Saturday."
  - "um, mostly weekends, like Friday, Saturday I'll have, I'll have some drinks"
  approval: {by: "starter", date: "2026-12-29", digest: "44b56585c958ac08"}
- id: drink-010
  text: "So there are times when you have several drinks in one go. How do those times usually leave you feeling afterwards?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have several alcoholic drinks at a time"
  examples:
  - "usually 5 or 6 drinks when i go out"
  - "On a typical night I'll have four or five pints and a couple of shots."
  - "uh, like, six beers, maybe seven, you know, depends on the night"
  approval: {by: "starter", date: "2026-12-29", digest: "3d8335e8359cf1e3"}
- id: drink-011
  text: "You're drinking more than you used to, and noticing that has perhaps given you pause."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I drink more alcohol than before"
  examples:
  - "my drinking has crept up"
  - "It used to be one glass of wine and now it's most of the bottle."
  - "I guess I've been, um, drinking more lately, like more than I used to"
  approval: {by: "starter", date: "2026-12-29", digest: "77ce044325393946"}
- id: drink-012
  text: "What else was going on in your life as the drinking went up?"
  move: open question
  action: asking for the story
  assumes:
  - "I drink more alcohol than before"
  examples:
  - "been drinking a lot more this year"
  - "My drinking has really increased since the spring."
  - "yeah it's, it's gone up, you know, I never used to drink this much"
  approval: {by: "starter", date: "2026-12-29", digest: "e6c46a5887876e7f"}
- id: drink-013
  text: "By your own measure, the drinking has become too much. That may not be an easy thing to say."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I drink too much alcohol"
  examples:
  - "i drink too much"
  - "I think I've been drinking far more than is good for me."
  - "um, honestly I, I probably drink too much, like way too much"
  approval: {by: "starter", date: "2026-12-29", digest: "fba6fde137c46d4c"}
- id: drink-014
  text: "What have you noticed that tells you it's too much alcohol for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I drink too much alcohol"
  examples:
  - "think im overdoing it with the booze"
  - "I know I'm drinking too much these days."
  - "so I think, um, I think my drinking's getting a bit, you know, excessive"
  approval: {by: "starter", date: "2026-12-29", digest: "5769c4baf633235a"}
- id: drink-015
  text: "Once you've started drinking, stopping is the hard part. It can be unsettling when the choice seems to slip away like that."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot stop drinking once I start"
  examples:
  - "once i start drinking i cant stop"
  - "I plan on two drinks and can never stop there, it always ends up being eight."
  - "it's like, I have one beer and then, um, I just, I can't stop"
  approval: {by: "starter", date: "2026-12-29", digest: "5d2a481c5a363e2f"}
- id: drink-016
  text: "You can drink a lot before you feel it, which may make it hard to judge how much is too much."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I can drink a lot without feeling drunk"
  examples:
  - "i can hold my liquor, barely feel it"
  - "I can have six or seven drinks and not feel drunk at all."
  - "I mean I, I have a high tolerance, you know, I drink loads and don't get drunk"
  approval: {by: "starter", date: "2026-12-29", digest: "0ce4b048e7a574b1"}
- id: drink-017
  text: "How is drinking on your own different, for you, from drinking in company?"
  move: open question
  action: asking for the story
  assumes:
  - "I drink alcohol alone"
  examples:
  - "i mostly drink alone"
  - "I've started drinking at home by myself in front of the TV."
  - "um, it's usually just me, you know, just me and a bottle of wine"
  approval: {by: "starter", date: "2026-12-29", digest: "d385f0854e409e01"}
- id: drink-018
  text: "Thank you for being straight about drinking in the morning. What is it like for you before that first drink?"
  move: open question
  action: asking for the story
  assumes:
  - "I drink alcohol in the morning"
  examples:
  - "ive started drinking in the mornings"
  - "I have a vodka when I wake up to get me going."
  - "sometimes I, um, I'll have a beer like first thing in the morning"
  approval: {by: "starter", date: "2026-12-29", digest: "5d9404b3b368c461"}
- id: drink-019
  text: "Drinking is something you do with friends, part of how you spend time together."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol with my friends"
  examples:
  - "i just drink with my friends"
  - "My mates and I go for a few pints after football."
  - "it's, you know, it's social, like I go out with friends and we have drinks"
  approval: {by: "starter", date: "2026-12-29", digest: "9cd592dd7e48921d"}
- id: drink-020
  text: "When you drink with friends, the company may matter at least as much as what's in the glass."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I drink alcohol with my friends"
  examples:
  - "drinks with friends is how we catch up"
  - "I love getting together with my girlfriends over a bottle of wine."
  - "um, we all just hang out and drink, me and my buddies, that's, that's our thing"
  approval: {by: "starter", date: "2026-12-29", digest: "10b6000e1e4020f9"}
- id: drink-021
  text: "How much do the friends you're with shape how much you drink?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I drink alcohol with my friends"
  examples:
  - "i end up keeping pace with my friends drinking"
  - "When I'm out with friends we buy rounds and the drinks keep coming."
  - "like, my friends get another beer so I, you know, I get another beer"
  approval: {by: "starter", date: "2026-12-29", digest: "d2bad628d461e066"}
- id: drink-022
  text: "A drink is your way of winding down and switching off for a while."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "a drink helps me unwind"
  - "I have a couple of glasses of wine to relax at the end of the day."
  - "it just, um, it relaxes me, you know, a beer kind of takes the edge off"
  approval: {by: "starter", date: "2026-12-29", digest: "0f5ab6680cd2ca4a"}
- id: drink-023
  text: "Being able to relax matters, and drinking gives you that. Any change would probably have to leave you some way to unwind."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "wine is the only way i relax"
  - "Having a drink is how I relax and I don't want to lose that."
  - "I mean that's my, that's my time to relax, like, with a drink"
  approval: {by: "starter", date: "2026-12-29", digest: "e731c8ca1009da98"}
- id: drink-024
  text: "Apart from a drink, what has ever helped you properly relax?"
  move: open question
  action: asking what helps
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "i drink to chill out"
  - "I mainly use alcohol to calm down and relax."
  - "uh, I guess I drink to, like, to unwind, mostly"
  approval: {by: "starter", date: "2026-12-29", digest: "d2f4212718d10f3f"}
- id: drink-025
  text: "When the stress builds, drinking offers some quick relief. The pressure behind it may need attention too."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I drink alcohol because of stress"
  examples:
  - "stress makes me drink"
  - "Things have been so stressful that I've been drinking to cope."
  - "I'm just, um, so stressed out, you know, and so I, I drink"
  approval: {by: "starter", date: "2026-12-29", digest: "e64e3ad13bb54e29"}
- id: drink-026
  text: "Drinking puts some distance between you and painful feelings. Facing them without it could seem like a lot to ask."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I drink alcohol to numb my feelings"
  examples:
  - "i drink to feel numb"
  - "I drink so that I don't have to feel sad for a few hours."
  - "it kind of, um, the alcohol numbs everything, you know, that's why I do it"
  approval: {by: "starter", date: "2026-12-29", digest: "349813d50be61823"}
- id: drink-027
  text: "Alcohol makes it easier to be around people, so going without might leave you feeling rather exposed."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Alcohol helps me socialise"
  examples:
  - "drinking makes it easier to talk to people"
  - "I'm shy, and a few drinks help me loosen up at parties."
  - "I'm, like, way more outgoing when I drink, um, I can actually talk to people"
  approval: {by: "starter", date: "2026-12-29", digest: "9beb618c4762c475"}
- id: drink-028
  text: "You use a drink to help you get to sleep. How rested do you feel when you wake?"
  move: open question
  action: asking about the impact
  assumes:
  - "I drink alcohol to help me sleep"
  examples:
  - "i need a drink to fall asleep"
  - "I have a whisky or two before bed because it helps me sleep."
  - "um, the wine kind of knocks me out, you know, so I drink it to sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "433e09005bf8ce52"}
- id: drink-029
  text: "You enjoy drinking, and that enjoyment is a real part of the picture."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I enjoy drinking alcohol"
  examples:
  - "drinking is fun, i like it"
  - "I really enjoy a good glass of wine, I like the taste."
  - "I just, I like beer, you know, I have a good time drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "c2242cf2a0819303"}
- id: drink-030
  text: "Drinking fills the time when you're bored. Perhaps part of what you're after is something to look forward to."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I drink alcohol when I am bored"
  examples:
  - "i drink cos im bored"
  - "There's nothing to do in the evenings, so I drink out of boredom."
  - "um, I get bored and, like, I just crack open a beer"
  approval: {by: "starter", date: "2026-12-29", digest: "3c5454cda19609d6"}
- id: drink-031
  text: "Drinking keeps you company when you're lonely, and perhaps it only goes so far."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I drink alcohol when I am lonely"
  examples:
  - "i drink when i get lonely"
  - "The house is so empty that I drink to deal with the loneliness."
  - "I get, um, I get lonely, you know, and that's when I start drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "9ffdb23e4a873ade"}
- id: drink-032
  text: "Drinking is the usual thing among the people around you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "People around me drink alcohol"
  examples:
  - "everyone i know drinks"
  - "All my friends and coworkers drink, it's just what people do."
  - "I mean everybody drinks, you know, like, everybody around me"
  approval: {by: "starter", date: "2026-12-29", digest: "821708b38154131e"}
- id: drink-033
  text: "Next to the people you know, your drinking looks ordinary, so it may seem odd to have it questioned."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I drink no more than other people"
  examples:
  - "i dont drink any more than my friends do"
  - "I drink the same as everyone else my age, less than some."
  - "I mean, like, my friends drink way more than me, so, um, I'm pretty normal"
  approval: {by: "starter", date: "2026-12-29", digest: "4e792f0793ef2c68"}
- id: drink-034
  text: "Leaving aside what other people drink, how would you know if it had become too much for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I drink no more than other people"
  examples:
  - "everybody drinks as much as i do"
  - "Compared to the people I work with, I'm a light drinker."
  - "it's, it's college, you know, everyone drinks like I do"
  approval: {by: "starter", date: "2026-12-29", digest: "becc021cec014469"}
- id: drink-035
  text: "As you see it, your drinking isn't causing you any trouble."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My drinking is not a problem"
  examples:
  - "my drinking isnt a problem"
  - "I really don't see any issue with how much I drink."
  - "I don't, um, I don't think I have a drinking problem or anything"
  approval: {by: "starter", date: "2026-12-29", digest: "5d43e9639b2a894a"}
- id: drink-036
  text: "Your drinking seems fine to you as it is. What would have to happen for you to think differently?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "My drinking is not a problem"
  examples:
  - "nothing wrong with my drinking"
  - "My drinking is under control and has never been a problem."
  - "like, it's fine, the drinking's fine, you know, it's not a big deal"
  approval: {by: "starter", date: "2026-12-29", digest: "e6a7feba8054f58c"}
- id: drink-037
  text: "The word alcoholic doesn't fit how you see yourself. You don't have to accept any label to talk about drinking here."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am not an alcoholic"
  examples:
  - "im not an alcoholic"
  - "I hope you're not suggesting I'm an alcoholic, because I'm not."
  - "I mean it's not like I'm, um, I'm not some alcoholic, okay"
  approval: {by: "starter", date: "2026-12-29", digest: "96db4ab932738e2b"}
- id: drink-038
  text: "You drink and still keep up with your responsibilities, and you want that to count for something."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I drink alcohol"
  - "I keep up with my responsibilities"
  examples:
  - "i drink but i never miss work"
  - "Yes I drink, but the bills are paid and the kids are looked after."
  - "I drink, sure, but I, you know, I get my stuff done, I go to class"
  approval: {by: "starter", date: "2026-12-29", digest: "281ed4619e000d64"}
- id: drink-039
  text: "Giving up alcohol isn't something you want, and that decision rests with you."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I do not want to stop drinking"
  examples:
  - "im not giving up drinking"
  - "I have no intention of quitting alcohol altogether."
  - "no, I, I don't wanna stop drinking, like, that's not happening"
  approval: {by: "starter", date: "2026-12-29", digest: "93cf3b9193caf0f4"}
- id: drink-040
  text: "You're confident you could stop drinking if you chose. What would be a good enough reason for you?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I can stop drinking whenever I want"
  examples:
  - "i can stop drinking any time"
  - "I could give up alcohol tomorrow if I felt like it."
  - "I mean I could, I could quit drinking whenever, you know, I just don't"
  approval: {by: "starter", date: "2026-12-29", digest: "45d7172ba8a25cdc"}
- id: drink-041
  text: "Beer and wine feel like a different matter to you from spirits, and less of a worry."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I do not drink hard liquor"
  examples:
  - "its only beer, i dont touch liquor"
  - "I never drink spirits, it's just wine."
  - "I mean, um, it's not like I drink the hard stuff, it's, it's just beer"
  approval: {by: "starter", date: "2026-12-29", digest: "65cbf2099e66b600"}
- id: drink-042
  text: "Being asked about your drinking has grated, perhaps because it feels like being judged. How far we go into it is up to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I dislike being asked about my drinking"
  examples:
  - "stop asking about my drinking"
  - "I didn't come here to be questioned about alcohol and I resent it."
  - "why, why does everyone keep asking about my drinking, like, it's annoying"
  approval: {by: "starter", date: "2026-12-29", digest: "e52af7c064fb1547"}
- id: drink-043
  text: "A drink feels like something you've earned, so cutting back might seem like losing your reward."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Drinking is my reward"
  examples:
  - "i earn my beer, its my reward"
  - "After a long day, that glass of wine is my one treat."
  - "it's like, um, a drink's my little reward, you know, I deserve it"
  approval: {by: "starter", date: "2026-12-29", digest: "4021bf823c0e1342"}
- id: drink-044
  text: "Seeing where your drinking stands has come as a surprise. It can take a moment to square that with how it felt."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am surprised by how much I drink"
  examples:
  - "wow didnt realise i drank that much"
  - "I added up my drinks for the week and was shocked by the total."
  - "oh, um, wow, that's, I had no idea I was drinking that much"
  approval: {by: "starter", date: "2026-12-29", digest: "32d4594be2cefa00"}
- id: drink-045
  text: "The amount you drink has taken you by surprise. What do you make of it, now that you've seen it?"
  move: open question
  action: asking for their view
  assumes:
  - "I am surprised by how much I drink"
  examples:
  - "25 drinks a week?? thats more than i thought"
  - "I'm surprised my drinking comes out so high on the questionnaire."
  - "huh, I mean, when you add the drinks up like that it's, it's more than I expected"
  approval: {by: "starter", date: "2026-12-29", digest: "23dae05814ea8c17"}
- id: drink-046
  text: "You've been told your drinking is at a risky level. How does that fit with your own sense of it?"
  move: open question
  action: asking for their view
  assumes:
  - "I was told my drinking is risky"
  examples:
  - "they said my drinking is in the risky zone"
  - "The nurse told me that I drink at a harmful level."
  - "so, um, apparently I'm like a high risk drinker, that's what they told me"
  approval: {by: "starter", date: "2026-12-29", digest: "5eedfc62b5aeb3b2"}
- id: drink-047
  text: "The drinking guidelines strike you as very low, perhaps a long way from what you think of as normal."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I think the drinking limits are too low"
  examples:
  - "those alcohol limits are ridiculously low"
  - "The recommended number of drinks seems far too low, nobody sticks to that."
  - "four drinks is a binge? I mean, come on, that's, that limit's like nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "36e008385cad2dba"}
- id: drink-048
  text: "A doctor has told you to cut back on alcohol. Where do you stand on that yourself?"
  move: open question
  action: asking for their view
  assumes:
  - "My doctor told me to drink less"
  examples:
  - "doc says i need to drink less"
  - "My GP advised me to cut down on alcohol at my check-up."
  - "um, my doctor was like, you know, you gotta cut back on the drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "3869929eac72c700"}
- id: drink-049
  text: "You pay for the drinking the next day, when the hangover arrives."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I get hangovers"
  examples:
  - "the hangovers are brutal"
  - "I wake up hungover with a pounding head and lose half the day."
  - "um, I guess the hangovers, you know, I feel pretty rough the next morning"
  approval: {by: "starter", date: "2026-12-29", digest: "066c9a809a6139d3"}
- id: drink-050
  text: "What do the hangovers keep you from doing that you'd like to have back?"
  move: open question
  action: asking about the impact
  assumes:
  - "I get hangovers"
  examples:
  - "hungover again, another day wasted"
  - "I spend most Sundays in bed with a hangover."
  - "I get, like, really hungover and I just, I don't do anything all day"
  approval: {by: "starter", date: "2026-12-29", digest: "93156477a54df61e"}
- id: drink-051
  text: "There are gaps in your memory from drinking. Not knowing what happened can be frightening, even if it's easy to laugh off."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have had memory loss from drinking"
  examples:
  - "i blacked out drinking again"
  - "I drank so much on Saturday that I can't remember getting home."
  - "there's been, um, a couple times I drank and, like, couldn't remember the night"
  approval: {by: "starter", date: "2026-12-29", digest: "a4919afd9874a259"}
- id: drink-052
  text: "Something you did while drunk doesn't sit right with you. Perhaps it stings because it's so far from who you want to be."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I regret something I did while drunk"
  examples:
  - "said awful things when i was drunk and i regret it"
  - "I got drunk at a party and I'm mortified by how I behaved."
  - "I, um, I did some stupid stuff drunk, you know, stuff I wish I hadn't"
  approval: {by: "starter", date: "2026-12-29", digest: "227041543ecc6ea0"}
- id: drink-053
  text: "The drinking has started to reach into your work, which may make it harder to set aside."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My drinking affects my work"
  examples:
  - "missed work again because of drinking"
  - "My drinking is making me late and sloppy at my job."
  - "I've, uh, called in sick to work a few times, you know, from drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "bfef09d0a7950557"}
- id: drink-054
  text: "Drinking is getting in the way of your studies, and that probably isn't what you had in mind when you began them."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My drinking affects my studies"
  examples:
  - "my grades are slipping from drinking"
  - "I keep missing lectures because I've been out drinking."
  - "um, I drank the night before and, like, totally bombed my exam"
  approval: {by: "starter", date: "2026-12-29", digest: "839c722496294ede"}
- id: drink-055
  text: "Drinking has been putting a strain on your relationship, so there may be more at stake here than the alcohol itself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My drinking causes problems in my relationship"
  examples:
  - "me and my wife keep arguing about my drinking"
  - "My drinking is driving my boyfriend and me apart."
  - "we, um, my partner and I argue whenever I drink, you know, it's hurting us"
  approval: {by: "starter", date: "2026-12-29", digest: "fdfe8a1cf90ded4b"}
- id: drink-056
  text: "You're concerned about what alcohol could be doing to your body. That kind of thought can be hard to put away again."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry that drinking harms my health"
  examples:
  - "scared what the booze is doing to my liver"
  - "I'm worried that my drinking is damaging my health."
  - "I do, um, I do worry about my health, like with all the alcohol"
  approval: {by: "starter", date: "2026-12-29", digest: "2a6aee00721045a8"}
- id: drink-057
  text: "Getting hurt while drinking can shake a person. What part, if any, do you think the alcohol played?"
  move: open question
  action: asking for their view
  assumes:
  - "I was injured while drinking"
  examples:
  - "fell and broke my wrist when i was drunk"
  - "I cut my head last month after a night of drinking and needed stitches."
  - "I'd had, um, a few drinks and I, I tripped and hurt my ankle"
  approval: {by: "starter", date: "2026-12-29", digest: "426640cfa9e61014"}
- id: drink-058
  text: "Being caught driving after drinking can change a lot very quickly. How has it left you thinking about alcohol?"
  move: open question
  action: asking for their view
  assumes:
  - "I was caught driving drunk"
  examples:
  - "got a dui last month"
  - "I was stopped for drink driving and may lose my licence."
  - "so I, uh, I got pulled over and, you know, I blew over the limit"
  approval: {by: "starter", date: "2026-12-29", digest: "94dff42dde66a6b9"}
- id: drink-059
  text: "The money that goes on alcohol adds up to a lot."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I spend a lot of money on alcohol"
  examples:
  - "i spend way too much on booze"
  - "I worked out that I spend about three hundred a month on drink."
  - "it's, um, it's expensive, you know, the bar tabs, like half my paycheck"
  approval: {by: "starter", date: "2026-12-29", digest: "e1eaa20687235b18"}
- id: drink-060
  text: "Your mood suffers after drinking, so whatever it gives you at the time, it seems to take something back."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Drinking makes my mood worse"
  examples:
  - "always so anxious the day after drinking"
  - "Alcohol leaves me feeling low for days afterwards."
  - "I drink and then, um, the next day I'm just, like, really down"
  approval: {by: "starter", date: "2026-12-29", digest: "3ef7644de75e47c4"}
- id: drink-061
  text: "Keeping your drinking out of sight can be tiring and lonely. Mentioning it here may be quite a step."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hide my drinking"
  examples:
  - "i hide the bottles so nobody knows"
  - "I lie to people about how much I drink."
  - "I, um, I kind of sneak drinks, you know, so no one sees"
  approval: {by: "starter", date: "2026-12-29", digest: "1b89a15f34a5ee82"}
- id: drink-062
  text: "There's shame tied up with the drinking, and shame can make it hard to talk about at all. You won't be told off here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am ashamed of my drinking"
  examples:
  - "so ashamed of how much i drink"
  - "I feel embarrassed and ashamed about my drinking."
  - "it's, um, it's hard to say, I'm just, I'm ashamed of the drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "06e0a7a5cf698df9"}
- id: drink-063
  text: "You're wondering whether alcohol has become a problem for you. What has brought that question up?"
  move: open question
  action: asking for the story
  assumes:
  - "I might have a drinking problem"
  examples:
  - "i think i might be an alcoholic"
  - "I'm starting to wonder if I have a problem with alcohol."
  - "do I, um, I mean maybe I have like a drinking problem, I don't know"
  approval: {by: "starter", date: "2026-12-29", digest: "aaa45cd7738410b5"}
- id: drink-064
  text: "Feeling shaky or unwell without alcohol needs prompt medical advice, because stopping suddenly can be dangerous. Please speak to a doctor today, and get emergency help for any confusion, hallucinations or seizure."
  move: information
  action: answering plainly
  assumes:
  - "I feel ill when I stop drinking"
  examples:
  - "i get the shakes when i dont drink"
  - "Whenever I go a day without alcohol I sweat and feel sick."
  - "um, if I don't have a drink my hands, like, shake and I feel awful"
  approval: {by: "starter", date: "2026-12-29", digest: "3b690f52cf11dc86"}
- id: drink-065
  text: "Your partner is concerned about your drinking. What do you think they're seeing?"
  move: open question
  action: asking about a relationship
  assumes:
  - "My partner is worried about my drinking"
  examples:
  - "my wife is worried i drink too much"
  - "My husband told me he's concerned about my drinking."
  - "my, um, my girlfriend's kind of worried, you know, about how much I drink"
  approval: {by: "starter", date: "2026-12-29", digest: "74027e9cb9d3136d"}
- id: drink-066
  text: "Your family's worry about your drinking may land in two ways at once, as care and as criticism."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My family is worried about my drinking"
  examples:
  - "my family is worried about my drinking"
  - "My mum and sister sat me down because they're concerned about how much I drink."
  - "my parents are, like, all worried about the drinking and, um, yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "142f4a07c1d07f84"}
- id: drink-067
  text: "What was it like to have a friend bring up your drinking?"
  move: open question
  action: asking about feelings
  assumes:
  - "A friend commented on my drinking"
  examples:
  - "my friend said i drink too much"
  - "My best mate pulled me aside to talk about my drinking."
  - "so a friend of mine, um, she said something about, you know, how much I drink"
  approval: {by: "starter", date: "2026-12-29", digest: "537497deae9239a2"}
- id: drink-068
  text: "Having a parent who drank heavily can make you watchful about alcohol, and perhaps clear about what you want for yourself."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My parent drank heavily"
  examples:
  - "my dad was an alcoholic"
  - "My mother drank heavily and I don't want to end up like her."
  - "my, um, my father was a big drinker, you know, so I've seen it"
  approval: {by: "starter", date: "2026-12-29", digest: "069f5d6b6968f201"}
- id: drink-069
  text: "You care about what your drinking means for your children. The kind of parent you want to be seems close to the heart of this."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I worry my drinking affects my children"
  examples:
  - "hate that my kids see me drunk"
  - "I'm worried about what my drinking is doing to my children."
  - "my kids, um, they notice the drinking, you know, and that, that worries me"
  approval: {by: "starter", date: "2026-12-29", digest: "d41524862f72a0e5"}
- id: drink-070
  text: "You enjoy drinking, and you'd also like to be doing less of it. Both of those are true for you at once."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I enjoy drinking alcohol"
  - "I want to drink less alcohol"
  examples:
  - "love wine but i want to cut back"
  - "I really enjoy a pint, though I'd like to drink less than I do."
  - "I mean I like drinking, I do, but, um, I wanna cut down some"
  approval: {by: "starter", date: "2026-12-29", digest: "2fab69aea07c8b2f"}
- id: drink-071
  text: "So drinking helps you relax, and at the same time you're uneasy about what it may be doing to your health."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I drink alcohol to relax"
  - "I worry that drinking harms my health"
  examples:
  - "i drink to relax but worry about my liver"
  - "Wine is how I unwind, but I'm concerned it's harming my health."
  - "I drink to, you know, to relax, but then, um, I worry about my health"
  approval: {by: "starter", date: "2026-12-29", digest: "48de0accc619e70f"}
- id: drink-072
  text: "You'd like alcohol to take up less room in your life."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "i want to cut down on drinking"
  - "I'd like to reduce how much alcohol I drink."
  - "I think I, um, I wanna cut back a bit, you know, on the drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "bb3a0be169e3bf17"}
- id: drink-073
  text: "If you were drinking less, what's the first difference you'd hope to notice?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "really want to drink less"
  - "I've been thinking I would like to ease off the alcohol."
  - "yeah, I'd like to, like, not drink so much, I guess"
  approval: {by: "starter", date: "2026-12-29", digest: "c2f4f07d27ee6743"}
- id: drink-074
  text: "What would cutting down on alcohol look like, in a way you could actually live with?"
  move: open question
  action: asking about next steps
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "dont want to quit just drink less"
  - "I want to get my drinking down to a more sensible level."
  - "um, I wanna, I wanna drink less, like maybe just a couple instead"
  approval: {by: "starter", date: "2026-12-29", digest: "4a44efa35ebb0737"}
- id: drink-075
  text: "You want to stop drinking. If it's been heavy or daily, see a doctor first, as stopping suddenly can be dangerous. What's your biggest reason for stopping?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I want to stop drinking"
  examples:
  - "i want to quit drinking"
  - "I've had enough and I want to give up alcohol for good."
  - "I just, um, I wanna be done with drinking, you know, I wanna get sober"
  approval: {by: "starter", date: "2026-12-29", digest: "1b62bcff2494b81a"}
- id: drink-076
  text: "You've got a limit in mind for your drinking. What will help you hold to it when another one is on offer?"
  move: open question
  action: asking what helps
  assumes:
  - "I plan to limit my drinks"
  examples:
  - "gonna stick to 2 drinks max"
  - "My plan is to have no more than three beers when I go out."
  - "I think I'll, um, I'll cap it at like two glasses of wine"
  approval: {by: "starter", date: "2026-12-29", digest: "b540bdfd8f72f907"}
- id: drink-077
  text: "With others pressing you to drink, saying no can feel like turning down the people as well as the drink."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "People pressure me to drink"
  examples:
  - "my friends keep pushing drinks on me"
  - "If I order a soft drink, everyone pressures me to have a real one."
  - "they're all like, come on, have a beer, and, um, it's hard to say no"
  approval: {by: "starter", date: "2026-12-29", digest: "d22bd846c4639444"}
- id: drink-078
  text: "You're afraid that drinking less could cost you friends. Wanting to stay part of things is a big part of this."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I fear losing friends if I drink less"
  examples:
  - "scared ill lose my friends if i stop drinking"
  - "I worry my mates will stop inviting me if I cut down on alcohol."
  - "like, if I don't drink, um, I'm afraid I won't have any friends left"
  approval: {by: "starter", date: "2026-12-29", digest: "5694c5c552c7f197"}
- id: drink-079
  text: "You've brought your drinking down. That comes from a lot of small decisions, and you were the one making them."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have cut down on alcohol"
  examples:
  - "ive cut my drinking in half"
  - "I've gone from drinking every night to only at weekends."
  - "I've, um, I've actually been drinking a lot less, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "d7603cda2be0a461"}
- id: drink-080
  text: "You've been staying away from alcohol, in a world that offers it at every turn. That takes determination."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have stopped drinking"
  examples:
  - "90 days sober today"
  - "I gave up alcohol in January and haven't had a drink since."
  - "I, um, I quit drinking, it's been like six months now"
  approval: {by: "starter", date: "2026-12-29", digest: "8641e89b7f5d608f"}
- id: drink-081
  text: "With less alcohol in your life, you can feel the difference for the better."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel better since drinking less"
  examples:
  - "feel so much better since i cut back on booze"
  - "Since drinking less I sleep better and have more energy."
  - "I'm drinking less and, um, honestly I feel, like, way better"
  approval: {by: "starter", date: "2026-12-29", digest: "55a97618b49e400f"}
- id: drink-082
  text: "The pull towards a drink is there, and an urge like that can take up a lot of room while it lasts."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I crave alcohol"
  examples:
  - "really craving a drink"
  - "The urge to drink hits me hard around five o'clock."
  - "I just, um, I keep craving a beer, you know, like badly"
  approval: {by: "starter", date: "2026-12-29", digest: "3ecfcbac1b0d17c3"}
- id: drink-083
  text: "Drinking again after stopping can be a hard blow. What you learned while you weren't drinking is still yours to use."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I drank again after quitting"
  examples:
  - "relapsed and drank after 4 months sober"
  - "I had quit drinking, and then I got drunk at a wedding."
  - "I was sober and then I, um, I slipped, you know, I drank"
  approval: {by: "starter", date: "2026-12-29", digest: "f1492dfb88e3bdbc"}
- id: drink-084
  text: "Looking back without blaming yourself, what was happening just before you drank again?"
  move: open question
  action: asking for the story
  assumes:
  - "I drank again after quitting"
  examples:
  - "fell off the wagon, drinking again"
  - "I stopped drinking for a while but I've started again."
  - "so I'd quit and, uh, then last week I just, I had a few drinks"
  approval: {by: "starter", date: "2026-12-29", digest: "899161e30fcd6877"}
- id: drink-085
  text: "You've already put effort into drinking less, which shows you take this seriously, however it has gone so far."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have tried to drink less"
  examples:
  - "tried cutting down on booze so many times"
  - "I've tried to drink less but it never lasts more than a week."
  - "I've, um, I've tried to cut back on drinking, you know, I have tried"
  approval: {by: "starter", date: "2026-12-29", digest: "3f6011ac40099a7c"}
- id: drink-086
  text: "You could note each drink for a week, then choose the one you'd miss least. If you drink heavily or daily, see a doctor before cutting down, as sudden changes can be dangerous."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to drink less alcohol"
  examples:
  - "how do i cut down on drinking"
  - "I want to drink less. Do you have any advice on where to begin?"
  - "um, so what, what should I do if I wanna, like, drink less"
  approval: {by: "starter", date: "2026-12-29", digest: "32d57b16adcf3969"}
- id: drink-087
  text: "A good first step is telling a doctor honestly how much you drink. Stopping suddenly after heavy drinking can be dangerous, and they can help you plan a safe way."
  move: suggestion
  action: pointing to support
  assumes:
  - "I want to stop drinking"
  examples:
  - "how do i quit drinking"
  - "I want to stop drinking completely. What's the best way to go about it?"
  - "I wanna quit drinking but, um, like, how do I even do that"
  approval: {by: "starter", date: "2026-12-29", digest: "25036f6da05d4791"}
- id: drink-088
  text: "It may help to have one short line ready, such as \"I'm fine with this, thanks\", and to tell one person beforehand so they can back you up when drinks are offered."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "People pressure me to drink"
  examples:
  - "how do i say no when people push drinks on me"
  - "Any tips for when my friends pressure me to drink?"
  - "what do I, um, what do I say when they keep, like, pushing beers on me"
  approval: {by: "starter", date: "2026-12-29", digest: "e3229936cb7757c9"}
- id: drink-089
  text: "If you like, pick one occasion when you'd usually drink to unwind, and try something else first, such as a shower, a walk or music. Then see how you feel."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I drink alcohol to relax"
  examples:
  - "i drink to relax, what else can i do"
  - "Wine is how I unwind. Can you suggest another way?"
  - "so, um, what could I do instead of, you know, drinking to relax"
  approval: {by: "starter", date: "2026-12-29", digest: "220c52ddb4536a97"}
- id: drink-090
  text: "You might tell someone you trust, or a doctor, that you've been drinking again, and jot down what led up to it. If it's been heavy, get medical advice before stopping."
  move: suggestion
  action: pointing to support
  assumes:
  - "I drank again after quitting"
  examples:
  - "i was sober and drank again, what do i do"
  - "I've started drinking again after quitting. How do I get back on track?"
  - "I'd quit and I, um, I drank, so like what should I do now"
  approval: {by: "starter", date: "2026-12-29", digest: "93b51e8c61f03080"}
- id: drink-091
  text: "Living alongside a partner's drinking can be wearing. You may be doing a lot of worrying about something you can't control."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner drinks too much"
  examples:
  - "my husband drinks too much"
  - "My wife's drinking has got out of hand and I don't know what to do."
  - "my, um, my boyfriend drinks, like, a lot, way too much"
  approval: {by: "starter", date: "2026-12-29", digest: "49f443a7cfefaa23"}
- id: drink-092
  text: "You're concerned about someone else's drinking. How is it affecting you?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am worried about someone else's drinking"
  examples:
  - "worried about my brothers drinking"
  - "My friend is drinking more and more, and I'm worried about her."
  - "it's my mom, um, she drinks and, you know, I'm really worried"
  approval: {by: "starter", date: "2026-12-29", digest: "eca902e43df7a85b"}
- id: drink-093
  text: "You could choose a calm time when they're sober, if it feels safe, mention one thing you've noticed, and ask how they see it. Groups for friends and families can support you too."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am worried about someone else's drinking"
  examples:
  - "worried about my dads drinking, how do i bring it up"
  - "I'm concerned about my friend's drinking. What should I say?"
  - "how do I, um, talk to my sister about her drinking, 'cause I'm worried"
  approval: {by: "starter", date: "2026-12-29", digest: "83d025628bb8a94e"}
- id: drink-094
  text: "Alcohol isn't part of your life, so there's no drinking to count up."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I never drink alcohol"
  examples:
  - "i dont drink at all"
  - "I never touch alcohol, it has never appealed to me."
  - "um, no, I, I don't drink, like, ever"
  approval: {by: "starter", date: "2026-12-29", digest: "76e03c575eaf7147"}
- id: drink-095
  text: "Having your partner on at you about drinking is wearing, and it may make it harder to think about it for yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner complains about my drinking"
  examples:
  - "wife keeps nagging me about my drinking"
  - "My boyfriend complains every time I open a bottle of wine."
  - "my husband's, um, always on my case, you know, about the drinking"
  approval: {by: "starter", date: "2026-12-29", digest: "9174fa3ae6b2b315"}
