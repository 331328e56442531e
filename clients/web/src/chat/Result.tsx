import type { Line } from "../protocol";
import { language } from "../text";
import { classes } from "../ui";

const STEP = " ＞ ";

// A result is BCDice's text, which is Japanese. A longer term stands before any that it contains.
const ENGLISH = Object.entries({
  ゼロ除算が発生したため計算できませんでした: "cannot divide by zero",
  "クリティカル値が低すぎます。2以上を指定してください。": "the critical value must be 2 or more",
  "ボーナス・ペナルティダイス": "bonus/penalty dice",
  イクストリーム成功: "Extreme success",
  ハード成功: "Hard success",
  レギュラー成功: "Regular success",
  部分的成功: "Partial success",
  クリティカル: "Critical",
  ファンブル: "Fumble",
  自動失敗: "Automatic failure",
  成功数: "Successes: ",
  成功: "Success",
  失敗: "Failure",
});

const NO_EXTRA_DICE = / ボーナス・ペナルティダイス\[0\] ＞ \d+/g;

export function resultText({ result = "" }: Line): string {
  // The items of a `choice` are the user's own words.
  if (language.value === "ja" || /\(choice/i.test(result)) return result;
  return ENGLISH.reduce(
    (text, [japanese, english]) => text.replaceAll(japanese, english),
    result.replaceAll(NO_EXTRA_DICE, ""),
  );
}

/** The working, quietly, and what it came to, plainly. */
export function Result({ line }: { line: Line }) {
  const rolls = resultText(line).split("\n").filter(Boolean);
  return (
    <div class={classes("result", ...(rolls.length === 1 ? (line.flags ?? []) : []))}>
      {rolls.map((roll) => {
        const steps = roll.split(STEP);
        if (steps.length < 2) return <p>{roll}</p>;
        const outcome = steps.pop()!;
        const total = steps.length > 1 && /^-?\d+$/.test(steps.at(-1)!) && steps.pop();
        return (
          <p>
            {steps.join(STEP) + STEP}
            {total && [<b>{total}</b>, STEP]}
            <strong>{outcome}</strong>
          </p>
        );
      })}
    </div>
  );
}
