import { capitalize } from "@games/common/wording";
import { type Member, type QuidditchTypes, quidditchRules, type Roster } from "@games/quidditch";
import type { VNode } from "preact";
import type { OptionsProps } from "../../table/web-game";
import { Button } from "../../ui/button";
import { NumberField, Slider, TextField } from "../../ui/fields";
import { lineUp, PLACES, withMember } from "./line-up";

/** Both teams' names, numbers and chances. What is left empty takes its default. */
export function Editor({ setup, onChange }: OptionsProps<QuidditchTypes>): VNode {
  const usual = quidditchRules.parseOptions({});
  return (
    <div class="teams">
      {(["home", "away"] as const).map((side) => {
        const roster = setup[side] ?? {};
        const change = (next: Roster): void => onChange({ ...setup, [side]: next });
        const usualMembers = lineUp(usual[side]);
        return (
          <fieldset
            key={side}
            class={`team card stack is-${side}`}
            aria-label={`${capitalize(side)} team`}
          >
            <div class="team-name">
              <TextField
                label={`${capitalize(side)} team's name`}
                placeholder={usual[side].name}
                value={roster.name ?? ""}
                onChange={(name) => change({ ...roster, name: name || undefined })}
              />
              <Button
                label={`Reset the ${side} team`}
                icon="undo"
                look="icon"
                onClick={() => change({})}
              />
            </div>
            {lineUp(roster).map((member, place) => (
              <MemberRow
                key={place}
                place={PLACES[place] ?? ""}
                member={member}
                usual={usualMembers[place] ?? {}}
                onChange={(next) => change(withMember(roster, place, next))}
              />
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}

interface RowProps {
  place: string;
  member: Member;
  usual: Member;
  onChange(member: Member): void;
}

function MemberRow({ place, member, usual, onChange }: RowProps): VNode {
  const percent = Number(((member.chance ?? usual.chance ?? 0) * 100).toFixed(1));
  return (
    <div class="member">
      <NumberField
        bare
        label={`${place}'s number`}
        placeholder={String(usual.number)}
        value={member.number}
        onChange={(number) => onChange({ ...member, number })}
      />
      <TextField
        bare
        label={`${place}'s name`}
        placeholder={usual.name}
        value={member.name ?? ""}
        onChange={(name) => onChange({ ...member, name: name || undefined })}
      />
      <div class="chance">
        <span aria-hidden="true">
          {place} <strong>{percent}%</strong>
        </span>
        <Slider
          label={`${place}'s chance, in percent`}
          max={100}
          value={percent}
          onChange={(percent) => onChange({ ...member, chance: percent / 100 })}
        />
      </div>
    </div>
  );
}
