"""What every door does with follows. The following itself is the worker's."""
