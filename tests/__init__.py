"""A folder is a package where its servers should stop as soon as its tests have run."""
