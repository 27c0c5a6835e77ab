// Copies a link. Plain HTTP has no clipboard, so there the link is only selected.
document.getElementById("copy")?.addEventListener("click", async ({ target }) => {
  const link = document.getElementById("link");
  link.select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(link.value);
  target.value = target.dataset.done;
});
