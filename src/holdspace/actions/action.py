"""The Rasa action."""

import asyncio
import functools
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from holdspace.actions import shared
from holdspace.actions.service import Incoming
from holdspace.agent.answer import Answer
from holdspace.errors import log_fault
from holdspace.nlp.message import Arrival
from holdspace.nlp.words import tidy
from holdspace.review.personal_data import of_channel
from holdspace.review.records import Outbound

STEERING_SLOT = "holdspace_steering"
RECALLED_TURNS = 6
_SHELL = "cmdline"
_WITHOUT_BUTTONS = (_SHELL, "twilio", "twilio_voice")
MAX_ATTACHMENT = 200  # characters of its description

# Half of a turn holds the interpreter's lock, so more threads would add nothing, but for those that wait.
# Turns past the limit have threads of their own, so that their crisis check does not wait behind the rest.
_WORKING = min((os.cpu_count() or 1) + 1, 4)
_threads = functools.cache(ThreadPoolExecutor)
_overflow = ThreadPoolExecutor(4)
_in_flight: set[asyncio.Future] = set()


class ActionHoldspace(Action):
    """Answers the latest message, sets the `holdspace_*` slots that the domain has, and ends the turn."""

    def name(self) -> str:
        return "action_holdspace"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[dict[str, Any]]:
        try:
            incoming = _incoming(tracker)
            answer, outbound = await _turn(incoming)
        except Exception as error:
            # The server's own error page would echo the request. With no follow-up, Rasa's rule says the outage text.
            log_fault("The action failed", error)
            return []
        for message in outbound:
            own = {"holdspace_id": message.id, "by_person": message.by_person, "waiting": message.waiting}
            marks = own if incoming.delivery else {}
            titles = () if incoming.channel in _WITHOUT_BUTTONS else message.buttons
            buttons = [{"title": title, "payload": title} for title in titles]
            dispatcher.utter_message(text=message.text, buttons=buttons, **marks)
        if incoming.channel == _SHELL:
            dispatcher.utter_message(text="[held for review]" if answer.held else answer.tag)
        slots = {
            "holdspace_action_code": answer.action.code if answer.action else None,
            "holdspace_action_label": answer.label,
            "holdspace_source": answer.source,
            "holdspace_risk": answer.risk.level,
            STEERING_SLOT: None,
        }
        return [
            *(SlotSet(name, value) for name, value in slots.items() if name in tracker.slots),
            FollowupAction("action_listen"),
        ]


async def _turn(incoming: Incoming) -> tuple[Answer, list[Outbound]]:
    loop, (at_once, advised) = asyncio.get_running_loop(), shared.capacity()
    if len(_in_flight) >= at_once:
        return await loop.run_in_executor(_overflow, lambda: shared.service().turn(replace(incoming, overloaded=True)))
    turn = loop.run_in_executor(_threads(_WORKING + advised), lambda: shared.service().turn(incoming))
    _in_flight.add(turn)
    turn.add_done_callback(_in_flight.discard)
    return await turn


def _incoming(tracker: Tracker) -> Incoming:
    # The last user event has the text even when parsing failed and `latest_message` has none.
    event = tracker.get_last_event_for("user") or tracker.latest_message
    exchanges: list[tuple[str, str]] = []
    for past in of_channel(tracker.events, event.get("input_channel")):
        if past.get("event") == "user":
            exchanges.append(("" if _arrival(past).edited else str(past.get("text") or ""), ""))
        elif past.get("event") == "bot" and exchanges:
            exchanges[-1] = exchanges[-1][0], str(past.get("text") or "")
    return Incoming(
        str(tracker.sender_id).encode(errors="backslashreplace").decode(),
        "" if event.get("text") is None else str(event["text"]),
        str(event.get("input_channel") or ""),
        delivery if (delivery := _mark(event, "holdspace_delivery")) in ("push", "collect") else None,
        tracker.slots.get(STEERING_SLOT),
        [exchange for exchange in exchanges[:-1] if exchange[1]][-RECALLED_TURNS:],
        arrival=_arrival(event),
    )


def _mark(event: dict[str, Any], name: str) -> Any:
    metadata = event.get("metadata")
    return metadata.get(name) if isinstance(metadata, dict) else None


def _arrival(event: dict[str, Any]) -> Arrival:
    marks = found if isinstance(found := _mark(event, "holdspace_arrival"), dict) else {}
    return Arrival(bool(marks.get("edited")), attachment=tidy(str(marks.get("attachment") or "")[:MAX_ATTACHMENT]))
