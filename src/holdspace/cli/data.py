"""Commands on what Redis holds."""

from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import ByOption, JsonOption, ProjectOption, printable, reviews_of, who, write_json
from holdspace.errors import HoldspaceError

Conversation = Annotated[
    str, typer.Argument(metavar="CONVERSATION", help="A REST sender's id, or such as telegram:42.")
]
Backup = Annotated[Path, typer.Argument(metavar="FILE.gz")]


def _nothing_kept(near: list[str]) -> HoldspaceError:
    hint = "Outside REST it starts with the channel, as in callback:42 or twilio:+1555."
    return HoldspaceError(f"Nothing is kept under that id. {f'Did you mean {_listed(near)}?' if near else hint}")


def _listed(ids: list[str]) -> str:
    return " or ".join(map(printable, ids))


def export(conversation: Conversation, by: ByOption = None, project: ProjectOption = None) -> None:
    """Write all that is kept about one person, as JSON."""
    from holdspace.review import personal_data

    with reviews_of(project) as (found, reviews):
        if not (kept := personal_data.export(found, reviews, conversation)):
            raise _nothing_kept(personal_data.near_matches(reviews, conversation))
        reviews.record(who(by), "exported", case=kept.get("review", {}).get("key"))
    write_json(kept)


def forget(conversation: Conversation, by: ByOption = None, project: ProjectOption = None) -> None:
    """Erase all that is kept about one person."""
    from holdspace.launch.rasa_server import has_own_tracker_store
    from holdspace.progress import say
    from holdspace.review import personal_data

    with reviews_of(project) as (found, reviews):
        erased = personal_data.forget(found, reviews, conversation, who(by))
        near = personal_data.near_matches(reviews, conversation)
        if not reviews.store.rewrite_files():
            say("Redis did not rewrite its append-only file, which keeps the text until it does.")
    if has_own_tracker_store(found):
        say("endpoints.yml names a tracker store of your own. Erase the conversation there too.")
    if not erased:
        raise _nothing_kept(near)
    if namesakes := [name for name in near if name.endswith(f":{conversation}")]:
        say(f"Another channel has the same sender, which was not touched: {_listed(namesakes)}.")
    print("Erased.")


def audit(
    head: Annotated[
        list[str] | None, typer.Option(help="A head from an earlier run, which must still be there.")
    ] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Verify the audit trail, and print its head. With --json, write its entries."""
    from holdspace.files.spool import Spool

    with reviews_of(project) as (found, reviews):
        reviews.take_in(Spool(found.unaudited))
        end, count = reviews.head(), reviews.verify(head or ())
        if not as_json:
            print(f"The audit trail is whole: {count:,} entries. Keep its head somewhere else: {end}")
        for link in reviews.trail() if as_json else ():
            write_json(link.fields | {"hash": link.hash})


def backup(file: Backup, project: ProjectOption = None) -> None:
    """Copy Holdspace's keys from Redis into a file."""
    from holdspace.storage.backup import back_up

    with reviews_of(project) as (_, reviews):
        count = back_up(reviews.store, file)
    print(f"Wrote {count:,} keys to {file}. It holds clients' words, so guard it and expire it.")


def restore(file: Backup, by: ByOption = None, project: ProjectOption = None) -> None:
    """Put a backup into an empty Redis, less the people who have been erased since."""
    from holdspace.review.erasures import Erasures, restore_without

    with reviews_of(project) as (found, reviews):
        keys, erased = restore_without(Erasures(found.erasures), reviews, file, who(by))
    print(f"Restored {keys:,} keys. People left out because they were erased: {erased:,}.")
