"""The GRU encoder and the word decoder that every model is made of."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.text.vocabulary import END, MAX_WORDS, PAD, START, UNKNOWN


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
        """The state at each sentence's END. With `probabilities`, (n, length, vocabulary), it reads their mixtures."""
        vectors = self.embedding(words) if probabilities is None else probabilities @ self.embedding.weight
        states = self.gru(self.dropout(vectors))[0]
        return states[torch.arange(len(words), device=words.device), (words != PAD).sum(dim=1) - 1]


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

    def _read(self, previous: Tensor, state: Tensor, memory: Memory | None) -> tuple[Tensor, Tensor]:
        outputs, last = self.gru(self.dropout(self.embedding(previous)), state[None].contiguous())
        if self.blend and memory:
            scores = outputs @ memory.states.mT / math.sqrt(outputs.shape[-1])
            attended = scores.masked_fill(~memory.present[:, None], -math.inf).softmax(-1) @ memory.states
            outputs = self.blend(torch.cat([outputs, attended], dim=-1)).tanh()
        return self.dropout(outputs), last[0]

    def outputs(self, words: Tensor, state: Tensor, memory: Memory | None = None) -> Tensor:
        """(n, length, hidden), each place given the true words before it."""
        return self._read(functional.pad(words[:, :-1], (1, 0), value=START), state, memory)[0]

    def forward(self, words: Tensor, state: Tensor, memory: Memory | None = None) -> tuple[Tensor, Tensor]:
        """The negative log-likelihood summed over the batch, and the number of words."""
        real = words != PAD
        # Leaving out the padding saves a CPU half its work, but makes a GPU stop to count it.
        scored = slice(None) if words.is_cuda else real.flatten()
        logits, targets = self.out(self.outputs(words, state, memory).flatten(0, 1)[scored]), words.flatten()[scored]
        return functional.cross_entropy(logits, targets, ignore_index=PAD, reduction="sum"), real.sum()

    @torch.no_grad()
    def write(self, state: Tensor, memory: Memory | None = None, temperature: float = 0) -> Tensor:
        """Sentences, padded after their END. At temperature 0 each word is the likeliest."""
        words = [torch.full((len(state), 1), START, device=state.device)]
        ended = torch.zeros_like(words[0], dtype=torch.bool)
        every = 8 if state.is_cuda else 1  # a GPU has to stop to say whether all have ended
        while len(words) <= MAX_WORDS and (len(words) % every or not ended.all()):
            outputs, state = self._read(words[-1], state, memory)
            logits = self.out(outputs[:, 0])
            logits[:, : max(PAD, UNKNOWN, START) + 1] = -math.inf
            word = (logits / temperature).softmax(-1).multinomial(1) if temperature else logits.argmax(-1, True)
            words.append(word.masked_fill(ended, PAD))
            ended |= word == END
        return torch.cat(words[1:], dim=1)
