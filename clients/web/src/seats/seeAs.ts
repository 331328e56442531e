import type { View } from "../protocol";
import { Story, ask, live, substitute } from "../session";
import { words } from "../text";

const t = words({ label: ["You see what {name} sees", "{name}の視点で表示しています"] });

/** Shows the table through another seat's eyes, and keeps up with play until the GM returns. */
export async function seeAs(seat: string, name: string): Promise<void> {
  let { seq } = live.position.value;
  const story = new Story(seq, seat);
  const look = async () => {
    const [{ view }, options] = await Promise.all([
      ask<"seek">({ type: "seek", seq, seat }),
      ask<"options">({ type: "options", seat }),
    ]);
    return { view: view as View, options, story, seat, label: t("label", { name }) };
  };
  const watching = () => substitute.peek()?.story === story;
  const catchUp = async (to: number) => {
    if (!watching()) return stop();
    if (to <= seq) return;
    while (seq < to) {
      const { diffs } = await ask<"history">({ type: "history", after: seq, seat });
      for (const diff of diffs) story.append(diff);
      seq = diffs.at(-1)?.seq ?? to;
    }
    const shown = await look();
    if (watching()) substitute.value = shown;
  };
  substitute.value = await look();
  let queue = Promise.resolve();
  const stop = live.position.subscribe((now) => (queue = queue.then(() => catchUp(now.seq))));
}
