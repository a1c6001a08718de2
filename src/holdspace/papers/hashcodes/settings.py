"""A recipe's `random_splits`."""

from typing import Annotated

from pydantic import Field

from holdspace.files.records import Strict, one_of


class RandomSplits(Strict):
    """One of the hashing paper's hashers, in place of the learned one."""

    hasher: Annotated[str, one_of(("rknn", "rmm", "rlstm"))]
    bits: int = Field(default=100, ge=2, le=1024)  # H
    subset: int = Field(default=10, ge=1, le=200)  # α
    references: int = Field(default=100, ge=2, le=1000)  # M
    similarity: Annotated[str, one_of(("wordnet", "vectors"))] = "wordnet"
    optimise: bool = True
    candidates: int = Field(default=20, ge=1)  # β
    units: tuple[Annotated[int, Field(ge=1, le=256)], ...] = Field(default=(4, 8, 16, 32, 64), min_length=1)
    trees: int = Field(default=100, ge=1, le=1000)
