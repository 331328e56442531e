import { signal } from "@preact/signals";
import { type ComponentChildren, type VNode, createContext } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { calls } from "../session/calls";
import { connection } from "../session/link";
import { explain } from "../session/refused";
import { common, words } from "../text/words";
import { Button } from "./Button";
import { classes } from "./classes";
import { Badge, Notice } from "./Notice";

const t = words({ lost: ["Reconnecting…", "再接続中…"] });

const stack = signal<readonly { key: number; dialog: VNode }[]>([]);
const Close = createContext(() => {});
let opened = 0;

/** Shows a component that draws a `Dialog`, above any that are open. */
export function openDialog(dialog: VNode): void {
  stack.value = [...stack.value, { key: opened++, dialog }];
}

export const closeDialogs = (): void => void (stack.value = []);
/** Closes the dialog that the component is in. */
export const useClose = (): (() => void) => useContext(Close);

export const Dialogs = () => (
  <>
    {stack.value.map(({ key, dialog }) => (
      <Close.Provider key={key} value={() => (stack.value = stack.value.filter((other) => other.key !== key))}>
        {dialog}
      </Close.Provider>
    ))}
  </>
);

interface DialogProps {
  title: string;
  wide?: boolean;
  /** The main button's words. Without them there is no main button. */
  submit?: string;
  danger?: boolean;
  disabled?: boolean;
  /** It holds unsaved work, so only its buttons close it, and leaving the page asks first. */
  guarded?: boolean;
  /** The dialog closes once this is done. If it throws, the dialog stays and says why. */
  onSubmit?: () => unknown;
  /** More buttons, at the start of the footer. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Dialog({ title, wide, submit, danger, disabled, guarded, onSubmit, actions, children }: DialogProps) {
  const [box, heading, close] = [useRef<HTMLDialogElement>(null), useId(), useClose()];
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>();
  useLayoutEffect(() => {
    const dialog = box.current!;
    dialog.showModal();
    // Closing gives the focus back to the opener; being taken off the page does not.
    return () => dialog.close();
  }, []);
  useEffect(() => {
    if (!guarded) return;
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [guarded]);
  const submitted = async (event: Event) => {
    event.preventDefault();
    if (!submit || busy || disabled) return;
    setBusy(true);
    try {
      await onSubmit?.();
      close();
    } catch (error) {
      setProblem(error);
      setBusy(false);
    }
  };
  return (
    <dialog
      ref={box}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={heading}
      // Refusing `cancel` is all that Safari has, but elsewhere a second Escape overrides that.
      closedby={guarded ? "none" : submit ? "closerequest" : "any"}
      onClose={close}
      onCancel={(event) => guarded && event.preventDefault()}
    >
      <form onSubmit={submitted}>
        <header>
          <h2 id={heading}>{title}</h2>
          <Meanwhile />
          <Button look="quiet" icon="close" label={common("close")} onClick={close} />
        </header>
        <div class="dialog-body stack" tabIndex={0}>
          {children}
        </div>
        {problem !== undefined && <Notice tone="bad">{explain(problem)}</Notice>}
        {(submit || actions) && (
          <footer>
            <div class="row grow">{actions}</div>
            {submit && <Button onClick={close}>{common("cancel")}</Button>}
            {submit && (
              <Button type="submit" look={danger ? "danger" : "primary"} disabled={busy || disabled}>
                {submit}
              </Button>
            )}
          </footer>
        )}
      </form>
    </dialog>
  );
}

/** A dialog covers the banners that would say so. */
const Meanwhile = () => (
  <span class="meanwhile" aria-live="polite">
    {connection.value === "lost" ? (
      <Badge tone="bad">{t("lost")}</Badge>
    ) : (
      calls.value.length > 0 && <strong class="call">{common("yourTurn")}</strong>
    )}
  </span>
);

/** Asks before something that is hard to take back. */
export const confirmFirst = (title: string, consequence: string, submit: string, action: () => unknown): void =>
  openDialog(
    <Dialog title={title} submit={submit} danger onSubmit={action}>
      <p>{consequence}</p>
    </Dialog>,
  );
