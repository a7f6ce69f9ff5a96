// @ts-check
// These run in the page, so each stands alone.

/** Adds up all layout shift from now on, also what follows a click, which CLS would excuse. */
export function watchShifts() {
  const page = /** @type {{ shift?: number }} */ (window);
  page.shift = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (page.shift += entry.toJSON().value)),
  ).observe({ type: "layout-shift" });
}

/**
 * Keeps the time from each press on Roll to the end of the first frame that shows movement, and how
 * many frames were due and drawn in the half second after it.
 */
export function watchRolls() {
  const figures = { times: /** @type {number[]} */ ([]), due: 0, drawn: 0 };
  const [FRAME_MS, FLIGHT_MS] = [1000 / 60, 540];
  addEventListener("click", ({ target, timeStamp }) => {
    if (!(/** @type {Element} */ (target).closest(".roll"))) return;
    requestAnimationFrame((first) => {
      // An urgent task posted in a frame callback is the first to run once that frame is painted.
      void scheduler.postTask(
        () => {
          const end = performance.now();
          const dice = document.querySelector(".dice");
          if (
            !dice ||
            dice.getAnimations({ subtree: true }).some((each) => !("transitionProperty" in each))
          )
            figures.times.push(end - timeStamp);
        },
        { priority: "user-blocking" },
      );
      requestAnimationFrame(function count(now) {
        figures.drawn++;
        if (now - first < FLIGHT_MS) requestAnimationFrame(count);
        else figures.due += Math.round((now - first) / FRAME_MS);
      });
    });
  });
  return figures;
}

/**
 * The middle of a control, once it can be pressed. A Playwright locator would do, but it leaves
 * listeners in the page that run during every click.
 * @param {string} selector
 */
export async function middleOf(selector) {
  for (let frames = 0; frames < 900; frames++) {
    const box = document.querySelector(`${selector}:not([inert] *)`)?.getBoundingClientRect();
    if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Nothing to click at ${selector}.`);
}
