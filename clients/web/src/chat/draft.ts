/** What is in the chat box, and what has been typed there before. */
import { signal } from "@preact/signals";
import type { CommandOf } from "../protocol";
import { send, tableId } from "../session";
import { inTab } from "../stored";

const REMEMBERED = 100;

export const draft = inTab.signal(`draft.${tableId}`, "");
/** The last line that was refused, as it was sent. */
export const refusal = signal<{ command: CommandOf<"say">; error: unknown } | undefined>(undefined);

const history = inTab.signal<string[]>(`typed.${tableId}`, []);
let recalled = -1;
let setAside = "";

/** Empties the box at once, so that the next line can be typed. A refused line comes back to it. */
export function post(command: CommandOf<"say">): void {
  history.value = [command.text, ...history.value.filter((old) => old !== command.text)].slice(0, REMEMBERED);
  recalled = -1;
  if (draft.value === command.text) draft.value = "";
  refusal.value = undefined;
  send(command).catch((error) => {
    draft.value ||= command.text;
    refusal.value = { command, error };
  });
}

export const focusChatBox = (): void => document.getElementsByName("say")[0]?.focus();

export function type(text: string): void {
  draft.value = text;
  recalled = -1;
}

export const isRecalling = (): boolean => recalled >= 0;

/** Steps back through what was typed, or forward to what was being typed. Returns whether there was any. */
export function recall(back: 1 | -1): boolean {
  const next = recalled + back;
  if (next < -1 || next >= history.value.length) return false;
  if (recalled < 0) setAside = draft.value;
  recalled = next;
  draft.value = history.value[next] ?? setAside;
  return true;
}
