/** Where this seat's next line goes, and as whom. */
import { computed } from "@preact/signals";
import type { CommandOf, ReplyOf } from "../protocol";
import { inTab } from "../stored";
import { tableId } from "./live";
import { send } from "./send";
import { characters, controls, owns, role, view } from "./shown";

export const MAIN_TAB = "main";
export const GALLERY_TAB = "other";

export const chosenTab = inTab.signal(`tab.${tableId}`, MAIN_TAB);
export const tab = computed(() => (view.value.tabs.includes(chosenTab.value) ? chosenTab.value : MAIN_TAB));

/** A character's id; `""` for the seat itself; null until the user chooses. */
export const chosenSpeaker = inTab.signal<string | null>(`speaker.${tableId}`, null);
export const speaker = computed(() => {
  const chosen = chosenSpeaker.value;
  if (chosen === "" || (chosen && chosen in view.value.characters && controls(chosen))) return chosen;
  return (role.value === "player" && characters.value.find(([id]) => owns(id))?.[0]) || "";
});

/** Not filtered by who is still seated: a whisper to a seat that has gone must be refused, not said aloud. */
export const whisperTo = inTab.signal<string[]>(`whisper.${tableId}`, []);

/** `text` as if it were typed: in the open tab, to whoever is being whispered to. */
export function saying(text: string): CommandOf<"say"> {
  const to = whisperTo.value.length ? whisperTo.value : undefined;
  return { kind: "say", text, tab: tab.value, to, character: speaker.value || undefined };
}

export const say = (text: string, overrides: Partial<CommandOf<"say">> = {}): Promise<ReplyOf<"ack">> =>
  send({ ...saying(text), ...overrides });
