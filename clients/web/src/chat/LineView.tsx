import type { Line } from "../protocol";
import { type Row, directs, readOnly, seat, send, story, view } from "../session";
import { clockTime, phrase, words } from "../text";
import { Avatar, Badge, Button, classes, colorOf } from "../ui";
import { LineMenu } from "../undo/shortcuts";
import { Result, resultText } from "./Result";

const t = words({
  whisper: ["Whisper to {names}", "秘話 → {names}"],
  secret: ["Secret", "シークレット"],
  reveal: ["Reveal", "公開する"],
  struck: ["Undone: ", "取り消し済み："],
  corrected: ["Corrected", "訂正"],
});

const isPlaceholder = (line: Line) => line.secret && !line.result;

export const lineText = (line: Line): string =>
  line.phrase
    ? phrase(line.phrase)
    : `${line.name}: ${isPlaceholder(line) ? phrase({ key: "secret_roll" }) : line.text} ${resultText(line)}`;

/** `continues` if the same speaker has just spoken. */
export function LineView({ row, continues }: { row: Row; continues: boolean }) {
  const { line, struck, corrected } = row;
  const Words = struck ? "s" : "span";
  return (
    <li
      class={classes(
        "line",
        line.kind === "notice" ? "note" : line.kind === "chat" ? "talk" : line.kind,
        struck && "struck",
        continues && "continues",
        !!line.to?.length && "whisper",
      )}
      data-line={line.id}
    >
      {line.phrase ? (
        <p class="prose" title={clockTime(line.at)}>
          {struck && <span class="unseen">{t("struck")}</span>}
          <Words>{phrase(line.phrase)}</Words> {corrected && !struck && <Badge tone="accent">{t("corrected")}</Badge>}
        </p>
      ) : (
        <Speech line={line} continues={continues} />
      )}
      <LineMenu row={row} />
    </li>
  );
}

function Speech({ line, continues }: { line: Line; continues: boolean }) {
  const { characters, seats } = view.value;
  const face = {
    name: line.name || "?",
    color: line.color,
    portrait: characters[line.characters?.[0] ?? ""]?.portrait,
  };
  return (
    <>
      {!continues && <Avatar of={face} />}
      <div class="speech">
        {!continues && (
          <p class="byline">
            <b style={{ "--who": colorOf(face) }}>{line.name}</b>
            {!!line.characters?.length && <span>{seats[line.seat ?? ""]?.name}</span>}
            <time>{clockTime(line.at)}</time>
            {!!line.to?.length && (
              <Badge tone="warn">{t("whisper", { names: phrase(line.to.map((id) => seats[id]?.name ?? null)) })}</Badge>
            )}
          </p>
        )}
        {isPlaceholder(line) ? (
          <p class="result">{phrase({ key: "secret_roll" })}</p>
        ) : (
          <p class="prose">{line.text} </p>
        )}
        {line.result && <Result line={line} />}
        {line.secret && line.result && <Secrecy line={line} />}
      </div>
    </>
  );
}

function Secrecy({ line }: { line: Line }) {
  const last = story.value.rows.value.findLast((row) => row.line.entry === line.entry && row.line.kind === "roll");
  const revealable = last?.line.secret && (directs.value || (line.seat === seat.value && !readOnly.value));
  return (
    <p class="row secrecy">
      <Badge>{t("secret")}</Badge>
      {revealable && (
        <Button small look="quiet" icon="eye" onClick={() => send({ kind: "reveal_roll", entry: line.entry })}>
          {t("reveal")}
        </Button>
      )}
    </p>
  );
}
