"""`python -m holdspace.training.scorer` fits the shipped policy and scorer on `examples/shortlists`."""

import json
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional

from holdspace.agent.turn import Agent, bank_of, bank_selector
from holdspace.bank.actions import ACTIONS
from holdspace.bank.reply import Reply
from holdspace.evaluation.shortlists import Labelled, as_replies, read_shortlists, stage
from holdspace.files.arrays import Mlp, save_arrays
from holdspace.files.writing import digest, write_atomically
from holdspace.launch.assemble import load_ungated
from holdspace.launch.project import PACKAGED, Project
from holdspace.progress import track
from holdspace.selection.evidence import Evidence
from holdspace.selection.index import BankIndex
from holdspace.selection.ranking import with_verdicts
from holdspace.selection.scorer import LABELS, MOST_LIFT, SCORER, ActionPolicy, Scorer
from holdspace.training.loop import Block, array

# An operator's reply may state no assumptions, and a candidate may be a bare text. This share is seen so as well.
STRIPPED = 0.25
MEMBERS, HIDDEN, DROPOUT = 4, 48, 0.1  # networks that are averaged, and the size of each
STEPS, BATCH_SIZE, RATE = 1200, 512, 6e-3
DECAY, WORDING_PENALTY = 0.05, 2e-4


@dataclass(frozen=True)
class Seen:
    """The candidates of one shortlist that the filters let through."""

    evidence: Evidence
    grades: np.ndarray
    stripped: bool = False


def observe(agent: Agent, shortlist: Labelled, strip: Callable[[Reply], Reply] | None = None) -> Iterator[Seen]:
    selector = bank_selector(agent)
    replies = [
        strip(r) if strip and r.assumes else r for r in as_replies(selector.index.current(), shortlist.candidates)
    ]
    if (choice := stage(agent, shortlist.history, replies)) and len(rows := np.flatnonzero(choice.eligible)):
        claims = [*dict.fromkeys(claim for row in rows for claim in replies[row].assumes)]
        evidence = with_verdicts(selector.ranker.verifier, choice.turn, rows, choice.turn.evidence(rows), claims)
        yield Seen(evidence, shortlist.grades[rows], bool(strip))


def observe_all(agent: Agent, shortlists: Sequence[Labelled]) -> Iterator[Seen]:
    rng = random.Random(0)
    for shortlist in track(shortlists, "Reading the shortlists", len(shortlists)):
        yield from observe(agent, shortlist)
        if rng.random() < STRIPPED:
            blank = {"assumes": (), **rng.choice([{}, {"examples": (), "action": None, "cue": None}])}
            yield from observe(agent, shortlist, lambda reply: reply.model_copy(update=blank))  # noqa: B023


def fit_scorer(seen: Sequence[Seen], bank: BankIndex) -> Scorer:
    torch.manual_seed(0)
    probe = LogisticRegression(C=10, class_weight="balanced", max_iter=500).fit(bank.candidates.vectors, bank.general)
    breadth = np.r_[probe.coef_[0], probe.intercept_].astype(np.float32)
    policy = _fit_policy([each for each in seen if each.grades.any() and not each.stripped])
    unfitted = Scorer(LABELS, policy, breadth, policy.net, np.zeros(0))

    # Each candidate with assumptions is seen twice: verified, and as it looks before that.
    before = [replace(s, evidence=replace(s.evidence, verdicts=s.evidence.verdicts * np.nan)) for s in seen]
    kept = np.concatenate([np.ones(len(s.grades), bool) for s in seen] + [~s.evidence.general for s in before])
    inputs, words, grades = (
        torch.from_numpy(np.concatenate([part(each) for each in (*seen, *before)])[kept])
        for part in (
            lambda each: unfitted.inputs(each.evidence),
            lambda each: each.evidence.vectors * each.evidence.general[:, None],
            lambda each: each.grades,
        )
    )
    targets = (grades[:, None] > torch.arange(len(LABELS))).float()
    nets = [Block(inputs.shape[1], HIDDEN, len(LABELS), DROPOUT) for _ in range(MEMBERS)]
    wording = nn.Parameter(torch.zeros(words.shape[1], len(LABELS)))

    def loss(rows: Tensor) -> Tensor:
        each = (
            functional.binary_cross_entropy_with_logits(net(inputs[rows]) + words[rows] @ wording, targets[rows])
            for net in nets
        )
        return torch.stack([*each]).mean() + WORDING_PENALTY * wording.square().sum()

    _descend([*nn.ModuleList(nets).parameters(), wording], len(inputs), loss)
    return replace(unfitted, net=_averaged([net.export() for net in nets]), wording=array(wording))


def _fit_policy(seen: Sequence[Seen]) -> ActionPolicy:
    """It must give its probability to the actions whose replies were fit, and twice as much to the good ones."""
    wanted = np.zeros((len(seen), len(ACTIONS)), dtype=np.float32)
    for own, each in zip(wanted, seen, strict=True):
        np.maximum.at(own, each.evidence.kinds, each.grades)
    targets = functional.normalize(torch.from_numpy(wanted), p=1)
    situations = torch.from_numpy(np.array([each.evidence.situation for each in seen]))
    lifts = torch.tensor(np.array([each.evidence.lifts for each in seen])).float().clamp(-MOST_LIFT, MOST_LIFT)
    net, trust = Block(situations.shape[1], 2 * HIDDEN, len(ACTIONS), DROPOUT), nn.Parameter(torch.zeros(1))
    _descend(
        [*net.parameters(), trust],
        len(seen),
        lambda rows: functional.cross_entropy(net(situations[rows]) + trust * lifts[rows], targets[rows]),
    )
    return ActionPolicy(net.export(), array(trust), seen[0].evidence.shares.astype(np.float32))


def _descend(weights: Iterable[nn.Parameter], size: int, loss: Callable[[Tensor], Tensor]) -> None:
    optimiser = torch.optim.AdamW(weights, RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, STEPS)
    for _ in range(STEPS):
        optimiser.zero_grad()
        loss(torch.randint(size, (BATCH_SIZE,))).backward()
        optimiser.step()
        schedule.step()


def _averaged(nets: Sequence[Mlp]) -> Mlp:
    w1, b1, w2, b2 = zip(*((net.w1, net.b1, net.w2, net.b2) for net in nets), strict=True)
    return Mlp(np.hstack(w1), np.concatenate(b1), np.vstack(w2) / len(nets), np.mean(b2, axis=0))


if __name__ == "__main__":
    project, files = Project(PACKAGED), sorted(PACKAGED.glob("examples/shortlists/*.jsonl"))
    ungated, labelled = load_ungated(project, None), read_shortlists(files)
    save_arrays(fit_scorer([*observe_all(ungated, labelled)], bank_of(ungated)), SCORER)
    manifest = {"examples": len(labelled), "digest": digest(*map(repr, labelled))}
    write_atomically(SCORER.with_suffix(".json"), f"{json.dumps(manifest, indent=2)}\n".encode())
