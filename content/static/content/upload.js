// Django refuses more than 2.5 MB of typed fields, and the pasted text would be lost with them.

const MOST_BYTES = 2_000_000;
const text = document.getElementById("id_text");

text.addEventListener("input", () => {
  const fits = new Blob([text.value]).size <= MOST_BYTES;
  text.setCustomValidity(fits ? "" : text.form.dataset.tooLong);
});
