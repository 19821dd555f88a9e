/** A deep copy of JSON that nobody can change, so that every observation can share it. */
export function frozenCopy<Json>(json: Json): Json {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return Object.freeze(json.map(frozenCopy)) as Json;
  const copy = { ...json };
  for (const key in copy) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
}
