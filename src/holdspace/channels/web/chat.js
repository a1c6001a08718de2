// As much of socket.io's protocol as a chat needs: 0 opens, 2 pings, 40 connects, 42 is an event, 43 acknowledges one.
const PATIENCE = 5000, HEARTBEAT = 10000, RETRY = 2000;
const find = selector => document.querySelector(selector);
const list = find("#messages"), form = find("form"), box = find("textarea"), button = find("form button");
// Kept for this tab only, so that the next person at a shared computer finds nothing.
const history = JSON.parse(sessionStorage.history ?? "[]"), items = new Map();
let socket, opening, awaited;

function show(message) {
  if (!items.has(message)) items.set(message, list.appendChild(document.createElement("li")));
  Object.assign(items.get(message), {textContent: message.text, className: message.kind});
  items.get(message).classList.toggle("pending", Boolean(message.pending));
  sessionStorage.history = JSON.stringify(history.slice(-200));
  offer(history.at(-1).choices ?? []);
  list.scrollTop = list.scrollHeight;
}

// Buttons belong to the last message only, so that an old one cannot answer a new question.
function offer(choices) {
  find("#choices").replaceChildren(...choices.map(({title, payload}) =>
    Object.assign(document.createElement("button"), {textContent: title, onclick: () => { send(payload); box.focus(); }})));
}

function add(message) {
  if (message.id && history.some(old => old.id === message.id)) return;
  history.push(message);
  show(message);
}

function emit(event, data, onAnswer) {
  socket.send(`42${onAnswer ? awaited.push(onAnswer) - 1 : ""}${JSON.stringify(data ? [event, data] : [event])}`);
}

// A connection can die without closing, and only a question that gets no answer shows it.
function checkAlive() {
  const asked = socket, timer = setTimeout(() => asked === socket && reconnect(), PATIENCE);
  emit("alive", null, () => clearTimeout(timer));
}

// A message is pending until the server has taken it. The server answers each id once, however often it comes.
function post(message) {
  const used = socket;
  emit("user_uttered", {message: message.text, id: message.id}, taken => {
    if (taken) show(Object.assign(message, {pending: false}));
    else setTimeout(() => used === socket && post(message), RETRY);
  });
}

function send(text) {
  if (button.disabled || !text.trim()) return false;
  add({text, kind: "mine", pending: true, id: crypto.getRandomValues(new Uint32Array(4)).join("-")});
  post(history.at(-1));
  checkAlive();
  return true;
}

function onEvent(name, data) {
  if (name === "session_confirm") {
    clearTimeout(opening);
    sessionStorage.session = data;
    [button.disabled, find("#offline").hidden, find("#status").hidden] = [false, true, true];
    history.filter(message => message.pending).forEach(post);
  } else if (name === "bot_uttered") {
    add({text: data.text, id: data.id, kind: data.by_person ? "person" : "", choices: data.quick_replies});
  }
}

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  [awaited, opening, socket.onclose] = [[], setTimeout(reconnect, HEARTBEAT), reconnect];
  socket.onmessage = ({data}) => {
    const [, type, ack, body] = data.match(/^(4\d|\d)(\d*)(.*)/s);
    if (type === "0") socket.send("40");
    if (type === "2") socket.send("3");
    if (type === "40") emit("session_request", {session_id: sessionStorage.session, acknowledges: true});
    if (type === "43") awaited[ack](...JSON.parse(body));
    if (type === "42") onEvent(...JSON.parse(body));
    if (type === "42" && ack) socket.send(`43${ack}[]`);
  };
}

function reconnect() {
  clearTimeout(opening);
  socket.onclose = socket.onmessage = null;
  socket.close();
  [socket, button.disabled, find("#offline").hidden, find("#status").hidden] = [null, true, false, true];
  setTimeout(connect, RETRY);
}

form.onsubmit = event => {
  event.preventDefault();
  if (send(box.value)) box.value = "";
};
box.onkeydown = event => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) form.onsubmit(event);
};

history.forEach(show);
connect();
setInterval(() => button.disabled || (checkAlive(), emit("catch_up")), HEARTBEAT);
