import { NewCharacterButtons } from "../../characters/FirstCharacter";
import { characters, owns, readOnly, role } from "../../session";
import { phrase, words } from "../../text";
import { nameOf } from "../../ui";
import { table } from "./battle";

const t = words({
  title: ["{names} left the game", "{names}はゲームから退場しました"],
  hint: [
    "You can go on with a new character. A ready-made one is quickest.",
    "新しいキャラクターでシナリオに参加できます。サンプルキャラクターなら、すぐに始められます。",
  ],
});

/** For a player all of whose characters have died. */
export function Successor() {
  const own = characters.value.map(([id]) => id).filter(owns);
  const bereft = own.length > 0 && own.every((id) => table.value.rules.departed.includes(id));
  if (!bereft || role.value !== "player" || readOnly.value) return null;
  return (
    <section class="card stack tight battle-successor">
      <h2>{t("title", { names: phrase(own.map(nameOf)) })}</h2>
      <p class="muted">{t("hint")}</p>
      <div class="row">
        <NewCharacterButtons />
      </div>
    </section>
  );
}
