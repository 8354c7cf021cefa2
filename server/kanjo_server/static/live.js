// Keeps the element marked data-live fresh, for as long as the server goes on marking it.

const PAUSE_MS = 1000;

async function refresh() {
  const shown = document.querySelector("[data-live]");
  if (!shown) return;
  try {
    if (document.hidden) return;
    const response = await fetch(location.href, { headers: { Accept: "text/html" } });
    if (response.status === 401 || response.status === 404) return location.reload();
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById(shown.id);
    // Replacing an element under a pressed button would swallow the click.
    if (fresh && !fresh.isEqualNode(shown) && !shown.matches(":active")) shown.replaceWith(fresh);
  } catch {
    // The server may be restarting. The next round tries again.
  } finally {
    setTimeout(refresh, PAUSE_MS);
  }
}

setTimeout(refresh, PAUSE_MS);
