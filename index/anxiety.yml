format: 1
origin: "model-written"
replies:
- id: anxiety-001
  text: "Feeling anxious can take up so much room that even ordinary things need extra effort. I imagine you'd like some relief from it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel anxious"
  examples:
  - "i feel so anxious right now"
  - "I've been feeling really anxious lately and I don't know what to do about it."
  - "um it's my anxiety mostly, it's just been pretty bad"
  approval: {by: "starter", date: "2026-12-29", digest: "e92fdafed6f179dc"}
- id: anxiety-002
  text: "Anxiety shows up differently for everyone. What is it like for you when it takes hold?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel anxious"
  examples:
  - "i have really bad anxiety and need to talk"
  - "I wanted to talk to someone because I've been struggling with anxiety."
  - "well I'm just anxious, you know, I've been a bag of nerves"
  approval: {by: "starter", date: "2026-12-29", digest: "8cf2d07c3c46cd63"}
- id: anxiety-003
  text: "Let's take this at your pace. What do you think is stirring up the anxiety?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel anxious"
  examples:
  - "feeling anxious right now and need to talk"
  - "My anxiety has been through the roof this week."
  - "i dunno i woke up all nervous and anxious and it hasn't gone"
  approval: {by: "starter", date: "2026-12-29", digest: "d19dbd0bd6845d8d"}
- id: anxiety-004
  text: "The anxiety is with you nearly all the time, with hardly a break from it."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am anxious all the time"
  examples:
  - "im anxious 24/7, it never stops"
  - "I feel anxious from the moment I wake up until I go to bed."
  - "it's constant, the anxiety, it never really goes away"
  approval: {by: "starter", date: "2026-12-29", digest: "303e44e082a1926e"}
- id: anxiety-005
  text: "Anxiety with no clear cause can be especially unsettling, because there's nothing you can point to and put right."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know why I am anxious"
  examples:
  - "i get anxious for no reason"
  - "Nothing is actually wrong, so I can't work out why I feel so anxious."
  - "i just get this anxiety out of nowhere and i have no idea why"
  approval: {by: "starter", date: "2026-12-29", digest: "357c01d521a8c510"}
- id: anxiety-006
  text: "Noticing the anxiety grow can become a worry of its own. Perhaps you're wondering how far it will go."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My anxiety is getting worse"
  examples:
  - "my anxiety keeps getting worse and worse"
  - "I used to be able to manage my anxiety, but it's much worse now."
  - "it's like every week I'm more anxious than the last"
  approval: {by: "starter", date: "2026-12-29", digest: "b766e23ac3758c1f"}
- id: anxiety-007
  text: "The anxiety is getting in the way of how you live. What would you most like to do again if it eased?"
  move: open question
  action: asking what they want
  assumes:
  - "Anxiety stops me from doing things"
  examples:
  - "anxiety is ruining my life, i cant do anything"
  - "I keep turning things down because I'm too anxious to go."
  - "my anxiety holds me back from so much, driving, trips, all of it"
  approval: {by: "starter", date: "2026-12-29", digest: "ca5e1b56eff20bd8"}
- id: anxiety-008
  text: "If you'd like something for anxious moments, try breathing in gently for four and out for six, for a minute or two. If that feels uncomfortable, slowly name what you can see instead."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel anxious"
  examples:
  - "how do i calm down when im anxious"
  - "Do you have any tips for coping with anxiety?"
  - "I'm really anxious, is there something I can do right now to settle myself"
  approval: {by: "starter", date: "2026-12-29", digest: "57b05cdc139aefb7"}
- id: anxiety-009
  text: "There are a few simple things that some people find take the edge off anxiety. Would you like to hear one?"
  move: asking permission
  action: asking permission
  assumes:
  - "I feel anxious"
  examples:
  - "i dont know how to deal with this anxiety"
  - "I'm anxious and I've run out of ideas for handling it."
  - "I just wish I knew what to do when the anxiety starts"
  approval: {by: "starter", date: "2026-12-29", digest: "557f7c22193b2b32"}
- id: anxiety-010
  text: "Worry is taking up a lot of your thinking, and it's hard to put down."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I worry a lot"
  examples:
  - "i just cant stop worrying about stuff"
  - "I worry about everything, even tiny things that don't matter."
  - "I'm a worrier, always got something going round in my head"
  approval: {by: "starter", date: "2026-12-29", digest: "bf663caa3c756334"}
- id: anxiety-011
  text: "When you're worrying that much, one concern can blur into the next. Which one keeps coming back?"
  move: open question
  action: asking about feelings
  assumes:
  - "I worry a lot"
  examples:
  - "worried all the time about everything"
  - "I spend most of my day worrying about one thing or another."
  - "there's just so many worries, if it's not one thing it's something else"
  approval: {by: "starter", date: "2026-12-29", digest: "bb7f913e83a500a8"}
- id: anxiety-012
  text: "You could try giving worry a set fifteen minutes each day. Jot worries down as they arrive, then use that time to pick out any you can act on."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I worry a lot"
  examples:
  - "how do i stop worrying so much"
  - "What can I do about constant worrying? I'd like some advice."
  - "any ideas, because I worry all day long and I need a way to switch it off"
  approval: {by: "starter", date: "2026-12-29", digest: "b52e53bac37fb45c"}
- id: anxiety-013
  text: "Overthinking can feel like working hard on a problem without ever getting to finish. That would wear anyone out."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I overthink things"
  examples:
  - "i overthink literally everything i do"
  - "I analyze every little thing until I've tied myself in knots."
  - "my brain just goes round and round, I overthink and get nowhere"
  approval: {by: "starter", date: "2026-12-29", digest: "0b6df50ab32f6e50"}
- id: anxiety-014
  text: "Your mind keeps going over things. When does it come closest to going quiet?"
  move: open question
  action: asking what helps
  assumes:
  - "I overthink things"
  examples:
  - "cant stop overthinking no matter what"
  - "I think about things far too much and I can't switch my brain off."
  - "I'm always in my head, like overthinking this, overthinking that"
  approval: {by: "starter", date: "2026-12-29", digest: "6ffac07d1238988f"}
- id: anxiety-015
  text: "Your mind jumps to the worst outcome, perhaps to keep you prepared. It can mean living through the fear of things whether or not they happen."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I expect the worst to happen"
  examples:
  - "i always assume the worst will happen"
  - "If someone's late I'm immediately sure there's been an accident. I always expect the worst."
  - "it's all what if, what if, straight to the worst case scenario every time"
  approval: {by: "starter", date: "2026-12-29", digest: "de113b6676a242c4"}
- id: anxiety-016
  text: "Feeling that something bad is coming can keep you braced, even in moments that ought to be restful."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel something bad will happen"
  examples:
  - "constant feeling something bad is about to happen"
  - "I have this sense of dread, as if something terrible is round the corner."
  - "even when it's going fine I'm waiting for something bad to happen"
  approval: {by: "starter", date: "2026-12-29", digest: "a1918ec3397c2468"}
- id: anxiety-017
  text: "You can see the worry is out of proportion, and seeing it doesn't make the feeling go. That gap can be maddening."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I know my worry is irrational"
  examples:
  - "i know its irrational but i still worry"
  - "Logically I know there's nothing to worry about, but I can't make myself believe it."
  - "I mean I know the worrying makes no sense, I tell myself that, and it carries on"
  approval: {by: "starter", date: "2026-12-29", digest: "c152dca6755f7414"}
- id: anxiety-018
  text: "You're under a lot of stress, and you're feeling the strain of it."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am stressed"
  examples:
  - "im so stressed out these days"
  - "I've been under a huge amount of stress recently."
  - "just stress really, loads of stress, it's getting to me"
  approval: {by: "starter", date: "2026-12-29", digest: "e4a61796ca4d8349"}
- id: anxiety-019
  text: "Stress can come from several directions at once. What is putting the most pressure on you?"
  move: open question
  action: asking for the story
  assumes:
  - "I am stressed"
  examples:
  - "really stressed rn, need to vent"
  - "I'm feeling very stressed and I could do with talking it through."
  - "oh I don't know, life's just so stressful for me at the moment"
  approval: {by: "starter", date: "2026-12-29", digest: "944bfd1585cf9c29"}
- id: anxiety-020
  text: "Stress that never lets up leaves little chance to recover. Perhaps it's hard to remember what being at ease feels like."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am stressed all the time"
  examples:
  - "always stressed, never get a break"
  - "I'm stressed every single day and it doesn't let up."
  - "it's one thing after another, I'm permanently stressed"
  approval: {by: "starter", date: "2026-12-29", digest: "c1c694e2fbf52b99"}
- id: anxiety-021
  text: "Stress has a way of spilling into the rest of life. Where do you notice it affecting you most?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am stressed"
  examples:
  - "the stress is really getting to me"
  - "I think I'm more stressed than I've been admitting."
  - "yeah I'm stressed, I guess it's starting to take a toll"
  approval: {by: "starter", date: "2026-12-29", digest: "ee8c1587e7aab5d7"}
- id: anxiety-022
  text: "One option is to list what's stressing you and mark the parts you can influence. Choose one to act on, and set aside ten minutes afterwards for something that lets you unwind."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am stressed"
  examples:
  - "how can i manage my stress"
  - "I'm very stressed. What are some healthy ways to deal with it?"
  - "got any tips for stress, because I'm not handling mine well"
  approval: {by: "starter", date: "2026-12-29", digest: "c8e80027df30974b"}
- id: anxiety-023
  text: "When you're overwhelmed, everything can seem urgent at once, and even choosing where to start feels like one more demand."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel overwhelmed"
  examples:
  - "im so overwhelmed by it all"
  - "I feel completely overwhelmed and I don't know where to begin."
  - "it's all just too much, everything's piling up on top of me"
  approval: {by: "starter", date: "2026-12-29", digest: "6485a48f5c85d780"}
- id: anxiety-024
  text: "It's all feeling like too much, so we can look at one piece at a time. Which piece would you like to start with?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel overwhelmed"
  examples:
  - "everything is too much right now"
  - "There's so much going on in my life that I'm overwhelmed."
  - "I don't even know what to say first, I'm just overwhelmed by all of it"
  approval: {by: "starter", date: "2026-12-29", digest: "60432759017a5082"}
- id: anxiety-025
  text: "There's more to do than you can fit in, and it's all asking for your attention."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have too much to do"
  examples:
  - "too much to do and no time"
  - "My to-do list keeps growing and I can never catch up."
  - "I've got way too much on my plate, I'm juggling about ten things"
  approval: {by: "starter", date: "2026-12-29", digest: "d14488bba25d7ad6"}
- id: anxiety-026
  text: "When it's all too much, it may help to put everything on paper and circle only what can't wait. Then you could start with one five-minute piece of that."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel overwhelmed"
  examples:
  - "im overwhelmed, where do i even start"
  - "What should I do when I feel overwhelmed by everything?"
  - "can you help me figure out how to get on top of things, I'm so overwhelmed"
  approval: {by: "starter", date: "2026-12-29", digest: "9202f40a649e4e42"}
- id: anxiety-027
  text: "Feeling unable to cope can be frightening. Perhaps what's being asked of you has grown beyond what you have to give just now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am struggling to cope"
  examples:
  - "im really not coping very well"
  - "I'm struggling to cope and I feel like I'm barely holding it together."
  - "honestly I'm falling apart a bit, I can't keep on top of anything, not coping at all"
  approval: {by: "starter", date: "2026-12-29", digest: "c7f3a4e30e17a9ad"}
- id: anxiety-028
  text: "You can't properly relax, as though some part of you stays on duty."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I cannot relax"
  examples:
  - "i can never just sit and relax"
  - "Even when I sit down in the evening I'm tense and unable to unwind."
  - "I'm always on edge, wound up, I just don't know how to relax"
  approval: {by: "starter", date: "2026-12-29", digest: "fe8139d524669018"}
- id: anxiety-029
  text: "Panic attacks can be terrifying, and they can leave you shaken well after the worst has passed."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have panic attacks"
  examples:
  - "i keep having these horrible panic attacks"
  - "I've started getting panic attacks and they really scare me."
  - "so I get these panic attacks, they just come over me"
  approval: {by: "starter", date: "2026-12-29", digest: "7725e588a8a24231"}
- id: anxiety-030
  text: "Panic attacks take a lot out of a person. What have you noticed about when yours tend to come?"
  move: open question
  action: asking for the story
  assumes:
  - "I have panic attacks"
  examples:
  - "been getting panic attacks a lot"
  - "I suffer from panic attacks a couple of times a week."
  - "the panic attacks are back and I don't get what sets them off"
  approval: {by: "starter", date: "2026-12-29", digest: "afcac31c0cf21681"}
- id: anxiety-031
  text: "A panic attack is a frightening thing to go through. How are you doing now?"
  move: open question
  action: asking about feelings
  assumes:
  - "I had a panic attack"
  examples:
  - "i had a panic attack today"
  - "I had a panic attack in the supermarket and had to leave."
  - "I was on the bus earlier and I just had this full on panic attack"
  approval: {by: "starter", date: "2026-12-29", digest: "82634b59275cf2ad"}
- id: anxiety-032
  text: "Fearing the next panic attack can take up even more of life than the panic itself, keeping you watchful for every small sign."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of having a panic attack"
  examples:
  - "scared ill have another panic attack"
  - "I avoid places because I'm afraid I'll have a panic attack there."
  - "I keep thinking what if I have a panic attack in front of everyone, it terrifies me"
  approval: {by: "starter", date: "2026-12-29", digest: "1543238eb1e6c4bf"}
- id: anxiety-033
  text: "When panic rises, you could plant your feet, breathe out slowly and name things around you. It's worth telling a doctor too. For chest pain, or symptoms that are new or severe, get emergency help."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have panic attacks"
  examples:
  - "what do i do when i get my panic attacks"
  - "I have panic attacks. How can I get through them?"
  - "is there any trick for panic attacks, because I get them and I just freeze"
  approval: {by: "starter", date: "2026-12-29", digest: "a635d44e7aa89255"}
- id: anxiety-034
  text: "You feel the anxiety in your body as well as in your thoughts."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "Anxiety gives me physical symptoms"
  examples:
  - "anxiety makes me shaky and sick"
  - "When I'm anxious my stomach churns and my hands sweat."
  - "I get all tense with the anxiety, headaches, knots in my stomach, the lot"
  approval: {by: "starter", date: "2026-12-29", digest: "b1b1b37b224058bd"}
- id: anxiety-035
  text: "When you're anxious around people, even a short chat can feel like being tested. It may leave little room to enjoy the company."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I get anxious around people"
  examples:
  - "i have pretty bad social anxiety"
  - "I get really nervous in social situations and can't be myself."
  - "parties, groups, whatever, being around people makes me so anxious"
  approval: {by: "starter", date: "2026-12-29", digest: "29bc0afe0d14a131"}
- id: anxiety-036
  text: "Being around people sets your nerves going. Which situations are hardest, and which are a little easier?"
  move: open question
  action: asking for the story
  assumes:
  - "I get anxious around people"
  examples:
  - "talking to people makes me anxious"
  - "My social anxiety makes everyday interactions really difficult."
  - "I'm shy and I get all panicky whenever I'm with other people"
  approval: {by: "starter", date: "2026-12-29", digest: "dab2ecc0e27fa913"}
- id: anxiety-037
  text: "You might pick one social step that's only a little uncomfortable, such as asking someone a question, and repeat it over a week. Try resting your attention on what they say."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I get anxious around people"
  examples:
  - "how do i get over my social anxiety"
  - "I get nervous talking to people. What could I do to make it easier?"
  - "any advice for someone like me who gets anxious in groups"
  approval: {by: "starter", date: "2026-12-29", digest: "ff51a21a180e3c05"}
- id: anxiety-038
  text: "Worrying about what others think can feel like having an audience wherever you go. It's hard to be at ease like that."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry what people think of me"
  examples:
  - "i feel like everyone is judging me and it worries me"
  - "I care far too much about what other people think of me."
  - "I'm always wondering do they think I'm weird, are they laughing at me"
  approval: {by: "starter", date: "2026-12-29", digest: "30d52fc6d1a85f4a"}
- id: anxiety-039
  text: "Conversations carry on in your head after they've ended, as you go back over what was said."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I replay conversations in my head"
  examples:
  - "i replay every conversation in my head after"
  - "After I see people I spend hours going over everything I said."
  - "I keep rerunning the conversation like why did I say that"
  approval: {by: "starter", date: "2026-12-29", digest: "816f95e8e8ee7fb0"}
- id: anxiety-040
  text: "Staying away from social things may bring relief in the moment, and perhaps a sense of missing out afterwards."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I avoid social situations"
  examples:
  - "i avoid going to anything social"
  - "I get so nervous that I make excuses to get out of seeing people."
  - "I say yes and then I bail, I just avoid parties and stuff now"
  approval: {by: "starter", date: "2026-12-29", digest: "07aeb848ce52d328"}
- id: anxiety-041
  text: "You get anxious around people, and you also want friends. The very thing you'd like means facing the thing that's hard."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I get anxious around people"
  - "I want to have friends"
  examples:
  - "want friends but people make me so anxious"
  - "I'd love to make friends, but my social anxiety gets in the way."
  - "I do want mates, I just get so nervous around anyone"
  approval: {by: "starter", date: "2026-12-29", digest: "2456562b478af2c1"}
- id: anxiety-042
  text: "Speaking in front of people can feel very exposing, and the nerves often start long before you say a word."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am nervous about public speaking"
  examples:
  - "im terrified of speaking in public"
  - "I have to give a presentation and I'm so nervous about it."
  - "standing up and talking in front of everyone, ugh, I'm dreading it"
  approval: {by: "starter", date: "2026-12-29", digest: "12bfa8239af0fb48"}
- id: anxiety-043
  text: "Going out has anxiety attached to it, which can make life feel smaller. What is the hardest part of getting out of the door?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am anxious about leaving the house"
  examples:
  - "too anxious to leave the house"
  - "I get frightened whenever I have to go outside, so I mostly stay home."
  - "even going out to the store makes me anxious these days"
  approval: {by: "starter", date: "2026-12-29", digest: "4a54516ef64fa1b2"}
- id: anxiety-044
  text: "You'd like some sense of how things will turn out, and the future won't give you that. Worry can easily fill the gap."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about the future"
  examples:
  - "im really scared about the future"
  - "I keep worrying about what's going to happen to me in the next few years."
  - "everything's so up in the air and the future just freaks me out"
  approval: {by: "starter", date: "2026-12-29", digest: "446b886bf48c304d"}
- id: anxiety-045
  text: "The future is weighing on you. When you look ahead, what concerns you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am worried about the future"
  examples:
  - "so anxious about where my future is going"
  - "Whenever I think about the future I start to panic."
  - "I dunno where I'll end up and I worry about the future a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "cd4749c4ccc39d35"}
- id: anxiety-046
  text: "Not knowing can be harder than having an answer, because there's nothing definite to prepare for."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I find uncertainty hard"
  examples:
  - "i hate not knowing whats going to happen"
  - "The uncertainty is the hardest part for me."
  - "it's the waiting and not knowing, I can't stand being in limbo"
  approval: {by: "starter", date: "2026-12-29", digest: "a4707f41a04706be"}
- id: anxiety-047
  text: "Being afraid of failing often means the outcome matters a lot to you. It can make even starting feel risky."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of failing"
  examples:
  - "im so scared im going to fail"
  - "I'm so afraid of failure that I don't even try things."
  - "what if I mess it all up, that's what scares me, failing"
  approval: {by: "starter", date: "2026-12-29", digest: "308a501943806f49"}
- id: anxiety-048
  text: "You're scared, and we can go gently with that. What feels most frightening?"
  move: open question
  action: asking about feelings
  assumes:
  - "I feel scared"
  examples:
  - "im just really scared right now"
  - "I feel frightened a lot and I haven't told anyone."
  - "I don't know, I'm afraid, I've got this fear I can't shake"
  approval: {by: "starter", date: "2026-12-29", digest: "215e4295cc6cdd22"}
- id: anxiety-049
  text: "Nerves are building about what's coming up, and your thoughts keep running ahead to it."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am nervous about an upcoming event"
  examples:
  - "so nervous about my thing tomorrow"
  - "I've got a big event next week and I'm getting really nervous."
  - "there's this thing coming up on Friday and I've got butterflies already"
  approval: {by: "starter", date: "2026-12-29", digest: "b8f1fb9688dc6882"}
- id: anxiety-050
  text: "Worrying about the state of the world can leave you caring a great deal about things you have little power over."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about the world"
  examples:
  - "the state of the world scares me"
  - "Between the wars and climate change, I'm really anxious about where the world is heading."
  - "every time I see the news I get more worried about the world"
  approval: {by: "starter", date: "2026-12-29", digest: "b9fca8a888f810ca"}
- id: anxiety-051
  text: "Fearing that something will happen to someone you love shows how much they matter, and it can make peace of mind hard to find."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry about my loved ones"
  examples:
  - "always scared something will happen to my family"
  - "I constantly worry that someone I love will get hurt."
  - "if my family don't text back I worry myself sick about them"
  approval: {by: "starter", date: "2026-12-29", digest: "808594d05bf8dc89"}
- id: anxiety-052
  text: "When you're afraid of choosing wrongly, every option can look like a trap, and staying undecided is tiring too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of making the wrong decision"
  examples:
  - "scared ill make the wrong choice"
  - "I agonise over decisions because I'm afraid of getting them wrong."
  - "I go back and forth, back and forth, terrified I'll pick the wrong thing"
  approval: {by: "starter", date: "2026-12-29", digest: "b3711d324fd34418"}
- id: anxiety-053
  text: "When people don't understand your anxiety, you can end up having to explain it on top of living with it. That may feel lonely."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People do not understand my anxiety"
  examples:
  - "nobody around me gets my anxiety"
  - "People tell me to just calm down. They don't understand what my anxiety is like."
  - "they all say stop worrying like it's that easy, no one understands how anxious I get"
  approval: {by: "starter", date: "2026-12-29", digest: "31872b96b376e8bd"}
- id: anxiety-054
  text: "It's discouraging to work at easing anxiety and still have it there. What have you tried, and how did each thing go?"
  move: open question
  action: asking what helps
  assumes:
  - "I have tried to reduce my anxiety"
  examples:
  - "tried everything for my anxiety and nothing works"
  - "I've tried breathing exercises and meditation, but I'm still anxious."
  - "I did the apps, I did the yoga, none of it touched my anxiety"
  approval: {by: "starter", date: "2026-12-29", digest: "24281f41312160cd"}
- id: anxiety-055
  text: "You went ahead even with the anxiety there. That takes nerve, whether or not anyone else could see the effort."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I did something despite feeling anxious"
  examples:
  - "i was anxious but i went anyway"
  - "I made the phone call even though I was really anxious about it."
  - "I nearly backed out, I was so nervous, but I actually did it"
  approval: {by: "starter", date: "2026-12-29", digest: "3c35aa664dd081e4"}
- id: anxiety-056
  text: "You're taking your anxiety seriously and looking for a way to handle it. That's a real act of looking after yourself."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I want to manage my anxiety"
  examples:
  - "i want to get my anxiety under control"
  - "I've decided it's time to work on my anxiety properly."
  - "I'm done letting anxiety run things, I wanna learn to manage it"
  approval: {by: "starter", date: "2026-12-29", digest: "fb19598282e4fd88"}
- id: anxiety-057
  text: "The anxiety has loosened its grip somewhat. What do you think has made the difference?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel less anxious"
  examples:
  - "been feeling a bit less anxious lately"
  - "My anxiety has been a lot better this week."
  - "I'm actually calmer, not nearly as anxious as I was"
  approval: {by: "starter", date: "2026-12-29", digest: "01075ce9cd2041dd"}
- id: anxiety-058
  text: "You've found that working with your breath helps, and that's a skill you can take anywhere with you."
  move: affirmation
  action: affirming a strength
  assumes:
  - "Breathing exercises help me"
  examples:
  - "the breathing exercises actually help me"
  - "I've been doing slow breathing when I get nervous and it really works for me."
  - "I did that deep breath thing and yeah it calmed me down"
  approval: {by: "starter", date: "2026-12-29", digest: "9f700fbf44ed40ae"}
- id: anxiety-059
  text: "There's the anxiety and there's the low mood as well. Having both can leave you wound up and worn down at once."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I feel anxious"
  - "I feel depressed"
  examples:
  - "im anxious and depressed at once"
  - "I've been struggling with both anxiety and depression."
  - "half the time I'm anxious and the other half I'm just really depressed"
  approval: {by: "starter", date: "2026-12-29", digest: "cdb0e178846dd50b"}
- id: anxiety-060
  text: "Stress is making it hard to hold your attention on what's in front of you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Stress makes it hard to concentrate"
  examples:
  - "im so stressed i cant focus"
  - "I'm under so much stress that I can't concentrate on anything."
  - "with all the stress my head's all over the place, I can't keep my mind on stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "46819c4a83ca3b9d"}
- id: anxiety-061
  text: "Anxiety is very common. It's the body's alarm system at work, and it can go off strongly even without real danger. Many people find it eases with support."
  move: information
  action: normalising
  assumes:
  - "I feel anxious"
  examples:
  - "is it normal to feel this anxious"
  - "Why do I get so anxious? Is something wrong with me?"
  - "do other people get anxiety like I do or is it just me"
  approval: {by: "starter", date: "2026-12-29", digest: "cd9acbacd1a3fc5c"}
- id: anxiety-062
  text: "Seeing your partner struggle with anxiety can leave you unsure when to reassure and when to give room. It may take something out of you too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My partner has anxiety"
  examples:
  - "my girlfriend has really bad anxiety"
  - "My husband suffers from anxiety and I never know what to say."
  - "it's my partner, they get so anxious and I feel kind of useless"
  approval: {by: "starter", date: "2026-12-29", digest: "49fbecc39fa81758"}
- id: anxiety-063
  text: "It can be hard to watch your child feel anxious. What have you been noticing in them?"
  move: open question
  action: asking for the story
  assumes:
  - "My child is anxious"
  examples:
  - "my son has really bad anxiety"
  - "My daughter has become so anxious and I'm worried about her."
  - "our kid's just nervous about everything, really anxious, it breaks my heart"
  approval: {by: "starter", date: "2026-12-29", digest: "d2fc5171b4a7287c"}
- id: anxiety-064
  text: "At a calm moment, you could ask what helps when they're anxious and what makes it worse. Listening and staying steady often does more than trying to argue the worry away."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "Someone I know has anxiety"
  examples:
  - "how do i help my friend with anxiety"
  - "My sister has anxiety. What's the best way to support her?"
  - "what should I say to my boyfriend when his anxiety kicks off"
  approval: {by: "starter", date: "2026-12-29", digest: "89e423b9eaddf0bf"}
- id: anxiety-065
  text: "Anxiety has been part of your life for a long time, so you know its ways well."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have had anxiety for a long time"
  examples:
  - "ive had anxiety for years now"
  - "I've been an anxious person ever since I was a child."
  - "the anxiety's nothing new, I've had it as long as I can remember"
  approval: {by: "starter", date: "2026-12-29", digest: "fe77e5ba6e96f223"}
