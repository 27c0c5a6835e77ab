// Keeps the newest text in view, until the learner scrolls up to read.

const SLACK = 8;

// Returns a function that goes back to following.
export function follow(scroller, thread, latestButton) {
  let following = true;
  let lastTop = 0;
  let seenHelp;
  const findHelp = () => thread.querySelector(".help:not(:has(~ .learner))");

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

  // The tutor's reply must not push the help for a learner in distress out of sight, unread.
  function stopAtHelp() {
    const help = findHelp();
    if (!help || help === seenHelp) return;
    const hidden = scroller.getBoundingClientRect().top - help.getBoundingClientRect().top;
    if (hidden <= 0) return;
    seenHelp = help;
    scroller.scrollTop -= hidden + SLACK;
    look();
  }

  const sizes = new ResizeObserver(() => {
    look();
    if (!following) return;
    resume();
    stopAtHelp();
  });
  sizes.observe(thread);
  sizes.observe(scroller);
  scroller.addEventListener("scroll", look, { passive: true });
  latestButton.addEventListener("click", resume);
  return () => {
    seenHelp = findHelp();
    resume();
  };
}
