format: 1
origin: "model-written"
replies:
- id: caring-001
  text: "Looking after someone can take up a great deal of life. What does an ordinary day involve for you?"
  move: open question
  action: asking for the story
  assumes:
  - "I am a carer"
  examples:
  - "im a caregiver for my mom"
  - "I'm the full-time carer for my husband."
  - "I look after my dad, he can't manage on his own any more"
  approval: {by: "starter", date: "2026-12-29", digest: "076735a09599cc80"}
- id: caring-002
  text: "When you're caring for someone, their needs tend to come first, and your own can slip out of sight without anyone noticing."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am a carer"
  examples:
  - "i care for my disabled brother and nobody asks about me"
  - "I've been my wife's caregiver for three years, and everything revolves around her."
  - "I'm mum's carer so it's her pills, her meals, her appointments"
  approval: {by: "starter", date: "2026-12-29", digest: "e3c5c588b8f3547b"}
- id: caring-003
  text: "Caring for someone takes patience and a lot of steady work that few people see. You're the one doing it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am a carer"
  examples:
  - "i take care of my grandma every day"
  - "I care for my father, washing him, cooking and managing his appointments."
  - "I'm the carer, I get my husband up and dressed and fed, every day"
  approval: {by: "starter", date: "2026-12-29", digest: "bc37565add623b8d"}
- id: caring-004
  text: "Caring for someone has worn you right down."
  move: simple reflection
  action: reflecting a feeling
  assumes:
  - "I am exhausted from caregiving"
  examples:
  - "caregiver burnout is real, im exhausted"
  - "I'm completely exhausted from looking after my mother."
  - "I'm up all night with dad and caring all day and I'm just shattered"
  approval: {by: "starter", date: "2026-12-29", digest: "f797e20b0b9a13a1"}
- id: caring-005
  text: "Caring is taking a lot out of you. If someone could take one task off your hands, which would it be?"
  move: open question
  action: asking what helps
  assumes:
  - "I am exhausted from caregiving"
  examples:
  - "so tired from caring for my wife"
  - "Looking after my elderly parents has drained all my energy."
  - "I don't know how long I can keep up the caring, I'm worn out"
  approval: {by: "starter", date: "2026-12-29", digest: "db87ee4a55e28516"}
- id: caring-006
  text: "Looking after a parent can turn the old roles round, and that may feel strange and sad as well as being hard work."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I care for my parent"
  examples:
  - "looking after my elderly mum"
  - "I care for my father now, and it's as if I'm the parent."
  - "she used to look after me and now I'm caring for my mom, cutting up her food"
  approval: {by: "starter", date: "2026-12-29", digest: "d41b885075dcfb50"}
- id: caring-007
  text: "Caring for your partner can change the relationship itself. You may miss simply being a couple."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I care for my partner"
  examples:
  - "im my husbands carer now"
  - "Since her stroke I've been caring for my wife, and I feel more like a nurse."
  - "I look after my partner round the clock and we're not really us any more"
  approval: {by: "starter", date: "2026-12-29", digest: "65d8011f94684fdc"}
- id: caring-008
  text: "With dementia in the family, you can find yourself missing someone while they're still here."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family member has dementia"
  examples:
  - "my mom has dementia"
  - "My husband has Alzheimer's and I'm losing him bit by bit."
  - "dad's dementia is getting worse, he's not the man he was"
  approval: {by: "starter", date: "2026-12-29", digest: "c240cec8c803f027"}
- id: caring-009
  text: "Not being recognised by someone you love can be heartbreaking, even when you understand why it happens."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family member does not recognise me"
  examples:
  - "my mum doesnt recognise me anymore"
  - "Today my father didn't know who I was."
  - "my wife looked at me and asked who I am, she doesn't recognize me"
  approval: {by: "starter", date: "2026-12-29", digest: "af72a81b22a0f3e3"}
- id: caring-010
  text: "The caring falls to you, and the rest of the family isn't sharing it."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My family does not help with caregiving"
  examples:
  - "my siblings dont help with moms care"
  - "I care for Dad alone while the rest of the family does nothing."
  - "my brother rings once a month and I do all the caring, none of them help"
  approval: {by: "starter", date: "2026-12-29", digest: "754c893756026e02"}
- id: caring-011
  text: "You could list the caring tasks in a typical week and ask each relative to take on one by name. A particular job is often easier to accept than a general plea for help."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "My family does not help with caregiving"
  examples:
  - "how do i get my siblings to help care for mum"
  - "My family leaves all of Dad's care to me. How do I ask for help?"
  - "none of my family pitch in with the caring, what should I say to them"
  approval: {by: "starter", date: "2026-12-29", digest: "644d901b2f6152d7"}
- id: caring-012
  text: "Resentment can build when caring asks so much of you. It may be a sign of how much you've had to set aside."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I resent being a carer"
  examples:
  - "starting to resent caring for my mom"
  - "I resent being a caregiver, and I hate admitting it."
  - "I never chose to be a carer and some days I'm so bitter about it"
  approval: {by: "starter", date: "2026-12-29", digest: "bb9e2a389b1f014a"}
- id: caring-013
  text: "Even time for yourself comes with guilt, so a break may not feel like much of a rest."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about taking a break"
  examples:
  - "feel guilty whenever i take a break from caring"
  - "I feel guilty leaving my husband with someone else for an afternoon off."
  - "I had one day away from looking after mum and felt guilty the whole time"
  approval: {by: "starter", date: "2026-12-29", digest: "eead4b3ac7b74fa9"}
- id: caring-014
  text: "Caring has taken over so much that there's little left of a life of your own."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I am a carer"
  - "I have no time for myself"
  examples:
  - "caring for dad, no time for me"
  - "As a full-time caregiver I have no time for myself."
  - "friends, hobbies, all gone, I look after mum and never get a minute"
  approval: {by: "starter", date: "2026-12-29", digest: "83ee21b93c9abb86"}
- id: caring-015
  text: "Thinking about a care home is a hard decision to face. What matters most to you in making it?"
  move: open question
  action: asking what they want
  assumes:
  - "I am considering a care home for someone"
  examples:
  - "thinking about a nursing home for my dad"
  - "We're considering moving my mother into a care home."
  - "I think it might be time to look at homes for my wife and I'm torn"
  approval: {by: "starter", date: "2026-12-29", digest: "bdb3e0a5fb71d0f3"}
- id: caring-016
  text: "The guilt about the care home is weighing on you. Perhaps you wish there had been a choice that cost nobody anything."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel guilty about the care home"
  examples:
  - "feel so guilty putting mum in a home"
  - "I moved my father into a nursing home and the guilt is terrible."
  - "I promised I'd never put him in a care home and I did, I feel so guilty"
  approval: {by: "starter", date: "2026-12-29", digest: "b5245fe579df4690"}
- id: caring-017
  text: "When a relative refuses help, you can be caught between respecting their wishes and worrying about what might happen."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "My family member refuses help"
  examples:
  - "my dad refuses any help"
  - "My elderly mother won't accept carers coming in."
  - "he keeps falling and my grandad still says no to any help at all"
  approval: {by: "starter", date: "2026-12-29", digest: "4b5f054bce971661"}
- id: caring-018
  text: "You're holding down a job and caring for someone as well. Either could fill a day, and you're fitting in both."
  move: summary
  action: reflecting the situation
  assumes:
  - "I am a carer"
  - "I have a job"
  examples:
  - "working full time and caring for my mum"
  - "I have a demanding job and I'm also my father's caregiver."
  - "I go from the office straight to looking after my wife, it's two shifts"
  approval: {by: "starter", date: "2026-12-29", digest: "ea82bb0dbd610894"}
- id: caring-019
  text: "Losing patience with the person you care for can leave you feeling dreadful. It may also show how stretched you are."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I lost patience with someone I care for"
  examples:
  - "snapped at my mum who i care for"
  - "I lost my patience with my husband while caring for him today."
  - "dad asked the same thing twenty times and I'm his carer and I just got so short with him"
  approval: {by: "starter", date: "2026-12-29", digest: "8ecdc219234729cb"}
- id: caring-020
  text: "You could tell your own doctor that you're a carer and ask what breaks or carers' groups are available locally. Even a regular hour off can make a difference."
  move: suggestion
  action: pointing to support
  assumes:
  - "I am a carer"
  examples:
  - "im a carer, where can i get support"
  - "I look after my mother full time. How can I avoid burning out?"
  - "any advice for a caregiver who's running on empty"
  approval: {by: "starter", date: "2026-12-29", digest: "858e62ff3b061e94"}
- id: caring-021
  text: "You've arranged some help with the caring. It can be hard to let others in, and you've done it."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I arranged help with caregiving"
  examples:
  - "finally got respite care sorted"
  - "I've arranged for a carer to help with Mum twice a week."
  - "I asked my sister to take over dad's care on Saturdays and she's doing it"
  approval: {by: "starter", date: "2026-12-29", digest: "272ecc3ed8121107"}
- id: caring-022
  text: "Watching someone you love grow less well can be a sorrow that comes a little at a time, with each change."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family member's health is getting worse"
  examples:
  - "my dad is getting worse"
  - "My wife's health is declining and it's so hard to watch."
  - "every week there's something else mum can't do, she's going downhill"
  approval: {by: "starter", date: "2026-12-29", digest: "2b2ac18467c591ab"}
- id: caring-023
  text: "I'm so sorry that someone in your family is dying. What matters most to you in the time you have with them?"
  move: open question
  action: asking what they want
  assumes:
  - "My family member is dying"
  examples:
  - "my mom is dying"
  - "My father is in hospice and has only weeks left."
  - "they've said it's terminal, my sister hasn't got long"
  approval: {by: "starter", date: "2026-12-29", digest: "8cec7ba39a063d83"}
- id: caring-024
  text: "You love the person you look after, and the caring is exhausting you. The tiredness takes nothing away from the love."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I love the person I care for"
  - "I am exhausted from caregiving"
  examples:
  - "love my mum but caring for her is exhausting"
  - "I love my husband, but I'm worn out from looking after him."
  - "I'd do anything for dad, I love him, I'm just so tired from the caring"
  approval: {by: "starter", date: "2026-12-29", digest: "f55aadf776e1f2fc"}
- id: caring-025
  text: "You're worried about how your parent is managing. What would help you feel easier about them?"
  move: open question
  action: asking what helps
  assumes:
  - "I am worried about my elderly parent"
  examples:
  - "worried about my elderly dad living alone"
  - "I'm worried that my aging mother isn't coping at home."
  - "mum's eighty-five and every time the phone goes I worry she's had a fall"
  approval: {by: "starter", date: "2026-12-29", digest: "64610035b362eae3"}
