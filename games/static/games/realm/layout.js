/** Cyber Realm's table: how each move is acted out, and what the team is asked to do. */

import { cardText, elementOf } from "../table/cards.js";
import { byId, fill, make } from "../table/dom.js";
import { partOf } from "../table/furniture.js";
import { rearrange } from "../table/motion.js";
import { pause } from "../table/pace.js";
import { Picker } from "../table/picker.js";
import { announceTurn, READING_MS, reveal } from "../table/scenes.js";
import { Team } from "../table/team.js";
import { arrange, bar, drawBoard, drawNotes } from "./board.js";
import { actOutCombat, isCombat } from "./combat.js";
import { drawDebrief } from "./debrief.js";
import { bonusName, pickTerms } from "./terms.js";

/** @import { GameEvent, Layout, Move, Prompt, Step, View } from "../table/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Board } from "./board.js" */

const GLANCE_MS = 600;
const MOST_SCP_PER_ATTACK = 4;

/** @implements {Layout} */
export class RealmLayout {
  #table;
  #picker;
  #team;

  /** @param {Stage} table */
  constructor(table) {
    this.#table = table;
    this.#team = new Team(table, (move) => describe(move));
    table.team = this.#team;
    this.#picker = new Picker(table);
    // The card in the inspector is too small for its sentence on real life.
    table.inspector.notes.push((card) => make("p", {}, cardText(card).tagline));
    this.#picker.decide = (moves) => pickTerms(table.chooser, moves);
    Object.assign(this.#picker.wordings, {
      attack: { tag: gettext("Tap again to attack"), action: gettext("Attack") },
      block: { tag: gettext("Tap again to block"), action: gettext("Block") },
    });
    window.addEventListener("resize", () => arrange(/** @type {Board} */ (table.view.board)));
  }

  drawEnding() {
    const { debrief, round_cap: roundCap } = /** @type {Board} */ (this.#table.view.board);
    if (debrief) drawDebrief(debrief, roundCap);
    return [byId("debrief")];
  }

  suspend() {
    this.#picker.offer(null);
  }

  /** @param {View} view */
  show(view) {
    const board = /** @type {Board} */ (view.board);
    const [prompt = null] = view.prompts;
    this.#drawNames();
    drawBoard(board, view.round);
    const formality = prompt && this.#formality(prompt);
    if (prompt && formality && this.#team.inControl) {
      this.#table.send(prompt, formality);
      return;
    }
    this.#picker.offer(prompt, view.hints);
    drawNotes(prompt);
    byId("table").dataset.asking = prompt?.kind ?? "";
    this.#drawButtons(prompt);
    this.#table.sayAtRest([
      this.#asProposal(this.#instruction(view, prompt, board), prompt),
      prompt ? "prompt" : "news",
    ]);
    const [button] = byId("answers").children;
    if (button instanceof HTMLElement) this.#picker.restoreFocus(button);
  }

  /** @param {Step} step */
  async play({ events, round, seat, ...step }) {
    const board = /** @type {Board} */ (step.board);
    this.#drawNames();
    for (const event of events) await this.#actOut(event);
    const source = partOf(bar(seat ?? board.seat), ".in-deck");
    await rearrange(() => drawBoard(board, round), { source, sink: byId("caption") });
    if (events.some(({ kind, seat }) => kind === "turn-began" && seat === board.seat)) {
      announceTurn(this.#table);
    }
  }

  /** @param {Step} step */
  startsWait({ events }) {
    const { seat } = this.#table.view;
    return events.some(
      (e) => e.kind === "turn-began" && e.seat !== seat && e.numbers.round % 2 === 0,
    );
  }

  /** @param {GameEvent} event */
  isWorthLogging({ kind }) {
    return kind !== "drew";
  }

  /**
   * The answer to a prompt with nothing to decide. Against people there is none, since a quick
   * answer would show what the hand holds or lacks.
   * @param {Prompt} prompt
   */
  #formality({ kind, moves }) {
    const { players, seat } = this.#table.view;
    const isAgainstBot = players.some((player) => player.bot && player.seat !== seat);
    if (!isAgainstBot || kind === "main" || moves.some((move) => move.piece !== null)) return null;
    return kind === "react" || moves.length === 1 ? moves[0] : null;
  }

  /**
   * @param {string} instruction
   * @param {Prompt | null} prompt
   */
  #asProposal(instruction, prompt) {
    if (!prompt || this.#team.inControl) return instruction;
    return fill(gettext("Propose a move. %(instruction)s"), { instruction });
  }

  #drawNames() {
    const { players } = this.#table.view;
    for (const seat of [0, 1]) {
      const names = players.filter((player) => player.seat === seat).map(({ name }) => name);
      partOf(bar(seat), ".plate-name").textContent = names.join(", ");
    }
  }

  /** @param {Prompt | null} prompt */
  #drawButtons(prompt) {
    const cardless = prompt?.moves.filter((move) => move.piece === null) ?? [];
    const isOnlyChoice = cardless.length === prompt?.moves.length;
    byId("answers").replaceChildren(
      ...cardless.map((move, index) => {
        const style = index === 0 && isOnlyChoice ? "go" : "on-dark";
        const button = make("button", { type: "button", className: `button ${style}` });
        const label = this.#team.inControl ? "%(move)s" : gettext("Propose: %(move)s");
        button.append(fill(label, { move: describe(move) }));
        button.addEventListener("click", () => prompt && this.#table.send(prompt, move));
        return button;
      }),
    );
  }

  /** @param {GameEvent} event */
  async #actOut(event) {
    const { kind, seat } = event;
    const table = this.#table;
    if (kind === "drew") return;
    if (kind === "played" || kind === "played-on") {
      await reveal(table, event, partOf(bar(seat ?? 0), ".in-hand"));
    } else if (isCombat(event)) {
      await actOutCombat(table, event);
    } else {
      table.tell(event);
      if (kind !== "turn-began") await pause(seat === table.view.seat ? GLANCE_MS : READING_MS);
    }
  }

  /**
   * @param {View} view
   * @param {Prompt | null} prompt
   * @param {Board} board
   */
  #instruction(view, prompt, board) {
    if (view.outcome) return gettext("The game is over.");
    const threat = describeAction(board);
    const attackers = new Set(
      prompt?.moves.filter(({ verb }) => verb === "attack").map(({ piece }) => piece),
    ).size;
    const hasCards = prompt?.moves.some((move) => move.piece !== null);
    switch (prompt?.kind) {
      case "mulligan":
        return prompt.moves.length > 1
          ? gettext("You have no Realm card. Draw a new hand?")
          : gettext("Look at your first hand.");
      case "resources":
        return hasCards
          ? gettext("Resources step: play one Realm. Realms pay for your other cards.")
          : gettext("Resources step: you have no Realm to play.");
      case "main":
        if (attackers) {
          const sentence = ngettext(
            "Main step: play cards. %(attackers)s Operator can still attack.",
            "Main step: play cards. %(attackers)s Operators can still attack.",
            attackers,
          );
          return fill(sentence, { attackers });
        }
        return hasCards
          ? gettext("Main step: play the cards that you can afford.")
          : gettext("Nothing more to play. Press End turn.");
      case "react":
        return hasCards
          ? `${threat} ${gettext("Play a reaction, or let it through.")}`
          : `${threat} ${gettext("You have no reaction to it.")}`;
      case "block":
        return `${threat} ${gettext("Tap an Operator to block.")}`;
      case "discard":
        return gettext("You may keep only 7 cards. Pick one to discard.");
      default:
        return this.#table.waitingFor(view.waiting_for);
    }
  }
}

/**
 * What is about to happen, unless somebody reacts or blocks.
 * @param {Board} board
 */
function describeAction({ action, teams }) {
  if (!action) return "";
  const inPlay = teams.flatMap((team) => team.cards);
  const [source, victim] = [action.piece.id, action.target].map((id) =>
    inPlay.find(({ piece }) => piece.id === id),
  );
  const card = cardText(action.piece.card).name;
  const target = victim ? cardText(victim.piece.card).name : "";
  if (action.deed !== "attack") {
    return fill(
      victim
        ? gettext("%(card)s targets %(target)s.")
        : gettext("%(card)s is about to take effect."),
      { card, target },
    );
  }
  const attack = source?.attack ?? 0;
  return victim
    ? fill(gettext("%(card)s attacks %(target)s for %(attack)s."), { card, target, attack })
    : fill(gettext("%(card)s attacks for %(scp)s SCP."), {
        card,
        scp: Math.min(attack, MOST_SCP_PER_ATTACK),
      });
}

/**
 * A move in a few words: on a button, or as a teammate's proposal.
 * @param {Move} move
 */
function describe(move) {
  const [card, target] = [move.piece, move.target].map((id) => {
    const slug = elementOf(id ?? -1)?.dataset.slug;
    return slug ? cardText(slug).name : "";
  });
  /** @type {Record<string, string>} */
  const sentences = {
    keep: gettext("Keep this hand"),
    redraw: gettext("Draw a new hand"),
    skip: gettext("Play no Realm"),
    "end-turn": gettext("End turn"),
    pass: gettext("Let it through"),
    "pass-for-turn": gettext("Pass for this turn"),
    "no-block": gettext("Don’t block"),
    attack: gettext("Attack with %(card)s"),
    block: gettext("Block with %(card)s"),
    discard: gettext("Discard %(card)s"),
  };
  const sentence = fill(sentences[move.verb] ?? gettext("Play %(card)s"), { card });
  return [sentence, target && `→ ${target}`, bonusName(move) && `(${bonusName(move)})`]
    .join(" ")
    .trim();
}
