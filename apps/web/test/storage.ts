/** Puts texts into the app's IndexedDB, and returns all that it then holds. */
export function store(page, texts = {}) {
  return page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("poker-dice"));
    const table = database.transaction("texts", "readwrite").objectStore("texts");
    for (const [key, text] of entries) table.put(text, key);
    const [keys, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, Object.entries(texts));
}

/** Runs in the page. */
export function blockWebStorage() {
  for (const place of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, place, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
}

/** Lets a test cut a tab off from IndexedDB, as WebKit does, also across a reload. */
export async function withSwitch(page) {
  await page.addInitScript(() => {
    for (const [{ prototype }, method] of [
      [IDBFactory, "open"],
      [IDBDatabase, "transaction"],
    ]) {
      const original = prototype[method];
      prototype[method] = function (...args) {
        if (window.name !== "cut off") return original.apply(this, args);
        throw new DOMException("Connection lost. Refresh the page to try again", "UnknownError");
      };
    }
  });
  const set = (name) => () => page.evaluate((text) => (window.name = text), name);
  return { cut: set("cut off"), heal: set("") };
}
