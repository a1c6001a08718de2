format: 1
origin: "model-written"
replies:
- id: subjects-002
  text: "What a friend says and does can stay with you, and this seems to have."
  move: complex reflection
  assumes:
  - "I have a friend"
  examples:
  - "my friend told me i'd changed"
  - "Then my friend made a comment about it in front of everyone."
  - "and my friend just, you know, turned up at the door with food and sat with me"
  - "my friend read the message and left it at that"
  approval: {by: "starter", date: "2026-12-25", digest: "f514a8c7238ab276"}
- id: subjects-003
  text: "You seem to be giving real thought to your friend, and perhaps to your own place in the friendship."
  move: complex reflection
  assumes:
  - "I have a friend"
  examples:
  - "im usually the one who texts my friend first"
  - "My friend has a lot going on herself, so I try to bear that in mind."
  - "I mean my friend and I used to do everything together and now it's sort of different"
  - "my friend leans on me quite a bit"
  approval: {by: "starter", date: "2026-12-25", digest: "cf0765de6f927f97"}
- id: subjects-004
  text: "How would you describe things between you and your friend at the moment?"
  move: open question
  assumes:
  - "I have a friend"
  examples:
  - "saw my friend on saturday for a bit"
  - "My friend and I talked it over a couple of days ago."
  - "yeah so my friend, he's got a new crowd now, but we still message and stuff"
  - "i used to share a flat with my friend"
  approval: {by: "starter", date: "2026-12-25", digest: "992637613c9dc333"}
- id: subjects-005
  text: "When you think about your friend just now, what feeling comes up first?"
  move: open question
  assumes:
  - "I have a friend"
  examples:
  - "my friend is getting married in june"
  - "I found out my friend had known the whole time."
  - "so then my friend rings me, like, out of nowhere, and acts totally normal"
  - "my friend asked if i was ok"
  approval: {by: "starter", date: "2026-12-25", digest: "33ad76a090276723"}
- id: subjects-006
  text: "What has this friendship meant to you?"
  move: open question
  assumes:
  - "I have a friend"
  examples:
  - "i have one close friend from college"
  - "My friend was there for me through a really bad year."
  - "she's my oldest friend, like, she knows all of it, my family, everything"
  - "me and my friend met at our first job"
  approval: {by: "starter", date: "2026-12-25", digest: "120f4dad1d050a8b"}
- id: subjects-008
  text: "How things are with your friends can colour a lot of the rest of life."
  move: complex reflection
  assumes:
  - "I have friends"
  examples:
  - "my friends are all busy with their own stuff"
  - "I'm a different person when I'm around my friends."
  - "we used to meet up every week, me and my friends, and now it's more like whenever"
  - "my friends have been pretty good lately"
  approval: {by: "starter", date: "2026-12-25", digest: "83d5716470e90bfe"}
- id: subjects-009
  text: "Where you stand with your friends seems to count for something with you."
  move: complex reflection
  assumes:
  - "I have friends"
  examples:
  - "im the quiet one out of my friends"
  - "My friends tend to see me as the one who has it together."
  - "I dunno, my friends are all settling down and I'm kind of doing my own thing"
  - "my friends made plans in the group chat"
  approval: {by: "starter", date: "2026-12-25", digest: "19bb9e8985d9e98d"}
- id: subjects-010
  text: "What is it like for you when you're with your friends?"
  move: open question
  assumes:
  - "I have friends"
  examples:
  - "went out with my friends last night"
  - "My friends and I mostly hang out online and play games."
  - "so my friends came round and we just, um, watched a film and chatted"
  - "i see my friends about once a month"
  approval: {by: "starter", date: "2026-12-25", digest: "c73eba6b9b7134e4"}
- id: subjects-011
  text: "How much do your friends know about how life is for you at the moment?"
  move: open question
  assumes:
  - "I have friends"
  examples:
  - "my friends and i mostly just joke around"
  - "I do have a few friends I could call."
  - "my friends ask how I am and I go, yeah, fine, you know, the usual"
  - "ive got friends but they live far away"
  approval: {by: "starter", date: "2026-12-25", digest: "26c4940f935cde70"}
- id: subjects-012
  text: "What do you most want from your friends just now?"
  move: open question
  assumes:
  - "I have friends"
  examples:
  - "my friends keep inviting me to things"
  - "My friends all have different opinions on what I should do."
  - "I mean my friends try, they do, they send memes and that"
  - "some of my friends checked in, some didnt"
  approval: {by: "starter", date: "2026-12-25", digest: "60ee9bd4a086277c"}
- id: subjects-014
  text: "With someone as close as a boyfriend, even small things can carry a lot of meaning."
  move: complex reflection
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend didnt say much when i told him"
  - "My boyfriend left a note on the fridge this morning."
  - "and then my boyfriend just kind of shrugged and went back to his phone"
  - "my boyfriend forgot we had plans"
  approval: {by: "starter", date: "2026-12-25", digest: "eee7ee6a63121652"}
- id: subjects-015
  text: "What happens with your boyfriend seems to have a real bearing on how you feel."
  move: complex reflection
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend has been quieter than usual"
  - "Things were lovely with my boyfriend over the weekend."
  - "it's like, when me and my boyfriend are good I'm good, and when we're not, well"
  - "my boyfriend wants some time to think"
  approval: {by: "starter", date: "2026-12-25", digest: "522253c288874678"}
- id: subjects-016
  text: "How are things between you and your boyfriend, day to day?"
  move: open question
  assumes:
  - "I have a boyfriend"
  examples:
  - "i live with my boyfriend"
  - "My boyfriend and I are long distance at the moment."
  - "um, my boyfriend just started a new job so our schedules are all over the place"
  - "my boyfriend and i met online"
  approval: {by: "starter", date: "2026-12-25", digest: "537c6fe902a4f034"}
- id: subjects-017
  text: "What would you most like your boyfriend to understand?"
  move: open question
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend thinks i overthink it"
  - "I tried bringing it up with my boyfriend in the car."
  - "my boyfriend, he means well, he just goes straight into fixing things, you know"
  - "my boyfriend keeps asking whats up"
  approval: {by: "starter", date: "2026-12-25", digest: "3b3009de6d74fbc0"}
- id: subjects-018
  text: "Where does that leave you, when you think about you and your boyfriend?"
  move: open question
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend wants us to move in together"
  - "My boyfriend says he isn't ready to talk about marriage."
  - "so now my boyfriend's been offered this thing in another city and, yeah"
  - "my boyfriend apologised afterwards"
  approval: {by: "starter", date: "2026-12-25", digest: "0c5f249e72d1d645"}
- id: subjects-020
  text: "What goes on with your girlfriend touches your life too, and you seem to be taking it in."
  move: complex reflection
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend has a lot on right now"
  - "My girlfriend just got accepted onto a course abroad."
  - "and my girlfriend, she's been, like, going out more, seeing her own people"
  - "my girlfriend cried when we talked"
  approval: {by: "starter", date: "2026-12-25", digest: "dbd4fb0c595d514a"}
- id: subjects-021
  text: "I imagine it matters to you how you and your girlfriend see each other."
  move: complex reflection
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend says i dont open up"
  - "My girlfriend told me she was proud of me."
  - "I don't really know what my girlfriend makes of it, she sort of went quiet"
  - "my girlfriend and i see it differently"
  approval: {by: "starter", date: "2026-12-25", digest: "70a6a9b280ff8ed9"}
- id: subjects-022
  text: "What is it like when you and your girlfriend talk about things that matter?"
  move: open question
  assumes:
  - "I have a girlfriend"
  examples:
  - "talked to my girlfriend about it yesterday"
  - "My girlfriend likes to sort things out straight away, and I need time."
  - "me and my girlfriend, we mostly text, so, um, it's not always clear"
  - "i havent mentioned it to my girlfriend yet"
  approval: {by: "starter", date: "2026-12-25", digest: "ec6adfe77600dd02"}
- id: subjects-023
  text: "How would you like things to be with your girlfriend?"
  move: open question
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend and i have ups and downs"
  - "My girlfriend has started talking about the future."
  - "we only really get Sundays, me and my girlfriend, because of shifts and that"
  - "my girlfriend moved in last month"
  approval: {by: "starter", date: "2026-12-25", digest: "55b69f7ed319c443"}
- id: subjects-024
  text: "What feelings come up as you tell me about your girlfriend?"
  move: open question
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend called me late last night"
  - "My girlfriend still keeps in touch with someone she used to date."
  - "so my girlfriend planned this whole day for us and I had no idea"
  - "my girlfriend said we should talk"
  approval: {by: "starter", date: "2026-12-25", digest: "576374df5e985b62"}
- id: subjects-026
  text: "A marriage ties two lives together, so what happens with your husband tends to reach you too."
  move: complex reflection
  assumes:
  - "I have a husband"
  examples:
  - "my husband just retired"
  - "My husband has been under a lot of pressure himself."
  - "and now my husband's changed his hours, so the whole house runs differently, you know"
  - "my husband wants to sell the house"
  approval: {by: "starter", date: "2026-12-25", digest: "f9ae5712548a773f"}
- id: subjects-027
  text: "You seem to be thinking about your husband, and perhaps about what you need yourself as well."
  move: complex reflection
  assumes:
  - "I have a husband"
  examples:
  - "my husband helps when i ask"
  - "I usually go along with what my husband prefers."
  - "my husband's not a big talker, never has been, and I'm, well, I am"
  - "i fit things around my husband mostly"
  approval: {by: "starter", date: "2026-12-25", digest: "77fb161cad8ade90"}
- id: subjects-028
  text: "How are you and your husband with each other these days?"
  move: open question
  assumes:
  - "I have a husband"
  examples:
  - "my husband and i married young"
  - "In the evenings my husband watches TV and I read upstairs."
  - "we went away for a couple of nights, my husband and I, first time in ages"
  - "my husband and i both work full time"
  approval: {by: "starter", date: "2026-12-25", digest: "9eaef27be6556012"}
- id: subjects-029
  text: "What would you like your husband to know about how this is for you?"
  move: open question
  assumes:
  - "I have a husband"
  examples:
  - "my husband says not to worry about it"
  - "I've only told my husband part of the story."
  - "I think my husband can tell something's up, he keeps sort of looking at me"
  - "my husband thinks its no big deal"
  approval: {by: "starter", date: "2026-12-25", digest: "f863f272283bffa5"}
- id: subjects-030
  text: "As you tell me that about your husband, what stands out most for you?"
  move: open question
  assumes:
  - "I have a husband"
  examples:
  - "my husband brought it up at dinner"
  - "My husband said one thing on Monday and another on Friday."
  - "so then my husband goes, let's just do it, and I was like, oh, okay"
  - "my husband took the day off to come with me"
  approval: {by: "starter", date: "2026-12-25", digest: "8c6746823151e288"}
- id: subjects-032
  text: "What your wife thinks and feels probably carries some weight with you."
  move: complex reflection
  assumes:
  - "I have a wife"
  examples:
  - "my wife wants me to do something about it"
  - "My wife said she has noticed a difference in me."
  - "my wife doesn't say it outright but, you know, I can tell from her face"
  - "my wife was pleased when i told her"
  approval: {by: "starter", date: "2026-12-25", digest: "de2ed29bc44f7bf4"}
- id: subjects-033
  text: "How things are with your wife can set the tone for a good deal else."
  move: complex reflection
  assumes:
  - "I have a wife"
  examples:
  - "my wife and i have been getting on better"
  - "My wife and I barely cross paths during the week."
  - "me and my wife had words about it and then, I dunno, we just carried on"
  - "my wife is staying at her sisters"
  approval: {by: "starter", date: "2026-12-25", digest: "f8e012ba0af3bb3d"}
- id: subjects-034
  text: "How would you describe life with your wife at the moment?"
  move: open question
  assumes:
  - "I have a wife"
  examples:
  - "my wife just went back to work"
  - "My wife and I moved here three years ago."
  - "so my wife's up early and I'm up late, that's kind of how we run"
  - "its just me and my wife at home now"
  approval: {by: "starter", date: "2026-12-25", digest: "3c7400cbce2e8a02"}
- id: subjects-035
  text: "What do you imagine your wife would say about all this?"
  move: open question
  assumes:
  - "I have a wife"
  examples:
  - "havent really discussed it with my wife"
  - "My wife knows me better than anybody."
  - "my wife's got her own views on it, I'm sure, she usually does"
  - "my wife overheard some of it"
  approval: {by: "starter", date: "2026-12-25", digest: "aaca337c35ee8357"}
- id: subjects-036
  text: "What are you hoping for, for you and your wife?"
  move: open question
  assumes:
  - "I have a wife"
  examples:
  - "my wife suggested we take a trip"
  - "My wife and I are trying to decide what comes next."
  - "we sat down, my wife and me, and sort of went through everything"
  - "my wife would like another baby"
  approval: {by: "starter", date: "2026-12-25", digest: "7f6ddeb6b07e9cba"}
- id: subjects-038
  text: "What passes between you and your partner seems to stay with you afterwards."
  move: complex reflection
  assumes:
  - "I have a partner"
  examples:
  - "my partner said something this morning that stuck"
  - "My partner and I had a long conversation last night."
  - "and my partner just gave me a hug and, um, didn't say anything"
  - "my partner snapped and then said sorry"
  approval: {by: "starter", date: "2026-12-25", digest: "d3cdd45ce0a0c091"}
- id: subjects-039
  text: "There's your partner's side of this, and there's how it is for you, which matters too."
  move: complex reflection
  assumes:
  - "I have a partner"
  examples:
  - "my partner has their own stuff going on"
  - "My partner feels we should wait a while."
  - "I get where my partner's coming from, I do, like, I can see it"
  - "my partner remembers it another way"
  approval: {by: "starter", date: "2026-12-25", digest: "eb7fe5d88ca542c0"}
- id: subjects-040
  text: "What part does your partner play in how you're feeling?"
  move: open question
  assumes:
  - "I have a partner"
  examples:
  - "my partner is around most days"
  - "My partner tries to cheer me up."
  - "my partner's been away a lot, with work and family stuff and so on"
  - "my partner knows about it"
  approval: {by: "starter", date: "2026-12-25", digest: "358fdca6de30f157"}
- id: subjects-041
  text: "What do you need from your partner at the moment?"
  move: open question
  assumes:
  - "I have a partner"
  examples:
  - "my partner asked how they could help"
  - "My partner tends to give me space."
  - "my partner kind of changes the subject, or makes a joke, that's their way"
  - "my partner gives lots of advice"
  approval: {by: "starter", date: "2026-12-25", digest: "1e60831821398b41"}
- id: subjects-042
  text: "How do you and your partner usually work things out together?"
  move: open question
  assumes:
  - "I have a partner"
  examples:
  - "my partner and i have a decision to make"
  - "My partner and I have different habits with money."
  - "we keep meaning to talk about it, my partner and I, and then it's bedtime"
  - "my partner wants to move and im not sure"
  approval: {by: "starter", date: "2026-12-25", digest: "1159a7aca55ca8f0"}
- id: subjects-044
  text: "An ex can still stir things up, sometimes in ways you wouldn't expect."
  move: complex reflection
  assumes:
  - "I have an ex"
  examples:
  - "my ex texted me yesterday"
  - "I saw a photo of my ex with someone new."
  - "I ran into my ex at the store and we just, like, said hi"
  - "my ex liked one of my posts"
  approval: {by: "starter", date: "2026-12-25", digest: "5eabb8461d9dcf5d"}
- id: subjects-045
  text: "You have a history with your ex, and that may shape how this looks to you now."
  move: complex reflection
  assumes:
  - "I have an ex"
  examples:
  - "my ex used to say that too"
  - "It was very different when I was with my ex."
  - "with my ex it was always kind of up and down, you know, good weeks, bad weeks"
  - "my ex was my first serious relationship"
  approval: {by: "starter", date: "2026-12-25", digest: "e9b9a6f820b240ba"}
- id: subjects-046
  text: "What comes up for you now when you think of your ex?"
  move: open question
  assumes:
  - "I have an ex"
  examples:
  - "my ex is moving away apparently"
  - "It would have been my anniversary with my ex this week."
  - "someone mentioned my ex the other day, just in passing"
  - "found an old card from my ex"
  approval: {by: "starter", date: "2026-12-25", digest: "e7b0081b70ab4ff2"}
- id: subjects-047
  text: "What place, if any, would you like your ex to have in your life?"
  move: open question
  assumes:
  - "I have an ex"
  examples:
  - "my ex wants to stay friends"
  - "My ex and I still speak now and then."
  - "so I blocked my ex and then I unblocked him and, yeah, that's where we are"
  - "my ex asked to meet for coffee"
  approval: {by: "starter", date: "2026-12-25", digest: "2f07646ae46b22cd"}
- id: subjects-048
  text: "Looking back on your time with your ex, what do you see more clearly now?"
  move: open question
  assumes:
  - "I have an ex"
  examples:
  - "my ex and i wanted different things"
  - "I did most of the planning when I was with my ex."
  - "at the start my ex was really, I don't know, attentive, and then it shifted"
  - "my ex and i got together really fast"
  approval: {by: "starter", date: "2026-12-25", digest: "adef7923a1afa4ce"}
- id: subjects-050
  text: "Things to do with family often go back a long way, so there may be a lot behind what you're telling me."
  move: complex reflection
  assumes:
  - "I have a family"
  examples:
  - "my family has always been like that"
  - "In my family we don't really talk about feelings."
  - "it's just how my family does things, you know, ever since I was small"
  - "my family is pretty traditional"
  approval: {by: "starter", date: "2026-12-25", digest: "c55d0d0eabc0da08"}
- id: subjects-051
  text: "You're part of a family and you're also your own person, and perhaps both come into this."
  move: complex reflection
  assumes:
  - "I have a family"
  examples:
  - "my family expects me to visit every weekend"
  - "I'm the first in my family to move away."
  - "my family all think one way and I'm, um, not always on the same page"
  - "my family relies on me for a lot"
  approval: {by: "starter", date: "2026-12-25", digest: "0ca20260d99a6ef7"}
- id: subjects-052
  text: "How would you describe your own place in your family?"
  move: open question
  assumes:
  - "I have a family"
  examples:
  - "im the oldest in my family"
  - "Everyone in my family comes to me with their news."
  - "there's five of us in my family and everyone's got their thing, sort of"
  - "my family has a group chat thats always going"
  approval: {by: "starter", date: "2026-12-25", digest: "0df0f5e109bec53f"}
- id: subjects-053
  text: "How do you tend to feel after being in touch with your family?"
  move: open question
  assumes:
  - "I have a family"
  examples:
  - "had dinner with my family on sunday"
  - "I video call my family about once a week."
  - "I went back to see my family for a few days and, yeah, it was a lot of people"
  - "my family came to stay"
  approval: {by: "starter", date: "2026-12-25", digest: "69f0cc82772a97ca"}
- id: subjects-054
  text: "What would you like your family to understand about you?"
  move: open question
  assumes:
  - "I have a family"
  examples:
  - "my family has opinions about it"
  - "I haven't gone into detail with my family."
  - "my family mean well, I think, they just ask a lot of questions"
  - "my family thinks im doing great"
  approval: {by: "starter", date: "2026-12-25", digest: "710e4625f28bfc35"}
- id: subjects-056
  text: "At any age, what your parents think and do can carry particular weight."
  move: complex reflection
  assumes:
  - "I have parents"
  examples:
  - "my parents didnt say much about it"
  - "My parents always hoped I'd go into medicine."
  - "and my parents were actually, like, fine with it, which I didn't see coming"
  - "my parents want me to come home"
  approval: {by: "starter", date: "2026-12-25", digest: "abb71f77efb6ea77"}
- id: subjects-057
  text: "There may be more than one feeling in this for you, as there often is with parents."
  move: complex reflection
  assumes:
  - "I have parents"
  examples:
  - "my parents help me out with rent"
  - "I'm living with my parents again for now."
  - "I love my parents, I do, it's just, they're my parents, you know"
  - "my parents are selling the house i grew up in"
  approval: {by: "starter", date: "2026-12-25", digest: "738ffe92b3249b0e"}
- id: subjects-058
  text: "How are things between you and your parents these days?"
  move: open question
  assumes:
  - "I have parents"
  examples:
  - "i talk to my parents most weeks"
  - "My parents were quite strict when I was growing up."
  - "um, I see my parents at birthdays and things, mostly"
  - "my parents are visiting next month"
  approval: {by: "starter", date: "2026-12-25", digest: "a01bdc4b6ac5683f"}
- id: subjects-059
  text: "If you could say anything to your parents, what would it be?"
  move: open question
  assumes:
  - "I have parents"
  examples:
  - "my parents dont know yet"
  - "My parents keep asking what my plans are."
  - "I started to tell my parents and then we ended up talking about the garden"
  - "my parents gave up a lot for me"
  approval: {by: "starter", date: "2026-12-25", digest: "c11801c59be46a47"}
- id: subjects-060
  text: "How does what goes on with your parents affect you?"
  move: open question
  assumes:
  - "I have parents"
  examples:
  - "my parents disagree about it"
  - "My parents have had a lot of changes this year."
  - "my parents, they each ring me separately and tell me their version"
  - "my parents just retired"
  approval: {by: "starter", date: "2026-12-25", digest: "184ca24f9015196c"}
- id: subjects-062
  text: "Things that involve your mother can reach quite deep, whatever the feeling is."
  move: complex reflection
  assumes:
  - "I have a mother"
  examples:
  - "my mum said i sounded tired"
  - "My mother brought up something from when I was a child."
  - "and my mom just looked at me and went, okay, and that was it"
  - "my mom sent me a long message"
  approval: {by: "starter", date: "2026-12-25", digest: "4441a1b03c444889"}
- id: subjects-063
  text: "There's a whole history between you and your mother, and this is one piece of it."
  move: complex reflection
  assumes:
  - "I have a mother"
  examples:
  - "my mom has always been a worrier"
  - "My mother raised us more or less by herself."
  - "me and my mum are really alike, which is, well, good and bad"
  - "my mom and i werent close when i was younger"
  approval: {by: "starter", date: "2026-12-25", digest: "686d258c793b1e35"}
- id: subjects-064
  text: "How would you describe your relationship with your mother?"
  move: open question
  assumes:
  - "I have a mother"
  examples:
  - "my mum rings every day"
  - "I take my mother shopping on Thursdays."
  - "my mom's, um, she's a strong personality, let's put it that way"
  - "im staying with my mom right now"
  approval: {by: "starter", date: "2026-12-25", digest: "e28ceb1652625491"}
- id: subjects-065
  text: "What does it stir in you, talking about your mother?"
  move: open question
  assumes:
  - "I have a mother"
  examples:
  - "my mom is getting older"
  - "My mother has started seeing someone new."
  - "I was going through photos with my mum and she got kind of quiet"
  - "its my moms birthday soon"
  approval: {by: "starter", date: "2026-12-25", digest: "36f1cde19033c044"}
- id: subjects-066
  text: "What would you want your mother to know about how you feel?"
  move: open question
  assumes:
  - "I have a mother"
  examples:
  - "my mom thinks i should just get on with it"
  - "I tend to give my mother the short version."
  - "my mum keeps, like, dropping hints and I just sort of nod"
  - "my mom has been doing a lot for me"
  approval: {by: "starter", date: "2026-12-25", digest: "bafc43943e416af3"}
- id: subjects-068
  text: "What a father says, or leaves unsaid, can count for a lot."
  move: complex reflection
  assumes:
  - "I have a father"
  examples:
  - "my dad isnt much of a talker"
  - "My father told me I had done the right thing."
  - "my dad just sort of grunted and asked about the car"
  - "my dad made a remark about my job"
  approval: {by: "starter", date: "2026-12-25", digest: "5010b68d639ff9af"}
- id: subjects-069
  text: "You seem to be turning over something about your father and what it means for you."
  move: complex reflection
  assumes:
  - "I have a father"
  examples:
  - "people say im just like my dad"
  - "My father has slowed down a lot this year."
  - "my dad's been calling more, which is, I don't know, new"
  - "my dad wants me to take over the business"
  approval: {by: "starter", date: "2026-12-25", digest: "91ada494c079c7cd"}
- id: subjects-070
  text: "What has your relationship with your father been like?"
  move: open question
  assumes:
  - "I have a father"
  examples:
  - "my dad was away a lot when i was little"
  - "My father and I mostly talk about football."
  - "so my dad, he's old school, you know, very practical"
  - "i see my dad every few months"
  approval: {by: "starter", date: "2026-12-25", digest: "7d73cae4bd91745e"}
- id: subjects-071
  text: "What's the main feeling for you when your father comes to mind?"
  move: open question
  assumes:
  - "I have a father"
  examples:
  - "my dad left me a voicemail"
  - "I spent the afternoon with my father yesterday."
  - "and then my dad, um, he got a bit emotional, which he never does"
  - "my dad is turning seventy"
  approval: {by: "starter", date: "2026-12-25", digest: "e3037afb890acc57"}
- id: subjects-072
  text: "What have you most wanted from your father?"
  move: open question
  assumes:
  - "I have a father"
  examples:
  - "my dad offered to lend me money"
  - "My father has firm ideas about how things should be done."
  - "I told my dad and he kind of went straight to what I should do next"
  - "my dad tries in his own way"
  approval: {by: "starter", date: "2026-12-25", digest: "5c6e6b1bad00f1e6"}
- id: subjects-074
  text: "With a sister, what happens now can carry echoes of earlier times."
  move: complex reflection
  assumes:
  - "I have a sister"
  examples:
  - "my sister was always the outgoing one"
  - "My sister and I shared a room growing up."
  - "my sister does this thing, she's done it since we were kids, where she takes charge"
  - "my sister still treats me like the baby"
  approval: {by: "starter", date: "2026-12-25", digest: "370e6e0c559d2698"}
- id: subjects-075
  text: "What goes on with your sister seems to register with you."
  move: complex reflection
  assumes:
  - "I have a sister"
  examples:
  - "my sister just had a baby"
  - "My sister hasn't replied to me since Tuesday."
  - "and my sister, like, she stuck up for me, in front of everybody"
  - "my sister is going through some stuff"
  approval: {by: "starter", date: "2026-12-25", digest: "265af7e6ff618e00"}
- id: subjects-076
  text: "How do you and your sister get on, on the whole?"
  move: open question
  assumes:
  - "I have a sister"
  examples:
  - "my sister and i are really different"
  - "I speak to my sister every couple of weeks."
  - "um, I've got a younger sister, she's at college now"
  - "my sister stayed with me over the summer"
  approval: {by: "starter", date: "2026-12-25", digest: "b9d5676a6cdfea15"}
- id: subjects-077
  text: "How would you like things to be between you and your sister?"
  move: open question
  assumes:
  - "I have a sister"
  examples:
  - "my sister and i used to talk more"
  - "My sister has asked me to be in her wedding."
  - "we sort of go through phases, my sister and me"
  - "my sister wants to meet up"
  approval: {by: "starter", date: "2026-12-25", digest: "bafd922445acc94d"}
- id: subjects-078
  text: "What is it about this, with your sister, that stays with you most?"
  move: open question
  assumes:
  - "I have a sister"
  examples:
  - "my sister said i should have told her"
  - "My sister gave me her honest opinion."
  - "so my sister rang and we were on the phone for, like, two hours"
  - "my sister went ahead and booked it"
  approval: {by: "starter", date: "2026-12-25", digest: "a33a41219d996797"}
- id: subjects-080
  text: "A brother holds a particular place in your life, and that may be part of why this is on your mind."
  move: complex reflection
  assumes:
  - "I have a brother"
  examples:
  - "my brother and i were close as kids"
  - "My brother is the only one who remembers what it was like."
  - "I mean he's my brother, you know, whatever else happens"
  - "i always looked out for my little brother"
  approval: {by: "starter", date: "2026-12-25", digest: "0191ee556bbac6fe"}
- id: subjects-081
  text: "You're taking notice of how things are with your brother, and perhaps of how they affect you."
  move: complex reflection
  assumes:
  - "I have a brother"
  examples:
  - "my brother has been keeping to himself"
  - "My brother is doing really well for himself now."
  - "my brother comes and goes, like, you hear loads and then nothing"
  - "my brother asked me for a favor"
  approval: {by: "starter", date: "2026-12-25", digest: "852ebcfb542fabd3"}
- id: subjects-082
  text: "What are things like between you and your brother?"
  move: open question
  assumes:
  - "I have a brother"
  examples:
  - "saw my brother at the weekend"
  - "My brother and I mostly send each other videos."
  - "there's, uh, six years between me and my brother"
  - "my brother moved back to town"
  approval: {by: "starter", date: "2026-12-25", digest: "5caa701be9874867"}
- id: subjects-083
  text: "How do you feel as you tell me that about your brother?"
  move: open question
  assumes:
  - "I have a brother"
  examples:
  - "my brother got engaged"
  - "My brother didn't come to the dinner in the end."
  - "and then my brother shows up, no warning, with all his bags"
  - "my brother finally called"
  approval: {by: "starter", date: "2026-12-25", digest: "fc1a861cb683bdc5"}
- id: subjects-084
  text: "What would you like to be able to say to your brother?"
  move: open question
  assumes:
  - "I have a brother"
  examples:
  - "my brother and i dont do deep talks"
  - "My brother sees the whole thing differently from me."
  - "my brother helped me out a lot and we've never really, um, mentioned it"
  - "my brother just makes a joke of it"
  approval: {by: "starter", date: "2026-12-25", digest: "ba9749fed2a83bed"}
- id: subjects-086
  text: "When you have children, very little is only about you."
  move: complex reflection
  assumes:
  - "I have children"
  examples:
  - "i plan everything around my kids"
  - "My children would have to change schools."
  - "by the time I've got my kids fed and in bed it's, like, nine o'clock"
  - "my kids pick up on things"
  approval: {by: "starter", date: "2026-12-25", digest: "39a5456f82992208"}
- id: subjects-087
  text: "Being a parent can bring out strong feelings of every kind, and your children seem to be much on your mind."
  move: complex reflection
  assumes:
  - "I have children"
  examples:
  - "my kids made me a card"
  - "My children are growing up so quickly."
  - "my kids, honestly, one minute they're fighting and the next they're best friends"
  - "my children have their own lives now"
  approval: {by: "starter", date: "2026-12-25", digest: "4a044a9fde72b64d"}
- id: subjects-088
  text: "What is being a parent to your children like at this stage?"
  move: open question
  assumes:
  - "I have children"
  examples:
  - "my kids are teenagers"
  - "I've got two children under five."
  - "so my children are grown, the youngest just left, um, in September"
  - "my kids have activities every night"
  approval: {by: "starter", date: "2026-12-25", digest: "bc75e0262eef55db"}
- id: subjects-089
  text: "What do you most want for your children?"
  move: open question
  assumes:
  - "I have children"
  examples:
  - "i want to set an example for my kids"
  - "My children have started asking questions."
  - "I think about how my kids will look back on it, you know, later on"
  - "my children are doing ok at school"
  approval: {by: "starter", date: "2026-12-25", digest: "ce237bc06952cb72"}
- id: subjects-090
  text: "Alongside thinking about your children, how are you doing yourself?"
  move: open question
  assumes:
  - "I have children"
  examples:
  - "my kids come first"
  - "I do all the school runs for my children."
  - "it's been my kids' stuff all week, dentist, football, parties, all of that"
  - "my kids are home all day at the moment"
  approval: {by: "starter", date: "2026-12-25", digest: "0e54c32f92d34e0a"}
- id: subjects-092
  text: "What happens with your son can touch you in a way few other things do."
  move: complex reflection
  assumes:
  - "I have a son"
  examples:
  - "my son hugged me out of nowhere"
  - "My son said he would rather stay at his dad's."
  - "and my son, um, he asked me if I was happy, just like that"
  - "my son got his results today"
  approval: {by: "starter", date: "2026-12-25", digest: "c0e8242c00153189"}
- id: subjects-093
  text: "You're paying attention to your son, and perhaps thinking about your own part as his parent."
  move: complex reflection
  assumes:
  - "I have a son"
  examples:
  - "my son spends a lot of time in his room"
  - "I try to let my son make his own decisions."
  - "with my son I never know whether to step in or, you know, leave it"
  - "my son copies everything i do"
  approval: {by: "starter", date: "2026-12-25", digest: "65fb8fc1c36cb2af"}
- id: subjects-094
  text: "How would you describe your son, and the way you two are together?"
  move: open question
  assumes:
  - "I have a son"
  examples:
  - "its just me and my son"
  - "My son and I go to the game together sometimes."
  - "my son's quite, I'd say, private, he takes after me"
  - "my son calls on sundays"
  approval: {by: "starter", date: "2026-12-25", digest: "efe0dfe29133e2fd"}
- id: subjects-095
  text: "What are your hopes for your son?"
  move: open question
  assumes:
  - "I have a son"
  examples:
  - "my son is figuring out what to do next"
  - "My son has just started his first job."
  - "my son's talking about leaving college and doing, I don't know, something practical"
  - "my son starts kindergarten soon"
  approval: {by: "starter", date: "2026-12-25", digest: "47986c013f96bc23"}
- id: subjects-096
  text: "What is that like for you, as your son's parent?"
  move: open question
  assumes:
  - "I have a son"
  examples:
  - "my son is moving out"
  - "My son's teacher asked to have a word with me."
  - "so my son's decided he wants to do it all by himself now"
  - "my son told me after the fact"
  approval: {by: "starter", date: "2026-12-25", digest: "bc52b109edc709bf"}
- id: subjects-098
  text: "I imagine what goes on with your daughter is rarely far from your mind."
  move: complex reflection
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter has a new group of friends"
  - "My daughter is expecting her first baby."
  - "my daughter's been a bit, um, up and down since the move"
  - "my daughter is away at university"
  approval: {by: "starter", date: "2026-12-25", digest: "91a02be05db5bb17"}
- id: subjects-099
  text: "Being a parent to your daughter keeps asking new things of you, and this may be one of them."
  move: complex reflection
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter wants more independence"
  - "My daughter has started dating."
  - "my daughter used to tell me everything and now it's, like, bits and pieces"
  - "my daughter asked to move back in"
  approval: {by: "starter", date: "2026-12-25", digest: "ac630ca1c228d9f2"}
- id: subjects-100
  text: "How are things between you and your daughter just now?"
  move: open question
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter and i went shopping yesterday"
  - "My daughter is every bit as stubborn as I am."
  - "we text, my daughter and I, she's not really a phone person"
  - "i have my daughter every other weekend"
  approval: {by: "starter", date: "2026-12-25", digest: "5401ee30a3132d34"}
- id: subjects-101
  text: "What would you most like your daughter to know?"
  move: open question
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter asked if i was alright"
  - "I haven't explained it to my daughter yet."
  - "my daughter's quite hard on herself, she's, you know, a perfectionist"
  - "my daughter thinks i worry too much"
  approval: {by: "starter", date: "2026-12-25", digest: "4d079d348d101bcc"}
- id: subjects-102
  text: "What do you feel as you talk about your daughter?"
  move: open question
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter drew me a picture"
  - "My daughter said something that made me stop and think."
  - "and I watched my daughter walk in and she didn't even look back"
  - "my daughter has a big week coming"
  approval: {by: "starter", date: "2026-12-25", digest: "f4a4622f7818d41e"}
- id: subjects-104
  text: "A pet can be woven right through your days, so what happens with them counts."
  move: complex reflection
  assumes:
  - "I have a pet"
  examples:
  - "my dog gets me up every morning"
  - "My cat sleeps at the end of my bed."
  - "my dog's slowing down a bit, so our walks are, um, shorter now"
  - "took my pet to the vet on monday"
  approval: {by: "starter", date: "2026-12-25", digest: "ad08a2f01a4ea8b2"}
- id: subjects-105
  text: "The bond with a pet can mean more than other people realise."
  move: complex reflection
  assumes:
  - "I have a pet"
  examples:
  - "my dog always knows when somethings up"
  - "I've had my cat since I first left home."
  - "I talk to my pet, like, all the time, I know that sounds daft"
  - "my pet is basically family"
  approval: {by: "starter", date: "2026-12-25", digest: "a99a016277577562"}
- id: subjects-106
  text: "What has your pet brought to your life?"
  move: open question
  assumes:
  - "I have a pet"
  examples:
  - "got my puppy last year"
  - "My cat has been with me through three moves."
  - "I wasn't even a pet person and then I ended up with my dog"
  - "i have two pet guinea pigs"
  approval: {by: "starter", date: "2026-12-25", digest: "f16f9a74c35097b5"}
- id: subjects-107
  text: "What would you like me to know about your pet?"
  move: open question
  assumes:
  - "I have a pet"
  examples:
  - "my dog is a lab mix"
  - "My cat has quite the personality."
  - "so my pet, he's a parrot, he was my aunt's originally"
  - "my pet is sitting next to me now"
  approval: {by: "starter", date: "2026-12-25", digest: "a54b86638b292d32"}
- id: subjects-108
  text: "How has looking after your pet been for you?"
  move: open question
  assumes:
  - "I have a pet"
  examples:
  - "i walk my dog twice a day"
  - "My cat needs special food these days."
  - "my puppy's into everything, shoes, cables, you name it"
  - "i have to find someone to watch my pet"
  approval: {by: "starter", date: "2026-12-25", digest: "e63d1e4e32ef17b1"}
- id: subjects-110
  text: "A boss has a say over a lot of your day, so what they do can carry extra weight."
  move: complex reflection
  assumes:
  - "I have a boss"
  examples:
  - "my boss changed my shifts"
  - "My boss has asked me to lead the next project."
  - "and my boss goes, can we have a chat tomorrow, and that's all he said"
  - "my boss approved the time off"
  approval: {by: "starter", date: "2026-12-25", digest: "efad88a1e214af05"}
- id: subjects-111
  text: "Where you stand with your boss seems to be something you keep an eye on."
  move: complex reflection
  assumes:
  - "I have a boss"
  examples:
  - "my boss is hard to read"
  - "My boss said my work was fine in the review."
  - "my boss copied me in on this email and I'm like, okay, what does that mean"
  - "my boss doesnt give much feedback"
  approval: {by: "starter", date: "2026-12-25", digest: "d34ec7b3a8912eaf"}
- id: subjects-112
  text: "How would you describe working with your boss?"
  move: open question
  assumes:
  - "I have a boss"
  examples:
  - "my boss is very hands on"
  - "I meet with my boss every other week."
  - "so my boss is, like, friendly one day and all business the next"
  - "my boss mostly leaves me to it"
  approval: {by: "starter", date: "2026-12-25", digest: "2f6b11ac603a7a2e"}
- id: subjects-113
  text: "What would you like from your boss, ideally?"
  move: open question
  assumes:
  - "I have a boss"
  examples:
  - "my boss said she'd look into it"
  - "My boss knows I have a lot on."
  - "I mentioned it to my boss and he was sort of, yeah, we'll see"
  - "my boss asked what i need"
  approval: {by: "starter", date: "2026-12-25", digest: "d838975c863a48db"}
- id: subjects-114
  text: "What did you make of that, where your boss is concerned?"
  move: open question
  assumes:
  - "I have a boss"
  examples:
  - "my boss brought it up in the meeting"
  - "My boss gave the account to someone else."
  - "then my boss pulled me aside and said I'd been, um, noticed"
  - "my boss messaged me on the weekend"
  approval: {by: "starter", date: "2026-12-25", digest: "2719feafe7dc2694"}
- id: subjects-116
  text: "The people you work alongside can make a real difference to how a day goes."
  move: complex reflection
  assumes:
  - "I have coworkers"
  examples:
  - "my coworkers are a chatty bunch"
  - "My colleagues covered for me last week."
  - "it depends which of my coworkers are on, like, some shifts fly by"
  - "two of my coworkers just left"
  approval: {by: "starter", date: "2026-12-25", digest: "95ff917bad28df9d"}
- id: subjects-117
  text: "You seem to notice how things are among your colleagues, and where you fit in."
  move: complex reflection
  assumes:
  - "I have coworkers"
  examples:
  - "my coworkers go for lunch together"
  - "My colleagues are all quite a bit younger than me."
  - "there's sort of little groups among my coworkers, you know how it is"
  - "my coworkers come to me with questions"
  approval: {by: "starter", date: "2026-12-25", digest: "61b6c5f6a1013642"}
- id: subjects-118
  text: "How do you get on with the people you work with?"
  move: open question
  assumes:
  - "I have coworkers"
  examples:
  - "i share an office with three coworkers"
  - "I've got a new set of colleagues since the reshuffle."
  - "my coworkers and I, we, uh, mainly talk about work stuff"
  - "my coworkers invited me out friday"
  approval: {by: "starter", date: "2026-12-25", digest: "1331e591b854b5c3"}
- id: subjects-119
  text: "What would you like your colleagues to understand about you?"
  move: open question
  assumes:
  - "I have coworkers"
  examples:
  - "my coworkers dont know much about me"
  - "My colleagues assume I'm happy to take things on."
  - "one of my coworkers asked if I was okay and I just said tired"
  - "i keep it professional with my coworkers"
  approval: {by: "starter", date: "2026-12-25", digest: "0a37b612c4058568"}
- id: subjects-120
  text: "How does what happens with your colleagues affect the rest of your day?"
  move: open question
  assumes:
  - "I have coworkers"
  examples:
  - "my coworkers were talking about it all morning"
  - "One of my colleagues made a comment in the team meeting."
  - "so my coworkers and I had this whole back and forth about who does what"
  - "my coworkers brought in a cake"
  approval: {by: "starter", date: "2026-12-25", digest: "9f962571153c90c3"}
- id: subjects-122
  text: "A job takes up a good share of life, so what happens there rarely stays there."
  move: complex reflection
  assumes:
  - "I have a job"
  examples:
  - "its the busy season at my job"
  - "They're reorganizing things where I work."
  - "I get home from my job and I'm still kind of going over the day"
  - "my job has been calmer this month"
  approval: {by: "starter", date: "2026-12-25", digest: "78c7c456eb8eda03"}
- id: subjects-123
  text: "You seem to be taking stock of your job, what it asks of you and what it gives back."
  move: complex reflection
  assumes:
  - "I have a job"
  examples:
  - "my job pays ok but the commute is long"
  - "I'm good at my job, though it isn't what I trained for."
  - "I mean my job's steady, it's got benefits, it's just, you know, a job"
  - "my job comes with more responsibility now"
  approval: {by: "starter", date: "2026-12-25", digest: "56b9d77c013cbc68"}
- id: subjects-124
  text: "What is an ordinary day in your job like for you?"
  move: open question
  assumes:
  - "I have a job"
  examples:
  - "i work as a nurse"
  - "My job is in accounts at a small firm."
  - "I work in a kitchen, so it's, like, split shifts and weekends"
  - "started my job in january"
  approval: {by: "starter", date: "2026-12-25", digest: "9c9609577607434f"}
- id: subjects-125
  text: "What matters most to you in your work?"
  move: open question
  assumes:
  - "I have a job"
  examples:
  - "theres a chance to move up at my job"
  - "My job lets me choose my own hours."
  - "I took this job for the money, really, and then sort of stayed"
  - "my job involves a lot of helping people"
  approval: {by: "starter", date: "2026-12-25", digest: "243a43ceacdb1f78"}
- id: subjects-126
  text: "If you could keep one thing about your job and change another, what would they be?"
  move: open question
  assumes:
  - "I have a job"
  examples:
  - "my job has good days and bad days"
  - "Some parts of my job suit me more than others."
  - "my job's, eh, it's alright, there's a lot of meetings"
  - "my job isnt quite what i expected"
  approval: {by: "starter", date: "2026-12-25", digest: "ce3161a5693bd37d"}
- id: subjects-128
  text: "Looking for work means putting yourself forward without knowing what will come back, and that can take something out of you."
  move: complex reflection
  assumes:
  - "I am looking for work"
  examples:
  - "im job hunting and waiting to hear from two places"
  - "I'm looking for work, and each application takes hours."
  - "I'm applying for jobs and you just, like, send it off and wait"
  - "looking for a job, had a phone screen today"
  approval: {by: "starter", date: "2026-12-25", digest: "3fda5552b535b1d4"}
- id: subjects-129
  text: "A search for work can be about more than a wage. It may touch on what you want life to look like."
  move: complex reflection
  assumes:
  - "I am looking for work"
  examples:
  - "im looking for work closer to home"
  - "I'm looking for a job in a different field this time."
  - "I'm looking for work but I don't want to just grab anything, you know"
  - "job searching for something with regular hours"
  approval: {by: "starter", date: "2026-12-25", digest: "9cfedff52c017cb1"}
- id: subjects-130
  text: "How is the search for work affecting you from day to day?"
  move: open question
  assumes:
  - "I am looking for work"
  examples:
  - "i look for work every morning on the job sites"
  - "I'm looking for a job and it fills most of my week."
  - "I'm still looking for work, some days I do loads and some days nothing"
  - "been looking for work a while now"
  approval: {by: "starter", date: "2026-12-25", digest: "96f69ea93dc6059a"}
- id: subjects-131
  text: "What kind of work would you be glad to find?"
  move: open question
  assumes:
  - "I am looking for work"
  examples:
  - "looking for work, used to be in retail"
  - "I'm looking for my first job after graduating."
  - "I'm looking for work, pretty much, uh, anything local at this point"
  - "im applying for all sorts of jobs"
  approval: {by: "starter", date: "2026-12-25", digest: "6215ccfa0a8894d6"}
- id: subjects-132
  text: "What would be most useful to you at this point in looking for work?"
  move: open question
  assumes:
  - "I am looking for work"
  examples:
  - "im looking for a job and just redid my resume"
  - "I'm looking for work and have an interview on Thursday."
  - "so I'm job hunting and someone said try networking, which, okay"
  - "looking for work, signed up for a course too"
  approval: {by: "starter", date: "2026-12-25", digest: "c36c645a5b779b43"}
- id: subjects-134
  text: "School can be a whole world of its own, with the work and the people all in one place."
  move: complex reflection
  assumes:
  - "I go to school"
  examples:
  - "everyone at my school knows each other"
  - "I go to a big school and there is always something going on."
  - "at my school it's like, there's lessons and then there's all the other stuff"
  - "i started at a new school this year"
  approval: {by: "starter", date: "2026-12-25", digest: "f8b178d15474b5f7"}
- id: subjects-135
  text: "How things go at school can follow you into the rest of your day."
  move: complex reflection
  assumes:
  - "I go to school"
  examples:
  - "i get home from school and go straight to my room"
  - "I had a pretty decent day at school."
  - "something happened at my school at lunch and I've been, like, thinking about it"
  - "my school gives a lot of homework"
  approval: {by: "starter", date: "2026-12-25", digest: "7f6ac87835b6a9ad"}
- id: subjects-136
  text: "What is school like for you at the moment?"
  move: open question
  assumes:
  - "I go to school"
  examples:
  - "i go to school full time"
  - "My school changed our timetable this term."
  - "yeah I'm still in school, I've got, um, two more years"
  - "my school is pretty competitive"
  approval: {by: "starter", date: "2026-12-25", digest: "b5f4e8fbefe25c2e"}
- id: subjects-137
  text: "Which part of school takes up the most room in your mind?"
  move: open question
  assumes:
  - "I go to school"
  examples:
  - "lots going on at my school right now"
  - "At school I've got projects, clubs and applications all at once."
  - "I go to school and there's grades and friends and teachers and, yeah"
  - "my school wants us to pick subjects soon"
  approval: {by: "starter", date: "2026-12-25", digest: "04633dfc6cf34ff0"}
- id: subjects-138
  text: "Who at school, if anyone, do you find easy to talk to?"
  move: open question
  assumes:
  - "I go to school"
  examples:
  - "i mostly keep to myself at my school"
  - "One of the teachers at my school asked how I was."
  - "there's a few people I sit with at school, we're sort of friends"
  - "my school has a counselor i think"
  approval: {by: "starter", date: "2026-12-25", digest: "1ac8cd160ae7f5ac"}
- id: subjects-140
  text: "Classes ask for your time and attention, whatever else is going on in your life."
  move: complex reflection
  assumes:
  - "I take classes"
  examples:
  - "i take classes on top of working"
  - "I have assignments due in three of my classes."
  - "my classes just keep going, you know, there's always the next reading"
  - "missed a couple of my classes last week"
  approval: {by: "starter", date: "2026-12-25", digest: "bd0065b79da1b826"}
- id: subjects-141
  text: "How your classes go may matter to you beyond the marks themselves."
  move: complex reflection
  assumes:
  - "I take classes"
  examples:
  - "i need these classes im taking for nursing"
  - "I'm taking classes again after ten years away."
  - "I'm doing okay in my classes, like, mostly Bs, which is fine I guess"
  - "im paying for my classes myself"
  approval: {by: "starter", date: "2026-12-25", digest: "4c86ba9ff9fd270f"}
- id: subjects-142
  text: "How are you finding your classes?"
  move: open question
  assumes:
  - "I take classes"
  examples:
  - "my classes started two weeks ago"
  - "I'm taking classes in statistics and biology."
  - "I switched some of my classes around so, uh, it's all new people"
  - "my classes are bigger this year"
  approval: {by: "starter", date: "2026-12-25", digest: "022cdaada766ad7c"}
- id: subjects-143
  text: "What do you hope your classes will lead to?"
  move: open question
  assumes:
  - "I take classes"
  examples:
  - "im taking classes toward a business degree"
  - "I only have a few of my classes left to finish."
  - "I signed up for these classes kind of on a whim, honestly"
  - "i take classes at the community college"
  approval: {by: "starter", date: "2026-12-25", digest: "349ebf850f3d45eb"}
- id: subjects-144
  text: "How do your classes fit with the rest of your life?"
  move: open question
  assumes:
  - "I take classes"
  examples:
  - "my classes run until six most days"
  - "I travel an hour each way to my classes."
  - "I do my classes and then pick up the kids and then, like, study after"
  - "i take classes on weekends"
  approval: {by: "starter", date: "2026-12-25", digest: "b0c9776473a06a21"}
- id: subjects-146
  text: "Exams can take up room in your head even when you're away from your books."
  move: complex reflection
  assumes:
  - "I have exams"
  examples:
  - "i have exams so i study most evenings"
  - "I took a day off, though I have exams soon."
  - "I was out with people and I'm thinking, I've got exams, I've got exams"
  - "counting the days till my exams"
  approval: {by: "starter", date: "2026-12-25", digest: "8e9d1f31242c54b6"}
- id: subjects-147
  text: "I imagine you'd like these exams to show what you can really do."
  move: complex reflection
  assumes:
  - "I have exams"
  examples:
  - "did ok on the practice papers for my exams"
  - "I have exams and I know the material fairly well."
  - "with my exams it kind of depends what comes up on the day, you know"
  - "ive put a lot of hours in for my exams"
  approval: {by: "starter", date: "2026-12-25", digest: "a2926b5003265e79"}
- id: subjects-148
  text: "How are you feeling about your exams at this point?"
  move: open question
  assumes:
  - "I have exams"
  examples:
  - "my exams start monday"
  - "I'm about halfway through my exams."
  - "so I have exams and they just, um, put the dates up"
  - "i have two exams left"
  approval: {by: "starter", date: "2026-12-25", digest: "898bef59f0f51e4c"}
- id: subjects-149
  text: "What do these exams mean for you?"
  move: open question
  assumes:
  - "I have exams"
  examples:
  - "my exams count for most of the grade"
  - "I have exams to pass before I can qualify."
  - "everyone keeps asking about my exams, like, the whole family"
  - "i have entrance exams this year"
  approval: {by: "starter", date: "2026-12-25", digest: "a7ff5a2f1f017904"}
- id: subjects-150
  text: "How are you looking after yourself around your exams?"
  move: open question
  assumes:
  - "I have exams"
  examples:
  - "i have exams so im in the library all day"
  - "I've made a revision timetable for my exams."
  - "I've got exams so it's been, like, coffee and flashcards basically"
  - "staying up late because i have exams"
  approval: {by: "starter", date: "2026-12-25", digest: "c3e91e69f692c805"}
- id: subjects-152
  text: "Money problems have a way of getting into all sorts of other decisions."
  move: complex reflection
  assumes:
  - "I have money problems"
  examples:
  - "im short on money so i said no to the trip"
  - "Because of my money problems I check every price."
  - "we're struggling for money so it's like, do I drive or do I walk"
  - "cant afford to move with my money problems"
  approval: {by: "starter", date: "2026-12-25", digest: "f41248054631c179"}
- id: subjects-153
  text: "Behind the money problems, I imagine there's a wish for some room to breathe."
  move: complex reflection
  assumes:
  - "I have money problems"
  examples:
  - "money is a problem but i picked up extra shifts"
  - "I'm slowly getting on top of my money problems."
  - "I've got money troubles and as soon as one thing's paid there's, you know, another"
  - "im broke until payday"
  approval: {by: "starter", date: "2026-12-25", digest: "5774bb3a5858b3c8"}
- id: subjects-154
  text: "Which part of the money situation feels most pressing to you?"
  move: open question
  assumes:
  - "I have money problems"
  examples:
  - "i have money problems, a few different bills"
  - "My money problems are a mix of loans and rent."
  - "money's a struggle, there's the electric, the phone, the, uh, insurance"
  - "behind on a couple of things, money is bad"
  approval: {by: "starter", date: "2026-12-25", digest: "e68db3538ed94644"}
- id: subjects-155
  text: "How are the money problems affecting you, beyond the numbers?"
  move: open question
  assumes:
  - "I have money problems"
  examples:
  - "i keep my money problems to myself"
  - "I'm about four hundred short each month."
  - "I'm having money trouble and I keep, like, opening the bank app"
  - "my money problems started when my hours dropped"
  approval: {by: "starter", date: "2026-12-25", digest: "9555e572d5078fb4"}
- id: subjects-156
  text: "What has helped, even a little, in managing the money problems?"
  move: open question
  assumes:
  - "I have money problems"
  examples:
  - "made a list of everything because of my money problems"
  - "I've had money problems before and got by."
  - "we're hard up so I rang the bank and they, um, said they'd see"
  - "money is tight but im scraping through"
  approval: {by: "starter", date: "2026-12-25", digest: "6b7cee6fca83353a"}
- id: subjects-158
  text: "Nobody chose the pandemic, and you've had to find your own way through what it changed."
  move: complex reflection
  assumes:
  - "The pandemic affects me"
  examples:
  - "ive had to get used to a lot with the pandemic"
  - "The pandemic made me rethink how I live."
  - "with the pandemic I just sort of made up a new routine as I went"
  - "covid changed how i do my job"
  approval: {by: "starter", date: "2026-12-25", digest: "bdafcaabc7b391d8"}
- id: subjects-159
  text: "The pandemic touched everyone differently, and your own experience of it counts."
  move: complex reflection
  assumes:
  - "The pandemic affects me"
  examples:
  - "the pandemic affected me less than some people"
  - "I know everyone went through it, but the pandemic hit me too."
  - "the pandemic's been, I don't know, weird for me, good in bits"
  - "lockdown affected me more than i expected"
  approval: {by: "starter", date: "2026-12-25", digest: "ad79269cbde784af"}
- id: subjects-160
  text: "What has the pandemic changed most for you?"
  move: open question
  assumes:
  - "The pandemic affects me"
  examples:
  - "my life is different since the pandemic"
  - "The pandemic affected my work, my family, all of it."
  - "before covid I was out all the time and now, um, not so much"
  - "the pandemic threw off my whole year"
  approval: {by: "starter", date: "2026-12-25", digest: "71f4a018b687f74e"}
- id: subjects-161
  text: "What has helped you through the changes the pandemic brought?"
  move: open question
  assumes:
  - "The pandemic affects me"
  examples:
  - "the pandemic has me doing video calls instead"
  - "I started walking every day because of the pandemic."
  - "the pandemic's kept me in a lot so I've been, like, finding things to do"
  - "taking the pandemic a day at a time, it affects me a lot"
  approval: {by: "starter", date: "2026-12-25", digest: "72741d6091497edc"}
- id: subjects-162
  text: "Thinking of life before the pandemic, what would you most like to carry forward?"
  move: open question
  assumes:
  - "The pandemic affects me"
  examples:
  - "the pandemic stopped my usual activities"
  - "I saw far more people before the pandemic changed things for me."
  - "I had a whole rhythm going and the pandemic just, you know, ended it"
  - "still adjusting to what the pandemic did to my life"
  approval: {by: "starter", date: "2026-12-25", digest: "edff1b2b1ca460b3"}
- id: subjects-164
  text: "When you feel depressed, ordinary things can take more effort than anyone sees."
  move: complex reflection
  assumes:
  - "I feel depressed"
  examples:
  - "im depressed but i did the dishes today"
  - "I feel depressed, so the laundry tends to pile up."
  - "I'm depressed and I, um, I answer messages eventually, it takes me a while"
  - "nobody would guess i feel depressed"
  approval: {by: "starter", date: "2026-12-25", digest: "5ec55e20721645c4"}
- id: subjects-165
  text: "You feel depressed, and you're also watching how it works and trying to make sense of it."
  move: complex reflection
  assumes:
  - "I feel depressed"
  examples:
  - "i get more depressed on weekends"
  - "I've noticed I feel depressed after being on my own a while."
  - "I feel depressed and I can't tell if it's the weather or, like, something else"
  - "my depression comes in waves"
  approval: {by: "starter", date: "2026-12-25", digest: "62004e5821e2dca1"}
- id: subjects-166
  text: "How does feeling depressed change from one day to the next for you?"
  move: open question
  assumes:
  - "I feel depressed"
  examples:
  - "i feel depressed, today is about average"
  - "I've felt depressed on and off since the autumn."
  - "yeah I'm still depressed, yesterday was, uh, a bit different though"
  - "feeling depressed most of this week"
  approval: {by: "starter", date: "2026-12-25", digest: "1f0415cc18323d16"}
- id: subjects-167
  text: "When the depressed feeling eases, even slightly, what tends to be going on?"
  move: open question
  assumes:
  - "I feel depressed"
  examples:
  - "im depressed, music helps sometimes"
  - "I feel depressed, though I got outside for a bit earlier."
  - "I'm depressed but it's not, like, every single minute"
  - "i feel less depressed when im busy"
  approval: {by: "starter", date: "2026-12-25", digest: "e130da9450bda4fe"}
- id: subjects-168
  text: "What would you like people to understand about how it is to feel depressed?"
  move: open question
  assumes:
  - "I feel depressed"
  examples:
  - "im depressed and people just think im tired"
  - "I told someone that I feel depressed."
  - "I feel depressed and it's hard to, you know, put it into words"
  - "i feel depressed even when things look fine"
  approval: {by: "starter", date: "2026-12-25", digest: "5dad3a7c85042d0b"}
- id: subjects-170
  text: "Feeling anxious can keep part of you on watch, whatever else you're doing."
  move: complex reflection
  assumes:
  - "I feel anxious"
  examples:
  - "i feel anxious in the background all day"
  - "I was anxious the whole way through dinner."
  - "I'm anxious even when I'm just, um, sitting watching TV"
  - "i still get things done but im anxious"
  approval: {by: "starter", date: "2026-12-25", digest: "df29410f64615972"}
- id: subjects-171
  text: "You're getting to know the pattern of your anxious feelings from the inside."
  move: complex reflection
  assumes:
  - "I feel anxious"
  examples:
  - "i get anxious mostly before i leave the house"
  - "I feel anxious beforehand, and then it usually settles."
  - "my anxiety sort of builds up through the afternoon, I've noticed"
  - "im less anxious when i have a plan"
  approval: {by: "starter", date: "2026-12-25", digest: "14ceea92554338d5"}
- id: subjects-172
  text: "What tends to go through your mind when you feel anxious?"
  move: open question
  assumes:
  - "I feel anxious"
  examples:
  - "i felt anxious again this morning"
  - "I feel anxious whenever the phone rings."
  - "so I was on the bus and I just got, you know, really anxious"
  - "im anxious about next week"
  approval: {by: "starter", date: "2026-12-25", digest: "8f55eeada9e74bb3"}
- id: subjects-173
  text: "What have you found that settles the anxious feeling, even briefly?"
  move: open question
  assumes:
  - "I feel anxious"
  examples:
  - "my anxiety lasts an hour or so"
  - "I've tried a few things for when I feel anxious."
  - "when I'm anxious I kind of pace about, or tidy, or whatever"
  - "i feel anxious on and off"
  approval: {by: "starter", date: "2026-12-25", digest: "a4d1f204fe0a0728"}
- id: subjects-174
  text: "If feeling anxious took up less room, what would you do with the space?"
  move: open question
  assumes:
  - "I feel anxious"
  examples:
  - "i plan my day around my anxiety"
  - "I feel anxious, so I stick to places I know."
  - "I used to just say yes to stuff and now I get anxious and, um, think first"
  - "being anxious takes up a lot of my time"
  approval: {by: "starter", date: "2026-12-25", digest: "f22ae79d6e005ba7"}
- id: subjects-176
  text: "Stress can use up energy that you'd rather be spending elsewhere."
  move: complex reflection
  assumes:
  - "I feel stressed"
  examples:
  - "im stressed and by evening im done"
  - "I feel stressed, so my own things get pushed back."
  - "I'm stressed and the weekend just kind of goes on catching up"
  - "too stressed to read like i used to"
  approval: {by: "starter", date: "2026-12-25", digest: "0cad8da16d2b4128"}
- id: subjects-177
  text: "You seem to have a sense of what stress does to you, and perhaps of where your limits are."
  move: complex reflection
  assumes:
  - "I feel stressed"
  examples:
  - "i can tell im stressed when i stop replying"
  - "I'm stressed, though a bit of pressure usually suits me."
  - "I feel stressed but it's, um, manageable, as long as nothing else gets added"
  - "im a bit less stressed than last week"
  approval: {by: "starter", date: "2026-12-25", digest: "3801bee6c763508d"}
- id: subjects-178
  text: "Of the things that feed the stress, which one counts most?"
  move: open question
  assumes:
  - "I feel stressed"
  examples:
  - "im stressed about a few things"
  - "I feel stressed between home, work and everything else."
  - "it's lots of little stuff, you know, and I end up stressed"
  - "stressed with everything going on"
  approval: {by: "starter", date: "2026-12-25", digest: "ec1c0be521226d01"}
- id: subjects-179
  text: "What gives you a break from the stress, if anything does?"
  move: open question
  assumes:
  - "I feel stressed"
  examples:
  - "i feel stressed from the minute i get up"
  - "I've been stressed for most of the month."
  - "I'm stressed, I mean, I try and switch off in the evenings"
  - "im stressed but i have friday off"
  approval: {by: "starter", date: "2026-12-25", digest: "f2f5f476146aa0e7"}
- id: subjects-180
  text: "How can you tell when your stress is rising or easing?"
  move: open question
  assumes:
  - "I feel stressed"
  examples:
  - "my stress goes up and down"
  - "I didn't realise how stressed I was until I stopped."
  - "some days I'm really stressed and some it's, like, fine, sort of"
  - "i feel more stressed at the end of the month"
  approval: {by: "starter", date: "2026-12-25", digest: "0400792af4ce00fd"}
- id: subjects-182
  text: "Feeling lonely may say something about how much real connection matters to you."
  move: complex reflection
  assumes:
  - "I feel lonely"
  examples:
  - "i feel lonely even though i know lots of people"
  - "I'm lonely, and small talk doesn't quite do it."
  - "I feel lonely, like, I used to have someone to tell the little things"
  - "had a nice chat today but im still lonely"
  approval: {by: "starter", date: "2026-12-25", digest: "f0ba24134aa484f0"}
- id: subjects-183
  text: "Loneliness can be hard to see from the outside, and you're putting yours into words."
  move: complex reflection
  assumes:
  - "I feel lonely"
  examples:
  - "i dont usually admit im lonely"
  - "I feel lonely, although I keep myself busy."
  - "people think I like my own company and, well, I do, but I'm lonely"
  - "im lonely in a quiet sort of way"
  approval: {by: "starter", date: "2026-12-25", digest: "3af72df4ce8c067e"}
- id: subjects-184
  text: "When do you notice the loneliness most, and when least?"
  move: open question
  assumes:
  - "I feel lonely"
  examples:
  - "i feel lonely on and off"
  - "I've felt lonely since things changed last year."
  - "the lonely feeling just sort of, I don't know, comes over me"
  - "felt lonely again yesterday"
  approval: {by: "starter", date: "2026-12-25", digest: "0c4676a33442705e"}
- id: subjects-185
  text: "What kind of company would ease the lonely feeling for you?"
  move: open question
  assumes:
  - "I feel lonely"
  examples:
  - "im lonely and thought about joining something"
  - "I feel lonely, though I do talk to people online."
  - "I'm lonely but I'm not, like, a big party person"
  - "i feel lonely so i go sit in the cafe"
  approval: {by: "starter", date: "2026-12-25", digest: "b8b6ac53bd1b6eda"}
- id: subjects-186
  text: "What do you usually do when the loneliness comes?"
  move: open question
  assumes:
  - "I feel lonely"
  examples:
  - "i get lonely late at night"
  - "I feel lonely when I see other people's photos."
  - "it gets quiet and I feel lonely and, yeah, that's the evening"
  - "lonely again now the visit is over"
  approval: {by: "starter", date: "2026-12-25", digest: "a6d293aeb6d4c45d"}
- id: subjects-188
  text: "Feeling angry often points to something that matters to you."
  move: complex reflection
  assumes:
  - "I feel angry"
  examples:
  - "im angry about the way it was handled"
  - "I feel angry because I put so much into it."
  - "it's not even the thing itself, I'm angry about, like, the principle"
  - "im angry that nobody asked me"
  approval: {by: "starter", date: "2026-12-25", digest: "584b047d81c7005f"}
- id: subjects-189
  text: "Anger can take a lot of energy, whether you show it or hold it in."
  move: complex reflection
  assumes:
  - "I feel angry"
  examples:
  - "i feel angry but i keep it to myself"
  - "I was so angry that I had to go for a walk."
  - "I get angry and then I'm, um, going over it for hours"
  - "im angry and it shows on my face"
  approval: {by: "starter", date: "2026-12-25", digest: "f88f971f4228d3fb"}
- id: subjects-190
  text: "What other feelings, if any, sit alongside the anger?"
  move: open question
  assumes:
  - "I feel angry"
  examples:
  - "i feel angry and kind of strange"
  - "I'm angry, and I'm not sure that's all it is."
  - "I'm angry, or, I don't know, mostly angry"
  - "more angry than i expected to be"
  approval: {by: "starter", date: "2026-12-25", digest: "de4a05c7e0b6c2a4"}
- id: subjects-191
  text: "What happens in you when the anger starts to build?"
  move: open question
  assumes:
  - "I feel angry"
  examples:
  - "i get angry pretty quickly"
  - "I felt myself getting angry during the call."
  - "little things, like, the traffic or whatever, and I'm angry"
  - "i got angry again today"
  approval: {by: "starter", date: "2026-12-25", digest: "5e6591f400a00a90"}
- id: subjects-192
  text: "What would need to happen for the anger to settle a little?"
  move: open question
  assumes:
  - "I feel angry"
  examples:
  - "been angry about it all week"
  - "I'm less angry than I was, but it's there."
  - "I keep thinking I'm over it and then, nope, I'm angry"
  - "im angry and nothing has been said since"
  approval: {by: "starter", date: "2026-12-25", digest: "9f4c346a19aee686"}
- id: subjects-194
  text: "Poor sleep tends to spill over into the day and make other things harder."
  move: complex reflection
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly so i nap after work"
  - "I don't sleep well, and I'm foggy until lunchtime."
  - "I sleep badly and then it's, um, coffee all morning"
  - "bad sleep again and i had an early start"
  approval: {by: "starter", date: "2026-12-25", digest: "f35b5c8c02dfa1eb"}
- id: subjects-195
  text: "When you sleep badly, rest can become something you have to think about, when you'd like it just to happen."
  move: complex reflection
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly so i got blackout curtains"
  - "I've been tracking it because I sleep so badly."
  - "I sleep badly and I've done the tea, the podcasts, all that"
  - "never used to sleep this badly"
  approval: {by: "starter", date: "2026-12-25", digest: "274a2b81741cc44d"}
- id: subjects-196
  text: "What is a typical night like when you sleep badly?"
  move: open question
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly most nights"
  - "My sleep has been poor for a few months."
  - "yeah, I don't sleep great, never really have"
  - "slept badly again"
  approval: {by: "starter", date: "2026-12-25", digest: "fda33d813c8552f6"}
- id: subjects-197
  text: "What seems different on the nights when your sleep is a little better?"
  move: open question
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly but last night was ok"
  - "I sleep worse during the week than at weekends."
  - "I sleep badly, like, four nights out of seven, it varies"
  - "my bad sleep comes in patches"
  approval: {by: "starter", date: "2026-12-25", digest: "3ee68f06aacf1a44"}
- id: subjects-198
  text: "How do you spend the last hour before you try to sleep?"
  move: open question
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly, takes ages to wind down"
  - "I sleep badly and my bedtime is all over the place."
  - "I get in late and eat and then, uh, I don't sleep well"
  - "i sleep badly even when im tired"
  approval: {by: "starter", date: "2026-12-25", digest: "02e908f05a55f642"}
- id: subjects-200
  text: "When a relationship ends, the feelings can be mixed, and they can shift from one day to the next."
  move: complex reflection
  assumes:
  - "My relationship ended"
  examples:
  - "since we broke up some days are fine"
  - "My relationship ended, and part of me is relieved."
  - "we broke up and I was okay and then, like, a song came on"
  - "the breakup was mutual, mostly"
  approval: {by: "starter", date: "2026-12-25", digest: "4816d094f345b251"}
- id: subjects-201
  text: "The end of a relationship can change lots of small things as well as the big ones."
  move: complex reflection
  assumes:
  - "My relationship ended"
  examples:
  - "cooking for one since we split up"
  - "Now that my relationship has ended, my weekends are free."
  - "since the breakup I've had to, you know, sort the bills, the lease, all that"
  - "we broke up so i take a different route now"
  approval: {by: "starter", date: "2026-12-25", digest: "392db42c04d814ae"}
- id: subjects-202
  text: "How have your days changed since the relationship ended?"
  move: open question
  assumes:
  - "My relationship ended"
  examples:
  - "my relationship ended in the summer"
  - "I've been staying with a cousin since we broke up."
  - "we ended it and I've just been, um, keeping busy really"
  - "got my own place after my breakup"
  approval: {by: "starter", date: "2026-12-25", digest: "b22de19636c256af"}
- id: subjects-203
  text: "What are you still making sense of about the way the relationship ended?"
  move: open question
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up kind of suddenly"
  - "My relationship ended, though it had been coming for a while."
  - "we had this talk and by the end of it we'd, like, broken up"
  - "we split up over a few different things"
  approval: {by: "starter", date: "2026-12-25", digest: "37b62d0a3075aee6"}
- id: subjects-204
  text: "With the relationship over, what do you find you need most?"
  move: open question
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up and people say get back out there"
  - "My relationship is over and I'm working out what's next."
  - "so it's over, we've split, and I'm sort of just here"
  - "single again since my relationship ended"
  approval: {by: "starter", date: "2026-12-25", digest: "3e8cbbc1c601862d"}
- id: subjects-206
  text: "You have your own view of your drinking, and you're willing to take a look at it."
  move: complex reflection
  assumes:
  - "I drink alcohol"
  examples:
  - "i drink about the same as everyone i know"
  - "I drink alcohol, but I've never really added it up."
  - "I mean I drink, sure, I wouldn't say it's, like, a huge amount"
  - "i probably drink a bit more than i used to"
  approval: {by: "starter", date: "2026-12-25", digest: "cdee9f425cea2238"}
- id: subjects-207
  text: "Drinking can be tied up with certain times, places or people, and you know best how that works for you."
  move: complex reflection
  assumes:
  - "I drink alcohol"
  examples:
  - "i drink when we go out after work"
  - "I usually pour a glass of wine while I cook."
  - "there's always beer at my family's things so, you know, I have some"
  - "i only drink alcohol at home"
  approval: {by: "starter", date: "2026-12-25", digest: "31e873e3a7b8a5c4"}
- id: subjects-208
  text: "What do you get from drinking, and what do you like less about it?"
  move: open question
  assumes:
  - "I drink alcohol"
  examples:
  - "i like a beer in the evening"
  - "I drink whisky now and then, sometimes more than I planned."
  - "I drink, it's just kind of what we do, isn't it"
  - "had a few drinks last night"
  approval: {by: "starter", date: "2026-12-25", digest: "98365621e1bebdd8"}
- id: subjects-209
  text: "How do you feel about your drinking as it is now?"
  move: open question
  assumes:
  - "I drink alcohol"
  examples:
  - "i drink about two bottles of wine a week"
  - "I've been drinking alcohol since I was eighteen."
  - "so I drink, uh, four or five when I'm out, I guess"
  - "i switched from spirits to beer"
  approval: {by: "starter", date: "2026-12-25", digest: "354e7883b6b24dfa"}
- id: subjects-210
  text: "How would you know if your drinking was no longer suiting you?"
  move: open question
  assumes:
  - "I drink alcohol"
  examples:
  - "i drink but i always get to work"
  - "I drink alcohol, and someone did comment on it once."
  - "I drink, yeah, but I can go a few days without, no bother"
  - "my drinking varies week to week"
  approval: {by: "starter", date: "2026-12-25", digest: "3aa5279b0a79780e"}
- id: subjects-212
  text: "Smoking can get bound up with the rhythm of a day, so there may be more to it than the cigarette."
  move: complex reflection
  assumes:
  - "I smoke"
  examples:
  - "i smoke one with my morning coffee"
  - "I always smoke when I'm driving."
  - "after I eat I go out for a smoke, it's just, like, automatic"
  - "i smoke with the same people at work"
  approval: {by: "starter", date: "2026-12-25", digest: "3b64c7a23fc87db9"}
- id: subjects-213
  text: "You know your own smoking better than anyone, and what you do about it is yours to decide."
  move: complex reflection
  assumes:
  - "I smoke"
  examples:
  - "i smoke and i know what the packet says"
  - "I smoke, and people do bring it up."
  - "yeah I smoke, I've thought about it, I go back and forth"
  - "i smoke less than i used to"
  approval: {by: "starter", date: "2026-12-25", digest: "7c8c0bfe2a3b9e59"}
- id: subjects-214
  text: "What does smoking do for you these days?"
  move: open question
  assumes:
  - "I smoke"
  examples:
  - "ive smoked since i was sixteen"
  - "I smoke a pack every couple of days."
  - "I started smoking in college and just, you know, carried on"
  - "i smoke more some days than others"
  approval: {by: "starter", date: "2026-12-25", digest: "429fde0403b58ea0"}
- id: subjects-215
  text: "Where do you see smoking in your life a few years from now?"
  move: open question
  assumes:
  - "I smoke"
  examples:
  - "i smoke, so did both my parents"
  - "I never thought I'd still be smoking at forty."
  - "I smoke for now, I mean, it's not top of my list"
  - "i smoke and the price keeps going up"
  approval: {by: "starter", date: "2026-12-25", digest: "41d9afb30b257d30"}
- id: subjects-216
  text: "What do you notice about the times when you smoke more, and the times when you smoke less?"
  move: open question
  assumes:
  - "I smoke"
  examples:
  - "i smoke more at weekends"
  - "I hardly smoked when I was away."
  - "I smoke anywhere from, like, five to twenty, it depends"
  - "smoked quite a few yesterday"
  approval: {by: "starter", date: "2026-12-25", digest: "3261df1b4a686e3f"}
- id: subjects-218
  text: "You'll have your own reasons for using drugs, and perhaps your own questions about it too."
  move: complex reflection
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs to switch off"
  - "I use drugs, and I'm not sure what I think about it."
  - "I take drugs and it's, like, it does something for me, or it did"
  - "i use drugs but i have my rules"
  approval: {by: "starter", date: "2026-12-25", digest: "a253f7cdf44ccf51"}
- id: subjects-219
  text: "Drug use can be hard to talk about without feeling judged, and you're talking about yours."
  move: complex reflection
  assumes:
  - "I use drugs"
  examples:
  - "not many people know i use drugs"
  - "I use drugs and I hold down a job."
  - "I use drugs and people hear that and, you know, they get a picture"
  - "i dont usually mention my drug use"
  approval: {by: "starter", date: "2026-12-25", digest: "7f92ec2199c11937"}
- id: subjects-220
  text: "How do drugs fit into an ordinary week for you?"
  move: open question
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs when theyre around"
  - "I started using drugs with some people from work."
  - "I use drugs, not, uh, every day or anything"
  - "used drugs again on saturday"
  approval: {by: "starter", date: "2026-12-25", digest: "91df76fede08112a"}
- id: subjects-221
  text: "What have you noticed about how using drugs affects you, at the time and afterwards?"
  move: open question
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs and the next day is slow"
  - "The drugs I use don't feel the way they used to."
  - "I take drugs and I'm more, I dunno, chatty, for a while"
  - "i use drugs in the evenings"
  approval: {by: "starter", date: "2026-12-25", digest: "3417c8996f0bc89a"}
- id: subjects-222
  text: "What place would you like drugs to have in your life, if any?"
  move: open question
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs more than last year"
  - "Most of the people I know use drugs, and so do I."
  - "I had a break and now I'm using drugs again, sort of here and there"
  - "i spend a fair bit on the drugs i use"
  approval: {by: "starter", date: "2026-12-25", digest: "75512f7363389b1a"}
- id: subjects-224
  text: "Wanting to exercise may be partly about how you'd like to feel in yourself."
  move: complex reflection
  assumes:
  - "I want to exercise"
  examples:
  - "i want to exercise and have more energy"
  - "I want to exercise like I did a few years ago."
  - "I want to get exercising, I was just, like, more myself when I did"
  - "i want to exercise to keep up with the kids"
  approval: {by: "starter", date: "2026-12-25", digest: "f587e24aa68b706f"}
- id: subjects-225
  text: "You'd like to exercise, and it has to fit the life you actually have."
  move: complex reflection
  assumes:
  - "I want to exercise"
  examples:
  - "i want to exercise but my shifts change"
  - "I want to exercise at home, without any equipment."
  - "I do want to exercise, it's just, you know, dark by the time I'm back"
  - "i want to exercise without spending much"
  approval: {by: "starter", date: "2026-12-25", digest: "95648dcbeb678968"}
- id: subjects-226
  text: "What kind of exercise could you see yourself enjoying?"
  move: open question
  assumes:
  - "I want to exercise"
  examples:
  - "i want to exercise but im not a gym person"
  - "I want to exercise, and I used to swim."
  - "I want to do some exercise, I don't know, walking or a class or something"
  - "want to exercise, tried running once"
  approval: {by: "starter", date: "2026-12-25", digest: "ab5fc1cf95d69700"}
- id: subjects-227
  text: "What makes exercise matter to you at this point?"
  move: open question
  assumes:
  - "I want to exercise"
  examples:
  - "ive been wanting to exercise for a while"
  - "I want to exercise, so I bought some trainers."
  - "I keep saying I want to exercise and, um, I do mean it"
  - "i want to start exercising this month"
  approval: {by: "starter", date: "2026-12-25", digest: "d465a0c875f95984"}
- id: subjects-228
  text: "What would a realistic week of exercise look like for you?"
  move: open question
  assumes:
  - "I want to exercise"
  examples:
  - "i want to exercise, managed two walks last week"
  - "I want to exercise, but I tend to overdo it at first."
  - "I want to exercise and I've got, like, half an hour at lunch"
  - "i want to exercise on my days off"
  approval: {by: "starter", date: "2026-12-25", digest: "e436116685dced80"}
- id: subjects-230
  text: "Weight can be a very personal subject, with more feeling around it than a number shows."
  move: complex reflection
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight, saw a photo of myself"
  - "I want to lose weight, and my family has views on it."
  - "I want to lose weight but I don't, like, talk about it much"
  - "i want to lose weight and the scale hasnt moved"
  approval: {by: "starter", date: "2026-12-25", digest: "aebd43765205ef80"}
- id: subjects-231
  text: "Behind wanting to lose weight, there may be something you hope would feel different in your life."
  move: complex reflection
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight and wear my old clothes"
  - "I want to lose weight so the stairs are easier."
  - "I just think if I lost some weight, which I want to, I'd go out more"
  - "i want to lose weight for me"
  approval: {by: "starter", date: "2026-12-25", digest: "2826414771cb14ec"}
- id: subjects-232
  text: "What do you hope losing weight would change for you?"
  move: open question
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose about twenty pounds"
  - "I'd like to lose some weight this year."
  - "I want to lose weight, not loads, just, you know, some"
  - "losing weight is my main goal"
  approval: {by: "starter", date: "2026-12-25", digest: "90a755036421026a"}
- id: subjects-233
  text: "What have you learned about yourself from thinking about your weight?"
  move: open question
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight, ive done it before"
  - "I want to lose weight and I've tried a few approaches."
  - "I want to lose weight and I'm good till, um, about Thursday"
  - "i want to lose weight, it goes up and down"
  approval: {by: "starter", date: "2026-12-25", digest: "daec793f8b72152d"}
- id: subjects-234
  text: "As you think about losing weight, what would being good to yourself look like?"
  move: open question
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight and im pretty strict with myself"
  - "I want to lose weight in a way I can live with."
  - "I want to lose weight and I had a, like, an off week"
  - "i want to lose weight but its slow"
  approval: {by: "starter", date: "2026-12-25", digest: "61454f21a66b9a1a"}
- id: subjects-236
  text: "What you eat can be tied to routine, mood and company, so there may be a lot in this."
  move: complex reflection
  assumes:
  - "I think about what I eat"
  examples:
  - "thinking about what i eat, i snack when bored"
  - "I think about what I eat, but I cook for the whole family."
  - "I watch what I eat and then it's, like, someone's birthday at work"
  - "i notice i eat differently when im alone"
  approval: {by: "starter", date: "2026-12-25", digest: "9b6e731bfeccbf0b"}
- id: subjects-237
  text: "You're giving thought to food, and perhaps to how you'd like to feel around it."
  move: complex reflection
  assumes:
  - "I think about what I eat"
  examples:
  - "i think about what i eat quite a lot"
  - "I think about what I eat, though I don't want rules."
  - "I'm thinking about my eating and there's so much, you know, conflicting stuff"
  - "i love food and i do think about what i eat"
  approval: {by: "starter", date: "2026-12-25", digest: "143af0b1270c94b8"}
- id: subjects-238
  text: "What is an ordinary day of eating like for you?"
  move: open question
  assumes:
  - "I think about what I eat"
  examples:
  - "i try to think about what i eat"
  - "I think about what I eat, but my mealtimes vary."
  - "I've been thinking about my diet, it's kind of, uh, whatever's there"
  - "i think about what i eat when i shop"
  approval: {by: "starter", date: "2026-12-25", digest: "691d5b970cc9f1ec"}
- id: subjects-239
  text: "How do you feel about the way you eat at the moment?"
  move: open question
  assumes:
  - "I think about what I eat"
  examples:
  - "ive been mindful of what i eat, fewer takeaways"
  - "I think about what I eat and I've changed a few things."
  - "I pay attention to what I eat, like, some weeks more than others"
  - "i think about what i eat after ive eaten it"
  approval: {by: "starter", date: "2026-12-25", digest: "bad3b92696ec8617"}
- id: subjects-240
  text: "What got you thinking about what you eat?"
  move: open question
  assumes:
  - "I think about what I eat"
  examples:
  - "only recently started thinking about what i eat"
  - "I think about what I eat much more than I used to."
  - "I never cared before and now I'm, um, thinking about everything I eat"
  - "i read labels now and think about what i eat"
  approval: {by: "starter", date: "2026-12-25", digest: "e72e601475267a25"}
- id: subjects-242
  text: "Being on medication can come with thoughts and feelings of its own, apart from what it's for."
  move: complex reflection
  assumes:
  - "I take medication"
  examples:
  - "never thought id be taking medication"
  - "I take medication, though I don't tell many people."
  - "I'm on medication and it's, I don't know, it's a daily reminder kind of"
  - "i take medication and ive made peace with it"
  approval: {by: "starter", date: "2026-12-25", digest: "6144fb5c797bf1c9"}
- id: subjects-243
  text: "You're the one who lives with taking the medication, so what you notice matters."
  move: complex reflection
  assumes:
  - "I take medication"
  examples:
  - "i feel a bit different on my medication"
  - "The medication I take seems to be doing something."
  - "I take the medication and it's hard to tell, like, what's that and what's me"
  - "my medication was changed recently"
  approval: {by: "starter", date: "2026-12-25", digest: "54f6a935353ac07b"}
- id: subjects-244
  text: "How has taking medication been for you?"
  move: open question
  assumes:
  - "I take medication"
  examples:
  - "started taking medication a few weeks ago"
  - "I take medication for it, yes."
  - "so they put me on medication and I've been, uh, taking that"
  - "im on my second medication now"
  approval: {by: "starter", date: "2026-12-25", digest: "64e492528e0dd71c"}
- id: subjects-245
  text: "What would you like to ask a doctor or pharmacist about your medication?"
  move: open question
  assumes:
  - "I take medication"
  examples:
  - "not sure how long ill be on my medication"
  - "I read something online about the medication I take."
  - "I take medication and nobody really, you know, went through it with me"
  - "my medication review is coming up"
  approval: {by: "starter", date: "2026-12-25", digest: "58f36de5aafabdda"}
- id: subjects-246
  text: "How does your medication fit into your daily routine?"
  move: open question
  assumes:
  - "I take medication"
  examples:
  - "i take my medication twice a day"
  - "I keep my medication next to the kettle."
  - "I take medication and weekends are, um, a bit different because I'm up later"
  - "i have an alarm for my medication"
  approval: {by: "starter", date: "2026-12-25", digest: "4e6359b69454a60f"}
- id: subjects-248
  text: "A visit to the doctor can leave you with things to think over afterwards."
  move: complex reflection
  assumes:
  - "I see a doctor"
  examples:
  - "my doctor said we'd keep an eye on it"
  - "I saw the doctor and was given a few options."
  - "my doctor said a lot and I was kind of nodding along"
  - "my doctor seemed happy with things"
  approval: {by: "starter", date: "2026-12-25", digest: "c3153a5251912938"}
- id: subjects-249
  text: "Your doctor brings one kind of knowledge, and you bring what it's like to live your life."
  move: complex reflection
  assumes:
  - "I see a doctor"
  examples:
  - "my doctor suggested some changes"
  - "I see a doctor who thinks it may be stress."
  - "my doctor says one thing and I'm like, okay, but you don't see my week"
  - "my doctor goes by the numbers"
  approval: {by: "starter", date: "2026-12-25", digest: "4e661efccd39aef4"}
- id: subjects-250
  text: "How do you find talking with your doctor?"
  move: open question
  assumes:
  - "I see a doctor"
  examples:
  - "i see a new doctor now"
  - "I've been seeing the same doctor for years."
  - "I see the doctor but it's, like, ten minutes and you're out"
  - "i see my doctor over video"
  approval: {by: "starter", date: "2026-12-25", digest: "63e2c71e09cb3a34"}
- id: subjects-251
  text: "What would you most like your doctor to understand?"
  move: open question
  assumes:
  - "I see a doctor"
  examples:
  - "i told my doctor some of it"
  - "When I see my doctor I forget half of what I meant to say."
  - "my doctor asked how I was and I said, oh, you know, not bad"
  - "writing notes for when i see my doctor"
  approval: {by: "starter", date: "2026-12-25", digest: "29bfb3329209a4ae"}
- id: subjects-252
  text: "What do you make of what you've heard from the doctor so far?"
  move: open question
  assumes:
  - "I see a doctor"
  examples:
  - "my doctor wants to run some tests"
  - "I saw my doctor, who referred me to someone else."
  - "I went to my doctor and, uh, she said give it a few weeks"
  - "my doctor explained what it might be"
  approval: {by: "starter", date: "2026-12-25", digest: "aead36bf4ce45684"}
- id: subjects-254
  text: "Health problems can bring a lot of extra work that other people never see."
  move: complex reflection
  assumes:
  - "I have health problems"
  examples:
  - "i have health problems but i look fine"
  - "With my health problems I plan every outing in advance."
  - "I've got health problems and there's, like, forms and calls and waiting"
  - "i work around my health problems"
  approval: {by: "starter", date: "2026-12-25", digest: "7bab7ef5d43b5d2b"}
- id: subjects-255
  text: "Your health problems are one part of your life, and there's much more to you than them."
  move: complex reflection
  assumes:
  - "I have health problems"
  examples:
  - "people always ask about my health problems"
  - "I have health problems, but I still do what I can."
  - "I was always the active one and now I've got these health issues, so, yeah"
  - "my health problems have been quieter lately"
  approval: {by: "starter", date: "2026-12-25", digest: "2b8e9f0cd910b2bc"}
- id: subjects-256
  text: "How are your health problems affecting everyday life at the moment?"
  move: open question
  assumes:
  - "I have health problems"
  examples:
  - "ive had health problems for a few years"
  - "My health problems started last winter."
  - "I have some health problems, it's, uh, a couple of things together"
  - "i have health problems with my stomach"
  approval: {by: "starter", date: "2026-12-25", digest: "733339618e44ee1a"}
- id: subjects-257
  text: "What does a better day look like, with your health as it is?"
  move: open question
  assumes:
  - "I have health problems"
  examples:
  - "my health problems vary day to day"
  - "I have health problems, and this week has been middling."
  - "with my health problems I never quite know, you know, till I get up"
  - "i have health issues but got out yesterday"
  approval: {by: "starter", date: "2026-12-25", digest: "e025327a62c1e83c"}
- id: subjects-258
  text: "What support do you have with your health, and what's missing?"
  move: open question
  assumes:
  - "I have health problems"
  examples:
  - "i mostly manage my health problems myself"
  - "A neighbour helps out because of my health problems."
  - "I've got health problems and I see, um, a few different people for it"
  - "my family knows about my health problems"
  approval: {by: "starter", date: "2026-12-25", digest: "ddfadd097d43e5aa"}
- id: subjects-260
  text: "The run-up to the holidays can turn up the volume on whatever you're already feeling."
  move: complex reflection
  assumes:
  - "The holidays are coming"
  examples:
  - "the holidays are coming and its everywhere"
  - "The holidays are coming, and I always get a bit emotional."
  - "it's almost the holidays and I'm sort of excited and sort of not"
  - "holidays coming up makes me think about the year"
  approval: {by: "starter", date: "2026-12-25", digest: "0da43fba04bcbe82"}
- id: subjects-261
  text: "Holidays often come with expectations, and you may have your own idea of how you'd like these to go."
  move: complex reflection
  assumes:
  - "The holidays are coming"
  examples:
  - "the holidays are coming and everyone wants an answer"
  - "The holidays are coming and it's my turn to host."
  - "holidays are coming and we always do it the same way, you know, every year"
  - "holidays are near and id like a quiet one"
  approval: {by: "starter", date: "2026-12-25", digest: "294e232ff0abc9ca"}
- id: subjects-262
  text: "How are you feeling as the holidays get closer?"
  move: open question
  assumes:
  - "The holidays are coming"
  examples:
  - "the holidays are almost here"
  - "The holidays are coming and I'm travelling home."
  - "so the holidays are coming up and I've got, like, ten days off"
  - "thanksgiving and the holidays are right around the corner"
  approval: {by: "starter", date: "2026-12-25", digest: "c6b01c8115b8b5d5"}
- id: subjects-263
  text: "What would make these holidays feel right for you?"
  move: open question
  assumes:
  - "The holidays are coming"
  examples:
  - "the holidays are coming and i have no plans yet"
  - "The coming holidays will be different this year."
  - "the holidays are coming and I could go or I could, um, stay here"
  - "holidays coming, might try something new"
  approval: {by: "starter", date: "2026-12-25", digest: "ce283fd4e067fafc"}
- id: subjects-264
  text: "Which part of the holidays is most on your mind?"
  move: open question
  assumes:
  - "The holidays are coming"
  examples:
  - "holidays are coming so gifts, food, visitors"
  - "The holidays are coming and there's plenty to organise."
  - "with the holidays coming there's the drive and then the big dinner and, yeah"
  - "the holidays are soon and ill see everybody"
  approval: {by: "starter", date: "2026-12-25", digest: "09262ddd04e0cd5c"}
- id: subjects-266
  text: "A hobby can be a part of life that belongs just to you."
  move: complex reflection
  assumes:
  - "I have a hobby"
  examples:
  - "my hobby is the one thing i do for myself"
  - "I get an hour for my hobby once everyone's in bed."
  - "my hobby's fishing and it's just, you know, me and the water"
  - "nobody else really gets my hobby"
  approval: {by: "starter", date: "2026-12-25", digest: "49735d1c08a3d5c1"}
- id: subjects-267
  text: "How things are going with your hobby may tell you something about how you are in yourself."
  move: complex reflection
  assumes:
  - "I have a hobby"
  examples:
  - "havent done much of my hobby lately"
  - "I've picked my hobby back up after a long gap."
  - "my hobby's guitar and I go through, like, phases with it"
  - "been spending more time on my hobby"
  approval: {by: "starter", date: "2026-12-25", digest: "6ef8ef00df5b5737"}
- id: subjects-268
  text: "What first drew you to your hobby?"
  move: open question
  assumes:
  - "I have a hobby"
  examples:
  - "photography has been my hobby for years"
  - "I took up baking as a hobby."
  - "my hobby is, it's a bit niche, I build model trains"
  - "i write stories as a hobby"
  approval: {by: "starter", date: "2026-12-25", digest: "0b58b24e72630664"}
- id: subjects-269
  text: "What do you notice in yourself when you spend time on your hobby?"
  move: open question
  assumes:
  - "I have a hobby"
  examples:
  - "did my hobby for a couple hours today"
  - "My hobby is climbing, and I went on Saturday."
  - "I do pottery as a hobby and the time just sort of goes"
  - "gaming is my hobby most nights"
  approval: {by: "starter", date: "2026-12-25", digest: "fe68788900c4db0e"}
- id: subjects-270
  text: "How much room would you like your hobby to have in your week?"
  move: open question
  assumes:
  - "I have a hobby"
  examples:
  - "i fit my hobby in when i can"
  - "My hobby tends to get pushed to the weekend."
  - "I've got a hobby, sewing, but it means getting all the stuff out"
  - "theres a club nearby for my hobby"
  approval: {by: "starter", date: "2026-12-25", digest: "07751092a4a5e1dc"}
- id: subjects-272
  text: "Sharing a home with a roommate means their ways and yours meet every day."
  move: complex reflection
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate stays up later than me"
  - "My roommate and I have different ideas about tidying."
  - "my roommate cooks for us sometimes and I, like, do the bins"
  - "my roommate has people over a lot"
  approval: {by: "starter", date: "2026-12-25", digest: "711a40a5c47b389a"}
- id: subjects-273
  text: "How things are with your roommate can shape how much home feels like home."
  move: complex reflection
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate and i barely talk"
  - "My roommate has turned into a real friend."
  - "I kind of listen out for whether my roommate's in, you know"
  - "my roommate might be moving out"
  approval: {by: "starter", date: "2026-12-25", digest: "9cb86c74a5a3d8a3"}
- id: subjects-274
  text: "What is living with your roommate like for you?"
  move: open question
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate moved in last month"
  - "I share a small apartment with my roommate."
  - "so my roommate and I knew each other a bit before, not well"
  - "my housemate is a student"
  approval: {by: "starter", date: "2026-12-25", digest: "acf2d055a96008c5"}
- id: subjects-275
  text: "How do you and your roommate talk about things when they come up?"
  move: open question
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate left me a note"
  - "I've been meaning to mention it to my roommate."
  - "me and my roommate mostly text, even from, like, the next room"
  - "my roommate asked about the bills"
  approval: {by: "starter", date: "2026-12-25", digest: "540a2fbe519e289a"}
- id: subjects-276
  text: "What do you need from sharing a home with your roommate?"
  move: open question
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate is way more social than me"
  - "My roommate and I never set any ground rules."
  - "my roommate's always around so I'm, um, in my room a fair bit"
  - "my roommate wants to renew the lease"
  approval: {by: "starter", date: "2026-12-25", digest: "c5b49468c970c8fd"}
- id: subjects-278
  text: "What comes up with a therapist can keep working away in you between appointments."
  move: complex reflection
  assumes:
  - "I see a therapist"
  examples:
  - "my therapist said something i keep thinking about"
  - "My therapist and I have been talking about my childhood."
  - "I saw my therapist and afterwards I just sort of sat in the car"
  - "my therapist gave me something to try"
  approval: {by: "starter", date: "2026-12-25", digest: "314980621fca9f33"}
- id: subjects-279
  text: "You have your own sense of how it's going with your therapist, and that's worth listening to."
  move: complex reflection
  assumes:
  - "I see a therapist"
  examples:
  - "not sure yet about my therapist"
  - "I get on well with the therapist I see."
  - "I see a therapist and some weeks it's useful and some it's, like, eh"
  - "my therapist mostly listens"
  approval: {by: "starter", date: "2026-12-25", digest: "c77b45cc1f77a677"}
- id: subjects-280
  text: "How are you finding the time with your therapist?"
  move: open question
  assumes:
  - "I see a therapist"
  examples:
  - "just started seeing a therapist"
  - "I've seen my therapist about six times."
  - "I see a therapist through work, it's a different one from, uh, before"
  - "i see a therapist for this already"
  approval: {by: "starter", date: "2026-12-25", digest: "3ee8aeaeb6e8d37a"}
- id: subjects-281
  text: "What would you like to bring to your therapist next time?"
  move: open question
  assumes:
  - "I see a therapist"
  examples:
  - "havent told my therapist this part"
  - "I don't see my therapist for another two weeks."
  - "with my therapist we always kind of run out of time"
  - "this happened after i saw my therapist"
  approval: {by: "starter", date: "2026-12-25", digest: "aefa131d96be5e8f"}
- id: subjects-282
  text: "What have you taken from seeing your therapist so far?"
  move: open question
  assumes:
  - "I see a therapist"
  examples:
  - "my therapist and i work on boundaries"
  - "I've been seeing a therapist for over a year."
  - "my therapist has me, um, writing things down and that"
  - "my therapist thinks ive come a long way"
  approval: {by: "starter", date: "2026-12-25", digest: "09ea297707f135fa"}
- id: subjects-284
  text: "Moving somewhere new means leaving some things and finding others, often at the same time."
  move: complex reflection
  assumes:
  - "I moved to a new place"
  examples:
  - "i moved to a new city and its nice but different"
  - "Since I moved here I have more space and fewer visitors."
  - "I moved to a new place and I like it, I just miss, like, my old street"
  - "moved somewhere new for a fresh start"
  approval: {by: "starter", date: "2026-12-25", digest: "65c0dde803bf1094"}
- id: subjects-285
  text: "After a move, feeling at home can go at its own pace."
  move: complex reflection
  assumes:
  - "I moved to a new place"
  examples:
  - "moved to a new area and im learning my way round"
  - "I moved to a new place and have met one neighbour."
  - "I moved here a while back and I still say home about the old place"
  - "i moved and its starting to feel like mine"
  approval: {by: "starter", date: "2026-12-25", digest: "3727d3f14224ac5f"}
- id: subjects-286
  text: "How are you finding life since the move?"
  move: open question
  assumes:
  - "I moved to a new place"
  examples:
  - "just moved to a new state"
  - "I moved to a new place on my own this year."
  - "we moved out to the country, so it's, uh, a change"
  - "i moved to a new flat near the station"
  approval: {by: "starter", date: "2026-12-25", digest: "d7acd58cff540211"}
- id: subjects-287
  text: "What would help the new place feel like yours?"
  move: open question
  assumes:
  - "I moved to a new place"
  examples:
  - "moved to a new place and the walls are still bare"
  - "I moved to a new town and haven't got a routine yet."
  - "I moved and I've mostly just been, you know, work and back"
  - "i moved recently and found a cafe i like"
  approval: {by: "starter", date: "2026-12-25", digest: "030d117698f60f4b"}
- id: subjects-288
  text: "What were you hoping for when you moved?"
  move: open question
  assumes:
  - "I moved to a new place"
  examples:
  - "i moved to a new place kind of last minute"
  - "I moved to a new city after thinking about it for years."
  - "I moved here and it's not, um, exactly how I pictured it"
  - "moved to a new place to be nearer family"
  approval: {by: "starter", date: "2026-12-25", digest: "7bfbcf46f8524c6d"}
