// The reply box. Nothing from the server replaces what a reviewer has typed.
for (const form of all("#reply")) {
  const {text: box, draft, after, press} = form.elements, renewed = find("#renewed"), key = `typed ${form.dataset.case}`;
  const latest = () => find("#decision").dataset;
  const newPress = () => { press.value = crypto.getRandomValues(new Uint32Array(3)).join("-"); };
  let given = "", claimedAt = 0, sent = "";  // `given` is the draft or the alternative that was put in the box

  const keep = () => box.value === given ? sessionStorage.removeItem(key)
    : sessionStorage.setItem(key, JSON.stringify([box.value, draft.value, after.value]));

  function adopt() {
    if (box.value === given || !box.value.trim()) box.value = given = latest().draft;
    [draft.value, after.value, renewed.hidden] = [latest().id, latest().after, true];
    keep();
  }

  // With words in the box, a new message or a new draft must be acknowledged before they can go.
  function follow() {
    const heard = latest().after !== after.value;
    if (!heard && latest().id === draft.value) return;
    if (!box.value.trim() || !(heard || latest().id)) adopt();
    else renewed.hidden = false;
  }

  const saved = JSON.parse(sessionStorage.getItem(key));
  if (saved) [box.value, draft.value, after.value] = saved, follow();
  else adopt();
  newPress();

  renewed.querySelector("button").onclick = () => { adopt(); box.focus(); };
  box.oninput = () => {
    keep();
    if (!draft.value || Date.now() - claimedAt < 30000) return;
    claimedAt = Date.now();
    fetch(`/case/${form.dataset.case}/claim`, {method: "POST", body: new URLSearchParams(new FormData(form))});
  };

  addEventListener("click", ({target}) => {
    const words = target.closest("[data-text]")?.dataset.text;
    if (!words) return;
    box.value = box.value === given || !box.value.trim() ? given = words : `${box.value.trimEnd()} ${words}`;
    box.focus();
    box.oninput();
  });

  form.addEventListener("htmx:configRequest", event => {
    if (event.target !== form) return;
    if (box.value.trim()) sent = box.value;
    else event.preventDefault();  // as after the first of two clicks
  });
  addEventListener("htmx:afterSettle", follow);
  // The server names what it has done, once the page shows it.
  addEventListener("done", ({detail: {value: step}}) => {
    if (step === "send") box.value = box.value.startsWith(sent) ? box.value.slice(sent.length) : box.value, newPress();
    if (step === "erase") box.value = "";
    if (step !== "claim" && box.value === given) box.value = given = "";
    if (latest().after === after.value) adopt();
    if (step === "send" || step === "take-over") box.focus();
    if (step === "erase") sessionStorage.removeItem(key), all("main section ~ section, main > [hx-get]").forEach(part => part.remove());
  });
}
