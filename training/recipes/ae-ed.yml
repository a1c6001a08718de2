# Zhao, Lee and Eskenazi (2018): a DI-VAE recogniser in an encoder-decoder with attention, at a size for two cores.
format: 1
word_models:
  model: ae-ed
  embedding: 64
  hidden: 128
  window: 4
  recogniser_steps: 900
  responder_steps: 300
  attribute_weight: 1
