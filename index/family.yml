format: 1
origin: "model-written"
replies:
- id: family-001
  text: "Family troubles can be hard to step back from. What's been going on in yours?"
  move: open question
  action: asking for the story
  assumes:
  - "I have family problems"
  examples:
  - "family issues"
  - "I'm having a lot of problems with my family at the moment."
  - "it's family stuff, it's all a bit of a mess really"
  approval: {by: "starter", date: "2026-12-29", digest: "5b3bf51a9a191a49"}
- id: family-002
  text: "Not getting on with your family can be wearing in its own way, since these are people you didn't choose and can't easily ignore."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not get along with my family"
  examples:
  - "i dont get on with my family"
  - "I've never really gotten along with my family."
  - "me and my family just clash, every time we're in a room together"
  approval: {by: "starter", date: "2026-12-29", digest: "04872d78ef22484e"}
- id: family-003
  text: "Arguing with a parent can touch old sore spots very quickly, whatever the argument is about."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I argue with my parent"
  examples:
  - "me and my mom fight constantly"
  - "Every phone call with my father ends in an argument."
  - "I'm forty and five minutes with my mum and we're arguing like I'm fifteen"
  approval: {by: "starter", date: "2026-12-29", digest: "b387b6b047165094"}
- id: family-004
  text: "When you and your parent argued, what were you trying to get across?"
  move: open question
  action: asking what they want
  assumes:
  - "I had an argument with my parent"
  examples:
  - "had a huge fight with my dad"
  - "I argued with my mother last night and I'm still upset."
  - "so me and my mum had a massive row and I walked out"
  approval: {by: "starter", date: "2026-12-29", digest: "7a36f58857421e67"}
- id: family-005
  text: "Things aren't easy between you and your mother."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have a difficult relationship with my mother"
  examples:
  - "things are difficult with my mom"
  - "My relationship with my mother has always been strained."
  - "my mum and I, it's complicated, we've never had an easy time of it"
  approval: {by: "starter", date: "2026-12-29", digest: "f09dbc0f1faf354f"}
- id: family-006
  text: "Things with your father are difficult. What do you wish you could have with him?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a difficult relationship with my father"
  examples:
  - "me and my dad dont get along"
  - "I have a very strained relationship with my father."
  - "my dad and I can barely hold a conversation, it's always been hard"
  approval: {by: "starter", date: "2026-12-29", digest: "197e24c20d0aa621"}
- id: family-007
  text: "Criticism from a parent can land hard at any age. Part of you may still be hoping to hear that you're doing all right."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parent criticises me"
  examples:
  - "my mom criticizes everything i do"
  - "My father is always finding fault with my choices."
  - "my weight, my job, my flat, my mum picks at all of it"
  approval: {by: "starter", date: "2026-12-29", digest: "c653080315b32338"}
- id: family-008
  text: "Whatever you do, it doesn't feel like enough for your parents."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel not good enough for my parents"
  examples:
  - "nothing i do is good enough for my parents"
  - "I've never felt good enough for my mother and father."
  - "I could win a prize and my parents would ask why not two, I'm never enough"
  approval: {by: "starter", date: "2026-12-29", digest: "ffc150a55995519c"}
- id: family-009
  text: "With your parents' expectations pressing on you, it can be hard to hear what you want for yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parents put pressure on me"
  examples:
  - "my parents put so much pressure on me"
  - "My parents are pressuring me to become a doctor."
  - "it's when are you getting married, when are you getting promoted, my parents never stop pushing"
  approval: {by: "starter", date: "2026-12-29", digest: "a469e90afd8c0808"}
- id: family-010
  text: "The thought of letting your parents down weighs on you. Their opinion seems to count for a great deal."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of disappointing my parents"
  examples:
  - "scared of disappointing my parents"
  - "I'm afraid my parents will be so let down by me."
  - "they gave up so much and I'm terrified I'll disappoint my mum and dad"
  approval: {by: "starter", date: "2026-12-29", digest: "7076ada65fa35490"}
- id: family-011
  text: "You don't feel your parents understand you or what things are like for you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "My parents do not understand me"
  examples:
  - "my parents dont get me"
  - "My parents just don't understand what I'm going through."
  - "I try explaining and my mom and dad just don't get it at all"
  approval: {by: "starter", date: "2026-12-29", digest: "b5249a7b2d0609c0"}
- id: family-012
  text: "If your family did understand, what is the first thing you'd want them to see?"
  move: open question
  action: asking what they want
  assumes:
  - "My family does not understand me"
  examples:
  - "nobody in my family understands me"
  - "My family doesn't understand how hard things are for me."
  - "my family think I'm being dramatic, they don't understand me one bit"
  approval: {by: "starter", date: "2026-12-29", digest: "e56a55293eed0ccc"}
- id: family-013
  text: "Feeling controlled by your parents can be stifling. Perhaps you want to be trusted with your own life."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parents are controlling"
  examples:
  - "my parents are so controlling"
  - "I'm 24 and my parents still try to control every decision I make."
  - "where I go, who I see, my mum and dad have to run everything"
  approval: {by: "starter", date: "2026-12-29", digest: "a5790301f386999a"}
- id: family-014
  text: "When your family disapproves of your choices, it can feel as if you're being asked to pick between their approval and your own judgement."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My family disapproves of my choices"
  examples:
  - "my family hates my life choices"
  - "My family disapproves of the career I've chosen."
  - "they've made it very clear, my family, that they don't approve of how I live"
  approval: {by: "starter", date: "2026-12-29", digest: "ecc6d3f2781cd392"}
- id: family-015
  text: "Your family doesn't approve of your partner, and that puts you in the middle."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My family dislikes my partner"
  examples:
  - "my parents hate my boyfriend"
  - "My family doesn't like my wife and makes no secret of it."
  - "my family won't give my girlfriend a chance, they can't stand her"
  approval: {by: "starter", date: "2026-12-29", digest: "70e873318a49a9b2"}
- id: family-016
  text: "Not being accepted by your own family can hurt very deeply. You want to be able to be yourself and still belong."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family does not accept me"
  examples:
  - "my family doesnt accept me"
  - "Since I came out, my family hasn't accepted who I am."
  - "I left the church and now my family just won't accept me as I am"
  approval: {by: "starter", date: "2026-12-29", digest: "b55a350a43b44af6"}
- id: family-017
  text: "Family is often where people hope to find backing. Going without it can leave you feeling very much on your own."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family does not support me"
  examples:
  - "get no support from my family"
  - "My family has never been there for me when it counted."
  - "I told my family I was struggling and got nothing, no support at all"
  approval: {by: "starter", date: "2026-12-29", digest: "f981910e4fdd3080"}
- id: family-018
  text: "You could choose the parent or moment that feels easiest, and start with what you need, such as \"I'd just like you to listen.\" Writing it down first can help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to talk to my parents"
  examples:
  - "how do i talk to my parents about how i feel"
  - "I want to tell my parents something difficult. How should I start?"
  - "I need to have a proper talk with my mum and dad, any tips"
  approval: {by: "starter", date: "2026-12-29", digest: "62f789442adf487a"}
- id: family-019
  text: "You might start with one limit with your family and one calm sentence for it, such as \"I'd rather not discuss that.\" You can repeat it without having to defend it."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to set limits with my family"
  examples:
  - "how do i set boundaries with my family"
  - "I want to set limits with my mother. What should I say?"
  - "I need my family to back off a bit, how do I tell them"
  approval: {by: "starter", date: "2026-12-29", digest: "8ce0f18ab9e57da9"}
- id: family-020
  text: "You told your family where your limit is. That can be hardest with the people who've known you longest."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I set a limit with my family"
  examples:
  - "finally said no to my family"
  - "I set a boundary with my mother for the first time."
  - "I actually told my family I won't be doing it any more, I drew a line"
  approval: {by: "starter", date: "2026-12-29", digest: "4f4a4906ce8d1f07"}
- id: family-021
  text: "You love your family, and they also wear you out. Both are true, which may make it hard to know how close to be."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I love my family"
  - "My family exhausts me"
  examples:
  - "love my family but theyre exhausting"
  - "I love my family dearly, but I'm drained after every visit."
  - "they wear me out, my family, and I do love them, that's the thing"
  approval: {by: "starter", date: "2026-12-29", digest: "c445b6cf80e810f6"}
- id: family-022
  text: "Living with your parents can make it hard to feel that your life is your own, however well you get on."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I live with my parents"
  examples:
  - "28 and still living with my parents"
  - "I had to move back in with my parents and I feel like a teenager."
  - "I live at my mum and dad's and there's just no privacy"
  approval: {by: "starter", date: "2026-12-29", digest: "4977f0b8feed1e65"}
- id: family-023
  text: "You'd like to move out. What would having your own place change for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to move out"
  examples:
  - "i need to move out of my parents house"
  - "I really want to move out, but rent is so high."
  - "I just want to get out of the family home and have my own space"
  approval: {by: "starter", date: "2026-12-29", digest: "b4026bf615c15aea"}
- id: family-024
  text: "When your parents argue, it can put you on edge even though the quarrel isn't yours."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parents argue with each other"
  examples:
  - "my parents keep fighting"
  - "My mom and dad argue with each other all the time."
  - "they're at it again, my parents, bickering downstairs"
  approval: {by: "starter", date: "2026-12-29", digest: "5b7d62258a80a6ed"}
- id: family-025
  text: "Your parents splitting up can change your whole picture of family, at any age, and you get little say in it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My parents are splitting up"
  examples:
  - "my parents are getting divorced"
  - "My mother and father are separating after thirty years."
  - "so mum and dad sat us down and said they're splitting up"
  approval: {by: "starter", date: "2026-12-29", digest: "c241113807f80aa6"}
- id: family-026
  text: "You're caught in the middle of other people's disagreements in your family."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am caught in the middle of my family"
  examples:
  - "always stuck in the middle of family fights"
  - "I'm caught between my mother and my sister."
  - "everyone in my family uses me as the go-between and I'm stuck in the middle"
  approval: {by: "starter", date: "2026-12-29", digest: "f5a21a3a1e47e022"}
- id: family-027
  text: "Being the one your family leans on can leave little room for you to have a bad day yourself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My family depends on me"
  examples:
  - "my whole family relies on me"
  - "Everyone in my family depends on me to sort things out."
  - "any crisis in the family and it's me they ring, they all lean on me"
  approval: {by: "starter", date: "2026-12-29", digest: "2f750f9433532e4f"}
- id: family-028
  text: "Money requests can be hard to weigh when they come from family. What feels fair to you?"
  move: open question
  action: asking for their view
  assumes:
  - "My family asks me for money"
  examples:
  - "my family keeps asking me for money"
  - "My brother has asked to borrow money from me again."
  - "every payday my mum's on the phone wanting cash"
  approval: {by: "starter", date: "2026-12-29", digest: "a554efa0b40e67dc"}
- id: family-029
  text: "Guilt can make it hard to tell what you want to give your family from what you feel you owe them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family makes me feel guilty"
  examples:
  - "my mom guilt trips me"
  - "My family makes me feel guilty whenever I do something for myself."
  - "if I miss one Sunday lunch my family lay the guilt on so thick"
  approval: {by: "starter", date: "2026-12-29", digest: "23d1c5a6e922bb68"}
- id: family-030
  text: "A quarrel with a brother or sister can have a lot of history behind it, which may be why it's hard to shrug off."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I had an argument with my sibling"
  examples:
  - "had a fight with my sister"
  - "My brother and I had a terrible argument at the weekend."
  - "me and my sister had a row and all this old stuff came out"
  approval: {by: "starter", date: "2026-12-29", digest: "8b0b5a1892f6221b"}
- id: family-031
  text: "You and your sibling don't get on. What tends to come between you?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I do not get along with my sibling"
  examples:
  - "i dont get along with my brother"
  - "My sister and I can't be in the same room."
  - "we just rub each other up the wrong way, my brother and me"
  approval: {by: "starter", date: "2026-12-29", digest: "e9b11e2f2dc168c8"}
- id: family-032
  text: "Feeling that a sibling is the favourite can leave a lasting ache, and a wish to be valued just as you are."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parents favour my sibling"
  examples:
  - "my sister is the golden child"
  - "My parents have always favored my brother over me."
  - "he can do no wrong, my brother, he's obviously mum and dad's favourite"
  approval: {by: "starter", date: "2026-12-29", digest: "946d2166e3925f5c"}
- id: family-033
  text: "You get measured against your sibling, when you're a different person with a different life."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am compared to my sibling"
  examples:
  - "always compared to my brother"
  - "My parents keep comparing me with my older sister."
  - "it's always why can't you be more like your sister"
  approval: {by: "starter", date: "2026-12-29", digest: "1750106abbfe340d"}
- id: family-034
  text: "You're worried about your sibling. What's happening with them that concerns you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am worried about my sibling"
  examples:
  - "worried about my little brother"
  - "My sister is going through a lot and I'm very worried about her."
  - "my brother's not been right lately and I can't stop worrying"
  approval: {by: "starter", date: "2026-12-29", digest: "456fbb48f160a872"}
- id: family-035
  text: "After a family argument, you could let things cool and then send a short message saying you'd like to put it right. Keeping to the one disagreement makes that easier."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I had an argument with a family member"
  examples:
  - "fought with my sister how do i fix it"
  - "I had an argument with my dad. How do I make peace?"
  - "big row with my mum and now it's awkward, what should I do"
  approval: {by: "starter", date: "2026-12-29", digest: "0fa2e353a1bea595"}
- id: family-036
  text: "Having no contact with someone in your family can be a loss that other people don't see, whatever the reasons for it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am estranged from a family member"
  examples:
  - "im estranged from my dad"
  - "My sister and I haven't spoken in six years."
  - "I don't have any contact with my mum and people never know what to say"
  approval: {by: "starter", date: "2026-12-29", digest: "342998fd0ca68d5d"}
- id: family-037
  text: "Being out of contact with family can bring very mixed feelings. How is it sitting with you these days?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am estranged from a family member"
  examples:
  - "no contact with my parents"
  - "I've been estranged from my brother for a long time."
  - "we don't speak, my mother and I, haven't for ages"
  approval: {by: "starter", date: "2026-12-29", digest: "b4e4c8533cbc6baf"}
- id: family-038
  text: "Cutting contact with family is seldom done lightly. There can be relief and sadness in it at the same time."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I cut contact with a family member"
  examples:
  - "i went no contact with my mom"
  - "I made the decision to cut my father out of my life."
  - "I finally cut my family off and I feel all sorts about it"
  approval: {by: "starter", date: "2026-12-29", digest: "621376312285862b"}
- id: family-039
  text: "Being cut off by someone in your own family can leave you with a great deal to say and nowhere to say it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "A family member cut me off"
  examples:
  - "my sister cut me off"
  - "My adult daughter has cut off all contact with me."
  - "my dad's disowned me, won't answer calls, nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "3d8545186de80df1"}
- id: family-040
  text: "You cut contact with someone in your family, and you feel guilty. Whatever your reasons, they haven't made it painless."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I cut contact with a family member"
  - "I feel guilty"
  examples:
  - "cut off my mum and feel so guilty"
  - "I stopped all contact with my father, and the guilt is constant."
  - "I had to cut my sister off but I feel guilty every single day"
  approval: {by: "starter", date: "2026-12-29", digest: "cfe5e5700139bf51"}
- id: family-041
  text: "You'd like to be back in touch with your relative. What would you be hoping for, and what would you want to be careful of?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to reconnect with a family member"
  examples:
  - "want to reconnect with my dad"
  - "I'd like to get back in touch with my sister after years apart."
  - "I keep thinking life's short, I want to patch things up with my mum"
  approval: {by: "starter", date: "2026-12-29", digest: "f2cabd910ed3edeb"}
- id: family-042
  text: "A brief card or message that asks for nothing can be a gentle way to approach a relative, provided they haven't asked you not to. You might plan some company for the wait."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to reconnect with a family member"
  examples:
  - "how do i reach out to my estranged brother"
  - "I want to reconnect with my daughter. Where do I begin?"
  - "I'd like to contact my dad again after all this time, what's the best way"
  approval: {by: "starter", date: "2026-12-29", digest: "03d4aa6018f736a8"}
- id: family-043
  text: "When a parent wasn't around, you can miss something you never got to have, and be left with questions too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parent was absent"
  examples:
  - "my dad was never around"
  - "My mother left when I was small and was absent for my childhood."
  - "I grew up without my father, he just wasn't there"
  approval: {by: "starter", date: "2026-12-29", digest: "c8078c8c0d54492e"}
- id: family-044
  text: "You're angry with your parent, and it isn't something you can just set aside."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am angry with my parent"
  examples:
  - "so angry at my mom"
  - "I still feel a lot of anger towards my father."
  - "I'm furious with my dad and I can't seem to let it go"
  approval: {by: "starter", date: "2026-12-29", digest: "97c3333dcaefefb9"}
- id: family-045
  text: "You're dreading the family gathering. It can be tiring before it even starts, when everyone is supposed to be enjoying it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am dreading a family gathering"
  examples:
  - "dreading christmas with my family"
  - "I'm dreading Thanksgiving with all my relatives."
  - "there's this family wedding coming up and I feel sick at the thought of going"
  approval: {by: "starter", date: "2026-12-29", digest: "b2d821bfeda59ba3"}
- id: family-046
  text: "Which moment of the family get-together are you least looking forward to?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am dreading a family gathering"
  examples:
  - "really dont want to go to this family dinner"
  - "I'm dreading going home to my family for the holidays."
  - "the whole family's coming for Eid and honestly I'm dreading it"
  approval: {by: "starter", date: "2026-12-29", digest: "58def64288984f79"}
- id: family-047
  text: "Before the family gathering, you could decide how long you'll stay, have a line ready for changing the subject, and think of a reason to step outside for ten minutes."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am going to a family gathering"
  examples:
  - "how do i survive christmas at my parents"
  - "I'm going to a family reunion. Any advice for staying calm?"
  - "got a big family do this weekend, how do I get through it"
  approval: {by: "starter", date: "2026-12-29", digest: "2b5ba21d021914fa"}
- id: family-048
  text: "You won't be with your family for the holiday, at a time when so much is about being together."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I will be away from family for the holiday"
  examples:
  - "cant go home for christmas"
  - "This will be my first Thanksgiving away from my family."
  - "everyone's together for Diwali and I'll be stuck here away from them"
  approval: {by: "starter", date: "2026-12-29", digest: "c132c3bcf7889c7f"}
- id: family-049
  text: "Living far from family can mean missing the small everyday things as much as the big occasions."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I live far from my family"
  examples:
  - "my family lives so far away"
  - "I moved abroad and my whole family is back home."
  - "I'm a ten hour flight from my family and I miss everything that happens"
  approval: {by: "starter", date: "2026-12-29", digest: "78c5ba0bf5654705"}
- id: family-050
  text: "You miss your family. What would you be doing together if they were here?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I miss my family"
  examples:
  - "i miss my family"
  - "I really miss my parents and my sisters."
  - "I just want to be round the table with my family, I miss them loads"
  approval: {by: "starter", date: "2026-12-29", digest: "26a18073ba519728"}
- id: family-051
  text: "You feel guilty about being far from your family. Perhaps you're pulled between the life you have and wanting to be there for them."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I feel guilty about living far from family"
  examples:
  - "feel guilty living so far from my parents"
  - "I feel guilty that I moved away from my family."
  - "they're getting older and I'm on the other side of the world and the guilt gets me"
  approval: {by: "starter", date: "2026-12-29", digest: "975261e26720c34c"}
- id: family-052
  text: "Seeing a parent grow older can bring a quiet sadness, and questions about what lies ahead for you both."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My parent is getting older"
  examples:
  - "my parents are getting old"
  - "It's hard watching my father age and slow down."
  - "I went home and mum suddenly looked so old"
  approval: {by: "starter", date: "2026-12-29", digest: "ca29c571efb15ccd"}
- id: family-053
  text: "Illness in the family affects everyone around it. How have you been managing with your relative unwell?"
  move: open question
  action: asking what helps
  assumes:
  - "My family member is ill"
  examples:
  - "my mom is sick"
  - "My father has just been diagnosed with cancer."
  - "my sister's in hospital and we're all just waiting for news"
  approval: {by: "starter", date: "2026-12-29", digest: "bb99836a1a7a7858"}
- id: family-054
  text: "Things are strained with your in-laws, and they aren't people you can easily avoid."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have problems with my in-laws"
  examples:
  - "my mother in law is a nightmare"
  - "I don't get along with my in-laws at all."
  - "my husband's parents interfere in everything and it's causing real trouble"
  approval: {by: "starter", date: "2026-12-29", digest: "a890acd135163ad4"}
- id: family-055
  text: "Feeling like the outsider in your own family can be lonely, in just the place where you might hope to fit without trying."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel like an outsider in my family"
  examples:
  - "im the black sheep of the family"
  - "I've always felt like an outsider in my own family."
  - "they all laugh together and I'm sat there like I don't belong in this family"
  approval: {by: "starter", date: "2026-12-29", digest: "343fba927a4b8942"}
- id: family-056
  text: "You opened up to your family. Letting them see how things really are can take a good deal of courage."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I opened up to my family"
  examples:
  - "finally told my mum how ive been feeling"
  - "I opened up to my family about my struggles."
  - "I sat down with my dad and told him everything"
  approval: {by: "starter", date: "2026-12-29", digest: "c279728241cd8e91"}
- id: family-057
  text: "Your family is behind you, and you have people to turn to."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "My family supports me"
  examples:
  - "my family is really supportive"
  - "I'm lucky that my family has stood by me."
  - "my mum and my brothers have been great, they're always there for me"
  approval: {by: "starter", date: "2026-12-29", digest: "84781de929f6418e"}
- id: family-058
  text: "Your family means a great deal to you. How does that shape what you want to do?"
  move: open question
  action: asking what they want
  assumes:
  - "My family is important to me"
  examples:
  - "family is everything to me"
  - "My family is the most important thing in my life."
  - "at the end of the day it's my family that matters to me"
  approval: {by: "starter", date: "2026-12-29", digest: "875b529df88e9b92"}
- id: family-059
  text: "Things are getting better with your family. That seldom happens without someone being willing to give it another chance."
  move: affirmation
  action: welcoming good news
  assumes:
  - "Things are improving with my family"
  examples:
  - "things are better with my mum now"
  - "My relationship with my family has been improving."
  - "me and my dad are actually getting on better these days"
  approval: {by: "starter", date: "2026-12-29", digest: "b5bfff29cfe2512c"}
