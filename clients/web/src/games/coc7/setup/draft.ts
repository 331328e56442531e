/** A chase as its form holds it. */
import type { PreparedScene, Profile, Start, Starter } from "../../../generated/coc7";
import { type Side, type Track, table } from "../chase";
import { routeOf, trackOf } from "./routes";
import { routeThrough } from "./scenery";
import type { Travel } from "./Travel";

/** With no `side`, they are not in the chase. */
export type Entry = Omit<Starter, keyof Travel> & Travel & { side?: Side };

export interface Draft extends Required<Pick<Start, "gap" | "hide_ahead" | "random_hazards">> {
  title: string;
  notes: string;
  /** Those who come to the table when the chase starts. */
  characters: Profile[];
  entries: Entry[];
  track: Track;
}

/** A name, which outlasts the table in an exported scene; or an id, where two have one name. */
function referenceTo(character: string): string {
  const { characters } = table.value;
  const name = characters[character]?.name;
  return name && Object.values(characters).filter((other) => other.name === name).length === 1 ? name : character;
}

/** A new chase has the investigators run from the NPCs who are in sight. */
export function draftOf(scene?: PreparedScene): Draft {
  const { runners = [], pursuers = [], track, gap = 2, hide_ahead = false, random_hazards = false } = scene?.start ?? {};
  const entry = (side: Side) => (starter: string | Starter): Entry => {
    const { character, rides_with, ...rest } = (typeof starter === "string" ? { character: starter } : starter) as Entry;
    return { ...rest, side, character: referenceTo(character), rides_with: rides_with && referenceTo(rides_with) };
  };
  const listed = [...runners.map(entry("runner")), ...pursuers.map(entry("pursuer"))];
  const characters = scene?.characters ?? [];
  const present = Object.entries(table.value.characters).map(([id, { npc, hidden }]): Entry => ({
    character: referenceTo(id),
    side: scene || hidden ? undefined : npc ? "pursuer" : "runner",
  }));
  const all = [...listed, ...characters.map(({ name }) => ({ character: name })), ...present];
  return {
    ...{ gap, hide_ahead, random_hazards, characters },
    title: scene?.title ?? "",
    notes: scene?.notes ?? "",
    entries: all.filter((one, index) => all.findIndex(({ character }) => character === one.character) === index),
    track: trackOf(track ?? routeThrough("town")),
  };
}

/** Those of one side who could give this one a lift. */
export const driversFor = (entries: Entry[], rider: Entry): string[] =>
  entries.filter((one) => one !== rider && one.vehicle && one.side === rider.side).map(({ character }) => character);

export function startOf({ entries, track, gap, hide_ahead, random_hazards }: Draft): Start {
  const starter = (entry: Entry): Starter => {
    const { side: _side, ...rest } = entry;
    // One whose driver has left the chase or the wheel is shown on foot, and so starts on foot.
    return { ...rest, rides_with: driversFor(entries, entry).find((driver) => driver === entry.rides_with) ?? null };
  };
  const on = (side: Side) => entries.filter((one) => one.side === side).map(starter);
  return { kind: "chase.start", runners: on("runner"), pursuers: on("pursuer"), track: routeOf(track), gap, hide_ahead, random_hazards };
}
