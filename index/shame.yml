format: 1
origin: "model-written"
replies:
- id: shame-001
  text: "Shame can make you want to hide, so even naming it here may have been hard."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel ashamed"
  examples:
  - "i feel so ashamed right now"
  - "I'm deeply ashamed of myself and it's hard to talk about."
  - "there's just this shame, I can't even look people in the eye"
  approval: {by: "starter", date: "2026-12-29", digest: "fb51e31d8f46f3f6"}
- id: shame-002
  text: "You can say as much or as little as you like about the shame. What feels possible to tell me?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel ashamed"
  examples:
  - "im ashamed to even say it"
  - "There's something I feel very ashamed of."
  - "I don't know how to put this, I'm so ashamed about it"
  approval: {by: "starter", date: "2026-12-29", digest: "f5f6eeab619757ed"}
- id: shame-003
  text: "You feel ashamed, and it's affecting the way you see yourself."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am ashamed of myself"
  examples:
  - "im just really ashamed of myself"
  - "I'm ashamed of the person I've become."
  - "I look at myself and I just feel shame, I'm so ashamed of me"
  approval: {by: "starter", date: "2026-12-29", digest: "6c34f995a853c6e2"}
- id: shame-004
  text: "Shame tends to grow when it's kept hidden. You could tell a small part to someone you trust, or first write down what you'd say to a friend who felt the same."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I feel ashamed"
  examples:
  - "how do i stop feeling so ashamed"
  - "What can I do about the shame I feel?"
  - "I need some way to deal with this shame, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "dbddbc6ac9f41476"}
- id: shame-005
  text: "Guilt is weighing on you, and it's hard to set aside."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty"
  examples:
  - "i feel so guilty about it"
  - "The guilt has been eating away at me."
  - "I just feel awful, really guilty, it won't leave me alone"
  approval: {by: "starter", date: "2026-12-29", digest: "f9c00c7804a4d164"}
- id: shame-006
  text: "You're feeling guilty. What is it that you hold yourself responsible for?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel guilty"
  examples:
  - "i cant shake this guilty feeling"
  - "I've been carrying a lot of guilt around lately."
  - "I guess it's guilt mostly, I feel guilty about a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "8989c032156e9353"}
- id: shame-007
  text: "Feeling guilty about what you did suggests it doesn't fit with the person you want to be."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about something I did"
  examples:
  - "feel so guilty for what i did"
  - "I did something wrong and I feel terribly guilty about it."
  - "I shouldn't have done it and now the guilt's really getting to me"
  approval: {by: "starter", date: "2026-12-29", digest: "c980aad01a768a38"}
- id: shame-008
  text: "When guilt is there all the time, it can be hard to tell what's really yours to answer for."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty all the time"
  examples:
  - "i always feel guilty about everything"
  - "I constantly feel guilty, even when I've done nothing wrong."
  - "I'm always saying sorry, always feeling guilty, all day long"
  approval: {by: "starter", date: "2026-12-29", digest: "84fbbf3cbad44a63"}
- id: shame-009
  text: "Even looking after your own needs brings guilt with it, as though you had to earn the right first."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty for putting myself first"
  examples:
  - "feel guilty whenever i put myself first"
  - "If I take any time for myself, I feel selfish and guilty."
  - "I said no for once, did something for me, and now I feel so guilty"
  approval: {by: "starter", date: "2026-12-29", digest: "409d31e51ed9b64d"}
- id: shame-010
  text: "You could write down which part was in your control and what you knew at the time. If something can be repaired, choose one step. If it can't, note what you'd do differently."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel guilty"
  examples:
  - "how do i deal with this guilt"
  - "I feel so guilty. What can I do to move past it?"
  - "is there a way to stop feeling guilty, because I really do"
  approval: {by: "starter", date: "2026-12-29", digest: "29b67c4674b6558c"}
- id: shame-011
  text: "You're putting the blame on yourself, and that's a painful place to be. From there it can be hard to see anything else that played a part."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I blame myself"
  examples:
  - "i feel like its all my fault"
  - "I blame myself for everything that happened."
  - "if I'd just done something different, I keep thinking it's my fault"
  approval: {by: "starter", date: "2026-12-29", digest: "f921b027f114bd24"}
- id: shame-012
  text: "You're holding yourself to blame. What might someone who knew the whole story, and cared about you, say?"
  move: open question
  action: asking for their view
  assumes:
  - "I blame myself"
  examples:
  - "i keep blaming myself for it"
  - "Everyone says it wasn't my fault, but I still blame myself."
  - "it's on me, I'm the one to blame, that's how I see it"
  approval: {by: "starter", date: "2026-12-29", digest: "8463561193af7452"}
- id: shame-013
  text: "You feel you made a mistake, and it's still on your mind."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I made a mistake"
  examples:
  - "i messed up really badly today"
  - "I made a huge mistake and I can't stop thinking about it."
  - "I screwed up, big time, I really did"
  approval: {by: "starter", date: "2026-12-29", digest: "ce96e3386f11da88"}
- id: shame-014
  text: "Mistakes can loom very large afterwards. What troubles you most about this one?"
  move: open question
  action: asking about feelings
  assumes:
  - "I made a mistake"
  examples:
  - "i made such a stupid mistake"
  - "I've made a bad mistake and I don't know what happens now."
  - "so I kind of blew it, I got something really wrong"
  approval: {by: "starter", date: "2026-12-29", digest: "8c726d1cfa404c29"}
- id: shame-015
  text: "Regret can keep taking you back to the same moment, knowing what you know now and unable to change it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I regret something I did"
  examples:
  - "i regret doing it so much"
  - "I'd give anything to go back and undo what I did."
  - "why did I do that, I wish I never had, I regret it every day"
  approval: {by: "starter", date: "2026-12-29", digest: "fad999196f83b3b0"}
- id: shame-016
  text: "Regret often points at something you care about. What does yours tell you about what matters to you?"
  move: open question
  action: asking what they want
  assumes:
  - "I have regrets"
  examples:
  - "i have so many regrets in life"
  - "I look back on my life and regret a lot of my choices."
  - "there's a lot I wish I'd done differently, lots of regrets"
  approval: {by: "starter", date: "2026-12-29", digest: "1b4c75633085aad5"}
- id: shame-017
  text: "Feeling you've wasted time can be a kind of grief, for the life you imagine you might have had."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I have wasted time"
  examples:
  - "ive wasted so many years of my life"
  - "I feel like I wasted my twenties and I can't get them back."
  - "all that time, gone, I just wasted it"
  approval: {by: "starter", date: "2026-12-29", digest: "c931d1544fa66d24"}
- id: shame-018
  text: "There was a chance you didn't take, and you wish you had."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I regret missing an opportunity"
  examples:
  - "regret not taking the chance when i had it"
  - "I turned down a great opportunity and I've regretted it ever since."
  - "I should've gone for it and I didn't and I really regret that"
  approval: {by: "starter", date: "2026-12-29", digest: "59d1a047e4fdfdb0"}
- id: shame-019
  text: "What you said is staying with you, and you wish you could take it back."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I regret what I said"
  examples:
  - "i regret what i said to her"
  - "I said some horrible things and I wish I could take them back."
  - "it just came out of my mouth and I regretted it straight away"
  approval: {by: "starter", date: "2026-12-29", digest: "04b62ec471201969"}
- id: shame-020
  text: "Knowing you've hurt someone's feelings is hard to face. Perhaps you're thinking about how it was for them, and whether it can be mended."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hurt someone's feelings"
  examples:
  - "i really hurt my friends feelings"
  - "I upset someone I love and hurt their feelings badly."
  - "I saw her face and I knew I'd hurt her feelings, I feel terrible"
  approval: {by: "starter", date: "2026-12-29", digest: "a614d2fe4c15b2ac"}
- id: shame-021
  text: "Feeling you've let people down hurts most when their trust matters to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I let people down"
  examples:
  - "feel like ive let everyone down"
  - "I feel like I've disappointed my whole family."
  - "they were counting on me and I let them all down"
  approval: {by: "starter", date: "2026-12-29", digest: "9d9e6c3262ec0f1b"}
- id: shame-022
  text: "You weren't truthful, and it's on your mind. What made the truth hard to tell?"
  move: open question
  action: asking for the story
  assumes:
  - "I lied to someone"
  examples:
  - "i lied and i feel awful"
  - "I lied to my best friend and the guilt is getting to me."
  - "I told them a lie and then another to cover it"
  approval: {by: "starter", date: "2026-12-29", digest: "daa110b6d5da1587"}
- id: shame-023
  text: "Forgiving yourself feels out of reach, perhaps because it would seem like saying that it didn't matter."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I cannot forgive myself"
  examples:
  - "i cant forgive myself for this"
  - "Other people have forgiven me, but I can't forgive myself."
  - "I don't think I'll ever forgive myself for it, I just can't"
  approval: {by: "starter", date: "2026-12-29", digest: "bc58fd2aed47fc2f"}
- id: shame-024
  text: "You'd like to be able to forgive yourself. What do you think would need to happen first?"
  move: open question
  action: asking for their view
  assumes:
  - "I want to forgive myself"
  examples:
  - "i want to be able to forgive myself"
  - "I'd like to learn to forgive myself and move on."
  - "I can't keep beating myself up, I want to get to where I forgive myself"
  approval: {by: "starter", date: "2026-12-29", digest: "92cadcfb63a69747"}
- id: shame-025
  text: "You're afraid this says something about who you are as a whole. Being so troubled by that suggests that being decent matters to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel like a bad person"
  examples:
  - "i feel like a terrible person"
  - "I keep thinking that deep down I'm a bad person."
  - "what kind of person does that, I feel like I'm just a horrible human"
  approval: {by: "starter", date: "2026-12-29", digest: "bfc35695aa18039f"}
- id: shame-026
  text: "You feel embarrassed, and thinking about it still makes you wince."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel embarrassed"
  examples:
  - "im so embarrassed about what happened"
  - "I made a complete fool of myself and I'm mortified."
  - "oh god it was so embarrassing, I cringe every time I think of it"
  approval: {by: "starter", date: "2026-12-29", digest: "45b6bbd7724106eb"}
- id: shame-027
  text: "Being humiliated in front of others can leave you feeling very exposed, and wondering what they think of you now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I was humiliated in front of people"
  examples:
  - "got humiliated in front of everyone"
  - "I was humiliated in front of the whole room and I can't face them."
  - "everybody saw, everybody laughed, I've never been so humiliated"
  approval: {by: "starter", date: "2026-12-29", digest: "f1a5b1f8928ffce2"}
- id: shame-028
  text: "When the embarrassment replays, you could ask how long you'd dwell on it if someone else had done it. Then turn to something absorbing, as often as you need to."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel embarrassed"
  examples:
  - "how do i get over being so embarrassed"
  - "I embarrassed myself. How do I stop thinking about it?"
  - "any tips for when you're mortified, I can't stop cringing at myself"
  approval: {by: "starter", date: "2026-12-29", digest: "173944e70a455ff4"}
- id: shame-029
  text: "Keeping something hidden takes constant effort, and the fear of it coming out can be lonely to live with."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid people will find out"
  examples:
  - "im scared people will find out"
  - "I'm ashamed of something and terrified that others will find out."
  - "if anyone knew, I mean I'm so afraid they'll find out about it"
  approval: {by: "starter", date: "2026-12-29", digest: "2d1f3bc4b35500eb"}
- id: shame-030
  text: "You feel guilty, and you want to put things right. The guilt is pointing you towards doing something about it."
  move: summary
  action: reflecting a wish
  assumes:
  - "I feel guilty"
  - "I want to make amends"
  examples:
  - "feel guilty and want to make it right"
  - "I feel so guilty, and I'd like to make amends somehow."
  - "the guilt's awful, I just want to make it up to them"
  approval: {by: "starter", date: "2026-12-29", digest: "3b2cf7830c1a2452"}
- id: shame-031
  text: "If contact would be welcome, a good apology can be short: name what you did, say how it may have affected them, and ask what would help. Then leave them time to respond."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to apologise"
  examples:
  - "i want to apologize, how do i do it"
  - "I'd like to say sorry properly. What should I say?"
  - "I need to apologise to someone but how do I word it"
  approval: {by: "starter", date: "2026-12-29", digest: "7f9bd9fda182953a"}
- id: shame-032
  text: "You apologised, which means facing something uncomfortable and saying it out loud. That takes some courage, however it's received."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I apologised"
  examples:
  - "i finally said sorry to them"
  - "I apologized to her yesterday for what I did."
  - "I rang him up and I apologised, it was hard but I did"
  approval: {by: "starter", date: "2026-12-29", digest: "b71b7a0d6218bdd6"}
- id: shame-033
  text: "You're owning your part in what happened. That kind of honesty with yourself isn't easy."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I take responsibility for what I did"
  examples:
  - "i take full responsibility for what i did"
  - "I know I was in the wrong and I take responsibility for it."
  - "no excuses, I did it, I own that"
  approval: {by: "starter", date: "2026-12-29", digest: "ed4560e1bd2be630"}
- id: shame-034
  text: "Watching someone blame themselves is hard, particularly if you see them more kindly than they can just now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone I know blames themselves"
  examples:
  - "my mom blames herself for everything"
  - "My partner keeps blaming himself and I can't get through to him."
  - "my friend thinks it's all her fault, she's so full of guilt"
  approval: {by: "starter", date: "2026-12-29", digest: "a3f3a36868ca4ddc"}
- id: shame-035
  text: "Feeling guilt-tripped can make it hard to tell what you freely want to give and what you feel pushed into."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone makes me feel guilty"
  examples:
  - "my mum always guilt trips me"
  - "My family make me feel guilty whenever I say no."
  - "he has this way of making me feel guilty till I give in"
  approval: {by: "starter", date: "2026-12-29", digest: "c9cabef1eb02d2f0"}
