"""An app's own databases, which the operator names. kanjo reads their tables, and writes only where told."""
