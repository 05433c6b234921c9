"""Fits the planner's classifiers to the model-labelled examples. Run it with `python -m preferences.training`."""
