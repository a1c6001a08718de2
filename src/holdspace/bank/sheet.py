"""The bank as a spreadsheet, out to a clinician and back."""

from collections import Counter
from pathlib import Path

from holdspace.bank.bank import Bank
from holdspace.bank.reply import Reply
from holdspace.errors import HoldspaceError
from holdspace.files.records import fold, one_line, validate
from holdspace.files.tables import read_table, unescape_cell, write_table

COLUMNS = (
    *("id", "topic", "text", "move", "cue", "assumes", "examples"),
    *("origin", "state", "decision", "version", "action"),
)
_DECISIONS = {
    **dict.fromkeys(("approve", "approved", "yes", "y", "true"), "approved"),
    **dict.fromkeys(("revoke", "revoked", "reject", "rejected", "no", "n", "false"), "revoked"),
}
NEW_TOPIC = "added"


def export_sheet(bank: Bank, path: Path) -> None:
    # The version starts with a letter, or a spreadsheet might read it as a number.
    rows = (
        (
            r.id,
            bank.topic(r.id),
            r.text,
            r.move,
            r.cue or "",
            *map("\n".join, (r.assumes, r.examples)),
            bank.origin(r),
            r.state,
            "",
            f"v{r.digest}",
            r.action or "",
        )
        for r in bank
    )
    write_table(path, COLUMNS, rows)


def import_sheet(bank: Bank, path: Path, by: str | None) -> Counter[str]:
    """Apply edits, new rows and decisions. `state` is only shown, so an old sheet cannot undo a revocation."""
    counts: Counter[str] = Counter()
    seen = set()
    for line, cells in read_table(path, ("id", "text", "move")):
        row = {column: unescape_cell(cell) for column, cell in cells.items()}
        try:
            if row["id"] and row["id"] in seen:
                raise HoldspaceError(f"{row['id']} stands in the sheet twice.")
            seen.add(row["id"])
            counts.update(_apply(bank, row, by))
        except HoldspaceError as error:
            raise HoldspaceError(f"{path}, line {line}: {str(error).rstrip('.')}. Nothing was imported.") from None
    return counts


def _apply(bank: Bank, row: dict[str, str], by: str | None) -> list[str]:
    old = bank[row["id"]] if row["id"] else next((r for r in bank if r.text == one_line(row["text"])), None)
    topic = one_line(row.get("topic", "")) or (bank.topic(old.id) if old else NEW_TOPIC)
    fields = old.model_dump() if old else {"id": bank.new_id(topic), "origin": row.get("origin") or "spreadsheet"}
    fields |= {key: row[key] for key in ("text", "move", "action", "cue") if key in row}
    fields |= {key: [*filter(str.strip, row[key].splitlines())] for key in ("assumes", "examples") if key in row}
    if old and fold(topic) != fold(bank.topic(old.id)):
        fields["origin"] = bank.origin(old)
    reply = validate(Reply, fields, "")
    if old and not row["id"] and old.digest != reply.digest:
        raise HoldspaceError(f"{old.id} already has this text. Edit its own row.")
    decision, version = row.get("decision", "").lower(), row.get("version", "").lower()
    if decision and decision not in _DECISIONS:
        raise HoldspaceError(f"the decision '{decision}' is unknown. Write approve or revoke, or leave it empty.")
    if old and version and f"v{old.digest}" not in (version, f"v{reply.digest}"):
        if version != f"v{reply.digest}" or _DECISIONS.get(decision) == "approved":
            raise HoldspaceError(f"{old.id} has changed in the bank since this sheet was made. Export it again.")
        reply = old  # the row is untouched, so the bank's newer wording stands
    bank.put(reply, topic)
    done = ["added" if old is None else "edited" if old.digest != reply.digest else "unchanged"]
    if _DECISIONS.get(decision) == "approved":
        if not by:
            raise HoldspaceError("the sheet approves replies, so give the approver's name with --by.")
        bank.approve(reply.id, by)
    elif decision:
        bank.revoke(reply.id, by or "a sheet")
    return done + ([_DECISIONS[decision]] if decision else [])
