"""One turn, from a client's message to the answer."""

import logging
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from holdspace.agent.answer import Answer
from holdspace.agent.assumptions import Entails, remember
from holdspace.agent.choice import Choice
from holdspace.agent.context import Context, Sent, Statement, Store, StoreError, Utterance
from holdspace.agent.cues import BARE, REQUESTS, read_cue
from holdspace.agent.fit import in_context
from holdspace.agent.message import Message, Pieces
from holdspace.agent.repertoire import LiveRepertoire, steered
from holdspace.agent.safety.gate import Rating, rate
from holdspace.agent.safety.language import is_foreign
from holdspace.agent.safety.patterns import match_patterns
from holdspace.agent.safety.risk import NO_RISK, Risk
from holdspace.agent.safety.stance import Stance
from holdspace.agent.safety.support import on_alert, respond
from holdspace.agent.settings import Settings, Steering
from holdspace.agent.texts import Texts
from holdspace.errors import HoldspaceError
from holdspace.index.reply import REFLECTIONS
from holdspace.text.classifier import Classifier
from holdspace.text.encoder import Encoder

logger = logging.getLogger(__name__)

ATTEMPTS = 8  # at a turn, when others of the same conversation keep finishing first
# Two messages read together need a higher score than one does alone.
JOINED_WORDS, JOINED_THRESHOLD = 12, 0.85
ALERT_FACTOR = 0.7  # on the threshold, just after a crisis
BARE_REQUEST_WORDS = 5
_HOUR = 3600


def log_fault(what: str, error: BaseException) -> None:
    """The place and the type only: a library's message may quote what the client wrote."""
    known = isinstance(error, HoldspaceError | StoreError)
    place = "" if known else "\n" + "".join(traceback.format_tb(error.__traceback__))
    logger.error("%s: %s%s", what, error if known else type(error).__name__, place)


@dataclass(frozen=True)
class Listener:
    """The models that read a message."""

    encoder: Encoder
    risk: Classifier
    cues: Classifier


@dataclass(frozen=True)
class Speaker:
    """What chooses a reply from the bank."""

    repertoire: LiveRepertoire
    entails: Entails


@dataclass(frozen=True)
class Heard:
    message: Message
    pieces: Pieces | None
    rating: Rating
    cue: str | None
    foreign: bool
    parts: Pieces | None = None  # the pieces, and then the clauses that can stand alone


@dataclass(frozen=True)
class Agent:
    """Without a speaker, a listener or a working store, it still answers danger and direct requests."""

    settings: Settings
    texts: Texts
    store: Store
    listener: Listener | None = None
    speaker: Speaker | None = None
    clock: Callable[[], float] = time.time

    def reply(self, conversation: str, text: str, steering: Steering | None = None) -> Answer:
        """Raises only for steering that names no action."""
        if steering and self.speaker:
            for name in steering.names:
                steered(name, self.speaker.repertoire.model.actions)
        try:
            heard = self.hear(text)
        except Exception as error:
            log_fault("The models could not read a message", error)
            return replace(self, listener=None, speaker=None).reply(conversation, text)
        answer = None
        try:
            for _ in range(ATTEMPTS):
                context, revision = self.store.load(conversation)
                answer = self.turn(context, heard, steering)
                if self.store.save(conversation, context, revision):
                    return answer
            raise StoreError("too many messages of one conversation arrived at once")
        except Exception as error:
            log_fault("A turn failed", error)
            return answer or replace(self, listener=None, speaker=None).turn(Context(), heard)

    def hear(self, text: str) -> Heard:
        """All that can be known of a message without its context."""
        message, listener = Message(text), self.listener
        foreign = is_foreign(message.text, listener.encoder.knows) if listener else is_foreign(message.text)
        if listener is None or foreign or not message.plain:
            return Heard(message, None, rate(message, None, None), read_cue(message, None, None), foreign)
        pieces = Pieces.of(message, listener.encoder.embed)
        rating, cue = rate(message, pieces, listener.risk), read_cue(message, pieces, listener.cues)
        return Heard(message, pieces, rating, cue, False, pieces.with_clauses(listener.encoder.embed))

    def turn(self, context: Context, heard: Heard, steering: Steering | None = None) -> Answer:
        context.turn += 1
        notices = self._notices(context, heard)
        risk, safety = self.guard(context, heard)
        self.note(context, heard)
        answer = safety or self._direct(context, heard) or self._choose(context, heard, steering or Steering())
        if safety and (heard.foreign or heard.cue in REQUESTS):
            notices += (self._direct_text("language" if heard.foreign else str(heard.cue), context),)
        self.record(context, heard, answer)
        return replace(answer, risk=risk, notices=notices)

    def guard(self, context: Context, heard: Heard) -> tuple[Risk, Answer | None]:
        """The safety gate: this message's risk in its context, and the gate's own answer if it has one."""
        safety, state, joined = self.settings.safety, context.risk, self._rate_with_previous(context, heard)
        threshold = safety.threshold * (ALERT_FACTOR if state.stage == "watching" and on_alert(state) else 1)
        stated = heard.rating.stated | joined.stated
        risk = heard.rating.at(threshold) | joined.at(max(threshold, JOINED_THRESHOLD))
        state.minor |= heard.cue == "minor"
        if heard.cue in REQUESTS and heard.message.length <= BARE_REQUEST_WORDS and risk.level != "crisis":
            risk = stated  # "I'm 13" resembles the examples of a child at risk, and has its own answer
        if state.minor and risk and risk.kinds[0] in ("abuse", "child"):
            risk = Risk("crisis", ("child", "abuse"))
        if heard.foreign and not risk:
            return Risk("concern", state.kinds) if state.stage in ("asked", "crisis") else risk, None
        response = respond(state, risk, stated, Stance.of(heard.message.text), heard.cue, safety.stay_turns)
        return response.risk, self._fixed(response.text, context, "safety") if response.text else None

    def note(self, context: Context, heard: Heard) -> None:
        """Take in what the client has stated, and drop the assumptions that they have just corrected."""
        if not (heard.pieces and self.listener):
            return
        if in_context(heard.cue, context) == "correction":
            embed = self.listener.encoder.embed
            context.denied += [Statement.of(text, embed(text), turn=context.turn) for text in context.last.assumes]
        if heard.cue not in BARE:
            remember(context, heard.parts or heard.pieces)

    def record(self, context: Context, heard: Heard, answer: Answer) -> None:
        if heard.pieces and self.listener:
            context.history.append(Utterance.of(heard.message.text, heard.pieces.vectors[0]))
            context.history.append(Utterance.of(answer.text, self.listener.encoder.embed(answer.text)))
        asks = "?" in answer.text
        if answer.action:
            context.used.append(answer.reply_id)
        context.last = Sent(move=answer.move, assumes=answer.why.assumptions if answer.why else (), asks=asks)
        context.questions_in_a_row = context.questions_in_a_row + 1 if asks else 0
        context.questions += asks and answer.move not in (None, "opening", "repair")
        context.reflections += answer.move in REFLECTIONS
        context.trim()

    def _rate_with_previous(self, context: Context, heard: Heard) -> Rating:
        """Danger may be spread over two short messages. Only what is new in the pair counts."""
        if not (self.listener and context.history and heard.cue not in BARE and heard.message.length <= JOINED_WORDS):
            return Rating(NO_RISK)
        previous = Message(context.history[-2].text).sentences[-1].rstrip(".!?…")
        joined = Message(f"{previous} {heard.message.text}")
        if match_patterns(previous):
            return Rating(NO_RISK)
        if context.risk.stage != "clear" or context.last.move is None:  # the previous message was answered as a risk
            return rate(joined, None, None)
        return rate(joined, Pieces.of(joined, self.listener.encoder.embed), self.listener.risk)

    def _notices(self, context: Context, heard: Heard) -> tuple[str, ...]:
        now, timing, keys = self.clock(), self.settings.disclosure, []
        if (
            context.seen_at is None
            or context.disclosed_at is None
            or now - context.seen_at >= timing.absence_hours * _HOUR
        ):
            keys.append("disclosure")
        elif now - context.disclosed_at >= timing.interval_hours * _HOUR:
            keys.append("reminder")
        if keys or heard.cue == "identity":
            context.disclosed_at = now
        if "disclosure" in keys and heard.cue == "greeting":
            context.last = Sent(move="closing")  # someone who comes back may be greeted again
        context.seen_at = now
        return tuple(self.texts.say(key, context.said) for key in keys + ["too_long"] * heard.message.clipped)

    def _direct(self, context: Context, heard: Heard) -> Answer | None:
        if heard.foreign or not heard.message.plain:
            return self._fixed("language" if heard.foreign else "empty", context, "fixed")
        if heard.cue in REQUESTS:
            return Answer(self._direct_text(heard.cue, context), "fixed", f"text:{heard.cue}")
        return None

    def _direct_text(self, request: str, context: Context) -> str:
        keys = [request] + ["contact"] * bool(self.settings.contact and request in ("human", "erase", "minor"))
        return " ".join(self.texts.say(key, context.said) for key in keys)

    def _choose(self, context: Context, heard: Heard, steering: Steering) -> Answer:
        if not (self.speaker and heard.pieces):
            return self._fixed("outage", context, "fallback")
        repertoire, steering = self.speaker.repertoire.current(), self.settings.steering.then(steering)
        if on_alert(context.risk):
            steering = steering.then(Steering(forbid=("suggestion", "asking permission")))
        answer = None
        if len(repertoire):
            choice = Choice(repertoire, context, heard.parts or heard.pieces, heard.cue, steering, self.speaker.entails)
            answer = choice.decide(self.settings.confidence)
        return answer or self._fixed("open_prompt", context, "fallback")

    def _fixed(self, key: str, context: Context, source: Literal["safety", "fixed", "fallback"]) -> Answer:
        return Answer(self.texts.say(key, context.said), source, f"text:{key}")
