"""Models that stand on a pretrained encoder. PyTorch is imported only when one is loaded."""

from kanjo_worker.models.encoders.pinning import pin

__all__ = ["pin"]
