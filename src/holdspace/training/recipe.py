"""The settings of a training run."""

from pathlib import Path

from pydantic import Field

from holdspace.errors import HoldspaceError
from holdspace.files import Versioned, read_yaml, suggest, yaml_files


class Recipe(Versioned):
    seed: int = Field(default=0, ge=0, lt=2**32)
    variables: int = Field(default=3, ge=1, le=20)
    values: int = Field(default=5, ge=2, le=20)
    max_actions: int = Field(default=24, ge=2, le=1000)
    label_weight: float = Field(default=25.0, ge=0)
    bits: int = Field(default=512, ge=8, le=4096, multiple_of=8)
    hidden: int = Field(default=512, ge=8, le=4096)
    dropout: float = Field(default=0.3, ge=0, lt=1)
    batch_size: int = Field(default=256, ge=8)
    learning_rate: float = Field(default=0.001, gt=0, le=1)
    max_epochs: int = Field(default=40, ge=1)
    patience: int = Field(default=4, ge=1)


def load_recipe(folder: Path, name: str) -> Recipe:
    recipes = {path.stem: path for path in yaml_files(folder)}
    if name in recipes:
        return read_yaml(recipes[name], Recipe)
    if name == "default":
        return Recipe()
    raise HoldspaceError(f"There is no recipe '{name}' in {folder}. {suggest(name, recipes or ['default'])}")
