"""The methods of `Client`, by topic. Each checks its arguments, and passes them to the transport."""
