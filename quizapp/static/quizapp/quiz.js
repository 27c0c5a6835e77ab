// The chat page. The server draws every turn; this file places them and sends what is typed.

import { Clock } from "./clock.js";
import { follow } from "./follow.js";
import { Link } from "./link.js";
import { offerOptions } from "./options.js";
import { Outbox, remembered } from "./outbox.js";

const byId = (id) => document.getElementById(id);
const [quiz, log, box, composer, status] = ["quiz", "log", "text", "composer", "status"].map(byId);
const myAnswer = byId("my-answer");
const helps = [...composer.querySelectorAll("[data-action]")];

const outbox = new Outbox();
const typed = remembered("sessionStorage", `typed:${location.pathname}`, "");
const resumeFollowing = follow(byId("scroller"), byId("thread"), byId("latest"));
const { lastMinute } = byId("clock").dataset;
const clock = new Clock(byId("clock"), byId("time"), () => {
  status.textContent = lastMinute;
});

let last = Number(quiz.dataset.last);
let stage = Number(quiz.dataset.stage);
// Names the reply that the draft belongs to.
let request;
// The draft's finished blocks, which are sent only once.
let settled = "";
let stageToSkip;
let answer;
const touchOnly = matchMedia("(hover: none) and (pointer: coarse)");

const link = new Link(`${location.origin.replace("http", "ws")}${location.pathname}socket/`, {
  sync: () => ({ type: "sync", after: last }),
  onFrame(frame) {
    if (frame.type === "update") update(frame);
    else if (frame.type === "draft") drawDraft(frame);
    else if (frame.type === "refused") takeBack(frame);
    else if (frame.type === "gone") leave();
  },
  // A socket that is turned away is not told why.
  async onLongAway() {
    const page = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (page?.status === 404) leave();
  },
  onChange(open) {
    quiz.classList.toggle("offline", !open);
    const notice = open ? "" : byId("offline").dataset.text;
    if (byId("offline").textContent !== notice) byId("offline").textContent = notice;
    if (open) outbox.messages.forEach((message) => link.send(message));
    refresh();
  },
});

function drawDraft(frame) {
  settled = (frame.fresh ? "" : settled) + (frame.settled ?? "");
  byId("draft").innerHTML = settled + frame.html;
}

function update(frame) {
  const justEnded = frame.phase === "ended" && quiz.dataset.phase !== "ended";
  if (frame.request !== request) byId("draft").replaceChildren();
  const checked = justEnded && quiz.dataset.mode === "check";
  const justPaused = frame.phase === "break" && quiz.dataset.phase !== "break";
  // What was typed for another stage must not be handed in, or copied from.
  const newCheck = frame.mode === "check" && frame.stage !== stage;
  if (newCheck) setTyped("");
  if (frame.last > last) {
    if (frame.redraw) log.replaceChildren();
    log.insertAdjacentHTML("beforeend", frame.log);
    byId("waiting").innerHTML = frame.waiting;
  }
  if (frame.stage !== stage) myAnswer.value = "";
  if (frame.question) {
    byId("question").innerHTML = frame.question;
    byId("question").open = true;
    offerOptions(byId("question"), frame.mode === "check" ? box : myAnswer);
    closeDialogs();
  }
  ({ last, stage, request } = frame);
  Object.assign(quiz.dataset, { phase: frame.phase, mode: frame.mode, turnsLeft: frame.turnsLeft ?? "" });
  byId("extend").hidden = !frame.canExtend;
  // A new stage may bring a new clock.
  if (frame.secondsLeft > 60 && status.textContent === lastMinute) status.textContent = "";
  clock.set(frame.secondsLeft, frame.phase === "learner");
  refresh();
  if (justEnded) {
    closeDialogs();
    status.textContent = "";
    // Someone still typing would press Enter on it by accident.
    if (!box.value) byId("results").focus({ preventScroll: true });
  }
  if (justPaused) {
    closeDialogs();
    status.textContent = "";
  }
  if (justPaused) resumeFollowing();
  if (checked) location.assign(byId("results").href);
  if (newCheck) box.focus();
  if (frame.phase === "ended" && !outbox.messages.length) link.close();
}

// Draws the messages that are not stored yet, and enables what can be pressed.
function refresh() {
  const stored = new Set([...quiz.querySelectorAll("[data-id]")].map((turn) => turn.dataset.id));
  outbox.remove((message) => stored.has(message.id));
  const unsent = outbox.messages;
  byId("unsent").replaceChildren(...unsent.map(drawUnsent));
  const busy = quiz.dataset.phase !== "learner" || unsent.length > 0;
  // Not `disabled`, which would drop the keyboard's focus after each press.
  for (const button of helps) button.setAttribute("aria-disabled", busy);
  for (const id of ["skip", "extend", "retry", "begin"]) byId(id).disabled = !link.open;
  box.readOnly = quiz.dataset.phase === "ended";
  box.placeholder = box.dataset[quiz.dataset.mode];
  byId("turns").hidden = !quiz.dataset.turnsLeft;
  byId("turns-left").textContent = quiz.dataset.turnsLeft;
}

// What they ask about is over.
function closeDialogs() {
  for (const id of ["confirm-skip", "confirm-answer"]) byId(id).close();
}

function drawUnsent({ text }) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const turn = make("div", { className: "turn learner" });
  turn.append(make("p", { textContent: text }), make("small", { textContent: byId("unsent").dataset.label }));
  return turn;
}

function say(fields) {
  status.textContent = "";
  link.send(outbox.add({ stage, ...fields }));
  refresh();
  resumeFollowing();
}

function sendTyped(fields) {
  say(fields);
  setTyped("");
  box.focus();
}

// A refused message returns to the box, so that nothing typed is lost.
function takeBack({ id, text: reason }) {
  for (const message of outbox.remove((message) => message.id === id)) {
    if (message.action === "answer" && message.stage === stage) setMyAnswer(myAnswer.value || message.text);
    else if (!message.action || message.action === "answer") setTyped([message.text, box.value].filter(Boolean).join("\n"));
    status.textContent = reason;
  }
  refresh();
}

// The learner deleted this quiz or handed over, so the browser keeps nothing of it either.
function leave() {
  link.close();
  outbox.remove(() => true);
  setTyped("");
  location.replace("/");
}

function setMyAnswer(text) {
  myAnswer.value = text;
  myAnswer.dispatchEvent(new Event("input"));
}

// Half of an emoji is not valid JSON text for the server.
const clean = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd").trim();

byId("answering").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = clean(myAnswer.value);
  if (!text) return myAnswer.focus();
  say({ action: "answer", text });
  setMyAnswer("");
});

function setTyped(text) {
  if (box.value !== text) box.value = text;
  typed.set(text);
  box.style.height = "auto";
  if (text) box.style.height = `${box.scrollHeight}px`;
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = clean(box.value);
  if (!text || box.readOnly) return;
  if ([...text].length > Number(composer.dataset.limit)) {
    status.textContent = composer.dataset.tooLong;
    return;
  }
  if (quiz.dataset.mode === "check") confirmAnswer({ text });
  else sendTyped({ text });
});

// Asked first, since there is one try, and a double click would reach the next question.
function confirmAnswer(fields) {
  answer = fields;
  byId("answer").textContent = fields.text;
  byId("confirm-answer").showModal();
}
byId("pass").addEventListener("click", ({ target }) => confirmAnswer({ action: "pass", text: target.textContent }));
byId("really-answer").addEventListener("click", () => sendTyped(answer));
byId("begin").addEventListener("click", () => link.send({ type: "begin" }));

box.addEventListener("input", () => setTyped(box.value));
box.addEventListener("keydown", (event) => {
  // Safari ends the composition before the Enter that confirms it, which then has code 229.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  // A phone has no Shift, so there Enter makes a new line and the arrow sends.
  if (touchOnly.matches && quiz.dataset.mode !== "check") return;
  event.preventDefault();
  byId("send").click();
});

for (const button of helps) {
  button.addEventListener("click", () => {
    const { action, text } = button.dataset;
    if (button.getAttribute("aria-disabled") !== "true") say({ action, text });
  });
}
byId("retry").addEventListener("click", () => link.send({ type: "retry" }));
byId("extend").addEventListener("click", () => {
  status.textContent = "";
  link.send({ type: "extend" });
});
byId("skip").addEventListener("click", () => {
  stageToSkip = stage;
  byId("confirm-skip").showModal();
});
byId("really-skip").addEventListener("click", () => {
  link.send({ type: "skip", stage: stageToSkip });
  resumeFollowing();
});

// iOS lays its keyboard over the page instead of shrinking it.
window.visualViewport?.addEventListener("resize", () => {
  if (visualViewport.scale > 1) return;
  quiz.style.setProperty("--visible-height", `${visualViewport.height}px`);
  scrollTo(0, 0);
});

clock.set(Number(quiz.dataset.secondsLeft), quiz.dataset.phase === "learner");
setTyped(box.value || typed.get());
offerOptions(byId("question"), quiz.dataset.mode === "check" ? box : myAnswer);
refresh();
if (matchMedia("(pointer: fine)").matches) box.focus();
