"""Send the events in the outbox to the endpoints that the operator named."""
