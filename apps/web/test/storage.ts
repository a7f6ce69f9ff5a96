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
