import { type Move, barred, moves, movesReady, send } from "../../session";
import { common, phrase, words } from "../../text";
import { Button, CharacterChip } from "../../ui";

const t = words({
  moves: ["Moves", "できること"],
  barred: ["Not possible now ({count})", "今はできないこと（{count}）"],
});

const moverOf = ({ command }: Move) => ("character" in command && command.character) || "";

export const MoveButton = ({ move, primary }: { move: Move; primary?: boolean }) => (
  <Button
    look={primary ? "primary" : undefined}
    data-move={move.command.kind}
    disabled={!movesReady.value}
    onClick={() => send(move.command)}
  >
    {phrase(move.label)}
  </Button>
);

/** The legal moves as buttons, by character, and why the others are barred. */
export function Moves({ only = () => true }: { only?: (move: Move) => boolean }) {
  const legal = moves.value.filter(only);
  if (!legal.length && !barred.value.length) return null;
  return (
    <section class="moves card stack tight" aria-label={t("moves")}>
      {[...new Set(legal.map(moverOf))].map((mover) => (
        <div key={mover} class="stack tight">
          {mover ? <CharacterChip id={mover} /> : <h3>{common("gm")}</h3>}
          <div class="row">{legal.map((move) => moverOf(move) === mover && <MoveButton move={move} />)}</div>
        </div>
      ))}
      <BarredMoves />
    </section>
  );
}

export const BarredMoves = () =>
  barred.value.length ? (
    <details class="barred">
      <summary>{t("barred", { count: barred.value.length })}</summary>
      <ul>
        {barred.value.map(({ label, why }) => (
          <li>
            <b>{phrase(label)}</b> {phrase(why)}
          </li>
        ))}
      </ul>
    </details>
  ) : null;
