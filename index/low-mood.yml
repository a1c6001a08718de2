format: 1
origin: "model-written"
replies:
- id: low-mood-001
  text: "Feeling depressed can make everything heavier, including things that look simple from the outside. Even putting it into words may have taken some effort."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel depressed"
  examples:
  - "im so depressed at the moment"
  - "I've been feeling really depressed lately and I don't know what to do."
  - "well it's depression I guess, I've just been in a bad place"
  approval: {by: "starter", date: "2026-12-29", digest: "368137145499a52d"}
- id: low-mood-002
  text: "Depression is a different experience for each person. What have your days been like?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel depressed"
  examples:
  - "i feel depressed and need to talk"
  - "I'm struggling with depression and wanted to talk to somebody."
  - "yeah so I've been pretty depressed, that's why I'm here"
  approval: {by: "starter", date: "2026-12-29", digest: "968aaada83b99877"}
- id: low-mood-003
  text: "Thank you for telling me you feel depressed. What was going on in your life around the time it began?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel depressed"
  examples:
  - "been feeling depressed for a few weeks"
  - "I've become quite depressed, which isn't like me."
  - "at some point I just started getting depressed and it hasn't shifted"
  approval: {by: "starter", date: "2026-12-29", digest: "91f1b1019002ee12"}
- id: low-mood-004
  text: "When you feel depressed, small steps count. You could choose one today, such as five minutes outside or messaging someone. If it has lasted two weeks or feels severe, a doctor is worth seeing."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel depressed"
  examples:
  - "what can i do about my depression"
  - "I feel depressed. Do you have any advice on how to start feeling better?"
  - "how do I get out of this, I'm so depressed and I need some ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "f134d8f1f261a96c"}
- id: low-mood-005
  text: "You're wondering whether this might be depression. I can't diagnose that, though a doctor can assess it. What changes have you noticed in yourself?"
  move: open question
  action: asking for the story
  assumes:
  - "I think I might be depressed"
  examples:
  - "i think i might be depressed"
  - "I'm starting to wonder whether I have depression."
  - "could this be depression, I think maybe it is, I don't know"
  approval: {by: "starter", date: "2026-12-29", digest: "d7b11393016cee9b"}
- id: low-mood-006
  text: "Living with depression for a long time takes stamina, and it can become hard to tell where it ends and you begin."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have been depressed for a long time"
  examples:
  - "ive been depressed for years now"
  - "I've had depression on and off since I was a teenager."
  - "it's been so long with this depression I can't remember anything else"
  approval: {by: "starter", date: "2026-12-29", digest: "d956de0b28e353fa"}
- id: low-mood-007
  text: "Having depression return can be deeply discouraging, perhaps all the more because you remember what it was like before."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My depression has come back"
  examples:
  - "my depression has come back again"
  - "I was doing well for a while, but the depression has returned."
  - "I can feel myself sliding into depression again, same as last time"
  approval: {by: "starter", date: "2026-12-29", digest: "354a0925fab104f2"}
- id: low-mood-008
  text: "You've been given a diagnosis of depression. How does that sit with you?"
  move: open question
  action: asking about feelings
  assumes:
  - "I was diagnosed with depression"
  examples:
  - "i just got diagnosed with depression"
  - "My doctor told me I have clinical depression."
  - "so they diagnosed me with depression a while back and yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "afd90f4409cb2e53"}
- id: low-mood-009
  text: "You're feeling down, and it's weighing on you enough to want to say so."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel down"
  examples:
  - "been feeling really down this week"
  - "I've been feeling quite low these past few days."
  - "I'm just a bit down in the dumps, you know, kind of blue"
  approval: {by: "starter", date: "2026-12-29", digest: "2a579880183e0c55"}
- id: low-mood-010
  text: "Your mood is low, and there's room to talk about it here. What has been bringing you down?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel down"
  examples:
  - "i feel kind of low today"
  - "I'm feeling pretty down and could use someone to talk to."
  - "not great to be honest, I've been really down"
  approval: {by: "starter", date: "2026-12-29", digest: "7eace465a857d9f0"}
- id: low-mood-011
  text: "Feeling low can colour everything, so that the hard things look bigger and the good ones barely register."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel down"
  examples:
  - "im so down, everything seems grey"
  - "My mood is very low and everything looks bleak."
  - "it's like there's this cloud over me, I feel down about everything"
  approval: {by: "starter", date: "2026-12-29", digest: "26b7d0bd00b15079"}
- id: low-mood-012
  text: "Low moods sometimes have slightly lighter patches. When, if ever, does yours lift a little?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel down"
  examples:
  - "im down pretty much every day"
  - "I feel low most of the time and can't seem to shake it."
  - "I've been in this funk, just down, day in and day out"
  approval: {by: "starter", date: "2026-12-29", digest: "0ca38f7c53edc784"}
- id: low-mood-013
  text: "When mood is low, ideas can be hard to come by. Would you like me to offer one small thing to try?"
  move: asking permission
  action: asking permission
  assumes:
  - "I feel down"
  examples:
  - "feel so low and dont know what to do"
  - "I'm feeling down and I have no idea how to pick myself up."
  - "I'm just low and I'm out of ideas really"
  approval: {by: "starter", date: "2026-12-29", digest: "e10659a9e2c3e5f7"}
- id: low-mood-014
  text: "You might think of one thing that has lifted your mood even slightly before, such as music, daylight or company, and give it ten minutes. You needn't feel like it first."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel down"
  examples:
  - "how do i cheer myself up, feeling down"
  - "I'm feeling low today. What could I do to lift my mood?"
  - "any suggestions for when you're down like I am"
  approval: {by: "starter", date: "2026-12-29", digest: "b826cfe2dd6fbfbd"}
- id: low-mood-015
  text: "There's a sadness with you just now. You can take your time with it here."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel sad"
  examples:
  - "im just really sad right now"
  - "I feel so sad today and I needed to tell someone."
  - "I don't know, I'm sad, that's all, really sad"
  approval: {by: "starter", date: "2026-12-29", digest: "c77fd1d554ad3032"}
- id: low-mood-016
  text: "You're feeling sad. What would you like to tell me about what's behind it?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel sad"
  examples:
  - "feeling sad and want to talk"
  - "I've been very sad and upset recently."
  - "things have happened and I'm just so sad about it all"
  approval: {by: "starter", date: "2026-12-29", digest: "e06bf656715f6f48"}
- id: low-mood-017
  text: "Sadness that's there all the time can be exhausting. Perhaps you long for even an hour of feeling lighter."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am sad all the time"
  examples:
  - "im sad literally all the time"
  - "I wake up sad and I go to bed sad, every day."
  - "it never goes, this sadness, it's always there in the background"
  approval: {by: "starter", date: "2026-12-29", digest: "673e6b4dfc09b602"}
- id: low-mood-018
  text: "Feeling low without knowing why can be confusing, and it may make it harder to explain to anyone or ask for comfort."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know why I feel sad"
  examples:
  - "i feel sad for no reason"
  - "Nothing has happened, so I can't understand why I feel so down."
  - "I just get sad and I couldn't even tell you why"
  approval: {by: "starter", date: "2026-12-29", digest: "22ab71946b5a1bb3"}
- id: low-mood-019
  text: "There are good things in your life, and you still feel unhappy. Both are true, and perhaps the mismatch makes it harder."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I have a good life"
  - "I feel unhappy"
  examples:
  - "my life is good but im still unhappy"
  - "I have a nice home and a loving family, a good life really, yet I'm miserable."
  - "on paper my life's great so why am I so unhappy"
  approval: {by: "starter", date: "2026-12-29", digest: "dffa28ce4058f121"}
- id: low-mood-020
  text: "You're unhappy with how things are. What feels most missing?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel unhappy"
  examples:
  - "im just not happy these days"
  - "I'm really unhappy with my life at the moment."
  - "I'm miserable if I'm honest, nothing's how I want it"
  approval: {by: "starter", date: "2026-12-29", digest: "c2e04f2fb70c3233"}
- id: low-mood-021
  text: "When happiness feels that far back, you may miss it and also wonder how to find your way to it again."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I have not been happy for a long time"
  examples:
  - "cant remember the last time i was happy"
  - "I haven't felt properly happy in years."
  - "it's been ages, like ages, since I was actually happy"
  approval: {by: "starter", date: "2026-12-29", digest: "2d69ada1d6abd43e"}
- id: low-mood-022
  text: "It's been a rough day for you. What made it so hard?"
  move: open question
  action: asking for the story
  assumes:
  - "I had a bad day"
  examples:
  - "ive had a really bad day"
  - "Today has been awful from start to finish."
  - "ugh, what a day, it was just a terrible day for me"
  approval: {by: "starter", date: "2026-12-29", digest: "c3bde0de62f8f38e"}
- id: low-mood-023
  text: "You're going through a hard stretch, and it's taking something out of you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am having a hard time"
  examples:
  - "im having a hard time lately"
  - "I've been going through a really rough patch."
  - "things have been tough, I'm struggling quite a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "d10b88f88ee3d8ed"}
- id: low-mood-024
  text: "When one thing after another goes wrong, there's no time to get your footing. You may be wondering when you get a break."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Things keep going wrong for me"
  examples:
  - "everything keeps going wrong for me"
  - "It's been one bad thing after another and I can't catch a break."
  - "nothing ever goes right for me, every time I get up something else knocks me down"
  approval: {by: "starter", date: "2026-12-29", digest: "9840fd0bd1650109"}
- id: low-mood-025
  text: "You're worn out, with very little energy left to draw on."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel exhausted"
  examples:
  - "im just so exhausted right now"
  - "I feel completely drained, mentally and physically."
  - "I'm just shattered, I've got nothing left in the tank"
  approval: {by: "starter", date: "2026-12-29", digest: "93efb9c756283080"}
- id: low-mood-026
  text: "Being tired all the time can turn every small job into a calculation about whether you have enough in you for it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am tired all the time"
  examples:
  - "im always tired, never any energy"
  - "I have no energy, and I'm tired all day every day."
  - "I'm constantly tired, like even making a sandwich feels like a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "ff89680e95e171af"}
- id: low-mood-027
  text: "You're running very low on energy. What is taking the most out of you?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel exhausted"
  examples:
  - "i feel so drained these days"
  - "I'm emotionally exhausted and running on empty."
  - "I'm worn out, honestly, just completely wiped"
  approval: {by: "starter", date: "2026-12-29", digest: "e0d0be0475d93a46"}
- id: low-mood-028
  text: "Constant tiredness can have physical causes, so a check with a doctor is worth considering. Meanwhile, you could note when your energy is best and save that time for what matters most."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am tired all the time"
  examples:
  - "always tired what should i do"
  - "I'm tired all the time. How can I get some energy back?"
  - "any advice, because I'm exhausted every single day"
  approval: {by: "starter", date: "2026-12-29", digest: "ef1cc0ba44e01a40"}
- id: low-mood-029
  text: "With motivation gone, you can know exactly what needs doing and still be unable to start. That can be baffling as well as frustrating."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no motivation"
  examples:
  - "i have zero motivation for anything"
  - "I know what I should be doing, but I can't find the motivation."
  - "I just can't be bothered with anything, my drive has totally gone"
  approval: {by: "starter", date: "2026-12-29", digest: "e64f488ed9f32e87"}
- id: low-mood-030
  text: "Motivation is in short supply. If a little came back, what would you want to spend it on first?"
  move: open question
  action: asking what they want
  assumes:
  - "I have no motivation"
  examples:
  - "got no motivation to do anything"
  - "I've been feeling really unmotivated lately."
  - "I want to get going but there's just no motivation there"
  approval: {by: "starter", date: "2026-12-29", digest: "ce64d63ebb00f9f5"}
- id: low-mood-031
  text: "The drive to do things isn't there, and getting started is a struggle."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I have no motivation"
  examples:
  - "i cant motivate myself at all"
  - "I've lost all my motivation and I don't feel like doing anything."
  - "I sit there and sit there and I can't make myself do stuff, no motivation"
  approval: {by: "starter", date: "2026-12-29", digest: "63ef87e1f55718ca"}
- id: low-mood-032
  text: "Motivation often turns up after starting. You could shrink one task to two minutes, such as washing a single cup, and give yourself full permission to stop there."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have no motivation"
  examples:
  - "how do i get motivated, i have none"
  - "What can I do when I have no motivation at all?"
  - "I need tips for getting started on things because my motivation's gone"
  approval: {by: "starter", date: "2026-12-29", digest: "f61d60beb3672644"}
- id: low-mood-033
  text: "When getting out of bed is a struggle, the day asks a lot of you before it has even begun."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I struggle to get out of bed"
  examples:
  - "i cant even get out of bed"
  - "Most mornings it takes everything I have just to get up."
  - "I just lie there under the covers, I can't face getting up"
  approval: {by: "starter", date: "2026-12-29", digest: "db760b6e4b876f46"}
- id: low-mood-034
  text: "Getting out of bed is hard for you. What goes through your mind while you're lying there?"
  move: open question
  action: asking about feelings
  assumes:
  - "I struggle to get out of bed"
  examples:
  - "stayed in bed all day again, couldnt get up"
  - "I find it really hard to get out of bed and face the day."
  - "the alarm goes and I just can't make myself get up"
  approval: {by: "starter", date: "2026-12-29", digest: "b9747cb4752992cd"}
- id: low-mood-035
  text: "You could make the first step smaller than getting up: sit up, put your feet down, then open the curtains. Having one pleasant thing waiting, like a warm drink, may help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I struggle to get out of bed"
  examples:
  - "how do i make myself get out of bed"
  - "I struggle to get up when I'm low. Any advice?"
  - "mornings are the worst, I can't get out of bed, what can I try"
  approval: {by: "starter", date: "2026-12-29", digest: "7067c2182bf6f28d"}
- id: low-mood-036
  text: "The tears keep coming, and a lot of feeling is close to the surface."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I cry a lot"
  examples:
  - "i cant stop crying these days"
  - "I've been crying nearly every day."
  - "I keep bursting into tears, the smallest thing sets me off"
  approval: {by: "starter", date: "2026-12-29", digest: "4367c7c75948c548"}
- id: low-mood-037
  text: "You've been in tears. What do you think they're about, if you can tell?"
  move: open question
  action: asking for their view
  assumes:
  - "I have been crying"
  examples:
  - "ive been crying all day long"
  - "I've just been sitting here crying."
  - "sorry, I'm a mess, I've been in tears for the last hour"
  approval: {by: "starter", date: "2026-12-29", digest: "252cc5ec79c05f31"}
- id: low-mood-038
  text: "Crying without knowing why can be unnerving, as though your feelings have got ahead of your words."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cry for no reason"
  examples:
  - "i keep crying for no reason"
  - "I start crying out of nowhere and I can't explain it."
  - "I'll be doing the dishes and suddenly I'm crying, no idea why"
  approval: {by: "starter", date: "2026-12-29", digest: "e108447af033af2c"}
- id: low-mood-039
  text: "Being unable to cry can leave the feeling stuck, with no way to get any release from it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot cry"
  examples:
  - "i want to cry but i cant"
  - "I feel like I need a good cry, but the tears won't come."
  - "it's weird, I can't even cry anymore"
  approval: {by: "starter", date: "2026-12-29", digest: "f3029e606ace3426"}
- id: low-mood-040
  text: "Numbness can be distressing in its own way, like watching your life from a step outside it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel numb"
  examples:
  - "i just feel numb to everything"
  - "I don't feel happy or sad. I don't feel anything at all."
  - "it's like I'm switched off, numb, nothing gets through"
  approval: {by: "starter", date: "2026-12-29", digest: "4afb2299c618c208"}
- id: low-mood-041
  text: "Your feelings have gone quiet. When did you first notice the numbness?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel numb"
  examples:
  - "i feel nothing, im totally numb"
  - "I've become emotionally numb and flat."
  - "I know I should feel something but I'm just kind of numb"
  approval: {by: "starter", date: "2026-12-29", digest: "e87e91c7e1c204ef"}
- id: low-mood-042
  text: "There's an emptiness inside, as though something that should be there is missing."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel empty"
  examples:
  - "i just feel so empty inside"
  - "There's a hollow feeling in me that nothing seems to fill."
  - "just empty, you know, like there's a big hole in me"
  approval: {by: "starter", date: "2026-12-29", digest: "adef6fefeb029cfe"}
- id: low-mood-043
  text: "When things you used to enjoy stop giving you anything, it can feel like losing a part of who you are."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have lost interest in things"
  examples:
  - "nothing interests me like it used to"
  - "I've lost interest in all the hobbies I used to love."
  - "I used to paint and play games and now I just don't care about any of it"
  approval: {by: "starter", date: "2026-12-29", digest: "9b9cbfca5553e9a7"}
- id: low-mood-044
  text: "Your interest in things has faded. What did you use to enjoy, and what did it give you?"
  move: open question
  action: asking what they want
  assumes:
  - "I have lost interest in things"
  examples:
  - "ive lost interest in pretty much everything"
  - "I don't enjoy the things I used to enjoy."
  - "all the stuff I liked, I've just gone off it"
  approval: {by: "starter", date: "2026-12-29", digest: "bf4c4a0184f1db80"}
- id: low-mood-045
  text: "The pleasure has drained out of things, and nothing feels much fun."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I do not enjoy anything"
  examples:
  - "nothing is fun for me anymore"
  - "I don't get any joy out of anything I do."
  - "I go along and do things but I don't enjoy any of them"
  approval: {by: "starter", date: "2026-12-29", digest: "5bc4bc6208f73e51"}
- id: low-mood-046
  text: "You could try a short, easy version of something you once liked, with no pressure to enjoy it. Interest sometimes returns slowly. If it stays away, that's worth mentioning to a doctor."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have lost interest in things"
  examples:
  - "how do i enjoy things again, ive lost interest"
  - "I've lost interest in my hobbies. How can I get it back?"
  - "nothing appeals to me now, what do you suggest I do"
  approval: {by: "starter", date: "2026-12-29", digest: "6244ff6603d7793b"}
- id: low-mood-047
  text: "Boredom can be more wearing than it sounds. Perhaps you're wanting something that really holds your interest or matters to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I am bored"
  examples:
  - "im so bored with my life"
  - "I'm bored all the time and nothing holds my attention."
  - "there's nothing to do, I'm just bored out of my mind"
  approval: {by: "starter", date: "2026-12-29", digest: "86cffd7d0ff0a1bb"}
- id: low-mood-048
  text: "You're bored with how things are. What would make a day feel well spent?"
  move: open question
  action: asking what they want
  assumes:
  - "I am bored"
  examples:
  - "im bored, got nothing going on"
  - "My life has become really dull and I'm bored of it."
  - "I just scroll and watch TV, I'm so bored"
  approval: {by: "starter", date: "2026-12-29", digest: "89dfdbba1d88b197"}
- id: low-mood-049
  text: "The days are running together, each one much like the last."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Every day feels the same"
  examples:
  - "every single day is the same"
  - "I get up, work, eat and sleep, and every day feels identical."
  - "it's the same thing over and over, same day on repeat, going through the motions"
  approval: {by: "starter", date: "2026-12-29", digest: "2ad00f6a876cdc4f"}
- id: low-mood-050
  text: "Feeling stuck suggests that part of you wants to be moving, even if the direction isn't clear yet."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I feel stuck"
  examples:
  - "i feel stuck in a rut"
  - "I feel like my life is going nowhere and I'm stuck."
  - "I'm just stuck, spinning my wheels, nothing changes"
  approval: {by: "starter", date: "2026-12-29", digest: "9f052a94d47e3a19"}
- id: low-mood-051
  text: "It's hard to find hope just now, and I want to take that seriously. How bad does it get at the lowest moments?"
  move: open question
  action: asking about feelings
  assumes:
  - "I feel hopeless"
  examples:
  - "i feel so hopeless about everything"
  - "I've lost hope that things will ever get better."
  - "it all seems pretty hopeless to me, I can't see it changing"
  approval: {by: "starter", date: "2026-12-29", digest: "2be7e83be6a0a23b"}
- id: low-mood-052
  text: "With nothing to look forward to, it can be hard to find something to pull you through the week."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have nothing to look forward to"
  examples:
  - "i have nothing to look forward to"
  - "I look at my calendar and there's nothing I'm looking forward to."
  - "I used to get excited about stuff coming up and now I've nothing to look forward to"
  approval: {by: "starter", date: "2026-12-29", digest: "dfba874bb30618ed"}
- id: low-mood-053
  text: "Acting as though you're fine takes energy, and it can be lonely when people believe it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I pretend to be fine"
  examples:
  - "i pretend im ok but im not"
  - "I put on a smile for everyone and pretend I'm fine."
  - "everyone thinks I'm happy because I fake it, I act like it's all good"
  approval: {by: "starter", date: "2026-12-29", digest: "8169895eae2f1e59"}
- id: low-mood-054
  text: "Pulling back from people may save the little energy you have, and it can also leave you alone with how you feel."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I have withdrawn from people"
  examples:
  - "ive been isolating myself from everyone"
  - "Since feeling low I've withdrawn from everyone and stopped answering messages."
  - "I've kind of shut myself away, I don't see anybody"
  approval: {by: "starter", date: "2026-12-29", digest: "2fd2593bbccb92bd"}
- id: low-mood-055
  text: "The everyday business of looking after yourself has become hard to keep up."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I struggle to look after myself"
  examples:
  - "cant even shower or brush my teeth"
  - "I've stopped taking care of myself, and even basic things feel like too much."
  - "I'm not looking after myself, not washing, not getting dressed"
  approval: {by: "starter", date: "2026-12-29", digest: "6139d1b1b8497f0b"}
- id: low-mood-056
  text: "Chores that pile up can start to feel like a reproach every time you see them, which makes starting harder still."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am behind on housework"
  examples:
  - "house is a mess and i cant face cleaning"
  - "The dishes and laundry have been piling up because I feel so low."
  - "I've let the housework go and I just look at it all"
  approval: {by: "starter", date: "2026-12-29", digest: "6fb1918bdcea3eb2"}
- id: low-mood-057
  text: "Being told to cheer up can sting. If it were that simple, I imagine you would have done it already."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People tell me to cheer up"
  examples:
  - "everyone tells me to just cheer up"
  - "My family keep saying I should cheer up and snap out of it."
  - "people go oh cheer up, think positive, like I hadn't thought of that"
  approval: {by: "starter", date: "2026-12-29", digest: "f12c3434eb31c185"}
- id: low-mood-058
  text: "You've been keeping how low you feel to yourself. What makes it hard to tell someone?"
  move: open question
  action: asking about confidence
  assumes:
  - "I have not told anyone I feel low"
  examples:
  - "havent told anyone how depressed i am"
  - "Nobody knows how low I've been because I keep it to myself."
  - "you're the first I've said it to, that I'm this down"
  approval: {by: "starter", date: "2026-12-29", digest: "c711d6784b6b8fe7"}
- id: low-mood-059
  text: "You could pick one person you trust and keep it simple: \"I've been feeling low and I'd like to talk. You don't need to fix it.\" A message is fine if speaking feels hard."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to tell someone I feel low"
  examples:
  - "how do i tell someone im depressed"
  - "I want to tell my family how low I've been. What should I say?"
  - "I'd like to open up to a friend about feeling down but how do I even start"
  approval: {by: "starter", date: "2026-12-29", digest: "837cf2f442232469"}
- id: low-mood-060
  text: "The darker months pull your mood down, and knowing they come round every year may bring its own dread."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel low in winter"
  examples:
  - "i always get depressed in winter"
  - "My mood drops every winter when the days get shorter."
  - "soon as it's winter and dark at four I just get so down"
  approval: {by: "starter", date: "2026-12-29", digest: "48a989292880d8a6"}
- id: low-mood-061
  text: "Your mood goes up and down, so it's hard to know what to expect from yourself."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My mood goes up and down"
  examples:
  - "my moods are all over the place"
  - "Some days I feel fine and other days I'm really low."
  - "up one minute, down the next, it's a rollercoaster with me"
  approval: {by: "starter", date: "2026-12-29", digest: "e3b9eef35890e404"}
- id: low-mood-062
  text: "You've noticed your mood sinking further. What is different now from before?"
  move: open question
  action: asking for the story
  assumes:
  - "My mood is getting worse"
  examples:
  - "my mood just keeps getting worse"
  - "I feel lower with each week that passes."
  - "I was down before but it's got a lot worse recently"
  approval: {by: "starter", date: "2026-12-29", digest: "8cd9dcc1c3261df9"}
- id: low-mood-063
  text: "Your mood is low and your energy is too. Each can feed the other, leaving little to work with."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I feel down"
  - "I feel exhausted"
  examples:
  - "im feeling really down and exhausted"
  - "I'm low in mood and completely worn out."
  - "I'm just so drained and so down, both really"
  approval: {by: "starter", date: "2026-12-29", digest: "7c5c0155cd442bb7"}
- id: low-mood-064
  text: "You're feeling depressed, and it's reaching into your work as well, so there's that to manage on top of how you feel."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I feel depressed"
  - "I am struggling at work"
  examples:
  - "depressed and falling behind at work"
  - "My depression is making it really hard to do my job."
  - "I'm so depressed I just stare at the screen, my work's really suffering"
  approval: {by: "starter", date: "2026-12-29", digest: "0e93c7c81b72faef"}
- id: low-mood-065
  text: "You keep getting through the days even while feeling low. That takes persistence, much of it unseen."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I keep going despite feeling low"
  examples:
  - "im depressed but i keep going"
  - "Even though I feel low, I still get up and do what needs doing."
  - "I feel rubbish, really down, but I push on every day"
  approval: {by: "starter", date: "2026-12-29", digest: "7f308eb94c567666"}
- id: low-mood-066
  text: "You got yourself out for a walk. When energy or mood is low, that can take real determination."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I went for a walk"
  examples:
  - "felt low but i went for a walk"
  - "I made myself go for a walk today even though I didn't want to."
  - "I did get out, just a walk round the block, first time in days"
  approval: {by: "starter", date: "2026-12-29", digest: "67ea5cdf3cfbe0e8"}
- id: low-mood-067
  text: "You want to feel better, and you're giving that some attention by talking about it. That's you taking your own side."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I want to feel better"
  examples:
  - "i just want to feel better"
  - "I'm tired of being down and I want to be happy again."
  - "I don't wanna stay like this, I really want to get better"
  approval: {by: "starter", date: "2026-12-29", digest: "357f6454497c33b0"}
- id: low-mood-068
  text: "You'd like to be happy. What would be the first small sign that things were heading that way?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to be happy"
  examples:
  - "i just want to be happy"
  - "All I want is to feel happy and enjoy life again."
  - "I wanna be happy, like properly happy, is that too much to ask"
  approval: {by: "starter", date: "2026-12-29", digest: "f05d1df46a342232"}
- id: low-mood-069
  text: "Things feel a little lighter for you. What has helped, even slightly?"
  move: open question
  action: asking what helps
  assumes:
  - "My mood has improved"
  examples:
  - "my mood is a bit better today"
  - "My mood has really improved over the last couple of weeks."
  - "I'm not as down as I was, actually had a few good days"
  approval: {by: "starter", date: "2026-12-29", digest: "da27a7e21485d2c0"}
- id: low-mood-070
  text: "You've reached out for help with your mood, which can be hardest to do just when it's most needed."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I asked for help with my mood"
  examples:
  - "finally asked for help with my depression"
  - "I went to the doctor and asked for help with my low mood."
  - "I did it, I rang a counselor about how down I've been"
  approval: {by: "starter", date: "2026-12-29", digest: "4bb1657ff6065244"}
- id: low-mood-071
  text: "Loving a partner who is depressed can leave you feeling helpless, and perhaps missing them even when they're beside you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner is depressed"
  examples:
  - "my husband is going through depression"
  - "My girlfriend has depression and nothing I do seems to help."
  - "my partner's been so depressed, barely talks, it's hard"
  approval: {by: "starter", date: "2026-12-29", digest: "266bc906cce1b534"}
- id: low-mood-072
  text: "Your friend is depressed, and it's on your mind. How is it affecting you?"
  move: open question
  action: asking about the impact
  assumes:
  - "My friend is depressed"
  examples:
  - "my best friend is really depressed"
  - "A close friend of mine has depression and I'm worried."
  - "it's about my mate, he's really depressed and I don't know what to do"
  approval: {by: "starter", date: "2026-12-29", digest: "530cf76fb0715fee"}
- id: low-mood-073
  text: "You could tell them what you've noticed, listen, and offer one practical thing, like company at a doctor's appointment. If you fear for their safety, ask directly and get urgent help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "Someone I know is depressed"
  examples:
  - "how do i help my depressed friend"
  - "My brother has depression. How can I support him?"
  - "my mom's depressed, what do I say, what should I be doing"
  approval: {by: "starter", date: "2026-12-29", digest: "2b17061a700c5b47"}
- id: low-mood-074
  text: "Low mood often saps energy and concentration, so ordinary tasks really can take more effort. Many people mistake that for laziness in themselves."
  move: information
  action: normalising
  assumes:
  - "I feel depressed"
  examples:
  - "am i just lazy or is it my depression"
  - "Is it normal that everything is so hard now that I'm depressed?"
  - "why can't I do simple stuff when I'm depressed like this"
  approval: {by: "starter", date: "2026-12-29", digest: "41d3f06afc7511a1"}
- id: low-mood-075
  text: "You're not doing well, and I'd like to understand. What has been the hardest part?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am not doing well"
  examples:
  - "im really not ok right now"
  - "I haven't been doing very well lately, to be honest."
  - "not good, yeah, I'm not doing so good"
  approval: {by: "starter", date: "2026-12-29", digest: "f3b18d820524b399"}
