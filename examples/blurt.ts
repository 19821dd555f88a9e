// A party game for two teams. In turn, one player sees a word and types a clue. Everyone else races
// to name the word, for a point to their team. A wrong guess puts you out of that round.
import { defineGame, oneOf, pick, text } from "@games/core";

const WORDS =
  "anchor bridge candle desert echo forest glacier honey island jungle kite ladder mirror needle ocean piano river shadow thunder volcano".split(
    " ",
  );
const TEAMS = ["Suns", "Moons"] as const;

interface State {
  seats: number;
  round: number;
  word: string;
  clue: string | null;
  /** The seats that have guessed wrong in this round. */
  wrong: number[];
  /** The words of the rounds that are over. */
  used: string[];
  points: [number, number];
}

const teamOf = (seat: number): 0 | 1 => (seat % 2 === 0 ? 0 : 1);
const everyone = ({ seats }: { seats: number }): number[] => [...Array(seats).keys()];
const teller = ({ round, seats }: State): number => round % seats;
const guessers = (s: State): number[] =>
  everyone(s).filter((seat) => seat !== teller(s) && !s.wrong.includes(seat));
const unused = (used: string[]): string[] => WORDS.filter((word) => !used.includes(word));

export default defineGame({
  id: "blurt",
  seats: { min: 3, max: 10 },
  setup: ({ seats, rng }): State => ({
    seats,
    round: 0,
    word: pick(WORDS, rng),
    clue: null,
    wrong: [],
    used: [],
    points: [0, 0],
  }),
  active: (s) =>
    s.clue === null ? { all: teller(s), within: 60_000 } : { any: guessers(s), within: 15_000 },
  moves: (move) => ({
    clue: move({
      args: (s) => s.clue === null && { clue: text(60, ["think big", "you know this one"]) },
      check: (s, { clue }) =>
        clue.toLowerCase().includes(s.word) && "A clue must not hold the word.",
      *play(s, { clue }, { seat }) {
        s.clue = clue;
        yield { type: "clue", seat, clue };
      },
    }),
    guess: move({
      args: (s) => s.clue !== null && { word: oneOf(unused(s.used)) },
      *play(s, { word }, { seat }) {
        if (word === s.word) s.points[teamOf(seat)]++;
        else s.wrong.push(seat);
        yield { type: "guess", seat, word, isRight: word === s.word };
      },
    }),
  }),
  *afterStep(s, { movers: [mover], rng }) {
    const goesOn = mover !== undefined && (mover === teller(s) || s.wrong.includes(mover));
    if (goesOn && guessers(s).length > 0) return;
    yield { type: "answer", word: s.word };
    s.used.push(s.word);
    Object.assign(s, {
      round: s.round + 1,
      word: pick(unused(s.used), rng),
      clue: null,
      wrong: [],
    });
  },
  outcome(s) {
    if (s.round < s.seats) return null;
    const scores = everyone(s).map((seat) => s.points[teamOf(seat)]);
    const winners = everyone(s).filter((seat) => scores[seat] === Math.max(...s.points));
    return { winners, reason: "the most words", scores };
  },
  view: (s, seat) => ({ ...s, word: seat === teller(s) ? s.word : null }),
  secrets: {
    mayKnow: (view) => view.word,
    reveals: (event) =>
      event.type === "answer" ? event.word : event.type === "guess" && [event.isRight],
  },
  title: "Blurt",
  summary: "One types a clue, and the rest race to name the word",
  instructions: `The seats make two teams, turn about. In turn, one player sees a word, and has a minute to give a "clue" that does not hold it.
The others have 15 seconds to "guess" it, for a point to their own team. A wrong guess puts you out of that round. When all have given a clue, the most points win.`,
  teams: (options) => everyone(options).map((seat) => TEAMS[teamOf(seat)]),
  render: ({ word, clue, points, round, seats }) =>
    [
      `Round ${Math.min(round + 1, seats)} of ${seats}. Suns ${points[0]}, Moons ${points[1]}.`,
      ...(word ? [`Your word: ${word}`] : []),
      ...(clue ? [`The clue: ${clue}`] : []),
    ].join("\n"),
  describeEvent(event, { names }) {
    if (event.type === "answer") return `The word was ${event.word}.`;
    const name = names[event.seat];
    if (event.type === "clue") return `${name} says: ${event.clue}`;
    return `${name} guesses ${event.word}: ${event.isRight ? "right!" : "wrong."}`;
  },
  describeScore: (score) => `${score} word${score === 1 ? "" : "s"}`,
  worstScore: () => 0,
});
