"""The Celery worker, and the text and model code that it runs."""
