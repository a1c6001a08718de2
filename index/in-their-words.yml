format: 1
origin: model-written
replies:
- id: in-their-words-001
  text: "Knowing your job might go makes it hard to plan anything, or even to relax."
  move: complex reflection
  assumes:
  - "I might lose my job"
  examples:
  - "i might lose my job soon"
  - "They're making cuts and I could lose my job."
  - "things are slow so I may get laid off"
- id: in-their-words-002
  text: "That is a lot of uncertainty to live with. If the job did go, what would worry you most?"
  move: open question
  assumes:
  - "I might lose my job"
  examples:
  - "I think I might be losing my job"
  - "boss says we might all be let go"
  - "there's a chance I'll be fired"
- id: in-their-words-003
  text: "When you cannot keep up at work, even a full day's effort can end with feeling you have fallen short."
  move: complex reflection
  assumes:
  - "I cannot keep up at work"
  examples:
  - "i cant keep up at work"
  - "My job moves so fast that I can't keep up."
  - "work keeps coming and I just cannot keep up"
- id: in-their-words-004
  text: "Trying to catch up is tiring in itself. Which piece of the work is pressing on you most?"
  move: open question
  assumes:
  - "I am behind on my work"
  examples:
  - "im so behind on my work"
  - "I've fallen behind with all my projects."
  - "way behind at work and it keeps piling up"
- id: in-their-words-005
  text: "Hating your job can spill into the hours that are meant to be your own."
  move: complex reflection
  assumes:
  - "I hate my job"
  examples:
  - "i really hate my job"
  - "I hate my job and dread going in."
  - "honestly I just hate working there"
- id: in-their-words-006
  text: "Being yelled at by your boss can leave you shaken well after the moment has passed."
  move: complex reflection
  assumes:
  - "My boss yelled at me"
  examples:
  - "my boss yelled at me today"
  - "My boss shouted at me in front of everyone."
  - "got screamed at by my boss again"
- id: in-their-words-007
  text: "Wanting work and not finding it can wear at your confidence, when so much of the decision lies with other people."
  move: complex reflection
  assumes:
  - "I cannot find a job"
  examples:
  - "i cant find a job"
  - "I've looked everywhere and can't find work."
  - "nobody is hiring, I can't get a job"
- id: in-their-words-008
  text: "Having your hours cut can leave you redoing the sums over a change you had little say in."
  move: complex reflection
  assumes:
  - "My hours were cut"
  examples:
  - "they cut my hours again"
  - "My hours at work got cut in half."
  - "still employed but my hours were reduced"
- id: in-their-words-009
  text: "There is more work on your plate than one person can reasonably get through."
  move: simple reflection
  assumes:
  - "I have too much work"
  examples:
  - "i have too much work"
  - "There's far too much work for me to do."
  - "they keep giving me too much work"
- id: in-their-words-010
  text: "Leaving a job is a big thing to weigh. What would you hope to be different if you quit?"
  move: open question
  assumes:
  - "I want to quit my job"
  examples:
  - "i want to quit my job"
  - "I really want to leave this job."
  - "every day I just want to quit work"
- id: in-their-words-011
  text: "Not being able to pay rent is frightening, because it touches the place where you should feel safe."
  move: complex reflection
  assumes:
  - "I cannot pay rent"
  examples:
  - "i cant pay my rent"
  - "Rent is due and I can't pay it."
  - "I don't have enough to cover rent"
- id: in-their-words-012
  text: "Bills you cannot pay are hard to put out of your mind. Which one feels most urgent?"
  move: open question
  assumes:
  - "I cannot pay my bills"
  examples:
  - "i cant pay my bills"
  - "The bills keep coming and I can't pay."
  - "no way I can afford my bills"
- id: in-their-words-013
  text: "With no money to hand, even small everyday needs can turn into hard decisions."
  move: complex reflection
  assumes:
  - "I have no money"
  examples:
  - "i have no money left"
  - "I'm completely broke, no money at all."
  - "we have no money coming in"
- id: in-their-words-014
  text: "Watching the money run down can feel like a clock ticking behind everything you do."
  move: complex reflection
  assumes:
  - "I am running out of money"
  examples:
  - "im running out of money"
  - "My savings are nearly gone and money is running out."
  - "I'll be out of money soon"
- id: in-their-words-015
  text: "Money is tight, which leaves you little room for anything unexpected."
  move: simple reflection
  assumes:
  - "Money is tight"
  examples:
  - "money is really tight right now"
  - "Money has been tight for us lately."
  - "things are so tight with money"
- id: in-their-words-016
  text: "Being stuck at home can make the days run together and the world feel very small."
  move: complex reflection
  assumes:
  - "I am stuck at home"
  examples:
  - "im stuck at home all day"
  - "I've been stuck in the house since lockdown."
  - "stuck at home and going stir crazy"
- id: in-their-words-017
  text: "Home can feel different when you have no choice about being there. What do you miss most about getting out?"
  move: open question
  assumes:
  - "I am stuck at home"
  examples:
  - "tired of being stuck at home"
  - "With covid I'm stuck inside my apartment."
  - "I can't go anywhere, just stuck home"
- id: in-their-words-018
  text: "Not being able to see your family can leave an ache, often for the most ordinary time together."
  move: complex reflection
  assumes:
  - "I cannot see my family"
  examples:
  - "i cant see my family"
  - "Because of covid I can't visit my family."
  - "not allowed to go see my family"
- id: in-their-words-019
  text: "Fear of catching covid can turn ordinary errands into things you have to weigh up."
  move: complex reflection
  assumes:
  - "I am scared of getting covid"
  examples:
  - "im scared of getting covid"
  - "I'm terrified I will catch covid."
  - "so afraid of catching the coronavirus"
- id: in-their-words-020
  text: "You have had enough of the pandemic and of how much room it takes up in life."
  move: simple reflection
  assumes:
  - "I am tired of the pandemic"
  examples:
  - "so tired of this pandemic"
  - "I'm sick of covid and all the rules."
  - "this pandemic drags on and I'm over it"
- id: in-their-words-021
  text: "It is natural to long for normal again. Which part of ordinary life would you bring back first?"
  move: open question
  assumes:
  - "I want things to go back to normal"
  examples:
  - "i just want things back to normal"
  - "I wish life would go back to normal."
  - "want everything to be normal again"
- id: in-their-words-022
  text: "Failing an exam stings, and it can be hard to stop one result from feeling like a verdict on you."
  move: complex reflection
  assumes:
  - "I failed my exam"
  examples:
  - "i failed my exam today"
  - "I just found out I failed my final exam."
  - "studied hard and still failed the exam"
- id: in-their-words-023
  text: "Seeing your grades slip can be unsettling. What do you think has been getting in the way?"
  move: open question
  assumes:
  - "My grades are dropping"
  examples:
  - "my grades are dropping fast"
  - "My grades have been slipping this semester."
  - "grades keep going down and idk why"
- id: in-their-words-024
  text: "When your mind will not settle, even a simple task can take far more out of you than it should."
  move: complex reflection
  assumes:
  - "I cannot focus"
  examples:
  - "i cant focus on anything"
  - "I sit down to study and can't focus."
  - "just can't seem to concentrate lately"
- id: in-their-words-025
  text: "With no one to talk to, everything has to go round in your own head. There is room to say it here."
  move: complex reflection
  assumes:
  - "I have no one to talk to"
  examples:
  - "i have no one to talk to"
  - "There's nobody I can talk to about this."
  - "I don't really have anyone to talk to"
- id: in-their-words-026
  text: "That is a lonely place to be. If you had someone to talk to, what would you tell them first?"
  move: open question
  assumes:
  - "I have no one to talk to"
  examples:
  - "got nobody to talk to"
  - "I have no one to speak to anymore."
  - "came here because there's no one to talk to"
- id: in-their-words-027
  text: "You miss your friends, and perhaps the way you get to be when you are with them."
  move: complex reflection
  assumes:
  - "I miss my friends"
  examples:
  - "i miss my friends so much"
  - "I really miss hanging out with my friends."
  - "never see my friends and I miss them"
- id: in-their-words-028
  text: "Missing him can catch you in the smallest moments, like having something you want to tell him."
  move: complex reflection
  assumes:
  - "I miss him"
  examples:
  - "i miss him so much"
  - "I still miss him every day."
  - "I know it's over but I miss him"
- id: in-their-words-029
  text: "He has mattered a lot to you. What do you find yourself missing most about him?"
  move: open question
  assumes:
  - "I miss him"
  examples:
  - "I just really miss him"
  - "It's been a while and I miss him."
  - "can't help it, i miss him"
- id: in-their-words-030
  text: "You feel her absence, and it may show up in places you do not expect."
  move: complex reflection
  assumes:
  - "I miss her"
  examples:
  - "i miss her so much"
  - "I still miss her every single day."
  - "she's gone and I miss her"
- id: in-their-words-031
  text: "Missing someone can take up a lot of the day. When do you miss her most?"
  move: open question
  assumes:
  - "I miss her"
  examples:
  - "I just really miss her"
  - "The truth is I miss her badly."
  - "keep thinking how much i miss her"
- id: in-their-words-032
  text: "Silence from a friend hurts, and it can leave you guessing at what they are thinking."
  move: complex reflection
  assumes:
  - "My friend will not talk to me"
  examples:
  - "my friend wont talk to me"
  - "My best friend has stopped speaking to me."
  - "we argued and now my friend won't talk to me"
- id: in-their-words-033
  text: "It can be painful to be shut out by your sister, with no way to say what you would like her to hear."
  move: complex reflection
  assumes:
  - "My sister will not talk to me"
  examples:
  - "my sister wont talk to me"
  - "My sister refuses to speak to me."
  - "we fell out and my sister isn't talking to me"
- id: in-their-words-034
  text: "That silence can be hard to bear. What would you want your brother to know, if he were ready to talk?"
  move: open question
  assumes:
  - "My brother will not talk to me"
  examples:
  - "my brother wont talk to me"
  - "My brother has stopped speaking to me."
  - "tried calling but my brother refuses to talk"
- id: in-their-words-035
  text: "Being without friends can make both the good days and the bad ones lonelier."
  move: complex reflection
  assumes:
  - "I have no friends"
  examples:
  - "i have no friends at all"
  - "I don't have any friends here."
  - "moved and now I have no friends"
- id: in-their-words-036
  text: "Feeling left out can hurt deeply and set you wondering where you belong."
  move: complex reflection
  assumes:
  - "I feel left out"
  examples:
  - "i always feel left out"
  - "They go without me and I feel left out."
  - "feeling really left out by my friends"
- id: in-their-words-037
  text: "When the fights keep coming, it can be hard to relax even in the calm between them."
  move: complex reflection
  assumes:
  - "We keep fighting"
  examples:
  - "we keep fighting all the time"
  - "We keep fighting over little things."
  - "all we do anymore is fight"
- id: in-their-words-038
  text: "Fighting again and again is draining. How does it usually start?"
  move: open question
  assumes:
  - "We keep fighting"
  examples:
  - "we just keep on fighting"
  - "We keep getting into fights at home."
  - "every day we fight about something"
- id: in-their-words-039
  text: "When he does not listen, you can end up feeling alone in the middle of a conversation."
  move: complex reflection
  assumes:
  - "He does not listen"
  examples:
  - "he doesnt listen to me"
  - "I try to explain but he never listens."
  - "he just won't listen to anything"
- id: in-their-words-040
  text: "It is frustrating to speak and not get through. What do you most need her to hear?"
  move: open question
  assumes:
  - "She does not listen"
  examples:
  - "she doesnt listen to me"
  - "I've told her but she never listens."
  - "she just won't listen at all"
- id: in-their-words-041
  text: "You would like her to see how this is for you, and it can feel lonely when she does not."
  move: complex reflection
  assumes:
  - "She does not understand"
  examples:
  - "she doesnt understand me at all"
  - "She just doesn't understand what I'm going through."
  - "I explain and she doesn't get it"
- id: in-their-words-042
  text: "Not being understood can be wearing. What is the part he seems to miss?"
  move: open question
  assumes:
  - "He does not understand"
  examples:
  - "he doesnt understand me at all"
  - "He just doesn't understand how I feel."
  - "I tell him and he doesn't get it"
- id: in-their-words-043
  text: "His leaving may have left you with a lot of feelings and questions, and nowhere obvious to put them."
  move: complex reflection
  assumes:
  - "He left me"
  examples:
  - "he left me last week"
  - "He packed up and left me."
  - "can't believe he just left me"
- id: in-their-words-044
  text: "Her leaving can change the shape of your days, and of the future you had pictured."
  move: complex reflection
  assumes:
  - "She left me"
  examples:
  - "she left me last month"
  - "She left me out of nowhere."
  - "I came home and she had left me"
- id: in-their-words-045
  text: "You still love him, and that can make everything else harder to sort through."
  move: complex reflection
  assumes:
  - "I still love him"
  examples:
  - "i still love him though"
  - "After everything, I still love him."
  - "the problem is I'm still in love with him"
- id: in-their-words-046
  text: "Your love for her is still there. Feelings often move at their own pace, whatever else changes."
  move: complex reflection
  assumes:
  - "I still love her"
  examples:
  - "i still love her though"
  - "Despite it all, I still love her."
  - "thing is I'm still in love with her"
- id: in-their-words-047
  text: "Being lied to can make you go back over other things and wonder what was true."
  move: complex reflection
  assumes:
  - "They lied to me"
  examples:
  - "they lied to me again"
  - "I found out they lied to me."
  - "they lied right to my face"
- id: in-their-words-048
  text: "Without trust, you may find yourself on guard around them, and that takes energy."
  move: complex reflection
  assumes:
  - "I do not trust them"
  examples:
  - "i dont trust them anymore"
  - "After that I just can't trust them."
  - "honestly I don't trust them at all"
- id: in-their-words-049
  text: "It hurts, and you do not have to make it sound any smaller here."
  move: complex reflection
  assumes:
  - "It hurts"
  examples:
  - "it just hurts so much"
  - "It really hurts when I think about it."
  - "I act fine but it hurts"
- id: in-their-words-050
  text: "Being scared can make it hard to think about anything else. We can take this slowly."
  move: complex reflection
  assumes:
  - "I am scared"
  examples:
  - "im just so scared right now"
  - "I'm really scared about all this."
  - "to be honest I am scared"
- id: in-their-words-051
  text: "Thank you for saying that you are scared. What frightens you most?"
  move: open question
  assumes:
  - "I am scared"
  examples:
  - "i am really scared lately"
  - "I'm scared of what will happen."
  - "I don't know, I'm just frightened"
- id: in-their-words-052
  text: "When you are this tired, even small things can ask more than you have to give."
  move: complex reflection
  assumes:
  - "I am so tired"
  examples:
  - "im so tired all the time"
  - "I am just so tired of it."
  - "so exhausted I can barely think"
- id: in-their-words-053
  text: "Snapping can be a sign of how little you have to spare, and it may not be how you want to come across."
  move: complex reflection
  assumes:
  - "I have been snappy"
  examples:
  - "ive been really snappy lately"
  - "I keep snapping at my family."
  - "been snappy with everyone around me"
- id: in-their-words-054
  text: "Your mind keeps going back to it, and that may leave you very little rest."
  move: complex reflection
  assumes:
  - "I cannot stop thinking about it"
  examples:
  - "i cant stop thinking about it"
  - "I try but can't stop thinking about it."
  - "it's on my mind constantly, won't stop"
- id: in-their-words-055
  text: "I'm sorry you are feeling bad. Can you tell me a little about what is behind it?"
  move: open question
  assumes:
  - "I feel bad"
  examples:
  - "i just feel really bad"
  - "I feel bad about the whole thing."
  - "been feeling pretty bad today"
- id: in-their-words-056
  text: "I'm sorry things are not going well for you. What has been hardest?"
  move: open question
  assumes:
  - "I am not doing well"
  examples:
  - "im not doing well today"
  - "Honestly, I'm not doing very well."
  - "not doing so good right now"
- id: in-their-words-057
  text: "Then it may be worth a try. What would your first small step be?"
  move: open question
  assumes:
  - "That sounds good"
  examples:
  - "that sounds good to me"
  - "Yes, that sounds like a good idea."
  - "ok that sounds good actually"
- id: in-their-words-058
  text: "Thank you for telling me it helped. What would you most like to take with you from this?"
  move: open question
  assumes:
  - "You have been helpful"
  examples:
  - "you have been very helpful"
  - "Thanks, you've really helped me today."
  - "you've been a big help"
- id: in-their-words-059
  text: "Not knowing what to do is an uncomfortable place to be. You do not need the whole answer before we start."
  move: complex reflection
  assumes:
  - "I do not know what to do"
  examples:
  - "i dont know what to do"
  - "I have no idea what to do now."
  - "just don't know what to do anymore"
- id: in-their-words-060
  text: "The tears keep coming. You do not need to have them under control to talk here."
  move: simple reflection
  assumes:
  - "I keep crying"
  examples:
  - "i keep crying all the time"
  - "I can't stop crying today."
  - "I just keep bursting into tears"
- id: in-their-words-061
  text: "Broken sleep can leave you starting the day as though you had hardly rested."
  move: complex reflection
  assumes:
  - "I keep waking up at night"
  examples:
  - "i keep waking up at night"
  - "I wake up over and over every night."
  - "fall asleep ok but keep waking in the night"
- id: in-their-words-062
  text: "You are giving this what you have, and that effort counts even when it is hard to see results."
  move: affirmation
  assumes:
  - "I am trying my best"
  examples:
  - "im really trying my best"
  - "I'm doing the best I can."
  - "I try my best every day"
- id: in-their-words-063
  text: "Something has eased a little, and that is worth noticing."
  move: simple reflection
  assumes:
  - "I feel better"
  examples:
  - "i feel a bit better now"
  - "I do feel better after talking."
  - "actually feeling better than before"
- id: in-their-words-064
  text: "You do not want to weigh on anyone, and that may leave you holding a great deal by yourself."
  move: complex reflection
  assumes:
  - "I do not want to bother anyone"
  examples:
  - "i dont want to bother anyone"
  - "I don't want to bother people with my problems."
  - "everyone's busy, don't want to bother them"
