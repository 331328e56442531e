import type { Location, Track } from "../chase";

export interface Stop {
  location: Location;
  lane: number;
  /** The lane of the location before it, which differs where a branch begins. */
  from: number;
}

/** Gives each branch a lane. A later fork takes a nearer lane, so that no two ways cross. */
export function layOut(track: Track, first: string): Stop[] {
  const stops: Stop[] = [];
  let lanes = 0;
  const visit = (id: string, lane: number, from: number) => {
    const location = track[id];
    if (!location) return;
    stops.push({ location, lane, from });
    location.next.forEach((way, index) => visit(way, index ? ++lanes : lane, lane));
  };
  visit(first, 0, 0);
  return stops;
}

/** Where an arrow key leads from a location: along its route, or across to the next branch that is as long. */
export function stepFrom(track: Track, first: string, id: string, key: string): string | undefined {
  const here = track[id];
  const abreast = layOut(track, first)
    .filter(({ location }) => location.number === here?.number)
    .map(({ location }) => location.id);
  const index = abreast.indexOf(id);
  const steps = {
    ArrowLeft: here?.previous,
    ArrowRight: here?.next[0],
    ArrowUp: abreast[index - 1],
    ArrowDown: abreast[index + 1],
  };
  return steps[key as keyof typeof steps] ?? undefined;
}

/** The locations that lead to one, and itself, the nearest first. */
export const wayTo = (track: Track, id: string | null): string[] =>
  id && track[id] ? [id, ...wayTo(track, track[id].previous)] : [];
