format: 1
origin: "model-written"
replies:
- id: grief-001
  text: "I'm so sorry for your loss. If you'd like to tell me about the person who died, what were they like?"
  move: open question
  action: asking about a relationship
  assumes:
  - "Someone close to me died"
  examples:
  - "someone close to me passed away"
  - "My aunt died last month, and we were very close."
  - "I lost somebody I love recently, the funeral was last week"
  approval: {by: "starter", date: "2026-12-29", digest: "7b66da3e975e1c90"}
- id: grief-002
  text: "I'm sorry. When someone close to you dies, it can seem strange that the rest of the world carries on as usual."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "Someone close to me died"
  examples:
  - "lost a loved one and nothing feels right"
  - "Someone very dear to me has died and everything feels different."
  - "my uncle died and everyone's just going about their day like nothing happened"
  approval: {by: "starter", date: "2026-12-29", digest: "571a54ea2066788c"}
- id: grief-003
  text: "Grief is different for everyone, and often from one day to the next. What has yours been like?"
  move: open question
  action: asking about feelings
  assumes:
  - "I am grieving"
  examples:
  - "im grieving"
  - "I'm having a hard time with grief at the moment."
  - "it's the bereavement really, I'm still grieving and it's a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "116b9c0f416dde98"}
- id: grief-004
  text: "I'm so sorry your mother has died. Losing her can touch every part of life, including parts you wouldn't expect."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My mother died"
  examples:
  - "my mom died"
  - "My mother passed away in March and I feel lost without her."
  - "we lost mum a few weeks ago and I just can't get my head round it"
  approval: {by: "starter", date: "2026-12-29", digest: "b348a3de490ee229"}
- id: grief-005
  text: "I'm very sorry about your mother. What have you found yourself remembering about her?"
  move: open question
  action: asking about a relationship
  assumes:
  - "My mother died"
  examples:
  - "lost my mum last year"
  - "My mom passed away and I've been thinking about her a lot."
  - "since my mother died she's on my mind all the time"
  approval: {by: "starter", date: "2026-12-29", digest: "029e1a7c5ff778f3"}
- id: grief-006
  text: "I'm so sorry about your father. Whatever things were like between you, his death can shift the ground under you."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My father died"
  examples:
  - "my dad died"
  - "My father passed away suddenly two months ago."
  - "dad's gone, he died on Tuesday, and I don't know what I feel"
  approval: {by: "starter", date: "2026-12-29", digest: "d6186a53ced40378"}
- id: grief-007
  text: "I'm sorry your father has died. How have the days been for you since?"
  move: open question
  action: asking about the impact
  assumes:
  - "My father died"
  examples:
  - "my dad passed away recently"
  - "I lost my father to cancer this year."
  - "so my dad died and I've sort of been on autopilot"
  approval: {by: "starter", date: "2026-12-29", digest: "c596ce6bdbdf148b"}
- id: grief-008
  text: "I'm so sorry. When a partner dies, you can lose the everyday life you shared and the future you expected, all at once."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My partner died"
  examples:
  - "my husband died"
  - "My wife passed away after forty years of marriage."
  - "my partner died last spring and I still set out two cups"
  approval: {by: "starter", date: "2026-12-29", digest: "0fe81047af662882"}
- id: grief-009
  text: "Your partner has died, and you're facing the days without them. I'm very sorry."
  move: simple reflection
  action: offering sympathy
  assumes:
  - "My partner died"
  examples:
  - "im a widow now, lost my husband in june"
  - "My girlfriend died and I don't know how to do life without her."
  - "since my wife passed it's just me in the house"
  approval: {by: "starter", date: "2026-12-29", digest: "c53e08868cf5665b"}
- id: grief-010
  text: "Your child has died. I am so very sorry. You can say as much or as little about them here as you want."
  move: simple reflection
  action: offering sympathy
  assumes:
  - "My child died"
  examples:
  - "my son died"
  - "We lost our daughter last year. She was only nineteen when she died."
  - "my child died and I don't even know how to say it"
  approval: {by: "starter", date: "2026-12-29", digest: "2e88561184603314"}
- id: grief-011
  text: "I'm so sorry. Losing a brother or sister can mean losing someone who shared your history in a way few others could."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My sibling died"
  examples:
  - "my brother died"
  - "My sister passed away and everyone only asks how my parents are."
  - "my little brother died last year, we grew up sharing a room"
  approval: {by: "starter", date: "2026-12-29", digest: "a14d3b73b86d35cc"}
- id: grief-012
  text: "I'm sorry your grandparent has died. They can hold a place in a family that nobody else quite fills."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My grandparent died"
  examples:
  - "my grandma died"
  - "My grandfather passed away this week, and he helped raise me."
  - "we lost my nan, and I know she was old but it really hurts"
  approval: {by: "starter", date: "2026-12-29", digest: "ec1e5899d15257ce"}
- id: grief-013
  text: "I'm so sorry about your friend. Grief for a friend can run very deep, and other people don't always see how deep."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My friend died"
  examples:
  - "my best friend died"
  - "A close friend of mine was killed in an accident."
  - "my mate passed away and I'm not family so I feel like I shouldn't be this upset"
  approval: {by: "starter", date: "2026-12-29", digest: "f6d34548715ef91e"}
- id: grief-014
  text: "I'm so sorry about the miscarriage. It can be a very private loss, with feelings that others may never see."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "I had a miscarriage"
  examples:
  - "i had a miscarriage"
  - "I miscarried at eleven weeks and hardly anyone knew I was pregnant."
  - "I lost the baby, a miscarriage, and I'm meant to just go back to work"
  approval: {by: "starter", date: "2026-12-29", digest: "75db9b92ae8efdf2"}
- id: grief-015
  text: "You miss them, and their absence is there in your days."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I miss someone who died"
  examples:
  - "i miss her so much since she died"
  - "I miss my late father every single day."
  - "I keep going to ring mum and then remember she's dead, I miss her so much"
  approval: {by: "starter", date: "2026-12-29", digest: "a8429446ee23e494"}
- id: grief-016
  text: "What do you miss most about having them here?"
  move: open question
  action: asking about a relationship
  assumes:
  - "I miss someone who died"
  examples:
  - "really missing my dad who passed"
  - "It's been two years since my wife died and I miss her terribly."
  - "I just miss him, you know, ever since he died"
  approval: {by: "starter", date: "2026-12-29", digest: "5f176820bacb5aa8"}
- id: grief-017
  text: "The death doesn't seem real. It can take far longer to feel something like this than to know it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "The death does not feel real"
  examples:
  - "doesnt feel real that hes dead"
  - "I can't believe she has died. I keep expecting her to walk in."
  - "I was at the funeral and everything and his death still doesn't feel real"
  approval: {by: "starter", date: "2026-12-29", digest: "7f039cf1b8a09e4b"}
- id: grief-018
  text: "A sudden death gives you no time to prepare. There can be shock to get through as well as grief."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone died suddenly"
  examples:
  - "he died so suddenly"
  - "My mother died without any warning, of a heart attack."
  - "she was fine in the morning and dead by the evening, it was so sudden"
  approval: {by: "starter", date: "2026-12-29", digest: "a8c1172f105f4a00"}
- id: grief-019
  text: "Feeling numb after a death is very common, and so is being unable to cry. It isn't a measure of how much someone mattered."
  move: information
  action: normalising
  assumes:
  - "Someone died"
  - "I feel numb"
  examples:
  - "my dad died and i just feel numb"
  - "Is it wrong that I've felt numb since my grandmother died?"
  - "everyone's crying about her death and I'm numb, what's wrong with me"
  approval: {by: "starter", date: "2026-12-29", digest: "289ea5b77176eae2"}
- id: grief-020
  text: "Since the death, the tears keep coming."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "Someone died"
  - "I keep crying"
  examples:
  - "cant stop crying since mum died"
  - "My brother died and I cry every day."
  - "I keep bursting into tears, in the car, in the shop, ever since he passed"
  approval: {by: "starter", date: "2026-12-29", digest: "111a1df94a5839bc"}
- id: grief-021
  text: "Guilt has got tangled up with your grief. Looking back, it's easy to judge yourself by things you could only know afterwards."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about someone's death"
  examples:
  - "feel so guilty about my dads death"
  - "I feel guilty that I didn't do more before my mother died."
  - "if I'd made him see a doctor he might be alive, the guilt won't leave me"
  approval: {by: "starter", date: "2026-12-29", digest: "4991268f8cbb7b92"}
- id: grief-022
  text: "You didn't get to say goodbye, and that can leave things feeling painfully unfinished."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I did not get to say goodbye"
  examples:
  - "never got to say goodbye before she died"
  - "My father died before I reached the hospital, so I couldn't say goodbye."
  - "I wasn't there at the end, I didn't get to say goodbye to him"
  approval: {by: "starter", date: "2026-12-29", digest: "8ba5847e156faacc"}
- id: grief-023
  text: "If you could say one more thing to them now, what would you want it to be?"
  move: open question
  action: asking what they want
  assumes:
  - "I have regrets about someone who died"
  examples:
  - "so much i regret not telling him before he died"
  - "I regret that my last words to my mother before she died were angry."
  - "I wish I'd visited more while she was alive, I've so many regrets"
  approval: {by: "starter", date: "2026-12-29", digest: "e024495576e73d47"}
- id: grief-024
  text: "You're angry about the death. Anger is often part of grief, and it can be hard to know where to put it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am angry about someone's death"
  examples:
  - "so angry that she died"
  - "I'm furious about my husband's death. It's so unfair."
  - "why him, he was a good man, I'm just so angry he's dead"
  approval: {by: "starter", date: "2026-12-29", digest: "3976d2951641bd1d"}
- id: grief-025
  text: "Feeling relief after a death can be confusing. It can sit right alongside sadness, without cancelling it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel relieved after someone's death"
  examples:
  - "feel relieved he died and thats awful"
  - "When Mum died after her long illness, I felt relief."
  - "part of me is relieved she's passed and I can't tell anyone that"
  approval: {by: "starter", date: "2026-12-29", digest: "a0ded6b42b163d2d"}
- id: grief-026
  text: "When things were difficult with the person who died, grief can be muddled, and may include grief for what you never had with them."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I had a difficult relationship with someone who died"
  examples:
  - "my dad died and we never got along"
  - "My mother has died, and our relationship was very difficult."
  - "we weren't speaking when he died, it was always rocky, so I don't know what to feel"
  approval: {by: "starter", date: "2026-12-29", digest: "9efd2ced21c66c77"}
- id: grief-027
  text: "Other people seem to expect you to be past it, while your grief is keeping its own time. That can be lonely."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "People expect me to be over my grief"
  examples:
  - "everyone thinks i should be done grieving"
  - "People keep telling me it's time to move on from my wife's death."
  - "it's been a year since he died so apparently I'm supposed to be over it"
  approval: {by: "starter", date: "2026-12-29", digest: "2d9bcceee081a509"}
- id: grief-028
  text: "Grief has no set timetable, and often comes in waves. If it's making daily life very hard to manage, a doctor or bereavement counsellor can be worth talking to."
  move: information
  action: normalising
  assumes:
  - "I am grieving"
  examples:
  - "how long does grief last"
  - "Is it normal to still be grieving after two years?"
  - "I thought the grief was easing and now it's back, is that normal"
  approval: {by: "starter", date: "2026-12-29", digest: "4433b92124e8e173"}
- id: grief-029
  text: "Your grief comes in waves, easing for a while and then rising again."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "My grief comes in waves"
  examples:
  - "grief keeps hitting me in waves"
  - "I'm fine for days, and then the grief comes back out of nowhere."
  - "it comes and goes, the grief, a song comes on and I'm gone again"
  approval: {by: "starter", date: "2026-12-29", digest: "9b4c5392db98678c"}
- id: grief-030
  text: "The anniversary of a death can bring it all close again, sometimes well before the day itself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "It is near the anniversary of a death"
  examples:
  - "anniversary of my mums death is tomorrow"
  - "Today is one year since my brother died."
  - "it's coming up to the date dad died and I can feel it building"
  approval: {by: "starter", date: "2026-12-29", digest: "08c685ae4812b30c"}
- id: grief-031
  text: "Special days can be hard when someone is missing from them. How would you like to spend this one, if it were entirely up to you?"
  move: open question
  action: asking what they want
  assumes:
  - "I face a special day without someone who died"
  examples:
  - "first christmas since mom died"
  - "It's my late husband's birthday next week, the first without him."
  - "Father's Day is coming and dad's dead and the cards are everywhere"
  approval: {by: "starter", date: "2026-12-29", digest: "8203d152342de7b8"}
- id: grief-032
  text: "A funeral can be a lot to face. Which part of it is most on your mind?"
  move: open question
  action: asking about feelings
  assumes:
  - "I have a funeral to attend"
  examples:
  - "the funeral is tomorrow"
  - "I have to go to my grandmother's funeral on Friday and I'm dreading it."
  - "I'm meant to speak at the funeral and I don't know if I can"
  approval: {by: "starter", date: "2026-12-29", digest: "186a8e94e10fb4ab"}
- id: grief-033
  text: "There's so much to sort out after a death, and it has landed on you."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am handling arrangements after a death"
  examples:
  - "drowning in paperwork since dad died"
  - "I'm arranging the funeral and dealing with my mother's estate."
  - "banks, the will, phone calls, I've been sorting everything since she died"
  approval: {by: "starter", date: "2026-12-29", digest: "a54b58ef7c6d6ea8"}
- id: grief-034
  text: "Their belongings can hold so much of them. Deciding what to do with each thing may feel like another goodbye."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I have belongings of someone who died"
  examples:
  - "cant face clearing my late mums things"
  - "My husband died and his clothes are still in the wardrobe."
  - "I've got boxes of dad's stuff since he passed and I can't open them"
  approval: {by: "starter", date: "2026-12-29", digest: "300b5126eb2235b3"}
- id: grief-035
  text: "You're grieving, and you're trying to be strong for other people too. That may leave very little room for your own sorrow."
  move: summary
  action: reflecting a feeling
  assumes:
  - "I am grieving"
  - "I am being strong for others"
  examples:
  - "grieving but have to be strong for my kids"
  - "I'm staying strong for my mother while grieving for Dad myself."
  - "everyone's leaning on me so I hold it together, but I'm grieving too"
  approval: {by: "starter", date: "2026-12-29", digest: "a2aa71fa1cd87efd"}
- id: grief-036
  text: "In grief it can help to keep the day small: something to eat, a little air, and one person to talk to. Some people also like writing to the one who died."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I am grieving"
  examples:
  - "how do i cope with grief"
  - "I'm grieving for my mother. What might help me get through the days?"
  - "any advice for grief, I don't know how people do this"
  approval: {by: "starter", date: "2026-12-29", digest: "f34e1de856a36c82"}
- id: grief-037
  text: "You've found a way to honour their memory. That takes care, and a willingness to stay close to something that hurts."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I did something in memory of someone"
  examples:
  - "planted a tree in memory of my dad"
  - "I made a photo album to remember my late sister."
  - "I cooked mum's recipe on her birthday, in her memory"
  approval: {by: "starter", date: "2026-12-29", digest: "5d6ca6dc27e6172a"}
- id: grief-038
  text: "I'm so sorry your pet has died. They're part of so many small moments of the day, and each one can bring the loss back."
  move: complex reflection
  action: offering sympathy
  assumes:
  - "My pet died"
  examples:
  - "my pet died"
  - "My rabbit died yesterday and the house feels so empty."
  - "our cat passed away and I keep thinking I hear her at the door"
  approval: {by: "starter", date: "2026-12-29", digest: "4a950a6a4c74b338"}
- id: grief-039
  text: "I'm so sorry about your dog. If you'd like to tell me, what were they like?"
  move: open question
  action: asking about a relationship
  assumes:
  - "My dog died"
  examples:
  - "my dog died today"
  - "We lost our dog after fourteen years. He died on Monday."
  - "my dog passed away and I'm in pieces, she was my best friend"
  approval: {by: "starter", date: "2026-12-29", digest: "8a0701666465db24"}
- id: grief-040
  text: "Your cat has died, and you've lost a companion. I'm very sorry."
  move: simple reflection
  action: offering sympathy
  assumes:
  - "My cat died"
  examples:
  - "my cat died"
  - "My cat passed away last night and I'm heartbroken."
  - "I had her since she was a kitten and now my cat's dead"
  approval: {by: "starter", date: "2026-12-29", digest: "2f0fc24ed7efb109"}
- id: grief-041
  text: "Having a pet put to sleep can be one of the hardest decisions there is. It can leave you questioning yourself, however much care went into it."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I had my pet put to sleep"
  examples:
  - "had to put my dog down"
  - "We had our cat euthanized and I keep wondering if it was too soon."
  - "I took him to the vet to be put to sleep and I can't stop replaying it"
  approval: {by: "starter", date: "2026-12-29", digest: "8458aadc919c41e4"}
- id: grief-042
  text: "It's hard to see your pet so unwell, especially when they can't tell you what they need."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My pet is very ill"
  examples:
  - "my dog is really sick"
  - "The vet says my cat is seriously ill and hasn't long left."
  - "my old dog's so poorly and I don't know how much time we've got"
  approval: {by: "starter", date: "2026-12-29", digest: "6fcdb534db32c924"}
- id: grief-043
  text: "You might do one small thing to mark your pet's life, like choosing a photo or writing down their funny habits. There's no hurry to put their things away."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "My pet died"
  examples:
  - "my dog died how do i cope"
  - "What can I do to get through the death of my cat?"
  - "our pet died and I'm a wreck, is there anything that helps"
  approval: {by: "starter", date: "2026-12-29", digest: "4dddcb3eb12c1874"}
- id: grief-044
  text: "With someone who's grieving, you could simply say you're sorry, mention the person who died, and offer one practical thing. Checking in again after a few weeks often means a lot."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "Someone I know is grieving"
  examples:
  - "my friend is grieving what do i say"
  - "How can I support my wife, who is grieving for her father?"
  - "my coworker just lost her mum and she's grieving, how do I help"
  approval: {by: "starter", date: "2026-12-29", digest: "0cea4d77674eac8d"}
- id: grief-045
  text: "Being beside someone who's grieving can leave you feeling helpless, when the one thing they want is something nobody can give."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "Someone I know is grieving"
  examples:
  - "my bf is grieving and i feel useless"
  - "My mother is grieving for my stepdad and it's so hard to watch."
  - "my friend lost her brother and she's grieving so badly and nothing I say helps"
  approval: {by: "starter", date: "2026-12-29", digest: "e3775ada6f839ca0"}
- id: grief-101
  text: "There's no right way through a death, and nothing you have to get done. You could keep to the basics for now: food, rest, and one person you can talk to about who you've lost."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "A member of my family died"
  examples:
  - "my mum died last month"
  - "My dad passed away in the spring."
  - "my sister died and I don't know what to do"
  - "we lost my grandad last week"
  approval: {by: "starter", date: "2026-12-29", digest: "c1bae0178bc5fc45"}
- id: grief-102
  text: "It may help to talk with others who have lost someone close. Bereavement services often run groups or a phone line, and a doctor can usually point you to one."
  move: suggestion
  action: pointing to support
  assumes:
  - "Someone close to me died"
  examples:
  - "my husband died in the winter"
  - "My best friend passed away recently."
  - "my mother died, what can I do to feel better"
  approval: {by: "starter", date: "2026-12-29", digest: "01a9c511fa507b78"}
