import { useState } from "preact/hooks";
import { words } from "../../../text";
import { Avatar, Button, Checkbox, Segmented } from "../../../ui";
import { type Side, table } from "../chase";
import { Count, type Part } from "../fields";
import { SIDES, term } from "../names";
import { type Entry, driversFor } from "./draft";
import { ModelFields, TravelSelect } from "./Travel";

const t = words({
  sideOf: ["{name}'s side", "{name}の陣営"],
  out: ["Out", "不参加"],
  more: ["More for {name}", "{name}の詳細"],
  at: ["Starts at location (0: as MOV gives)", "開始する場所の番号（0ならMOVで決める）"],
});

const nameIn = (reference: string) => table.value.characters[reference]?.name ?? reference;

/** Who runs, who chases, and how. */
export const Cast = ({ entries, onChange }: { entries: Entry[]; onChange(entries: Entry[]): void }) => (
  <ul class="chase-cast">
    {entries.map((entry) => (
      <Row
        key={entry.character}
        value={entry}
        drivers={driversFor(entries, entry)}
        onChange={(changed) => onChange(entries.map((one) => (one === entry ? { ...one, ...changed } : one)))}
      />
    ))}
  </ul>
);

function Row({ value, onChange, drivers }: Part<Entry> & { drivers: string[] }) {
  const [open, setOpen] = useState(false);
  const { character, side, vehicle } = value;
  const name = nameIn(character);
  const face = Object.values(table.value.characters).find((one) => one.name === name) ?? { name };
  return (
    <li class="stack tight">
      <div class="chase-entry">
        <span class="chip">
          <Avatar of={face} size="small" />
          <span class="clip">{name}</span>
        </span>
        <Segmented<Side | undefined>
          bare
          label={t("sideOf", { name })}
          value={side}
          choices={[...SIDES.map((side) => [side, term(side)] as const), [undefined, t("out")]]}
          onChange={(side) => onChange({ side })}
        />
        {side && (
          <div class="row nowrap">
            <TravelSelect of={name} value={value} onChange={onChange} drivers={drivers.map((driver) => [driver, nameIn(driver)])} />
            <Button look="quiet" icon={open ? "up" : "down"} label={t("more", { name })} aria-expanded={open} onClick={() => setOpen(!open)} />
          </div>
        )}
      </div>
      {side && vehicle && typeof vehicle === "object" && (
        <ModelFields value={vehicle} onChange={(model) => onChange({ vehicle: { ...vehicle, ...model } })} />
      )}
      {side && open && (
        <div class="row chase-inline">
          <Count label={t("at")} max={300} value={value.at ?? 0} onChange={(at) => onChange({ at: at || null })} />
          <Checkbox label={term("stays")} value={!!value.stays} onChange={(stays) => onChange({ stays })} />
        </div>
      )}
    </li>
  );
}
