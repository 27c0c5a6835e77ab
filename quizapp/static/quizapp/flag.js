// Lets a learner flag one of the tutor's replies for staff.

const dialog = document.getElementById("flag");
const log = document.getElementById("log");
const form = dialog.querySelector("form");
const problem = dialog.querySelector(".status");

function thank(number) {
  const thanks = Object.assign(document.createElement("p"), {
    className: "thanks",
    textContent: dialog.dataset.thanks,
    tabIndex: -1,
  });
  log.querySelector(`.flag[data-event="${number}"]`)?.replaceWith(thanks);
  return thanks;
}

log.addEventListener("click", ({ target }) => {
  const number = target.closest(".flag")?.dataset.event;
  if (!number) return;
  if (form.elements.event.value !== number) form.elements.note.value = "";
  form.elements.event.value = number;
  problem.textContent = "";
  dialog.showModal();
});

form.addEventListener("submit", async (event) => {
  if (event.submitter?.formMethod === "dialog") return;
  event.preventDefault();
  const body = new FormData(form);
  const response = await fetch(form.action, { method: "POST", body }).catch(() => null);
  if (response?.ok) {
    dialog.close();
    thank(body.get("event")).focus();
  } else {
    problem.textContent = dialog.dataset.failed;
  }
});

dialog.dataset.flagged.split(" ").forEach(thank);
