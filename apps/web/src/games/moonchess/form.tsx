import { capitalize } from "@games/common/wording";
import { VARIANT_NOTES } from "@games/demo/moonchess";
import {
  type MoonchessTypes,
  moonchessRules,
  moonchessVariants,
  type VariantName,
} from "@games/moonchess";
import {
  Choice,
  entryProps,
  type FieldsProps,
  Fold,
  type OptionsForm,
  TextField,
  textOf,
} from "@games/site/internal";
import type { VNode } from "preact";

const VARIANTS = Object.keys(moonchessVariants) as VariantName[];

function Fields(props: FieldsProps<MoonchessTypes>): VNode {
  const { entries, onChange } = props;
  const name = VARIANTS.find((each) => each === (entries.variant || "moonchess"));
  return (
    <>
      <Choice
        label="Variant"
        choices={VARIANTS}
        nameOf={capitalize}
        value={name}
        onChange={(variant) => onChange({ variant })}
        about={name ? VARIANT_NOTES[name] : "The last game's own variant"}
      />
      <Fold label="Starting position" opens={Boolean(entries.fen)}>
        <TextField
          label="FEN"
          placeholder={name && moonchessVariants[name].start}
          {...entryProps(props, "fen")}
        />
      </Fold>
    </>
  );
}

/** A variant's name, or the JSON of one that a record brought with it. */
function variantOf(entry = ""): unknown {
  try {
    return JSON.parse(entry);
  } catch {
    return textOf(entry);
  }
}

/** The variant, and a position to start from. */
export const form: OptionsForm<MoonchessTypes> = {
  fill: ({ variant, fen }) => ({
    variant: typeof variant === "string" ? variant : JSON.stringify(variant),
    fen: fen === moonchessRules.parseOptions({ variant }).fen ? "" : fen,
  }),
  read: ({ variant, fen }) => ({ variant: variantOf(variant), fen: textOf(fen) }),
  explain: (path, fault) => `The ${path === "fen" ? "FEN" : "variant"} ${fault}`,
  Fields,
};
