import { type CatchTypes, catchRules } from "@games/catch";
import {
  entryProps,
  type FieldsProps,
  numberOf,
  type OptionsForm,
  TextField,
  Toggle,
} from "@games/site/internal";
import type { VNode } from "preact";

const USUAL = catchRules.parseOptions({});
const LABELS = { hidden: "Hidden + and −", size: "Board size", maxTicks: "Most ticks" };
const NUMBERS = Object.keys(LABELS) as (keyof typeof LABELS)[];

function Fields(props: FieldsProps<CatchTypes>): VNode {
  const { entries, onChange } = props;
  const glide = entries.glide !== "false";
  return (
    <>
      <Toggle
        label="Glide"
        about={
          glide
            ? "Worms keep moving."
            : "Your worm takes a step for each press. A bot does not wait: it moves on a clock."
        }
        value={glide}
        onChange={(glide) => onChange({ glide: String(glide) })}
      />
      <Toggle
        label="Fragile worms"
        about="A worm that touches itself loses."
        value={entries.fragile === "true"}
        onChange={(fragile) => onChange({ fragile: String(fragile) })}
      />
      <div class="row">
        {NUMBERS.map((name) => (
          <TextField
            key={name}
            label={LABELS[name]}
            inputMode="numeric"
            placeholder={String(USUAL[name])}
            {...entryProps(props, name)}
          />
        ))}
      </div>
    </>
  );
}

/** How the worms move, and on what board. */
export const form: OptionsForm<CatchTypes> = {
  // A record's own starting worms and hidden squares are nothing that the form could show.
  fill: ({ size, glide, fragile, hidden, maxTicks }) => ({
    size: String(size),
    glide: String(glide),
    fragile: String(fragile),
    hidden: String(typeof hidden === "number" ? hidden : hidden.length),
    maxTicks: String(maxTicks),
  }),
  read: ({ size, glide, fragile, hidden, maxTicks }) => ({
    size: numberOf(size),
    glide: glide !== "false",
    fragile: fragile === "true",
    hidden: numberOf(hidden),
    maxTicks: numberOf(maxTicks),
  }),
  explain: (path, fault) =>
    `${LABELS[path as keyof typeof LABELS]} ${fault.replace(" or a list of squares", "")}`,
  Fields,
};
