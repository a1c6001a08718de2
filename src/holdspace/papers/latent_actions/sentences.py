"""The six discrete sentence models, which are one model with two choices, and their two baselines.

Each model's `forward` returns sums over a batch: `loss`, and whatever else is to be measured.
"""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.papers.latent_actions.networks import SentenceEncoder, Sizes, WordDecoder, batch_prior_regularisation
from holdspace.papers.latent_actions.turns import Turns

_ITSELF, _NEIGHBOURS = {"itself": 0}, {"previous": -1, "next": 1}
# What the decoders write, and over how many posteriors the KL's mean is taken: 1 is the ELBO, the batch is BPR.
_BATCH = 2**31
MODELS = {
    "DAE": (_ITSELF, None),
    "DVAE": (_ITSELF, 1),
    "DI-VAE": (_ITSELF, _BATCH),
    "DST": (_NEIGHBOURS, None),
    "DVST": (_NEIGHBOURS, 1),
    "DI-VST": (_NEIGHBOURS, _BATCH),
}


class Recognition(nn.Module):
    """q(z | x)"""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = sizes
        self.encoder, self.out = SentenceEncoder(sizes, sizes.hidden), nn.Linear(sizes.hidden, sizes.code)

    def forward(self, words: Tensor, probabilities: Tensor | None = None) -> Tensor:
        """Logits, (n, M, K)."""
        return self.out(self.encoder(words, probabilities)).unflatten(-1, (self.sizes.variables, self.sizes.values))


def _entropy(probabilities: Tensor) -> Tensor:
    return torch.special.entr(probabilities).sum(dim=-1).mean()


def _regulariser(posterior: Tensor, group: int) -> Tensor:
    """The sum, over a batch's examples, of the KL of the group that each is in. The last group may be short."""
    group = min(group, len(posterior))
    whole, rest = posterior.tensor_split([len(posterior) // group * group])
    total = group * batch_prior_regularisation(whole.unflatten(0, (-1, group)).transpose(0, 1))
    return total + len(rest) * batch_prior_regularisation(rest) if len(rest) else total


class SentenceModel(nn.Module):
    """Equations 1, 4 and 7."""

    def __init__(self, name: str, sizes: Sizes, group: int | None = None) -> None:
        super().__init__()
        self.targets, usual = MODELS[name]
        self.sizes, self.group, self.recognition = sizes, group or usual, Recognition(sizes)
        self.starts = nn.ModuleList(nn.Linear(sizes.code, sizes.hidden, bias=False) for _ in self.targets)
        self.decoders = nn.ModuleList(WordDecoder(sizes) for _ in self.targets)

    def forward(self, turns: Turns, rows: np.ndarray) -> dict[str, Tensor]:
        logits = self.recognition(turns.words(rows))
        posterior, z = logits.softmax(-1), functional.gumbel_softmax(logits, tau=1.0)
        sums = {"loss": _regulariser(posterior, self.group) if self.group else logits.new_zeros(())}
        for (name, shift), start, decoder in zip(self.targets.items(), self.starts, self.decoders, strict=True):
            words = turns.words(rows, shift)
            sums[f"{name}_nll"], sums[f"{name}_words"] = decoder(words, start(z.flatten(1)))
            sums["loss"] = sums["loss"] + sums[f"{name}_nll"]
            if not self.training:  # a relaxed sample can carry more than a code does
                hard = functional.one_hot(z.argmax(-1), self.sizes.values).flatten(1).float()
                sums[f"{name}_hard_nll"], sums[f"{name}_hard_words"] = decoder(words, start(hard))
        if not self.training:
            marginal = _entropy(posterior.mean(dim=0))
            sums["kl"] = len(rows) * (math.log(self.sizes.values) - marginal)
            sums["information"] = len(rows) * (marginal - _entropy(posterior))
        return sums

    @torch.no_grad()
    def interpolate(self, source: Tensor, target: Tensor) -> Iterator[Tensor]:
        """What the decoder writes as the source's variables are set to the target's, one after another."""
        first, last = (self.recognition(words).argmax(-1)[0] for words in (source, target))
        for changed in range(self.sizes.variables + 1):
            code = functional.one_hot(torch.cat([last[:changed], first[changed:]]), self.sizes.values)
            yield self.decoders[0].write(self.starts[0](code.flatten()[None].float()))[0]  # type: ignore[operator]


class LanguageModel(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.hidden, self.decoder = sizes.hidden, WordDecoder(sizes)

    def forward(self, turns: Turns, rows: np.ndarray) -> dict[str, Tensor]:
        words = turns.words(rows)
        nll, count = self.decoder(words, torch.zeros(len(rows), self.hidden, device=words.device))
        return {"loss": nll, "itself_nll": nll, "itself_words": count}


class ContinuousVae(nn.Module):
    """A Gaussian code, with KL annealing and a bag-of-words loss to keep it in use."""

    def __init__(self, sizes: Sizes, annealing_steps: int) -> None:
        super().__init__()
        self.encoder, self.decoder = SentenceEncoder(sizes, sizes.hidden), WordDecoder(sizes)
        self.moments, self.start = nn.Linear(sizes.hidden, 2 * sizes.code), nn.Linear(sizes.code, sizes.hidden)
        self.bag = nn.Linear(sizes.code, sizes.vocabulary)
        self.steps, self.annealing_steps = 0, annealing_steps

    def forward(self, turns: Turns, rows: np.ndarray) -> dict[str, Tensor]:
        words = turns.words(rows)
        mean, log_variance = self.moments(self.encoder(words)).chunk(2, dim=1)
        z = mean + (log_variance / 2).exp() * torch.randn_like(mean)
        kl = (mean**2 + log_variance.exp() - 1 - log_variance).sum() / 2
        nll, count = self.decoder(words, self.start(z))
        bag = -(self.bag(z).log_softmax(-1).gather(1, words) * words.bool()).sum()
        self.steps += self.training
        weight = min(self.steps / self.annealing_steps, 1) if self.training else 1
        return {"loss": nll + bag + weight * kl, "itself_nll": nll, "itself_words": count, "kl": kl}
