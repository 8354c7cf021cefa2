"""What `/metrics` shows, as the metric families of prometheus_client."""
