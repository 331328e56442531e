/** Commands. One that has no answer yet is kept in the tab, so that a reload neither loses nor repeats it. */
import { signal } from "@preact/signals";
import type { Command, ReplyOf } from "../protocol";
import { inTab } from "../stored";
import { words } from "../text/words";
import { ask } from "./link";
import { live, tableId } from "./live";
import { randomBytes, randomId } from "./random";
import { Refused } from "./refused";
import { readOnly } from "./shown";

const t = words({ readOnly: ["Return to the live table to do that.", "操作するには、現在の卓に戻ってください。"] });

export const unanswered = signal<readonly { id: string; command: Command }[]>([]);

const outboxKey = () => `outbox.${tableId}.${live.welcome.peek()?.seat}`;

/** Resolves once the command is stored and its diff is in the view, or rejects with `Refused`. */
export async function send(command: Command): Promise<ReplyOf<"ack">> {
  if (readOnly.peek()) throw new Refused("read_only", t("readOnly"));
  return submit(randomId(), command);
}

/** Sends again what was unanswered when the page was last left. */
export function resendUnanswered(): void {
  for (const { id, command } of inTab.read<typeof unanswered.value>(outboxKey()) ?? []) void submit(id, command);
}

async function submit(id: string, command: Command): Promise<ReplyOf<"ack">> {
  keep([...unanswered.peek(), { id, command }]);
  try {
    return await ask<"ack">({ type: "command", command: { ...command }, entropy: randomBytes(8) }, id);
  } finally {
    keep(unanswered.peek().filter((sent) => sent.id !== id));
  }
}

function keep(outbox: typeof unanswered.value): void {
  unanswered.value = outbox;
  inTab.write(outboxKey(), outbox);
}

/** What a command would do. Nothing is stored and no die is drawn. */
export const preview = (command: Command): Promise<ReplyOf<"preview">> =>
  ask<"preview">({ type: "preview", command: { ...command } });
