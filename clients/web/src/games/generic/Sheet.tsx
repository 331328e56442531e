import { useState } from "preact/hooks";
import { controls, say } from "../../session";
import { fold, words } from "../../text";
import { Button, Section, TextField, useClose } from "../../ui";
import type { Game, SheetProps } from "../game";

const t = words({
  params: ["Parameters", "パラメータ"],
  skills: ["Skills", "技能"],
  find: ["Find a skill", "技能を探す"],
});

const FEW_SKILLS = 12;

export function Params({ params }: { params: Record<string, string> }) {
  if (!Object.keys(params).length) return null;
  return (
    <Section title={t("params")}>
      <dl class="params">
        {Object.entries(params).map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

/** A click rolls the skill, and closes the sheet so that the result is seen. */
export function Skills({ id, skills, check }: { id: string; skills: Record<string, number>; check?: Game["check"] }) {
  const [sought, setSought] = useState("");
  const close = useClose();
  const all = Object.entries(skills);
  if (!all.length) return null;
  const finder = <TextField bare label={t("find")} placeholder={t("find")} value={sought} onChange={setSought} />;
  return (
    <Section title={t("skills")} actions={all.length > FEW_SKILLS && finder}>
      <div class="skills">
        {all
          .filter(([label]) => fold(label).includes(fold(sought)))
          .map(([label, value]) => {
            const text = [<span class="grow">{label}</span>, " ", <b>{value}</b>];
            if (!check || !controls(id)) return <span>{text}</span>;
            return <Button onClick={() => say(check(label, value), { character: id }).then(close)}>{text}</Button>;
          })}
      </div>
    </Section>
  );
}

export function GenericSheet({ view, id, check }: SheetProps & Pick<Game, "check">) {
  const { params, skills } = view.characters[id]!;
  return (
    <>
      <Params params={params} />
      <Skills id={id} skills={skills} check={check} />
    </>
  );
}
