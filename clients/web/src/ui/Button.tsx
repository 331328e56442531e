import type { ButtonHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { complain } from "./Toasts";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "class" | "disabled"> {
  look?: "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  disabled?: boolean;
  /** While a promise that it returns is pending, the button takes no click. A rejection is shown. */
  onClick?: () => unknown;
}

export function Button({ look, small, icon, label, disabled, onClick, children, ...rest }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const click = (event: Event) => {
    if (busy || disabled) return event.preventDefault();
    const result = onClick?.();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    result.catch(complain).finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classes("button", look, small && "small", icon && !children && "square", rest.class)}
      // A `disabled` button would drop the keyboard's focus.
      aria-disabled={busy || disabled || undefined}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type FileButtonProps = Omit<ButtonProps, "onClick"> & { accept?: string; onFile(file: File): Promise<unknown> };

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const chosen = () => {
    const file = input.current!.files?.[0];
    input.current!.value = "";
    if (!file) return;
    setBusy(true);
    onFile(file)
      .catch(complain)
      .finally(() => setBusy(false));
  };
  return (
    <>
      <Button disabled={busy} {...button} onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={chosen} />
    </>
  );
}

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";
