import { phrase, words } from "../../../text";
import { nameOf } from "../../../ui";
import { type Point, metres, table } from "../battle";
import { MaybeSelect, NameField, PointFields } from "../fields";
import { term } from "../terms";

const t = words({
  engagement: ["Engagement", "エンゲージ"],
  apart: ["A point of its own", "位置を指定"],
  newSide: ["Or type a new one", "新しい陣営も入力できます"],
});

interface Post {
  side?: string;
  at: Point;
}

/** A fighter's side and place. */
export function Position({ value: { side, at }, onChange }: { value: Post; onChange(changes: Partial<Post>): void }) {
  const { engagements = [], sides = [] } = table.value.scene ?? {};
  const joined = engagements.findIndex((engagement) => !metres(engagement.at, at));
  const beyond = { x: Math.max(0, ...engagements.map((engagement) => engagement.at.x)) + 10 };
  return (
    <div class="columns battle-fields">
      <NameField
        label={term("side")}
        placeholder={t("newSide")}
        among={sides.map(({ name }) => name)}
        value={side}
        onChange={(side) => onChange({ side })}
      />
      <div class="battle-double">
        <MaybeSelect
          label={t("engagement")}
          none={t("apart")}
          value={joined}
          choices={engagements.map(({ members }, index) => [index, phrase(members.map(nameOf))])}
          onChange={(index = -1) => onChange({ at: engagements[index]?.at ?? beyond })}
        />
      </div>
      <PointFields value={at} onChange={(at) => onChange({ at })} />
    </div>
  );
}
