import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { Icon, type IconName } from "./Icon";
import { complain } from "./Toasts";

const MARGIN = 6;

/** A button that opens `MenuItem`s. With `text` it shows words; without, only its icon. */
export function Menu({ children, text, ...button }: Omit<ButtonProps, "onClick"> & { text?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <span class="menu-anchor">
      <Button
        look="quiet"
        icon="more"
        {...button}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {text}
      </Button>
      {open && <Popup close={() => setOpen(false)}>{children}</Popup>}
    </span>
  );
}

function Popup({ close, children }: { close(): void; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const items = () => [...box.current!.querySelectorAll("button")];
  useLayoutEffect(() => {
    const menu = box.current!;
    const opener = menu.previousElementSibling as HTMLElement;
    const outside = (event: Event) => menu.parentElement!.contains(event.target as Node) || close();
    menu.showPopover();
    const { right, top, bottom } = opener.getBoundingClientRect();
    const fits = bottom + menu.offsetHeight + MARGIN < innerHeight;
    menu.style.left = `${Math.max(MARGIN, right - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(MARGIN, fits ? bottom + 2 : top - menu.offsetHeight - 2)}px`;
    items()[0]?.focus();
    addEventListener("pointerdown", outside);
    return () => removeEventListener("pointerdown", outside);
  }, []);
  // The focus goes back before an item acts, so that a dialog which it opens returns it to the same place.
  const refocus = () => (box.current!.previousElementSibling as HTMLElement).focus();
  const key = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const all = items();
    if (step) all.at((all.indexOf(event.target as HTMLButtonElement) + step) % all.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") (refocus(), close());
    else return;
    event.preventDefault();
  };
  return (
    <div ref={box} class="menu" role="menu" popover="manual" onKeyDown={key} onClickCapture={refocus} onClick={close}>
      {children}
    </div>
  );
}

interface ItemProps {
  icon?: IconName;
  danger?: boolean;
  /** A rejection of a promise that it returns is shown. */
  onClick(): unknown;
  children: ComponentChildren;
}

export const MenuItem = ({ icon, danger, onClick, children }: ItemProps) => (
  <button
    type="button"
    role="menuitem"
    class={danger ? "danger" : undefined}
    onClick={() => Promise.resolve(onClick()).catch(complain)}
  >
    {icon ? <Icon name={icon} /> : <span class="icon" />}
    {children}
  </button>
);
