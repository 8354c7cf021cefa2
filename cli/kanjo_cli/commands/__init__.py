"""The commands, a module for each noun. Each module has a Typer `app`, which `main` gathers."""
