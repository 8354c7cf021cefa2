"""Tables of an app that kanjo keeps labelled."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    pass
