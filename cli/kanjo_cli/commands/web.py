"""Write reports, and serve the HTTP API and the dashboard."""

from typer import Typer

app = Typer()
