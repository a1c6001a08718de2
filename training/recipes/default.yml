# `holdspace train --recipe NAME` reads NAME.yml from this folder. docs/training.md explains each key.
format: 1
seed: 0

# DI-VST
variables: 3
values: 5
max_actions: 32
label_weight: 25

# ST-ED and the hasher
bits: 512
hidden: 512

# Both stages
dropout: 0.5
batch_size: 256
learning_rate: 0.001
max_epochs: 40
patience: 4

# With fewer conversations than this, the starter model is adapted.
adapt_below: 50
