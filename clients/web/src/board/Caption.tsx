import type { Line } from "../protocol";
import { pictureUrl, story, view } from "../session";
import { MAIN_TAB } from "../session/voice";
import { colorOf } from "../ui";

const isInCharacter = ({ kind, characters, to, tab = MAIN_TAB, text = "" }: Line) =>
  kind === "chat" && !!characters?.length && !to?.length && tab === MAIN_TAB && !/^[:：]/.test(text);

/** The last thing said in character, beside the speaker's portrait. A screen reader has had it from the chat. */
export function Caption() {
  const line = story.value.rows.value.findLast((row) => isInCharacter(row.line))?.line;
  const speaker = view.value.characters[line?.characters?.[0] ?? ""];
  if (!speaker) return null;
  const portrait = pictureUrl(speaker.portrait);
  // The words are drawn from attributes, so that finding or copying text on the page meets them once.
  return (
    <div class="caption" aria-hidden="true" style={{ "--who": colorOf(speaker) }}>
      {portrait && <img src={portrait} alt="" />}
      <p data-name={line!.name} data-text={line!.text} />
    </div>
  );
}
