import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explain } from "../session/refused";

const latest = signal<{ text: string; failed: boolean } | undefined>(undefined);
let timer: number | undefined;

export function toast(text: string, failed = false): void {
  latest.value = { text, failed };
  clearTimeout(timer);
  timer = setTimeout(() => (latest.value = undefined), failed ? 7_000 : 2_500);
}

export const complain = (error: unknown): void => toast(explain(error), true);

export function Toasts() {
  const box = useRef<HTMLDivElement>(null);
  const now = latest.value;
  // Showing it afresh puts it above any dialog that has opened since.
  useLayoutEffect(() => {
    box.current?.togglePopover(false);
    box.current?.togglePopover(true);
  }, [now]);
  return (
    <div ref={box} class="toasts" popover="manual">
      {now && (
        <p key={now} role="alert" class={now.failed ? "toast failed" : "toast"}>
          {now.text}
        </p>
      )}
    </div>
  );
}
