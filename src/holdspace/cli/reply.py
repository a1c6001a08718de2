import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from holdspace.cli.common import JsonOption, ModelOption, ProjectOption, write_json
from holdspace.errors import HoldspaceError

if TYPE_CHECKING:
    from holdspace.agent.turn import Agent


def reply(
    as_json: JsonOption = False,
    why: Annotated[bool, typer.Option("--why", help="Add how each reply was chosen.")] = False,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Answer lines of {"conversation", "text"} from standard input, one line for each."""
    from holdspace.launch.assemble import load_agent, open_store
    from holdspace.launch.project import Project

    found, failed = Project.find(project), False
    agent = load_agent(found, open_store(found), model)
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            result = _answer(agent, line.decode("utf-8-sig", errors="replace"), f"line {number}", why)
        except HoldspaceError as error:
            result, failed = {"error": str(error)}, True
        if as_json:
            write_json(result)
        else:
            print(result.get("error") or " ".join([*result["notices"], result["text"]]), flush=True)
    raise typer.Exit(1 if failed else 0)


def _answer(agent: "Agent", line: str, where: str, why: bool) -> dict[str, Any]:
    from holdspace.files.reading import parse_json
    from holdspace.files.records import validate
    from holdspace.selection.steering import Steering

    request = parse_json(line, where)
    if not (isinstance(request, dict) and isinstance(request.get("conversation"), str | int) and "text" in request):
        raise HoldspaceError(f'{where} must be an object with "conversation" and "text".')
    if not isinstance(request["text"], str | int | float | None):
        raise HoldspaceError(f'{where}: "text" must be a string.')
    text, steering = request["text"], validate(Steering, request.get("steering") or {}, f"{where}: steering")
    answer = agent.reply(str(request["conversation"]), "" if text is None else str(text), steering)
    return {"conversation": request["conversation"], **answer.to_json(why)}
