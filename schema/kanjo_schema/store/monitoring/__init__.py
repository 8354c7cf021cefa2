"""What is known of a model in production: its served rows, feedback, audits and figures."""
