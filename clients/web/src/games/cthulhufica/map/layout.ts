/** From metres to pixels. Engagements keep their bearings, and are nudged apart where they would cover each other. */
import { type Point, metres } from "../battle";

export interface Engagement {
  at: Point;
  members: readonly string[];
}

export interface Spot {
  x: number;
  y: number;
}

export interface Pod extends Engagement, Spot {
  width: number;
  height: number;
  columns: number;
}

const MARGIN = 12;
/** Room for a distance to be written between two pods. */
const GAP = { x: 44, y: 24 };
const MOST_PIXELS_A_METRE = 34;
const NUDGES = 60;

const range = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;
const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** `zoom` is at most 1, where the engagements just fit. */
export function layOut(engagements: readonly Engagement[], width: number, zoom: number) {
  const narrow = width < 480;
  // Names are as wide as there is room for.
  const fighters = engagements.reduce((count, { members }) => count + members.length, 0);
  const share = (width - 2 * MARGIN - engagements.length * 12 - (engagements.length - 1) * (GAP.x + 8)) / fighters;
  const cell = narrow ? { x: clamp(share, 58, 84), y: 56 } : { x: clamp(share, 76, 100), y: 68 };
  const pods = engagements.map((engagement): Pod => {
    const count = engagement.members.length;
    const rows = Math.ceil(count / (narrow && engagements.length > 1 ? Math.max(2, Math.ceil(count / 3)) : 4));
    const columns = Math.min(Math.ceil(count / rows), Math.floor((width - 4 * MARGIN) / cell.x));
    return {
      ...engagement,
      x: 0,
      y: 0,
      columns,
      width: columns * cell.x + 12,
      height: Math.ceil(count / columns) * cell.y + 14,
    };
  });
  const [west, east] = pods.length ? range(pods.map(({ at }) => at.x)) : [0, 0];
  const [north, south] = pods.length ? range(pods.map(({ at }) => at.y ?? 0)) : [0, 0];
  const usualHeight = north === south && zoom === 1 ? (narrow ? 112 : 190) : narrow ? 180 : 236;
  const across = width - 2 * MARGIN - Math.max(0, ...pods.map((pod) => pod.width));
  const down = Math.max(usualHeight - 2 * MARGIN - cell.y - 14, cell.y + 14 + GAP.y);
  const scale = zoom * Math.min(Math.max(across, 60) / (east - west), down / (south - north), MOST_PIXELS_A_METRE);
  const origin = { x: width / 2 - ((west + east) / 2) * scale, y: -((north + south) / 2) * scale };
  const toSpot = ({ x, y = 0 }: Point): Spot => ({ x: origin.x + x * scale, y: origin.y + y * scale });
  for (const pod of pods) Object.assign(pod, toSpot(pod.at));
  nudgeApart(pods, width);

  const [top, bottom] = range([0, ...pods.flatMap(({ y, height }) => [y - height / 2, y + height / 2])]);
  const height = Math.max(usualHeight, bottom - top + 2 * MARGIN);
  for (const shifted of [origin, ...pods]) shifted.y += (height - top - bottom) / 2;

  /** Anywhere on a pod is its engagement's own point. */
  const toPoint = ({ x, y }: Spot): Point =>
    pods.find((pod) => Math.abs(pod.x - x) < pod.width / 2 && Math.abs(pod.y - y) < pod.height / 2)?.at ?? {
      x: Math.round((clamp(x, 0, width) - origin.x) / scale),
      y: Math.round((clamp(y, 0, height) - origin.y) / scale),
    };
  const spotOf = (at: Point): Spot => pods.find((pod) => !metres(pod.at, at)) ?? toSpot(at);
  return { pods, cell, height, scale, origin, toPoint, spotOf };
}

function nudgeApart(pods: Pod[], width: number): void {
  for (let nudge = 0, crowded = true; crowded && nudge < NUDGES; nudge++) {
    crowded = false;
    for (const pod of pods) pod.x = clamp(pod.x, pod.width / 2 + MARGIN, width - pod.width / 2 - MARGIN);
    for (const [a, b] of pairs(pods)) {
      const x = (a.width + b.width) / 2 + GAP.x - Math.abs(a.x - b.x);
      const y = (a.height + b.height) / 2 + GAP.y - Math.abs(a.y - b.y);
      if (x < 1 || y < 1) continue;
      crowded = true;
      // The map can grow only downwards, so that is the last resort.
      const sideways = nudge < NUDGES / 2 && Math.abs(a.at.x - b.at.x) >= Math.abs((a.at.y ?? 0) - (b.at.y ?? 0));
      const axis = sideways ? "x" : "y";
      const step = ((sideways ? x : y) / 2) * (a[axis] <= b[axis] ? 1 : -1);
      a[axis] -= step;
      b[axis] += step;
    }
  }
}

const pairs = <T>(all: T[]) => all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b] as const));

/** The pairs with no engagement between them: those whose distance is worth a line. */
export const neighbours = (pods: Pod[]) =>
  pairs(pods).filter(([a, b]) =>
    pods.every((c) => c === a || c === b || (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) > 0),
  );

/** The middle of the part of their line that neither pod covers. */
export function between(a: Pod, b: Pod): Spot {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const covered = (pod: Pod) => Math.min(pod.width / 2 / Math.abs(dx), pod.height / 2 / Math.abs(dy));
  const share = (covered(a) + 1 - covered(b)) / 2;
  return { x: a.x + dx * share, y: a.y + dy * share };
}
