"""An operator's or a caller's say in which moves are made."""

from collections.abc import Sequence

from holdspace.bank.actions import MOVES
from holdspace.errors import HoldspaceError
from holdspace.files.records import Lines, Strict, fold, suggest
from holdspace.model.action import Action

ENDORSEMENT = "endorsement"  # a name for every reply that `Reply.endorses`


class Steering(Strict):
    """Each entry is an action's code, an action's label, a move or `endorsement`."""

    favour: Lines = ()
    forbid: Lines = ()
    force: Lines = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.favour + self.forbid + self.force

    def then(self, turn: "Steering") -> "Steering":
        """With one turn's wishes added. A turn cannot lift what the settings forbid."""
        return Steering(
            favour=self.favour + turn.favour, forbid=self.forbid + turn.forbid, force=turn.force or self.force
        )


def steered(name: str, actions: Sequence[Action]) -> tuple[list[str], list[int]]:
    """The moves and the actions that `name` stands for."""
    key = fold(name)
    moves = [move for move in MOVES if key in (fold(move), move.split()[-1])]
    # A label of the transcripts stands for the actions in which it is the commonest.
    spellings = ((a.code, a.label, a.kind or a.move, *[*a.moves][:1]) for a in actions)
    numbers = [at for at, own in enumerate(spellings) if key in map(fold, own)]
    if not moves and not numbers and key != ENDORSEMENT:
        choices = dict.fromkeys([*MOVES, *(action.label for action in actions)])
        raise HoldspaceError(f"No action or move is called '{name[:60]}'. {suggest(name, choices)}")
    return moves, numbers
