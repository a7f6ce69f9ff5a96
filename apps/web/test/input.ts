// Input as a hand makes it, with its own times, however long the page takes over each.

const KEYS = {
  Enter: { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, text: "\r" },
  r: { key: "r", code: "KeyR", windowsVirtualKeyCode: 82, text: "r" },
  s: { key: "s", code: "KeyS", windowsVirtualKeyCode: 83, text: "s" },
  n: { key: "n", code: "KeyN", windowsVirtualKeyCode: 78, text: "n" },
};

export const cdp = (page) => page.context().newCDPSession(page);

export async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps and keys that come `gap` ms apart. */
export async function quickly(page, gap = 120) {
  const session = await cdp(page);
  let timestamp = Date.now() / 1000;
  async function send(method, types, event) {
    timestamp += gap / 1000;
    for (const type of types) await session.send(method, { type, ...event, timestamp });
  }
  return {
    /** By default as iOS reports a tap: from a mouse, and always the first of its kind. */
    tap: (point, clickCount = 1) =>
      send("Input.dispatchMouseEvent", ["mousePressed", "mouseReleased"], {
        ...point,
        button: "left",
        clickCount,
      }),
    press: (name) => send("Input.dispatchKeyEvent", ["keyDown", "keyUp"], KEYS[name]),
  };
}
