import { words } from "../../text";
import { Section } from "../../ui";

const t = words({ params: ["Parameters", "パラメータ"] });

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
