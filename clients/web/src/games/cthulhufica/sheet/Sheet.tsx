import "./sheet.css";
import { useState } from "preact/hooks";
import { characters, controls, send } from "../../../session";
import { phrase, words } from "../../../text";
import { Button, Checklist, Dialog, Section, nameOf, openDialog, useClose } from "../../../ui";
import type { SheetProps } from "../../game";
import { Params } from "../../generic";
import { AssetText } from "../assets/AssetText";
import { type View, assetsOf, fighterOf, named, table } from "../battle";
import { openBuilder } from "../combos/Builder";
import { Figures } from "../FighterDetails";
import { StandingButton } from "../moves/Standing";
import { STATS, assetName, canonical, local, term } from "../terms";
import { OVERRIDES, bonusDice, formulas, param, skillsUnder } from "./derived";

const t = words({
  skills: ["Stats and skills", "能力値と技能"],
  click: ["Click one to roll it.", "クリックで判定します。"],
  combos: ["Combos", "コンボ"],
  build: ["Build a combo", "コンボを組む"],
  secrets: ["Secrets", "秘密"],
  share: ["Share", "共有"],
  with: ["With", "共有する相手"],
});

export function Sheet({ view, id }: SheetProps<View>) {
  const character = view.characters[id]!;
  const { combos = [] } = character.sheet ?? {};
  const now = fighterOf(id)?.numbers;
  const { initiative, movement } = formulas(character);
  const others = Object.entries(character.params).filter(
    ([label]) => ![...STATS, ...OVERRIDES].includes(canonical(label)),
  );
  const tools = controls(id) && (
    <div class="row">
      <StandingButton id={id} small />
      <Button small icon="list" onClick={() => openBuilder(id)}>
        {t("build")}
      </Button>
    </div>
  );
  return (
    <>
      <Skills view={view} id={id} />
      <Figures
        of={[
          [term("initiativeValue"), now?.initiative ?? param(character, "行動値") ?? initiative],
          [term("movement"), `${now?.movement ?? param(character, "移動値") ?? movement}m`],
          [term("armour"), now?.armour ?? param(character, "装甲値")],
          [term("bonusDice"), `+${now?.bonus_dice ?? bonusDice(character)}`],
        ]}
      />
      <Params params={Object.fromEntries(others)} />
      <Section title={t("combos")} actions={tools}>
        <ul>
          {combos.map(({ name, assets, timing = "major" }) => (
            <li>
              <b>{name}</b>{" "}
              <small>
                {term(timing)} · {assets.map(assetName)}
              </small>
            </li>
          ))}
        </ul>
      </Section>
      {assetsOf(id).length > 0 && (
        <Section title={term("assets")}>
          <ul class="battle-cards">
            {assetsOf(id).map((asset) => (
              <li class="battle-card">
                <AssetText asset={asset} now={now?.assets[asset.name]} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Holdings view={view} id={id} />
    </>
  );
}

/** A click rolls, and closes the sheet so that the result is seen. */
function Skills({ view, id }: SheetProps<View>) {
  const close = useClose();
  const character = view.characters[id]!;
  const roll = (skill: string) => send({ kind: "check", character: id, skill });
  const Roll = ({ label, value = 0 }: { label: string; value?: number }) => {
    const text = [<span class="clip">{local(canonical(label))}</span>, " ", <b>{value}</b>];
    return controls(id) ? (
      <Button class="battle-roll" onClick={() => roll(label).then(close)}>
        {text}
      </Button>
    ) : (
      <span class="battle-roll">{text}</span>
    );
  };
  return (
    <Section title={t("skills")} actions={controls(id) && <small>{t("click")}</small>}>
      <div class="battle-stats">
        {STATS.map((stat) => (
          <div>
            {Roll({ label: stat, value: param(character, stat) })}
            {skillsUnder(character, stat).map((label) => Roll({ label, value: character.skills[label] }))}
          </div>
        ))}
      </div>
    </Section>
  );
}

function Holdings({ view: { rules, handouts }, id }: SheetProps<View>) {
  const prizes = Object.values(rules.prizes).filter(({ holder }) => holder === id);
  const known = rules.whereabouts[id] ?? [];
  const secrets = Object.entries(handouts).filter(
    ([, handout]) =>
      controls(id) &&
      handout.holder &&
      !handout.public &&
      (!handout.readers?.length || [handout.holder, ...handout.readers].includes(id)),
  );
  return (
    <>
      {prizes.length > 0 && (
        <Section title={term("prizes")}>
          {prizes.map(({ name, text }) => (
            <p>
              <b>{name}</b> <small class="prose">{text}</small>
            </p>
          ))}
        </Section>
      )}
      {known.length > 0 && <Section title={term("whereabouts")}>{phrase(known.map(nameOf))}</Section>}
      {secrets.length > 0 && (
        <Section title={t("secrets")}>
          {secrets.map(([handout, { title }]) => (
            <div class="row nowrap">
              <span class="grow">{title}</span>
              <Button small icon="people" onClick={() => openDialog(<Share character={id} handout={handout} />)}>
                {t("share")}
              </Button>
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

function Share({ character, handout }: { character: string; handout: string }) {
  const [to, setTo] = useState<string[]>([]);
  const others = characters.value.map(([id]) => id).filter((id) => id !== character);
  return (
    <Dialog
      title={table.value.handouts[handout]?.title ?? ""}
      submit={t("share")}
      disabled={!to.length}
      onSubmit={() => send({ kind: "share_secret", character, handout, to })}
    >
      <Checklist label={t("with")} value={to} onChange={setTo} choices={named(others)} />
    </Dialog>
  );
}
