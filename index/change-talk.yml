format: 1
origin: "model-written"
replies:
- id: change-talk-001
  text: "You feel fine, so from where you stand it may be hard to see why anything should change."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I feel fine"
  examples:
  - "I feel fine though"
  - "um, I mean, I feel fine, I don't, I don't feel sick or anything"
  - "well I, uh, I feel fine so I don't see why"
  approval: {by: "starter", date: "2026-12-29", digest: "c7cfb5670ab7f223"}
- id: change-talk-002
  text: "You feel fine as things are. What would be the first sign, for you, that something needed a second look?"
  move: open question
  action: asking for their view
  assumes:
  - "I feel fine"
  examples:
  - "honestly I feel fine"
  - "but I, um, I feel fine, nothing's bothering me"
  - "yeah, no, I feel, I feel perfectly fine"
  approval: {by: "starter", date: "2026-12-29", digest: "ec218721394adba9"}
- id: change-talk-003
  text: "You see yourself as healthy, and any talk of risk may seem as if it is about somebody else."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am healthy"
  examples:
  - "I'm pretty healthy"
  - "um, I'm, I'm a healthy person, I never get sick"
  - "I mean I'm, uh, I'm in good health"
  approval: {by: "starter", date: "2026-12-29", digest: "b0677c5fd95d1178"}
- id: change-talk-004
  text: "Your health is good. What does it let you do that you would most hate to lose?"
  move: open question
  action: asking what they want
  assumes:
  - "I am healthy"
  examples:
  - "my health is good"
  - "well, um, I'm healthy, I'm really healthy"
  - "I've, uh, I'm healthy as far as I know"
  approval: {by: "starter", date: "2026-12-29", digest: "8881386a203e700b"}
- id: change-talk-005
  text: "That is new to you, and it may take a moment to work out where it fits."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I did not know that"
  examples:
  - "I didn't know that"
  - "oh, um, I didn't, I didn't know that"
  - "huh, wow, I, I had no idea"
  approval: {by: "starter", date: "2026-12-29", digest: "15e804230d4cedc2"}
- id: change-talk-006
  text: "You hadn't known that before. What do you make of it now?"
  move: open question
  action: asking for their view
  assumes:
  - "I did not know that"
  examples:
  - "never knew that"
  - "really? um, no, I didn't know that"
  - "oh, I, uh, I wasn't aware of that at all"
  approval: {by: "starter", date: "2026-12-29", digest: "5c13571108e5c51b"}
- id: change-talk-007
  text: "It has caught you by surprise. You had a rather different picture in your head."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am surprised"
  examples:
  - "that surprises me"
  - "wow, um, I'm, I'm kind of surprised"
  - "I mean that's, uh, I'm shocked actually"
  approval: {by: "starter", date: "2026-12-29", digest: "a4041145e54d303a"}
- id: change-talk-008
  text: "That wasn't what you expected. Which part surprises you most?"
  move: open question
  action: asking for their view
  assumes:
  - "I am surprised"
  examples:
  - "I'm really surprised"
  - "oh, uh, that's, that's surprising to me"
  - "um, I guess I'm surprised it's that high"
  approval: {by: "starter", date: "2026-12-29", digest: "8fbc421fa3f2a925"}
- id: change-talk-009
  text: "That is frightening to think about, perhaps because it touches something you really don't want to lose."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "That scares me"
  examples:
  - "that scares me"
  - "um, yeah, that's, that scares me a little"
  - "I mean it's, uh, it's really scary to me"
  approval: {by: "starter", date: "2026-12-29", digest: "c123c40325caa121"}
- id: change-talk-010
  text: "It scares you. When you let yourself think about it, what do you most want to protect?"
  move: open question
  action: asking what they want
  assumes:
  - "That scares me"
  examples:
  - "that frightens me"
  - "well that, um, that kind of scares me"
  - "yeah, I, I get scared hearing that"
  approval: {by: "starter", date: "2026-12-29", digest: "f0a281b7d3026416"}
- id: change-talk-011
  text: "To you this is a small thing, and any fuss about it probably feels out of proportion."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is not a big deal"
  examples:
  - "it's not a big deal"
  - "I mean, um, it's not, it's not that big a deal"
  - "like, I don't, it's really no big deal"
  approval: {by: "starter", date: "2026-12-29", digest: "9766b152b88092fc"}
- id: change-talk-012
  text: "It doesn't seem a big deal to you. What would have to happen for it to become one?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "It is not a big deal"
  examples:
  - "no big deal really"
  - "uh, it's just, it's not a big deal to me"
  - "I just, um, it isn't such a big deal"
  approval: {by: "starter", date: "2026-12-29", digest: "7466544b82408c4a"}
- id: change-talk-013
  text: "It gives you a way to unwind, and any change would have to leave room for that."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It helps me relax"
  examples:
  - "it helps me relax"
  - "um, it just, it relaxes me, you know"
  - "well it, uh, it helps me unwind after work"
  approval: {by: "starter", date: "2026-12-29", digest: "799d2edd742be2c6"}
- id: change-talk-014
  text: "Being able to relax matters. What else, if anything, gives you some of that same ease?"
  move: open question
  action: asking what helps
  assumes:
  - "It helps me relax"
  examples:
  - "it relaxes me"
  - "I mean it, um, it helps me relax at night"
  - "it's, it's how I relax, I guess"
  approval: {by: "starter", date: "2026-12-29", digest: "96528d5e45135a20"}
- id: change-talk-015
  text: "You get real enjoyment from it, and that is part of the picture too."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I like it"
  examples:
  - "I just like it"
  - "um, I like it, I, I enjoy it"
  - "well I, uh, I really do like it"
  approval: {by: "starter", date: "2026-12-29", digest: "386201873d3f37b6"}
- id: change-talk-016
  text: "There are things you like about it. What are the best parts, and what is less good?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I like it"
  examples:
  - "I enjoy it"
  - "I mean, I, I like it, it's fun"
  - "uh, I don't know, I like doing it"
  approval: {by: "starter", date: "2026-12-29", digest: "f3e9c520c9f0efdd"}
- id: change-talk-017
  text: "Among your friends it is simply normal, so doing anything different could mean standing out."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "All my friends do it"
  examples:
  - "all my friends do it"
  - "I mean, um, all my, all my friends do it too"
  - "like, all of my friends, uh, they all do it"
  approval: {by: "starter", date: "2026-12-29", digest: "f0f09d90fd4e7cd2"}
- id: change-talk-018
  text: "Your friends all do it. How do you think they would take it if you chose differently?"
  move: open question
  action: asking about a relationship
  assumes:
  - "All my friends do it"
  examples:
  - "every one of my friends does it"
  - "well, uh, all my friends are doing it"
  - "it's, um, it's what all my friends do"
  approval: {by: "starter", date: "2026-12-29", digest: "dc895d2bad325a39"}
- id: change-talk-019
  text: "You keep it to weekends, and that line may be part of how you know it's under control."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I only do it on weekends"
  examples:
  - "I only do it on weekends"
  - "um, it's just, I only do it on the weekend"
  - "not, uh, not in the week, I only do it weekends"
  approval: {by: "starter", date: "2026-12-29", digest: "e9b7f757a81f5d8e"}
- id: change-talk-020
  text: "It's a weekend thing for you. What does a typical weekend look like?"
  move: open question
  action: asking for the story
  assumes:
  - "I only do it on weekends"
  examples:
  - "I do it at weekends only"
  - "well I, I only really do it on weekends"
  - "uh, just weekends, that's the only time I do it"
  approval: {by: "starter", date: "2026-12-29", digest: "bc814c8fc261e64c"}
- id: change-talk-021
  text: "Being healthy is something you want for yourself, whatever anyone else may have to say about it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to be healthy"
  examples:
  - "I want to be healthy"
  - "um, I just, I want to be healthier"
  - "I mean I do, uh, I do want to stay healthy"
  approval: {by: "starter", date: "2026-12-29", digest: "c66683a5efec545c"}
- id: change-talk-022
  text: "You want good health. What would it make possible in your everyday life?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to be healthy"
  examples:
  - "I'd like to be healthier"
  - "well, I, I wanna be healthy, you know"
  - "uh, mainly I want to get healthy"
  approval: {by: "starter", date: "2026-12-29", digest: "f22567c22f424c87"}
- id: change-talk-023
  text: "Being there for your children matters deeply, and that makes looking after yourself about them as well."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to be there for my kids"
  examples:
  - "I want to be there for my kids"
  - "um, I wanna, I wanna be around for my kids"
  - "my kids, I, I want to be there for them"
  approval: {by: "starter", date: "2026-12-29", digest: "2c0debb8a0f5abc0"}
- id: change-talk-024
  text: "You want to be there for your children. Which moments do you most want to be part of?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to be there for my kids"
  examples:
  - "I want to be around for my children"
  - "I just, uh, I want to be there when my kids grow up"
  - "well, um, I wanna be there for my kids"
  approval: {by: "starter", date: "2026-12-29", digest: "f447f1bd689dc53d"}
- id: change-talk-025
  text: "Cutting back is something you can picture yourself doing."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I could cut back"
  examples:
  - "I could cut back"
  - "um, I guess I could, I could cut back a little"
  - "maybe, uh, I could probably cut down some"
  approval: {by: "starter", date: "2026-12-29", digest: "f4039bc3f18ecf84"}
- id: change-talk-026
  text: "Cutting back seems possible. What would a realistic first step look like for you?"
  move: open question
  action: asking about next steps
  assumes:
  - "I could cut back"
  examples:
  - "I could cut down a bit"
  - "well I, I could cut back, I suppose"
  - "yeah, um, I think I can cut back"
  approval: {by: "starter", date: "2026-12-29", digest: "f1d8365e2721fbe8"}
- id: change-talk-027
  text: "That one feels within your reach. You can see yourself doing it."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I can do that"
  examples:
  - "I can do that"
  - "yeah, um, I can, I can do that"
  - "okay, uh, yeah, I think I could do that"
  approval: {by: "starter", date: "2026-12-29", digest: "26cb96624da35445"}
- id: change-talk-028
  text: "That feels doable to you. When and how would you like to begin?"
  move: open question
  action: asking about next steps
  assumes:
  - "I can do that"
  examples:
  - "sure, I can do that"
  - "um, yeah, that's, that's something I can do"
  - "oh I, I can definitely do that"
  approval: {by: "starter", date: "2026-12-29", digest: "1f77bdf0cae5a146"}
- id: change-talk-029
  text: "Stopping is hard, and it may take far more out of you than anyone can see from outside."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is hard to stop"
  examples:
  - "it's hard to stop"
  - "um, it's just, it's really hard to stop"
  - "I mean it's, uh, so hard to quit"
  approval: {by: "starter", date: "2026-12-29", digest: "1aa1b42e913c34a8"}
- id: change-talk-030
  text: "It is hard to stop. At which moments is the pull strongest?"
  move: open question
  action: asking for the story
  assumes:
  - "It is hard to stop"
  examples:
  - "stopping is really hard"
  - "well, I, I find it hard to stop"
  - "it's, um, it's not easy to just stop"
  approval: {by: "starter", date: "2026-12-29", digest: "7cac661d53976c8f"}
- id: change-talk-031
  text: "Your days are already full, so anything new would have to fit the life you actually have."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am too busy"
  examples:
  - "I'm too busy"
  - "um, I'm just, I'm so busy all the time"
  - "I mean with, uh, with everything I'm too busy"
  approval: {by: "starter", date: "2026-12-29", digest: "80f411fb56bb48b5"}
- id: change-talk-032
  text: "With so much going on, where in your week is there even a little room?"
  move: open question
  action: asking about next steps
  assumes:
  - "I do not have time"
  examples:
  - "I don't have time"
  - "um, I just, I don't have the time"
  - "there's, uh, I've got no time for it"
  approval: {by: "starter", date: "2026-12-29", digest: "865467963c8541d7"}
- id: change-talk-033
  text: "It slips your mind, which is easily done in the middle of an ordinary day."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "I forget"
  examples:
  - "I just forget"
  - "um, I, I forget sometimes"
  - "well I, uh, I keep forgetting to take it"
  approval: {by: "starter", date: "2026-12-29", digest: "3256340a8592272e"}
- id: change-talk-034
  text: "It gets forgotten sometimes. What is different on the days when you remember?"
  move: open question
  action: asking what helps
  assumes:
  - "I forget"
  examples:
  - "I keep forgetting"
  - "uh, half the time I, I forget"
  - "I mean to, um, and then I forget"
  approval: {by: "starter", date: "2026-12-29", digest: "fec5e5cd88cd4c15"}
- id: change-talk-035
  text: "Staying out of trouble matters to you. There are things you would rather not put at risk."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to get in trouble"
  examples:
  - "I don't want to get in trouble"
  - "um, I just, I don't wanna get in trouble"
  - "I mean I, uh, don't want to get in any more trouble"
  approval: {by: "starter", date: "2026-12-29", digest: "097b4c0c1278fbd6"}
- id: change-talk-036
  text: "You want to steer clear of trouble. Which parts of that are in your own hands?"
  move: open question
  action: asking for their view
  assumes:
  - "I do not want to get in trouble"
  examples:
  - "I want to stay out of trouble"
  - "like, I don't, I don't want to get into trouble"
  - "uh, I don't wanna be in trouble"
  approval: {by: "starter", date: "2026-12-29", digest: "312c383fa6db9b53"}
- id: change-talk-037
  text: "You have your eye on college, and that gives you something to measure today's choices against."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to go to college"
  examples:
  - "I want to go to college"
  - "um, I wanna, I wanna go to college someday"
  - "well I'm, uh, hoping to go to college"
  approval: {by: "starter", date: "2026-12-29", digest: "0427448fa8642874"}
- id: change-talk-038
  text: "College is where you want to be. How does the way things are going fit with that?"
  move: open question
  action: asking for their view
  assumes:
  - "I want to go to college"
  examples:
  - "I'd like to go to college"
  - "I mean I, I do want to get into college"
  - "uh, after school I want to go to college"
  approval: {by: "starter", date: "2026-12-29", digest: "f5c581c69bbc3d9a"}
- id: change-talk-039
  text: "Your family matters a great deal, and they are probably in your mind whenever you weigh up a choice."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "My family is important to me"
  examples:
  - "my family is important to me"
  - "um, my family, they're, they're everything to me"
  - "well, uh, family is the most important thing to me"
  approval: {by: "starter", date: "2026-12-29", digest: "dc09d7ae39869fb4"}
- id: change-talk-040
  text: "Your family means a lot to you. How does what we're talking about touch them, if at all?"
  move: open question
  action: asking about the impact
  assumes:
  - "My family is important to me"
  examples:
  - "my family means the world to me"
  - "I mean my, my family comes first"
  - "uh, I really care about my family"
  approval: {by: "starter", date: "2026-12-29", digest: "52c0bfd56a6f4cba"}
- id: change-talk-041
  text: "Being active has been part of your life before, so you know that side of you exists."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I used to be active"
  examples:
  - "I used to be active"
  - "um, I used to, I used to be really active"
  - "I was, uh, I used to work out a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "d3ead04f71b13a81"}
- id: change-talk-042
  text: "Think back to when you were active. What did you enjoy most about it?"
  move: open question
  action: asking for the story
  assumes:
  - "I used to be active"
  examples:
  - "I used to exercise all the time"
  - "well I, I was pretty active before"
  - "uh, I used to be active, played sports"
  approval: {by: "starter", date: "2026-12-29", digest: "bb4671a3d4606910"}
- id: change-talk-043
  text: "You want to make your own decisions, and being pushed probably makes you less inclined to budge."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not like being told what to do"
  examples:
  - "I don't like being told what to do"
  - "um, I just, I hate people telling me what to do"
  - "look, I, I don't like being told what to do"
  approval: {by: "starter", date: "2026-12-29", digest: "3c11a53e35250d78"}
- id: change-talk-044
  text: "Being told what to do doesn't sit well with you. Left entirely to yourself, what would you choose?"
  move: open question
  action: asking what they want
  assumes:
  - "I do not like being told what to do"
  examples:
  - "I hate being told what to do"
  - "I don't, uh, don't like anyone telling me what to do"
  - "like, I, I can't stand being bossed around"
  approval: {by: "starter", date: "2026-12-29", digest: "1b90e8e5ba836054"}
- id: change-talk-045
  text: "Part of you thinks you should, though wanting to may be another matter."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I guess I should"
  examples:
  - "I guess I should"
  - "um, yeah, I guess I, I probably should"
  - "well, I, I suppose I should"
  approval: {by: "starter", date: "2026-12-29", digest: "f2b2c22475e865ed"}
- id: change-talk-046
  text: "You suppose you should. What would be your own best reason for doing it?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I guess I should"
  examples:
  - "I probably should"
  - "I mean, uh, I guess I ought to"
  - "yeah I, I know I should, I guess"
  approval: {by: "starter", date: "2026-12-29", digest: "c6bcc82ffbafb669"}
- id: change-talk-047
  text: "As you see it there is no problem here, and you would like your own view to count."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I do not have a problem"
  examples:
  - "I don't have a problem"
  - "um, I don't, I don't think I have a problem"
  - "look, I, I haven't got a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "0334cbd7640e5e78"}
- id: change-talk-048
  text: "You don't see a problem. How would you be able to tell if that changed?"
  move: open question
  action: asking for their view
  assumes:
  - "I do not have a problem"
  examples:
  - "it's not a problem for me"
  - "I mean it's, uh, not like I have a problem"
  - "no, I, I really don't have a problem"
  approval: {by: "starter", date: "2026-12-29", digest: "f9218a297cae6901"}
- id: change-talk-049
  text: "You feel in charge of it, and that the choice to stop stays with you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I can stop whenever I want"
  examples:
  - "I can stop whenever I want"
  - "um, I can, I can quit any time I want"
  - "I mean I, uh, could stop whenever I wanted"
  approval: {by: "starter", date: "2026-12-29", digest: "fdc5c16154fca8a8"}
- id: change-talk-050
  text: "You aren't ready at this point, and the timing is yours to decide."
  move: complex reflection
  action: respecting their choice
  assumes:
  - "I am not ready"
  examples:
  - "I'm not ready"
  - "um, I'm just, I'm not ready yet"
  - "I don't, uh, don't think I'm ready for that"
  approval: {by: "starter", date: "2026-12-29", digest: "82c2b20aac9812ee"}
- id: change-talk-051
  text: "It doesn't feel like the time. What would need to be different for you to feel ready?"
  move: open question
  action: asking about confidence
  assumes:
  - "I am not ready"
  examples:
  - "not ready right now"
  - "well I, I'm not really ready to quit"
  - "uh, no, I'm, I'm not ready"
  approval: {by: "starter", date: "2026-12-29", digest: "5ce3ec72cf83f62e"}
- id: change-talk-052
  text: "You feel ready. For you, the time to do something has come."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I am ready to change"
  examples:
  - "I'm ready to change"
  - "um, I think I'm, I'm ready to make a change"
  - "yeah, uh, I'm ready for a change"
  approval: {by: "starter", date: "2026-12-29", digest: "ca170cb9b2a1acb8"}
- id: change-talk-053
  text: "Stopping isn't what you want, and you are being straight about that. The decision belongs to you."
  move: complex reflection
  action: respecting their choice
  assumes:
  - "I do not want to stop"
  examples:
  - "I don't want to stop"
  - "um, I don't, I don't really wanna quit"
  - "honestly I, uh, I don't want to give it up"
  approval: {by: "starter", date: "2026-12-29", digest: "f4747042840c83ce"}
- id: change-talk-054
  text: "You have reached the point of wanting to be done with it."
  move: simple reflection
  action: reflecting a wish
  assumes:
  - "I want to stop"
  examples:
  - "I want to stop"
  - "um, I do, I do want to quit"
  - "I really, uh, I wanna stop doing it"
  approval: {by: "starter", date: "2026-12-29", digest: "297578d65ebc2611"}
- id: change-talk-055
  text: "You want to stop. What are your biggest reasons?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I want to stop"
  examples:
  - "I'd like to quit"
  - "well I, I want to stop, I do"
  - "uh, yeah, I want to give it up"
  approval: {by: "starter", date: "2026-12-29", digest: "b1d8f7bfe0a5673a"}
- id: change-talk-056
  text: "Carrying on as you are no longer sits right with you. Something has to give."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I need to change"
  examples:
  - "I need to change"
  - "um, I know I, I need to make some changes"
  - "I've, uh, I've got to change something"
  approval: {by: "starter", date: "2026-12-29", digest: "63a4983b5a58aa37"}
- id: change-talk-057
  text: "You see a need for change. Where would you most like it to begin?"
  move: open question
  action: asking about next steps
  assumes:
  - "I need to change"
  examples:
  - "I have to make a change"
  - "yeah, I, I really need to change"
  - "I guess, um, I need to change things"
  approval: {by: "starter", date: "2026-12-29", digest: "48291e50d8b7f874"}
- id: change-talk-058
  text: "You have put effort into this before, so you come to it knowing something about what it takes."
  move: complex reflection
  action: affirming a strength
  assumes:
  - "I have tried before"
  examples:
  - "I've tried before"
  - "um, I've, I've tried that before"
  - "well I, uh, I tried a couple of times"
  approval: {by: "starter", date: "2026-12-29", digest: "afc893144ca6328b"}
- id: change-talk-059
  text: "You have had a go at this before. What helped, even for a short while?"
  move: open question
  action: asking what helps
  assumes:
  - "I have tried before"
  examples:
  - "I have tried in the past"
  - "I mean I, I tried once before"
  - "uh, yeah, I've tried it a few times"
  approval: {by: "starter", date: "2026-12-29", digest: "32abce4af0e062dd"}
- id: change-talk-060
  text: "It didn't work, and that can make it harder to put your hopes into another try."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It did not work"
  examples:
  - "it didn't work"
  - "um, I tried and it, it didn't work"
  - "yeah that, uh, that just didn't work for me"
  approval: {by: "starter", date: "2026-12-29", digest: "e9ce5299de60e55f"}
- id: change-talk-061
  text: "You have managed to stop before. That took something, and the experience is still yours to draw on."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have quit before"
  examples:
  - "I've quit before"
  - "um, I did, I quit once for six months"
  - "I, uh, I stopped for a year before"
  approval: {by: "starter", date: "2026-12-29", digest: "a88d43ebd3fc69ab"}
- id: change-talk-062
  text: "You doubt whether you can manage it, and that doubt may be one of the biggest hurdles."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not know if I can do it"
  examples:
  - "I don't know if I can do it"
  - "um, I'm not, I'm not sure I can do it"
  - "I just, uh, don't know if I could"
  approval: {by: "starter", date: "2026-12-29", digest: "bceaee7ff1edd959"}
- id: change-talk-063
  text: "You aren't sure you can. What would give you a little more confidence?"
  move: open question
  action: asking about confidence
  assumes:
  - "I do not know if I can do it"
  examples:
  - "not sure I can manage it"
  - "well I, I don't know if I can"
  - "uh, I don't know if I'm able to do that"
  approval: {by: "starter", date: "2026-12-29", digest: "6c250fd0a6082a80"}
- id: change-talk-064
  text: "You are willing to give it a go, even without knowing how it will turn out."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I will try"
  examples:
  - "I'll try"
  - "um, okay, I'll, I'll give it a try"
  - "yeah, uh, I'll give it a shot"
  approval: {by: "starter", date: "2026-12-29", digest: "60b17278a8786188"}
- id: change-talk-065
  text: "You are prepared to try. What would give it the best chance of working?"
  move: open question
  action: asking about confidence
  assumes:
  - "I will try"
  examples:
  - "I'll give it a go"
  - "alright, I, I'm gonna try"
  - "well, um, I will try that"
  approval: {by: "starter", date: "2026-12-29", digest: "a3f84a3dae915709"}
- id: change-talk-066
  text: "You want to turn it over in your own time before deciding anything."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I will think about it"
  examples:
  - "I'll think about it"
  - "um, I'll, I'll have to think about it"
  - "okay, uh, I'm gonna give it some thought"
  approval: {by: "starter", date: "2026-12-29", digest: "80d44716ca197261"}
- id: change-talk-067
  text: "This is a new angle for you, and you are only just seeing how it looks from there."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I never thought about it"
  examples:
  - "I never thought about it"
  - "huh, um, I never, never really thought about it"
  - "I, uh, hadn't thought about it that way"
  approval: {by: "starter", date: "2026-12-29", digest: "4f5864c962ede386"}
- id: change-talk-068
  text: "It has become automatic, the sort of thing that can happen before you have really decided."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is a habit"
  examples:
  - "it's just a habit"
  - "um, it's, it's more of a habit"
  - "I guess it's, uh, a habit at this point"
  approval: {by: "starter", date: "2026-12-29", digest: "13aac56c4a682174"}
- id: change-talk-069
  text: "It has become a habit. What usually sets it going?"
  move: open question
  action: asking for the story
  assumes:
  - "It is a habit"
  examples:
  - "it's become a habit"
  - "well it's, it's a bad habit"
  - "uh, it's habit, you know, it's routine"
  approval: {by: "starter", date: "2026-12-29", digest: "895a50fe1d8a26ce"}
- id: change-talk-070
  text: "It is one of your ways of handling stress, so doing without could feel like losing a support."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It helps with my stress"
  examples:
  - "it helps with my stress"
  - "um, it, it takes my stress away"
  - "I mean it, uh, helps when I'm stressed out"
  approval: {by: "starter", date: "2026-12-29", digest: "6a15e112b6edd354"}
- id: change-talk-071
  text: "It fills the empty time. Perhaps part of what you are after is something to do."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do it when I am bored"
  examples:
  - "I do it when I'm bored"
  - "um, mostly I, I do it out of boredom"
  - "when I'm, uh, bored I just do it"
  approval: {by: "starter", date: "2026-12-29", digest: "380368e05c2e8bed"}
- id: change-talk-072
  text: "For you it is tied up with company, and the people may be a large part of the appeal."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is a social thing"
  examples:
  - "it's a social thing"
  - "um, it's more, it's just a social thing"
  - "I mean it's, uh, something I do socially"
  approval: {by: "starter", date: "2026-12-29", digest: "67c81490e25ae240"}
- id: change-talk-073
  text: "It seems to be everywhere you look, so it feels like an ordinary thing to do."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "Everyone does it"
  examples:
  - "everyone does it"
  - "I mean, um, everybody, everybody does it"
  - "like, it's, everyone's doing it"
  approval: {by: "starter", date: "2026-12-29", digest: "9b21313944c9189d"}
- id: change-talk-074
  text: "Belonging matters to you, and being the odd one out can feel like a high price."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to fit in"
  examples:
  - "I want to fit in"
  - "um, I just, I wanna fit in"
  - "like I, uh, I'm trying to fit in with them"
  approval: {by: "starter", date: "2026-12-29", digest: "f192689a2485bb0e"}
- id: change-talk-075
  text: "Those friendships matter, and any change would need to leave room for them."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to lose my friends"
  examples:
  - "I don't want to lose my friends"
  - "um, I don't, I don't wanna lose my friends"
  - "but I, uh, don't want to give up my friends"
  approval: {by: "starter", date: "2026-12-29", digest: "51e80cbbf9a0e319"}
- id: change-talk-076
  text: "By your own measure, the amount you drink is modest."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not drink that much"
  examples:
  - "I don't drink that much"
  - "um, I don't, I don't really drink a lot"
  - "I mean it's, uh, not like I drink much"
  approval: {by: "starter", date: "2026-12-29", digest: "a75191c2912b224f"}
- id: change-talk-077
  text: "It doesn't seem like much to you. What does your drinking look like in an ordinary week?"
  move: open question
  action: asking for the story
  assumes:
  - "I do not drink that much"
  examples:
  - "I don't drink very much"
  - "well I, I don't drink all that much"
  - "uh, no, I don't drink a whole lot"
  approval: {by: "starter", date: "2026-12-29", digest: "59c40d1240916e05"}
- id: change-talk-078
  text: "That label doesn't fit how you see yourself, and you don't need any label to talk about drinking."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I am not an alcoholic"
  examples:
  - "I'm not an alcoholic"
  - "um, I'm not, I'm not an alcoholic or anything"
  - "look, it's, uh, not like I'm an alcoholic"
  approval: {by: "starter", date: "2026-12-29", digest: "02551e227a517d61"}
- id: change-talk-079
  text: "By your own standards, the drinking sometimes goes further than you are comfortable with."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I drink too much"
  examples:
  - "I drink too much"
  - "um, I guess I, I drink too much sometimes"
  - "yeah, I'm, uh, probably drinking too much"
  approval: {by: "starter", date: "2026-12-29", digest: "b93a78886e55c848"}
- id: change-talk-080
  text: "You already know it does you harm, so another lecture is unlikely to be what you need."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I know it is bad for me"
  examples:
  - "I know it's bad for me"
  - "um, I know, I know it's not good for me"
  - "yeah, yeah, I, I know it's bad for my health"
  approval: {by: "starter", date: "2026-12-29", digest: "711d503d8173d7f0"}
- id: change-talk-081
  text: "You know it isn't good for you. Which of the effects matters most to you personally?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "I know it is bad for me"
  examples:
  - "I know it's unhealthy for me"
  - "I mean, uh, I know that it's bad for me"
  - "well I, I do know it's harming me"
  approval: {by: "starter", date: "2026-12-29", digest: "8c05cd5352c0a770"}
- id: change-talk-082
  text: "Your health is on your mind, and it is getting hard to brush that worry aside."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am worried about my health"
  examples:
  - "I'm worried about my health"
  - "um, I do, I worry about my health"
  - "my health, uh, that's what worries me"
  approval: {by: "starter", date: "2026-12-29", digest: "4617d1040b350de5"}
- id: change-talk-083
  text: "Illness is something you want to keep well away from. Your health is worth protecting to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to get sick"
  examples:
  - "I don't want to get sick"
  - "um, I don't, I don't wanna end up sick"
  - "I mean I, uh, don't want to get ill"
  approval: {by: "starter", date: "2026-12-29", digest: "f4d5b19b4e687390"}
- id: change-talk-084
  text: "You want plenty of years ahead of you, and probably have things you hope to do with them."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to live a long time"
  examples:
  - "I want to live a long time"
  - "um, I wanna, I wanna live a long life"
  - "well I'd, uh, like to live to be old"
  approval: {by: "starter", date: "2026-12-29", digest: "7d161c983173b855"}
- id: change-talk-085
  text: "The cost adds up, and that is money you could be using for something else."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "It costs a lot of money"
  examples:
  - "it costs a lot of money"
  - "um, it's, it's really expensive"
  - "I mean it, uh, costs me so much"
  approval: {by: "starter", date: "2026-12-29", digest: "513330ceee1cf1c7"}
- id: change-talk-086
  text: "It takes a fair amount of money. What would you rather spend that on?"
  move: open question
  action: asking what they want
  assumes:
  - "It costs a lot of money"
  examples:
  - "it's so expensive"
  - "well the, the money, it costs a lot"
  - "uh, it's costing me a fortune"
  approval: {by: "starter", date: "2026-12-29", digest: "d3c46a2e9e077f7c"}
- id: change-talk-087
  text: "You think about what others learn from watching you, and you want it to be something good."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to be a good example"
  examples:
  - "I want to be a good example"
  - "um, I wanna, I wanna set a good example for my kids"
  - "I'd, uh, like to be a good role model"
  approval: {by: "starter", date: "2026-12-29", digest: "fd0ee8520c9b0fb0"}
- id: change-talk-088
  text: "You care about the kind of parent you are, and you want your choices to match it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to be a good parent"
  examples:
  - "I want to be a good parent"
  - "um, I just, I wanna be a good mom"
  - "I, uh, I want to be a good dad to them"
  approval: {by: "starter", date: "2026-12-29", digest: "204e73c4d1a632c0"}
- id: change-talk-089
  text: "Your family's worry has reached you, and it might feel like care and pressure at once."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "My family is worried about me"
  examples:
  - "my family is worried about me"
  - "um, my family, they, they worry about me"
  - "I know my, uh, my family's concerned about me"
  approval: {by: "starter", date: "2026-12-29", digest: "b426d00073104e3a"}
- id: change-talk-090
  text: "Your doctor has had their say. What is your own view of it?"
  move: open question
  action: asking for their view
  assumes:
  - "My doctor told me to"
  examples:
  - "my doctor told me to"
  - "um, the, my doctor said I should"
  - "well my, uh, doctor told me I need to"
  approval: {by: "starter", date: "2026-12-29", digest: "5339fb037e268a1e"}
- id: change-talk-091
  text: "Being here wasn't your idea, so it would make sense to have doubts about what it can offer you."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I was told to come here"
  examples:
  - "I was told to come here"
  - "um, they, they made me come here"
  - "I'm only here because, uh, they told me to come"
  approval: {by: "starter", date: "2026-12-29", digest: "cb884c2451e27a41"}
- id: change-talk-092
  text: "Someone else wanted you here. What, if anything, would make the time useful to you?"
  move: open question
  action: asking what they want
  assumes:
  - "I was told to come here"
  examples:
  - "they sent me here"
  - "well I, I got told to come here"
  - "uh, my probation officer told me to come"
  approval: {by: "starter", date: "2026-12-29", digest: "02630c0cc3a91dc5"}
- id: change-talk-093
  text: "You want some breathing space, and to run your life without someone watching over it."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want people to leave me alone"
  examples:
  - "I want people to leave me alone"
  - "um, I just, I want everyone off my back"
  - "I wish they'd, uh, all just leave me alone"
  approval: {by: "starter", date: "2026-12-29", digest: "445601a94a247944"}
- id: change-talk-094
  text: "This is your decision to make, and you want that respected."
  move: simple reflection
  action: respecting their choice
  assumes:
  - "It is my choice"
  examples:
  - "it's my choice"
  - "um, it's, it's my life, my decision"
  - "look, uh, that's up to me, it's my choice"
  approval: {by: "starter", date: "2026-12-29", digest: "7ea0e9b124841d3f"}
- id: change-talk-095
  text: "You want probation behind you, and more of a say over your own life again."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to get off probation"
  examples:
  - "I want to get off probation"
  - "um, I just, I wanna be done with probation"
  - "I'm, uh, trying to get off probation"
  approval: {by: "starter", date: "2026-12-29", digest: "d9e5c80e0026ea53"}
- id: change-talk-096
  text: "Your freedom matters to you, and jail is a price you don't want to pay."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to go to jail"
  examples:
  - "I don't want to go to jail"
  - "um, I don't, I don't wanna go back to jail"
  - "I sure, uh, don't want to end up in jail"
  approval: {by: "starter", date: "2026-12-29", digest: "9e0b700ffb1142c6"}
- id: change-talk-097
  text: "Getting caught has brought this into the open, whether or not you were ready to look at it."
  move: complex reflection
  action: reflecting the situation
  assumes:
  - "I got caught"
  examples:
  - "I got caught"
  - "um, I, I got caught with it at school"
  - "well, uh, basically I got busted"
  approval: {by: "starter", date: "2026-12-29", digest: "334959e04c0ef1e2"}
- id: change-talk-098
  text: "You see it as a mistake, and would probably like to be known for more than that."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I made a mistake"
  examples:
  - "I made a mistake"
  - "um, I, I messed up, it was a mistake"
  - "yeah I, uh, made a stupid mistake"
  approval: {by: "starter", date: "2026-12-29", digest: "fe707d4b8e162a38"}
- id: change-talk-099
  text: "You don't want a repeat of that. What could you do to make one less likely?"
  move: open question
  action: asking about next steps
  assumes:
  - "I do not want it to happen again"
  examples:
  - "I don't want it to happen again"
  - "um, I never, never want that to happen again"
  - "I just, uh, don't want that happening again"
  approval: {by: "starter", date: "2026-12-29", digest: "d0a32c6077b7c6e6"}
- id: change-talk-100
  text: "Your job is something you want to protect, and that raises the stakes for you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to lose my job"
  examples:
  - "I don't want to lose my job"
  - "um, I can't, I don't wanna lose my job"
  - "I, uh, I really want to keep my job"
  approval: {by: "starter", date: "2026-12-29", digest: "6fc829112c750ed2"}
- id: change-talk-101
  text: "Your grades have slipped from where they were, and you have noticed."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "My grades have dropped"
  examples:
  - "my grades have dropped"
  - "um, my grades, they've, they've gone down"
  - "I mean my, uh, grades are slipping"
  approval: {by: "starter", date: "2026-12-29", digest: "b396cb70cf693f2b"}
- id: change-talk-103
  text: "You would like to lose some weight. What do you hope would be different in your life?"
  move: open question
  action: asking what they want
  assumes:
  - "I want to lose weight"
  examples:
  - "I want to lose weight"
  - "um, I'd, I'd like to lose some weight"
  - "well I, uh, wanna lose a few pounds"
  approval: {by: "starter", date: "2026-12-29", digest: "8adfb636312e91a4"}
- id: change-talk-104
  text: "Weight is one of the things on your mind, and any change would need to take that worry seriously."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I do not want to gain weight"
  examples:
  - "I don't want to gain weight"
  - "um, I don't, I don't wanna put on weight"
  - "if I quit, uh, I don't want to gain weight"
  approval: {by: "starter", date: "2026-12-29", digest: "685da0c41ece261d"}
- id: change-talk-105
  text: "Tiredness gets in the way. With so little energy, even a small effort can look large."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am too tired"
  examples:
  - "I'm too tired"
  - "um, by then I'm, I'm just too tired"
  - "I get home and, uh, I'm too exhausted"
  approval: {by: "starter", date: "2026-12-29", digest: "638141a15ea50840"}
- id: change-talk-106
  text: "Exercise holds little appeal, so anything you took up would have to feel like less of a chore."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not like exercise"
  examples:
  - "I don't like exercise"
  - "um, I just, I hate working out"
  - "I'm not, uh, I don't enjoy exercising"
  approval: {by: "starter", date: "2026-12-29", digest: "f01ac6ddefa2fb18"}
- id: change-talk-107
  text: "Walking is something you can see fitting into your life."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I could go for walks"
  examples:
  - "I could go for walks"
  - "um, I could, I could walk after dinner"
  - "maybe, uh, I could start walking"
  approval: {by: "starter", date: "2026-12-29", digest: "29f335520aea9616"}
- id: change-talk-108
  text: "You want to eat better, and probably have some ideas already about what that would mean for you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to eat better"
  examples:
  - "I want to eat better"
  - "um, I'd, I'd like to eat healthier"
  - "I do, uh, wanna start eating better"
  approval: {by: "starter", date: "2026-12-29", digest: "c225ffc2efe1ab1e"}
- id: change-talk-110
  text: "You aren't convinced you need it. What leads you to think so?"
  move: open question
  action: asking for their view
  assumes:
  - "I do not need it"
  examples:
  - "I don't need it"
  - "um, I don't, I don't think I need it"
  - "I mean I, uh, don't really need that"
  approval: {by: "starter", date: "2026-12-29", digest: "27c917ba2dd52fc9"}
- id: change-talk-111
  text: "You want to feel better than you do now, and that is a reason of your very own."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to feel better"
  examples:
  - "I want to feel better"
  - "um, I just, I wanna feel better"
  - "I'd, uh, like to feel better, you know"
  approval: {by: "starter", date: "2026-12-29", digest: "a58b605ed01a032d"}
- id: change-talk-112
  text: "You would like more energy. What is the first thing you would do with it?"
  move: open question
  action: asking what they want
  assumes:
  - "I want more energy"
  examples:
  - "I want more energy"
  - "um, I'd, I'd like to have more energy"
  - "I just, uh, wish I had more energy"
  approval: {by: "starter", date: "2026-12-29", digest: "92e138eaefd3d0fc"}
- id: change-talk-113
  text: "The first step is the unclear part, and without one the whole thing can look very big."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not know where to start"
  examples:
  - "I don't know where to start"
  - "um, I don't, I don't even know where to begin"
  - "I just, uh, wouldn't know where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "b6cd5a06bd5ea44c"}
- id: change-talk-114
  text: "You can see that support would make a difference, and saying so takes some honesty."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I need help"
  examples:
  - "I need help with this"
  - "um, I think I, I need some help"
  - "I guess, uh, I'm gonna need help"
  approval: {by: "starter", date: "2026-12-29", digest: "55f5a48ae44a7572"}
- id: change-talk-115
  text: "You would like to do this under your own steam. Your independence matters to you."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want to do it on my own"
  examples:
  - "I want to do it on my own"
  - "um, I'd, I'd rather do it myself"
  - "I just, uh, wanna do it by myself"
  approval: {by: "starter", date: "2026-12-29", digest: "c5b1640339fb2da7"}
- id: change-talk-116
  text: "Your family is behind you. What kind of help from them would be most useful?"
  move: open question
  action: asking what helps
  assumes:
  - "My family supports me"
  examples:
  - "my family supports me"
  - "um, my family, they're, they're really supportive"
  - "I've got, uh, my family backing me up"
  approval: {by: "starter", date: "2026-12-29", digest: "473f14396a4727ca"}
- id: change-talk-117
  text: "Nothing bad has come of it that you can see, so the warnings may feel a long way off."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "Nothing bad has happened"
  examples:
  - "nothing bad has happened"
  - "um, nothing, nothing bad's ever happened"
  - "I mean, uh, nothing bad has happened to me"
  approval: {by: "starter", date: "2026-12-29", digest: "517f373c06a5348c"}
- id: change-talk-118
  text: "It isn't troubling you, and you would need a reason of your own to see it differently."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am not worried"
  examples:
  - "I'm not worried"
  - "um, I'm not, I'm not really worried about it"
  - "no, uh, it doesn't worry me"
  approval: {by: "starter", date: "2026-12-29", digest: "d55325dba38c39e6"}
- id: change-talk-119
  text: "You had a lower figure in mind, so that number gives you something to think about."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "That number is higher than I thought"
  examples:
  - "that number's higher than I thought"
  - "wow, um, that's, that's a bigger number than I expected"
  - "I, uh, didn't think the number would be so high"
  approval: {by: "starter", date: "2026-12-29", digest: "37de1251a9fcadf3"}
- id: change-talk-120
  text: "It strikes you as a lot. What does seeing it that way bring up for you?"
  move: open question
  action: asking about feelings
  assumes:
  - "That is a lot"
  examples:
  - "that's a lot"
  - "oh, um, that's, that is a lot"
  - "yeah, uh, when you add it up that's a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "16346e19d2efe737"}
- id: change-talk-121
  text: "That makes sense to you. Where does it leave you?"
  move: open question
  action: asking for their view
  assumes:
  - "That makes sense"
  examples:
  - "that makes sense"
  - "um, yeah, that, that makes sense"
  - "okay, uh, I guess it makes sense"
  approval: {by: "starter", date: "2026-12-29", digest: "5ac41d1b05ca42de"}
- id: change-talk-122
  text: "You aren't convinced, and you would want something more solid before taking it on board."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I do not believe that"
  examples:
  - "I don't believe that"
  - "um, I don't, I don't really believe that"
  - "no, uh, I don't think that's true"
  approval: {by: "starter", date: "2026-12-29", digest: "8c4edc561bfee366"}
- id: change-talk-123
  text: "It gives you a good feeling, and that would be a real thing to give up."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It makes me feel good"
  examples:
  - "it makes me feel good"
  - "um, it just, it makes me feel good"
  - "I mean I, uh, feel good when I do it"
  approval: {by: "starter", date: "2026-12-29", digest: "e6a864a331e92bf9"}
- id: change-talk-124
  text: "You count on it for sleep, so changing it could raise the question of how you would rest."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It helps me sleep"
  examples:
  - "it helps me sleep"
  - "um, it, it helps me get to sleep"
  - "well it, uh, helps me fall asleep"
  approval: {by: "starter", date: "2026-12-29", digest: "28ee6f7b2b36ca7d"}
- id: change-talk-125
  text: "Fun matters to you, and a change that took it all away would be hard to want."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I want to have fun"
  examples:
  - "I just want to have fun"
  - "um, I'm, I just wanna have fun"
  - "like I, uh, want to have a good time"
  approval: {by: "starter", date: "2026-12-29", digest: "4dbca7282eec517f"}
- id: change-talk-126
  text: "You would miss it. Even a change you chose could come with some loss."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I would miss it"
  examples:
  - "I'd miss it"
  - "um, I would, I'd really miss it"
  - "I think, uh, I'd miss it a lot"
  approval: {by: "starter", date: "2026-12-29", digest: "1dd0f2ebce132fee"}
- id: change-talk-127
  text: "It is an occasional thing for you, and you would like it kept in proportion."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do not do it often"
  examples:
  - "I don't do it often"
  - "um, it's not, I don't do it very often"
  - "I only, uh, do it once in a while"
  approval: {by: "starter", date: "2026-12-29", digest: "21169421e93c8f39"}
- id: change-talk-128
  text: "It has a place in every one of your days, so any change would be one you'd notice."
  move: simple reflection
  action: reflecting the situation
  assumes:
  - "I do it every day"
  examples:
  - "I do it every day"
  - "um, pretty much, I do it every day"
  - "yeah I, uh, do it daily"
  approval: {by: "starter", date: "2026-12-29", digest: "eeef272dffede3d0"}
- id: change-talk-129
  text: "It has been with you a long time, and life without it may be hard to picture."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I have done it for years"
  examples:
  - "I've done it for years"
  - "um, I've, I've been doing it for years"
  - "I mean, uh, I've done this for twenty years"
  approval: {by: "starter", date: "2026-12-29", digest: "14fa153257eab164"}
- id: change-talk-130
  text: "The cravings pull at you, and in the moment they can drown out everything else."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I get cravings"
  examples:
  - "I get cravings"
  - "um, I get, I get these really bad cravings"
  - "it's, uh, the cravings, I keep getting them"
  approval: {by: "starter", date: "2026-12-29", digest: "42416a1c51d8791f"}
- id: change-talk-131
  text: "Saying no is the hard part, especially when there is only a moment to decide."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It is hard to say no"
  examples:
  - "it's hard to say no"
  - "um, it's, it's hard to say no to them"
  - "I, uh, have a hard time saying no"
  approval: {by: "starter", date: "2026-12-29", digest: "be3d416a41e46a32"}
- id: change-talk-132
  text: "You have already cut back. That is a change you made yourself."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I have cut back"
  examples:
  - "I've cut back"
  - "um, I have, I've cut down a lot"
  - "well I, uh, already cut back some"
  approval: {by: "starter", date: "2026-12-29", digest: "bcea4535230c4419"}
- id: change-talk-133
  text: "You have managed to cut back. How did you do it?"
  move: open question
  action: asking what helps
  assumes:
  - "I have cut back"
  examples:
  - "I've been cutting down"
  - "yeah I, I did cut back"
  - "uh, I've cut back since last time"
  approval: {by: "starter", date: "2026-12-29", digest: "3d945025e33fe350"}
- id: change-talk-134
  text: "Less is what you are aiming for, and that is a goal you can shape for yourself."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I want to cut back"
  examples:
  - "I want to cut back"
  - "um, I'd, I'd like to cut down"
  - "I do, uh, wanna cut back a bit"
  approval: {by: "starter", date: "2026-12-29", digest: "8bb015fda5f1e9f3"}
- id: change-talk-135
  text: "A limit is something you could set. What limit would feel right to you?"
  move: open question
  action: asking about next steps
  assumes:
  - "I could set a limit"
  examples:
  - "I could set a limit"
  - "um, maybe I, I could set myself a limit"
  - "I guess, uh, I could give myself a limit"
  approval: {by: "starter", date: "2026-12-29", digest: "f01a7a78ea2d8aa6"}
- id: change-talk-136
  text: "Your friends seem like people you could raise this with, so you might not be tackling it alone."
  move: complex reflection
  action: reflecting a plan
  assumes:
  - "I could talk to my friends"
  examples:
  - "I could talk to my friends"
  - "um, I guess I, I could talk to my friends"
  - "maybe, uh, I can tell my friends about it"
  approval: {by: "starter", date: "2026-12-29", digest: "1b7ad88c2fb662da"}
- id: change-talk-137
  text: "You have had enough of this, and may be starting to wonder what else is possible."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I am tired of it"
  examples:
  - "I'm tired of it"
  - "um, I'm just, I'm sick of it"
  - "I'm, uh, so fed up with it"
  approval: {by: "starter", date: "2026-12-29", digest: "645ee5b1fe79d17d"}
- id: change-talk-138
  text: "You can see where this could lead, and it is not the future you want."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to end up like that"
  examples:
  - "I don't want to end up like that"
  - "um, I don't, I don't wanna end up like that"
  - "no, uh, I never want to end up that way"
  approval: {by: "starter", date: "2026-12-29", digest: "39b4d7d5965ddf4d"}
- id: change-talk-139
  text: "You care about what your choices mean for other people, and you don't want anyone harmed."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to hurt anyone"
  examples:
  - "I don't want to hurt anyone"
  - "um, I'd never, I don't wanna hurt anybody"
  - "I, uh, wouldn't want to hurt someone"
  approval: {by: "starter", date: "2026-12-29", digest: "0b4a551a5ab63cf1"}
- id: change-talk-140
  text: "Your parents' opinion counts with you, and you would like to do right by them."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I do not want to disappoint my parents"
  examples:
  - "I don't want to disappoint my parents"
  - "um, I don't, I don't wanna let my parents down"
  - "my parents, uh, I'd hate to disappoint them"
  approval: {by: "starter", date: "2026-12-29", digest: "1e2214c4e4b9fc8a"}
- id: change-talk-141
  text: "Your baby's health matters to you, and you want to give them the best start you can."
  move: complex reflection
  action: reflecting a wish
  assumes:
  - "I want my baby to be healthy"
  examples:
  - "I want my baby to be healthy"
  - "um, I just, I want a healthy baby"
  - "of course I, uh, want my baby healthy"
  approval: {by: "starter", date: "2026-12-29", digest: "8edf4ac1a58ea888"}
- id: change-talk-142
  text: "It sits badly with you, perhaps because it doesn't match what you expect of yourself."
  move: complex reflection
  action: reflecting a feeling
  assumes:
  - "I feel bad about it"
  examples:
  - "I feel bad about it"
  - "um, I do, I feel bad about that"
  - "yeah I, uh, feel awful about it"
  approval: {by: "starter", date: "2026-12-29", digest: "3252a0c34ac02a72"}
- id: change-talk-143
  text: "The drive is missing at the moment, and that can make even a simple step feel heavy."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "I am not motivated"
  examples:
  - "I'm not motivated"
  - "um, I just, I have no motivation"
  - "I can't, uh, I don't feel motivated"
  approval: {by: "starter", date: "2026-12-29", digest: "35372a79c23dde25"}
- id: change-talk-144
  text: "This matters to you. What makes it so important?"
  move: open question
  action: weighing pros and cons
  assumes:
  - "It is important to me"
  examples:
  - "it's important to me"
  - "um, it's, it's pretty important to me"
  - "I'd say, uh, it's really important for me"
  approval: {by: "starter", date: "2026-12-29", digest: "586cbe0dd763068e"}
- id: change-talk-145
  text: "Other things come first for you at the moment, and this sits further down the list."
  move: simple reflection
  action: reflecting an obstacle
  assumes:
  - "It is not a priority"
  examples:
  - "it's not a priority"
  - "um, it's just, it's not my priority right now"
  - "I mean, uh, it isn't a top priority"
  approval: {by: "starter", date: "2026-12-29", digest: "a2d6e12fc215c896"}
- id: change-talk-147
  text: "You expect it to be hard, and you are looking at that squarely."
  move: complex reflection
  action: reflecting an obstacle
  assumes:
  - "It will be hard"
  examples:
  - "it's going to be hard"
  - "um, it's, it's gonna be tough"
  - "I know, uh, it won't be easy"
  approval: {by: "starter", date: "2026-12-29", digest: "94db5178c9217b1e"}
- id: change-talk-148
  text: "You know you can be determined once you have decided on something. That is a strength to bring to this."
  move: affirmation
  action: affirming a strength
  assumes:
  - "I am determined"
  examples:
  - "I'm determined"
  - "um, I'm, I'm a pretty determined person"
  - "once I, uh, decide, I'm really determined"
  approval: {by: "starter", date: "2026-12-29", digest: "a5a992ab08feba13"}
- id: change-talk-149
  text: "You want to take this gradually, at a pace you can keep up."
  move: simple reflection
  action: reflecting a plan
  assumes:
  - "I want to start small"
  examples:
  - "I want to start small"
  - "um, I'd, I'd rather start small"
  - "I wanna, uh, start with baby steps"
  approval: {by: "starter", date: "2026-12-29", digest: "1086fa40e859181d"}
- id: change-talk-150
  text: "You can feel a difference, and it is in the right direction."
  move: simple reflection
  action: welcoming good news
  assumes:
  - "I feel better"
  examples:
  - "I feel better"
  - "um, I do, I feel a lot better"
  - "yeah I've, uh, been feeling better"
  approval: {by: "starter", date: "2026-12-29", digest: "ef1b493fe877b568"}
- id: change-talk-151
  text: "Part of you wants to stop, and part of you still enjoys it. Both have a say in this."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "I want to stop"
  - "I like it"
  examples:
  - "I want to stop but I like it"
  - "um, I like it, but I, I do wanna quit"
  - "I want to, uh, stop, I just enjoy it"
  approval: {by: "starter", date: "2026-12-29", digest: "dd1477a00d6021d9"}
- id: change-talk-152
  text: "It helps you unwind, and at the same time you know it comes at a cost to you."
  move: complex reflection
  action: reflecting ambivalence
  assumes:
  - "It helps me relax"
  - "I know it is bad for me"
  examples:
  - "I know it's bad for me but it relaxes me"
  - "um, it, it helps me relax, I know it's bad for me"
  - "I know it's, uh, not good for me, it just relaxes me"
  approval: {by: "starter", date: "2026-12-29", digest: "7263e95600de52d5"}
- id: change-talk-153
  text: "Stopping is hard, and you want to all the same. The wish has held up against the difficulty."
  move: summary
  action: reflecting ambivalence
  assumes:
  - "I want to stop"
  - "It is hard to stop"
  examples:
  - "I want to stop but it's hard"
  - "um, I wanna quit, it's just, it's hard to quit"
  - "it's, uh, hard to stop, but I want to"
  approval: {by: "starter", date: "2026-12-29", digest: "b4f00bea4a21eb22"}
- id: change-talk-154
  text: "If you like, pick one step small enough to manage on a bad day, try it for a week, and notice what helps."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I do not know where to start"
  examples:
  - "I don't know where to start, any ideas?"
  - "um, I don't, I don't know where to begin, what should I do?"
  - "what do you, uh, suggest? I don't know where to start"
  approval: {by: "starter", date: "2026-12-29", digest: "afe9fb4247e735ce"}
- id: change-talk-155
  text: "You could tie it to something you already do every day, or set a phone reminder for a time you are usually free."
  move: suggestion
  action: suggesting something to try
  assumes:
  - "I forget"
  examples:
  - "I keep forgetting, any tips?"
  - "um, I, I forget, how do I remember?"
  - "what can I, uh, do? I always forget"
  approval: {by: "starter", date: "2026-12-29", digest: "8069a37d0b8bdc99"}
- id: change-talk-156
  text: "One option is to have a short line ready, such as \"Not for me, thanks\", and practise it beforehand. You don't have to give a reason."
  move: suggestion
  action: suggesting a conversation
  assumes:
  - "It is hard to say no"
  examples:
  - "it's hard to say no, any advice?"
  - "um, what do I, what do I say? it's hard to say no"
  - "I find it, uh, hard to say no, what should I do?"
  approval: {by: "starter", date: "2026-12-29", digest: "867d1efc5cf35032"}
