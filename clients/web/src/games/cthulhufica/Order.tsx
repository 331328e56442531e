import { phrase, words } from "../../text";
import { StatusBar, classes, nameOf } from "../../ui";
import { battle, lineUp, table } from "./battle";
import { Conditions } from "./conditions";
import { openFighter } from "./FighterDetails";
import { Face } from "./map/Token";
import { RATE, labelIn, term } from "./terms";

const t = words({
  order: ["Order of play", "行動順"],
  intruding: ["Entering at the next setup: {names}", "次のセットアップで乱入：{names}"],
});

export function Order() {
  const { intruders } = battle.value;
  return (
    <section class="section" aria-label={t("order")}>
      <h3>{t("order")}</h3>
      <ol class="order battle-order">
        {lineUp(battle.value).map((id) => (
          <Row key={id} id={id} />
        ))}
      </ol>
      {intruders.length > 0 && <small>{t("intruding", { names: phrase(intruders.map(nameOf)) })}</small>}
    </section>
  );
}

function Row({ id }: { id: string }) {
  const { turn, fighters } = battle.value;
  const { side, acted, out, numbers } = fighters[id]!;
  const { status = {} } = table.value.characters[id] ?? {};
  return (
    <li class={classes((acted || out) && "done")} aria-current={turn?.character === id || undefined}>
      <button type="button" class="row nowrap" onClick={() => openFighter(id)}>
        <Face id={id} />
        <span class="grow">
          <b class="clip">{nameOf(id)}</b>
          <small class="clip">
            {side} · {term("initiativeValue")} {numbers?.initiative ?? "?"}
          </small>
        </span>
      </button>
      <Conditions id={id} />
      {[RATE, "HP"]
        .map((name) => labelIn(status, name))
        .map((label) => (
          <div>{status[label] && <StatusBar label={label} status={status[label]} character={id} />}</div>
        ))}
    </li>
  );
}
