"""Make, check and list follows. The following itself is done in `kanjo_worker.following`."""
