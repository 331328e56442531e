import type { Phrase } from "../../../protocol";
import { movesReady, preview, send } from "../../../session";
import { phrase, words } from "../../../text";
import { Button, type ButtonProps, useAnswer } from "../../../ui";
import { type Offer, table } from "../battle";
import { targetOf } from "./targets";

const t = words({
  check: ["{check}", "{check}"],
  damage: ["damage {added}", "攻撃力{added}"],
  automatic: ["damage {damage}", "ダメージ{damage}"],
  guard: ["guard {guard}", "ガード値{guard}"],
  hp: ["HP −{hp}", "HP−{hp}"],
  cost: ["cost {cost}", "崩壊値{cost}"],
});

const FIGURES = ["check", "damage", "automatic", "guard", "hp", "cost"] as const;
const FORECAST = ["use", "react", "cover"];

/** A label without the timing and the target that its row already gives. */
function brief({ key, values = {} }: Phrase, aimed: boolean): string {
  const inner = values.use as Phrase;
  if (key === "battle.label.combo") return phrase(values.name) + (aimed ? "" : whom(inner.values?.targets));
  if (key === "battle.label.moving") return phrase({ key, values: { ...values, use: brief(inner, aimed) } });
  return phrase(values.assets, "") + (aimed || key === "battle.label.use" ? "" : whom(values.targets));
}

const whom = (targets: Parameters<typeof phrase>[0]) => (phrase(targets ?? "") ? ` → ${phrase(targets)}` : "");

function figures(notes: Phrase[]): string {
  const texts = FIGURES.flatMap((figure) => {
    const values = notes.find(({ key }) => key === `battle.note.${figure}`)?.values;
    return values && !/^\+?0$/.test(String(values.cost ?? values.added)) ? t(figure, values as never) : [];
  });
  return texts.join(" · ");
}

export function OfferButton({ offer, ...looks }: { offer: Offer } & Pick<ButtonProps, "look" | "small">) {
  const { command, label } = offer;
  const forecast = FORECAST.includes(command.kind);
  const { value: notes } = useAnswer(
    async () => (forecast && movesReady.value ? (await preview(command)).notes : undefined),
    [JSON.stringify(command), table.value.scene, movesReady.value],
  );
  return (
    <Button
      {...looks}
      class="battle-offer"
      title={phrase(label)}
      data-move={command.kind}
      disabled={!movesReady.value}
      onClick={() => send(command)}
    >
      <span>{command.kind === "use" ? brief(label, !!targetOf(offer)) : phrase(label)}</span>{" "}
      {forecast && <small>{figures(notes ?? [])}</small>}
    </Button>
  );
}
