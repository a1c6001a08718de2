format: 1
origin: "model-written"
replies:
- id: sleep-001
  text: "Sleep isn't coming easily, and you're missing out on the rest you need."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have trouble sleeping"
  examples:
  - "i just cant sleep these days"
  - "I've been having a lot of trouble sleeping lately."
  - "my sleep's terrible, I'm just not sleeping well at all"
  approval: {by: "starter", date: "2026-12-29", digest: "476f285491577ca7"}
- id: sleep-002
  text: "Poor sleep can make everything else harder to bear, and nights can feel very long when you're awake in them."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have trouble sleeping"
  examples:
  - "my insomnia is wearing me down"
  - "I've barely slept this week and it's really getting to me."
  - "night after night I'm lying there awake, I can't sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "4ffdbc62d7492197"}
- id: sleep-003
  text: "You're having trouble sleeping. What does a typical night look like for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I have trouble sleeping"
  examples:
  - "ive been having some sleep problems"
  - "I have insomnia and I'd like to talk about it."
  - "well it's my sleep mainly, I don't sleep properly"
  approval: {by: "starter", date: "2026-12-29", digest: "6b24f81ea7a9de3a"}
- id: sleep-004
  text: "Sleep is a struggle for you. What do you think is keeping you awake?"
  move: open question
  action: asking for their view
  assumes:
  - "I have trouble sleeping"
  examples:
  - "its 3am and i cant sleep"
  - "I haven't been able to sleep for the last few nights."
  - "wide awake again, I just can't seem to sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "7abc3fc798f16954"}
- id: sleep-005
  text: "You could try getting up at the same time every day, and keeping the last hour before bed dim and quiet. If poor sleep goes on for weeks, a doctor can help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have trouble sleeping"
  examples:
  - "i cant sleep, got any tips"
  - "I sleep badly. What can I do to sleep better?"
  - "what would you suggest for insomnia, mine's awful"
  approval: {by: "starter", date: "2026-12-29", digest: "c02213fd0dfcbc31"}
- id: sleep-006
  text: "There are a few small changes that some people find help with sleep. Would you like to hear one?"
  move: asking permission
  action: asking permission
  assumes:
  - "I have trouble sleeping"
  examples:
  - "cant sleep and dont know what to do"
  - "I'm not sleeping and I'm at a loss."
  - "I wish I knew how to fix my sleep, it's so bad"
  approval: {by: "starter", date: "2026-12-29", digest: "f9a4c80bedd6500a"}
- id: sleep-007
  text: "Dropping off is the hard part, and you're left lying there waiting for sleep."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I cannot fall asleep"
  examples:
  - "takes me hours to fall asleep"
  - "I go to bed at ten but can't fall asleep until two."
  - "I toss and turn and toss and turn and I can't drop off"
  approval: {by: "starter", date: "2026-12-29", digest: "2881a54b4e3338c8"}
- id: sleep-008
  text: "If sleep hasn't come after what feels like twenty minutes, you could get up and do something quiet in low light, then go back when drowsy. Turning the clock away may help too."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I cannot fall asleep"
  examples:
  - "what do i do when i cant fall asleep"
  - "How can I fall asleep faster? I lie awake for hours."
  - "I'm in bed and can't drop off, is there something I can try"
  approval: {by: "starter", date: "2026-12-29", digest: "4c8752a29e23c58e"}
- id: sleep-009
  text: "Just when you want to rest, your mind gets busy. Perhaps the quiet gives your thoughts room they don't get in the day."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My thoughts keep me awake"
  examples:
  - "mind races at night and i cant sleep"
  - "As soon as my head hits the pillow, my thoughts start up and keep me awake."
  - "my brain won't shut off, I'm lying awake thinking about everything"
  approval: {by: "starter", date: "2026-12-29", digest: "760ac94065baa6a0"}
- id: sleep-010
  text: "Your thoughts are keeping you from sleep. Where do they tend to go?"
  move: open question
  action: asking for the story
  assumes:
  - "My thoughts keep me awake"
  examples:
  - "cant sleep, too much on my mind"
  - "I lie awake at night worrying about things."
  - "I'm up half the night just thinking and thinking"
  approval: {by: "starter", date: "2026-12-29", digest: "5735fbbe32aa1709"}
- id: sleep-011
  text: "An hour or so before bed, you could write down what's on your mind, with one next step for anything that has one. If it returns, remind yourself it's on paper for tomorrow."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My thoughts keep me awake"
  examples:
  - "how do i stop my thoughts keeping me up"
  - "My mind races and keeps me awake. How can I quiet it?"
  - "any way to switch my brain off at night so I can sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "a9930d9f8a9f5b0d"}
- id: sleep-012
  text: "Your sleep gets broken, so the night comes in pieces."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I wake up during the night"
  examples:
  - "i keep waking up in the night"
  - "I fall asleep fine, but I wake up three or four times a night."
  - "I'm awake at two, awake at four, can't stay asleep"
  approval: {by: "starter", date: "2026-12-29", digest: "16a3e82d08e0c428"}
- id: sleep-013
  text: "Waking too early can be a lonely start, with the day's concerns arriving before you've had enough rest to meet them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I wake up too early"
  examples:
  - "wake at 4am and cant get back to sleep"
  - "I keep waking hours before my alarm."
  - "every morning I'm awake way too early, just staring at the ceiling"
  approval: {by: "starter", date: "2026-12-29", digest: "4ea141485d5d3951"}
- id: sleep-014
  text: "Being worn out and still unable to sleep is especially frustrating. The one thing that would help is the thing you can't make happen."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am tired"
  - "I cannot sleep"
  examples:
  - "so tired but i cant sleep"
  - "I'm exhausted all day, yet I can't sleep when I go to bed."
  - "my body's wiped out and I still can't sleep, makes no sense"
  approval: {by: "starter", date: "2026-12-29", digest: "9a89b8df69742103"}
- id: sleep-015
  text: "Even after sleeping you wake unrested, so the day starts with you already tired."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I wake up tired"
  examples:
  - "i wake up exhausted every morning"
  - "I get eight hours and still wake up tired."
  - "doesn't matter how long I sleep, I wake up feeling like I haven't"
  approval: {by: "starter", date: "2026-12-29", digest: "bc26fcbafc66043b"}
- id: sleep-016
  text: "Lack of sleep is spilling into your days. Where does it cost you most?"
  move: open question
  action: asking about the impact
  assumes:
  - "Lack of sleep affects my day"
  examples:
  - "no sleep and i cant function"
  - "I'm so sleep deprived that I can't concentrate during the day."
  - "I'm a zombie all day from not sleeping, snappy, forgetting things"
  approval: {by: "starter", date: "2026-12-29", digest: "11944e2bd31d4671"}
- id: sleep-017
  text: "Worrying about sleep can turn bedtime into a test, and the harder you try, the further off sleep may seem."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry about not sleeping"
  examples:
  - "i dread bedtime bc i know i wont sleep"
  - "I watch the clock and worry about how little sleep I'll get."
  - "I get so anxious about not sleeping that it keeps me up"
  approval: {by: "starter", date: "2026-12-29", digest: "5296a31db00a14fc"}
- id: sleep-018
  text: "Nightmares can take away the sense that sleep is somewhere to rest, and the feeling may linger after you wake."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have nightmares"
  examples:
  - "i keep having really bad nightmares"
  - "I have horrible dreams and wake up terrified."
  - "the nightmares are bad, I wake up sweating and shaking"
  approval: {by: "starter", date: "2026-12-29", digest: "67190226f4d34ff1"}
- id: sleep-019
  text: "You needn't describe the nightmares unless you want to. How do they leave you feeling afterwards?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have nightmares"
  examples:
  - "i get bad dreams every night"
  - "I've been having the same nightmare over and over."
  - "I get these awful nightmares and I don't know why"
  approval: {by: "starter", date: "2026-12-29", digest: "eba5fb79e5113389"}
- id: sleep-020
  text: "After a nightmare, you could put on a soft light and name where you are and what's around you. If they keep coming, tell a doctor or counsellor, as there are treatments for them."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have nightmares"
  examples:
  - "how do i deal with my nightmares"
  - "What can I do when I wake up from one of my nightmares?"
  - "I keep getting bad dreams, is there anything that helps"
  approval: {by: "starter", date: "2026-12-29", digest: "b82d989f52d7d1d5"}
- id: sleep-021
  text: "You're sleeping more than you'd like. What else have you noticed about your energy or mood?"
  move: open question
  action: asking for the story
  assumes:
  - "I sleep too much"
  examples:
  - "ive been sleeping way too much"
  - "I'm sleeping twelve hours a day and still napping."
  - "all I do is sleep, like I sleep the whole day away"
  approval: {by: "starter", date: "2026-12-29", digest: "ed881c97115873b1"}
- id: sleep-022
  text: "Staying up late may give you something you value, perhaps a bit of time of your own, even though you pay for it in sleep."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I stay up too late"
  examples:
  - "i always stay up too late"
  - "I know I should go to bed, but I stay up until two anyway."
  - "I keep putting off bed, one more episode, and then it's way too late"
  approval: {by: "starter", date: "2026-12-29", digest: "6ac156734473ac43"}
- id: sleep-023
  text: "Your phone keeps hold of your attention at night, and sleep gets pushed back."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My phone keeps me up at night"
  examples:
  - "up all night scrolling on my phone"
  - "I stay awake for hours on my phone in bed."
  - "I say five more minutes on tiktok and my phone keeps me up till three"
  approval: {by: "starter", date: "2026-12-29", digest: "bbf5f24893acc549"}
- id: sleep-024
  text: "When your sleep pattern is off, it can feel like living in a different time zone from everyone else."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My sleep schedule is irregular"
  examples:
  - "my sleep schedule is a mess"
  - "I'm awake all night and asleep all day, with no regular pattern."
  - "my body clock's all over the place, I sleep at random times"
  approval: {by: "starter", date: "2026-12-29", digest: "22bb509f451f0579"}
- id: sleep-025
  text: "You could choose a waking time you can keep most days and get some daylight soon after it. Shifting it gradually tends to be easier than resetting your sleep all at once."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My sleep schedule is irregular"
  examples:
  - "how do i fix my messed up sleep schedule"
  - "My sleep pattern is all over the place. How do I reset it?"
  - "any advice on getting my body clock back to normal, it's wrecked"
  approval: {by: "starter", date: "2026-12-29", digest: "f87713ed1b3371c9"}
- id: sleep-026
  text: "Shift work asks your body to sleep to someone else's timetable, and that can be hard however sensible you are about it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "Shift work disrupts my sleep"
  examples:
  - "night shifts are ruining my sleep"
  - "I work rotating shifts and can never sleep properly."
  - "with my shifts I'm trying to sleep at noon and it just doesn't work"
  approval: {by: "starter", date: "2026-12-29", digest: "30ee41568d2bd80f"}
- id: sleep-027
  text: "Noise is keeping you from sleeping, so your rest depends on something that's hard to control."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Noise keeps me awake"
  examples:
  - "cant sleep because of the noise"
  - "My partner's snoring is so loud that it keeps me awake."
  - "the neighbors are so noisy at night, I can't get any sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "c72084e9374faf94"}
- id: sleep-028
  text: "You're under stress and you're sleeping badly. Each can make the other worse, so there's little chance to recover."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am stressed"
  - "I have trouble sleeping"
  examples:
  - "im really stressed and not sleeping"
  - "I'm under so much stress that I can't sleep at night."
  - "the stress is bad and then I don't sleep and then I'm more stressed"
  approval: {by: "starter", date: "2026-12-29", digest: "bfdc84b06a9e20ba"}
- id: sleep-029
  text: "Trying to fix your sleep and still lying awake is disheartening. More tips may be the last thing you want."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have tried things to help me sleep"
  examples:
  - "tried everything to sleep, nothing works"
  - "I've tried no screens, warm baths and meditation, and I still can't sleep."
  - "done all the sleep hygiene stuff, none of it helps"
  approval: {by: "starter", date: "2026-12-29", digest: "5a6d048d377b34b7"}
- id: sleep-030
  text: "You take something to help you sleep. Questions about the medicine itself are for a doctor or pharmacist, but how do you feel about using it?"
  move: open question
  action: asking about feelings
  assumes:
  - "I take medication to sleep"
  examples:
  - "i take sleeping pills to get to sleep"
  - "I've been relying on sleep medication most nights."
  - "I can't really drop off unless I take my sleeping tablet"
  approval: {by: "starter", date: "2026-12-29", digest: "752d074aea7a9a3b"}
- id: sleep-031
  text: "You've made changes to give sleep a better chance. Shifting habits takes effort, especially at the tired end of the day."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I changed my sleep habits"
  examples:
  - "ive started going to bed earlier"
  - "I've set up a bedtime routine and I leave my phone downstairs now."
  - "I changed my sleep habits, same bedtime every night, been sticking to it"
  approval: {by: "starter", date: "2026-12-29", digest: "27177fe37a1a1de0"}
- id: sleep-032
  text: "You've been getting better sleep. What difference is it making to your days?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am sleeping better"
  examples:
  - "ive been sleeping a lot better"
  - "My sleep has really improved this week."
  - "I've actually been sleeping through, much better than before"
  approval: {by: "starter", date: "2026-12-29", digest: "a27238c610c15c3f"}
- id: sleep-033
  text: "You'd like to sleep better. What has helped on the nights that went well?"
  move: open question
  action: asking what helps
  assumes:
  - "I want to sleep better"
  examples:
  - "i just want to sleep better"
  - "I'd really like to improve my sleep."
  - "all I want is to get some decent sleep for once"
  approval: {by: "starter", date: "2026-12-29", digest: "b5d9ba342d7e7c8f"}
- id: sleep-034
  text: "When your partner can't sleep, it may be hard to watch, and their bad nights can easily become yours too."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My partner has trouble sleeping"
  examples:
  - "my wife has really bad insomnia"
  - "My partner can't sleep and is up pacing most nights."
  - "my boyfriend's hardly sleeping and I'm worried about him"
  approval: {by: "starter", date: "2026-12-29", digest: "4636eadc94297584"}
- id: sleep-035
  text: "Spells of poor sleep are very common, especially under stress. If yours lasts for weeks or makes the days hard to manage, it's a good reason to see a doctor."
  move: information
  action: normalising
  assumes:
  - "I have trouble sleeping"
  examples:
  - "is it normal to sleep this badly"
  - "I can't sleep. Should I be worried, or see someone about it?"
  - "do lots of people have trouble sleeping like I do"
  approval: {by: "starter", date: "2026-12-29", digest: "1ee39a985efb58a5"}
- id: sleep-036
  text: "You haven't been getting much sleep, and that can make everything else harder to carry."
  move: simple reflection
  action: reflecting the situation
  origin: "model-written"
  assumes:
  - "I am not sleeping much"
  examples:
  - "I haven't been sleeping much"
  - "I'm barely sleeping"
  - "not getting much sleep lately"
  - "I've hardly slept all week"
  approval: {by: "starter", date: "2026-12-29", digest: "a731eeb0162f1172"}
