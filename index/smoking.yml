format: 1
origin: "model-written"
replies:
- id: smoking-001
  text: "When you stop to think about your smoking, how do you feel about it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I smoke"
  examples:
  - "yeah i smoke"
  - "I'm a smoker, cigarettes mostly."
  - "um, yes, I do, I do smoke, yeah"
  approval: {by: "starter", date: "2026-12-29", digest: "2c2367bfc7f0770a"}
- id: smoking-002
  text: "What does smoking do for you, and what's the less good side of it?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I smoke"
  examples:
  - "i smoke, wanted to talk about that"
  - "I smoke cigarettes and I suppose it's worth discussing."
  - "so, uh, I'm a smoker, you know, that's, that's kind of my thing"
  approval: {by: "starter", date: "2026-12-29", digest: "9f0a4cf6cdb18366"}
- id: smoking-003
  text: "Of all the times you smoke in a day, which would be hardest to give up, and why that one?"
  move: open question
  action: asking about confidence
  assumes:
  - "I smoke every day"
  examples:
  - "i smoke about 10 a day"
  - "I smoke every day, from morning until bedtime."
  - "um, I smoke like half a pack a day, give or take"
  approval: {by: "starter", date: "2026-12-29", digest: "95c3ac8257733145"}
- id: smoking-004
  text: "Cigarettes run right through your day, from one to the next."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I smoke many cigarettes a day"
  examples:
  - "pack a day, sometimes more"
  - "I get through twenty to thirty cigarettes a day."
  - "uh, I smoke about, I'd say like a pack, pack and a half a day"
  approval: {by: "starter", date: "2026-12-29", digest: "5f12a9df9d1e5abf"}
- id: smoking-005
  text: "Smoking has been with you for years, so it may be hard to picture life without it."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have smoked for years"
  examples:
  - "been smoking 25 years"
  - "I've smoked for over thirty years, most of my adult life."
  - "oh gosh, I've been smoking, um, like fifteen years now"
  approval: {by: "starter", date: "2026-12-29", digest: "678c9febd1a3df35"}
- id: smoking-006
  text: "You took up smoking young, perhaps before you could know what you were signing up for."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I started smoking when I was young"
  examples:
  - "started smoking at 14"
  - "I had my first cigarette at school and just carried on."
  - "I was, um, I was just a kid when I started smoking, you know, like fifteen"
  approval: {by: "starter", date: "2026-12-29", digest: "078561bf2a0f3179"}
- id: smoking-007
  text: "You smoke now and then, and it isn't an everyday thing for you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I smoke only occasionally"
  examples:
  - "i only smoke now and then"
  - "I'm just a social smoker, a few at parties."
  - "I don't, like, smoke smoke, it's just, um, once in a while"
  approval: {by: "starter", date: "2026-12-29", digest: "0b18eb2468b787db"}
- id: smoking-008
  text: "A cigarette is what you reach for when the stress builds."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I smoke to cope with stress"
  examples:
  - "smoking helps with my stress"
  - "When I get stressed, a cigarette calms me down."
  - "I get stressed out and I just, um, I need a smoke, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "7bd79b3f699c7eb6"}
- id: smoking-009
  text: "Smoking is one of your ways of handling stress, so giving it up might feel like being left with nothing to lean on."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I smoke to cope with stress"
  examples:
  - "cigarettes are the only way i handle stress"
  - "I don't know how I'd deal with all this stress without smoking."
  - "it's like, smoking's how I cope, um, with the stress and everything"
  approval: {by: "starter", date: "2026-12-29", digest: "c46eaf824cda5214"}
- id: smoking-010
  text: "When you're stressed and can't have a cigarette, what gets you through?"
  move: open question
  action: asking what helps
  assumes:
  - "I smoke to cope with stress"
  examples:
  - "i smoke when im stressed"
  - "Any time the pressure is on I go and light up to calm down."
  - "um, stress, mainly, that's, that's why I smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "d447ee4befc2f785"}
- id: smoking-011
  text: "You like smoking. There's real pleasure in it for you."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I enjoy smoking"
  examples:
  - "i like smoking tbh"
  - "I honestly enjoy my cigarettes, they're one of my few pleasures."
  - "I mean I, I enjoy it, you know, I like having a smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "b08b8c2cdac3cb97"}
- id: smoking-012
  text: "A cigarette gives you a pause in the day. That bit of breathing space may be as hard to give up as the smoking."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Smoking gives me a break"
  examples:
  - "smoke breaks are my only me time"
  - "Going out for a cigarette gives me five minutes to myself."
  - "it's like, um, smoking's my break, you know, I get to step away"
  approval: {by: "starter", date: "2026-12-29", digest: "93604b7279310aeb"}
- id: smoking-013
  text: "Smoking is woven into your routine, to the point where it hardly needs deciding."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Smoking is part of my routine"
  examples:
  - "smoking is just habit, coffee, car, after meals"
  - "Cigarettes are part of my routine, I light up without thinking."
  - "it's just, um, routine, you know, I eat, I smoke, I drive, I smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "9ffac9dcd1402161"}
- id: smoking-014
  text: "Smoking comes first thing in the morning, and the day may not feel started without it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I smoke soon after waking"
  examples:
  - "i smoke as soon as i wake up"
  - "My first cigarette is within five minutes of getting out of bed."
  - "first thing, like, I open my eyes and, um, I'm lighting a cigarette"
  approval: {by: "starter", date: "2026-12-29", digest: "c4344cc6f0811409"}
- id: smoking-015
  text: "For you, a drink and a cigarette tend to go together."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I smoke when I drink alcohol"
  examples:
  - "i always smoke when im drinking"
  - "As soon as I have a pint I end up having a cigarette."
  - "um, if I'm having drinks then, you know, I'm gonna smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "d97a575cef4ba80f"}
- id: smoking-016
  text: "With other people smoking around you, there's always a reminder close by, and perhaps a sense of belonging too."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "People around me smoke"
  examples:
  - "all my friends smoke"
  - "Everyone at work smokes, so I'm around it all day."
  - "like, everybody I hang out with smokes, so, um, it's always there"
  approval: {by: "starter", date: "2026-12-29", digest: "a7fb9d0e0a67130f"}
- id: smoking-017
  text: "Your partner smokes. How does that affect the way you think about smoking yourself?"
  move: open question
  action: asking for their view
  assumes:
  - "My partner smokes"
  examples:
  - "my husband smokes too"
  - "My girlfriend is a smoker, so there are always cigarettes around."
  - "well my, um, my wife smokes, you know, so there's that"
  approval: {by: "starter", date: "2026-12-29", digest: "270c264e474bf704"}
- id: smoking-018
  text: "Quitting smoking isn't something you're looking to do right now, and that's your call."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "I do not want to quit smoking"
  examples:
  - "i dont want to quit smoking"
  - "I'm not interested in giving up cigarettes, thank you."
  - "no, I, I'm gonna keep smoking, you know, I don't wanna quit"
  approval: {by: "starter", date: "2026-12-29", digest: "9b3b3fcaf0f8af51"}
- id: smoking-019
  text: "You don't feel ready to stop smoking. What would be different if the time were right?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am not ready to quit smoking"
  examples:
  - "not ready to give up cigs yet"
  - "I'll stop smoking one day, but I'm not ready now."
  - "um, it's just not, not a good time to quit smoking, I'm not ready"
  approval: {by: "starter", date: "2026-12-29", digest: "9696b1590f0daca0"}
- id: smoking-020
  text: "You already know the risks of smoking, and hearing them again probably wouldn't add much."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I know smoking is bad for me"
  examples:
  - "i know smoking is bad for me ok"
  - "I know all about what cigarettes do, I've seen the pictures on the packet."
  - "yeah, yeah, I know, smoking's bad, like, cancer and all that, I know"
  approval: {by: "starter", date: "2026-12-29", digest: "67bc27c8bc4d3f6e"}
- id: smoking-021
  text: "Being told to quit smoking over and over can wear thin, and may leave little room to work out what you think."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People keep telling me to quit smoking"
  examples:
  - "everyone keeps nagging me to quit smoking"
  - "My family never stops going on at me to give up cigarettes."
  - "it's like everybody's, um, always on my case to stop smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "8935b5a19964f7d2"}
- id: smoking-022
  text: "You don't feel any harm from smoking, so the warnings may seem to be about somebody else."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Smoking has not harmed my health"
  examples:
  - "i smoke and my health is fine"
  - "I've smoked for ages and it's never done me any harm."
  - "I mean I feel fine, you know, the smoking hasn't, hasn't hurt me"
  approval: {by: "starter", date: "2026-12-29", digest: "bce65e4d06021af6"}
- id: smoking-023
  text: "You know of someone who smoked and lived a long life, and that perhaps makes the warnings harder to believe."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Someone I know smoked into old age"
  examples:
  - "my grandpa smoked till he was 92"
  - "My nan smoked forty a day and lived to ninety."
  - "I mean my, my uncle smoked his whole life and he's, like, eighty-five"
  approval: {by: "starter", date: "2026-12-29", digest: "597e80ccfd5ecbba"}
- id: smoking-024
  text: "The thought of gaining weight is one of the things holding smoking in place. It could feel like swapping one worry for another."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I fear gaining weight if I quit smoking"
  examples:
  - "scared ill gain weight if i quit smoking"
  - "I worry that giving up cigarettes will make me put on weight."
  - "if I stop smoking I'm, um, I'm afraid I'll, like, pack on the pounds"
  approval: {by: "starter", date: "2026-12-29", digest: "0624a9cd79fd1097"}
- id: smoking-025
  text: "A doctor wants you to stop smoking. What do you want?"
  move: open question
  action: asking what they want
  assumes:
  - "My doctor told me to quit smoking"
  examples:
  - "doctor says i have to quit smoking"
  - "My GP told me again that I need to give up cigarettes."
  - "so the doctor, um, she said I gotta stop smoking, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "6c25c8a193702c00"}
- id: smoking-026
  text: "You're noticing the smoking in your breathing, which can make it feel much closer to home than any warning."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Smoking affects my breathing"
  examples:
  - "smoking has me out of breath on the stairs"
  - "I wheeze and get short of breath because of the cigarettes."
  - "I get, um, winded real easy now, you know, from the smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "7f8f9b11d0e8f6bf"}
- id: smoking-027
  text: "When you hear that smoker's cough, what goes through your mind?"
  move: open question
  action: asking about feelings
  assumes:
  - "I cough because of smoking"
  examples:
  - "got a nasty smokers cough"
  - "The cigarettes have me coughing every morning."
  - "I've got this, um, this cough, and I know it's, it's from smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "aaaf72a796233dcf"}
- id: smoking-028
  text: "You're worried about where smoking could lead for your health, and that worry perhaps turns up even as you light one."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry that smoking harms my health"
  examples:
  - "scared smoking will give me cancer"
  - "I'm worried about what cigarettes are doing to my heart and lungs."
  - "I do, um, I do worry, you know, about the smoking and my health"
  approval: {by: "starter", date: "2026-12-29", digest: "0745bf143273e42d"}
- id: smoking-029
  text: "You've seen smoking make someone in your family ill, so for you the risk has a face."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "A family member got ill from smoking"
  examples:
  - "my dad got lung cancer from smoking"
  - "My mother has emphysema after a lifetime of cigarettes."
  - "my, um, my grandfather got real sick from smoking, you know, I watched it"
  approval: {by: "starter", date: "2026-12-29", digest: "def599c6d5be8b94"}
- id: smoking-030
  text: "Smoking is taking a real bite out of your money."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Smoking costs me a lot of money"
  examples:
  - "cigs cost me a fortune"
  - "I'm spending nearly a hundred pounds a week on cigarettes."
  - "it's, um, it's so expensive, you know, I'm paying like twelve bucks a pack"
  approval: {by: "starter", date: "2026-12-29", digest: "00da204e6438353f"}
- id: smoking-031
  text: "If the money that goes on smoking stayed with you, what would you like to do with it?"
  move: open question
  action: asking what they want
  assumes:
  - "Smoking costs me a lot of money"
  examples:
  - "i waste so much money on smoking"
  - "I added up what I spend on cigarettes in a year and it's thousands."
  - "like, all that money I spend on smokes, um, it really adds up"
  approval: {by: "starter", date: "2026-12-29", digest: "99a8f7e2f9c9580b"}
- id: smoking-032
  text: "The smell of smoke is one part of this that you could happily do without."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I dislike the smell of smoke"
  examples:
  - "hate smelling like an ashtray"
  - "I can't stand the smell of smoke in my hair and clothes."
  - "the smell, um, I don't like the smoke smell, you know, it gets in everything"
  approval: {by: "starter", date: "2026-12-29", digest: "1f31edd0239cd2ca"}
- id: smoking-033
  text: "You want to protect your children, and smoking sits uneasily alongside that."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I worry my smoking affects my children"
  examples:
  - "worried about my kids breathing my smoke"
  - "I'm afraid my children will start smoking because they see me do it."
  - "my son has asthma and I, um, I worry it's, you know, my smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "7656ec68a86abf2d"}
- id: smoking-034
  text: "You take the trouble to go outside to smoke. That shows you can set a rule around it and keep to it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I only smoke outside"
  examples:
  - "i only ever smoke outside"
  - "I never smoke in the house, I always go into the garden."
  - "I go out on the porch, you know, I, I only smoke outside"
  approval: {by: "starter", date: "2026-12-29", digest: "2fa6fdf2f1d87008"}
- id: smoking-035
  text: "Smoking while pregnant can be hard to mention, for fear of being judged. You can talk it through here, and a midwife or doctor can offer practical help."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am pregnant"
  - "I smoke"
  examples:
  - "im pregnant and still smoking"
  - "I'm four months pregnant and haven't managed to give up cigarettes."
  - "so I'm, um, I'm pregnant, and I, I still smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "51e69c18fac813cc"}
- id: smoking-036
  text: "You feel bad about smoking, so each cigarette may come with a telling-off from yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about smoking"
  examples:
  - "feel guilty every time i light up"
  - "I feel so guilty about smoking that I hide it from people."
  - "I smoke and then I, um, I just feel guilty, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "ee8eb4993ba64b8a"}
- id: smoking-037
  text: "It feels as though the cigarettes have a hold on you, and you may resent how much say they get."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am addicted to cigarettes"
  examples:
  - "im totally hooked on cigarettes"
  - "I'm addicted to smoking, I plan my whole day around it."
  - "it's an addiction, you know, the cigarettes, I just, I have to have them"
  approval: {by: "starter", date: "2026-12-29", digest: "260f311d25dee2bc"}
- id: smoking-038
  text: "You enjoy smoking, and you also know it isn't doing you good. You're living with both of those."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I enjoy smoking"
  - "I know smoking is bad for me"
  examples:
  - "i know its bad for me but i love smoking"
  - "I enjoy a cigarette even though I know it's harming me."
  - "I mean I like smoking, I do, but, um, I know it's bad for me"
  approval: {by: "starter", date: "2026-12-29", digest: "d723df5f0ecd03c4"}
- id: smoking-039
  text: "Smoking helps you get through stress, and you want to be free of it. Quitting would probably need to come with another way to cope."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I smoke to cope with stress"
  - "I want to quit smoking"
  examples:
  - "want to quit but i smoke to handle stress"
  - "I'd love to stop smoking, but it's how I cope with stress."
  - "I wanna quit, I do, it's just, um, smoking gets me through the stress"
  approval: {by: "starter", date: "2026-12-29", digest: "e98faa7fa5323391"}
- id: smoking-040
  text: "You'd like to be done with smoking and leave it behind."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to quit smoking"
  examples:
  - "i want to quit smoking"
  - "I would really like to give up cigarettes for good."
  - "I, um, I wanna quit, you know, I'm just tired of smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "af433ab7ef8d1ce8"}
- id: smoking-041
  text: "Of all the reasons to stop smoking, which one matters most to you?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I want to quit smoking"
  examples:
  - "think its time i quit smoking, i want to"
  - "I want to stop smoking this year."
  - "so I've been thinking, like, I really wanna stop smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "1ea0c18208fc96c8"}
- id: smoking-042
  text: "Picture yourself a year after your last cigarette. What's different?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to quit smoking"
  examples:
  - "wish i was a non smoker"
  - "I want to be someone who doesn't smoke any more."
  - "I'd love to just, um, not smoke, you know, be free of it"
  approval: {by: "starter", date: "2026-12-29", digest: "c772aeb2f50137b4"}
- id: smoking-043
  text: "You'd like to smoke less. Which cigarettes would you miss the least?"
  move: open question
  action: asking about next steps
  assumes:
  - "I want to smoke less"
  examples:
  - "want to cut down on cigs"
  - "I'd like to get down from twenty cigarettes a day to ten."
  - "I wanna, um, maybe not quit but, like, smoke less"
  approval: {by: "starter", date: "2026-12-29", digest: "81a8be77d6327ddb"}
- id: smoking-044
  text: "You've tried to stop smoking before, and you're still willing to think about it. There's persistence in that."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have tried to quit smoking"
  examples:
  - "tried to quit smoking like 5 times"
  - "I've made several attempts to give up cigarettes."
  - "oh I've, I've tried quitting smoking, you know, a bunch of times"
  approval: {by: "starter", date: "2026-12-29", digest: "1a6456779c5115de"}
- id: smoking-045
  text: "When you tried to stop smoking, what helped, even for a short while?"
  move: open question
  action: asking what helps
  assumes:
  - "I have tried to quit smoking"
  examples:
  - "tried quitting cigs last year"
  - "I tried to stop smoking once and lasted about a week."
  - "um, I did try to quit smoking, like, a while back"
  approval: {by: "starter", date: "2026-12-29", digest: "b99f1449ce1a1b89"}
- id: smoking-046
  text: "Stopping smoking feels out of reach at the moment, and that can be discouraging before you've even begun."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel unable to quit smoking"
  examples:
  - "i just cant quit smoking"
  - "I don't think I have it in me to give up cigarettes."
  - "I don't, um, I don't think I can stop smoking, it's too hard"
  approval: {by: "starter", date: "2026-12-29", digest: "49edb103e854c497"}
- id: smoking-047
  text: "You've lived without cigarettes before. How did you manage it then?"
  move: open question
  action: asking what helps
  assumes:
  - "I quit smoking in the past"
  examples:
  - "i quit smoking for 2 years once"
  - "I gave up cigarettes for the whole of my pregnancy."
  - "I did, um, I did quit smoking once, for like six months"
  approval: {by: "starter", date: "2026-12-29", digest: "4b35d1f9b43cfdc1"}
- id: smoking-048
  text: "Going without cigarettes makes you irritable, and not feeling like yourself may be one of the hardest parts."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I get irritable without cigarettes"
  examples:
  - "im so cranky without cigarettes"
  - "Whenever I stop smoking I snap at everybody."
  - "I get, like, really grouchy, you know, when I don't smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "e17eeccc0ecf0f20"}
- id: smoking-049
  text: "The urge for a cigarette comes on and demands your attention."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I crave cigarettes"
  examples:
  - "craving a cig so bad"
  - "The cravings for a cigarette are really strong after meals."
  - "I just, um, I keep wanting a smoke, like, the cravings are bad"
  approval: {by: "starter", date: "2026-12-29", digest: "c0b1f50d7dceb262"}
- id: smoking-050
  text: "When you crave a cigarette, what has usually just happened?"
  move: open question
  action: asking for the story
  assumes:
  - "I crave cigarettes"
  examples:
  - "the cigarette cravings keep hitting me"
  - "I get sudden urges to smoke at certain points in the day."
  - "it's the cravings, you know, I just, suddenly I need a cigarette"
  approval: {by: "starter", date: "2026-12-29", digest: "efd79c07edc481ac"}
- id: smoking-051
  text: "You've given nicotine replacement a go. What was that like for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I have tried nicotine replacement"
  examples:
  - "tried the patches and the gum"
  - "I used nicotine patches for a few weeks last time."
  - "I did the, um, the nicotine gum, you know, and those lozenge things"
  approval: {by: "starter", date: "2026-12-29", digest: "b1bb81b17ade14a7"}
- id: smoking-052
  text: "Smoking again after you'd stopped can be a real disappointment. The stretch without cigarettes still happened, and you did that."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I started smoking again after quitting"
  examples:
  - "quit for 3 months and now im smoking again"
  - "I had given up, then I had one cigarette and I'm back to a pack a day."
  - "I'd quit and then, um, I just, I started smoking again"
  approval: {by: "starter", date: "2026-12-29", digest: "e45bf9ad7fd9b653"}
- id: smoking-053
  text: "What was going on around the time you picked up a cigarette again?"
  move: open question
  action: asking for the story
  assumes:
  - "I started smoking again after quitting"
  examples:
  - "caved and started smoking again"
  - "I stopped for a year but went back to cigarettes in the summer."
  - "so I was off them, and, uh, then I, you know, I went back to smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "5568e91900798c2b"}
- id: smoking-054
  text: "You have a date for stopping smoking. What would you like to have in place before it comes?"
  move: open question
  action: asking about next steps
  assumes:
  - "I have set a date to quit smoking"
  examples:
  - "my quit smoking date is monday"
  - "I've decided to stop smoking on the first of the month."
  - "I picked, um, I picked my birthday as, like, the day I quit smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "13ca653cf6801d67"}
- id: smoking-055
  text: "You're smoking less than you were. Each cigarette you've skipped was a choice you made against a strong habit."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have cut down on smoking"
  examples:
  - "down to 5 cigs a day from 20"
  - "I've cut my smoking by about half."
  - "I've, um, I've been smoking a lot less, actually"
  approval: {by: "starter", date: "2026-12-29", digest: "70cffb2c16f89b94"}
- id: smoking-056
  text: "You've stopped smoking, which many people find one of the hardest changes there is. That took resolve."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have quit smoking"
  examples:
  - "3 weeks no cigarettes"
  - "I gave up smoking in March and haven't had one since."
  - "I, um, I actually quit smoking, yeah, it's been like a month"
  approval: {by: "starter", date: "2026-12-29", digest: "538aa7c4fe2b4764"}
- id: smoking-057
  text: "You miss smoking. Even a habit you chose to leave can leave a gap behind it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss smoking"
  examples:
  - "i quit but i really miss smoking"
  - "I miss my cigarettes, it's like losing an old friend."
  - "I kind of, um, I miss it, you know, having a smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "248d0b31e3ab4b7a"}
- id: smoking-058
  text: "You feel better without cigarettes, so stopping is giving you something back."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel better since quitting smoking"
  examples:
  - "breathing so much better since i quit smoking"
  - "Since I gave up cigarettes I feel fitter and food tastes better."
  - "since I stopped smoking I, um, I feel, like, so much better"
  approval: {by: "starter", date: "2026-12-29", digest: "5b8d3fbe98bc6b35"}
- id: smoking-059
  text: "Where does vaping fit into your day, and how do you feel about it?"
  move: open question
  action: asking for the story
  assumes:
  - "I vape"
  examples:
  - "i vape a lot"
  - "I use a vape, pretty much all day long."
  - "um, I don't smoke but I, like, I vape"
  approval: {by: "starter", date: "2026-12-29", digest: "d3df7e454ad10ac3"}
- id: smoking-060
  text: "You want to stop vaping, and with something so easy to reach for, that can be harder than people assume."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to quit vaping"
  examples:
  - "i want to quit vaping"
  - "I'd like to get off my vape, it's always in my hand."
  - "I really wanna, um, stop vaping, like, for real"
  approval: {by: "starter", date: "2026-12-29", digest: "37918b1045c7795c"}
- id: smoking-061
  text: "Would you like to hear an idea that some people find useful when they want to stop smoking?"
  move: asking permission
  action: asking permission
  assumes:
  - "I want to quit smoking"
  examples:
  - "want to quit smoking but no clue where to start"
  - "I want to give up cigarettes, I just don't know how."
  - "I wanna stop smoking, I just, um, I'm kind of lost"
  approval: {by: "starter", date: "2026-12-29", digest: "0191396cb499ab64"}
- id: smoking-062
  text: "You could talk to a pharmacist, doctor or stop-smoking service, then choose a date that suits you. People who get that kind of support are more likely to stay stopped."
  move: suggestion
  action: pointing to support
  assumes:
  - "I want to quit smoking"
  examples:
  - "how do i quit smoking"
  - "I want to stop smoking. What would you recommend?"
  - "so, um, what's the best way to, like, quit smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "6712619a3a3aa350"}
- id: smoking-063
  text: "A cigarette craving often eases within minutes. You might choose one thing to do until it does, such as walking round the block or messaging someone."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I crave cigarettes"
  examples:
  - "how do i get through cigarette cravings"
  - "What can I do when I'm desperate for a cigarette?"
  - "what do I, um, what do I do when I'm craving a smoke"
  approval: {by: "starter", date: "2026-12-29", digest: "7760ba35b16f7f27"}
- id: smoking-064
  text: "One option is to make a single place smoke-free, such as a room or a car, and keep your cigarettes somewhere you have to go and fetch them."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to smoke less"
  examples:
  - "any tips for smoking less"
  - "I'd like to cut down on cigarettes. Where should I start?"
  - "how could I, um, you know, cut back on the smoking a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "2884127178a3c936"}
- id: smoking-065
  text: "Next time stress sends you for a cigarette, you could take the same break without it first: step away, breathe out slowly a few times, and then decide."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I smoke to cope with stress"
  examples:
  - "i smoke for stress, what can i do instead"
  - "Cigarettes are how I manage stress. Any other ideas?"
  - "so what do I do, like, instead of smoking when I'm, um, stressed"
  approval: {by: "starter", date: "2026-12-29", digest: "453ab3fb635e692c"}
- id: smoking-066
  text: "You might ask one of the smokers around you for something small and specific, such as never offering you one, or keeping the packet out of sight."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "People around me smoke"
  examples:
  - "how do i quit when everyone around me smokes"
  - "My housemates all smoke. Do you have advice for not joining in?"
  - "um, all my friends smoke so, like, how do I handle that"
  approval: {by: "starter", date: "2026-12-29", digest: "5eceaf99b1679321"}
- id: smoking-067
  text: "If you want to stop again, you could note what led to that first cigarette, plan for that one situation, and pick a fresh date. Many people need several goes."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I started smoking again after quitting"
  examples:
  - "started smoking again, what now"
  - "I'd quit but I'm back on cigarettes. How do I get back on track?"
  - "I'm, um, I'm smoking again after quitting, so what should I do"
  approval: {by: "starter", date: "2026-12-29", digest: "53680ea1d45b5dc2"}
- id: smoking-068
  text: "It's hard to watch someone smoke when you're worried for them and the decision is theirs to make."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about someone else's smoking"
  examples:
  - "worried about my dads smoking"
  - "My wife won't give up cigarettes and I'm scared for her."
  - "my son's smoking and I, um, I just worry about him, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "b50c1f81983346c9"}
- id: smoking-069
  text: "You smoke when you're bored, so a cigarette may be partly a way of giving an empty moment some shape."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I smoke when I am bored"
  examples:
  - "i smoke out of boredom"
  - "When there's nothing to do I light one cigarette after another."
  - "I get bored and, um, I smoke, you know, something to do with my hands"
  approval: {by: "starter", date: "2026-12-29", digest: "866920d1217f2678"}
- id: smoking-070
  text: "You want to stop smoking for your children's sake. They give you a reason that goes deeper than any warning on a packet."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to quit smoking for my children"
  examples:
  - "want to quit smoking for my kids"
  - "I want to give up cigarettes so I'm around to see my children grow up."
  - "it's for my daughter, um, she's why I wanna, you know, quit smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "62d97a80d134ec18"}
