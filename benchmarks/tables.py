"""A table whose rows take long to compute. Each finished row is saved, so a stopped run resumes."""

import json
import multiprocessing
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path


def _row(compute: Callable[..., dict], folder: Path, key: tuple) -> dict:
    path = folder / (re.sub(r"\W+", "-", " ".join(map(str, key))) + ".json")
    if not path.exists():
        path.with_suffix(".part").write_text(json.dumps(compute(*key), indent=1))
        path.with_suffix(".part").replace(path)
    return json.loads(path.read_text())


def rows(compute: Callable[..., dict], keys: Sequence[tuple], folder: Path, jobs: int = 1) -> list[dict]:
    folder.mkdir(parents=True, exist_ok=True)
    if jobs == 1:
        return [_row(compute, folder, key) for key in keys]
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        return list(pool.map(partial(_row, compute, folder), keys))


def show(found: Sequence[dict]) -> None:
    """As Markdown. A list, such as sample sentences, follows the table."""
    columns = list(dict.fromkeys(name for row in found for name, value in row.items() if not isinstance(value, list)))
    cells = [[f"{v:.4g}" if isinstance(v := row.get(name, ""), float) else str(v) for name in columns] for row in found]
    for line in (columns, ["---"] * len(columns), *cells):
        print("|", " | ".join(line), "|")
    for row, line in zip(found, cells, strict=True):
        for name, value in row.items():
            if isinstance(value, list):
                print(f"\n{', '.join(line[:3])}: {name}", *value, sep="\n  ")
