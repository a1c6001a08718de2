from collections import Counter
from dataclasses import asdict

from holdspace.cli.common import JsonOption, Transcripts, printable, write_json, write_table
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints

SHOWN, LISTED = 6, 50


@with_hints
def inspect(files: Transcripts, hints: Hints, as_json: JsonOption = False) -> None:
    """Show what transcripts hold as read, and what was skipped."""
    from holdspace.corpus.readers import read_corpus

    corpus = read_corpus(files, hints).believed()
    turns = [{"conversation": c.id, **asdict(turn)} for c in corpus.conversations for turn in c.turns]
    if as_json:
        shown = [{key: turn[key] for key in ("conversation", "role", "text")} for turn in turns]
        write_json(
            {"conversations": len(corpus.conversations), "turns": shown, "skipped": [*map(asdict, corpus.skipped)]}
        )
        return
    roles = Counter(turn["role"] for turn in turns)
    labels = Counter(turn["label"] for turn in turns if turn["label"] and turn["role"] == "counsellor")
    print(
        f"{len(corpus.conversations):,} conversation{'s' * (len(corpus.conversations) > 1)}:"
        f" {roles['client']:,} client and {roles['counsellor']:,} counsellor turns"
    )
    if poor := sum(conversation.poor_practice for conversation in corpus.conversations):
        print(f"{poor} are marked as poor practice, and training leaves them out")
    if labels:
        print(printable("Labels: " + ", ".join(f"{label} ({count:,})" for label, count in labels.most_common(20))))
    for form, files_of_it in Counter(corpus.understood.values()).items():
        first = next(path for path, own in corpus.understood.items() if own == form)
        print(printable(f"Read {first}{f' and {files_of_it - 1:,} more' * (files_of_it > 1)} as {form}"))
    print()
    write_table(
        ("Conversation", "Role", "Text"), ((t["conversation"], t["role"], t["text"][:100]) for t in turns[:SHOWN])
    )
    for skipped in corpus.skipped[:LISTED]:
        print(printable(f"Skipped {skipped.file}, line {skipped.line}: {skipped.reason}"))
    for reason, count in Counter(skipped.reason for skipped in corpus.skipped[LISTED:]).most_common(LISTED):
        print(printable(f"Skipped {count:,} more, which --json lists: {reason}"))
