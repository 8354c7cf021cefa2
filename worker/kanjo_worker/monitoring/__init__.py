"""What the monitor job gathers: the served rows, their groups, and samples to test for drift."""
