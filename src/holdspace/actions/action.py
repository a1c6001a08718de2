"""The Rasa action."""

import asyncio
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from holdspace.actions import shared
from holdspace.agent.answer import Answer
from holdspace.agent.settings import Steering
from holdspace.agent.turn import log_fault
from holdspace.errors import HoldspaceError
from holdspace.files import validate

STEERING_SLOT = "holdspace_steering"
_SHELL = "cmdline"


class ActionHoldspace(Action):
    """Answers the latest message, sets the `holdspace_*` slots that the domain has, and ends the turn."""

    def name(self) -> str:
        return "action_holdspace"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[dict[str, Any]]:
        # The last user event has the text even when parsing failed and `latest_message` has none.
        event = tracker.get_last_event_for("user") or tracker.latest_message
        try:
            answer = await asyncio.to_thread(
                _answer, tracker.sender_id, event.get("text"), tracker.slots.get(STEERING_SLOT)
            )
        except Exception as error:
            # The server's own error page would echo the request. With no follow-up, Rasa's rule says the outage text.
            log_fault("The action failed", error)
            return []
        for text in (*answer.notices, answer.text):
            dispatcher.utter_message(text=text)
        if event.get("input_channel") == _SHELL:
            dispatcher.utter_message(text=answer.tag)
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


def _answer(conversation: object, text: object, steering: object) -> Answer:
    agent, message = shared.agent(), "" if text is None else str(text)
    try:
        return agent.reply(str(conversation), message, validate(Steering, steering or {}, STEERING_SLOT))
    except HoldspaceError as error:
        log_fault("Steering was ignored", error)
        return agent.reply(str(conversation), message)
