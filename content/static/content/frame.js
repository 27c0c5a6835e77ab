// Keeps each learner's view as tall as what it shows.

function whenLoaded(frame) {
  const page = frame.contentDocument;
  if (page?.URL === "about:srcdoc" && page.readyState === "complete") return Promise.resolve();
  return new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
}

const frame = document.querySelector("iframe.learner-view");
if (frame) await whenLoaded(frame);
export const view = frame?.contentDocument.body;

if (view) {
  new ResizeObserver(() => (frame.style.height = `${view.offsetHeight}px`)).observe(view);
}
