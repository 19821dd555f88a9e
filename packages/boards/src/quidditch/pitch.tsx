import { count } from "@games/common/wording";
import type { Member, QuidditchEvent, QuidditchTypes } from "@games/quidditch";
import { classes } from "@games/site/widgets";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { Broom, Hoops, Snitch, Stadium } from "./art";
import { lineUp, SIDES } from "./line-up";

/** For each place of the line-up: where home's player flies, and the event of their success. */
const POSTS = [
  [150, 236, "save"],
  [290, 56, "snitch"],
  [345, 140, "attack"],
  [325, 222, "attack"],
  [345, 304, "attack"],
  [220, 142, "block"],
  [220, 314, "block"],
] as const;
const DEEDS = { save: "Save", snitch: "Snitch!", attack: "Attack", block: "Block" };
const WIDTH = 800;

/** The scoreboard, and a picture of who did what in the last round. */
export function Pitch(props: { observation: Observation<QuidditchTypes>; verdict: string }): VNode {
  const { observation, verdict } = props;
  const { view, events, names } = observation;
  const { teams, round, rounds } = view;
  const finder = teams.findIndex((team) => team.snitch);
  // Until it is found, the snitch darts about between the seekers.
  const snitch =
    finder < 0
      ? [400 + ((round * 37) % 70) - 35, 30 + ((round * 23) % 46)]
      : [finder ? 462 : 338, 34];
  return (
    <div class="pitch card">
      <div class="scoreboard">
        {teams.map(({ score, goals, snitch }, seat) => (
          <div key={seat} class={`is-${SIDES[seat]}`}>
            <h2>{names[seat]}</h2>
            <strong>{score}</strong>
            <p class="hint">
              {seat === observation.seat && <b>Your side </b>}
              {count(goals, "goal")}
              {snitch && " and the snitch"}
            </p>
          </div>
        ))}
        <p class="round">
          Round <b>{round}</b> of {rounds.toLocaleString("en")}
        </p>
      </div>
      <svg viewBox={`0 0 ${WIDTH} 440`} aria-hidden="true">
        <Stadium />
        {teams.map((team, seat) => {
          const own = events.filter((event) => event.seat === seat);
          const facing = seat === 0 ? 1 : -1;
          const mirror = (x: number): number => (seat === 0 ? x : WIDTH - x);
          return (
            <g key={seat} class={`is-${SIDES[seat]}`}>
              <g transform={`translate(${mirror(72)} 408) scale(${facing * 0.8} 1.5)`}>
                <Hoops />
              </g>
              {lineUp(team).map((member, place) => {
                const [x, y, deed] = POSTS[place] ?? POSTS[0];
                const succeeded = takeDeed(own, deed, member);
                // A player who succeeds darts forward, and everyone drifts a little each round.
                const drift = ((round * (place + 3) + seat * 2) % 5) * 3 - 6;
                return (
                  <g
                    key={place}
                    class={classes({ flyer: true, "is-lit": succeeded })}
                    style={{ translate: `${mirror(x + (succeeded ? 8 : -10))}px ${y + drift}px` }}
                  >
                    <g transform={`scale(${facing} 1)`}>
                      <Broom />
                    </g>
                    <rect x="-19" y="-21" width="38" height="38" rx={seat === 0 ? 19 : 9} />
                    <text y="4">{member.number}</text>
                    {succeeded && (
                      <text key={round} class="deed" y="42">
                        {DEEDS[deed]}
                      </text>
                    )}
                  </g>
                );
              })}
              {own.some((event) => event.type === "goal") && (
                <g key={round} transform={`translate(${mirror(WIDTH - 72)} 234)`}>
                  <circle class="quaffle" r="10" style={{ "--from": `${facing * -380}px` }} />
                  <text class="goal" y="-62">
                    Goal!
                  </text>
                </g>
              )}
            </g>
          );
        })}
        <g class="snitch" style={{ translate: `${snitch[0]}px ${snitch[1]}px` }}>
          <g transform="scale(.62)">
            <Snitch />
          </g>
        </g>
      </svg>
      {verdict && <p class="verdict">{verdict}</p>}
    </div>
  );
}

/** Takes one of a player's events out of the list, so that a namesake does not light up for it too. */
function takeDeed(events: QuidditchEvent[], deed: string, member: Member): boolean {
  const isMember = (player: Member): boolean =>
    (["name", "number", "chance"] as const).every((key) => player[key] === member[key]);
  const index = events.findIndex(
    (event) => event.type === deed && "player" in event && isMember(event.player),
  );
  return index >= 0 && events.splice(index, 1).length > 0;
}
