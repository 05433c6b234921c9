from collections.abc import Callable

# Called with the step's name, the amount done and the total (0 when unknown).
Progress = Callable[[str, int, int], None]


def unreported(step: str, done: int, total: int) -> None:
    """The `Progress` of work that nobody watches."""
