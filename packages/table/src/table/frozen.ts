/** A deep copy of JSON that nobody can change, so that every observation can share it. */
export function frozen<Json>(json: Json): Json {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return Object.freeze(json.map(frozen)) as Json;
  const copy = { ...json };
  for (const key in copy) copy[key] = frozen(copy[key]);
  return Object.freeze(copy);
}
