// Starts games on this machine: it seats the players at a host, and lets them go again.

import { type GameTypes, replay } from "@games/core";
import { illegalAction } from "@games/core/internal";
import { Host, type HostSettings, type TableSetup } from "@games/table";
import { fillSeats, type Lineup } from "./lineup";
import { playOut, type Run } from "./play-out";
import type { Launcher, Played } from "./screens";
import { type SeatedBot, seatBot } from "./seat-bot";
import { keepsTime } from "./stage";
import { seedLine } from "./story";

/** What a game's menus get, which has no way to the host. */
export function launcherOf(run: Run): Launcher<GameTypes> {
  const { ui, flags } = run;
  return {
    ui,
    flags,
    play: (lineup, options) => launch(run, lineup, { seed: flags.seed, options }),
    async playAndWait(lineup, options): Promise<void> {
      const { story, record } = await this.play(lineup, options);
      ui.show(story.page(seedLine(record.seed)));
      await ui.waitForEnter("Press Enter for the menu.");
    },
  };
}

/** Plays a new game, or goes on with the setup's record. */
export async function launch(
  run: Run,
  lineup: Lineup,
  setup: TableSetup<GameTypes>,
): Promise<Played<GameTypes>> {
  const { ui, entry, screens } = run;
  const { rules } = entry.game;
  // A record's own options may be those of older rules.
  const { options = {} } = setup.record ? replay(rules, setup.record, 0) : setup;
  const seated: (SeatedBot | null)[] = [];
  const thinking = new AbortController();
  let host: Host<GameTypes> | undefined;
  try {
    for (const who of fillSeats(lineup, rules.seats(rules.parseOptions(options)))) {
      seated.push(await seatBot(run, who, options));
    }
    const people = screens.play ? [...seated.keys()].filter((seat) => !seated[seat]) : [];
    const bots = seated.map((bot) => bot?.name ?? null);
    const settings: HostSettings<GameTypes> = {
      timers: keepsTime(ui, people) ? globalThis : undefined,
      // A game that is only watched moves on when `watch` says so.
      isPaused: people.length === 0,
      botDelay: (observation) => screens.botDelay?.(observation) ?? 0,
      think(request): string | Promise<string> {
        const { step } = request.observation;
        const seat = request.observation.seat ?? 0;
        const refusalOf = (action: string): string | undefined => {
          const fault = replay(rules, host?.record(), step).check(seat, action);
          return fault === null ? undefined : illegalAction(seat, action, fault).message;
        };
        return (seated[seat] as SeatedBot).think(request, refusalOf, thinking.signal);
      },
    };
    host = new Host(entry.game, { ...setup, names: screens.seatNames, bots }, settings);
    const wasOver = host.connect(null).observation.outcome !== null;
    const story = await playOut(run, host, people, lineup);
    const origin = setup.record ? "save" : setup.seed === undefined ? "new" : "seed";
    const played = { story, lineup, record: host.record(), origin } as const;
    if (!wasOver) await screens.afterGame?.(played);
    return played;
  } finally {
    host?.close();
    thinking.abort();
    for (const [seat, bot] of seated.entries()) {
      if (host) bot?.end?.(host.connect(seat).observation);
      bot?.close?.();
    }
  }
}
