"""What the labelling page asks, and where the answers go."""
