import type { ChaseView, WaitView } from "../../../generated/coc7";
import { movesReady, send } from "../../../session";
import { phrase, words } from "../../../text";
import { Button, CharacterChip, TextField, useFields } from "../../../ui";
import { type Offer, type Terms, chase, offers } from "../chase";
import { PLAIN_TERMS, SkillSelect, TermsFields, binder } from "../fields";
import { term } from "../names";
import { Forecast } from "./Forecast";
import { OfferButtons } from "./OfferButtons";

const t = words({
  allow: ["Allow", "認める"],
  refuse: ["Do not allow", "認めない"],
  what: ["What gets in the way?", "何が起きる？"],
  example: ["A cart rolls out", "荷車が飛び出す"],
});

type Petition = NonNullable<ChaseView["petition"]>;

/** A question that the chase waits on: a defence, a sudden hazard, or the Keeper's ruling. */
export function Prompt({ wait }: { wait: WaitView }) {
  const { petition } = chase.value;
  const answers = offers.value.filter(({ command }) => "prompt" in command && command.prompt === wait.prompt);
  const placing = answers.some(({ command }) => "at" in command);
  return (
    <>
      <p class="row">
        {wait.character && <CharacterChip id={wait.character} />}
        <b>{phrase(wait.what)}</b>
      </p>
      {petition ? (
        <Ruling prompt={wait.prompt!} petition={petition} />
      ) : placing ? (
        <SuddenHazard answers={answers} />
      ) : (
        <OfferButtons offers={answers} />
      )}
    </>
  );
}

function SuddenHazard({ answers }: { answers: Offer[] }) {
  const [value, onChange] = useFields({ name: "", skill: "DEX" });
  const bind = binder({ value, onChange });
  return (
    <>
      <div class="columns chase-fields">
        <TextField {...bind("name", t("what"))} placeholder={t("example")} />
        <SkillSelect {...bind("skill", term("skill"))} />
      </div>
      <OfferButtons offers={answers.map(({ command, label }) => ({ command: { ...command, ...value }, label }))} />
    </>
  );
}

/** The terms that the Keeper may set for each kind of request. */
const TERMS: Partial<Record<Petition["kind"], (keyof Terms)[]>> = {
  "chase.propose": ["clears"],
  "chase.attempt": Object.keys(PLAIN_TERMS) as (keyof Terms)[],
  "chase.create_hazard": ["actions", "damage"],
};

function asProposed(petition: Petition): Terms {
  if (petition.kind !== "chase.propose") return PLAIN_TERMS;
  const { track, participants } = chase.value;
  const there = track[petition.to ?? track[participants[petition.character]?.place ?? ""]?.next[0] ?? ""];
  return {
    ...PLAIN_TERMS,
    skill: petition.skill,
    difficulty: (there?.hazard ?? there?.barrier)?.difficulty ?? "regular",
  };
}

function Ruling({ prompt, petition }: { prompt: string; petition: Petition }) {
  const [terms, setTerms] = useFields(() => asProposed(petition));
  const only = TERMS[petition.kind];
  const allow = { kind: "chase.rule", prompt, terms } as const;
  const answer = { "data-move": allow.kind, disabled: !movesReady.value };
  return (
    <>
      {only && <TermsFields value={terms} onChange={setTerms} only={only} />}
      <div class="row">
        <Button look="primary" {...answer} onClick={() => send(allow)}>
          {t("allow")}
        </Button>
        <Button {...answer} onClick={() => send({ kind: "chase.rule", prompt, allow: false })}>
          {t("refuse")}
        </Button>
      </div>
      {only && <Forecast command={allow} />}
    </>
  );
}
