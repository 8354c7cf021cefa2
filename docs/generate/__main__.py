from docs.generate import PAGES, refreshed

for page in PAGES:
    page.write_text(refreshed(page.read_text("utf-8")), "utf-8")
