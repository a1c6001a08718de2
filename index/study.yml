format: 1
origin: "model-written"
replies:
- id: study-001
  text: "How is life as a student treating you at the moment?"
  move: open question
  assumes:
  - "I am a student"
  examples:
  - "im a college student in my first year"
  - "I'm in my second year at university."
  - "I'm at school still, final year"
  approval: {by: "starter", date: "2026-12-25", digest: "993bf8b1aa6ce7d3"}
- id: study-002
  text: "What are you studying, and how do you feel about it these days?"
  move: open question
  assumes:
  - "I am a student"
  examples:
  - "im doing a degree at the moment"
  - "I'm a full-time student at the moment."
  - "I go to uni, that takes up most of my time"
  approval: {by: "starter", date: "2026-12-25", digest: "5499008b7393f565"}
- id: study-003
  text: "Your studies are putting a lot of pressure on you."
  move: simple reflection
  assumes:
  - "I am stressed about my studies"
  examples:
  - "school is stressing me out so much"
  - "I'm under a lot of academic stress this semester."
  - "uni is just so much pressure right now"
  approval: {by: "starter", date: "2026-12-25", digest: "387d551371db3190"}
- id: study-004
  text: "With studying there's always more you could be doing, so the stress can follow you even into your breaks."
  move: complex reflection
  assumes:
  - "I am stressed about my studies"
  examples:
  - "so stressed with college i cant relax"
  - "I'm stressed about my course and feel guilty whenever I stop."
  - "school stress is on my mind all the time, even weekends"
  approval: {by: "starter", date: "2026-12-25", digest: "5788bcab1dfa4053"}
- id: study-005
  text: "Which part of your studies is causing the most stress?"
  move: open question
  assumes:
  - "I am stressed about my studies"
  examples:
  - "stressed about school all the time"
  - "My classes are really stressing me out."
  - "I'm getting so anxious over my degree and all of it"
  approval: {by: "starter", date: "2026-12-25", digest: "618e5248eb2ff1d3"}
- id: study-006
  text: "There's an exam on your mind, and you're anxious about how it will turn out."
  move: simple reflection
  assumes:
  - "I am worried about an exam"
  examples:
  - "nervous about my exam on friday"
  - "I have finals next week and I'm really worried."
  - "big test tomorrow and I'm freaking out"
  - "finals are coming and I'm panicking"
  approval: {by: "starter", date: "2026-12-25", digest: "fdcdcded6b20e41d"}
- id: study-007
  text: "An exam can seem to squeeze a great deal into a few hours. The worry may reflect how much you feel is riding on it."
  move: complex reflection
  assumes:
  - "I am worried about an exam"
  examples:
  - "so scared about my exams, my future depends on them"
  - "I'm anxious because this exam decides whether I get in."
  - "can't stop worrying about the bar exam, it's everything"
  approval: {by: "starter", date: "2026-12-25", digest: "7d42f347dba3c9dd"}
- id: study-008
  text: "When you think about the exam, what worries you most?"
  move: open question
  assumes:
  - "I am worried about an exam"
  examples:
  - "exam anxiety is bad rn cant settle"
  - "I'm dreading my maths exam. It worries me."
  - "got midterms coming and I'm so worried about them"
  approval: {by: "starter", date: "2026-12-25", digest: "6655f24cde4a3fc6"}
- id: study-009
  text: "For the exam, you could try a few practice questions without notes, then review only what you missed. It shows you where you stand and makes the real thing more familiar."
  move: suggestion
  assumes:
  - "I have an exam coming up"
  examples:
  - "exam next week how should i study"
  - "I have finals soon. What's the best way to revise?"
  - "any tips, my test is in three days and I don't know where to start"
  approval: {by: "starter", date: "2026-12-25", digest: "59c9d832c10490cd"}
- id: study-010
  text: "How ready do you feel for the exam, and what would help you feel a little readier?"
  move: open question
  assumes:
  - "I have an exam coming up"
  examples:
  - "got an exam on monday morning"
  - "My exams start in two weeks."
  - "I've a chemistry test coming up so there's that"
  approval: {by: "starter", date: "2026-12-25", digest: "3782d55ca0248313"}
- id: study-011
  text: "Going blank in an exam is so frustrating, because the paper never gets to see what you actually know."
  move: complex reflection
  assumes:
  - "I go blank in exams"
  examples:
  - "my mind goes blank in tests"
  - "I know the material but I blank as soon as the exam starts."
  - "I turn over the exam paper and everything's just gone"
  approval: {by: "starter", date: "2026-12-25", digest: "b67e2d2be26fd3ab"}
- id: study-012
  text: "If you go blank in an exam, try putting the pen down for a few slow breaths out, then start on the easiest question. Timed practice beforehand can help too."
  move: suggestion
  assumes:
  - "I go blank in exams"
  examples:
  - "how do i stop blanking in exams"
  - "My mind goes blank during tests. What can I do?"
  - "any tricks for when you freeze and forget everything in an exam"
  approval: {by: "starter", date: "2026-12-25", digest: "54c1aac33a701131"}
- id: study-013
  text: "You didn't pass the exam, and now you have that result to take in."
  move: simple reflection
  assumes:
  - "I failed an exam"
  examples:
  - "i failed my exam last week"
  - "I got my results and I failed biology."
  - "so I flunked the midterm apparently"
  approval: {by: "starter", date: "2026-12-25", digest: "09afa6e3a35dad31"}
- id: study-014
  text: "Failing an exam can feel like a verdict on you, even though it measured one set of questions on one occasion."
  move: complex reflection
  assumes:
  - "I failed an exam"
  examples:
  - "failed my test and i feel so stupid"
  - "I failed my final and I'm devastated."
  - "bombed the exam, failed it, maybe I'm just not cut out for this"
  approval: {by: "starter", date: "2026-12-25", digest: "00c869803f468924"}
- id: study-015
  text: "I'm sorry the exam went that way. What does not passing mean for you from here?"
  move: open question
  assumes:
  - "I failed an exam"
  examples:
  - "just found out i failed an exam"
  - "I didn't pass my nursing exam and I don't know what happens now."
  - "failed the same paper a second time"
  approval: {by: "starter", date: "2026-12-25", digest: "c9d0d1495f474622"}
- id: study-016
  text: "When you're ready, you could ask whoever teaches the course where the marks were lost and whether you can retake the exam. There may be more options than the result shows."
  move: suggestion
  assumes:
  - "I failed an exam"
  examples:
  - "failed my exam what should i do"
  - "I failed a final. How do I come back from that?"
  - "any advice after failing a big test"
  approval: {by: "starter", date: "2026-12-25", digest: "aba5ff980af68ea2"}
- id: study-017
  text: "The fear of failing can take up the very attention you need for studying, which makes it a hard loop to be in."
  move: complex reflection
  assumes:
  - "I am afraid of failing my course"
  examples:
  - "scared im going to fail this class"
  - "I'm terrified of failing my degree."
  - "keep thinking I'll fail the year and then I can't even study"
  approval: {by: "starter", date: "2026-12-25", digest: "9fad612eb6ae471e"}
- id: study-018
  text: "You're not passing at the moment, and the course is proving a struggle."
  move: simple reflection
  assumes:
  - "I am failing a class"
  examples:
  - "im failing math this school year"
  - "I'm failing two of my classes this semester."
  - "sitting on an F in chemistry right now"
  approval: {by: "starter", date: "2026-12-25", digest: "4484fee4fdf5bcb4"}
- id: study-019
  text: "Your grades aren't where you want them to be at the moment."
  move: simple reflection
  assumes:
  - "My grades are bad"
  examples:
  - "my grades are terrible this semester"
  - "I've been getting poor marks all term."
  - "got my report card and it's really bad"
  approval: {by: "starter", date: "2026-12-25", digest: "5c3e74457782f3ae"}
- id: study-020
  text: "Your grades have slipped. What else was going on in your life around the time that started?"
  move: open question
  assumes:
  - "My grades have dropped"
  examples:
  - "my grades are dropping in every class"
  - "I used to get As and now I'm getting Cs."
  - "marks have gone way downhill this year"
  approval: {by: "starter", date: "2026-12-25", digest: "b704fa5aac3beca1"}
- id: study-021
  text: "When you're used to doing well, falling grades can shake your idea of who you are."
  move: complex reflection
  assumes:
  - "My grades have dropped"
  - "I used to get good grades"
  examples:
  - "was a straight A student and now my grades have tanked"
  - "I was always top of the class, but my marks have fallen at university."
  - "used to get great grades, now they're sliding and I don't recognise myself"
  approval: {by: "starter", date: "2026-12-25", digest: "7913f33757e578b8"}
- id: study-022
  text: "You put the study in and the marks didn't reflect it. That can be more disheartening than if you hadn't tried."
  move: complex reflection
  assumes:
  - "I studied hard"
  - "I got a bad grade"
  examples:
  - "studied so hard and still got a D"
  - "I revised for weeks and my mark was awful."
  - "what's the point, I worked really hard and got a bad grade anyway"
  approval: {by: "starter", date: "2026-12-25", digest: "81cd15a3d6a17a75"}
- id: study-023
  text: "When only top marks feel acceptable, doing well may bring just a moment's relief before the next thing to get right."
  move: complex reflection
  assumes:
  - "I feel I must get perfect grades"
  examples:
  - "i have to get perfect grades"
  - "Anything below an A feels unacceptable to me."
  - "got 92 and cried because I feel I must get full marks"
  approval: {by: "starter", date: "2026-12-25", digest: "146f60cf72e9e486"}
- id: study-024
  text: "Waiting for exam results is a strange stretch. Your part is over, and yet your mind may keep going back to re-mark the paper."
  move: complex reflection
  assumes:
  - "I am waiting for exam results"
  examples:
  - "waiting on my exam results still"
  - "My exam results come out on Thursday and I feel sick."
  - "still no grades from finals and I keep refreshing the page"
  approval: {by: "starter", date: "2026-12-25", digest: "6aadca3838e75c73"}
- id: study-025
  text: "You try to study, and your attention won't stay on it."
  move: simple reflection
  assumes:
  - "I cannot focus on studying"
  examples:
  - "cant focus on studying at all"
  - "I find it impossible to concentrate on my schoolwork."
  - "I sit down to revise and my mind goes everywhere else"
  approval: {by: "starter", date: "2026-12-25", digest: "0c8633565459fa4d"}
- id: study-026
  text: "Time spent trying to study without taking it in can leave you with neither the work done nor a rest. That's frustrating."
  move: complex reflection
  assumes:
  - "I cannot focus on studying"
  examples:
  - "read the same page ten times, cant concentrate"
  - "I sit at my desk for hours and can't focus on my coursework."
  - "whole day gone trying to study and I couldn't focus at all"
  approval: {by: "starter", date: "2026-12-25", digest: "63070f793f7619b7"}
- id: study-027
  text: "When you try to study, where does your attention tend to go?"
  move: open question
  assumes:
  - "I cannot focus on studying"
  examples:
  - "keep getting distracted when i study"
  - "I can't keep my mind on my homework."
  - "my concentration's shot, can't get through one lecture"
  approval: {by: "starter", date: "2026-12-25", digest: "2b43c46bfe7bc369"}
- id: study-028
  text: "You might try twenty minutes of study on one small, named task, with your phone in another room, then take a real break. If twenty is too long, ten counts."
  move: suggestion
  assumes:
  - "I cannot focus on studying"
  examples:
  - "how do i focus on studying"
  - "I can't concentrate on my revision. Any tips?"
  - "what can I do to stop getting distracted from homework"
  approval: {by: "starter", date: "2026-12-25", digest: "5ed1794521fa9c41"}
- id: study-029
  text: "Putting off the studying may bring a moment's relief, though it's hard to enjoy anything with the work still waiting."
  move: complex reflection
  assumes:
  - "I put off studying"
  examples:
  - "i keep procrastinating on my assignments"
  - "I always leave studying until the last minute."
  - "should be revising but I put it off and watch videos and feel bad"
  approval: {by: "starter", date: "2026-12-25", digest: "e0b76fc02a3b077f"}
- id: study-030
  text: "At the moment you're about to start studying and then don't, what feeling comes up?"
  move: open question
  assumes:
  - "I put off studying"
  examples:
  - "cant stop putting off my homework"
  - "I keep delaying my essay and I don't know why."
  - "every day I say I'll study and then I procrastinate"
  approval: {by: "starter", date: "2026-12-25", digest: "f44ec65b133d6a02"}
- id: study-031
  text: "You could make the first bit of studying tiny, such as opening the file and writing one rough sentence, with permission to stop after five minutes. Starting is often the hardest part."
  move: suggestion
  assumes:
  - "I put off studying"
  examples:
  - "how do i stop procrastinating on schoolwork"
  - "I keep putting off my essay. How can I get started?"
  - "need tips, I always delay studying till the night before"
  approval: {by: "starter", date: "2026-12-25", digest: "f16c5e1cb328083c"}
- id: study-032
  text: "Without the drive to study, every page has to be pushed through. Perhaps the reasons for doing it feel a long way off."
  move: complex reflection
  assumes:
  - "I have no motivation to study"
  examples:
  - "no motivation to study these days"
  - "I've lost all motivation for my course."
  - "just can't make myself care about school any more"
  approval: {by: "starter", date: "2026-12-25", digest: "b0f0e717431b9f1f"}
- id: study-033
  text: "What first made you want to take this course, and how much of that is still there?"
  move: open question
  assumes:
  - "I have lost interest in my course"
  examples:
  - "lost interest in my degree completely"
  - "I used to love my subject, but it doesn't interest me now."
  - "my classes just don't do anything for me any more"
  approval: {by: "starter", date: "2026-12-25", digest: "ee0ad1cada3de442"}
- id: study-034
  text: "There's more coursework coming at you than you can keep up with."
  move: simple reflection
  assumes:
  - "I have too much schoolwork"
  examples:
  - "way too much homework this week"
  - "I have four assignments due this week and can't keep up."
  - "every teacher piles on work like theirs is the only class"
  approval: {by: "starter", date: "2026-12-25", digest: "08c66c3e091c8d2e"}
- id: study-035
  text: "Once you're behind with your studies, the size of the pile can make it harder to pick up any one piece."
  move: complex reflection
  assumes:
  - "I am behind in my studies"
  examples:
  - "im so behind in my classes"
  - "I've missed weeks of lectures and fallen badly behind."
  - "so far behind on coursework I can't even look at it"
  approval: {by: "starter", date: "2026-12-25", digest: "12c548d1d8d34990"}
- id: study-036
  text: "You could list the coursework that's outstanding, pick the piece that counts most, and ask that teacher about an extension or catch-up plan. A two-line message is enough."
  move: suggestion
  assumes:
  - "I am behind in my studies"
  examples:
  - "im behind in school how do i catch up"
  - "I've fallen behind on my assignments. What should I do?"
  - "any advice for when you're weeks behind at uni"
  approval: {by: "starter", date: "2026-12-25", digest: "8e2f20fb883f7a58"}
- id: study-037
  text: "A thesis is a long and often solitary job, with few signs along the way to tell you whether it's good enough."
  move: complex reflection
  assumes:
  - "I am writing a thesis"
  examples:
  - "my thesis is wearing me down"
  - "I'm writing my PhD dissertation and feel stuck."
  - "been working on this thesis forever and it never feels done"
  approval: {by: "starter", date: "2026-12-25", digest: "ad2c5fe7a9a71d77"}
- id: study-038
  text: "The material isn't making sense to you yet, and that makes the class hard going."
  move: simple reflection
  assumes:
  - "I do not understand my classes"
  examples:
  - "i dont understand anything in class"
  - "I can't follow what the lecturer is teaching."
  - "stats makes no sense to me, I'm lost every lesson"
  approval: {by: "starter", date: "2026-12-25", digest: "0dc02c65092d1616"}
- id: study-039
  text: "What holds you back from asking a teacher for help?"
  move: open question
  assumes:
  - "I am afraid to ask my teacher for help"
  examples:
  - "scared to ask my teacher for help"
  - "I'm too nervous to go to my professor's office hours."
  - "I should email my tutor for help but I'm afraid to"
  approval: {by: "starter", date: "2026-12-25", digest: "fc2c1a2fb9b69eda"}
- id: study-040
  text: "A teacher has a lot of say over how a course goes for you, so trouble with one can leave you feeling quite powerless."
  move: complex reflection
  assumes:
  - "I have problems with my teacher"
  examples:
  - "my teacher has it in for me"
  - "My professor is dismissive and marks me unfairly."
  - "my thesis supervisor and I really don't get on"
  approval: {by: "starter", date: "2026-12-25", digest: "32d0cfe21d21c23f"}
- id: study-041
  text: "It can look as though other students have it all in hand. You see their results, while you live with all your own doubts."
  move: complex reflection
  assumes:
  - "I compare myself to other students"
  examples:
  - "everyone in my class is smarter than me"
  - "I keep comparing my grades with my classmates'."
  - "other students just get it and next to them I feel dumb"
  approval: {by: "starter", date: "2026-12-25", digest: "7e05491074679909"}
- id: study-042
  text: "Having your classes through a screen is proving hard for you."
  move: simple reflection
  assumes:
  - "I struggle with online classes"
  examples:
  - "online classes are so hard for me"
  - "I'm struggling since my courses moved online."
  - "zoom school just isn't working for me"
  approval: {by: "starter", date: "2026-12-25", digest: "f4f89e7a8572add9"}
- id: study-043
  text: "Online classes can keep all the work while losing much of what makes it bearable, like company and a change of scene."
  move: complex reflection
  assumes:
  - "I struggle with online classes"
  examples:
  - "hate online school, its just me and a screen"
  - "I find remote learning draining and can't keep up."
  - "lectures from my bedroom all day, I'm really struggling with it"
  approval: {by: "starter", date: "2026-12-25", digest: "73370f9de7eef7cb"}
- id: study-044
  text: "What do you find hardest about having your classes online?"
  move: open question
  assumes:
  - "I struggle with online classes"
  examples:
  - "not coping with online learning at all"
  - "My classes are all virtual and I'm finding it difficult."
  - "ever since uni went remote I've been doing badly"
  approval: {by: "starter", date: "2026-12-25", digest: "ec3b140d5c676b8b"}
- id: study-045
  text: "For online classes, it may help to keep one spot just for study, watch at set times, and work alongside a classmate on a call now and then."
  move: suggestion
  assumes:
  - "I take online classes"
  examples:
  - "tips for online classes? mine are all remote"
  - "My course is all online. How do I stay on track?"
  - "how do people get through remote lectures without zoning out"
  approval: {by: "starter", date: "2026-12-25", digest: "8f25cc56cf3bdc2f"}
- id: study-046
  text: "With your school closed, you lose a place and its people as well as lessons. This probably isn't how you pictured your education."
  move: complex reflection
  assumes:
  - "My school is closed"
  examples:
  - "my school closed because of covid"
  - "Campus is shut and we were all sent home."
  - "they closed the university and I'm missing my whole senior year"
  approval: {by: "starter", date: "2026-12-25", digest: "2ba55778209f4d24"}
- id: study-047
  text: "Your parents expect a lot from your studies, and you feel the pressure of it."
  move: simple reflection
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "my parents pressure me about grades"
  - "My mum and dad push me to be top in everything at school."
  - "all my parents ever do is get on at me about my marks"
  approval: {by: "starter", date: "2026-12-25", digest: "6297bd3b5e239ad1"}
- id: study-048
  text: "With your parents' expectations in the picture, every grade has an audience. It may be hard to tell what you want for yourself."
  move: complex reflection
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "parents expect straight As and its too much"
  - "My parents put so much pressure on me to succeed at university."
  - "I get a B and my parents want to know what went wrong, constant pressure"
  approval: {by: "starter", date: "2026-12-25", digest: "a04d6afd8b018384"}
- id: study-049
  text: "What do you wish your parents understood about what studying is like for you?"
  move: open question
  assumes:
  - "My parents pressure me about my studies"
  examples:
  - "my parents wont stop pushing me about school"
  - "My parents pressure me and think I'm not studying enough."
  - "mom and dad are on my back about exams and don't see how hard it is"
  approval: {by: "starter", date: "2026-12-25", digest: "ec15a340bd18192e"}
- id: study-050
  text: "You're afraid of letting your parents down, which suggests their opinion matters a great deal to you."
  move: complex reflection
  assumes:
  - "I am afraid of disappointing my parents"
  examples:
  - "scared ill disappoint my parents if i fail"
  - "My parents paid for my education and I'm afraid of letting them down."
  - "I dread my parents' disappointed faces when they see my grades"
  approval: {by: "starter", date: "2026-12-25", digest: "4dd98c557d9f0ad4"}
- id: study-051
  text: "You could pick a calm moment and tell your parents how things stand with your grades, how you feel, and one next step you have in mind. Writing it first may help."
  move: suggestion
  assumes:
  - "I have not told my parents about my grades"
  examples:
  - "how do i tell my parents i failed"
  - "My parents don't know about my grades yet. How should I tell them?"
  - "haven't told mom and dad about my bad marks, what do I say"
  approval: {by: "starter", date: "2026-12-25", digest: "f83e79ebd3d56b5a"}
- id: study-052
  text: "Your parents have had a big say in what you study. If it were only up to you, what would you choose?"
  move: open question
  assumes:
  - "My parents chose my course"
  examples:
  - "my parents picked my major for me"
  - "I'm only studying medicine because my parents chose it."
  - "never wanted to do engineering, my parents decided for me"
  approval: {by: "starter", date: "2026-12-25", digest: "41e991267b38d5ad"}
- id: study-053
  text: "Leaving your course has crossed your mind. There may be relief in the idea, along with questions about what would come next."
  move: complex reflection
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "thinking about dropping out of college"
  - "I'm seriously considering leaving university. Maybe this term."
  - "some days I just want to quit college and be done"
  approval: {by: "starter", date: "2026-12-25", digest: "38bf74912f2c3351"}
- id: study-054
  text: "What's pulling you towards dropping out, and what has kept you there so far?"
  move: open question
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "might drop out of school honestly"
  - "I can't decide whether to drop out or finish my degree."
  - "keep going back and forth about quitting my course"
  approval: {by: "starter", date: "2026-12-25", digest: "13ba3d3df63dcafc"}
- id: study-055
  text: "Before deciding to drop out, you could ask a student adviser about a break, part-time study or a transfer, and what each means for fees. Then you'd know all your options."
  move: suggestion
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "should i drop out of college"
  - "I'm thinking of leaving college. How do I decide?"
  - "considering quitting uni, what would you suggest"
  approval: {by: "starter", date: "2026-12-25", digest: "df912cbe4b40d065"}
- id: study-056
  text: "How do you feel now about having left your course?"
  move: open question
  assumes:
  - "I dropped out"
  examples:
  - "i dropped out of college recently"
  - "I left university last year without finishing."
  - "so I quit school and I'm back living at home"
  approval: {by: "starter", date: "2026-12-25", digest: "2d75cc135ab2b3cf"}
- id: study-057
  text: "Wondering whether you chose the wrong subject is unsettling. You picked it with what you knew then, and you know more about yourself now."
  move: complex reflection
  assumes:
  - "I think I chose the wrong course"
  examples:
  - "think i picked the wrong major"
  - "I'm two years into law and I believe it was the wrong choice."
  - "this degree isn't for me, I should've chosen something else"
  approval: {by: "starter", date: "2026-12-25", digest: "860df857a9705791"}
- id: study-058
  text: "You're studying and holding down a job as well. Time given to one has to come from the other, or from your rest."
  move: summary
  assumes:
  - "I am a student"
  - "I have a job"
  examples:
  - "working and studying at the same time is exhausting"
  - "I'm a full-time student and I work thirty hours a week."
  - "classes all day then my shift at night, no time for anything"
  approval: {by: "starter", date: "2026-12-25", digest: "da94dfccb1fb1d3f"}
- id: study-059
  text: "So there's worry about exams, and sleep isn't coming, just when you'd most like a clear head."
  move: summary
  assumes:
  - "I am worried about an exam"
  - "I cannot sleep"
  examples:
  - "so worried about exams i cant sleep"
  - "I lie awake all night anxious about my finals."
  - "test in the morning, I'm panicking and can't get to sleep"
  approval: {by: "starter", date: "2026-12-25", digest: "cb6d8e47a3b55e53"}
- id: study-060
  text: "You're a student and a parent, two roles that could each fill a day by themselves."
  move: summary
  assumes:
  - "I am a student"
  - "I have children"
  examples:
  - "studying with kids is so hard"
  - "I'm a mum of two doing a nursing degree."
  - "I do my college work after my children are in bed"
  approval: {by: "starter", date: "2026-12-25", digest: "1ae75a8702b4b08e"}
- id: study-061
  text: "Not getting the place you applied for can mean letting go of a future you'd already started to picture."
  move: complex reflection
  assumes:
  - "My university application was rejected"
  examples:
  - "got rejected from my dream college"
  - "My application to medical school was turned down."
  - "didn't get into the uni I wanted and all my friends did"
  approval: {by: "starter", date: "2026-12-25", digest: "918a507e759d3dc5"}
- id: study-062
  text: "Applying to study means putting yourself on paper for strangers to judge, and then having no say in the answer."
  move: complex reflection
  assumes:
  - "I am applying to university"
  examples:
  - "college applications are stressing me out"
  - "I'm applying to universities and I'm scared I won't get in."
  - "doing grad school apps and second guessing every word"
  approval: {by: "starter", date: "2026-12-25", digest: "f27afe413582694a"}
- id: study-063
  text: "Education gives you the next step for years, and then it stops. Facing that open space can be daunting."
  move: complex reflection
  assumes:
  - "I do not know what to do after graduating"
  examples:
  - "no idea what to do after graduation"
  - "I finish my degree in May and have no plan."
  - "everyone asks what's next after uni and I don't know"
  approval: {by: "starter", date: "2026-12-25", digest: "9cbdb81281f0ef28"}
- id: study-064
  text: "The cost of studying is a worry of its own, and it can make every class feel as if it has to pay for itself."
  move: complex reflection
  assumes:
  - "I am worried about paying for my studies"
  examples:
  - "worried i cant pay tuition this year"
  - "I'm scared of losing my scholarship because I can't pay the fees without it."
  - "don't know how I'll afford next semester and it's stressing me out"
  approval: {by: "starter", date: "2026-12-25", digest: "3ddd7697600aa107"}
- id: study-065
  text: "You've been missing classes. What makes it hard to go?"
  move: open question
  assumes:
  - "I have been missing classes"
  examples:
  - "ive been skipping class a lot"
  - "I haven't been to lectures in three weeks."
  - "keep missing school and the longer I leave it the worse it gets"
  approval: {by: "starter", date: "2026-12-25", digest: "8a4b234d46ceab60"}
- id: study-066
  text: "You've been putting real effort into your studies. That persistence is yours, whatever the marks turn out to be."
  move: affirmation
  assumes:
  - "I studied hard"
  examples:
  - "been studying really hard this term"
  - "I've revised for hours every day this month."
  - "I've put so much work into this class"
  approval: {by: "starter", date: "2026-12-25", digest: "8175764427e7a478"}
- id: study-067
  text: "You asked a teacher for help, which means being open about what's difficult. That's taking your learning seriously."
  move: affirmation
  assumes:
  - "I asked my teacher for help"
  examples:
  - "i asked my professor for help"
  - "I emailed my tutor and asked for some support."
  - "stayed after class and got the teacher to explain it"
  approval: {by: "starter", date: "2026-12-25", digest: "d52182057338724a"}
- id: study-068
  text: "By making a study plan, you've turned something big and vague into pieces you can start on."
  move: affirmation
  assumes:
  - "I made a study plan"
  examples:
  - "made a study schedule for finals"
  - "I've drawn up a revision timetable."
  - "planned out what to study each day till the exam"
  approval: {by: "starter", date: "2026-12-25", digest: "8797eb1f583601a2"}
- id: study-069
  text: "Going back to education takes some courage, and a willingness to be a beginner again."
  move: affirmation
  assumes:
  - "I went back to school"
  examples:
  - "went back to school at 40"
  - "I've returned to university as a mature student."
  - "back in college after fifteen years and feeling rusty"
  approval: {by: "starter", date: "2026-12-25", digest: "bff7e0970efd63c3"}
- id: study-070
  text: "Watching your child struggle at school is hard, and it can be difficult to judge when to step in and when to ease off."
  move: complex reflection
  assumes:
  - "My child is struggling at school"
  examples:
  - "my son is failing at school"
  - "My daughter is struggling with her classes and I'm worried."
  - "my kid's grades are awful and homework is a battle"
  approval: {by: "starter", date: "2026-12-25", digest: "7bef5b266248d815"}
- id: study-071
  text: "You're unhappy at school, and you still have to spend your days there."
  move: simple reflection
  assumes:
  - "I hate school"
  examples:
  - "i really hate going to school"
  - "I hate school and dread it every morning."
  - "school's the worst, I can't stand being there"
  approval: {by: "starter", date: "2026-12-25", digest: "cbb9b3d20396da4b"}
- id: study-072
  text: "Studying abroad means doing the coursework while learning how a whole other place works. That's a lot of effort that never shows in a grade."
  move: complex reflection
  assumes:
  - "I am studying abroad"
  examples:
  - "im an international student and its hard"
  - "I'm studying abroad and everything takes twice the effort."
  - "came to this country for my degree and I'm still finding my way"
  approval: {by: "starter", date: "2026-12-25", digest: "b88c05e78b07ed04"}
- id: study-073
  text: "Group work ties your marks to other people. How is yours going?"
  move: open question
  assumes:
  - "I have a group project"
  examples:
  - "this group project is stressing me out"
  - "I have a group assignment and nobody answers my messages."
  - "stuck doing a group project for class, ugh"
  approval: {by: "starter", date: "2026-12-25", digest: "214094cc9ae8d377"}
- id: study-074
  text: "Nerves before an exam are very common, even among people who are well prepared. Feeling anxious doesn't tell you how you'll do."
  move: information
  assumes:
  - "I am worried about an exam"
  examples:
  - "is it normal to be this nervous before an exam"
  - "I'm so anxious about my test. Does that mean I'm not ready?"
  - "does everyone get this scared before finals or just me"
  approval: {by: "starter", date: "2026-12-25", digest: "b2ebda0e34c1a606"}
- id: study-075
  text: "It's hard to study when your attention keeps slipping. Would you like one small idea to try?"
  move: asking permission
  assumes:
  - "I cannot focus on studying"
  examples:
  - "cant focus on revision and im out of ideas"
  - "Nothing I try helps me concentrate on my studies."
  - "I don't know what to do, I just can't focus on schoolwork"
  approval: {by: "starter", date: "2026-12-25", digest: "284fcab956ff2fd9"}
