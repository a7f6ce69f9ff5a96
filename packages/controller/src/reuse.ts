/**
 * `next`, with each part that equals its like in `last` replaced by that very part, or `last` itself
 * if nothing differs. Both are plain data. A front end can then skip what has not changed.
 */
export function reuse<T>(last: unknown, next: T): T {
  if (last === next || !isObject(last) || !isObject(next)) return next;
  const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  const keys = Object.keys(next);
  let same =
    Array.isArray(last) === Array.isArray(next) && keys.length === Object.keys(last).length;
  for (const key of keys) {
    merged[key] = reuse(last[key], next[key]);
    same &&= key in last && merged[key] === last[key];
  }
  return (same ? last : merged) as T;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
