"""The client's way to a service over HTTP. It imports no database, Redis or Celery."""
