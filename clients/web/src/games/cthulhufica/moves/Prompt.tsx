import { directs, myWaits, send } from "../../../session";
import { common, phrase, words } from "../../../text";
import { Button, CharacterChip, NumberField, TextField, useFields } from "../../../ui";
import { type Offer, type Prompt as Asked, table } from "../battle";
import { openBuilder } from "../combos/Builder";
import { modesFor } from "../combos/combination";
import { SkillSelect, binder } from "../fields";
import { Barred } from "./Barred";
import { OfferButton, keyOf } from "./OfferButton";
import { StandingButton } from "./Standing";

export const moveWords = words({
  onBehalf: ["You can play it for them.", "代わりに操作できます。"],
  combine: ["Build a combo", "コンボを組む"],
  about: ["About", "相手"],
  difficulty: ["Difficulty", "難易度"],
  tell: ["Tell the table", "卓に伝える内容"],
  noCheck: ["No check", "判定なし"],
  rule: ["Give this ruling", "この内容で裁定"],
});
const t = moveWords;

const RULED = ["free_text", "improvised", "resistance"];
const WITH_STANDING = ["reaction", "cover", "downed", "consent", "asset", "before_check", "after_check", "damage"];

/** Whose moves follow, where the banner above the board does not make it plain. */
export const Mover = ({ id, what, onBehalf }: { id: string | null; what?: string; onBehalf: boolean }) => (
  <div class="row battle-mover">
    {id ? <CharacterChip id={id} /> : <b>{common("gm")}</b>}
    {what && <span>{what}</span>}
    {onBehalf && directs.value && <small>{t("onBehalf")}</small>}
  </div>
);

export function Prompt({ id, prompt, answers }: { id: string; prompt: Asked; answers: Offer[] }) {
  const { character, kind, text, subjects } = prompt;
  const { waiting, scene } = table.value;
  const what = phrase(waiting.find((one) => one.prompt === id)?.what);
  const mine = myWaits.value.some((one) => one.prompt === id);
  return (
    <div class="stack tight" role="group" aria-label={what}>
      {(!mine || Object.keys(scene?.prompts ?? {}).length > 1) && <Mover id={character} what={what} onBehalf={!mine} />}
      {!scene?.action.length && subjects.length > 0 && (
        <div class="row">
          <small>{t("about")}</small>
          {subjects.map((subject) => (
            <CharacterChip id={subject} />
          ))}
        </div>
      )}
      {text && <blockquote class="prose">{text}</blockquote>}
      <div class="row battle-offers">
        {answers.map((offer, index) => (
          <OfferButton
            key={keyOf(offer)}
            offer={offer}
            look={mine && !index && isUsual(offer) ? "primary" : undefined}
          />
        ))}
      </div>
      {RULED.includes(kind) && <Ruling id={id} prompt={prompt} />}
      {character && WITH_STANDING.includes(kind) && (
        <div class="row battle-rest">
          {modesFor(character, prompt).length > 0 && (
            <Button small look="quiet" icon="list" onClick={() => openBuilder(character, id)}>
              {t("combine")}
            </Button>
          )}
          <StandingButton id={character} small look="quiet" />
        </div>
      )}
      {character && <Barred id={character} />}
    </div>
  );
}

/** Nobody is nudged towards giving up, or towards a finishing blow. */
const isUsual = ({ command }: Offer) =>
  ["react", "take_spoil", "rule"].includes(command.kind) ||
  (command.kind === "face_defeat" && command.choice === "use");

/** The GM's own answer, where none of those on offer will do. */
function Ruling({ id, prompt: { kind, skill } }: { id: string; prompt: Asked }) {
  const [ruling, change] = useFields({ skill: skill ?? undefined, difficulty: 1, text: "" });
  const bind = binder(ruling, change);
  return (
    <div class="columns battle-fields">
      {kind !== "free_text" && (
        <SkillSelect value={ruling.skill} none={t("noCheck")} onChange={(skill) => change({ skill })} />
      )}
      {kind === "improvised" && ruling.skill && (
        <NumberField {...bind("difficulty", t("difficulty"))} min={0} max={999} />
      )}
      <div class="battle-double">
        <TextField {...bind("text", t("tell"))} maxLength={1000} />
      </div>
      <Button
        onClick={() => send({ kind: "rule", prompt: id, ...ruling, allow: kind !== "resistance" || !!ruling.skill })}
      >
        {t("rule")}
      </Button>
    </div>
  );
}
