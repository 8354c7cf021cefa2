"""The parts of a retraining: which feedback teaches and which judges, what it changes, and the outcome."""
