import type { Command, Phrase } from "../../../generated/coc7";
import { movesReady, send } from "../../../session";
import { phrase, words } from "../../../text";
import { Button, classes } from "../../../ui";
import type { Offer } from "../chase";

const t = words({
  careful: ["{cost} actions", "慎重に{cost}"],
  moving: ["On the move", "移動しながら"],
  tyres: ["Tyres", "タイヤ"],
  movingTyres: ["Tyres, on the move", "移動しながらタイヤ"],
  restrain: ["Restrain", "拘束"],
  ride: ["As a passenger", "同乗する"],
});

/** The location that a move heads for. */
export function leadsTo({ command }: Offer): string | undefined {
  const onward = command.kind === "chase.advance" || command.kind === "chase.break_barrier" || command.kind === "chase.accelerate";
  return (onward && command.to) || undefined;
}

/** The chance of a move's roll in percent, if it has one that this seat may know. */
function chanceOf({ values }: Phrase): number | undefined {
  const percent = (values?.chance as Phrase | undefined)?.values?.percent;
  return typeof percent === "number" ? percent : undefined;
}

/** A move that varies the one before it: what they have in common, and a few words for the difference. */
function variation(command: Command): [family: unknown[], difference: string] | undefined {
  switch (command.kind) {
    case "chase.advance":
      return [[command.to, command.skill], t("careful", { cost: 1 + (command.caution ?? 0) })];
    case "chase.accelerate":
      return [[command.to], String(command.locations)];
    case "chase.shoot":
      return [[command.target, command.weapon], t(command.moving ? (command.tyres ? "movingTyres" : "moving") : "tyres")];
    case "chase.manoeuvre":
      return [[command.target], t("restrain")];
    case "chase.board":
      return [[command.vehicle], t("ride")];
  }
}

interface Props {
  offers: Offer[];
  onSent?(): void;
}

/** Moves as buttons. The variations of one move share a strip, so that their chances stand side by side. */
export function OfferButtons({ offers, onSent }: Props) {
  const families = new Map<string, Offer[]>();
  for (const offer of offers) {
    const key = JSON.stringify([offer.command.kind, variation(offer.command)?.[0] ?? offer.command]);
    families.set(key, [...(families.get(key) ?? []), offer]);
  }
  if (!offers.length) return null;
  return (
    <div class="row chase-offers">
      {[...families.values()].map((family, index) => (
        // Keyed by place, so that the focus stays on a button that is pressed again and again.
        <div key={`${family[0]!.command.kind}${index}`} class={classes("chase-family", family.length > 1 && "joined")}>
          {family.map((offer, rank) => (
            <OfferButton key={rank} offer={offer} brief={rank > 0} onSent={onSent} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function OfferButton({ offer: { command, label }, brief, onSent }: { offer: Offer; brief?: boolean; onSent?(): void }) {
  const chance = chanceOf(label);
  return (
    <Button
      class="chase-offer"
      look={command.kind === "chase.advance" && !brief ? "primary" : undefined}
      label={brief ? phrase(label) : undefined}
      data-move={command.kind}
      disabled={!movesReady.value}
      onClick={() => send(command).then(onSent)}
    >
      {brief ? variation(command)?.[1] : phrase(label)}
      {brief && chance !== undefined && <b>{chance}%</b>}
      {chance !== undefined && <span class="chase-chance" style={{ width: `${chance}%` }} />}
    </Button>
  );
}
