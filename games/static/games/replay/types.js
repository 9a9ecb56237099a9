/**
 * What the replay's routes send; `docs/api.md` describes them.
 *
 * @import { GameEvent, Outcome, Piece, Player, View } from "../table/types.js"
 * @typedef {{revision: number, seat: number | null, round: number, events: GameEvent[]}} Entry
 * @typedef {{revision: number, text: string}} Note
 * @typedef {{title: string, lines: {name: string, values: number[]}[]}} Chart
 * @typedef {{headline: string, chart: Chart, remarks: Moment[], notes: Note[]}} Review
 *
 * @typedef {object} Moment A remark of the coach's, or the notes on one position.
 * @property {number} revision
 * @property {number} until
 * @property {"good" | "tip" | "setback" | "note"} tone
 * @property {string} text
 * @property {string} [title]
 * @property {string[]} [cards]
 * @property {number[]} [pieces]
 * @property {number | null} [retry_at]
 *
 * @typedef {object} Frame
 * @property {string} id
 * @property {View["status"]} status
 * @property {number} revision
 * @property {number} last_revision
 * @property {number} round
 * @property {number} seat
 * @property {"everything" | "seat" | "public"} sight
 * @property {Player[]} players
 * @property {unknown} board
 * @property {{seat: number, pieces: Piece[]}[]} hands
 * @property {Outcome | null} outcome
 * @property {Note[]} moments
 * @property {Entry[]} timeline
 */

export {};
