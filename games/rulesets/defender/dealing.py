"""From decks to starting networks and opening hands."""

from collections import Counter
from collections.abc import Sequence

from games.engine import Deck, Log, Rng
from games.rulesets.defender.card_types import Subtype
from games.rulesets.defender.cards import assets, defenses, events, training
from games.rulesets.defender.decks import STARTER, cards_with
from games.rulesets.defender.network import Network, Placed
from games.rulesets.defender.state import OPENING_HAND, DefenderState, Supply
from games.rulesets.defender.zones import draw

STARTING_CARDS = [assets.DESKTOP_COMPUTER.slug, assets.ISP_CONNECTION.slug]
ODD_CARDS = [
    assets.DESKTOP_COMPUTER.slug,
    assets.LAPTOP_COMPUTER.slug,
    defenses.OS_UPDATE.slug,
    events.POOR_ENCRYPTION_KEY.slug,
    training.SECURITY_TRAINING.slug,
]


def split_starter_deck(rng: Rng, *, deals_odd_cards: bool) -> list[Deck]:
    """Two halves of one deck, each with a Desktop and an ISP to start from."""
    rest = list((Counter(STARTER) - Counter(ODD_CARDS + 2 * STARTING_CARDS)).elements())
    odd = ODD_CARDS.copy() if deals_odd_cards else []
    rng.shuffle(rest)
    rng.shuffle(odd)
    halves: list[Deck] = [Counter(STARTING_CARDS + rest[i::2] + odd[i::2]) for i in (0, 1)]
    rng.shuffle(halves)
    return halves


def set_out(decks: Sequence[Deck], rng: Rng, *, round_cap: int, shares_deck: bool) -> DefenderState:
    """A deck of a player's own may offer a choice of System; the others start from a Desktop."""
    state = DefenderState(
        rng=rng,
        supplies=[Supply(sorted(Counter(deck).elements())) for deck in decks],
        networks=[Network() for _ in decks],
        starter=rng.below(len(decks)),
        round_cap=round_cap,
        shares_deck=shares_deck,
    )
    for seat, deck in enumerate(decks):
        systems = cards_with(Subtype.SYSTEM, deck)
        if shares_deck or deck == STARTER or len(systems) == 1:
            start_network(state, seat, systems[0])
        else:
            state.owing.append(seat)
    return state


def start_network(state: DefenderState, seat: int, system: str) -> None:
    deck = state.supplies[seat].deck
    for slug in (assets.ISP_CONNECTION.slug, system):
        deck.remove(slug)
        state.networks[seat].placed.append(Placed(state.new_piece(slug), seat))


def deal_hands(state: DefenderState, log: Log) -> None:
    for seat, supply in enumerate(state.supplies):
        state.rng.shuffle(supply.deck)
        draw(state, seat, OPENING_HAND, log)
    log.tell("started", state.starter)
