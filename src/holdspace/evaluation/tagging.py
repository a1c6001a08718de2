"""The action of each counsellor turn in a transcript, and the name-and-match test of what actions mean."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from holdspace.corpus.conversation import Conversation
from holdspace.errors import HoldspaceError
from holdspace.files.records import fold
from holdspace.files.tables import read_table, unescape_cell, write_table
from holdspace.model.action import Action
from holdspace.model.model import Model
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.encoder import Encoder

EXAMPLES = 5
_ANSWERS = {"yes": True, "y": True, "1": True, "true": True, "no": False, "n": False, "0": False, "false": False}


def actions_of(model: Model, texts: Sequence[str], encoder: Encoder) -> list[Action]:
    return [model.actions[at] for at in model.recognise(Encoded.of(texts, encoder.embed_all(texts)))]


def tag(model: Model, conversations: Sequence[Conversation], encoder: Encoder) -> Iterable[dict[str, Any]]:
    texts = [turn.text for conversation in conversations for turn in conversation.turns if turn.role == "counsellor"]
    found = iter(actions_of(model, texts, encoder))
    for conversation in conversations:
        actions = [next(found) if turn.role == "counsellor" else None for turn in conversation.turns]
        moves = Counter(action.move for action in actions if action)
        reflections, questions = (
            sum(n for move, n in moves.items() if re.search(kind, move))
            for kind in ("reflect|restate|summar", "question")
        )
        yield {
            "conversation": conversation.id,
            "moves": dict(moves.most_common()),
            "reflections": reflections,
            "questions": questions,
            "reflections_to_questions": round(reflections / questions, 2) if questions else None,
            "turns": [
                {"role": turn.role, "text": turn.text, "code": action and action.code, "label": action and action.label}
                for turn, action in zip(conversation.turns, actions, strict=True)
            ],
        }


@dataclass(frozen=True)
class NameAndMatch:
    """One person names each action from five examples. Others say whether further examples match the name."""

    model: Model
    encoder: Encoder

    def _by_action(self, texts: Sequence[str]) -> dict[str, list[str]]:
        distinct = sorted(set(texts))
        shuffled, groups = (
            [distinct[at] for at in np.random.default_rng(0).permutation(len(distinct))],
            defaultdict(list),
        )
        for text, action in zip(shuffled, actions_of(self.model, shuffled, self.encoder), strict=True):
            groups[action.code].append(text)
        if len(full := {code: own for code, own in groups.items() if len(own) >= 2 * EXAMPLES}) < 2:
            raise HoldspaceError(f"The test needs two actions with {2 * EXAMPLES} turns each. Give more transcripts.")
        return full

    def write_naming(self, texts: Sequence[str], out: Path) -> None:
        columns = ["code", "name", *(f"example {n + 1}" for n in range(EXAMPLES))]
        write_table(out, columns, ([f"z {code}", "", *own[:EXAMPLES]] for code, own in self._by_action(texts).items()))

    def write_matching(self, texts: Sequence[str], names: Path, out: Path) -> None:
        """Beside each action's five unseen examples stand five of other actions, as the control."""
        groups, rng, rows = self._by_action(texts), np.random.default_rng(0), []
        for _, row in read_table(names, ("code", "name")):
            if row["name"] and (code := row["code"].split()[-1]) in groups:
                others = [text for other, own in groups.items() if other != code for text in own[EXAMPLES:]]
                mixed = groups[code][EXAMPLES : 2 * EXAMPLES] + [
                    others[at] for at in rng.permutation(len(others))[:EXAMPLES]
                ]
                rows += [(f"z {code}", row["name"], mixed[at], "") for at in rng.permutation(len(mixed))]
        if not rows:
            raise HoldspaceError(f"{names} names no action of this model. Fill in its `name` column.")
        write_table(out, ("code", "name", "text", "matches"), rows)

    def score(self, sheets: Sequence[Path]) -> dict[str, float | None]:
        votes = defaultdict(list)
        for path in sheets:
            for line, row in read_table(path, ("code", "text", "matches")):
                if fold(row["matches"]) not in _ANSWERS:
                    raise HoldspaceError(f"{path}, line {line}: `matches` must be yes or no.")
                votes[row["code"].split()[-1], unescape_cell(row["text"])].append(_ANSWERS[fold(row["matches"])])
        if {len(own) for own in votes.values()} != {len(sheets)}:
            raise HoldspaceError("Every sheet must have the same rows, each once.")
        actions = actions_of(self.model, [text for _, text in votes], self.encoder)
        true = np.array([action.code == code for action, (code, _) in zip(actions, votes, strict=True)])
        yes, raters = np.array([np.mean(own) for own in votes.values()]), len(sheets)
        chance = 2 * yes.mean() * (1 - yes.mean())
        disagreement = 2 * (yes * (1 - yes)).mean() * raters / max(raters - 1, 1)
        return {
            "match_rate": round(100 * yes[true].mean(), 1),
            "match_rate_of_other_actions": round(100 * yes[~true].mean(), 1),
            "fleiss_kappa": round(1 - disagreement / chance, 3) if raters > 1 and chance else None,
        }
