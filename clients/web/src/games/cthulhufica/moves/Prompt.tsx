import { directs, myWaits, send } from "../../../session";
import { common, phrase, words } from "../../../text";
import { Button, CharacterChip, NumberField, TextField, useFields } from "../../../ui";
import { type Offer, type Prompt as Asked, table } from "../battle";
import { openBuilder } from "../combos/Builder";
import { modesFor } from "../combos/combination";
import { SkillSelect, binder } from "../fields";
import { Barred } from "./Barred";
import { OfferButton } from "./OfferButton";
import { StandingButton } from "./Standing";

export const moveWords = words({
  onBehalf: ["You can play it for them.", "代わりに操作できます。"],
  combine: ["Build a combo", "コンボを組む"],
  difficulty: ["Difficulty", "難易度"],
  tell: ["Tell the table", "卓に伝える内容"],
  noCheck: ["No check", "判定なし"],
  rule: ["Rule so", "この内容で裁定"],
});
const t = moveWords;

const RULED = ["free_text", "improvised", "resistance"];
const WITH_STANDING = ["reaction", "cover", "downed", "consent", "asset", "before_check", "after_check", "damage"];

export function Prompt({ id, prompt, answers }: { id: string; prompt: Asked; answers: Offer[] }) {
  const { character, kind, text } = prompt;
  const wait = table.value.waiting.find((one) => one.prompt === id);
  const mine = myWaits.value.some((one) => one.prompt === id);
  return (
    <div class="stack tight" role="group" aria-label={phrase(wait?.what)}>
      <div class="row battle-mover">
        {character ? <CharacterChip id={character} /> : <b>{common("gm")}</b>}
        <span>{phrase(wait?.what)}</span>
        <small class="grow">{!mine && directs.value && t("onBehalf")}</small>
        {character && WITH_STANDING.includes(kind) && <StandingButton id={character} small look="quiet" />}
      </div>
      {text && <blockquote class="prose">{text}</blockquote>}
      {RULED.includes(kind) && <Ruling id={id} prompt={prompt} />}
      <div class="row battle-offers">
        {answers.map((offer, index) => (
          <OfferButton
            offer={offer}
            look={mine && !index && offer.command.kind !== "decline" ? "primary" : undefined}
          />
        ))}
        {character && modesFor(character, prompt).length > 0 && (
          <Button icon="list" onClick={() => openBuilder(character, id)}>
            {t("combine")}
          </Button>
        )}
      </div>
      {character && <Barred id={character} />}
    </div>
  );
}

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
