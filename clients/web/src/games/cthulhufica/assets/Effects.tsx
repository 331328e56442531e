import { common, words } from "../../../text";
import { Button, Checkbox, Checklist, NumberField, Select, TextArea } from "../../../ui";
import type { Asset, Effect } from "../battle";
import {
  Adder,
  AmountField,
  CountField,
  type Input,
  MaybeSelect,
  NameField,
  SkillSelect,
  Tags,
  skillChoices,
} from "../fields";
import { AILMENTS, STATS, choicesOf, local, term } from "../terms";
import { assetWords } from "./describe";
import { type Part, type Primitive, newEffect, partName, partsOf, primitiveName, usualDuration } from "./language";

const t = words({
  add: ["Add an effect…", "効果を追加…"],
  every: ["All", "すべて"],
  distance: ["In metres", "距離を指定"],
});

const MOST_EFFECTS = 12;
export const TARGETS = ["self", "single", "several", "area_choice", "area", "scene_choice", "scene"] as const;
export const OCCASIONS = ["attack", "check", "dodge", "guard", "downed", "dead"] as const;
const DURATIONS = ["use", "process", "round", "presence", "scene", "scenario"] as const;

interface Props {
  value: readonly Effect[];
  onChange(effects: Effect[]): void;
  primitives: readonly Primitive[];
  /** The assets that an effect may want to name. */
  names: readonly string[];
}

export function Effects({ value, onChange, primitives, names }: Props) {
  return (
    <div class="stack tight">
      {value.map((effect, index) => (
        <fieldset key={`${index}${effect.do}`} class="battle-effect" aria-label={primitiveName(effect.do)}>
          <div class="row nowrap">
            <b class="grow">{primitiveName(effect.do)}</b>
            <Button
              small
              look="quiet"
              icon="close"
              label={common("removeNamed", { name: primitiveName(effect.do) })}
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
          </div>
          <div class="columns battle-fields">
            {partsOf(effect.do).map((part) => (
              <PartField
                {...{ effect, part, names }}
                onChange={(next) => onChange(value.with(index, { ...effect, [part]: next }))}
              />
            ))}
          </div>
        </fieldset>
      ))}
      {value.length < MOST_EFFECTS && (
        <Adder
          key={value.length}
          label={t("add")}
          prompt={t("add")}
          choices={primitives.map((primitive) => [primitive, primitiveName(primitive)] as const)}
          onAdd={(primitive) => onChange([...value, newEffect(primitive)])}
        />
      )}
    </div>
  );
}

function PartField({
  effect,
  part,
  names,
  onChange,
}: Pick<Props, "names"> & { effect: Effect; part: Part; onChange(value: unknown): void }) {
  // Which type goes with which part is the server's to check: here it would take a branch for every primitive.
  const input = { label: partName(part), value: effect[part as keyof Effect] as never, onChange };
  const or = <T,>(usual: T) => ({ ...input, value: (input.value ?? usual) as T });
  switch (part) {
    case "lasts":
      return <Select {...or(usualDuration(effect.do))} choices={choicesOf(DURATIONS)} />;
    case "affects":
      return (
        <Select
          {...or("target")}
          choices={[
            ["target", term("target")],
            ["user", assetWords("user")],
          ]}
        />
      );
    case "only":
      return <MaybeSelect {...input} choices={choicesOf(OCCASIONS)} />;
    case "target":
      return <MaybeSelect {...input} choices={choicesOf(TARGETS)} />;
    case "status":
      return effect.do === "cure" ? (
        <MaybeSelect {...input} none={t("every")} choices={choicesOf(AILMENTS)} />
      ) : (
        <Select {...or("")} choices={choicesOf(AILMENTS)} />
      );
    case "reactions":
      return <Checklist {...or<string[]>([])} choices={choicesOf(["dodge", "guard", "counter", "cover"])} />;
    case "stat":
      return <MaybeSelect {...input} choices={STATS.map((stat) => [stat, local(stat)])} />;
    case "skill":
      return <SkillSelect {...input} />;
    case "skills":
      return <Tags {...input} choices={skillChoices()} />;
    case "spare":
      return <Tags {...input} choices={names.map((name) => [name, local(name)])} />;
    case "item":
      return <NameField {...input} among={names} required />;
    case "asset":
      return <NameField {...input} among={names} placeholder={t("every")} />;
    case "range":
      return <RangeField {...input} />;
    case "floor":
      return <NumberField {...or(2)} min={2} max={10} />;
    case "face":
      return <NumberField {...or(10)} min={1} max={10} />;
    case "over":
      return <CountField {...input} />;
    case "from_death":
    case "raises_rate":
    case "disengage":
      return <Checkbox {...or(false)} />;
    case "text":
      return <TextArea {...or("")} rows={2} required />;
    case "count":
      return "target" in effect && effect.target === "several" ? <AmountField {...input} placeholder="2" /> : null;
    case "metres":
      return <AmountField {...input} placeholder={term("movement")} />;
    default:
      return <AmountField {...input} required={part === "by" || (part === "hp" && effect.do !== "revive")} />;
  }
}

export function RangeField({ label, value, onChange }: Input<NonNullable<Asset["range"]>>) {
  const distance = typeof value === "number" ? value : undefined;
  return (
    <>
      <MaybeSelect
        {...{ label, value, onChange }}
        choices={[
          ["close", term("close")],
          [distance ?? 10, t("distance")],
          ["sight", term("sight")],
        ]}
      />
      {distance !== undefined && (
        <NumberField label={partName("metres")} min={0} max={9999} value={distance} onChange={onChange} />
      )}
    </>
  );
}
