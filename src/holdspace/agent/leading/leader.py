"""The stage `lead`: a recap, a signpost or a guide's next step, or else the bank's reply and what may follow it."""

from dataclasses import dataclass, replace

from holdspace.agent.answer import Answer
from holdspace.agent.cues import ASKS_BACK
from holdspace.agent.leading import offers
from holdspace.agent.leading.echo import with_echo
from holdspace.agent.leading.guides import Guiding
from holdspace.agent.leading.library import Library
from holdspace.agent.leading.moment import NO_QUESTION, Moment, joined
from holdspace.agent.leading.noting import NoteTaker
from holdspace.agent.leading.recaps import Recaps
from holdspace.agent.notes import Progress
from holdspace.bank.actions import REFLECTIONS
from holdspace.bank.fixed import Fixed
from holdspace.bank.script import PLACEHOLDER, RETURN, Guide
from holdspace.files.records import fold
from holdspace.nlp.message import TELLING
from holdspace.nlp.words import sentences
from holdspace.selection.pairs import LEAST_FIT
from holdspace.selection.steering import Steering

# The cosine with a signpost's question at which it answers: a question, and a sentence that was not read as one.
ANSWERS, UNMISTAKABLE = 0.67, 0.85
_FOR_INFORMATION = ("fact", "service")
WORTH_SAYING = 0.45  # confidence
RECAP_AFTER, RECAP_FRESH = 4, 2  # turns: a shorter talk closes with no recap, and so does one that has just had it


class Leader:
    """Never leads, for when the bank cannot be used."""

    def lead(self, moment: Moment) -> Answer:
        return moment.choose(Steering())

    def follow(self, moment: Moment, answer: Answer) -> Answer:
        """What goes with a fixed answer."""
        return answer

    def after_a_false_alarm(self, moment: Moment, answer: Answer) -> Answer:
        """The gate's closing words, with a recap if the same message asks for one."""
        return answer


@dataclass(frozen=True)
class ScriptedLeader(Leader):
    library: Library
    notes: NoteTaker
    recaps: Recaps

    def lead(self, moment: Moment) -> Answer:
        self.notes.correct(moment.context, moment.reading)
        self.notes.take(moment.context, moment.reading)
        waiting = self._waiting(moment)
        if waiting and moment.reading.direction in ASKS_BACK and (answer := waiting.hear_in_passing()):
            recap = self.recaps.asked_for(moment)
            return replace(answer, text=f"{recap.text} {answer.text}") if recap else answer
        if answer := self._end_check_in(moment, waiting) or self._recap(moment):
            return self.follow(moment, answer)
        if waiting and (answer := waiting.hear()):
            return answer
        if answer := self._start(moment):
            return answer
        if waiting and waiting.step:
            return waiting.remind(self._signpost(moment) or self._from_the_bank(moment, NO_QUESTION))
        return (
            self._signpost(moment)
            or self._offer(moment)
            or with_echo(moment, self._leading_on(moment), self.recaps.quoter)
        )

    def follow(self, moment: Moment, answer: Answer) -> Answer:
        waiting = self._waiting(moment)
        return (
            waiting.remind(answer)
            if waiting and not {*moment.reading.requests} & {Fixed.MINOR, Fixed.HUMAN, Fixed.ERASE}
            else answer
        )

    def after_a_false_alarm(self, moment: Moment, answer: Answer) -> Answer:
        recap = self.recaps.asked_for(moment)
        return replace(answer, text=f"{sentences(answer.text)[0]} {recap.text}") if recap else answer

    def _guiding(self, moment: Moment) -> Guiding | None:
        """None if the guide has been revoked, has lost the step, or may not run now."""
        progress = moment.context.guide
        guide = self.library.guides().get(progress.guide) if progress else None
        if not (progress and guide and offers.may_go_on(moment, guide)) or (
            progress.step and not guide.step(progress.step)
        ):
            return None
        return Guiding(moment, guide, progress, self.recaps)

    def _waiting(self, moment: Moment) -> Guiding | None:
        context = moment.context
        if context.check_in and context.last_said.endswith(asked := moment.texts.say("check_in")):
            context.check_in, context.followed_up = False, context.turn
            if guide := self._for_a_return():  # the check-in has asked its first question
                context.guide = Progress(guide=guide.id, step=guide.steps[0].id, asked=asked)
        elif self._has_returned(moment):
            return None
        return guiding if (guiding := self._guiding(moment)) and guiding.waiting else None

    def _open(self, moment: Moment, guide: Guide) -> Guiding:
        context = moment.context
        context.guide, context.offered_at = Progress(guide=guide.id), context.turn
        context.offered = [*{*context.offered, guide.id}]
        return Guiding(moment, guide, context.guide, self.recaps)

    def _start(self, moment: Moment) -> Answer | None:
        guiding, guide = self._guiding(moment), offers.asked_for(moment, self.library)
        if guiding and guiding.step and (moment.reading.direction == "resume" or guide is guiding.guide):
            return guiding.begin()
        return self._open(moment, guide).begin() if guide else None

    def _offer(self, moment: Moment) -> Answer | None:
        context, guides = moment.context, [*self.library.guides().values()]
        if self._has_returned(moment) and (guide := self._for_a_return()) and offers.may_start(moment, guide):
            context.followed_up = context.turn
            return self._open(moment, guide).begin(moment.reflection() if moment.reads_as("trouble") else None)
        if not (guide := offers.to_offer(moment, guides, self.notes.encoder, self.notes.verifier)):
            return None
        lead = self._from_the_bank(moment, NO_QUESTION) if moment.asks else moment.reflection()
        guiding = self._open(moment, guide)
        lead = lead if lead and lead.source == "bank" and not moment.reads_as("exercise") else None
        least = WORTH_SAYING if lead and lead.why and lead.why.assumptions else LEAST_FIT
        if lead and moment.asks and (lead.confidence or 0) < least and not lead.advised:
            lead = joined("guide", [moment.fixed("no_suggestion", "answering plainly")])
        return guiding.offer(lead) if guide.offer else guiding.begin(lead)

    def _has_returned(self, moment: Moment) -> bool:
        """With a plan that they have not been asked about, and no question of their own."""
        context = moment.context
        plans = (
            note for note in context.notes if note.kind == "plan" and context.followed_up < note.turn < context.turn
        )
        unfinished = context.guide and context.guide.step and not moment.reads_as("greeting")
        return (
            context.returned_at == context.turn
            and any(plans)
            and not (moment.asks or unfinished or moment.reads_as("goodbye"))
        )

    def _for_a_return(self) -> Guide | None:
        return next((guide for guide in self.library.guides().values() if RETURN in guide.offered_on), None)

    def _recap(self, moment: Moment) -> Answer | None:
        return joined("notes", [recap]) if (recap := self.recaps.asked_for(moment)) else None

    def _end_check_in(self, moment: Moment, waiting: Guiding | None) -> Answer | None:
        stops = ("no_check_in",) if waiting else ("no_check_in", "leave")
        if not (moment.context.check_in and moment.reading.direction in stops):
            return None
        moment.context.check_in, moment.context.followed_up = False, moment.context.turn
        return joined("guide", [moment.fixed("check_in_ended", "respecting their choice")], check_in_hours=0)

    def _signpost(self, moment: Moment) -> Answer | None:
        reading, passages = moment.reading, moment.reading.passages
        if not passages or moment.reads_as("decision", "recap"):
            return None
        asking = [at for at, text in enumerate(passages.texts) if text in reading.questions or text.endswith("?")]
        signpost, cosine = self.library.nearest(self.library.signposts(), passages.vectors[[0, *asking]])
        if not signpost or cosine < (ANSWERS if asking else UNMISTAKABLE):
            return None
        text = " ".join(filter(None, [signpost.text, signpost.regions.get(moment.texts.region)]))
        text = PLACEHOLDER.sub(lambda found: moment.texts.values[fold(found[1])], text)
        return joined("signpost", [moment.part(text, f"signpost:{signpost.id}", "answering plainly")])

    def _leading_on(self, moment: Moment) -> Answer:
        """Sympathy that would suit anyone goes nowhere, so a question takes its place unless one was just asked."""
        chosen = self._from_the_bank(moment, Steering())
        general = chosen.why and not (chosen.why.assumptions or chosen.advised)
        bland = general and chosen.move in (*REFLECTIONS, "invitation") and "?" not in chosen.text
        if not bland or chosen.source != "bank":
            return chosen
        if moment.asks or moment.steering.force or moment.context.last.asks or not moment.reads_as(*TELLING):
            return chosen
        asking = moment.choose(Steering(forbid=("reflection", "invitation")))
        return asking if asking.move == "open question" and (asking.confidence or 0) >= WORTH_SAYING else chosen

    def _from_the_bank(self, moment: Moment, steering: Steering) -> Answer:
        chosen, context = moment.choose(steering), moment.context
        answered = (
            chosen.why and chosen.why.assumptions and (chosen.then or chosen).move in ("information", "suggestion")
        )
        if moment.reading.cue in _FOR_INFORMATION and not (answered or moment.steering.force):
            keys = ["unknown", *["contact"] * bool(moment.settings.contact)]
            return joined(
                "signpost",
                [moment.part(" ".join(map(moment.text, keys)), "text:unknown", "answering plainly")],
                fixed=Fixed.UNKNOWN,
            )
        due = context.turn > RECAP_AFTER and context.turn - context.recapped_at > RECAP_FRESH
        if chosen.move == "closing" and due and (recap := self.recaps.at_the_close(moment)):
            return replace(joined("notes", [recap, chosen.as_part()]), why=chosen.why)
        return chosen
