import { phrase, words } from "../text";
import { Notice } from "../ui";
import type { Remark } from "./files";

const t = words({
  line: ["Line {line}", "{line}行目"],
  mistakes: ["Correct these, and load it again", "次の誤りを直して、読み込み直してください"],
  warnings: ["Not read as written", "そのままは読み込まなかったもの"],
});

const MOST_SHOWN = 100;

export function Remarks({ remarks = [], bare }: { remarks?: Remark[]; bare?: boolean }) {
  return (
    <>
      {[true, false].map((bad) => {
        const these = remarks.filter(({ mistake = false }) => mistake === bad).slice(0, MOST_SHOWN);
        return (
          these.length > 0 && (
            <Notice tone={bad ? "bad" : "warn"}>
              {!bare && <b>{t(bad ? "mistakes" : "warnings")}</b>}
              <ul class="import-remarks">
                {these.map(({ line, field, phrase: what }) => (
                  <li>
                    {!bare && !!line && (
                      <span class="import-place">
                        {t("line", { line })} {field && <code>{field}</code>}
                      </span>
                    )}
                    {phrase(what)}
                  </li>
                ))}
              </ul>
            </Notice>
          )
        );
      })}
    </>
  );
}
