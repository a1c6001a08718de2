format: 1
origin: "model-written"
replies:
- id: identity-001
  text: "Not knowing who you are can be disorienting, as though you've lost the thing you would normally steer by."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know who I am"
  examples:
  - "i dont know who i am anymore"
  - "I feel like I've lost my identity and don't know who I really am."
  - "who even am I, like I honestly have no idea"
  approval: {by: "starter", date: "2026-12-29", digest: "c81103021ef66e17"}
- id: identity-002
  text: "You're unsure who you are just now. When have you felt most like yourself, even briefly?"
  move: open question
  action: asking what helps
  assumes:
  - "I do not know who I am"
  examples:
  - "no idea who i really am"
  - "I'm having an identity crisis and can't work out who I am."
  - "people say be yourself and I don't know who that is"
  approval: {by: "starter", date: "2026-12-29", digest: "9d9c88eaa228f76b"}
- id: identity-003
  text: "You don't feel like yourself, and you've noticed the difference."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I do not feel like myself"
  examples:
  - "i dont feel like myself anymore"
  - "I haven't been myself lately and I hardly recognise who I've become."
  - "something's off, I'm just not me at the moment"
  approval: {by: "starter", date: "2026-12-29", digest: "219bfdda852007af"}
- id: identity-004
  text: "You miss the person you used to be. What about them would you most like to have back?"
  move: open question
  action: asking what they want
  assumes:
  - "I miss who I used to be"
  examples:
  - "i really miss the old me"
  - "I used to be fun and outgoing, and I miss being that person."
  - "I want to be who I was before, I really miss that version of me"
  approval: {by: "starter", date: "2026-12-29", digest: "b677030ee8f2f166"}
- id: identity-005
  text: "Feeling lost in life can be unsettling, perhaps more so when it seems you're supposed to have a plan."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel lost in life"
  examples:
  - "i feel so lost in life"
  - "I have no direction and no idea what to do with my life."
  - "I'm just drifting, kind of lost, don't know where I'm headed"
  approval: {by: "starter", date: "2026-12-29", digest: "12cd2525448767fa"}
- id: identity-006
  text: "You haven't settled on what you want from life. Leaving the big answer aside, what would you like more of in an ordinary week?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not know what I want in life"
  examples:
  - "dont know what i want in life"
  - "Everyone asks what I want to do with my life and I have no answer."
  - "I can't figure out what I actually want, from any of it"
  approval: {by: "starter", date: "2026-12-29", digest: "f9db02ebf4b310d1"}
- id: identity-007
  text: "You're missing a sense of purpose. Perhaps you want your days to add up to something that matters to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I lack a sense of purpose"
  examples:
  - "i have no purpose or direction"
  - "I'm searching for some purpose because I don't feel I have one."
  - "I do all the stuff but I don't have a purpose, a thing that's mine"
  approval: {by: "starter", date: "2026-12-29", digest: "010691c048453595"}
- id: identity-008
  text: "For two weeks, you could jot down the moments when you feel absorbed, useful or most like yourself. Then look for a pattern and try one small thing in that direction."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I feel lost in life"
  examples:
  - "i feel lost, how do i find myself"
  - "I feel lost in life. How can I work out what I want?"
  - "any advice for finding some direction, I'm so lost"
  approval: {by: "starter", date: "2026-12-29", digest: "3ff5e842f07805b7"}
- id: identity-009
  text: "Showing people a version of you that isn't quite real is tiring, and it can leave you wondering whether they'd like the rest."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I hide my true self"
  examples:
  - "i wear a mask around everyone"
  - "I act like a different person with everybody and hide who I really am."
  - "nobody knows the real me, I keep that hidden"
  approval: {by: "starter", date: "2026-12-29", digest: "0fa085c5cc5e4cff"}
- id: identity-010
  text: "Living by other people's expectations can leave little space to find out what you would choose yourself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I live by other people's expectations"
  examples:
  - "ive always done what others expect"
  - "I've built my whole life around what my parents expected of me."
  - "I'm living the life everyone else wanted for me, just doing what's expected"
  approval: {by: "starter", date: "2026-12-29", digest: "b61467e810a4e3cd"}
- id: identity-011
  text: "So much of you goes into looking after others that your own sense of self has slipped from view."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have lost myself in caring for others"
  examples:
  - "lost myself taking care of everyone"
  - "I'm only ever a mum and a wife, and I've lost myself looking after them."
  - "I care for everybody else and there's no me left"
  approval: {by: "starter", date: "2026-12-29", digest: "ba325826c92d1497"}
- id: identity-012
  text: "Feeling that you don't belong can be lonely even in company. Perhaps you're looking for somewhere you wouldn't have to explain yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I do not belong"
  examples:
  - "i feel like i dont fit in anywhere"
  - "I've always felt like an outsider who doesn't belong."
  - "wherever I go I'm the odd one out, I don't belong"
  approval: {by: "starter", date: "2026-12-29", digest: "67a7e10f1a958a1f"}
- id: identity-013
  text: "Living between cultures can mean belonging partly to each, and perhaps feeling that neither sees the whole of you."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I feel caught between cultures"
  examples:
  - "i feel stuck between two cultures"
  - "I'm too foreign here and too Western for my family, caught between cultures."
  - "at home it's one culture, outside it's another and I'm torn in the middle"
  approval: {by: "starter", date: "2026-12-29", digest: "6f161849336b4b5d"}
- id: identity-014
  text: "You're questioning your sexuality, and there's no need to settle on a label here. What has the wondering been like for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am questioning my sexuality"
  examples:
  - "i think i might be gay, not sure"
  - "I've been questioning my sexuality and I feel confused."
  - "maybe I'm bi, I don't know, I keep going back and forth about who I'm into"
  approval: {by: "starter", date: "2026-12-29", digest: "13f41718eec1e0ad"}
- id: identity-015
  text: "You're exploring questions about your gender, and you can take them at your own pace. What have you been noticing about what feels right?"
  move: open question
  action: asking for the story
  assumes:
  - "I am questioning my gender"
  examples:
  - "ive been questioning my gender lately"
  - "I think I might be trans, but I'm not certain."
  - "I don't know if I'm a girl or nonbinary or what, I'm confused about my gender"
  approval: {by: "starter", date: "2026-12-29", digest: "3c245a38eebda3d7"}
- id: identity-016
  text: "Coming out can hold both the wish to be known and the fear of how people will respond. Whether and when is yours to decide."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am afraid to come out"
  examples:
  - "im too scared to come out"
  - "I'm gay and I'm terrified of coming out to my parents."
  - "I wanna come out but I'm so afraid of what they'll say"
  approval: {by: "starter", date: "2026-12-29", digest: "d3abfe622ee889c1"}
- id: identity-017
  text: "If you choose to come out, you could start with the person most likely to be supportive. Think first about your safety and anything you depend on others for. Waiting is fine too."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I want to come out"
  examples:
  - "i want to come out, how do i do it"
  - "I'd like to come out to my family. Do you have any advice?"
  - "what's the best way to come out as bi, I want to tell people"
  approval: {by: "starter", date: "2026-12-29", digest: "6a0a0c597d1030d6"}
- id: identity-018
  text: "You came out, and let yourself be known more fully. That can take a great deal of courage."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I came out"
  examples:
  - "i came out to my mom today"
  - "I finally came out as trans to my friends."
  - "so I did it, I came out, I told them I'm gay"
  approval: {by: "starter", date: "2026-12-29", digest: "78a0a1a9b45a2dd7"}
- id: identity-019
  text: "You may want to be close to your family and also need to stay true to yourself, and it's painful when they won't accept you."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My family does not accept me"
  examples:
  - "my family doesnt accept who i am"
  - "My parents won't accept me since I told them I'm a lesbian."
  - "they want me to be someone else, my family just don't accept me"
  approval: {by: "starter", date: "2026-12-29", digest: "bd02a9ac15da1038"}
- id: identity-020
  text: "You're questioning your faith, and things that once felt settled are less certain."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am questioning my faith"
  examples:
  - "i think im losing my faith"
  - "I was raised religious, but I've started doubting what I believe."
  - "I go to church and I'm sitting there thinking do I even believe this"
  approval: {by: "starter", date: "2026-12-29", digest: "d8030c03d77671f9"}
- id: identity-021
  text: "Getting older can raise big questions about what you've done so far and what you still want time for."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am worried about getting older"
  examples:
  - "im really scared of getting older"
  - "I'm turning fifty and getting older is really bothering me."
  - "maybe it's a midlife crisis, I keep worrying about my age and time going by"
  approval: {by: "starter", date: "2026-12-29", digest: "6196948dedd14818"}
- id: identity-022
  text: "You've been through a big change, and you're unsure who you are now. It can take a while for a sense of self to catch up."
  move: summary
  action: reflecting the situation
  assumes:
  - "My life has changed"
  - "I do not know who I am"
  examples:
  - "everything changed and i dont know who i am now"
  - "My life has changed so much this year that I no longer know who I am."
  - "whole life's different now and I'm like, who am I without all that"
  approval: {by: "starter", date: "2026-12-29", digest: "5bd47c86c44c9362"}
- id: identity-023
  text: "You're coming to accept who you are. That usually takes patience and a good deal of honesty with yourself."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am starting to accept myself"
  examples:
  - "starting to accept who i am"
  - "I'm finally becoming comfortable with who I am."
  - "it's taken a while but I'm kind of accepting myself now"
  approval: {by: "starter", date: "2026-12-29", digest: "831e13b6ce057a5f"}
- id: identity-024
  text: "Your child has come out to you. How has it been for you, and what would you like them to know?"
  move: open question
  action: asking about feelings
  assumes:
  - "My child came out to me"
  examples:
  - "my son came out to me"
  - "My teenager just came out to me as trans and I want to get this right."
  - "so my daughter came out, told us she's gay, and I'm still taking it in"
  approval: {by: "starter", date: "2026-12-29", digest: "ac5e18a576b4283f"}
- id: identity-025
  text: "There's something about who you are that you'd like to change. What kind of person are you hoping to be?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to change who I am"
  examples:
  - "i want to be a different person"
  - "I want to change and become a better version of myself."
  - "I don't wanna be like this, I want to change who I am"
  approval: {by: "starter", date: "2026-12-29", digest: "ee6904561c0ebfa2"}
