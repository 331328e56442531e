import { words } from "../../text";
import { Badge, StatusBar, classes, nameOf } from "../../ui";
import { type Participant, chase, table } from "./chase";
import { openParticipant } from "./keeper/ParticipantDialog";
import { said, term, vehicleName } from "./names";
import { labelIn } from "./sheet/derived";
import { wayTo } from "./track/layout";
import { Face } from "./track/Pieces";

const t = words({
  order: ["Order of play", "行動順"],
  entrants: ["Taking part", "参加者"],
  left: ["Actions left: {count}", "残りアクション{count}"],
  debt: ["Owes {count}", "持ち越し−{count}"],
  attacks: ["Attacks left: {count}", "残り攻撃{count}回"],
  waiting: ["Delaying", "待機中"],
  impaired: ["Impaired", "損傷"],
  guided: ["Guided", "ナビあり"],
  lead: ["{count} ahead", "リード{count}"],
  reached: ["Within reach", "追いつかれている"],
});

export function Order() {
  const { order, participants, round } = chase.value;
  const all = [...new Set([...order, ...Object.keys(participants)])].filter((id) => participants[id]);
  const title = t(round ? "order" : "entrants");
  return (
    <section class="section" aria-label={title}>
      <h3>{title}</h3>
      <ol class="order chase-order">
        {all.map((id) => (
          <Row key={id} id={id} one={participants[id]!} />
        ))}
      </ol>
    </section>
  );
}

function Row({ id, one }: { id: string; one: Participant }) {
  const { turn, vehicles, round } = chase.value;
  const { status = {} } = table.value.characters[id] ?? {};
  const hp = labelIn(status, "HP");
  const vehicle = one.mode === "driving" ? vehicles[one.vehicle ?? ""] : undefined;
  const travel = vehicle ? vehicleName(vehicle.name) : one.mode !== "foot" && said(`mode.${one.mode}`);
  const lead = one.side === "runner" && !one.fate ? leadOf(one) : undefined;
  const troubles = (["major_wound", "prone", "restrained"] as const)
    .filter((flag) => one[flag])
    .map((flag) => said(`is.${flag}`));
  if (one.health !== "conscious") troubles.unshift(said(`health.${one.health}`));
  if (vehicle?.impaired) troubles.push(t("impaired"));
  if (lead === 0) troubles.push(t("reached"));
  return (
    <li class={classes(one.fate && "out")} aria-current={turn === id || undefined}>
      <button type="button" class="row nowrap" onClick={() => openParticipant(id)}>
        <Face id={id} />
        <span class="grow">
          <b class="clip">{nameOf(id)}</b>
          <small>
            {[term(one.side), travel, one.mov !== null && `MOV ${one.mov}`, lead && t("lead", { count: lead })]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
      </button>
      <div class="chase-conditions">
        {one.fate && (
          <Badge tone={one.fate === "escaped" || one.fate === "hid" ? "good" : undefined}>
            {said(`fate.${one.fate}`)}
          </Badge>
        )}
        {one.waiting && <Badge>{t("waiting")}</Badge>}
        {vehicle?.guided && <Badge tone="good">{t("guided")}</Badge>}
        {troubles.map((trouble) => (
          <Badge tone="bad">{trouble}</Badge>
        ))}
      </div>
      <div>{round > 0 && !one.fate && <Actions of={one} />}</div>
      <div>{status[hp] && <StatusBar label={hp} status={status[hp]} character={id} />}</div>
    </li>
  );
}

/** How many locations a runner is ahead of the nearest pursuer who is on their trail. */
function leadOf(runner: Participant): number | undefined {
  const { track, participants } = chase.value;
  const pursuers = Object.values(participants).filter(({ side, fate }) => side === "pursuer" && !fate);
  const lead = wayTo(track, runner.place).findIndex((id) => pursuers.some(({ place }) => place === id));
  return lead < 0 ? undefined : lead;
}

const MOST_PIPS = 6;

export function Actions({ of: { actions, debt, attacks }, spelt }: { of: Participant; spelt?: boolean }) {
  if (actions === null) return null;
  const left = t("left", { count: actions });
  return (
    <span class="chase-actions" title={left}>
      <span class={spelt ? undefined : "unseen"}>{left}</span>
      <span class="chase-pips" aria-hidden="true">
        {actions > MOST_PIPS ? (
          [<i />, `×${actions}`]
        ) : actions ? (
          Array.from({ length: actions }, () => <i />)
        ) : (
          <i class="spent" />
        )}
      </span>
      {!!attacks && <Badge tone="accent">{t("attacks", { count: attacks })}</Badge>}
      {!!debt && <Badge tone="warn">{t("debt", { count: debt })}</Badge>}
    </span>
  );
}
