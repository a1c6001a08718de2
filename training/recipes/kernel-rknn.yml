# Garg et al. (2018): a nearest neighbour for each bit, on the subsequence kernel. The reference set is chosen by Algorithm 3.
format: 1
random_splits:
  hasher: rknn
  bits: 100
  subset: 10
  references: 100
  similarity: wordnet  # or vectors
  candidates: 20
  trees: 50
