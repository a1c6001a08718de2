format: 1
origin: "model-written"
replies:
- id: parenting-001
  text: "Being a parent asks a lot. How is it going for you at the moment?"
  move: open question
  action: asking for the story
  assumes:
  - "I am a parent"
  examples:
  - "im a mom of three"
  - "I have two children, aged four and seven."
  - "so I'm a dad, that's most of my life right now"
  approval: {by: "starter", date: "2026-12-29", digest: "8841cf8131c1458f"}
- id: parenting-002
  text: "Parenting has no clocking-off time, so the tiredness can build with little chance to recover."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am exhausted from parenting"
  examples:
  - "my kids are exhausting me"
  - "I'm completely worn out from looking after my children."
  - "from six in the morning it's mum mum mum and I've got nothing left"
  approval: {by: "starter", date: "2026-12-29", digest: "b602ef61a76533ff"}
- id: parenting-003
  text: "Parenting is more than you can keep on top of just now."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am overwhelmed by parenting"
  examples:
  - "so overwhelmed with the kids"
  - "I feel completely overwhelmed by being a parent."
  - "the school runs, the meals, the whining, parenting's all just too much"
  approval: {by: "starter", date: "2026-12-29", digest: "998174912b96965b"}
- id: parenting-004
  text: "When parenting gets on top of you, which part of the day tends to be hardest?"
  move: open question
  action: asking for the story
  assumes:
  - "I am overwhelmed by parenting"
  examples:
  - "cant keep up with my kids, its too much"
  - "I'm finding motherhood overwhelming at the moment."
  - "honestly I'm drowning with these kids, I'm so overwhelmed"
  approval: {by: "starter", date: "2026-12-29", digest: "90fdbbd08fc31ed8"}
- id: parenting-005
  text: "You're judging yourself hard as a parent. That may hurt so much because doing right by your child matters so much to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel like a bad parent"
  examples:
  - "im such a bad mom"
  - "I feel like I'm failing as a father."
  - "other parents seem to manage and I just feel like a terrible mum"
  approval: {by: "starter", date: "2026-12-29", digest: "ad28ddd85d2ba8fe"}
- id: parenting-006
  text: "Feeling like a bad parent is painful. What happened that brought that thought on?"
  move: open question
  action: asking for the story
  assumes:
  - "I feel like a bad parent"
  examples:
  - "feel like the worst parent ever"
  - "Today I really felt like a bad mother."
  - "I keep thinking I'm a rubbish dad and they deserve better"
  approval: {by: "starter", date: "2026-12-29", digest: "4e7c5dcefcd6725b"}
- id: parenting-007
  text: "You shouted at your child, and it may still be ringing in your ears. Perhaps that isn't how you want things to go between you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I shouted at my child"
  examples:
  - "yelled at my kid again"
  - "I lost my temper and shouted at my daughter this morning."
  - "I just snapped and screamed at my son over his shoes and I feel awful"
  approval: {by: "starter", date: "2026-12-29", digest: "a918a34b636f9777"}
- id: parenting-008
  text: "When you feel a shout coming, you could check your child is safe and step away for a few slow breaths. If it's already happened, a simple apology helps mend things."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I shout at my child"
  examples:
  - "how do i stop yelling at my kids"
  - "I keep shouting at my son. What can I do instead?"
  - "any tips, I end up yelling at my daughter every bedtime"
  approval: {by: "starter", date: "2026-12-29", digest: "ef7a24f3acfeb3fd"}
- id: parenting-009
  text: "You said sorry to your child. That takes humility, and it shows them that things can be put right."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I apologised to my child"
  examples:
  - "i said sorry to my son"
  - "I apologized to my daughter for losing my temper."
  - "I went up afterwards and told my kid I was sorry"
  approval: {by: "starter", date: "2026-12-29", digest: "5d980a6b5da07553"}
- id: parenting-010
  text: "A new baby can turn everything upside down at once. It can be far harder than people let on."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have a new baby"
  examples:
  - "just had a baby and its so hard"
  - "Our newborn is five weeks old and I'm struggling."
  - "nobody told me it'd be like this with a new baby"
  approval: {by: "starter", date: "2026-12-29", digest: "de1e34d2af4e9398"}
- id: parenting-011
  text: "With a new baby, most of the attention tends to go to them. How are you doing yourself?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a new baby"
  examples:
  - "new mum here"
  - "I gave birth to my first baby last month."
  - "we've got a newborn at home so it's all a bit of a blur"
  approval: {by: "starter", date: "2026-12-29", digest: "e385a3b5bbeb3f0e"}
- id: parenting-012
  text: "Your child wakes in the night, so your own sleep gets broken too."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My child wakes me at night"
  examples:
  - "baby has me up every 2 hours"
  - "My toddler still wakes me three times a night."
  - "I haven't had a full night in forever, my son's up and calling for me constantly"
  approval: {by: "starter", date: "2026-12-29", digest: "70ce747932c48f62"}
- id: parenting-013
  text: "A baby's crying can fray anyone's nerves, and leave you feeling helpless when it goes on."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My baby cries a lot"
  examples:
  - "my baby wont stop crying"
  - "My daughter has colic and cries for hours every evening."
  - "fed, changed, rocked, and the baby still just cries and cries"
  approval: {by: "starter", date: "2026-12-29", digest: "b8e3d1f04d9fcb2d"}
- id: parenting-014
  text: "If the crying gets too much, it's fine to lay your baby on their back in the cot and take a few minutes. If they seem unwell or the cry is unusual, get medical help promptly."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My baby cries a lot"
  examples:
  - "baby wont stop crying what do i do"
  - "How do I cope when my baby cries for hours?"
  - "the baby cries all the time and I'm frazzled, any advice"
  approval: {by: "starter", date: "2026-12-29", digest: "8e3f2a1ce4963236"}
- id: parenting-015
  text: "Many parents find that the bond with a baby takes time. It's worth telling a doctor or midwife, especially if you feel low, as they hear this often and can help."
  move: information
  action: normalising
  assumes:
  - "I do not feel bonded with my baby"
  examples:
  - "i dont feel connected to my baby"
  - "Is it normal that I haven't bonded with my newborn?"
  - "everyone said I'd feel this rush of love for the baby and I just don't"
  approval: {by: "starter", date: "2026-12-29", digest: "b35bae74950d3021"}
- id: parenting-016
  text: "Tantrums can take a lot out of you, when you're trying to handle your child's feelings and your own at once."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child has tantrums"
  examples:
  - "toddler tantrums all day"
  - "My three-year-old has huge meltdowns over everything."
  - "my son threw himself on the floor in the shop again, screaming, full tantrum"
  approval: {by: "starter", date: "2026-12-29", digest: "87266cb4ced0701d"}
- id: parenting-017
  text: "You ask your child to do things, and it doesn't seem to get through."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My child does not listen to me"
  examples:
  - "my kids never listen"
  - "My son ignores everything I ask him to do."
  - "I say it ten times and my daughter still doesn't listen"
  approval: {by: "starter", date: "2026-12-29", digest: "36dc01948eed14fb"}
- id: parenting-018
  text: "Your child's behaviour is hard to handle. What's different at the times when it goes a bit better?"
  move: open question
  action: asking what helps
  assumes:
  - "My child's behaviour is difficult"
  examples:
  - "my son is acting out"
  - "I'm struggling with my daughter's difficult behavior."
  - "school's rung again, my kid's behaviour is just out of hand"
  approval: {by: "starter", date: "2026-12-29", digest: "5cd46372af20f68b"}
- id: parenting-019
  text: "During a tantrum, you could stay close, keep your child safe and use very few words. Talking tends to work better once they've calmed down."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My child has tantrums"
  examples:
  - "how do i handle tantrums"
  - "What should I do when my toddler has a meltdown?"
  - "my little one has tantrums daily and I'm out of ideas, help"
  approval: {by: "starter", date: "2026-12-29", digest: "071e3de6335bee04"}
- id: parenting-020
  text: "When your teenager shuts you out, you can miss them and worry about them at once, unsure whether to knock or wait."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My teenager does not talk to me"
  examples:
  - "my teen wont talk to me"
  - "My fifteen-year-old daughter has shut me out completely."
  - "he used to tell me everything and now my teenage son just grunts and shuts his door"
  approval: {by: "starter", date: "2026-12-29", digest: "c545a7c063a5be37"}
- id: parenting-021
  text: "When you and your teenager argue, what is it you're most trying to protect?"
  move: open question
  action: asking what they want
  assumes:
  - "I argue with my teenager"
  examples:
  - "always fighting with my teenager"
  - "My teenage son and I argue about everything."
  - "phone, curfew, homework, it's a row a day with my sixteen year old"
  approval: {by: "starter", date: "2026-12-29", digest: "c2a263a92d2344ac"}
- id: parenting-022
  text: "Teenagers often talk more side by side, on a walk or in the car. You could try a little time like that with no questions planned, and see what comes."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My teenager does not talk to me"
  examples:
  - "how do i get my teen to talk to me"
  - "My teenage daughter won't open up. What can I try?"
  - "any ideas for getting through to my teenage son, he doesn't speak to me"
  approval: {by: "starter", date: "2026-12-29", digest: "9f6be25e557ac19a"}
- id: parenting-023
  text: "You're worried about your child. What have you been noticing?"
  move: open question
  action: asking for the story
  assumes:
  - "I am worried about my child"
  examples:
  - "worried about my son"
  - "I'm really concerned about my daughter lately."
  - "something's not right with my kid and I can't stop worrying"
  approval: {by: "starter", date: "2026-12-29", digest: "b960412f94b052c6"}
- id: parenting-024
  text: "Seeing your child struggle can be harder than struggling yourself. You'd probably take it on for them if you could."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child is struggling"
  examples:
  - "my daughter is really struggling"
  - "My son is having such a hard time with anxiety and I feel helpless."
  - "my kid's so unhappy, she's struggling and I can't fix it"
  approval: {by: "starter", date: "2026-12-29", digest: "2e5e702a99e366be"}
- id: parenting-025
  text: "Knowing your child is being bullied can bring out fury and helplessness together, since you can't be beside them all the time."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child is being bullied"
  examples:
  - "my son is being bullied"
  - "I've found out that my daughter is being bullied at school."
  - "these kids keep picking on my boy and he comes home in tears"
  approval: {by: "starter", date: "2026-12-29", digest: "ef3effa8b148d74f"}
- id: parenting-026
  text: "School isn't going well for your child, and that comes home to you as well."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My child is struggling at school"
  examples:
  - "my kid is failing at school"
  - "My daughter is falling behind in class and hates going."
  - "every morning's a battle, my son's really struggling with school"
  approval: {by: "starter", date: "2026-12-29", digest: "d95c8da313df3dac"}
- id: parenting-027
  text: "Raising a child with extra needs can involve a great deal of work and thought that other people never see."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My child has additional needs"
  examples:
  - "my son is autistic and its a lot"
  - "I have a daughter with special needs and I'm always fighting for support."
  - "my kid's got a disability, so it's appointments and forms nonstop"
  approval: {by: "starter", date: "2026-12-29", digest: "e8d5933bbe976b21"}
- id: parenting-028
  text: "As a single parent, there may be nobody to hand over to, or to share the decisions with at the end of the day."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am a single parent"
  examples:
  - "single mom and its all on me"
  - "I'm raising my two boys on my own."
  - "being a single dad, there's no backup, if I'm ill it's tough luck"
  approval: {by: "starter", date: "2026-12-29", digest: "574e236d7410bba3"}
- id: parenting-029
  text: "You're raising a child on your own. That takes stamina and a lot of organising, much of it unseen."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am a single parent"
  examples:
  - "single parent, doing it all myself"
  - "I've brought up my daughter alone since she was born."
  - "I'm a single mum, I work, I get them fed and to school, somehow"
  approval: {by: "starter", date: "2026-12-29", digest: "3543deae48040817"}
- id: parenting-030
  text: "Most of the parenting falls to you, even though you have a partner."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My partner does not help with the children"
  examples:
  - "my husband never helps with the kids"
  - "My partner leaves all the childcare to me."
  - "every bath, every night waking, it's me, my wife doesn't help with them"
  approval: {by: "starter", date: "2026-12-29", digest: "6a714ace089ce866"}
- id: parenting-031
  text: "You and your partner see parenting differently. What do you both want for your child, underneath the disagreement?"
  move: open question
  action: asking what they want
  assumes:
  - "My partner and I disagree about parenting"
  examples:
  - "me and my wife disagree on discipline"
  - "My husband and I have very different ideas about parenting."
  - "I say no to the kids and my partner says yes, we can't agree how to raise them"
  approval: {by: "starter", date: "2026-12-29", digest: "3088df4537972d65"}
- id: parenting-032
  text: "Sharing parenting with an ex means you keep having to work together after the relationship has ended. That can take a lot of patience."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I share parenting with my ex"
  examples:
  - "coparenting with my ex is so hard"
  - "My ex and I share custody and every handover is tense."
  - "I still have to deal with my ex about the kids every single week"
  approval: {by: "starter", date: "2026-12-29", digest: "370524ec8543b2e5"}
- id: parenting-033
  text: "You miss your children. Time apart from them can make you very aware of all the ordinary moments you aren't there for."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I miss my children"
  examples:
  - "i miss my kids so much"
  - "I only see my children every other weekend and I miss them terribly."
  - "when they're at their dad's I miss the kids so badly"
  approval: {by: "starter", date: "2026-12-29", digest: "2ce3704662e4a970"}
- id: parenting-034
  text: "You have a job to do and a child to raise, and it's hard to fit both in. Each may feel as if it's getting less than you'd like."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I struggle to balance work with parenting"
  examples:
  - "cant juggle work and kids"
  - "I'm struggling to balance a full-time job with being a mother."
  - "at work I feel bad about the kids and at home I feel bad about work, I can't balance it"
  approval: {by: "starter", date: "2026-12-29", digest: "b1c1d305c6af79cd"}
- id: parenting-035
  text: "Between everything parenting asks of you, there's no time left that is just yours."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am a parent"
  - "I have no time for myself"
  examples:
  - "no time to myself since having kids"
  - "As a mother of two, I never get a moment for myself."
  - "I can't even shower in peace with the kids, I've got zero me time"
  approval: {by: "starter", date: "2026-12-29", digest: "c6eee608143cd9f1"}
- id: parenting-036
  text: "Somewhere in becoming a parent, you've lost sight of yourself. You may miss the person you were with other things in your life."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I have lost my identity since becoming a parent"
  examples:
  - "lost myself since becoming a mom"
  - "Since having children I don't know who I am any more."
  - "I'm just somebody's mum now, the old me has disappeared"
  approval: {by: "starter", date: "2026-12-29", digest: "32863622ad425abd"}
- id: parenting-037
  text: "You love your children, and you need a break. Plenty of parents feel both on the same day."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I love my children"
  - "I need a break"
  examples:
  - "love my kids but i need a break"
  - "I adore my children, but I badly need some time off."
  - "I love them to pieces, my kids, I just need one day away"
  approval: {by: "starter", date: "2026-12-29", digest: "d751b277eb87a643"}
- id: parenting-038
  text: "You could ask one person for one specific bit of help, such as an hour with your child this week, and keep that hour for rest. Specific requests are easier to say yes to."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I am exhausted from parenting"
  examples:
  - "burnt out from parenting any advice"
  - "I'm exhausted by looking after the kids. How do I get a break?"
  - "the children have worn me right out, what can I even do"
  approval: {by: "starter", date: "2026-12-29", digest: "7d0a935def3c4dde"}
- id: parenting-039
  text: "When a child leaves home, pride and loss can arrive together, and the place can seem very quiet."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child has left home"
  examples:
  - "empty nest is hitting hard"
  - "My youngest has left for college and the house feels empty."
  - "my daughter's moved out and I keep walking past her room"
  approval: {by: "starter", date: "2026-12-29", digest: "b91667ab8b6e216e"}
- id: parenting-040
  text: "The worry doesn't stop when your child grows up, though your say in things mostly does. That can be a helpless place to be."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about my adult child"
  examples:
  - "worried about my grown son"
  - "My adult daughter is making choices that really worry me."
  - "he's thirty, my son, and I still lie awake worrying about him"
  approval: {by: "starter", date: "2026-12-29", digest: "09b2fa01823a8b92"}
- id: parenting-041
  text: "You want to be a better parent. What is one thing you already do that you'd like to do more of?"
  move: open question
  action: asking what helps
  assumes:
  - "I want to be a better parent"
  examples:
  - "i want to be a better dad"
  - "I really want to be a more patient, better mother."
  - "I want to do better by my kids than my parents did by me"
  approval: {by: "starter", date: "2026-12-29", digest: "955f34c584bba102"}
- id: parenting-042
  text: "As a step-parent it can be hard to know where you stand, with a share of the work and an uncertain say."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am a step-parent"
  examples:
  - "being a stepmom is hard"
  - "I'm a stepfather and the kids don't really accept me."
  - "I do everything for my stepkids and then get told you're not my mum"
  approval: {by: "starter", date: "2026-12-29", digest: "e6d38c0d7f78c424"}
- id: parenting-043
  text: "You made time to be with your child. With everything else a parent has to do, that is a real choice."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I spent time with my child"
  examples:
  - "took my son to the park today"
  - "I put my phone away and spent the afternoon playing with my daughter."
  - "we baked together, me and my kid, and it was actually lovely"
  approval: {by: "starter", date: "2026-12-29", digest: "7b213ed9b8f4996e"}
- id: parenting-044
  text: "Becoming a parent is a big thing to have ahead of you. What are you most nervous about?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am nervous about becoming a parent"
  examples:
  - "scared about becoming a dad"
  - "I'm expecting my first baby and I'm nervous about being a mother."
  - "baby's due in May and I'm terrified I won't know how to be a parent"
  approval: {by: "starter", date: "2026-12-29", digest: "7cc63ebf683401f9"}
- id: parenting-045
  text: "Your children keep quarrelling, and you're living in the middle of it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My children fight with each other"
  examples:
  - "my kids fight nonstop"
  - "My two sons are constantly arguing with each other."
  - "I'm basically a referee, the kids squabble from morning to night"
  approval: {by: "starter", date: "2026-12-29", digest: "7412d3ea6653f255"}
