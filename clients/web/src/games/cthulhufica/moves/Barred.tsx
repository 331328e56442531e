import { barred } from "../../../session";
import { phrase, words } from "../../../text";
import { Icon } from "../../../ui";

const t = words({ barred: ["Not possible now ({count})", "今はできないこと（{count}）"] });

const FEW = 2;

/** What a character might look for among their moves, and the rule that forbids it. */
export function Barred({ id }: { id: string }) {
  const reasons = barred.value
    .filter(({ character }) => character === id)
    .map(({ label, why }) => (
      <p class="battle-barred">
        <Icon name="lock" />
        <span>
          <b>{phrase(label)}</b> {phrase(why)}
        </span>
      </p>
    ));
  if (reasons.length <= FEW) return <>{reasons}</>;
  return (
    <details class="barred">
      <summary>{t("barred", { count: reasons.length })}</summary>
      {reasons}
    </details>
  );
}
