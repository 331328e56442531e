import "./chase.css";
import { useRef } from "preact/hooks";
import { directs, movesReady, send } from "../../session";
import { complain, openDialog } from "../../ui";
import { type Location, chase, offers, table } from "./chase";
import { KeeperTools } from "./keeper/KeeperTools";
import { LocationDialog } from "./keeper/LocationDialog";
import { Moves } from "./moves/Moves";
import { leadsTo } from "./moves/OfferButtons";
import { Order } from "./Order";
import { dropTarget } from "./track/drag";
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
  const driving = allAboard ? (vehicles[awaited?.vehicle ?? ""]?.model?.skill ?? "Drive Auto") : undefined;
  const mark = ({ id }: Location) =>
    dropTarget.value
      ? dropTarget.value === id && "chosen"
      : offers.value.some((offer) => leadsTo(offer) === id) && "open";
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

/** The Keeper edits a location. A player steps onto it if that takes no roll, and else looks at it first. */
function pick({ id, hazard, barrier }: Location): void {
  if (directs.value) return openDialog(<LocationDialog id={id} />);
  const step = offers.value.find((offer) => offer.command.kind === "chase.advance" && leadsTo(offer) === id);
  if (!step || hazard || barrier) openDialog(<SiteDetails id={id} />);
  else if (movesReady.value) send(step.command).catch(complain);
}
