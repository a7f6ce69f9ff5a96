/** The windows that every screen must fit, each with the least size of a target in it. */
export const SIZES = [
  { name: "a tablet", width: 700, height: 900, smallest: 44, hasTouch: true },
  {
    name: "a phone on its side, or 200% zoom",
    width: 640,
    height: 360,
    smallest: 32,
    hasTouch: true,
  },
  { name: "a phone", width: 360, height: 640, smallest: 44, hasTouch: true },
  { name: "a narrow phone", width: 320, height: 568, smallest: 32, hasTouch: true },
  { name: "a laptop", width: 1280, height: 720, smallest: 32, hasTouch: false },
];

/** What is cut off, what scrolls, and how small the smallest control is. Runs in the page. */
export function measure() {
  const scope = document.querySelector("dialog") ?? document.body;
  const controls = [...scope.querySelectorAll("button, input:not([hidden])")].filter(
    // Under a strip the card gives some of its height to the coach. axe still checks its rows.
    // At game over they are no targets, and a link within a sentence is as high as its line.
    (control) =>
      !control.matches("main:is(.over, :has([aria-keyshortcuts=Escape])) [data-category], .inline"),
  );
  const boxes = [scope, ...scope.querySelectorAll("main, main button, .body, td")];
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    cutOff: boxes
      .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.matches("[aria-pressed]"))
      .map((box) => box.textContent.slice(0, 40)),
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    smallest: Math.round(
      Math.min(
        ...controls
          .map((control) => control.getBoundingClientRect())
          .flatMap(({ width, height }) => [width, height]),
      ),
    ),
  };
}
