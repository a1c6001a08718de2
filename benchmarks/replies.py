"""The blind ratings of served replies and of whole conversations.

python benchmarks/replies.py         counts the committed marks
python benchmarks/replies.py SPLITS  answers the same turns again, whole and with parts taken out, as JSON Lines
"""

import csv
import json
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.special import log_softmax
from scipy.stats import binomtest

from holdspace.corpus.readers import read_corpus
from holdspace.evaluation.ratings import answer_in_context
from holdspace.files.reading import json_records
from holdspace.launch.assemble import load_selector, load_whole
from holdspace.launch.project import Project
from holdspace.model.hamming import HammingIndex
from holdspace.model.hasher import to_hashcodes

MARKS = Path(__file__).parent / "marks/replies.csv"


def without_policy(agent):
    """Every action is as likely as any other, whatever was said."""
    ranker = agent.selector.ranker
    scorer = replace(ranker.scorer, policy=lambda situation, lifts, shares: log_softmax(0 * lifts))
    return replace(agent, selector=replace(agent.selector, ranker=replace(ranker, scorer=scorer)))


def without_hashcodes(agent):
    """Each action's shortlist is as long as before, and drawn by chance. The scorer keeps all its signals."""
    selector = load_selector(Project.find(), None)
    index = selector.index.current()
    codes = np.random.default_rng(0).permutation(to_hashcodes(index.candidates.projections))
    index.candidates = replace(index.candidates, index=HammingIndex(codes, index.candidates.actions))
    return replace(agent, selector=selector)


def answer(systems, splits: Path, turns) -> None:
    corpora = {name: read_corpus([splits / f"{name}-test.jsonl"]).conversations for name in ("esconv", "annomi")}
    for corpus, conversation, turn in turns:
        history = next(c for c in corpora[corpus] if c.id == conversation).merged().turns[: int(turn) + 1]
        for system, agent in systems.items():
            found = answer_in_context(agent, history)
            ids = " ".join(part.reply_id for part in (found, found.then) if part)
            place = {"corpus": corpus, "conversation": conversation, "turn": turn}
            print(json.dumps(place | {"system": system, "replies": ids, "text": found.text}), flush=True)


def marked_turns() -> list[tuple[str, str, str]]:
    return [*dict.fromkeys(tuple(row.values())[:3] for row in csv.DictReader(MARKS.read_text().splitlines()))]


def count() -> None:
    by_system = defaultdict(dict)
    for row in csv.DictReader(MARKS.read_text().splitlines()):
        acceptable, specific, false, garbled, quality = map(int, [*row.values()][-5:])
        by_system[row["system"]][*[*row.values()][:3]] = (
            acceptable,
            acceptable * specific,
            false,
            garbled,
            quality / 100,
        )
    print("system: acceptable, and specific, false, garbled, quality; turns on which Holdspace's was better and worse")
    for system, marks in by_system.items():
        gains = np.array([by_system["holdspace"][turn][-1] - own[-1] for turn, own in marks.items()])
        better, worse = int((gains > 0).sum()), int((gains < 0).sum())
        p = binomtest(better, better + worse).pvalue if better + worse else 1
        shares = (100 * np.mean([*marks.values()], axis=0)).round(2).tolist()
        print(f"{system}, {len(marks)} turns: {shares}; {better} and {worse}, p = {p:.2g}")


def count_conversations() -> None:
    marks = [record for _, record in json_records(MARKS.with_name("conversations.jsonl"))]
    for system in sorted({own["system"] for own in marks}):
        own = [each for each in marks if each["system"] == system]
        turns, bad, asked, true = (
            sum(len(each[key]) for each in own) for key in ("turns", "bad", "recaps_asked", "recaps_true")
        )
        preferred = sum(each["preferred"] for each in own)
        print(f"{system}: {bad} bad of {turns}, {true} true recaps of {asked}, preferred in {preferred} of {len(own)}")


if __name__ == "__main__":
    if sys.argv[1:]:
        whole = load_whole(Project.find(), None)
        systems = {"holdspace": whole, "no policy": without_policy(whole), "no hashcodes": without_hashcodes(whole)}
        answer(systems, Path(sys.argv[1]), marked_turns())
    else:
        count()
        count_conversations()
