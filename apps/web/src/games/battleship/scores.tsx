import {
  addScore,
  type BattleshipOptions,
  type BattleshipTypes,
  rankScores,
  readHighScores,
  type Score,
  scoreOf,
} from "@games/battleship";
import { count, list } from "@games/common/wording";
import { Choice, DialogButton, type PageControls, Slot } from "@games/site/internal";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MODE_CHOICE, PRESET_CHOICE, presetOf } from "./form";

const slot = new Slot("battleship-scores", "table of high scores", readHighScores);

/** Adds a person's win to the high scores, and says what came of it. */
export function keepScore(
  { view, names }: Observation<BattleshipTypes>,
  winner: number,
  { marks, seed }: PageControls,
): string {
  const { takenOver, chosenSeed, hinted } = marks;
  if (takenOver) return "Only a game that is played through from its start is ranked.";
  const score = scoreOf(view, names[winner] ?? "", {
    gameId: seed,
    chosenSeed,
    hints: hinted.includes(winner),
  });
  if (!score) return "Only the three presets have high scores.";
  const shots = [count(score.shots, "shot"), describeMarks(score)].join(" ").trim();
  // Read at the last moment, so that another tab's new score is kept.
  const before = slot.read() ?? readHighScores();
  if (rankScores(before, score.preset, score.mode).some(({ gameId }) => gameId === seed)) {
    return `${shots}. A game with this seed is ranked already.`;
  }
  const { highScores, rank } = addScore(before, score);
  if (!slot.write(highScores)) return `${shots}. The score could not be saved.`;
  return rank ? `${shots}: number ${rank} in the high scores.` : `${shots}.`;
}

/** The help that a winner had, such as "with hints". */
function describeMarks({ hints, chosenSeed }: Score): string {
  const helps = [...(hints ? ["hints"] : []), ...(chosenSeed ? ["a chosen seed"] : [])];
  return helps.length > 0 ? `with ${list(helps)}` : "";
}

/** Opens the high scores, at the table of the present game. */
export function ScoresButton({ options }: { options?: BattleshipOptions }): VNode {
  return (
    <DialogButton label="Scores" icon="trophy" look="tool" title="High scores">
      <Scores options={options} />
    </DialogButton>
  );
}

function Scores({ options }: { options?: BattleshipOptions }): VNode {
  const [preset, setPreset] = useState((options && presetOf(options)) ?? "standard");
  const [mode, setMode] = useState(options?.mode ?? "turns");
  const highScores = useMemo(() => slot.read() ?? readHighScores(), []);
  const scores = rankScores(highScores, preset, mode);
  return (
    <div class="stack">
      <Choice {...PRESET_CHOICE} value={preset} onChange={setPreset} />
      <Choice {...MODE_CHOICE} value={mode} onChange={setMode} />
      {scores.length === 0 ? (
        <p class="hint no-scores">No wins yet. The fewer shots a win takes, the higher it ranks.</p>
      ) : (
        <ol class="scores">
          {scores.map((score, index) => (
            <li key={index}>
              <bdi>{score.name}</bdi> <span class="hint">{describeMarks(score)}</span>
              <strong>{count(score.shots, "shot")}</strong>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
