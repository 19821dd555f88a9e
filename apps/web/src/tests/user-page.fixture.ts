// A user's page, bundled for the browser: it puts the packages on `window`.
import { battleshipGame } from "@games/battleship";
import { battleshipBoard } from "@games/boards/battleship";
import { catchBoard } from "@games/boards/catch";
import { moonchessBoard } from "@games/boards/moonchess";
import { quidditchBoard } from "@games/boards/quidditch";
import { catchGame } from "@games/catch";
import { defineGame } from "@games/core";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { reactBoard, useObservation } from "@games/site/react";
import { Host } from "@games/table";
import { createElement, useEffect } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

/** The seat and step of each observation for which the React board's effects have run. */
const heard = [];

function Buttons({ observation, act }) {
  useEffect(() => void heard.push(`${observation.seat}@${observation.step}`), [observation]);
  const button = (action) =>
    createElement("button", { key: action, type: "button", onClick: () => act(action) }, action);
  return createElement("div", null, [...observation.legalActions.slice(0, 1), "Z9"].map(button));
}

function Follower({ connection }) {
  return createElement(Buttons, { observation: useObservation(connection), act: connection.act });
}

/** It first follows another table, of which nothing may be drawn afterwards. */
function followerBoard(element, connection) {
  const root = createRoot(element);
  const follow = (connection) =>
    flushSync(() => root.render(createElement(Follower, { connection })));
  follow(new Host(quidditchGame).connect(1));
  heard.length = 0;
  follow(connection);
}

/** Its id is no plain word, and its option has no default. */
const dice = defineGame({
  id: "dés / 100%",
  seats: { min: 1, max: 3 },
  options: (input) => ({ sides: input.fields(["sides"]).sides.integer(2, 9) }),
  setup: ({ options }) => ({ sides: options.sides, rolled: 0 }),
  active: () => 0,
  moves: (move) => ({ roll: move({ args: () => ({}), play: (state) => void state.rolled++ }) }),
  outcome: () => null,
  view: (state) => state,
});

const GAMES = {
  battleship: [battleshipGame, battleshipBoard],
  catch: [catchGame, catchBoard],
  moonchess: [moonchessGame, moonchessBoard],
  quidditch: [quidditchGame, quidditchBoard],
  reactBoard: [quidditchGame, reactBoard(Buttons)],
  useObservation: [quidditchGame, followerBoard],
};

Object.assign(window, {
  heard,
  /** Mounts a board in seat 0, in a new element 400 pixels wide. */
  mount(name, setup, settings) {
    const [game, board] = GAMES[name];
    const element = document.body.appendChild(document.createElement("div"));
    element.style.width = "400px";
    const host = new Host(game, setup);
    const me = host.connect(0);
    return { element, host, me, stop: board(element, me, settings) };
  },
  /** The record of a whole match. */
  async playQuidditch(setup) {
    const host = new Host(quidditchGame, setup);
    const spectator = host.connect(null);
    while (!spectator.observation.outcome) await host.advance();
    return host.record();
  },
  async startDiceSite() {
    const { startSite } = await import("@games/site");
    startSite(document.body, { games: [dice, catchGame] });
  },
  async startOwnSite() {
    const { startSite } = await import("@games/site");
    const { hasSecrets, ...silent } = battleshipGame;
    const game = { ...silent, instructions: "Sink them.", board: reactBoard(Buttons) };
    startSite(document.body, { games: [game] });
  },
});
