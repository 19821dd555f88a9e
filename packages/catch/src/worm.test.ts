import fc from "fast-check";
import { expect, test } from "vitest";
import { squares } from "./game.fixture";
import { Board, FragileWorm, Worm } from "./index";

const board = new Board(6);

test("R6: a worm is a doubly linked list, whose nodes a move reuses", () => {
  const worm = new Worm(squares("2,0 1,0 0,0"));
  const head = worm.front;
  const tail = head.behind?.behind;
  worm.move("down", board);
  expect(worm.front).toBe(tail);
  expect(worm.front.behind).toBe(head);
  expect(head.ahead).toBe(tail);
  expect(worm.segments).toEqual(squares("2,1 2,0 1,0"));
});

test("R6: the fragile worm is a subclass, and so is its clone", () => {
  const worm = new FragileWorm(squares("0,0"));
  expect(worm).toBeInstanceOf(Worm);
  expect(worm.clone()).toBeInstanceOf(FragileWorm);
});

test.each([Worm, FragileWorm])("R2: a worm has a colour, which its clone keeps (%#)", (Kind) => {
  expect(new Kind(squares("0,0")).color).toBe("red");
  expect(String(new Kind(squares("1,0 0,0"), "black").clone())).toBe("black worm at 1,0 0,0");
  expect(() => new Kind(squares("0,0"), "blue" as never)).toThrow('"red" or "black", not "blue"');
});

test.each([
  { Kind: Worm, dies: false },
  { Kind: FragileWorm, dies: true },
])("R4: turning back kills a $Kind.name: $dies", ({ Kind, dies }) => {
  const worm = new Kind(squares("2,0 1,0 0,0"));
  expect(worm.diesOfItself()).toBe(false);
  worm.move("left", board);
  expect(worm.diesOfItself()).toBe(dies);
});

test("the list behaves as a plain array does, under any run of changes", () => {
  const steps = { left: [-1, 0], down: [0, 1], up: [0, -1], right: [1, 0] } as const;
  const change = fc.constantFrom("left", "down", "up", "right", "grow", "shrink");
  const property = fc.property(fc.array(change, { size: "medium" }), (changes) => {
    const model = squares("1,0 0,0");
    const worm = new Worm(model);
    const [seen, expected]: string[][] = [[], []];
    for (const change of changes) {
      if (change === "grow") {
        worm.grow();
        model.push(...model.slice(-1));
      } else if (change === "shrink") {
        worm.shrink();
        if (model.length > 1) model.shift();
      } else {
        const [x, y] = [worm.head.x + steps[change][0], worm.head.y + steps[change][1]];
        const tail = worm.tail;
        if (worm.move(change, board)) worm.unmove(tail);
        seen.push(String(worm.move(change, board)));
        expected.push(String(x >= 0 && x < 6 && y >= 0 && y < 6));
        if (board.contains({ x, y })) model.splice(model.unshift({ x, y }) - 1);
      }
      seen.push(JSON.stringify([worm.segments, worm.length, worm.tail]));
      expected.push(JSON.stringify([model, model.length, model.at(-1)]));
    }
    expect(seen).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a worm refuses bad segments and a bad direction", () => {
  expect(() => new Worm([])).toThrow("The worm must be a list of 1 to 1000");
  expect(() => new FragileWorm(squares("0,0 1,1"))).toThrow("must be connected");
  expect(() => new Worm(squares("0,0")).move("north" as never, board)).toThrow('not "north"');
});
