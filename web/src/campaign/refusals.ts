import { capitalised } from "../lobby/words";

/** `system[0].routes` as "system 1, routes". */
const place = (field: string): string =>
  field.replace(/s?\[(\d+)\]/g, (_, index: string) => ` ${Number(index) + 1}`).replaceAll(".", ", ").replaceAll("_", " ");

/** The server starts a refusal of a new campaign with the request's field. `labels` are the form's names for its terms. */
export function inFormWords(message: string, labels: Record<string, string>): string {
  const reason = (text: string) => text.replace(/^[a-z][\w.[\]]*(?=: )/, place).replace(/(?<![.?])$/, ".");
  const player = /^(?:terms\.)?(?:players|entrants)\[(\d+)\]\.(\w+)\.?(?:: )?(.*)/s.exec(message);
  if (player) {
    const [, index, field, rest] = player;
    const remedy = field === "fleet" ? " Change it under Fleets, or choose a generated fleet." : "";
    return `Player ${String.fromCharCode(65 + Number(index))}’s ${field} cannot be used: ${reason(rest)}${remedy}`;
  }
  const [, key, rest] = /^(?:terms\.)?(\w+): (.*)/s.exec(message) ?? [];
  if (key === "map") return `The map cannot be used: ${reason(rest)}`;
  return labels[key] ? `${labels[key]}: ${reason(rest)}` : capitalised(message);
}
