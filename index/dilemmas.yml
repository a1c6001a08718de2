format: 1
origin: "model-written"
replies:
- id: dilemmas-001
  text: "Eating the way you'd like to is proving hard, and with food the question comes round again several times a day."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am struggling with my diet"
  examples:
  - "my eating is all over the place"
  - "Food is the part I can't get a handle on."
  - "not doing great with the diet tbh"
  approval: {by: "starter", date: "2026-12-29", digest: "d7fba2c64733ccfc"}
- id: dilemmas-002
  text: "Your weight has been a struggle, and perhaps it takes up more of your thoughts than other people would guess."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am struggling with my weight"
  examples:
  - "ive been battling my weight forever"
  - "It's my size, mainly. It goes up, it goes down, mostly up."
  - "cant seem to shift these pounds"
  approval: {by: "starter", date: "2026-12-29", digest: "102ec1b0d6819927"}
- id: dilemmas-003
  text: "You already know plenty about what to eat. The hard part comes somewhere between knowing it and the moment of choosing."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I know how I should eat but do not do it"
  examples:
  - "i could teach a nutrition class and i still order the fries"
  - "I know what I'm supposed to be eating, I just don't."
  - "its not like i think chips are healthy, i get it, i eat them anyway"
  approval: {by: "starter", date: "2026-12-29", digest: "34470184e6240315"}
- id: dilemmas-004
  text: "One slip and the whole effort feels cancelled, so a single moment ends up deciding much more than it seemed to at the time."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I give up on my diet after one slip"
  examples:
  - "one slice of cake and i figure screw it and eat everything"
  - "If I mess up at lunch I write off the rest of the week."
  - "either im perfect on the diet or im completely off it"
  approval: {by: "starter", date: "2026-12-29", digest: "811feadf43757cf8"}
- id: dilemmas-005
  text: "You've put in real effort and the scales have given you little back. It's hard to keep going when the work doesn't seem to show."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am not losing weight despite my efforts"
  examples:
  - "six weeks of salads and i weigh exactly the same"
  - "I've been so careful and the number won't budge."
  - "gym 4x a week, no snacks, lost nothing. whats the point"
  approval: {by: "starter", date: "2026-12-29", digest: "343b4fa6f5327acf"}
- id: dilemmas-006
  text: "Eating well has to fit the money you've actually got, and advice that skips over the price isn't much use to you."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Healthy food is too expensive for me"
  examples:
  - "have u seen what berries cost"
  - "I can't afford to eat the way they tell me to."
  - "the cheap stuff fills us up, the healthy stuff blows the budget"
  approval: {by: "starter", date: "2026-12-29", digest: "7d014c2d638117a7"}
- id: dilemmas-007
  text: "Your job has a big say in how you eat, so any change would have to survive a real working day."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "My work makes it hard to eat well"
  examples:
  - "on nights theres only the vending machine"
  - "I'm on the road all week so I eat whatever's at the services."
  - "no proper lunch break so i grab junk between calls"
  approval: {by: "starter", date: "2026-12-29", digest: "2399c60bfa200689"}
- id: dilemmas-008
  text: "Keeping a record of everything you eat doesn't suit you. If anything were to change, it would need to be without all that counting."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I dislike tracking what I eat"
  examples:
  - "not doing another calorie app"
  - "Food diaries make me miserable."
  - "i hate logging every bite it takes over my life"
  approval: {by: "starter", date: "2026-12-29", digest: "23f4739bec46f183"}
- id: dilemmas-009
  text: "Having someone keep watch over your plate can wear thin, whatever they mean by it. You'd like your eating to be your own business."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone polices what I eat"
  examples:
  - "my partner comments on every mouthful"
  - "Mum raises her eyebrows whenever I take seconds."
  - "sick of living with the food police"
  approval: {by: "starter", date: "2026-12-29", digest: "d2e6048c166d79db"}
- id: dilemmas-010
  text: "With weight running in your family, you may wonder how much of this was handed to you and how much you get a say in."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "My weight runs in my family"
  examples:
  - "everyone in my family is heavy its genetic"
  - "Both my parents were large and so am I."
  - "we're just built big, all of us"
  approval: {by: "starter", date: "2026-12-29", digest: "82f6fa5c08c40651"}
- id: dilemmas-011
  text: "From where you sit, the way you eat is reasonable enough, and you haven't seen a convincing case for changing it."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think my diet is fine"
  examples:
  - "i eat pretty normal honestly"
  - "I don't see what's wrong with my meals."
  - "meat potatoes and a veg, nothing wrong with how i eat"
  approval: {by: "starter", date: "2026-12-29", digest: "08e8b6b13296c671"}
- id: dilemmas-012
  text: "Sweet drinks have become a regular part of your day, the sort of thing that's in your hand almost before you've thought about it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I drink a lot of sugary drinks"
  examples:
  - "i get through 2 litres of cola a day"
  - "There's always a sweet tea on my desk."
  - "prob 5 cans of pop daily"
  approval: {by: "starter", date: "2026-12-29", digest: "c6b1897370dbb8d9"}
- id: dilemmas-013
  text: "Food is something you can count on for comfort, so changing how you eat could feel like losing a bit of that support."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Food is my comfort"
  examples:
  - "food is the one thing that always makes me feel better"
  - "A bowl of pasta is like a hug to me."
  - "snacks are my comfort, take that away and whats left"
  approval: {by: "starter", date: "2026-12-29", digest: "cd3b9b021982470f"}
- id: dilemmas-014
  text: "Surgery for your weight is a big thing to consider, and you haven't settled it. You want to be surer before you say yes or no."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am unsure about weight loss surgery"
  examples:
  - "cant make up my mind about the gastric sleeve"
  - "They've offered me a bypass and I keep changing my mind."
  - "one day i want the weight op, next day no way"
  approval: {by: "starter", date: "2026-12-29", digest: "e48538c97bc27ad3"}
- id: dilemmas-015
  text: "You've lost some weight, and it came from ordinary choices that you kept making. You're finding out what works for you."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have lost some weight through healthier habits"
  examples:
  - "down 9 lbs just from walking and cooking"
  - "I've lost a stone, slowly, by eating proper meals."
  - "jeans are looser since i swapped the takeaways for home food"
  approval: {by: "starter", date: "2026-12-29", digest: "39ebf4b276eba51a"}
- id: dilemmas-016
  text: "You've made a real change in how you eat, and that takes deciding again at one meal after another."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have improved my eating"
  examples:
  - "been having actual vegetables with dinner all month"
  - "I've swapped the pastries for fruit and stuck with it."
  - "eating way better than i was"
  approval: {by: "starter", date: "2026-12-29", digest: "88120579c53c4e63"}
- id: dilemmas-017
  text: "You've picked out a change to your eating that's small enough to picture yourself doing, and that gives you somewhere to begin."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I plan to make a small change to my eating"
  examples:
  - "i could bring sandwiches a couple days a week"
  - "I'm going to have water with my tea instead of lemonade."
  - "maybe just skip dessert on weeknights to start"
  approval: {by: "starter", date: "2026-12-29", digest: "bd5adde9acb07465"}
- id: dilemmas-018
  text: "It's hard to tell what you're meant to be eating, and hard to commit to anything while the advice makes so little sense."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I find advice about food confusing"
  examples:
  - "eggs are bad then eggs are good, who knows"
  - "I can't make head or tail of these food labels."
  - "everyone tells me something different about carbs"
  approval: {by: "starter", date: "2026-12-29", digest: "f3713e493f3575df"}
- id: dilemmas-019
  text: "Exercise is a sticking point for you at the moment, and you haven't yet found a way of doing it that sits easily in your life."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am struggling with exercise"
  examples:
  - "the exercise side isnt going well"
  - "Getting active is my weak spot."
  - "really struggling with working out"
  approval: {by: "starter", date: "2026-12-29", digest: "baf9860302f363f1"}
- id: dilemmas-020
  text: "You're already on the move at work, and you'd want that counted before anyone starts talking about more exercise."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "My job keeps me physically active"
  examples:
  - "i lift boxes all day thats my gym"
  - "I'm a cleaner, I never sit down."
  - "i walk miles every shift why would i need a workout"
  approval: {by: "starter", date: "2026-12-29", digest: "c0d97d4b5ef49b10"}
- id: dilemmas-021
  text: "You're afraid that exercise could do you harm, so holding back feels like protecting yourself. You'd need to feel safe first."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am afraid exercise will harm me"
  examples:
  - "scared ill wreck my back again if i work out"
  - "I'm frightened of pushing my heart too hard."
  - "what if exercising makes it worse, thats what stops me"
  approval: {by: "starter", date: "2026-12-29", digest: "65b0cba61222bc6a"}
- id: dilemmas-022
  text: "Feeling low takes away the very energy that exercise asks for, so even getting started can be much bigger than it looks from outside."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel too low to exercise"
  examples:
  - "too depressed to even go round the block"
  - "They say running lifts your mood but I'm too down to start."
  - "when im this flat the gym is impossible"
  approval: {by: "starter", date: "2026-12-29", digest: "9561b7d2fe92b657"}
- id: dilemmas-023
  text: "You throw yourself into exercise and then it comes to a halt. Starting is something you can do, and a pace that lasts is the missing piece."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I overdo exercise and then stop"
  examples:
  - "i go every day for 2 weeks then burn out"
  - "I start with five miles, get sore and quit."
  - "always all in at the gym then nothing for months"
  approval: {by: "starter", date: "2026-12-29", digest: "07873a4747e15e99"}
- id: dilemmas-024
  text: "Part of you wanted to get moving enough to spend money on it. Going from having it there to using it has been the harder step."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I paid for exercise equipment or a gym that I do not use"
  examples:
  - "the exercise bike is just gathering dust"
  - "I've paid for the gym since January and been twice."
  - "bought weights, still in the box"
  approval: {by: "starter", date: "2026-12-29", digest: "225b55648d098dd6"}
- id: dilemmas-025
  text: "Having company makes exercise something you enjoy, so you're getting time with people out of it as well as the movement."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I enjoy exercising with other people"
  examples:
  - "love my saturday walks with the neighbours"
  - "The class is fun because of the people."
  - "me and my mate swim together and its a good laugh"
  approval: {by: "starter", date: "2026-12-29", digest: "9000e116d6582ef1"}
- id: dilemmas-026
  text: "You're noticing that your body can do more than it could, and that's evidence you can feel for yourself."
  move: affirmation
  action: welcoming good news
  assumes:
  - "I am getting fitter"
  examples:
  - "made it up the hill without stopping"
  - "I can keep up with the dog now."
  - "ran for the train and wasnt even winded"
  approval: {by: "starter", date: "2026-12-29", digest: "93f719d4121abd8e"}
- id: dilemmas-027
  text: "You can see a place in your ordinary day where a bit more movement would fit, without having to rearrange everything around it."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I could fit more movement into my day"
  examples:
  - "i could park further away i suppose"
  - "I might walk to the school instead of driving."
  - "could do some stretches while the kettle boils"
  approval: {by: "starter", date: "2026-12-29", digest: "1a740312c69cf22d"}
- id: dilemmas-028
  text: "Smoking is giving you a real tussle at the moment, and it isn't something you can simply put out of your mind."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am struggling with smoking"
  examples:
  - "the cigs are my big problem"
  - "I'm having a hard time with the smoking."
  - "smoking is the thing i keep fighting with"
  approval: {by: "starter", date: "2026-12-29", digest: "18c1bcefd64bad34"}
- id: dilemmas-029
  text: "As you see it, the time when stopping smoking would have helped has passed, so it looks like a lot of effort for little return."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think it is too late for quitting smoking to help"
  examples:
  - "45 years of smoking, bit late now"
  - "My lungs are already ruined so why give up?"
  - "quitting at my age wont undo anything"
  approval: {by: "starter", date: "2026-12-29", digest: "ce9aadd5d1fde3f8"}
- id: dilemmas-030
  text: "You moved from cigarettes to vaping, so you've made one change already, and you're the one who knows how the swap is working out."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I replaced cigarettes with vaping"
  examples:
  - "swapped the cigs for a vape last year"
  - "I gave up smoking but now I've got the e-cig."
  - "off tobacco, on the vape all day instead"
  approval: {by: "starter", date: "2026-12-29", digest: "23518029f638f51d"}
- id: dilemmas-031
  text: "When it comes to stopping smoking, you want to do it your own way and under your own steam. That independence matters to you."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I want to quit smoking without help"
  examples:
  - "no patches no groups ill just stop smoking myself"
  - "I don't need a programme to give up cigarettes."
  - "gonna quit the smokes cold turkey on my own"
  approval: {by: "starter", date: "2026-12-29", digest: "1115685f28ab3b7c"}
- id: dilemmas-032
  text: "Your cigarettes aren't all equal. There's one in the day that does something for you the others don't, and it has the firmest hold."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "One cigarette of the day is hardest to give up"
  examples:
  - "i could drop all of them except the one after dinner"
  - "The morning cigarette is the one I can't lose."
  - "its that last smoke before bed thats the killer"
  approval: {by: "starter", date: "2026-12-29", digest: "185555055a692d6e"}
- id: dilemmas-033
  text: "You're thinking of making part of your world smoke free, which gives you one clear line to keep and a chance to see how it goes."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I plan to stop smoking in certain places"
  examples:
  - "no more smoking in the flat, thats my rule"
  - "I'll make the van a no smoking zone."
  - "gonna stop lighting up at work first"
  approval: {by: "starter", date: "2026-12-29", digest: "25300ff7277024f9"}
- id: dilemmas-034
  text: "You see what you use as a different matter from cigarettes, so warnings about smoking don't feel as though they're meant for you."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think my tobacco is safer than cigarettes"
  examples:
  - "its only chew, not like im inhaling anything"
  - "A pipe isn't as bad as cigarettes."
  - "snus is way safer than smoking"
  approval: {by: "starter", date: "2026-12-29", digest: "3083c4f666e71e0f"}
- id: dilemmas-035
  text: "Drinking has become something you're wrestling with, and you're being straight about that, which isn't always easy to do."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am struggling with my drinking"
  examples:
  - "the booze is getting to be an issue"
  - "I'm having trouble with alcohol."
  - "not doing well with the drink lately"
  approval: {by: "starter", date: "2026-12-29", digest: "f3a9b9e00d425a74"}
- id: dilemmas-036
  text: "You'd like drink to keep a place in your life, only a smaller one, with you deciding when enough is enough."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to drink moderately rather than quit"
  examples:
  - "dont wanna go teetotal just want to stop at a couple"
  - "I'd like to enjoy a glass without finishing the bottle."
  - "not quitting, i just want to drink like a normal person"
  approval: {by: "starter", date: "2026-12-29", digest: "d8e326ac2c734e91"}
- id: dilemmas-037
  text: "Drink comes with the territory in your work, so turning one down can feel like a professional decision as well as a personal one."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Drinking is expected in my work"
  examples:
  - "everyone at the firm drinks, you have to join in"
  - "Entertaining customers means wine, that's the job."
  - "in hospitality the after shift beers arent optional"
  approval: {by: "starter", date: "2026-12-29", digest: "bb3319f37ac841ab"}
- id: dilemmas-038
  text: "You got through a whole occasion without a drink, and now you know from experience that it's something you can do."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I got through a social event without drinking"
  examples:
  - "did the work party on lemonade"
  - "I went to a barbecue and stayed sober the entire time."
  - "first night out with no alcohol and i survived"
  approval: {by: "starter", date: "2026-12-29", digest: "d405a5e0550d2265"}
- id: dilemmas-039
  text: "You tried some time away from alcohol, so you have your own experience to go on when you think about what place it should have."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I tried a break from alcohol"
  examples:
  - "did sober october this year"
  - "I took a month off the wine to see what happened."
  - "had a few weeks no beer as an experiment"
  approval: {by: "starter", date: "2026-12-29", digest: "7e3abf786e8f223e"}
- id: dilemmas-040
  text: "Your child has noticed, and seeing a habit through their eyes can land in a way that nobody else's comments do."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child has noticed my habit"
  examples:
  - "my son asked why i always have a beer"
  - "My daughter pretended to smoke a crayon, like Mummy."
  - "kid said im always on my phone. ouch"
  approval: {by: "starter", date: "2026-12-29", digest: "54475779638212e6"}
- id: dilemmas-041
  text: "Using has become a struggle for you, and you're putting it into words even though it can be a hard thing to say to anyone."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am struggling with drug use"
  examples:
  - "having a rough time with the coke"
  - "The drugs are getting on top of me."
  - "my using is a problem rn"
  approval: {by: "starter", date: "2026-12-29", digest: "eb2fb1f0b19ce14f"}
- id: dilemmas-042
  text: "Cannabis isn't giving you what it once did, and you're noticing the gap between what you hope for from it and what you get."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "Cannabis no longer feels good to me"
  examples:
  - "weed just makes me paranoid these days"
  - "I don't even enjoy being stoned any more."
  - "getting high used to be fun now its just meh"
  approval: {by: "starter", date: "2026-12-29", digest: "041d7eddbc2e3919"}
- id: dilemmas-043
  text: "You had some time without cannabis and felt better for it. That's your own finding, which may count for more than anyone's warnings."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I felt better during a break from cannabis"
  examples:
  - "didnt smoke weed for 10 days and had so much energy"
  - "On my tolerance break I could actually concentrate."
  - "month off the bud and i felt like myself"
  approval: {by: "starter", date: "2026-12-29", digest: "ad96148f104ad6b3"}
- id: dilemmas-044
  text: "Those meetings don't feel like your kind of place. Any support would need to fit who you are for you to want it."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Recovery meetings do not suit me"
  examples:
  - "AA just isnt my thing"
  - "I tried NA and felt totally out of place."
  - "cant stand the 12 step stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "012fd87c8d92b37e"}
- id: dilemmas-045
  text: "The pull was there and you didn't go with it. Something you did in that moment worked, and it's worth remembering what."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I resisted an urge to drink or use"
  examples:
  - "got offered a line and said no"
  - "I stood outside the off licence and then walked home."
  - "wanted to use so bad last night but i didnt"
  approval: {by: "starter", date: "2026-12-29", digest: "329db5e360e6af11"}
- id: dilemmas-046
  text: "You've reached a marker in your recovery, and behind it are a lot of single days that you had to get through yourself."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have reached a milestone in my recovery"
  examples:
  - "90 days clean today"
  - "It's been one year since my last drink."
  - "picked up my 6 month chip"
  approval: {by: "starter", date: "2026-12-29", digest: "060a717cc07d940b"}
- id: dilemmas-047
  text: "You had a slip and then picked things up again. You didn't let one moment decide what happened next."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I got back on track after a slip"
  examples:
  - "had a few puffs friday but been fine since"
  - "I missed a week and then went straight back to it."
  - "slipped once, didnt spiral, back on plan"
  approval: {by: "starter", date: "2026-12-29", digest: "f41d4f7940a1b3b1"}
- id: dilemmas-048
  text: "The medication side of things isn't going smoothly, and living with a prescription can be a lot harder than it looks on the label."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am struggling with my medication"
  examples:
  - "having a hard time with my meds"
  - "These tablets are a real hassle."
  - "the prescription thing isnt going great"
  approval: {by: "starter", date: "2026-12-29", digest: "5edd084773cb6022"}
- id: dilemmas-049
  text: "You can't feel what the medicine is doing, so you're being asked to take it on trust. It's a fair thing to want your prescriber to explain."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot tell whether my medication is working"
  examples:
  - "feel no different on the bp pills"
  - "I've no idea if these tablets do anything."
  - "cant tell if the preventer helps at all"
  approval: {by: "starter", date: "2026-12-29", digest: "568054aeb001baef"}
- id: dilemmas-050
  text: "You're wary of what the medicine might do to you, and you'd want that worry properly answered by whoever prescribes it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of medication side effects"
  examples:
  - "googled the side effects and now im scared to start"
  - "I'm nervous these pills will do more harm than good."
  - "the warnings on the box freaked me out"
  approval: {by: "starter", date: "2026-12-29", digest: "d0140837605777de"}
- id: dilemmas-051
  text: "The medicine does something useful, and it also costs you something in how you feel. Both are real, and both are worth your prescriber hearing."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My medication helps but I dislike how it makes me feel"
  examples:
  - "the meds work but i feel like a zombie"
  - "It controls the pain, but I hate being so foggy."
  - "less anxious on them but so flat"
  approval: {by: "starter", date: "2026-12-29", digest: "f57a9e97aac3ef32"}
- id: dilemmas-052
  text: "You'd rather other people didn't know about your treatment, so you have the work of keeping it private on top of the treatment itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hide my treatment from other people"
  examples:
  - "i take my pills in the toilet so nobody sees"
  - "None of my friends know I'm on insulin."
  - "dont want coworkers seeing my inhaler"
  approval: {by: "starter", date: "2026-12-29", digest: "6fac8ca7d0fc037c"}
- id: dilemmas-053
  text: "There's a gap between what your doctor has heard and how things really are, and closing it may feel awkward now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have not been honest with my doctor"
  examples:
  - "told the gp i was taking them. im not"
  - "I always say two drinks when the doctor asks, and it's more."
  - "i kinda fib at my checkups"
  approval: {by: "starter", date: "2026-12-29", digest: "f4800bee48a46596"}
- id: dilemmas-054
  text: "You'd like to see what your own efforts can do before medicine comes into it, and that's a wish to talk through with your doctor."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to try lifestyle changes before medication"
  examples:
  - "id rather try losing weight before going on pills"
  - "Give me a chance with diet and exercise first."
  - "want to get it down naturally before any tablets"
  approval: {by: "starter", date: "2026-12-29", digest: "f37375335cce6b81"}
- id: dilemmas-055
  text: "You're keeping up with your treatment more steadily than before. It's quiet, repetitive work that few people see, and you're doing it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am keeping up with my treatment better"
  examples:
  - "havent missed a tablet since i set the alarm"
  - "I've been using the machine every night now."
  - "way better at doing my drops lately"
  approval: {by: "starter", date: "2026-12-29", digest: "338d79faac3fe414"}
- id: dilemmas-056
  text: "The check is still waiting to be done. You haven't ruled it out, and so far something has made later feel easier than now."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I keep putting off a health check"
  examples:
  - "smear is 2 years overdue"
  - "I keep meaning to book the blood test."
  - "the screening letter has been on the table for months"
  approval: {by: "starter", date: "2026-12-29", digest: "42296cdf3d021281"}
- id: dilemmas-057
  text: "It's what the test might show that frightens you. Not knowing can feel safer for a while, even if it doesn't bring much peace."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of what a medical test might find"
  examples:
  - "what if they do the scan and find something"
  - "I'm scared the mammogram will be bad news."
  - "terrified of what the bloods might show"
  approval: {by: "starter", date: "2026-12-29", digest: "91a3f66ab19303fa"}
- id: dilemmas-058
  text: "You can't see what a check would do for you, and you'd want a reason that makes sense in your own life before going along."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I see no need for a health check"
  examples:
  - "i feel fine why would i get tested"
  - "I don't see the point of these yearly physicals."
  - "screening is a waste of time for someone like me"
  approval: {by: "starter", date: "2026-12-29", digest: "89ef5138583ccabb"}
- id: dilemmas-059
  text: "Just getting to an appointment takes some doing for you, and that effort can be invisible to the people who hand out the times."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is hard for me to get to medical appointments"
  examples:
  - "clinic is an hour away and i dont drive"
  - "I can't get time off to see the doctor."
  - "no one to watch the kids so i cant make the appts"
  approval: {by: "starter", date: "2026-12-29", digest: "0e1efaeefef0a305"}
- id: dilemmas-060
  text: "You went and had the check after putting it off. Whatever had been holding you back, you found a way past it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I had a health check I had been putting off"
  examples:
  - "finally got my smear done"
  - "After three years of dodging it I had the prostate test."
  - "went for the bloodwork at last"
  approval: {by: "starter", date: "2026-12-29", digest: "1605fd498904b550"}
- id: dilemmas-061
  text: "You haven't made up your mind about the vaccine, and you'd like room to get your questions answered properly without being hurried."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am unsure about a vaccine"
  examples:
  - "on the fence about the booster"
  - "I don't know whether to let her have the jab."
  - "not anti vax just not sure about this one"
  approval: {by: "starter", date: "2026-12-29", digest: "91792f4d5ac37d54"}
- id: dilemmas-062
  text: "You've heard about the risk, but it feels a long way from your everyday life, and it's hard to act on something so distant."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "A health risk does not feel real to me"
  examples:
  - "they say my numbers are high but it doesnt feel like a real thing"
  - "Heart trouble seems like something for decades from now."
  - "borderline whatever, hasnt sunk in"
  approval: {by: "starter", date: "2026-12-29", digest: "b4672388f4a6e4af"}
- id: dilemmas-063
  text: "Your numbers have moved in the right direction, and it can mean a lot to see that set down in black and white."
  move: affirmation
  action: welcoming good news
  assumes:
  - "My health numbers have improved"
  examples:
  - "cholesterol came down!!"
  - "My blood pressure was the best it's been in years."
  - "sugars are lower than last time"
  approval: {by: "starter", date: "2026-12-29", digest: "690148f03ac9466c"}
- id: dilemmas-064
  text: "Feeding a child who turns down so much can be wearing, when each meal is another guess at what will be accepted."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child is a picky eater"
  examples:
  - "my 4yo only eats toast and yoghurt"
  - "She refuses anything green."
  - "fussiest eater ever, he wont try a thing"
  approval: {by: "starter", date: "2026-12-29", digest: "065b6ef0eaead4ce"}
- id: dilemmas-065
  text: "Your child's weight is on your mind, and it's a tender subject, because how they feel about themselves matters as well as their health."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about my child's weight"
  examples:
  - "my son is getting heavy and idk how to handle it"
  - "I'm concerned about how much weight my daughter has put on."
  - "worried my kid is too big for her age"
  approval: {by: "starter", date: "2026-12-29", digest: "b4bfced71e37be3c"}
- id: dilemmas-066
  text: "You see your whole child every day, and their weight doesn't look like a problem to you. You'd want what you know to count."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think my child's weight is fine"
  examples:
  - "hes just a sturdy boy hell grow into it"
  - "There's nothing wrong with her size, whatever the chart says."
  - "its puppy fat, my kid is fine"
  approval: {by: "starter", date: "2026-12-29", digest: "c53eb72a1e5c75d9"}
- id: dilemmas-067
  text: "Giving in buys some peace in the moment, and holding the line with your child takes energy that you don't always have to spare."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I give in to my child to keep the peace"
  examples:
  - "i hand over the ipad just to stop the whining"
  - "It's easier to let him have the biscuit than have the fight."
  - "i cave every time she kicks off"
  approval: {by: "starter", date: "2026-12-29", digest: "77ed5b9d39bf37b4"}
- id: dilemmas-068
  text: "You set things up one way for your child and someone else does it differently, which can leave you feeling that your effort is being undone."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone undermines my rules for my child"
  examples:
  - "i say no sweets and grandad gives them anyway"
  - "Her dad ignores the screen limits I set."
  - "the sitter lets him stay up whatever i tell her"
  approval: {by: "starter", date: "2026-12-29", digest: "e0392f46b4393f32"}
- id: dilemmas-069
  text: "You're seeing a change for the better in your child's habits, and as their parent you know how much even a small shift can mean."
  move: affirmation
  action: welcoming good news
  assumes:
  - "My child's habits have improved"
  examples:
  - "she actually ate some peas"
  - "He's been going to bed without a fuss all week."
  - "kids are playing outside more instead of on screens"
  approval: {by: "starter", date: "2026-12-29", digest: "4ee886fbf7f98a78"}
- id: dilemmas-070
  text: "With a difficulty in your marriage, it may help to agree on what the problem is before trying to solve it. If it feels safe, you could each describe it uninterrupted, then say back what you heard."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a problem in my marriage"
  examples:
  - "Married 14 years and we've hit a wall. Where do we begin?"
  - "my husband and i keep getting stuck on the same thing, any advice"
  - "How can my wife and I get past this?"
  approval: {by: "starter", date: "2026-12-29", digest: "c4d33e53c3b76d9d"}
- id: dilemmas-071
  text: "When something in a marriage won't shift, a relationship counsellor can help you look at it afresh. You can go on your own, which is the better start if your spouse is unwilling or you can't speak freely together."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have a problem in my marriage"
  examples:
  - "Things at home with my wife are bad and I'm out of ideas. What now?"
  - "need help with my marriage"
  - "We've been unhappy since the wedding. What can I do?"
  approval: {by: "starter", date: "2026-12-29", digest: "31591cd38c39a23f"}
- id: dilemmas-072
  text: "In a marriage, it's worth asking of any step whether you could live with it in five years without resentment, and whether you're choosing it freely. I can't weigh that for you. Which way are you leaning?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a problem in my marriage"
  examples:
  - "My husband wants one thing and I want another. Should I give in?"
  - "things are tense with my wife, do i bring it up or let it lie"
  - "Our marriage is strained. Would some time apart be a mistake?"
  approval: {by: "starter", date: "2026-12-29", digest: "af5b92ca1c0ac28a"}
- id: dilemmas-073
  text: "Many marriages go through hard stretches, and it's reasonable to be troubled by one. I can't say how yours will go. It tends to matter whether you both feel safe and are both willing to look at it."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a problem in my marriage"
  examples:
  - "Is it normal for a marriage to feel this hard?"
  - "can me and my husband come back from this"
  - "My wife and I have had an awful year. Are we doomed?"
  approval: {by: "starter", date: "2026-12-29", digest: "e95afdd30ef4da4a"}
- id: dilemmas-074
  text: "Trouble in a marriage seldom has one cause. Outside strain, old hurts and expectations that were never spoken can all play a part, though I can't tell which apply to yours. When did you first notice it?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a problem in my marriage"
  examples:
  - "Why has our marriage turned out like this?"
  - "we used to be so good, why cant my wife and i get along now"
  - "What does it say about us that married life is such a struggle?"
  approval: {by: "starter", date: "2026-12-29", digest: "d296836ed7256dcc"}
- id: dilemmas-075
  text: "When something your partner does bothers you, you could pick one recent example and, if it feels safe, say how it affected you and what you'd prefer. If raising it feels frightening, talk to someone you trust first."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My partner does something that bothers me"
  examples:
  - "My boyfriend makes jokes at my expense. How do I get him to stop?"
  - "gf is always late and it drives me mad, what do i do"
  - "How do I handle my wife telling her friends our business?"
  approval: {by: "starter", date: "2026-12-29", digest: "efeac830615d7b58"}
- id: dilemmas-076
  text: "With something your partner does, a fair test is whether you could let it go or would only be storing it up. How safe you feel to disagree matters too. What do you expect would happen if you spoke plainly?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "My partner does something that bothers me"
  examples:
  - "My partner keeps liking an ex's photos. Should I say something?"
  - "he always cancels on me, do i just put up with it"
  - "My girlfriend reads over my shoulder and I hate it. Is it worth raising?"
  approval: {by: "starter", date: "2026-12-29", digest: "5943a1262a1e745c"}
- id: dilemmas-077
  text: "If something your partner does bothers you, that deserves attention, whether or not it would bother anyone else. You don't have to prove them wrong for your feelings to count. What is it about it that gets to you most?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "My partner does something that bothers me"
  examples:
  - "My husband talks over me. Am I making too much of it?"
  - "is it petty that it upsets me when my gf ignores my texts"
  - "My partner flirts at parties. Am I wrong to mind?"
  approval: {by: "starter", date: "2026-12-29", digest: "33830c5be3622181"}
- id: dilemmas-078
  text: "Only your partner can say what's behind it. The same behaviour can come from habit, strain or seeing things very differently, and a reason wouldn't cancel its effect on you. What have they said about it, if anything?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My partner does something that bothers me"
  examples:
  - "Why does my boyfriend act so different around his friends?"
  - "why would my wife keep doing that when she knows i hate it"
  - "My partner changes the subject whenever I'm serious. What is that about?"
  approval: {by: "starter", date: "2026-12-29", digest: "9ec33e6063be3a3b"}
- id: dilemmas-079
  text: "When you and your partner want different things, it helps to separate what you'd prefer from what you couldn't do without. A yes given only to keep the peace often comes back later. Which kind is this for you?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "My partner and I want different things"
  examples:
  - "She wants to move abroad and I don't. Should I go anyway?"
  - "he wants kids i dont, do i compromise"
  - "My partner wants to buy and I want to keep renting. Do I just agree?"
  approval: {by: "starter", date: "2026-12-29", digest: "712f22bc4b569c49"}
- id: dilemmas-080
  text: "With a grown-up child, it often goes better to speak as one adult to another. You could ask how they see things first, then say what you hope for and what you yourself are and aren't willing to do."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a problem with my adult child"
  examples:
  - "Our daughter is 29 and we clash over everything. How do I handle it?"
  - "grown son wont pull his weight, advice?"
  - "How can I get on better terms with my adult kids?"
  approval: {by: "starter", date: "2026-12-29", digest: "109745ab11a458a6"}
- id: dilemmas-081
  text: "With an adult child, it helps to sort what is theirs to decide from what is yours, such as your home, money and time. Then ask which choice you could keep to calmly. Which side of that line is this on?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a problem with my adult child"
  examples:
  - "My son is 30 and keeps asking for money. Should I say no?"
  - "do i tell my grown daughter what i really think of her plans"
  - "Our 25 year old ignores our house rules. Do we put our foot down?"
  approval: {by: "starter", date: "2026-12-29", digest: "0e67891911122c9f"}
- id: dilemmas-082
  text: "Being the parent of an adult can be hard, as the caring carries on while your say shrinks. Many parents find this stage painful. I can't know how it will go, but these relationships can keep changing at any age."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a problem with my adult child"
  examples:
  - "My grown son barely speaks to me. Did I fail?"
  - "is it normal to still be this upset over a 33 year old daughter"
  - "Will things ever be right between me and my adult child?"
  approval: {by: "starter", date: "2026-12-29", digest: "44b1708adfaf5c45"}
- id: dilemmas-083
  text: "Grown-up children have pressures a parent may never see, and their own memory of how things have been. I can't tell what's behind this for yours, and it may or may not be about you. What might they say?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a problem with my adult child"
  examples:
  - "Why is my 28 year old so short with me?"
  - "why doesnt my grown daughter ever visit"
  - "My son is 35 and won't settle to anything. Why is he like this?"
  approval: {by: "starter", date: "2026-12-29", digest: "32b1c7034452721f"}
- id: dilemmas-084
  text: "With a young child, it can help to work on one thing at a time. You could note for a week what comes just before the hard moments, then try one calm, predictable response and give it time."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have a difficulty with my young child"
  examples:
  - "My 4 year old fights me on getting dressed every day. Tips?"
  - "how do i get my toddler to stop throwing things"
  - "Our six year old won't stay in bed. What can we try?"
  approval: {by: "starter", date: "2026-12-29", digest: "62f43dd43f4acba5"}
- id: dilemmas-085
  text: "When something is hard with a young child, people who see many children that age can be useful. You might describe a typical day to their doctor, nurse or teacher and ask what they would try first."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have a difficulty with my young child"
  examples:
  - "I've tried everything with my three year old. Where do I turn?"
  - "need advice, my 5yo is so clingy"
  - "What do I do about my little one's biting?"
  approval: {by: "starter", date: "2026-12-29", digest: "0a93e44755e0e2d2"}
- id: dilemmas-086
  text: "With a young child there's often more than one good enough choice. Safety comes first, then their temperament and what you can keep up. For anything about health, ask their doctor. What does your knowledge of them suggest?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am making a decision about my young child"
  examples:
  - "Should I hold my 4 year old back a year from school?"
  - "do i make my 6yo stick with swimming or let her quit"
  - "Is it a good idea to move our toddler to a new nursery?"
  approval: {by: "starter", date: "2026-12-29", digest: "e60d8c72c7c32677"}
- id: dilemmas-087
  text: "Young children vary a great deal, and most parents meet things that baffle them. I can't judge what's usual for yours from here. If it's lasting, getting worse or nagging at you, their doctor is a good person to ask."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a difficulty with my young child"
  examples:
  - "Is it normal for a 2 year old to scream at bath time?"
  - "my 5 year old has started lying, will he grow out of it"
  - "My little girl won't let me leave the room. Is that okay at her age?"
  approval: {by: "starter", date: "2026-12-29", digest: "a1b111749dda916f"}
- id: dilemmas-088
  text: "Young children often show through behaviour what they can't yet put into words, such as tiredness, worry or needing you close. I can't tell which it is for yours. When does it happen most, and when not at all?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a difficulty with my young child"
  examples:
  - "Why does my 3 year old hit me?"
  - "why is my kindergartner suddenly acting like a baby"
  - "My four year old melts down over nothing. What's going on with him?"
  approval: {by: "starter", date: "2026-12-29", digest: "ab943cec9547492b"}
- id: dilemmas-089
  text: "With a parent, one conversation can easily turn into the whole history. If it feels safe, you could keep to one present matter and one request, and decide beforehand how you'll bow out if it goes badly."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a problem with my parent"
  examples:
  - "How do I deal with my mother dropping in unannounced?"
  - "dad and i cant talk without it going wrong, what do i do"
  - "I need advice on handling my father."
  approval: {by: "starter", date: "2026-12-29", digest: "1e92984bb3aa7d1b"}
- id: dilemmas-090
  text: "Where a parent is concerned, it helps to ask what you'd choose if guilt and fear had no vote, and to plan for how they usually respond. If you depend on them, weigh that too. What would you choose?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a problem with my parent"
  examples:
  - "My mum keeps interfering. Should I tell her to back off?"
  - "things are bad with my dad, do i still go for his birthday"
  - "Should I confront my mother or keep the peace?"
  approval: {by: "starter", date: "2026-12-29", digest: "5bee4e41b51b2c43"}
- id: dilemmas-091
  text: "Difficulty with a parent can cut deep at any age, and mixed feelings about them are very common. Finding it hard doesn't make you ungrateful, and your needs count in that relationship as well as theirs."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a problem with my parent"
  examples:
  - "Am I awful for dreading my mother's calls?"
  - "is it normal that my dad still gets to me at 40"
  - "I get so annoyed with my mom. Does that make me a bad daughter?"
  approval: {by: "starter", date: "2026-12-29", digest: "c22013dd25376fd7"}
- id: dilemmas-092
  text: "Parents bring their own upbringing, fears and habits to how they act, and I can't know which are at work in yours. You can be curious about their reasons and still mind the effect. Has it always been this way?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a problem with my parent"
  examples:
  - "Why does my mother make everything about herself?"
  - "why cant my dad just be happy for me"
  - "My father refuses to discuss anything. Why is he so stubborn?"
  approval: {by: "starter", date: "2026-12-29", digest: "bb507f2658da7229"}
- id: dilemmas-093
  text: "With an ageing parent, you're often weighing their safety against their right to run their own life. The more serious the risk to them or others, the stronger the case for speaking up. What do they want themselves?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am worried about my elderly parent"
  examples:
  - "Mum is 86 and unsteady on the stairs. Should I push her to move?"
  - "do i step in with my elderly dads bills or leave him be"
  - "My mother is getting frail. Should I insist on some help at home?"
  approval: {by: "starter", date: "2026-12-29", digest: "f3c0f16663601e8f"}
- id: dilemmas-094
  text: "With a sibling, it's easy to slide into the parts you each played growing up. You could work out what you'd say if this were a friend, then, if it feels safe, say that when it's just the two of you."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a problem with my sibling"
  examples:
  - "My sister keeps taking advantage of me. How do I address it?"
  - "what do i do about my brother, hes impossible"
  - "How can I sort things out with my twin?"
  approval: {by: "starter", date: "2026-12-29", digest: "09cc1645c195d881"}
- id: dilemmas-095
  text: "With a sibling, think about the relationship you'd like a few years from now, and what you can't keep absorbing to have it. Other relatives may have views, but you're the one who lives with it. What matters most here?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a problem with my sibling"
  examples:
  - "My brother never paid me back. Do I bring it up?"
  - "should i invite my sister after how she acted"
  - "My sibling and I fell out. Should I make the first move?"
  approval: {by: "starter", date: "2026-12-29", digest: "a7107e82afc11eb4"}
- id: dilemmas-096
  text: "Trouble between siblings is common, well into adult life, and sharing a family doesn't guarantee an easy fit. It's understandable that it gets to you. Some grow closer again, and some do better with more room."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a problem with my sibling"
  examples:
  - "Is it bad that I can't stand being around my sister?"
  - "am i wrong to be mad at my brother"
  - "Do other people still fight with their siblings at 50?"
  approval: {by: "starter", date: "2026-12-29", digest: "d45d0d66df678140"}
- id: dilemmas-097
  text: "Siblings can come out of the same family with very different stories about it, and old roles can linger. That may or may not be at work here, as I only have part of the picture. How might they tell it?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a problem with my sibling"
  examples:
  - "Why does my sister always compete with me?"
  - "why is my brother so cold to me"
  - "What makes my sibling pick a fight every time we meet?"
  approval: {by: "starter", date: "2026-12-29", digest: "1f618cf7d9815f45"}
- id: dilemmas-098
  text: "With in-laws, it may help to choose the one or two things that matter most and let smaller ones pass. You could have a polite, steady sentence ready for those, and keep time together to a length you can manage."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have problems with my in-laws"
  examples:
  - "How do I cope with my mother-in-law's comments?"
  - "inlaws are driving me up the wall, tips"
  - "My husband's parents meddle in everything. What can I do?"
  approval: {by: "starter", date: "2026-12-29", digest: "9045561439e7d8db"}
- id: dilemmas-099
  text: "With in-laws, who says a thing can matter as much as what is said, and it's often heard best from their own relative. It also depends on whether this is a one-off or a pattern. Which is it?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have problems with my in-laws"
  examples:
  - "Should I confront my father-in-law about what he said?"
  - "do i skip dinner at the inlaws, they're so rude to me"
  - "My wife's mother keeps overstepping. Do I tell her myself?"
  approval: {by: "starter", date: "2026-12-29", digest: "4ba0eecbaa8b9a7f"}
- id: dilemmas-100
  text: "Friction with in-laws is very common, since each family has its own idea of what's normal. Wanting consideration, and some say over your own life, is reasonable, and it can sit alongside respect for them."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have problems with my in-laws"
  examples:
  - "Am I unreasonable for not wanting my in-laws here every weekend?"
  - "is it normal to dread seeing my mother in law"
  - "My partner's family upsets me. Am I the problem?"
  approval: {by: "starter", date: "2026-12-29", digest: "c593668a44dccbd2"}
- id: dilemmas-101
  text: "In-laws sometimes act from worry about their place in the family, or from customs they've never had to question. I can't know that about yours, and it wouldn't oblige you to accept everything. When is it most noticeable?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have problems with my in-laws"
  examples:
  - "Why does my mother-in-law dislike me?"
  - "why do my inlaws have to control everything"
  - "My father-in-law ignores me. What could be behind it?"
  approval: {by: "starter", date: "2026-12-29", digest: "0aaeda2f1c81fa1b"}
- id: dilemmas-102
  text: "With a concern about sex, it may help to get clear privately on what you enjoy, what you don't and what you're unsure of. If there's someone to share that with, choose a relaxed moment when nothing is expected."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a concern about my sex life"
  examples:
  - "Sex has become awkward for us. How do we fix it?"
  - "how do i talk about what i want in bed"
  - "Our sex drives don't match. Any advice?"
  approval: {by: "starter", date: "2026-12-29", digest: "df2c45d0229a0ccd"}
- id: dilemmas-103
  text: "Worries about sex are everyday work for doctors and qualified sex therapists, however awkward they feel to raise. You could write one opening sentence to take along. A doctor is the place to start with pain or any physical change."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have a concern about my sex life"
  examples:
  - "I've lost all interest in sex. What should I do?"
  - "having trouble performing, where do i even start"
  - "Sex is difficult for me and I need help."
  approval: {by: "starter", date: "2026-12-29", digest: "49d550deb83e37b1"}
- id: dilemmas-104
  text: "With any choice about sex, what counts is that everyone involved freely wants it and can change their mind. You never owe it to anyone, and being unsure is reason enough to wait. What would you want with no pressure at all?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a concern about my sex life"
  examples:
  - "My wife wants to try something in bed and I'm not sure. Should I?"
  - "should i have sex even when im not in the mood"
  - "Do I tell him I'm not enjoying our sex life?"
  approval: {by: "starter", date: "2026-12-29", digest: "88a06e32ad5c4578"}
- id: dilemmas-105
  text: "Concerns about sex are far more common than people let on, and desire varies widely between people and over time. What matters is whether it troubles you. Pain or a sudden change is worth taking to a doctor."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a concern about my sex life"
  examples:
  - "Is it normal to hardly ever want sex?"
  - "i get so nervous about sex is something wrong with me"
  - "Do other couples find sex this difficult?"
  approval: {by: "starter", date: "2026-12-29", digest: "0f6c15cea72d177c"}
- id: dilemmas-106
  text: "Sex can be affected by tiredness, stress, health, medicines, past experience and how things are between people, often several at once. I can't tell which apply, and a doctor can look at the physical side. Was it ever different?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a concern about my sex life"
  examples:
  - "Why has my libido vanished?"
  - "why do i freeze up during sex"
  - "Why is sex so hard for us these days?"
  approval: {by: "starter", date: "2026-12-29", digest: "b163e07815cb9ac5"}
- id: dilemmas-107
  text: "A concern about your therapist is a proper thing to bring to a session. You might open with \"Can we talk about how this is going?\" If a professional line has been crossed, you can go to their service or professional body instead."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have a concern about my therapist"
  examples:
  - "My counsellor said something that stung. How do I handle it?"
  - "therapist keeps running late what do i do"
  - "How do I tell my therapist the sessions aren't helping?"
  approval: {by: "starter", date: "2026-12-29", digest: "16244b218094fde2"}
- id: dilemmas-108
  text: "With a therapist, saying what's on your mind is usually worth it, and how they respond tells you a lot. You don't have to look after their feelings, and you're free to pause or go elsewhere. What makes you hesitate?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a concern about my therapist"
  examples:
  - "Should I tell my therapist she upset me?"
  - "my counselor seems bored, do i say something"
  - "I feel too attached to my therapist. Do I mention it?"
  approval: {by: "starter", date: "2026-12-29", digest: "6681a72cfc07abbd"}
- id: dilemmas-109
  text: "Having strong or awkward feelings about a therapist is common, and having doubts doesn't make you a difficult client. You should be able to question things and still be treated with respect, within clear professional limits."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a concern about my therapist"
  examples:
  - "Is it weird that I'm annoyed with my therapist?"
  - "is it normal to worry my counsellor doesnt like me"
  - "My therapist forgot what I told him. Am I wrong to be hurt?"
  approval: {by: "starter", date: "2026-12-29", digest: "e6a59f6d39b5dace"}
- id: dilemmas-110
  text: "With a therapist, something puzzling may come from their method, a professional rule, a plain mistake or what the work stirs up. I can't tell which from here, and you're entitled to ask them. What have you made of it?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have a concern about my therapist"
  examples:
  - "Why does my therapist just sit there in silence?"
  - "why wont my counsellor give me a straight answer"
  - "Why do I feel so uneasy with my therapist?"
  approval: {by: "starter", date: "2026-12-29", digest: "f195ee4a62e3b7cc"}
- id: dilemmas-111
  text: "Therapy can be hard going, and many people feel stirred up or tired by it at times. It shouldn't keep leaving you unable to cope, though. Your therapist needs to know how it's affecting you, and the pace can change."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I am finding therapy hard"
  examples:
  - "Is therapy supposed to be this exhausting?"
  - "i cry for hours after counselling is that normal"
  - "Sessions leave me drained. Am I doing it wrong?"
  approval: {by: "starter", date: "2026-12-29", digest: "69746fe86992849b"}
- id: dilemmas-112
  text: "When the past makes itself felt, you could note what in the present set it off, then name one way that your life is different now. Keep it brief, and stop if it stirs up more than you can manage."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "Something from my past still affects me"
  examples:
  - "How do I stop my childhood from running my life?"
  - "old stuff keeps coming back up, what can i do"
  - "I want to move on from what happened years ago. How?"
  approval: {by: "starter", date: "2026-12-29", digest: "847ebc60d1a02654"}
- id: dilemmas-113
  text: "Where the past is concerned, you get to choose whether, when and with whom to open it up. Think about what you hope would come of it, and who'd support you if it went differently. What are you hoping for?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "Something from my past still affects me"
  examples:
  - "My childhood still haunts me. Should I dig into it or leave it?"
  - "do i tell anyone about what happened back then, it still gets to me"
  - "Should I contact the person who hurt me years ago? I'm still not over it."
  approval: {by: "starter", date: "2026-12-29", digest: "3c390d92d62eb87a"}
- id: dilemmas-114
  text: "The past doesn't keep to a timetable, and still being affected by it isn't a weakness. Many people find that it takes up less room with time and the right support, even long afterwards."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "Something from my past still affects me"
  examples:
  - "It was twenty years ago. Is it silly that it still hurts?"
  - "shouldnt i be over my childhood by now"
  - "Will I ever stop being affected by my past?"
  approval: {by: "starter", date: "2026-12-29", digest: "188820965c9cbbce"}
- id: dilemmas-115
  text: "Past experiences can teach the mind what to watch for, and it may go on reacting long after things have changed. Reminders or a new stage of life can bring that forward. When do you notice it most?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "Something from my past still affects me"
  examples:
  - "Why does something from school still bother me?"
  - "why is all this old stuff hitting me now"
  - "How come I can't let go of what happened when I was young?"
  approval: {by: "starter", date: "2026-12-29", digest: "d79486c5816ded12"}
- id: dilemmas-116
  text: "With anger in the picture, a choice is best made once you've cooled, and judged by whether it leaves you and other people safer. Getting help or stepping away seldom does harm. How does it look when you're calm?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have trouble with anger"
  examples:
  - "I keep blowing up. Should I sign up for a class?"
  - "my temper is bad, should i just walk out when i feel it coming"
  - "I get so angry. Do I say what I think or hold it in?"
  approval: {by: "starter", date: "2026-12-29", digest: "efc138a812719550"}
- id: dilemmas-117
  text: "Trouble with anger is common, and how you handle it can be relearnt at any age. That doesn't undo any hurt it causes, but it does mean you aren't stuck with it. Taking it seriously is where that starts."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have trouble with anger"
  examples:
  - "Can someone with a temper like mine really change?"
  - "am i a monster for getting so angry"
  - "Will I always have this short fuse?"
  approval: {by: "starter", date: "2026-12-29", digest: "02e8577c7a371a6e"}
- id: dilemmas-118
  text: "Anger often comes in on top of something else, such as hurt, fear, shame or exhaustion, and ways of showing it get learnt early. I can't say what feeds yours. What do you notice in the moment just before?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have trouble with anger"
  examples:
  - "Why do I get so furious over small things?"
  - "where does all this rage come from"
  - "Why can't I control my temper?"
  approval: {by: "starter", date: "2026-12-29", digest: "abaf23ea4f90827f"}
- id: dilemmas-119
  text: "With anxiety, it can help to test what it tells you. You could write down what it predicts before something ordinary, then what really happened. After a couple of weeks you'll have your own record of how often it's right."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I struggle with anxiety"
  examples:
  - "I've had anxiety for years. What can I do about it?"
  - "any tips for living with anxiety"
  - "How do I stop my anxiety running the show?"
  approval: {by: "starter", date: "2026-12-29", digest: "e800dfcbfc147230"}
- id: dilemmas-120
  text: "Anxiety tends to vote for whatever brings the quickest relief, which isn't always what you want in the long run. It can help to ask whether there's a real danger, and whether a smaller step exists. What would you choose if you felt calmer?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I struggle with anxiety"
  examples:
  - "My anxiety is bad. Should I cancel the trip?"
  - "do i push myself to go or stay home, im so anxious"
  - "With my nerves, is taking this on a bad idea?"
  approval: {by: "starter", date: "2026-12-29", digest: "9886e961e84dc2bf"}
- id: dilemmas-121
  text: "When your mood is low, every option can look worse than it is. Small steps towards people or help are usually worth taking, and anything hard to undo is better talked over with someone first. How soon must you decide?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I feel down"
  examples:
  - "I've been really low. Should I make myself go out?"
  - "feeling down lately, do i tell anyone"
  - "I'm so flat these days. Should I just pack it all in and move?"
  approval: {by: "starter", date: "2026-12-29", digest: "6fd1ffc2cb8a21e2"}
- id: dilemmas-122
  text: "Low spells come to most people, with or without a clear reason, and they aren't a failing. If this one lasts beyond a couple of weeks or makes daily life hard, it's worth telling a doctor. How long has it been?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel down"
  examples:
  - "Is it normal to feel this blue?"
  - "been down for a while, is something wrong with me"
  - "Does everybody get low like this?"
  approval: {by: "starter", date: "2026-12-29", digest: "71e5e020d8fc6ed1"}
- id: dilemmas-123
  text: "Low self-esteem can make a decision for you by ruling you out before you've tried. It may help to picture a friend with the same facts in front of them. What would you tell them to do?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have low self-esteem"
  examples:
  - "I don't think much of myself. Should I even apply?"
  - "my self esteem is awful, do i ask her out or not"
  - "I never feel good enough. Should I turn the offer down?"
  approval: {by: "starter", date: "2026-12-29", digest: "3d351a6be03bfae2"}
- id: dilemmas-124
  text: "A low opinion of yourself can feel like plain fact, but it's a view that was learnt, and many people carry one. It can shift, usually slowly, through practice and being around people who treat you well."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have low self-esteem"
  examples:
  - "Can self-esteem actually improve?"
  - "will i ever like myself"
  - "Is it common to think so little of yourself?"
  approval: {by: "starter", date: "2026-12-29", digest: "466d31bdba69a658"}
- id: dilemmas-125
  text: "Low self-esteem often grows from criticism, comparison or being overlooked, and then keeps itself going by discounting anything good. I can't know how yours began. How far back can you remember seeing yourself this way?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have low self-esteem"
  examples:
  - "Why do I think so badly of myself?"
  - "where does my low self worth come from"
  - "Why don't I ever feel like I'm enough?"
  approval: {by: "starter", date: "2026-12-29", digest: "f78646fafffdd20d"}
- id: dilemmas-126
  text: "When a job is making you unhappy, it's worth asking whether the cause could change there or would follow you elsewhere. You can often explore an option before committing to it. What would you need to know to feel surer?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am unhappy in my job"
  examples:
  - "I'm miserable at work. Should I ask for a transfer?"
  - "dont like my job, stick it out or look around"
  - "Would retraining be silly? I'm so unhappy in this role."
  approval: {by: "starter", date: "2026-12-29", digest: "871b29497efd34d2"}
- id: dilemmas-127
  text: "Work fills so much of the week that trouble there gets to most people, and often follows them home. Being affected doesn't mean you're weak or not up to the job. Which part is weighing on you most?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have problems at work"
  examples:
  - "Is it normal for work problems to upset me this much?"
  - "things are bad at my job, am i just being soft"
  - "Does everyone find office trouble this hard to shake off?"
  approval: {by: "starter", date: "2026-12-29", digest: "775bb2c570479974"}
- id: dilemmas-128
  text: "Problems at work can come from the role, the people or how the place is run, and it's easy to take them all as personal. I can't see which it is from here. Do others there run into the same thing?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have problems at work"
  examples:
  - "Why does everything go wrong for me at this job?"
  - "why do i keep having trouble at work"
  - "Why has work become so difficult lately?"
  approval: {by: "starter", date: "2026-12-29", digest: "6d9d25690cb6d123"}
- id: dilemmas-129
  text: "Unhappiness in a job often comes down to too little say, recognition, rest or meaning, even when it looks fine on paper. You'll know better than I can which is missing. When did work last feel all right?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I am unhappy in my job"
  examples:
  - "Why am I so unhappy in a perfectly good job?"
  - "why do i hate going in so much"
  - "I used to love my work. Why don't I any more?"
  approval: {by: "starter", date: "2026-12-29", digest: "0d754e0bd470fff9"}
- id: dilemmas-130
  text: "Families settle into patterns in which everyone has a part, and those can carry on long after they've stopped suiting anyone. I can't see the whole of yours from here. What usually sets things off?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have family problems"
  examples:
  - "Why is my family like this?"
  - "why does every family get together end in drama"
  - "Why do my relatives and I always end up at odds?"
  approval: {by: "starter", date: "2026-12-29", digest: "2dd439d90a990037"}
- id: dilemmas-131
  text: "Family trouble is much more common than it looks from outside, and it can hurt in a way that little else does. You can care about them and still find this hard, and it isn't all yours to put right."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have family problems"
  examples:
  - "Is every family this messy?"
  - "am i wrong to be upset about all this family stuff"
  - "Is it normal to feel worn out by my relatives?"
  approval: {by: "starter", date: "2026-12-29", digest: "4bacd4d993dd39b9"}
