# Zhao, Lee and Eskenazi (2018): a DI-VST recogniser in an encoder-decoder, at a size for two cores.
format: 1
word_models:
  model: st-ed
  embedding: 64
  hidden: 128
  window: 4
  recogniser_steps: 700
  responder_steps: 300
  attribute_weight: 1
