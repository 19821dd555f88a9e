// What our own site borrows from the boards. It is no part of the API, and changes freely.
export { describeLastStep, describeLastTurns } from "./battleship/words";
export { lineUp, optionsOf, SIDES } from "./quidditch/line-up";
export { teamStyles } from "./quidditch/styles";
