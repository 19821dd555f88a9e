import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button";
import type { IconName } from "./icon";

interface StepProps {
  step: number;
  total: number;
  seek(step: number): void;
  children?: ComponentChildren;
}

/** The buttons that go back and forth through a game, with any `children` in their middle. */
export function StepButtons({ step, total, seek, children }: StepProps): VNode {
  function jump(label: string, icon: IconName, to: number): VNode {
    const disabled = to === step || to < 0 || to > total;
    return <Button {...{ label, icon, disabled }} look="icon" onClick={() => seek(to)} />;
  }
  return (
    <>
      {jump("First step", "first", 0)}
      {jump("Previous step", "left", step - 1)}
      {children}
      {jump("Next step", "right", step + 1)}
      {jump("Last step", "last", total)}
    </>
  );
}
