import { directs, myWaits } from "../../../session";
import { Button, CharacterChip } from "../../../ui";
import { type Offer, battle } from "../battle";
import { openBuilder } from "../combos/Builder";
import { TargetButton } from "../combos/Targets";
import { term } from "../terms";
import { Barred } from "./Barred";
import { OfferButton } from "./OfferButton";
import { OtherMoves } from "./OtherMoves";
import { moveWords } from "./Prompt";
import { chosenTarget, target, targetOf, targets } from "./targets";

/** Which of a turn's rows a move belongs in. */
function rowOf({ command }: Offer) {
  switch (command.kind) {
    case "use":
      return command.timing === "minor" ? "minor" : (command.timing ?? "major") === "major" ? "major" : "assets";
    case "go":
      return (command.pace ?? "combat") === "combat" ? "minor" : "major";
    case "recover":
      return "minor";
    case "pass":
    case "wait":
    case "end_turn":
      return "last";
    default:
      return "rare";
  }
}

/** A main process, or a window for assets. */
export function Turn({ id, own }: { id: string; own: Offer[] }) {
  const mine = myWaits.value.some(({ character }) => character === id);
  const shown = own.filter((offer) => (targetOf(offer) ?? target.value) === target.value);
  const inRow = (row: ReturnType<typeof rowOf>) => shown.filter((offer) => rowOf(offer) === row);
  const strike = inRow("major").find((offer) => offer.command.kind === "use");
  return (
    <div class="stack tight">
      <div class="row battle-mover">
        <CharacterChip id={id} />
        <small class="grow">{!mine && directs.value && moveWords("onBehalf")}</small>
        <Button small icon="list" onClick={() => openBuilder(id)}>
          {moveWords("combine")}
        </Button>
      </div>
      <div class="battle-rows">
        {targets.value.length > 0 && [
          <h3>{term("target")}</h3>,
          <div class="row battle-offers">
            {targets.value.map((other) => (
              <TargetButton
                key={other}
                from={id}
                id={other}
                pressed={other === target.value}
                onClick={() => (chosenTarget.value = other)}
              />
            ))}
          </div>,
        ]}
        {(["minor", "major", "assets"] as const).map(
          (row) =>
            inRow(row).length > 0 && [
              <h3>{term(row)}</h3>,
              <div class="row battle-offers">
                {inRow(row).map((offer) => (
                  <OfferButton offer={offer} look={mine && offer === strike ? "primary" : undefined} />
                ))}
              </div>,
            ],
        )}
      </div>
      <div class="row battle-offers battle-rest">
        {battle.value.process === "main" && <OtherMoves id={id} offered={inRow("rare")} />}
        <span class="grow" />
        {inRow("last").map((offer) => (
          <OfferButton offer={offer} />
        ))}
      </div>
      <Barred id={id} />
    </div>
  );
}
