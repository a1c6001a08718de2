"""The settings of a training run."""

from pathlib import Path

from pydantic import Field

from holdspace.errors import HoldspaceError
from holdspace.files import Versioned, read_yaml, suggest, yaml_files


class Recipe(Versioned):
    seed: int = Field(0, ge=0, lt=2**32)
    variables: int = Field(3, ge=1, le=20)
    values: int = Field(5, ge=2, le=20)
    max_actions: int = Field(24, ge=2, le=1000)
    label_weight: float = Field(25.0, ge=0)
    bits: int = Field(512, ge=8, le=4096, multiple_of=8)
    hidden: int = Field(512, ge=8, le=4096)
    dropout: float = Field(0.3, ge=0, lt=1)
    batch_size: int = Field(256, ge=8)
    learning_rate: float = Field(0.001, gt=0, le=1)
    max_epochs: int = Field(40, ge=1)
    patience: int = Field(4, ge=1)


def load_recipe(folder: Path, name: str) -> Recipe:
    recipes = {path.stem: path for path in yaml_files(folder)}
    if name in recipes:
        return read_yaml(recipes[name], Recipe)
    if name == "default":
        return Recipe()
    raise HoldspaceError(f"There is no recipe '{name}' in {folder}. {suggest(name, recipes or ['default'])}")
