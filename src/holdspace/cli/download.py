import sys
from pathlib import Path
from typing import Annotated

import typer

from holdspace.errors import HoldspaceError


def download(
    name: Annotated[str, typer.Argument(metavar="NAME", help="annomi, esconv or empathetic-dialogues.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to save it in.")] = Path("corpora"),
    accept: Annotated[bool, typer.Option("--accept-licence", help="Do not ask.")] = False,
    url: Annotated[str | None, typer.Option(help="A mirror of the authors' file.")] = None,
) -> None:
    """Download a public corpus from its authors, after showing its licence."""
    from holdspace.corpus.download import SOURCES, download
    from holdspace.files.records import fold, suggest

    source = {fold(key).replace("_", ""): known for key, known in SOURCES.items()}.get(fold(name).replace("_", ""))
    if not source:
        raise HoldspaceError(f"There is no corpus '{name}'. {suggest(name.lower(), SOURCES)}")
    if (out / source.file).exists():
        raise HoldspaceError(f"{out / source.file} exists already.")
    print(f"{source.credit}\nLicence, as its source states it: {source.licence}\nFrom {url or source.url}", flush=True)
    if not (accept or (sys.stdin.isatty() and typer.confirm("Download it on those terms?"))):
        raise HoldspaceError("Nothing was downloaded. --accept-licence accepts the terms without the question.")
    checksum = download(source, out, url)
    verdict = "as expected" if source.sha256 else "with none known to compare"
    print(f"Wrote {out / source.file}. SHA-256 {checksum}, {verdict}.")
