// What every page has: keys, and word of a lost connection.
const all = selector => [...document.querySelectorAll(selector)], find = selector => document.querySelector(selector);

// No letter sends, closes or hands back, because someone who thinks that the box has the focus types letters.
addEventListener("keydown", event => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return find("#send")?.click();
  if (event.key === "Escape") return document.activeElement.blur();
  if (event.target.matches("input, textarea, select") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const items = all("#queue a"), step = {j: 1, k: -1}[event.key];
  if (step) return items[Math.max(items.indexOf(document.activeElement) + step, 0)]?.focus();
  const target = all("[data-key]").find(element => element.dataset.key === event.key && element.checkVisibility());
  if (!target) return;
  event.preventDefault();
  target.matches("input, textarea, select") ? target.focus() : target.click();
});

addEventListener("htmx:afterRequest", ({detail}) => { find("#lost").hidden = detail.xhr.status > 0; });
find("#leave")?.addEventListener("submit", () => sessionStorage.clear());
