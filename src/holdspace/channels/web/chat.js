// As much of socket.io's protocol as a chat needs: 0 opens, 2 pings, 40 connects, 42 is an event, 43 acknowledges one.
const list = document.querySelector("#messages"), status = document.querySelector("#status");
const form = document.querySelector("form"), box = form.querySelector("textarea"), button = form.querySelector("button");
// Kept for this tab only, so that the next person at a shared computer finds nothing.
const history = JSON.parse(sessionStorage.history ?? "[]");
let socket, unanswered = [];

function show({text, kind, choices = []}) {
  list.append(Object.assign(document.createElement("li"), {textContent: text, className: kind}));
  offer(choices);
  list.scrollTop = list.scrollHeight;
}

// Buttons belong to the last message only, so that an old one cannot answer a new question.
function offer(choices) {
  document.querySelector("#choices").replaceChildren(...choices.map(({title, payload}) =>
    Object.assign(document.createElement("button"), {textContent: title, onclick: () => { send(payload); box.focus(); }})));
}

function add(message) {
  if (message.id && history.some(old => old.id === message.id)) return;
  history.push(message);
  sessionStorage.history = JSON.stringify(history.slice(-200));
  show(message);
}

const emit = (...event) => socket.send("42" + JSON.stringify(event));

function onEvent(name, data) {
  if (name === "session_confirm") {
    sessionStorage.session = data;
    button.disabled = false;
    status.textContent = unanswered.length ? "The connection dropped. Your last message may not have arrived." : "";
    box.value ||= unanswered.join("\n");
    unanswered = [];
  } else if (name === "bot_uttered") {
    add({text: data.text, id: data.id, kind: data.by_person ? "person" : "", choices: data.quick_replies});
  }
}

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  socket.onmessage = ({data}) => {
    const [, type, ack, body] = data.match(/^(4\d|\d)(\d*)(.*)/s);
    if (type === "0") socket.send("40");
    if (type === "2") socket.send("3");
    if (type === "40") emit("session_request", {session_id: sessionStorage.session, acknowledges: true});
    if (type === "43") unanswered.shift();
    if (type === "42") onEvent(...JSON.parse(body));
    if (type === "42" && ack) socket.send(`43${ack}[]`);
  };
  socket.onclose = () => {
    button.disabled = true;
    status.textContent = "Not connected. Trying again… If you are in danger, call your local emergency number.";
    setTimeout(connect, 2000);
  };
}

function send(text) {
  if (button.disabled || !text.trim()) return false;
  add({text, kind: "mine"});
  unanswered.push(text);
  socket.send(`42${history.length}${JSON.stringify(["user_uttered", {message: text}])}`);
  status.textContent = "";
  return true;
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
setInterval(() => button.disabled || emit("catch_up"), 10000);
