import { useState } from "preact/hooks";
import { phrase, words } from "../../../text";
import { TextField, nameOf } from "../../../ui";
import { type Point, metres, table } from "../battle";
import { MaybeSelect, PointFields } from "../fields";
import { term } from "../terms";

const t = words({
  engagement: ["Engagement", "エンゲージ"],
  apart: ["A point of its own", "位置を指定"],
  newSide: ["A new side", "新しい陣営"],
  sideName: ["Its name", "陣営の名前"],
});

interface Post {
  side?: string;
  at: Point;
}

/** A fighter's side and place. */
export function Position({ value: { side, at }, onChange }: { value: Post; onChange(changes: Partial<Post>): void }) {
  const { engagements = [], sides = [] } = table.value.scene ?? {};
  const [founding, setFounding] = useState(!side);
  const joined = engagements.findIndex((engagement) => !metres(engagement.at, at));
  const beyond = { x: Math.max(0, ...engagements.map((engagement) => engagement.at.x)) + 10 };
  return (
    <div class="columns battle-fields">
      <MaybeSelect
        label={term("side")}
        none={t("newSide")}
        value={founding ? undefined : side}
        choices={sides.map(({ name }) => [name, name])}
        onChange={(side) => (setFounding(!side), onChange({ side }))}
      />
      {founding && (
        <TextField label={t("sideName")} required value={side ?? ""} onChange={(side) => onChange({ side })} />
      )}
      <div class="battle-double">
        <MaybeSelect
          label={t("engagement")}
          none={t("apart")}
          value={joined}
          choices={engagements.map(({ members }, index) => [index, phrase(members.map(nameOf))])}
          onChange={(index = -1) => onChange({ at: engagements[index]?.at ?? beyond })}
        />
      </div>
      <div class="row nowrap battle-double">
        <PointFields value={at} onChange={(at) => onChange({ at })} />
      </div>
    </div>
  );
}
