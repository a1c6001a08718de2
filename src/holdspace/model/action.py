"""A latent action and what is known about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from holdspace.errors import HoldspaceError

# Action 0 stands outside the learned codes, which count from 1. All of "Mm-hmm" and "Okay" goes to it.
BACKCHANNEL = 0


@dataclass(frozen=True)
class Action:
    code: str  # such as "1-4-2"
    label: str  # unique in its bundle
    move: str
    share: float  # of the counsellor's turns in training
    moves: Mapping[str, float]  # p(label of the transcripts | action); empty without labels
    named: bool = False  # by an operator
    doubtful: bool = False  # the name came from an earlier model's action, which matched this one poorly
    kind: str = ""  # one of `bank.actions.ACTIONS`, whatever it is renamed; none in a bundle that has other actions


def number_of(code: str, actions: Sequence[Action]) -> int:
    codes = [action.code for action in actions]
    if code not in codes:
        raise HoldspaceError(f"No action has the code '{code[:40]}'. `holdspace labels` lists them.")
    return codes.index(code)
