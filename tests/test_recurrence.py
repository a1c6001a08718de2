import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from holdspace.papers.latent_actions.recurrence import run_gru


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 7), min_size=1, max_size=6))
def test_states_and_gradients_are_those_of_pytorchs_gru(lengths):
    torch.manual_seed(0)
    gru = torch.nn.GRU(3, 4, batch_first=True).double()
    vectors = torch.randn(len(lengths), 7, 3, dtype=torch.double, requires_grad=True)
    state = torch.randn(len(lengths), 4, dtype=torch.double, requires_grad=True)
    real = torch.arange(7) < torch.tensor(lengths)[:, None]
    ours, theirs = run_gru(gru, vectors, real, state)[real], gru(vectors, state[None])[0][real]
    torch.testing.assert_close(ours, theirs)
    outer, inputs = torch.randn_like(ours), (vectors, state, *gru.parameters())
    torch.testing.assert_close(torch.autograd.grad(ours, inputs, outer), torch.autograd.grad(theirs, inputs, outer))
