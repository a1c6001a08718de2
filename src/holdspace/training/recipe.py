"""The settings of a training run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_yaml, yaml_files
from holdspace.files.records import Strict, Versioned, one_of, suggest
from holdspace.papers.hashcodes.settings import RandomSplits


class WordModels(Strict):
    """The latent-action paper's GRU recogniser and policy, in place of those on the sentence encoder."""

    model: Annotated[str, one_of(("ae-ed", "st-ed"))]
    embedding: int = Field(default=64, ge=2, le=1024)
    hidden: int = Field(default=128, ge=4, le=2048)
    window: int = Field(default=4, ge=1, le=12)
    recogniser_steps: int = Field(default=600, ge=1)
    responder_steps: int = Field(default=300, ge=1)
    attribute_weight: float = Field(default=1, ge=0)


class Recipe(Versioned):
    seed: int = Field(default=0, ge=0, lt=2**32)
    variables: int = Field(default=3, ge=1, le=20)
    values: int = Field(default=5, ge=2, le=20)
    max_actions: int = Field(default=32, ge=2, le=1000)
    label_weight: float = Field(default=25.0, ge=0)
    bits: int = Field(default=512, ge=8, le=4096, multiple_of=8)
    hidden: int = Field(default=512, ge=8, le=4096)
    dropout: float = Field(default=0.5, ge=0, lt=1)
    batch_size: int = Field(default=256, ge=8)
    learning_rate: float = Field(default=0.001, gt=0, le=1)
    max_epochs: int = Field(default=40, ge=1)
    patience: int = Field(default=4, ge=1)
    adapt_below: int = Field(default=50, ge=0)
    random_splits: RandomSplits | None = None
    word_models: WordModels | None = None

    @property
    def anchored(self) -> bool:
        """Whether each named action is given its code, or the codes are found freely and named afterwards."""
        return bool(self.label_weight) and not self.word_models

    def can_adapt(self, base: "Recipe") -> bool:
        """Whether both make a model of the default kind, and of one shape."""
        sizes = {"variables", "values", "max_actions", "bits", "hidden", "random_splits", "word_models"}
        return not (self.random_splits or self.word_models) and self.model_dump(include=sizes) == base.model_dump(
            include=sizes
        )


def load_recipe(folders: Sequence[Path], name: str) -> Recipe:
    """A later folder's recipe stands before an earlier one's."""
    recipes = {path.stem: path for folder in folders for path in yaml_files(folder)}
    if name in recipes:
        return read_yaml(recipes[name], Recipe)
    raise HoldspaceError(f"There is no recipe '{name}' in {folders[-1]}. {suggest(name, recipes)}")
