import { useState } from "preact/hooks";
import type { Command } from "../protocol";
import { ask, explain } from "../session";
import { phrase, words } from "../text";
import { Notice, Select, useAnswer } from "../ui";
import { CommandForm } from "./CommandForm";
import { castBefore } from "./past";
import { type Undo, UndoDialog } from "./UndoDialog";

const t = words({
  instead: ["What should have happened", "本来の行動"],
  noFields: [
    "This action has no value to change here. Strike it, or insert a change before it.",
    "この行動には、ここで直せる値がありません。取り消すか、直前に変更を差し込んでください。",
  ],
  same: ["The same action, with other values", "同じ行動のまま、内容を直す"],
});

export function Amend({ entry }: { entry: number }) {
  const { value, error } = useAnswer(
    () => Promise.all([ask<"action">({ type: "action", entry }), castBefore(entry)]),
    [],
  );
  const [choice, setChoice] = useState(-1);
  const [command, setCommand] = useState<Command>();
  const [action, cast] = value ?? [];
  const choose = (index: number) => {
    setChoice(index);
    setCommand(action!.choices[index]?.command as Command | undefined);
  };
  const movers = action?.choices.map(
    ({ command }) => cast?.[(command as { character?: string }).character ?? ""]?.name,
  );
  const moves = action?.choices.map(({ label }, index) => {
    const mover = new Set(movers).size > 1 && movers![index];
    return [index, mover ? `${mover}: ${phrase(label)}` : phrase(label)] as const;
  });
  return (
    <UndoDialog kind="amend" about={entry} command={command && ({ kind: "amend", entry, command } as Undo)}>
      {!!error && <Notice tone="bad">{explain(error)}</Notice>}
      {!!moves?.length && (
        <Select label={t("instead")} choices={[[-1, t("same")], ...moves]} value={choice} onChange={choose} />
      )}
      {action && cast && (
        <CommandForm key={choice} command={command ?? (action.command as Command)} cast={cast} onChange={setCommand} />
      )}
      {action && !moves?.length && <small class="no-fields">{t("noFields")}</small>}
    </UndoDialog>
  );
}
