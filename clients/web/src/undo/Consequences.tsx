import { lineText } from "../chat/LineView";
import type { ReplyOf } from "../protocol";
import { common, phrase, words } from "../text";
import { Badge, Notice, Section, Select, nameOf } from "../ui";

const t = words({
  changes: ["What changes", "変わること"],
  nothing: ["Everything ends up as it is now.", "現在の状態は変わりません。"],
  conflicts: ["Later actions that no longer hold", "成り立たなくなる後の行動"],
  uncertain: ["Depends on new dice", "新しいダイス次第"],
  vanished: ["Goes with it", "一緒になくなるもの"],
  supplied: ["Turns and answers that are now needed", "新たに必要になる手番・回答"],
  suppliedBefore: ["{name}, before #{before}", "{name}（#{before} の前）"],
  reveals: ["Lines that more people will see", "新たに見えるようになる行"],
  crossesRoll: [
    "Dice have been rolled since. Nobody can unsee them.",
    "この間にダイスが振られています。見た出目を忘れてもらうことはできません。",
  ],
  crossesReveal: [
    "A secret has been revealed since. Those who saw it still know.",
    "この間に秘密が公開されています。見た人の記憶には残ります。",
  ],
  needsDice: [
    "More dice are needed. They are rolled when you confirm.",
    "ダイスが追加で必要です。確定したときに振られます。",
  ],
});

// Enough to know the action by. The rest is in the log.
const LINES_QUOTED = 2;

type Preview = NonNullable<ReplyOf<"preview">["undo"]>;

const Lost = ({ title, actions }: { title: string; actions: Preview["conflicts"] }) =>
  actions.length ? (
    <Section title={title}>
      {actions.map(({ entry, lines, why, certain = true }) => (
        <div class="quote lost">
          <span class="entry-number">#{entry}</span>
          {lines.slice(0, LINES_QUOTED).map((line) => (
            <p>{lineText(line)}</p>
          ))}
          <b>{phrase(why)}</b> {!certain && <Badge tone="warn">{t("uncertain")}</Badge>}
        </div>
      ))}
    </Section>
  ) : null;

export function Consequences({ undo, onAnswer }: { undo: Preview; onAnswer(slot: string, command: unknown): void }) {
  const cautions = [
    undo.crosses_roll && t("crossesRoll"),
    undo.crosses_reveal && t("crossesReveal"),
    undo.needs_dice && t("needsDice"),
  ].filter(Boolean);
  return (
    <>
      <Section title={t("changes")}>
        <ul class="changes">
          {undo.changes.map((change) => (
            <li>{phrase(change)}</li>
          ))}
          {!undo.changes.length && <li class="muted">{t("nothing")}</li>}
        </ul>
      </Section>
      <Lost title={t("conflicts")} actions={undo.conflicts} />
      <Lost title={t("vanished")} actions={undo.vanished} />
      {undo.supplied.length > 0 && (
        <Section title={t("supplied")}>
          {undo.supplied.map(({ slot, before, chosen, choices }) => {
            const { character } = chosen.command as { character?: string };
            const all = new Map(
              [chosen, ...choices].map(({ command, label }) => [JSON.stringify(command), phrase(label)]),
            );
            return (
              <Select
                key={slot}
                label={t("suppliedBefore", { name: character ? nameOf(character) : common("gm"), before })}
                choices={[...all]}
                value={JSON.stringify(chosen.command)}
                onChange={(command) => onAnswer(slot, JSON.parse(command))}
              />
            );
          })}
        </Section>
      )}
      {undo.reveals.length > 0 && (
        <Section title={t("reveals")}>
          {undo.reveals.map((line) => (
            <p class="quote">{lineText(line)}</p>
          ))}
        </Section>
      )}
      {cautions.length > 0 && (
        <Notice tone="warn">
          {cautions.map((caution) => (
            <p>{caution}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
