# Garg et al. (2018): an LSTM for each bit. The layers are chosen by Algorithm 2.
format: 1
random_splits:
  hasher: rlstm
  bits: 100
  subset: 50
  units: [4, 8, 16, 32]
  trees: 50
