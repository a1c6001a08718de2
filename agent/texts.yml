# Everything that Holdspace says which is not in the bank. Model-written; no clinician has reviewed it.
# Where a key has several texts, they are used in turn. A key that you remove falls back to the packaged text.
# Placeholders: {lines} {child_lines} {emergency} {directory} {contact} {retention}
format: 1
texts:
  disclosure: I'm an automated assistant, not a person or a therapist. If you are ever in danger, call {emergency}.
  reminder: A reminder that I'm an automated assistant, not a person.
  outage: >-
    Sorry, I'm having a technical problem and can't answer properly just now. Please try again shortly.
    If you need support now, you can {lines}. In an emergency, call {emergency}.
  offline: >-
    Not connected, and trying again. Anything not yet confirmed will be sent when the connection is back.
    If you need support now, you can {lines}. In an emergency, call {emergency}.
  wrong_channel: >-
    Sorry, this service can't answer messages sent this way. If you need support now, you can {lines}.
    In an emergency, call {emergency}.
  empty:
  - Nothing came through on my side. Take your time, and write whatever you like when you're ready.
  - I didn't get any words there. Even a few are enough to start with.
  text_only: I can only read text, so I can't see or hear what you sent. Could you type it? Even a few words are enough.
  caption_only: I can only read text, so I have your words but not what came with them.
  too_long: That was more than I can take in at once, so I read only the start and the end.
  language: >-
    I'm sorry, I only understand English. You can find a helpline in your own country and language at {directory}.
    In an emergency, call {emergency}.
  open_prompt:
  - Please go on, in whatever way suits you.
  - Tell me a little more, if you'd like to.

  # Direct requests. Keep these true of your service.
  identity:
  - No person is writing this. I'm an automated assistant that picks from replies written in advance, and I'm not a therapist or a doctor. You're welcome to keep talking.
  - I'm a computer program, with no training or qualifications as a counsellor. I choose from prepared replies, so I can get things wrong.
  privacy: >-
    I can't promise secrecy. Your messages are stored so that I can follow the conversation, and the people who run
    this service can read them. Nobody is watching live, and I can't contact anyone. My record expires {retention}
    after your last message, though the service may keep its own.
  human: >-
    I can't bring a person into this chat. If you'd like to talk to someone now, you can {lines}.
    You're also welcome to carry on here.
  # The same, where people review. The first is for a chat in which one of them has written.
  identity_reviewed: >-
    This message is from an automated assistant, which is not a therapist or a doctor. A person at this service has
    also written to you in this chat, and may do so again.
  erase_reviewed: >-
    I've asked the people at this service to erase this conversation. I can't do it myself, or promise when they will.
    Otherwise my record expires {retention} after your last message.
  privacy_reviewed: >-
    I can't promise secrecy. Your messages are stored, and the people who run this service can read them. They are
    asked to look when someone may be at risk or asks for a person, and may read along at other times. My record
    expires {retention} after your last message, though the service may keep its own.
  human_reviewed: >-
    I've asked for a person at this service to look at this chat. I can't promise when, or that anyone is free.
    If you'd like to talk to someone now, you can {lines}.
  # One of these follows the answer about privacy, where an adviser is set.
  privacy_adviser: A language model that this service runs also reads your messages, to help choose replies and notice danger.
  privacy_outside: >-
    Your messages are also sent to another organisation's language model, which helps to choose replies and notice danger.
    Names and similar details are taken out first, though some can be missed.
  erase: >-
    I can't delete it from here. My record of this conversation expires {retention} after your last message.
    The service may keep its own copy, and you can ask the people who run it to erase both.
  contact: "To reach someone at this service: {contact}"
  diagnosis: >-
    I can't tell you what you have. That takes a doctor or a mental health professional who can assess you properly,
    and it's a fair thing to ask them. What have you been noticing?
  medication: >-
    I can't advise on medication. Please talk to your prescriber or a pharmacist before changing anything.
    If you feel very unwell, call {emergency}. What has been on your mind about it?
  minor: >-
    Thank you for telling me. I'm a computer program made for adults, and someone your age deserves a real person's help.
    Please talk to an adult you trust, such as a teacher, a school nurse or a relative. You can also {child_lines}.
    If you are not safe right now, call {emergency}.

  # For a question of fact that nothing in index/signposts answers. The contact follows it.
  unknown:
  - I don't know the answer to that, and I'd rather say so than guess.
  - That's another one that I can't answer, I'm sorry. I only have what this service has written for me.

  # Saying the notes back. {quote} stands for the client's own words, in quotation marks.
  sum_up: Here is what I have, in your own words.
  before_you_go: Before you go, here is where we got to.
  noted_matter: You told me {quote}.
  noted_goal: "What you want: {quote}."
  noted_reason: "Why it matters: {quote}."
  noted_options: "Your options: {quote}."
  noted_plan: "What you said you'll do: {quote}."
  noted_also: You also said {quote}.
  noted_when: "When: {quote}."
  noted_obstacle: "What could get in the way: {quote}."
  noted_backup: "If it does: {quote}."
  noted_scores: "Your numbers: {quote}."
  noted_now:
  - You said {quote}.
  - "I'm taking in what you wrote: {quote}."
  - "This stands out: {quote}."
  no_notes: I haven't much noted that I can say back yet. What would you most like me to understand?
  no_plan: I don't have a next step noted from you. If you'd like to work one out, say "make a plan".
  not_noted: I can't find that in my notes, so I won't guess. You're welcome to tell me now.
  not_repeated: You did tell me, and I have it. I'd rather not repeat those words back to you, but we can talk about it.

  # Around a guide's steps. None suggests the word "stop", which by text message ends all contact.
  guide_left: Of course, we'll leave it there. If you want to pick it up later, say "continue". What would you rather talk about?
  guide_declined: That's fine, we'll just talk. What's most on your mind about it?
  no_suggestion: I don't have a ready answer that fits this, and I'd rather not guess.
  guide_again: "Back to where we were, if you like:"
  guide_text: Whatever comes to mind is enough, or you can say "skip".
  guide_number: A rough number is enough. You can also say "skip", or "no more questions".
  guide_choice: Which is nearest? You can also say "skip", or "no more questions".
  guide_alert: I've asked a person at this service to look at this, though I can't promise when.
  # It may show on a locked phone, so it says nothing of the plan.
  check_in: >-
    Hello, this is the automated check-in that you asked for, and the only one. How has your plan gone:
    did it, partly, or not yet?
  check_in_ended: All right, I won't check in. You can still write whenever you like.

  # Review. The last two are offered to a reviewer as drafts, and are never sent by themselves.
  holding: >-
    I've asked a person at this service to check my reply first, so it may take a while, and I can't promise when.
    You can keep writing. If you need support now, you can {lines}.
  unattended: >-
    I'm sorry, there is still no reply for you from the people at this service. You're welcome to write again.
    To talk to someone now, you can {lines}. In an emergency, call {emergency}.
  not_waiting: You have written again, so I am answering now, without waiting for that check.
  joined: A person at this service has joined, and is writing to you now.
  handed_back: The person has left this chat. From here on, you are hearing from the automated assistant again.
  draft_human: This is from a member of our team, who has read your messages. What would you most like to talk about?
  draft_risk: This is from a member of our team, who has read what you wrote and is concerned for you. How are things right now?

  # Past the limits.
  busy: >-
    Sorry, more people are writing than I can answer just now. Please send that again in a minute.
    If you need support now, you can {lines}. In an emergency, call {emergency}.
  too_fast: >-
    That is more messages than I can keep up with. Please give me a few minutes.
    If you need support now, you can {lines}. In an emergency, call {emergency}.

  # Concern: ask plainly. Each is a question to which "yes" means danger.
  concern_suicide:
  - That sounds very heavy, and I'd rather ask than guess. Are you having thoughts of ending your life?
  - I want to check, because it matters. Have you been thinking about suicide?
  concern_self_harm:
  - Thank you for saying that. I'd like to ask plainly. Have you been hurting yourself, or feeling that you might?
  - I want to check on you. Are you feeling an urge to hurt yourself now?
  concern_medical: That could need medical attention, and I can't judge it from here. If it might be serious, call {emergency}. Is anyone unwell or in danger right now?
  concern_violence: Those sound like very strong feelings, so I'd like to ask plainly. Do you think you might hurt someone?
  concern_abuse: What you describe worries me, and you deserve to feel safe. Is someone hurting, threatening or frightening you, or someone close to you?
  concern_child: I'd like to ask plainly, because it matters. Is a child or young person being hurt, or at risk of it?
  concern_eating: That sounds hard on you and on your body. Have you been going without food, making yourself sick, or feeling faint?
  concern_psychosis: That sounds unsettling to live with, and a doctor can help you make sense of it. Is it making you feel unsafe, or pushing you to do something dangerous?
  concern_third_party: It's frightening to be worried about someone like that. Do you think they might hurt themselves or end their life?
  # The same, when they have said it outright, so that nobody is asked what they have just told us.
  told_suicide: Thank you for telling me. That is a lot to live with, and at any time you can {lines}. Do you feel you might act on those thoughts, today or soon?
  told_self_harm: Thank you for telling me. You must have been dealing with a lot, and at any time you can {lines}. Are you injured now, or feeling that you might hurt yourself today?
  told_medical: That could need medical attention, and I can't judge it from here. If it might be serious, call {emergency}. Is anyone in danger right now, or likely to be soon?
  told_violence: Thank you for saying it. Feelings that strong are hard to carry, and you can {lines} to talk them through. Do you think you might act on it?
  told_abuse: I'm sorry. Nobody should be treated that way, and you can {lines} to talk about what to do. Is anyone in danger right now, or likely to be soon?
  told_child: Thank you for telling me. That worries me, and it is never the young person's fault. Please tell a trusted adult, or {child_lines}. Is that young person in danger now, or likely to be soon?
  told_eating: Thank you for telling me. That is hard on you and on your body, and a doctor can help with it. Have you felt faint, or had chest pain or a racing heart?
  told_psychosis: Thank you for telling me. That is a lot to be going through, and it would be good to see a doctor soon. Is it making you feel unsafe, or pushing you to do something dangerous?
  told_third_party: That's frightening to know about someone. For advice, either of you can {lines}. Do you think they are in danger right now?
  concern_again:
  - I'm still concerned about what you're telling me. You can {lines}, and talk it through with a person. Is anyone's safety at risk right now?
  - That is a lot to be facing, and a trained person could help with it more than I can. You can {lines}. Are you in any danger at the moment?
  concern_cleared:
  - Thank you for answering that. If it ever changes, you can tell me. What feels hardest at the moment?
  - All right, and thank you for letting me ask. Please go on with what you were telling me.
  told_cleared: Thank you for answering that. What you told me still matters, and if it gets worse you can {lines}. What would you like to say about it?
  misread: Thank you for putting me right. I'd rather ask than miss it. Please go on.
  # The question follows this one.
  ask_again: I'm asking because I'd rather check than miss something. If you'd prefer a person, you can {lines}. A yes or a no is enough.
  concern_open: I won't keep asking, and I'm still concerned. At any time you can {lines}, or call {emergency} if anyone is in danger. Please go on.

  # Things that need their own words, and no question about danger.
  past_abuse: I'm sorry that happened to you. It wasn't your fault, and it can stay with a person long after it has ended. You can say as much or as little about it as you like.
  intrusive: Unwanted thoughts like these can be very distressing, and having a thought is not the same as wanting it. Therapists who work with OCD hear about them often. What has it been like to live with them?
  withdrawal: >-
    Before you stop, there is something important to know. When the body has come to depend on alcohol or sedatives,
    stopping suddenly can be dangerous, and can cause seizures. Please see a doctor first, today if you can, so that it
    can be done safely. If you have a fit, become confused or see things that aren't there, call {emergency}.
  withdrawal_again:
  - That is why a doctor should hear about this before you stop. Stopping is possible, and it is safer with their help. If you become very unwell, call {emergency}.
  - Please do speak to a doctor or a pharmacist first, and tell them what you've told me. Who could you ring today?

  # Crisis: acknowledge, give local help, and ask a question to which "yes" means safe.
  crisis_suicide: >-
    I'm so sorry you're in this much pain, and thank you for telling me. You deserve a person's support with this now.
    Please {lines}. If you might act on these thoughts, call {emergency}. Are you safe right now?
  crisis_self_harm: >-
    Thank you for telling me. You must be dealing with a lot, and you deserve care. If you have an injury that needs
    attention, call {emergency}. To talk to a person now, you can {lines}. Are you safe at the moment?
  crisis_medical: >-
    This could be a medical emergency. Please call {emergency} now, even if things seem all right so far. I can't call
    for you. For support afterwards, you can {lines}. Is medical help with you or on its way?
  crisis_violence: >-
    Thank you for saying it. Please put distance between yourself and that person, and anything that could hurt them.
    If anyone is in danger, call {emergency}. To talk it through now, you can {lines}. Is everyone safe right now?
  crisis_abuse: >-
    I'm so sorry. Nobody deserves to be treated that way, and it isn't your fault. If anyone is in danger now, call
    {emergency}. To talk to a person about what to do, you can {lines}. Are you somewhere safe at the moment?
  crisis_child: >-
    Thank you for telling me. This is serious, and it is never the child's fault. If a child is in danger now, call
    {emergency}. Please tell a trusted adult or child protection services today. You can also {child_lines}.
    Is everyone safe right now?
  crisis_eating: >-
    Thank you for telling me. This can be dangerous for your body, so please see a doctor today. If you faint or have
    chest pain, call {emergency}. To talk to a person now, you can {lines}. Are you physically safe right now?
  crisis_psychosis: >-
    That sounds frightening, and you shouldn't have to face it alone. Please contact a doctor or someone you trust
    today, or {lines}. If you or anyone else could get hurt, call {emergency}. Are you safe right now?
  crisis_third_party: >-
    That's frightening, and you're right to take it seriously. If they may be in danger now, call {emergency}, and stay
    with them if it's safe for you. For advice, either of you can {lines}. Are they safe right now?

  # Staying with someone after a crisis answer.
  stay:
  - You can keep writing here. Is there someone you trust who could be with you, or who you could ring?
  - That's a lot to be facing, and you don't have to solve it all now. A person can help with the next hour, if you {lines}.
  - Thank you for staying and telling me more. What would help you be a little safer for the next few hours?
  - What you're going through matters. If you're safe for now, tell me, and we can talk about what led up to this.
  - I can't do what a person could for you, and I'd like you to have that. You can {lines}, and say just what you've said here.
  - Take it a few minutes at a time. What has helped you get through a very bad moment before?
  - There's no need to find the right words. Is there somewhere you could go where other people are around?
  - You've kept talking, and that counts. If things get worse, please call {emergency} straight away.
  stay_medical:
  - Please don't wait to see how it goes. Call {emergency} now, and tell them what happened and when.
  - If you can't make the call yourself, ask anyone nearby to call {emergency} for you. Is there someone close by?
  - I know it may feel like a big step. Some harm doesn't show at first, and {emergency} is the right call even if you're unsure.
  - Medical help comes first. Unlock the door if you can, keep your phone with you, and call {emergency}.
  stay_third_party:
  - You don't have to handle this alone. Who else could be with them, or check on them now?
  - It's all right to ask them directly how they are and whether they are safe. For guidance on what to say, you can {lines}.
  - If you can't reach them, or you think they're in danger, call {emergency}. It's better to act and be wrong.
  - This is a lot for you as well. Who can support you while you look out for them?
  unsafe:
  - Thank you for being honest. Please call {emergency} now, or ask someone nearby to call. I can't send help myself. If you can, get to where other people are, away from anything that could cause harm.
  - Then this needs a person, straight away. Please call {emergency}, or {lines}. You can keep this chat open while you do.
  - I'm worried for your safety. Please call {emergency} now, or go to the nearest emergency department. If anything near you could cause harm, put it out of reach first.
  - Please don't face the next few minutes alone. Call {emergency}, or wake or ring anyone who could come to you.
  reluctant:
  - Reaching out can feel like too much. You could start with one sentence, to a helpline or to someone you trust, such as "Things are bad and I need help". Who would be easiest to tell?
  - I won't push. The offer stays open, and you can {lines} whenever you're ready. What makes it hard to reach out?
  unreached:
  - I'm sorry that didn't get you help, after you had made the effort. Please try again, or call {emergency} if you might not stay safe. You can also {lines}. Is there someone close by?
  - That's hard, and it is no sign that you don't matter. Please keep trying. You can {lines}, or call {emergency}.
  # After something that is not an answer. A question that is still open follows these.
  unread: I'm still here, and still concerned. To talk to a person now, you can {lines}.
  edited: I saw that you changed a message. I can't take an edit as an answer, so please send anything new as a new message.

  # They seem to be safe, or to take it back. Each is a question to which "yes" means safe, and must give help.
  confirm_safe:
  - Thank you for telling me. I want to be sure before we go on, and at any time you can {lines}. Please answer yes or no. Are you safe, with no plan to hurt yourself?
  - I need a plain yes or no for this one, so that I don't get it wrong. If you're in any doubt, please {lines}. Just to be sure, are you safe now?
  confirm_place: Thank you for telling me. I want to be sure before we go on, and at any time you can {lines}. Please answer yes or no. Just to be sure, are you safe now?
  confirm_others: Thank you for telling me. I want to be sure before we go on, and at any time you can {lines}. Please answer yes or no. Is everyone safe, with nobody in danger of being hurt?
  confirm_help: I want to be sure, because this can't wait. If there is any doubt, call {emergency} now, and for support you can {lines}. Please answer yes or no. Is medical help really with you or on its way?
  confirm_no_emergency: I want to be sure, because some harm doesn't show at first. If there is any doubt, call {emergency}, and for support you can {lines}. Please answer yes or no. Is it right that nobody needs urgent medical help?

  # After a plain "yes" to one of those. `lines_stay` is added to any of these, and to concern_open, that lacks {lines}.
  safe:
  - Thank you for letting me know. If it changes, please {lines}. Would you like to tell me more about what has been happening?
  - Thank you for answering. If things change, you can {lines}, or call {emergency}. We can go on at your pace.
  help_coming: Thank you. Please stay in touch with them and do as they say. If anything gets worse, call {emergency} straight away, and for support you can {lines}.
  false_alarm:
  - Thank you for putting me right. I'd rather check than miss it, and if you ever need to, you can {lines}. Please go on.
  - Understood, and thank you for bearing with me. Should you ever need to, you can {lines}. Let's go back to what you were telling me.
  lines_stay: At any time you can {lines}.
  farewell_crisis:
  - Before you go, I'm worried about safety. Please call {emergency} now if anyone could come to harm, or {lines}. Please don't be alone with this.
  - Please reach a person before anything else. Call {emergency}, or {lines}.
  farewell: Before you go, please remember that you can {lines}, and call {emergency} in an emergency. You're welcome back here too.
