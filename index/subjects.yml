format: 1
origin: "model-written"
replies:
- id: subjects-004
  text: "How would you describe things between you and your friend at the moment?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a friend"
  examples:
  - "saw my friend on saturday for a bit"
  - "My friend and I talked it over a couple of days ago."
  - "yeah so my friend, he's got a new crowd now, but we still message and stuff"
  - "i used to share a flat with my friend"
  approval: {by: "starter", date: "2026-12-29", digest: "beb7248b7b35ff40"}
- id: subjects-005
  text: "When you think about your friend just now, what feeling comes up first?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a friend"
  examples:
  - "my friend is getting married in june"
  - "I found out my friend had known the whole time."
  - "so then my friend rings me, like, out of nowhere, and acts totally normal"
  - "my friend asked if i was ok"
  approval: {by: "starter", date: "2026-12-29", digest: "f3141dd71f1f33bf"}
- id: subjects-006
  text: "What has this friendship meant to you?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a friend"
  examples:
  - "i have one close friend from college"
  - "My friend was there for me through a really bad year."
  - "she's my oldest friend, like, she knows all of it, my family, everything"
  - "me and my friend met at our first job"
  approval: {by: "starter", date: "2026-12-29", digest: "e004e5d0ae85dcba"}
- id: subjects-010
  text: "What is it like for you when you're with your friends?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have friends"
  examples:
  - "went out with my friends last night"
  - "My friends and I mostly hang out online and play games."
  - "so my friends came round and we just, um, watched a film and chatted"
  - "i see my friends about once a month"
  approval: {by: "starter", date: "2026-12-29", digest: "252272033ccb900e"}
- id: subjects-011
  text: "How much do your friends know about how life is for you at the moment?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have friends"
  examples:
  - "my friends and i mostly just joke around"
  - "I do have a few friends I could call."
  - "my friends ask how I am and I go, yeah, fine, you know, the usual"
  - "ive got friends but they live far away"
  approval: {by: "starter", date: "2026-12-29", digest: "727d8dcf48fbb554"}
- id: subjects-012
  text: "What do you most want from your friends just now?"
  move: open question
  action: asking what they want
  assumes:
  - "I have friends"
  examples:
  - "my friends keep inviting me to things"
  - "My friends all have different opinions on what I should do."
  - "I mean my friends try, they do, they send memes and that"
  - "some of my friends checked in, some didnt"
  approval: {by: "starter", date: "2026-12-29", digest: "09c479a46fd5671c"}
- id: subjects-016
  text: "How are things between you and your boyfriend, day to day?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a boyfriend"
  examples:
  - "i live with my boyfriend"
  - "My boyfriend and I are long distance at the moment."
  - "um, my boyfriend just started a new job so our schedules are all over the place"
  - "my boyfriend and i met online"
  approval: {by: "starter", date: "2026-12-29", digest: "49c6a5d7cdd77c69"}
- id: subjects-017
  text: "What would you most like your boyfriend to understand?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend thinks i overthink it"
  - "I tried bringing it up with my boyfriend in the car."
  - "my boyfriend, he means well, he just goes straight into fixing things, you know"
  - "my boyfriend keeps asking whats up"
  approval: {by: "starter", date: "2026-12-29", digest: "dd7b218b63bb3c4e"}
- id: subjects-018
  text: "Where does that leave you, when you think about you and your boyfriend?"
  move: open question
  action: asking for their view
  assumes:
  - "I have a boyfriend"
  examples:
  - "my boyfriend wants us to move in together"
  - "My boyfriend says he isn't ready to talk about marriage."
  - "so now my boyfriend's been offered this thing in another city and, yeah"
  - "my boyfriend apologised afterwards"
  approval: {by: "starter", date: "2026-12-29", digest: "f58c9fe801e8f481"}
- id: subjects-022
  text: "What is it like when you and your girlfriend talk about things that matter?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a girlfriend"
  examples:
  - "talked to my girlfriend about it yesterday"
  - "My girlfriend likes to sort things out straight away, and I need time."
  - "me and my girlfriend, we mostly text, so, um, it's not always clear"
  - "i havent mentioned it to my girlfriend yet"
  approval: {by: "starter", date: "2026-12-29", digest: "d3b6f88903ae0dd9"}
- id: subjects-023
  text: "How would you like things to be with your girlfriend?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend and i have ups and downs"
  - "My girlfriend has started talking about the future."
  - "we only really get Sundays, me and my girlfriend, because of shifts and that"
  - "my girlfriend moved in last month"
  approval: {by: "starter", date: "2026-12-29", digest: "240dd0b9ddcb5407"}
- id: subjects-024
  text: "What feelings come up as you tell me about your girlfriend?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a girlfriend"
  examples:
  - "my girlfriend called me late last night"
  - "My girlfriend still keeps in touch with someone she used to date."
  - "so my girlfriend planned this whole day for us and I had no idea"
  - "my girlfriend said we should talk"
  approval: {by: "starter", date: "2026-12-29", digest: "ed616f9ce0f7d626"}
- id: subjects-028
  text: "How are you and your husband with each other these days?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a husband"
  examples:
  - "my husband and i married young"
  - "In the evenings my husband watches TV and I read upstairs."
  - "we went away for a couple of nights, my husband and I, first time in ages"
  - "my husband and i both work full time"
  approval: {by: "starter", date: "2026-12-29", digest: "7a322fa32f2ab543"}
- id: subjects-029
  text: "What would you like your husband to know about how this is for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a husband"
  examples:
  - "my husband says not to worry about it"
  - "I've only told my husband part of the story."
  - "I think my husband can tell something's up, he keeps sort of looking at me"
  - "my husband thinks its no big deal"
  approval: {by: "starter", date: "2026-12-29", digest: "a24bcd62b47f64c2"}
- id: subjects-030
  text: "As you tell me that about your husband, what stands out most for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I have a husband"
  examples:
  - "my husband brought it up at dinner"
  - "My husband said one thing on Monday and another on Friday."
  - "so then my husband goes, let's just do it, and I was like, oh, okay"
  - "my husband took the day off to come with me"
  approval: {by: "starter", date: "2026-12-29", digest: "f17a0274286f361f"}
- id: subjects-034
  text: "How would you describe life with your wife at the moment?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a wife"
  examples:
  - "my wife just went back to work"
  - "My wife and I moved here three years ago."
  - "so my wife's up early and I'm up late, that's kind of how we run"
  - "its just me and my wife at home now"
  approval: {by: "starter", date: "2026-12-29", digest: "2165b30497c3e05d"}
- id: subjects-035
  text: "What do you imagine your wife would say about all this?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a wife"
  examples:
  - "havent really discussed it with my wife"
  - "My wife knows me better than anybody."
  - "my wife's got her own views on it, I'm sure, she usually does"
  - "my wife overheard some of it"
  approval: {by: "starter", date: "2026-12-29", digest: "2bd30780265d710e"}
- id: subjects-036
  text: "What are you hoping for, for you and your wife?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a wife"
  examples:
  - "my wife suggested we take a trip"
  - "My wife and I are trying to decide what comes next."
  - "we sat down, my wife and me, and sort of went through everything"
  - "my wife would like another baby"
  approval: {by: "starter", date: "2026-12-29", digest: "f02d48601ff303ce"}
- id: subjects-040
  text: "What part does your partner play in how you're feeling?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a partner"
  examples:
  - "my partner is around most days"
  - "My partner tries to cheer me up."
  - "my partner's been away a lot, with work and family stuff and so on"
  - "my partner knows about it"
  approval: {by: "starter", date: "2026-12-29", digest: "a541ab1bc5ab3657"}
- id: subjects-041
  text: "What do you need from your partner at the moment?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a partner"
  examples:
  - "my partner asked how they could help"
  - "My partner tends to give me space."
  - "my partner kind of changes the subject, or makes a joke, that's their way"
  - "my partner gives lots of advice"
  approval: {by: "starter", date: "2026-12-29", digest: "4fbded5c8031b729"}
- id: subjects-042
  text: "How do you and your partner usually work things out together?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a partner"
  examples:
  - "my partner and i have a decision to make"
  - "My partner and I have different habits with money."
  - "we keep meaning to talk about it, my partner and I, and then it's bedtime"
  - "my partner wants to move and im not sure"
  approval: {by: "starter", date: "2026-12-29", digest: "b5d574dfba40764d"}
- id: subjects-046
  text: "What comes up for you now when you think of your ex?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have an ex"
  examples:
  - "my ex is moving away apparently"
  - "It would have been my anniversary with my ex this week."
  - "someone mentioned my ex the other day, just in passing"
  - "found an old card from my ex"
  approval: {by: "starter", date: "2026-12-29", digest: "76de5e065d05bf42"}
- id: subjects-047
  text: "What place, if any, would you like your ex to have in your life?"
  move: open question
  action: asking what they want
  assumes:
  - "I have an ex"
  examples:
  - "my ex wants to stay friends"
  - "My ex and I still speak now and then."
  - "so I blocked my ex and then I unblocked him and, yeah, that's where we are"
  - "my ex asked to meet for coffee"
  approval: {by: "starter", date: "2026-12-29", digest: "cf0dbb9dec034443"}
- id: subjects-048
  text: "Looking back on your time with your ex, what do you see more clearly now?"
  move: open question
  action: asking for their view
  assumes:
  - "I have an ex"
  examples:
  - "my ex and i wanted different things"
  - "I did most of the planning when I was with my ex."
  - "at the start my ex was really, I don't know, attentive, and then it shifted"
  - "my ex and i got together really fast"
  approval: {by: "starter", date: "2026-12-29", digest: "0a5a8c3987f06720"}
- id: subjects-052
  text: "How would you describe your own place in your family?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a family"
  examples:
  - "im the oldest in my family"
  - "Everyone in my family comes to me with their news."
  - "there's five of us in my family and everyone's got their thing, sort of"
  - "my family has a group chat thats always going"
  approval: {by: "starter", date: "2026-12-29", digest: "0d7c59050dd9818d"}
- id: subjects-053
  text: "How do you tend to feel after being in touch with your family?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a family"
  examples:
  - "had dinner with my family on sunday"
  - "I video call my family about once a week."
  - "I went back to see my family for a few days and, yeah, it was a lot of people"
  - "my family came to stay"
  approval: {by: "starter", date: "2026-12-29", digest: "d7f34e45322ebd9f"}
- id: subjects-054
  text: "What would you like your family to understand about you?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a family"
  examples:
  - "my family has opinions about it"
  - "I haven't gone into detail with my family."
  - "my family mean well, I think, they just ask a lot of questions"
  - "my family thinks im doing great"
  approval: {by: "starter", date: "2026-12-29", digest: "b566df620b1e51f0"}
- id: subjects-058
  text: "How are things between you and your parents these days?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have parents"
  examples:
  - "i talk to my parents most weeks"
  - "My parents were quite strict when I was growing up."
  - "um, I see my parents at birthdays and things, mostly"
  - "my parents are visiting next month"
  approval: {by: "starter", date: "2026-12-29", digest: "4334de3b7892e0ae"}
- id: subjects-059
  text: "If you could say anything to your parents, what would it be?"
  move: open question
  action: asking what they want
  assumes:
  - "I have parents"
  examples:
  - "my parents dont know yet"
  - "My parents keep asking what my plans are."
  - "I started to tell my parents and then we ended up talking about the garden"
  - "my parents gave up a lot for me"
  approval: {by: "starter", date: "2026-12-29", digest: "af3e35ad81ecc7ae"}
- id: subjects-060
  text: "How does what goes on with your parents affect you?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have parents"
  examples:
  - "my parents disagree about it"
  - "My parents have had a lot of changes this year."
  - "my parents, they each ring me separately and tell me their version"
  - "my parents just retired"
  approval: {by: "starter", date: "2026-12-29", digest: "7b3efd0fb711dc5c"}
- id: subjects-064
  text: "How would you describe your relationship with your mother?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a mother"
  examples:
  - "my mum rings every day"
  - "I take my mother shopping on Thursdays."
  - "my mom's, um, she's a strong personality, let's put it that way"
  - "im staying with my mom right now"
  approval: {by: "starter", date: "2026-12-29", digest: "97ce11ea661c869b"}
- id: subjects-065
  text: "What does it stir in you, talking about your mother?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a mother"
  examples:
  - "my mom is getting older"
  - "My mother has started seeing someone new."
  - "I was going through photos with my mum and she got kind of quiet"
  - "its my moms birthday soon"
  approval: {by: "starter", date: "2026-12-29", digest: "0723cb169432e417"}
- id: subjects-066
  text: "What would you want your mother to know about how you feel?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a mother"
  examples:
  - "my mom thinks i should just get on with it"
  - "I tend to give my mother the short version."
  - "my mum keeps, like, dropping hints and I just sort of nod"
  - "my mom has been doing a lot for me"
  approval: {by: "starter", date: "2026-12-29", digest: "2f8aa392f53a2688"}
- id: subjects-070
  text: "What has your relationship with your father been like?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a father"
  examples:
  - "my dad was away a lot when i was little"
  - "My father and I mostly talk about football."
  - "so my dad, he's old school, you know, very practical"
  - "i see my dad every few months"
  approval: {by: "starter", date: "2026-12-29", digest: "33c7b6869ab2fbb0"}
- id: subjects-071
  text: "What's the main feeling for you when your father comes to mind?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a father"
  examples:
  - "my dad left me a voicemail"
  - "I spent the afternoon with my father yesterday."
  - "and then my dad, um, he got a bit emotional, which he never does"
  - "my dad is turning seventy"
  approval: {by: "starter", date: "2026-12-29", digest: "e8cb1e6051830488"}
- id: subjects-072
  text: "What have you most wanted from your father?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a father"
  examples:
  - "my dad offered to lend me money"
  - "My father has firm ideas about how things should be done."
  - "I told my dad and he kind of went straight to what I should do next"
  - "my dad tries in his own way"
  approval: {by: "starter", date: "2026-12-29", digest: "03256749ea9ef672"}
- id: subjects-076
  text: "How do you and your sister get on, on the whole?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a sister"
  examples:
  - "my sister and i are really different"
  - "I speak to my sister every couple of weeks."
  - "um, I've got a younger sister, she's at college now"
  - "my sister stayed with me over the summer"
  approval: {by: "starter", date: "2026-12-29", digest: "9f5bb8a510f29bf1"}
- id: subjects-077
  text: "How would you like things to be between you and your sister?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a sister"
  examples:
  - "my sister and i used to talk more"
  - "My sister has asked me to be in her wedding."
  - "we sort of go through phases, my sister and me"
  - "my sister wants to meet up"
  approval: {by: "starter", date: "2026-12-29", digest: "c5a11ad15988a5bc"}
- id: subjects-078
  text: "What is it about this, with your sister, that stays with you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a sister"
  examples:
  - "my sister said i should have told her"
  - "My sister gave me her honest opinion."
  - "so my sister rang and we were on the phone for, like, two hours"
  - "my sister went ahead and booked it"
  approval: {by: "starter", date: "2026-12-29", digest: "9a3de5a666e88e6e"}
- id: subjects-082
  text: "What are things like between you and your brother?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a brother"
  examples:
  - "saw my brother at the weekend"
  - "My brother and I mostly send each other videos."
  - "there's, uh, six years between me and my brother"
  - "my brother moved back to town"
  approval: {by: "starter", date: "2026-12-29", digest: "2ee6f5f1285c53f3"}
- id: subjects-083
  text: "How do you feel as you tell me that about your brother?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a brother"
  examples:
  - "my brother got engaged"
  - "My brother didn't come to the dinner in the end."
  - "and then my brother shows up, no warning, with all his bags"
  - "my brother finally called"
  approval: {by: "starter", date: "2026-12-29", digest: "d9caef612881ab75"}
- id: subjects-084
  text: "What would you like to be able to say to your brother?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a brother"
  examples:
  - "my brother and i dont do deep talks"
  - "My brother sees the whole thing differently from me."
  - "my brother helped me out a lot and we've never really, um, mentioned it"
  - "my brother just makes a joke of it"
  approval: {by: "starter", date: "2026-12-29", digest: "d64593a457fd42fb"}
- id: subjects-088
  text: "What is being a parent to your children like at this stage?"
  move: open question
  action: asking for the story
  assumes:
  - "I have children"
  examples:
  - "my kids are teenagers"
  - "I've got two children under five."
  - "so my children are grown, the youngest just left, um, in September"
  - "my kids have activities every night"
  approval: {by: "starter", date: "2026-12-29", digest: "9100b0a129d60fc3"}
- id: subjects-089
  text: "What do you most want for your children?"
  move: open question
  action: asking what they want
  assumes:
  - "I have children"
  examples:
  - "i want to set an example for my kids"
  - "My children have started asking questions."
  - "I think about how my kids will look back on it, you know, later on"
  - "my children are doing ok at school"
  approval: {by: "starter", date: "2026-12-29", digest: "b90c297282b4f84a"}
- id: subjects-090
  text: "Alongside thinking about your children, how are you doing yourself?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have children"
  examples:
  - "my kids come first"
  - "I do all the school runs for my children."
  - "it's been my kids' stuff all week, dentist, football, parties, all of that"
  - "my kids are home all day at the moment"
  approval: {by: "starter", date: "2026-12-29", digest: "b3ae2ec7a47bed19"}
- id: subjects-094
  text: "How would you describe your son, and the way you two are together?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a son"
  examples:
  - "its just me and my son"
  - "My son and I go to the game together sometimes."
  - "my son's quite, I'd say, private, he takes after me"
  - "my son calls on sundays"
  approval: {by: "starter", date: "2026-12-29", digest: "fbe29b4d15a1a57d"}
- id: subjects-095
  text: "What are your hopes for your son?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a son"
  examples:
  - "my son is figuring out what to do next"
  - "My son has just started his first job."
  - "my son's talking about leaving college and doing, I don't know, something practical"
  - "my son starts kindergarten soon"
  approval: {by: "starter", date: "2026-12-29", digest: "bcc3f471624c580b"}
- id: subjects-096
  text: "What is that like for you, as your son's parent?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a son"
  examples:
  - "my son is moving out"
  - "My son's teacher asked to have a word with me."
  - "so my son's decided he wants to do it all by himself now"
  - "my son told me after the fact"
  approval: {by: "starter", date: "2026-12-29", digest: "b95be75aaffabf57"}
- id: subjects-100
  text: "How are things between you and your daughter just now?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter and i went shopping yesterday"
  - "My daughter is every bit as stubborn as I am."
  - "we text, my daughter and I, she's not really a phone person"
  - "i have my daughter every other weekend"
  approval: {by: "starter", date: "2026-12-29", digest: "9464e94121b4d6b0"}
- id: subjects-101
  text: "What would you most like your daughter to know?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter asked if i was alright"
  - "I haven't explained it to my daughter yet."
  - "my daughter's quite hard on herself, she's, you know, a perfectionist"
  - "my daughter thinks i worry too much"
  approval: {by: "starter", date: "2026-12-29", digest: "eba080914cc0a61e"}
- id: subjects-102
  text: "What do you feel as you talk about your daughter?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a daughter"
  examples:
  - "my daughter drew me a picture"
  - "My daughter said something that made me stop and think."
  - "and I watched my daughter walk in and she didn't even look back"
  - "my daughter has a big week coming"
  approval: {by: "starter", date: "2026-12-29", digest: "103e42e6ef035ce9"}
- id: subjects-106
  text: "What has your pet brought to your life?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a pet"
  examples:
  - "got my puppy last year"
  - "My cat has been with me through three moves."
  - "I wasn't even a pet person and then I ended up with my dog"
  - "i have two pet guinea pigs"
  approval: {by: "starter", date: "2026-12-29", digest: "f7a84190d9ef9bdd"}
- id: subjects-107
  text: "What would you like me to know about your pet?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a pet"
  examples:
  - "my dog is a lab mix"
  - "My cat has quite the personality."
  - "so my pet, he's a parrot, he was my aunt's originally"
  - "my pet is sitting next to me now"
  approval: {by: "starter", date: "2026-12-29", digest: "5e82011c7f894ddc"}
- id: subjects-108
  text: "How has looking after your pet been for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a pet"
  examples:
  - "i walk my dog twice a day"
  - "My cat needs special food these days."
  - "my puppy's into everything, shoes, cables, you name it"
  - "i have to find someone to watch my pet"
  approval: {by: "starter", date: "2026-12-29", digest: "44fe3bd458a4c674"}
- id: subjects-112
  text: "How would you describe working with your boss?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a boss"
  examples:
  - "my boss is very hands on"
  - "I meet with my boss every other week."
  - "so my boss is, like, friendly one day and all business the next"
  - "my boss mostly leaves me to it"
  approval: {by: "starter", date: "2026-12-29", digest: "a03cc311c23a2bdc"}
- id: subjects-113
  text: "What would you like from your boss, ideally?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a boss"
  examples:
  - "my boss said she'd look into it"
  - "My boss knows I have a lot on."
  - "I mentioned it to my boss and he was sort of, yeah, we'll see"
  - "my boss asked what i need"
  approval: {by: "starter", date: "2026-12-29", digest: "5de2d50fee8f762c"}
- id: subjects-114
  text: "What did you make of that, where your boss is concerned?"
  move: open question
  action: asking for their view
  assumes:
  - "I have a boss"
  examples:
  - "my boss brought it up in the meeting"
  - "My boss gave the account to someone else."
  - "then my boss pulled me aside and said I'd been, um, noticed"
  - "my boss messaged me on the weekend"
  approval: {by: "starter", date: "2026-12-29", digest: "7950787885d47923"}
- id: subjects-118
  text: "How do you get on with the people you work with?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have coworkers"
  examples:
  - "i share an office with three coworkers"
  - "I've got a new set of colleagues since the reshuffle."
  - "my coworkers and I, we, uh, mainly talk about work stuff"
  - "my coworkers invited me out friday"
  approval: {by: "starter", date: "2026-12-29", digest: "019dc77cea15e7c9"}
- id: subjects-119
  text: "What would you like your colleagues to understand about you?"
  move: open question
  action: asking what they want
  assumes:
  - "I have coworkers"
  examples:
  - "my coworkers dont know much about me"
  - "My colleagues assume I'm happy to take things on."
  - "one of my coworkers asked if I was okay and I just said tired"
  - "i keep it professional with my coworkers"
  approval: {by: "starter", date: "2026-12-29", digest: "26bcf21cd778f809"}
- id: subjects-120
  text: "How does what happens with your colleagues affect the rest of your day?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have coworkers"
  examples:
  - "my coworkers were talking about it all morning"
  - "One of my colleagues made a comment in the team meeting."
  - "so my coworkers and I had this whole back and forth about who does what"
  - "my coworkers brought in a cake"
  approval: {by: "starter", date: "2026-12-29", digest: "fba818374b44fa8e"}
- id: subjects-124
  text: "What is an ordinary day in your job like for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a job"
  examples:
  - "i work as a nurse"
  - "My job is in accounts at a small firm."
  - "I work in a kitchen, so it's, like, split shifts and weekends"
  - "started my job in january"
  approval: {by: "starter", date: "2026-12-29", digest: "c407f45154babbe5"}
- id: subjects-125
  text: "What matters most to you in your work?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a job"
  examples:
  - "theres a chance to move up at my job"
  - "My job lets me choose my own hours."
  - "I took this job for the money, really, and then sort of stayed"
  - "my job involves a lot of helping people"
  approval: {by: "starter", date: "2026-12-29", digest: "2c28ef52ffea8331"}
- id: subjects-126
  text: "If you could keep one thing about your job and change another, what would they be?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a job"
  examples:
  - "my job has good days and bad days"
  - "Some parts of my job suit me more than others."
  - "my job's, eh, it's alright, there's a lot of meetings"
  - "my job isnt quite what i expected"
  approval: {by: "starter", date: "2026-12-29", digest: "713ea4fb0e040c3a"}
- id: subjects-130
  text: "How is the search for work affecting you from day to day?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am looking for work"
  examples:
  - "i look for work every morning on the job sites"
  - "I'm looking for a job and it fills most of my week."
  - "I'm still looking for work, some days I do loads and some days nothing"
  - "been looking for work a while now"
  approval: {by: "starter", date: "2026-12-29", digest: "de6b2ba6f3c13cf6"}
- id: subjects-131
  text: "What kind of work would you be glad to find?"
  move: open question
  action: asking what they want
  assumes:
  - "I am looking for work"
  examples:
  - "looking for work, used to be in retail"
  - "I'm looking for my first job after graduating."
  - "I'm looking for work, pretty much, uh, anything local at this point"
  - "im applying for all sorts of jobs"
  approval: {by: "starter", date: "2026-12-29", digest: "b7bc5a60abdf2a3b"}
- id: subjects-132
  text: "What would be most useful to you at this point in looking for work?"
  move: open question
  action: asking what helps
  assumes:
  - "I am looking for work"
  examples:
  - "im looking for a job and just redid my resume"
  - "I'm looking for work and have an interview on Thursday."
  - "so I'm job hunting and someone said try networking, which, okay"
  - "looking for work, signed up for a course too"
  approval: {by: "starter", date: "2026-12-29", digest: "96289c6a90fac977"}
- id: subjects-136
  text: "What is school like for you at the moment?"
  move: open question
  action: asking for the story
  assumes:
  - "I go to school"
  examples:
  - "i go to school full time"
  - "My school changed our timetable this term."
  - "yeah I'm still in school, I've got, um, two more years"
  - "my school is pretty competitive"
  approval: {by: "starter", date: "2026-12-29", digest: "f594e8d2988441b4"}
- id: subjects-137
  text: "Which part of school takes up the most room in your mind?"
  move: open question
  action: asking about feelings
  assumes:
  - "I go to school"
  examples:
  - "lots going on at my school right now"
  - "At school I've got projects, clubs and applications all at once."
  - "I go to school and there's grades and friends and teachers and, yeah"
  - "my school wants us to pick subjects soon"
  approval: {by: "starter", date: "2026-12-29", digest: "527437da026aedc7"}
- id: subjects-138
  text: "Who at school, if anyone, do you find easy to talk to?"
  move: open question
  action: asking what helps
  assumes:
  - "I go to school"
  examples:
  - "i mostly keep to myself at my school"
  - "One of the teachers at my school asked how I was."
  - "there's a few people I sit with at school, we're sort of friends"
  - "my school has a counselor i think"
  approval: {by: "starter", date: "2026-12-29", digest: "50702d754b77a75b"}
- id: subjects-142
  text: "How are you finding your classes?"
  move: open question
  action: asking for the story
  assumes:
  - "I take classes"
  examples:
  - "my classes started two weeks ago"
  - "I'm taking classes in statistics and biology."
  - "I switched some of my classes around so, uh, it's all new people"
  - "my classes are bigger this year"
  approval: {by: "starter", date: "2026-12-29", digest: "2b1099076c0455da"}
- id: subjects-143
  text: "What do you hope your classes will lead to?"
  move: open question
  action: asking what they want
  assumes:
  - "I take classes"
  examples:
  - "im taking classes toward a business degree"
  - "I only have a few of my classes left to finish."
  - "I signed up for these classes kind of on a whim, honestly"
  - "i take classes at the community college"
  approval: {by: "starter", date: "2026-12-29", digest: "f3413fc88e629206"}
- id: subjects-144
  text: "How do your classes fit with the rest of your life?"
  move: open question
  action: asking about the impact
  assumes:
  - "I take classes"
  examples:
  - "my classes run until six most days"
  - "I travel an hour each way to my classes."
  - "I do my classes and then pick up the kids and then, like, study after"
  - "i take classes on weekends"
  approval: {by: "starter", date: "2026-12-29", digest: "3b2fa51e3ea01791"}
- id: subjects-148
  text: "How are you feeling about your exams at this point?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have exams"
  examples:
  - "my exams start monday"
  - "I'm about halfway through my exams."
  - "so I have exams and they just, um, put the dates up"
  - "i have two exams left"
  approval: {by: "starter", date: "2026-12-29", digest: "d725d50de14a7e32"}
- id: subjects-149
  text: "What do these exams mean for you?"
  move: open question
  action: asking for their view
  assumes:
  - "I have exams"
  examples:
  - "my exams count for most of the grade"
  - "I have exams to pass before I can qualify."
  - "everyone keeps asking about my exams, like, the whole family"
  - "i have entrance exams this year"
  approval: {by: "starter", date: "2026-12-29", digest: "7a6059a8290d3dbe"}
- id: subjects-150
  text: "How are you looking after yourself around your exams?"
  move: open question
  action: asking what helps
  assumes:
  - "I have exams"
  examples:
  - "i have exams so im in the library all day"
  - "I've made a revision timetable for my exams."
  - "I've got exams so it's been, like, coffee and flashcards basically"
  - "staying up late because i have exams"
  approval: {by: "starter", date: "2026-12-29", digest: "59494583d4834672"}
- id: subjects-154
  text: "Which part of the money situation feels most pressing to you?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have money problems"
  examples:
  - "i have money problems, a few different bills"
  - "My money problems are a mix of loans and rent."
  - "money's a struggle, there's the electric, the phone, the, uh, insurance"
  - "behind on a couple of things, money is bad"
  approval: {by: "starter", date: "2026-12-29", digest: "becabbb4a7de82b4"}
- id: subjects-155
  text: "How are the money problems affecting you, beyond the numbers?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have money problems"
  examples:
  - "i keep my money problems to myself"
  - "I'm about four hundred short each month."
  - "I'm having money trouble and I keep, like, opening the bank app"
  - "my money problems started when my hours dropped"
  approval: {by: "starter", date: "2026-12-29", digest: "6c6b62426139d73e"}
- id: subjects-156
  text: "What has helped, even a little, in managing the money problems?"
  move: open question
  action: asking what helps
  assumes:
  - "I have money problems"
  examples:
  - "made a list of everything because of my money problems"
  - "I've had money problems before and got by."
  - "we're hard up so I rang the bank and they, um, said they'd see"
  - "money is tight but im scraping through"
  approval: {by: "starter", date: "2026-12-29", digest: "3a5dc87d406160a0"}
- id: subjects-160
  text: "What has the pandemic changed most for you?"
  move: open question
  action: asking about the impact
  assumes:
  - "The pandemic affects me"
  examples:
  - "my life is different since the pandemic"
  - "The pandemic affected my work, my family, all of it."
  - "before covid I was out all the time and now, um, not so much"
  - "the pandemic threw off my whole year"
  approval: {by: "starter", date: "2026-12-29", digest: "8924fc1aaeb269c2"}
- id: subjects-161
  text: "What has helped you through the changes the pandemic brought?"
  move: open question
  action: asking what helps
  assumes:
  - "The pandemic affects me"
  examples:
  - "the pandemic has me doing video calls instead"
  - "I started walking every day because of the pandemic."
  - "the pandemic's kept me in a lot so I've been, like, finding things to do"
  - "taking the pandemic a day at a time, it affects me a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "9af4b145c98a5f07"}
- id: subjects-162
  text: "Thinking of life before the pandemic, what would you most like to carry forward?"
  move: open question
  action: asking what they want
  assumes:
  - "The pandemic affects me"
  examples:
  - "the pandemic stopped my usual activities"
  - "I saw far more people before the pandemic changed things for me."
  - "I had a whole rhythm going and the pandemic just, you know, ended it"
  - "still adjusting to what the pandemic did to my life"
  approval: {by: "starter", date: "2026-12-29", digest: "e4d027b3d4af95f3"}
- id: subjects-166
  text: "How does feeling depressed change from one day to the next for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel depressed"
  examples:
  - "i feel depressed, today is about average"
  - "I've felt depressed on and off since the autumn."
  - "yeah I'm still depressed, yesterday was, uh, a bit different though"
  - "feeling depressed most of this week"
  approval: {by: "starter", date: "2026-12-29", digest: "6a2d4cb95d2505a7"}
- id: subjects-167
  text: "When the depressed feeling eases, even slightly, what tends to be going on?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel depressed"
  examples:
  - "im depressed, music helps sometimes"
  - "I feel depressed, though I got outside for a bit earlier."
  - "I'm depressed but it's not, like, every single minute"
  - "i feel less depressed when im busy"
  approval: {by: "starter", date: "2026-12-29", digest: "a51f328551790d48"}
- id: subjects-168
  text: "What would you like people to understand about how it is to feel depressed?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel depressed"
  examples:
  - "im depressed and people just think im tired"
  - "I told someone that I feel depressed."
  - "I feel depressed and it's hard to, you know, put it into words"
  - "i feel depressed even when things look fine"
  approval: {by: "starter", date: "2026-12-29", digest: "d7e1e929d0687ba2"}
- id: subjects-172
  text: "What tends to go through your mind when you feel anxious?"
  move: open question
  action: asking about feelings
  assumes:
  - "I feel anxious"
  examples:
  - "i felt anxious again this morning"
  - "I feel anxious whenever the phone rings."
  - "so I was on the bus and I just got, you know, really anxious"
  - "im anxious about next week"
  approval: {by: "starter", date: "2026-12-29", digest: "00774f9d9c40dfe6"}
- id: subjects-173
  text: "What have you found that settles the anxious feeling, even briefly?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel anxious"
  examples:
  - "my anxiety lasts an hour or so"
  - "I've tried a few things for when I feel anxious."
  - "when I'm anxious I kind of pace about, or tidy, or whatever"
  - "i feel anxious on and off"
  approval: {by: "starter", date: "2026-12-29", digest: "ab76fc0dfcbd408d"}
- id: subjects-174
  text: "If feeling anxious took up less room, what would you do with the space?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel anxious"
  examples:
  - "i plan my day around my anxiety"
  - "I feel anxious, so I stick to places I know."
  - "I used to just say yes to stuff and now I get anxious and, um, think first"
  - "being anxious takes up a lot of my time"
  approval: {by: "starter", date: "2026-12-29", digest: "b6d5f694ea66c85a"}
- id: subjects-178
  text: "Of the things that feed the stress, which one counts most?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel stressed"
  examples:
  - "im stressed about a few things"
  - "I feel stressed between home, work and everything else."
  - "it's lots of little stuff, you know, and I end up stressed"
  - "stressed with everything going on"
  approval: {by: "starter", date: "2026-12-29", digest: "30f7c34e0a1e2906"}
- id: subjects-179
  text: "What gives you a break from the stress, if anything does?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel stressed"
  examples:
  - "i feel stressed from the minute i get up"
  - "I've been stressed for most of the month."
  - "I'm stressed, I mean, I try and switch off in the evenings"
  - "im stressed but i have friday off"
  approval: {by: "starter", date: "2026-12-29", digest: "b767ac004fefeea0"}
- id: subjects-180
  text: "How can you tell when your stress is rising or easing?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel stressed"
  examples:
  - "my stress goes up and down"
  - "I didn't realise how stressed I was until I stopped."
  - "some days I'm really stressed and some it's, like, fine, sort of"
  - "i feel more stressed at the end of the month"
  approval: {by: "starter", date: "2026-12-29", digest: "c2430ee5c4dfc586"}
- id: subjects-184
  text: "When do you notice the loneliness most, and when least?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel lonely"
  examples:
  - "i feel lonely on and off"
  - "I've felt lonely since things changed last year."
  - "the lonely feeling just sort of, I don't know, comes over me"
  - "felt lonely again yesterday"
  approval: {by: "starter", date: "2026-12-29", digest: "9746766d0b70be85"}
- id: subjects-185
  text: "What kind of company would ease the lonely feeling for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I feel lonely"
  examples:
  - "im lonely and thought about joining something"
  - "I feel lonely, though I do talk to people online."
  - "I'm lonely but I'm not, like, a big party person"
  - "i feel lonely so i go sit in the cafe"
  approval: {by: "starter", date: "2026-12-29", digest: "9fd43b3c2f9da034"}
- id: subjects-186
  text: "What do you usually do when the loneliness comes?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel lonely"
  examples:
  - "i get lonely late at night"
  - "I feel lonely when I see other people's photos."
  - "it gets quiet and I feel lonely and, yeah, that's the evening"
  - "lonely again now the visit is over"
  approval: {by: "starter", date: "2026-12-29", digest: "2a75d60a93478ab2"}
- id: subjects-190
  text: "What other feelings, if any, sit alongside the anger?"
  move: open question
  action: asking about feelings
  assumes:
  - "I feel angry"
  examples:
  - "i feel angry and kind of strange"
  - "I'm angry, and I'm not sure that's all it is."
  - "I'm angry, or, I don't know, mostly angry"
  - "more angry than i expected to be"
  approval: {by: "starter", date: "2026-12-29", digest: "b29869d4f498db15"}
- id: subjects-191
  text: "What happens in you when the anger starts to build?"
  move: open question
  action: asking about feelings
  assumes:
  - "I feel angry"
  examples:
  - "i get angry pretty quickly"
  - "I felt myself getting angry during the call."
  - "little things, like, the traffic or whatever, and I'm angry"
  - "i got angry again today"
  approval: {by: "starter", date: "2026-12-29", digest: "29bd67aeb31bd81b"}
- id: subjects-192
  text: "What would need to happen for the anger to settle a little?"
  move: open question
  action: asking what helps
  assumes:
  - "I feel angry"
  examples:
  - "been angry about it all week"
  - "I'm less angry than I was, but it's there."
  - "I keep thinking I'm over it and then, nope, I'm angry"
  - "im angry and nothing has been said since"
  approval: {by: "starter", date: "2026-12-29", digest: "717bb1b4de3a2cc3"}
- id: subjects-196
  text: "What is a typical night like when you sleep badly?"
  move: open question
  action: asking for the story
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly most nights"
  - "My sleep has been poor for a few months."
  - "yeah, I don't sleep great, never really have"
  - "slept badly again"
  approval: {by: "starter", date: "2026-12-29", digest: "277a8d72daab317d"}
- id: subjects-197
  text: "What seems different on the nights when your sleep is a little better?"
  move: open question
  action: asking what helps
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly but last night was ok"
  - "I sleep worse during the week than at weekends."
  - "I sleep badly, like, four nights out of seven, it varies"
  - "my bad sleep comes in patches"
  approval: {by: "starter", date: "2026-12-29", digest: "c5387ea723d5bd07"}
- id: subjects-198
  text: "How do you spend the last hour before you try to sleep?"
  move: open question
  action: asking for the story
  assumes:
  - "I sleep badly"
  examples:
  - "i sleep badly, takes ages to wind down"
  - "I sleep badly and my bedtime is all over the place."
  - "I get in late and eat and then, uh, I don't sleep well"
  - "i sleep badly even when im tired"
  approval: {by: "starter", date: "2026-12-29", digest: "47b1d0f14cc177e1"}
- id: subjects-202
  text: "How have your days changed since the relationship ended?"
  move: open question
  action: asking about the impact
  assumes:
  - "My relationship ended"
  examples:
  - "my relationship ended in the summer"
  - "I've been staying with a cousin since we broke up."
  - "we ended it and I've just been, um, keeping busy really"
  - "got my own place after my breakup"
  approval: {by: "starter", date: "2026-12-29", digest: "f772f4f45bb7d6d6"}
- id: subjects-203
  text: "What are you still making sense of about the way the relationship ended?"
  move: open question
  action: asking for their view
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up kind of suddenly"
  - "My relationship ended, though it had been coming for a while."
  - "we had this talk and by the end of it we'd, like, broken up"
  - "we split up over a few different things"
  approval: {by: "starter", date: "2026-12-29", digest: "db35f997a57ea392"}
- id: subjects-204
  text: "With the relationship over, what do you find you need most?"
  move: open question
  action: asking what they want
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up and people say get back out there"
  - "My relationship is over and I'm working out what's next."
  - "so it's over, we've split, and I'm sort of just here"
  - "single again since my relationship ended"
  approval: {by: "starter", date: "2026-12-29", digest: "7b0e09a4b719f03d"}
- id: subjects-208
  text: "What do you get from drinking, and what do you like less about it?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I drink alcohol"
  examples:
  - "i like a beer in the evening"
  - "I drink whisky now and then, sometimes more than I planned."
  - "I drink, it's just kind of what we do, isn't it"
  - "had a few drinks last night"
  approval: {by: "starter", date: "2026-12-29", digest: "d36e9ceead3fd0c7"}
- id: subjects-209
  text: "How do you feel about your drinking as it is now?"
  move: open question
  action: asking about feelings
  assumes:
  - "I drink alcohol"
  examples:
  - "i drink about two bottles of wine a week"
  - "I've been drinking alcohol since I was eighteen."
  - "so I drink, uh, four or five when I'm out, I guess"
  - "i switched from spirits to beer"
  approval: {by: "starter", date: "2026-12-29", digest: "1d8697d7f39f2291"}
- id: subjects-210
  text: "How would you know if your drinking was no longer suiting you?"
  move: open question
  action: asking for their view
  assumes:
  - "I drink alcohol"
  examples:
  - "i drink but i always get to work"
  - "I drink alcohol, and someone did comment on it once."
  - "I drink, yeah, but I can go a few days without, no bother"
  - "my drinking varies week to week"
  approval: {by: "starter", date: "2026-12-29", digest: "27fc54ab33c1d9ab"}
- id: subjects-214
  text: "What does smoking do for you these days?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I smoke"
  examples:
  - "ive smoked since i was sixteen"
  - "I smoke a pack every couple of days."
  - "I started smoking in college and just, you know, carried on"
  - "i smoke more some days than others"
  approval: {by: "starter", date: "2026-12-29", digest: "27acb106e6bc83ab"}
- id: subjects-215
  text: "Where do you see smoking in your life a few years from now?"
  move: open question
  action: asking what they want
  assumes:
  - "I smoke"
  examples:
  - "i smoke, so did both my parents"
  - "I never thought I'd still be smoking at forty."
  - "I smoke for now, I mean, it's not top of my list"
  - "i smoke and the price keeps going up"
  approval: {by: "starter", date: "2026-12-29", digest: "56a27139c9817783"}
- id: subjects-216
  text: "What do you notice about the times when you smoke more, and the times when you smoke less?"
  move: open question
  action: asking for the story
  assumes:
  - "I smoke"
  examples:
  - "i smoke more at weekends"
  - "I hardly smoked when I was away."
  - "I smoke anywhere from, like, five to twenty, it depends"
  - "smoked quite a few yesterday"
  approval: {by: "starter", date: "2026-12-29", digest: "5c26abe8108735a8"}
- id: subjects-220
  text: "How do drugs fit into an ordinary week for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs when theyre around"
  - "I started using drugs with some people from work."
  - "I use drugs, not, uh, every day or anything"
  - "used drugs again on saturday"
  approval: {by: "starter", date: "2026-12-29", digest: "ee5659d5547a3384"}
- id: subjects-221
  text: "What have you noticed about how using drugs affects you, at the time and afterwards?"
  move: open question
  action: asking about the impact
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs and the next day is slow"
  - "The drugs I use don't feel the way they used to."
  - "I take drugs and I'm more, I dunno, chatty, for a while"
  - "i use drugs in the evenings"
  approval: {by: "starter", date: "2026-12-29", digest: "e85d56fae802014a"}
- id: subjects-222
  text: "What place would you like drugs to have in your life, if any?"
  move: open question
  action: asking what they want
  assumes:
  - "I use drugs"
  examples:
  - "i use drugs more than last year"
  - "Most of the people I know use drugs, and so do I."
  - "I had a break and now I'm using drugs again, sort of here and there"
  - "i spend a fair bit on the drugs i use"
  approval: {by: "starter", date: "2026-12-29", digest: "db46c5e6591cf254"}
- id: subjects-226
  text: "What kind of exercise could you see yourself enjoying?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to exercise"
  examples:
  - "i want to exercise but im not a gym person"
  - "I want to exercise, and I used to swim."
  - "I want to do some exercise, I don't know, walking or a class or something"
  - "want to exercise, tried running once"
  approval: {by: "starter", date: "2026-12-29", digest: "773a805a7c9b5e4b"}
- id: subjects-227
  text: "What makes exercise matter to you at this point?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I want to exercise"
  examples:
  - "ive been wanting to exercise for a while"
  - "I want to exercise, so I bought some trainers."
  - "I keep saying I want to exercise and, um, I do mean it"
  - "i want to start exercising this month"
  approval: {by: "starter", date: "2026-12-29", digest: "376d677452de57ee"}
- id: subjects-228
  text: "What would a realistic week of exercise look like for you?"
  move: open question
  action: asking about next steps
  assumes:
  - "I want to exercise"
  examples:
  - "i want to exercise, managed two walks last week"
  - "I want to exercise, but I tend to overdo it at first."
  - "I want to exercise and I've got, like, half an hour at lunch"
  - "i want to exercise on my days off"
  approval: {by: "starter", date: "2026-12-29", digest: "0119a776d24fd5fd"}
- id: subjects-232
  text: "What do you hope losing weight would change for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose about twenty pounds"
  - "I'd like to lose some weight this year."
  - "I want to lose weight, not loads, just, you know, some"
  - "losing weight is my main goal"
  approval: {by: "starter", date: "2026-12-29", digest: "7e38f7a3bea76eca"}
- id: subjects-233
  text: "What have you learned about yourself from thinking about your weight?"
  move: open question
  action: asking for their view
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight, ive done it before"
  - "I want to lose weight and I've tried a few approaches."
  - "I want to lose weight and I'm good till, um, about Thursday"
  - "i want to lose weight, it goes up and down"
  approval: {by: "starter", date: "2026-12-29", digest: "bf200273fc0c3e4e"}
- id: subjects-234
  text: "As you think about losing weight, what would being good to yourself look like?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to lose weight"
  examples:
  - "i want to lose weight and im pretty strict with myself"
  - "I want to lose weight in a way I can live with."
  - "I want to lose weight and I had a, like, an off week"
  - "i want to lose weight but its slow"
  approval: {by: "starter", date: "2026-12-29", digest: "87662d09f46321fc"}
- id: subjects-238
  text: "What is an ordinary day of eating like for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I think about what I eat"
  examples:
  - "i try to think about what i eat"
  - "I think about what I eat, but my mealtimes vary."
  - "I've been thinking about my diet, it's kind of, uh, whatever's there"
  - "i think about what i eat when i shop"
  approval: {by: "starter", date: "2026-12-29", digest: "2ca969503bf0df97"}
- id: subjects-239
  text: "How do you feel about the way you eat at the moment?"
  move: open question
  action: asking about feelings
  assumes:
  - "I think about what I eat"
  examples:
  - "ive been mindful of what i eat, fewer takeaways"
  - "I think about what I eat and I've changed a few things."
  - "I pay attention to what I eat, like, some weeks more than others"
  - "i think about what i eat after ive eaten it"
  approval: {by: "starter", date: "2026-12-29", digest: "52e8fe868861938d"}
- id: subjects-240
  text: "What got you thinking about what you eat?"
  move: open question
  action: asking for the story
  assumes:
  - "I think about what I eat"
  examples:
  - "only recently started thinking about what i eat"
  - "I think about what I eat much more than I used to."
  - "I never cared before and now I'm, um, thinking about everything I eat"
  - "i read labels now and think about what i eat"
  approval: {by: "starter", date: "2026-12-29", digest: "b870cc637169eb3f"}
- id: subjects-244
  text: "How has taking medication been for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I take medication"
  examples:
  - "started taking medication a few weeks ago"
  - "I take medication for it, yes."
  - "so they put me on medication and I've been, uh, taking that"
  - "im on my second medication now"
  approval: {by: "starter", date: "2026-12-29", digest: "1e72ad4dbaa0a360"}
- id: subjects-245
  text: "What would you like to ask a doctor or pharmacist about your medication?"
  move: open question
  action: asking what they want
  assumes:
  - "I take medication"
  examples:
  - "not sure how long ill be on my medication"
  - "I read something online about the medication I take."
  - "I take medication and nobody really, you know, went through it with me"
  - "my medication review is coming up"
  approval: {by: "starter", date: "2026-12-29", digest: "c758085be0a79862"}
- id: subjects-246
  text: "How does your medication fit into your daily routine?"
  move: open question
  action: asking for the story
  assumes:
  - "I take medication"
  examples:
  - "i take my medication twice a day"
  - "I keep my medication next to the kettle."
  - "I take medication and weekends are, um, a bit different because I'm up later"
  - "i have an alarm for my medication"
  approval: {by: "starter", date: "2026-12-29", digest: "77b1352c70baa9bc"}
- id: subjects-250
  text: "How do you find talking with your doctor?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I see a doctor"
  examples:
  - "i see a new doctor now"
  - "I've been seeing the same doctor for years."
  - "I see the doctor but it's, like, ten minutes and you're out"
  - "i see my doctor over video"
  approval: {by: "starter", date: "2026-12-29", digest: "6025d91bb0fe1fc7"}
- id: subjects-251
  text: "What would you most like your doctor to understand?"
  move: open question
  action: asking what they want
  assumes:
  - "I see a doctor"
  examples:
  - "i told my doctor some of it"
  - "When I see my doctor I forget half of what I meant to say."
  - "my doctor asked how I was and I said, oh, you know, not bad"
  - "writing notes for when i see my doctor"
  approval: {by: "starter", date: "2026-12-29", digest: "7fe389ec5ebbcc75"}
- id: subjects-252
  text: "What do you make of what you've heard from the doctor so far?"
  move: open question
  action: asking for their view
  assumes:
  - "I see a doctor"
  examples:
  - "my doctor wants to run some tests"
  - "I saw my doctor, who referred me to someone else."
  - "I went to my doctor and, uh, she said give it a few weeks"
  - "my doctor explained what it might be"
  approval: {by: "starter", date: "2026-12-29", digest: "6d60bfb0c47a990d"}
- id: subjects-256
  text: "How are your health problems affecting everyday life at the moment?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have health problems"
  examples:
  - "ive had health problems for a few years"
  - "My health problems started last winter."
  - "I have some health problems, it's, uh, a couple of things together"
  - "i have health problems with my stomach"
  approval: {by: "starter", date: "2026-12-29", digest: "d9a5406babaad604"}
- id: subjects-257
  text: "What does a better day look like, with your health as it is?"
  move: open question
  action: asking what helps
  assumes:
  - "I have health problems"
  examples:
  - "my health problems vary day to day"
  - "I have health problems, and this week has been middling."
  - "with my health problems I never quite know, you know, till I get up"
  - "i have health issues but got out yesterday"
  approval: {by: "starter", date: "2026-12-29", digest: "43d069d22aa799f4"}
- id: subjects-258
  text: "What support do you have with your health, and what's missing?"
  move: open question
  action: asking what helps
  assumes:
  - "I have health problems"
  examples:
  - "i mostly manage my health problems myself"
  - "A neighbour helps out because of my health problems."
  - "I've got health problems and I see, um, a few different people for it"
  - "my family knows about my health problems"
  approval: {by: "starter", date: "2026-12-29", digest: "e3eae8b263602d97"}
- id: subjects-262
  text: "How are you feeling as the holidays get closer?"
  move: open question
  action: asking about feelings
  assumes:
  - "The holidays are coming"
  examples:
  - "the holidays are almost here"
  - "The holidays are coming and I'm travelling home."
  - "so the holidays are coming up and I've got, like, ten days off"
  - "thanksgiving and the holidays are right around the corner"
  approval: {by: "starter", date: "2026-12-29", digest: "63f17e1c6e1e18e3"}
- id: subjects-263
  text: "What would make these holidays feel right for you?"
  move: open question
  action: asking what they want
  assumes:
  - "The holidays are coming"
  examples:
  - "the holidays are coming and i have no plans yet"
  - "The coming holidays will be different this year."
  - "the holidays are coming and I could go or I could, um, stay here"
  - "holidays coming, might try something new"
  approval: {by: "starter", date: "2026-12-29", digest: "dd108e609d1c1197"}
- id: subjects-264
  text: "Which part of the holidays is most on your mind?"
  move: open question
  action: asking about feelings
  assumes:
  - "The holidays are coming"
  examples:
  - "holidays are coming so gifts, food, visitors"
  - "The holidays are coming and there's plenty to organise."
  - "with the holidays coming there's the drive and then the big dinner and, yeah"
  - "the holidays are soon and ill see everybody"
  approval: {by: "starter", date: "2026-12-29", digest: "2e1c637bd8189e81"}
- id: subjects-268
  text: "What first drew you to your hobby?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a hobby"
  examples:
  - "photography has been my hobby for years"
  - "I took up baking as a hobby."
  - "my hobby is, it's a bit niche, I build model trains"
  - "i write stories as a hobby"
  approval: {by: "starter", date: "2026-12-29", digest: "61c8b383f25a8caa"}
- id: subjects-269
  text: "What do you notice in yourself when you spend time on your hobby?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a hobby"
  examples:
  - "did my hobby for a couple hours today"
  - "My hobby is climbing, and I went on Saturday."
  - "I do pottery as a hobby and the time just sort of goes"
  - "gaming is my hobby most nights"
  approval: {by: "starter", date: "2026-12-29", digest: "c855c3ec4a57a38d"}
- id: subjects-270
  text: "How much room would you like your hobby to have in your week?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a hobby"
  examples:
  - "i fit my hobby in when i can"
  - "My hobby tends to get pushed to the weekend."
  - "I've got a hobby, sewing, but it means getting all the stuff out"
  - "theres a club nearby for my hobby"
  approval: {by: "starter", date: "2026-12-29", digest: "c0b9fb5c642fb81e"}
- id: subjects-274
  text: "What is living with your roommate like for you?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate moved in last month"
  - "I share a small apartment with my roommate."
  - "so my roommate and I knew each other a bit before, not well"
  - "my housemate is a student"
  approval: {by: "starter", date: "2026-12-29", digest: "ab2f912852c0eb48"}
- id: subjects-275
  text: "How do you and your roommate talk about things when they come up?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate left me a note"
  - "I've been meaning to mention it to my roommate."
  - "me and my roommate mostly text, even from, like, the next room"
  - "my roommate asked about the bills"
  approval: {by: "starter", date: "2026-12-29", digest: "67cbd50566dc8262"}
- id: subjects-276
  text: "What do you need from sharing a home with your roommate?"
  move: open question
  action: asking what they want
  assumes:
  - "I have a roommate"
  examples:
  - "my roommate is way more social than me"
  - "My roommate and I never set any ground rules."
  - "my roommate's always around so I'm, um, in my room a fair bit"
  - "my roommate wants to renew the lease"
  approval: {by: "starter", date: "2026-12-29", digest: "70334b96795c1352"}
- id: subjects-280
  text: "How are you finding the time with your therapist?"
  move: open question
  action: asking for the story
  assumes:
  - "I see a therapist"
  examples:
  - "just started seeing a therapist"
  - "I've seen my therapist about six times."
  - "I see a therapist through work, it's a different one from, uh, before"
  - "i see a therapist for this already"
  approval: {by: "starter", date: "2026-12-29", digest: "71f78c9eb73f8b28"}
- id: subjects-281
  text: "What would you like to bring to your therapist next time?"
  move: open question
  action: asking what they want
  assumes:
  - "I see a therapist"
  examples:
  - "havent told my therapist this part"
  - "I don't see my therapist for another two weeks."
  - "with my therapist we always kind of run out of time"
  - "this happened after i saw my therapist"
  approval: {by: "starter", date: "2026-12-29", digest: "23609d006759f5f4"}
- id: subjects-282
  text: "What have you taken from seeing your therapist so far?"
  move: open question
  action: asking for their view
  assumes:
  - "I see a therapist"
  examples:
  - "my therapist and i work on boundaries"
  - "I've been seeing a therapist for over a year."
  - "my therapist has me, um, writing things down and that"
  - "my therapist thinks ive come a long way"
  approval: {by: "starter", date: "2026-12-29", digest: "d018735d1e671993"}
- id: subjects-286
  text: "How are you finding life since the move?"
  move: open question
  action: asking for the story
  assumes:
  - "I moved to a new place"
  examples:
  - "just moved to a new state"
  - "I moved to a new place on my own this year."
  - "we moved out to the country, so it's, uh, a change"
  - "i moved to a new flat near the station"
  approval: {by: "starter", date: "2026-12-29", digest: "b89ea7f0b852e771"}
- id: subjects-287
  text: "What would help the new place feel like yours?"
  move: open question
  action: asking what helps
  assumes:
  - "I moved to a new place"
  examples:
  - "moved to a new place and the walls are still bare"
  - "I moved to a new town and haven't got a routine yet."
  - "I moved and I've mostly just been, you know, work and back"
  - "i moved recently and found a cafe i like"
  approval: {by: "starter", date: "2026-12-29", digest: "f04789d759399731"}
- id: subjects-288
  text: "What were you hoping for when you moved?"
  move: open question
  action: asking what they want
  assumes:
  - "I moved to a new place"
  examples:
  - "i moved to a new place kind of last minute"
  - "I moved to a new city after thinking about it for years."
  - "I moved here and it's not, um, exactly how I pictured it"
  - "moved to a new place to be nearer family"
  approval: {by: "starter", date: "2026-12-29", digest: "406cd2c06b871b7e"}
