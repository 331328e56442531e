import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export type Tone = "good" | "warn" | "bad" | "accent";
type Toned = { tone?: Tone; children: ComponentChildren };

export const Notice = ({ tone, children }: Toned) => (
  <div class={classes("notice", tone)} role={tone === "bad" ? "alert" : undefined}>
    {(tone === "warn" || tone === "bad") && <Icon name="warning" />}
    <div class="grow">{children}</div>
  </div>
);

export const Badge = ({ tone, children }: Toned) => <span class={classes("badge", tone)}>{children}</span>;

/** Says what to do next where there is nothing yet. The children are the buttons that do it. */
export const Empty = ({ icon, text, children }: { icon: IconName; text: string; children?: ComponentChildren }) => (
  <div class="empty">
    <Icon name={icon} />
    <p>{text}</p>
    {children && <div class="row">{children}</div>}
  </div>
);

export const Section = (props: { title: string; actions?: ComponentChildren; children: ComponentChildren }) => (
  <section class="section">
    <div class="row">
      <h3 class="grow">{props.title}</h3>
      {props.actions}
    </div>
    {props.children}
  </section>
);
