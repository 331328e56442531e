import { directs } from "../../session";
import { phrase, words } from "../../text";
import { Badge, classes, nameOf } from "../../ui";
import { battle } from "./battle";
import { GmTools } from "./gm/GmTools";
import { Face } from "./map/Token";
import { term } from "./terms";

const t = words({
  process: ["Process", "プロセス"],
  final: ["Last round", "最終ラウンド"],
  limit: ["Ends after round {last}", "{last}ラウンドで決着"],
});

const MOST_FACES = 6;

/** Who is still to act. A screen reader has the whole order, below. */
function Queue() {
  const { order, fighters } = battle.value;
  const coming = order.filter((id) => !fighters[id]!.acted);
  return (
    <div class="battle-queue" aria-hidden="true" title={phrase(coming.map(nameOf), " → ")}>
      {coming.slice(0, MOST_FACES).map((id) => (
        <Face key={id} id={id} />
      ))}
    </div>
  );
}

/** Where the round has got to. */
export function Process() {
  const { process, climax, round, last_round: last } = battle.value;
  const now = process === "upkeep" ? "cleanup" : process;
  const steps = now === "spoils" ? [now] : (["setup", "initiative", "main", "cleanup"] as const);
  return (
    <div class={classes("row nowrap battle-head", climax && "climax")}>
      <ol class="battle-process" aria-label={t("process")}>
        {steps.map((step) => (
          <li aria-current={step === now ? "step" : undefined}>
            <span>{term(step)}</span>
          </li>
        ))}
      </ol>
      <Queue />
      {climax && <Badge tone="bad">{term("climax")}</Badge>}
      {last &&
        now !== "spoils" &&
        (round < last ? (
          <small class="battle-limit">{t("limit", { last })}</small>
        ) : (
          <Badge tone="warn">{t("final")}</Badge>
        ))}
      {directs.value && <GmTools />}
    </div>
  );
}
