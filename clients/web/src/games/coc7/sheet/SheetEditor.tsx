import { useState } from "preact/hooks";
import type { View } from "../../../generated/coc7";
import type { Profile } from "../../../protocol";
import { language, words } from "../../../text";
import { Section, TextField } from "../../../ui";
import type { EditorProps } from "../../game";
import { ParamRows, SkillRows, StatusRows } from "../../generic";
import { Count } from "../fields";
import { CHARACTERISTICS, listedSkill, listedSkills, plain, term } from "../names";
import { Arsenal } from "./Arsenal";
import { baseValue, derive, labelIn } from "./derived";

const t = words({
  Age: ["Age", "年齢"],
  Build: ["Build", "ビルド"],
  MOV: ["MOV", "MOV"],
  DB: ["DB", "DB"],
  hint: [
    "HP, MP and SAN follow the characteristics until you change them. So do MOV, Build and DB while they are blank.",
    "HP・MP・SANは、書き換えるまで能力値に連動します。MOV・ビルド・DBは、空欄なら自動で計算されます。",
  ],
  listed: ["Standard skills", "基本の技能"],
});

const OPTIONAL = ["Age", "MOV", "Build", "DB"] as const;
const MOST_SANITY = 99;

export function blank(): Partial<Profile<View>> {
  const params = Object.fromEntries(CHARACTERISTICS.map((name) => [name, "50"]));
  const { HP, MP, SAN } = derive(params);
  const status = {
    HP: { value: HP, max: HP },
    MP: { value: MP, max: MP },
    SAN: { value: SAN, max: MOST_SANITY },
    [term("luck")]: { value: 50, max: 99 },
  };
  return { params, status };
}

/** The statuses under new characteristics. A number that was set by hand or lost in play is left alone. */
function following({ status, params: old }: Profile<View>, params: Profile["params"]): Profile["status"] {
  const [was, now, next] = [derive(old), derive(params), { ...status }];
  for (const name of ["HP", "MP", "SAN"] as const) {
    const label = labelIn(status, name);
    const follow = (number = 0) => (number === was[name] ? now[name] : number);
    const { value, max } = status[label] ?? {};
    if (value !== undefined) next[label] = { value: follow(value), max: name === "SAN" ? max : follow(max) };
  }
  return next;
}

export function SheetEditor({ profile, onChange }: EditorProps<View>) {
  // Against the sheet as it was opened: on the way to 60, a typed 6 must not be taken for a number set by hand.
  const [basis, setBasis] = useState(profile);
  const { params, skills } = profile;
  const derived: Record<string, string | number> = derive(params);
  const param = (name: string, label: string) => {
    const key = Object.hasOwn(params, labelIn(params, name)) ? labelIn(params, name) : label;
    const set = (text: string) => {
      const { [key]: _old, ...rest } = params;
      const next = text ? { ...params, [key]: text } : rest;
      onChange({ params: next, status: following(basis, next) });
    };
    return (
      <TextField
        key={name}
        label={label}
        value={params[key] ?? ""}
        placeholder={`${derived[name] ?? ""}`}
        onChange={set}
      />
    );
  };
  const setStatus = (changed: Partial<Profile<View>>) => {
    setBasis({ ...profile, ...changed });
    onChange(changed);
  };
  return (
    <>
      <Section title={term("characteristics")}>
        <div class="chase-numbers">
          {CHARACTERISTICS.map((name) => param(name, name))}
          {OPTIONAL.map((name) => param(name, t(name)))}
        </div>
        <small>{t("hint")}</small>
      </Section>
      <StatusRows profile={profile} onChange={setStatus} />
      <ListedSkills profile={profile} onChange={onChange} />
      <SkillRows profile={profile} onChange={onChange} except={Object.keys(skills).filter(listedSkill)} />
      <Arsenal
        value={profile.sheet ?? {}}
        onChange={(changed) => onChange({ sheet: { ...profile.sheet, ...changed } })}
      />
      <ParamRows
        profile={profile}
        onChange={onChange}
        except={[...CHARACTERISTICS, ...OPTIONAL].map((name) => labelIn(params, name))}
      />
    </>
  );
}

/** Every listed skill at its base value. Only one that differs from it is kept on the sheet. */
function ListedSkills({ profile: { skills, params }, onChange }: EditorProps<View>) {
  const [sought, setSought] = useState("");
  const labels = new Map(Object.keys(skills).map((label) => [listedSkill(label), label]));
  const finder = (
    <TextField bare label={term("findSkill")} placeholder={term("findSkill")} value={sought} onChange={setSought} />
  );
  return (
    <Section title={t("listed")} actions={finder}>
      <div class="chase-skill-fields">
        {listedSkills.value
          .filter(({ en, ja }) => plain(`${en}/${ja}`).includes(plain(sought)))
          .map((skill) => {
            const [label, base] = [labels.get(skill) ?? skill[language.value], baseValue(skill, params)];
            const { [label]: learnt, ...rest } = skills;
            const set = (value: number) => onChange({ skills: value === base ? rest : { ...skills, [label]: value } });
            return (
              <div key={skill.en} class={learnt === undefined ? undefined : "learnt"}>
                <Count label={skill[language.value]} max={999} value={learnt ?? base} onChange={set} />
              </div>
            );
          })}
      </div>
    </Section>
  );
}
