// Lets a tap on an option put its letter in an answer field.

export function offerOptions(question, field) {
  const options = [...question.querySelectorAll(".options li")];
  const several = Boolean(question.querySelector(".options[data-several]"));
  const letter = (option) => option.querySelector("b").textContent;
  const chosen = () => field.value.toUpperCase().split(/[\s,]+/);
  const show = () => options.forEach((one) => one.setAttribute("aria-checked", chosen().includes(letter(one))));

  function choose(option) {
    const kept = (one) => (several && chosen().includes(letter(one))) !== (one === option);
    field.value = options.filter(kept).map(letter).join(", ");
    field.dispatchEvent(new Event("input"));
  }

  for (const option of options) {
    Object.assign(option, { role: several ? "checkbox" : "radio", tabIndex: 0 });
    option.parentElement.role = several ? "group" : "radiogroup";
    option.addEventListener("click", () => choose(option));
    option.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      choose(option);
    });
  }
  // One at a time, since a field outlasts its question.
  field.oninput = show;
  show();
}

for (const card of document.querySelectorAll(".paper .card")) offerOptions(card, card.querySelector("[type=text]"));
