"""Keep an app's table labelled. Each follow has a process of its own, beside the worker's slots.

`finding` notices the rows that may have changed. `settling` reads those again and does what each needs, so
it does no harm to notice a row twice, late or by mistake.
"""
