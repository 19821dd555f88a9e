import {
  type BattleshipAction,
  type BattleshipTypes,
  type BattleshipView,
  Board,
  BoardFactory,
  makeCell,
  type PlacedShip,
  type Placement,
  type ShipType,
} from "@games/battleship";
import type { Stage } from "@games/cli/internal/play";
import type { Seat } from "@games/core";

/** One person's fleet while it is laid out. Each ship goes to the table at once. */
export class Fleet {
  readonly stage: Stage<BattleshipTypes>;
  readonly seat: Seat;

  constructor(stage: Stage<BattleshipTypes>, seat: Seat) {
    this.stage = stage;
    this.seat = seat;
  }

  get view(): BattleshipView {
    return this.stage.observe(this.seat).view;
  }

  get ships(): readonly PlacedShip[] {
    return this.view.fleets[this.seat] ?? [];
  }

  /** The ship to place now, unless the fleet is complete. */
  get next(): ShipType | undefined {
    return this.view.options.fleet[this.ships.length];
  }

  /** The ocean with the ships so far. */
  get board(): Board {
    const board = new Board(this.view.options);
    for (const ship of this.ships) board.place(ship, placementOf(ship));
    return board;
  }

  /** Places the next ship, or with `"auto"` all of them. A refusal is a `GameError`. */
  async place(action: BattleshipAction): Promise<void> {
    await this.stage.act(this.seat, action);
  }

  async undo(): Promise<void> {
    await this.stage.undo(1);
  }
}

/** Online, both lay out their fleets at once, so each is held here until its turn comes. */
export class HeldFleet extends Fleet {
  #ships: readonly PlacedShip[] = [];

  override get view(): BattleshipView {
    const view = super.view;
    return { ...view, fleets: this.seat === 0 ? [this.#ships, null] : [null, this.#ships] };
  }

  override async place(action: BattleshipAction): Promise<void> {
    const factory = new BoardFactory(this.view.options);
    const board =
      action === "auto"
        ? factory.randomPlacement()
        : factory.manualPlacement(action as Placement, this.board);
    this.#ships = board.ships.map(({ type, direction, squares }) => ({
      ...type,
      direction,
      cells: squares.map(({ x, y }) => makeCell(x, y)),
    }));
  }

  override async undo(): Promise<void> {
    this.#ships = this.#ships.slice(0, -1);
  }

  /** Hands the table the next ship that it lacks. */
  send(): Promise<void> {
    const sent = super.view.nextShip ?? 0;
    return super.place(placementOf(this.#ships[sent] as PlacedShip));
  }
}

function placementOf({ cells, direction }: PlacedShip): Placement {
  return `${cells[0]} ${direction}` as Placement;
}
