"""AE-ED and ST-ED: an encoder-decoder around a frozen DI-VAE or DI-VST recogniser."""

import copy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from holdspace.papers.latent_actions.networks import Memory, SentenceEncoder, Sizes, WordDecoder
from holdspace.papers.latent_actions.recurrence import run_gru
from holdspace.papers.latent_actions.sentences import Recognition
from holdspace.papers.latent_actions.turns import Turns


class Responder(nn.Module):
    """The context encoder, the policy p(z | c) and the decoder p(x | c, z)."""

    def __init__(self, sizes: Sizes, attention: bool) -> None:
        super().__init__()
        self.sizes, self.utterances = sizes, SentenceEncoder(sizes, sizes.hidden // 2)
        self.context = nn.GRU(sizes.hidden // 2, sizes.hidden, batch_first=True)
        self.policy = nn.Sequential(
            nn.Dropout(sizes.dropout),
            nn.Linear(sizes.hidden, sizes.hidden),
            nn.ReLU(),
            nn.Linear(sizes.hidden, sizes.code),
        )
        self.start, self.decoder = nn.Linear(sizes.code, sizes.hidden, bias=False), WordDecoder(sizes, attention)

    def read(self, words: Tensor, counts: Tensor) -> tuple[Tensor, Memory]:
        """From `Turns.contexts`: each context's last state, and all its states."""
        turns = pad_sequence(self.utterances(words).split(counts.tolist()), batch_first=True)
        counts = counts.to(turns.device, non_blocking=True)
        present = torch.arange(turns.shape[1], device=turns.device) < counts[:, None]
        states = run_gru(self.context, turns, present)
        return states[torch.arange(len(counts), device=states.device), counts - 1], Memory(states, present)

    def opening(self, context: Tensor, codes: Tensor) -> Tensor:
        """The decoder's first state, for `codes` of (n, M)."""
        return context + self.start(functional.one_hot(codes, self.sizes.values).flatten(1).float())


class EncoderDecoder(nn.Module):
    def __init__(self, recognition: Recognition, window: int, attention: bool, attribute_weight: float) -> None:
        super().__init__()
        self.window, self.attribute_weight = window, attribute_weight
        self.recognition = copy.deepcopy(recognition).requires_grad_(False)
        # cuDNN passes gradients through a GRU only in training mode, so dropout is turned off by hand.
        self.recognition.encoder.dropout.p = 0
        self.recognition.encoder.gru.flatten_parameters()
        self.responder = Responder(recognition.sizes, attention)

    def forward(self, turns: Turns, rows: np.ndarray) -> dict[str, Tensor]:
        responder, words = self.responder, turns.words(rows)
        codes = self.recognition(words).argmax(-1)
        context, memory = responder.read(*turns.contexts(rows, self.window))
        policy, state = responder.policy(context).unflatten(-1, (codes.shape[1], -1)), responder.opening(context, codes)
        nll, count = responder.decoder(words, state, memory)
        surprise = functional.cross_entropy(policy.mT, codes, reduction="sum")
        sums = {"loss": nll + surprise, "reply_nll": nll, "reply_words": count}
        if self.training and self.attribute_weight:
            # Equation 9. The decoder follows its own words, and the recogniser reads its probabilities.
            written = responder.decoder.write(state, memory)
            probabilities = responder.decoder.logits(written, state, memory).softmax(-1)
            missed = functional.cross_entropy(self.recognition(written, probabilities).mT, codes, reduction="sum")
            sums["loss"] = sums["loss"] + self.attribute_weight * missed
        if not self.training:
            right = policy.argmax(-1) == codes
            kept = self.recognition(responder.decoder.write(state, memory)).argmax(-1) == codes
            sums |= {
                "policy_nll": surprise,
                "policy_words": torch.tensor(codes.numel()),
                "policy_accuracy": right.float().mean(dim=1).sum(),
                "policy_whole_accuracy": right.all(dim=1).sum(),
                "attribute_accuracy": kept.float().mean(dim=1).sum(),
            }
        return sums
