import type { ReplyOf } from "../protocol";
import { ask, explain, live, substitute } from "../session";
import { common, words } from "../text";
import { Badge, Dialog, Empty, Notice, Section, useAnswer } from "../ui";

const t = words({
  title: ["Dice statistics", "ダイス統計"],
  empty: ["No dice have been rolled yet.", "まだダイスは振られていません。"],
  note: [
    "Each die that you could see counts once, for the seat that typed it or plays its character, undone or not. Successes and failures are those of typed rolls.",
    "あなたに見えたダイスを、取り消されたものも含め、振った人（キャラクターのダイスはその担当者）ごとに1回ずつ数えています。成功・失敗はチャットで振ったロールの回数です。",
  ],
  gone: ["A seat that has left", "退出した参加者"],
  die: ["Die", "ダイス"],
  count: ["Rolled", "個数"],
  mean: ["Mean", "平均"],
  fair: ["Expected", "期待値"],
  spread: ["Low to high", "出目の分布"],
  success: ["Successes", "成功"],
  failure: ["Failures", "失敗"],
  critical: ["Criticals", "クリティカル"],
  fumble: ["Fumbles", "ファンブル"],
});

const OUTCOMES = ["success", "failure", "critical", "fumble"] as const;

type Tally = ReplyOf<"statistics">["tallies"][number];
type Luck = { dice: Record<number, Tally>; outcomes: Record<string, number> };

async function luckBySeat(): Promise<[string, Luck][]> {
  const all: Record<string, Luck> = {};
  const of = (seat: string) => (all[seat] ??= { dice: {}, outcomes: {} });
  for (let after: number | null = 0; after !== null;) {
    const page: ReplyOf<"statistics"> = await ask({ type: "statistics", after, seat: substitute.peek()?.seat });
    for (const tally of page.tallies) {
      const sum = of(tally.seat).dice[tally.sides];
      const spread = tally.spread.map((count, index) => count + (sum?.spread[index] ?? 0));
      of(tally.seat).dice[tally.sides] = { ...tally, spread, total: tally.total + (sum?.total ?? 0) };
    }
    for (const [seat, counts] of Object.entries(page.outcomes))
      for (const flag of OUTCOMES) of(seat).outcomes[flag] = (of(seat).outcomes[flag] ?? 0) + (counts[flag] ?? 0);
    after = page.after;
  }
  return Object.entries(all);
}

export function Statistics() {
  const { value, error, loading } = useAnswer(luckBySeat, []);
  return (
    <Dialog title={t("title")}>
      {loading && <small>{common("loading")}</small>}
      {!!error && <Notice tone="bad">{explain(error)}</Notice>}
      {value?.map(([seat, { dice, outcomes }]) => (
        <Section
          title={live.view.value!.seats[seat]?.name ?? t("gone")}
          actions={OUTCOMES.filter((flag) => outcomes[flag]).map((flag) => (
            <Badge tone={flag === "success" || flag === "critical" ? "good" : "bad"}>
              {t(flag)} {outcomes[flag]}
            </Badge>
          ))}
        >
          <table class="record-dice">
            <thead>
              <tr>
                {(["die", "count", "mean", "fair", "spread"] as const).map((column) => (
                  <th>{t(column)}</th>
                ))}
              </tr>
            </thead>
            <tbody>{Object.values(dice).map(DieRow)}</tbody>
          </table>
        </Section>
      ))}
      {value && (value.length ? <small>{t("note")}</small> : <Empty icon="dice" text={t("empty")} />)}
    </Dialog>
  );
}

function DieRow({ sides, total, spread }: Tally) {
  const count = spread.reduce((sum, some) => sum + some);
  return (
    <tr>
      <th scope="row">D{sides}</th>
      <td>{count}</td>
      <td>
        <b>{(total / count).toFixed(2)}</b>
      </td>
      <td class="muted">{((sides + 1) / 2).toFixed(2)}</td>
      <td>
        <span class="record-spread" role="img" aria-label={spread.join(", ")} title={spread.join(", ")}>
          {spread.map((some) => (
            <i style={{ height: `${(some / Math.max(...spread)) * 100}%` }} />
          ))}
        </span>
      </td>
    </tr>
  );
}
