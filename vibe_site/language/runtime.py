"""Opens tokenizers and ONNX models."""

from pathlib import Path
from typing import Any


def open_tokenizer(path: Path, max_tokens: int) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.padding = None
    tokenizer.truncation = Truncation(max_length=max_tokens)
    return tokenizer.compile()


def open_session(path: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # Spinning threads would take the cores that the web server needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Without this, 8-bit products overflow on x86 processors that lack VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def encodable(text: str) -> str:
    """Without lone surrogates, which tokenizers refuse."""
    return text.encode(errors="replace").decode()
