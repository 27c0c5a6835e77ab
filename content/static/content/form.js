// The question form: its lists, the inputs that suit the kind of answer and the level, and the picture.

const form = document.getElementById("question_form");
const announce = () => form.dispatchEvent(new Event("input"));

function runRows(rows) {
  const list = rows.querySelector("ol");
  let made = list.children.length;
  rows.addEventListener("click", ({ target }) => {
    const item = target.closest("li");
    if (target.matches("[data-add]")) {
      const blank = rows.querySelector("template").innerHTML;
      list.insertAdjacentHTML("beforeend", blank.replaceAll("__row__", made++));
      showLevel();
      list.lastElementChild.querySelector("textarea").focus();
    } else if (target.matches("[data-raise]")) {
      item.previousElementSibling?.before(item);
      target.focus();
      announce();
    } else if (target.matches("[data-remove]")) {
      item.remove();
      rows.querySelector("[data-add]").focus();
      announce();
    }
  });
}

function showKind() {
  const kind = form.elements.kind;
  for (const { name, value } of kind.attributes) {
    if (!name.startsWith("data-shows-")) continue;
    const input = document.getElementById(name.replace("data-shows-", "id_"));
    input.closest(".fieldBox, .form-row").hidden = !value.split(" ").includes(kind.value);
  }
}

// No tutor sees a check, so a tutor's aids are shown only where they already hold something.
function showLevel() {
  const isCheck = form.elements.level.value === "check";
  document.getElementById("check-advice").hidden = !isCheck;
  const aids = ".field-hints, .field-explanations, .field-terms, #id_steps li > .cells > details";
  for (const aid of form.querySelectorAll(aids)) {
    aid.hidden = isCheck && ![...aid.querySelectorAll("textarea")].some((box) => box.value.trim());
  }
}

function runFigure() {
  const { figure_name: name, figure_file: file } = form.elements;
  const chosen = document.getElementById("figure-chosen").content.firstElementChild;
  const picture = chosen.querySelector("img");
  const show = () => {
    chosen.hidden = !name.value;
    if (name.value) picture.src = picture.dataset.example.replace(/[^/]+$/, name.value);
  };
  file.closest(".form-row").append(chosen);
  chosen.querySelector("button").addEventListener("click", () => {
    name.value = file.value = "";
    show();
    announce();
  });
  name.addEventListener("change", show);
  show();
}

function openFilledSections() {
  for (const name of ["figure_name", "variables"]) {
    const section = form.elements[name].closest("details");
    if (section && form.elements[name].value) section.open = true;
  }
}

// A reader's page has no inputs.
if (form.elements.kind) {
  form.querySelectorAll("[data-rows]").forEach(runRows);
  form.elements.kind.addEventListener("change", showKind);
  form.elements.level.addEventListener("change", showLevel);
  showKind();
  showLevel();
  runFigure();
  openFilledSections();
}
