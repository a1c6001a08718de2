format: 1
origin: "model-written"
replies:
- id: illness-001
  text: "I'm sorry your health is giving you trouble. How is it affecting your days?"
  move: open question
  action: asking about the impact
  assumes:
  - "I have a health problem"
  examples:
  - "ive been having health problems recently"
  - "My health hasn't been good lately."
  - "I've been ill on and off and it's getting me down"
  approval: {by: "starter", date: "2026-12-29", digest: "2069fd6d6b4902de"}
- id: illness-002
  text: "You're not well, and that's a lot to manage alongside everything else in life."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am ill"
  examples:
  - "im sick and feel rubbish today"
  - "I've been unwell for a couple of weeks."
  - "been ill and just can't seem to shake it"
  approval: {by: "starter", date: "2026-12-29", digest: "6449166400f5c391"}
- id: illness-003
  text: "When something's wrong with your health, things you never had to think about can start to need planning. That can be unsettling."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have a health problem"
  examples:
  - "my health issues make everything harder"
  - "Since I got ill, even the shopping takes planning."
  - "I have a heart condition and can't take anything for granted now"
  approval: {by: "starter", date: "2026-12-29", digest: "d8e7620b945ef068"}
- id: illness-004
  text: "A diagnosis can divide life into before and after. It may take time for your feelings to catch up with the information."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I was diagnosed with an illness"
  examples:
  - "just got diagnosed with MS last month"
  - "The doctor told me last week that I have diabetes."
  - "got diagnosed with lupus and it hasn't sunk in"
  approval: {by: "starter", date: "2026-12-29", digest: "b28581fef8432c51"}
- id: illness-005
  text: "What has been going through your mind since you got the diagnosis?"
  move: open question
  action: asking about feelings
  assumes:
  - "I was diagnosed with an illness"
  examples:
  - "i was diagnosed with crohns recently"
  - "I've recently been diagnosed with a heart problem."
  - "so the tests came back and they diagnosed epilepsy"
  approval: {by: "starter", date: "2026-12-29", digest: "a088a108d625c23f"}
- id: illness-006
  text: "After a diagnosis, it can help to write questions down as they occur to you and take the top three to your next appointment, perhaps with someone along to make notes."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I was diagnosed with an illness"
  examples:
  - "just diagnosed with diabetes, where do i start"
  - "I've been diagnosed with arthritis and I'm overwhelmed. What should I do?"
  - "any advice for handling a new diagnosis, I've got so many questions"
  approval: {by: "starter", date: "2026-12-29", digest: "dee08367e25bd29c"}
- id: illness-007
  text: "I'm sorry you're facing cancer. It can bring a great deal of fear and information at once, and there's no right way to take it."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "I have cancer"
  examples:
  - "i have cancer and im scared"
  - "I was told I have breast cancer and I'm frightened."
  - "they found a tumour and it's cancer, I don't know what to feel"
  approval: {by: "starter", date: "2026-12-29", digest: "ad1e0203e6ea0235"}
- id: illness-008
  text: "With cancer, so much of the talk can be about tests and treatment. How are you doing in yourself?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have cancer"
  examples:
  - "going through chemo for my cancer"
  - "I have prostate cancer and life is all appointments."
  - "my cancer's back and everyone just asks about the scans"
  approval: {by: "starter", date: "2026-12-29", digest: "87adebe7003d049d"}
- id: illness-009
  text: "A long-term illness gives you no days off, and much of the work of living with it may go unseen."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have a chronic illness"
  examples:
  - "i have a chronic illness and im tired of it"
  - "Living with a lifelong condition is wearing me down."
  - "my illness is chronic, it's never going away, I manage it every single day"
  approval: {by: "starter", date: "2026-12-29", digest: "cdac9cabdea68e88"}
- id: illness-010
  text: "Living with a long-term condition, what does a better day look like for you, and what does a harder one?"
  move: open question
  action: asking for the story
  assumes:
  - "I have a chronic illness"
  examples:
  - "i live with a chronic condition"
  - "I've had fibromyalgia for ten years."
  - "got a long term illness, it flares up and down"
  approval: {by: "starter", date: "2026-12-29", digest: "1488ac8d506ba413"}
- id: illness-011
  text: "Your health has taken away things you used to be able to do. There can be real grief in that."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My health limits what I can do"
  examples:
  - "cant do the things i used to because of my health"
  - "My illness means I can't work or go hiking any more."
  - "I used to be so active and now my body won't let me"
  approval: {by: "starter", date: "2026-12-29", digest: "75ac03c8c71209f0"}
- id: illness-012
  text: "Needing help because of your health can be hard to accept, particularly if you'd rather be the one giving it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I need help because of my health"
  examples:
  - "hate needing help since i got sick"
  - "Because of my illness my wife has to help me with everything."
  - "since the stroke I rely on others just to get dressed"
  approval: {by: "starter", date: "2026-12-29", digest: "4cf8939a2776e6cf"}
- id: illness-013
  text: "You're living with pain that keeps on going, and having to fit life around it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have chronic pain"
  examples:
  - "i have chronic pain in my neck"
  - "My back has hurt every day for years."
  - "the pain's constant, it never really lets up"
  approval: {by: "starter", date: "2026-12-29", digest: "01b0644710b170ad"}
- id: illness-014
  text: "Ongoing pain uses up energy and patience before the day has asked anything of you. Others may have little idea what ordinary things cost."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have chronic pain"
  examples:
  - "chronic pain is exhausting me every day"
  - "I'm in pain all the time and it makes me short with people."
  - "every day hurts and I just put a face on"
  approval: {by: "starter", date: "2026-12-29", digest: "7f818e8b0d9ccea7"}
- id: illness-015
  text: "What does the pain get in the way of that matters most to you?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am in pain"
  examples:
  - "my knees hurt so much these days"
  - "I'm in a lot of pain with my arthritis."
  - "my back pain's flared up again and I can't do much"
  approval: {by: "starter", date: "2026-12-29", digest: "51582d8f2c5f57e9"}
- id: illness-016
  text: "You could keep a brief note of when the pain is worse and what it stops you doing, and take that to your doctor. It's reasonable to ask about a pain clinic too."
  move: suggestion
  action: pointing to support
  assumes:
  - "I have chronic pain"
  examples:
  - "how do i cope with chronic pain"
  - "I've had pain for years. What else could I try?"
  - "any advice for living with pain that never goes away"
  approval: {by: "starter", date: "2026-12-29", digest: "8eb01c17d28f86b0"}
- id: illness-017
  text: "There's the pain, and then there's not sleeping, so you get little chance to recover from either."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am in pain"
  - "I cannot sleep"
  examples:
  - "cant sleep because of the pain"
  - "My hip hurts so much that I'm awake most of the night."
  - "pain keeps me up and then I'm wrecked all day"
  approval: {by: "starter", date: "2026-12-29", digest: "49eb2ccdd92393ea"}
- id: illness-018
  text: "When people don't understand your illness, you can end up with the job of explaining it as well as living with it. That can be lonely."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People do not understand my illness"
  examples:
  - "nobody understands my illness at all"
  - "People say I don't look sick and don't get what my condition is like."
  - "my family think I'm lazy, they don't understand I'm ill"
  approval: {by: "starter", date: "2026-12-29", digest: "9a50ecb8624c9afe"}
- id: illness-019
  text: "You went to a doctor for help and came away feeling unheard. That can leave you frustrated, and even doubting yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My doctor does not listen to me"
  examples:
  - "my doctor wont listen to me"
  - "Doctors keep dismissing my symptoms. They don't listen."
  - "the GP just brushed me off again, said it's nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "dc5cc2c8a28b7b7f"}
- id: illness-020
  text: "Having symptoms with no explanation leaves you nothing definite to plan around, and plenty of room to imagine."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have unexplained symptoms"
  examples:
  - "doctors cant find whats wrong with me"
  - "I've had symptoms for months and no one can explain them."
  - "all the tests are normal but I still feel awful and nobody knows why"
  approval: {by: "starter", date: "2026-12-29", digest: "afcdb9af2c72d1b0"}
- id: illness-021
  text: "You've had the tests, and now there's the wait to hear what they show."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "waiting for my blood test results"
  - "I had a scan and I'm waiting to hear back."
  - "did the MRI, results aren't till next week"
  approval: {by: "starter", date: "2026-12-29", digest: "cf82744258714069"}
- id: illness-022
  text: "Waiting for medical results can make time crawl. With no answer yet, the mind tends to try out every possible one."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "waiting on biopsy results and im terrified"
  - "I jump whenever the phone rings in case it's my scan results."
  - "still no word from the hospital on my tests and I keep imagining the worst"
  approval: {by: "starter", date: "2026-12-29", digest: "2b1e5c8414f32877"}
- id: illness-023
  text: "While you wait for the results, who or what helps the time pass a little more easily?"
  move: open question
  action: asking what helps
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "ten more days till my biopsy results"
  - "The wait for my medical results is really getting to me."
  - "just sitting here waiting for the doctor to call with the results"
  approval: {by: "starter", date: "2026-12-29", digest: "1bfa2d0b8322015e"}
- id: illness-024
  text: "You could ask the clinic when and how the results will come, so you're not on alert all day, and think about who you'd like with you when you hear."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "how do i cope waiting for biopsy results"
  - "I'm waiting for scan results. How can I get through the week?"
  - "any tips for staying calm till my blood work comes back"
  approval: {by: "starter", date: "2026-12-29", digest: "b42e7ceb6c83371d"}
- id: illness-025
  text: "An operation means putting a lot of trust in other people. What's on your mind as it gets closer?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am going to have surgery"
  examples:
  - "having surgery next week on my knee"
  - "I'm scheduled for an operation and I'm nervous."
  - "they're doing my hip op on Tuesday and I'm scared of going under"
  approval: {by: "starter", date: "2026-12-29", digest: "c3f0dd2141336242"}
- id: illness-026
  text: "Recovery tends to set its own pace, and it can be hard to be patient when you want your ordinary life back."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My recovery is slow"
  examples:
  - "recovery is taking forever after my surgery"
  - "I'm healing much more slowly than I expected after my operation."
  - "months since I got ill and I'm still only slowly getting better"
  approval: {by: "starter", date: "2026-12-29", digest: "c25a5eed94b6bc9a"}
- id: illness-027
  text: "The treatment itself is taking a lot out of you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My treatment is hard on me"
  examples:
  - "treatment is wiping me out completely"
  - "The side effects of my treatment are awful."
  - "dialysis three times a week leaves me with nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "5d6b7f427e5cf8df"}
- id: illness-028
  text: "Your health is on your mind, and it's worrying you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about my health"
  examples:
  - "worried about my health a lot lately"
  - "I'm scared that something is wrong with my body."
  - "keep fretting that I've got some serious illness"
  approval: {by: "starter", date: "2026-12-29", digest: "9649e583232b28d1"}
- id: illness-029
  text: "I can't tell what's behind a health worry, but a doctor or nurse can look into it. If symptoms are sudden, severe or getting worse, please get medical help straight away."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am worried about my health"
  examples:
  - "worried about these symptoms, what should i do"
  - "I'm worried about a lump. Do you think it's serious?"
  - "been having headaches and I'm scared, should I see someone"
  approval: {by: "starter", date: "2026-12-29", digest: "a48d7672e02a0046"}
- id: illness-030
  text: "Looking up symptoms is a way of searching for reassurance, though it can easily hand you new things to fear."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I look up my symptoms online"
  examples:
  - "cant stop googling my symptoms lately"
  - "I search every ache online and convince myself it's cancer."
  - "was up till two reading about my symptoms on the internet"
  approval: {by: "starter", date: "2026-12-29", digest: "9b470162d9099319"}
- id: illness-031
  text: "Seeing a doctor is something you've been putting off. What might make it a little easier to go?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am avoiding the doctor"
  examples:
  - "keep putting off the doctor visit"
  - "I know I should get it checked, but I'm avoiding the appointment."
  - "cancelled the doctor twice now, scared what they'll find"
  approval: {by: "starter", date: "2026-12-29", digest: "384fd8e7787cfb8e"}
- id: illness-032
  text: "You've arranged to see a doctor. That's a practical way of looking after yourself, and it's easy to put off."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I made a doctor's appointment"
  examples:
  - "booked a doctors appointment for next week"
  - "I finally made an appointment to get it checked by my doctor."
  - "rang the surgery and I'm seeing the doctor Thursday"
  approval: {by: "starter", date: "2026-12-29", digest: "8386a8e09d704852"}
- id: illness-033
  text: "When you can't afford medical care, you're left weighing your health against money. That's a painful choice to face."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot afford medical care"
  examples:
  - "cant afford to see a doctor"
  - "I have no insurance and can't pay for my treatment."
  - "I need the procedure but there's no way I can afford it"
  approval: {by: "starter", date: "2026-12-29", digest: "c763adb766c81222"}
- id: illness-034
  text: "Someone in your family is ill, and they're in your thoughts."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "A member of my family is ill"
  examples:
  - "my mom is sick right now"
  - "My brother has been seriously ill."
  - "my grandad's not well at all and I keep thinking about him"
  approval: {by: "starter", date: "2026-12-29", digest: "605b79e2d418de3f"}
- id: illness-035
  text: "When someone in your family is ill, it can leave you feeling helpless, wanting to do something and having so little control."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "A member of my family is ill"
  examples:
  - "my dad is really sick and i cant do anything"
  - "My sister is ill and I hate watching her suffer."
  - "mum's illness is getting worse and I just feel useless"
  approval: {by: "starter", date: "2026-12-29", digest: "aac8f526cc26e2ee"}
- id: illness-036
  text: "With illness in the family, people tend to ask after the patient. How are you holding up?"
  move: open question
  action: asking about feelings
  assumes:
  - "A member of my family is ill"
  examples:
  - "my father is ill and its been a lot"
  - "My mother has been sick for months."
  - "we've got my nan really poorly at the moment"
  approval: {by: "starter", date: "2026-12-29", digest: "c24bafaa960f014a"}
- id: illness-037
  text: "You might offer your relative one specific thing, such as a meal or company at an appointment, and ask whether they'd like to talk about the illness or have a break from it."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "A member of my family is ill"
  examples:
  - "how can i support my sick mom"
  - "My brother is seriously ill and I don't know what to say. Any advice?"
  - "dad's unwell, what can I actually do to help"
  approval: {by: "starter", date: "2026-12-29", digest: "1425f488c4f2283b"}
- id: illness-038
  text: "Cancer in the family can change everything very quickly. You may be trying to stay steady for them while frightened yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "A member of my family has cancer"
  examples:
  - "my mom has cancer and im scared"
  - "My father was just diagnosed with lung cancer."
  - "we found out my sister's got cancer and I'm trying to hold it together"
  approval: {by: "starter", date: "2026-12-29", digest: "37c2242970f607ca"}
- id: illness-039
  text: "With someone in your family in hospital, part of your mind is probably there with them, whatever else you're doing."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "A member of my family is in hospital"
  examples:
  - "my dad is in the hospital"
  - "My grandmother was admitted to hospital on Sunday."
  - "mum's on the ward and I keep checking my phone for news"
  approval: {by: "starter", date: "2026-12-29", digest: "fa5b5a45e493def5"}
- id: illness-040
  text: "Being unable to visit while they're ill takes away the simplest way of showing you care. That distance can really ache."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot visit my sick relative"
  examples:
  - "cant visit my mom in hospital"
  - "My father is ill abroad and I can't travel to see him."
  - "grandma's sick and they aren't allowing any visitors"
  approval: {by: "starter", date: "2026-12-29", digest: "29c179073e669343"}
- id: illness-041
  text: "When your partner is ill, the person you might usually lean on is the one you're worried about."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My partner is ill"
  examples:
  - "my wife is very ill now"
  - "My husband has been diagnosed with Parkinson's."
  - "my partner's sick and I don't want to load my fears on them"
  approval: {by: "starter", date: "2026-12-29", digest: "54d232ad6ef96998"}
- id: illness-042
  text: "Seeing your child unwell is one of the hardest things for a parent. I imagine you'd take it on yourself if you could."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My child is ill"
  examples:
  - "my daughter has a long term illness"
  - "My son is ill and I can't bear seeing him like this."
  - "our little one's been sick for months, in and out of clinics"
  approval: {by: "starter", date: "2026-12-29", digest: "8bcfbe04fddf3df2"}
- id: illness-043
  text: "Looking after someone who's ill can fill every gap in the day. It's possible to care deeply and still long for a break."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I care for a sick relative"
  examples:
  - "im the carer for my sick mum"
  - "I look after my ill husband full time and I'm exhausted."
  - "caring for dad since his stroke, never get a minute"
  approval: {by: "starter", date: "2026-12-29", digest: "c10997e3c32dac75"}
- id: illness-044
  text: "With dementia, you can find yourself missing someone while they're still here. That's a hard kind of loss to explain."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "A member of my family has dementia"
  examples:
  - "my mom has dementia and its hard"
  - "My father has Alzheimer's and didn't recognise me today."
  - "gran's dementia is getting worse, she's not herself"
  approval: {by: "starter", date: "2026-12-29", digest: "c4d64a1ff700e97b"}
- id: illness-045
  text: "I'm sorry your friend is unwell. What has it been like for you, knowing what they're going through?"
  move: open question
  action: asking about feelings
  assumes:
  - "My friend is ill"
  examples:
  - "my best friend is really sick"
  - "A close friend of mine has been diagnosed with cancer."
  - "found out my mate's seriously ill and it's shaken me"
  approval: {by: "starter", date: "2026-12-29", digest: "4a0cd893463e5c30"}
- id: illness-046
  text: "The thought of catching the virus is frightening for you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of catching a virus"
  examples:
  - "scared of getting covid when i go out"
  - "I'm really afraid of catching the coronavirus."
  - "I keep worrying I'll pick up the virus somewhere"
  approval: {by: "starter", date: "2026-12-29", digest: "5a1f7e31d49447ff"}
- id: illness-047
  text: "When the danger is a virus you can't see, ordinary errands can turn into risk calculations. Staying that alert is tiring."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of catching a virus"
  examples:
  - "terrified of catching covid at the store"
  - "I'm so afraid of the virus that I wipe down everything."
  - "someone coughs near me and I panic that I'll get infected"
  approval: {by: "starter", date: "2026-12-29", digest: "f6e4072bbfb39c05"}
- id: illness-048
  text: "You could choose one official health source, settle on the precautions it recommends for the virus, and check it at a set time. That saves deciding afresh with every headline."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am afraid of catching a virus"
  examples:
  - "how do i stop being so scared of covid"
  - "I'm anxious about catching the virus. What can I do?"
  - "any advice, fear of getting infected is running my life"
  approval: {by: "starter", date: "2026-12-29", digest: "99a27b45129d635c"}
- id: illness-049
  text: "You're afraid of passing an infection to someone else. It's hard when being close to people feels like a risk to them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of infecting someone"
  examples:
  - "scared ill give covid to my parents"
  - "I'm afraid of bringing the virus home to my baby."
  - "what if I've got it and infect my grandma, that terrifies me"
  approval: {by: "starter", date: "2026-12-29", digest: "a57736766accb354"}
- id: illness-050
  text: "You worry about the virus reaching your family, and however much you care, you can't control everything they come into contact with."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I worry my family will catch a virus"
  examples:
  - "worried my parents will get covid"
  - "I'm scared my elderly mother will catch the virus."
  - "my family keep going out and I'm so afraid they'll get infected"
  approval: {by: "starter", date: "2026-12-29", digest: "1cda16f755b41324"}
- id: illness-051
  text: "Being at higher risk means weighing up things that others do without a thought. That can feel both frightening and isolating."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am at high risk from infection"
  examples:
  - "im high risk for covid with my asthma"
  - "My immune system is weak, so any infection is dangerous for me."
  - "I'm shielding because I'm vulnerable and everyone else has moved on"
  approval: {by: "starter", date: "2026-12-29", digest: "950ae782e0b0614c"}
- id: illness-052
  text: "Your work puts you in the path of infection, so earning a living and staying safe can seem to pull against each other."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I am exposed to infection at work"
  examples:
  - "im exposed to covid at work every day"
  - "I work on a ward with infected patients."
  - "essential worker here, around the virus every shift with barely any protection"
  approval: {by: "starter", date: "2026-12-29", digest: "24e96a672807132d"}
- id: illness-053
  text: "I'm sorry you've caught covid. How are you feeling, and what help do you have while you're ill?"
  move: open question
  action: asking about feelings
  assumes:
  - "I tested positive for covid"
  examples:
  - "i have covid and feel awful"
  - "I tested positive for coronavirus yesterday."
  - "came down with covid and I'm shut in my room"
  approval: {by: "starter", date: "2026-12-29", digest: "b9cac1a20240381f"}
- id: illness-054
  text: "With long covid, the world may expect you to be over it while your body says otherwise. Not having a timetable can be especially hard."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have long covid"
  examples:
  - "i have long covid and it drags on"
  - "A year after covid I still have fatigue and brain fog."
  - "never got better after the virus, they say it's long covid"
  approval: {by: "starter", date: "2026-12-29", digest: "307ef9d5d96cc2b6"}
- id: illness-055
  text: "When someone in the family has covid, it can be an anxious time. What do you know about how they're doing?"
  move: open question
  action: asking for the story
  assumes:
  - "A member of my family tested positive for covid"
  examples:
  - "my mom has covid right now"
  - "My brother tested positive for the coronavirus."
  - "just heard my grandpa's caught covid and I'm worried"
  approval: {by: "starter", date: "2026-12-29", digest: "ad33b7fedfb85dd7"}
- id: illness-056
  text: "Living through the pandemic has been weighing heavily on you."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "The pandemic is hard for me"
  examples:
  - "this pandemic is getting to me"
  - "I've been struggling because of COVID-19."
  - "all this corona stuff has me really down"
  approval: {by: "starter", date: "2026-12-29", digest: "1df21b86a1e528ad"}
- id: illness-057
  text: "The pandemic has touched so many parts of life. Which change has been hardest for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "The pandemic is hard for me"
  examples:
  - "covid has made everything so hard"
  - "I'm having a tough time coping with the pandemic."
  - "life's been awful since the whole virus thing began"
  approval: {by: "starter", date: "2026-12-29", digest: "9573e7dad953852b"}
- id: illness-058
  text: "It's easier to get through something when you know how long it will last, and a pandemic gives you no date to count down to."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I do not know when the pandemic will end"
  examples:
  - "when will this pandemic ever end"
  - "I can't see an end to covid and it's wearing me out."
  - "no idea when the lockdowns will stop or if it'll be normal again"
  approval: {by: "starter", date: "2026-12-29", digest: "e327a00680227f05"}
- id: illness-059
  text: "You're stuck at home, without your usual freedom to come and go."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am stuck at home"
  examples:
  - "stuck at home all day every day"
  - "I haven't been able to leave the house because of lockdown."
  - "we're in quarantine so I'm cooped up indoors"
  approval: {by: "starter", date: "2026-12-29", digest: "c7e3ea9f730e3d8e"}
- id: illness-060
  text: "Being stuck at home can make the days blur and the rooms feel smaller. It's possible to be restless and drained at the same time."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am stuck at home"
  examples:
  - "going stir crazy stuck inside the house"
  - "I'm confined to my apartment and every day feels the same."
  - "same four walls, can't go anywhere, I've lost track of the days"
  approval: {by: "starter", date: "2026-12-29", digest: "d1326edda5943dbe"}
- id: illness-061
  text: "While you're stuck at home, what do you miss most?"
  move: open question
  action: asking what they want
  assumes:
  - "I am stuck at home"
  examples:
  - "sick of being stuck in the house"
  - "I'm housebound at the moment and fed up."
  - "can't go out, can't do anything, just stuck indoors"
  approval: {by: "starter", date: "2026-12-29", digest: "70a30a565ec99e91"}
- id: illness-062
  text: "While you're stuck at home, you might give each day three fixed points: some daylight at a window or door, a chat with someone, and one small thing you can finish."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am stuck at home"
  examples:
  - "how do i cope being stuck at home"
  - "I'm in lockdown. What can I do to feel better?"
  - "any ideas for getting through quarantine indoors"
  approval: {by: "starter", date: "2026-12-29", digest: "ddd4ec550cc50ac9"}
- id: illness-063
  text: "You're stuck at home and feeling lonely, with the usual ways of finding company harder to reach."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I am stuck at home"
  - "I feel lonely"
  examples:
  - "stuck at home and so lonely"
  - "I can't leave the house in lockdown and I feel very alone."
  - "quarantining by myself and the loneliness is awful"
  approval: {by: "starter", date: "2026-12-29", digest: "12dd78949dd9d066"}
- id: illness-064
  text: "The restrictions are keeping you from people who matter to you. Calls can help, though they don't replace being in the same room."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I cannot see people because of restrictions"
  examples:
  - "cant see my friends because of lockdown"
  - "The covid rules mean I haven't seen my family in months."
  - "not allowed to visit anyone with these restrictions, miss hugs"
  approval: {by: "starter", date: "2026-12-29", digest: "bd927dc05cecd095"}
- id: illness-065
  text: "The pandemic took away something you had planned. It's all right to mind about that, whatever anyone else has lost."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My plans were cancelled by the pandemic"
  examples:
  - "covid cancelled my wedding this summer"
  - "My graduation was called off because of the pandemic."
  - "trip of a lifetime cancelled thanks to the virus, feel silly being upset"
  approval: {by: "starter", date: "2026-12-29", digest: "4b37fa88a22b8909"}
- id: illness-066
  text: "Seeing other people ignore the precautions can be maddening, when their choices may affect you too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Other people ignore health precautions"
  examples:
  - "nobody is wearing masks around here"
  - "It makes me angry that people ignore social distancing."
  - "neighbours are having parties in lockdown like nothing's going on"
  approval: {by: "starter", date: "2026-12-29", digest: "a9b23833b472ab67"}
- id: illness-067
  text: "You've been taking care to limit the spread of infection. That takes daily effort, and it protects other people as well."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I take precautions against infection"
  examples:
  - "i wear a mask and keep my distance"
  - "I've been following all the covid guidelines."
  - "we've been careful, washing hands, staying in when we're meant to"
  approval: {by: "starter", date: "2026-12-29", digest: "17b679fe71fe9d55"}
- id: illness-068
  text: "You've been keeping up with your medical appointments. That takes organisation and staying power, on top of whatever they're for."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I go to my medical appointments"
  examples:
  - "i go to all my hospital appointments"
  - "I haven't missed a single check-up with my doctor."
  - "still getting myself to every physio appointment even on bad days"
  approval: {by: "starter", date: "2026-12-29", digest: "05dbd7ac758a6669"}
- id: illness-069
  text: "You're giving your time and care to a relative who's unwell. Much of that work goes unnoticed, and it takes real commitment."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I care for a sick relative"
  examples:
  - "i take care of my sick dad"
  - "I cook for my ill mother and take her to every appointment."
  - "been looking after my sister all through her illness"
  approval: {by: "starter", date: "2026-12-29", digest: "abfeb8a8d70cb8e6"}
- id: illness-070
  text: "Many people find the wait for medical results one of the hardest parts, and feel distracted or on edge. How worried you feel says nothing about what they'll show."
  move: information
  action: normalising
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "is it normal to be this anxious waiting for scan results"
  - "I'm waiting for my biopsy results and have a bad feeling. Is that common?"
  - "does everyone go to pieces waiting on medical tests like this"
  approval: {by: "starter", date: "2026-12-29", digest: "955e16ba1d6859d6"}
