"""Commands on what Redis holds."""

from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import ByOption, JsonOption, ProjectOption, desk_of, who, write_json
from holdspace.errors import HoldspaceError

Conversation = Annotated[str, typer.Argument(metavar="CONVERSATION", help="A sender's id, or such as telegram:42.")]
Backup = Annotated[Path, typer.Argument(metavar="FILE.gz")]
_NOTHING = (
    "Nothing is kept under that id. Outside REST and callback it starts with the channel, as in twilio:+15550100."
)


def export(conversation: Conversation, by: ByOption = None, project: ProjectOption = None) -> None:
    """Write all that is kept about one person, as JSON."""
    from holdspace.review import personal_data

    with desk_of(project) as (found, desk):
        if not (kept := personal_data.export(found, desk, conversation)):
            raise HoldspaceError(_NOTHING)
        desk.record(who(by), "exported", case=kept.get("review", {}).get("key"))
    write_json(kept)


def forget(conversation: Conversation, by: ByOption = None, project: ProjectOption = None) -> None:
    """Erase all that is kept about one person."""
    from holdspace.progress import say
    from holdspace.review import personal_data
    from holdspace.runtime.channels import has_own_tracker_store

    with desk_of(project) as (found, desk):
        erased = personal_data.forget(found, desk, conversation, who(by))
        if not personal_data.rewrite_files(desk):
            say("Redis did not rewrite its append-only file, which keeps the text until it does.")
    if has_own_tracker_store(found):
        say("endpoints.yml names a tracker store of your own. Erase the conversation there too.")
    print("Erased." if erased else _NOTHING)


def audit(
    head: Annotated[
        list[str] | None, typer.Option(help="A head from an earlier run, which must still be there.")
    ] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Verify the audit trail, and print its head. With --json, write its entries."""
    with desk_of(project) as (_, desk):
        end, count = desk.head(), desk.verify(head or ())
        if not as_json:
            print(f"The audit trail is whole: {count:,} entries. Keep its head somewhere else: {end}")
        for link in desk.trail() if as_json else ():
            write_json(link.fields | {"hash": link.hash})


def backup(file: Backup, project: ProjectOption = None) -> None:
    """Copy Holdspace's keys from Redis into a file."""
    from holdspace.stores.backup import back_up

    with desk_of(project) as (_, desk):
        print(
            f"Wrote {back_up(desk.store, file):,} keys to {file}. It holds clients' words, so guard it and expire it."
        )


def restore(file: Backup, project: ProjectOption = None) -> None:
    """Put a backup into an empty Redis."""
    from holdspace.stores import backup

    with desk_of(project) as (_, desk):
        print(f"Restored {backup.restore(desk.store, file):,} keys. Repeat any `forget` that came after the backup.")
