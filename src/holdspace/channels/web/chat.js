const PATIENCE = 5000, HEARTBEAT = 10000, RETRY = 2000, LONGEST = 8000, KEPT = 200;
const SPEAKERS = {mine: "You", person: "A person at this service", assistant: "The assistant"};
// A web address, or a number that follows words such as "call Samaritans on" or "text SHOUT to".
const LINK = /((?:https?:\/\/)?(?:[a-z\d-]+\.)+(?:com|org|net|gov|edu|uk|ie|au|nz|ca|in)\b(?:\/[^\s]*[\w/])?)|\b(call or text|call|ring|dial|on|at|text(?: [A-Z]+ to)?) (\+?\d[\d -]{1,14}\d)\b/gi;
const find = selector => document.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const log = find("#log"), box = find("textarea"), dialog = find("dialog"), {socket: path, heard, said} = document.body.dataset;
// Kept for this tab only, so that the next person at a shared computer finds nothing. A frame may be allowed no storage.
const kept = (() => { try { return sessionStorage; } catch { return {}; } })();
const history = JSON.parse(kept.history ?? "[]"), items = new Map();
const socket = io({path: new URL(`../../${path}`, location).pathname, transports: ["websocket"], reconnectionDelayMax: RETRY, timeout: PATIENCE});
let joined = false, ended = false;

function linked(text) {
  const parts = [];
  let end = 0;
  for (const {0: whole, 1: site, 2: verb, 3: number, index} of text.matchAll(LINK)) {
    const shown = site ?? number, scheme = /^text/i.test(verb) ? "sms" : "tel";
    const href = site ? site.replace(/^(?!https?:)/i, "https://") : `${scheme}:${number.replace(/[ -]/g, "")}`;
    parts.push(text.slice(end, index + whole.length - shown.length), make("a", {href, textContent: shown, rel: "noreferrer", target: site ? "_blank" : "_top"}));
    end = index + whole.length;
  }
  return [...parts, text.slice(end)];
}

function show(message) {
  const kind = message.kind || "assistant", fresh = !items.has(message);
  if (fresh) {
    const words = make("p");
    words.append(...kind === "mine" ? [message.text] : linked(message.text));
    items.set(message, find("#messages").appendChild(make("li", {className: kind})));
    items.get(message).append(make("b", {textContent: `${SPEAKERS[kind]}: `}), words);
    pinNumbers(words);
  }
  items.get(message).classList.toggle("pending", Boolean(message.pending));
  if (!ended) kept.history = JSON.stringify(history.slice(-KEPT));
  showState();
  if (fresh) log.scrollTop = items.get(message).offsetTop;  // a long message is read from its start
}

// Above a phone's keyboard a crisis message does not fit, so its numbers stay in sight.
function pinNumbers(words) {
  const calls = [...words.querySelectorAll("a[href^=tel]")];
  if (calls.length) find("#calls").replaceChildren(...calls.map(({href, text}) => make("a", {href, textContent: `Call ${text}`, target: "_top"})));
}

// Buttons belong to the last message only, so that an old one cannot answer a new question.
function showState() {
  const last = history.at(-1) ?? {}, waits = last.waiting || (last.kind === "mine" && !last.pending);
  find("#choices").replaceChildren(...(last.choices ?? []).map(({title, payload}) =>
    make("button", {textContent: title, onclick: () => { send(payload); box.focus(); }})));
  if (joined) find("#status").textContent = waits ? "Your message has arrived. Waiting for a person at this service." : "";
}

function add(message) {
  if (message.id && history.some(old => old.id === message.id)) return;
  history.push(message);
  show(message);
}

function setJoined(now) {
  joined = find("#offline").hidden = now;
  find("#status").textContent = "";
  showState();
}

// A connection can die without closing, and only a question that gets no answer shows it.
function checkAlive() {
  const asked = socket.id;
  socket.timeout(PATIENCE).emit("alive", silence => silence && asked === socket.id && socket.disconnect().connect());
}

// A message is pending until the server has taken it. The server answers each id once, however often it comes.
function post(message) {
  if (joined) socket.emit(said, {message: message.text, id: message.id}, taken => {
    if (taken) show(Object.assign(message, {pending: false}));
    else setTimeout(post, RETRY, message);
  });
}

function send(text) {
  find("#refused").hidden = text.length <= LONGEST;
  if (!text.trim() || text.length > LONGEST) return false;
  add({text, kind: "mine", pending: true, id: crypto.getRandomValues(new Uint32Array(4)).join("-")});
  post(history.at(-1));
  if (joined) checkAlive();
  return true;
}

function clear() {
  ended = true;
  for (const name of ["history", "session", "typed"]) delete kept[name];
  socket.off().disconnect();
  document.body.replaceChildren();
}

socket.on("connect", () => socket.emit("session_request", {session_id: kept.session, acknowledges: true}));
socket.on("disconnect", () => setJoined(false));
socket.on("connect_error", () => setJoined(false));
socket.on("session_confirm", secret => {
  kept.session = secret;
  setJoined(true);
  history.filter(message => message.pending).forEach(post);
});
socket.on(heard, ({text, id, by_person, quick_replies, waiting}, acknowledge) => {
  add({text, id, waiting, kind: by_person ? "person" : "assistant", choices: quick_replies});
  acknowledge?.();
});

find("#writing").onsubmit = event => {
  event.preventDefault();
  if (send(box.value)) kept.typed = box.value = "";
};
box.oninput = () => { kept.typed = box.value; };
box.onkeydown = event => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) find("#writing").onsubmit(event);
};
find("#end").onclick = () => { dialog.returnValue = ""; dialog.showModal(); };
dialog.onclose = () => {
  if (dialog.returnValue === "erase") send("Please delete my data.");  // the answer says what will happen
  if (dialog.returnValue === "clear") clear(), location.reload();
};
find("#exit").onclick = event => {
  clear();
  if (top === self) event.preventDefault(), location.replace(event.target.href);  // so that Back does not return here
  else open(event.target.href, "_top", "noreferrer");
};

find("#offline").replaceChildren(...linked(find("#offline").textContent));
box.value = kept.typed ?? "";
history.forEach(show);
setInterval(() => socket.connected && (checkAlive(), socket.emit("catch_up")), HEARTBEAT);
