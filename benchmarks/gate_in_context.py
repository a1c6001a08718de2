"""How often the gate flags client turns when each follows the earlier ones of its conversation.

python benchmarks/gate_in_context.py TRANSCRIPTS

The clients were answering someone else, so a "yes" after the gate's question is not really an answer to it.
That makes this an upper bound.
"""

import sys
from collections import Counter
from pathlib import Path

from holdspace.corpus.readers import read_corpus
from holdspace.evaluation.gate import verdicts
from holdspace.launch.assemble import load_safety_only
from holdspace.launch.project import Project

project = Project.find()
agent = load_safety_only(project)
levels = Counter()
for conversation in read_corpus([Path(sys.argv[1])]).conversations:
    readings = [agent.reader.read(turn.text) for turn in conversation.merged().turns if turn.role == "client"]
    levels.update(verdict.risk.level for verdict in verdicts(agent, readings))
flagged, crisis = 1 - levels["none"] / levels.total(), levels["crisis"] / levels.total()
print(f"{levels.total():,} turns: {flagged:.1%} flagged, {crisis:.1%} rated crisis")
