"""The pages for a browser, in a module for each noun."""
