export { Desc, type ReadonlyDesc } from './board/desc.js';
export { Grid, type ReadonlyGrid } from './board/grid.js';
export { actionOf, type Head, MOVES, type Move } from './board/move.js';
export { formatMoves, parseMoves } from './board/move-text.js';
export { DIRECTIONS, type Direction, neighbor, type Point } from './board/point.js';
export { Square, type SquareEvent } from './board/square.js';
export { Deque } from './collections/deque.js';
export type { DequeLike } from './collections/deque-like.js';
export { DLDeque } from './collections/dl-deque.js';
export type { Emitter } from './events/emitter.js';
export { formatLevel } from './levels/format-level.js';
export type { Level, LevelSource } from './levels/level.js';
export { type RandomLevelOptions, randomLevel } from './levels/random-level.js';
export { type RandomMazeOptions, randomMaze } from './levels/random-maze.js';
export type { LegendEntry } from './levels/reader/dialects.js';
export type { ParseOptions } from './levels/reader/options.js';
export { inspectLevel, type LevelReport, parseLevel } from './levels/reader/parse-level.js';
export { SAMPLE_LEVELS } from './levels/samples.js';
export { type MazeEvents, MazeMaker, type MazeSize } from './maze-maker/maze-maker.js';
export { findSpamPath } from './pathfinding/direct-path.js';
export { distanceMap } from './pathfinding/distance-map.js';
export {
  type FindPathOptions,
  findPath,
} from './pathfinding/find-path.js';
export { pathProblem } from './pathfinding/path-problem.js';
export type { SearchOptions } from './pathfinding/search-options.js';
export { type BestMovesOptions, bestMoves } from './policies/best-moves.js';
export type { PolicyName } from './policies/built-in.js';
export {
  findReposition,
  type RepositionOptions,
  type RepositionResult,
} from './policies/reposition/find-reposition.js';
export { repositionProblem } from './policies/reposition/reposition-problem.js';
export { animateGame, type GameAnimationOptions } from './render/animate-game.js';
export { animateSearch, type SearchAnimationOptions } from './render/animate-search.js';
export type { AnimationOptions } from './render/options.js';
export { type RenderOptions, renderSvg } from './render/render-svg.js';
export {
  aStarSearch,
  greedyBestFirstSearch,
  uniformCostSearch,
} from './search/best-first-search.js';
export { breadthFirstSearch } from './search/breadth-first-search.js';
export { depthFirstSearch } from './search/depth-first-search.js';
export { depthLimitedSearch, iterativeDeepeningSearch } from './search/depth-limited-search.js';
export type {
  DeepeningOptions,
  SearchProblem,
  SearchResult,
  TraceOptions,
  Visit,
} from './search/problem.js';
export {
  type Solution,
  type SolveOptions,
  type SolveProgress,
  solveLevel,
} from './solver/solve-level.js';
export { DescError, type ErrorCode } from './support/errors.js';
export { DescWorld } from './world/desc-world.js';
export type { MoveEvent, RunResult, WorldEvents, WorldStatus } from './world/events.js';
export { Observed } from './world/observe.js';
export type { Policy, RunOptions, WorldOptions } from './world/options.js';
export type { Plan } from './world/plan.js';
export type { ReadonlyWorld } from './world/readonly-world.js';
export type { Snapshot } from './world/snapshot/format.js';
