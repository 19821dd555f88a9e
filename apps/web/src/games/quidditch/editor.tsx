import { lineUp, SIDES } from "@games/boards/internal";
import { capitalize } from "@games/common/wording";
import type { Member, QuidditchTypes } from "@games/quidditch";
import {
  DialogButton,
  entryProps,
  type FieldsProps,
  Slider,
  TextField,
} from "@games/site/internal";
import type { VNode } from "preact";
import { chanceOf, PLACES, USUAL } from "./line-up";
import { Odds } from "./odds";

/** Both teams' names, numbers and chances, under their odds. What is left empty takes its default. */
export function Editor(fields: FieldsProps<QuidditchTypes>): VNode {
  function reset(side: string): void {
    const names = Object.keys(fields.entries).filter((name) => name.startsWith(`${side}.`));
    fields.onChange(Object.fromEntries(names.map((name) => [name, ""])));
  }

  return (
    <div class="stack">
      <div class="live-odds card">
        <Odds options={fields.options} />
      </div>
      <div class="teams">
        {SIDES.map((side) => (
          <fieldset
            key={side}
            class={`team card stack is-${side}`}
            aria-label={`${capitalize(side)} team`}
          >
            <div class="team-name">
              <TextField
                label={`${capitalize(side)} team's name`}
                placeholder={USUAL[side].name}
                {...entryProps(fields, `${side}.name`)}
              />
              <DialogButton
                label="Reset"
                title={`Reset the ${side} team?`}
                answers={[{ label: "Reset the team", look: "primary", onClick: () => reset(side) }]}
              >
                <p>Its names, numbers and chances all go back to the usual ones.</p>
              </DialogButton>
            </div>
            {PLACES.map(({ label, path }, place) => (
              <MemberRow
                key={path}
                fields={fields}
                label={label}
                path={`${side}.${path}`}
                usual={lineUp(USUAL[side])[place] ?? {}}
              />
            ))}
          </fieldset>
        ))}
      </div>
    </div>
  );
}

interface RowProps {
  fields: FieldsProps<QuidditchTypes>;
  label: string;
  path: string;
  usual: Member;
}

function MemberRow({ fields, label, path, usual }: RowProps): VNode {
  const { entries, problems } = fields;
  const chance = chanceOf(entries, path) ?? usual.chance;
  const percent = Number((Number(chance) * 100).toPrecision(12));
  const type = (text: string): void =>
    fields.onChange({ [`${path}.percent`]: text, [`${path}.chance`]: "" });
  return (
    <div class="member">
      <TextField
        bare
        label={`${label}'s number`}
        inputMode="numeric"
        placeholder={String(usual.number)}
        {...entryProps(fields, `${path}.number`)}
      />
      <TextField
        bare
        label={`${label}'s name`}
        placeholder={usual.name}
        {...entryProps(fields, `${path}.name`)}
      />
      <div class="chance">
        <div class="abreast">
          <span aria-hidden="true">{label}</span>
          <TextField
            bare
            label={`${label}'s percentage`}
            placeholder={String(percent)}
            value={entries[`${path}.percent`] ?? ""}
            problem={problems[`${path}.chance`]}
            onChange={type}
          />
          %
        </div>
        <Slider
          label={`${label}'s chance, in percent`}
          max={100}
          value={percent || 0}
          onChange={(percent) => type(String(percent))}
        />
      </div>
    </div>
  );
}
