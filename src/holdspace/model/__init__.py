"""The trained model: recogniser, policy, hasher and Hamming index, and the bundle that holds them."""
