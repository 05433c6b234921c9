import argparse
import dbm.dumb
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import numpy as np

from preferences.planner.features import Features, Floats
from preferences.planner.judge import WEIGHTS, Judge
from preferences.training import real_sets
from preferences.training.examples import Account, accounts
from preferences.training.scores import Check, scored, table

FOLDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m preferences.training", description="Fits the planner's weights."
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--cross-validate", action="store_true", help="score on training accounts left out in turn"
    )
    instead.add_argument(
        "--holdout", action="store_true", help="score the saved weights on the holdout accounts"
    )
    instead.add_argument("--real", choices=["tuning", "held-out"], help="measure on real instruction files")
    instead.add_argument("--repeats", action="store_true", help="fit likeness.py's weights on the real sets")
    parser.add_argument(
        "--clones", type=Path, default=Path(), metavar="FOLDER", help="the real sets, each as OWNER+NAME"
    )
    parser.add_argument(
        "--plans", type=Path, metavar="FOLDER", help="for --real: score the plans saved as OWNER+NAME.json"
    )
    parser.add_argument("--cache", metavar="FILE", help="keep the models' readings here for the next run")
    options = parser.parse_args()
    cache: Any
    with dbm.dumb.open(options.cache) if options.cache else nullcontext({}) as cache:
        features = Features(cache, cache)
        if options.real:
            print(*real_sets.measure(options.real, options.clones, cache, options.plans), sep="\n")
        elif options.repeats:
            print(*repeat_weights(options.clones, Judge(features, cache)), sep="\n")
        elif options.holdout:
            print(table(scored(accounts("holdout"), Judge(features, {}))))
        elif options.cross_validate:
            print(table(cross_validated(accounts("train"), features)))
        else:
            weights: dict[str, Any] = fitted(accounts("train"), features)
            np.savez_compressed(WEIGHTS, **weights)
            print(f"Wrote {WEIGHTS}")


def fitted(training: Sequence[Account], features: Features) -> dict[str, Floats]:
    # Only fitting needs scikit-learn, which is not in the default install.
    from preferences.training.classifiers import fit

    return fit(training, features)


def repeat_weights(clones: Path, judge: Judge) -> Iterator[str]:
    from preferences.training.repeats import fit

    return (f'"{name}": {weight:.2f},' for name, weight in fit(clones, judge).items())


def cross_validated(training: Sequence[Account], features: Features) -> Iterator[Check]:
    for fold in range(FOLDS):
        unseen = training[fold::FOLDS]
        weights = fitted([account for account in training if account not in unseen], features)
        yield from scored(unseen, Judge(features, {}, weights))


main()
