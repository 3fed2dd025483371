/**
 * What a planner method keeps from one decision to the next. It is plain data that is never changed
 * in place, so a clone can share it and an undo can bring it back. It outlives moves and edits by
 * the user, so a method must check that it still fits the board.
 */
export type Memory = Readonly<Record<string, never>>;
