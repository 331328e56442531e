import { directs } from "../../session";
import { words } from "../../text";
import { Badge } from "../../ui";
import { battle } from "./battle";
import { GmTools } from "./gm/GmTools";
import { term } from "./terms";

const t = words({
  process: ["Process", "プロセス"],
  final: ["Last round", "最終ラウンド"],
  limit: ["Ends after round {last}", "{last}ラウンドで決着"],
});

/** Where the round has got to. */
export function Process() {
  const { process, climax, round, last_round: last } = battle.value;
  const now = process === "upkeep" ? "cleanup" : process;
  const steps = now === "spoils" ? [now] : (["setup", "initiative", "main", "cleanup"] as const);
  return (
    <div class="row nowrap battle-head">
      <ol class="battle-process" aria-label={t("process")}>
        {steps.map((step) => (
          <li aria-current={step === now ? "step" : undefined}>
            <span>{term(step)}</span>
          </li>
        ))}
      </ol>
      {climax && <Badge tone="bad">{term("climax")}</Badge>}
      {last &&
        now !== "spoils" &&
        (round < last ? <Badge>{t("limit", { last })}</Badge> : <Badge tone="warn">{t("final")}</Badge>)}
      {directs.value && <GmTools />}
    </div>
  );
}
