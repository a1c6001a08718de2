format: 1
origin: "model-written"
replies:
- id: money-001
  text: "Money is a real worry for you at the moment."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about money"
  examples:
  - "worried about money a lot lately"
  - "I'm very stressed about my finances."
  - "it's money mainly, I'm anxious about how we'll manage"
  approval: {by: "starter", date: "2026-12-29", digest: "77004949b841c5c4"}
- id: money-002
  text: "Money worries are hard to get a break from, because nearly every ordinary decision has a price on it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about money"
  examples:
  - "i worry about money constantly now"
  - "I can't buy a coffee without feeling anxious about money."
  - "always doing sums in my head, the money stress never stops"
  approval: {by: "starter", date: "2026-12-29", digest: "801e722f11cad5e9"}
- id: money-003
  text: "When you think about money, which worry feels most pressing?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am worried about money"
  examples:
  - "money is stressing me out badly"
  - "I have a lot of financial worries right now."
  - "finances are a mess and I'm scared, don't know where to begin"
  approval: {by: "starter", date: "2026-12-29", digest: "b0e1e840d99bc7b0"}
- id: money-004
  text: "If you feel up to it, put what comes in and what must go out on one page. A clear figure is often easier to work with than a general dread about money."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am worried about money"
  examples:
  - "how do i stop stressing about money"
  - "I'm worried about my finances. Where do I start?"
  - "any advice, money worries are doing my head in"
  approval: {by: "starter", date: "2026-12-29", digest: "9575cb4155b543fb"}
- id: money-005
  text: "With money tight, what have you been doing to get by?"
  move: open question
  action: asking what helps
  assumes:
  - "I do not have enough money"
  examples:
  - "im broke and payday is ages away"
  - "Money is really tight and there isn't enough to go round."
  - "we just don't have enough coming in right now"
  approval: {by: "starter", date: "2026-12-29", digest: "0ed005370f8dfaf4"}
- id: money-006
  text: "Being short of money takes constant effort, and much of that effort is invisible to anyone who hasn't had to do it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I do not have enough money"
  examples:
  - "so tired of being poor all the time"
  - "I never have enough money and people don't understand what it's like."
  - "counting every penny and still coming up short"
  approval: {by: "starter", date: "2026-12-29", digest: "ca83c912b4d3f14e"}
- id: money-007
  text: "The bills come to more than you can cover right now."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I cannot pay my bills"
  examples:
  - "cant pay my bills right now"
  - "I don't have enough to cover the bills this month."
  - "electric, phone, car, they're all due and I can't pay them"
  approval: {by: "starter", date: "2026-12-29", digest: "e962de506a43861a"}
- id: money-008
  text: "When you can't pay the bills, even an envelope or a phone ringing can set off dread. That's a wearing way to live."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot pay my bills"
  examples:
  - "bills piling up and i cant pay, feel sick"
  - "I'm behind on all my bills and can't catch up."
  - "another final notice came and I have nothing to pay it with"
  approval: {by: "starter", date: "2026-12-29", digest: "f06e1aec9a73350f"}
- id: money-009
  text: "You could start with the bills that keep you housed and warm, and ask those providers about hardship plans. A free, non-profit money adviser can help you put the rest in order."
  move: suggestion
  action: pointing to support
  assumes:
  - "I cannot pay my bills"
  examples:
  - "cant pay my bills what do i do"
  - "I can't cover all my bills. Which should I pay first?"
  - "is there any help for people who can't afford their bills"
  approval: {by: "starter", date: "2026-12-29", digest: "23b404cef9363df0"}
- id: money-010
  text: "Rent is what keeps your home yours, so being unable to cover it can be frightening in a way other bills aren't."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot pay my rent"
  examples:
  - "cant make rent this month at all"
  - "My rent is due on the first and I don't have it."
  - "landlord put the rent up and there's no way I can pay"
  approval: {by: "starter", date: "2026-12-29", digest: "d1929119a2c747eb"}
- id: money-011
  text: "Being short for the rent is a lot of pressure. Where do things stand with your landlord?"
  move: open question
  action: asking for the story
  assumes:
  - "I cannot pay my rent"
  examples:
  - "im behind on rent and cant pay"
  - "I won't be able to pay my rent this month."
  - "two months of rent owing and I haven't got it"
  approval: {by: "starter", date: "2026-12-29", digest: "2a23f0aaa90e5895"}
- id: money-012
  text: "It may be worth asking a free housing advice service about your rights and any help with rent, then writing to your landlord with what you can realistically pay."
  move: suggestion
  action: pointing to support
  assumes:
  - "I cannot pay my rent"
  examples:
  - "what do i do if i cant pay rent"
  - "I can't afford my rent. Should I tell my landlord?"
  - "need advice, rent's due and I'm way short"
  approval: {by: "starter", date: "2026-12-29", digest: "6405f54347e49960"}
- id: money-013
  text: "The thought of losing your home reaches right into your sense of safety. I imagine it's hard to give your mind to much else."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am afraid of losing my home"
  examples:
  - "scared we'll lose the house soon"
  - "I'm terrified of being evicted. It's my home."
  - "we missed mortgage payments and I'm so afraid they'll take our home"
  approval: {by: "starter", date: "2026-12-29", digest: "d89e012e833b5950"}
- id: money-014
  text: "You owe money, and the debt is on your mind."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am in debt"
  examples:
  - "im in debt and its a lot"
  - "I owe about twelve thousand on credit cards."
  - "got loans and an overdraft and it's all added up"
  approval: {by: "starter", date: "2026-12-29", digest: "0714edc314f8d333"}
- id: money-015
  text: "Debt can make it feel as though your money is spoken for before it arrives, and as though the future is too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am in debt"
  examples:
  - "drowning in debt and it keeps growing"
  - "I'm in so much debt that I can't see the end of it."
  - "I pay and pay and what I owe never goes down"
  approval: {by: "starter", date: "2026-12-29", digest: "b5ecbab15c33272b"}
- id: money-016
  text: "Apart from the figures themselves, what is the debt doing to your everyday life?"
  move: open question
  action: asking about the impact
  assumes:
  - "I am in debt"
  examples:
  - "my debt is stressing me out"
  - "I have a lot of debt and it's affecting everything."
  - "maxed out all my cards and it's hanging over me"
  approval: {by: "starter", date: "2026-12-29", digest: "9711a61bc66962e1"}
- id: money-017
  text: "A free, non-profit debt adviser can go through your options and may deal with lenders for you. Listing who you owe and roughly how much is enough to get started."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am in debt"
  examples:
  - "how do i get out of debt"
  - "I owe money on several cards. What should I do?"
  - "who can I even talk to about all this debt"
  approval: {by: "starter", date: "2026-12-29", digest: "4dbdec3729bfea44"}
- id: money-018
  text: "Shame can make debt a lonely thing. Plenty of people owe money and keep quiet, so it's easy to feel like the only one."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am in debt"
  - "I feel ashamed"
  examples:
  - "so ashamed of my debt honestly"
  - "I'm ashamed that I let myself get into this much debt."
  - "I owe thousands and feel so embarrassed and ashamed"
  approval: {by: "starter", date: "2026-12-29", digest: "acd24ac15d773ab5"}
- id: money-019
  text: "Your partner doesn't know about the debt. What would you want them to understand, if you did tell them?"
  move: open question
  action: asking what they want
  assumes:
  - "I am in debt"
  - "My partner does not know about my debt"
  examples:
  - "my wife doesnt know about my debt"
  - "I've been hiding my credit card debt from my partner."
  - "I owe loads and my husband has no idea"
  approval: {by: "starter", date: "2026-12-29", digest: "9dda34a8e0824a17"}
- id: money-020
  text: "Being chased for money can make it hard to feel at ease even in your own home."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Debt collectors are contacting me"
  examples:
  - "debt collectors keep calling me every day"
  - "I'm getting letters from a collection agency every week."
  - "don't answer my phone any more because it's always the debt collectors"
  approval: {by: "starter", date: "2026-12-29", digest: "18657688430175c9"}
- id: money-021
  text: "Leaving the bills unopened may buy a little peace, while the not knowing carries on in the background."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I avoid opening my bills"
  examples:
  - "i cant face opening my bills"
  - "There's a pile of bills that I've been avoiding opening."
  - "I just shove the bills in a drawer unopened"
  approval: {by: "starter", date: "2026-12-29", digest: "19c82aba493e3ec9"}
- id: money-022
  text: "You borrowed in order to study, and it may feel as though the loan now has a say in what you do next."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I have student loans"
  examples:
  - "my student loans are crushing me"
  - "I have sixty thousand in student debt."
  - "still paying off college loans and can't get on with life"
  approval: {by: "starter", date: "2026-12-29", digest: "415c2f985ca4d6f2"}
- id: money-023
  text: "You've been paying down what you owe. That takes steady effort, with very little to show for it on any one day."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am paying off my debt"
  examples:
  - "slowly paying off my debt now"
  - "I've been making a payment on my cards every month."
  - "chipping away at the loan bit by bit"
  approval: {by: "starter", date: "2026-12-29", digest: "35082704e895fdb2"}
- id: money-024
  text: "When each pay packet only just lasts until the next, there's no room for anything to go wrong. That can keep you permanently braced."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I live paycheck to paycheck"
  examples:
  - "living paycheck to paycheck and sick of it"
  - "My wages are gone before the month ends, every month."
  - "I work full time and only just scrape through to payday"
  approval: {by: "starter", date: "2026-12-29", digest: "52ecba3f2704328f"}
- id: money-025
  text: "Prices have gone up, and the same money doesn't stretch as far."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "Prices have gone up"
  examples:
  - "everything is so expensive now its ridiculous"
  - "The cost of living has gone up and my pay hasn't."
  - "groceries, gas, heating, it all keeps going up"
  approval: {by: "starter", date: "2026-12-29", digest: "670789f8831f2790"}
- id: money-026
  text: "Struggling to afford food is about as basic as a worry gets. It can be frightening, and hard to say out loud."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot afford food"
  examples:
  - "cant afford groceries till i get paid"
  - "I don't have enough money for food this week."
  - "fridge is nearly empty and I can't afford to fill it"
  approval: {by: "starter", date: "2026-12-29", digest: "0c9f5fb99ce40240"}
- id: money-027
  text: "A local food bank or community kitchen could be a first step, and many can check what other support you qualify for. They exist for exactly this situation."
  move: suggestion
  action: pointing to support
  assumes:
  - "I cannot afford food"
  examples:
  - "cant afford food where can i get help"
  - "What can I do if I have no money for groceries?"
  - "no money left to eat till payday, any ideas"
  approval: {by: "starter", date: "2026-12-29", digest: "31ac991654a634f8"}
- id: money-028
  text: "Not being able to afford things for your children can really hurt. It probably hurts because providing for them matters so much to you."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I cannot afford things for my children"
  examples:
  - "cant afford anything for my kids"
  - "I can't afford birthday presents for my children this year."
  - "kids need shoes and school stuff and I haven't got the money"
  approval: {by: "starter", date: "2026-12-29", digest: "b54ac8bc95aca575"}
- id: money-029
  text: "With your family depending on your income, it may feel as though you're never allowed to wobble."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I support my family financially"
  examples:
  - "im the only earner in my family"
  - "My whole family relies on my income."
  - "I pay for my parents and my kids, it's all on me"
  approval: {by: "starter", date: "2026-12-29", digest: "9b3e6dd1b14e8c95"}
- id: money-030
  text: "An expense you hadn't planned for has landed on you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I have an unexpected expense"
  examples:
  - "car broke down, surprise 900 dollar bill"
  - "The boiler died and I wasn't expecting that cost."
  - "out of nowhere I've got this huge vet bill"
  approval: {by: "starter", date: "2026-12-29", digest: "79086a1109d2db3d"}
- id: money-031
  text: "Medical bills add a second worry to a health one, for care you probably had little choice about needing."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have medical bills"
  examples:
  - "medical bills are burying me right now"
  - "I got a huge hospital bill that insurance won't cover."
  - "still getting bills from my surgery and they keep coming"
  approval: {by: "starter", date: "2026-12-29", digest: "7792328ce1c5ee55"}
- id: money-032
  text: "Watching savings shrink can feel like a countdown, especially when you think of what it took to put them by."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My savings are running out"
  examples:
  - "my savings are almost gone now"
  - "We've been living off our savings and they won't last much longer."
  - "every month the savings go down and there's hardly any left"
  approval: {by: "starter", date: "2026-12-29", digest: "d0db9b941f05c326"}
- id: money-033
  text: "Less money coming in can change a lot of things quickly. Where are you feeling it most?"
  move: open question
  action: asking about the impact
  assumes:
  - "My income has dropped"
  examples:
  - "my income has dropped by half"
  - "I had to take a pay cut."
  - "earning way less than I used to since the pandemic"
  approval: {by: "starter", date: "2026-12-29", digest: "fa853dce2550b9c0"}
- id: money-034
  text: "So there's the worry about money, and you're not sleeping either. Hard sums tend to look even harder when you're tired."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I am worried about money"
  - "I cannot sleep"
  examples:
  - "cant sleep for worrying about money"
  - "I lie awake every night anxious about our finances."
  - "3am and I'm up again stressing over bills, no sleep"
  approval: {by: "starter", date: "2026-12-29", digest: "2e9c74fc67404e01"}
- id: money-035
  text: "You're out of work and there's debt as well. The repayments don't pause just because the pay has."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am unemployed"
  - "I am in debt"
  examples:
  - "no job and loads of debt"
  - "I'm unemployed and still owe on two loans."
  - "out of work and the credit card debt keeps growing"
  approval: {by: "starter", date: "2026-12-29", digest: "fed083cf3d5d5783"}
- id: money-036
  text: "Arguments with a partner about money often touch other things too, such as security, fairness or trust. That may be why they sting."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I argue with my partner about money"
  examples:
  - "me and my wife keep fighting about money"
  - "My partner and I argue over every purchase."
  - "had another row with my husband about the finances"
  approval: {by: "starter", date: "2026-12-29", digest: "37d7ed4aa942bbd0"}
- id: money-037
  text: "You could agree a short, calm time to talk money with your partner, and begin with what each of you is most worried about before looking at any figures."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "I argue with my partner about money"
  examples:
  - "how do we stop fighting about money, me and my partner"
  - "My husband and I argue about spending. Any advice?"
  - "how can I talk finances with my girlfriend without another row"
  approval: {by: "starter", date: "2026-12-29", digest: "46b4dfdb93dcd95c"}
- id: money-038
  text: "You're spending more than you'd like. What's usually going on for you just before you buy something?"
  move: open question
  action: asking for the story
  assumes:
  - "I spend too much money"
  examples:
  - "i spend way too much money"
  - "I keep overspending on things I don't need."
  - "can't stop online shopping, I blow all my money"
  approval: {by: "starter", date: "2026-12-29", digest: "44806fa3de4fa388"}
- id: money-039
  text: "Buying something gives you a lift when you need one. Perhaps you're starting to weigh how long that lasts against what it costs."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I shop to feel better"
  examples:
  - "i shop when im sad to feel better"
  - "Buying things cheers me up for an hour and then I regret it."
  - "bad day, I order stuff, it's how I make myself feel better"
  approval: {by: "starter", date: "2026-12-29", digest: "bab87f9c4157d705"}
- id: money-040
  text: "To slow the spending, you might remove saved cards from shopping apps and leave anything non-essential for two days before buying. Then see which things you still want."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I spend too much money"
  examples:
  - "how do i stop overspending every month"
  - "I buy too much on impulse. What could help?"
  - "any tips, I keep spending money I don't have"
  approval: {by: "starter", date: "2026-12-29", digest: "88bc806b4ad4dc34"}
- id: money-041
  text: "Making a budget means looking squarely at the numbers, which many people put off. You've done that part."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I made a budget"
  examples:
  - "i made a budget last night"
  - "I sat down and worked out a budget for the month."
  - "finally did a spreadsheet budget with everything in and out"
  approval: {by: "starter", date: "2026-12-29", digest: "4c81bac802650e03"}
- id: money-042
  text: "You've been finding ways to spend less. That takes a lot of small decisions and some going without."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have cut my spending"
  examples:
  - "ive cut back on everything i buy"
  - "We cancelled our subscriptions and stopped eating out to save money."
  - "been spending a lot less, only buying the basics"
  approval: {by: "starter", date: "2026-12-29", digest: "ee651c9e95a55fdc"}
- id: money-043
  text: "You asked for help with money, which can be one of the hardest subjects to raise. That's a practical step."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I asked for help with money"
  examples:
  - "i called a debt charity for help"
  - "I asked the bank for help with my payments."
  - "swallowed my pride and went to see a money adviser"
  approval: {by: "starter", date: "2026-12-29", digest: "8d8f7d46b1f8bedd"}
- id: money-044
  text: "What makes it hard to ask for help with money?"
  move: open question
  action: asking about confidence
  assumes:
  - "I do not want to ask for money"
  examples:
  - "i dont want to ask my parents for money"
  - "I can't bring myself to ask anyone for a loan."
  - "friends would lend me cash but I really don't want to ask"
  approval: {by: "starter", date: "2026-12-29", digest: "9b24a0db1f96808f"}
- id: money-045
  text: "Relying on someone else for money can bring gratitude and discomfort together. Perhaps you'd like more of a say in your own life."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I depend on someone else for money"
  examples:
  - "i still depend on my parents for money"
  - "I rely on my partner financially and feel like a child."
  - "hate that my sister has to pay for everything for me"
  approval: {by: "starter", date: "2026-12-29", digest: "e69602d67c88ffcf"}
- id: money-046
  text: "When someone owes you money, asking for it can feel awkward and staying quiet can breed resentment."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "Someone owes me money"
  examples:
  - "my friend owes me money still"
  - "I lent my brother two thousand and he hasn't paid it back."
  - "she still owes me and acts like nothing happened"
  approval: {by: "starter", date: "2026-12-29", digest: "b3eadd05fe51a1e4"}
- id: money-047
  text: "Being scammed can take your trust and confidence along with the money. Scams are designed to be convincing, and they catch careful people too."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost money to a scam"
  examples:
  - "got scammed out of my savings"
  - "I lost money to an online scam and feel so foolish."
  - "someone pretended to be my bank and took my money"
  approval: {by: "starter", date: "2026-12-29", digest: "eb3f684e4ca3f487"}
- id: money-048
  text: "Losing money on an investment can leave you replaying the decision, knowing things now that you couldn't be sure of then."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost money on an investment"
  examples:
  - "lost a ton on crypto this year"
  - "My investments crashed and I lost most of what I put in."
  - "put money in stocks and it's gone, keep kicking myself"
  approval: {by: "starter", date: "2026-12-29", digest: "3fd79fbd92204781"}
- id: money-049
  text: "When you can't afford to go out, money starts to cost you company as well. It can be an awkward thing to explain."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I cannot afford to go out"
  examples:
  - "cant afford to go out with friends"
  - "I keep making excuses because I can't afford dinners out."
  - "everyone's off to the pub and I haven't got the money to go"
  approval: {by: "starter", date: "2026-12-29", digest: "8c87fd7c59daabcc"}
- id: money-050
  text: "You're waiting on financial support, and it hasn't come through."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am waiting for benefits"
  examples:
  - "still waiting on my unemployment check"
  - "I applied for benefits six weeks ago and have had nothing."
  - "my benefit claim's stuck and I can't get anyone on the phone"
  approval: {by: "starter", date: "2026-12-29", digest: "34c7597d0f21a233"}
- id: money-051
  text: "Owning a home feels out of reach, and with it, perhaps, a picture you had of being settled."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I cannot afford to buy a home"
  examples:
  - "ill never afford a house here"
  - "We save and save but can't afford to buy a home."
  - "all my friends are buying places and I can't afford even a deposit"
  approval: {by: "starter", date: "2026-12-29", digest: "051bed29aeac60f3"}
- id: money-052
  text: "You're looking ahead to later life and wondering whether there will be enough. That can take some of the ease out of the present."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about money in retirement"
  examples:
  - "scared i wont have enough to retire"
  - "I'm sixty and worried that my pension is too small."
  - "got no retirement savings and it's really starting to frighten me"
  approval: {by: "starter", date: "2026-12-29", digest: "01ead5ae1405fe9e"}
- id: money-053
  text: "If you did manage to put some money by, what would it make possible for you?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to save money"
  examples:
  - "i want to start saving money"
  - "I'd like to build up some savings this year."
  - "really want to put a bit of money away for once"
  approval: {by: "starter", date: "2026-12-29", digest: "2e228a405a56fd52"}
- id: money-054
  text: "Your parents are struggling with money, and it can be hard to know how much of that is yours to help with."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "My parents have money problems"
  examples:
  - "my parents are broke and it worries me"
  - "My mom and dad are in debt and I feel I should help."
  - "overheard my parents saying they can't pay the mortgage"
  approval: {by: "starter", date: "2026-12-29", digest: "2e7e9a2861f99aa6"}
- id: money-055
  text: "How is your partner's spending affecting you, and things between the two of you?"
  move: open question
  action: asking about the impact
  assumes:
  - "My partner spends too much money"
  examples:
  - "my husband spends too much money"
  - "My girlfriend keeps overspending on our joint card."
  - "I save and my partner just blows it all"
  approval: {by: "starter", date: "2026-12-29", digest: "49e39ac4ea698b10"}
- id: money-056
  text: "With rent arrears, it often helps to tell the landlord early, in writing, and offer an amount that you can keep up. A free housing adviser can check your rights first."
  move: suggestion
  action: suggesting something to try
  cue: advice
  assumes:
  - "I am behind on the rent"
  approval:
    by: "starter"
    date: "2026-12-30"
    digest: "d6198341442d4a9a"
  examples:
  - "what should I do about the rent"
  - "I owe my landlord two months, what now?"
  - "how do i deal with rent arrears"
