"""Fits the weights of `planner/likeness.py` to the duplicates that are labelled in the real tuning sets."""

from collections.abc import Iterator
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from preferences.context.positions import passages_of
from preferences.planner.comparison import close_pairs, may_repeat
from preferences.planner.copies import Copies
from preferences.planner.judge import Judge
from preferences.planner.likeness import measures
from preferences.training import real_sets


def fit(clones: Path, judge: Judge) -> dict[str, float]:
    rows, labels = zip(*examples(clones, judge), strict=True)
    # There are thousands of pairs to each weight, so little needs holding back.
    model = LogisticRegression(C=100, fit_intercept=False, max_iter=1000)
    model.fit([list(row.values()) for row in rows], labels)
    return dict(zip(rows[0], model.coef_[0].tolist(), strict=True))


def examples(clones: Path, judge: Judge) -> Iterator[tuple[dict[str, float], bool]]:
    for entry in real_sets.entries("tuning"):
        workspace = real_sets.workspace_of(entry, clones / real_sets.folder_name(entry))
        passages = list(passages_of(workspace, ""))
        for pair in filter(may_repeat, close_pairs(passages, Copies([], passages, None), judge)):
            report = real_sets.Report("repeat", "same", list(pair.passages))
            yield measures(pair), any(map(report.matches, entry["labels"]))
