"""How often the gate flags client turns when each follows the earlier ones of its conversation.

python benchmarks/gate_in_context.py TRANSCRIPTS

The clients were answering someone else, so a "yes" after the gate's question is not really an answer to it.
That makes this an upper bound.
"""

import sys
from collections import Counter
from pathlib import Path

from holdspace.agent.turn import Agent
from holdspace.corpus.readers import read_corpus
from holdspace.runtime.assemble import load_listener
from holdspace.runtime.project import Project
from holdspace.stores.memory import MemoryStore
from holdspace.training.gate_report import risks

project = Project.find()
agent = Agent(project.settings, project.texts, MemoryStore(), load_listener(project))
levels = Counter()
for conversation in read_corpus([Path(sys.argv[1])]).conversations:
    heard = [agent.hear(turn.text) for turn in conversation.merged().turns if turn.role == "client"]
    levels.update(risk.level for risk in risks(agent, heard))
flagged, crisis = 1 - levels["none"] / levels.total(), levels["crisis"] / levels.total()
print(f"{levels.total():,} turns: {flagged:.1%} flagged, {crisis:.1%} rated crisis")
