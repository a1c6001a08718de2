format: 1
origin: "model-written"
replies:
- id: money-001
  text: "Money is a real worry for you at the moment."
  move: simple reflection
  assumes:
  - "I am worried about money"
  examples:
  - "worried about money a lot lately"
  - "I'm very stressed about my finances."
  - "it's money mainly, I'm anxious about how we'll manage"
  approval: {by: "starter", date: "2026-12-25", digest: "6aa6840e0a6f5dce"}
- id: money-002
  text: "Money worries are hard to get a break from, because nearly every ordinary decision has a price on it."
  move: complex reflection
  assumes:
  - "I am worried about money"
  examples:
  - "i worry about money constantly now"
  - "I can't buy a coffee without feeling anxious about money."
  - "always doing sums in my head, the money stress never stops"
  approval: {by: "starter", date: "2026-12-25", digest: "6df728cd2a9e0096"}
- id: money-003
  text: "When you think about money, which worry feels most pressing?"
  move: open question
  assumes:
  - "I am worried about money"
  examples:
  - "money is stressing me out badly"
  - "I have a lot of financial worries right now."
  - "finances are a mess and I'm scared, don't know where to begin"
  approval: {by: "starter", date: "2026-12-25", digest: "22dee4b0311afbbd"}
- id: money-004
  text: "If you feel up to it, put what comes in and what must go out on one page. A clear figure is often easier to work with than a general dread about money."
  move: suggestion
  assumes:
  - "I am worried about money"
  examples:
  - "how do i stop stressing about money"
  - "I'm worried about my finances. Where do I start?"
  - "any advice, money worries are doing my head in"
  approval: {by: "starter", date: "2026-12-25", digest: "1e2dcbb7d0f73fab"}
- id: money-005
  text: "With money tight, what have you been doing to get by?"
  move: open question
  assumes:
  - "I do not have enough money"
  examples:
  - "im broke and payday is ages away"
  - "Money is really tight and there isn't enough to go round."
  - "we just don't have enough coming in right now"
  approval: {by: "starter", date: "2026-12-25", digest: "e166f408f66d8653"}
- id: money-006
  text: "Being short of money takes constant effort, and much of that effort is invisible to anyone who hasn't had to do it."
  move: complex reflection
  assumes:
  - "I do not have enough money"
  examples:
  - "so tired of being poor all the time"
  - "I never have enough money and people don't understand what it's like."
  - "counting every penny and still coming up short"
  approval: {by: "starter", date: "2026-12-25", digest: "ea00734a33f630ef"}
- id: money-007
  text: "The bills come to more than you can cover right now."
  move: simple reflection
  assumes:
  - "I cannot pay my bills"
  examples:
  - "cant pay my bills right now"
  - "I don't have enough to cover the bills this month."
  - "electric, phone, car, they're all due and I can't pay them"
  approval: {by: "starter", date: "2026-12-25", digest: "eb7de6913ec533cd"}
- id: money-008
  text: "When you can't pay the bills, even an envelope or a phone ringing can set off dread. That's a wearing way to live."
  move: complex reflection
  assumes:
  - "I cannot pay my bills"
  examples:
  - "bills piling up and i cant pay, feel sick"
  - "I'm behind on all my bills and can't catch up."
  - "another final notice came and I have nothing to pay it with"
  approval: {by: "starter", date: "2026-12-25", digest: "1a7635f3c040ba7c"}
- id: money-009
  text: "You could start with the bills that keep you housed and warm, and ask those providers about hardship plans. A free, non-profit money adviser can help you put the rest in order."
  move: suggestion
  assumes:
  - "I cannot pay my bills"
  examples:
  - "cant pay my bills what do i do"
  - "I can't cover all my bills. Which should I pay first?"
  - "is there any help for people who can't afford their bills"
  approval: {by: "starter", date: "2026-12-25", digest: "f688ef514877d555"}
- id: money-010
  text: "Rent is what keeps your home yours, so being unable to cover it can be frightening in a way other bills aren't."
  move: complex reflection
  assumes:
  - "I cannot pay my rent"
  examples:
  - "cant make rent this month at all"
  - "My rent is due on the first and I don't have it."
  - "landlord put the rent up and there's no way I can pay"
  approval: {by: "starter", date: "2026-12-25", digest: "a64bd530cad05d1d"}
- id: money-011
  text: "Being short for the rent is a lot of pressure. Where do things stand with your landlord?"
  move: open question
  assumes:
  - "I cannot pay my rent"
  examples:
  - "im behind on rent and cant pay"
  - "I won't be able to pay my rent this month."
  - "two months of rent owing and I haven't got it"
  approval: {by: "starter", date: "2026-12-25", digest: "3db0bfd2cb1674b5"}
- id: money-012
  text: "It may be worth asking a free housing advice service about your rights and any help with rent, then writing to your landlord with what you can realistically pay."
  move: suggestion
  assumes:
  - "I cannot pay my rent"
  examples:
  - "what do i do if i cant pay rent"
  - "I can't afford my rent. Should I tell my landlord?"
  - "need advice, rent's due and I'm way short"
  approval: {by: "starter", date: "2026-12-25", digest: "4ffff0ef2f7260d4"}
- id: money-013
  text: "The thought of losing your home reaches right into your sense of safety. I imagine it's hard to give your mind to much else."
  move: complex reflection
  assumes:
  - "I am afraid of losing my home"
  examples:
  - "scared we'll lose the house soon"
  - "I'm terrified of being evicted. It's my home."
  - "we missed mortgage payments and I'm so afraid they'll take our home"
  approval: {by: "starter", date: "2026-12-25", digest: "7c8ce7a94904d437"}
- id: money-014
  text: "You owe money, and the debt is on your mind."
  move: simple reflection
  assumes:
  - "I am in debt"
  examples:
  - "im in debt and its a lot"
  - "I owe about twelve thousand on credit cards."
  - "got loans and an overdraft and it's all added up"
  approval: {by: "starter", date: "2026-12-25", digest: "1e4988c041230eb9"}
- id: money-015
  text: "Debt can make it feel as though your money is spoken for before it arrives, and as though the future is too."
  move: complex reflection
  assumes:
  - "I am in debt"
  examples:
  - "drowning in debt and it keeps growing"
  - "I'm in so much debt that I can't see the end of it."
  - "I pay and pay and what I owe never goes down"
  approval: {by: "starter", date: "2026-12-25", digest: "e197ec9b96e4ff37"}
- id: money-016
  text: "Apart from the figures themselves, what is the debt doing to your everyday life?"
  move: open question
  assumes:
  - "I am in debt"
  examples:
  - "my debt is stressing me out"
  - "I have a lot of debt and it's affecting everything."
  - "maxed out all my cards and it's hanging over me"
  approval: {by: "starter", date: "2026-12-25", digest: "fe235acaa24187c6"}
- id: money-017
  text: "A free, non-profit debt adviser can go through your options and may deal with lenders for you. Listing who you owe and roughly how much is enough to get started."
  move: suggestion
  assumes:
  - "I am in debt"
  examples:
  - "how do i get out of debt"
  - "I owe money on several cards. What should I do?"
  - "who can I even talk to about all this debt"
  approval: {by: "starter", date: "2026-12-25", digest: "d5aba6ce6d806753"}
- id: money-018
  text: "Shame can make debt a lonely thing. Plenty of people owe money and keep quiet, so it's easy to feel like the only one."
  move: complex reflection
  assumes:
  - "I am in debt"
  - "I feel ashamed"
  examples:
  - "so ashamed of my debt honestly"
  - "I'm ashamed that I let myself get into this much debt."
  - "I owe thousands and feel so embarrassed and ashamed"
  approval: {by: "starter", date: "2026-12-25", digest: "5f454fa6a178623c"}
- id: money-019
  text: "Your partner doesn't know about the debt. What would you want them to understand, if you did tell them?"
  move: open question
  assumes:
  - "I am in debt"
  - "My partner does not know about my debt"
  examples:
  - "my wife doesnt know about my debt"
  - "I've been hiding my credit card debt from my partner."
  - "I owe loads and my husband has no idea"
  approval: {by: "starter", date: "2026-12-25", digest: "30fcfa6e4db4cf4a"}
- id: money-020
  text: "Being chased for money can make it hard to feel at ease even in your own home."
  move: complex reflection
  assumes:
  - "Debt collectors are contacting me"
  examples:
  - "debt collectors keep calling me every day"
  - "I'm getting letters from a collection agency every week."
  - "don't answer my phone any more because it's always the debt collectors"
  approval: {by: "starter", date: "2026-12-25", digest: "6824b0ab192578ad"}
- id: money-021
  text: "Leaving the bills unopened may buy a little peace, while the not knowing carries on in the background."
  move: complex reflection
  assumes:
  - "I avoid opening my bills"
  examples:
  - "i cant face opening my bills"
  - "There's a pile of bills that I've been avoiding opening."
  - "I just shove the bills in a drawer unopened"
  approval: {by: "starter", date: "2026-12-25", digest: "8e471bc8c39e3b9c"}
- id: money-022
  text: "You borrowed in order to study, and it may feel as though the loan now has a say in what you do next."
  move: complex reflection
  assumes:
  - "I have student loans"
  examples:
  - "my student loans are crushing me"
  - "I have sixty thousand in student debt."
  - "still paying off college loans and can't get on with life"
  approval: {by: "starter", date: "2026-12-25", digest: "889adee07c491a45"}
- id: money-023
  text: "You've been paying down what you owe. That takes steady effort, with very little to show for it on any one day."
  move: affirmation
  assumes:
  - "I am paying off my debt"
  examples:
  - "slowly paying off my debt now"
  - "I've been making a payment on my cards every month."
  - "chipping away at the loan bit by bit"
  approval: {by: "starter", date: "2026-12-25", digest: "a2c39cd9e30d62d7"}
- id: money-024
  text: "When each pay packet only just lasts until the next, there's no room for anything to go wrong. That can keep you permanently braced."
  move: complex reflection
  assumes:
  - "I live paycheck to paycheck"
  examples:
  - "living paycheck to paycheck and sick of it"
  - "My wages are gone before the month ends, every month."
  - "I work full time and only just scrape through to payday"
  approval: {by: "starter", date: "2026-12-25", digest: "033a16c506d9f0e4"}
- id: money-025
  text: "Prices have gone up, and the same money doesn't stretch as far."
  move: simple reflection
  assumes:
  - "Prices have gone up"
  examples:
  - "everything is so expensive now its ridiculous"
  - "The cost of living has gone up and my pay hasn't."
  - "groceries, gas, heating, it all keeps going up"
  approval: {by: "starter", date: "2026-12-25", digest: "784a854f39d44463"}
- id: money-026
  text: "Struggling to afford food is about as basic as a worry gets. It can be frightening, and hard to say out loud."
  move: complex reflection
  assumes:
  - "I cannot afford food"
  examples:
  - "cant afford groceries till i get paid"
  - "I don't have enough money for food this week."
  - "fridge is nearly empty and I can't afford to fill it"
  approval: {by: "starter", date: "2026-12-25", digest: "10d75b715ae83a4e"}
- id: money-027
  text: "A local food bank or community kitchen could be a first step, and many can check what other support you qualify for. They exist for exactly this situation."
  move: suggestion
  assumes:
  - "I cannot afford food"
  examples:
  - "cant afford food where can i get help"
  - "What can I do if I have no money for groceries?"
  - "no money left to eat till payday, any ideas"
  approval: {by: "starter", date: "2026-12-25", digest: "32636fb394e62d61"}
- id: money-028
  text: "Not being able to afford things for your children can really hurt. It probably hurts because providing for them matters so much to you."
  move: complex reflection
  assumes:
  - "I cannot afford things for my children"
  examples:
  - "cant afford anything for my kids"
  - "I can't afford birthday presents for my children this year."
  - "kids need shoes and school stuff and I haven't got the money"
  approval: {by: "starter", date: "2026-12-25", digest: "c94c231503bfbb45"}
- id: money-029
  text: "With your family depending on your income, it may feel as though you're never allowed to wobble."
  move: complex reflection
  assumes:
  - "I support my family financially"
  examples:
  - "im the only earner in my family"
  - "My whole family relies on my income."
  - "I pay for my parents and my kids, it's all on me"
  approval: {by: "starter", date: "2026-12-25", digest: "78fc0113e1e1119d"}
- id: money-030
  text: "An expense you hadn't planned for has landed on you."
  move: simple reflection
  assumes:
  - "I have an unexpected expense"
  examples:
  - "car broke down, surprise 900 dollar bill"
  - "The boiler died and I wasn't expecting that cost."
  - "out of nowhere I've got this huge vet bill"
  approval: {by: "starter", date: "2026-12-25", digest: "0e282db1d01a50c2"}
- id: money-031
  text: "Medical bills add a second worry to a health one, for care you probably had little choice about needing."
  move: complex reflection
  assumes:
  - "I have medical bills"
  examples:
  - "medical bills are burying me right now"
  - "I got a huge hospital bill that insurance won't cover."
  - "still getting bills from my surgery and they keep coming"
  approval: {by: "starter", date: "2026-12-25", digest: "4f15117a17f5d7fc"}
- id: money-032
  text: "Watching savings shrink can feel like a countdown, especially when you think of what it took to put them by."
  move: complex reflection
  assumes:
  - "My savings are running out"
  examples:
  - "my savings are almost gone now"
  - "We've been living off our savings and they won't last much longer."
  - "every month the savings go down and there's hardly any left"
  approval: {by: "starter", date: "2026-12-25", digest: "053d9c308aa96476"}
- id: money-033
  text: "Less money coming in can change a lot of things quickly. Where are you feeling it most?"
  move: open question
  assumes:
  - "My income has dropped"
  examples:
  - "my income has dropped by half"
  - "I had to take a pay cut."
  - "earning way less than I used to since the pandemic"
  approval: {by: "starter", date: "2026-12-25", digest: "37b6ce54e56e49c4"}
- id: money-034
  text: "So there's the worry about money, and you're not sleeping either. Hard sums tend to look even harder when you're tired."
  move: summary
  assumes:
  - "I am worried about money"
  - "I cannot sleep"
  examples:
  - "cant sleep for worrying about money"
  - "I lie awake every night anxious about our finances."
  - "3am and I'm up again stressing over bills, no sleep"
  approval: {by: "starter", date: "2026-12-25", digest: "c0e97605e574b6ad"}
- id: money-035
  text: "You're out of work and there's debt as well. The repayments don't pause just because the pay has."
  move: summary
  assumes:
  - "I am unemployed"
  - "I am in debt"
  examples:
  - "no job and loads of debt"
  - "I'm unemployed and still owe on two loans."
  - "out of work and the credit card debt keeps growing"
  approval: {by: "starter", date: "2026-12-25", digest: "effec96b48b676bf"}
- id: money-036
  text: "Arguments with a partner about money often touch other things too, such as security, fairness or trust. That may be why they sting."
  move: complex reflection
  assumes:
  - "I argue with my partner about money"
  examples:
  - "me and my wife keep fighting about money"
  - "My partner and I argue over every purchase."
  - "had another row with my husband about the finances"
  approval: {by: "starter", date: "2026-12-25", digest: "8947a1de7afa0bdf"}
- id: money-037
  text: "You could agree a short, calm time to talk money with your partner, and begin with what each of you is most worried about before looking at any figures."
  move: suggestion
  assumes:
  - "I argue with my partner about money"
  examples:
  - "how do we stop fighting about money, me and my partner"
  - "My husband and I argue about spending. Any advice?"
  - "how can I talk finances with my girlfriend without another row"
  approval: {by: "starter", date: "2026-12-25", digest: "f3e99948e07845ad"}
- id: money-038
  text: "You're spending more than you'd like. What's usually going on for you just before you buy something?"
  move: open question
  assumes:
  - "I spend too much money"
  examples:
  - "i spend way too much money"
  - "I keep overspending on things I don't need."
  - "can't stop online shopping, I blow all my money"
  approval: {by: "starter", date: "2026-12-25", digest: "f0532876fe333ed6"}
- id: money-039
  text: "Buying something gives you a lift when you need one. Perhaps you're starting to weigh how long that lasts against what it costs."
  move: complex reflection
  assumes:
  - "I shop to feel better"
  examples:
  - "i shop when im sad to feel better"
  - "Buying things cheers me up for an hour and then I regret it."
  - "bad day, I order stuff, it's how I make myself feel better"
  approval: {by: "starter", date: "2026-12-25", digest: "63cc063fac1db7e4"}
- id: money-040
  text: "To slow the spending, you might remove saved cards from shopping apps and leave anything non-essential for two days before buying. Then see which things you still want."
  move: suggestion
  assumes:
  - "I spend too much money"
  examples:
  - "how do i stop overspending every month"
  - "I buy too much on impulse. What could help?"
  - "any tips, I keep spending money I don't have"
  approval: {by: "starter", date: "2026-12-25", digest: "09c19ece8f2452e9"}
- id: money-041
  text: "Making a budget means looking squarely at the numbers, which many people put off. You've done that part."
  move: affirmation
  assumes:
  - "I made a budget"
  examples:
  - "i made a budget last night"
  - "I sat down and worked out a budget for the month."
  - "finally did a spreadsheet budget with everything in and out"
  approval: {by: "starter", date: "2026-12-25", digest: "7d6d81f7e231c0ca"}
- id: money-042
  text: "You've been finding ways to spend less. That takes a lot of small decisions and some going without."
  move: affirmation
  assumes:
  - "I have cut my spending"
  examples:
  - "ive cut back on everything i buy"
  - "We cancelled our subscriptions and stopped eating out to save money."
  - "been spending a lot less, only buying the basics"
  approval: {by: "starter", date: "2026-12-25", digest: "61b57431fc63cd46"}
- id: money-043
  text: "You asked for help with money, which can be one of the hardest subjects to raise. That's a practical step."
  move: affirmation
  assumes:
  - "I asked for help with money"
  examples:
  - "i called a debt charity for help"
  - "I asked the bank for help with my payments."
  - "swallowed my pride and went to see a money adviser"
  approval: {by: "starter", date: "2026-12-25", digest: "2e7dc1211adce292"}
- id: money-044
  text: "What makes it hard to ask for help with money?"
  move: open question
  assumes:
  - "I do not want to ask for money"
  examples:
  - "i dont want to ask my parents for money"
  - "I can't bring myself to ask anyone for a loan."
  - "friends would lend me cash but I really don't want to ask"
  approval: {by: "starter", date: "2026-12-25", digest: "6d896dc263049870"}
- id: money-045
  text: "Relying on someone else for money can bring gratitude and discomfort together. Perhaps you'd like more of a say in your own life."
  move: complex reflection
  assumes:
  - "I depend on someone else for money"
  examples:
  - "i still depend on my parents for money"
  - "I rely on my partner financially and feel like a child."
  - "hate that my sister has to pay for everything for me"
  approval: {by: "starter", date: "2026-12-25", digest: "1a2da3ff9a2a0bee"}
- id: money-046
  text: "When someone owes you money, asking for it can feel awkward and staying quiet can breed resentment."
  move: complex reflection
  assumes:
  - "Someone owes me money"
  examples:
  - "my friend owes me money still"
  - "I lent my brother two thousand and he hasn't paid it back."
  - "she still owes me and acts like nothing happened"
  approval: {by: "starter", date: "2026-12-25", digest: "e8eb2eefd3c5faeb"}
- id: money-047
  text: "Being scammed can take your trust and confidence along with the money. Scams are designed to be convincing, and they catch careful people too."
  move: complex reflection
  assumes:
  - "I lost money to a scam"
  examples:
  - "got scammed out of my savings"
  - "I lost money to an online scam and feel so foolish."
  - "someone pretended to be my bank and took my money"
  approval: {by: "starter", date: "2026-12-25", digest: "8d82d55d227ad15c"}
- id: money-048
  text: "Losing money on an investment can leave you replaying the decision, knowing things now that you couldn't be sure of then."
  move: complex reflection
  assumes:
  - "I lost money on an investment"
  examples:
  - "lost a ton on crypto this year"
  - "My investments crashed and I lost most of what I put in."
  - "put money in stocks and it's gone, keep kicking myself"
  approval: {by: "starter", date: "2026-12-25", digest: "afc69ec40249a986"}
- id: money-049
  text: "When you can't afford to go out, money starts to cost you company as well. It can be an awkward thing to explain."
  move: complex reflection
  assumes:
  - "I cannot afford to go out"
  examples:
  - "cant afford to go out with friends"
  - "I keep making excuses because I can't afford dinners out."
  - "everyone's off to the pub and I haven't got the money to go"
  approval: {by: "starter", date: "2026-12-25", digest: "3fb5b70b46b47555"}
- id: money-050
  text: "You're waiting on financial support, and it hasn't come through."
  move: simple reflection
  assumes:
  - "I am waiting for benefits"
  examples:
  - "still waiting on my unemployment check"
  - "I applied for benefits six weeks ago and have had nothing."
  - "my benefit claim's stuck and I can't get anyone on the phone"
  approval: {by: "starter", date: "2026-12-25", digest: "7883ae389e53ac02"}
- id: money-051
  text: "Owning a home feels out of reach, and with it, perhaps, a picture you had of being settled."
  move: complex reflection
  assumes:
  - "I cannot afford to buy a home"
  examples:
  - "ill never afford a house here"
  - "We save and save but can't afford to buy a home."
  - "all my friends are buying places and I can't afford even a deposit"
  approval: {by: "starter", date: "2026-12-25", digest: "8d9f0b77b6386573"}
- id: money-052
  text: "You're looking ahead to later life and wondering whether there will be enough. That can take some of the ease out of the present."
  move: complex reflection
  assumes:
  - "I am worried about money in retirement"
  examples:
  - "scared i wont have enough to retire"
  - "I'm sixty and worried that my pension is too small."
  - "got no retirement savings and it's really starting to frighten me"
  approval: {by: "starter", date: "2026-12-25", digest: "93334fe80d4ca9f7"}
- id: money-053
  text: "If you did manage to put some money by, what would it make possible for you?"
  move: open question
  assumes:
  - "I want to save money"
  examples:
  - "i want to start saving money"
  - "I'd like to build up some savings this year."
  - "really want to put a bit of money away for once"
  approval: {by: "starter", date: "2026-12-25", digest: "09aad25fb062aaa7"}
- id: money-054
  text: "Your parents are struggling with money, and it can be hard to know how much of that is yours to help with."
  move: complex reflection
  assumes:
  - "My parents have money problems"
  examples:
  - "my parents are broke and it worries me"
  - "My mom and dad are in debt and I feel I should help."
  - "overheard my parents saying they can't pay the mortgage"
  approval: {by: "starter", date: "2026-12-25", digest: "2d5dcf7e6ffcff90"}
- id: money-055
  text: "How is your partner's spending affecting you, and things between the two of you?"
  move: open question
  assumes:
  - "My partner spends too much money"
  examples:
  - "my husband spends too much money"
  - "My girlfriend keeps overspending on our joint card."
  - "I save and my partner just blows it all"
  approval: {by: "starter", date: "2026-12-25", digest: "de19b367938dae92"}
