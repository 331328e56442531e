import "./map.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../text";
import { Button, classes } from "../../../ui";
import { type Point, metres } from "../battle";
import { type Engagement, type Spot, between, layOut, sightLines } from "./layout";

const t = words({
  map: ["Battle map", "戦闘マップ"],
  engagement: ["Engagement", "エンゲージ"],
  away: ["Engagement, {distance} m away", "{distance}m先のエンゲージ"],
  closer: ["Zoom in", "拡大"],
  wider: ["Zoom out", "縮小"],
  tip: ["Pick a point to move there", "場所を選んで移動"],
  keys: ["Drag, or press the arrow keys, to move", "ドラッグか矢印キーで移動"],
});

/** Where someone is about to go. */
export interface Aim {
  who: string;
  at: Point;
}

interface Props {
  engagements: readonly Engagement[];
  token(id: string): ComponentChildren;
  /** Distances are measured from them, and a click on the ground is where they would go. */
  focus?: string;
  /** Circles around the focus, in metres. */
  reach?: readonly number[];
  aim?: Aim;
  movable?(id: string): boolean;
  onAim?(aim: Aim | undefined): void;
  onPick(id: string): void;
}

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const DRAG_FROM_PIXELS = 8;
const WIDEST = 4;
const place = ({ x, y }: Spot) => ({ left: `${x}px`, top: `${y}px` });

export function BattleMap({ engagements, token, focus = "", reach = [], aim, movable, onAim, onPick }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const drag = useRef<{ who: string; from: Spot; begun?: boolean } | undefined>(undefined);
  const [width, setWidth] = useState(0);
  const [zoom, setZoom] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => setWidth(box.current?.clientWidth ?? 0)));
    watcher.observe(box.current!);
    setWidth(box.current!.clientWidth);
    return () => watcher.disconnect();
  }, []);

  const { pods, cell, height, scale, crowded, toPoint, spotOf } = layOut(
    engagements,
    Math.max(width, 240),
    0.6 ** zoom,
  );
  const podOf = (id: string) => pods.find(({ members }) => members.includes(id));
  const [home, start] = [podOf(focus), aim && podOf(aim.who)];
  const lines = sightLines(pods, home);
  const mark = start && spotOf(aim!.at, start);
  const square = [5, 10, 50, 100, 500].find((side) => side * scale >= 24) ?? 5000;

  const spotAt = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = box.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const point = (event: MouseEvent) =>
    home &&
    movable?.(focus) &&
    !(event.target as Element).closest("button") &&
    onAim?.({ who: focus, at: toPoint(spotAt(event), home) });
  const handle = (who: string, at: Point) => ({
    "aria-description": t("keys"),
    onPointerDown(event: PointerEvent) {
      drag.current = { who, from: spotAt(event) };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const [held, now] = [drag.current, spotAt(event)];
      if (held?.who !== who || !event.buttons) return;
      held.begun ||= Math.hypot(now.x - held.from.x, now.y - held.from.y) > DRAG_FROM_PIXELS;
      if (held.begun) onAim?.({ who, at: toPoint(now, podOf(who)!) });
    },
    onKeyDown(event: KeyboardEvent) {
      const [step, from] = [ARROWS[event.key], aim?.who === who ? aim.at : at];
      // Nobody may stop nearer than 5 m to an engagement, so the first step clears it.
      const stride = event.shiftKey || from === at ? 5 : 1;
      if (step) onAim?.({ who, at: { x: from.x + step.x * stride, y: (from.y ?? 0) + step.y * stride } });
      else if (event.key === "Escape" && aim) onAim?.(undefined);
      else return;
      event.preventDefault();
    },
  });
  const pick = (event: MouseEvent, id: string) => {
    // The click that ends a drag picks nobody. One from the keyboard has no `detail`.
    if (!event.detail || !drag.current?.begun) onPick(id);
    drag.current = undefined;
  };

  const grid = {
    backgroundSize: `${square * scale}px ${square * scale}px`,
    backgroundPosition: `${pods[0]?.x}px ${pods[0]?.y}px`,
  };
  return (
    <div
      ref={box}
      class={classes("battle-map", crowded && "crowded", movable?.(focus) && "aimable")}
      role="group"
      aria-label={t("map")}
      style={{ height: `${height}px`, "--cell": `${cell.x}px`, "--row": `${cell.y}px`, ...grid }}
      onClick={point}
    >
      <svg aria-hidden="true">
        {home && reach.map((radius) => <circle cx={home.x} cy={home.y} r={radius * scale} />)}
        {lines.map(([a, b]) => (
          <line x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
        ))}
        {start && mark && <line class="way" x1={start.x} y1={start.y} x2={mark.x} y2={mark.y} />}
      </svg>
      {lines.map(([a, b]) => (
        <span class="battle-distance" aria-hidden="true" style={place(between(a, b))}>
          {metres(a.at, b.at)}m
        </span>
      ))}
      {pods.map((pod) => {
        const distance = home && metres(home.at, pod.at);

        return (
          <ul
            key={pod.members[0]}
            class={classes("battle-pod", pod.members.length > 1 && "shared", pod === mark && "aimed")}
            aria-label={distance ? t("away", { distance }) : t("engagement")}

            style={{ ...place(pod), width: `${pod.width}px`, height: `${pod.height}px` }}
          >
            {pod.members.map((id) => (
              <li key={id}>
                <button
                  type="button"
                  class={classes(movable?.(id) && "movable")}
                  {...(movable?.(id) && handle(id, pod.at))}
                  onClick={(event) => pick(event, id)}
                >
                  {token(id)}
                </button>
              </li>
            ))}
          </ul>
        );
      })}
      {aim && start && mark && !("members" in mark) && (
        <span class="battle-mark" style={place(mark)}>
          {metres(start.at, aim.at)}m
        </span>
      )}
      {!aim && !crowded && movable?.(focus) && reach.length > 0 && <small class="battle-tip">{t("tip")}</small>}
      <div class="battle-zoom">
        <Button
          small
          look="quiet"
          icon="minus"
          label={t("wider")}
          disabled={zoom === WIDEST}
          onClick={() => setZoom(zoom + 1)}
        />
        {zoom > 0 && <Button small look="quiet" icon="plus" label={t("closer")} onClick={() => setZoom(zoom - 1)} />}
      </div>
    </div>
  );
}
