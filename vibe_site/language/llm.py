"""The optional language model: any OpenAI-compatible endpoint, named by VIBE_LLM_URL."""

import json
import os
from typing import Any

TIMEOUT_SECONDS = 120.0


class LanguageModelError(Exception):
    """The language model gave no usable answer. The message gives the cause, in one line."""


def is_configured() -> bool:
    return bool(_setting("URL"))


def model_name() -> str:
    return _setting("MODEL")


def ask_json(system: str, user: str, *, timeout: float | None = None, retries: int = 1) -> dict[str, Any]:
    """The JSON object that the model replies with. Its content is the caller's to check."""
    reply = _ask(system, user, timeout or TIMEOUT_SECONDS, retries)
    # Models often think aloud first, or put a fence around the object.
    reply = reply.rpartition("</think>")[2]
    try:
        answer: dict[str, Any] = json.JSONDecoder().raw_decode(reply, reply.index("{"))[0]
    except (ValueError, RecursionError) as error:
        raise LanguageModelError("The language model's reply was not a JSON object.") from error
    return answer


def _ask(system: str, user: str, timeout: float, retries: int) -> str:
    if not (is_configured() and model_name()):
        raise LanguageModelError("Set both VIBE_LLM_URL and VIBE_LLM_MODEL to use a language model.")
    import openai

    try:
        # A key is always passed, or the client would send OPENAI_API_KEY to this endpoint.
        with openai.OpenAI(
            base_url=_setting("URL"), api_key=_setting("KEY") or "unset", timeout=timeout, max_retries=retries
        ) as client:
            completion = client.chat.completions.create(
                model=model_name(),
                messages=[
                    {"role": "system", "content": system},
                    {"role": "user", "content": user.encode(errors="replace").decode()},
                ],
                response_format={"type": "json_object"},
            )
        return str(completion.choices[0].message.content)
    except openai.APITimeoutError as error:
        raise LanguageModelError(f"The language model did not answer within {timeout:g} seconds.") from error
    except openai.APIConnectionError as error:
        raise LanguageModelError("The language model could not be reached at VIBE_LLM_URL.") from error
    except openai.APIStatusError as error:
        raise LanguageModelError(_refusal(error.status_code)) from error
    except Exception as error:  # The client checks neither the address nor the shape of a reply.
        raise LanguageModelError("VIBE_LLM_URL did not answer like an OpenAI-compatible endpoint.") from error


def _refusal(status: int) -> str:
    # The endpoint's own words are left out: some repeat the key.
    advice = {
        401: " Check VIBE_LLM_KEY.",
        403: " Check VIBE_LLM_KEY.",
        404: " Check VIBE_LLM_URL and VIBE_LLM_MODEL.",
        429: " Its rate limit was reached.",
    }
    return f"The language model refused the request (HTTP {status}).{advice.get(status, '')}"


def _setting(name: str) -> str:
    return os.environ.get(f"VIBE_LLM_{name}", "").strip()
