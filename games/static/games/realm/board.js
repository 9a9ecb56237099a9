/** Draws Cyber Realm's mat. */

import {
  cardFace,
  elementOf,
  fillZone,
  noteOn,
  pieceButton,
  pieceElements,
  pieceIds,
  redrawZone,
} from "../table/cards.js";
import { byId, fill, find, make, svg } from "../table/dom.js";
import { drawRound, partOf } from "../table/furniture.js";
import { fitTiles } from "../table/tiles.js";
import { bonusName } from "./terms.js";

/**
 * @import { Piece, Prompt } from "../table/types.js"
 * @import { Debrief } from "./debrief.js"
 *
 * @typedef {object} Shown
 * @property {Piece} piece
 * @property {string} place
 * @property {number} attack
 * @property {number} health
 * @property {number} damage
 * @property {boolean} is_compromised
 * @property {boolean} is_disabled
 * @property {boolean} has_fought
 * @property {number[]} partners
 *
 * @typedef {object} Team
 * @property {Shown[]} cards
 * @property {number[]} free
 * @property {number[]} locked
 * @property {number[]} spent
 * @property {number} payload
 * @property {Record<string, string>} last_used
 * @property {number} hand_size
 * @property {number} deck_size
 * @property {Piece[]} seen
 * @property {string[]} next_cards
 *
 * @typedef {object} Board
 * @property {number} seat
 * @property {Piece[]} hand
 * @property {Team[]} teams
 * @property {number} scp
 * @property {number} turn
 * @property {number} round_cap
 * @property {number | null} chain
 * @property {boolean} has_foothold
 * @property {{deed: string, piece: Piece, target: number | null} | null} action
 * @property {Piece[]} consequences
 * @property {Debrief | null} debrief
 */

/** @param {number} seat */
export const bar = (seat) => byId(`bar-${seat}`);

/**
 * @param {Board} board
 * @param {number} round
 */
export function drawBoard(board, round) {
  fillZone(byId("hand"), board.hand, { stacked: false });
  for (const [seat, team] of board.teams.entries()) {
    drawPlaces(seat, team);
    drawBar(seat, team, board);
  }
  fillZone(byId("consequences"), board.consequences, { stacked: true });
  const { action } = board;
  fillZone(byId("incoming"), action?.deed === "play" ? [action.piece] : [], { stacked: false });
  for (const each of document.querySelectorAll(".in-focus")) each.classList.remove("in-focus");
  for (const id of action ? [action.piece.id, action.target ?? -1] : []) {
    elementOf(id)?.classList.add("in-focus");
  }
  drawChain(board);
  drawGauge(board.scp);
  drawRound(round, board.round_cap);
  arrange(board);
}

/**
 * Size the cards, and then join the connected ones with pipes.
 * @param {Board} board
 */
export function arrange({ teams: [blue] }) {
  fitTiles(".place-cards", 7.5);
  const pipes = find("#pipes", SVGElement);
  const frame = pipes.getBoundingClientRect();
  const centre = (/** @type {number} */ id) => {
    const { left, top, width, height } =
      elementOf(id)?.parentElement?.getBoundingClientRect() ?? frame;
    return [left + width / 2 - frame.left, top + height / 2 - frame.top];
  };
  const links = blue.cards.flatMap(({ piece, partners }) =>
    partners.filter((id) => id > piece.id).map((id) => [centre(piece.id), centre(id)]),
  );
  pipes.replaceChildren(
    ...links.map(([[x1, y1], [x2, y2]]) => {
      const sag = Math.abs(y1 - y2) < 8 ? 0.16 * frame.height + 0.1 * Math.abs(x1 - x2) : 0;
      return svg("path", {
        d: `M${x1} ${y1}Q${(x1 + x2) / 2} ${(y1 + y2) / 2 + 2 * sag} ${x2} ${y2}`,
      });
    }),
  );
}

/**
 * Says on each card in hand what keeps it out, or that it would earn a Chain Bonus.
 * @param {Prompt | null} prompt
 */
export function drawNotes(prompt) {
  /** @type {Record<string, string>} */
  const notes = {
    barred: gettext("Barred"),
    "no-foothold": gettext("Needs a foothold"),
    "cannot-pay": gettext("Can’t pay"),
  };
  for (const element of pieceElements(byId("hand"))) {
    const [id] = pieceIds(element);
    const code = prompt?.unplayable.find(({ piece }) => piece === id)?.code ?? "";
    const hasBonus = prompt?.moves.some((move) => move.piece === id && bonusName(move));
    const note = hasBonus ? gettext("★ Chain Bonus") : notes[code];
    if (hasBonus) element.ariaDescription = gettext("Ready, with a Chain Bonus");
    if (note) element.dataset.note = note;
    else delete element.dataset.note;
  }
}

/** @param {number} scp */
export function drawGauge(scp) {
  byId("gauge").ariaValueNow = String(scp);
  for (const mark of byId("gauge").querySelectorAll("li")) {
    mark.classList.toggle("now", mark.value === scp);
    mark.classList.toggle("lost", mark.value > scp);
  }
  const band = partOf(byId("gauge"), "div:has(.now) small").textContent;
  byId("gauge").ariaValueText = `${scp}, ${band}`;
}

/**
 * @param {number} seat
 * @param {Team} team
 */
function drawPlaces(seat, { cards, last_used: lastUsed }) {
  for (const element of document.querySelectorAll(`[data-seat="${seat}"][data-place]`)) {
    if (!(element instanceof HTMLElement)) continue;
    const place = element.dataset.place ?? "";
    const here = cards.filter((each) => each.place === place);
    const ghost = here.length ? undefined : lastUsed[place];
    redrawZone(element, [here, ghost], () =>
      ghost
        ? [make("div", { className: "slot ghost", ariaHidden: "true" }, cardFace(ghost))]
        : here.map((each) => make("div", { className: "slot" }, tile(each))),
    );
  }
}

/** @param {Shown} shown */
function tile({ piece, attack, health, damage, partners, ...flags }) {
  const button = pieceButton([piece]);
  const stats = button.querySelector(".realm-stats");
  const notes = [];
  if (stats) {
    stats.textContent = attack ? `${attack}/${health}` : String(health);
    stats.classList.toggle("hurt", damage > 0);
    notes.push(fill(gettext("Defense %(health)s"), { health }));
  }
  if (attack) notes.push(fill(gettext("Attack %(attack)s"), { attack }));
  if (partners.length) notes.push(gettext("Connected"));
  const warnings = [
    flags.is_compromised ? gettext("Compromised") : "",
    flags.is_disabled ? gettext("Disabled") : "",
  ].filter(Boolean);
  button.append(
    ...warnings.slice(0, 1).map((text) => make("span", { className: "warning" }, text)),
  );
  button.classList.toggle("tired", flags.has_fought || flags.is_disabled);
  if (flags.has_fought) notes.push(gettext("Has fought"));
  noteOn(button, ...notes, ...warnings);
  return button;
}

/**
 * @param {number} seat
 * @param {Team} team
 * @param {Board} board
 */
function drawBar(seat, team, { seat: own, turn }) {
  const element = bar(seat);
  element.classList.toggle("active", seat === turn);
  partOf(element, ".in-hand b").textContent = String(team.hand_size);
  partOf(element, ".in-deck b").textContent = String(team.deck_size);
  for (const [colour, chip] of [...element.querySelectorAll(".resource")].entries()) {
    const [free, locked, spent] = [team.free, team.locked, team.spent].map((pool) => pool[colour]);
    if (!(chip instanceof HTMLElement)) continue;
    chip.hidden = free + locked + spent === 0;
    partOf(chip, ".free").textContent = String(free);
    partOf(chip, ".locked b").textContent = String(locked);
    partOf(chip, ".locked").hidden = locked === 0;
    chip.classList.toggle("empty", free === 0);
  }
  const coming = team.next_cards.map((card, index) => ({ id: -2 - index, card }));
  fillZone(partOf(element, ".seen"), seat === own ? [] : team.seen, { stacked: false });
  fillZone(partOf(element, ".coming"), coming, { stacked: false });
  partOf(element, ".payload").textContent = team.payload
    ? fill(gettext("Payload +%(payload)s"), { payload: team.payload })
    : "";
}

/** @param {Board} board */
function drawChain({ chain, has_foothold: hasFoothold }) {
  for (const [index, phase] of [...byId("chain").children].entries()) {
    phase.classList.toggle("marked", index === chain);
    phase.classList.toggle("next", chain !== null && index === chain + 1);
  }
  byId("chain").classList.toggle("no-foothold", !hasFoothold);
}
