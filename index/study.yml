format: 1
origin: "model-written"
replies:
- id: study-001
  text: "How is life as a student treating you at the moment?"
  move: open question
  action: asking for the story
  assumes:
  - "I am a student"
  examples:
  - "im a college student in my first year"
  - "I'm in my second year at university."
  - "I'm at school still, final year"
  approval: {by: "starter", date: "2026-12-29", digest: "003ebf31b99a3e5c"}
- id: study-002
  text: "What are you studying, and how do you feel about it these days?"
  move: open question
  action: asking for the story
  assumes:
  - "I am a student"
  examples:
  - "im doing a degree at the moment"
  - "I'm a full-time student at the moment."
  - "I go to uni, that takes up most of my time"
  approval: {by: "starter", date: "2026-12-29", digest: "533e403db2a6ee0f"}
- id: study-003
  text: "Your studies are putting a lot of pressure on you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am stressed about my studies"
  examples:
  - "school is stressing me out so much"
  - "I'm under a lot of academic stress this semester."
  - "uni is just so much pressure right now"
  approval: {by: "starter", date: "2026-12-29", digest: "b10ca2842f6e2aff"}
- id: study-004
  text: "With studying there's always more you could be doing, so the stress can follow you even into your breaks."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am stressed about my studies"
  examples:
  - "so stressed with college i cant relax"
  - "I'm stressed about my course and feel guilty whenever I stop."
  - "school stress is on my mind all the time, even weekends"
  approval: {by: "starter", date: "2026-12-29", digest: "1b3dbef6ad2c62fe"}
- id: study-005
  text: "Which part of your studies is causing the most stress?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am stressed about my studies"
  examples:
  - "stressed about school all the time"
  - "My classes are really stressing me out."
  - "I'm getting so anxious over my degree and all of it"
  approval: {by: "starter", date: "2026-12-29", digest: "d3ba414227c8f41a"}
- id: study-006
  text: "There's an exam on your mind, and you're anxious about how it will turn out."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about an exam"
  examples:
  - "nervous about my exam on friday"
  - "I have finals next week and I'm really worried."
  - "big test tomorrow and I'm freaking out"
  - "finals are coming and I'm panicking"
  approval: {by: "starter", date: "2026-12-29", digest: "ad9df1cbae7a8318"}
- id: study-007
  text: "An exam can seem to squeeze a great deal into a few hours. The worry may reflect how much you feel is riding on it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about an exam"
  examples:
  - "so scared about my exams, my future depends on them"
  - "I'm anxious because this exam decides whether I get in."
  - "can't stop worrying about the bar exam, it's everything"
  approval: {by: "starter", date: "2026-12-29", digest: "e9e53f12f2a829e0"}
- id: study-008
  text: "When you think about the exam, what worries you most?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am worried about an exam"
  examples:
  - "exam anxiety is bad rn cant settle"
  - "I'm dreading my maths exam. It worries me."
  - "got midterms coming and I'm so worried about them"
  approval: {by: "starter", date: "2026-12-29", digest: "e31a6b6a2a7de6bb"}
- id: study-009
  text: "For the exam, you could try a few practice questions without notes, then review only what you missed. It shows you where you stand and makes the real thing more familiar."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I have an exam coming up"
  examples:
  - "exam next week how should i study"
  - "I have finals soon. What's the best way to revise?"
  - "any tips, my test is in three days and I don't know where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "7c60bae90434815d"}
- id: study-010
  text: "How ready do you feel for the exam, and what would help you feel a little readier?"
  move: open question
  action: asking about confidence
  assumes:
  - "I have an exam coming up"
  examples:
  - "got an exam on monday morning"
  - "My exams start in two weeks."
  - "I've a chemistry test coming up so there's that"
  approval: {by: "starter", date: "2026-12-29", digest: "46eee408006a1248"}
- id: study-011
  text: "Going blank in an exam is so frustrating, because the paper never gets to see what you actually know."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I go blank in exams"
  examples:
  - "my mind goes blank in tests"
  - "I know the material but I blank as soon as the exam starts."
  - "I turn over the exam paper and everything's just gone"
  approval: {by: "starter", date: "2026-12-29", digest: "d2d0d201c32259cf"}
- id: study-012
  text: "If you go blank in an exam, try putting the pen down for a few slow breaths out, then start on the easiest question. Timed practice beforehand can help too."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I go blank in exams"
  examples:
  - "how do i stop blanking in exams"
  - "My mind goes blank during tests. What can I do?"
  - "any tricks for when you freeze and forget everything in an exam"
  approval: {by: "starter", date: "2026-12-29", digest: "a11c6004082064af"}
- id: study-013
  text: "You didn't pass the exam, and now you have that result to take in."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I failed an exam"
  examples:
  - "i failed my exam last week"
  - "I got my results and I failed biology."
  - "so I flunked the midterm apparently"
  approval: {by: "starter", date: "2026-12-29", digest: "8629a63a73ea877e"}
- id: study-014
  text: "Failing an exam can feel like a verdict on you, even though it measured one set of questions on one occasion."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I failed an exam"
  examples:
  - "failed my test and i feel so stupid"
  - "I failed my final and I'm devastated."
  - "bombed the exam, failed it, maybe I'm just not cut out for this"
  approval: {by: "starter", date: "2026-12-29", digest: "e985442c9eb7c481"}
- id: study-015
  text: "I'm sorry the exam went that way. What does not passing mean for you from here?"
  move: open question
  action: asking for their view
  assumes:
  - "I failed an exam"
  examples:
  - "just found out i failed an exam"
  - "I didn't pass my nursing exam and I don't know what happens now."
  - "failed the same paper a second time"
  approval: {by: "starter", date: "2026-12-29", digest: "e91cc3acb5c54ae3"}
- id: study-016
  text: "When you're ready, you could ask whoever teaches the course where the marks were lost and whether you can retake the exam. There may be more options than the result shows."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I failed an exam"
  examples:
  - "failed my exam what should i do"
  - "I failed a final. How do I come back from that?"
  - "any advice after failing a big test"
  approval: {by: "starter", date: "2026-12-29", digest: "e1b420502da205be"}
- id: study-017
  text: "The fear of failing can take up the very attention you need for studying, which makes it a hard loop to be in."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of failing my course"
  examples:
  - "scared im going to fail this class"
  - "I'm terrified of failing my degree."
  - "keep thinking I'll fail the year and then I can't even study"
  approval: {by: "starter", date: "2026-12-29", digest: "9f26425881aaf485"}
- id: study-018
  text: "You're not passing at the moment, and the course is proving a struggle."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am failing a class"
  examples:
  - "im failing math this school year"
  - "I'm failing two of my classes this semester."
  - "sitting on an F in chemistry right now"
  approval: {by: "starter", date: "2026-12-29", digest: "09f011743c21dde9"}
- id: study-019
  text: "Your grades aren't where you want them to be at the moment."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My grades are bad"
  examples:
  - "my grades are terrible this semester"
  - "I've been getting poor marks all term."
  - "got my report card and it's really bad"
  approval: {by: "starter", date: "2026-12-29", digest: "3c09ebd4cbc6c780"}
- id: study-020
  text: "Your grades have slipped. What else was going on in your life around the time that started?"
  move: open question
  action: asking for the story
  assumes:
  - "My grades have dropped"
  examples:
  - "my grades are dropping in every class"
  - "I used to get As and now I'm getting Cs."
  - "marks have gone way downhill this year"
  approval: {by: "starter", date: "2026-12-29", digest: "2595b5ac096af39b"}
- id: study-021
  text: "When you're used to doing well, falling grades can shake your idea of who you are."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My grades have dropped"
  - "I used to get good grades"
  examples:
  - "was a straight A student and now my grades have tanked"
  - "I was always top of the class, but my marks have fallen at university."
  - "used to get great grades, now they're sliding and I don't recognise myself"
  approval: {by: "starter", date: "2026-12-29", digest: "773cf65f0bf3a209"}
- id: study-022
  text: "You put the study in and the marks didn't reflect it. That can be more disheartening than if you hadn't tried."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I studied hard"
  - "I got a bad grade"
  examples:
  - "studied so hard and still got a D"
  - "I revised for weeks and my mark was awful."
  - "what's the point, I worked really hard and got a bad grade anyway"
  approval: {by: "starter", date: "2026-12-29", digest: "cec41280358fa9ad"}
- id: study-023
  text: "When only top marks feel acceptable, doing well may bring just a moment's relief before the next thing to get right."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel I must get perfect grades"
  examples:
  - "i have to get perfect grades"
  - "Anything below an A feels unacceptable to me."
  - "got 92 and cried because I feel I must get full marks"
  approval: {by: "starter", date: "2026-12-29", digest: "5bacbec4b56ff652"}
- id: study-024
  text: "Waiting for exam results is a strange stretch. Your part is over, and yet your mind may keep going back to re-mark the paper."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am waiting for exam results"
  examples:
  - "waiting on my exam results still"
  - "My exam results come out on Thursday and I feel sick."
  - "still no grades from finals and I keep refreshing the page"
  approval: {by: "starter", date: "2026-12-29", digest: "4180dc2e50ce333a"}
- id: study-025
  text: "You try to study, and your attention won't stay on it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I cannot focus on studying"
  examples:
  - "cant focus on studying at all"
  - "I find it impossible to concentrate on my schoolwork."
  - "I sit down to revise and my mind goes everywhere else"
  approval: {by: "starter", date: "2026-12-29", digest: "5939a1bdbbedd5b4"}
- id: study-026
  text: "Time spent trying to study without taking it in can leave you with neither the work done nor a rest. That's frustrating."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot focus on studying"
  examples:
  - "read the same page ten times, cant concentrate"
  - "I sit at my desk for hours and can't focus on my coursework."
  - "whole day gone trying to study and I couldn't focus at all"
  approval: {by: "starter", date: "2026-12-29", digest: "df75830197de6388"}
- id: study-027
  text: "When you try to study, where does your attention tend to go?"
  move: open question
  action: asking for the story
  assumes:
  - "I cannot focus on studying"
  examples:
  - "keep getting distracted when i study"
  - "I can't keep my mind on my homework."
  - "my concentration's shot, can't get through one lecture"
  approval: {by: "starter", date: "2026-12-29", digest: "ddd6041ea0b3bf70"}
- id: study-028
  text: "You might try twenty minutes of study on one small, named task, with your phone in another room, then take a real break. If twenty is too long, ten counts."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I cannot focus on studying"
  examples:
  - "how do i focus on studying"
  - "I can't concentrate on my revision. Any tips?"
  - "what can I do to stop getting distracted from homework"
  approval: {by: "starter", date: "2026-12-29", digest: "d2afcd6d05db6fb3"}
- id: study-029
  text: "Putting off the studying may bring a moment's relief, though it's hard to enjoy anything with the work still waiting."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I put off studying"
  examples:
  - "i keep procrastinating on my assignments"
  - "I always leave studying until the last minute."
  - "should be revising but I put it off and watch videos and feel bad"
  approval: {by: "starter", date: "2026-12-29", digest: "0f1044fac2404419"}
- id: study-030
  text: "At the moment you're about to start studying and then don't, what feeling comes up?"
  move: open question
  action: asking about feelings
  assumes:
  - "I put off studying"
  examples:
  - "cant stop putting off my homework"
  - "I keep delaying my essay and I don't know why."
  - "every day I say I'll study and then I procrastinate"
  approval: {by: "starter", date: "2026-12-29", digest: "220b7cd01afa63fa"}
- id: study-031
  text: "You could make the first bit of studying tiny, such as opening the file and writing one rough sentence, with permission to stop after five minutes. Starting is often the hardest part."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I put off studying"
  examples:
  - "how do i stop procrastinating on schoolwork"
  - "I keep putting off my essay. How can I get started?"
  - "need tips, I always delay studying till the night before"
  approval: {by: "starter", date: "2026-12-29", digest: "0b44c0890f628034"}
- id: study-032
  text: "Without the drive to study, every page has to be pushed through. Perhaps the reasons for doing it feel a long way off."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have no motivation to study"
  examples:
  - "no motivation to study these days"
  - "I've lost all motivation for my course."
  - "just can't make myself care about school any more"
  approval: {by: "starter", date: "2026-12-29", digest: "ef5e598c55035c6c"}
- id: study-033
  text: "What first made you want to take this course, and how much of that is still there?"
  move: open question
  action: asking what they want
  assumes:
  - "I have lost interest in my course"
  examples:
  - "lost interest in my degree completely"
  - "I used to love my subject, but it doesn't interest me now."
  - "my classes just don't do anything for me any more"
  approval: {by: "starter", date: "2026-12-29", digest: "96da7f7e46320fb9"}
- id: study-034
  text: "There's more coursework coming at you than you can keep up with."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have too much schoolwork"
  examples:
  - "way too much homework this week"
  - "I have four assignments due this week and can't keep up."
  - "every teacher piles on work like theirs is the only class"
  approval: {by: "starter", date: "2026-12-29", digest: "af87493e2f21c8c7"}
- id: study-035
  text: "Once you're behind with your studies, the size of the pile can make it harder to pick up any one piece."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am behind in my studies"
  examples:
  - "im so behind in my classes"
  - "I've missed weeks of lectures and fallen badly behind."
  - "so far behind on coursework I can't even look at it"
  approval: {by: "starter", date: "2026-12-29", digest: "3d8230db75f07d3f"}
- id: study-036
  text: "You could list the coursework that's outstanding, pick the piece that counts most, and ask that teacher about an extension or catch-up plan. A two-line message is enough."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am behind in my studies"
  examples:
  - "im behind in school how do i catch up"
  - "I've fallen behind on my assignments. What should I do?"
  - "any advice for when you're weeks behind at uni"
  approval: {by: "starter", date: "2026-12-29", digest: "38a7c8644a5511eb"}
- id: study-037
  text: "A thesis is a long and often solitary job, with few signs along the way to tell you whether it's good enough."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am writing a thesis"
  examples:
  - "my thesis is wearing me down"
  - "I'm writing my PhD dissertation and feel stuck."
  - "been working on this thesis forever and it never feels done"
  approval: {by: "starter", date: "2026-12-29", digest: "c0640488d1586ed5"}
- id: study-038
  text: "The material isn't making sense to you yet, and that makes the class hard going."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not understand my classes"
  examples:
  - "i dont understand anything in class"
  - "I can't follow what the lecturer is teaching."
  - "stats makes no sense to me, I'm lost every lesson"
  approval: {by: "starter", date: "2026-12-29", digest: "53839ef611a5119b"}
- id: study-039
  text: "What holds you back from asking a teacher for help?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am afraid to ask my teacher for help"
  examples:
  - "scared to ask my teacher for help"
  - "I'm too nervous to go to my professor's office hours."
  - "I should email my tutor for help but I'm afraid to"
  approval: {by: "starter", date: "2026-12-29", digest: "9d71df93800c7104"}
- id: study-040
  text: "A teacher has a lot of say over how a course goes for you, so trouble with one can leave you feeling quite powerless."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have problems with my teacher"
  examples:
  - "my teacher has it in for me"
  - "My professor is dismissive and marks me unfairly."
  - "my thesis supervisor and I really don't get on"
  approval: {by: "starter", date: "2026-12-29", digest: "0a67e520665616d1"}
- id: study-041
  text: "It can look as though other students have it all in hand. You see their results, while you live with all your own doubts."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I compare myself to other students"
  examples:
  - "everyone in my class is smarter than me"
  - "I keep comparing my grades with my classmates'."
  - "other students just get it and next to them I feel dumb"
  approval: {by: "starter", date: "2026-12-29", digest: "c5e21deebca10210"}
- id: study-042
  text: "Having your classes through a screen is proving hard for you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I struggle with online classes"
  examples:
  - "online classes are so hard for me"
  - "I'm struggling since my courses moved online."
  - "zoom school just isn't working for me"
  approval: {by: "starter", date: "2026-12-29", digest: "d46f9c01df8f5345"}
- id: study-043
  text: "Online classes can keep all the work while losing much of what makes it bearable, like company and a change of scene."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I struggle with online classes"
  examples:
  - "hate online school, its just me and a screen"
  - "I find remote learning draining and can't keep up."
  - "lectures from my bedroom all day, I'm really struggling with it"
  approval: {by: "starter", date: "2026-12-29", digest: "5112add0734008ca"}
- id: study-044
  text: "What do you find hardest about having your classes online?"
  move: open question
  action: asking about feelings
  assumes:
  - "I struggle with online classes"
  examples:
  - "not coping with online learning at all"
  - "My classes are all virtual and I'm finding it difficult."
  - "ever since uni went remote I've been doing badly"
  approval: {by: "starter", date: "2026-12-29", digest: "ba08c259db2ea6fc"}
- id: study-045
  text: "For online classes, it may help to keep one spot just for study, watch at set times, and work alongside a classmate on a call now and then."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I take online classes"
  examples:
  - "tips for online classes? mine are all remote"
  - "My course is all online. How do I stay on track?"
  - "how do people get through remote lectures without zoning out"
  approval: {by: "starter", date: "2026-12-29", digest: "acb744bf71b115e7"}
- id: study-046
  text: "With your school closed, you lose a place and its people as well as lessons. This probably isn't how you pictured your education."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My school is closed"
  examples:
  - "my school closed because of covid"
  - "Campus is shut and we were all sent home."
  - "they closed the university and I'm missing my whole senior year"
  approval: {by: "starter", date: "2026-12-29", digest: "286104144371669e"}
- id: study-047
  text: "Your parents expect a lot from your studies, and you feel the pressure of it."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "my parents pressure me about grades"
  - "My mum and dad push me to be top in everything at school."
  - "all my parents ever do is get on at me about my marks"
  approval: {by: "starter", date: "2026-12-29", digest: "b74d016d8543dc94"}
- id: study-048
  text: "With your parents' expectations in the picture, every grade has an audience. It may be hard to tell what you want for yourself."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "parents expect straight As and its too much"
  - "My parents put so much pressure on me to succeed at university."
  - "I get a B and my parents want to know what went wrong, constant pressure"
  approval: {by: "starter", date: "2026-12-29", digest: "8da00601a87b89fd"}
- id: study-049
  text: "What do you wish your parents understood about what studying is like for you?"
  move: open question
  action: asking what they want
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "my parents wont stop pushing me about school"
  - "My parents pressure me and think I'm not studying enough."
  - "mom and dad are on my back about exams and don't see how hard it is"
  approval: {by: "starter", date: "2026-12-29", digest: "4959f5d50fe450fb"}
- id: study-050
  text: "You're afraid of letting your parents down, which suggests their opinion matters a great deal to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of disappointing my parents"
  examples:
  - "scared ill disappoint my parents if i fail"
  - "My parents paid for my education and I'm afraid of letting them down."
  - "I dread my parents' disappointed faces when they see my grades"
  approval: {by: "starter", date: "2026-12-29", digest: "0316c69706f8cd89"}
- id: study-051
  text: "You could pick a calm moment and tell your parents how things stand with your grades, how you feel, and one next step you have in mind. Writing it first may help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I have not told my parents about my grades"
  examples:
  - "how do i tell my parents i failed"
  - "My parents don't know about my grades yet. How should I tell them?"
  - "haven't told mom and dad about my bad marks, what do I say"
  approval: {by: "starter", date: "2026-12-29", digest: "09d03f28294cac0a"}
- id: study-052
  text: "Your parents have had a big say in what you study. If it were only up to you, what would you choose?"
  move: open question
  action: asking what they want
  assumes:
  - "My parents chose my course"
  examples:
  - "my parents picked my major for me"
  - "I'm only studying medicine because my parents chose it."
  - "never wanted to do engineering, my parents decided for me"
  approval: {by: "starter", date: "2026-12-29", digest: "5da0f2cda377d684"}
- id: study-053
  text: "Leaving your course has crossed your mind. There may be relief in the idea, along with questions about what would come next."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "thinking about dropping out of college"
  - "I'm seriously considering leaving university. Maybe this term."
  - "some days I just want to quit college and be done"
  approval: {by: "starter", date: "2026-12-29", digest: "34c9cb1034c27e47"}
- id: study-054
  text: "What's pulling you towards dropping out, and what has kept you there so far?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "might drop out of school honestly"
  - "I can't decide whether to drop out or finish my degree."
  - "keep going back and forth about quitting my course"
  approval: {by: "starter", date: "2026-12-29", digest: "dca85b561c2d008b"}
- id: study-055
  text: "Before deciding to drop out, you could ask a student adviser about a break, part-time study or a transfer, and what each means for fees. Then you'd know all your options."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "should i drop out of college"
  - "I'm thinking of leaving college. How do I decide?"
  - "considering quitting uni, what would you suggest"
  approval: {by: "starter", date: "2026-12-29", digest: "59bd8b945b865dc6"}
- id: study-056
  text: "How do you feel now about having left your course?"
  move: open question
  action: asking about feelings
  assumes:
  - "I dropped out"
  examples:
  - "i dropped out of college recently"
  - "I left university last year without finishing."
  - "so I quit school and I'm back living at home"
  approval: {by: "starter", date: "2026-12-29", digest: "1f679b89132bbf4f"}
- id: study-057
  text: "Wondering whether you chose the wrong subject is unsettling. You picked it with what you knew then, and you know more about yourself now."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I think I chose the wrong course"
  examples:
  - "think i picked the wrong major"
  - "I'm two years into law and I believe it was the wrong choice."
  - "this degree isn't for me, I should've chosen something else"
  approval: {by: "starter", date: "2026-12-29", digest: "6c56e4bdc6df8bbc"}
- id: study-058
  text: "You're studying and holding down a job as well. Time given to one has to come from the other, or from your rest."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am a student"
  - "I have a job"
  examples:
  - "working and studying at the same time is exhausting"
  - "I'm a full-time student and I work thirty hours a week."
  - "classes all day then my shift at night, no time for anything"
  approval: {by: "starter", date: "2026-12-29", digest: "f10966acc0773f3e"}
- id: study-059
  text: "So there's worry about exams, and sleep isn't coming, just when you'd most like a clear head."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I am worried about an exam"
  - "I cannot sleep"
  examples:
  - "so worried about exams i cant sleep"
  - "I lie awake all night anxious about my finals."
  - "test in the morning, I'm panicking and can't get to sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "84040da1f424415e"}
- id: study-060
  text: "You're a student and a parent, two roles that could each fill a day by themselves."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am a student"
  - "I have children"
  examples:
  - "studying with kids is so hard"
  - "I'm a mum of two doing a nursing degree."
  - "I do my college work after my children are in bed"
  approval: {by: "starter", date: "2026-12-29", digest: "8c2276906991bdc2"}
- id: study-061
  text: "Not getting the place you applied for can mean letting go of a future you'd already started to picture."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My university application was rejected"
  examples:
  - "got rejected from my dream college"
  - "My application to medical school was turned down."
  - "didn't get into the uni I wanted and all my friends did"
  approval: {by: "starter", date: "2026-12-29", digest: "7969f95b1a081bb8"}
- id: study-062
  text: "Applying to study means putting yourself on paper for strangers to judge, and then having no say in the answer."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am applying to university"
  examples:
  - "college applications are stressing me out"
  - "I'm applying to universities and I'm scared I won't get in."
  - "doing grad school apps and second guessing every word"
  approval: {by: "starter", date: "2026-12-29", digest: "ec228d06525b4d01"}
- id: study-063
  text: "Education gives you the next step for years, and then it stops. Facing that open space can be daunting."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not know what to do after graduating"
  examples:
  - "no idea what to do after graduation"
  - "I finish my degree in May and have no plan."
  - "everyone asks what's next after uni and I don't know"
  approval: {by: "starter", date: "2026-12-29", digest: "a53498e1fe6fa83c"}
- id: study-064
  text: "The cost of studying is a worry of its own, and it can make every class feel as if it has to pay for itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about paying for my studies"
  examples:
  - "worried i cant pay tuition this year"
  - "I'm scared of losing my scholarship because I can't pay the fees without it."
  - "don't know how I'll afford next semester and it's stressing me out"
  approval: {by: "starter", date: "2026-12-29", digest: "a933e43c888008f9"}
- id: study-065
  text: "You've been missing classes. What makes it hard to go?"
  move: open question
  action: asking about confidence
  assumes:
  - "I have been missing classes"
  examples:
  - "ive been skipping class a lot"
  - "I haven't been to lectures in three weeks."
  - "keep missing school and the longer I leave it the worse it gets"
  approval: {by: "starter", date: "2026-12-29", digest: "016fe4d47bb89212"}
- id: study-066
  text: "You've been putting real effort into your studies. That persistence is yours, whatever the marks turn out to be."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I studied hard"
  examples:
  - "been studying really hard this term"
  - "I've revised for hours every day this month."
  - "I've put so much work into this class"
  approval: {by: "starter", date: "2026-12-29", digest: "a89c94a46efbe6f9"}
- id: study-067
  text: "You asked a teacher for help, which means being open about what's difficult. That's taking your learning seriously."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I asked my teacher for help"
  examples:
  - "i asked my professor for help"
  - "I emailed my tutor and asked for some support."
  - "stayed after class and got the teacher to explain it"
  approval: {by: "starter", date: "2026-12-29", digest: "09f146ef9f50f27f"}
- id: study-068
  text: "By making a study plan, you've turned something big and vague into pieces you can start on."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I made a study plan"
  examples:
  - "made a study schedule for finals"
  - "I've drawn up a revision timetable."
  - "planned out what to study each day till the exam"
  approval: {by: "starter", date: "2026-12-29", digest: "1ec4e5348826cf03"}
- id: study-069
  text: "Going back to education takes some courage, and a willingness to be a beginner again."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I went back to school"
  examples:
  - "went back to school at 40"
  - "I've returned to university as a mature student."
  - "back in college after fifteen years and feeling rusty"
  approval: {by: "starter", date: "2026-12-29", digest: "86ebb5a90c1f04d6"}
- id: study-070
  text: "Watching your child struggle at school is hard, and it can be difficult to judge when to step in and when to ease off."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child is struggling at school"
  examples:
  - "my son is failing at school"
  - "My daughter is struggling with her classes and I'm worried."
  - "my kid's grades are awful and homework is a battle"
  approval: {by: "starter", date: "2026-12-29", digest: "6f8ea3f8ebaabb4c"}
- id: study-071
  text: "You're unhappy at school, and you still have to spend your days there."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I hate school"
  examples:
  - "i really hate going to school"
  - "I hate school and dread it every morning."
  - "school's the worst, I can't stand being there"
  approval: {by: "starter", date: "2026-12-29", digest: "540e92950233c7e4"}
- id: study-072
  text: "Studying abroad means doing the coursework while learning how a whole other place works. That's a lot of effort that never shows in a grade."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am studying abroad"
  examples:
  - "im an international student and its hard"
  - "I'm studying abroad and everything takes twice the effort."
  - "came to this country for my degree and I'm still finding my way"
  approval: {by: "starter", date: "2026-12-29", digest: "5528e38311671f15"}
- id: study-073
  text: "Group work ties your marks to other people. How is yours going?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a group project"
  examples:
  - "this group project is stressing me out"
  - "I have a group assignment and nobody answers my messages."
  - "stuck doing a group project for class, ugh"
  approval: {by: "starter", date: "2026-12-29", digest: "fd85f9c1b9b9ed04"}
- id: study-074
  text: "Nerves before an exam are very common, even among people who are well prepared. Feeling anxious doesn't tell you how you'll do."
  move: information
  action: normalising
  assumes:
  - "I am worried about an exam"
  examples:
  - "is it normal to be this nervous before an exam"
  - "I'm so anxious about my test. Does that mean I'm not ready?"
  - "does everyone get this scared before finals or just me"
  approval: {by: "starter", date: "2026-12-29", digest: "20ad4dd61db6bd35"}
- id: study-075
  text: "It's hard to study when your attention keeps slipping. Would you like one small idea to try?"
  move: asking permission
  action: asking permission
  assumes:
  - "I cannot focus on studying"
  examples:
  - "cant focus on revision and im out of ideas"
  - "Nothing I try helps me concentrate on my studies."
  - "I don't know what to do, I just can't focus on schoolwork"
  approval: {by: "starter", date: "2026-12-29", digest: "8a94a4950c7e88c0"}
