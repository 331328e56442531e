import "./moves.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { controls, myWaits, owns } from "../../../session";
import { words } from "../../../text";
import { Button, CharacterChip, classes } from "../../../ui";
import { type Offer, actorOf, battle, offers } from "../battle";
import { openBuilder } from "../combos/Builder";
import { OfferButton, keyOf } from "./OfferButton";
import { Prompt, moveWords } from "./Prompt";
import { StandingButton } from "./Standing";
import { Turn } from "./Turn";

const t = words({ moves: ["Moves", "できること"] });

const promptOf = ({ command }: Offer) => ("prompt" in command ? command.prompt : undefined);

/** All that this seat can do now: its own first, then what the GM may do for others. */
export function Moves() {
  const box = useRef<HTMLElement>(null);
  const { turn, prompts, fighters } = battle.value;
  // A button that has done its work goes away, and the keyboard must not lose its place with it.
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  });
  // What calls for the reader must not lie scrolled out of sight.
  const call = myWaits.value.map(({ character, prompt }) => prompt ?? character).join();
  useEffect(() => void (call && box.current?.closest(".board")?.scrollTo({ top: 0 })), [call]);
  const isMine = (prompt: string) => +myWaits.value.some((wait) => wait.prompt === prompt);
  const asked = [...new Set(offers.value.flatMap((offer) => promptOf(offer) ?? []))].filter((id) => prompts[id]);
  const unasked = offers.value.filter((offer) => !promptOf(offer));
  const ofTurn = asked.length ? [] : unasked.filter((offer) => actorOf(offer) === turn?.character);
  const others = unasked.filter((offer) => actorOf(offer) !== turn?.character);
  // A player who is waiting can get ready.
  const idle = offers.value.length ? [] : Object.keys(fighters).filter((id) => owns(id) && controls(id));
  return (
    <section
      ref={box}
      class={classes("battle-moves card", myWaits.value.length > 0 && "mine", asked.length > 0 && "asked")}
      aria-label={t("moves")}
      tabIndex={-1}
      hidden={!offers.value.length && !idle.length}
    >
      {asked
        .toSorted((a, b) => isMine(b) - isMine(a))
        .map((id) => (
          <Prompt
            key={id}
            id={id}
            prompt={prompts[id]!}
            answers={offers.value.filter((offer) => promptOf(offer) === id)}
          />
        ))}
      {ofTurn.length > 0 && <Turn key={turn!.character} id={turn!.character} own={ofTurn} />}
      <OffersByCharacter among={others} />
      {idle.map((id) => (
        <div key={id} class="row nowrap battle-rest battle-idle">
          <CharacterChip id={id} />
          <StandingButton id={id} small look="quiet" />
          <Button small look="quiet" icon="list" onClick={() => openBuilder(id)}>
            {moveWords("combine")}
          </Button>
        </div>
      ))}
    </section>
  );
}

export const OffersByCharacter = ({ among }: { among: Offer[] }) => (
  <>
    {[...new Set(among.map(actorOf))].map((id) => (
      <div key={id} class="row battle-offers">
        {id && <CharacterChip id={id} />}
        {among.map((offer) => actorOf(offer) === id && <OfferButton key={keyOf(offer)} small offer={offer} />)}
      </div>
    ))}
  </>
);
