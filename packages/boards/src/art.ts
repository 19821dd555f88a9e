// The pictures that our own site borrows for its home page. It is no part of the API.
export { Hull, ShotMark } from "./battleship/art";
export { Piece, PieceArt } from "./moonchess/art";
export { Hoops, Snitch } from "./quidditch/art";
