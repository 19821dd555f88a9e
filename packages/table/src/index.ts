/** @module @games/table */
export {};
