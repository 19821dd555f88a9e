import { type CatchTypes, catchBots, catchRules } from "@games/catch";
import { TICK_MS, WORM_NAMES } from "@games/common/catch";
import type { VNode } from "preact";
import { createPages } from "../../table/game-pages";
import type { OptionsProps } from "../../table/web-game";
import { NumberField, Toggle } from "../../ui/fields";
import { Field } from "./field";
import { Keys } from "./pad";
import { Play } from "./play";
import { describeTick } from "./words";
import "./catch.css";

function Options({ setup, onChange }: OptionsProps<CatchTypes>): VNode {
  const usual = catchRules.parseOptions({});
  const { glide = usual.glide, fragile = usual.fragile, hidden } = setup;
  const number = (label: string, key: "size" | "hidden" | "maxTicks", value?: number): VNode => (
    <NumberField
      label={label}
      placeholder={String(usual[key])}
      value={value}
      onChange={(typed) => onChange({ ...setup, [key]: typed })}
    />
  );
  return (
    <>
      <Toggle
        label="Glide"
        about={glide ? "Worms keep moving." : "One worm moves at a time, a step for each press."}
        value={glide}
        onChange={(glide) => onChange({ ...setup, glide })}
      />
      <Toggle
        label="Fragile worms"
        about="A worm that touches itself loses."
        value={fragile}
        onChange={(fragile) => onChange({ ...setup, fragile })}
      />
      <div class="row">
        {number("Hidden + and −", "hidden", typeof hidden === "object" ? hidden.length : hidden)}
        {number("Board size", "size", setup.size)}
        {number("Most ticks", "maxTicks", setup.maxTicks)}
      </div>
    </>
  );
}

function HowToPlay(): VNode {
  return (
    <>
      <p>
        Touch any part of the other worm with your head, and you win. If both touch at once, the
        worm with the <strong>right of way</strong> wins. It is outlined in gold, and the right
        changes hands every eight ticks: attack when it is yours, and run when it is not.
      </p>
      <Keys seat={0} />
      <Keys seat={1} />
      <p>
        Against a bot, the arrow keys work too; a touch screen has buttons. <kbd>Space</kbd> or{" "}
        <kbd>P</kbd> pauses.
      </p>
      <p>A hidden + grows the worm that finds it, and a hidden − takes off its head segment.</p>
    </>
  );
}

/** Catch's pages. */
export const pages = createPages<CatchTypes>({
  id: "catch",
  rules: catchRules,
  seats: WORM_NAMES,
  bots: Object.keys(catchBots),
  pace: TICK_MS,
  hasSecrets: ({ hidden }) => hidden !== 0,
  names: (table) => table.names(WORM_NAMES),
  describe: describeTick,
  // A record's own starting worms and hidden squares are nothing that the form could show.
  toSetup: ({ size, glide, fragile, hidden, maxTicks }) => ({
    size,
    glide,
    fragile,
    maxTicks,
    hidden: typeof hidden === "number" ? hidden : hidden.length,
  }),
  Options,
  HowToPlay,
  Position: ({ table }) => <Field view={table.session.view(null)} names={WORM_NAMES} />,
  Play,
});
