// Where each feature's weights stand. Like moves/constants.ts, this file must import nothing.

/** By kind and by the square, up to the board's symmetries. */
export const PLACE = 0;
export const PLACES = 6;
/** By kind and by the number of safe moves, up to 8. */
export const MOBILITY = 18;
export const MOBILITIES = 9;
/** By kind and by the offset from the other Star, up to the board's symmetries. */
export const APPROACH = 45;
export const APPROACHES = 15;
/** By which of these there are: a loose Sun, a loose Moon, either attacked, a guarded Sun attacked. */
export const THREATS = 90;
/** By the number of squares around the Star that are attacked, up to 5. */
export const PRESSURE = 122;
export const BLOCK = 128;
export const BLOCKS = 12;
/** After the blocks: by both sides' numbers of Suns, up to 2, and of Moons, up to 4. */
export const MATERIAL = 1536;
export const WEIGHTS = 1761;

export const CENTRE = 12;
/** Not counting the Stars. */
export const FEWEST_OF_MANY = 5;
