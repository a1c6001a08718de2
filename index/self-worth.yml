format: 1
origin: "model-written"
replies:
- id: self-worth-001
  text: "Feeling you're not good enough can follow you into everything, as though the bar moves whenever you get near it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I am not good enough"
  examples:
  - "feel like im never good enough"
  - "No matter what I do, I feel like I'm not good enough."
  - "I just don't measure up, I always feel like I'm not enough"
  approval: {by: "starter", date: "2026-12-29", digest: "b3ebaffda19011cc"}
- id: self-worth-002
  text: "That sense of not being good enough is painful. Whose standard do you find you're measuring yourself against?"
  move: open question
  action: asking for their view
  assumes:
  - "I feel I am not good enough"
  examples:
  - "i feel like im not enough"
  - "I've always had this feeling that I'm not good enough for anyone."
  - "whatever it is, work, people, I feel I'm just not good enough"
  approval: {by: "starter", date: "2026-12-29", digest: "c41d6d6844e2e658"}
- id: self-worth-003
  text: "Feeling worthless is a very painful way to see yourself, and while it lasts it can seem like plain fact. I don't take it as the truth about you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel worthless"
  examples:
  - "i just feel so completely worthless"
  - "I feel completely worthless, like I have nothing to offer."
  - "I'm just nothing, you know, I feel totally worthless"
  approval: {by: "starter", date: "2026-12-29", digest: "93f6e3f7f827309f"}
- id: self-worth-004
  text: "It hurts to feel worthless. What has been happening to leave you feeling that way about yourself?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel worthless"
  examples:
  - "ive been feeling so worthless today"
  - "Lately I've started to feel that I have no value at all."
  - "I dunno, I just feel like I'm not worth anything"
  approval: {by: "starter", date: "2026-12-29", digest: "2cfb1408d6a055e2"}
- id: self-worth-005
  text: "Hating yourself means living with a harsh judge you can't walk away from. That must be exhausting."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hate myself"
  examples:
  - "i really do just hate myself"
  - "I really hate who I am and I can't stand myself."
  - "honestly I just hate myself, everything about me"
  approval: {by: "starter", date: "2026-12-29", digest: "26638a87c39cb0ff"}
- id: self-worth-006
  text: "That's a lot of pain to have turned on yourself. When does the self-hatred get strongest?"
  move: open question
  action: asking for the story
  assumes:
  - "I hate myself"
  examples:
  - "hate myself so much right now"
  - "I've been filled with self-loathing recently."
  - "some days I just really hate myself, I can't help it"
  approval: {by: "starter", date: "2026-12-29", digest: "21eb0f31d95e5acd"}
- id: self-worth-007
  text: "Feeling like a failure can turn the things that went wrong into a verdict on all of you, and hide everything that doesn't fit."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel like a failure"
  examples:
  - "i feel like such a failure"
  - "I feel like I've failed at everything in my life."
  - "I'm a loser, a total failure, that's how it feels"
  approval: {by: "starter", date: "2026-12-29", digest: "aebc5190879ac709"}
- id: self-worth-008
  text: "Failure is a heavy word to put on yourself. What had you hoped would be different?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel like a failure"
  examples:
  - "feel like a failure at life"
  - "At my age I should have achieved something, and I feel like a complete failure."
  - "I look at my life and think wow, what a failure I am"
  approval: {by: "starter", date: "2026-12-29", digest: "639acdee8a7fee2b"}
- id: self-worth-009
  text: "Your opinion of yourself is low, and it's hard to see your own good points."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I have low self-esteem"
  examples:
  - "i have really low self esteem"
  - "My self-esteem has always been poor."
  - "I don't think much of myself, never have, my self esteem's rock bottom"
  approval: {by: "starter", date: "2026-12-29", digest: "3f148dbbad052a53"}
- id: self-worth-010
  text: "You could note one thing each evening that you handled, tried or did kindly, however small. Low self-esteem tends to skip over those, so a written record can help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have low self-esteem"
  examples:
  - "how do i improve my low self esteem"
  - "My self-esteem is very low. What can I do to feel better about myself?"
  - "any tips for liking myself more, my self esteem is terrible"
  approval: {by: "starter", date: "2026-12-29", digest: "808eaefcad59f354"}
- id: self-worth-011
  text: "You're short on confidence, and it's hard to believe in what you can do."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I lack confidence"
  examples:
  - "i have no confidence in myself"
  - "I've lost all my confidence and don't believe in myself."
  - "I'm just not a confident person, I'm really insecure"
  approval: {by: "starter", date: "2026-12-29", digest: "9e1fd3a6de32c9a7"}
- id: self-worth-012
  text: "If you had a little more confidence, what is the first thing you would do with it?"
  move: open question
  action: asking what they want
  assumes:
  - "I lack confidence"
  examples:
  - "wish i had some confidence, i have none"
  - "My lack of confidence holds me back in everything."
  - "I'd love to be confident like other people but I'm not"
  approval: {by: "starter", date: "2026-12-29", digest: "a4030ad1c25b7e66"}
- id: self-worth-013
  text: "Confidence often comes after doing things. You might choose one slightly daunting task, write down what you expect to happen, try it, and then compare that with what did happen."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I lack confidence"
  examples:
  - "how can i be more confident, i have none"
  - "I lack confidence. How do I build it up?"
  - "what do people do to get confidence, because I don't have any"
  approval: {by: "starter", date: "2026-12-29", digest: "04204e79ecbfa35c"}
- id: self-worth-014
  text: "Comparing yourself with others often sets everything you know about your own struggles against the little you can see of theirs. It can be hard to come out well."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I compare myself to others"
  examples:
  - "i always compare myself to others"
  - "I can't stop comparing myself to my friends, and I always come off worse."
  - "I go on instagram and compare myself to everybody and feel like garbage"
  approval: {by: "starter", date: "2026-12-29", digest: "3917124fde692f7b"}
- id: self-worth-015
  text: "Feeling behind other people can make life seem like a race with a timetable you never agreed to."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel behind other people"
  examples:
  - "everyone my age is ahead of me"
  - "My friends have careers and houses, and I feel so far behind."
  - "they're all moving on with their lives and I'm being left behind"
  approval: {by: "starter", date: "2026-12-29", digest: "97d74f22287cf003"}
- id: self-worth-016
  text: "You could notice where the comparing usually starts and take a week's break from one of those triggers. When it comes anyway, try asking what it shows you want for yourself."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I compare myself to others"
  examples:
  - "how do i stop comparing myself to people"
  - "I compare myself to everyone. What would help me stop?"
  - "need advice, I'm forever measuring myself against others"
  approval: {by: "starter", date: "2026-12-29", digest: "810693d8687a6e4a"}
- id: self-worth-017
  text: "You're hard on yourself, and quick to pick out your own faults."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I criticise myself"
  examples:
  - "im always really hard on myself"
  - "I criticize myself constantly over every little thing."
  - "there's this voice in my head always putting me down, I'm my own worst critic"
  approval: {by: "starter", date: "2026-12-29", digest: "f919ab537225ca98"}
- id: self-worth-018
  text: "You give yourself a lot of criticism. How would you speak to a friend who was in your position?"
  move: open question
  action: asking for their view
  assumes:
  - "I criticise myself"
  examples:
  - "i beat myself up over everything"
  - "I say awful, critical things to myself all day."
  - "I'm always telling myself off, like you idiot, what's wrong with you"
  approval: {by: "starter", date: "2026-12-29", digest: "552d02e29ce72b14"}
- id: self-worth-019
  text: "Next time you catch yourself being harsh, you could write the sentence down and reword it as you would for a friend. Aim for something fair that you can actually believe."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I criticise myself"
  examples:
  - "how do i stop the negative self talk"
  - "I'm very self-critical. How can I be kinder to myself?"
  - "what can I do about always putting myself down"
  approval: {by: "starter", date: "2026-12-29", digest: "9b4fa9bae38a568d"}
- id: self-worth-020
  text: "Needing things to be perfect leaves little room to feel satisfied. Perhaps even doing well only brings a moment's relief."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am a perfectionist"
  examples:
  - "im a total perfectionist about everything"
  - "If I don't do something perfectly, I feel it's worthless. I'm such a perfectionist."
  - "it all has to be perfect with me or I can't stand it"
  approval: {by: "starter", date: "2026-12-29", digest: "6c471f52722ff1d3"}
- id: self-worth-021
  text: "Feeling like a fraud can make each success seem like luck, and one more thing to be found out about."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel like a fraud"
  examples:
  - "i feel like such a fraud"
  - "I have imposter syndrome and think everyone will realise I'm a fake."
  - "I'm just faking it, I'm an impostor, I don't know how I got here"
  approval: {by: "starter", date: "2026-12-29", digest: "8a11910d64554f53"}
- id: self-worth-022
  text: "Feeling stupid can be crushing, and it may make you wary of trying or asking anything in case it shows."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel stupid"
  examples:
  - "i feel so stupid all the time"
  - "Everyone else seems to understand things and I feel like an idiot."
  - "I'm just dumb, that's how I feel, slow and dumb"
  approval: {by: "starter", date: "2026-12-29", digest: "14cd0502c6018eaf"}
- id: self-worth-023
  text: "From where you are just now, it feels as though nothing you do comes out right."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel I cannot do anything right"
  examples:
  - "i cant seem to do anything right"
  - "I feel useless because I mess up everything I touch."
  - "whatever I do it's wrong, I'm no good at anything"
  approval: {by: "starter", date: "2026-12-29", digest: "a5b96b18c68ce9b9"}
- id: self-worth-024
  text: "Feeling unlovable touches one of the deepest things people need. It may make closeness something you both long for and doubt."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel unlovable"
  examples:
  - "i feel like im just unlovable"
  - "I don't believe anyone could ever really love me."
  - "who'd love me, honestly, I feel like I'm impossible to love"
  approval: {by: "starter", date: "2026-12-29", digest: "1b4eabd64efeaf03"}
- id: self-worth-025
  text: "You feel you don't deserve good things. Where do you think you learned that about yourself?"
  move: open question
  action: asking for their view
  assumes:
  - "I feel I do not deserve good things"
  examples:
  - "i dont deserve to be happy"
  - "When something good happens, I feel I don't deserve it."
  - "nice things are for other people, I don't deserve them"
  approval: {by: "starter", date: "2026-12-29", digest: "561680a210d4b0f2"}
- id: self-worth-026
  text: "Disliking how you look can be hard to get away from, and it may shape how you feel walking into any room."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I dislike how I look"
  examples:
  - "i feel so ugly, hate my looks"
  - "I hate the way I look and avoid mirrors and photos."
  - "I just don't like my face, my looks, any of it"
  approval: {by: "starter", date: "2026-12-29", digest: "c4c5a38878b35e65"}
- id: self-worth-027
  text: "Working to keep everyone pleased can leave your own wishes at the back of the queue, perhaps for fear of what a no might cost."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I try to please everyone"
  examples:
  - "im such a people pleaser with everyone"
  - "I can never say no because I want everyone to be happy with me."
  - "I bend over backwards to please everybody"
  approval: {by: "starter", date: "2026-12-29", digest: "0a80974f1bc007e5"}
- id: self-worth-028
  text: "Kind words about you are hard to take in, and they don't seem to stick."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I find it hard to accept compliments"
  examples:
  - "i can never take a compliment"
  - "When people say nice things about me, I don't believe them."
  - "someone praises me and I think oh they're just being polite"
  approval: {by: "starter", date: "2026-12-29", digest: "ed6446d91e7b1ef9"}
- id: self-worth-029
  text: "You doubt yourself, and it's hard to trust your own judgement."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I doubt myself"
  examples:
  - "i second guess myself on everything"
  - "I'm full of self-doubt and always need someone to tell me I'm right."
  - "I never trust myself, I doubt every single thing I do"
  approval: {by: "starter", date: "2026-12-29", digest: "75086f2f6058b4d3"}
- id: self-worth-030
  text: "You've been put down, and you've been left doubting yourself. Words like that can carry on long after they're spoken."
  move: summary
  action: reflecting a feeling
  assumes:
  - "Someone put me down"
  - "I doubt myself"
  examples:
  - "they put me down so much i doubt myself now"
  - "I was always told I'd amount to nothing, and I still doubt myself."
  - "my ex kept belittling me and now I question everything I do"
  approval: {by: "starter", date: "2026-12-29", digest: "16015fe96cbe7904"}
- id: self-worth-031
  text: "You want to treat yourself more kindly. Seeing that as worth working on is already a change from simply accepting harshness."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I want to be kinder to myself"
  examples:
  - "i want to be kinder to myself"
  - "I'd like to learn to accept myself and treat myself more gently."
  - "I'm trying to go easier on myself, I really want to"
  approval: {by: "starter", date: "2026-12-29", digest: "521ecdf52964967f"}
- id: self-worth-032
  text: "You're giving yourself some credit, and letting yourself feel proud. For many people that's harder than it sounds."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am proud of myself"
  examples:
  - "im actually proud of myself today"
  - "For the first time in ages, I feel proud of myself."
  - "I did alright, you know, I'm kind of proud of me"
  approval: {by: "starter", date: "2026-12-29", digest: "35a177791ca236a5"}
- id: self-worth-033
  text: "Your confidence has been growing. What have you been doing that helped it along?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel more confident"
  examples:
  - "ive been feeling more confident lately"
  - "I've started to believe in myself a bit more."
  - "I'm definitely more sure of myself than I was, more confident"
  approval: {by: "starter", date: "2026-12-29", digest: "c5924df101353a31"}
- id: self-worth-034
  text: "It can hurt when someone you care about thinks so little of themselves, and you can't simply lend them your view."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone I know has low self-esteem"
  examples:
  - "my daughter has really low self esteem"
  - "My boyfriend has no self-esteem and won't believe anything nice I say."
  - "my friend's always putting herself down, her self esteem's so low"
  approval: {by: "starter", date: "2026-12-29", digest: "c521b39f10aa3b61"}
- id: self-worth-035
  text: "Feeling that you don't matter to people can be deeply lonely. I imagine you'd like to be noticed and wanted."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel unimportant"
  examples:
  - "i feel so unimportant to everyone"
  - "I feel invisible and insignificant, like an afterthought."
  - "I'm never anyone's priority, I just feel like I'm not important"
  approval: {by: "starter", date: "2026-12-29", digest: "3d798c25c6b1644c"}
