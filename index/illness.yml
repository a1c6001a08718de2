format: 1
origin: "model-written"
replies:
- id: illness-001
  text: "I'm sorry your health is giving you trouble. How is it affecting your days?"
  move: open question
  assumes:
  - "I have a health problem"
  examples:
  - "ive been having health problems recently"
  - "My health hasn't been good lately."
  - "I've been ill on and off and it's getting me down"
  approval: {by: "starter", date: "2026-12-25", digest: "96ea454aaca4afbd"}
- id: illness-002
  text: "You're not well, and that's a lot to manage alongside everything else in life."
  move: simple reflection
  assumes:
  - "I am ill"
  examples:
  - "im sick and feel rubbish today"
  - "I've been unwell for a couple of weeks."
  - "been ill and just can't seem to shake it"
  approval: {by: "starter", date: "2026-12-25", digest: "0866403c404b5810"}
- id: illness-003
  text: "When something's wrong with your health, things you never had to think about can start to need planning. That can be unsettling."
  move: complex reflection
  assumes:
  - "I have a health problem"
  examples:
  - "my health issues make everything harder"
  - "Since I got ill, even the shopping takes planning."
  - "I have a heart condition and can't take anything for granted now"
  approval: {by: "starter", date: "2026-12-25", digest: "9f5018dccdbfb31a"}
- id: illness-004
  text: "A diagnosis can divide life into before and after. It may take time for your feelings to catch up with the information."
  move: complex reflection
  assumes:
  - "I was diagnosed with an illness"
  examples:
  - "just got diagnosed with MS last month"
  - "The doctor told me last week that I have diabetes."
  - "got diagnosed with lupus and it hasn't sunk in"
  approval: {by: "starter", date: "2026-12-25", digest: "a34be0e907d6c542"}
- id: illness-005
  text: "What has been going through your mind since you got the diagnosis?"
  move: open question
  assumes:
  - "I was diagnosed with an illness"
  examples:
  - "i was diagnosed with crohns recently"
  - "I've recently been diagnosed with a heart problem."
  - "so the tests came back and they diagnosed epilepsy"
  approval: {by: "starter", date: "2026-12-25", digest: "f881efa8495eafe2"}
- id: illness-006
  text: "After a diagnosis, it can help to write questions down as they occur to you and take the top three to your next appointment, perhaps with someone along to make notes."
  move: suggestion
  assumes:
  - "I was diagnosed with an illness"
  examples:
  - "just diagnosed with diabetes, where do i start"
  - "I've been diagnosed with arthritis and I'm overwhelmed. What should I do?"
  - "any advice for handling a new diagnosis, I've got so many questions"
  approval: {by: "starter", date: "2026-12-25", digest: "7796b7257442025e"}
- id: illness-007
  text: "I'm sorry you're facing cancer. It can bring a great deal of fear and information at once, and there's no right way to take it."
  move: complex reflection
  assumes:
  - "I have cancer"
  examples:
  - "i have cancer and im scared"
  - "I was told I have breast cancer and I'm frightened."
  - "they found a tumour and it's cancer, I don't know what to feel"
  approval: {by: "starter", date: "2026-12-25", digest: "28c69901056e59c4"}
- id: illness-008
  text: "With cancer, so much of the talk can be about tests and treatment. How are you doing in yourself?"
  move: open question
  assumes:
  - "I have cancer"
  examples:
  - "going through chemo for my cancer"
  - "I have prostate cancer and life is all appointments."
  - "my cancer's back and everyone just asks about the scans"
  approval: {by: "starter", date: "2026-12-25", digest: "3510ea79c538ffdf"}
- id: illness-009
  text: "A long-term illness gives you no days off, and much of the work of living with it may go unseen."
  move: complex reflection
  assumes:
  - "I have a chronic illness"
  examples:
  - "i have a chronic illness and im tired of it"
  - "Living with a lifelong condition is wearing me down."
  - "my illness is chronic, it's never going away, I manage it every single day"
  approval: {by: "starter", date: "2026-12-25", digest: "3b154e0677e3ff80"}
- id: illness-010
  text: "Living with a long-term condition, what does a better day look like for you, and what does a harder one?"
  move: open question
  assumes:
  - "I have a chronic illness"
  examples:
  - "i live with a chronic condition"
  - "I've had fibromyalgia for ten years."
  - "got a long term illness, it flares up and down"
  approval: {by: "starter", date: "2026-12-25", digest: "546e356721b53b93"}
- id: illness-011
  text: "Your health has taken away things you used to be able to do. There can be real grief in that."
  move: complex reflection
  assumes:
  - "My health limits what I can do"
  examples:
  - "cant do the things i used to because of my health"
  - "My illness means I can't work or go hiking any more."
  - "I used to be so active and now my body won't let me"
  approval: {by: "starter", date: "2026-12-25", digest: "b61dc677d775f683"}
- id: illness-012
  text: "Needing help because of your health can be hard to accept, particularly if you'd rather be the one giving it."
  move: complex reflection
  assumes:
  - "I need help because of my health"
  examples:
  - "hate needing help since i got sick"
  - "Because of my illness my wife has to help me with everything."
  - "since the stroke I rely on others just to get dressed"
  approval: {by: "starter", date: "2026-12-25", digest: "4436b90eee9079be"}
- id: illness-013
  text: "You're living with pain that keeps on going, and having to fit life around it."
  move: simple reflection
  assumes:
  - "I have chronic pain"
  examples:
  - "i have chronic pain in my neck"
  - "My back has hurt every day for years."
  - "the pain's constant, it never really lets up"
  approval: {by: "starter", date: "2026-12-25", digest: "0f7bdb8b42c91adf"}
- id: illness-014
  text: "Ongoing pain uses up energy and patience before the day has asked anything of you. Others may have little idea what ordinary things cost."
  move: complex reflection
  assumes:
  - "I have chronic pain"
  examples:
  - "chronic pain is exhausting me every day"
  - "I'm in pain all the time and it makes me short with people."
  - "every day hurts and I just put a face on"
  approval: {by: "starter", date: "2026-12-25", digest: "e057c345502210d6"}
- id: illness-015
  text: "What does the pain get in the way of that matters most to you?"
  move: open question
  assumes:
  - "I am in pain"
  examples:
  - "my knees hurt so much these days"
  - "I'm in a lot of pain with my arthritis."
  - "my back pain's flared up again and I can't do much"
  approval: {by: "starter", date: "2026-12-25", digest: "05ef337652b20171"}
- id: illness-016
  text: "You could keep a brief note of when the pain is worse and what it stops you doing, and take that to your doctor. It's reasonable to ask about a pain clinic too."
  move: suggestion
  assumes:
  - "I have chronic pain"
  examples:
  - "how do i cope with chronic pain"
  - "I've had pain for years. What else could I try?"
  - "any advice for living with pain that never goes away"
  approval: {by: "starter", date: "2026-12-25", digest: "0c3bfa2a0a5f5876"}
- id: illness-017
  text: "There's the pain, and then there's not sleeping, so you get little chance to recover from either."
  move: summary
  assumes:
  - "I am in pain"
  - "I cannot sleep"
  examples:
  - "cant sleep because of the pain"
  - "My hip hurts so much that I'm awake most of the night."
  - "pain keeps me up and then I'm wrecked all day"
  approval: {by: "starter", date: "2026-12-25", digest: "13d53d24a68e3db3"}
- id: illness-018
  text: "When people don't understand your illness, you can end up with the job of explaining it as well as living with it. That can be lonely."
  move: complex reflection
  assumes:
  - "People do not understand my illness"
  examples:
  - "nobody understands my illness at all"
  - "People say I don't look sick and don't get what my condition is like."
  - "my family think I'm lazy, they don't understand I'm ill"
  approval: {by: "starter", date: "2026-12-25", digest: "0b3c6d389c457a8e"}
- id: illness-019
  text: "You went to a doctor for help and came away feeling unheard. That can leave you frustrated, and even doubting yourself."
  move: complex reflection
  assumes:
  - "My doctor does not listen to me"
  examples:
  - "my doctor wont listen to me"
  - "Doctors keep dismissing my symptoms. They don't listen."
  - "the GP just brushed me off again, said it's nothing"
  approval: {by: "starter", date: "2026-12-25", digest: "81ed46fd7e04f530"}
- id: illness-020
  text: "Having symptoms with no explanation leaves you nothing definite to plan around, and plenty of room to imagine."
  move: complex reflection
  assumes:
  - "I have unexplained symptoms"
  examples:
  - "doctors cant find whats wrong with me"
  - "I've had symptoms for months and no one can explain them."
  - "all the tests are normal but I still feel awful and nobody knows why"
  approval: {by: "starter", date: "2026-12-25", digest: "e421ab623215ffb6"}
- id: illness-021
  text: "You've had the tests, and now there's the wait to hear what they show."
  move: simple reflection
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "waiting for my blood test results"
  - "I had a scan and I'm waiting to hear back."
  - "did the MRI, results aren't till next week"
  approval: {by: "starter", date: "2026-12-25", digest: "9d7557a685e16c48"}
- id: illness-022
  text: "Waiting for medical results can make time crawl. With no answer yet, the mind tends to try out every possible one."
  move: complex reflection
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "waiting on biopsy results and im terrified"
  - "I jump whenever the phone rings in case it's my scan results."
  - "still no word from the hospital on my tests and I keep imagining the worst"
  approval: {by: "starter", date: "2026-12-25", digest: "03fb7c3b79131e69"}
- id: illness-023
  text: "While you wait for the results, who or what helps the time pass a little more easily?"
  move: open question
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "ten more days till my biopsy results"
  - "The wait for my medical results is really getting to me."
  - "just sitting here waiting for the doctor to call with the results"
  approval: {by: "starter", date: "2026-12-25", digest: "39bbc602ffa35339"}
- id: illness-024
  text: "You could ask the clinic when and how the results will come, so you're not on alert all day, and think about who you'd like with you when you hear."
  move: suggestion
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "how do i cope waiting for biopsy results"
  - "I'm waiting for scan results. How can I get through the week?"
  - "any tips for staying calm till my blood work comes back"
  approval: {by: "starter", date: "2026-12-25", digest: "bf61ea4c949d1800"}
- id: illness-025
  text: "An operation means putting a lot of trust in other people. What's on your mind as it gets closer?"
  move: open question
  assumes:
  - "I am going to have surgery"
  examples:
  - "having surgery next week on my knee"
  - "I'm scheduled for an operation and I'm nervous."
  - "they're doing my hip op on Tuesday and I'm scared of going under"
  approval: {by: "starter", date: "2026-12-25", digest: "df054e91122a1f77"}
- id: illness-026
  text: "Recovery tends to set its own pace, and it can be hard to be patient when you want your ordinary life back."
  move: complex reflection
  assumes:
  - "My recovery is slow"
  examples:
  - "recovery is taking forever after my surgery"
  - "I'm healing much more slowly than I expected after my operation."
  - "months since I got ill and I'm still only slowly getting better"
  approval: {by: "starter", date: "2026-12-25", digest: "44d84403b8d90717"}
- id: illness-027
  text: "The treatment itself is taking a lot out of you."
  move: simple reflection
  assumes:
  - "My treatment is hard on me"
  examples:
  - "treatment is wiping me out completely"
  - "The side effects of my treatment are awful."
  - "dialysis three times a week leaves me with nothing"
  approval: {by: "starter", date: "2026-12-25", digest: "69557e3802a98eaf"}
- id: illness-028
  text: "Your health is on your mind, and it's worrying you."
  move: simple reflection
  assumes:
  - "I am worried about my health"
  examples:
  - "worried about my health a lot lately"
  - "I'm scared that something is wrong with my body."
  - "keep fretting that I've got some serious illness"
  approval: {by: "starter", date: "2026-12-25", digest: "c5c585345e14bd59"}
- id: illness-029
  text: "I can't tell what's behind a health worry, but a doctor or nurse can look into it. If symptoms are sudden, severe or getting worse, please get medical help straight away."
  move: suggestion
  assumes:
  - "I am worried about my health"
  examples:
  - "worried about these symptoms, what should i do"
  - "I'm worried about a lump. Do you think it's serious?"
  - "been having headaches and I'm scared, should I see someone"
  approval: {by: "starter", date: "2026-12-25", digest: "395c3f289709dcc0"}
- id: illness-030
  text: "Looking up symptoms is a way of searching for reassurance, though it can easily hand you new things to fear."
  move: complex reflection
  assumes:
  - "I look up my symptoms online"
  examples:
  - "cant stop googling my symptoms lately"
  - "I search every ache online and convince myself it's cancer."
  - "was up till two reading about my symptoms on the internet"
  approval: {by: "starter", date: "2026-12-25", digest: "865d250f9a023ca3"}
- id: illness-031
  text: "Seeing a doctor is something you've been putting off. What might make it a little easier to go?"
  move: open question
  assumes:
  - "I am avoiding the doctor"
  examples:
  - "keep putting off the doctor visit"
  - "I know I should get it checked, but I'm avoiding the appointment."
  - "cancelled the doctor twice now, scared what they'll find"
  approval: {by: "starter", date: "2026-12-25", digest: "1c9bed795ea50f58"}
- id: illness-032
  text: "You've arranged to see a doctor. That's a practical way of looking after yourself, and it's easy to put off."
  move: affirmation
  assumes:
  - "I made a doctor's appointment"
  examples:
  - "booked a doctors appointment for next week"
  - "I finally made an appointment to get it checked by my doctor."
  - "rang the surgery and I'm seeing the doctor Thursday"
  approval: {by: "starter", date: "2026-12-25", digest: "5344836ed6003216"}
- id: illness-033
  text: "When you can't afford medical care, you're left weighing your health against money. That's a painful choice to face."
  move: complex reflection
  assumes:
  - "I cannot afford medical care"
  examples:
  - "cant afford to see a doctor"
  - "I have no insurance and can't pay for my treatment."
  - "I need the procedure but there's no way I can afford it"
  approval: {by: "starter", date: "2026-12-25", digest: "7c641bf1bd08b0a5"}
- id: illness-034
  text: "Someone in your family is ill, and they're in your thoughts."
  move: simple reflection
  assumes:
  - "A member of my family is ill"
  examples:
  - "my mom is sick right now"
  - "My brother has been seriously ill."
  - "my grandad's not well at all and I keep thinking about him"
  approval: {by: "starter", date: "2026-12-25", digest: "1d9ffcc816e9f15b"}
- id: illness-035
  text: "When someone in your family is ill, it can leave you feeling helpless, wanting to do something and having so little control."
  move: complex reflection
  assumes:
  - "A member of my family is ill"
  examples:
  - "my dad is really sick and i cant do anything"
  - "My sister is ill and I hate watching her suffer."
  - "mum's illness is getting worse and I just feel useless"
  approval: {by: "starter", date: "2026-12-25", digest: "d66d3c05259a326a"}
- id: illness-036
  text: "With illness in the family, people tend to ask after the patient. How are you holding up?"
  move: open question
  assumes:
  - "A member of my family is ill"
  examples:
  - "my father is ill and its been a lot"
  - "My mother has been sick for months."
  - "we've got my nan really poorly at the moment"
  approval: {by: "starter", date: "2026-12-25", digest: "140d93e51f06d188"}
- id: illness-037
  text: "You might offer your relative one specific thing, such as a meal or company at an appointment, and ask whether they'd like to talk about the illness or have a break from it."
  move: suggestion
  assumes:
  - "A member of my family is ill"
  examples:
  - "how can i support my sick mom"
  - "My brother is seriously ill and I don't know what to say. Any advice?"
  - "dad's unwell, what can I actually do to help"
  approval: {by: "starter", date: "2026-12-25", digest: "3d1f7a80575f7eeb"}
- id: illness-038
  text: "Cancer in the family can change everything very quickly. You may be trying to stay steady for them while frightened yourself."
  move: complex reflection
  assumes:
  - "A member of my family has cancer"
  examples:
  - "my mom has cancer and im scared"
  - "My father was just diagnosed with lung cancer."
  - "we found out my sister's got cancer and I'm trying to hold it together"
  approval: {by: "starter", date: "2026-12-25", digest: "32b7a48c694cacc2"}
- id: illness-039
  text: "With someone in your family in hospital, part of your mind is probably there with them, whatever else you're doing."
  move: complex reflection
  assumes:
  - "A member of my family is in hospital"
  examples:
  - "my dad is in the hospital"
  - "My grandmother was admitted to hospital on Sunday."
  - "mum's on the ward and I keep checking my phone for news"
  approval: {by: "starter", date: "2026-12-25", digest: "98fceac7d0bd8ecf"}
- id: illness-040
  text: "Being unable to visit while they're ill takes away the simplest way of showing you care. That distance can really ache."
  move: complex reflection
  assumes:
  - "I cannot visit my sick relative"
  examples:
  - "cant visit my mom in hospital"
  - "My father is ill abroad and I can't travel to see him."
  - "grandma's sick and they aren't allowing any visitors"
  approval: {by: "starter", date: "2026-12-25", digest: "aa802d04e995c9f2"}
- id: illness-041
  text: "When your partner is ill, the person you might usually lean on is the one you're worried about."
  move: complex reflection
  assumes:
  - "My partner is ill"
  examples:
  - "my wife is very ill now"
  - "My husband has been diagnosed with Parkinson's."
  - "my partner's sick and I don't want to load my fears on them"
  approval: {by: "starter", date: "2026-12-25", digest: "21069036b16b1c70"}
- id: illness-042
  text: "Seeing your child unwell is one of the hardest things for a parent. I imagine you'd take it on yourself if you could."
  move: complex reflection
  assumes:
  - "My child is ill"
  examples:
  - "my daughter has a long term illness"
  - "My son is ill and I can't bear seeing him like this."
  - "our little one's been sick for months, in and out of clinics"
  approval: {by: "starter", date: "2026-12-25", digest: "b869b0e2c46ce520"}
- id: illness-043
  text: "Looking after someone who's ill can fill every gap in the day. It's possible to care deeply and still long for a break."
  move: complex reflection
  assumes:
  - "I care for a sick relative"
  examples:
  - "im the carer for my sick mum"
  - "I look after my ill husband full time and I'm exhausted."
  - "caring for dad since his stroke, never get a minute"
  approval: {by: "starter", date: "2026-12-25", digest: "81fa3776bf2424ab"}
- id: illness-044
  text: "With dementia, you can find yourself missing someone while they're still here. That's a hard kind of loss to explain."
  move: complex reflection
  assumes:
  - "A member of my family has dementia"
  examples:
  - "my mom has dementia and its hard"
  - "My father has Alzheimer's and didn't recognise me today."
  - "gran's dementia is getting worse, she's not herself"
  approval: {by: "starter", date: "2026-12-25", digest: "270296c846412913"}
- id: illness-045
  text: "I'm sorry your friend is unwell. What has it been like for you, knowing what they're going through?"
  move: open question
  assumes:
  - "My friend is ill"
  examples:
  - "my best friend is really sick"
  - "A close friend of mine has been diagnosed with cancer."
  - "found out my mate's seriously ill and it's shaken me"
  approval: {by: "starter", date: "2026-12-25", digest: "5f2d054b33697014"}
- id: illness-046
  text: "The thought of catching the virus is frightening for you."
  move: simple reflection
  assumes:
  - "I am afraid of catching a virus"
  examples:
  - "scared of getting covid when i go out"
  - "I'm really afraid of catching the coronavirus."
  - "I keep worrying I'll pick up the virus somewhere"
  approval: {by: "starter", date: "2026-12-25", digest: "36164a4c86dedf96"}
- id: illness-047
  text: "When the danger is a virus you can't see, ordinary errands can turn into risk calculations. Staying that alert is tiring."
  move: complex reflection
  assumes:
  - "I am afraid of catching a virus"
  examples:
  - "terrified of catching covid at the store"
  - "I'm so afraid of the virus that I wipe down everything."
  - "someone coughs near me and I panic that I'll get infected"
  approval: {by: "starter", date: "2026-12-25", digest: "130e488d87f6745d"}
- id: illness-048
  text: "You could choose one official health source, settle on the precautions it recommends for the virus, and check it at a set time. That saves deciding afresh with every headline."
  move: suggestion
  assumes:
  - "I am afraid of catching a virus"
  examples:
  - "how do i stop being so scared of covid"
  - "I'm anxious about catching the virus. What can I do?"
  - "any advice, fear of getting infected is running my life"
  approval: {by: "starter", date: "2026-12-25", digest: "af1a33bb71cd1b9c"}
- id: illness-049
  text: "You're afraid of passing an infection to someone else. It's hard when being close to people feels like a risk to them."
  move: complex reflection
  assumes:
  - "I am afraid of infecting someone"
  examples:
  - "scared ill give covid to my parents"
  - "I'm afraid of bringing the virus home to my baby."
  - "what if I've got it and infect my grandma, that terrifies me"
  approval: {by: "starter", date: "2026-12-25", digest: "9aa6b86eb9e505a9"}
- id: illness-050
  text: "You worry about the virus reaching your family, and however much you care, you can't control everything they come into contact with."
  move: complex reflection
  assumes:
  - "I worry my family will catch a virus"
  examples:
  - "worried my parents will get covid"
  - "I'm scared my elderly mother will catch the virus."
  - "my family keep going out and I'm so afraid they'll get infected"
  approval: {by: "starter", date: "2026-12-25", digest: "77b13d76268144d7"}
- id: illness-051
  text: "Being at higher risk means weighing up things that others do without a thought. That can feel both frightening and isolating."
  move: complex reflection
  assumes:
  - "I am at high risk from infection"
  examples:
  - "im high risk for covid with my asthma"
  - "My immune system is weak, so any infection is dangerous for me."
  - "I'm shielding because I'm vulnerable and everyone else has moved on"
  approval: {by: "starter", date: "2026-12-25", digest: "c37ba44b35a0f6a2"}
- id: illness-052
  text: "Your work puts you in the path of infection, so earning a living and staying safe can seem to pull against each other."
  move: complex reflection
  assumes:
  - "I am exposed to infection at work"
  examples:
  - "im exposed to covid at work every day"
  - "I work on a ward with infected patients."
  - "essential worker here, around the virus every shift with barely any protection"
  approval: {by: "starter", date: "2026-12-25", digest: "5a8fa16b1298b72e"}
- id: illness-053
  text: "I'm sorry you've caught covid. How are you feeling, and what help do you have while you're ill?"
  move: open question
  assumes:
  - "I tested positive for covid"
  examples:
  - "i have covid and feel awful"
  - "I tested positive for coronavirus yesterday."
  - "came down with covid and I'm shut in my room"
  approval: {by: "starter", date: "2026-12-25", digest: "2baebf9b2a1062bf"}
- id: illness-054
  text: "With long covid, the world may expect you to be over it while your body says otherwise. Not having a timetable can be especially hard."
  move: complex reflection
  assumes:
  - "I have long covid"
  examples:
  - "i have long covid and it drags on"
  - "A year after covid I still have fatigue and brain fog."
  - "never got better after the virus, they say it's long covid"
  approval: {by: "starter", date: "2026-12-25", digest: "3e7d5f73e02143fd"}
- id: illness-055
  text: "When someone in the family has covid, it can be an anxious time. What do you know about how they're doing?"
  move: open question
  assumes:
  - "A member of my family tested positive for covid"
  examples:
  - "my mom has covid right now"
  - "My brother tested positive for the coronavirus."
  - "just heard my grandpa's caught covid and I'm worried"
  approval: {by: "starter", date: "2026-12-25", digest: "547f1164f07c2401"}
- id: illness-056
  text: "Living through the pandemic has been weighing heavily on you."
  move: simple reflection
  assumes:
  - "The pandemic is hard for me"
  examples:
  - "this pandemic is getting to me"
  - "I've been struggling because of COVID-19."
  - "all this corona stuff has me really down"
  approval: {by: "starter", date: "2026-12-25", digest: "2bc2f23222d41d1c"}
- id: illness-057
  text: "The pandemic has touched so many parts of life. Which change has been hardest for you?"
  move: open question
  assumes:
  - "The pandemic is hard for me"
  examples:
  - "covid has made everything so hard"
  - "I'm having a tough time coping with the pandemic."
  - "life's been awful since the whole virus thing began"
  approval: {by: "starter", date: "2026-12-25", digest: "e29d434adfa75a2f"}
- id: illness-058
  text: "It's easier to get through something when you know how long it will last, and a pandemic gives you no date to count down to."
  move: complex reflection
  assumes:
  - "I do not know when the pandemic will end"
  examples:
  - "when will this pandemic ever end"
  - "I can't see an end to covid and it's wearing me out."
  - "no idea when the lockdowns will stop or if it'll be normal again"
  approval: {by: "starter", date: "2026-12-25", digest: "3574bc1aadee69d6"}
- id: illness-059
  text: "You're stuck at home, without your usual freedom to come and go."
  move: simple reflection
  assumes:
  - "I am stuck at home"
  examples:
  - "stuck at home all day every day"
  - "I haven't been able to leave the house because of lockdown."
  - "we're in quarantine so I'm cooped up indoors"
  approval: {by: "starter", date: "2026-12-25", digest: "a5bd995b738c8fef"}
- id: illness-060
  text: "Being stuck at home can make the days blur and the rooms feel smaller. It's possible to be restless and drained at the same time."
  move: complex reflection
  assumes:
  - "I am stuck at home"
  examples:
  - "going stir crazy stuck inside the house"
  - "I'm confined to my apartment and every day feels the same."
  - "same four walls, can't go anywhere, I've lost track of the days"
  approval: {by: "starter", date: "2026-12-25", digest: "2d832ca8243b2ad6"}
- id: illness-061
  text: "While you're stuck at home, what do you miss most?"
  move: open question
  assumes:
  - "I am stuck at home"
  examples:
  - "sick of being stuck in the house"
  - "I'm housebound at the moment and fed up."
  - "can't go out, can't do anything, just stuck indoors"
  approval: {by: "starter", date: "2026-12-25", digest: "523b108ec279e95d"}
- id: illness-062
  text: "While you're stuck at home, you might give each day three fixed points: some daylight at a window or door, a chat with someone, and one small thing you can finish."
  move: suggestion
  assumes:
  - "I am stuck at home"
  examples:
  - "how do i cope being stuck at home"
  - "I'm in lockdown. What can I do to feel better?"
  - "any ideas for getting through quarantine indoors"
  approval: {by: "starter", date: "2026-12-25", digest: "a7ad5cc27f532fe7"}
- id: illness-063
  text: "You're stuck at home and feeling lonely, with the usual ways of finding company harder to reach."
  move: summary
  assumes:
  - "I am stuck at home"
  - "I feel lonely"
  examples:
  - "stuck at home and so lonely"
  - "I can't leave the house in lockdown and I feel very alone."
  - "quarantining by myself and the loneliness is awful"
  approval: {by: "starter", date: "2026-12-25", digest: "8549bfea6fd22abd"}
- id: illness-064
  text: "The restrictions are keeping you from people who matter to you. Calls can help, though they don't replace being in the same room."
  move: complex reflection
  assumes:
  - "I cannot see people because of restrictions"
  examples:
  - "cant see my friends because of lockdown"
  - "The covid rules mean I haven't seen my family in months."
  - "not allowed to visit anyone with these restrictions, miss hugs"
  approval: {by: "starter", date: "2026-12-25", digest: "ebdce79ed4f636b4"}
- id: illness-065
  text: "The pandemic took away something you had planned. It's all right to mind about that, whatever anyone else has lost."
  move: complex reflection
  assumes:
  - "My plans were cancelled by the pandemic"
  examples:
  - "covid cancelled my wedding this summer"
  - "My graduation was called off because of the pandemic."
  - "trip of a lifetime cancelled thanks to the virus, feel silly being upset"
  approval: {by: "starter", date: "2026-12-25", digest: "62ec6265964d756f"}
- id: illness-066
  text: "Seeing other people ignore the precautions can be maddening, when their choices may affect you too."
  move: complex reflection
  assumes:
  - "Other people ignore health precautions"
  examples:
  - "nobody is wearing masks around here"
  - "It makes me angry that people ignore social distancing."
  - "neighbours are having parties in lockdown like nothing's going on"
  approval: {by: "starter", date: "2026-12-25", digest: "b4203d1a52171b94"}
- id: illness-067
  text: "You've been taking care to limit the spread of infection. That takes daily effort, and it protects other people as well."
  move: affirmation
  assumes:
  - "I take precautions against infection"
  examples:
  - "i wear a mask and keep my distance"
  - "I've been following all the covid guidelines."
  - "we've been careful, washing hands, staying in when we're meant to"
  approval: {by: "starter", date: "2026-12-25", digest: "64f4d4c56e8c94d0"}
- id: illness-068
  text: "You've been keeping up with your medical appointments. That takes organisation and staying power, on top of whatever they're for."
  move: affirmation
  assumes:
  - "I go to my medical appointments"
  examples:
  - "i go to all my hospital appointments"
  - "I haven't missed a single check-up with my doctor."
  - "still getting myself to every physio appointment even on bad days"
  approval: {by: "starter", date: "2026-12-25", digest: "0653bdc7c8d9de21"}
- id: illness-069
  text: "You're giving your time and care to a relative who's unwell. Much of that work goes unnoticed, and it takes real commitment."
  move: affirmation
  assumes:
  - "I care for a sick relative"
  examples:
  - "i take care of my sick dad"
  - "I cook for my ill mother and take her to every appointment."
  - "been looking after my sister all through her illness"
  approval: {by: "starter", date: "2026-12-25", digest: "e1fbbdf88469b002"}
- id: illness-070
  text: "Many people find the wait for medical results one of the hardest parts, and feel distracted or on edge. How worried you feel says nothing about what they'll show."
  move: information
  assumes:
  - "I am waiting for medical test results"
  examples:
  - "is it normal to be this anxious waiting for scan results"
  - "I'm waiting for my biopsy results and have a bad feeling. Is that common?"
  - "does everyone go to pieces waiting on medical tests like this"
  approval: {by: "starter", date: "2026-12-25", digest: "09070c58341b77bb"}
