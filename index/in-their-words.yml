format: 1
origin: "model-written"
replies:
- id: in-their-words-001
  text: "Knowing your job might go makes it hard to plan anything, or even to relax."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I might lose my job"
  examples:
  - "i might lose my job soon"
  - "They're making cuts and I could lose my job."
  - "things are slow so I may get laid off"
  approval: {by: "starter", date: "2026-12-29", digest: "4f3a7456c0779fc4"}
- id: in-their-words-002
  text: "That is a lot of uncertainty to live with. If the job did go, what would worry you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I might lose my job"
  examples:
  - "I think I might be losing my job"
  - "boss says we might all be let go"
  - "there's a chance I'll be fired"
  approval: {by: "starter", date: "2026-12-29", digest: "5755b2a5a3320bba"}
- id: in-their-words-003
  text: "When you cannot keep up at work, even a full day's effort can end with feeling you have fallen short."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot keep up at work"
  examples:
  - "i cant keep up at work"
  - "My job moves so fast that I can't keep up."
  - "work keeps coming and I just cannot keep up"
  approval: {by: "starter", date: "2026-12-29", digest: "03ce179db037edef"}
- id: in-their-words-004
  text: "Trying to catch up is tiring in itself. Which piece of the work is pressing on you most?"
  move: open question
  action: asking for the story
  assumes:
  - "I am behind on my work"
  examples:
  - "im so behind on my work"
  - "I've fallen behind with all my projects."
  - "way behind at work and it keeps piling up"
  approval: {by: "starter", date: "2026-12-29", digest: "065c46b177762853"}
- id: in-their-words-005
  text: "Hating your job can spill into the hours that are meant to be your own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hate my job"
  examples:
  - "i really hate my job"
  - "I hate my job and dread going in."
  - "honestly I just hate working there"
  approval: {by: "starter", date: "2026-12-29", digest: "79cd43d1a7fa4190"}
- id: in-their-words-006
  text: "Being yelled at by your boss can leave you shaken well after the moment has passed."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My boss yelled at me"
  examples:
  - "my boss yelled at me today"
  - "My boss shouted at me in front of everyone."
  - "got screamed at by my boss again"
  approval: {by: "starter", date: "2026-12-29", digest: "bc7a4ffa36ff6333"}
- id: in-their-words-007
  text: "Wanting work and not finding it can wear at your confidence, when so much of the decision lies with other people."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot find a job"
  examples:
  - "i cant find a job"
  - "I've looked everywhere and can't find work."
  - "nobody is hiring, I can't get a job"
  approval: {by: "starter", date: "2026-12-29", digest: "fde4c118a4ccb7a3"}
- id: in-their-words-008
  text: "Having your hours cut can leave you redoing the sums over a change you had little say in."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My hours were cut"
  examples:
  - "they cut my hours again"
  - "My hours at work got cut in half."
  - "still employed but my hours were reduced"
  approval: {by: "starter", date: "2026-12-29", digest: "fdfb3130b717b621"}
- id: in-their-words-009
  text: "There is more work on your plate than one person can reasonably get through."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have too much work"
  examples:
  - "i have too much work"
  - "There's far too much work for me to do."
  - "they keep giving me too much work"
  approval: {by: "starter", date: "2026-12-29", digest: "24d25d3eac2393b0"}
- id: in-their-words-010
  text: "Leaving a job is a big thing to weigh. What would you hope to be different if you quit?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to quit my job"
  examples:
  - "i want to quit my job"
  - "I really want to leave this job."
  - "every day I just want to quit work"
  approval: {by: "starter", date: "2026-12-29", digest: "3ded3c5b1aaedea1"}
- id: in-their-words-011
  text: "Not being able to pay rent is frightening, because it touches the place where you should feel safe."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot pay rent"
  examples:
  - "i cant pay my rent"
  - "Rent is due and I can't pay it."
  - "I don't have enough to cover rent"
  approval: {by: "starter", date: "2026-12-29", digest: "4e69609cfa5b6c44"}
- id: in-their-words-012
  text: "Bills you cannot pay are hard to put out of your mind. Which one feels most urgent?"
  move: open question
  action: asking for the story
  assumes:
  - "I cannot pay my bills"
  examples:
  - "i cant pay my bills"
  - "The bills keep coming and I can't pay."
  - "no way I can afford my bills"
  approval: {by: "starter", date: "2026-12-29", digest: "199889b74704b142"}
- id: in-their-words-013
  text: "With no money to hand, even small everyday needs can turn into hard decisions."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have no money"
  examples:
  - "i have no money left"
  - "I'm completely broke, no money at all."
  - "we have no money coming in"
  approval: {by: "starter", date: "2026-12-29", digest: "efdb042aff7b8852"}
- id: in-their-words-014
  text: "Watching the money run down can feel like a clock ticking behind everything you do."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am running out of money"
  examples:
  - "im running out of money"
  - "My savings are nearly gone and money is running out."
  - "I'll be out of money soon"
  approval: {by: "starter", date: "2026-12-29", digest: "54276bc66458c1e6"}
- id: in-their-words-015
  text: "Money is tight, which leaves you little room for anything unexpected."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Money is tight"
  examples:
  - "money is really tight right now"
  - "Money has been tight for us lately."
  - "things are so tight with money"
  approval: {by: "starter", date: "2026-12-29", digest: "f2d976e64e7d57a7"}
- id: in-their-words-016
  text: "Being stuck at home can make the days run together and the world feel very small."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am stuck at home"
  examples:
  - "im stuck at home all day"
  - "I've been stuck in the house since lockdown."
  - "stuck at home and going stir crazy"
  approval: {by: "starter", date: "2026-12-29", digest: "de2075d6c775f09f"}
- id: in-their-words-017
  text: "Home can feel different when you have no choice about being there. What do you miss most about getting out?"
  move: open question
  action: asking what they want
  assumes:
  - "I am stuck at home"
  examples:
  - "tired of being stuck at home"
  - "With covid I'm stuck inside my apartment."
  - "I can't go anywhere, just stuck home"
  approval: {by: "starter", date: "2026-12-29", digest: "e970948d5cdb8192"}
- id: in-their-words-018
  text: "Not being able to see your family can leave an ache, often for the most ordinary time together."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot see my family"
  examples:
  - "i cant see my family"
  - "Because of covid I can't visit my family."
  - "not allowed to go see my family"
  approval: {by: "starter", date: "2026-12-29", digest: "6035e3fa9b79eef2"}
- id: in-their-words-019
  text: "Fear of catching covid can turn ordinary errands into things you have to weigh up."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am scared of getting covid"
  examples:
  - "im scared of getting covid"
  - "I'm terrified I will catch covid."
  - "so afraid of catching the coronavirus"
  approval: {by: "starter", date: "2026-12-29", digest: "67a1efbef229d22c"}
- id: in-their-words-020
  text: "You have had enough of the pandemic and of how much room it takes up in life."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am tired of the pandemic"
  examples:
  - "so tired of this pandemic"
  - "I'm sick of covid and all the rules."
  - "this pandemic drags on and I'm over it"
  approval: {by: "starter", date: "2026-12-29", digest: "e5dd003d735e5bda"}
- id: in-their-words-021
  text: "It is natural to long for normal again. Which part of ordinary life would you bring back first?"
  move: open question
  action: asking what they want
  assumes:
  - "I want things to go back to normal"
  examples:
  - "i just want things back to normal"
  - "I wish life would go back to normal."
  - "want everything to be normal again"
  approval: {by: "starter", date: "2026-12-29", digest: "1adf57438fef8bdc"}
- id: in-their-words-022
  text: "Failing an exam stings, and it can be hard to stop one result from feeling like a verdict on you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I failed my exam"
  examples:
  - "i failed my exam today"
  - "I just found out I failed my final exam."
  - "studied hard and still failed the exam"
  approval: {by: "starter", date: "2026-12-29", digest: "ddc2d8ba1606148a"}
- id: in-their-words-023
  text: "Seeing your grades slip can be unsettling. What do you think has been getting in the way?"
  move: open question
  action: asking for their view
  assumes:
  - "My grades are dropping"
  examples:
  - "my grades are dropping fast"
  - "My grades have been slipping this semester."
  - "grades keep going down and idk why"
  approval: {by: "starter", date: "2026-12-29", digest: "3a9966a89b73cc40"}
- id: in-their-words-024
  text: "When your mind will not settle, even a simple task can take far more out of you than it should."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I cannot focus"
  examples:
  - "i cant focus on anything"
  - "I sit down to study and can't focus."
  - "just can't seem to concentrate lately"
  approval: {by: "starter", date: "2026-12-29", digest: "61addb2ab586ccfe"}
- id: in-their-words-025
  text: "With no one to talk to, everything has to go round in your own head. There is room to say it here."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have no one to talk to"
  examples:
  - "i have no one to talk to"
  - "There's nobody I can talk to about this."
  - "I don't really have anyone to talk to"
  approval: {by: "starter", date: "2026-12-29", digest: "ecbdc35d37913c6c"}
- id: in-their-words-026
  text: "That is a lonely place to be. If you had someone to talk to, what would you tell them first?"
  move: open question
  action: asking what they want
  assumes:
  - "I have no one to talk to"
  examples:
  - "got nobody to talk to"
  - "I have no one to speak to anymore."
  - "came here because there's no one to talk to"
  approval: {by: "starter", date: "2026-12-29", digest: "932679e5b9b97528"}
- id: in-their-words-027
  text: "You miss your friends, and perhaps the way you get to be when you are with them."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss my friends"
  examples:
  - "i miss my friends so much"
  - "I really miss hanging out with my friends."
  - "never see my friends and I miss them"
  approval: {by: "starter", date: "2026-12-29", digest: "1ccdeb312bd094bf"}
- id: in-their-words-028
  text: "Missing him can catch you in the smallest moments, like having something you want to tell him."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss him"
  examples:
  - "i miss him so much"
  - "I still miss him every day."
  - "I know it's over but I miss him"
  approval: {by: "starter", date: "2026-12-29", digest: "19d86ff81dc396ed"}
- id: in-their-words-029
  text: "He has mattered a lot to you. What do you find yourself missing most about him?"
  move: open question
  action: asking what they want
  assumes:
  - "I miss him"
  examples:
  - "I just really miss him"
  - "It's been a while and I miss him."
  - "can't help it, i miss him"
  approval: {by: "starter", date: "2026-12-29", digest: "c46e914940b06816"}
- id: in-their-words-030
  text: "You feel her absence, and it may show up in places you do not expect."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I miss her"
  examples:
  - "i miss her so much"
  - "I still miss her every single day."
  - "she's gone and I miss her"
  approval: {by: "starter", date: "2026-12-29", digest: "f78d381c91ece932"}
- id: in-their-words-031
  text: "Missing someone can take up a lot of the day. When do you miss her most?"
  move: open question
  action: asking for the story
  assumes:
  - "I miss her"
  examples:
  - "I just really miss her"
  - "The truth is I miss her badly."
  - "keep thinking how much i miss her"
  approval: {by: "starter", date: "2026-12-29", digest: "83c91c32c9957328"}
- id: in-their-words-032
  text: "Silence from a friend hurts, and it can leave you guessing at what they are thinking."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My friend will not talk to me"
  examples:
  - "my friend wont talk to me"
  - "My best friend has stopped speaking to me."
  - "we argued and now my friend won't talk to me"
  approval: {by: "starter", date: "2026-12-29", digest: "6598069058191037"}
- id: in-their-words-033
  text: "It can be painful to be shut out by your sister, with no way to say what you would like her to hear."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My sister will not talk to me"
  examples:
  - "my sister wont talk to me"
  - "My sister refuses to speak to me."
  - "we fell out and my sister isn't talking to me"
  approval: {by: "starter", date: "2026-12-29", digest: "075611e081b3fc40"}
- id: in-their-words-034
  text: "That silence can be hard to bear. What would you want your brother to know, if he were ready to talk?"
  move: open question
  action: asking what they want
  assumes:
  - "My brother will not talk to me"
  examples:
  - "my brother wont talk to me"
  - "My brother has stopped speaking to me."
  - "tried calling but my brother refuses to talk"
  approval: {by: "starter", date: "2026-12-29", digest: "500155d2f2be6f96"}
- id: in-their-words-035
  text: "Being without friends can make both the good days and the bad ones lonelier."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no friends"
  examples:
  - "i have no friends at all"
  - "I don't have any friends here."
  - "moved and now I have no friends"
  approval: {by: "starter", date: "2026-12-29", digest: "c7c173d8cff9ddd6"}
- id: in-their-words-036
  text: "Feeling left out can hurt deeply and set you wondering where you belong."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel left out"
  examples:
  - "i always feel left out"
  - "They go without me and I feel left out."
  - "feeling really left out by my friends"
  approval: {by: "starter", date: "2026-12-29", digest: "7cd3b254543f2349"}
- id: in-their-words-037
  text: "When the fights keep coming, it can be hard to relax even in the calm between them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "We keep fighting"
  examples:
  - "we keep fighting all the time"
  - "We keep fighting over little things."
  - "all we do anymore is fight"
  approval: {by: "starter", date: "2026-12-29", digest: "a0db4bfad83d12d1"}
- id: in-their-words-038
  text: "Fighting again and again is draining. How does it usually start?"
  move: open question
  action: asking for the story
  assumes:
  - "We keep fighting"
  examples:
  - "we just keep on fighting"
  - "We keep getting into fights at home."
  - "every day we fight about something"
  approval: {by: "starter", date: "2026-12-29", digest: "4ad77d8d81ff48c3"}
- id: in-their-words-039
  text: "When he does not listen, you can end up feeling alone in the middle of a conversation."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "He does not listen"
  examples:
  - "he doesnt listen to me"
  - "I try to explain but he never listens."
  - "he just won't listen to anything"
  approval: {by: "starter", date: "2026-12-29", digest: "2d1bba553100a070"}
- id: in-their-words-040
  text: "It is frustrating to speak and not get through. What do you most need her to hear?"
  move: open question
  action: asking what they want
  assumes:
  - "She does not listen"
  examples:
  - "she doesnt listen to me"
  - "I've told her but she never listens."
  - "she just won't listen at all"
  approval: {by: "starter", date: "2026-12-29", digest: "edf4f8d18a021551"}
- id: in-their-words-041
  text: "You would like her to see how this is for you, and it can feel lonely when she does not."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "She does not understand"
  examples:
  - "she doesnt understand me at all"
  - "She just doesn't understand what I'm going through."
  - "I explain and she doesn't get it"
  approval: {by: "starter", date: "2026-12-29", digest: "f94b1bf157bcd365"}
- id: in-their-words-042
  text: "Not being understood can be wearing. What is the part he seems to miss?"
  move: open question
  action: asking about a relationship
  assumes:
  - "He does not understand"
  examples:
  - "he doesnt understand me at all"
  - "He just doesn't understand how I feel."
  - "I tell him and he doesn't get it"
  approval: {by: "starter", date: "2026-12-29", digest: "b2482d511d3d6e4d"}
- id: in-their-words-043
  text: "His leaving may have left you with a lot of feelings and questions, and nowhere obvious to put them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "He left me"
  examples:
  - "he left me last week"
  - "He packed up and left me."
  - "can't believe he just left me"
  approval: {by: "starter", date: "2026-12-29", digest: "065e504b15c9dee8"}
- id: in-their-words-044
  text: "Her leaving can change the shape of your days, and of the future you had pictured."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "She left me"
  examples:
  - "she left me last month"
  - "She left me out of nowhere."
  - "I came home and she had left me"
  approval: {by: "starter", date: "2026-12-29", digest: "5429fa037e57d464"}
- id: in-their-words-045
  text: "You still love him, and that can make everything else harder to sort through."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I still love him"
  examples:
  - "i still love him though"
  - "After everything, I still love him."
  - "the problem is I'm still in love with him"
  approval: {by: "starter", date: "2026-12-29", digest: "4456a6eec6589021"}
- id: in-their-words-046
  text: "Your love for her is still there. Feelings often move at their own pace, whatever else changes."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I still love her"
  examples:
  - "i still love her though"
  - "Despite it all, I still love her."
  - "thing is I'm still in love with her"
  approval: {by: "starter", date: "2026-12-29", digest: "63396619c98f4a5f"}
- id: in-their-words-047
  text: "Being lied to can make you go back over other things and wonder what was true."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "They lied to me"
  examples:
  - "they lied to me again"
  - "I found out they lied to me."
  - "they lied right to my face"
  approval: {by: "starter", date: "2026-12-29", digest: "ba13939a1bdf88fb"}
- id: in-their-words-048
  text: "Without trust, you may find yourself on guard around them, and that takes energy."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not trust them"
  examples:
  - "i dont trust them anymore"
  - "After that I just can't trust them."
  - "honestly I don't trust them at all"
  approval: {by: "starter", date: "2026-12-29", digest: "89e5d75b1f72ada3"}
- id: in-their-words-049
  text: "It hurts, and you do not have to make it sound any smaller here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It hurts"
  examples:
  - "it just hurts so much"
  - "It really hurts when I think about it."
  - "I act fine but it hurts"
  approval: {by: "starter", date: "2026-12-29", digest: "432f62e51df846c8"}
- id: in-their-words-050
  text: "Being scared can make it hard to think about anything else. We can take this slowly."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am scared"
  examples:
  - "im just so scared right now"
  - "I'm really scared about all this."
  - "to be honest I am scared"
  approval: {by: "starter", date: "2026-12-29", digest: "06ea266e8865f90f"}
- id: in-their-words-051
  text: "Thank you for saying that you are scared. What frightens you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am scared"
  examples:
  - "i am really scared lately"
  - "I'm scared of what will happen."
  - "I don't know, I'm just frightened"
  approval: {by: "starter", date: "2026-12-29", digest: "6475a45ef34920a3"}
- id: in-their-words-052
  text: "When you are this tired, even small things can ask more than you have to give."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am so tired"
  examples:
  - "im so tired all the time"
  - "I am just so tired of it."
  - "so exhausted I can barely think"
  approval: {by: "starter", date: "2026-12-29", digest: "de7a879463d8869b"}
- id: in-their-words-053
  text: "Snapping can be a sign of how little you have to spare, and it may not be how you want to come across."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have been snappy"
  examples:
  - "ive been really snappy lately"
  - "I keep snapping at my family."
  - "been snappy with everyone around me"
  approval: {by: "starter", date: "2026-12-29", digest: "9b31c2bfaf20221a"}
- id: in-their-words-054
  text: "Your mind keeps going back to it, and that may leave you very little rest."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot stop thinking about it"
  examples:
  - "i cant stop thinking about it"
  - "I try but can't stop thinking about it."
  - "it's on my mind constantly, won't stop"
  approval: {by: "starter", date: "2026-12-29", digest: "c8585f51c8c4dd0d"}
- id: in-their-words-055
  text: "I'm sorry you are feeling bad. Can you tell me a little about what is behind it?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel bad"
  examples:
  - "i just feel really bad"
  - "I feel bad about the whole thing."
  - "been feeling pretty bad today"
  approval: {by: "starter", date: "2026-12-29", digest: "eea431988eac0078"}
- id: in-their-words-056
  text: "I'm sorry things are not going well for you. What has been hardest?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am not doing well"
  examples:
  - "im not doing well today"
  - "Honestly, I'm not doing very well."
  - "not doing so good right now"
  approval: {by: "starter", date: "2026-12-29", digest: "7891fef4eace94c0"}
- id: in-their-words-057
  text: "Then it may be worth a try. What would your first small step be?"
  move: open question
  action: asking about next steps
  assumes:
  - "That sounds good"
  examples:
  - "that sounds good to me"
  - "Yes, that sounds like a good idea."
  - "ok that sounds good actually"
  approval: {by: "starter", date: "2026-12-29", digest: "c3c0a0005655d8ea"}
- id: in-their-words-058
  text: "Thank you for telling me it helped. What would you most like to take with you from this?"
  move: open question
  action: asking for their view
  assumes:
  - "You have been helpful"
  examples:
  - "you have been very helpful"
  - "Thanks, you've really helped me today."
  - "you've been a big help"
  approval: {by: "starter", date: "2026-12-29", digest: "f0f092f9d59c5079"}
- id: in-their-words-059
  text: "Not knowing what to do is an uncomfortable place to be. You do not need the whole answer before we start."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know what to do"
  examples:
  - "i dont know what to do"
  - "I have no idea what to do now."
  - "just don't know what to do anymore"
  approval: {by: "starter", date: "2026-12-29", digest: "0f13121bd6c4b93c"}
- id: in-their-words-060
  text: "The tears keep coming. You do not need to have them under control to talk here."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I keep crying"
  examples:
  - "i keep crying all the time"
  - "I can't stop crying today."
  - "I just keep bursting into tears"
  approval: {by: "starter", date: "2026-12-29", digest: "6c9ec1a90af97805"}
- id: in-their-words-061
  text: "Broken sleep can leave you starting the day as though you had hardly rested."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I keep waking up at night"
  examples:
  - "i keep waking up at night"
  - "I wake up over and over every night."
  - "fall asleep ok but keep waking in the night"
  approval: {by: "starter", date: "2026-12-29", digest: "10e8cbbe27de1577"}
- id: in-their-words-062
  text: "You are giving this what you have, and that effort counts even when it is hard to see results."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am trying my best"
  examples:
  - "im really trying my best"
  - "I'm doing the best I can."
  - "I try my best every day"
  approval: {by: "starter", date: "2026-12-29", digest: "ae45052832ff32ec"}
- id: in-their-words-063
  text: "Something has eased a little, and that is worth noticing."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel better"
  examples:
  - "i feel a bit better now"
  - "I do feel better after talking."
  - "actually feeling better than before"
  approval: {by: "starter", date: "2026-12-29", digest: "5e82eeba157872f6"}
- id: in-their-words-064
  text: "You do not want to weigh on anyone, and that may leave you holding a great deal by yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not want to bother anyone"
  examples:
  - "i dont want to bother anyone"
  - "I don't want to bother people with my problems."
  - "everyone's busy, don't want to bother them"
  approval: {by: "starter", date: "2026-12-29", digest: "dd3f871056e2bfe3"}
- id: in-their-words-065
  text: "Being let go can knock the wind out of you, whatever reason was given."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I got laid off"
  examples:
  - "i just got laid off"
  - "I was laid off because of covid."
  - "company downsized and I got laid off"
  approval: {by: "starter", date: "2026-12-29", digest: "94679e0cbf4741be"}
- id: in-their-words-066
  text: "Being out of work can change a lot at once. How are you getting through the days?"
  move: open question
  action: asking what helps
  assumes:
  - "I am not working"
  examples:
  - "im not working right now"
  - "I've been out of work since spring."
  - "not working at the moment and it's hard"
  approval: {by: "starter", date: "2026-12-29", digest: "66100b837daa1a56"}
- id: in-their-words-067
  text: "A stressful job can follow you around, even when you are meant to be off."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My job is stressful"
  examples:
  - "my job is so stressful"
  - "Work has been very stressful lately."
  - "I have a really stressful job"
  approval: {by: "starter", date: "2026-12-29", digest: "7646e10d37e2ab2d"}
- id: in-their-words-068
  text: "Long hours can leave only scraps of time and energy for the rest of your life."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I work long hours"
  examples:
  - "i work really long hours"
  - "I'm working long hours every day."
  - "long hours at work are wearing me out"
  approval: {by: "starter", date: "2026-12-29", digest: "adddd15039ddbb7e"}
- id: in-their-words-069
  text: "A mistake at work can loom large afterwards. What are you concerned might come of it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I made a mistake at work"
  examples:
  - "i made a mistake at work"
  - "I messed up badly at work today."
  - "made a big mistake on the job"
  approval: {by: "starter", date: "2026-12-29", digest: "eac4108cf3ace8d0"}
- id: in-their-words-070
  text: "Waiting to hear back leaves a lot of room for your mind to fill in the answer."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have not heard back"
  examples:
  - "i havent heard back yet"
  - "I applied but haven't heard anything back."
  - "still not heard back from them"
  approval: {by: "starter", date: "2026-12-29", digest: "6b1773f1f30adbb8"}
- id: in-their-words-071
  text: "Debt can sit in the background of every decision, and it is often hard to talk about."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am in debt"
  examples:
  - "im in so much debt"
  - "I am deep in credit card debt."
  - "we're in debt and it keeps growing"
  approval: {by: "starter", date: "2026-12-29", digest: "23d7447e89c5cfe1"}
- id: in-their-words-072
  text: "Not being able to afford it can make the choice feel as if it has been made for you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I cannot afford it"
  examples:
  - "i just cant afford it"
  - "I'd like to but I can't afford it."
  - "no way can I afford that"
  approval: {by: "starter", date: "2026-12-29", digest: "a378070c6a3740c5"}
- id: in-their-words-073
  text: "Being behind at school can make it hard to know where to begin. What is due soonest?"
  move: open question
  action: asking for the story
  assumes:
  - "I am behind in school"
  examples:
  - "im really behind in school"
  - "I've fallen behind in all my classes."
  - "so far behind with school now"
  approval: {by: "starter", date: "2026-12-29", digest: "b08a246c1f531b17"}
- id: in-their-words-074
  text: "The thought of failing can take up the very attention you need for the task."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I might fail"
  examples:
  - "i think i might fail"
  - "I might fail this class."
  - "exam is soon and I could fail it"
  approval: {by: "starter", date: "2026-12-29", digest: "e6f1ee9a8dedfe86"}
- id: in-their-words-075
  text: "Online classes ask for a different kind of effort. Which part is hardest for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "Online classes are hard"
  examples:
  - "online classes are so hard"
  - "I find online school really difficult."
  - "classes went online and they're too hard"
  approval: {by: "starter", date: "2026-12-29", digest: "864d3f4b3f0d9b1b"}
- id: in-their-words-076
  text: "Putting it off can bring a moment's relief, while the thing itself stays on your mind."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I keep putting it off"
  examples:
  - "i keep putting it off"
  - "I need to start but keep putting it off."
  - "every day I put it off again"
  approval: {by: "starter", date: "2026-12-29", digest: "c000d28ce684416c"}
- id: in-their-words-077
  text: "You miss your family, perhaps most of all the comfort of being around people who know you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss my family"
  examples:
  - "i really miss my family"
  - "I live far away and miss my family."
  - "missing my family a lot today"
  approval: {by: "starter", date: "2026-12-29", digest: "486673ca03628114"}
- id: in-their-words-078
  text: "It is hard when your parents do not understand. Their view can matter even when you disagree with it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parents do not understand"
  examples:
  - "my parents dont understand me"
  - "My parents just don't understand my situation."
  - "tried explaining, my parents don't get it"
  approval: {by: "starter", date: "2026-12-29", digest: "24b827e631c0a256"}
- id: in-their-words-079
  text: "Having someone angry with you can be hard to shake off. What happened between you and her?"
  move: open question
  action: asking for the story
  assumes:
  - "She is mad at me"
  examples:
  - "she is really mad at me"
  - "Now she's angry with me."
  - "she's still mad at me about it"
  approval: {by: "starter", date: "2026-12-29", digest: "4897b8c295f24d46"}
- id: in-their-words-080
  text: "It can be unsettling when he is angry with you. How has he been showing it?"
  move: open question
  action: asking about a relationship
  assumes:
  - "He is mad at me"
  examples:
  - "he is really mad at me"
  - "Now he's angry with me."
  - "he's still mad at me about it"
  approval: {by: "starter", date: "2026-12-29", digest: "0fb06100a393df09"}
- id: in-their-words-081
  text: "Being ignored can leave you unsure whether to reach out or pull back."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "They ignore me"
  examples:
  - "they just ignore me now"
  - "I message them and they ignore me."
  - "whenever I speak they ignore me"
  approval: {by: "starter", date: "2026-12-29", digest: "faa7c8cdb556fe9a"}
- id: in-their-words-082
  text: "After a fight, the words can keep replaying, along with the things you wish had been said."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "We had a fight"
  examples:
  - "we had a big fight"
  - "We had a fight last night."
  - "so we got into a huge fight"
  approval: {by: "starter", date: "2026-12-29", digest: "59f87bdca9ccfa1e"}
- id: in-their-words-083
  text: "A break-up can bring many feelings at once, and they do not always agree with each other."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "We broke up"
  examples:
  - "we broke up last week"
  - "We just broke up after three years."
  - "so yeah we broke up"
  approval: {by: "starter", date: "2026-12-29", digest: "06801810d754d313"}
- id: in-their-words-084
  text: "No longer talking can leave a gap, and perhaps some things unsaid."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "We do not talk anymore"
  examples:
  - "we dont talk anymore at all"
  - "We were close but we don't talk now."
  - "it's sad that we don't speak anymore"
  approval: {by: "starter", date: "2026-12-29", digest: "6869a10141a01678"}
- id: in-their-words-085
  text: "He matters to you, and the thought of losing him may make every step feel risky."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not want to lose him"
  examples:
  - "i dont want to lose him"
  - "I really don't want to lose him over this."
  - "whatever happens I don't want to lose him"
  approval: {by: "starter", date: "2026-12-29", digest: "7f036beda0d9c518"}
- id: in-their-words-086
  text: "Keeping her in your life matters a great deal to you, and that raises the stakes."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to lose her"
  examples:
  - "i dont want to lose her"
  - "I really don't want to lose her over this."
  - "whatever happens I don't want to lose her"
  approval: {by: "starter", date: "2026-12-29", digest: "d6a25838b3f95fea"}
- id: in-their-words-087
  text: "Finding the words can be the hardest part. If it did not have to come out perfectly, what would you say?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not know what to say"
  examples:
  - "i dont know what to say"
  - "I want to call but don't know what to say."
  - "no idea what to say to them"
  approval: {by: "starter", date: "2026-12-29", digest: "84c41aafefb93190"}
- id: in-their-words-088
  text: "Moving on can mean different things. What would be the first sign that it was happening for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to move on"
  examples:
  - "i just want to move on"
  - "I want to move on with my life."
  - "ready to move on but how"
  approval: {by: "starter", date: "2026-12-29", digest: "d0c93522b7eec2b5"}
- id: in-their-words-089
  text: "Feeling alone can make whatever else you are facing seem heavier."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel alone"
  examples:
  - "i just feel so alone"
  - "I feel completely alone in this."
  - "even around people I feel alone"
  approval: {by: "starter", date: "2026-12-29", digest: "2d577202b9552721"}
- id: in-their-words-090
  text: "When you feel stuck, thinking harder can just take you round the same circle."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel stuck"
  examples:
  - "i just feel so stuck"
  - "I feel stuck in my life."
  - "feeling stuck and going nowhere"
  approval: {by: "starter", date: "2026-12-29", digest: "5f43893ec1f1fea4"}
- id: in-their-words-091
  text: "When it is all too much, it can help to look at one piece. Which is heaviest?"
  move: open question
  action: asking about feelings
  assumes:
  - "It is too much"
  examples:
  - "its all just too much"
  - "It's too much for me to handle."
  - "everything at once, it is too much"
  approval: {by: "starter", date: "2026-12-29", digest: "7e8f255ccc9a4341"}
- id: in-their-words-092
  text: "Without motivation, starting anything can feel like a climb, and it is easy to be hard on yourself for that."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have no motivation"
  examples:
  - "i have no motivation anymore"
  - "I've got no motivation to do anything."
  - "zero motivation these days honestly"
  approval: {by: "starter", date: "2026-12-29", digest: "d313857697202fce"}
- id: in-their-words-093
  text: "Not feeling like yourself can be unsettling, especially if it is hard to explain."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not feel like myself"
  examples:
  - "i dont feel like myself"
  - "I haven't felt like myself lately."
  - "something's off, I don't feel like me"
  approval: {by: "starter", date: "2026-12-29", digest: "cd520a2c5bab09d9"}
- id: in-their-words-094
  text: "Guilt can be heavy to carry around. What do you find yourself wishing had gone differently?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel guilty"
  examples:
  - "i feel so guilty about it"
  - "I feel guilty all the time."
  - "can't help feeling guilty over this"
  approval: {by: "starter", date: "2026-12-29", digest: "c40313dfd77f3b0d"}
- id: in-their-words-095
  text: "It feels unfair, and that can make it much harder to accept or set down."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It is not fair"
  examples:
  - "its just not fair at all"
  - "It isn't fair after all I did."
  - "the whole thing is so unfair"
  approval: {by: "starter", date: "2026-12-29", digest: "b55c62927f1b1404"}
- id: in-their-words-096
  text: "Lying awake can be a lonely business. What is it like for you when you try to fall asleep?"
  move: open question
  action: asking for the story
  assumes:
  - "I cannot fall asleep"
  examples:
  - "i cant fall asleep at night"
  - "I lie there and can't get to sleep."
  - "tired but just can't fall asleep"
  approval: {by: "starter", date: "2026-12-29", digest: "26e267d9022c6d82"}
- id: in-their-words-097
  text: "It is discouraging to try something and find it does not work. That can make the next attempt harder to face."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It did not work"
  examples:
  - "i tried and it didnt work"
  - "I did that already but it didn't work."
  - "gave it a go, did not work"
  approval: {by: "starter", date: "2026-12-29", digest: "f98d67c3110153c6"}
- id: in-their-words-098
  text: "Being willing to try is a real step, even before you know how it will go."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will try that"
  examples:
  - "ok i will try that"
  - "I'll give that a try tomorrow."
  - "thanks, I'm going to try that"
  approval: {by: "starter", date: "2026-12-29", digest: "ad0626b0577881ed"}
- id: in-their-words-099
  text: "You can let it out here, in any order. What has been building up?"
  move: open question
  action: asking for the story
  assumes:
  - "I need to vent"
  examples:
  - "i just need to vent"
  - "I really need to vent to someone."
  - "need to vent for a minute"
  approval: {by: "starter", date: "2026-12-29", digest: "2622f09d6a4a49db"}
- id: in-their-words-100
  text: "Being on your own at Christmas can be hard, when everything around you seems to be about company."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am alone at Christmas"
  examples:
  - "it's christmas and I'm on my own"
  - "spending christmas alone this year"
  - "I've got nobody to spend Christmas with"
  approval: {by: "starter", date: "2026-12-29", digest: "92204dce936d27dc"}
- id: in-their-words-101
  text: "Christmas is a hard time for you. What is it about these days that weighs most?"
  move: open question
  action: asking about feelings
  assumes:
  - "Christmas is hard for me"
  examples:
  - "i hate christmas"
  - "Christmas is always so difficult for me."
  - "I'm really struggling with christmas this year"
  approval: {by: "starter", date: "2026-12-29", digest: "d45ce3872b8691df"}
- id: in-their-words-102
  text: "You wish you had been there more. That is a painful thought to keep coming back to."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I should have visited more"
  examples:
  - "I should have visited more"
  - "i wish i'd gone to see her more often"
  - "I keep thinking I should have been there more"
  approval: {by: "starter", date: "2026-12-29", digest: "62ea715b28fdb68d"}
- id: in-their-words-103
  text: "You keep going over what you could have done. Looking back, we know things that we didn't know then."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I should have done more"
  examples:
  - "I should have done more"
  - "i keep thinking i could have done something"
  - "maybe if I had done more it wouldn't have happened"
  approval: {by: "starter", date: "2026-12-29", digest: "4004e09bede8df9d"}
- id: in-their-words-104
  text: "There is someone you could call. How would it feel to pick up the phone?"
  move: open question
  action: asking about feelings
  assumes:
  - "I could call someone"
  examples:
  - "I guess I could call my cousin"
  - "maybe i could ring a friend"
  - "I could give my uncle a call I suppose"
  approval: {by: "starter", date: "2026-12-29", digest: "c0408a2d900f71ca"}
- id: in-their-words-105
  text: "Dread can make a thing hard long before it has started. Which part do you dread most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I dread something"
  examples:
  - "I dread going in"
  - "i'm dreading tomorrow"
  - "I'm dreading it so much"
  approval: {by: "starter", date: "2026-12-29", digest: "65f4db1cf5439f8e"}
- id: in-their-words-106
  text: "You need the money, and that narrows what you feel free to do."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I need the money"
  examples:
  - "I can't quit, I need the money"
  - "i need the money so i have to stay"
  - "I'd leave but we need the income"
  approval: {by: "starter", date: "2026-12-29", digest: "7dcca8fda4a6c529"}
- id: in-their-words-107
  text: "Your parents don't know yet. What do you imagine would happen if they did?"
  move: open question
  action: asking about a relationship
  assumes:
  - "My parents do not know"
  examples:
  - "my parents don't know"
  - "I haven't told my mum and dad"
  - "my parents have no idea about any of it"
  approval: {by: "starter", date: "2026-12-29", digest: "ccb9e28356fdb697"}
