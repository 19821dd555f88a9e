// Stands in for games/list.ts: a site with one new game, which has only its definition.
import liarsDice from "../../../../examples/liars-dice";
import { createPages } from "../table/game-pages";
import { plainGame } from "./plain-game";

const pages = createPages(plainGame(liarsDice));
const { title, summary } = liarsDice;

export const GAMES = [
  { id: "liars-dice", title, summary, Cover: () => null, load: async () => ({ pages }) },
];

export const findGame = (id) => GAMES.find((game) => game.id === id);
