"""The GRU encoder and the word decoder that every model is made of."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.papers.latent_actions.recurrence import run_gru
from holdspace.papers.latent_actions.vocabulary import END, MAX_WORDS, PAD, START, UNKNOWN


@dataclass(frozen=True)
class Sizes:
    """The defaults are the authors'."""

    vocabulary: int
    variables: int = 3
    values: int = 5
    embedding: int = 200
    hidden: int = 512
    dropout: float = 0.3

    @property
    def code(self) -> int:
        return self.variables * self.values


def batch_prior_regularisation(posterior: Tensor) -> Tensor:
    """Equations 5 and 6: KL from the batch's mean posterior to a uniform prior. `posterior` is (batch, M, K)."""
    mean = posterior.mean(dim=0)
    return (mean * (mean.clamp_min(1e-12).log() + math.log(mean.shape[-1]))).sum()


class SentenceEncoder(nn.Module):
    def __init__(self, sizes: Sizes, hidden: int) -> None:
        super().__init__()
        self.embedding, self.dropout = nn.Embedding(sizes.vocabulary, sizes.embedding, PAD), nn.Dropout(sizes.dropout)
        self.gru = nn.GRU(sizes.embedding, hidden, batch_first=True)

    def forward(self, words: Tensor, probabilities: Tensor | None = None) -> Tensor:
        """The state at each sentence's END. With `probabilities`, a row for each real word, it reads their mixtures."""
        real, vectors = words != PAD, self.embedding(words)
        if probabilities is not None:
            vectors = vectors.masked_scatter(real[..., None], probabilities @ self.embedding.weight)
        states = run_gru(self.gru, self.dropout(vectors), real)
        return states[torch.arange(len(words), device=words.device), real.sum(dim=1) - 1]


@dataclass(frozen=True)
class Memory:
    """What a decoder may attend to."""

    states: Tensor  # (n, turns, hidden)
    present: Tensor  # (n, turns)


class WordDecoder(nn.Module):
    def __init__(self, sizes: Sizes, attention: bool = False) -> None:
        super().__init__()
        self.embedding, self.dropout = nn.Embedding(sizes.vocabulary, sizes.embedding, PAD), nn.Dropout(sizes.dropout)
        self.gru = nn.GRU(sizes.embedding, sizes.hidden, batch_first=True)
        self.blend = nn.Linear(2 * sizes.hidden, sizes.hidden) if attention else None
        self.out = nn.Linear(sizes.hidden, sizes.vocabulary)

    def _attend(self, outputs: Tensor, memory: Memory | None, real: Tensor) -> Tensor:
        if not (self.blend and memory):
            return self.dropout(outputs[real])
        scores = outputs @ memory.states.mT / math.sqrt(outputs.shape[-1])
        attended = scores.masked_fill(~memory.present[:, None], -math.inf).softmax(-1) @ memory.states
        return self.dropout(self.blend(torch.cat([outputs[real], attended[real]], dim=-1)).tanh())

    def logits(self, words: Tensor, state: Tensor, memory: Memory | None = None) -> Tensor:
        """A row for each real word, given the true words before it."""
        real, previous = words != PAD, functional.pad(words[:, :-1], (1, 0), value=START)
        outputs = run_gru(self.gru, self.dropout(self.embedding(previous)), real, state)
        return self.out(self._attend(outputs, memory, real))

    def forward(self, words: Tensor, state: Tensor, memory: Memory | None = None) -> tuple[Tensor, Tensor]:
        """The negative log-likelihood summed over the batch, and the number of words."""
        real = words != PAD
        return functional.cross_entropy(self.logits(words, state, memory), words[real], reduction="sum"), real.sum()

    @torch.no_grad()
    def write(self, state: Tensor, memory: Memory | None = None, temperature: float = 0) -> Tensor:
        """Sentences, padded after their END. At temperature 0 each word is the likeliest."""
        words, state = [torch.full((len(state),), START, device=state.device)], state.clone()
        while len(words) <= MAX_WORDS and (going := (words[-1] != END) & (words[-1] != PAD)).any():
            state[going] = self.gru(self.dropout(self.embedding(words[-1][going, None])), state[None, going])[1][0]
            logits = self.out(self._attend(state[:, None], memory, going[:, None]))
            logits[:, : max(PAD, UNKNOWN, START) + 1] = -math.inf
            word = (logits / temperature).softmax(-1).multinomial(1) if temperature else logits.argmax(-1)
            words.append(torch.full_like(words[0], PAD).masked_scatter(going, word))
        return torch.stack(words[1:], dim=1)
