"""`python -m kanjo_cli` is the `kanjo` command."""

from kanjo_cli.main import main

main()
