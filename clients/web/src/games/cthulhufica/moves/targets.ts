/** Whom the mover has in their sights. Only the moves at that one are shown, or a crowd would bury the rest. */
import { computed, signal } from "@preact/signals";
import { type Offer, actorOf, fighterOf, metres, offers, table } from "../battle";

export function targetOf({ command }: Offer): string | undefined {
  if (command.kind === "go") return command.toward ?? undefined;
  if (command.kind !== "use") return undefined;
  const [only, ...more] = command.targets ?? [];
  return more.length || only === command.character ? undefined : (only ?? command.toward ?? undefined);
}

export function distanceBetween(one: string, other: string): number | undefined {
  const [from, to] = [fighterOf(one), fighterOf(other)];
  return from && to && metres(from.at, to.at);
}

/** Enemies before allies, and then the nearest first. */
export function byInterest(mover: string, ids: Iterable<string>): string[] {
  const allied = (id: string) => +(fighterOf(id)?.side === fighterOf(mover)?.side);
  const distance = (id: string) => distanceBetween(mover, id) ?? 0;
  return [...ids].sort((a, b) => allied(a) - allied(b) || distance(a) - distance(b));
}

export const chosenTarget = signal("");

export const targets = computed(() => {
  const mover = table.value.scene?.turn?.character ?? "";
  return byInterest(
    mover,
    new Set(offers.value.flatMap((offer) => (actorOf(offer) === mover && targetOf(offer)) || [])),
  );
});

export const target = computed(() =>
  targets.value.includes(chosenTarget.value) ? chosenTarget.value : targets.value[0],
);
