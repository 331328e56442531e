import { classes } from "../../../ui";
import { chase } from "../chase";
import { layOut } from "./layout";

/** The whole track in a strip, since only a part of it fits the board. Pointing at a place goes there. */
export function Overview({ onSeek }: { onSeek(location: string): void }) {
  const { track, first, participants } = chase.value;
  const stops = layOut(track, first);
  const length = Math.max(2, ...stops.map(({ location }) => location.number)) - 1;
  const lanes = Math.max(...stops.map(({ lane }) => lane)) + 1;
  const racing = Object.values(participants).filter(({ fate }) => !fate);
  const x = (number: number) => `${(100 * (number - 1)) / length}%`;
  const y = (lane: number) => `${(100 * (lane + 1)) / (lanes + 1)}%`;
  const seek = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const number = 1 + Math.round((length * (event.x - left)) / width);
    const stop = event.buttons && stops.find(({ location }) => location.number === number);
    if (stop) onSeek(stop.location.id);
  };
  return (
    <svg class="chase-overview" aria-hidden="true" onPointerDown={seek} onPointerMove={seek}>
      {stops.map(({ location: { number, hazard, barrier }, lane, from }) =>
        number > 1 ? (
          <line
            class={classes(hazard && "hazard", barrier && "barrier")}
            x1={x(number - 1)}
            y1={y(from)}
            x2={x(number)}
            y2={y(lane)}
          />
        ) : null,
      )}
      {stops.map(({ location: { id, number, exit }, lane }) => {
        const sides = new Set(racing.filter(({ place }) => place === id).map(({ side }) => side));
        return (
          <circle
            class={classes(exit && "exit", ...sides)}
            cx={x(number)}
            cy={y(lane)}
            r={sides.size ? 5 : exit ? 3.5 : 2}
          />
        );
      })}
    </svg>
  );
}
