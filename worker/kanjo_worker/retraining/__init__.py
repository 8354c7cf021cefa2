"""The pieces of a retraining: which feedback is learnt, which is held out, and what the outcome is."""
