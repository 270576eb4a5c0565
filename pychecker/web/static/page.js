// Wires the page up. The server draws every part of it from the scenario's text.
//
// A form or button names its request in `data-edit` or `data-ask`. Its inputs and its other
// `data-` attributes are the request's fields.

import { completeNames } from "./completion.js";
import { History } from "./history.js";
import { Search, send } from "./server.js";

const TYPING_MS = 350;
const byId = (id) => document.getElementById(id);
const versions = new History(document.body.dataset.given, document.body.dataset.empty);
// Two searches run side by side after each change. Each fills these parts of the page.
const playing = Object.entries({ position: ["choice", "now"], moves: ["moves"] }).map(
  ([action, parts]) => ({ action, parts, search: new Search(byId(`${parts[0]}-progress`)) }),
);
const asking = new Search(byId("answer-progress"));
let view = "now";
let frame = 0;

// Drawing

/** Replaces parts of the page, keeping the focus, what is unfolded, and whose card is next. */
function fill(parts) {
  const focused = document.activeElement;
  const player = byId("players").value;
  const unfolded = [...document.querySelectorAll("details[id][open]")].map((details) => details.id);
  for (const [id, html] of Object.entries(parts)) byId(id).innerHTML = html;
  for (const id of unfolded) byId(id).open = true;
  if (player && player <= byId("players").length) byId("players").value = player;
  if (!focused.isConnected) {
    const again = byId(focused.id) ?? byId("play-heading");
    if (focused.matches("input[id]") && focused.value !== focused.defaultValue) again.value = focused.value;
    again.focus({ preventScroll: true });
    again.select?.();
  }
  document.title = `${byId("title").textContent} · pychecker`;
  showView(view);
}

function showView(wanted) {
  view = wanted;
  const shown = [view, "now", "start"].find((name) => byId(name).hasChildNodes());
  for (const button of byId("views").children) {
    const part = byId(button.dataset.view);
    part.hidden = part.id !== shown;
    button.hidden = !part.hasChildNodes();
    button.setAttribute("aria-pressed", !part.hidden);
  }
  byId("views").hidden = !byId("now").hasChildNodes() && !byId("line").hasChildNodes();
}

function showFrame(wanted) {
  const frames = byId("line").querySelectorAll(".frame");
  frame = Math.max(0, Math.min(wanted, frames.length - 1));
  frames.forEach((one, index) => (one.hidden = index !== frame));
  byId("frame-number").textContent = frames.length ? `${frame + 1} of ${frames.length}` : "";
}

function complain(beside, message) {
  const note = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  note.textContent = message;
  (beside.closest("form, .fields, .listed") ?? beside).after(note);
}

function clearProblems() {
  for (const note of document.querySelectorAll(".problem")) note.remove();
}

function showText() {
  if (byId("text").value !== versions.text) byId("text").value = versions.text;
  byId("undo").disabled = !versions.past.length;
  byId("redo").disabled = !versions.future.length;
}

/** Moves for an earlier text must not be clicked, nor its answers be read as this one's. */
function retire() {
  if (document.activeElement.closest("#choice, #moves")) byId("play-heading").focus({ preventScroll: true });
  asking.cancel();
  fill({ answer: "", line: "" });
  for (const { search, parts } of playing) {
    search.cancel();
    for (const id of parts) byId(id).inert = true;
  }
}

function showPosition() {
  playing.forEach(async ({ action, search, parts }) => {
    const reply = await search.run(action, versions.text);
    if (reply) showPlay(parts, reply);
  });
}

function showPlay(parts, reply) {
  for (const id of parts) byId(id).inert = false;
  fill(reply.parts ?? Object.fromEntries(parts.map((id) => [id, ""])));
  const isTold = [...document.querySelectorAll(".problem")].some((note) => note.textContent === reply.error);
  if (reply.error && !isTold) complain(byId(parts[0]), reply.error);
}

// Changing the scenario

let changes = Promise.resolve();
let waiting = 0;

/** Each change starts from the text that the one before it left. */
function inTurn(change) {
  document.body.ariaBusy = ++waiting > 0;
  changes = changes.then(change).catch(reportError).then(() => (document.body.ariaBusy = --waiting > 0));
}

async function redraw() {
  const text = versions.text;
  showText();
  retire();
  const reply = await send("show", text);
  if (text !== versions.text) return;
  clearProblems();
  if (reply.error) return complain(byId("text"), reply.error);
  fill(reply.parts);
  showPosition();
}

async function edit(control, action, fields) {
  const text = versions.text;
  const reply = await send(action, text, fields);
  // What has been typed meanwhile wins.
  if (text !== versions.text) return;
  clearProblems();
  if (reply.error) {
    if (action === "add-card") byId("name").value ||= fields.card;
    return complain(control.isConnected ? control : byId("tools"), reply.error);
  }
  versions.set(reply.text);
  byId("card").close();
  byId("examples").open = false;
  if (action === "add-deck") control.reset();
  if (!reply.parts) return redraw();
  view = control.closest("#side") ? "now" : "start";
  showText();
  retire();
  fill(reply.parts);
  showPosition();
  if (action === "example") scrollTo(0, 0);
  if (fields.then) ask(byId("questions"), fields.then, {});
}

async function inspect(tile) {
  const reply = await send("inspect", versions.text, { card: tile.dataset.card });
  clearProblems();
  if (reply.error) return complain(tile.closest(".seats"), reply.error);
  fill(reply.parts);
  byId("card").showModal();
}

// Asking

async function ask(control, action, fields) {
  byId("card").close();
  clearProblems();
  const played = control.closest("[data-played]")?.dataset.played;
  if (!["line", "report"].includes(action)) fill({ answer: "" });
  const reply = await asking.run(action, versions.text, { ...fields, played });
  if (!reply) return;
  if (reply.error) return complain(control.closest("dialog") ? byId("answer") : control, reply.error);
  if (reply.file) return download(reply.file, "html");
  fill(reply.parts);
  if (action !== "line") return byId("answer").focus();
  showView("line");
  showFrame(0);
  byId("views").scrollIntoView({ block: "nearest" });
  byId("forward").focus();
}

// Handing on

function download(content, ending) {
  const name = byId("title").textContent.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "scenario";
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: `${name}.${ending}` }).click();
  URL.revokeObjectURL(href);
}

async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return complain(button, "The browser does not allow copying here.");
  }
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 1500);
}

// Events

function fieldsOf(control) {
  const inputs = control instanceof HTMLFormElement ? Object.fromEntries(new FormData(control)) : {};
  const place = inputs.deck === undefined ? {} : { player: byId("players").value, zone: byId("zone").value };
  const { edit, ask, atOnce, ...data } = control.dataset;
  return { ...data, ...place, ...inputs };
}

function submit(control) {
  const fields = fieldsOf(control);
  if (control.id === "add") byId("name").value = "";
  inTurn(() => edit(control, control.dataset.edit, fields));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const data = button?.dataset ?? {};
  if (data.edit) submit(button);
  else if (data.ask) inTurn(() => void ask(button, data.ask, fieldsOf(button)));
  else if (data.card) inTurn(() => inspect(button));
  else if (data.view) showView(data.view);
  else if (data.frame) showFrame(frame + Number(data.frame));
  else if (data.copy) copy(button, data.copy);
});
document.addEventListener("submit", (event) => {
  if (!event.target.dataset.edit) return;
  event.preventDefault();
  submit(event.target);
});
document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-at-once]")) submit(target.form);
});
byId("line").addEventListener("keydown", ({ key }) => {
  showFrame(frame + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
});

const DRAGGED = "application/x-card";
const zoneAt = (event) => event.dataTransfer.types.includes(DRAGGED) && event.target.closest(".zone");
byId("start").addEventListener("dragstart", (event) => {
  if (event.target.dataset?.card) event.dataTransfer.setData(DRAGGED, event.target.dataset.card);
});
byId("start").addEventListener("dragover", (event) => zoneAt(event) && event.preventDefault());
byId("start").addEventListener("drop", (event) => {
  const zone = zoneAt(event);
  const card = event.dataTransfer.getData(DRAGGED);
  if (zone) inTurn(() => edit(zone, "move-card", { ...zone.dataset, card }));
});

let typing = null;
byId("text").addEventListener("input", () => {
  versions.set(byId("text").value, typing !== null);
  retire();
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = null;
    inTurn(redraw);
  }, TYPING_MS);
});
for (const direction of ["undo", "redo"]) {
  byId(direction).addEventListener("click", () => inTurn(() => (versions[direction](), redraw())));
}
addEventListener("hashchange", () => location.reload());

byId("open").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", () => {
  const [file] = byId("file").files;
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    const content = reader.result.split(",")[1] ?? "";
    inTurn(() => edit(byId("open"), "open", { name: file.name, content }));
    byId("file").value = "";
  });
  if (file) reader.readAsDataURL(file);
});
byId("download").addEventListener("click", () => download(versions.text, "yaml"));
byId("link").addEventListener("click", () => copy(byId("link"), versions.link));
byId("answer-progress").querySelector("button").addEventListener("click", () => asking.cancel());
for (const { search, parts } of playing) {
  search.display.querySelector("button").addEventListener("click", () => {
    search.cancel();
    showPlay(parts, { error: "Cancelled. This is looked for again after the next change." });
  });
}

completeNames(byId("name"), byId("names"), () => byId("zone").value !== "token");
byId("examples").open = versions.text === document.body.dataset.empty;
inTurn(redraw);
