"""Webhooks: which endpoints there are, the events that jobs give them, and the outbox."""
