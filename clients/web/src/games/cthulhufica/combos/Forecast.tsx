import type { Phrase, ReplyOf } from "../../../protocol";
import { explain } from "../../../session";
import { phrase, words } from "../../../text";
import { Icon, classes } from "../../../ui";

const t = words({
  preview: ["Preview", "プレビュー"],
  empty: [
    "Tick assets to see the roll, the damage and the cost.",
    "アセットを選ぶと、判定・ダメージ・崩壊値が表示されます。",
  ],
});

/** A combination that is tried out of turn is previewed as if it were saved, which it is not. */
const isForecast = ({ key }: Phrase) => key !== "battle.combo_saved";

/** What the server says that a combination comes to, or which rule it breaks. */
export const Forecast = ({ value, error }: { value?: ReplyOf<"preview">; error?: unknown }) => (
  <output class={classes("battle-forecast", !!error && "refused")} aria-label={t("preview")}>
    {error ? (
      <span class="row nowrap">
        <Icon name="lock" />
        {explain(error)}
      </span>
    ) : value ? (
      value.notes?.filter(isForecast).map((note) => <span data-note={note.key}>{phrase(note)}</span>)
    ) : (
      <small>{t("empty")}</small>
    )}
  </output>
);
