import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside, closes it on Esc and gives the focus back. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // The browser's own `closedby` would also act on the second half of a double tap.
  function closeIfOutside({ target, clientX: x, clientY: y }: MouseEvent): void {
    if (!dialog.current || target !== dialog.current) return;
    const { left, right, top, bottom } = dialog.current.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Esc
    <dialog
      ref={dialog}
      class="card"
      aria-labelledby={heading}
      onClose={onClose}
      onClick={closeIfOutside}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button label="Close" icon="close" look="icon" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

/** A button that opens a dialog. Its `children` draw what is in it, and are told how to close it. */
export function DialogButton(
  props: ButtonProps & { title: string; children(close: () => void): VNode },
): VNode {
  const { title, children, onClick, ...button } = props;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  function open(): void {
    onClick?.();
    setOpen(true);
  }
  return (
    <>
      <Button {...button} onClick={open} />
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
