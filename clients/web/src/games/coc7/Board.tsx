import "./chase.css";
import { useEffect, useRef } from "preact/hooks";
import { directs, movesReady, send } from "../../session";
import { classes, complain, openDialog } from "../../ui";
import { type Location, chase, offers, table } from "./chase";
import { KeeperTools } from "./keeper/KeeperTools";
import { LocationDialog } from "./keeper/LocationDialog";
import { Moves } from "./moves/Moves";
import { leadsTo } from "./moves/OfferButtons";
import { DRIVE } from "./names";
import { Order } from "./Order";
import { improvised } from "./setup/ChaseForm";
import { dropTarget } from "./track/drag";
import { wayTo } from "./track/layout";
import { Overview } from "./track/Overview";
import { Pieces } from "./track/Pieces";
import { SiteDetails } from "./track/SiteDetails";
import { TrackMap, bringIntoSight } from "./track/TrackMap";

export const Board = () => (
  <div class="chase">
    <Course />
    <Moves />
    <Order />
  </div>
);

function Course() {
  const box = useRef<HTMLDivElement>(null);
  const { track, first, participants, vehicles, turn } = chase.value;
  const awaited = participants[turn ?? table.value.waiting[0]?.character ?? ""];
  const allAboard = Object.values(participants).every(({ vehicle, fate }) => vehicle || fate);
  const driving = allAboard ? (vehicles[awaited?.vehicle ?? ""]?.model?.skill ?? DRIVE) : undefined;
  const veiled = beyondSight();
  const mark = ({ id }: Location) =>
    classes(
      veiled.includes(id) && "veiled",
      dropTarget.value
        ? dropTarget.value === id && "chosen"
        : offers.value.some((offer) => leadsTo(offer) === id) && "open",
    );
  useEffect(() => {
    if (directs.value && improvised.value?.first !== first) improvised.value = null;
  }, [first]);
  return (
    <section class="chase-course">
      <div class="row nowrap">
        <Overview onSeek={(id) => bringIntoSight(box.current, id)} />
        {directs.value && <KeeperTools />}
      </div>
      <TrackMap
        {...{ track, first, box, driving, mark }}
        follow={awaited?.place}
        cue={turn}
        onPick={pick}
        pieces={(at) => <Pieces at={at} />}
      />
    </section>
  );
}

/** The locations that are hidden from the players, which the Keeper sees in outline. */
function beyondSight(): string[] {
  const { track, participants, hide_ahead } = chase.value;
  const inSight = Object.entries(participants).filter(([id]) => !table.value.characters[id]?.hidden);
  const trodden = new Set(inSight.flatMap(([, { place }]) => wayTo(track, place)));
  return Object.values(track).flatMap(({ id, previous }) =>
    hide_ahead && previous && !trodden.has(previous) ? id : [],
  );
}

/** The Keeper edits a location. A player steps onto it if that takes no roll, and else looks at it first. */
function pick({ id, hazard, barrier }: Location): void {
  if (directs.value) return openDialog(<LocationDialog id={id} />);
  const step = offers.value.find((offer) => offer.command.kind === "chase.advance" && leadsTo(offer) === id);
  if (!step || hazard || barrier) openDialog(<SiteDetails id={id} />);
  else if (movesReady.value) send(step.command).catch(complain);
}
