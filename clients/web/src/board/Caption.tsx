import type { Line } from "../protocol";
import { pictureUrl, story, tableId, view } from "../session";
import { MAIN_TAB } from "../session/voice";
import { inTab } from "../stored";
import { words } from "../text";
import { Button, colorOf } from "../ui";

const t = words({ dismiss: ["Hide the speech", "セリフを隠す"] });

const dismissed = inTab.signal(`caption.${tableId}`, "");

const isInCharacter = ({ kind, characters, to, tab = MAIN_TAB, text = "" }: Line) =>
  kind === "chat" && !!characters?.length && !to?.length && tab === MAIN_TAB && !/^[:：]/.test(text);

/** The last thing said in character, beside the speaker's portrait. A screen reader has had it from the chat. */
export function Caption() {
  const line = story.value.rows.value.findLast((row) => isInCharacter(row.line))?.line;
  const speaker = view.value.characters[line?.characters?.[0] ?? ""];
  if (!line || !speaker || line.id === dismissed.value) return null;
  const portrait = pictureUrl(speaker.portrait);
  // The words are drawn from attributes, so that finding or copying text on the page meets them once.
  return (
    <div class="caption" style={{ "--who": colorOf(speaker) }}>
      {portrait && <img src={portrait} alt="" />}
      <p aria-hidden="true" data-name={line.name} data-text={line.text} />
      <Button small look="quiet" icon="close" label={t("dismiss")} onClick={() => (dismissed.value = line.id)} />
    </div>
  );
}
