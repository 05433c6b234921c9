"""Fits the planner's classifiers to the model-labelled examples."""
