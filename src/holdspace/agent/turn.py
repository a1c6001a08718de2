"""One turn, from a client's message to the answer."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from holdspace.agent import memory
from holdspace.agent.answer import Answer
from holdspace.agent.assumptions import Entails, corrects
from holdspace.agent.choice import Choice
from holdspace.agent.context import Context, Store
from holdspace.agent.cues import REQUESTS
from holdspace.agent.hearing import Heard, Listener, hear
from holdspace.agent.live import LiveRepertoire
from holdspace.agent.oversight import ALONE, Oversight
from holdspace.agent.repertoire import steered
from holdspace.agent.safety.guard import guard
from holdspace.agent.safety.risk import Risk
from holdspace.agent.safety.support import on_alert
from holdspace.agent.settings import Settings, Steering
from holdspace.agent.texts import Texts
from holdspace.errors import StoreError, log_fault

ATTEMPTS = 8  # at a turn, when others of the same conversation keep finishing first
_HOUR = 3600


@dataclass(frozen=True)
class Speaker:
    """What chooses a reply from the bank."""

    repertoire: LiveRepertoire
    entails: Entails


@dataclass(frozen=True)
class Agent:
    """Without a speaker, a listener or a working store, it still answers danger and direct requests."""

    settings: Settings
    texts: Texts
    store: Store
    listener: Listener | None = None
    speaker: Speaker | None = None
    clock: Callable[[], float] = time.time

    def reply(
        self, conversation: str, text: str, steering: Steering | None = None, oversight: Oversight = ALONE
    ) -> Answer:
        """Raises only for steering that names no action."""
        if steering and self.speaker:
            for name in steering.names:
                steered(name, self.speaker.repertoire.model.actions)
        try:
            heard = self.hear(text)
        except Exception as error:
            log_fault("The models could not read a message", error)
            return replace(self, listener=None, speaker=None).reply(conversation, text, None, oversight)
        answer = None
        try:
            for _ in range(ATTEMPTS):
                context, revision = self.store.load(conversation)
                self._catch_up(context, oversight)
                answer = self.turn(context, heard, steering, oversight)
                if self.store.save(conversation, context, revision):
                    return answer
            raise StoreError("too many messages of one conversation arrived at once")
        except Exception as error:
            log_fault("A turn failed", error)
            return answer or replace(self, listener=None, speaker=None).turn(Context(), heard, None, oversight)

    def turn(
        self, context: Context, heard: Heard, steering: Steering | None = None, oversight: Oversight = ALONE
    ) -> Answer:
        context.turn += 1
        notices = self._notices(context, heard)
        risk, safety = self.guard(context, heard)
        if self.speaker and not heard.cue and corrects(heard.message.text, context.last.assumes, self.speaker.entails):
            heard = replace(heard, cue="correction")
        self.note(context, heard)
        answer = safety or self._direct(context, heard, oversight) or self._choose(context, heard, steering)
        if safety and (heard.foreign or heard.cue in REQUESTS):
            notices += (self._direct_text("language" if heard.foreign else str(heard.cue), context, oversight),)
        answer = oversight.judge(replace(answer, risk=risk, notices=notices), heard.cue, self.settings.review)
        self.record(context, heard, answer)
        return answer

    def suggest(self, conversation: str, move: str) -> Answer | None:
        """Another reply to the last message, of this kind of move. Nothing is remembered."""
        context, _ = self.store.load(conversation)
        if not context.history:
            return None
        heard = self.hear(context.history[-2].text)
        del context.history[-2:]
        context.questions_in_a_row = 0
        answer = self._choose(context, heard, Steering(force=(move,)))
        return answer if answer.move == move else None

    def hear(self, text: str) -> Heard:
        return hear(text, self.listener)

    def guard(self, context: Context, heard: Heard) -> tuple[Risk, Answer | None]:
        """The safety gate: this message's risk in its context, and the gate's own answer if it has one."""
        response = guard(context, heard, self.listener, self.settings.safety)
        return response.risk, self._fixed(response.text, context, "safety") if response.text else None

    def note(self, context: Context, heard: Heard) -> None:
        if self.listener:
            memory.note(context, heard, self.listener.encoder)

    def record(self, context: Context, heard: Heard, answer: Answer) -> None:
        embed = self.listener.encoder.embed_often if self.listener else None
        memory.record(context, heard, answer, self.speaker.repertoire.current().embed if self.speaker else embed)

    def _catch_up(self, context: Context, oversight: Oversight) -> None:
        """Rebuild a context that was lost, and take in what reviewers have sent since the last turn."""
        repertoire = self.speaker.repertoire.current() if self.speaker else None
        for message, reply in () if context.turn else oversight.earlier:
            context.turn += 1
            heard = self.hear(message)
            safety = self.guard(context, heard)[1]
            self.note(context, heard)
            self.record(context, heard, safety or memory.as_answer(reply, repertoire))
        if self.listener and (said := [s.text for s in oversight.said if s.at >= (context.seen_at or 0)]):
            memory.amend(context, memory.as_answer(" ".join(said), repertoire), self.listener.encoder)

    def _notices(self, context: Context, heard: Heard) -> tuple[str, ...]:
        now, timing, keys = self.clock(), self.settings.disclosure, []
        if (
            context.seen_at is None
            or context.disclosed_at is None
            or now - context.seen_at >= timing.absence_hours * _HOUR
        ):
            keys.append("disclosure")
            context.returned_at = context.turn
        elif now - context.disclosed_at >= timing.interval_hours * _HOUR:
            keys.append("reminder")
        if keys or heard.cue == "identity":
            context.disclosed_at = now
        context.seen_at = now
        return tuple(self.texts.say(key, context.said) for key in keys + ["too_long"] * heard.message.clipped)

    def _direct(self, context: Context, heard: Heard, oversight: Oversight) -> Answer | None:
        if heard.foreign or not heard.message.plain:
            return self._fixed("language" if heard.foreign else "empty", context, "fixed")
        if heard.cue in REQUESTS:
            return Answer(self._direct_text(heard.cue, context, oversight), "fixed", f"text:{heard.cue}")
        return self._fixed(oversight.refusal, context, "fallback") if oversight.refusal else None

    def _direct_text(self, request: str, context: Context, oversight: Oversight) -> str:
        key = f"{request}_reviewed" if oversight.mode != "none" and f"{request}_reviewed" in self.texts else request
        keys = [key] + ["contact"] * bool(self.settings.contact and request in ("human", "erase", "minor"))
        return " ".join(self.texts.say(key, context.said) for key in keys)

    def _choose(self, context: Context, heard: Heard, steering: Steering | None) -> Answer:
        if not (self.speaker and heard.parts):
            return self._fixed("outage", context, "fallback")
        repertoire, steering = self.speaker.repertoire.current(), self.settings.steering.then(steering or Steering())
        if on_alert(context.risk):
            steering = steering.then(Steering(forbid=("suggestion", "asking permission")))
        answer = None
        if len(repertoire):
            choice = Choice(repertoire, context, heard.parts, heard.cue, steering, self.speaker.entails)
            answer = choice.decide(self.settings.confidence)
        return answer or self._fixed("open_prompt", context, "fallback")

    def _fixed(self, key: str, context: Context, source: Literal["safety", "fixed", "fallback"]) -> Answer:
        return Answer(self.texts.say(key, context.said), source, f"text:{key}")
