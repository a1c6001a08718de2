"""Leading someone through a guide: its next step, and what they say instead of an answer."""

from dataclasses import dataclass, replace

from holdspace.agent.answer import Answer
from holdspace.agent.leading.moment import NO_QUESTION, Moment, joined
from holdspace.agent.leading.noting import A_TIME, SURE, keep
from holdspace.agent.leading.recaps import Recaps
from holdspace.agent.leading.typed import is_put_as_a_question, read_choice, read_number, read_yes_or_no
from holdspace.agent.notes import Note, Progress
from holdspace.bank.script import PLACEHOLDER, Guide, GuideStep
from holdspace.files.records import fold
from holdspace.nlp.words import content_words, plain, sentences
from holdspace.selection.choice import PLAINLY
from holdspace.selection.selected import Alternative

OFFER_BUTTONS = ("Yes", "No thanks")
TELLS_WORDS = 7  # an answer this long gets a reflection
MOST_MISSES = 2  # after which the guide is set aside
_NO_ANSWER = ("frustration", "goodbye", "reliance", "presence")


@dataclass(frozen=True)
class Guiding:
    """One guide, for one turn."""

    moment: Moment
    guide: Guide
    progress: Progress
    recaps: Recaps

    @property
    def step(self) -> GuideStep | None:
        return self.guide.step(self.progress.step)

    @property
    def waiting(self) -> bool:
        """A reviewer's words, a held reply or the gate's question all set the guide aside."""
        return bool(self.progress.asked) and self.moment.context.last_said.endswith(self.progress.asked)

    def offer(self, lead: Answer | None) -> Answer:
        self.progress.asked = self._filled(self.guide.offer or "")
        part = self.moment.part(self.progress.asked, f"guide:{self.guide.id}", "asking permission")
        return joined("guide", [part], lead, buttons=OFFER_BUTTONS)

    def begin(self, lead: Answer | None = None) -> Answer | None:
        """Or go on from where it was left."""
        step = self.step or self.guide.steps[0]
        return self._run(step, None if "“" in self._filled(step.say or "") else lead)

    def hear(self) -> Answer | None:
        """The next step. None if the message is about something else."""
        moment, step, direction = self.moment, self.step, self.moment.reading.direction
        if not step:
            return self._answer_to_offer()
        if direction == "leave" and not moment.reads_as("goodbye", least=SURE):
            self.progress.asked = ""
            return joined("guide", [moment.fixed("guide_left", "respecting their choice")])
        if direction == "skip":
            return self._advance(step, None)
        if moment.reads_as(*_NO_ANSWER, least=SURE) or moment.reads_as("correction", least=PLAINLY):
            return None
        if step.answer == "number" and (number := read_number(moment.reading.message.text, *step.range)):
            return self._advance(step, number[1], number[0])
        asks = moment.asks and (
            step.answer != "text" or any(map(is_put_as_a_question, moment.reading.message.sentences))
        )
        if asks and step.answer == "text" and (told := self._told_beside_a_question()):
            self._capture(step, told, None)
            return self._run(self._after(step, None), moment.choose(NO_QUESTION))
        if asks and not (step.help and moment.reads_as("clarify")):
            return None
        if step.answer == "choice" and (
            option := read_choice(moment.reading, self.guide.options(step), self.recaps.encoder)
        ):
            return self._advance(step, option.say, option.value, option.go)
        if moment.reading.cue in ("unsure", "clarify") or direction == "resume":
            return self._help(step)
        if step.answer == "text":
            if moment.reading.cue in ("yes", "no", "thanks") and not content_words(moment.reading.message.text)[2:]:
                return self._help(step)
            return self._advance(step, moment.reading.message.text)
        return None if self._tells() else self._help(step)

    def hear_in_passing(self) -> Answer | None:
        """The next step, if a message that asks for something else opens with a number or a yes or no."""
        step, reading = self.step, self.moment.reading
        if not step or len(reading.message.sentences) < 2:
            return None
        if step.answer == "number" and (number := read_number(reading.message.sentences[0], *step.range)):
            return self._advance(step, number[1], number[0])
        said = read_yes_or_no(reading) or ""
        option = next((own for own in self.guide.options(step) if said in map(plain, (own.say, *own.also))), None)
        return self._advance(step, option.say, option.value, option.go) if option else None

    def remind(self, answer: Answer) -> Answer:
        """After the answer to a digression, the question again, unless they keep leaving it."""
        self.progress.misses += 1
        gives_up = self.progress.misses >= MOST_MISSES or self.moment.reads_as("frustration", "goodbye")
        if not (step := self.step) or gives_up or answer.text.endswith("?"):
            return answer
        again = self._question(step, sentences(self._filled(step.say or ""), 200)[-1])
        return self._asking(step, [self.moment.fixed("guide_again", step.action or ""), again], answer)

    def _answer_to_offer(self) -> Answer | None:
        moment, said = self.moment, read_yes_or_no(self.moment.reading)
        agrees = said == "yes" or (not said and (moment.reads_as("exercise") or moment.reading.direction == "resume"))
        leaves = moment.reads_as("goodbye", "frustration", least=SURE) or moment.reading.direction == "leave"
        if agrees and not leaves:
            return self.begin()
        moment.context.guide = None
        if said == "no" and moment.reading.message.length < TELLS_WORDS and not (leaves or moment.asks):
            return joined("guide", [moment.fixed("guide_declined", "respecting their choice")])
        return None

    def _is_known(self, step: GuideStep) -> bool:
        """Nobody is asked for the goal that they have just stated, or for the time that their plan names."""
        context = self.moment.context
        recent = [note for note in context.notes if context.turn - note.turn <= 1]
        if step.note == "goal" and (goal := next((n for n in reversed(recent) if n.kind == "goal"), None)):
            self.progress.said[step.id] = goal
            return bool(self.recaps.quoter(context, goal.text, goal.turn))
        return step.note == "when" and any(n.kind == "plan" and n.asked and A_TIME.search(n.text) for n in recent)

    def _tells(self) -> bool:
        return self.moment.reading.message.length >= TELLS_WORDS and self.moment.reads_as(
            "trouble", "good", "goal", "plan"
        )

    def _told_beside_a_question(self) -> str | None:
        reading = self.moment.reading
        told = " ".join(own for own in reading.message.sentences if not is_put_as_a_question(own))
        answers = len(told.split()) >= TELLS_WORDS and not self.moment.reads_as("clarify", "unsure", "correction")
        return told if answers and told in reading.message.text else None

    def _help(self, step: GuideStep) -> Answer | None:
        self.progress.misses += 1
        if self.progress.misses > MOST_MISSES or (
            step.answer == "text" and (self.progress.misses > 1 or not step.help)
        ):
            return self._advance(step, None)
        text = step.help if step.help and self.progress.misses == 1 else self.moment.text(f"guide_{step.answer}")
        return self._asking(step, [self._question(step, self._filled(text))])

    def _advance(
        self, step: GuideStep, said: str | None, value: int | None = None, go: str | None = None
    ) -> Answer | None:
        self._capture(step, said, value)
        lead = self.moment.reflection() if step.reflect and said and self._tells() else None
        return self._run(self._after(step, go), lead)

    def _capture(self, step: GuideStep, said: str | None, value: int | None) -> None:
        context, progress = self.moment.context, self.progress
        progress.values.pop(step.id, None)
        progress.said.pop(step.id, None)
        progress.values |= {} if value is None else {step.id: value}
        if said:
            about = step.id.replace("_", " ") * (step.note == "score")
            note = Note(kind=step.note or "", text=said, about=about, turn=context.turn, asked=True)
            progress.said[step.id] = note
            if step.note:
                keep(context, note)

    def _after(self, step: GuideStep, go: str | None) -> GuideStep | None:
        taken = (branch.go for branch in step.branches if branch.taken(self.progress.values.get(branch.when)))
        return self.guide.step(go or next(taken, self.guide.following(step)))

    def _run(self, step: GuideStep | None, lead: Answer | None) -> Answer | None:
        """Say the steps up to the next that waits for an answer."""
        moment, parts, effects = self.moment, list[Alternative](), dict[str, float | bool]()
        self.progress.misses = 0
        while step:
            if step.id != self.progress.step and self._is_known(step):
                step = self._after(step, None)
                continue
            if step.sum:
                total = sum(self.progress.values.get(name, 0) for name in step.sum)
                self._capture(step, str(total), total)
            if text := self._filled(step.say or ""):
                parts.append(self._question(step, text))
            if step.alert:
                parts += [moment.fixed("guide_alert", "pointing to support")] * moment.reviewed
                effects["alert"] = True
            if step.check_in_hours:
                effects["check_in_hours"], moment.context.check_in = step.check_in_hours, True
            if step.answer:
                return replace(self._asking(step, parts, lead), **effects)  # type: ignore[arg-type]
            step = self._after(step, None)
        moment.context.guide, moment.context.offered_at = None, moment.context.turn
        return joined("guide", parts or [moment.fixed("open_prompt", "inviting more")], lead, **effects)

    def _asking(self, step: GuideStep, parts: list[Alternative], lead: Answer | None = None) -> Answer:
        parts = parts or [self._question(step, self.moment.text(f"guide_{step.answer}"))]
        self.progress.step, self.progress.asked = step.id, parts[-1].text
        return joined("guide", parts, lead, buttons=tuple(option.say for option in self.guide.options(step)))

    def _question(self, step: GuideStep, text: str) -> Alternative:
        """Not every channel has buttons, so the words name the choices too."""
        titles = [option.say for option in self.guide.options(step)]
        if any(plain(title) not in ("yes", "no", "no thanks") and plain(title) not in plain(text) for title in titles):
            text += f" ({' / '.join(titles)})"
        return self.moment.part(text, f"guide:{self.guide.id}", step.action or "inviting more")

    def _filled(self, text: str) -> str:
        """A sentence is left out if it needs an answer that was skipped, or that may not be quoted."""
        values = {name: self._value(fold(name)) for name in PLACEHOLDER.findall(text)}
        kept = (own for own in sentences(text, 200) if all(values[name] for name in PLACEHOLDER.findall(own)))
        return PLACEHOLDER.sub(lambda found: values[found[1]] or "", " ".join(kept))

    def _value(self, name: str) -> str | None:
        moment, step = self.moment, self.guide.step(name)
        if not (step and (step.answer or step.sum)):
            return moment.texts.values.get(name) or self.recaps.quote(moment, name)
        if not (note := self.progress.said.get(name)):
            return None
        return self.recaps.quoter(moment.context, note.text, note.turn) if step.answer == "text" else note.text
