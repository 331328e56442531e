import "./sheet.css";
import { useState } from "preact/hooks";
import { controls, say, send } from "../../../session";
import { common, fold, words } from "../../../text";
import { Button, Checkbox, Section, Segmented, TextField, useClose, useFields } from "../../../ui";
import { Params } from "../../generic";
import { table } from "../chase";
import { Amount, binder, onEnter } from "../fields";
import { CHARACTERISTICS, listedSkill, plain, skillName, term } from "../names";
import { check, untrainedSkills } from "./checks";
import { baseValue, labelIn, stated } from "./derived";

const t = words({
  dice: ["Bonus or penalty dice", "ボーナス／ペナルティー・ダイス"],
  secret: ["Secret", "シークレット"],
  sanity: ["Sanity check", "正気度ロール"],
  success: ["Loss if passed", "成功時の喪失"],
  failure: ["Loss if failed", "失敗時の喪失"],
  cost: ["Actions: {actions}", "{actions}アクション"],
});

/** A shotgun has one for each range, as in `4D6/2D6/1D6`. Half a damage bonus is no such list. */
function damagesByRange(damage: string): string[] {
  const dice = fold(damage).toUpperCase();
  return dice.includes("DB") ? [dice] : dice.split("/");
}

/** A weapon's damage as dice that can be rolled, with the damage bonus written out. */
function damageDice(damage: string, bonus: string): string {
  return damage
    .replace(/[\s{}]/g, "")
    .replace(/\+(DB\/2|1\/2DB)$/, `+(${bonus})/2`)
    .replace(/\+DB$/, bonus === "0" ? "" : `+${bonus}`)
    .replace("+-", "-");
}

/** An investigator in play. A click rolls, and closes the sheet so that the result is seen. */
export function Sheet({ id }: { id: string }) {
  const close = useClose();
  const [how, setHow] = useFields({ bonus: 0, secret: false });
  const [sought, setSought] = useState("");
  const { params, skills, status, sheet } = table.value.characters[id]!;
  const stats = table.value.rules.stats[id];
  const mine = controls(id);
  const roll = (line: string) => say(`${how.secret ? "S" : ""}${line}`, { character: id }).then(close);
  const rollable = (label: string, value: number, look?: string) => {
    const text = [<span>{label}</span>, " ", <b>{value}</b>];
    if (!mine) return <span class={look}>{text}</span>;
    return (
      <Button class={look} onClick={() => roll(check(label, value, how.bonus))}>
        {text}
      </Button>
    );
  };

  const untrained = untrainedSkills({ params, skills });
  const found = ([label]: readonly [string, number]) => plain(`${label} ${skillName(label)}`).includes(plain(sought));
  const rating = (name: string) => {
    const skill = listedSkill(name);
    const own = Object.entries(skills).find(([label]) =>
      skill ? listedSkill(label) === skill : plain(label) === plain(name),
    );
    return own?.[1] ?? stated(params, name) ?? (skill ? baseValue(skill, params) : 1);
  };
  const luck = status[labelIn(status, "Luck")]?.value;
  const shown = [...CHARACTERISTICS.filter((name) => stated(params, name) !== undefined), "MOV", "Build", "DB"].map(
    (name) => labelIn(params, name),
  );
  const derived = stats
    ? { MOV: stats.mov, [term("build")]: stats.build, DB: stats.damage_bonus, [term("armour")]: sheet?.armour || null }
    : {};
  const bind = binder({ value: how, onChange: setHow });
  return (
    <>
      {mine && (
        <div class="row chase-inline">
          <Segmented
            {...bind("bonus", t("dice"))}
            choices={[-2, -1, 0, 1, 2].map((dice) => [
              dice,
              dice > 0 ? `+${dice}` : dice ? `−${-dice}` : common("none"),
            ])}
          />
          <Checkbox {...bind("secret", t("secret"))} />
        </div>
      )}
      <Section title={term("characteristics")}>
        <div class="chase-characteristics">
          {CHARACTERISTICS.map((name) => stated(params, name) !== undefined && rollable(name, stated(params, name)!))}
          {luck !== undefined && rollable(term("luck"), luck)}
        </div>
        <p class="checklist muted">
          {Object.entries(derived).map(
            ([label, value]) =>
              value !== null && (
                <span>
                  {label} <b>{value}</b>
                </span>
              ),
          )}
        </p>
      </Section>
      {mine && status[labelIn(status, "SAN")] && <SanityCheck character={id} />}
      {!!sheet?.weapons?.length && (
        <Section title={term("weapons")}>
          {sheet.weapons.map((weapon) => (
            <div class="chase-skills">
              <b>{weapon.name}</b>
              {rollable(skillName(weapon.skill!), rating(weapon.skill!))}
              {damagesByRange(weapon.damage!).map((damage) =>
                mine ? (
                  <Button onClick={() => roll(`${damageDice(damage, stats?.damage_bonus ?? "0")} 【${weapon.name}】`)}>
                    <span>{term("damage")}</span> <b>{damage}</b>
                  </Button>
                ) : (
                  <span>{damage}</span>
                ),
              )}
            </div>
          ))}
        </Section>
      )}
      {!!sheet?.spells?.length && (
        <Section title={term("spells")}>
          {sheet.spells.map(({ name, actions = 1, mp, san, effect }) => (
            <p>
              <b>{name}</b>{" "}
              <small>
                {[t("cost", { actions }), mp && `MP ${mp}`, san && `SAN ${san}`, effect].filter(Boolean).join(" · ")}
              </small>
            </p>
          ))}
        </Section>
      )}
      <Section
        title={term("skills")}
        actions={
          <TextField
            bare
            label={term("findSkill")}
            placeholder={term("findSkill")}
            value={sought}
            onChange={setSought}
          />
        }
      >
        <div class="chase-skills">
          {Object.entries(skills)
            .filter(found)
            .map(([label, value]) => rollable(label, value))}
          {(mine || sought) && untrained.filter(found).map(([label, value]) => rollable(label, value, "untrained"))}
        </div>
      </Section>
      <Params params={Object.fromEntries(Object.entries(params).filter(([label]) => !shown.includes(label)))} />
    </>
  );
}

function SanityCheck({ character }: { character: string }) {
  const close = useClose();
  const [loss, setLoss] = useFields({ success: "0", failure: "1D3" });
  const bind = binder({ value: loss, onChange: setLoss });
  // Scenarios print the two losses as one, such as 1/1D6, and so they may be typed in either field.
  const pair = [loss.success, loss.failure].map((text) => text.split(/[/／]/)).find((parts) => parts.length === 2);
  const [success, failure] = pair ?? [loss.success, loss.failure];
  const roll = () => send({ kind: "chase.sanity_check", character, success, failure }).then(close);
  return (
    <div class="row nowrap chase-inline chase-sanity" onKeyDown={onEnter(roll)}>
      <Amount {...bind("success", t("success"))} />
      <Amount {...bind("failure", t("failure"))} />
      <Button icon="dice" onClick={roll}>
        {t("sanity")}
      </Button>
    </div>
  );
}
