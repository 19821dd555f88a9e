import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button";

interface DialogProps {
  title: string;
  /** Buttons under the `children`. Each closes the dialog, too. */
  answers?: readonly ButtonProps[];
  /** They are drawn only while it is open. */
  children?: ComponentChildren;
}

/** A button that opens a dialog. */
export function DialogButton(props: ButtonProps & DialogProps): VNode {
  const { title, answers, children, onClick, ...button } = props;
  const [isOpen, setOpen] = useState(false);
  function open(): void {
    onClick?.();
    setOpen(true);
  }
  return (
    <>
      <Button {...button} onClick={open} />
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** It is modal. The browser keeps the focus inside, and closes it on Esc. */
function Dialog({ title, answers, children, onClose }: DialogProps & { onClose(): void }): VNode {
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

  function answer({ onClick }: ButtonProps): void {
    onClose();
    onClick?.();
  }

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
      <header class="abreast">
        <h2 id={heading}>{title}</h2>
        <Button label="Close" icon="close" look="icon" onClick={onClose} />
      </header>
      <div class="stack">
        {children}
        {answers && (
          <div class="row">
            {answers.map((button) => (
              <Button key={button.label} {...button} onClick={() => answer(button)} />
            ))}
          </div>
        )}
      </div>
    </dialog>
  );
}
