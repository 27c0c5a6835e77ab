// Keeps the newest text in view, until the learner scrolls up to read.

const SLACK = 8;

// Returns a function that goes back to following.
export function follow(scroller, thread, latestButton) {
  let following = true;
  let lastTop = 0;

  // Text can arrive between a learner's scroll and its event, so every path looks first.
  function look() {
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight <= SLACK;
    if (atEnd) following = true;
    else if (scroller.scrollTop < lastTop - 1) following = false;
    lastTop = scroller.scrollTop;
    latestButton.hidden = following;
  }

  function resume() {
    scroller.scrollTop = scroller.scrollHeight;
    look();
  }

  const sizes = new ResizeObserver(() => {
    look();
    if (following) resume();
  });
  sizes.observe(thread);
  sizes.observe(scroller);
  scroller.addEventListener("scroll", look, { passive: true });
  latestButton.addEventListener("click", resume);
  return resume;
}
