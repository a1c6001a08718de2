format: 1
origin: "model-written"
replies:
- id: good-news-001
  text: "Good news is welcome here too. What would you like to tell me about it?"
  move: open question
  action: asking for the story
  assumes:
  - "I have good news"
  examples:
  - "i have good news to share"
  - "Something really good happened today and I wanted to share it."
  - "guess what, I've got some great news for once"
  approval: {by: "starter", date: "2026-12-29", digest: "69d0d44128b1f382"}
- id: good-news-002
  text: "You've had a good day, and it's worth pausing to notice that."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I had a good day"
  examples:
  - "had a good day today actually"
  - "Today was actually a really lovely day."
  - "nothing special but it's been a good day you know"
  approval: {by: "starter", date: "2026-12-29", digest: "6f5515325d19abb2"}
- id: good-news-003
  text: "What made it a good day, and which part would you like more of?"
  move: open question
  action: asking for the story
  assumes:
  - "I had a good day"
  examples:
  - "today was great from start to finish"
  - "I had the best day I've had in ages."
  - "honestly today went really well for a change"
  approval: {by: "starter", date: "2026-12-29", digest: "7b4ea9e5ca3d5098"}
- id: good-news-004
  text: "You're feeling better, and perhaps that gives you a little more room to breathe and look around."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I am feeling better"
  examples:
  - "feeling a lot better lately tbh"
  - "I've been feeling much more like myself this week."
  - "things have lifted a bit, I feel better than I did"
  approval: {by: "starter", date: "2026-12-29", digest: "e3701ac2cdb7a477"}
- id: good-news-005
  text: "It's good that you're feeling better. What do you think has helped, including anything you did yourself?"
  move: open question
  action: asking what helps
  assumes:
  - "I am feeling better"
  examples:
  - "im doing better now than before"
  - "I feel so much better than last month."
  - "just wanted to say I'm feeling better these days"
  approval: {by: "starter", date: "2026-12-29", digest: "7eb949939a0fd974"}
- id: good-news-006
  text: "While you're feeling better, you could jot down what has helped and the early signs of a dip. Then choose one of those helpful things to keep in your week."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am feeling better"
  examples:
  - "im feeling better, how do i keep it up"
  - "I'm doing much better. How can I avoid slipping back?"
  - "feel better finally, any tips to make it last"
  approval: {by: "starter", date: "2026-12-29", digest: "6220ecd8c579d073"}
- id: good-news-007
  text: "What's behind the happiness? There's room here to enjoy it for a moment."
  move: open question
  action: asking for the story
  assumes:
  - "I feel happy"
  examples:
  - "im so happy today i cant stop smiling"
  - "I'm feeling really happy with life right now."
  - "just in a great mood, happy for no big reason"
  approval: {by: "starter", date: "2026-12-29", digest: "4cfb23d29c72a514"}
- id: good-news-008
  text: "Things are going well, and part of you is braced for that to change. It can take time to trust a good spell."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "Things are going well for me"
  - "I worry it will not last"
  examples:
  - "things are good but im scared it wont last"
  - "Life is going well and I keep worrying something will ruin it."
  - "all going great so of course I'm afraid it'll fall apart"
  approval: {by: "starter", date: "2026-12-29", digest: "a5dbc5ddfd40b76c"}
- id: good-news-009
  text: "Congratulations on the job. Being chosen can give you a real lift, perhaps with a few nerves mixed in."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I got a new job"
  examples:
  - "i got the job!! so relieved"
  - "I've just been hired after months of searching."
  - "they rang this morning and I got it, new job starts Monday"
  approval: {by: "starter", date: "2026-12-29", digest: "0053ead58f1ef685"}
- id: good-news-010
  text: "A new job is big news. What are you most looking forward to about it?"
  move: open question
  action: asking what they want
  assumes:
  - "I got a new job"
  examples:
  - "landed a new job this week"
  - "I accepted a new position and I'm excited."
  - "so I finally found work, signed the contract today"
  approval: {by: "starter", date: "2026-12-29", digest: "f7d25c691c771073"}
- id: good-news-011
  text: "Congratulations on the promotion. Someone has looked at your work and decided to trust you with more."
  move: affirmation
  action: welcoming good news
  assumes:
  - "I was promoted"
  examples:
  - "got promoted today at my job"
  - "I've been promoted to team leader."
  - "boss called me in and gave me the promotion, can't believe it"
  approval: {by: "starter", date: "2026-12-29", digest: "32bb7b364b01b402"}
- id: good-news-012
  text: "A pay rise is welcome news. What difference will it make for you?"
  move: open question
  action: asking about the impact
  assumes:
  - "I got a pay rise"
  examples:
  - "got a raise at work today"
  - "My employer has given me a pay rise."
  - "asked for more money at work and they actually said yes"
  approval: {by: "starter", date: "2026-12-29", digest: "686c75eb6811f268"}
- id: good-news-013
  text: "Having your work praised can stay with you. It means something to know that the effort was seen."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "My work was praised"
  examples:
  - "my boss praised my work today"
  - "My teacher said my essay was excellent."
  - "got a really nice compliment on my work in the meeting"
  approval: {by: "starter", date: "2026-12-29", digest: "4e82687d6169409a"}
- id: good-news-014
  text: "You passed, and that test is behind you now. Congratulations."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I passed a test"
  examples:
  - "i passed my exam first try"
  - "I passed my driving test this morning!"
  - "results came out and I passed, all of them"
  approval: {by: "starter", date: "2026-12-29", digest: "3f43895c0d9e68d7"}
- id: good-news-015
  text: "That good grade came from work with your name on it. You're entitled to take the credit."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I got a good grade"
  examples:
  - "got an A on my paper"
  - "I got the best mark I've ever had."
  - "aced the midterm, really good grade"
  approval: {by: "starter", date: "2026-12-29", digest: "74a02c143f70c5d9"}
- id: good-news-016
  text: "Graduating takes turning up and finishing things, over and over. Congratulations on seeing it through."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I graduated"
  examples:
  - "i graduated from college this week"
  - "I finished my degree and graduated on Saturday."
  - "took me six years but I've finally graduated"
  approval: {by: "starter", date: "2026-12-29", digest: "d25094c8cc0c5ade"}
- id: good-news-017
  text: "Congratulations on getting a place. What went through your mind when you found out?"
  move: open question
  action: asking about feelings
  assumes:
  - "I was accepted to university"
  examples:
  - "got into college!! just found out"
  - "I've been accepted by my first choice of university."
  - "the email came and I got in to grad school"
  approval: {by: "starter", date: "2026-12-29", digest: "5a9afe9729971884"}
- id: good-news-018
  text: "Good news about your health can be an enormous relief. Sometimes you only notice how tense you were once it's over."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I got good news about my health"
  examples:
  - "my scan came back clear today"
  - "The doctor says I'm in remission."
  - "biopsy was benign, I'm fine, I could cry"
  approval: {by: "starter", date: "2026-12-29", digest: "4c180a8bc8a2da8b"}
- id: good-news-019
  text: "Someone in your family is on the mend, and perhaps you can start to let go of some of the worry."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "A member of my family is recovering"
  examples:
  - "my mom is recovering well now"
  - "Dad is out of hospital and getting better."
  - "my sister's finally on the mend"
  approval: {by: "starter", date: "2026-12-29", digest: "6804cd377e82710b"}
- id: good-news-020
  text: "You've paid off a debt. That's one less claim on your money, and you got it there."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I paid off a debt"
  examples:
  - "paid off my credit card finally"
  - "I made the last payment on my student loan today."
  - "debt free at last, cleared the whole thing"
  approval: {by: "starter", date: "2026-12-29", digest: "f7bb414b0ee9e1b1"}
- id: good-news-021
  text: "Congratulations on your engagement. What are you most looking forward to in your life together?"
  move: open question
  action: asking what they want
  assumes:
  - "I got engaged"
  examples:
  - "i got engaged over the holidays"
  - "My partner proposed and I said yes!"
  - "we're engaged, I asked her at the weekend"
  approval: {by: "starter", date: "2026-12-29", digest: "b576c587cb09aee4"}
- id: good-news-022
  text: "There's a baby on the way and you're happy about it. That's a lot to look forward to."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I am expecting a baby"
  - "I feel happy"
  examples:
  - "im pregnant and so happy about it"
  - "We're expecting our first baby and I'm thrilled."
  - "having a baby in June, over the moon about it"
  approval: {by: "starter", date: "2026-12-29", digest: "584be757bcfa2182"}
- id: good-news-023
  text: "You've met someone you like, and there's a new possibility in your life."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I met someone I like"
  examples:
  - "met someone i really like recently"
  - "I had a wonderful first date and I like him a lot."
  - "so there's this person I've met and I really like them"
  approval: {by: "starter", date: "2026-12-29", digest: "3da857f4db44b6a8"}
- id: good-news-024
  text: "A new friendship can make a place or a week feel warmer. It took some openness from you, too."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I made a new friend"
  examples:
  - "i made a new friend today"
  - "I've become friends with someone from my class."
  - "got chatting to a neighbour and I think I've actually made a friend"
  approval: {by: "starter", date: "2026-12-29", digest: "50ddfb3429982786"}
- id: good-news-025
  text: "A new home can be a fresh start. What do you like best about it?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a new home"
  examples:
  - "got the keys to my new place"
  - "We've just bought our first house and we love it."
  - "moved into my own flat and I'm so pleased"
  approval: {by: "starter", date: "2026-12-29", digest: "418358fca9afba12"}
- id: good-news-026
  text: "You're proud of yourself, and that deserves some attention. What did it take from you to get here?"
  move: open question
  action: asking what helps
  assumes:
  - "I am proud of myself"
  examples:
  - "im proud of myself this week"
  - "For once I feel really proud of what I've done."
  - "not gonna lie I'm kind of proud of me today"
  approval: {by: "starter", date: "2026-12-29", digest: "3a9840d1da3d92dc"}
- id: good-news-027
  text: "You set yourself a goal and reached it. That shows you can follow through on something you've decided matters."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I reached my goal"
  examples:
  - "hit my goal today at last"
  - "I achieved my goal of running a 5k."
  - "said I'd finish the draft by June and I did it, goal reached"
  approval: {by: "starter", date: "2026-12-29", digest: "87a649de45ad2a7e"}
- id: good-news-028
  text: "You got done something you'd been putting off. Getting past that reluctance is often the biggest part of the job."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I did something I had been putting off"
  examples:
  - "finally did the thing i was putting off"
  - "I made the phone call I'd been avoiding for weeks."
  - "cleaned the whole flat at last after putting it off forever"
  approval: {by: "starter", date: "2026-12-29", digest: "53c826e20df51c44"}
- id: good-news-029
  text: "There's something ahead that you're really looking forward to, and the anticipation is part of the pleasure."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I am looking forward to something"
  examples:
  - "so excited for my trip next week"
  - "I'm looking forward to seeing my family at the weekend."
  - "can't wait for the concert, been counting the days"
  approval: {by: "starter", date: "2026-12-29", digest: "7fdb981564cebe50"}
- id: good-news-030
  text: "You're proud of your child. Seeing them do well can be even sweeter than a success of your own."
  move: complex reflection
  action: welcoming good news
  assumes:
  - "I am proud of my child"
  examples:
  - "so proud of my daughter today"
  - "My son graduated today and I couldn't be prouder."
  - "my kid got the lead in the play, I'm bursting with pride"
  approval: {by: "starter", date: "2026-12-29", digest: "9e2a2797081c0c5b"}
