"""Writes a DeBERTa-v3 base checkpoint as an ONNX graph with 8-bit weights, without torch.

The graph takes word vectors, so the vocabulary (over half of the checkpoint) stays on disk. Each token's
activations get their own 8-bit scale, so a text's result does not depend on its batch mates.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

LAYERS, HEADS, HEAD_WIDTH, WIDTH = 12, 12, 64, 768
# The row of the position table for a distance of zero. Up to 128 tokens, each distance has its own row.
CENTRE = 256
EPSILON = 1e-7


def convert(checkpoint: Path, layers: Sequence[int]) -> bytes:
    """Inputs: `words`, and the position `rows` in use with each token pair's `offsets` into them.

    Outputs: `logits`, then the hidden states after each of `layers`.
    """
    graph = _Graph(checkpoint)
    positions = graph.position_table()
    states = [graph.norm("words", "deberta.embeddings.LayerNorm")]
    for layer in range(LAYERS):
        states.append(graph.layer(states[-1], f"deberta.encoder.layer.{layer}", positions))
    first = graph.add("Gather", states[-1], np.array(0), axis=1)
    pooled = graph.add("Gelu", graph.dense(first, "pooler.dense"))
    logits = graph.add(
        "Gemm", pooled, graph.read("classifier.weight"), graph.read("classifier.bias"), transB=1
    )
    return graph.serialised([logits, *(states[layer] for layer in layers)])


class _Graph:
    def __init__(self, checkpoint: Path) -> None:
        self.checkpoint = checkpoint
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def read(self, name: str) -> NDArray[Any]:
        # Opened for each tensor, so that pages already read leave memory.
        with safe_open(self.checkpoint, "numpy") as weights:
            return np.asarray(weights.get_tensor(name))

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [f"n{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def _constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(value, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def dense(self, x: str, name: str) -> str:
        weight = self.read(f"{name}.weight").T
        column_scales = np.abs(weight).max(axis=0) / 127
        columns = np.rint(weight / column_scales).astype(np.int8)
        one, zero_point = np.array(1, np.float32), np.array(128, np.uint8)
        largest = self.add("ReduceMax", self.add("Abs", x), np.array([-1]))
        row_scales = self.add("Div", largest, np.array(127, np.float32))
        rows = self.add("QuantizeLinear", self.add("Div", x, row_scales), one, zero_point)
        product = self.add(
            "MatMulIntegerToFloat", rows, columns, one, column_scales, zero_point, domain="com.microsoft"
        )
        return self.add("Add", self.add("Mul", product, row_scales), self.read(f"{name}.bias"))

    def norm(self, x: str, name: str) -> str:
        scale, shift = self.read(f"{name}.weight"), self.read(f"{name}.bias")
        return self.add("LayerNormalization", x, scale, shift, epsilon=EPSILON)

    def position_table(self) -> NDArray[Any]:
        table = self.read("deberta.encoder.rel_embeddings.weight")[CENTRE - 128 : CENTRE + 128]
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + EPSILON)
        scale, shift = (self.read(f"deberta.encoder.LayerNorm.{part}") for part in ("weight", "bias"))
        return np.asarray(table * scale + shift)

    def layer(self, x: str, name: str, positions: NDArray[Any]) -> str:
        attended = self.attention(x, f"{name}.attention.self", positions)
        x = self.add("Add", x, self.dense(attended, f"{name}.attention.output.dense"))
        x = self.norm(x, f"{name}.attention.output.LayerNorm")
        inner = self.add("Gelu", self.dense(x, f"{name}.intermediate.dense"))
        x = self.add("Add", x, self.dense(inner, f"{name}.output.dense"))
        return self.norm(x, f"{name}.output.LayerNorm")

    def attention(self, x: str, name: str, positions: NDArray[Any]) -> str:
        """Content to content, content to position and position to content, summed."""
        query, key, value = (self.heads(x, f"{name}.{part}_proj") for part in ("query", "key", "value"))
        scores = self.add("MatMul", query, self.add("Transpose", key, perm=[0, 1, 3, 2]))
        to_position = self.by_distance(query, f"{name}.key_proj", positions, "offsets")
        mirrored = self.add("Transpose", "offsets", perm=[0, 1, 3, 2])
        to_content = self.by_distance(key, f"{name}.query_proj", positions, mirrored)
        scores = self.add("Sum", scores, to_position, self.add("Transpose", to_content, perm=[0, 1, 3, 2]))
        weights = self.add("Softmax", self.add("Mul", scores, np.array((3 * HEAD_WIDTH) ** -0.5, np.float32)))
        mixed = self.add("Transpose", self.add("MatMul", weights, value), perm=[0, 2, 1, 3])
        return self.add("Reshape", mixed, np.array([0, 0, WIDTH]))

    def heads(self, x: str, name: str) -> str:
        split = self.add("Reshape", self.dense(x, name), np.array([0, 0, HEADS, HEAD_WIDTH]))
        return self.add("Transpose", split, perm=[0, 2, 1, 3])

    def by_distance(self, x: str, name: str, positions: NDArray[Any], offsets: str) -> str:
        table = positions @ self.read(f"{name}.weight").T + self.read(f"{name}.bias")
        used = self.add("Gather", table.reshape(-1, HEADS, HEAD_WIDTH), "rows")
        products = self.add("MatMul", x, self.add("Transpose", used, perm=[1, 2, 0]))
        return self.add("GatherElements", products, offsets, axis=3)

    def serialised(self, outputs: list[str]) -> bytes:
        declare = helper.make_tensor_value_info
        inputs = [
            declare("words", TensorProto.FLOAT, ["batch", "tokens", WIDTH]),
            declare("rows", TensorProto.INT64, ["distances"]),
            declare("offsets", TensorProto.INT64, ["batch", HEADS, "tokens", "tokens"]),
        ]
        results = [declare(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self.nodes, "deberta", inputs, results, self.constants)
        self.constants.clear()
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())
