/** How someone gets along: on their own legs, at the wheel, or beside a driver. */
import type * as Wire from "../../../generated/coc7";
import { common, words } from "../../../text";
import { Checkbox, type Choice, Select, TextField } from "../../../ui";
import { type Model, options, table } from "../chase";
import { Count, type Part, SkillSelect, binder } from "../fields";
import { said, term, vehicleName } from "../names";

const t = words({
  travel: ["Travels by", "移動手段"],
  travelOf: ["How {name} travels", "{name}の移動手段"],
  custom: ["Another vehicle or mount", "その他の乗り物・動物"],
  ridesWith: ["Rides with {name}", "{name}に同乗"],
  passengers: ["Passengers", "同乗できる人数"],
  tyres: ["It has tyres", "タイヤがある"],
});

export type Travel = Pick<Wire.Starter, "mode" | "rides_with"> & {
  vehicle?: Extract<Wire.Starter["vehicle"], string> | Model | null;
};

export const modelChoices = (): Choice<string>[] =>
  Object.keys(table.value.rules.models).map((name) => [name, vehicleName(name)]);

interface Props {
  value: Travel;
  onChange(travel: Travel): void;
  drivers: Choice<string>[];
  /** Whose it is, in a list of several. */
  of?: string;
}

export function TravelSelect({ value: { vehicle, rides_with, mode = "foot" }, onChange, drivers, of }: Props) {
  const custom = { ...(table.value.rules.models.standard_car as Model), name: term("vehicle") };
  const ways: (readonly [key: string, text: string, travel: Travel])[] = [
    ...(["foot", "swimming", "flying"] as const).map((mode) => [mode, said(`mode.${mode}`), { mode }] as const),
    ...(options.value.passengers ? drivers : []).map(
      ([id, name]) => [`with ${id}`, t("ridesWith", { name }), { rides_with: id }] as const,
    ),
    ...modelChoices().map(([name, text]) => [name, text, { vehicle: name } as Travel] as const),
    ["custom", t("custom"), { vehicle: custom }],
  ];
  return (
    <Select
      label={of ? t("travelOf", { name: of }) : t("travel")}
      bare={!!of}
      value={rides_with ? `with ${rides_with}` : !vehicle ? mode : typeof vehicle === "string" ? vehicle : "custom"}
      choices={ways.map(([key, text]) => [key, text])}
      onChange={(chosen) =>
        onChange({ mode: "foot", vehicle: null, rides_with: null, ...ways.find(([key]) => key === chosen)![2] })
      }
    />
  );
}

export function ModelFields(part: Part<Model>) {
  const bind = binder(part);
  return (
    <>
      <div class="columns chase-fields">
        <TextField {...bind("name", common("name"))} value={vehicleName(part.value.name)} required />
        <SkillSelect {...bind("skill", term("skill"))} />
        <Count {...bind("mov", "MOV")} />
        <Count {...bind("build", term("build"))} min={1} />
        <Count {...bind("armour", term("armour"))} />
        <Count {...bind("passengers", t("passengers"))} />
      </div>
      <Checkbox {...bind("tyres", t("tyres"))} />
    </>
  );
}
