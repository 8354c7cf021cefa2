"""The `kanjo` command. Its modules import the client only inside commands, so that help is instant."""
