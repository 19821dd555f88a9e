import { count } from "@games/common/wording";
import type { Member, QuidditchEvent, QuidditchTypes } from "@games/quidditch";
import type { VNode } from "preact";
import type { Table } from "../../table/table";
import { classes } from "../../ui/square-grid";
import { Hoops, Snitch } from "./art";
import { lineUp } from "./line-up";

/** For each place of the line-up: where home's player flies, and the event of their success. */
const POSTS = [
  [150, 250, "save"],
  [300, 72, "snitch"],
  [335, 170, "attack"],
  [320, 260, "attack"],
  [335, 350, "attack"],
  [225, 175, "block"],
  [225, 335, "block"],
] as const;
const DEEDS = { save: "Save", snitch: "Snitch!", attack: "Attack", block: "Block" };
const WIDTH = 800;

/** The scoreboard, and a picture of who did what in the last round. */
export function Pitch({ table }: { table: Table<QuidditchTypes> }): VNode {
  const { teams, round, rounds } = table.session.view(null);
  const events = table.history.at(-1)?.events ?? [];
  const finder = teams.findIndex((team) => team.snitch);
  // Until it is found, the snitch darts about between the seekers.
  const snitch =
    finder < 0
      ? [400 + ((round * 37) % 70) - 35, 42 + ((round * 23) % 46)]
      : [finder ? 455 : 345, 42];
  return (
    <div class="pitch card">
      <div class="scoreboard">
        {teams.map(({ name, score, goals, snitch }, seat) => (
          <div key={seat} class={seat === 0 ? "is-home" : "is-away"}>
            <h2>{name}</h2>
            <strong>{score}</strong>
            <p class="hint">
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
        <rect width={WIDTH} height="440" fill="#17503c" />
        <ellipse
          cx="400"
          cy="265"
          rx="385"
          ry="160"
          fill="#237650"
          stroke="#ffffff40"
          stroke-width="3"
        />
        <path
          d="M400 105v320M400 230a60 35 0 1 0 .01 0"
          fill="none"
          stroke="#ffffff30"
          stroke-width="3"
        />
        {teams.map((team, seat) => {
          const own = events.filter((event) => event.seat === seat);
          const mirror = (x: number): number => (seat === 0 ? x : WIDTH - x);
          return (
            <g key={seat} class={seat === 0 ? "is-home" : "is-away"}>
              <g transform={`translate(${mirror(70)} 295) scale(${seat === 0 ? 0.72 : -0.72} 0.9)`}>
                <Hoops />
              </g>
              {lineUp(team).map((member, place) => {
                const [x, y, deed] = POSTS[place] ?? POSTS[0];
                const succeeded = own.some((event) => event.type === deed && isBy(event, member));
                return (
                  <g
                    key={place}
                    class={classes({ flyer: true, "is-lit": succeeded })}
                    transform={`translate(${mirror(x)} ${y})`}
                  >
                    <rect x="-21" y="-21" width="42" height="42" rx={seat === 0 ? 21 : 9} />
                    <text y="6">{member.number}</text>
                    {succeeded && (
                      <text key={round} class="deed" y="44">
                        {DEEDS[deed]}
                      </text>
                    )}
                  </g>
                );
              })}
              {own.some((event) => event.type === "goal") && (
                <text key={round} class="goal" x={mirror(WIDTH - 92)} y="130">
                  Goal!
                </text>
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
    </div>
  );
}

function isBy(event: QuidditchEvent, { name, number }: Member): boolean {
  return "player" in event && event.player.name === name && event.player.number === number;
}
