// What our own site says around the boards. It is no part of the API, and changes freely.
export { describeLastStep, describeLastTurns } from "./battleship/words";
export { lineUp, optionsOf } from "./quidditch/line-up";
