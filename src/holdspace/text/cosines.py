"""Cosines with thousands of stored embeddings. Reading them from memory is the cost, so they are kept as bytes."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from holdspace.text.hub import open_session

# The stored side has seven bits, because eight overflow on processors without VNNI.
_STORED, _ASKED, _ZERO = 63, 127, 128


def _rounded(vectors: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    steps = np.abs(vectors).max(axis=1, keepdims=True).clip(1e-12).astype(np.float32) / most
    return np.rint(vectors / steps), steps


class Cosines:
    """Right to about 0.001. Each vector has its own scale, so no result depends on what is asked along with it."""

    def __init__(self, stored: np.ndarray) -> None:
        whole, self._steps = _rounded(stored, _STORED)
        constants = {"stored": whole.T.astype(np.int8), "zero": np.array(_ZERO, np.uint8)}
        graph = helper.make_graph(
            [helper.make_node("MatMulInteger", ["asked", "stored", "zero"], ["sums"])],
            "cosines",
            [helper.make_tensor_value_info("asked", TensorProto.UINT8, [None, stored.shape[1]])],
            [helper.make_tensor_value_info("sums", TensorProto.INT32, None)],
            [numpy_helper.from_array(value, name) for name, value in constants.items()],
        )
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 13)])
        self._session = open_session(model.SerializeToString())

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        """(len(vectors), len(stored)), for unit vectors."""
        whole, steps = _rounded(vectors, _ASKED)
        sums = self._session.run(None, {"asked": (whole + _ZERO).astype(np.uint8)})[0]
        return sums.astype(np.float32) * steps * self._steps.T
