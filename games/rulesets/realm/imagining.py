"""A whole state that fits one seat's view."""

from games.engine import Piece, Rng, View
from games.engine.imagining import (
    REAL_PIECES,
    copy_of,
    filled_hand,
    pile,
    reopen_prompts,
    unseen_cards,
)
from games.rulesets.realm.board import Board, Team
from games.rulesets.realm.card_types import Operator
from games.rulesets.realm.cards.realms import YIELD, realms_of
from games.rulesets.realm.decks import deck_for
from games.rulesets.realm.prompts import owed_prompts
from games.rulesets.realm.resources import WILD, add, less, parse_pool, spell
from games.rulesets.realm.side import Placed, Side
from games.rulesets.realm.state import BLUE, Action, Deed, RealmState, Step, Supply
from games.rulesets.realm.wording import TEAMS

_REALMS = {team: realms_of(team) for team in TEAMS}


def imagine(view: View[Board], rng: Rng) -> RealmState:
    board = view.board
    state = RealmState(
        rng=Rng(rng.next()),
        round=view.round,
        round_cap=board.round_cap,
        pieces_made=REAL_PIECES,
        supplies=[],
        sides=[],
        blue_cards=list(deck_for("blue", board.teams[BLUE].tier, board.mode)),
        tiers=tuple(team.tier for team in board.teams),
        mode=board.mode,
        scp=board.scp,
        turn=board.turn,
        step=board.step,
        deciding=view.waiting_for.copy() if board.step is Step.MULLIGAN else [],
        chain=board.chain,
        consequences=board.consequences.copy(),
    )
    for seat, colour in enumerate(TEAMS):
        state.sides.append(_side(state, board.teams[seat], colour))
        state.supplies.append(_supply(state, board, seat, colour, rng))
    if board.action:
        state.actions = [copy_of(board.action), *_triggers_after(state, board.action)]
    reopen_prompts(state, view, owed_prompts(state))
    return state


def _side(state: RealmState, team: Team, colour: str) -> Side:
    side = Side(spent=team.spent, payload=team.payload, last_used=team.last_used.copy())
    side.placed = [
        Placed(
            each.piece,
            parse_pool(each.paid),
            each.damage,
            each.is_compromised,
            each.is_disabled,
            each.has_fought,
        )
        for each in team.cards
    ]
    for placed, shown in zip(side.placed, team.cards, strict=True):
        if isinstance(placed.card, Operator):
            placed.extra_attack = shown.attack - side.attack_of(placed)

    # Whatever resources those cards do not explain come from Realms or, if wild, from a surge.
    rest = less(add(team.free, team.locked, team.spent), side.capacity)
    side.surge = rest[WILD]
    for letter in spell(rest).rstrip("*")[::YIELD]:
        side.placed.append(Placed(state.new_piece(_REALMS[colour][letter].slug)))
    return side


def _supply(state: RealmState, board: Board, seat: int, colour: str, rng: Rng) -> Supply:
    team, action = board.teams[seat], board.action
    known = board.hand if seat == board.seat else team.seen
    pieces: list[Piece] = [*known, *(each.piece for each in state.sides[seat].placed)]
    if action and action.seat == seat and action.deed is Deed.PLAY:
        pieces.append(action.piece)
    seen = [*(piece.card for piece in pieces), *team.discards, *team.next_cards]
    count = team.hand_size - len(known) + team.deck_size - len(team.next_cards)
    unseen = unseen_cards(deck_for(colour, team.tier, board.mode), seen, count, rng)
    hand = filled_hand(state, known, team.hand_size, unseen)
    return Supply(
        deck=unseen + team.next_cards[::-1],
        hand=hand,
        discards=pile(state, team.discards),
        seen=[piece.id for piece in team.seen],
        deck_seen=len(team.next_cards),
    )


def _triggers_after(state: RealmState, action: Action) -> list[Action]:
    """At the End step they queue up in the order in which their cards were played."""
    if action.deed is not Deed.TRIGGER:
        return []
    queue = [each.piece for each in state.sides[action.seat].active if each.card.each_turn]
    later = queue[queue.index(action.piece) + 1 :] if action.piece in queue else []
    return [Action(Deed.TRIGGER, action.seat, piece) for piece in later]
