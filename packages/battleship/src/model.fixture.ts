// The rules once more, as plainly as they can be written, for the tests to compare with.
export const nameOf = (x, y) => String.fromCharCode(65 + x) + (y + 1);
export const pointOf = (cell) => [cell.charCodeAt(0) - 65, Number(cell.slice(1)) - 1];

/** Every place for a ship on an empty board, as a list of cells. */
export function placesOf({ width, height }, length) {
  const places = [];
  for (const [dx, dy] of length === 1
    ? [[1, 0]]
    : [
        [1, 0],
        [0, 1],
      ]) {
    for (let y = 0; y + dy * (length - 1) < height; y++) {
      for (let x = 0; x + dx * (length - 1) < width; x++) {
        places.push(Array.from({ length }, (_, part) => nameOf(x + dx * part, y + dy * part)));
      }
    }
  }
  return places;
}

/** The number of king's moves between two cells. */
export function distance(a, b) {
  const across = Math.abs(a.charCodeAt(0) - b.charCodeAt(0));
  return Math.max(across, Math.abs(a.slice(1) - b.slice(1)));
}

export const clash = (a, b, touching) =>
  a.some((one) => b.some((other) => distance(one, other) <= (touching ? 0 : 1)));

export function isLegal(options, layout) {
  return (
    layout.length === options.fleet.length &&
    layout.every((ship, index) => {
      const length = options.fleet[index].length ?? options.fleet[index];
      return (
        placesOf(options, length).some((place) => String(place) === String(ship)) &&
        !layout.slice(0, index).some((other) => clash(ship, other, options.touching))
      );
    })
  );
}

export function allLayouts(options) {
  return options.fleet.reduce(
    (layouts, length) => {
      const places = placesOf(options, length);
      return layouts.flatMap((layout) =>
        places
          .filter((place) => !layout.some((ship) => clash(ship, place, options.touching)))
          .map((place) => [...layout, place]),
      );
    },
    [[]],
  );
}

/** What a layout answers to shots at these cells. */
export function answers(layout, cells) {
  return cells.map((cell, turn) => {
    const ship = layout.findIndex((squares) => squares.includes(cell));
    if (ship < 0) return { cell, result: "miss" };
    const sunk = layout[ship].every((square) => cells.slice(0, turn + 1).includes(square));
    return sunk ? { cell, result: "sunk", ship } : { cell, result: "hit" };
  });
}
