import { useState } from "preact/hooks";
import { openSheet } from "../characters/Sheet";
import { characters, controls, seat, view } from "../session";
import { chosenSpeaker, speaker, whisperTo } from "../session/voice";
import { words } from "../text";
import { Avatar, Button, Checklist, Dialog, Select, openDialog, seatAndCast, seatNames } from "../ui";

const t = words({
  speaker: ["Speak as", "発言者"],
  sheet: ["The speaker's sheet", "発言者のシート"],
  alone: ["Nobody else is at the table yet.", "ほかの参加者はまだいません。"],
  whisper: ["Whisper", "秘話"],
  whisperTo: ["Whisper to {names}", "秘話 → {names}"],
  seats: ["Only these people read what you say and roll", "選んだ人にだけ、発言とダイスが届きます"],
  done: ["Done", "決定"],
  aloud: ["Stop whispering", "秘話をやめる"],
});

export const whisperLabel = (to: string[]): string => t("whisperTo", { names: seatNames(to) });

/** Who speaks, and to whom. */
export function Voice() {
  const { seats } = view.value;
  const self = seats[seat.value] ?? { name: "?" };
  const voices = characters.value.filter(([id]) => controls(id)).map(([id, { name }]) => [id, name] as const);
  const to = whisperTo.value;
  return (
    <>
      <Avatar of={view.value.characters[speaker.value] ?? self} size="small" />
      <Select
        bare
        label={t("speaker")}
        choices={[["", self.name], ...voices]}
        value={speaker.value}
        onChange={(id) => (chosenSpeaker.value = id)}
      />
      {speaker.value && (
        <Button small look="quiet" icon="note" label={t("sheet")} onClick={() => openSheet(speaker.value)} />
      )}
      <Button
        small
        look="quiet"
        icon="lock"
        class="whisper-to"
        aria-pressed={to.length > 0}
        onClick={() => openDialog(<Whisper />)}
      >
        <span class="clip">{to.length ? whisperLabel(to) : t("whisper")}</span>
      </Button>
      {to.length > 0 && (
        <Button small look="quiet" icon="close" label={t("aloud")} onClick={() => (whisperTo.value = [])} />
      )}
    </>
  );
}

function Whisper() {
  const { seats } = view.value;
  const [to, setTo] = useState(whisperTo.value.filter((id) => id in seats));
  const others = Object.keys(seats).filter((id) => id !== seat.value);
  return (
    <Dialog title={t("whisper")} submit={t("done")} onSubmit={() => (whisperTo.value = to)}>
      <Checklist label={t("seats")} choices={others.map((id) => [id, seatAndCast(id)])} value={to} onChange={setTo} />
      {!others.length && <p class="muted">{t("alone")}</p>}
    </Dialog>
  );
}
