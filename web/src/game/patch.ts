type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Applies a JSON merge patch (RFC 7386). Untouched parts are shared, so they are neither copied nor redrawn. */
export function patched<T>(before: T, patch: unknown): T {
  if (!isFields(patch)) return patch as T;
  const after = new Map(isFields(before) ? Object.entries(before) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) after.delete(key);
    else after.set(key, patched(after.get(key), value));
  }
  return Object.fromEntries(after) as T;
}
