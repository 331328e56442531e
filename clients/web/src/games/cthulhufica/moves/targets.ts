/** Whom the mover has in their sights. Only the moves at that one are shown, or a crowd would bury the rest. */
import { computed, signal } from "@preact/signals";
import { type Offer, actorOf, fighterOf, metres, offers, table } from "../battle";

/** Those under whom a move is listed. One that catches both sides is listed under its enemies. */
export function targetsOf({ command }: Offer): string[] {
  if (command.kind !== "go" && command.kind !== "use") return [];
  const named = command.kind === "use" && command.targets?.length ? command.targets : [command.toward ?? []].flat();
  const enemies = named.filter((id) => fighterOf(id)?.side !== fighterOf(command.character)?.side);
  return enemies.length ? enemies : named.includes(command.character) ? [] : named;
}

export function distanceBetween(one: string, other: string): number | undefined {
  const [from, to] = [fighterOf(one), fighterOf(other)];
  return from && to && metres(from.at, to.at);
}

/** Enemies before allies, the fallen and the unseen last, and then the nearest first. */
export function byInterest(mover: string, ids: Iterable<string>): string[] {
  const allied = (id: string) => +(fighterOf(id)?.side === fighterOf(mover)?.side);
  const spent = (id: string) =>
    +(fighterOf(id)?.health !== "standing" || !!fighterOf(id)?.stealth || !!table.value.characters[id]?.hidden);
  const distance = (id: string) => distanceBetween(mover, id) ?? 0;
  return [...ids].sort((a, b) => allied(a) - allied(b) || spent(a) - spent(b) || distance(a) - distance(b));
}

export const chosenTarget = signal("");

export const targets = computed(() => {
  const mover = table.value.scene?.turn?.character ?? "";
  return byInterest(
    mover,
    new Set(offers.value.flatMap((offer) => (actorOf(offer) === mover ? targetsOf(offer) : []))),
  );
});

export const target = computed(() =>
  targets.value.includes(chosenTarget.value) ? chosenTarget.value : targets.value[0],
);
