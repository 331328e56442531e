import { useState } from "preact/hooks";
import { send } from "../../../session";
import { common, words } from "../../../text";
import { Button, Section, TextField, complain, isComposing } from "../../../ui";
import { type Asset, type Sheet, type Timing, sheetOf } from "../battle";

const t = words({
  saved: ["Saved combos", "保存したコンボ"],
  name: ["Save this combo as", "名前を付けて保存"],
});

type Combo = NonNullable<Sheet["combos"]>[number];

interface Props {
  id: string;
  timing: Timing;
  among: Asset[];
  chosen: string[];
  onLoad(combo: Combo): void;
}

export function SavedCombos({ id, timing, among, chosen, onLoad }: Props) {
  const fits = (combo: Combo) =>
    (combo.timing ?? "major") === timing && combo.assets.some((name) => among.some((asset) => asset.name === name));
  const combos = sheetOf(id).combos?.filter(fits) ?? [];
  if (!combos.length) return null;
  return (
    <Section title={t("saved")}>
      <div class="row">
        {combos.map((combo) => (
          <span key={combo.name} class="battle-joined">
            <Button
              small
              aria-pressed={String(combo.assets.toSorted()) === String(chosen.toSorted())}
              onClick={() => onLoad(combo)}
            >
              {combo.name}
            </Button>
            <Button
              small
              icon="close"
              label={common("removeNamed", combo)}
              onClick={() => send({ kind: "forget_combo", character: id, name: combo.name })}
            />
          </span>
        ))}
      </div>
    </Section>
  );
}

export function SaveCombo({ id, combo }: { id: string; combo: Omit<Combo, "name"> }) {
  const [name, setName] = useState("");
  const ready = !!name.trim() && combo.assets.length > 0;
  const save = () =>
    send({ kind: "save_combo", character: id, combo: { ...combo, name: name.trim() } }).then(() => setName(""));
  // Enter here must not spend the turn, as it would by submitting the builder.
  const saveOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || isComposing(event) || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (ready) save().catch(complain);
  };
  return (
    <div class="row nowrap battle-save" onKeyDown={saveOnEnter}>
      <TextField label={t("name")} value={name} onChange={setName} />
      <Button disabled={!ready} onClick={save}>
        {common("save")}
      </Button>
    </div>
  );
}
