/**
 * What the server sends; `docs/api.md` describes it.
 *
 * @typedef {{id: number, card: string}} Piece
 * @typedef {{id: string, verb: string, piece: number | null, target: number | null, choice: string | null, seat: number | null}} Move
 * @typedef {{piece: number, code: string, text: string}} Unplayable
 * @typedef {{id: number, kind: string, moves: Move[], unplayable: Unplayable[]}} Prompt
 * @typedef {{seat: number, side: number, name: string, avatar: string, bot: string | null}} Player
 * @typedef {{winners: number[], scores: number[], bytes_earned: number[], text: string}} Outcome
 * @typedef {{user: string, name: string, avatar: string, in_control: boolean, is_away: boolean, active_at: number, vote: string}} Teammate
 *
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {number | null} seat
 * @property {number | null} aimed_at
 * @property {string | null} suit
 * @property {Piece | null} piece
 * @property {Piece[]} targets
 * @property {Record<string, number>} numbers
 * @property {string} text
 *
 * @typedef {object} Step One move, and the board as it left it.
 * @property {number} revision
 * @property {number | null} seat
 * @property {number} round
 * @property {boolean} [timed_out]
 * @property {unknown} board
 * @property {GameEvent[]} events
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} revision
 * @property {"active" | "paused" | "finished"} status
 * @property {boolean} is_saved
 * @property {number} as_of
 * @property {number} round
 * @property {boolean} is_last_round
 * @property {number | null} deadline
 * @property {number | null} held_since
 * @property {{seat: number, absence: "offline" | "gone" | "stood-in-for"}[]} absent
 * @property {number} seat
 * @property {Player[]} players
 * @property {Teammate[]} team
 * @property {unknown} board
 * @property {Prompt[]} prompts
 * @property {{text: string, step: number, steps: number} | null} [cue]
 * @property {number[]} waiting_for
 * @property {number[]} hints
 * @property {Outcome | null} outcome
 * @property {Step[]} steps
 *
 * @typedef {object} Layout What each game supplies.
 * @property {(view: View) => void} show Draw the game at rest.
 * @property {() => void} suspend Take no input until the next `show`.
 * @property {(step: Step) => boolean} [isUndisturbedBy] Whether input may go on while it is acted.
 * @property {(step: Step) => Promise<void>} play Act one move out.
 * @property {(step: Step) => boolean} startsWait Whether the player now has time to spare.
 * @property {(event: GameEvent) => boolean} isWorthLogging
 * @property {() => Node[]} [drawEnding] What the game adds to the last screen.
 */

export {};
