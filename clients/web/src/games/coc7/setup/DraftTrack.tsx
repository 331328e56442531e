import { useState } from "preact/hooks";
import { words } from "../../../text";
import { Button, Section, confirmFirst } from "../../../ui";
import type { Track } from "../chase";
import { FIRST, trackOf, withLocation, withoutLocation } from "./routes";
import { TERRAIN_NAMES, routeThrough, sceneryName } from "./scenery";
import { TrackEditor } from "./TrackEditor";

const t = words({
  track: ["Track", "コース"],
  hint: [
    "Pick a location to change it. A route with no exit runs on to one.",
    "場所を選んで編集します。出口のないルートは、出口まで自動で延びます。",
  ],
  replace: ["Replace the track", "コースを置き換える"],
  replacing: ["The locations that you have written will be lost.", "編集した場所は失われます。"],
});

/** The track of a chase to come. One that is `written`, and not ready-made, is never replaced unasked. */
export function DraftTrack({
  track,
  onChange,
  ...props
}: {
  track: Track;
  written: boolean;
  onChange(track: Track): void;
}) {
  const [chosen, choose] = useState(FIRST);
  const [written, setWritten] = useState(props.written);
  const lay = (next: Track, id: string, byHand = true) => {
    onChange(next);
    choose(id);
    setWritten(byHand);
  };
  const terrains = TERRAIN_NAMES.map((terrain) => {
    const replace = () => lay(trackOf(routeThrough(terrain)), FIRST, false);
    return (
      <Button
        small
        onClick={() => (written ? confirmFirst(t("replace"), t("replacing"), t("replace"), replace) : replace())}
      >
        {sceneryName(terrain)}
      </Button>
    );
  });
  return (
    <Section title={t("track")} actions={<div class="row">{terrains}</div>}>
      <TrackEditor
        {...{ track, chosen }}
        first={FIRST}
        onChoose={choose}
        onChange={(site) => lay({ ...track, [chosen]: { ...track[chosen]!, ...site } }, chosen)}
        onAdd={(fork) => lay(...withLocation(track, chosen, fork))}
        onRemove={(onward) => lay(withoutLocation(track, chosen, onward), track[chosen]!.previous!)}
      />
      <small>{t("hint")}</small>
    </Section>
  );
}
