format: 1
origin: "model-written"
replies:
- id: loneliness-001
  text: "Loneliness can be a real ache. Perhaps what you're missing is someone who knows how your day went and wants to hear about it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel lonely"
  examples:
  - "im so lonely"
  - "I've been feeling very lonely lately and it's getting to me."
  - "I don't know, I just feel lonely, like all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "106921ebe3cb4267"}
- id: loneliness-002
  text: "I'm sorry you're feeling lonely. When do you notice it most?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel lonely"
  examples:
  - "feeling lonely"
  - "I've been struggling with loneliness for a while."
  - "it's loneliness I suppose, that's what it comes down to"
  approval: {by: "starter", date: "2026-12-29", digest: "968365ff73a2aa3e"}
- id: loneliness-003
  text: "You're feeling lonely, and you'd like more connection than you have."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I feel lonely"
  examples:
  - "i feel so alone"
  - "I feel lonely and cut off from everybody."
  - "I'm just really lonely and wish I had somebody around"
  approval: {by: "starter", date: "2026-12-29", digest: "a843444c70b1ea55"}
- id: loneliness-004
  text: "Loneliness can mean missing different things. What kind of company do you find yourself wishing for?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel lonely"
  examples:
  - "lonely and sick of it"
  - "I feel lonely, though I can't say exactly what's missing."
  - "there's this lonely feeling that just kind of follows me about"
  approval: {by: "starter", date: "2026-12-29", digest: "741d529f698fa9af"}
- id: loneliness-005
  text: "One small step with loneliness is to message someone you've liked talking to, even long ago. If nobody comes to mind, you could try somewhere the same people meet each week."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel lonely"
  examples:
  - "how do i stop feeling lonely"
  - "I'm very lonely. What can I do about it?"
  - "any advice for loneliness, I feel it every day and don't know where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "7fee6830d7ba728f"}
- id: loneliness-006
  text: "Would you like to hear one small idea that some people find eases loneliness?"
  move: asking permission
  action: asking permission
  assumes:
  - "I feel lonely"
  examples:
  - "lonely and dont know what to do"
  - "I feel so lonely and I can't see how to change it."
  - "I'm stuck, I'm lonely and I've run out of ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "4efc4dc1870b4ccd"}
- id: loneliness-007
  text: "Being without friends can hurt in ordinary moments, like having a bit of news and nobody to tell."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no friends"
  examples:
  - "i have no friends"
  - "I'm thirty-two and I don't have a single friend."
  - "I realised I haven't got any friends, like nobody I could ring"
  approval: {by: "starter", date: "2026-12-29", digest: "7f993e60693be78a"}
- id: loneliness-008
  text: "Not having friends around you is hard. What would you most want from a friendship?"
  move: open question
  action: asking what they want
  assumes:
  - "I have no friends"
  examples:
  - "got no mates"
  - "I don't have any friends and I wish I did."
  - "everyone else has their people and I've got no friends at all"
  approval: {by: "starter", date: "2026-12-29", digest: "622cbbe3307ef8da"}
- id: loneliness-009
  text: "With nobody to talk to, everything has to stay in your own head, where it can grow heavier."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have no one to talk to"
  examples:
  - "i have no one to talk to"
  - "There's nobody in my life I can talk to about things."
  - "I'm only on here because I haven't got anyone else to talk to"
  approval: {by: "starter", date: "2026-12-29", digest: "6eba0377de8d7851"}
- id: loneliness-010
  text: "You haven't had anyone to talk to. What have you been wanting to say to someone?"
  move: open question
  action: asking what they want
  assumes:
  - "I have no one to talk to"
  examples:
  - "nobody to talk to"
  - "I just need to talk, and I don't have anyone."
  - "there's all this stuff going on and not one person I can tell"
  approval: {by: "starter", date: "2026-12-29", digest: "350228f49cf0984a"}
- id: loneliness-011
  text: "Feeling lonely with people all around can be the most confusing kind. Perhaps it's being properly known that you miss."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel lonely around other people"
  examples:
  - "lonely even in a room full of people"
  - "I have friends and family around me, yet I still feel lonely with them."
  - "I'm out with everyone, laughing along, and I feel completely alone"
  approval: {by: "starter", date: "2026-12-29", digest: "9d15e2bb8810a897"}
- id: loneliness-012
  text: "You don't have a friend you feel really close to."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have no close friends"
  examples:
  - "no close friends just acquaintances"
  - "I know plenty of people, but I don't have any close friends."
  - "it's all small talk, I haven't got a proper close friend"
  approval: {by: "starter", date: "2026-12-29", digest: "fbf6c1867d21b9af"}
- id: loneliness-013
  text: "Making friends can be slow and exposing, and when it's hard it's easy to wonder whether it's you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I find it hard to make friends"
  examples:
  - "why is making friends so hard"
  - "I find it really difficult to make friends as an adult."
  - "I chat to people but it never turns into anything, I can't seem to make friends"
  approval: {by: "starter", date: "2026-12-29", digest: "c94978f5a06119f4"}
- id: loneliness-014
  text: "When you've tried to make friends, at what point does it tend to get difficult?"
  move: open question
  action: asking for the story
  assumes:
  - "I have tried to make friends"
  examples:
  - "tried making friends and it never works"
  - "I've joined clubs to try to make friends, but nothing sticks."
  - "I do try to make friends, I go to things, and I come home with nobody"
  approval: {by: "starter", date: "2026-12-29", digest: "3552b2f820b4f77b"}
- id: loneliness-015
  text: "Friendships tend to grow from seeing the same people often. You could choose one regular class, group or volunteering slot, and go three or four times before judging it."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I want to make friends"
  examples:
  - "how do i make friends"
  - "I'd like to make new friends. Where should I start?"
  - "I want to meet people and make some mates, any tips"
  approval: {by: "starter", date: "2026-12-29", digest: "bd5fc8c7499de7b1"}
- id: loneliness-016
  text: "In a new place, there's nobody yet who shares your history, and every conversation can feel like starting from scratch."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I moved to a new place"
  - "I feel lonely"
  examples:
  - "moved to a new city and im lonely"
  - "I relocated for work and I feel very lonely here."
  - "since I moved here I don't know a soul and it's so lonely"
  approval: {by: "starter", date: "2026-12-29", digest: "22214e03cc6de2a4"}
- id: loneliness-017
  text: "You're somewhere you don't know anyone, with no familiar faces to turn to."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not know anyone here"
  examples:
  - "dont know anyone here"
  - "I've just started university and I don't know anybody."
  - "new town, and I literally don't know one person"
  approval: {by: "starter", date: "2026-12-29", digest: "bc11c863f2e1dfee"}
- id: loneliness-018
  text: "Living alone suits some hours better than others. What is it like for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I live alone"
  examples:
  - "i live alone"
  - "I've been living on my own for the past two years."
  - "it's just me in the flat, I live by myself"
  approval: {by: "starter", date: "2026-12-29", digest: "bfd8b00fadf18075"}
- id: loneliness-019
  text: "You live on your own, and you feel lonely. The quiet at home may make that harder to get away from."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I live alone"
  - "I feel lonely"
  examples:
  - "live alone and so lonely"
  - "I live by myself and feel lonely coming home to an empty house."
  - "it's lonely living alone, I leave the TV on just for the voices"
  approval: {by: "starter", date: "2026-12-29", digest: "a92580a2d79667fe"}
- id: loneliness-020
  text: "Whole days can go by without you speaking to anyone."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I go days without talking to anyone"
  examples:
  - "havent spoken to anyone in days"
  - "I often go several days without talking to another person."
  - "I said thanks to the cashier and realised it's the first I'd spoken in days"
  approval: {by: "starter", date: "2026-12-29", digest: "cb7ca5af4f701e08"}
- id: loneliness-021
  text: "At night there's less to distract you, and the loneliness can fill the space."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel lonely at night"
  examples:
  - "nights are so lonely"
  - "I manage during the day, but I feel lonely at night."
  - "it's when I get into bed at night that the loneliness hits"
  approval: {by: "starter", date: "2026-12-29", digest: "57b213191edffc93"}
- id: loneliness-022
  text: "Weekends can stretch out when you're lonely, especially if everyone else seems to have somewhere to be."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel lonely at weekends"
  examples:
  - "weekends are so lonely"
  - "I dread the weekend because I feel so lonely."
  - "Friday comes and everyone's got plans and I'm lonely till Monday"
  approval: {by: "starter", date: "2026-12-29", digest: "c910b070fa564a57"}
- id: loneliness-023
  text: "You don't feel that you fit in, as if you're on the edge of things."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I do not fit in"
  examples:
  - "i dont fit in anywhere"
  - "I've never felt that I belong or fit in."
  - "wherever I go I'm the odd one out, I just don't fit"
  approval: {by: "starter", date: "2026-12-29", digest: "89f20e054cf7be8b"}
- id: loneliness-024
  text: "Feeling invisible to people can hurt a great deal. You'd like someone to notice you without your having to ask."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel invisible"
  examples:
  - "i feel invisible"
  - "I feel invisible, as though people look straight through me."
  - "I say something and nobody even turns round, it's like I'm invisible"
  approval: {by: "starter", date: "2026-12-29", digest: "b355abbe4b19cc1c"}
- id: loneliness-025
  text: "It's painful to feel that nobody cares. What has been happening to leave you feeling that way?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel nobody cares about me"
  examples:
  - "nobody cares about me"
  - "I feel as though no one really cares how I am."
  - "nobody ever checks on me, I don't think anyone cares"
  approval: {by: "starter", date: "2026-12-29", digest: "8a2aae177fc38914"}
- id: loneliness-026
  text: "You don't hear from people, and nobody seems to think of getting in touch first."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Nobody contacts me"
  examples:
  - "no one ever texts me"
  - "Nobody calls or visits me any more."
  - "my phone never goes off, no one gets in touch"
  approval: {by: "starter", date: "2026-12-29", digest: "a8bb9794996fcd21"}
- id: loneliness-027
  text: "You've been keeping away from people. What does that spare you, and what does it cost you?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I have been isolating myself"
  examples:
  - "ive been isolating myself"
  - "I've withdrawn from everyone and stopped answering messages."
  - "I keep cancelling and shutting myself away from people"
  approval: {by: "starter", date: "2026-12-29", digest: "7634c36a4e29c40a"}
- id: loneliness-028
  text: "You feel lonely, and you also avoid people. Part of you wants company, while another part finds it easier to keep away."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I feel lonely"
  - "I avoid people"
  examples:
  - "lonely but i avoid everyone"
  - "I feel lonely, yet I avoid people and turn down every invitation."
  - "it makes no sense, I'm so lonely and then I dodge everybody"
  approval: {by: "starter", date: "2026-12-29", digest: "f781af3793f9fcb3"}
- id: loneliness-029
  text: "The fear of being turned away can make even a short message feel like a big risk."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid to reach out to people"
  examples:
  - "scared to reach out to anyone"
  - "I'm afraid to contact people in case they don't want to hear from me."
  - "I type a message and delete it, I'm too scared to reach out"
  approval: {by: "starter", date: "2026-12-29", digest: "785177f94c5f7906"}
- id: loneliness-030
  text: "A birthday on your own can make you feel the lack of company more sharply than an ordinary day does."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am alone on my birthday"
  examples:
  - "its my birthday and im alone"
  - "I'm spending my birthday by myself and nobody has called."
  - "turned thirty today, sat here on my own with a cake"
  approval: {by: "starter", date: "2026-12-29", digest: "8b3071e74b016ee7"}
- id: loneliness-031
  text: "Working from home can take away the small everyday chats, and it's often only then that you notice what they gave you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I work from home"
  - "I feel lonely"
  examples:
  - "wfh is making me lonely"
  - "I work remotely and feel lonely most days."
  - "I work from home so it's just me and the laptop, it gets really lonely"
  approval: {by: "starter", date: "2026-12-29", digest: "34e5c30bd2c007ef"}
- id: loneliness-032
  text: "Being single can be lonely when you'd like someone to share things with, even just the dull bits of the day."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I am single"
  - "I feel lonely"
  examples:
  - "single and lonely"
  - "I've been single for years and I feel lonely."
  - "all my friends are in couples and I'm the single one and it's lonely"
  approval: {by: "starter", date: "2026-12-29", digest: "7ec8954ea737c2c2"}
- id: loneliness-033
  text: "You went along and put yourself among people. That can take real nerve, however it turned out."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I went to a social event"
  examples:
  - "went to a meetup today"
  - "I made myself go to a book club, although I knew nobody."
  - "I actually went to the social thing and talked to a couple of people"
  approval: {by: "starter", date: "2026-12-29", digest: "f61289adcd10f73f"}
- id: loneliness-034
  text: "You've made a new friend. That took some openness from you as well as from them."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I made a new friend"
  examples:
  - "i think i made a friend"
  - "I've made a new friend at my evening class."
  - "we got chatting and went for coffee, so I've actually made a friend"
  approval: {by: "starter", date: "2026-12-29", digest: "c04263df18873234"}
- id: loneliness-035
  text: "You'd like to meet people. What do you enjoy that might be easy to do alongside others?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to meet new people"
  examples:
  - "i want to meet new people"
  - "I'd like to get out more and meet some people."
  - "I think I'm ready to put myself out there and meet folk"
  approval: {by: "starter", date: "2026-12-29", digest: "64e4d43e13a169ee"}
- id: loneliness-036
  text: "Loneliness is very common at every age, though few people say so aloud. Feeling it doesn't mean there's something wrong with you."
  move: information
  action: normalising
  assumes:
  - "I feel lonely"
  examples:
  - "is it normal to feel this lonely"
  - "I feel lonely and I wonder whether something is wrong with me."
  - "am I the only one who's this lonely, it's embarrassing"
  approval: {by: "starter", date: "2026-12-29", digest: "c26ae9eeaf3f62a2"}
