format: 1
origin: "model-written"
replies:
- id: getting-by-001
  text: "You want to spare your family the worry, which may leave more of it sitting with you."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not want to worry my family"
  examples:
  - "cant tell my mum, she'd be up all night fretting"
  - "my family have enough on, i dont want them worrying about me too"
  - "I keep it light when I ring home so they won't be concerned"
  approval: {by: "starter", date: "2026-12-29", digest: "ff1b2732480e26af"}
- id: getting-by-002
  text: "You'd rather your family didn't worry. If one of them were in your place, what would you want them to do?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I do not want to worry my family"
  examples:
  - "id hate for my parents to start stressing over this"
  - "I haven't said much to my wife and kids, it would only frighten them"
  - "no point getting the whole family worried"
  approval: {by: "starter", date: "2026-12-29", digest: "7660dded180e96e5"}
- id: getting-by-003
  text: "Knowing that other people have troubles of their own can make it hard to find a place for yours."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "The people I know have their own problems"
  examples:
  - "all my mates are going through stuff themselves"
  - "my sister has so much on her plate already"
  - "Everyone I could ring is struggling too at the moment."
  approval: {by: "starter", date: "2026-12-29", digest: "c7a6ee3137fec4d9"}
- id: getting-by-004
  text: "The people you might turn to seem so busy that it's hard to get any of their time."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "The people I know are too busy for me"
  examples:
  - "friends are all tied up with work and babies"
  - "nobody ever has a free evening for me"
  - "I would call my brother but he is always rushing somewhere"
  approval: {by: "starter", date: "2026-12-29", digest: "5e73c9c6baf94643"}
- id: getting-by-005
  text: "It can be lonely when nobody stops to ask how you are in all of this."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Nobody asks how I am"
  examples:
  - "not one person has checked if im ok"
  - "they all ask after my dad, never after me"
  - "cant remember the last time someone said and how are YOU"
  approval: {by: "starter", date: "2026-12-29", digest: "3e59390b83e4c881"}
- id: getting-by-006
  text: "There is someone you can talk to, and even one person can count for a lot."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have one person I can talk to"
  examples:
  - "theres my cousin, i can tell her most things"
  - "just one mate really but he does listen"
  - "My aunt is the one I go to when it's bad."
  approval: {by: "starter", date: "2026-12-29", digest: "06d19c5bd5d15ca5"}
- id: getting-by-007
  text: "So there is one person you can turn to. What is it about them that makes talking possible?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have one person I can talk to"
  examples:
  - "only my old flatmate, we speak most weeks"
  - "i can be honest with my nan, thats about it"
  - "there's a woman at work I confide in"
  approval: {by: "starter", date: "2026-12-29", digest: "54ab58b614c7edae"}
- id: getting-by-008
  text: "Someone you know has been somewhere like this themselves. What would you most like to ask them?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I know someone who has been through the same thing"
  examples:
  - "my uncle got made redundant too a few years back"
  - "a friend of mine had the exact same thing after her baby"
  - "my sister failed first year as well actually"
  approval: {by: "starter", date: "2026-12-29", digest: "04b08ef86e37498a"}
- id: getting-by-009
  text: "There's an offer of help on the table. How would it feel to take them up on it?"
  move: open question
  action: asking about confidence
  assumes:
  - "Someone has offered to help me"
  examples:
  - "my neighbour said she'd have the kids any time"
  - "dad offered to cover a month but i havent answered"
  - "A classmate has said he would go through it with me."
  approval: {by: "starter", date: "2026-12-29", digest: "596e8ac0903c8652"}
- id: getting-by-010
  text: "Someone has stepped in to help, so the practical side isn't resting entirely on you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Someone is giving me practical help"
  examples:
  - "my mum does the school run two days for me"
  - "a friend is letting me stay til im sorted"
  - "My in-laws have been bringing meals round and helping with the bills."
  approval: {by: "starter", date: "2026-12-29", digest: "293129c58ac12082"}
- id: getting-by-011
  text: "Support you used to count on isn't there now, and that can make the same load feel heavier."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have lost the support I used to have"
  examples:
  - "my sister used to help but shes moved abroad"
  - "my counsellor left and the group folded"
  - "i always had my best friend to lean on and now i dont"
  approval: {by: "starter", date: "2026-12-29", digest: "1c894931d9b01fa8"}
- id: getting-by-012
  text: "With no family close by, there's nobody from home who can just come round and lend a hand."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I have no family nearby to help"
  examples:
  - "all our relatives are 5 hours away so no help there"
  - "no grandparents round here to step in"
  - "My people are overseas so I manage by myself."
  approval: {by: "starter", date: "2026-12-29", digest: "d793be787732793c"}
- id: getting-by-013
  text: "I'm glad you can say it here, though an automated chat can only offer so much. Who in your life might be easiest to let in a little?"
  move: open question
  action: asking what helps
  assumes:
  - "This chat is the only place I talk about it"
  examples:
  - "none of this gets said anywhere but this chat"
  - "i dont tell anyone except on here"
  - "Apart from this chat I don't discuss it with a soul."
  approval: {by: "starter", date: "2026-12-29", digest: "3ce63eb9d810b0dc"}
- id: getting-by-014
  text: "In a family where feelings don't get talked about, even one honest sentence can seem a big step."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "My family does not talk about feelings"
  examples:
  - "we dont do emotions in our house"
  - "my parents arent the heart to heart type, none of us are"
  - "In my family you just get on with it and say nothing."
  approval: {by: "starter", date: "2026-12-29", digest: "b42e23269015ff1d"}
- id: getting-by-015
  text: "You'd like someone to stay with you in it for a while, without hurrying towards a solution."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want someone to listen without trying to fix it"
  examples:
  - "i wish he would just hear me out instead of solving it"
  - "dont need answers from her, only an ear"
  - "Everyone jumps to fixes when all I want is to be heard."
  approval: {by: "starter", date: "2026-12-29", digest: "428d4a31d141c326"}
- id: getting-by-016
  text: "Advice that misses the mark can be wearing, however kindly it may have been meant."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People give me advice that does not help"
  examples:
  - "if one more person tells me to try a bath"
  - "everyones full of tips and none of them are any use"
  - "My relatives keep suggesting things that just don't apply to me."
  approval: {by: "starter", date: "2026-12-29", digest: "5c2453e7d41c18fd"}
- id: getting-by-017
  text: "Being told again and again that it will be fine may not leave much room for how it is now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People keep telling me it will be fine"
  examples:
  - "they all say something will turn up"
  - "everybody goes dont worry itll work out"
  - "My friends keep assuring me I'll be okay and I just nod."
  approval: {by: "starter", date: "2026-12-29", digest: "fe7643a0f7564a8a"}
- id: getting-by-018
  text: "It can sting to have something that is real for you treated as though it were nothing much."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People do not take my problem seriously"
  examples:
  - "my family think im making a fuss over nothing"
  - "i told my manager and he sort of laughed it off"
  - "people just brush it aside when i bring it up"
  approval: {by: "starter", date: "2026-12-29", digest: "4ee4018ec63fc235"}
- id: getting-by-019
  text: "Being seen as lazy may hurt, especially when other people can only see things from the outside."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People think I am lazy"
  examples:
  - "my dad reckons i just cant be bothered"
  - "teachers all think im a slacker"
  - "I can tell my partner thinks I'm being idle."
  approval: {by: "starter", date: "2026-12-29", digest: "eb1d2b55949d19d3"}
- id: getting-by-020
  text: "When people keep asking how it's going, even a friendly question can start to feel like pressure."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People keep asking me for updates"
  examples:
  - "every call its any news on the job yet"
  - "my parents ask about the thesis constantly"
  - "I'm so sick of being asked whether I've heard anything"
  approval: {by: "starter", date: "2026-12-29", digest: "d9d282cf93073b0a"}
- id: getting-by-021
  text: "You're the one everybody leans on, and that may not leave much space for an off day of your own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am the one everyone relies on"
  examples:
  - "im the dependable one, they all come to me"
  - "whenever anything goes wrong its my phone that rings"
  - "I hold everything together for everyone."
  approval: {by: "starter", date: "2026-12-29", digest: "bb052a8b41d48890"}
- id: getting-by-022
  text: "A lot of people count on you. Where do you get to do some leaning yourself?"
  move: open question
  action: asking what helps
  assumes:
  - "I am the one everyone relies on"
  examples:
  - "everybody depends on me to sort things"
  - "im the rock at home and at work"
  - "If I stop, it all stops, they all look to me."
  approval: {by: "starter", date: "2026-12-29", digest: "99973edbbd285742"}
- id: getting-by-023
  text: "Messages have gone unanswered, and the longer they sit there, the bigger a simple reply can seem."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have left messages from people unanswered"
  examples:
  - "ive got texts from weeks ago i never replied to"
  - "my friend keeps ringing and i let it go to voicemail"
  - "I owe so many people a response."
  approval: {by: "starter", date: "2026-12-29", digest: "2a355123035abda1"}
- id: getting-by-024
  text: "Others around you are facing this too, which may be some company even if it doesn't solve anything."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Other people around me are in the same situation"
  examples:
  - "half my class is just as lost"
  - "the whole team is dealing with it, not only me"
  - "A lot of my friends are out of work as well."
  approval: {by: "starter", date: "2026-12-29", digest: "770ab5590297ce1a"}
- id: getting-by-025
  text: "You don't want to come across as a complainer, and that can make even a fair point hard to raise."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not want to seem like I am complaining"
  examples:
  - "dont wanna be the office moaner"
  - "if i mention it ill sound like im whining"
  - "I'm wary of being labelled a troublemaker."
  approval: {by: "starter", date: "2026-12-29", digest: "dae92192471054f1"}
- id: getting-by-026
  text: "You'd hate it to sound like a complaint. How would you like to come across?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not want to seem like I am complaining"
  examples:
  - "i want to say something without being a whinger"
  - "worried theyll think im just grumbling"
  - "I don't want my manager to see it as me having a moan."
  approval: {by: "starter", date: "2026-12-29", digest: "a64e56502d20a16d"}
- id: getting-by-027
  text: "Speaking up feels risky when you can't be sure it won't count against you later."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am afraid speaking up will be held against me"
  examples:
  - "if i report it theyll make my life hell"
  - "she marks my work so i darent say anything"
  - "People who raise things here tend to lose their shifts."
  approval: {by: "starter", date: "2026-12-29", digest: "bbf9ee58466ff135"}
- id: getting-by-028
  text: "So far you've hinted at it. If you put it in one plain sentence, what would that be?"
  move: open question
  action: asking about next steps
  assumes:
  - "I have only hinted at the problem"
  examples:
  - "ive made a few comments but never said it outright"
  - "sort of implied it, not directly"
  - "I've tried to be subtle about it and hoped he would catch on."
  approval: {by: "starter", date: "2026-12-29", digest: "3592adaa0edbe9d5"}
- id: getting-by-029
  text: "Part of the worry is that your feelings will spill over before you've said what you need to."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am afraid I will get emotional when I talk to them"
  examples:
  - "i know ill burst into tears in the meeting"
  - "scared ill well up as soon as i start"
  - "What if I break down in front of my tutor"
  approval: {by: "starter", date: "2026-12-29", digest: "3e092512de701b62"}
- id: getting-by-030
  text: "Phone calls are hard for you, so 'just give them a ring' is no small thing."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I find phone calls hard"
  examples:
  - "i get so anxious ringing places"
  - "id have to phone them and i hate the phone"
  - "I stare at the number and can't press call."
  approval: {by: "starter", date: "2026-12-29", digest: "37f11bf4609e4242"}
- id: getting-by-031
  text: "Things come more easily in writing, perhaps because there's time to find the words you mean."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is easier for me to write than to say it"
  examples:
  - "im better over text than in person"
  - "i could email it, out loud i get tongue tied"
  - "Typing is fine, it's saying it that I can't do."
  approval: {by: "starter", date: "2026-12-29", digest: "1553f458e9b69b56"}
- id: getting-by-032
  text: "You don't want this to change how people look at you, or become the first thing they see."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not want people to see me differently"
  examples:
  - "once they know ill be the fragile one forever"
  - "dont want them thinking less of me"
  - "I couldn't stand everyone tiptoeing round me."
  approval: {by: "starter", date: "2026-12-29", digest: "53caae64675c7cdb"}
- id: getting-by-033
  text: "You're used to sorting things out yourself, so leaning on anyone else may not come naturally."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am used to managing on my own"
  examples:
  - "ive always just handled stuff alone"
  - "never needed anybody before, im very independent"
  - "I've looked after myself since I was young."
  approval: {by: "starter", date: "2026-12-29", digest: "d569a275cda9f982"}
- id: getting-by-034
  text: "You're not sure this counts as bad enough for help, as though there were a bar to clear first."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel my problem is not serious enough for help"
  examples:
  - "counselling is for ppl with real problems"
  - "id feel a fraud taking up an appointment for this"
  - "Those services are meant for people much worse off."
  approval: {by: "starter", date: "2026-12-29", digest: "003ecede21c8ba24"}
- id: getting-by-035
  text: "It looks to you as though the help that exists has rules that leave you out."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I do not think I qualify for help"
  examples:
  - "we earn slightly over the limit for everything"
  - "doubt im eligible, im self employed"
  - "They turned me down because I have a job."
  approval: {by: "starter", date: "2026-12-29", digest: "f418b8cb1a8efb15"}
- id: getting-by-036
  text: "It's hard to ask for help without knowing what's out there. What kind would make the most difference?"
  move: open question
  action: asking what helps
  assumes:
  - "I do not know what help is available"
  examples:
  - "no idea what support there even is"
  - "wouldnt know who to go to about this"
  - "I don't know what services exist for someone like me."
  approval: {by: "starter", date: "2026-12-29", digest: "6615339dec49fcc2"}
- id: getting-by-037
  text: "Getting through the forms and procedures can feel like a job in itself, on top of everything behind them."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am struggling with forms and official processes"
  examples:
  - "the application is 30 pages and makes no sense"
  - "keep getting passed between departments"
  - "I've sent the same documents three times now."
  approval: {by: "starter", date: "2026-12-29", digest: "362e7e723bd237a9"}
- id: getting-by-038
  text: "Not looking keeps it at a distance for now, though it may leave your imagination to fill in the gaps."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am avoiding finding out how bad it is"
  examples:
  - "havent dared check my balance"
  - "i wont open the grades page"
  - "I'd rather not add it all up, I'm frightened of the total."
  approval: {by: "starter", date: "2026-12-29", digest: "b36fdbda18e08d4b"}
- id: getting-by-039
  text: "So far you've kept from looking. What would make it a little more bearable to find out?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am avoiding finding out how bad it is"
  examples:
  - "too scared to log in and see"
  - "the emails sitting there unread bc i dont want to know"
  - "I keep not asking how far behind I really am."
  approval: {by: "starter", date: "2026-12-29", digest: "6baa8dbeaca1d405"}
- id: getting-by-040
  text: "Each bit of delay makes it harder to face, which in turn makes it easier to delay again."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It gets harder the longer I leave it"
  examples:
  - "every day i dont tell them it gets more impossible"
  - "ive left it so long now its become a huge thing"
  - "The more classes I skip the worse it is to walk back in."
  approval: {by: "starter", date: "2026-12-29", digest: "5fd0cc27a091c0f7"}
- id: getting-by-041
  text: "There's a worry that the time for this has passed, and that can make it hard even to begin."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry it is too late for me"
  examples:
  - "feel like ive missed the boat"
  - "im 48, surely too old to retrain"
  - "I'm afraid I've left it too late to turn things round."
  approval: {by: "starter", date: "2026-12-29", digest: "a2d81befe7823d69"}
- id: getting-by-042
  text: "After all you've put in, walking away could feel like losing that as well."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have put too much in to walk away"
  examples:
  - "three years of this degree down the drain if i stop"
  - "ive sunk all my savings in it, cant quit now"
  - "I've given that career too much to just leave."
  approval: {by: "starter", date: "2026-12-29", digest: "0ad182b374c2524c"}
- id: getting-by-043
  text: "To you, stopping would feel like giving up. How would you tell the difference between that and changing course?"
  move: open question
  action: asking for their view
  assumes:
  - "Stopping would feel like giving up"
  examples:
  - "dropping the module would make me a quitter"
  - "moving back home feels like admitting defeat"
  - "If I step down it's like I've thrown in the towel."
  approval: {by: "starter", date: "2026-12-29", digest: "7f34bed6a557050c"}
- id: getting-by-044
  text: "You can make the plan, and it's in keeping it going that things come unstuck."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I make plans but do not stick to them"
  examples:
  - "i do a lovely timetable and ignore it by tuesday"
  - "every routine i set lasts about 3 days"
  - "I write budgets all the time and never follow them."
  approval: {by: "starter", date: "2026-12-29", digest: "5211352c14cbf467"}
- id: getting-by-045
  text: "The plans get made and then slip. What is usually happening at the point where one starts to go?"
  move: open question
  action: asking for the story
  assumes:
  - "I make plans but do not stick to them"
  examples:
  - "always start strong then it fizzles"
  - "loads of to do lists, never keep to any"
  - "I plan my week every Sunday and it never holds."
  approval: {by: "starter", date: "2026-12-29", digest: "88313f2a0855eee3"}
- id: getting-by-046
  text: "Without a quiet spot to call your own, it can be hard even to hear yourself think."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have no quiet place of my own"
  examples:
  - "five of us in a tiny flat, theres no peace"
  - "i share a room so zero privacy"
  - "There's not a corner of this house where I'm not interrupted."
  approval: {by: "starter", date: "2026-12-29", digest: "cffcdfa102c14e63"}
- id: getting-by-047
  text: "You need what the job pays, so leaving isn't the simple choice it might look from outside."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot afford to leave my job"
  examples:
  - "id walk tomorrow if it werent for the mortgage"
  - "cant quit, i need the insurance"
  - "Resigning isn't an option with rent to pay."
  approval: {by: "starter", date: "2026-12-29", digest: "8ceb29b21042dfb2"}
- id: getting-by-048
  text: "Time off doesn't feel like something you can take, which may make it hard to see where a rest would come from."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel I cannot take time off"
  examples:
  - "theres no one to cover if im away"
  - "cant take a day, id come back to double"
  - "I have leave but it's never possible to use it."
  approval: {by: "starter", date: "2026-12-29", digest: "9aca37a200b7186a"}
- id: getting-by-049
  text: "When guilt turns up as soon as you stop, even a rest may not be very restful."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel guilty when I rest"
  examples:
  - "if i sit down i feel i should be revising"
  - "cant enjoy a film without feeling bad for not job hunting"
  - "Doing nothing makes me feel so guilty."
  approval: {by: "starter", date: "2026-12-29", digest: "0061593765b7e2ac"}
- id: getting-by-050
  text: "Resting comes with guilt attached. What do you feel you'd need to have done before you were allowed to stop?"
  move: open question
  action: asking for their view
  assumes:
  - "I feel guilty when I rest"
  examples:
  - "feel like i dont deserve a day off"
  - "any downtime and im beating myself up"
  - "I took an afternoon to myself and felt awful about it."
  approval: {by: "starter", date: "2026-12-29", digest: "b04e5227b22155c5"}
- id: getting-by-051
  text: "Your head has accepted it, and your feelings haven't come round to it in the same way."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I know it logically but do not feel it"
  examples:
  - "rationally i get its not my fault, doesnt feel that way tho"
  - "my brain knows that, the rest of me doesnt"
  - "I can see it's true, I just can't make myself believe it."
  approval: {by: "starter", date: "2026-12-29", digest: "8247b797ec8a58a4"}
- id: getting-by-052
  text: "It gives you a breather, and then it wears off and the same thing is there waiting."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "It helps only for a while"
  examples:
  - "works for an hour or so then im back to square one"
  - "takes the edge off but never lasts"
  - "I feel better during, and afterwards it all comes back."
  approval: {by: "starter", date: "2026-12-29", digest: "a84336a65406aefc"}
- id: getting-by-053
  text: "The relief doesn't last. What is different for you during the time that it does work?"
  move: open question
  action: asking what helps
  assumes:
  - "It helps only for a while"
  examples:
  - "its only ever a temporary fix"
  - "the calm lasts maybe til lunchtime"
  - "It does help, just not for long."
  approval: {by: "starter", date: "2026-12-29", digest: "4612a42a8c02ec6e"}
- id: getting-by-054
  text: "Giving your mind something else to hold on to is one of the ways you get through."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I distract myself to cope"
  examples:
  - "i stick a podcast on so i dont have to think"
  - "mostly just distract myself with youtube"
  - "I do crosswords to take my mind off it."
  approval: {by: "starter", date: "2026-12-29", digest: "0b80f2b0e3620a83"}
- id: getting-by-055
  text: "Distraction is one way you manage. When does it serve you well, and when less so?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I distract myself to cope"
  examples:
  - "i binge shows to block it out"
  - "anything to keep my brain occupied really"
  - "I scroll or play something until the feeling passes."
  approval: {by: "starter", date: "2026-12-29", digest: "fae10b2b4a3581da"}
- id: getting-by-056
  text: "Finding something to laugh at helps you through, and it doesn't have to mean that none of it hurts."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I use humour to cope"
  examples:
  - "i make jokes about it, its that or cry"
  - "dark humour gets us through the shift"
  - "I tend to laugh things off, that's my way."
  approval: {by: "starter", date: "2026-12-29", digest: "34174e6efcaa6a95"}
- id: getting-by-057
  text: "Sleep has become a way of getting a few hours off from how things are."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I sleep to escape"
  examples:
  - "i nap so i dont have to feel it"
  - "go to bed at 7 just to make the day end"
  - "Sleeping is how I hide from everything."
  approval: {by: "starter", date: "2026-12-29", digest: "f9cadcbe3d6790b8"}
- id: getting-by-058
  text: "Having some shape to the day steadies you, and that's a useful thing to know about yourself."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "Having a routine helps me"
  examples:
  - "im much better with structure"
  - "getting up at the same time and having a plan keeps me ok"
  - "Sticking to my little routine is what holds me together."
  approval: {by: "starter", date: "2026-12-29", digest: "367d5aecf3a4a5af"}
- id: getting-by-059
  text: "With your usual routine gone, there may be little to tell one part of the day from the next."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have lost my routine"
  examples:
  - "no structure at all since i stopped working"
  - "my days have no shape anymore"
  - "I used to have a rhythm to the week and it's fallen apart."
  approval: {by: "starter", date: "2026-12-29", digest: "55106ff1a2769e31"}
- id: getting-by-060
  text: "Your routine has fallen away. Which piece of it would you most like back?"
  move: open question
  action: asking what helps
  assumes:
  - "I have lost my routine"
  examples:
  - "used to be up at 7 gym then class, now nothing"
  - "all my normal habits have gone out the window"
  - "I've no schedule these days, I just drift."
  approval: {by: "starter", date: "2026-12-29", digest: "b019eac382511731"}
- id: getting-by-061
  text: "Something that used to do you good has dropped away, perhaps at a time when you could use it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have stopped doing things that used to help me"
  examples:
  - "swimming always helped but i havent been in months"
  - "i used to journal and it was good, dunno why i stopped"
  - "I let the choir go, and it kept me sane."
  approval: {by: "starter", date: "2026-12-29", digest: "708c2731f3df04b9"}
- id: getting-by-062
  text: "You know of something that has helped before. What would a very small version of it look like now?"
  move: open question
  action: asking about confidence
  assumes:
  - "I have stopped doing things that used to help me"
  examples:
  - "running used to clear my head, not done it since spring"
  - "gave up my painting even though it calmed me"
  - "Yoga was good for me back when I did it."
  approval: {by: "starter", date: "2026-12-29", digest: "67223767ea760d03"}
- id: getting-by-063
  text: "There's something you do where the worry loosens its grip. What is it about that time that makes the difference?"
  move: open question
  action: asking what helps
  assumes:
  - "There is an activity that makes me forget my worries"
  examples:
  - "when im baking it all goes quiet"
  - "on the allotment i dont think about any of it"
  - "Playing guitar is the one time my troubles disappear."
  approval: {by: "starter", date: "2026-12-29", digest: "7b5a3aa38160dc71"}
- id: getting-by-064
  text: "You got something done today, and it's allowed to count even if it looks small from outside."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I managed a small task today"
  examples:
  - "finally put a wash on today"
  - "managed to get dressed and take the bins out"
  - "I answered one email this morning, which is something."
  approval: {by: "starter", date: "2026-12-29", digest: "0cad88f659fc3ea2"}
- id: getting-by-065
  text: "You're doing what has to be done and little more, which may be all there's room for just now."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am only doing the bare minimum"
  examples:
  - "just scraping by doing the essentials"
  - "work, feed the kids, nothing else gets done"
  - "I'm in survival mode, only the absolute basics."
  approval: {by: "starter", date: "2026-12-29", digest: "dab96d772968a7fb"}
- id: getting-by-066
  text: "You keep going back to the news, and it may be hard to tell when you've seen enough."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I keep checking the news"
  examples:
  - "refresh the headlines every ten mins"
  - "cant stop doomscrolling the news"
  - "I have the bulletins on from morning to night."
  approval: {by: "starter", date: "2026-12-29", digest: "ee6bf363f67115ab"}
- id: getting-by-067
  text: "Those late hours are the ones that belong to you, so going to bed means giving something up."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I stay up late to get time for myself"
  examples:
  - "after everyones asleep is my only me time"
  - "i know i should sleep but midnight is the one bit thats mine"
  - "I stay up because the day was all for other people."
  approval: {by: "starter", date: "2026-12-29", digest: "2ad050acb1cab861"}
- id: getting-by-068
  text: "Your children give you a reason to keep going, and that says a lot about what they mean to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My children keep me going"
  examples:
  - "the kids are why i get up"
  - "i push on for my two boys"
  - "It's my children that get me through the day."
  approval: {by: "starter", date: "2026-12-29", digest: "33977e992ddf01e8"}
- id: getting-by-069
  text: "It's as though life has been paused, and it can be hard to settle to anything in the meantime."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My life feels on hold"
  examples:
  - "im in limbo, cant plan a thing"
  - "everythings frozen til this is sorted"
  - "I feel like I'm just waiting for my life to restart."
  approval: {by: "starter", date: "2026-12-29", digest: "52ee833c5a2ea0ba"}
- id: getting-by-070
  text: "So much feels on hold. What is one thing you'd like not to have to wait for?"
  move: open question
  action: asking what they want
  assumes:
  - "My life feels on hold"
  examples:
  - "cant move forward with anything at the moment, its all paused"
  - "been in a holding pattern all year"
  - "All my plans are parked until who knows when."
  approval: {by: "starter", date: "2026-12-29", digest: "ae774df55c8def6c"}
- id: getting-by-071
  text: "The decision is in someone else's hands, and you're the one who has to live with the wait."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am waiting on someone else's decision"
  examples:
  - "its up to the panel now"
  - "landlord still hasnt decided if we can stay"
  - "Management are meant to tell us who is being kept on."
  approval: {by: "starter", date: "2026-12-29", digest: "4be444dd8f89824d"}
- id: getting-by-072
  text: "For now the answer rests with someone else. How are you getting through the time until it comes?"
  move: open question
  action: asking what helps
  assumes:
  - "I am waiting on someone else's decision"
  examples:
  - "nothing i can do til the uni rules on my appeal"
  - "waiting for hr to make their mind up"
  - "They said they'd decide by the end of the month."
  approval: {by: "starter", date: "2026-12-29", digest: "fb2115e197c6560f"}
- id: getting-by-073
  text: "Without a straight answer you're left guessing, and that can be more tiring than a plain yes or no."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot get a straight answer"
  examples:
  - "i ask and just get vague waffle"
  - "they keep fobbing me off"
  - "Nobody will tell me clearly what is going on with my contract."
  approval: {by: "starter", date: "2026-12-29", digest: "3984de46f0ff2c55"}
- id: getting-by-074
  text: "Hoping feels risky, perhaps because the more you let yourself want it, the more a no would hurt."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid to get my hopes up"
  examples:
  - "trying not to get excited in case it falls through"
  - "darent let myself believe it"
  - "I don't want to hope and then be crushed."
  approval: {by: "starter", date: "2026-12-29", digest: "e7ec04b0a2a2ee93"}
- id: getting-by-075
  text: "You're covering more than one person's work, with only one person's hours and energy to do it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am doing the work of more than one person"
  examples:
  - "my colleague quit and i inherited her whole job"
  - "basically doing 3 roles now"
  - "Since the cuts I cover two desks by myself."
  approval: {by: "starter", date: "2026-12-29", digest: "9af083f33e51720e"}
- id: getting-by-076
  text: "When work can reach you at any hour, your time off may never feel quite like your own."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am expected to be available outside work hours"
  examples:
  - "boss texts me at 11pm and wants a reply"
  - "they call me on my days off constantly"
  - "We're supposed to be on email all weekend."
  approval: {by: "starter", date: "2026-12-29", digest: "01be023eb31d8baa"}
- id: getting-by-077
  text: "Work follows you past the end of the day. Which hours would you most like to have back?"
  move: open question
  action: asking what they want
  assumes:
  - "I am expected to be available outside work hours"
  examples:
  - "slack pings all evening and i have to respond"
  - "even on holiday they expect me to pick up"
  - "I'm never really off the clock with this manager."
  approval: {by: "starter", date: "2026-12-29", digest: "0a124d78584cff7b"}
- id: getting-by-078
  text: "It can be dispiriting to give your time to a place that doesn't seem to care about you as a person."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel my employer does not care about me"
  examples:
  - "were just numbers to them"
  - "theyd replace me in a day and not blink"
  - "The company couldn't care less about its staff."
  approval: {by: "starter", date: "2026-12-29", digest: "fdb3c8515f9d4e94"}
- id: getting-by-079
  text: "You tell yourself you ought to be grateful, and yet there can be room for gratitude and for finding things hard."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I feel I should be grateful for what I have"
  examples:
  - "i shouldnt moan, at least im employed"
  - "i know im fortunate so i feel bad being unhappy"
  - "I have a roof and a wage, I ought to be thankful."
  approval: {by: "starter", date: "2026-12-29", digest: "14d9b2fa4b8bfd60"}
- id: getting-by-080
  text: "Leaving would be more than a practical decision for you, because it comes with a pull of guilt."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I would feel guilty leaving my job"
  examples:
  - "id be dropping my team right in it if i went"
  - "feels like a betrayal to even look elsewhere"
  - "They gave me my start so I'd feel terrible resigning."
  approval: {by: "starter", date: "2026-12-29", digest: "5336bdac17c55c6e"}
- id: getting-by-081
  text: "Work has been part of how you know yourself, so this may reach a good deal further than the pay."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My work was a big part of who I am"
  examples:
  - "ive always been the nurse, thats who i was"
  - "that job was my identity"
  - "Without my career I don't know how to introduce myself."
  approval: {by: "starter", date: "2026-12-29", digest: "51e91f40fe932efd"}
- id: getting-by-082
  text: "One line of work is what you know. What has it taught you that you'd take with you anywhere?"
  move: open question
  action: asking for their view
  assumes:
  - "I have only ever done one kind of work"
  examples:
  - "never done anything but retail"
  - "been a driver since i left school, its all ive got"
  - "Catering is the only trade I know."
  approval: {by: "starter", date: "2026-12-29", digest: "707b3446af4f9929"}
- id: getting-by-083
  text: "You miss the people you worked with, and that everyday company can be hard to replace."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss the people I worked with"
  examples:
  - "its the banter with the team i miss"
  - "dont miss the job, do miss the girls"
  - "I wish I still saw my old colleagues every day."
  approval: {by: "starter", date: "2026-12-29", digest: "b181110e677297b4"}
- id: getting-by-084
  text: "You're worried that an employer will see the gap and miss the person who comes with it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about a gap in my work history"
  examples:
  - "theres a 2 year hole in my cv"
  - "who'll hire me after so long not working"
  - "I dread being asked what I've been doing since 2021."
  approval: {by: "starter", date: "2026-12-29", digest: "662a102b57ea5ebb"}
- id: getting-by-085
  text: "One no after another has worn at your confidence, and it may be getting hard not to take it personally."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Repeated rejection has knocked my confidence"
  examples:
  - "40 rejections and im starting to think its me"
  - "every unfortunately email chips a bit more off"
  - "After being turned down so often I doubt I'm any good."
  approval: {by: "starter", date: "2026-12-29", digest: "a922b3d66c64c2d1"}
- id: getting-by-086
  text: "Having to begin again can be daunting, perhaps all the more when you know how much it takes to build something."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have to start over"
  examples:
  - "back to zero at 52"
  - "got to rebuild everything from scratch"
  - "I never thought I'd be starting from the bottom again."
  approval: {by: "starter", date: "2026-12-29", digest: "79c05b7737fe2f68"}
- id: getting-by-087
  text: "You're having to begin again. What do you bring to it that you didn't have the first time?"
  move: open question
  action: asking for their view
  assumes:
  - "I have to start over"
  examples:
  - "have to begin all over again somewhere new"
  - "its square one for me career wise"
  - "Everything I built is gone and I must start afresh."
  approval: {by: "starter", date: "2026-12-29", digest: "eb3d39ca743d6a00"}
- id: getting-by-088
  text: "Other people think you're doing well, and you aren't convinced. What might they be going on?"
  move: open question
  action: asking for their view
  assumes:
  - "Others say I am doing well but I doubt it"
  examples:
  - "my reviews are good but i dont buy it"
  - "tutor says my works strong, i think shes being nice"
  - "Everyone tells me I'm great at it and I can't see it."
  approval: {by: "starter", date: "2026-12-29", digest: "370385362b3f3c04"}
- id: getting-by-089
  text: "It seems to take you longer than the others, and that may make it hard to notice what you are getting done."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel slower than the people around me"
  examples:
  - "everyone else picks it up in half the time"
  - "im always last to finish"
  - "The other trainees fly through it while I'm still on step one."
  approval: {by: "starter", date: "2026-12-29", digest: "b8678829cc731bb2"}
- id: getting-by-090
  text: "You put in the work and haven't got back what you hoped for, which can be a bitter thing."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My hard work has not paid off"
  examples:
  - "all those late nights for nothing"
  - "did everything right and got nowhere"
  - "Years of effort and I'm no further forward."
  approval: {by: "starter", date: "2026-12-29", digest: "897e51b3b9bbb449"}
- id: getting-by-091
  text: "Work gets your energy first, and the rest of your life has to make do with what's left."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have no energy left after work"
  examples:
  - "get in and just collapse on the sofa"
  - "after a shift im good for nothing"
  - "By evening I'm too drained to even talk."
  approval: {by: "starter", date: "2026-12-29", digest: "67bfa2813a88479a"}
- id: getting-by-092
  text: "You'd like your working days to leave somebody a little better off, and that tells you something about your direction."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to do work that helps people"
  examples:
  - "id love a job where i actually help someone"
  - "want to do something useful for people, like care or teaching"
  - "I'd like my work to do some good for others."
  approval: {by: "starter", date: "2026-12-29", digest: "cf03fbde674cbfdc"}
- id: getting-by-093
  text: "People's livelihoods are tied up with your decisions, so the worry you carry is partly for them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry about the people who work for me"
  examples:
  - "ive got 6 staff with mortgages, it keeps me up"
  - "dont know how ill tell my team theres no hours"
  - "I feel responsible for everyone on my payroll."
  approval: {by: "starter", date: "2026-12-29", digest: "74420e4ac14caabc"}
- id: getting-by-094
  text: "You're working and it still doesn't cover the essentials, which can feel deeply unfair."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I work but still cannot cover the basics"
  examples:
  - "40 hrs a week and i cant afford heating"
  - "two jobs and still short for groceries"
  - "My wages don't even stretch to rent and food."
  approval: {by: "starter", date: "2026-12-29", digest: "fd6bd2f94185d24c"}
- id: getting-by-095
  text: "You've already pared things right down, so spending less isn't an answer that's open to you."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I have nothing left to cut back on"
  examples:
  - "already cancelled everything i can"
  - "there are no luxuries left to drop"
  - "We're down to the bone, I can't trim any more."
  approval: {by: "starter", date: "2026-12-29", digest: "6595349fed840cbf"}
- id: getting-by-096
  text: "With nothing to fall back on, even an ordinary bit of bad luck can loom large."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no financial safety net"
  examples:
  - "if the boiler goes were done for"
  - "zero savings, one bad week from disaster"
  - "I've no cushion at all if anything happens."
  approval: {by: "starter", date: "2026-12-29", digest: "6263549878e21b5b"}
- id: getting-by-097
  text: "You've had to borrow. What does owing that money stir up for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have had to borrow money"
  examples:
  - "had to ask my brother for 300 again"
  - "been putting food on the credit card"
  - "I took out a loan just to cover last month."
  approval: {by: "starter", date: "2026-12-29", digest: "7fc65588ff0736a8"}
- id: getting-by-098
  text: "Not being able to put in what you'd like troubles you, perhaps because doing your share matters to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel bad about not contributing"
  examples:
  - "my partner pays for it all and i feel useless"
  - "hate not bringing any money in"
  - "I feel like dead weight at home."
  approval: {by: "starter", date: "2026-12-29", digest: "1a953839d0d8405c"}
- id: getting-by-099
  text: "With yours the only income coming in, there may not feel like much room to stumble."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am the only earner in my household"
  examples:
  - "its just my wage keeping us afloat"
  - "im the sole breadwinner"
  - "Four of us live off what I make."
  approval: {by: "starter", date: "2026-12-29", digest: "bd336db21e47c843"}
- id: getting-by-100
  text: "You're considering taking on more work. What would it ease, and what would it squeeze out?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am thinking about taking on extra work"
  examples:
  - "might do deliveries in the evenings"
  - "could pick up overtime i suppose"
  - "I'm wondering about getting a weekend job as well."
  approval: {by: "starter", date: "2026-12-29", digest: "b06ed5c01234b67d"}
- id: getting-by-101
  text: "The job you're weighing up would mean less money. What might it give you in return?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am considering a job that pays less"
  examples:
  - "theres a role near home but its a pay cut"
  - "offered something on way less than my old salary"
  - "I could go for the calmer post, though it's 6k lower."
  approval: {by: "starter", date: "2026-12-29", digest: "15b83efa38b7d69c"}
- id: getting-by-102
  text: "Studying has to share you with other responsibilities, and it may seem that something is always being kept waiting."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am juggling study with other responsibilities"
  examples:
  - "doing a degree and working 30 hours"
  - "essays after the kids are in bed"
  - "I'm trying to fit college around looking after my dad."
  approval: {by: "starter", date: "2026-12-29", digest: "684906727cb9409a"}
- id: getting-by-103
  text: "You're fitting study around a good deal else. What makes it worth the stretch for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I am juggling study with other responsibilities"
  examples:
  - "night classes on top of a full time job"
  - "uni plus shifts plus a toddler"
  - "Between work and my course I never stop."
  approval: {by: "starter", date: "2026-12-29", digest: "6c21d8da497f5ae8"}
- id: getting-by-104
  text: "With so much resting on one chance, it may be hard to think about the task and not the stakes."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "A lot depends on this one chance"
  examples:
  - "its my final resit, fail and im out"
  - "everything hangs on this interview"
  - "If I don't pass this one I lose the scholarship."
  approval: {by: "starter", date: "2026-12-29", digest: "b40bcacb04c0b91d"}
- id: getting-by-105
  text: "Knowing what your family gave up for you can feel like love and like a weight, both at once."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family made sacrifices for me"
  examples:
  - "my parents spent their savings on my fees"
  - "mum worked two jobs so i could be here"
  - "They left everything behind to give me this chance."
  approval: {by: "starter", date: "2026-12-29", digest: "5e831137dd3828fd"}
- id: getting-by-106
  text: "Much of the pressure comes from inside, which can make it a hard thing to get away from."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "The pressure comes from me"
  examples:
  - "nobodys pushing me, i do it to myself"
  - "its my own expectations tbh"
  - "My parents are relaxed, I'm the one setting the bar so high."
  approval: {by: "starter", date: "2026-12-29", digest: "35043e130c5b39b9"}
- id: getting-by-107
  text: "You're questioning whether you're clever enough for this. What else, apart from ability, might be making it hard?"
  move: open question
  action: asking for their view
  assumes:
  - "I doubt I am clever enough for my course"
  examples:
  - "maybe im too thick for uni"
  - "dont think i have the brains for engineering"
  - "I'm starting to believe this degree is beyond me."
  approval: {by: "starter", date: "2026-12-29", digest: "19f54956c0d85b18"}
- id: getting-by-108
  text: "Having people around helps you get on with things. Where could you find a bit of that company?"
  move: open question
  action: asking what helps
  assumes:
  - "I work better around other people"
  examples:
  - "i get loads done if someones sat with me"
  - "always focused better in a study group"
  - "I'm far more productive in a busy cafe than alone."
  approval: {by: "starter", date: "2026-12-29", digest: "f71185f2abb21cd6"}
- id: getting-by-109
  text: "The day is at its hardest right at the start, before you've had a chance to find your feet."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Mornings are the hardest time for me"
  examples:
  - "its worst first thing"
  - "the dread hits the second i open my eyes"
  - "I'm dreadful until about noon and then it lifts a bit."
  approval: {by: "starter", date: "2026-12-29", digest: "9ed6dc96197b0c16"}
- id: getting-by-110
  text: "Mornings are the steepest part. What, if anything, has made one of them a little easier?"
  move: open question
  action: asking what helps
  assumes:
  - "Mornings are the hardest time for me"
  examples:
  - "first couple of hours are awful"
  - "always feel lowest when i wake"
  - "Getting through the morning is the real battle."
  approval: {by: "starter", date: "2026-12-29", digest: "02fba2b31b81a0cf"}
- id: getting-by-111
  text: "You have understanding to offer other people, and somehow it runs short when your own turn comes."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am kinder to others than to myself"
  examples:
  - "id never speak to a friend how i speak to me"
  - "i let everyone off the hook except myself"
  - "If it were anybody else I'd be sympathetic."
  approval: {by: "starter", date: "2026-12-29", digest: "bd214e15de45d084"}
- id: getting-by-112
  text: "Lazy is the word you reach for about yourself. What might that word be leaving out?"
  move: open question
  action: asking for their view
  assumes:
  - "I think I am lazy"
  examples:
  - "maybe im just bone idle"
  - "im such a lazy person honestly"
  - "I suppose it comes down to laziness on my part."
  approval: {by: "starter", date: "2026-12-29", digest: "544f4ff8e6b31857"}
- id: getting-by-113
  text: "Everyone else looks as if they're managing, and you're measuring that against how it feels from the inside."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Everyone else seems to cope better than me"
  examples:
  - "other mums seem to have it together"
  - "how does everybody else handle life so easily"
  - "My colleagues all take it in their stride and I can't."
  approval: {by: "starter", date: "2026-12-29", digest: "d8bbd8ca1016b73b"}
- id: getting-by-114
  text: "On top of being upset, you feel silly for it, which gives you two things to deal with."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel silly for being upset"
  examples:
  - "its so daft to be crying over this"
  - "feel childish that it bothers me"
  - "I know it's a ridiculous thing to be sad about."
  approval: {by: "starter", date: "2026-12-29", digest: "dd6a7a16c9c2fb82"}
- id: getting-by-115
  text: "It feels as though ground you'd gained has slipped away, and that can be very disheartening."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I have lost the progress I made"
  examples:
  - "was doing so well and now its all undone"
  - "months of getting better wiped out"
  - "I've slid all the way back to how I was."
  approval: {by: "starter", date: "2026-12-29", digest: "ff8a96dfb34a223b"}
- id: getting-by-116
  text: "Each thing might be manageable alone, and it's the way they pile up that gets to you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Small things have built up"
  examples:
  - "nothing huge just a hundred little things"
  - "its lots of tiny stuff adding up"
  - "Death by a thousand cuts really, all minor on their own."
  approval: {by: "starter", date: "2026-12-29", digest: "d9fd76d934884580"}
- id: getting-by-117
  text: "A lot has shifted at the same time, perhaps without much chance to catch up with any of it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am going through several changes at once"
  examples:
  - "new city new job new baby all in one year"
  - "moved, split up and started a course since june"
  - "Everything in my life changed within a few months."
  approval: {by: "starter", date: "2026-12-29", digest: "8a27bdf6888d63ae"}
- id: getting-by-118
  text: "You've come through something hard before. What did you draw on then that might still be there?"
  move: open question
  action: asking what helps
  assumes:
  - "I have got through hard times before"
  examples:
  - "survived worse than this tbh"
  - "i pulled myself out of it once, a few years ago"
  - "We had a terrible patch in 2015 and made it."
  approval: {by: "starter", date: "2026-12-29", digest: "32f1cc6f16873e13"}
- id: getting-by-119
  text: "You keep your worry out of your children's sight, and holding that steady face can take a lot."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hide my worry from my children"
  examples:
  - "i smile for the kids and panic once theyre in bed"
  - "dont want my little ones to see im scared"
  - "I make sure the children never hear us talk about it."
  approval: {by: "starter", date: "2026-12-29", digest: "5fa836af412cfa29"}
- id: getting-by-120
  text: "Alongside what you're going through, there's the worry about how much of it your children feel."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry my problems are affecting my children"
  examples:
  - "the kids are picking up on my stress"
  - "scared my moods are rubbing off on them"
  - "My children have gone quiet and I think it's because of how I've been."
  approval: {by: "starter", date: "2026-12-29", digest: "8a756c4ec23f88e9"}
- id: getting-by-121
  text: "This time with your family won't come round again, and it may ache to feel it going by."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I am missing time with my family that I cannot get back"
  examples:
  - "theyre growing up and im never there for it"
  - "missed her first steps, cant redo that"
  - "My parents are ageing and I'm losing these years with them."
  approval: {by: "starter", date: "2026-12-29", digest: "b84eef58d5de7ea3"}
- id: getting-by-122
  text: "It's hard to watch someone struggle when you can't find a way to make it better for them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel helpless watching someone struggle"
  examples:
  - "hes so low and theres nothing i can do"
  - "i just have to stand by while she falls apart"
  - "I feel powerless seeing my son like this."
  approval: {by: "starter", date: "2026-12-29", digest: "b133432d1a5b21ae"}
- id: getting-by-123
  text: "You feel helpless seeing them go through this. What do they seem to value from you, even when it fixes nothing?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I feel helpless watching someone struggle"
  examples:
  - "wish i could take it away from her but i cant"
  - "hes hurting and i cant do a thing about it"
  - "Watching my sister suffer and being no use is horrible."
  approval: {by: "starter", date: "2026-12-29", digest: "235694c3fafb583f"}
- id: getting-by-124
  text: "You want to be of help without pushing, and the line between the two can be hard to find."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I want to help someone without nagging"
  examples:
  - "want to encourage him but not be on his case"
  - "if i remind her im nagging, if i dont nothing happens"
  - "I'd like to support my son without pestering."
  approval: {by: "starter", date: "2026-12-29", digest: "ff222bee4f240576"}
- id: getting-by-125
  text: "They haven't seemed like themselves. What have you noticed that's different?"
  move: open question
  action: asking for the story
  assumes:
  - "Someone close to me has not been themselves"
  examples:
  - "my husband is like a different person lately"
  - "my daughters lost her spark"
  - "Dad just isn't himself since he stopped working."
  approval: {by: "starter", date: "2026-12-29", digest: "c64e9ae73f8f143f"}
- id: getting-by-126
  text: "They aren't telling you what's wrong, so you're left on the outside with your guesses."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone close to me will not tell me what is wrong"
  examples:
  - "she says shes fine but she clearly isnt"
  - "he wont open up to me at all"
  - "Something is up with my brother and he won't say what."
  approval: {by: "starter", date: "2026-12-29", digest: "737928023c3f6d5b"}
- id: getting-by-127
  text: "It feels as if all the worrying has been left to you, and that can be a lonely job."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I am the only one worrying about it"
  examples:
  - "my wife isnt bothered at all, its just me losing sleep"
  - "nobody else in the family seems concerned"
  - "Why am I the only person taking this seriously"
  approval: {by: "starter", date: "2026-12-29", digest: "2fec7e4855aac9c3"}
- id: getting-by-128
  text: "Somehow it keeps landing with you, and you may be wondering when it's someone else's turn."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "It always falls to me"
  examples:
  - "muggins here ends up sorting it every time"
  - "if i dont do it nobody will"
  - "It's always me who gets left to deal with things."
  approval: {by: "starter", date: "2026-12-29", digest: "92ce19b317b586ca"}
- id: getting-by-129
  text: "Helping them is taking a lot out of your own life. What could you keep giving without running yourself down?"
  move: open question
  action: asking what helps
  assumes:
  - "Helping someone is costing me too much"
  examples:
  - "bailing out my brother has left me broke"
  - "supporting her is wrecking my own health"
  - "I do so much for him that my own work is slipping."
  approval: {by: "starter", date: "2026-12-29", digest: "2f24079b6853fc60"}
- id: getting-by-130
  text: "You don't hear from them much now that they're grown, and the quiet in between may feel long."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My adult child rarely contacts me"
  examples:
  - "my son hardly rings since he married"
  - "lucky to get a text a month from my daughter"
  - "She's 30 and I only hear from her at birthdays."
  approval: {by: "starter", date: "2026-12-29", digest: "fac28f30c1ae9b83"}
- id: getting-by-131
  text: "You'd like to know that they're proud of you, and that wish can run deep at any age."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want my parent to be proud of me"
  examples:
  - "just once id like dad to say well done"
  - "all i want is my mums approval"
  - "I keep hoping my parents will tell me they're proud."
  approval: {by: "starter", date: "2026-12-29", digest: "df937498e23a2058"}
- id: getting-by-132
  text: "People haven't been asking how you are. If someone did, and had time for the answer, what would you say?"
  move: open question
  action: asking what they want
  assumes:
  - "Nobody asks how I am"
  examples:
  - "no one ever wonders how im coping"
  - "i check on everybody and nobody checks on me"
  - "It doesn't occur to anyone to ask about me."
  approval: {by: "starter", date: "2026-12-29", digest: "9c6e8036f878df4a"}
- id: getting-by-133
  text: "You're wary of what speaking up could cost you. What would need to be in place for it to feel safer?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am afraid speaking up will be held against me"
  examples:
  - "if i say anything ill be first on the list to go"
  - "scared my supervisor will take it out on me for raising it"
  - "Complaining could wreck my reference."
  approval: {by: "starter", date: "2026-12-29", digest: "20e5a074f6bf8ad8"}
- id: getting-by-134
  text: "You doubt this is serious enough to take to anyone. How would you judge it if it were happening to a friend?"
  move: open question
  action: asking for their view
  assumes:
  - "I feel my problem is not serious enough for help"
  examples:
  - "id be wasting the gps time with this"
  - "its not bad enough for a therapist"
  - "Other people need that support more than I do."
  approval: {by: "starter", date: "2026-12-29", digest: "0719b765faed88d5"}
- id: getting-by-135
  text: "A good day gets filled to the brim, and you pay for it afterwards. How might you spot when you've done enough?"
  move: open question
  action: asking what helps
  assumes:
  - "I keep doing too much on good days and then crash"
  examples:
  - "get a bit of energy, blitz the house, then im wiped for days"
  - "i always overdo it when i feel ok"
  - "It's boom and bust with me every week."
  approval: {by: "starter", date: "2026-12-29", digest: "f62e0f1ca1d727fd"}
- id: getting-by-136
  text: "You've been waiting to feel like it first, and so far that feeling hasn't turned up."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I keep waiting to feel motivated"
  examples:
  - "keep thinking ill do it when im in the right headspace"
  - "waiting for the urge to kick in and it doesnt"
  - "I tell myself I'll begin once I feel up to it."
  approval: {by: "starter", date: "2026-12-29", digest: "418d48af108b64c1"}
- id: getting-by-137
  text: "It's uncomfortable not knowing how, and the embarrassment can get in the way of asking someone to show you."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am embarrassed that I do not know how to do something"
  examples:
  - "30 years old and i dont understand tax, so embarrassing"
  - "too ashamed to admit i cant use the software"
  - "I feel a fool for never having learnt how to budget."
  approval: {by: "starter", date: "2026-12-29", digest: "1104adb7994e4e8b"}
- id: getting-by-138
  text: "The moment went by without you saying your piece, and it may be hard to stop going back to it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I wish I had spoken up at the time"
  examples:
  - "i just sat there and took it, kicking myself now"
  - "why didnt i say something in the meeting"
  - "I thought of what I should have said an hour later."
  approval: {by: "starter", date: "2026-12-29", digest: "93601dc5ef8613ad"}
- id: getting-by-139
  text: "Their kindness is hard to take in just now, and somehow it leaves you feeling worse instead of comforted."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Their kindness makes me feel worse"
  examples:
  - "hes so understanding and it makes me feel even more guilty"
  - "id rather my parents shouted than be this nice about it"
  - "Everyone being so sweet to me only makes it hurt more."
  approval: {by: "starter", date: "2026-12-29", digest: "3ffe360816edf6d8"}
