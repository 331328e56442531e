import "./sheet.css";
import { directs } from "../../../session";
import { common, words } from "../../../text";
import { Button, Checkbox, NumberField, Section, openDialog } from "../../../ui";
import type { EditorProps } from "../../game";
import { ParamRows, SkillRows, StatusRows } from "../../generic";
import { AssetEditor } from "../assets/AssetEditor";
import { AssetPicker } from "../assets/AssetPicker";
import { AssetText } from "../assets/AssetText";
import type { Asset, Profile, Sheet, View } from "../battle";
import { CountField } from "../fields";
import { RATE, SKILLS, STATS, labelIn, local, term } from "../terms";
import { OVERRIDES, formulas, param, statusOf } from "./derived";

const t = words({
  stats: ["Stats and skills", "能力値と技能"],
  derived: ["Derived values", "副能力値"],
  derivedHint: [
    "They follow the stats until you type your own. Items and effects are added in battle.",
    "能力値から自動で計算します。入力すればその値を使い、アイテムや効果の修正は戦闘中に加算されます。",
  ],
  rate: ["Collapse (%)", "崩壊率（%）"],
  fresh: ["New asset", "アセットを作成"],
  library: ["From the library", "ライブラリから"],
  editNamed: ["Edit {name}", "{name}を編集"],
  noAssets: [
    "Everyone has Bare Hands. Add effects, items and magic here.",
    "《素手》は全員が持っています。エフェクト・アイテム・魔術をここに追加します。",
  ],
  burster: ["Has Collapse Body", "《コラプスボディ》を持つ"],
  captures: ["Makes dropout checks", "脱落チェックを行う"],
  more: ["Specialities (Knowledge:Myth) and other values", "専門技能（知識:神話 など）・その他の値"],
});

export function blank(): Partial<Profile> {
  const params = Object.fromEntries(STATS.map((stat) => [local(stat), "2"]));
  const { maxHp } = formulas({ params, status: {}, skills: {} });
  return { params, status: { HP: { value: maxHp, max: maxHp }, [local(RATE)]: { value: 30, max: 0 } } };
}

export function SheetEditor({ profile, onChange }: EditorProps<View>) {
  const { params, skills, status } = profile;
  const sheet = profile.sheet ?? {};
  const changeSheet = (changes: Sheet) => onChange({ sheet: { ...sheet, ...changes } });
  const shown = (values: object, names: readonly string[]) => names.map((name) => labelIn(values, name));
  return (
    <>
      <Stats profile={profile} onChange={onChange} />
      <Derived profile={profile} onChange={onChange} />
      {directs.value && profile.npc && (
        <div class="checklist">
          <Checkbox label={term("boss")} value={!!sheet.boss} onChange={(boss) => changeSheet({ boss })} />
          <Checkbox label={t("burster")} value={!!sheet.burster} onChange={(burster) => changeSheet({ burster })} />
          <Checkbox label={t("captures")} value={!!sheet.captures} onChange={(captures) => changeSheet({ captures })} />
        </div>
      )}
      <Assets sheet={sheet} onChange={changeSheet} />
      <details class="battle-more">
        <summary>{t("more")}</summary>
        <div class="stack">
          <SkillRows {...{ profile, onChange }} except={shown(skills, Object.values(SKILLS).flat())} />
          <StatusRows {...{ profile, onChange }} except={shown(status, ["HP", RATE])} />
          <ParamRows {...{ profile, onChange }} except={shown(params, [...STATS, ...OVERRIDES])} />
        </div>
      </details>
    </>
  );
}

function Stats({ profile, onChange }: EditorProps<View>) {
  const { params, skills, status } = profile;
  const setStat = (stat: string, value: number) => {
    const next = { ...profile, params: { ...params, [labelIn(params, stat)]: String(value) } };
    const [hp, was, max] = [statusOf(profile, "HP"), formulas(profile).maxHp, formulas(next).maxHp];
    // A maximum that was typed in stays, and so do wounds.
    const follows = hp?.max === was && {
      [labelIn(status, "HP")]: { max, value: hp.value === was ? max : Math.min(hp.value, max) },
    };
    onChange({ params: next.params, status: { ...status, ...follows } });
  };
  return (
    <Section title={t("stats")}>
      <div class="battle-stats">
        {STATS.map((stat) => (
          <div>
            <NumberField
              label={local(stat)}
              min={0}
              max={999}
              value={param(profile, stat) ?? 0}
              onChange={(value) => setStat(stat, value)}
            />
            {SKILLS[stat].map((skill) => {
              const label = labelIn(skills, skill);
              return (
                <NumberField
                  label={local(skill)}
                  min={0}
                  max={999}
                  value={skills[label] ?? 0}
                  onChange={(value) => onChange({ skills: { ...skills, [label]: value } })}
                />
              );
            })}
          </div>
        ))}
      </div>
    </Section>
  );
}

function Derived({ profile, onChange }: EditorProps<View>) {
  const { params, status } = profile;
  const { maxHp, initiative, movement } = formulas(profile);
  const hp = statusOf(profile, "HP") ?? { value: maxHp, max: maxHp };
  const rate = statusOf(profile, RATE) ?? { value: 0, max: 0 };
  const setStatus = (name: string, next: typeof hp) =>
    onChange({ status: { ...status, [labelIn(status, name)]: next } });
  const override = (name: string, value?: number) => {
    const { [labelIn(params, name)]: _old, ...rest } = params;
    onChange({ params: value === undefined ? rest : { ...params, [labelIn(params, name)]: String(value) } });
  };
  return (
    <Section title={t("derived")}>
      <div class="columns battle-fields battle-derived">
        <NumberField label="HP" value={hp.value} onChange={(value) => setStatus("HP", { ...hp, value })} />
        <NumberField
          label={term("maxHp")}
          min={0}
          value={hp.max ?? 0}
          onChange={(max) => setStatus("HP", { max, value: hp.value === hp.max ? max : hp.value })}
        />
        <NumberField label={t("rate")} value={rate.value} onChange={(value) => setStatus(RATE, { ...rate, value })} />
        {OVERRIDES.map((name, index) => (
          <CountField
            label={local(name)}
            placeholder={String([initiative, movement, 0][index])}
            value={param(profile, name)}
            onChange={(value) => override(name, value)}
          />
        ))}
      </div>
      <small>{t("derivedHint")}</small>
    </Section>
  );
}

function Assets({ sheet: { assets = [], combos = [] }, onChange }: { sheet: Sheet; onChange(changes: Sheet): void }) {
  const names = assets.map(({ name }) => name);
  const add = (more: Asset[]) => onChange({ assets: [...assets, ...more] });
  /** Saved combos follow an asset that is renamed, and lose one that is removed. */
  const replace = (index: number, ...next: Asset[]) => {
    const follow = (name: string) => (name === names[index] ? next.map((asset) => asset.name) : name);
    const followed = combos.map((combo) => ({ ...combo, assets: combo.assets.flatMap(follow) }));
    onChange({ assets: assets.toSpliced(index, 1, ...next), combos: followed.filter((combo) => combo.assets.length) });
  };
  const edit = (index: number) =>
    openDialog(
      <AssetEditor
        initial={assets[index]}
        others={names.toSpliced(index, 1)}
        onSave={(asset) => replace(index, asset)}
      />,
    );
  const adders = (
    <div class="row">
      <Button small icon="list" onClick={() => openDialog(<AssetPicker owned={names} onPick={add} />)}>
        {t("library")}
      </Button>
      <Button
        small
        icon="plus"
        onClick={() => openDialog(<AssetEditor others={names} onSave={(asset) => add([asset])} />)}
      >
        {t("fresh")}
      </Button>
    </div>
  );
  return (
    <Section title={term("assets")} actions={adders}>
      {!assets.length && <small>{t("noAssets")}</small>}
      <ul class="battle-cards">
        {assets.map((asset, index) => (
          <li key={index} class="battle-card battle-owned">
            <AssetText asset={asset} brief />
            <Button small look="quiet" icon="edit" label={t("editNamed", asset)} onClick={() => edit(index)} />
            <Button
              small
              look="quiet"
              icon="trash"
              label={common("removeNamed", asset)}
              onClick={() => replace(index)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
