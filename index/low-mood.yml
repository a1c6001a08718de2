format: 1
origin: "model-written"
replies:
- id: low-mood-001
  text: "Feeling depressed can make everything heavier, including things that look simple from the outside. Even putting it into words may have taken some effort."
  move: complex reflection
  assumes:
  - "I feel depressed"
  examples:
  - "im so depressed at the moment"
  - "I've been feeling really depressed lately and I don't know what to do."
  - "well it's depression I guess, I've just been in a bad place"
  approval: {by: "starter", date: "2026-12-25", digest: "0a7eecf9fe48fc12"}
- id: low-mood-002
  text: "Depression is a different experience for each person. What have your days been like?"
  move: open question
  assumes:
  - "I feel depressed"
  examples:
  - "i feel depressed and need to talk"
  - "I'm struggling with depression and wanted to talk to somebody."
  - "yeah so I've been pretty depressed, that's why I'm here"
  approval: {by: "starter", date: "2026-12-25", digest: "a3695065b10ced2c"}
- id: low-mood-003
  text: "Thank you for telling me you feel depressed. What was going on in your life around the time it began?"
  move: open question
  assumes:
  - "I feel depressed"
  examples:
  - "been feeling depressed for a few weeks"
  - "I've become quite depressed, which isn't like me."
  - "at some point I just started getting depressed and it hasn't shifted"
  approval: {by: "starter", date: "2026-12-25", digest: "0672ecf98b1edfed"}
- id: low-mood-004
  text: "When you feel depressed, small steps count. You could choose one today, such as five minutes outside or messaging someone. If it has lasted two weeks or feels severe, a doctor is worth seeing."
  move: suggestion
  assumes:
  - "I feel depressed"
  examples:
  - "what can i do about my depression"
  - "I feel depressed. Do you have any advice on how to start feeling better?"
  - "how do I get out of this, I'm so depressed and I need some ideas"
  approval: {by: "starter", date: "2026-12-25", digest: "8d42a13e4bc37f66"}
- id: low-mood-005
  text: "You're wondering whether this might be depression. I can't diagnose that, though a doctor can assess it. What changes have you noticed in yourself?"
  move: open question
  assumes:
  - "I think I might be depressed"
  examples:
  - "i think i might be depressed"
  - "I'm starting to wonder whether I have depression."
  - "could this be depression, I think maybe it is, I don't know"
  approval: {by: "starter", date: "2026-12-25", digest: "66f2399982028bd8"}
- id: low-mood-006
  text: "Living with depression for a long time takes stamina, and it can become hard to tell where it ends and you begin."
  move: complex reflection
  assumes:
  - "I have been depressed for a long time"
  examples:
  - "ive been depressed for years now"
  - "I've had depression on and off since I was a teenager."
  - "it's been so long with this depression I can't remember anything else"
  approval: {by: "starter", date: "2026-12-25", digest: "803db99d4e399596"}
- id: low-mood-007
  text: "Having depression return can be deeply discouraging, perhaps all the more because you remember what it was like before."
  move: complex reflection
  assumes:
  - "My depression has come back"
  examples:
  - "my depression has come back again"
  - "I was doing well for a while, but the depression has returned."
  - "I can feel myself sliding into depression again, same as last time"
  approval: {by: "starter", date: "2026-12-25", digest: "f7137c5b7bef712d"}
- id: low-mood-008
  text: "You've been given a diagnosis of depression. How does that sit with you?"
  move: open question
  assumes:
  - "I was diagnosed with depression"
  examples:
  - "i just got diagnosed with depression"
  - "My doctor told me I have clinical depression."
  - "so they diagnosed me with depression a while back and yeah"
  approval: {by: "starter", date: "2026-12-25", digest: "8f4f707b0d5e5572"}
- id: low-mood-009
  text: "You're feeling down, and it's weighing on you enough to want to say so."
  move: simple reflection
  assumes:
  - "I feel down"
  examples:
  - "been feeling really down this week"
  - "I've been feeling quite low these past few days."
  - "I'm just a bit down in the dumps, you know, kind of blue"
  approval: {by: "starter", date: "2026-12-25", digest: "d053758ddf9940f9"}
- id: low-mood-010
  text: "Your mood is low, and there's room to talk about it here. What has been bringing you down?"
  move: open question
  assumes:
  - "I feel down"
  examples:
  - "i feel kind of low today"
  - "I'm feeling pretty down and could use someone to talk to."
  - "not great to be honest, I've been really down"
  approval: {by: "starter", date: "2026-12-25", digest: "a74c6c3169c16797"}
- id: low-mood-011
  text: "Feeling low can colour everything, so that the hard things look bigger and the good ones barely register."
  move: complex reflection
  assumes:
  - "I feel down"
  examples:
  - "im so down, everything seems grey"
  - "My mood is very low and everything looks bleak."
  - "it's like there's this cloud over me, I feel down about everything"
  approval: {by: "starter", date: "2026-12-25", digest: "b5ae48c26e28e3ab"}
- id: low-mood-012
  text: "Low moods sometimes have slightly lighter patches. When, if ever, does yours lift a little?"
  move: open question
  assumes:
  - "I feel down"
  examples:
  - "im down pretty much every day"
  - "I feel low most of the time and can't seem to shake it."
  - "I've been in this funk, just down, day in and day out"
  approval: {by: "starter", date: "2026-12-25", digest: "67af0a100001e431"}
- id: low-mood-013
  text: "When mood is low, ideas can be hard to come by. Would you like me to offer one small thing to try?"
  move: asking permission
  assumes:
  - "I feel down"
  examples:
  - "feel so low and dont know what to do"
  - "I'm feeling down and I have no idea how to pick myself up."
  - "I'm just low and I'm out of ideas really"
  approval: {by: "starter", date: "2026-12-25", digest: "9f72dc6654522d17"}
- id: low-mood-014
  text: "You might think of one thing that has lifted your mood even slightly before, such as music, daylight or company, and give it ten minutes. You needn't feel like it first."
  move: suggestion
  assumes:
  - "I feel down"
  examples:
  - "how do i cheer myself up, feeling down"
  - "I'm feeling low today. What could I do to lift my mood?"
  - "any suggestions for when you're down like I am"
  approval: {by: "starter", date: "2026-12-25", digest: "802b8c8467f21393"}
- id: low-mood-015
  text: "There's a sadness with you just now. You can take your time with it here."
  move: simple reflection
  assumes:
  - "I feel sad"
  examples:
  - "im just really sad right now"
  - "I feel so sad today and I needed to tell someone."
  - "I don't know, I'm sad, that's all, really sad"
  approval: {by: "starter", date: "2026-12-25", digest: "5fa54a65aa21e1e2"}
- id: low-mood-016
  text: "You're feeling sad. What would you like to tell me about what's behind it?"
  move: open question
  assumes:
  - "I feel sad"
  examples:
  - "feeling sad and want to talk"
  - "I've been very sad and upset recently."
  - "things have happened and I'm just so sad about it all"
  approval: {by: "starter", date: "2026-12-25", digest: "54232a1becf96d49"}
- id: low-mood-017
  text: "Sadness that's there all the time can be exhausting. Perhaps you long for even an hour of feeling lighter."
  move: complex reflection
  assumes:
  - "I am sad all the time"
  examples:
  - "im sad literally all the time"
  - "I wake up sad and I go to bed sad, every day."
  - "it never goes, this sadness, it's always there in the background"
  approval: {by: "starter", date: "2026-12-25", digest: "4fa14454bc255571"}
- id: low-mood-018
  text: "Feeling low without knowing why can be confusing, and it may make it harder to explain to anyone or ask for comfort."
  move: complex reflection
  assumes:
  - "I do not know why I feel sad"
  examples:
  - "i feel sad for no reason"
  - "Nothing has happened, so I can't understand why I feel so down."
  - "I just get sad and I couldn't even tell you why"
  approval: {by: "starter", date: "2026-12-25", digest: "3df29340d4176a3b"}
- id: low-mood-019
  text: "There are good things in your life, and you still feel unhappy. Both are true, and perhaps the mismatch makes it harder."
  move: summary
  assumes:
  - "I have a good life"
  - "I feel unhappy"
  examples:
  - "my life is good but im still unhappy"
  - "I have a nice home and a loving family, a good life really, yet I'm miserable."
  - "on paper my life's great so why am I so unhappy"
  approval: {by: "starter", date: "2026-12-25", digest: "4762b13876efcef2"}
- id: low-mood-020
  text: "You're unhappy with how things are. What feels most missing?"
  move: open question
  assumes:
  - "I feel unhappy"
  examples:
  - "im just not happy these days"
  - "I'm really unhappy with my life at the moment."
  - "I'm miserable if I'm honest, nothing's how I want it"
  approval: {by: "starter", date: "2026-12-25", digest: "c3f08675bc3b6a1c"}
- id: low-mood-021
  text: "When happiness feels that far back, you may miss it and also wonder how to find your way to it again."
  move: complex reflection
  assumes:
  - "I have not been happy for a long time"
  examples:
  - "cant remember the last time i was happy"
  - "I haven't felt properly happy in years."
  - "it's been ages, like ages, since I was actually happy"
  approval: {by: "starter", date: "2026-12-25", digest: "da71b0eb1b6e4d94"}
- id: low-mood-022
  text: "It's been a rough day for you. What made it so hard?"
  move: open question
  assumes:
  - "I had a bad day"
  examples:
  - "ive had a really bad day"
  - "Today has been awful from start to finish."
  - "ugh, what a day, it was just a terrible day for me"
  approval: {by: "starter", date: "2026-12-25", digest: "8b0e14824e5600de"}
- id: low-mood-023
  text: "You're going through a hard stretch, and it's taking something out of you."
  move: simple reflection
  assumes:
  - "I am having a hard time"
  examples:
  - "im having a hard time lately"
  - "I've been going through a really rough patch."
  - "things have been tough, I'm struggling quite a bit"
  approval: {by: "starter", date: "2026-12-25", digest: "c240a521236fb739"}
- id: low-mood-024
  text: "When one thing after another goes wrong, there's no time to get your footing. You may be wondering when you get a break."
  move: complex reflection
  assumes:
  - "Things keep going wrong for me"
  examples:
  - "everything keeps going wrong for me"
  - "It's been one bad thing after another and I can't catch a break."
  - "nothing ever goes right for me, every time I get up something else knocks me down"
  approval: {by: "starter", date: "2026-12-25", digest: "1d120e0a6e2388de"}
- id: low-mood-025
  text: "You're worn out, with very little energy left to draw on."
  move: simple reflection
  assumes:
  - "I feel exhausted"
  examples:
  - "im just so exhausted right now"
  - "I feel completely drained, mentally and physically."
  - "I'm just shattered, I've got nothing left in the tank"
  approval: {by: "starter", date: "2026-12-25", digest: "6dbc21aff62f4490"}
- id: low-mood-026
  text: "Being tired all the time can turn every small job into a calculation about whether you have enough in you for it."
  move: complex reflection
  assumes:
  - "I am tired all the time"
  examples:
  - "im always tired, never any energy"
  - "I have no energy, and I'm tired all day every day."
  - "I'm constantly tired, like even making a sandwich feels like a lot"
  approval: {by: "starter", date: "2026-12-25", digest: "44d93bf98ea5e3dc"}
- id: low-mood-027
  text: "You're running very low on energy. What is taking the most out of you?"
  move: open question
  assumes:
  - "I feel exhausted"
  examples:
  - "i feel so drained these days"
  - "I'm emotionally exhausted and running on empty."
  - "I'm worn out, honestly, just completely wiped"
  approval: {by: "starter", date: "2026-12-25", digest: "f655e3d52dea09ad"}
- id: low-mood-028
  text: "Constant tiredness can have physical causes, so a check with a doctor is worth considering. Meanwhile, you could note when your energy is best and save that time for what matters most."
  move: suggestion
  assumes:
  - "I am tired all the time"
  examples:
  - "always tired what should i do"
  - "I'm tired all the time. How can I get some energy back?"
  - "any advice, because I'm exhausted every single day"
  approval: {by: "starter", date: "2026-12-25", digest: "acd59948ec5b910f"}
- id: low-mood-029
  text: "With motivation gone, you can know exactly what needs doing and still be unable to start. That can be baffling as well as frustrating."
  move: complex reflection
  assumes:
  - "I have no motivation"
  examples:
  - "i have zero motivation for anything"
  - "I know what I should be doing, but I can't find the motivation."
  - "I just can't be bothered with anything, my drive has totally gone"
  approval: {by: "starter", date: "2026-12-25", digest: "892ec04562bb619e"}
- id: low-mood-030
  text: "Motivation is in short supply. If a little came back, what would you want to spend it on first?"
  move: open question
  assumes:
  - "I have no motivation"
  examples:
  - "got no motivation to do anything"
  - "I've been feeling really unmotivated lately."
  - "I want to get going but there's just no motivation there"
  approval: {by: "starter", date: "2026-12-25", digest: "85cd02f044670ef6"}
- id: low-mood-031
  text: "The drive to do things isn't there, and getting started is a struggle."
  move: simple reflection
  assumes:
  - "I have no motivation"
  examples:
  - "i cant motivate myself at all"
  - "I've lost all my motivation and I don't feel like doing anything."
  - "I sit there and sit there and I can't make myself do stuff, no motivation"
  approval: {by: "starter", date: "2026-12-25", digest: "e695d54e07058a3d"}
- id: low-mood-032
  text: "Motivation often turns up after starting. You could shrink one task to two minutes, such as washing a single cup, and give yourself full permission to stop there."
  move: suggestion
  assumes:
  - "I have no motivation"
  examples:
  - "how do i get motivated, i have none"
  - "What can I do when I have no motivation at all?"
  - "I need tips for getting started on things because my motivation's gone"
  approval: {by: "starter", date: "2026-12-25", digest: "44260b599b6ef223"}
- id: low-mood-033
  text: "When getting out of bed is a struggle, the day asks a lot of you before it has even begun."
  move: complex reflection
  assumes:
  - "I struggle to get out of bed"
  examples:
  - "i cant even get out of bed"
  - "Most mornings it takes everything I have just to get up."
  - "I just lie there under the covers, I can't face getting up"
  approval: {by: "starter", date: "2026-12-25", digest: "acada2c840f7ab76"}
- id: low-mood-034
  text: "Getting out of bed is hard for you. What goes through your mind while you're lying there?"
  move: open question
  assumes:
  - "I struggle to get out of bed"
  examples:
  - "stayed in bed all day again, couldnt get up"
  - "I find it really hard to get out of bed and face the day."
  - "the alarm goes and I just can't make myself get up"
  approval: {by: "starter", date: "2026-12-25", digest: "6a92f92d40c1f34f"}
- id: low-mood-035
  text: "You could make the first step smaller than getting up: sit up, put your feet down, then open the curtains. Having one pleasant thing waiting, like a warm drink, may help."
  move: suggestion
  assumes:
  - "I struggle to get out of bed"
  examples:
  - "how do i make myself get out of bed"
  - "I struggle to get up when I'm low. Any advice?"
  - "mornings are the worst, I can't get out of bed, what can I try"
  approval: {by: "starter", date: "2026-12-25", digest: "407c83dd4e726e20"}
- id: low-mood-036
  text: "The tears keep coming, and a lot of feeling is close to the surface."
  move: simple reflection
  assumes:
  - "I cry a lot"
  examples:
  - "i cant stop crying these days"
  - "I've been crying nearly every day."
  - "I keep bursting into tears, the smallest thing sets me off"
  approval: {by: "starter", date: "2026-12-25", digest: "f911533e9a5c9a75"}
- id: low-mood-037
  text: "You've been in tears. What do you think they're about, if you can tell?"
  move: open question
  assumes:
  - "I have been crying"
  examples:
  - "ive been crying all day long"
  - "I've just been sitting here crying."
  - "sorry, I'm a mess, I've been in tears for the last hour"
  approval: {by: "starter", date: "2026-12-25", digest: "2d25117225b8bde4"}
- id: low-mood-038
  text: "Crying without knowing why can be unnerving, as though your feelings have got ahead of your words."
  move: complex reflection
  assumes:
  - "I cry for no reason"
  examples:
  - "i keep crying for no reason"
  - "I start crying out of nowhere and I can't explain it."
  - "I'll be doing the dishes and suddenly I'm crying, no idea why"
  approval: {by: "starter", date: "2026-12-25", digest: "d64b37e924a61f81"}
- id: low-mood-039
  text: "Being unable to cry can leave the feeling stuck, with no way to get any release from it."
  move: complex reflection
  assumes:
  - "I cannot cry"
  examples:
  - "i want to cry but i cant"
  - "I feel like I need a good cry, but the tears won't come."
  - "it's weird, I can't even cry anymore"
  approval: {by: "starter", date: "2026-12-25", digest: "c643b84d0022046b"}
- id: low-mood-040
  text: "Numbness can be distressing in its own way, like watching your life from a step outside it."
  move: complex reflection
  assumes:
  - "I feel numb"
  examples:
  - "i just feel numb to everything"
  - "I don't feel happy or sad. I don't feel anything at all."
  - "it's like I'm switched off, numb, nothing gets through"
  approval: {by: "starter", date: "2026-12-25", digest: "3c5f9bf0b91cbabc"}
- id: low-mood-041
  text: "Your feelings have gone quiet. When did you first notice the numbness?"
  move: open question
  assumes:
  - "I feel numb"
  examples:
  - "i feel nothing, im totally numb"
  - "I've become emotionally numb and flat."
  - "I know I should feel something but I'm just kind of numb"
  approval: {by: "starter", date: "2026-12-25", digest: "36337cf4c9ab1b24"}
- id: low-mood-042
  text: "There's an emptiness inside, as though something that should be there is missing."
  move: simple reflection
  assumes:
  - "I feel empty"
  examples:
  - "i just feel so empty inside"
  - "There's a hollow feeling in me that nothing seems to fill."
  - "just empty, you know, like there's a big hole in me"
  approval: {by: "starter", date: "2026-12-25", digest: "aad6d693d8e78066"}
- id: low-mood-043
  text: "When things you used to enjoy stop giving you anything, it can feel like losing a part of who you are."
  move: complex reflection
  assumes:
  - "I have lost interest in things"
  examples:
  - "nothing interests me like it used to"
  - "I've lost interest in all the hobbies I used to love."
  - "I used to paint and play games and now I just don't care about any of it"
  approval: {by: "starter", date: "2026-12-25", digest: "ff298a18e6c6eb93"}
- id: low-mood-044
  text: "Your interest in things has faded. What did you use to enjoy, and what did it give you?"
  move: open question
  assumes:
  - "I have lost interest in things"
  examples:
  - "ive lost interest in pretty much everything"
  - "I don't enjoy the things I used to enjoy."
  - "all the stuff I liked, I've just gone off it"
  approval: {by: "starter", date: "2026-12-25", digest: "f1c457b921513c04"}
- id: low-mood-045
  text: "The pleasure has drained out of things, and nothing feels much fun."
  move: simple reflection
  assumes:
  - "I do not enjoy anything"
  examples:
  - "nothing is fun for me anymore"
  - "I don't get any joy out of anything I do."
  - "I go along and do things but I don't enjoy any of them"
  approval: {by: "starter", date: "2026-12-25", digest: "20a9e18564234282"}
- id: low-mood-046
  text: "You could try a short, easy version of something you once liked, with no pressure to enjoy it. Interest sometimes returns slowly. If it stays away, that's worth mentioning to a doctor."
  move: suggestion
  assumes:
  - "I have lost interest in things"
  examples:
  - "how do i enjoy things again, ive lost interest"
  - "I've lost interest in my hobbies. How can I get it back?"
  - "nothing appeals to me now, what do you suggest I do"
  approval: {by: "starter", date: "2026-12-25", digest: "5b1e873646f39307"}
- id: low-mood-047
  text: "Boredom can be more wearing than it sounds. Perhaps you're wanting something that really holds your interest or matters to you."
  move: complex reflection
  assumes:
  - "I am bored"
  examples:
  - "im so bored with my life"
  - "I'm bored all the time and nothing holds my attention."
  - "there's nothing to do, I'm just bored out of my mind"
  approval: {by: "starter", date: "2026-12-25", digest: "f9e5cc15c2407e9f"}
- id: low-mood-048
  text: "You're bored with how things are. What would make a day feel well spent?"
  move: open question
  assumes:
  - "I am bored"
  examples:
  - "im bored, got nothing going on"
  - "My life has become really dull and I'm bored of it."
  - "I just scroll and watch TV, I'm so bored"
  approval: {by: "starter", date: "2026-12-25", digest: "43b2e18144f3f0bd"}
- id: low-mood-049
  text: "The days are running together, each one much like the last."
  move: simple reflection
  assumes:
  - "Every day feels the same"
  examples:
  - "every single day is the same"
  - "I get up, work, eat and sleep, and every day feels identical."
  - "it's the same thing over and over, same day on repeat, going through the motions"
  approval: {by: "starter", date: "2026-12-25", digest: "539afd7a3c911e9d"}
- id: low-mood-050
  text: "Feeling stuck suggests that part of you wants to be moving, even if the direction isn't clear yet."
  move: complex reflection
  assumes:
  - "I feel stuck"
  examples:
  - "i feel stuck in a rut"
  - "I feel like my life is going nowhere and I'm stuck."
  - "I'm just stuck, spinning my wheels, nothing changes"
  approval: {by: "starter", date: "2026-12-25", digest: "6763a189a5106116"}
- id: low-mood-051
  text: "It's hard to find hope just now, and I want to take that seriously. How bad does it get at the lowest moments?"
  move: open question
  assumes:
  - "I feel hopeless"
  examples:
  - "i feel so hopeless about everything"
  - "I've lost hope that things will ever get better."
  - "it all seems pretty hopeless to me, I can't see it changing"
  approval: {by: "starter", date: "2026-12-25", digest: "000946a4d8c8f84f"}
- id: low-mood-052
  text: "With nothing to look forward to, it can be hard to find something to pull you through the week."
  move: complex reflection
  assumes:
  - "I have nothing to look forward to"
  examples:
  - "i have nothing to look forward to"
  - "I look at my calendar and there's nothing I'm looking forward to."
  - "I used to get excited about stuff coming up and now I've nothing to look forward to"
  approval: {by: "starter", date: "2026-12-25", digest: "6d46062e4f900855"}
- id: low-mood-053
  text: "Acting as though you're fine takes energy, and it can be lonely when people believe it."
  move: complex reflection
  assumes:
  - "I pretend to be fine"
  examples:
  - "i pretend im ok but im not"
  - "I put on a smile for everyone and pretend I'm fine."
  - "everyone thinks I'm happy because I fake it, I act like it's all good"
  approval: {by: "starter", date: "2026-12-25", digest: "23f8d3d85e1fc215"}
- id: low-mood-054
  text: "Pulling back from people may save the little energy you have, and it can also leave you alone with how you feel."
  move: complex reflection
  assumes:
  - "I have withdrawn from people"
  examples:
  - "ive been isolating myself from everyone"
  - "Since feeling low I've withdrawn from everyone and stopped answering messages."
  - "I've kind of shut myself away, I don't see anybody"
  approval: {by: "starter", date: "2026-12-25", digest: "34f7381eac11046d"}
- id: low-mood-055
  text: "The everyday business of looking after yourself has become hard to keep up."
  move: simple reflection
  assumes:
  - "I struggle to look after myself"
  examples:
  - "cant even shower or brush my teeth"
  - "I've stopped taking care of myself, and even basic things feel like too much."
  - "I'm not looking after myself, not washing, not getting dressed"
  approval: {by: "starter", date: "2026-12-25", digest: "743bcf4e8e40f645"}
- id: low-mood-056
  text: "Chores that pile up can start to feel like a reproach every time you see them, which makes starting harder still."
  move: complex reflection
  assumes:
  - "I am behind on housework"
  examples:
  - "house is a mess and i cant face cleaning"
  - "The dishes and laundry have been piling up because I feel so low."
  - "I've let the housework go and I just look at it all"
  approval: {by: "starter", date: "2026-12-25", digest: "5fe8ca957b5fc23a"}
- id: low-mood-057
  text: "Being told to cheer up can sting. If it were that simple, I imagine you would have done it already."
  move: complex reflection
  assumes:
  - "People tell me to cheer up"
  examples:
  - "everyone tells me to just cheer up"
  - "My family keep saying I should cheer up and snap out of it."
  - "people go oh cheer up, think positive, like I hadn't thought of that"
  approval: {by: "starter", date: "2026-12-25", digest: "9c6a317e9269c426"}
- id: low-mood-058
  text: "You've been keeping how low you feel to yourself. What makes it hard to tell someone?"
  move: open question
  assumes:
  - "I have not told anyone I feel low"
  examples:
  - "havent told anyone how depressed i am"
  - "Nobody knows how low I've been because I keep it to myself."
  - "you're the first I've said it to, that I'm this down"
  approval: {by: "starter", date: "2026-12-25", digest: "02f63b4bc907d6e2"}
- id: low-mood-059
  text: "You could pick one person you trust and keep it simple: \"I've been feeling low and I'd like to talk. You don't need to fix it.\" A message is fine if speaking feels hard."
  move: suggestion
  assumes:
  - "I want to tell someone I feel low"
  examples:
  - "how do i tell someone im depressed"
  - "I want to tell my family how low I've been. What should I say?"
  - "I'd like to open up to a friend about feeling down but how do I even start"
  approval: {by: "starter", date: "2026-12-25", digest: "df3a51ef8ea2f41a"}
- id: low-mood-060
  text: "The darker months pull your mood down, and knowing they come round every year may bring its own dread."
  move: complex reflection
  assumes:
  - "I feel low in winter"
  examples:
  - "i always get depressed in winter"
  - "My mood drops every winter when the days get shorter."
  - "soon as it's winter and dark at four I just get so down"
  approval: {by: "starter", date: "2026-12-25", digest: "7b5c2283817d9fb9"}
- id: low-mood-061
  text: "Your mood goes up and down, so it's hard to know what to expect from yourself."
  move: simple reflection
  assumes:
  - "My mood goes up and down"
  examples:
  - "my moods are all over the place"
  - "Some days I feel fine and other days I'm really low."
  - "up one minute, down the next, it's a rollercoaster with me"
  approval: {by: "starter", date: "2026-12-25", digest: "2b62493e8118cb2e"}
- id: low-mood-062
  text: "You've noticed your mood sinking further. What is different now from before?"
  move: open question
  assumes:
  - "My mood is getting worse"
  examples:
  - "my mood just keeps getting worse"
  - "I feel lower with each week that passes."
  - "I was down before but it's got a lot worse recently"
  approval: {by: "starter", date: "2026-12-25", digest: "ab0140a5dadc9bd6"}
- id: low-mood-063
  text: "Your mood is low and your energy is too. Each can feed the other, leaving little to work with."
  move: summary
  assumes:
  - "I feel down"
  - "I feel exhausted"
  examples:
  - "im feeling really down and exhausted"
  - "I'm low in mood and completely worn out."
  - "I'm just so drained and so down, both really"
  approval: {by: "starter", date: "2026-12-25", digest: "5ff26701bfe0519c"}
- id: low-mood-064
  text: "You're feeling depressed, and it's reaching into your work as well, so there's that to manage on top of how you feel."
  move: summary
  assumes:
  - "I feel depressed"
  - "I am struggling at work"
  examples:
  - "depressed and falling behind at work"
  - "My depression is making it really hard to do my job."
  - "I'm so depressed I just stare at the screen, my work's really suffering"
  approval: {by: "starter", date: "2026-12-25", digest: "7dea2c39ba00b564"}
- id: low-mood-065
  text: "You keep getting through the days even while feeling low. That takes persistence, much of it unseen."
  move: affirmation
  assumes:
  - "I keep going despite feeling low"
  examples:
  - "im depressed but i keep going"
  - "Even though I feel low, I still get up and do what needs doing."
  - "I feel rubbish, really down, but I push on every day"
  approval: {by: "starter", date: "2026-12-25", digest: "6a5d32973859ff95"}
- id: low-mood-066
  text: "You got yourself out for a walk. When energy or mood is low, that can take real determination."
  move: affirmation
  assumes:
  - "I went for a walk"
  examples:
  - "felt low but i went for a walk"
  - "I made myself go for a walk today even though I didn't want to."
  - "I did get out, just a walk round the block, first time in days"
  approval: {by: "starter", date: "2026-12-25", digest: "4e6f0849516dfcab"}
- id: low-mood-067
  text: "You want to feel better, and you're giving that some attention by talking about it. That's you taking your own side."
  move: affirmation
  assumes:
  - "I want to feel better"
  examples:
  - "i just want to feel better"
  - "I'm tired of being down and I want to be happy again."
  - "I don't wanna stay like this, I really want to get better"
  approval: {by: "starter", date: "2026-12-25", digest: "1058d6cb3d139faf"}
- id: low-mood-068
  text: "You'd like to be happy. What would be the first small sign that things were heading that way?"
  move: open question
  assumes:
  - "I want to be happy"
  examples:
  - "i just want to be happy"
  - "All I want is to feel happy and enjoy life again."
  - "I wanna be happy, like properly happy, is that too much to ask"
  approval: {by: "starter", date: "2026-12-25", digest: "e7c75585a9a50c38"}
- id: low-mood-069
  text: "Things feel a little lighter for you. What has helped, even slightly?"
  move: open question
  assumes:
  - "My mood has improved"
  examples:
  - "my mood is a bit better today"
  - "My mood has really improved over the last couple of weeks."
  - "I'm not as down as I was, actually had a few good days"
  approval: {by: "starter", date: "2026-12-25", digest: "16940c1e9f6bfa4e"}
- id: low-mood-070
  text: "You've reached out for help with your mood, which can be hardest to do just when it's most needed."
  move: affirmation
  assumes:
  - "I asked for help with my mood"
  examples:
  - "finally asked for help with my depression"
  - "I went to the doctor and asked for help with my low mood."
  - "I did it, I rang a counselor about how down I've been"
  approval: {by: "starter", date: "2026-12-25", digest: "6b164a500381de30"}
- id: low-mood-071
  text: "Loving a partner who is depressed can leave you feeling helpless, and perhaps missing them even when they're beside you."
  move: complex reflection
  assumes:
  - "My partner is depressed"
  examples:
  - "my husband is going through depression"
  - "My girlfriend has depression and nothing I do seems to help."
  - "my partner's been so depressed, barely talks, it's hard"
  approval: {by: "starter", date: "2026-12-25", digest: "3299e5f99c599487"}
- id: low-mood-072
  text: "Your friend is depressed, and it's on your mind. How is it affecting you?"
  move: open question
  assumes:
  - "My friend is depressed"
  examples:
  - "my best friend is really depressed"
  - "A close friend of mine has depression and I'm worried."
  - "it's about my mate, he's really depressed and I don't know what to do"
  approval: {by: "starter", date: "2026-12-25", digest: "afe4b8b0e84bb843"}
- id: low-mood-073
  text: "You could tell them what you've noticed, listen, and offer one practical thing, like company at a doctor's appointment. If you fear for their safety, ask directly and get urgent help."
  move: suggestion
  assumes:
  - "Someone I know is depressed"
  examples:
  - "how do i help my depressed friend"
  - "My brother has depression. How can I support him?"
  - "my mom's depressed, what do I say, what should I be doing"
  approval: {by: "starter", date: "2026-12-25", digest: "4cef3c8cf93ead36"}
- id: low-mood-074
  text: "Low mood often saps energy and concentration, so ordinary tasks really can take more effort. Many people mistake that for laziness in themselves."
  move: information
  assumes:
  - "I feel depressed"
  examples:
  - "am i just lazy or is it my depression"
  - "Is it normal that everything is so hard now that I'm depressed?"
  - "why can't I do simple stuff when I'm depressed like this"
  approval: {by: "starter", date: "2026-12-25", digest: "ec5d647c433fe219"}
- id: low-mood-075
  text: "You're not doing well, and I'd like to understand. What has been the hardest part?"
  move: open question
  assumes:
  - "I am not doing well"
  examples:
  - "im really not ok right now"
  - "I haven't been doing very well lately, to be honest."
  - "not good, yeah, I'm not doing so good"
  approval: {by: "starter", date: "2026-12-25", digest: "34b796e285eab7e4"}
