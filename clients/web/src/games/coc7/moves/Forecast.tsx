import type { Command } from "../../../generated/coc7";
import { explain, preview } from "../../../session";
import { phrase } from "../../../text";
import { Notice, useAnswer, useSettled } from "../../../ui";

/** What a move that is being put together would come to, chance included, or the rule that forbids it. */
export function Forecast({ command }: { command: Command }) {
  const settled = useSettled(JSON.stringify(command), 150);
  const { value, error } = useAnswer(() => preview(command), [settled]);
  return (
    <div role="status">
      {!!error && <Notice tone="warn">{explain(error)}</Notice>}
      {value && <Notice tone="accent">{phrase(value.notes?.[0])}</Notice>}
    </div>
  );
}
