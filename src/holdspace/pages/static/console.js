const all = selector => [...document.querySelectorAll(selector)];
const box = document.querySelector("#text"), reply = document.querySelector("#reply");
const renewed = document.querySelector("#renewed"), here = reply?.dataset.here ?? location.pathname;

async function load(url) {
  const answer = await fetch(url, {redirect: "error"});
  if (!answer.ok) throw new Error(answer.status);
  return answer.text();
}

// The parts marked data-live follow the server. What a reviewer has typed is never replaced.
async function refresh() {
  const parts = all("[data-live]"), lost = document.querySelector("#lost");
  try {
    const page = new DOMParser().parseFromString(await load(here), "text/html");
    for (const part of parts) {
      const fresh = page.getElementById(part.id), focused = part.contains(document.activeElement) && document.activeElement.id;
      if (fresh.dataset.live === part.dataset.live) continue;
      part.replaceWith(fresh);
      if (focused) document.getElementById(focused)?.focus();
      if (part.id === "decision") renewed.hidden = fresh.dataset.after === reply.elements.after.value && fresh.dataset.id === reply.elements.draft.value;
    }
    document.title = page.title;
    lost.hidden = true;
  } catch {
    lost.hidden = false;
  }
  setTimeout(refresh, 2000);
}

// Until this is pressed the form names the old draft, so the server refuses a reply to something unread.
renewed?.querySelector("button").addEventListener("click", () => {
  const {id, after, draft} = document.querySelector("#decision").dataset;
  if (box.value === box.dataset.draft) box.value = draft;
  [reply.elements.draft.value, reply.elements.after.value, box.dataset.draft, renewed.hidden] = [id, after, draft, true];
});

let claimedAt = 0;
box?.addEventListener("input", () => {
  if (Date.now() - claimedAt < 30000) return;
  claimedAt = Date.now();
  fetch(`${here}/claim`, {method: "POST", body: new URLSearchParams(new FormData(reply)), redirect: "manual"});
});

addEventListener("click", ({target}) => {
  const option = target.closest("[data-text]");
  if (option) box.value = option.dataset.text, box.focus(), box.dispatchEvent(new Event("input"));
});

for (const form of all("form[data-into]")) {
  form.onsubmit = async event => {
    event.preventDefault();
    const into = document.getElementById(form.dataset.into);
    into.textContent = "Looking…";
    try {
      into.innerHTML = await load(`${form.action}?${new URLSearchParams(new FormData(form))}`);
      into.querySelector("button")?.focus();
    } catch {
      into.textContent = "That did not work. Try again.";
    }
  };
}

// No letter sends, closes or hands back, because someone who thinks that the box has the focus types letters.
addEventListener("keydown", event => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return document.querySelector("#send")?.click();
  if (event.key === "Escape") return document.activeElement.blur();
  if (event.target.matches("input, textarea, select") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const items = all(".queue a"), step = {j: 1, k: -1}[event.key];
  if (step) return items[Math.max(items.indexOf(document.activeElement) + step, 0)]?.focus();
  const target = all("[data-key]").find(element => element.dataset.key === event.key);
  if (!target) return;
  event.preventDefault();
  target.matches("input, textarea, select") ? target.focus() : target.click();
});

if (all("[data-live]").length) setTimeout(refresh, 2000);

async function watchCrises(banner) {
  const waiting = await load("/queue/crises").then(JSON.parse, () => null);
  if (waiting) banner.hidden = waiting.every(key => here === `/case/${key}`);
  setTimeout(watchCrises, 5000, banner);
}

all("#crises").forEach(watchCrises);
