format: 1
origin: model-written
replies:
- id: subjects-001
  text: "Your friend is part of what's on your mind at the moment."
  move: simple reflection
  assumes:
  - "I have a friend"
  examples:
  - "my friend said she'd call back after her shift"
  - "So I have this friend, we've known each other since we were about eleven."
  - "um, it was my friend who brought it up actually, I hadn't said anything"
  - "my best friend moved across town in the spring"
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
- id: subjects-007
  text: "So your friends come into this as well."
  move: simple reflection
  assumes:
  - "I have friends"
  examples:
  - "my friends know a bit about it"
  - "Most of my friends are from my old neighborhood."
  - "well my friends were all there too, so, yeah, they saw it"
  - "a couple of my friends said the same thing"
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
- id: subjects-013
  text: "You're thinking about your boyfriend and where he fits in all this."
  move: simple reflection
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend works nights"
  - "My boyfriend and I have been together for about two years."
  - "so my boyfriend, he was there when it happened, he was in the other room"
  - "my bf knows some of it"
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
- id: subjects-019
  text: "Your girlfriend is in your thoughts as you talk this through."
  move: simple reflection
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend is away this week"
  - "I've been with my girlfriend since our last year of school."
  - "yeah so my girlfriend was the one who noticed it first, I think"
  - "my gf has her own place"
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
- id: subjects-025
  text: "So your husband is part of the picture here."
  move: simple reflection
  assumes:
  - "I have a husband"
  examples:
  - "my husband travels for work"
  - "My husband and I have been married for fourteen years."
  - "well my husband's home by six usually, so he sees some of it"
  - "my husband does the cooking"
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
- id: subjects-031
  text: "Your wife has a place in what you're thinking through."
  move: simple reflection
  assumes:
  - "I have a wife"
  examples:
  - "my wife works at the hospital"
  - "My wife and I have been together since our twenties."
  - "uh, my wife handles most of that side of things, she always has"
  - "my wife was with me at the time"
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
- id: subjects-037
  text: "You're telling me something about how life is with your partner."
  move: simple reflection
  assumes:
  - "I have a partner"
  examples:
  - "my partner and i split the chores"
  - "My partner and I have lived together for five years."
  - "so my partner's more of a homebody and I like being out, basically"
  - "my partner works long hours"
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
- id: subjects-043
  text: "Your ex comes into this, and you're thinking about that."
  move: simple reflection
  assumes:
  - "I have an ex"
  examples:
  - "my ex lives nearby"
  - "My ex and I were together for four years."
  - "so my ex, um, we still have some of the same friends"
  - "my ex still has some of my things"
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
- id: subjects-049
  text: "So your family has a bearing on all this."
  move: simple reflection
  assumes:
  - "I have a family"
  examples:
  - "my family lives a few hours away"
  - "I come from a big family and we're all in the same town."
  - "well, my family's kind of involved, they always are"
  - "my family knows the basics"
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
- id: subjects-055
  text: "Your parents are in your thoughts as you go over this."
  move: simple reflection
  assumes:
  - "I have parents"
  examples:
  - "my parents live in another state"
  - "My parents are both in their seventies now."
  - "so my parents, they were there, they kind of heard the whole thing"
  - "my parents split up when i was ten"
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
- id: subjects-061
  text: "You're thinking about your mother as part of this."
  move: simple reflection
  assumes:
  - "I have a mother"
  examples:
  - "my mom lives on her own"
  - "My mother was a teacher for thirty years."
  - "so my mum, she's about twenty minutes down the road"
  - "my mom was the first person i told"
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
- id: subjects-067
  text: "So your father figures in this too."
  move: simple reflection
  assumes:
  - "I have a father"
  examples:
  - "my dad still works full time"
  - "My father lives abroad with his second wife."
  - "yeah, my dad drove me there, he waited outside"
  - "my dad heard about it from someone else"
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
- id: subjects-073
  text: "Your sister is one of the people on your mind here."
  move: simple reflection
  assumes:
  - "I have a sister"
  examples:
  - "my sister is three years older"
  - "My sister lives close by with her kids."
  - "so it was my sister who told me, she'd heard it first"
  - "my sister is coming over later"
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
- id: subjects-079
  text: "So there's your brother to think about in this."
  move: simple reflection
  assumes:
  - "I have a brother"
  examples:
  - "my brother still lives at home"
  - "I have an older brother who works in construction."
  - "well my brother's involved as well, he's the one with the car"
  - "my brother knows about it"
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
- id: subjects-085
  text: "Your children are part of what you're weighing up."
  move: simple reflection
  assumes:
  - "I have children"
  examples:
  - "my kids are 6 and 9"
  - "I have three children, and two are still at home."
  - "and then there's my kids, obviously, so I've got to think about them"
  - "my children are with me during the week"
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
- id: subjects-091
  text: "Your son is in your thoughts as we talk."
  move: simple reflection
  assumes:
  - "I have a son"
  examples:
  - "my son is fifteen"
  - "My son lives about an hour away with his partner."
  - "so my son, he's my eldest, he's just started a new school"
  - "my son was home at the time"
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
- id: subjects-097
  text: "So this involves your daughter as well."
  move: simple reflection
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter is in second grade"
  - "My daughter comes round a couple of times a week."
  - "yeah, my daughter was the one who set it up for me, actually"
  - "my daughter just turned twenty"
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
- id: subjects-103
  text: "Your pet has a place in all this too."
  move: simple reflection
  assumes:
  - "I have a pet"
  examples:
  - "i have a pet cat, shes nine"
  - "We got our pet dog from a shelter a few years back."
  - "oh and I've got a pet rabbit, so there's him as well"
  - "my dog goes everywhere with me"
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
- id: subjects-109
  text: "So your boss is part of how things are at work."
  move: simple reflection
  assumes:
  - "I have a boss"
  examples:
  - "my boss sits right across from me"
  - "I've had the same boss for three years."
  - "um, it all goes through my boss, she does the schedule"
  - "my manager is fairly new"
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
- id: subjects-115
  text: "The people you work with come into this too."
  move: simple reflection
  assumes:
  - "I have coworkers"
  examples:
  - "i have about ten coworkers"
  - "Most of my colleagues have been there longer than I have."
  - "well my coworkers were all in the room, so they heard"
  - "my coworkers are mostly remote"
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
- id: subjects-121
  text: "You're giving me a picture of how things are in your job."
  move: simple reflection
  assumes:
  - "I have a job"
  examples:
  - "my job is in a warehouse, mostly early shifts"
  - "I've been in my current job for about six years."
  - "so my job is basically, um, answering calls and sorting out orders"
  - "i work part time at a shop"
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
- id: subjects-127
  text: "You're in the middle of looking for work, and this is where things stand."
  move: simple reflection
  assumes:
  - "I am looking for work"
  examples:
  - "im looking for work, sent five applications this week"
  - "I've been job hunting since March."
  - "so I'm looking for a job, um, mostly admin, that kind of thing"
  - "looking for work through an agency now"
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
- id: subjects-133
  text: "So school is part of what's going on for you."
  move: simple reflection
  assumes:
  - "I go to school"
  examples:
  - "i go to school across town"
  - "I'm in my final year at school."
  - "um, I go to school during the day and then I've got practice after"
  - "im back at school next week"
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
- id: subjects-139
  text: "Your classes are one of the things you're keeping track of."
  move: simple reflection
  assumes:
  - "I take classes"
  examples:
  - "im taking four classes this semester"
  - "I take evening classes twice a week."
  - "so my classes are, um, mostly in the morning, and one lab"
  - "my classes are half online"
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
- id: subjects-145
  text: "You've got exams in the picture, along with everything else."
  move: simple reflection
  assumes:
  - "I have exams"
  examples:
  - "i have exams in may"
  - "I have three exams in the same week."
  - "and then I've got my exams, so there's that as well"
  - "my exams are all written ones"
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
