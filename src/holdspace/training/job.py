"""From a service's files to a bundle and its report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from holdspace.bank.bank import load_bank
from holdspace.bank.reply import Reply
from holdspace.corpus.conversation import Conversation
from holdspace.corpus.deidentify import deidentify
from holdspace.corpus.practice import good_practice
from holdspace.errors import HoldspaceError
from holdspace.evaluation.shortlists import Labelled
from holdspace.files.writing import write_atomically
from holdspace.launch.artefacts import Artefacts
from holdspace.launch.assemble import load_model
from holdspace.launch.project import PACKAGED, Project
from holdspace.model import bundles
from holdspace.model.examples import Examples, count_examples
from holdspace.model.model import Model
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.words import is_backchannel
from holdspace.progress import say
from holdspace.training import report
from holdspace.training.loop import Curves
from holdspace.training.naming import carry_names
from holdspace.training.pipeline import adapt_model, train_model
from holdspace.training.preferences import with_preferences
from holdspace.training.recipe import load_recipe

LEAST_CONVERSATIONS = 5
LEAST_EXAMPLES = 40
HELD_OUT = 0.12
MOST_HELD_OUT = 2500  # examples; measuring on them takes time as their square


@dataclass(frozen=True)
class Job:
    project: Project
    out: Path
    recipe: str = "default"
    may_adapt: bool = True
    names_from: Path | None = None  # a bundle
    starter: bool = False
    shortlists: Sequence[Labelled] = ()

    def run(self, conversations: Sequence[Conversation], valid: Sequence[Conversation] | None = None) -> Model:
        project, encoder, curves = self.project, Encoder(), Curves()
        folders = [PACKAGED / "training/recipes", project.path("training/recipes")]
        recipe = load_recipe(folders, self.recipe)
        bundles.check_destination(self.out)
        earlier = self._earlier()
        parts = split(conversations, valid, recipe.seed)
        cleaned, removed = self._deidentified([*parts[0], *parts[1]])
        train, held_out = (Examples.of(part, encoder) for part in (cleaned[: len(parts[0])], cleaned[len(parts[0]) :]))
        say(f"{len(train):,} examples to learn from, and {len(held_out):,} held out")

        bank, base = teaching_bank(project), None
        if self.may_adapt and len(cleaned) < recipe.adapt_below and recipe.can_adapt(load_recipe(folders, "default")):
            base = bundles.load(Artefacts(project).ensure("starter").parent)
            say(f"Adapting the starter model, since there are fewer than {recipe.adapt_below} conversations")
            model = adapt_model(base, train, held_out, bank, encoder, recipe, curves)
        else:
            model = train_model(train, held_out, bank, encoder, recipe, curves)
        if earlier:
            texts = [*(reply.text for reply in bank), *train.exchanges()[1]]
            vectors = np.vstack([encoder.embed_stored(texts[: len(bank)]), train.reply_turns().vectors])
            now, before = (each.recognise(Encoded.of(texts, vectors)) for each in (model, earlier))
            model = replace(model, actions=carry_names(model.actions, earlier.actions, now, before))
        if self.shortlists:
            model = with_preferences(project, model, self.shortlists)

        data: dict[str, Any] = {"conversations": len(parts[0]), "examples": len(train), "held_out": len(parts[1])}
        data |= {"adapted_from": base.version if base else None, "details_removed": dict(removed)}
        data |= {"shortlists": len(self.shortlists)}
        page = report.render(
            model, train, held_out, curves, self.recipe, data, None if self.starter else self._in_use()
        )
        bundles.save(model, self.out, {"name": self.recipe, **recipe.model_dump()}, data)
        write_atomically(self.out / bundles.REPORT, page.encode())
        return model

    def _deidentified(self, conversations: list[Conversation]) -> tuple[list[Conversation], Counter[str]]:
        """The packaged conversations are about nobody, so a first run is spared the recognisers."""
        if self.starter:
            packaged = {own.turns for own in good_practice([PACKAGED / "training/conversations"])}
            if all(own.turns in packaged for own in conversations):
                return conversations, Counter()
        return deidentify(conversations, self.project.settings.personal_details)

    def _in_use(self) -> Model:
        """Or the starter model, if the settings name one that is not there yet."""
        try:
            return load_model(self.project, None)
        except HoldspaceError:
            return bundles.load(Artefacts(self.project).ensure("starter").parent)

    def _earlier(self) -> Model | None:
        """The model whose names are to carry over, if an operator has given it any."""
        if self.names_from:
            return bundles.load(self.names_from)
        for folder in filter(None, (self.out, self.project.bundle(), *self.project.state.glob("starter-*"))):
            try:
                if any(action.named for action in bundles.read_manifest(folder).actions):
                    return bundles.load(folder)
            except HoldspaceError:
                continue
        return None


def teaching_bank(project: Project) -> list[Reply]:
    """The packaged replies, which show what each action is, and the project's own beside them."""
    own, packaged = (load_bank(folder).sendable() for folder in (project.bank, PACKAGED / "index"))
    return [*{reply.text: reply for reply in (*own, *packaged, *(r for r in own if r.action))}.values()]


def train_starter(project: Project, conversations: Path, out: Path) -> None:
    Job(project, out, may_adapt=False, starter=True).run(good_practice([conversations]))


def split(
    conversations: Sequence[Conversation], valid: Sequence[Conversation] | None, seed: int
) -> tuple[list[Conversation], list[Conversation]]:
    """Conversations to train on and to hold out. Whole conversations, since turns of one share too much."""
    usable = [c for c in conversations if _has_moves(c)]
    examples = sum(map(count_examples, usable))
    if len(usable) < LEAST_CONVERSATIONS or examples < LEAST_EXAMPLES:
        raise HoldspaceError(
            f"Too little to train on: {len(usable)} conversations in which a counsellor answers a client with more "
            f"than a backchannel, and {examples} answers. At least {LEAST_CONVERSATIONS} and {LEAST_EXAMPLES} are "
            "needed. `holdspace inspect` shows what was read."
        )
    if valid is not None:
        if not any(map(_has_moves, valid)):
            raise HoldspaceError("The validation file has no conversation in which a counsellor answers a client.")
        return usable, [c for c in valid if _has_moves(c)]
    shuffled = [usable[at] for at in np.random.default_rng(seed).permutation(len(usable))]
    held = max(2, round(len(usable) * min(HELD_OUT, MOST_HELD_OUT / examples)))
    return shuffled[held:], shuffled[:held]


def _has_moves(conversation: Conversation) -> bool:
    return any(t.role == "counsellor" and not is_backchannel(t.text) for t in conversation.merged().turns[1:])
