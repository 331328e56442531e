import { phrase, words } from "../text";
import { Notice } from "../ui";
import type { Remark } from "./files";

const t = words({
  line: ["Line {line}", "{line}行目"],
  mistakes: ["Correct these, and load it again", "次の誤りを直して、読み込み直してください"],
  warnings: ["Check before you go on", "確認してください"],
});

const MOST_SHOWN = 100;

/** Selects a line of pasted text, which has no line numbers of its own. */
function goTo(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>(".import-source textarea");
  if (!box) return;
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}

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
                      <button type="button" class="import-place" onClick={() => goTo(line)}>
                        {t("line", { line })} {field && <code>{field}</code>}
                      </button>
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
