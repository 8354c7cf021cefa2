"""The statistics of monitoring: random audits, estimates with intervals, and drift."""
