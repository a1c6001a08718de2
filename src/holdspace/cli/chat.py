import sys
import uuid
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.common import ModelOption, ProjectOption, console

if TYPE_CHECKING:
    from holdspace.agent.answer import Answer

SHOWN = 6


def chat(
    why: Annotated[bool, typer.Option("--why", help="Show how each reply was chosen.")] = False,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Talk to the agent in the terminal, without Rasa."""
    from holdspace.launch.assemble import load_agent, open_store
    from holdspace.launch.project import Project
    from holdspace.progress import say

    found, conversation, interactive = Project.find(project), uuid.uuid4().hex, sys.stdin.isatty()
    if interactive:
        import readline  # noqa: F401  # gives input() line editing, and lifts the terminal's limit on a line's length
    agent, last = load_agent(found, open_store(found), model), None
    say("Type a message. /why explains the last reply, and /stop or Ctrl-D leaves.")
    while True:
        try:
            text = input("you> " if interactive else "")
        except (EOFError, KeyboardInterrupt):
            break
        if text.strip() == "/stop":
            break
        if text.strip() == "/why" and last:
            _explain(last)
            continue
        last = agent.reply(conversation, text)
        for notice in last.notices:
            console.print(notice, style="yellow")
        console.print(last.text, style="cyan")
        console.print(f"  {last.tag}", style="dim")
        if why:
            _explain(last)
    raise typer.Exit(0 if any(agent.selector.versions()) else 1)


def _explain(answer: "Answer") -> None:
    lines = [f"risk: {answer.risk.level} {', '.join(answer.risk.kinds)}"]
    if why := answer.why:
        lines.append("policy: " + "; ".join(f"{a.code} {a.label} {a.probability:.0%}" for a in why.leading_actions))
        chosen = answer.reply_id + (f" then {answer.then.reply_id}" if answer.then else "")
        confidence = "an open prompt" if answer.confidence is None else f"confidence {answer.confidence:.0%}"
        lines.append(f"chosen: {chosen}, Hamming distance {why.hamming_distance}, {confidence}, by the {why.chosen_by}")
        lines += [f"read as: {', '.join(why.kinds)}"] * bool(why.kinds)
        lines += [f'holds: "{assumption}"' for assumption in why.assumptions]
        lines += [f"rejected: {rejection.reply_id}, {rejection.reason}" for rejection in why.rejected[:SHOWN]]
        lines += [f"or: {other.text} [{other.action.code} {other.action.label}]" for other in answer.alternatives]
    else:
        lines.append(f"chosen: the fixed text {answer.label}")
    for line in lines:
        console.print(f"    {line}", style="dim")
