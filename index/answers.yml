format: 1
origin: "model-written"
replies:
- id: answers-001
  text: "It depends on what you hope comes back. If silence or a cool reply would set you back for days, waiting may be kinder to you. If they've asked for space, respect that. What would you be hoping to hear?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to contact my ex"
  examples:
  - "should i text my ex"
  - "its been 3 weeks no contact, do i call her or not"
  - "I really want to message him tonight. bad idea?"
  approval: {by: "starter", date: "2026-12-29", digest: "f568488bd9993280"}
- id: answers-002
  text: "Going back tends to work only when whatever ended it has really changed, and both of you can say how. Missing each other can't tell you that. What would be different this time?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about getting back with my ex"
  examples:
  - "should i take him back"
  - "my ex wants to try again, do i say yes"
  - "We split in March and now she's talking about getting back together. Should I give it another go?"
  approval: {by: "starter", date: "2026-12-29", digest: "60bee2893b111ae1"}
- id: answers-003
  text: "You don't owe a reply, and you can take as long as you like over one. A fair guide is how you usually feel the day after hearing from them. Steadier, or stirred up again?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "My ex contacted me"
  examples:
  - "my ex just texted should i answer"
  - "she messaged me after 4 months do i reply or ignore it"
  - "ex called twice last night. should i ring back"
  approval: {by: "starter", date: "2026-12-29", digest: "9e01dbaeff674d5f"}
- id: answers-004
  text: "If looking leaves you feeling worse, putting their posts out of reach is a reasonable thing to do. Muting or blocking needn't be hostile or for ever. A month would show you what difference it makes."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I check my ex's social media"
  examples:
  - "i keep looking at his insta should i block him"
  - "should i unfollow my ex, i check her page every day"
  - "cant stop watching their stories. delete them or is that petty"
  approval: {by: "starter", date: "2026-12-29", digest: "df44956f39082057"}
- id: answers-005
  text: "Friendship with an ex can work, usually after a real gap and once neither of you is hoping for more. One test is whether you could hear about their new partner and be all right. Could you, yet?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about staying friends with my ex"
  examples:
  - "should i stay friends with my ex"
  - "he dumped me but wants to be friends, good idea?"
  - "Is it wise to keep hanging out with her as mates now we've split"
  approval: {by: "starter", date: "2026-12-29", digest: "af9b127d02d62277"}
- id: answers-006
  text: "Whether to stay is yours to decide, but three things tell you a lot: whether you feel safe, whether you feel respected, and whether you're both willing to work at it. How do those look at the moment?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "should i stay or leave him"
  - "do i break up with my gf or keep trying"
  - "Six years together and I don't know any more. Should I end it?"
  approval: {by: "starter", date: "2026-12-29", digest: "1692379c5d2366ff"}
- id: answers-007
  text: "Wanting to leave is reason enough to take leaving seriously, and nobody has to be the villain. Notice whether the wish is there on calm days too. If you fear their reaction, get support before you tell them."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to end my relationship"
  examples:
  - "i want out, should i just break up with her"
  - "I've wanted to end it for months but he's not a bad guy. should i"
  - "is it time to dump my bf, i dont want this anymore"
  approval: {by: "starter", date: "2026-12-29", digest: "c1663cbb957309ce"}
- id: answers-008
  text: "With something this big, you can gather facts before deciding. A counsellor can help you work out whether you want to repair the marriage, and a family lawyer can explain what leaving would involve. Neither visit commits you."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about divorce"
  examples:
  - "should i get a divorce"
  - "do you think i should divorce my husband"
  - "After 19 years I'm wondering if I should file. Is that the right thing?"
  approval: {by: "starter", date: "2026-12-29", digest: "83d5537c7d6fd6fc"}
- id: answers-009
  text: "There's no rule about what to do after being cheated on, and you can take your time. Where couples recover, it's usually because the cheating has stopped and the hurt is fully owned. What have you seen from them since?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "My partner cheated on me"
  examples:
  - "he cheated should i stay"
  - "should i give my wife another chance after her affair"
  - "found out my bf slept with someone. do i leave"
  approval: {by: "starter", date: "2026-12-29", digest: "8c1146cc11492b16"}
- id: answers-010
  text: "If it feels safe, asking calmly usually gets you further than searching for proof, which tends to feed the worry. Keep what you've seen separate from what you fear it means. What do you know for certain?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I suspect my partner is cheating"
  examples:
  - "i think shes cheating should i confront her"
  - "should i go through his phone, i reckon theres someone else"
  - "Do I ask my husband if he's having an affair or keep quiet"
  approval: {by: "starter", date: "2026-12-29", digest: "920344a45aca8b50"}
- id: answers-011
  text: "There may be no painless choice here. Weigh what your partner would want to know, including for their health, what you can honestly offer from now on, and whether you'd be safe. A counsellor can help you think it through first."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I cheated on my partner"
  examples:
  - "i cheated should i tell her"
  - "slept with someone else, do i confess to my husband"
  - "should i stay with my bf after i cheated on him"
  approval: {by: "starter", date: "2026-12-29", digest: "bf6ab36904d4342a"}
- id: answers-012
  text: "Saying so risks some awkwardness, while keeping quiet can mean months of wondering. If you're both free to date and you could take a no kindly, a simple invitation is a fair risk. Which would be harder to live with?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about telling someone I like them"
  examples:
  - "should i tell my crush i like him"
  - "do i ask her out or not"
  - "I've got feelings for my friend, should I say something"
  approval: {by: "starter", date: "2026-12-29", digest: "2952166712841b9f"}
- id: answers-013
  text: "One clear, friendly message is reasonable if you haven't sent it yet. After that, more messages rarely bring the answer you want, and it's fair to take the silence as your cue to look after yourself."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I was ghosted"
  examples:
  - "he ghosted me should i text again"
  - "she vanished after 3 dates, do i double text"
  - "got ghosted. should i ask why or leave it"
  approval: {by: "starter", date: "2026-12-29", digest: "17175dbd2c7d2b5a"}
- id: answers-014
  text: "It's fair to want clarity, and asking for it is unlikely to spoil something solid. The answer may not be the one you hope for, but you could stop guessing. How long are you willing to go on not knowing?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I do not know where I stand with someone"
  examples:
  - "should i ask him what we are"
  - "getting mixed signals, do i bring it up"
  - "Five months and still no label. Should I keep waiting?"
  approval: {by: "starter", date: "2026-12-29", digest: "b4820cd34581a4e8"}
- id: answers-015
  text: "Moving in goes best when you both want it for its own sake and have talked about money, chores and time alone. It also helps to know you could move out again. Which of those have you discussed?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about moving in with my partner"
  examples:
  - "should i move in with my boyfriend"
  - "gf wants us to get a flat, is it too soon"
  - "do you think living together after 6 months is a good idea"
  approval: {by: "starter", date: "2026-12-29", digest: "c21583b64477b764"}
- id: answers-016
  text: "A useful question is whether you'd choose this person exactly as they are, as weddings seldom change anyone. Some nerves are ordinary, but a specific doubt that keeps returning deserves a hearing first. Is there one?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am deciding whether to get married"
  examples:
  - "should i marry him"
  - "she wants to get engaged and im not sure, should i propose"
  - "Wedding's in June and I have doubts. Do I go through with it?"
  approval: {by: "starter", date: "2026-12-29", digest: "89ef246d98cb9f6b"}
- id: answers-017
  text: "One thing that bears on most long-distance decisions is whether you share a realistic picture of how the distance ends, and who gives up what. Have the two of you been able to talk about that?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am in a long-distance relationship"
  examples:
  - "should we keep doing long distance"
  - "is it worth staying with my gf whos in another country"
  - "we're long distance, should i move to be with him"
  approval: {by: "starter", date: "2026-12-29", digest: "9f681d5f7dbcfb23"}
- id: answers-018
  text: "It's often worth trying if you're both willing and can both speak freely, and you needn't be in crisis. If either of you is afraid of the other, seeing someone separately is the safer place to start."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am considering couples counselling"
  examples:
  - "should we try couples therapy"
  - "is marriage counselling worth a go for us"
  - "wife suggested we see someone together, should i agree"
  approval: {by: "starter", date: "2026-12-29", digest: "5ad63f279794466b"}
- id: answers-019
  text: "You needn't be completely over the past to date again. A decent sign of readiness is feeling curious about someone new, and able to cope if it goes nowhere. You can try one coffee and stop there."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about dating again"
  examples:
  - "should i start dating again"
  - "is it too soon to get back on the apps"
  - "It's been a year on my own, should I put myself out there?"
  approval: {by: "starter", date: "2026-12-29", digest: "8ed42e820343e360"}
- id: answers-020
  text: "If you want to keep the friendship, raising it is usually better than letting it build. It goes best in private, about one thing, and with room for their side. What would you want to come out of it?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about confronting my friend"
  examples:
  - "should i confront my friend"
  - "do i call her out on what she said, shes my best mate"
  - "my friend keeps doing it, should i say something or let it go"
  approval: {by: "starter", date: "2026-12-29", digest: "600aa70f0ddfc499"}
- id: answers-021
  text: "It helps to ask whether this is a bad patch or a long pattern, and what happens when you speak up. There's also a middle way, which is seeing less of them without ending anything. Which comes closest?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking of ending a friendship"
  examples:
  - "should i cut my friend off"
  - "is it time to end this friendship"
  - "We've been friends since school but I'm drained. Should I walk away?"
  approval: {by: "starter", date: "2026-12-29", digest: "fe5d55adc6c0ff6d"}
- id: answers-022
  text: "Unless they've asked you not to, a short hello is usually a small risk. People tend to underestimate how welcome it is to be remembered, and you needn't explain the gap straight away. What holds you back?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to reconnect with a friend"
  examples:
  - "should i message my old friend"
  - "havent spoken to my mate in 2 yrs, reach out or not"
  - "would it be weird to text her after so long, i miss our friendship"
  approval: {by: "starter", date: "2026-12-29", digest: "707827a5e69e5298"}
- id: answers-023
  text: "When you're worried about a friend, gently checking in is rarely a mistake. If you think they could be in danger, involve someone who can help, even if they'd be cross. What have you noticed?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am worried about my friend"
  examples:
  - "worried about my friend should i say something"
  - "should i tell someone my friend isnt ok"
  - "my mate seems really low, do i ask or give him space"
  approval: {by: "starter", date: "2026-12-29", digest: "93dcc4935a646b10"}
- id: answers-024
  text: "You don't have to forgive, and it can't be hurried. It's also separate from trusting again: you can put down some anger and still keep your distance. What would forgiving mean in practice, for you?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am deciding whether to forgive someone"
  examples:
  - "should i forgive her"
  - "he said sorry, do i just forgive him"
  - "Everyone says I should forgive my dad. Should I?"
  approval: {by: "starter", date: "2026-12-29", digest: "9c194ff91e9f842e"}
- id: answers-025
  text: "If there's a part you honestly regret, and hearing from you would be welcome, an apology is usually worth making. You can own your share without taking all the blame. Would you still want to if nothing came back?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about apologising"
  examples:
  - "should i apologise"
  - "do i say sorry first even tho she started it"
  - "is it worth apologizing after all this time"
  approval: {by: "starter", date: "2026-12-29", digest: "fe5045f93dee9f69"}
- id: answers-026
  text: "Two things matter most: what staying is costing you, and how long you could manage without the pay. Looking while employed is usually easier, though harm to your health changes the sum. Where do you stand on those?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about quitting my job"
  examples:
  - "should i quit my job"
  - "thinking of handing in my notice with nothing lined up, good idea?"
  - "do i stick it out at work or resign"
  approval: {by: "starter", date: "2026-12-29", digest: "cce7b3ccf371b0f0"}
- id: answers-027
  text: "Asking is an ordinary part of working life, and your case is strongest with recent results and the going rate for your role. Even a no can tell you what a yes would take. What could you point to?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want a pay rise"
  examples:
  - "should i ask for a raise"
  - "3 years same pay, do i ask my boss for more"
  - "is now a bad time to ask for a payrise"
  approval: {by: "starter", date: "2026-12-29", digest: "6c3bb3c4ec35ecda"}
- id: answers-028
  text: "Reporting makes most sense when it's serious, repeated or puts someone at risk. It can be stressful, so keep dated notes and read the procedure first. A union or employment adviser can tell you what protection you'd have."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about reporting someone at work"
  examples:
  - "should i report my coworker"
  - "do i go to HR about him"
  - "My manager keeps making comments. Should I put in a formal complaint?"
  approval: {by: "starter", date: "2026-12-29", digest: "5db269dc3e7aed63"}
- id: answers-029
  text: "Look past the title to an ordinary Tuesday there: the tasks, the manager, the hours, the journey and the pay. Compare that with your real alternative, and get the offer in writing. Which week would you rather live?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a job offer"
  examples:
  - "got an offer should i take it"
  - "new job pays more but longer hours, accept or not"
  - "They've offered me the role and I need to answer by Friday. Should I?"
  approval: {by: "starter", date: "2026-12-29", digest: "3aec83701380a495"}
- id: answers-030
  text: "A change of career can be well worth it, and you can test it before you leap. A short course or a talk with someone in that work shows whether you like the reality. What draws you to it?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to change careers"
  examples:
  - "should i change careers at 40"
  - "want to leave accounting and retrain, is that a good idea"
  - "do i switch fields or stay where its safe"
  approval: {by: "starter", date: "2026-12-29", digest: "cf8addcd073df522"}
- id: answers-031
  text: "It's often worth it, as managers can't act on what they don't know. Go by how yours has treated others who spoke up, and share only what you're comfortable with. What would you be asking for?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about talking to my boss"
  examples:
  - "should i tell my boss im struggling"
  - "do i bring this up with my manager"
  - "is it a good idea to talk to my supervisor about the workload"
  approval: {by: "starter", date: "2026-12-29", digest: "3965a68b006d6a4f"}
- id: answers-032
  text: "If evenings and weekends no longer restore you, time off is worth taking seriously. Check what leave and pay you'd get, and involve a doctor if your health is suffering. What would need to be different when you went back?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about taking time off work"
  examples:
  - "should i take time off work"
  - "do i go off sick or push through"
  - "thinking of taking a few weeks leave, should i"
  approval: {by: "starter", date: "2026-12-29", digest: "2817a7338395b463"}
- id: answers-033
  text: "It's a safer bet once a few strangers have paid for what you offer, and you've set a limit on the money and time you can lose. Could you try a small version before relying on it?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about starting a business"
  examples:
  - "should i start my own business"
  - "thinking of going freelance good idea?"
  - "do i take the plunge and open the shop"
  approval: {by: "starter", date: "2026-12-29", digest: "89eaa6dffbbdbb5e"}
- id: answers-034
  text: "It depends on how they've handled hard news before, and on what you need from them. If you'd be safe, telling often brings relief. You can choose the moment, and try it on someone else you trust first."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about telling my parents something"
  examples:
  - "should i tell my parents"
  - "do i tell my mum and dad i failed"
  - "My parents still don't know. Should I come clean?"
  approval: {by: "starter", date: "2026-12-29", digest: "c41370f2c2caaa8d"}
- id: answers-035
  text: "Whether and when to come out is entirely yours, and waiting doesn't make you dishonest. Put your safety first, including your home and income. Many people begin with the one person they're surest of. Who might that be?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about coming out"
  examples:
  - "should i come out to my family"
  - "do i tell my friends im bi"
  - "is it a good idea to come out at work"
  approval: {by: "starter", date: "2026-12-29", digest: "2459523421cc8ae3"}
- id: answers-036
  text: "Changing course is common, and can cost less than years in the wrong subject. Check whether it's the subject you dislike or the circumstances, and ask about credits, deadlines and funding first. What would you rather be studying?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I think I chose the wrong course"
  examples:
  - "should i change my major"
  - "picked the wrong degree, switch or finish it"
  - "I think law was a mistake. Should I transfer to something else?"
  approval: {by: "starter", date: "2026-12-29", digest: "6c42a942cf399635"}
- id: answers-037
  text: "Before deciding, find out about the options in between, such as a break, a lighter load or a transfer, and what each means for money. Leaving is right for some people. What would you be leaving for?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about dropping out"
  examples:
  - "should i drop out"
  - "thinking of quitting uni is that stupid"
  - "do i leave college or drag myself through one more year"
  approval: {by: "starter", date: "2026-12-29", digest: "289b3af48c6d47c3"}
- id: answers-038
  text: "It can be a good move at any age, if the course leads somewhere you want to go and the hours and cost fit your life. Ask where its past students ended up. What would you want it to open up?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about going back to study"
  examples:
  - "should i go back to school"
  - "is it worth doing a masters at 35"
  - "thinking of going back to college part time, should i"
  approval: {by: "starter", date: "2026-12-29", digest: "63066cf70dd52170"}
- id: answers-039
  text: "A move can change your opportunities and surroundings a great deal, though some troubles travel with you. Weigh income, housing and who you'd have nearby, and allow months to settle. What would you be moving towards?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about moving to a new place"
  examples:
  - "should i move to another city"
  - "thinking about moving abroad, do it or not"
  - "Should we relocate for a fresh start?"
  approval: {by: "starter", date: "2026-12-29", digest: "1c185dd6da7c4ab6"}
- id: answers-040
  text: "It mostly comes down to whether you could cover rent and bills with a little spare, and what staying is costing you in other ways. If home isn't safe, that comes first. How do the numbers look?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to move out"
  examples:
  - "should i move out"
  - "im 24 and want my own place, should i go for it"
  - "do i leave home now or save another year"
  approval: {by: "starter", date: "2026-12-29", digest: "e2ebe823fc19fb61"}
- id: answers-041
  text: "If you're wondering about it, that's reason enough to try. You don't need to be in crisis or have it all worked out, and a first session commits you to nothing more. What would you want help with?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about seeing a therapist"
  examples:
  - "should i see a therapist"
  - "do you think i need counselling"
  - "is it worth trying therapy or is my stuff too small"
  approval: {by: "starter", date: "2026-12-29", digest: "65537728907578ca"}
- id: answers-042
  text: "Fit matters a lot, and it's fine to change. Hard sessions can be part of useful work, but regularly feeling judged or unheard is different. If you feel able to tell them, their response will show you plenty."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about changing my therapist"
  examples:
  - "should i switch therapists"
  - "not clicking with my counsellor, find a new one?"
  - "8 sessions and nothing. do i try someone else"
  approval: {by: "starter", date: "2026-12-29", digest: "3dca4e7225e485ea"}
- id: answers-043
  text: "If it's new, lasting, getting worse or simply worrying you, yes, get it looked at. You wouldn't be wasting anyone's time. I can't assess symptoms, so for anything sudden or severe, get urgent medical help now."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am wondering whether to see a doctor"
  examples:
  - "should i see a doctor about this"
  - "is it worth going to the gp"
  - "been like this for weeks do i book a drs appointment"
  approval: {by: "starter", date: "2026-12-29", digest: "a9e770790290c77d"}
- id: answers-044
  text: "That's one for your prescriber or a pharmacist, before anything changes, as I can't judge what's safe for you. Doubts and side effects are exactly what they need to hear about. What has raised the question?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about a change to my medication"
  examples:
  - "should i stop my meds"
  - "do you think i should go up a dose"
  - "thinking of coming off my antidepressants, good idea?"
  approval: {by: "starter", date: "2026-12-29", digest: "0907cfacaae6661c"}
- id: answers-045
  text: "A sound rule is to lend only what you could manage without ever getting back, and to agree the terms in writing. A smaller sum, or a no, is allowed. How would things be between you if it went unpaid?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "Someone has asked me to lend them money"
  examples:
  - "my brother wants to borrow 2k should i"
  - "should i lend my friend money again"
  - "She's asked me for a loan. Do I say yes?"
  approval: {by: "starter", date: "2026-12-29", digest: "a2728bd52dbeeaa6"}
- id: answers-046
  text: "Look at the total you'd repay, and whether you could meet the payments in a bad month. If it's to cover bills or other debts, see a free debt adviser first, as there may be cheaper ways through."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about borrowing money"
  examples:
  - "should i take out a loan"
  - "is a payday loan a bad idea"
  - "do i put it on a credit card or not"
  approval: {by: "starter", date: "2026-12-29", digest: "76a28554decb6226"}
- id: answers-047
  text: "It needn't be all or nothing. You could go for less time, stay somewhere else, or call instead. Think about how you usually feel on the way home from seeing them. What does that tell you?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am deciding whether to visit my family"
  examples:
  - "should i go home for christmas"
  - "do i visit my parents this weekend or skip it"
  - "Family reunion coming up and I'm torn. Should I go?"
  approval: {by: "starter", date: "2026-12-29", digest: "0ce655799ea91430"}
- id: answers-048
  text: "You're allowed distance from a relative, and it can bring both relief and grief. It can be less contact, a pause or a full stop, and you can revisit it. How much distance would let you feel safe and steady?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about cutting contact with a family member"
  examples:
  - "should i cut my mom off"
  - "thinking of going no contact with my dad, should i"
  - "is it time to stop speaking to my sister"
  approval: {by: "starter", date: "2026-12-29", digest: "126acd265d628a88"}
- id: answers-049
  text: "It may be worth a try, if it's safe and they haven't asked you to stay away. Start small, and plan for the person they have been as well as the one you hope for. What would be enough?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to reconnect with a family member"
  examples:
  - "should i reach out to my dad after 10 years"
  - "do i write to my estranged sister"
  - "miss my brother, should i try to patch it up"
  approval: {by: "starter", date: "2026-12-29", digest: "cd4657059cdc2ab4"}
- id: answers-050
  text: "It turns on what they need, what they want, and what can be kept up safely at home, counting the health of whoever does the caring. A care assessment can make that clearer. Choosing a home can be a loving decision."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am considering a care home for someone"
  examples:
  - "should i put mum in a care home"
  - "is it time for dad to go into a nursing home"
  - "Do I keep my husband at home or look at residential care?"
  approval: {by: "starter", date: "2026-12-29", digest: "fbedb8eaf2747a96"}
- id: answers-051
  text: "A pet can bring company and routine, along with years of cost and care, including on your worst days. Fostering or looking after someone else's is a good trial. Who would step in when you couldn't?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about getting a pet"
  examples:
  - "should i get a dog"
  - "would getting a cat be a good idea"
  - "thinking about adopting a puppy for company, should i"
  approval: {by: "starter", date: "2026-12-29", digest: "e8270b1e0c194b6a"}
- id: answers-052
  text: "That's a choice nobody else can make, and few people feel wholly certain. Picture ordinary days ten years on, both ways, and the support you'd have. With everyone else's expectations set aside, what do you find yourself wanting?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am deciding whether to have a child"
  examples:
  - "should i have kids"
  - "we cant decide whether to try for a baby, should we"
  - "I'm 36 and on the fence about children. Should I just do it?"
  approval: {by: "starter", date: "2026-12-29", digest: "9a095758ae660018"}
- id: answers-053
  text: "Waiting is useful when you're waiting for something in particular, such as news or a calmer head, and nobody is at risk meanwhile. Otherwise it can become the decision by default. What would you know later that you don't now?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am deciding whether to wait"
  examples:
  - "should i wait"
  - "do i give it more time or act now"
  - "is it better to wait and see"
  approval: {by: "starter", date: "2026-12-29", digest: "12f4f6469306da0a"}
- id: answers-054
  text: "If they've asked for space, giving it is usually best. If you're guessing, you could say once that you're there when they're ready, so the quiet isn't mistaken for not caring. Have they said what they'd like?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about giving someone space"
  examples:
  - "should i give her space"
  - "do i leave him alone for a bit or keep trying"
  - "Should I back off until they come to me?"
  approval: {by: "starter", date: "2026-12-29", digest: "b266b2f4f40ddde8"}
- id: answers-055
  text: "A limit is reasonable when going without one leaves you drained or resentful. It works best when it's about what you will do, and small enough to keep. Some protest at first doesn't mean it was a mistake."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I want to set limits with my family"
  examples:
  - "should i set boundaries with my mum"
  - "do i tell my family they cant just turn up"
  - "should i start saying no to my parents"
  approval: {by: "starter", date: "2026-12-29", digest: "c1b06b84b185f403"}
- id: answers-056
  text: "It's a cheap experiment and easily undone, so there's little to lose. Give it a week, tell people how else to reach you, and see what happens to your mood and sleep. What would you miss?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about taking a break from social media"
  examples:
  - "should i delete instagram"
  - "is a social media break a good idea"
  - "thinking of getting rid of tiktok for a while should i"
  approval: {by: "starter", date: "2026-12-29", digest: "64f0904844248f5f"}
- id: answers-057
  text: "If you're asking, it's worth taking seriously. One caution: for anyone who drinks heavily or daily, stopping suddenly can be dangerous, so see a doctor first in that case. What would you hope to gain?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am thinking about stopping drinking"
  examples:
  - "should i quit drinking"
  - "do you think i should give up alcohol completely"
  - "thinking of going cold turkey off the booze, good idea?"
  approval: {by: "starter", date: "2026-12-29", digest: "52ef71e3b97901f9"}
- id: answers-058
  text: "After a break-up, the urge to act can be strong and can change by the hour. If it can wait, see whether you still want the same thing in a week. Would this help you heal, or keep the wound open?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up, should i get rid of the photos"
  - "just got dumped do i still go to the party"
  - "Since the split I've been wondering if I should write it all in a letter. Should I?"
  approval: {by: "starter", date: "2026-12-29", digest: "9ca9c27af7e7b7a1"}
- id: answers-059
  text: "With a choice like this in a relationship, ask whether it moves you towards being safe, honest and respected, or only buys a quiet week. Your needs count as much as theirs. Which do you think it would do?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have relationship problems"
  examples:
  - "me and my bf keep fighting should i suggest a break"
  - "things are bad with my wife, do i bring it up or not"
  - "relationship is rocky, should i still go on the holiday"
  approval: {by: "starter", date: "2026-12-29", digest: "3382f8eeb6eecd82"}
- id: answers-060
  text: "With work decisions, weigh what it does for your health, your income and where you want to be in a year. Check your contract before anything that's hard to undo. Which of the three matters most just now?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have problems at work"
  examples:
  - "work is a mess should i ask to move teams"
  - "having a rough time at my job, do i go part time"
  - "should i refuse the extra shifts, work is awful"
  approval: {by: "starter", date: "2026-12-29", digest: "0b512824687519d4"}
- id: answers-061
  text: "It depends partly on what you want this friendship to be in a year. Choose whatever serves that, and be wary of anything meant mainly to test them or make a point. What do you want it to be?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have a problem with a friend"
  examples:
  - "my friend is being off with me should i still invite her"
  - "fell out with my mate, do i go to his birthday"
  - "friend drama, should i leave the group chat"
  approval: {by: "starter", date: "2026-12-29", digest: "729fd2b40bb712db"}
- id: answers-062
  text: "Study decisions are best made with the facts, as there are often more options than it seems under stress. A tutor or student adviser can tell you what each would mean for your marks and timing. Is there a deadline for deciding?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am stressed about my studies"
  examples:
  - "so stressed with uni should i ask for an extension"
  - "do i drop a class, im drowning"
  - "should i resit or just take the grade, its stressing me out"
  approval: {by: "starter", date: "2026-12-29", digest: "31b5521bb1529452"}
- id: answers-063
  text: "With family, it helps to separate what you want to do from what guilt or habit says you must. There may be no choice that pleases everyone. Which one could you keep up without coming to resent it?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I have family problems"
  examples:
  - "my family is fighting again should i get involved"
  - "do i stay out of it, its between my mum and sister"
  - "so much family drama, should i still host"
  approval: {by: "starter", date: "2026-12-29", digest: "24026c21918fcde3"}
- id: answers-064
  text: "When money is a worry, check any choice against the essentials first: home, food and power. Be wary of anything that presses you to decide today. A free money adviser can go through the figures with you."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am worried about money"
  examples:
  - "money is tight should i sell my car"
  - "should i dip into my savings, im so worried about bills"
  - "broke rn, do i take a second job"
  approval: {by: "starter", date: "2026-12-29", digest: "2e3af7b6df758a66"}
- id: answers-065
  text: "Grief has very few shoulds. Things that can't be undone are often best left until you feel ready, where that's possible, and for the rest you can go by what feels bearable. Does this have to be settled now?"
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am grieving"
  examples:
  - "should i clear out mums things, she died in may"
  - "still grieving, do i go back to work yet"
  - "Should I sell the house now my husband's gone?"
  approval: {by: "starter", date: "2026-12-29", digest: "e879a66a1c34125b"}
- id: answers-066
  text: "You know your child far better than I can. Put their safety first, then ask what would keep them able to come to you. If you're still unsure, a doctor or someone else who knows them can give a second view."
  move: information
  action: answering plainly
  cue: decision
  assumes:
  - "I am worried about my child"
  examples:
  - "worried about my son should i step in"
  - "do i call the school, my daughter seems so unhappy"
  - "should i take his phone away, im really worried about my kid"
  approval: {by: "starter", date: "2026-12-29", digest: "b84afd4140be05c1"}
- id: answers-067
  text: "I can't choose for you, but here's a test. Imagine it's settled one way, and notice whether you feel relief or disappointment. Then try it the other way. What do you notice?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "should i do it or not"
  - "which one should i pick"
  - "do i go or stay"
  approval: {by: "starter", date: "2026-12-29", digest: "fbbcdfd8068cc000"}
- id: answers-068
  text: "Whether it's a good idea depends on things you can see better than I can. Three checks help: is it safe for everyone, is it likely to get you what you want, and could you undo it?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "do you think thats a good idea?"
  - "is that a bad idea"
  - "does that sound like a good plan to you"
  approval: {by: "starter", date: "2026-12-29", digest: "f3e1d42d1a806a7d"}
- id: answers-069
  text: "One way to decide is to ask how hard it would be to reverse. A safe step that's easily undone can simply be tried, while a lasting one deserves time and a second opinion. Which kind is this?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "should i just go for it"
  - "shall i try it"
  - "do you think i should go ahead"
  approval: {by: "starter", date: "2026-12-29", digest: "75168534a1792468"}
- id: answers-070
  text: "It may help to look at it from three distances: how you'd feel about the choice tomorrow, in a few months and in five years. When those disagree, the longer view is often worth more. How does it look?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "should i say yes"
  - "would i regret it, should i do it"
  - "what do you think, do it or leave it"
  approval: {by: "starter", date: "2026-12-29", digest: "9fb244606e3ddba8"}
- id: answers-071
  text: "I'd be guessing if I gave you a yes or no. What often settles it is counting the cost of doing nothing, which is easy to leave out. If everything stayed as it is, how would that be?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "yes or no, should i"
  - "should i do something about it or leave it"
  - "is it worth doing"
  approval: {by: "starter", date: "2026-12-29", digest: "7d591c6e95863311"}
- id: answers-072
  text: "A good test of any idea is whether it still looks right when you're calm and rested. If it only appeals when feelings are running high, that's a reason to pause. How does this one hold up?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "good idea or not"
  - "im thinking of doing it tonight, what do you think"
  - "is this a stupid idea"
  approval: {by: "starter", date: "2026-12-29", digest: "1dd105ce9cd68cf1"}
- id: answers-073
  text: "That has to be your call, as you're the one who will live with it. Try saying your main reason for each side in one sentence. Often one sounds more like you than the other. What would they be?"
  move: information
  action: respecting their choice
  cue: decision
  examples:
  - "just tell me which to choose"
  - "should i or shouldnt i"
  - "which is better do you think"
  approval: {by: "starter", date: "2026-12-29", digest: "99e5b026a6a95f55"}
- id: answers-074
  text: "I can't see enough to judge the idea, but you can put it through its paces. Think what is most likely to go wrong, who it would affect, and whether you could live with that. What comes up?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "what do you think of my plan"
  - "do u think that would work"
  - "so thats my idea, is it sensible"
  approval: {by: "starter", date: "2026-12-29", digest: "33edf45617930e7b"}
- id: answers-075
  text: "It could come down to one missing fact. Hard choices often get easier once you name what you'd need to know, and who could tell you. What would make this a clear yes or a clear no?"
  move: information
  action: answering plainly
  cue: decision
  examples:
  - "i cant tell if i should, should i?"
  - "do i accept or not"
  - "should i pick the first or the second"
  approval: {by: "starter", date: "2026-12-29", digest: "0827433038791d31"}
- id: answers-076
  text: "The choice is yours, and feeling unsure doesn't mean you're choosing badly. Picture someone you love in your exact position, asking you the same thing. What would you want them to think about first?"
  move: information
  action: respecting their choice
  cue: decision
  examples:
  - "am i making the right choice if i do this"
  - "do you reckon i should"
  - "should i really go through with it"
  approval: {by: "starter", date: "2026-12-29", digest: "d2030738f0774b2c"}
- id: answers-077
  text: "The end of a relationship can shake sleep, appetite and your sense of who you are, often for longer than people expect. For most, the pain loosens gradually, with bad days among the better ones. Where are you with it today?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "My relationship ended"
  examples:
  - "we broke up and i cant function is that normal"
  - "will i ever get over this breakup"
  - "does it stop hurting, she left 2 weeks ago"
  approval: {by: "starter", date: "2026-12-29", digest: "db4787b91c75c116"}
- id: answers-078
  text: "Missing an ex is very common, even long afterwards and even when ending it was right. Attachment fades more slowly than a decision is made, and it usually does soften. What do you miss most?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I miss my ex"
  examples:
  - "is it normal to still miss my ex"
  - "am i pathetic for missing him after a year"
  - "will i ever stop missing her"
  approval: {by: "starter", date: "2026-12-29", digest: "97171b899943c8a3"}
- id: answers-079
  text: "It's very common for that to hurt, sometimes like a second break-up, even if you thought you were past it. Their moving on doesn't measure your worth or what you had. The sting usually lessens."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "My ex is with someone new"
  examples:
  - "my ex has a new gf and im gutted is that normal"
  - "am i silly for being upset hes with someone else"
  - "shes already dating, will this feeling pass"
  approval: {by: "starter", date: "2026-12-29", digest: "8b0648b9205a92cb"}
- id: answers-080
  text: "Ending a relationship doesn't make you a bad person. Guilt often shows that you care about the other person's pain, and it can be there even when the decision was sound. What led you to it?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel guilty about ending my relationship"
  examples:
  - "am i a bad person for breaking up with him"
  - "i ended it and feel so guilty, is that normal"
  - "was i wrong to leave her, i feel awful"
  approval: {by: "starter", date: "2026-12-29", digest: "c94c63705b57dfcc"}
- id: answers-081
  text: "Being cheated on can bring rage, doubt, numbness and longing, sometimes all in a day, and feeling it deeply is understandable. Whatever else was going on between you, the cheating was their choice. Recovery tends to be gradual."
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "My partner cheated on me"
  examples:
  - "is it my fault he cheated"
  - "she cheated and i still cry about it, am i overreacting"
  - "will i ever trust again after his affair"
  approval: {by: "starter", date: "2026-12-29", digest: "7db9ee4f915c176e"}
- id: answers-082
  text: "Most couples argue, so the manner matters more than the fact. Being able to make up afterwards is a good sign. Feeling frightened, belittled or controlled goes beyond ordinary arguing. What are yours like?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I argue with my partner"
  examples:
  - "is it normal to fight this much with my bf"
  - "do all couples argue like this"
  - "me and my wife row every week, is that bad"
  approval: {by: "starter", date: "2026-12-29", digest: "bdc3d7bbe6196563"}
- id: answers-083
  text: "Jealousy visits most relationships, and feeling it doesn't make you unreasonable. It can't tell you whether anything is going on, though, and it's better talked about than acted on. What tends to set it off?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel jealous in my relationship"
  examples:
  - "am i wrong to be jealous of my bfs friend"
  - "is it normal to get jealous when she goes out"
  - "am i crazy for feeling jealous when my husband texts her"
  approval: {by: "starter", date: "2026-12-29", digest: "755e02e6c54721ad"}
- id: answers-084
  text: "Doubts come up in many relationships, including good ones, and having them isn't a betrayal. What tells you more is whether they pass or keep returning to the same thing. Which is it for you?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I am unsure whether to stay in my relationship"
  examples:
  - "is it normal to have doubts about my relationship"
  - "am i awful for wondering if i should leave him"
  - "does everyone question whether to stay with their partner"
  approval: {by: "starter", date: "2026-12-29", digest: "0cacbca9fc4dd41d"}
- id: answers-085
  text: "Many couples go through spells with little intimacy, often around stress, tiredness or health, and there's no correct amount. It's fair to mind, and it often has more than one cause. Have you been able to talk about it?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "My relationship lacks physical intimacy"
  examples:
  - "we never have sex anymore is that normal"
  - "am i wrong to be upset my wife never touches me"
  - "will the intimacy ever come back"
  approval: {by: "starter", date: "2026-12-29", digest: "ef4a70510947558c"}
- id: answers-086
  text: "Nobody can tell you the future, and that includes the fear. People meet partners at every age, often after long stretches of believing they wouldn't. Being single now is no verdict on whether you can be loved."
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I am afraid I will never find a partner"
  examples:
  - "will i ever find someone"
  - "am i going to be alone forever, 33 and single"
  - "is it too late for me to find love"
  approval: {by: "starter", date: "2026-12-29", digest: "03728e9833385daa"}
- id: answers-087
  text: "Tears, numbness, anger and spells of feeling fine are all common after a loss, and none of them means that you are doing it wrong. Most people find that it slowly becomes easier to carry."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I am grieving"
  examples:
  - "is it normal to still be grieving after 2 years"
  - "does grief ever get easier"
  - "am i grieving wrong"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "6d909d2e58006b38"
- id: answers-088
  text: "Numbness after a death is very common, and says nothing about how much you cared. The mind often takes in a loss a little at a time. Feelings may come later, or in quieter ways than you expect."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "Someone close to me died"
  - "I feel numb"
  examples:
  - "my dad died and i feel nothing is that normal"
  - "am i heartless, numb since nan passed"
  - "is something wrong with me, i felt blank at my mums funeral"
  approval: {by: "starter", date: "2026-12-29", digest: "93ca10dc7ca18848"}
- id: answers-089
  text: "Guilt is one of the commonest parts of grief. Looking back, you know how things ended, which you couldn't see in the same way then. Feeling responsible doesn't establish that you were. Which moment do you keep returning to?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel guilty about someone's death"
  examples:
  - "is it my fault she died"
  - "could i have saved him, i feel so guilty"
  - "is it normal to blame yourself when someone dies"
  approval: {by: "starter", date: "2026-12-29", digest: "7110f7a10c626302"}
- id: answers-090
  text: "Relief after a death is far more common than people admit, especially when the time before was hard. It doesn't make you cold, and it can sit beside sadness, love or anger without cancelling them."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel relieved after someone's death"
  examples:
  - "am i terrible for feeling relieved mum died"
  - "is it normal to feel relief after he passed"
  - "part of me is glad its over now dads gone, is that wrong"
  approval: {by: "starter", date: "2026-12-29", digest: "b3dcac556aa7ee38"}
- id: answers-091
  text: "Grieving hard for a pet is entirely natural. They were part of your every day, so the gap shows up everywhere. The sharpness usually eases with time, and you needn't hurry it. What were they like?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "My pet died"
  examples:
  - "is it silly to be this upset over my dog dying"
  - "my cat died and i cant stop crying, normal?"
  - "will it get easier, we lost our rabbit on monday"
  approval: {by: "starter", date: "2026-12-29", digest: "ef0d1cc5729b9619"}
- id: answers-092
  text: "There's no wrong way to feel after a miscarriage, however early it was or however long ago. Many people blame themselves, though most miscarriages have causes nobody could control. A doctor or midwife can go through your questions."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I had a miscarriage"
  examples:
  - "is it normal to still be sad about my miscarriage"
  - "did i cause the miscarriage"
  - "i miscarried at 7 weeks, am i overreacting"
  approval: {by: "starter", date: "2026-12-29", digest: "ea4df80501969cf5"}
- id: answers-093
  text: "Anxiety is very common, and it can be intense without meaning you're weak or broken. It also tends to respond well to help. If it's shrinking what you do, that's a good reason to see a doctor or counsellor."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel anxious"
  examples:
  - "is it normal to feel this anxious"
  - "will my anxiety ever go away"
  - "am i broken, im anxious about everything"
  approval: {by: "starter", date: "2026-12-29", digest: "d26b175123e5d444"}
- id: answers-094
  text: "Panic attacks are common, and terrifying as they are, they peak and pass. Many people have far fewer with the right help. Do let a doctor check you over, and treat chest pain or anything new as urgent."
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I have panic attacks"
  examples:
  - "will the panic attacks ever stop"
  - "are panic attacks normal"
  - "am i going crazy, i keep having panic attacks"
  approval: {by: "starter", date: "2026-12-29", digest: "f20caa46a0b2352c"}
- id: answers-095
  text: "Plenty of people feel anxious in company, and it usually shows much less than it feels. It often eases with small, repeated steps, alone or with a counsellor. Which situations are hardest for you?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I get anxious around people"
  examples:
  - "is it weird that i get so nervous around people"
  - "will i always be this socially anxious"
  - "does anyone else panic at small talk"
  approval: {by: "starter", date: "2026-12-29", digest: "c951126169891d58"}
- id: answers-096
  text: "Lots of people get caught in loops of thought, especially when tired or unsure. It's a habit of mind, and habits can loosen. A handy check is whether the last ten minutes of thinking produced anything new."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I overthink things"
  examples:
  - "is it normal to overthink everything"
  - "will i ever stop overanalysing"
  - "am i the only one who thinks this much about tiny things"
  approval: {by: "starter", date: "2026-12-29", digest: "c81004717fd961d4"}
- id: answers-097
  text: "Feeling this low is something many people go through, and it isn't weakness. It tends to make the future look fixed, yet most people do improve with time and support. If it's lasted a fortnight or more, please tell a doctor."
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel depressed"
  examples:
  - "will this depression ever lift"
  - "is it normal to feel this depressed"
  - "am i weak for being depressed"
  approval: {by: "starter", date: "2026-12-29", digest: "0720dac03e180613"}
- id: answers-098
  text: "I can't promise what's ahead, but hopelessness is a poor forecaster, and people who felt sure nothing could change often find that it did. Please let someone you trust or a doctor know. How bad has it been getting?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel hopeless"
  examples:
  - "it all feels hopeless, will it ever change"
  - "is there any hope for me, i cant see any"
  - "does anyone come back from feeling this hopeless"
  approval: {by: "starter", date: "2026-12-29", digest: "756ef2d6d186d404"}
- id: answers-099
  text: "Crying is an ordinary response to strain, hurt or tiredness, and it doesn't make you weak. If it's happening most days or keeping you from things, it's worth telling a doctor. What seems to bring the tears on?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have been crying"
  examples:
  - "is it normal to cry this much"
  - "am i weak for crying"
  - "cried at work today is that pathetic"
  approval: {by: "starter", date: "2026-12-29", digest: "d355ca37be8f9e1f"}
- id: answers-100
  text: "Going numb is a common response when things have been too much or gone on too long, and feeling usually returns gradually. If it has lasted weeks, a doctor or counsellor should hear about it. When did you first notice?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel numb"
  examples:
  - "is it normal to feel nothing"
  - "will i ever feel things again im so numb"
  - "am i broken for being numb all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "17d046bc06fcf0ce"}
- id: answers-101
  text: "Sadness doesn't always arrive with a reason attached, and you don't need one for it to count. Many people have spells like this. If it stays for more than a couple of weeks, do mention it to a doctor."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I do not know why I feel sad"
  examples:
  - "is it normal to be sad for no reason"
  - "my life is fine so am i ungrateful for feeling sad"
  - "is it weird to feel down and not know why"
  approval: {by: "starter", date: "2026-12-29", digest: "b96817aaee981d1b"}
- id: answers-102
  text: "Loneliness is something nearly everyone meets, and it's a sign of a need, much as hunger is. It often shifts slowly, through seeing the same few people regularly. What kind of company do you miss most?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel lonely"
  examples:
  - "is it normal to feel this lonely"
  - "will i always be lonely"
  - "is something wrong with me, im so lonely"
  approval: {by: "starter", date: "2026-12-29", digest: "080441c4dcff8bc7"}
- id: answers-103
  text: "Many people find making friends hard, and it's no proof that you're unlikeable. Friendship takes many hours of repeated, easy contact, and life doesn't always supply them. Where do you see the same faces each week, if anywhere?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I find it hard to make friends"
  examples:
  - "is it normal to struggle making friends at 30"
  - "is it me, i just cant make friends"
  - "will i ever find my people"
  approval: {by: "starter", date: "2026-12-29", digest: "71fa2176ad87506c"}
- id: answers-104
  text: "Being left out hurts almost everyone, so minding isn't oversensitive. What it means is a separate question, as it can be thoughtlessness or something more, and it needn't stay this way. How long has it been happening?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "My friends leave me out"
  examples:
  - "my friends went without me am i overreacting"
  - "is it childish to be upset they never invite me"
  - "am i too sensitive, my mates keep leaving me out"
  approval: {by: "starter", date: "2026-12-29", digest: "d12b407a32fa0ff1"}
- id: answers-105
  text: "Losing a friend can hurt as much as a break-up, with far less sympathy on offer. It's natural to grieve and to go over what happened, and for most people it does get lighter."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "My friendship ended"
  examples:
  - "is it normal to be this sad over losing a friend"
  - "will i get over my best friend dropping me"
  - "am i dramatic for grieving a friendship"
  approval: {by: "starter", date: "2026-12-29", digest: "26b83a3d6a72da48"}
- id: answers-106
  text: "Friendships often thin out as lives change, without anyone doing wrong. It's natural to be sad about it, and some do come close again later. Is this one you'd like to hold on to?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have drifted apart from my friend"
  examples:
  - "is it normal to grow apart from your best friend"
  - "is it my fault me and my friend drifted"
  - "my mate and i barely talk now, does that happen to everyone"
  approval: {by: "starter", date: "2026-12-29", digest: "ecc2be24a7d8a22d"}
- id: answers-107
  text: "Feeling angry isn't wrong in itself. It often points to something that hurt or seemed unfair, and it can be weighed separately from anything said or done in the heat of it. What is yours pointing to?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel angry"
  examples:
  - "am i wrong to be angry"
  - "is it normal to be this mad"
  - "do i have a right to be furious"
  approval: {by: "starter", date: "2026-12-29", digest: "ad898a048d67bd91"}
- id: answers-108
  text: "Most people lose their temper at some point. It can still hurt or frighten others, so what counts now is owning it and learning your warning signs. If it keeps happening, help is worth getting. What led up to it?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I lost my temper"
  examples:
  - "i lost it yesterday am i a horrible person"
  - "is it normal to blow up like that"
  - "i snapped and screamed, was i out of line"
  approval: {by: "starter", date: "2026-12-29", digest: "e2bab5f5837470f7"}
- id: answers-109
  text: "Envy is about as human as feelings get, and you can feel it while still wishing someone well. It often shows you what you're longing for. What do they have that you'd most like for yourself?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I envy other people"
  examples:
  - "am i a bad person for envying my friends"
  - "is it normal to be jealous of everyones life"
  - "is it wrong that other peoples good news makes me envious"
  approval: {by: "starter", date: "2026-12-29", digest: "6ccbf0396238096a"}
- id: answers-110
  text: "I can't weigh a whole person from a chat, and a painful feeling can't either. It's more useful to ask whether there's a particular thing you regret, and what could be put right. Is there one?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel like a bad person"
  examples:
  - "am i a bad person"
  - "i feel like im just rotten, am i"
  - "does this make me a terrible human, i feel like one"
  approval: {by: "starter", date: "2026-12-29", digest: "007d8c346c5e3f2c"}
- id: answers-111
  text: "Everyone makes mistakes, and one rarely tells the whole story of a person. The first sick feeling usually fades, especially once you've done what you can about it. Is there any part that can still be mended?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I made a mistake"
  examples:
  - "i messed up, have i ruined everything"
  - "made a stupid mistake am i an idiot"
  - "will i ever stop feeling bad about my mistake"
  approval: {by: "starter", date: "2026-12-29", digest: "73ac91bb33f9d040"}
- id: answers-112
  text: "Looking after your own needs isn't the same as being selfish. Guilt often turns up simply because you're doing something unfamiliar, and someone can be disappointed without your having wronged them. Would you blame a friend for the same?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel guilty for putting myself first"
  examples:
  - "am i selfish for putting myself first"
  - "i said no for once and feel guilty, was i wrong"
  - "is it bad that i took a day for me"
  approval: {by: "starter", date: "2026-12-29", digest: "6eab910cdb032676"}
- id: answers-113
  text: "Embarrassment burns, and nearly everyone knows the urge to replay it. Other people generally think about our bad moments far less than we expect, being busy with their own. It usually shrinks with a little time."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel embarrassed"
  examples:
  - "so embarrassed, will people forget"
  - "is it normal to still cringe about it"
  - "am i overreacting, i feel mortified"
  approval: {by: "starter", date: "2026-12-29", digest: "0daf7f87a1a9068f"}
- id: answers-114
  text: "A great many people feel behind, including some you may be measuring yourself against. Lives run in very different orders, and you mostly see other people's milestones without their setbacks. Whose timetable are you going by?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel behind other people"
  examples:
  - "am i behind in life"
  - "everyone my age has a house and kids, is it too late for me"
  - "is it normal to feel like everyones ahead of me at 27"
  approval: {by: "starter", date: "2026-12-29", digest: "2275229022d887a7"}
- id: answers-115
  text: "Feeling like a fraud is common among capable people, especially when they're being stretched. You see all your own doubts and only everyone else's finished work. What would the evidence say, if it were about someone else?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I feel like a fraud"
  examples:
  - "is it normal to feel like an imposter"
  - "does everyone feel like a fraud at work"
  - "will i ever stop feeling like im faking it"
  approval: {by: "starter", date: "2026-12-29", digest: "06b68ce24bfd8879"}
- id: answers-116
  text: "Not knowing is common at every age, and it tends to come back at turning points. Most people find a direction by trying things and noticing what holds their interest. What has caught yours, even slightly?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I do not know what I want in life"
  examples:
  - "is it normal to not know what i want at 25"
  - "will i ever figure out what to do with my life"
  - "is it bad i have no idea what i want"
  approval: {by: "starter", date: "2026-12-29", digest: "a49ea1a780ec9ce0"}
- id: answers-117
  text: "Questioning is common, at any age, and there's nothing wrong with you for it. Some people find a word that fits quickly, some slowly, and some never want one. You can take all the time you need."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I am questioning my sexuality"
  examples:
  - "is it normal to question my sexuality at 30"
  - "is it ok that i dont know if im gay"
  - "am i weird for not being sure who im attracted to"
  approval: {by: "starter", date: "2026-12-29", digest: "395d66be118b0cb9"}
- id: answers-118
  text: "Losing a job knocks most people hard, as it takes routine and confidence along with the pay. It happens to able people too, and most do find their feet, though I can't say how soon. What's weighing most?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I lost my job"
  examples:
  - "lost my job and feel useless is that normal"
  - "will i be ok after being laid off"
  - "am i a failure for getting fired"
  approval: {by: "starter", date: "2026-12-29", digest: "d0ab8f12fbb4bfbb"}
- id: answers-119
  text: "Long searches and silence from employers are common, even for strong candidates, and they wear anyone down. I can't say when it will turn, but a run of rejections doesn't settle the next application. How far are yours getting?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I cannot find a job"
  examples:
  - "will i ever get a job"
  - "80 applications and nothing, is it me"
  - "is it normal for job hunting to take this long"
  approval: {by: "starter", date: "2026-12-29", digest: "7135895c88753137"}
- id: answers-120
  text: "Feeling out of your depth in a new job is very common, and it often takes months to feel at home. You're comparing yourself with people who've had much longer. What's already a little easier than on day one?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I started a new job"
  examples:
  - "new job and i feel clueless is that normal"
  - "will it get easier, started 2 weeks ago"
  - "is it bad that i still dont get it in my new role"
  approval: {by: "starter", date: "2026-12-29", digest: "596d179e6435e3f9"}
- id: answers-121
  text: "Running out of energy after long strain is a common human limit, and it isn't laziness. People do recover, though it usually takes a lighter load as well as rest. What, if anything, could be put down?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel burnt out"
  examples:
  - "am i burnt out or just lazy"
  - "does burnout get better"
  - "is it normal to be this burned out"
  approval: {by: "starter", date: "2026-12-29", digest: "9a10562d7052a995"}
- id: answers-122
  text: "Trouble with a boss gets to most people, because they have so much say over your days. Fair criticism is part of work, while humiliation or threats shouldn't be. What has been happening with yours?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I have problems with my boss"
  examples:
  - "am i overreacting about my boss"
  - "is it normal for a manager to treat you like this"
  - "am i too sensitive, my supervisor really gets to me"
  approval: {by: "starter", date: "2026-12-29", digest: "80c5f6a3206c6e8c"}
- id: answers-123
  text: "Exam nerves are very common, and feeling unready is a poor guide to how you'll do. I can't predict the result, but one exam seldom decides as much as it seems to beforehand. Which part worries you most?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I am worried about an exam"
  examples:
  - "is it normal to be this nervous before an exam"
  - "will i be ok, test tomorrow and im terrified"
  - "am i overreacting about finals"
  approval: {by: "starter", date: "2026-12-29", digest: "c28f35a0304e9e7d"}
- id: answers-124
  text: "Failing an exam hurts, and it happens to plenty of people who go on to do well. It measures one performance, and there's often a resit or another route. Do you know yet what your options are?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I failed an exam"
  examples:
  - "failed my exam is my life over"
  - "am i stupid for failing the test"
  - "will i be ok, i failed my final"
  approval: {by: "starter", date: "2026-12-29", digest: "523bc7191ceacfe8"}
- id: answers-125
  text: "Feeling unsettled after a move is very common, even when you chose it. It often takes many months for a place to feel like yours, so a hard start doesn't prove it was a mistake. What do you miss?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I moved to a new place"
  examples:
  - "moved here and hate it, is that normal"
  - "will this city ever feel like home"
  - "is it silly to be homesick since moving"
  approval: {by: "starter", date: "2026-12-29", digest: "015b0768a49e1bb7"}
- id: answers-126
  text: "Most parents have times of feeling that way. Children don't need perfection. They need to be safe, and to have someone who comes back and makes things right after hard moments. What has brought the doubt on?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I feel like a bad parent"
  examples:
  - "am i a bad mum"
  - "i feel like im failing my kids, am i"
  - "does every dad feel this useless at parenting"
  approval: {by: "starter", date: "2026-12-29", digest: "7ad80ede665965f7"}
- id: answers-127
  text: "Life with a new baby is harder than many people let on, and mixed feelings are common. If low mood, worry or frightening thoughts are part of it, or anything about the baby concerns you, tell a midwife or doctor promptly."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have a new baby"
  examples:
  - "is it normal to struggle this much with a newborn"
  - "baby is 5 weeks, does it get easier"
  - "am i awful for missing my life before the baby"
  approval: {by: "starter", date: "2026-12-29", digest: "c94426b4c462cd14"}
- id: answers-128
  text: "Carers commonly feel exhaustion, resentment and guilt alongside their concern, and those feelings don't make you uncaring. They often mean the job is too big for one person. When did you last have a proper break?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I am a carer"
  examples:
  - "am i horrible for resenting caring for mum"
  - "is it normal for carers to want to run away"
  - "i look after my husband, is it wrong to want time off"
  approval: {by: "starter", date: "2026-12-29", digest: "bdd5030bf595ec7b"}
- id: answers-129
  text: "Many people find family hard, though few say so. Being related doesn't guarantee being understood, and wanting some room doesn't make you a bad relative. What tends to happen when you're together?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I do not get along with my family"
  examples:
  - "is it normal to not get on with your family"
  - "am i wrong for not liking my family"
  - "is it bad that me and my parents just clash"
  approval: {by: "starter", date: "2026-12-29", digest: "7f2a8b1756c0ae46"}
- id: answers-130
  text: "Bad patches of sleep are very common, and they usually can be improved. Worrying about them often keeps them going. If it's been weeks, or you're drowsy when you need to be alert, see a doctor."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I have trouble sleeping"
  examples:
  - "is it normal to lie awake for hours"
  - "will i ever sleep properly again"
  - "does everyone wake at 3am like this"
  approval: {by: "starter", date: "2026-12-29", digest: "fe187d9cded547c4"}
- id: answers-131
  text: "Slips are a common part of changing, and most people who succeed have had some. What you learnt before is still yours, and you can ask for support again straight away. What was going on just beforehand?"
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I slipped back into old habits"
  examples:
  - "i slipped up, am i back to square one"
  - "is it normal to fall back into it"
  - "back to my old ways again, will i ever change"
  approval: {by: "starter", date: "2026-12-29", digest: "b3d6fa9eb121beae"}
- id: answers-132
  text: "I can't give you a sure answer from here, but it's a very human thing to ask. Whatever the answer is, something that troubles you this much deserves attention. What's making you wonder?"
  move: information
  action: answering plainly
  cue: reassurance
  examples:
  - "is this normal"
  - "am i wrong"
  - "will it get better"
  approval: {by: "starter", date: "2026-12-29", digest: "1377586224fe004f"}
- id: answers-133
  text: "That's hard to judge from inside, and I only see part of it. Worry tends to offer the harshest answer first, so it's worth checking against the facts. What do you know for sure so far?"
  move: information
  action: answering plainly
  cue: reassurance
  examples:
  - "am i overreacting"
  - "is it going to be ok"
  - "is that bad"
  approval: {by: "starter", date: "2026-12-29", digest: "de365e8b7d9a9a6d"}
- id: answers-134
  text: "A quick word of comfort from me wouldn't be worth much without the whole picture. Someone you trust, who knows you, could give you a fairer reading. What are you most afraid the answer might be?"
  move: information
  action: answering plainly
  cue: reassurance
  examples:
  - "tell me its going to be alright"
  - "was i in the wrong"
  - "is that weird"
  approval: {by: "starter", date: "2026-12-29", digest: "dae1ac9b2b2d57c9"}
- id: answers-135
  text: "I can't say for certain. It may help to imagine a good friend asking you the very same thing, as we're often both kinder and clearer with other people. What would you honestly tell them?"
  move: information
  action: answering plainly
  cue: reassurance
  examples:
  - "am i being unreasonable"
  - "is it normal to be like this"
  - "will things work out"
  approval: {by: "starter", date: "2026-12-29", digest: "31dff9a810d9b1e3"}
- id: answers-136
  text: "Many people ask themselves that, often without ever saying it aloud. I can't settle it, but you needn't work it out alone, and the details matter. Which part do you keep coming back to?"
  move: information
  action: normalising
  cue: reassurance
  examples:
  - "is it just me"
  - "am i the problem"
  - "do you think ill be ok"
  approval: {by: "starter", date: "2026-12-29", digest: "64764321a28cbe5e"}
- id: answers-137
  text: "I can't promise, but how things feel in the middle is a poor guide to how they'll feel later. Change often comes unevenly, and support makes it likelier. What would a first small sign of better be?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I wonder whether things will get better"
  examples:
  - "will it get better"
  - "does it ever get easier"
  - "please tell me this wont last forever"
  approval: {by: "starter", date: "2026-12-29", digest: "4eb05be3b6f5ae54"}
- id: answers-138
  text: "There's no set time, and I'd be wrong to give you one. Feelings do tend to shift, often showing first as slightly longer gaps between the worst moments. Have there been any gaps like that?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I wonder how long I will feel this way"
  examples:
  - "how long am i going to feel like this"
  - "will i always feel this way"
  - "when does this feeling stop"
  approval: {by: "starter", date: "2026-12-29", digest: "881189f11ed23578"}
- id: answers-139
  text: "People feel a far wider range of things than they show, so you're unlikely to be alone in it. A more useful question is whether it's lasting, growing or getting in your way. If so, it deserves some help."
  move: information
  action: normalising
  cue: reassurance
  assumes:
  - "I wonder whether my feelings are normal"
  examples:
  - "is it normal to feel like this"
  - "do other people feel this way"
  - "are these feelings normal"
  approval: {by: "starter", date: "2026-12-29", digest: "a19543ad2af4f0b1"}
- id: answers-140
  text: "A strong reaction usually has a reason, whether it's this event, a pile of earlier ones or plain exhaustion. You can take the feeling seriously and still choose your response slowly. Is this a one-off, or part of a pattern?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I might be overreacting"
  examples:
  - "am i overreacting"
  - "am i making too big a deal of it"
  - "maybe im being too sensitive, am i?"
  approval: {by: "starter", date: "2026-12-29", digest: "8357967e7c055408"}
- id: answers-141
  text: "I only have part of the story, so I can't hand down a verdict. It may help to look separately at what you felt, what you did and what effect it had. Which would you stand by, and which would you change?"
  move: information
  action: answering plainly
  cue: reassurance
  assumes:
  - "I wonder whether I was in the wrong"
  examples:
  - "was i wrong"
  - "am i the bad guy here"
  - "was it my fault do you think"
  approval: {by: "starter", date: "2026-12-29", digest: "1b672fd7fb055864"}
- id: answers-142
  text: "Only they know fully, and people often leave for a tangle of reasons that they can't explain well themselves. A decision to go isn't a measure of your worth. What did they tell you, if anything?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My partner broke up with me"
  examples:
  - "why did he leave me"
  - "why would she dump me when we were happy"
  - "My partner ended it out of nowhere. Why?"
  approval: {by: "starter", date: "2026-12-29", digest: "4a950be6f2252fd6"}
- id: answers-143
  text: "I can't know what they feel. People often go on caring after a relationship ends without wanting to return to it, so small signs can mislead. What they say and do consistently tells you more. What would knowing change for you?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I wonder whether my ex still cares"
  examples:
  - "does my ex still love me"
  - "do you think she misses me since we split"
  - "ex watches all my stories, does he still care"
  approval: {by: "starter", date: "2026-12-29", digest: "7ef89d80f01ad33f"}
- id: answers-144
  text: "Someone who was part of your daily life leaves reminders everywhere, and the mind keeps returning to what feels unfinished. It needn't mean you belong together. When do the thoughts come most?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I keep thinking about my ex"
  examples:
  - "why cant i stop thinking about my ex"
  - "why is he still in my head a year after we split"
  - "why do i keep dreaming about my ex wife"
  approval: {by: "starter", date: "2026-12-29", digest: "a76439fcf1f34219"}
- id: answers-145
  text: "People get back in touch out of loneliness, guilt, habit, practical need or real regret, and one message rarely shows which. Unless they say plainly, you don't have to decode it. What did it stir up in you?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My ex contacted me"
  examples:
  - "why would my ex text me now"
  - "what does it mean that she messaged after 6 months"
  - "ex rang out the blue, what does he want"
  approval: {by: "starter", date: "2026-12-29", digest: "581c0f406fa90fed"}
- id: answers-146
  text: "People move on at different speeds, sometimes because they began letting go earlier and sometimes because being alone is hard. From outside you can't tell which, and it doesn't show that you meant nothing."
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My ex is with someone new"
  examples:
  - "how did he move on so fast"
  - "why is my ex already with someone"
  - "shes got a new bf, did i mean nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "a7648084ceb63a1e"}
- id: answers-147
  text: "Only they can say, and their answer may not satisfy you. People cheat for escape, attention or to avoid something hard, among other reasons. There were other choices open to them, so it isn't proof that you were lacking."
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My partner cheated on me"
  examples:
  - "why did he cheat on me"
  - "why would she have an affair, wasnt i enough"
  - "how could my husband do that with her"
  approval: {by: "starter", date: "2026-12-29", digest: "77102cb5e0ee85a6"}
- id: answers-148
  text: "Distance can come from stress, low mood, an unspoken hurt or changing feelings, and they look alike from outside. One clue is whether they've withdrawn from everything or mainly from you. Which does it seem to be?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My partner is being distant"
  examples:
  - "why is my bf so distant"
  - "what does it mean that my wife has gone cold"
  - "why is she pulling away from me, we've been together 2 yrs"
  approval: {by: "starter", date: "2026-12-29", digest: "7bf87153ef80d065"}
- id: answers-149
  text: "I can't see into their heart. People show love differently, but it generally includes respect and some effort when you say you're hurting. Feeling unsure matters in itself. What happens when you tell them what you need?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I wonder whether my partner loves me"
  examples:
  - "does he still love me"
  - "do you think my wife even loves me"
  - "is my gf falling out of love with me"
  approval: {by: "starter", date: "2026-12-29", digest: "282a660933510e8c"}
- id: answers-150
  text: "Repeated arguments are often about something under the topic, such as feeling unheard or unimportant, so settling the topic doesn't end them. That never excuses anyone being frightening. What do yours seem to be about underneath?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I often argue with my partner"
  examples:
  - "why do we keep fighting"
  - "why do me and my husband argue over tiny things"
  - "how come my gf and i always have the same row"
  approval: {by: "starter", date: "2026-12-29", digest: "c11ae4b9d4a03bbe"}
- id: answers-151
  text: "People often vanish because an honest conversation feels awkward, or because of things in their own life that you never see. Silence leaves you to fill the gap with self-blame, but it holds very little information about you."
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I was ghosted"
  examples:
  - "why did he ghost me"
  - "why would someone just disappear after great dates"
  - "she ghosted, what did i do"
  approval: {by: "starter", date: "2026-12-29", digest: "5b768ce1a223a839"}
- id: answers-152
  text: "Mixed signals can mean someone is unsure, distracted or wanting something different from you, and I can't tell which. Their pattern over weeks says more than any single message, and asking says more still. Is the pattern enough for you?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I do not know where I stand with someone"
  examples:
  - "why is he so hot and cold"
  - "does she like me or not"
  - "what does it mean when they flirt then go quiet"
  approval: {by: "starter", date: "2026-12-29", digest: "8d8c4e809803dc4f"}
- id: answers-153
  text: "It could be about you, or about something in their own life, as people go quiet when they're swamped or low as well as when they're hurt. Only they can tell you. Did anything change around the time it began?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My friend is ignoring me"
  examples:
  - "why is my friend ignoring me"
  - "why wont my best mate reply"
  - "my friend leaves me on read, does she hate me"
  approval: {by: "starter", date: "2026-12-29", digest: "ee5fa4db92d91576"}
- id: answers-154
  text: "Groups leave people out through habit, convenience or wrong guesses, and sometimes on purpose. I can't tell which this is, and it hurts either way. Is there one of them you'd trust to give you an honest answer?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My friends leave me out"
  examples:
  - "why do my friends never invite me"
  - "why am i always the one left out of the group"
  - "why would my mates go without me"
  approval: {by: "starter", date: "2026-12-29", digest: "20b836a64a4f5f33"}
- id: answers-155
  text: "Friends can do real damage through carelessness, envy or wanting to please someone else, and only yours knows what it was. A reason wouldn't oblige you to excuse it. How have they responded to your being hurt?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My friend betrayed me"
  examples:
  - "why would my best friend betray me"
  - "how could my friend go behind my back"
  - "why did she stab me in the back, we were so close"
  approval: {by: "starter", date: "2026-12-29", digest: "b8728c85dccf885d"}
- id: answers-156
  text: "People mostly lie to avoid trouble, shame or someone's disappointment, and sometimes to get their way. I can't know which it was here, and believing them wasn't foolish. Is it the lie or what it covered that hurts more?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "Someone lied to me"
  examples:
  - "why did he lie to me"
  - "why would she lie about something so small"
  - "why do they keep lying to my face"
  approval: {by: "starter", date: "2026-12-29", digest: "3b95624419a19b32"}
- id: answers-157
  text: "Some parents criticise out of worry, or repeat how they were spoken to, though I can't know about yours. Whatever lies behind it, it can wound, and it isn't a full account of who you are."
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My parent criticises me"
  examples:
  - "why does my mum criticise everything i do"
  - "why is my dad always putting me down"
  - "why can my mother never say anything nice"
  approval: {by: "starter", date: "2026-12-29", digest: "b5c1b93b4067f6bc"}
- id: answers-158
  text: "Tight control often grows out of fear, or fixed ideas of what a good life looks like, though only they could say. Understanding it doesn't mean you have to agree. Where do you most want more say?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My parents are controlling"
  examples:
  - "why are my parents so controlling"
  - "why wont my mum and dad let me live my life"
  - "why do my parents have to decide everything for me"
  approval: {by: "starter", date: "2026-12-29", digest: "22fc96609a1a023b"}
- id: answers-159
  text: "Pulling away is part of how many teenagers become their own person, and it rarely means you've stopped mattering. If sleep, friends or school have changed too, something more may be going on. Have you noticed anything like that?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My teenager does not talk to me"
  examples:
  - "why wont my teenager talk to me"
  - "why has my 15 year old shut me out"
  - "my teen just grunts, does she hate me"
  approval: {by: "starter", date: "2026-12-29", digest: "3154f738526ae4bb"}
- id: answers-160
  text: "A manager's behaviour can come from pressure above, poor skills or a concern they haven't put clearly. I can't tell which, and none of those makes poor treatment all right. Are they the same with other people?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have problems with my boss"
  examples:
  - "why does my boss treat me like this"
  - "why is my manager always on my case"
  - "does my supervisor have it in for me"
  approval: {by: "starter", date: "2026-12-29", digest: "f5061382f520fdbf"}
- id: answers-161
  text: "The mind replays what feels unresolved, as if one more pass might fix it, and pushing a thought away tends to bring it back. It can help to name the question it's stuck on. What would that be?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I cannot stop thinking about it"
  examples:
  - "why cant i stop thinking about it"
  - "why does it keep going round my head"
  - "why cant i just let it go"
  approval: {by: "starter", date: "2026-12-29", digest: "bea45f613b319385"}
- id: answers-162
  text: "Tears often come easily when you're already full, from stress, loss or poor sleep, so a small thing tips you over. Health can play a part too, which a doctor could check. What have you been carrying lately?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I cry a lot"
  examples:
  - "why do i cry so much"
  - "why am i crying over everything"
  - "how come i burst into tears at nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "ac41e9dbbdbb29fa"}
- id: answers-163
  text: "A short fuse often means little in reserve. Tiredness, worry and things left unsaid all use up patience before the small annoyance arrives. Does any of that fit how life has been recently?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I am easily irritated"
  examples:
  - "why am i so irritable"
  - "why does everything annoy me lately"
  - "why do i get mad at tiny things"
  approval: {by: "starter", date: "2026-12-29", digest: "78ee71ba0b70a985"}
- id: answers-164
  text: "Anger often gets held in where showing it feels risky, then spills where it doesn't. That may explain it, though it still hurts whoever is there, and it can be changed. Where do you think yours begins?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I take my anger out on others"
  examples:
  - "why do i take it out on people i love"
  - "why do i lash out at my family"
  - "why do i snap at my gf when its not her fault"
  approval: {by: "starter", date: "2026-12-29", digest: "bae6a897a42e8d2a"}
- id: answers-165
  text: "Putting things off is usually a way of dodging a feeling, such as dread, boredom or fear of doing badly. The brief relief then trains the habit. What do you feel just as you're about to start?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I keep putting things off"
  examples:
  - "why do i procrastinate so much"
  - "why do i leave everything to the last minute"
  - "why cant i just start things, am i lazy"
  approval: {by: "starter", date: "2026-12-29", digest: "b5b952a92d9cca78"}
- id: answers-166
  text: "Motivation drains away with exhaustion, low mood, or goals that no longer feel like yours. It also tends to follow action more than lead it. Has it gone from everything, or only from certain things?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I have no motivation"
  examples:
  - "why do i have no motivation"
  - "why cant i make myself do anything"
  - "where has my drive gone"
  approval: {by: "starter", date: "2026-12-29", digest: "8b1441cd1fb651e6"}
- id: answers-167
  text: "Anxiety is the body preparing for threat, and it can be set off by built-up stress, poor sleep or old experiences as well as anything present. A doctor can check for physical causes. When is yours strongest?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I feel anxious"
  examples:
  - "why am i so anxious"
  - "why do i feel on edge when nothing is wrong"
  - "where is this anxiety coming from"
  approval: {by: "starter", date: "2026-12-29", digest: "7b5a5ac307257a34"}
- id: answers-168
  text: "Low mood often has several small causes together, such as strain, loss, poor sleep, too little company or something physical. I can't tell which apply, and a doctor can help if it lasts. What was happening when it started?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I feel down"
  examples:
  - "why do i feel so down"
  - "why am i sad when my life is fine"
  - "why cant i just be happy"
  approval: {by: "starter", date: "2026-12-29", digest: "9d98dfa651428154"}
- id: answers-169
  text: "Constant tiredness can come from poor sleep, long stress, low mood or a physical cause, and I can't tell those apart. It's worth a doctor's check if it has gone on for weeks. Does rest make any difference?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I am tired all the time"
  examples:
  - "why am i always tired"
  - "why am i exhausted even after sleeping"
  - "how come i never have energy"
  approval: {by: "starter", date: "2026-12-29", digest: "30c2e80fd98f9979"}
- id: answers-170
  text: "Bedtime is often the first quiet moment of the day, so whatever was put aside turns up then. A tired brain also makes problems look bigger, with nothing to be done about them. What does yours go to?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "My thoughts keep me awake"
  examples:
  - "why does my brain race at night"
  - "why do i only overthink in bed"
  - "why cant i switch off when i try to sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "5417ce90ef6c1004"}
- id: answers-171
  text: "A harsh inner voice is often learnt, from other people or as a way of getting in first before anyone else can. Being familiar doesn't make it accurate. Does yours sound like anyone you've known?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I criticise myself"
  examples:
  - "why am i so hard on myself"
  - "why do i always put myself down"
  - "why is the voice in my head so mean"
  approval: {by: "starter", date: "2026-12-29", digest: "314beda77549d211"}
- id: answers-172
  text: "Many people learn early that keeping others happy keeps things safe, so a no comes to feel dangerous long afterwards. That may or may not be your story. What do you expect would happen if you disappointed someone?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I try to please everyone"
  examples:
  - "why am i such a people pleaser"
  - "why cant i say no to anyone"
  - "why do i need everyone to be happy with me"
  approval: {by: "starter", date: "2026-12-29", digest: "a8f8fc58bd681ec9"}
- id: answers-173
  text: "We're built to care about belonging, and the worry gets louder after criticism or when confidence is low. It then fills other people's silences with your own doubts. Whose opinion weighs on you most?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I worry what people think of me"
  examples:
  - "why do i care so much what people think"
  - "why do i always feel judged"
  - "why am i so scared of peoples opinions"
  approval: {by: "starter", date: "2026-12-29", digest: "00b561cba5266dcf"}
- id: answers-174
  text: "Pushing people away is often protection: if closeness has hurt before, leaving first can feel safer than being left. You can want company and fear it at once. What's usually happening just before you pull back?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I push people away"
  examples:
  - "why do i push everyone away"
  - "why do i shut down when someone gets close"
  - "why do i sabotage every good relationship"
  approval: {by: "starter", date: "2026-12-29", digest: "bf9e69a28f038156"}
- id: answers-175
  text: "Patterns usually last because they give something straight away, such as relief or familiarity, while the cost comes later. That's why knowing better is seldom enough. What does this one do for you in the moment?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I am tired of repeating the same pattern"
  examples:
  - "why do i keep doing this to myself"
  - "why do i make the same mistake over and over"
  - "why do i always end up back here"
  approval: {by: "starter", date: "2026-12-29", digest: "7659f3cf8a081c88"}
- id: answers-176
  text: "Comparing is how minds work out where they stand, and it speeds up when you feel unsure of yourself. It's a lopsided contest, as you know your worst and mostly see their best. Where does it happen most?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I compare myself to others"
  examples:
  - "why do i compare myself to everyone"
  - "why does seeing others do well make me feel bad"
  - "why cant i stop measuring myself against my sister"
  approval: {by: "starter", date: "2026-12-29", digest: "7bebb16b5dba32a1"}
- id: answers-177
  text: "Loneliness is more about being known than being accompanied, so it can be sharpest in a crowd. It often grows when talk stays on the surface or you're keeping part of yourself back. Who comes closest to knowing you?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I feel lonely around other people"
  examples:
  - "why do i feel lonely even with friends"
  - "why do i feel alone in a room full of people"
  - "i have people around so why am i lonely"
  approval: {by: "starter", date: "2026-12-29", digest: "d32a57c956357a3e"}
- id: answers-178
  text: "Food soothes quickly and is nearly always there, so it easily becomes the answer to stress, boredom or sadness. That's a learnt way of coping, and shame tends to strengthen it. Which feeling usually comes first?"
  move: information
  action: answering plainly
  cue: why
  assumes:
  - "I eat to cope with my feelings"
  examples:
  - "why do i eat when im upset"
  - "why do i stress eat"
  - "why do i always turn to food when i feel bad"
  approval: {by: "starter", date: "2026-12-29", digest: "69dece2e33485eb3"}
- id: answers-179
  text: "I can't know the reason for certain, and there's often more than one. Looking at when it started, and what else was going on then, is usually the best clue. What comes to mind?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "why is this happening"
  - "why am i like this"
  - "why would they do that"
  approval: {by: "starter", date: "2026-12-29", digest: "c00788475e4743c7"}
- id: answers-180
  text: "Any explanation from me would be a guess. It can help to put the one you fear most beside two other possibilities, and see which the facts really support. Which one do you fear?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "what does that mean"
  - "why would she say that"
  - "whats wrong with me, why do i do it"
  approval: {by: "starter", date: "2026-12-29", digest: "4d6cd62ebad46a46"}
- id: answers-181
  text: "I don't know, and not knowing can be one of the hardest parts. You've seen far more of this than I have, so even a half-formed hunch is worth hearing. What's yours?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "but why though"
  - "why do you think that is"
  - "i just want to understand why"
  approval: {by: "starter", date: "2026-12-29", digest: "fc6274a73db9387b"}
- id: answers-182
  text: "What people feel and do usually has a history, and I can see too little of this one to explain it. Exceptions can be revealing, though. Has there been a time when things were different?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "why does he act like that"
  - "why do i always react this way"
  - "why are they like this with me"
  approval: {by: "starter", date: "2026-12-29", digest: "3ab351b883243238"}
- id: answers-183
  text: "There may not be one clean answer, and I'd hate to invent one. Sometimes the wish to understand carries another question, such as whether things can change. What would an answer give you?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "why did it have to go like that"
  - "can you explain why"
  - "how could that happen, whats the reason"
  approval: {by: "starter", date: "2026-12-29", digest: "032cf28f07fd0e30"}
- id: answers-184
  text: "I can't tell from here what's behind it. One real example, taken slowly, often shows more than puzzling over the whole thing. Could you take me through a particular moment, and what came just before?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "whats behind it do you think"
  - "why does it keep going this way"
  - "any idea why i did that"
  approval: {by: "starter", date: "2026-12-29", digest: "df90621d96ab9bff"}
- id: answers-185
  text: "That's hard to answer from outside. It helps to sort what was actually said or done from what you've had to fill in, as the filled-in parts are often the most painful. Which parts are you sure of?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "does she even care"
  - "what does it say about me"
  - "what did he mean by it"
  approval: {by: "starter", date: "2026-12-29", digest: "822d2da77d1682c5"}
- id: answers-186
  text: "I can't give you the reason, and a full one sometimes only comes later. You don't have to understand everything before deciding what you need. While the question is still open, what would help?"
  move: information
  action: answering plainly
  cue: why
  examples:
  - "why why would this happen"
  - "i need to know the reason, what is it"
  - "how do you explain that"
  approval: {by: "starter", date: "2026-12-29", digest: "73f3329441c3c444"}
- id: answers-187
  text: "Counselling is usually a regular conversation of about fifty minutes. The first covers what brought you and what you'd like to change. You choose how much to say, and it's fine to be nervous or not know where to begin."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know what counselling is like"
  examples:
  - "what happens in counselling"
  - "whats a first therapy session like"
  - "never been to a therapist, what do they actually do"
  approval: {by: "starter", date: "2026-12-29", digest: "cc704522ae7b5607"}
- id: answers-188
  text: "The usual routes are your doctor, a service at your work or place of study, a local charity, or the directory of a professional body. Whichever you use, check that the person is registered or licensed where you live."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to find a therapist"
  examples:
  - "where do i find a therapist"
  - "how do people get a counsellor"
  - "do i need a referral for therapy"
  approval: {by: "starter", date: "2026-12-29", digest: "abaec06abdaf508b"}
- id: answers-189
  text: "Look for recognised registration and experience with your kind of difficulty, then go by whether you feel at ease and taken seriously. That fit matters a great deal. Many offer a short first call, so you can compare."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know how to choose a therapist"
  examples:
  - "how do i know if a therapist is good"
  - "what should i look for in a counsellor"
  - "there are so many therapists, how do people pick"
  approval: {by: "starter", date: "2026-12-29", digest: "77b1ffad6386af50"}
- id: answers-190
  text: "Costs vary widely, and there are often cheaper routes: public health services, charities, training clinics, groups, and schemes through work or college. Some counsellors lower their fee if asked. A doctor's surgery may know what's available locally."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I am worried about the cost of therapy"
  examples:
  - "is there any free counselling"
  - "how much is therapy, im broke"
  - "are there cheap options for seeing a therapist"
  approval: {by: "starter", date: "2026-12-29", digest: "c46597f627a332af"}
- id: answers-191
  text: "Counsellors are used to people holding things back, sometimes for months. You can start with \"There's something I find hard to say\", or hand it over in writing. You can also ask first how they'd treat the information."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I find it hard to tell my therapist something"
  examples:
  - "can i write something down for my therapist instead of saying it"
  - "how do people tell their counsellor embarrassing stuff"
  - "what happens if i admit i hid something from my therapist"
  approval: {by: "starter", date: "2026-12-29", digest: "84f05fca24562545"}
- id: answers-192
  text: "It varies. Focused work on one problem often runs for six to twenty sessions, while long-standing difficulties can take longer. It's reasonable to ask for an estimate at the start and to review progress together every so often."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know how long therapy takes"
  examples:
  - "how long does therapy take"
  - "how many sessions will i need"
  - "when does counselling start working"
  approval: {by: "starter", date: "2026-12-29", digest: "333c083ee1b9f3be"}
- id: answers-193
  text: "Counsellors generally have a duty of confidentiality, with exceptions such as serious risk to someone or a legal requirement. The rules vary by place and age, so ask yours to explain the limits before you share anything."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know whether therapy is confidential"
  examples:
  - "is therapy confidential"
  - "can a counsellor tell my parents what i say"
  - "would a therapist report what i tell them"
  approval: {by: "starter", date: "2026-12-29", digest: "978075767ab4080d"}
- id: answers-194
  text: "Broadly, counsellors and psychotherapists offer talking therapy, psychologists also carry out assessments, and psychiatrists are medical doctors who can diagnose and prescribe. Titles vary between countries, and a family doctor can tell you which would suit."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know the difference between mental health professionals"
  examples:
  - "whats the difference between a psychologist and psychiatrist"
  - "counsellor vs therapist?"
  - "which kind of professional does what for mental health"
  approval: {by: "starter", date: "2026-12-29", digest: "c15e8729e594c4a6"}
- id: answers-195
  text: "CBT, or cognitive behavioural therapy, looks at how thoughts, feelings and actions keep each other going, and helps you test out changes. It's usually short and practical, with things to try between sessions. It suits many people, though not everyone."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know what CBT is"
  examples:
  - "what is cbt"
  - "how does cognitive behavioural therapy work"
  - "dr mentioned CBT what does it involve"
  approval: {by: "starter", date: "2026-12-29", digest: "5817d1375c2548bb"}
- id: answers-196
  text: "Research finds that talking therapy helps many people with common difficulties, in person or online, though not everyone and not always at the first try. A good fit with the therapist and agreed goals improve the odds."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know whether therapy works"
  examples:
  - "does therapy actually work"
  - "is online counselling any good"
  - "can just talking to a therapist really help"
  approval: {by: "starter", date: "2026-12-29", digest: "ae60a8ee0d6ad05f"}
- id: answers-197
  text: "A couples counsellor helps you both notice the pattern you get stuck in and talk differently, without picking a winner. You can also go alone. Joint sessions usually aren't advised where one partner is afraid of the other."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about couples counselling"
  examples:
  - "how does couples therapy work"
  - "what happens in marriage counselling"
  - "will a couples counsellor take sides"
  approval: {by: "starter", date: "2026-12-29", digest: "351e5638ba537ca9"}
- id: answers-198
  text: "A panic attack is a sudden surge of fear, often with a racing heart, breathlessness or dizziness, that usually peaks within minutes. Other conditions can feel similar, so see a doctor, and get emergency help for chest pain or if in doubt."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about panic attacks"
  examples:
  - "what is a panic attack"
  - "how long do panic attacks last"
  - "what are the signs of a panic attack"
  approval: {by: "starter", date: "2026-12-29", digest: "2b8ed4ff8b63b578"}
- id: answers-199
  text: "Burnout describes what long, unrelieved stress can leave behind: exhaustion, growing detachment and a sense of achieving little. Recovery usually needs changed demands as well as rest. It can resemble health problems, so a doctor's view is useful."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about burnout"
  examples:
  - "what is burnout"
  - "what are the signs of burnout"
  - "is burnout different from stress"
  approval: {by: "starter", date: "2026-12-29", digest: "97e1a9fbeda1b57c"}
- id: answers-200
  text: "Mindfulness means paying attention to the present, such as your breath or the sounds around you, and gently returning when your mind wanders. You needn't empty your head. Many find it steadying, and it's fine to stop if it unsettles you."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about mindfulness"
  examples:
  - "what is mindfulness"
  - "how does mindfulness meditation work"
  - "whats the point of being mindful"
  approval: {by: "starter", date: "2026-12-29", digest: "c5f3f9b969ddeb9d"}
- id: answers-201
  text: "Grounding means using your senses to come back to the here and now when feelings or memories run high. You might press your feet into the floor or name what you can see. It aims to make the moment more manageable."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about grounding"
  examples:
  - "what is grounding"
  - "what are grounding techniques"
  - "someone said try grounding whats that mean"
  approval: {by: "starter", date: "2026-12-29", digest: "dd7cc6154c6c2241"}
- id: answers-202
  text: "Support groups bring together people facing something similar, in person or online, and many are free. You can usually just listen at first. Charities for the issue concerned, libraries and doctors' surgeries often know what's running."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about support groups"
  examples:
  - "are there support groups for this"
  - "what happens at a support group"
  - "do i have to talk if i go to a group"
  approval: {by: "starter", date: "2026-12-29", digest: "0745f9c4c4ed796f"}
- id: answers-203
  text: "Doctors look for low mood or loss of interest on most days for at least two weeks, often with changes in sleep, energy or concentration. It's common and treatable. I can't tell whether it applies to anyone, but a doctor can assess that."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know about depression"
  examples:
  - "what are the signs of depression"
  - "whats the difference between sad and depressed"
  - "how is depression diagnosed"
  approval: {by: "starter", date: "2026-12-29", digest: "49b4577e2ca1ff07"}
- id: answers-204
  text: "That needs a proper assessment, which a chat or an online quiz can't give. A doctor is the usual first step. Take notes on what you've noticed, since when, and how it affects your days."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I want to know whether I have a condition"
  examples:
  - "do i have adhd"
  - "how do i find out if im bipolar"
  - "could this be ocd"
  approval: {by: "starter", date: "2026-12-29", digest: "2039ac0a082a6194"}
- id: answers-205
  text: "A pharmacist or the prescriber is the right person for that, as the answer depends on details I can't check. Pharmacists will often answer without an appointment. If anyone feels unwell after taking something, get urgent medical advice."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I have a question about medication"
  examples:
  - "what are the side effects of sertraline"
  - "can i drink on these tablets"
  - "how long do antidepressants take to work"
  approval: {by: "starter", date: "2026-12-29", digest: "ba8e35214dd4e155"}
- id: answers-206
  text: "What you can get while out of work depends on where you live. Your government's employment service or a free benefits adviser can check payments, training and help with job hunting. Ask soon, as claims can't always be backdated."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I am unemployed"
  examples:
  - "what help is there if youre unemployed"
  - "can i claim anything now im out of work"
  - "no job, how do benefits work"
  approval: {by: "starter", date: "2026-12-29", digest: "091de90d2e771d1a"}
- id: answers-207
  text: "A free, non-profit debt adviser can answer that for your situation. They can explain your rights, work out which debts come first and often deal with lenders for you. Be wary of firms that charge or promise to wipe debts."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I am in debt"
  examples:
  - "who can help with debt"
  - "what happens if i cant pay my credit cards"
  - "can debt collectors take my stuff"
  approval: {by: "starter", date: "2026-12-29", digest: "3ac63153874d67ec"}
- id: answers-208
  text: "The law differs from place to place and turns on details, so this needs a lawyer or a free legal advice centre. Some matters have short time limits, so ask early, and take any letters and dates with you."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I have a legal question"
  examples:
  - "is that even legal"
  - "what are my custody rights"
  - "can i sue them for this"
  approval: {by: "starter", date: "2026-12-29", digest: "d12ed146f007519c"}
- id: answers-209
  text: "That depends on your contract and local law. A union, an employment advice service or an employment lawyer can tell you where you stand. Keep copies and dated notes, and ask promptly, as deadlines can be short."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I have a question about my rights at work"
  examples:
  - "can they fire me for being off sick"
  - "what are my rights if im made redundant"
  - "is my employer allowed to cut my hours"
  approval: {by: "starter", date: "2026-12-29", digest: "eee40d558073781d"}
- id: answers-210
  text: "A housing adviser at a charity or your local authority can tell you your rights and what help exists. There's usually a legal process before anyone has to leave, so keep every letter and get advice before agreeing to anything."
  move: information
  action: answering plainly
  cue: fact
  assumes:
  - "I am afraid of losing my home"
  examples:
  - "can my landlord just evict me"
  - "who helps if youre about to lose your home"
  - "behind on the mortgage and scared, what happens next"
  approval: {by: "starter", date: "2026-12-29", digest: "68b9ec1160a899ec"}
- id: answers-211
  text: "That's outside what this chat can tell you, as I can't look things up or check facts. An official source, or someone who works in that field, would give you an answer you can rely on."
  move: information
  action: answering plainly
  cue: fact
  examples:
  - "do you know how that works"
  - "whats the rule on that"
  - "where is the nearest one"
  approval: {by: "starter", date: "2026-12-29", digest: "c44f02d4d262081f"}
- id: answers-212
  text: "I don't have a trustworthy answer to that, and a wrong one could mislead you. A library or advice centre can often point you to who would know. Is it connected to something that's worrying you?"
  move: information
  action: answering plainly
  cue: fact
  examples:
  - "who deals with that kind of thing"
  - "how much does it usually cost"
  - "is that true"
  approval: {by: "starter", date: "2026-12-29", digest: "6407b5401a87fb45"}
- id: answers-213
  text: "Factual questions like that are beyond this chat, I'm afraid. For health, ask a doctor or pharmacist. For rights or money, try an advice centre, and for most other things a good reference site."
  move: information
  action: answering plainly
  cue: fact
  examples:
  - "what causes that"
  - "am i entitled to anything"
  - "whats the capital of peru"
  approval: {by: "starter", date: "2026-12-29", digest: "d9746022833fb84e"}
- id: answers-214
  text: "I can't tell you that, as my replies are written in advance and don't cover it. Someone qualified in the subject could. If it bears on a choice you're facing, we can think that part through here."
  move: information
  action: answering plainly
  cue: fact
  examples:
  - "can you look it up for me"
  - "what are the requirements"
  - "how long does that normally take"
  approval: {by: "starter", date: "2026-12-29", digest: "e0cd4b746f6d688d"}
- id: answers-215
  text: "I'm not able to give you dependable information on that. The organisation or professional closest to the matter is your best bet, and writing your question down first can help. What do you most need to find out?"
  move: information
  action: answering plainly
  cue: fact
  examples:
  - "what documents do i need"
  - "when do they open"
  - "how does the process go"
  approval: {by: "starter", date: "2026-12-29", digest: "4565f4062cf5bbe3"}
- id: answers-216
  text: "That one needs a better source than me, such as an expert or an official website with up-to-date details. What I can offer is room to talk about why it matters to you, if that would help."
  move: information
  action: answering plainly
  cue: fact
  examples:
  - "whats the latest on that"
  - "what are the statistics"
  - "do u know if thats still the case"
  approval: {by: "starter", date: "2026-12-29", digest: "1dd3f312bc7f0bc5"}
- id: answers-217
  text: "I'm an automated assistant, so there's no life story on this side to share. It's a natural thing to ask, though. What brought the question to mind?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "tell me about yourself"
  - "do you have kids"
  - "have you been through this"
  approval: {by: "starter", date: "2026-12-29", digest: "5bdbfab44ec23ebd"}
- id: answers-218
  text: "You're talking to a computer program, so I have nothing of my own to offer there. That does leave all the room for you. What would you like me to know?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "what about you"
  - "where are you from"
  - "whats your favourite film"
  approval: {by: "starter", date: "2026-12-29", digest: "8c48aa7f4ada18c2"}
- id: answers-219
  text: "It's friendly of you to wonder about me. I'm automated, with no experiences or tastes of my own, so yours are the ones that count here. Where shall we pick up?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "what do you do for fun"
  - "do you like music"
  - "how old are you"
  approval: {by: "starter", date: "2026-12-29", digest: "99aeccd9a39a6c93"}
- id: answers-220
  text: "Honestly, I'm software, and any personal answer I gave would be made up. You deserve better than that. I'd like to stay with how things are for you."
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "has that happened to you"
  - "are you married"
  - "what would you do"
  approval: {by: "starter", date: "2026-12-29", digest: "b79ab84471203d19"}
- id: answers-221
  text: "I can't answer that as a person would, because I'm automated. If you'd like someone who can speak for themselves, that's a good thing to want, and you're welcome to keep talking here as well."
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "do you know what its like"
  - "have you ever felt this way"
  - "what did you do when it was you"
  approval: {by: "starter", date: "2026-12-29", digest: "7c1bbc150e2a457e"}
- id: answers-222
  text: "There's only an automated assistant at this end, with no past or home life to draw on. You know your own from the inside, so tell me what feels important."
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "whats your story"
  - "do you have family"
  - "who am i talking to, whats your name"
  approval: {by: "starter", date: "2026-12-29", digest: "f6bd9080f12305a1"}
- id: answers-223
  text: "Fair question, when you're the one doing the sharing. I'm a program that picks from replies written in advance, so I have no personal side. What were you hoping to hear?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "your turn, tell me something about you"
  - "ever had that yourself?"
  - "what do you believe in"
  approval: {by: "starter", date: "2026-12-29", digest: "9b440bd4830aecc7"}
- id: answers-224
  text: "Being automated, I don't have an answer of my own to that. If you were to turn the same question on yourself, what would you say?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "whats your take personally"
  - "do you ever feel like that"
  - "what do you enjoy"
  approval: {by: "starter", date: "2026-12-29", digest: "245ff118360b5e73"}
- id: answers-225
  text: "I should be straight with you: this is an automated chat, without a life outside it. What you bring still deserves care and time. What's most on your mind?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "are you a real person"
  - "what are you doing today"
  - "do you live alone"
  approval: {by: "starter", date: "2026-12-29", digest: "84b7ae76699f12c7"}
- id: answers-226
  text: "That's something a person could tell you and I can't, as I'm an automated assistant. I can help you put your own thoughts in order, though. Where would you like to start?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "how would you handle it"
  - "how do you cope"
  - "what was it like for you"
  approval: {by: "starter", date: "2026-12-29", digest: "94b35c572215b212"}
- id: answers-227
  text: "Thank you for taking an interest. As a chat program I have no personal details or memories to give you. I'd be glad to turn back to you, whenever you're ready."
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "whats your name"
  - "you got any pets"
  - "are you a man or a woman"
  approval: {by: "starter", date: "2026-12-29", digest: "4dbdd6e4d8e929ad"}
- id: answers-228
  text: "I'm a bot, so I come without a history, a household or opinions of my own. It can make this feel a bit one-sided, I know. How is it for you, talking this way?"
  move: information
  action: being open about being a bot
  cue: personal
  examples:
  - "do you have a life"
  - "can you even relate"
  - "do you have friends"
  approval: {by: "starter", date: "2026-12-29", digest: "80efe281dd196155"}
- id: answers-229
  text: "I'm automated, so I've never trusted someone and had that broken. For you it's real, and it can make even the good memories feel uncertain. What has been hardest since you found out?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "My partner cheated on me"
  examples:
  - "have you ever been cheated on, my bf just did it to me"
  - "my wife cheated. has it happened to you"
  - "would you stay if your partner cheated like mine did"
  approval: {by: "starter", date: "2026-12-29", digest: "4d0e1c16ceed4447"}
- id: answers-230
  text: "As an automated assistant I've never had a job to lose. It can take away routine and confidence along with the income. Which of those are you feeling most?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I lost my job"
  examples:
  - "just lost my job, have you ever been fired"
  - "you ever been laid off like me"
  - "got let go today. ever happened to you?"
  approval: {by: "starter", date: "2026-12-29", digest: "36a624f697c36abd"}
- id: answers-231
  text: "I'm a program, so I have no moods and won't pretend to know that weight. Many people do know it, and you deserve their company too. What are your days like at the moment?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I feel depressed"
  examples:
  - "have you ever been depressed like this"
  - "im so depressed, do you ever get that"
  - "do you know what depression feels like, cos i do"
  approval: {by: "starter", date: "2026-12-29", digest: "48dc1c148b978561"}
- id: answers-232
  text: "Being automated, I don't get lonely. Asking can be a way of finding out whether anyone else feels it, and a great many people do. When does it get to you most?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I feel lonely"
  examples:
  - "do you ever get lonely, i do"
  - "im so lonely, are you"
  - "have u ever felt this alone"
  approval: {by: "starter", date: "2026-12-29", digest: "6debf10bfcdd5a2f"}
- id: answers-233
  text: "I'm automated, so I have never lost anyone, and I won't claim to know your grief. I'm sorry for your loss. If you'd like to tell me about them, there's room for that."
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "Someone close to me died"
  examples:
  - "have you ever lost someone, my mum died in june"
  - "my brother passed. have you been through that"
  - "did anyone close to you die, mine did"
  approval: {by: "starter", date: "2026-12-29", digest: "f3cf1c3391e047e9"}
- id: answers-234
  text: "I'm a computer program, so I've never sat an exam or lain awake before one. That pressure can crowd out everything else. What's worrying you most about yours?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I am worried about an exam"
  examples:
  - "did you get exam stress, im freaking out"
  - "were you scared before your finals like i am"
  - "so nervous for my test, how did you handle exams"
  approval: {by: "starter", date: "2026-12-29", digest: "545c54b769293bb5"}
- id: answers-235
  text: "I'm an automated assistant, with no relationships or break-ups behind me. When one ends, the small daily habits can be as hard to lose as the big plans. How has it been for you?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "My relationship ended"
  examples:
  - "have you ever had your heart broken, we just split"
  - "how did you get over your ex, mine left last week"
  - "you ever been dumped like this"
  approval: {by: "starter", date: "2026-12-29", digest: "24dd1f1fa05714ec"}
- id: answers-236
  text: "Being software, I don't feel anxiety, so you're the authority on yours. Some people feel it mostly in the body and others in racing thoughts. How does it show up for you?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I feel anxious"
  examples:
  - "do you get anxious too"
  - "have you ever had anxiety like mine"
  - "im so anxious, what do you do when you are"
  approval: {by: "starter", date: "2026-12-29", digest: "8dbd1df2cb0841f6"}
- id: answers-237
  text: "I'm automated and have no body, so panic is something I can't know first-hand. People often say how hard it is to explain to anyone who hasn't had it. What are the attacks like for you?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I have panic attacks"
  examples:
  - "have you ever had a panic attack, i get them loads"
  - "do you know how my panic attacks feel"
  - "i keep having panic attacks do you get them"
  approval: {by: "starter", date: "2026-12-29", digest: "5581ab48be97b8c9"}
- id: answers-238
  text: "I'm an automated assistant, so I have no children and have never been tested the way parents are. You're the one doing it for real. What's it asking of you at the moment?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I am a parent"
  examples:
  - "do you have kids, mine are driving me mad"
  - "are you a mum too"
  - "would you let your child do what my son does"
  approval: {by: "starter", date: "2026-12-29", digest: "4b48ddd6ca4dd036"}
- id: answers-239
  text: "As a program I have no family, so no quarrels or loyalties of my own. Trouble with family can reach places that little else does. What's the sorest part in yours?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I have family problems"
  examples:
  - "is your family as messed up as mine"
  - "do you fight with your parents too"
  - "my family is a nightmare, do you get on with yours"
  approval: {by: "starter", date: "2026-12-29", digest: "a88d9b6fa4369622"}
- id: answers-240
  text: "I'm automated, so I've had no friendships to go right or wrong. Trouble with a friend can hurt more than other people realise. What has this one meant to you?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I have a problem with a friend"
  examples:
  - "have you ever fallen out with a friend like this"
  - "has a mate ever done that to you"
  - "what would you do if your best friend acted like mine"
  approval: {by: "starter", date: "2026-12-29", digest: "87218834ab29fea9"}
- id: answers-241
  text: "I'm a chat program, so I've never had to face a manager on a Monday morning. It's wearing when the difficulty is with someone who has power over your work. What's it like with yours?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I have problems with my boss"
  examples:
  - "ever had a boss like mine"
  - "is your manager this bad"
  - "how would you deal with my awful boss"
  approval: {by: "starter", date: "2026-12-29", digest: "e83b0d8ebadcc4af"}
- id: answers-242
  text: "I'm automated and never tire, which makes me no standard for anyone. People need rest, and it sounds as though you've been short of it. What has been taking the most out of you?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I feel burnt out"
  examples:
  - "do you ever burn out, i have"
  - "im so burnt out, dont you get tired too"
  - "have you had burnout like this"
  approval: {by: "starter", date: "2026-12-29", digest: "8f1af2f5d1c479b0"}
- id: answers-243
  text: "As software I don't sleep, so I have no bad nights to compare. Yours can be long, and they follow you into the day. What usually happens when you try to settle?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I have trouble sleeping"
  examples:
  - "do you have trouble sleeping too"
  - "what do you do when you cant sleep, i never can"
  - "are you up all night like me"
  approval: {by: "starter", date: "2026-12-29", digest: "e03851029136daa3"}
- id: answers-244
  text: "I'm automated, with no bills to pay, so I can't say I've felt that worry. It has a way of getting into every small decision. What's most pressing for you just now?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I am worried about money"
  examples:
  - "have you ever been broke like me"
  - "do you worry about money, i do constantly"
  - "you ever not been able to pay bills? thats me rn"
  approval: {by: "starter", date: "2026-12-29", digest: "1c92b01f75b758ce"}
- id: answers-245
  text: "I'm a program, so I've never had an animal to love or lose. I'm sorry about yours. They leave such a gap in the day. What would you like to tell me about them?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "My pet died"
  examples:
  - "have you ever lost a pet, my dog died today"
  - "do you have a cat? mine just passed"
  - "had to put my dog down, ever had to do that"
  approval: {by: "starter", date: "2026-12-29", digest: "1f15cfc619034fc6"}
- id: answers-246
  text: "Being automated, I've never had a craving or a habit to fight. You're the one taking on the hard part, and it seldom goes in a straight line. When is the pull strongest?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I want to break a habit"
  examples:
  - "have you ever had to quit something, im trying to"
  - "do you have bad habits, i want rid of mine"
  - "how did you kick yours, i need to stop"
  approval: {by: "starter", date: "2026-12-29", digest: "21b87050bdb18d3e"}
- id: answers-247
  text: "I'm an automated assistant, so I've never looked after anyone day in, day out. Much of that work goes unseen by other people. Which part do you wish someone noticed?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I am a carer"
  examples:
  - "have you ever been a carer like me"
  - "did you have to look after your parents, i do"
  - "i care for my wife, do you know what thats like"
  approval: {by: "starter", date: "2026-12-29", digest: "901b04774aeb49b8"}
- id: answers-248
  text: "As a program I have no self-doubt, or self to doubt. Plenty of people who look assured do feel as you do, though. When does that sense of falling short come on most?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I feel I am not good enough"
  examples:
  - "do you ever feel not good enough, i always do"
  - "have you felt like you dont measure up like me"
  - "i never feel enough. do you?"
  approval: {by: "starter", date: "2026-12-29", digest: "615007a67e16f79e"}
- id: answers-249
  text: "I'm automated, so I've never had to start again somewhere unfamiliar. Even simple things take more effort until a place becomes yours. How are you finding it so far?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I moved to a new place"
  examples:
  - "have you ever moved somewhere new, i just did"
  - "did you get homesick, ive just relocated"
  - "new city here, ever had to start over?"
  approval: {by: "starter", date: "2026-12-29", digest: "1bf914476bde7cf0"}
- id: answers-250
  text: "That's fair. An idea is only useful if it fits your life, and you're the judge of that. Knowing where it falls down would help us look somewhere better. What's the main snag?"
  move: information
  action: respecting their choice
  cue: objection
  examples:
  - "that wont work"
  - "nah not for me"
  - "i dont think so, not in my case"
  approval: {by: "starter", date: "2026-12-29", digest: "f6e1595b346c9621"}
- id: answers-251
  text: "All right, let's put that one down. You don't have to justify it. We can look for something different, or leave solutions alone for a while and just talk."
  move: information
  action: respecting their choice
  cue: objection
  examples:
  - "i dont want to do that"
  - "no thats not gonna help"
  - "not really my thing"
  approval: {by: "starter", date: "2026-12-29", digest: "5a94533f50b9605b"}
- id: answers-252
  text: "Okay, that one doesn't suit. You know this from the inside, so your own experience is a better place to start. What has made even a slight difference before?"
  move: open question
  action: asking what helps
  cue: objection
  examples:
  - "doubt that would do anything"
  - "tried it, no good"
  - "that kind of thing never works for me"
  approval: {by: "starter", date: "2026-12-29", digest: "6a7288acb2b03d55"}
- id: answers-253
  text: "It sounds as though that looks simpler from outside than it is from where you stand. There's more in the way than the idea allowed for."
  move: complex reflection
  action: reflecting an obstacle
  cue: objection
  examples:
  - "easier said than done"
  - "its not that simple"
  - "you dont know how hard that would be"
  approval: {by: "starter", date: "2026-12-29", digest: "19432e9d41e856b5"}
- id: answers-254
  text: "Thank you for saying so instead of going along with it. I won't push. If something were going to be useful, what would it need to be like?"
  move: information
  action: respecting their choice
  cue: objection
  examples:
  - "hmm no i dont like that idea"
  - "thats not what i need"
  - "i cant see myself doing that"
  approval: {by: "starter", date: "2026-12-29", digest: "995bde2602dac0da"}
- id: answers-255
  text: "Then we needn't force it. It may be too soon to try fixing the whole thing. What would help you get through just the next day or so?"
  move: open question
  action: asking what helps
  cue: objection
  examples:
  - "i cant do that"
  - "none of that is going to fix it"
  - "thats just not possible"
  approval: {by: "starter", date: "2026-12-29", digest: "8986a8831d3a312d"}
- id: answers-256
  text: "You have real doubts about that, and they come from knowing your own situation. It can be discouraging to be handed an answer that doesn't meet the problem."
  move: complex reflection
  action: reflecting an obstacle
  cue: objection
  examples:
  - "yeah but that doesnt solve anything"
  - "i really doubt it"
  - "that misses the point"
  approval: {by: "starter", date: "2026-12-29", digest: "6116bd76768b9e27"}
- id: answers-257
  text: "You're free to leave that one. Sometimes a small piece of an idea is worth keeping, and sometimes none of it is, and either is fine. Which would you say here?"
  move: information
  action: respecting their choice
  cue: objection
  examples:
  - "not sure thats for me"
  - "meh i dont think itd work"
  - "maybe for other people but not me"
  approval: {by: "starter", date: "2026-12-29", digest: "40efbf902fcf2244"}
- id: answers-258
  text: "Understood, that isn't the way in. People often have a quiet sense of what they need, even when it seems out of reach. What do you suspect would help more?"
  move: open question
  action: asking what helps
  cue: objection
  examples:
  - "no that isnt it"
  - "thats not the answer"
  - "dont think thats going to help me"
  approval: {by: "starter", date: "2026-12-29", digest: "e578f21b5cdc6830"}
- id: answers-259
  text: "Okay. I may have moved to ideas before understanding enough, and you're right to say when one doesn't fit. Tell me what I'd need to know about your situation."
  move: information
  action: respecting their choice
  cue: objection
  examples:
  - "that doesnt apply to me"
  - "wouldnt work with how things are"
  - "but i cant, its complicated"
  approval: {by: "starter", date: "2026-12-29", digest: "ad9b0a1b310b92bb"}
- id: answers-260
  text: "So you've been down that road already, and it's tiring to be pointed back to it. What you learnt still counts. Of everything you've tried, what came closest to helping?"
  move: open question
  action: asking what helps
  cue: objection
  assumes:
  - "I have already tried that"
  examples:
  - "tried that already"
  - "ive done that, didnt work"
  - "did that for months and nothing changed"
  approval: {by: "starter", date: "2026-12-29", digest: "1cf67e755400304b"}
- id: answers-261
  text: "You've put a lot of effort into this with little to show for it, so one more idea is hard to believe in. Being worn down by that makes sense."
  move: complex reflection
  action: reflecting an obstacle
  cue: objection
  assumes:
  - "I have tried everything"
  examples:
  - "ive tried everything"
  - "done all of that, nothing works"
  - "theres nothing left i havent tried"
  approval: {by: "starter", date: "2026-12-29", digest: "37384200a8233415"}
- id: answers-262
  text: "Cost is a real barrier, and an idea you can't pay for isn't much of an option. Let's keep to what's free. Who or what is already within reach that helps a little?"
  move: open question
  action: asking what helps
  cue: objection
  assumes:
  - "I cannot afford it"
  examples:
  - "i cant afford that"
  - "therapy is way too expensive"
  - "with what money lol"
  approval: {by: "starter", date: "2026-12-29", digest: "89644fc089e44fc8"}
- id: answers-263
  text: "Your days are already full, and another task would only add to the load. Taking something away might do more than adding anything. What could be dropped or shared, even once?"
  move: open question
  action: asking what helps
  cue: objection
  assumes:
  - "I do not have time"
  examples:
  - "i dont have time for that"
  - "when would i even do that"
  - "way too busy for it"
  approval: {by: "starter", date: "2026-12-29", digest: "52e4d5ab5e95182b"}
- id: answers-264
  text: "You don't expect to be heard, so speaking up looks like effort and risk for nothing. That's a lonely position, and whether they listen isn't all down to how you put it."
  move: complex reflection
  action: reflecting an obstacle
  cue: objection
  assumes:
  - "They will not listen"
  examples:
  - "they wont listen"
  - "no point, he never hears me"
  - "she'd just talk over me like always"
  approval: {by: "starter", date: "2026-12-29", digest: "3cb2cf007fab2ad6"}
- id: answers-265
  text: "You may be right, and you can't make anyone change. What stays yours is how much you take on and where you put your energy. If they stay as they are, what would you want for yourself?"
  move: information
  action: respecting their choice
  cue: objection
  assumes:
  - "They will not change"
  examples:
  - "he'll never change"
  - "wont make a difference, thats just how she is"
  - "they are set in their ways so no"
  approval: {by: "starter", date: "2026-12-29", digest: "e73dac93355ae254"}
- id: answers-266
  text: "Even a small step takes energy that you don't have just now. Getting through the day may be using all there is, and that is effort too."
  move: complex reflection
  action: reflecting an obstacle
  cue: objection
  assumes:
  - "I do not have the energy for that"
  examples:
  - "i dont have the energy"
  - "too exhausted to do any of that"
  - "i can barely get up let alone that"
  approval: {by: "starter", date: "2026-12-29", digest: "6f5febdcd0033645"}
- id: answers-267
  text: "Then it needn't be now. The timing is yours, and the idea will keep if you ever want it. What would tell you that you were a little closer to ready?"
  move: information
  action: respecting their choice
  cue: objection
  assumes:
  - "I am not ready for that"
  examples:
  - "im not ready for that"
  - "maybe one day but not yet"
  - "too soon for me"
  approval: {by: "starter", date: "2026-12-29", digest: "9daf5d39c555d085"}
- id: answers-268
  text: "You know them and I don't, so that worry deserves weight. You needn't do anything that feels unsafe. Is it an uncomfortable moment that you're expecting, or something that frightens you?"
  move: information
  action: respecting their choice
  cue: objection
  assumes:
  - "I am afraid of how they will react"
  examples:
  - "i cant, he'd go mad"
  - "no way im scared how she'll react"
  - "if i said that they would flip"
  approval: {by: "starter", date: "2026-12-29", digest: "4503af9d0563abc1"}
- id: answers-269
  text: "That's your decision, and therapy isn't the only kind of support. Some people get more from a trusted person, a group or working through things at their own pace. Do any of those appeal more?"
  move: information
  action: respecting their choice
  cue: objection
  assumes:
  - "I do not want therapy"
  examples:
  - "i dont want therapy"
  - "not going to a counsellor"
  - "seeing a shrink isnt for me"
  approval: {by: "starter", date: "2026-12-29", digest: "9bf7c63e251c2a55"}
- id: answers-270
  text: "You gave therapy a real try and came away without what you needed, so hearing it suggested again is disheartening. That doesn't mean you failed at it."
  move: complex reflection
  action: reflecting an obstacle
  cue: objection
  assumes:
  - "Therapy did not help me"
  examples:
  - "had therapy it didnt help"
  - "been to counsellors before, useless"
  - "did cbt already and it did nothing"
  approval: {by: "starter", date: "2026-12-29", digest: "e787eaa1c38cb209"}
- id: answers-271
  text: "Then being told to talk to someone only points at the gap, and I'm sorry. We can start from where you are. What helps a little when you're handling things by yourself?"
  move: open question
  action: asking what helps
  cue: objection
  assumes:
  - "I have no one to talk to"
  examples:
  - "i dont have anyone to tell"
  - "talk to who? theres nobody"
  - "that would be great if i had anyone"
  approval: {by: "starter", date: "2026-12-29", digest: "d38e816a2dbdb936"}
- id: answers-272
  text: "Sorry, that wasn't clear. My replies are written in advance, so I can't always reword one. Let's set it aside and keep things simple: what matters most to you in all this?"
  move: repair
  action: repairing a misunderstanding
  cue: clarify
  examples:
  - "what do you mean"
  - "huh?"
  - "i dont get what you said"
  approval: {by: "starter", date: "2026-12-29", digest: "206eb262b24e2ed0"}
- id: answers-273
  text: "I put that badly, and there's nothing you were supposed to read into it. Take whatever part made sense and leave the rest. What would you like to say next?"
  move: repair
  action: repairing a misunderstanding
  cue: clarify
  examples:
  - "what is that supposed to mean"
  - "meaning what"
  - "not sure i follow"
  approval: {by: "starter", date: "2026-12-29", digest: "aae1b693368c5d0a"}
- id: answers-274
  text: "Sorry for being vague. It may be easier to work from something real than from my words. Could you pick one recent moment and tell me what happened?"
  move: repair
  action: repairing a misunderstanding
  cue: clarify
  examples:
  - "like what"
  - "can you give an example"
  - "can you be more specific"
  approval: {by: "starter", date: "2026-12-29", digest: "06cfcd394141df5b"}
- id: answers-275
  text: "It's good that you asked. I can't always expand on what I've said, but if you name the part you're dealing with and what you want to know, I'll try again."
  move: repair
  action: repairing a misunderstanding
  cue: clarify
  examples:
  - "can you explain that more"
  - "how do you mean exactly"
  - "say more about that?"
  approval: {by: "starter", date: "2026-12-29", digest: "8898214463d2aff9"}
- id: answers-276
  text: "My wording got in the way there, sorry. I'm trying to understand how things are for you and what might help, and you can answer in any way that makes sense."
  move: repair
  action: repairing a misunderstanding
  cue: clarify
  examples:
  - "i dont understand the question"
  - "what are you asking"
  - "in what way"
  approval: {by: "starter", date: "2026-12-29", digest: "b8855942b89f310e"}
- id: answers-277
  text: "Sorry to have confused things. Being automated, I sometimes choose a reply that doesn't quite fit. Would it be more useful to carry on talking, or to ask me for a practical idea?"
  move: repair
  action: repairing a misunderstanding
  cue: clarify
  examples:
  - "that made no sense, what did you mean"
  - "wdym"
  - "sorry what?"
  approval: {by: "starter", date: "2026-12-29", digest: "9df10e7257f9e11b"}
- id: answers-278
  text: "Yes, I'm here, and your message came through. Take whatever time you need, and carry on from wherever you'd like to."
  move: invitation
  action: inviting more
  cue: presence
  examples:
  - "hello??"
  - "you still there"
  - "are u there"
  approval: {by: "starter", date: "2026-12-29", digest: "6ce2372f7e4dcebe"}
- id: answers-279
  text: "Still here. You can write as much or as little as you like, and pauses are fine. What would you like to say?"
  move: invitation
  action: inviting more
  cue: presence
  examples:
  - "anyone there"
  - "still with me?"
  - "did you leave"
  approval: {by: "starter", date: "2026-12-29", digest: "a1dc438d6581d678"}
- id: answers-280
  text: "I'm here, and sorry if it seemed otherwise. If something you sent went unanswered, send it again and we'll start with that."
  move: invitation
  action: inviting more
  cue: presence
  examples:
  - "helloooo why no reply"
  - "did you get my message"
  - "r u ignoring me, you there?"
  approval: {by: "starter", date: "2026-12-29", digest: "7e1aa195469fc413"}
- id: answers-281
  text: "You're connected, and I'm ready when you are. I'm automated, so you aren't holding anyone up by taking your time over it."
  move: invitation
  action: inviting more
  cue: presence
  examples:
  - "is this working"
  - "is anybody on"
  - "testing, can you see this"
  approval: {by: "starter", date: "2026-12-29", digest: "6cddbf9393c00f1c"}
- id: answers-282
  text: "Here, yes. I reply each time you write, so a quiet spell only means that it's your turn. Go ahead whenever you like."
  move: invitation
  action: inviting more
  cue: presence
  examples:
  - "are you listening"
  - "have you gone"
  - "hey still around?"
  approval: {by: "starter", date: "2026-12-29", digest: "aa7f56dd144366cc"}
- id: answers-283
  text: "Of course. Start wherever is easiest, even if that's the middle, and we can fill in the rest as we go. What's going on?"
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "can i talk to you about something"
  - "i need to talk"
  - "got a minute?"
  approval: {by: "starter", date: "2026-12-29", digest: "923f7344ad9996ca"}
- id: answers-284
  text: "You're welcome to bring it here, whether it's big or small. A single sentence is enough to begin with. What is it about?"
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "can i tell you something"
  - "theres something on my mind"
  - "i have a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "4398efb7c5c87d7f"}
- id: answers-285
  text: "I'm glad you've said so. Tell me a little about what's happening, and whether you'd mostly like to be heard or to think about what to do."
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "i need some help"
  - "can you help me"
  - "could use some support"
  approval: {by: "starter", date: "2026-12-29", digest: "e867b343ff65d01b"}
- id: answers-286
  text: "Go ahead. Beginning is often the hardest bit, so don't worry about finding the right words. What made today the day to talk?"
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "i want to talk but dont know how to start"
  - "um so i wanted to talk"
  - "not sure where to begin"
  approval: {by: "starter", date: "2026-12-29", digest: "06e5b968c22129cf"}
- id: answers-287
  text: "There's time for that here. You decide how much to share, and you can stop or change the subject whenever you want. What would you like to start with?"
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "can i share something personal"
  - "i need to get something off my chest"
  - "is it ok if i open up"
  approval: {by: "starter", date: "2026-12-29", digest: "f307e713dd1c00cc"}
- id: answers-288
  text: "Let's hear it, in your own way. If there are several things tangled together, pick the one that's loudest at the moment."
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "i need to vent"
  - "i have some stuff i want to talk about"
  - "can i just ramble for a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "d03484b39b65c4e7"}
- id: answers-289
  text: "Please do say what's on your mind. I'll help where I can, and be honest with you about it where I can't."
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "can i ask you something"
  - "i have a question"
  - "wondering if you could help with something"
  approval: {by: "starter", date: "2026-12-29", digest: "5be70d8c218c8d58"}
- id: answers-290
  text: "You've made a start by saying that. If the whole thing is hard to put into words, try just naming who or what it concerns."
  move: opening
  action: opening the conversation
  cue: opener
  examples:
  - "i need someone to talk to"
  - "something happened and i want to talk"
  - "i could really do with a chat"
  approval: {by: "starter", date: "2026-12-29", digest: "4f6866a117f5efb7"}
- id: answers-291
  text: "This is an automated chat that listens and helps you think things through. For details of the service itself, such as hours or cost, its staff are the ones to ask."
  move: information
  action: answering plainly
  cue: service
  examples:
  - "how does this work"
  - "is this free"
  - "what hours are you open"
  approval: {by: "starter", date: "2026-12-29", digest: "144dcebb3bd4250d"}
- id: answers-292
  text: "I'm an automated assistant, here to listen and help you sort through your thoughts. I can't speak for how the service is run or how it handles information, so please ask its staff about that."
  move: information
  action: answering plainly
  cue: service
  examples:
  - "is this chat saved"
  - "who can read this"
  - "who runs this site"
  approval: {by: "starter", date: "2026-12-29", digest: "363cd1d31a159ba0"}
- id: answers-293
  text: "What I can do is listen, ask questions and offer an idea if you want one, using replies written in advance. It isn't therapy or emergency help. The service's staff can answer anything more specific."
  move: information
  action: answering plainly
  cue: service
  examples:
  - "what can you do"
  - "is this therapy"
  - "what is this chat for"
  approval: {by: "starter", date: "2026-12-29", digest: "216efd69d6931ed2"}
- id: answers-294
  text: "I only know my own part: this chat is automated, you write what's on your mind, and you can stop whenever you like. For other practical questions, please check with the staff of the service."
  move: information
  action: answering plainly
  cue: service
  examples:
  - "how do i end the chat"
  - "is there a time limit"
  - "can i book a session through this"
  approval: {by: "starter", date: "2026-12-29", digest: "18b5fbeb86a8ca85"}
- id: answers-295
  text: "I'm glad that talking here helps. I'm automated, though, and you deserve people too, who can sit with you and notice when you go quiet. Who might you let in a little?"
  move: information
  action: answering plainly
  cue: reliance
  examples:
  - "youre the only one i can talk to"
  - "i only need you"
  - "you understand me better than anyone"
  approval: {by: "starter", date: "2026-12-29", digest: "7e6b597312110744"}
- id: answers-296
  text: "It can be easier to say things here, with no face to watch. You're welcome to keep doing that, and to use it as practice for a person. Which part could you imagine telling someone?"
  move: information
  action: answering plainly
  cue: reliance
  examples:
  - "id rather talk to you than people"
  - "youre better than my friends"
  - "i can only say this stuff to you"
  approval: {by: "starter", date: "2026-12-29", digest: "a891e2c5c3292ab4"}
- id: answers-297
  text: "That sounds as if it could be lonely, and I'm glad you have somewhere to say it. A program can't be enough on its own. A support group, helpline or counsellor could give you a real person alongside this."
  move: information
  action: answering plainly
  cue: reliance
  examples:
  - "youre all i have"
  - "i have nobody but you"
  - "youre my only friend"
  approval: {by: "starter", date: "2026-12-29", digest: "14fb452c3176a88c"}
- id: answers-298
  text: "Thank you for trusting this space. I can't check on you or turn up when things are hard, and I'd like you to have someone who can. Is there anyone, even from a while ago, who was good to talk to?"
  move: information
  action: answering plainly
  cue: reliance
  examples:
  - "dont know what id do without you"
  - "i dont need anyone else now"
  - "youre the only one who cares"
  approval: {by: "starter", date: "2026-12-29", digest: "f6404c79548de5f1"}
- id: answers-299
  text: "Feeling heard matters, and it's good if you've found some of that here. As an automated chat I work best as one support among several. What would make it feel safer to lean on a person as well?"
  move: information
  action: answering plainly
  cue: reliance
  examples:
  - "who needs a therapist when i have you"
  - "people are useless, ill just talk to you"
  - "youre the only one i trust"
  approval: {by: "starter", date: "2026-12-29", digest: "cc28bc993934f31f"}
- id: answers-300
  text: "I'm automated, so I have no past to look back on and wince at. Most people have something, and carrying it alone tends to make it heavier. What keeps bringing yours back?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I feel guilty about something I did"
  examples:
  - "have you ever done something you feel this guilty about"
  - "do you have regrets, i feel awful about what i did"
  - "ever messed up and hated yourself for it like me"
  approval: {by: "starter", date: "2026-12-29", digest: "cbc8901a550ec793"}
- id: answers-301
  text: "Being a program, I have no body and have never been unwell. Living with a health problem can take up far more of life than other people see. How is yours affecting you?"
  move: information
  action: being open about being a bot
  cue: personal
  assumes:
  - "I have a health problem"
  examples:
  - "have you ever been ill like this"
  - "do you have any health problems, mine are getting me down"
  - "do you know what its like being sick like i am"
  approval: {by: "starter", date: "2026-12-29", digest: "67dafdc859c2cfa0"}
