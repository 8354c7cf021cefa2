// What the pages cannot do by themselves. Each of them works without it, more plainly.

const PAUSE_MS = 1000;
const AS_PAGE = { Accept: "text/html" };

// Makes `shown` like `fresh`, keeping the elements that both have, and so the focus, typed text and chosen files.
function morph(shown, fresh) {
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  if (shown.open) fresh.toggleAttribute("open", true);
  if (shown.isEqualNode(fresh)) return;
  for (const { name } of [...shown.attributes]) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);

  // A form's `id` may be its field of that name. A button must never turn into one that does something else.
  const key = (node) => [node.nodeName, ...["id", "action"].map((name) => node.getAttribute?.(name))].join();
  let next = shown.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = next;
    while (match && key(match) !== key(wanted)) match = wanted.getAttribute?.("id") || wanted.matches?.("form, details") ? match.nextSibling : null;
    if (!match) {
      shown.insertBefore(wanted, next);
      continue;
    }
    while (next !== match) next = removed(next);
    next = match.nextSibling;
    morph(match, wanted);
  }
  while (next) next = removed(next);
}

function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

async function fetched(url, options) {
  const notice = document.getElementById("offline");
  try {
    const response = await fetch(url, { headers: AS_PAGE, ...options });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    notice.hidden = response.status < 500;
    return { response, page };
  } catch {
    notice.hidden = false;
  }
}

// Keeps the element marked data-live fresh, for as long as the server goes on marking it.
async function refresh() {
  const shown = document.querySelector("[data-live]");
  if (shown && !document.hidden) {
    const { response, page } = (await fetched(location.href)) ?? {};
    if (response?.status === 401 || response?.status === 404) return location.reload();
    const fresh = page?.getElementById(shown.id);
    if (fresh) morph(shown, fresh);
  }
  setTimeout(refresh, PAUSE_MS);
}

setTimeout(refresh, PAUSE_MS);

// The second click of a double click may land on whatever the first one has brought up.
document.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());

// A form marked data-stay shows its answer in place, so that a chosen file stays chosen.
let sending = Promise.resolve();
// A button with a name changes something, and must not do so twice.
const committing = new WeakSet();

function send(form, button) {
  const body = new FormData(form, button);
  form.setAttribute("aria-busy", "true");
  if (button?.name) committing.add(form);
  sending = sending.then(async () => {
    const { response, page } = (await fetched(form.getAttribute("action"), { method: "POST", body })) ?? {};
    form.removeAttribute("aria-busy");
    if (response?.redirected) return location.assign(response.url);
    if (button?.name) committing.delete(form);
    if (page) morph(document.querySelector("main"), page.querySelector("main"));
  });
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-stay]")) return;
  event.preventDefault();
  if (!committing.has(event.target)) send(event.target, event.submitter);
});
document.addEventListener("change", (event) => {
  const form = event.target.form;
  if (form?.matches("[data-previews]") && form.checkValidity()) send(form);
});

// A form marked data-once ignores what is pressed while its answer is on the way: that was for the next page.
let isLeaving = false;
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-once]")) return;
  if (isLeaving) event.preventDefault();
  isLeaving = true;
});
addEventListener("pageshow", () => (isLeaving = false));

// An input method for Japanese sends full-width digits and letters.
document.addEventListener("keydown", (event) => {
  const key = event.key.length > 1 ? event.key : event.key.normalize("NFKC").toLowerCase();
  const takesKeys = key === "Enter" ? "a, button, summary, input, textarea" : "input:not([type=checkbox]), textarea";
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches(takesKeys)) return;
  const target = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!target) return;
  event.preventDefault();
  if (target.list) target.focus();
  else target.click();
});
