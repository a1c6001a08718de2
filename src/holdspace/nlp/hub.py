"""Pretrained models, pinned to a revision and run in ONNX Runtime."""

import functools
from dataclasses import dataclass
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

from holdspace.errors import HoldspaceError
from holdspace.progress import say


@dataclass(frozen=True)
class Pretrained:
    name: str
    revision: str

    def __str__(self) -> str:
        return f"{self.name}@{self.revision}"

    @functools.cached_property
    def tokenizer(self) -> Tokenizer:
        """One that neither pads nor cuts."""
        tokenizer = Tokenizer.from_file(str(self.fetch("tokenizer.json")))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer

    def cached(self, filename: str) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self.name, filename, revision=self.revision)
        return Path(found) if isinstance(found, str) else None

    def fetch(self, filename: str) -> Path:
        """The file from Hugging Face's local cache, downloaded if it is not there."""
        from huggingface_hub import hf_hub_download

        if found := self.cached(filename):
            return found
        say(f"Downloading {filename} of {self.name}")
        try:
            return Path(hf_hub_download(self.name, filename, revision=self.revision))
        except Exception as error:  # the hub's client raises its own errors, its HTTP library's and OSError
            raise HoldspaceError(
                f"Cannot download {self.name} from Hugging Face ({type(error).__name__}). "
                "Check the connection, or set HF_HOME to a cache that holds the model."
            ) from error


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    """One thread a call: short texts gain little from more, and callers run side by side."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no base class
        if isinstance(model, bytes):
            raise
        raise HoldspaceError(f"{model} is damaged. Delete it, and it will be made again.") from error
