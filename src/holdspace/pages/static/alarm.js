// On every page: a banner for a crisis that nobody has taken up, and for each new one a sound and a notification.
for (const banner of all("#crises")) {
  const title = document.title, button = find("#notify"), known = new Set(JSON.parse(sessionStorage.alarms ?? "[]"));
  const allowed = () => window.Notification?.permission;

  function sound() {
    const audio = new AudioContext(), tone = new OscillatorNode(audio, {frequency: 660});
    tone.frequency.setValueAtTime(880, .25);
    tone.connect(new GainNode(audio, {gain: .2})).connect(audio.destination);
    tone.onended = () => audio.close();
    tone.start();
    tone.stop(.6);
  }

  // The notification has none of their words, since it can show on a locked screen.
  function raise(path) {
    sound();
    if (allowed() !== "granted") return;
    new Notification("Someone in crisis is waiting", {tag: path, requireInteraction: true}).onclick = () => open(path);
  }

  async function watch() {
    const crises = await fetch("/queue/crises", {redirect: "error"}).then(answer => answer.ok && answer.json(), () => null);
    find("#lost").hidden = Boolean(crises);
    setTimeout(watch, 3000);
    if (!crises) return;
    const elsewhere = crises.filter(({path}) => path !== location.pathname);
    banner.hidden = !elsewhere.length;
    banner.querySelector("a").href = elsewhere[0]?.path ?? "/queue";
    document.title = crises.length ? `(${crises.length} in crisis) ${title}` : title;
    for (const {path, id} of crises) if (!known.has(id)) known.add(id), raise(path);
    sessionStorage.alarms = JSON.stringify([...known].slice(-200));
  }

  button.hidden = allowed() !== "default";
  button.onclick = async () => { sound(); await Notification.requestPermission(); button.hidden = true; };
  watch();
}
