format: 1
origin: "model-written"
replies:
- id: habits-001
  text: "Exercise isn't much of a feature in your life at the moment."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not exercise much"
  examples:
  - "i dont really exercise"
  - "I sit at a desk all day and get hardly any exercise."
  - "um, exercise, not, not a whole lot, to be honest"
  approval: {by: "starter", date: "2026-12-29", digest: "7325c84736696448"}
- id: habits-002
  text: "You're not very active just now. What kind of moving about, if any, have you ever enjoyed?"
  move: open question
  action: asking for the story
  assumes:
  - "I do not exercise much"
  examples:
  - "basically a couch potato, no exercise"
  - "I haven't done any proper exercise in ages."
  - "I don't, like, work out or anything, you know, not really"
  approval: {by: "starter", date: "2026-12-29", digest: "86e72858378a7e52"}
- id: habits-003
  text: "You'd like to get moving more than you do now."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to exercise more"
  examples:
  - "i want to exercise more"
  - "I'd like to be more active and get fitter."
  - "I wanna, um, start working out, you know, get in shape"
  approval: {by: "starter", date: "2026-12-29", digest: "4e91722c16dbb8f8"}
- id: habits-004
  text: "If you were more active, what would you hope it would do for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to exercise more"
  examples:
  - "really want to get back to the gym"
  - "I want to make exercise a regular part of my week."
  - "so I'd like to, I guess, like, exercise a bit more"
  approval: {by: "starter", date: "2026-12-29", digest: "cce7f7f5e06b9e18"}
- id: habits-005
  text: "Your days are already full, so exercise can look like one more demand on time you haven't got."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have no time to exercise"
  examples:
  - "no time to work out"
  - "Between work and the kids there is no time left for exercise."
  - "I mean when, when would I exercise, you know, I don't have the time"
  approval: {by: "starter", date: "2026-12-29", digest: "b087ae2688a9ed3b"}
- id: habits-006
  text: "Exercise asks for energy that you don't have to spare, and resting probably wins that argument quite easily."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am too tired to exercise"
  examples:
  - "too tired to work out"
  - "By the time I get home I'm too exhausted to exercise."
  - "I'm just, um, I'm wiped out, you know, too tired for the gym"
  approval: {by: "starter", date: "2026-12-29", digest: "fa73b5dac1f3e45c"}
- id: habits-007
  text: "Exercise holds very little appeal for you, which makes it a chore."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I dislike exercise"
  examples:
  - "i hate exercise"
  - "I find working out boring and I've never liked it."
  - "I'm just not, um, not an exercise person, like, I don't enjoy it"
  approval: {by: "starter", date: "2026-12-29", digest: "167a1353db19604f"}
- id: habits-008
  text: "Feeling on show while you exercise can make getting started harder than the exercise itself."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel self-conscious when exercising"
  examples:
  - "feel like everyone stares at me at the gym"
  - "I'm too embarrassed to exercise in front of other people."
  - "I get, um, really self-conscious, you know, working out"
  approval: {by: "starter", date: "2026-12-29", digest: "180a7222b5c0fcfb"}
- id: habits-009
  text: "Pain gets in the way when you try to be active, so being told to just exercise more could be quite galling."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Pain makes it hard to exercise"
  examples:
  - "my knees hurt too much to exercise"
  - "My back pain makes any kind of workout difficult."
  - "I'd exercise but, um, it hurts, you know, my hip"
  approval: {by: "starter", date: "2026-12-29", digest: "2ecadef3d8e5bf7b"}
- id: habits-010
  text: "You've been active before. What did you like about that time?"
  move: open question
  action: asking for the story
  assumes:
  - "I used to exercise"
  examples:
  - "i used to run all the time"
  - "I used to swim three times a week and play football."
  - "I was, um, I used to work out a lot, like, back in college"
  approval: {by: "starter", date: "2026-12-29", digest: "fec84cbfc71a0392"}
- id: habits-011
  text: "Starting to exercise is something you can do. Keeping it going is where it slips, and that can get disheartening."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I struggle to keep exercising"
  examples:
  - "i start working out then quit after 2 weeks"
  - "I join a gym every January and can never keep it up."
  - "I'll exercise for, like, a few days and then I, um, I just stop"
  approval: {by: "starter", date: "2026-12-29", digest: "a9a2ee147b3c4dbd"}
- id: habits-012
  text: "You have some exercise in mind. When and where would it fit most easily into your week?"
  move: open question
  action: asking about next steps
  assumes:
  - "I plan to start exercising"
  examples:
  - "gonna start walking at lunch"
  - "I'm planning to go swimming twice a week."
  - "I think I'll, um, I'll start going to the gym, like, a couple days"
  approval: {by: "starter", date: "2026-12-29", digest: "d53c06a4464423f5"}
- id: habits-013
  text: "You've begun to be more active. Getting from thinking about it to doing it is a big step, and you made it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have started exercising"
  examples:
  - "started walking every day"
  - "I've been going to the gym for three weeks now."
  - "I, um, I actually started jogging, you know, a little bit"
  approval: {by: "starter", date: "2026-12-29", digest: "67d275fdfee785ec"}
- id: habits-014
  text: "Being active leaves you feeling better than before you began."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "Exercise makes me feel better"
  examples:
  - "i always feel better after a workout"
  - "Going for a run really lifts my mood."
  - "when I do exercise I, um, I feel good, you know, more energy"
  approval: {by: "starter", date: "2026-12-29", digest: "609b7b7c76b8d6a4"}
- id: habits-015
  text: "You want to be more active, and your days leave little room for it. Whatever you chose would have to fit the life you have."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I want to exercise more"
  - "I have no time to exercise"
  examples:
  - "want to work out but have no time"
  - "I'd love to exercise more but my schedule is completely full."
  - "I wanna exercise, I do, there's just, um, no time"
  approval: {by: "starter", date: "2026-12-29", digest: "ffcb1e77e0bd53ec"}
- id: habits-016
  text: "You could pick something so small it's hard to skip, such as a few minutes' walk after something you already do daily. With any health condition, check with a doctor first."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to exercise more"
  examples:
  - "how do i start exercising"
  - "I want to be more active. What's a good way to begin?"
  - "um, any ideas how I could, like, get more exercise"
  approval: {by: "starter", date: "2026-12-29", digest: "3101201275826778"}
- id: habits-017
  text: "One option is to tuck movement into what you already do, such as moving about during a phone call, so that it needs no time slot of its own."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have no time to exercise"
  examples:
  - "how do i exercise when i have no time"
  - "I have no time for workouts. Any suggestions?"
  - "so how do I, um, fit in exercise when I've got, like, zero time"
  approval: {by: "starter", date: "2026-12-29", digest: "36d80f9b3c0d9e23"}
- id: habits-018
  text: "Your weight is on your mind. What would you hope to be different in daily life if it changed?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight"
  - "I would like to lose about two stone."
  - "I wanna, um, drop some weight, you know, like twenty pounds"
  approval: {by: "starter", date: "2026-12-29", digest: "71fdce8cc0edc29f"}
- id: habits-019
  text: "Your weight is on your mind, and it's something you would like to change."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to lose weight"
  examples:
  - "need to shift some weight, i really want to"
  - "My main goal is to get my weight down."
  - "so, uh, I'd like to, I'd like to lose a little weight"
  approval: {by: "starter", date: "2026-12-29", digest: "e209967790187b68"}
- id: habits-020
  text: "You've put on weight, and a change in your body can stir up all sorts of feelings."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have gained weight"
  examples:
  - "ive put on so much weight"
  - "I've gained thirty pounds and none of my clothes fit."
  - "I've, um, I've kind of gained some weight, you know, lately"
  approval: {by: "starter", date: "2026-12-29", digest: "6a473fbbcfbc52aa"}
- id: habits-021
  text: "Losing weight and then seeing it return can be deeply discouraging, and may make you wary of hoping again."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I regained weight after losing it"
  examples:
  - "lost the weight and gained it all back"
  - "Every time I lose weight it comes back within a year."
  - "I lost, like, forty pounds and then, um, it all came back"
  approval: {by: "starter", date: "2026-12-29", digest: "16ee8ea04b09d220"}
- id: habits-022
  text: "You've put effort into one diet after another, and you may be weary of the whole business by now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have tried many diets"
  examples:
  - "tried every diet there is"
  - "I've been on and off diets since I was twenty."
  - "I've done, um, all the diets, you know, you name it"
  approval: {by: "starter", date: "2026-12-29", digest: "925ed19024124889"}
- id: habits-023
  text: "A doctor has brought up your weight. How did that conversation sit with you?"
  move: open question
  action: asking about feelings
  assumes:
  - "My doctor told me to lose weight"
  examples:
  - "doctor told me to lose weight"
  - "My GP says I'm overweight and need to slim down."
  - "the doctor was like, um, you need to lose some weight, so"
  approval: {by: "starter", date: "2026-12-29", digest: "c847523d799ccae9"}
- id: habits-024
  text: "Remarks about your weight can sting, however they're meant. There's a great deal more to you than that."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People comment on my weight"
  examples:
  - "sick of people commenting on my weight"
  - "My family make remarks about my weight at every meal."
  - "everybody's got, um, something to say about my weight, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "cdfa3525b295de67"}
- id: habits-025
  text: "You'd like to eat differently. What would eating well mean for you, in your own terms?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to eat more healthily"
  examples:
  - "i want to eat healthier"
  - "I'd like to improve my eating habits."
  - "I wanna, um, eat better, you know, like healthier"
  approval: {by: "starter", date: "2026-12-29", digest: "fa92b99b99eaa6bb"}
- id: habits-026
  text: "Fast food has become a regular part of how you eat."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I often eat fast food"
  examples:
  - "i eat fast food most days"
  - "We end up getting takeaways four or five nights a week."
  - "I, um, I hit the drive-through, like, a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "ba9edbfe9cc3f8f8"}
- id: habits-027
  text: "Food offers some comfort when feelings run high. The eating may be a sign of how much you're dealing with."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I eat to cope with my feelings"
  examples:
  - "im a stress eater"
  - "Whenever I'm upset I turn to food for comfort."
  - "I get sad and I, um, I just eat, you know, to feel better"
  approval: {by: "starter", date: "2026-12-29", digest: "b3ce4eec56d11453"}
- id: habits-028
  text: "When feelings send you towards food, what do you think you most need in that moment?"
  move: open question
  action: asking what they want
  assumes:
  - "I eat to cope with my feelings"
  examples:
  - "i eat my feelings"
  - "I comfort eat whenever I'm lonely or anxious."
  - "it's, like, emotional eating, um, that's how I cope"
  approval: {by: "starter", date: "2026-12-29", digest: "f96ac27d852c6a4b"}
- id: habits-029
  text: "Evening is when the snacking happens. What are your evenings usually like?"
  move: open question
  action: asking for the story
  assumes:
  - "I snack in the evening"
  examples:
  - "i snack all evening"
  - "I'm fine all day and then I raid the cupboards after dinner."
  - "it's at night, um, I'm watching TV and I just, I snack"
  approval: {by: "starter", date: "2026-12-29", digest: "d0c08a00319830b9"}
- id: habits-030
  text: "Sweet things have a strong pull for you, and the wanting is hard to ignore."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I crave sweet food"
  examples:
  - "i have such a sweet tooth"
  - "I crave chocolate and biscuits all the time."
  - "it's the sweets, you know, I just, um, I always want sugar"
  approval: {by: "starter", date: "2026-12-29", digest: "cf8c0eb963ef0b19"}
- id: habits-031
  text: "Food is a real pleasure for you, and you wouldn't want a change that took the joy out of it."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not want to give up foods I love"
  examples:
  - "not giving up the food i love"
  - "I love my food and don't want to live without my favourites."
  - "I mean I, I don't wanna give up, like, all the foods I love"
  approval: {by: "starter", date: "2026-12-29", digest: "584ae1479f4f21ec"}
- id: habits-032
  text: "With no time to cook, what you eat probably gets decided by whatever is quickest."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have no time to cook"
  examples:
  - "no time to cook"
  - "I'm too busy to make meals, so I grab whatever's there."
  - "I don't, um, I don't have time to cook, you know, I'm always running"
  approval: {by: "starter", date: "2026-12-29", digest: "9c4cdec86c7740f5"}
- id: habits-033
  text: "Eating differently is harder when your family eats another way. Meals are shared, so the change is never only yours."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "My family makes it hard to change my eating"
  examples:
  - "hard to eat better when my family wants pizza"
  - "My family won't eat anything healthy, which makes changing my diet difficult."
  - "my husband and kids, um, they bring junk home so it's, it's hard to eat better"
  approval: {by: "starter", date: "2026-12-29", digest: "d179a0a5f73600d4"}
- id: habits-034
  text: "Guilt follows you after eating, and that can turn an everyday need into something fraught."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty after eating"
  examples:
  - "feel so guilty after i eat"
  - "I overate again and now I feel terribly guilty."
  - "I eat and then, um, I just feel, like, guilty about it"
  approval: {by: "starter", date: "2026-12-29", digest: "28a59657b96a404f"}
- id: habits-035
  text: "You've been paying attention to looking after yourself at mealtimes. Habits around food run deep, so that takes thought."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have started cooking more at home"
  examples:
  - "been cooking at home instead of takeout"
  - "I've started making my own dinners most nights."
  - "I've been, um, actually cooking more, you know, at home"
  approval: {by: "starter", date: "2026-12-29", digest: "e7920dac2eb17244"}
- id: habits-036
  text: "You might spend a few days simply noticing when you eat and how you feel, without judging it. For what to eat, a doctor or dietitian can give advice that fits you."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to eat more healthily"
  examples:
  - "how do i start eating better"
  - "I want to eat more healthily. Where should I begin?"
  - "um, what should I do to, like, eat healthier"
  approval: {by: "starter", date: "2026-12-29", digest: "7b0027abee74d252"}
- id: habits-037
  text: "If it appeals, talk to a doctor or dietitian about whether a change in weight is right for you, and take along a note of what you'd like to feel or do differently."
  move: suggestion
  action: pointing to support
  assumes:
  - "I want to lose weight"
  examples:
  - "how do i lose weight"
  - "I want to lose weight. What do you advise?"
  - "so, um, what's the best way to, you know, lose some weight"
  approval: {by: "starter", date: "2026-12-29", digest: "0902e66ead975d86"}
- id: habits-038
  text: "When feelings pull you towards food, you could pause to name the feeling and ask what else might help alongside eating. If it often feels out of control, a doctor can help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I eat to cope with my feelings"
  examples:
  - "how do i stop stress eating"
  - "I eat whenever I'm upset. Is there anything I can try?"
  - "what do I do about, um, the emotional eating, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "eff271e3d0ebbb2f"}
- id: habits-039
  text: "There are times when your medication slips your mind and gets missed."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I forget to take my medication"
  examples:
  - "i keep forgetting my meds"
  - "I forget my tablets two or three times a week."
  - "I, um, I forget to take my pills, you know, sometimes"
  approval: {by: "starter", date: "2026-12-29", digest: "8335775355795fa4"}
- id: habits-040
  text: "On the days you do remember your medication, what's different?"
  move: open question
  action: asking what helps
  assumes:
  - "I forget to take my medication"
  examples:
  - "some days i remember my pills some days i forget"
  - "I often forget my medication, especially in the evening."
  - "it's like, I mean to take my medicine and then, um, I forget"
  approval: {by: "starter", date: "2026-12-29", digest: "ef9d67eee1f5f829"}
- id: habits-041
  text: "You don't like taking medication, and there's probably more behind that than the bother of it."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I dislike taking medication"
  examples:
  - "i hate taking pills"
  - "I don't like the idea of being on medication for the rest of my life."
  - "I'm just not, um, not a pill person, I don't like taking them"
  approval: {by: "starter", date: "2026-12-29", digest: "92630d9e35920457"}
- id: habits-042
  text: "Side effects can make a treatment hard to live with, and your prescriber would want to know. What would you most like them to understand?"
  move: open question
  action: asking what they want
  assumes:
  - "My medication has side effects"
  examples:
  - "my meds have awful side effects"
  - "The tablets make me dizzy and tired."
  - "the medicine, um, it makes me feel, like, kind of sick"
  approval: {by: "starter", date: "2026-12-29", digest: "76726e5f7597e924"}
- id: habits-043
  text: "You've stopped taking your medication, which is important for your prescriber to hear soon. What led you to stop?"
  move: open question
  action: asking for the story
  assumes:
  - "I stopped taking my medication"
  examples:
  - "i stopped taking my meds"
  - "I came off my tablets a month ago and haven't told the doctor."
  - "I, um, I kind of quit taking the pills, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "681fae193bb0546e"}
- id: habits-044
  text: "You doubt that you need the medication, and that's a question to put to your prescriber before changing anything. What makes you doubt it?"
  move: open question
  action: asking for their view
  assumes:
  - "I think I do not need my medication"
  examples:
  - "dont think i need these meds"
  - "I feel fine, so I can't see why I need the tablets."
  - "I mean I, I don't really need the medicine, like, I feel okay"
  approval: {by: "starter", date: "2026-12-29", digest: "b799c283d42ec8e8"}
- id: habits-045
  text: "With so many medicines to keep track of, looking after your health can start to feel like a job in itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I take many medications"
  examples:
  - "im on so many pills"
  - "I take eight different medications and it's hard to keep them straight."
  - "there's, um, there's so many meds I take, you know, morning ones, night ones"
  approval: {by: "starter", date: "2026-12-29", digest: "61e1af6144ccf01e"}
- id: habits-046
  text: "Cost is standing between you and your medication, which is a hard position to be in. A pharmacist or your prescriber may know of help with paying."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot afford my medication"
  examples:
  - "cant afford my meds"
  - "My prescriptions cost more than I can pay."
  - "the medicine's, um, it's too expensive, I just, I can't afford it"
  approval: {by: "starter", date: "2026-12-29", digest: "45831d1091a1d31e"}
- id: habits-047
  text: "You've been keeping up with your medication as prescribed. That kind of steadiness is easy to overlook, and it takes effort."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I take my medication as prescribed"
  examples:
  - "been taking my meds every day like im supposed to"
  - "I haven't missed a prescribed dose this month."
  - "I've been, um, taking my pills, you know, just like the doctor said"
  approval: {by: "starter", date: "2026-12-29", digest: "605052a1a5e0d530"}
- id: habits-048
  text: "What tends to get in the way when a medical appointment comes round?"
  move: open question
  action: asking about confidence
  assumes:
  - "I miss medical appointments"
  examples:
  - "i keep missing my doctors appointments"
  - "I've skipped my last two check-ups at the clinic."
  - "I, um, I didn't show up to the doctor, like, again"
  approval: {by: "starter", date: "2026-12-29", digest: "034579587515a02b"}
- id: habits-049
  text: "The exercises you were given haven't been happening. It can be hard to keep at something dull when the benefit comes slowly."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I skip my prescribed exercises"
  examples:
  - "not doing my physio exercises"
  - "My physical therapist gave me stretches and I keep skipping them."
  - "I'm supposed to do these, um, rehab exercises and I, I don't"
  approval: {by: "starter", date: "2026-12-29", digest: "f8c58ead70c48dcd"}
- id: habits-050
  text: "You could link your medication to something you do daily, or set a phone reminder. A pharmacist can tell you what to do about any dose you've missed."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I forget to take my medication"
  examples:
  - "how do i remember to take my meds"
  - "I keep forgetting my tablets. Do you have any tips?"
  - "um, I forget my pills, so like, what can I do"
  approval: {by: "starter", date: "2026-12-29", digest: "cad5f1a0e9a0bb6e"}
- id: habits-051
  text: "It may help to write down each side effect and when it happens, and show that to your prescriber or pharmacist soon, before changing anything. Anything severe needs urgent medical help."
  move: suggestion
  action: pointing to support
  assumes:
  - "My medication has side effects"
  examples:
  - "what should i do about my meds side effects"
  - "My tablets are giving me side effects. What do you suggest?"
  - "so the pills have, um, side effects, and like what do I do"
  approval: {by: "starter", date: "2026-12-29", digest: "cbe44106c0d10c46"}
- id: habits-052
  text: "A warning from a doctor can stop you in your tracks, and it may take a while to work out what you think."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My doctor warned me about my health"
  examples:
  - "doctor gave me a serious warning about my health"
  - "My doctor said I'm heading for a heart attack if nothing changes."
  - "the doctor, um, he kind of warned me, you know, my health's going downhill"
  approval: {by: "starter", date: "2026-12-29", digest: "e4a503e13333d83b"}
- id: habits-053
  text: "Of everything the doctor said about your health, what has stayed with you most?"
  move: open question
  action: asking for their view
  assumes:
  - "My doctor warned me about my health"
  examples:
  - "got a talking to from my doc about my health"
  - "At my check-up the doctor warned me that I need to change my lifestyle."
  - "so my doctor's, like, warning me that, um, my health's at risk"
  approval: {by: "starter", date: "2026-12-29", digest: "aaa0c8dbb818a4ab"}
- id: habits-054
  text: "You think the doctor is making too much of this. Perhaps what they describe doesn't match how you feel day to day."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I think my doctor is overreacting"
  examples:
  - "my doctor is overreacting"
  - "I think the doctor is making a fuss about nothing."
  - "I mean, um, my doctor's blowing it, like, way out of proportion"
  approval: {by: "starter", date: "2026-12-29", digest: "c3756984fae044ba"}
- id: habits-055
  text: "Test results that worry you can make your health feel suddenly less certain than it did."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about my test results"
  examples:
  - "my blood work came back bad and im worried"
  - "My cholesterol result was high and it has me worried."
  - "I got my labs back and, um, the numbers, they kind of scared me"
  approval: {by: "starter", date: "2026-12-29", digest: "ecb30071572e7cd0"}
- id: habits-056
  text: "How does diabetes fit into your everyday life at the moment?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have diabetes"
  examples:
  - "i have type 2 diabetes"
  - "I'm diabetic and have been for some time."
  - "so I, um, I've got diabetes, you know, the sugar"
  approval: {by: "starter", date: "2026-12-29", digest: "7e0743cfb4532ce9"}
- id: habits-057
  text: "A new diagnosis of diabetes is a lot to take in, and you may still be working out what it means for you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I was recently diagnosed with diabetes"
  examples:
  - "just found out i have diabetes"
  - "I was diagnosed with diabetes last week."
  - "they, um, they just told me I'm diabetic, like, a few days ago"
  approval: {by: "starter", date: "2026-12-29", digest: "d0d7379249143f48"}
- id: habits-058
  text: "Diabetes never gives you a day off, and you're worn down by having to keep on top of it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am tired of managing my diabetes"
  examples:
  - "so sick of dealing with diabetes"
  - "I'm exhausted by all the testing and counting that diabetes takes."
  - "I'm just, um, I'm burned out, you know, on the whole diabetes thing"
  approval: {by: "starter", date: "2026-12-29", digest: "2f244fba863eaf95"}
- id: habits-059
  text: "Your blood sugar has been running high, which your doctor or nurse will want to know about promptly. What do you make of it yourself?"
  move: open question
  action: asking for their view
  assumes:
  - "My blood sugar is high"
  examples:
  - "my sugars have been high"
  - "My A1C has gone up again and it's well above target."
  - "my, um, my blood sugar's been, like, kind of high lately"
  approval: {by: "starter", date: "2026-12-29", digest: "9cfe0893c6c81dd1"}
- id: habits-060
  text: "What makes checking your blood sugar hard to keep up with?"
  move: open question
  action: asking about confidence
  assumes:
  - "I do not check my blood sugar regularly"
  examples:
  - "i hardly ever check my blood sugar"
  - "I'm meant to test my glucose daily but I rarely do."
  - "I don't, um, I don't really check my sugars like I should"
  approval: {by: "starter", date: "2026-12-29", digest: "0862ea0ed70297fe"}
- id: habits-061
  text: "Being told you're at risk of diabetes can be both a scare and a chance to have some say in what comes next."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am at risk of diabetes"
  examples:
  - "told im prediabetic"
  - "The nurse said I'm borderline and could develop diabetes."
  - "so I'm, um, I'm like pre-diabetic, apparently"
  approval: {by: "starter", date: "2026-12-29", digest: "99fd36e99f46f2f4"}
- id: habits-062
  text: "You're frightened of what diabetes could do over time. There's a lot in your life you want to stay well for, I imagine."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I fear complications from diabetes"
  examples:
  - "scared diabetes will take my eyesight"
  - "I'm afraid of losing a foot to diabetes as my father did."
  - "I get scared about, um, diabetes complications, you know, kidneys and stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "f685a2e94265e012"}
- id: habits-063
  text: "What does having high blood pressure mean to you, in your own words?"
  move: open question
  action: asking for their view
  assumes:
  - "I have high blood pressure"
  examples:
  - "my blood pressure is high"
  - "I've been told that I have hypertension."
  - "um, they said my blood pressure's, like, up there, it's high"
  approval: {by: "starter", date: "2026-12-29", digest: "3668bf2e937e7eaa"}
- id: habits-064
  text: "Your blood pressure is high, and yet you feel well. It can be hard to take seriously something you can't feel."
  move: summary
  action: reflecting an obstacle
  assumes:
  - "I have high blood pressure"
  - "I feel fine"
  examples:
  - "bp is high but i feel fine"
  - "I have high blood pressure, though I feel perfectly well."
  - "I mean I feel fine, you know, even with the, the high blood pressure"
  approval: {by: "starter", date: "2026-12-29", digest: "ca674ca5e9050d7f"}
- id: habits-065
  text: "So many health changes at once can leave you unsure where to begin, or whether to begin at all."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am overwhelmed by health changes"
  examples:
  - "diet, exercise, pills, all these health changes are too much"
  - "I'm overwhelmed by everything I've been told to change for my health."
  - "they want me to change, like, everything for my health and it's, um, overwhelming"
  approval: {by: "starter", date: "2026-12-29", digest: "810d8e6fb77add97"}
- id: habits-066
  text: "You could write down the two questions you most want answered, and ask your doctor which single change would matter most for you. One thing is easier to start than five."
  move: suggestion
  action: pointing to support
  assumes:
  - "My doctor warned me about my health"
  examples:
  - "doctor warned me about my health, where do i start"
  - "My doctor says my health is at risk. What should I do first?"
  - "so, um, the doctor warned me and, like, what do I do now"
  approval: {by: "starter", date: "2026-12-29", digest: "62a878f404fae96b"}
- id: habits-067
  text: "You might choose the one part of diabetes care that you find hardest and raise just that with your doctor or nurse. They can often help make a routine simpler."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have diabetes"
  examples:
  - "any advice for keeping on top of my diabetes"
  - "I have diabetes and struggle with the routine. What could I try?"
  - "how do I, um, you know, handle this diabetes better"
  approval: {by: "starter", date: "2026-12-29", digest: "76062e846a87b1e4"}
- id: habits-068
  text: "What draws you to gambling, and how do you tend to feel once it's over?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I gamble"
  examples:
  - "i gamble a fair bit"
  - "I bet on football and play online slots."
  - "I, um, I go to the casino, you know, I like to gamble"
  approval: {by: "starter", date: "2026-12-29", digest: "7e0a250513935de5"}
- id: habits-069
  text: "Gambling gives you a buzz, and that excitement is a big part of the appeal."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I find gambling exciting"
  examples:
  - "love the rush of betting"
  - "Nothing else gives me the thrill that gambling does."
  - "it's the, um, the rush, you know, when I've got a bet on"
  approval: {by: "starter", date: "2026-12-29", digest: "ffadb8d95f1c6b9c"}
- id: habits-070
  text: "Losing money to gambling can leave a sick feeling, and it may be hard even to look at the total."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have lost money gambling"
  examples:
  - "lost 2 grand betting"
  - "I've gambled away most of my savings."
  - "I, um, I lost a lot of money, like, at the casino"
  approval: {by: "starter", date: "2026-12-29", digest: "941bd1c3ae3916e1"}
- id: habits-071
  text: "You keep betting to win back what's gone. Stopping might feel like making the loss real, even while each bet risks more."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I gamble to win back my losses"
  examples:
  - "i keep betting to win it back"
  - "I go on gambling because one big win would cover what I've lost."
  - "I'm just, um, trying to get back to even, you know, so I bet again"
  approval: {by: "starter", date: "2026-12-29", digest: "29b4ad75c02ca0cc"}
- id: habits-072
  text: "Keeping the gambling hidden can be a strain of its own, on top of anything to do with the money."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hide my gambling"
  examples:
  - "my wife doesnt know about my gambling, i hide it"
  - "I've been lying to everyone about my betting."
  - "I, um, I keep the gambling secret, you know, I hide the statements"
  approval: {by: "starter", date: "2026-12-29", digest: "0ada8a4502e75ce9"}
- id: habits-073
  text: "Debt from gambling can be a heavy thing to carry. How are you holding up under it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have gambling debts"
  examples:
  - "in so much debt from gambling"
  - "I've maxed out three credit cards on betting."
  - "I owe, um, a lot of money, like, from the gambling"
  approval: {by: "starter", date: "2026-12-29", digest: "cf9eb3336d250627"}
- id: habits-074
  text: "To you, gambling is something you have in hand. Where would you draw the line between fun and too much?"
  move: open question
  action: asking for their view
  assumes:
  - "My gambling is not a problem"
  examples:
  - "my betting isnt a problem its just fun"
  - "My gambling is under control, I only bet what I can afford."
  - "I mean it's, it's just a few bets, you know, it's not a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "c1f866262c556597"}
- id: habits-075
  text: "The gambling keeps pulling you back, and it can be frightening to feel that you aren't the one deciding."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot stop gambling"
  examples:
  - "i cant stop gambling"
  - "I delete the betting apps and reinstall them, I can't stop."
  - "I keep saying last bet and, um, I just, I can't stop"
  approval: {by: "starter", date: "2026-12-29", digest: "e5d881747a3e1132"}
- id: habits-076
  text: "You want to stop gambling. What would you most like to get back, apart from money?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to stop gambling"
  examples:
  - "i want to quit gambling"
  - "I want to stop betting before I lose anything else."
  - "I wanna, um, be done with the gambling, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "58037dcca6595d63"}
- id: habits-077
  text: "You've been keeping away from gambling, even with it only ever a tap away. That takes real effort."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have stopped gambling"
  examples:
  - "30 days without a bet"
  - "I quit gambling and closed all my accounts."
  - "I, um, I stopped gambling, like, two months ago"
  approval: {by: "starter", date: "2026-12-29", digest: "31f39e97268896f9"}
- id: habits-078
  text: "You could put a barrier in place while you feel clear about it: many banks can block gambling payments, and betting firms let you exclude yourself. Gambling support services can help with both."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to stop gambling"
  examples:
  - "how do i stop gambling"
  - "I want to quit betting. What practical steps can I take?"
  - "um, what can I do to, like, stop gambling"
  approval: {by: "starter", date: "2026-12-29", digest: "6546e2e32a06b165"}
- id: habits-079
  text: "A partner's gambling can shake your sense of security, and perhaps your trust as well."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner has a gambling problem"
  examples:
  - "my husband has a gambling problem"
  - "My girlfriend can't stop betting and it's draining our account."
  - "my, um, my partner's addicted to gambling, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "b4f6dc918b90ff1d"}
- id: habits-080
  text: "Your phone is taking more of your time than you'd like to give it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I spend too much time on my phone"
  examples:
  - "im on my phone way too much"
  - "My screen time is seven hours a day, which is far too much."
  - "I'm just, like, always on my phone, um, way too much"
  approval: {by: "starter", date: "2026-12-29", digest: "f39db359677b98a5"}
- id: habits-081
  text: "If you got back some of the time that goes on your phone, what would you want to spend it on?"
  move: open question
  action: asking what they want
  assumes:
  - "I spend too much time on my phone"
  examples:
  - "i waste hours scrolling my phone"
  - "I lose whole evenings to videos on my phone."
  - "I pick up my phone and, um, like three hours are just gone"
  approval: {by: "starter", date: "2026-12-29", digest: "4eea089655db7abb"}
- id: habits-082
  text: "The screen keeps you up late. Perhaps those hours feel like your own, even if you pay for them the next day."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I stay up late looking at screens"
  examples:
  - "up till 2am scrolling every night"
  - "I stay up far too late watching shows on my laptop."
  - "I'm in bed and I, um, I just keep scrolling, like, till really late"
  approval: {by: "starter", date: "2026-12-29", digest: "b0b98ad1dca8d8ba"}
- id: habits-083
  text: "Social media leaves you feeling worse, and knowing that doesn't always make it easier to put down."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "Social media makes me feel worse"
  examples:
  - "social media makes me feel awful"
  - "I always feel worse about myself after going on Instagram."
  - "I go on, like, social media and, um, I just end up feeling bad"
  approval: {by: "starter", date: "2026-12-29", digest: "294552f019acf912"}
- id: habits-084
  text: "A lot of your time goes on gaming. What do you get from it, and what does it crowd out?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I spend a lot of time gaming"
  examples:
  - "i game like 8 hours a day"
  - "I spend most of my free time playing video games."
  - "I, um, I play a lot of video games, you know, like a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "569520c4f0772099"}
- id: habits-085
  text: "Seeing your child on screens so much can leave you torn between setting limits and keeping the peace."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My child spends too much time on screens"
  examples:
  - "my kid is glued to the ipad"
  - "My teenage son spends far too long on his games console."
  - "my daughter's, um, on her phone, like, way too much"
  approval: {by: "starter", date: "2026-12-29", digest: "438dd5959a73718c"}
- id: habits-086
  text: "You could choose one time or place to be phone-free, such as meals or bed, and leave it in another room then. Distance often works better than willpower."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I spend too much time on my phone"
  examples:
  - "how do i get off my phone"
  - "I'm on my phone too much. Any tips for cutting down?"
  - "how do I, um, stop scrolling on my phone, like, all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "1cfe8368f3989fab"}
- id: habits-087
  text: "Things keep getting pushed to later, even when you mean to do them."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I keep putting things off"
  examples:
  - "i procrastinate on everything"
  - "I keep putting things off until the last possible minute."
  - "I just, um, I keep saying I'll do it tomorrow, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "086b6ca09f776e2b"}
- id: habits-088
  text: "Think of one thing you've been putting off. What feeling comes up when you picture starting it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I keep putting things off"
  examples:
  - "cant stop procrastinating"
  - "I have a list of jobs that I keep avoiding."
  - "I'm, like, really bad about putting stuff off, um, all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "4861d6c8b4541db4"}
- id: habits-089
  text: "Putting things off brings guilt with it, so the time away from the task probably isn't even restful."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about procrastinating"
  examples:
  - "i procrastinate then feel guilty all day"
  - "I feel so guilty about the work I keep putting off."
  - "I put it off and then, um, I just feel, like, guilty the whole time"
  approval: {by: "starter", date: "2026-12-29", digest: "9993472edb7fba5d"}
- id: habits-090
  text: "The fear of doing it badly keeps you from starting. Perhaps the delay has a lot to do with how much you care."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I procrastinate because I fear failing"
  examples:
  - "i put stuff off cos im scared to fail"
  - "I delay starting because I'm afraid it won't be good enough."
  - "I procrastinate 'cause, um, I'm scared I'll, you know, mess it up"
  approval: {by: "starter", date: "2026-12-29", digest: "e499751d93ac2203"}
- id: habits-091
  text: "You got on with something you'd been putting off. Starting is often the hardest part, and you did it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I did something I had been putting off"
  examples:
  - "finally did the thing ive been avoiding"
  - "I finally sent the forms I'd been putting off for weeks."
  - "I, um, I actually made that call I kept putting off"
  approval: {by: "starter", date: "2026-12-29", digest: "94b5f70136f58e62"}
- id: habits-092
  text: "You might pick one task, shrink it to its very first action, and give it five minutes on a timer. When the timer goes, you're free to stop."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I keep putting things off"
  examples:
  - "how do i stop procrastinating"
  - "I keep putting things off. What can I try?"
  - "um, any tips for, like, not putting everything off"
  approval: {by: "starter", date: "2026-12-29", digest: "f7a0ef3e29c3aa4a"}
- id: habits-093
  text: "There's a habit you'd like to break. When does it tend to have the strongest pull?"
  move: open question
  action: asking for the story
  assumes:
  - "I want to break a habit"
  examples:
  - "i want to break a bad habit"
  - "I have a habit that I would really like to get rid of."
  - "there's this, um, this habit I wanna kick, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "ea343f5b605d5b4a"}
- id: habits-094
  text: "You want to take better care of your health. Which part of it would you most like to start with?"
  move: open question
  action: asking about next steps
  assumes:
  - "I want to be healthier"
  examples:
  - "i want to get healthier"
  - "I'd like to live a healthier lifestyle overall."
  - "I just wanna, um, be healthier, you know, take care of myself"
  approval: {by: "starter", date: "2026-12-29", digest: "1a9b3e85875bd36a"}
- id: habits-095
  text: "Exercise already has a regular place in your life, and you make time for it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I exercise regularly"
  examples:
  - "i work out 3 times a week"
  - "I walk for half an hour every morning and swim on Fridays."
  - "oh I, um, I exercise pretty regularly, you know, most days"
  approval: {by: "starter", date: "2026-12-29", digest: "60d6fb8e52e97352"}
- id: habits-096
  text: "You know exercise would do you good, and the push to get going is what's missing. That gap can be frustrating."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I know I should exercise"
  - "I lack motivation to exercise"
  examples:
  - "know i should exercise but no motivation"
  - "I know I ought to work out, but I can't get motivated."
  - "I should exercise, I know, I just, um, I have no motivation for it"
  approval: {by: "starter", date: "2026-12-29", digest: "518c0675ce00c12a"}
- id: habits-097
  text: "By your own reckoning, you end up eating more than you mean to."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I eat more than I intend to"
  examples:
  - "i always eat more than i mean to"
  - "I plan on one helping and then go back for more."
  - "I, um, I keep eating, like, way more than I meant to"
  approval: {by: "starter", date: "2026-12-29", digest: "a0b0a202e30d34d1"}
- id: habits-098
  text: "You've been missing meals. What is usually going on when that happens?"
  move: open question
  action: asking for the story
  assumes:
  - "I skip meals"
  examples:
  - "i skip meals a lot"
  - "I often miss breakfast and work straight through lunch."
  - "I, um, I kind of skip meals, you know, I just don't get to it"
  approval: {by: "starter", date: "2026-12-29", digest: "c7486305c2077e60"}
- id: habits-099
  text: "You're unsure how your treatment is meant to work, which makes it hard to follow. It's perfectly reasonable to ask your doctor or pharmacist to go over it again."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not understand my treatment"
  examples:
  - "dont really understand my treatment"
  - "Nobody explained my treatment plan and I'm confused by it."
  - "I don't, um, I don't get what the treatment's for, like, at all"
  approval: {by: "starter", date: "2026-12-29", digest: "b14cb706dc782c04"}
- id: habits-100
  text: "You feel bad about your gambling, and shame can keep a person alone with it. Talking about it here won't get you a telling-off."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am ashamed of my gambling"
  examples:
  - "so ashamed of my gambling"
  - "I feel ashamed every time I think about my betting."
  - "it's, um, it's embarrassing, the gambling, I'm just, I'm ashamed"
  approval: {by: "starter", date: "2026-12-29", digest: "f3e2a5f196d8055d"}
