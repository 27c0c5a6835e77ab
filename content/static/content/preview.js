// Shows the form's unsaved state as a learner would see it, and marks a trial answer.

import { view } from "./frame.js";

const PAUSE_MS = 350;
const form = document.getElementById("question_form");
const [panel, drawn, problems, passes, attempt, reading] = [
  "preview", "drawn", "problems", "passes", "attempt", "reading",
].map((id) => document.getElementById(id));

let seed = Math.random();
let timer;
let latest = 0;

async function ask() {
  const body = new FormData(form);
  body.set("seed", seed);
  body.set("attempt", attempt.value);
  try {
    return await (await fetch(panel.dataset.address, { method: "POST", body })).json();
  } catch {
    return { problems: [panel.dataset.failed] };
  }
}

// The server now holds the picture, so it need not travel with every keystroke.
function keepFigure(name) {
  const { figure_name: held, figure_file: file } = form.elements;
  if (!name || name === held.value) return;
  held.value = name;
  file.value = "";
  held.dispatchEvent(new Event("change"));
}

async function refresh() {
  const number = ++latest;
  const result = await ask();
  if (number !== latest) return;
  keepFigure(result.figure);
  view.innerHTML = result.html ?? "";
  view.lang = form.elements.language?.value ?? "";
  panel.classList.toggle("empty", !result.html);
  drawn.hidden = !result.drawn;
  drawn.firstElementChild.textContent = result.drawn ?? "";
  problems.replaceChildren(
    ...result.problems.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  passes.hidden = result.problems.length > 0;
  reading.textContent = result.reading ?? "";
  reading.className = `tag ${{ correct: "good", incorrect: "bad" }[result.verdict] ?? "warn"}`;
}

form.addEventListener("input", () => {
  // An answer that is still on its way describes a form that has since changed.
  latest++;
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});
attempt.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) event.preventDefault();
});
drawn.querySelector("button").addEventListener("click", () => {
  seed = Math.random();
  refresh();
});
refresh();
