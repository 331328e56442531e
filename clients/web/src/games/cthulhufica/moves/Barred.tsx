import type { Phrase } from "../../../protocol";
import { barred } from "../../../session";
import { phrase, words } from "../../../text";
import { BarredMove } from "../../generic";

const t = words({ barred: ["Not possible now ({count})", "今はできないこと（{count}）"] });

const FEW = 2;

/** The reason names the target, if that is what is wrong. */
const brief = (label: Phrase) => phrase(label.key === "battle.label.use_on" ? label.values?.assets : label, "");

/** What a character might look for among their moves, under the rule that forbids it. */
export function Barred({ id }: { id: string }) {
  const own = barred.value.filter(({ character }) => character === id);
  const reasons = [...new Set(own.map(({ why }) => phrase(why)))].map((reason) => (
    <BarredMove
      what={[...new Set(own.flatMap(({ label, why }) => (phrase(why) === reason ? brief(label) : [])))].join(" / ")}
      why={reason}
    />
  ));
  if (own.length <= FEW) return <>{reasons}</>;
  return (
    <details class="battle-more">
      <summary>{t("barred", { count: own.length })}</summary>
      {reasons}
    </details>
  );
}
