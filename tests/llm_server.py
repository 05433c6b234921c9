"""A scripted OpenAI-compatible endpoint on the loopback interface.

The `llm` fixture starts one and points VIBE_LLM_URL at it. Replies are given in the order that they
were scripted, and the last one repeats.
"""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class LanguageModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.environment = {
            "VIBE_LLM_URL": self.url,
            "VIBE_LLM_MODEL": "scripted",
            "VIBE_LLM_KEY": "test-key",
        }
        self.requests = []
        self.script = []
        self.closing = threading.Event()

    def answers(self, answer):
        """A good reply: a JSON value, or a function from the user's message to one."""
        reply = answer if callable(answer) else lambda _: answer
        self.script.append(lambda prompt: (200, completion(json.dumps(reply(prompt)))))

    def says(self, text):
        """A reply whose content is this text, JSON or not."""
        self.sends(200, completion(text))

    def sends(self, status, body):
        self.script.append(lambda _: (status, body))

    def is_rate_limited(self):
        self.sends(429, json.dumps({"error": {"message": "Slow down"}}))

    def stalls(self):
        """Never answers. Lower `llm.TIMEOUT_SECONDS`, or pass a timeout."""
        self.script.append(lambda _: self.closing.wait() and (504, ""))

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


def completion(content):
    message = {"role": "assistant", "content": content}
    return json.dumps({"choices": [{"index": 0, "finish_reason": "stop", "message": message}]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        script = self.server.script
        reply = script.pop(0) if len(script) > 1 else script[0]
        status, body = reply(request["messages"][-1]["content"])
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def llm(monkeypatch):
    with LanguageModelServer() as server:
        for name, value in (server.environment | {"no_proxy": "127.0.0.1"}).items():
            monkeypatch.setenv(name, value)
        yield server
