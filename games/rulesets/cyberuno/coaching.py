"""What mattered in a match of CyberUno. The unit is a card in hand."""

from collections.abc import Iterator

from games.engine import Piece
from games.engine import gettext_noop as _
from games.engine.coaching import Chart, Coach, Recording, Remark, Step
from games.rulesets.cyberuno import legality
from games.rulesets.cyberuno.advice import ADVICE
from games.rulesets.cyberuno.cards import CARDS, Data, Effect
from games.rulesets.cyberuno.state import CAUGHT_DRAWS, HAND_SIZE, Deal, UnoState, team

Game = Recording[UnoState]
UnoStep = Step[UnoState]

POINTS_A_CARD = 20
SMALL_HAND = 3
NEARLY_OUT = 2
TELLING_SWAP = 3
PEEK = 1.5
SLIGHT = 0.5
SKILL = 2
"""What a good decision weighs, over what it gained."""


class UnoCoach(Coach[UnoState]):
    advice = ADVICE

    def remarks(self, game: Game) -> Iterator[Remark]:
        for find in (_penalties, _phishing, _calls, _challenges, _swaps, _deal_ends):
            for step in game.steps:
                yield from find(game, step)
        yield from _missed_turns(game)
        yield from _smallest_hand(game)

    def chart(self, game: Game) -> Chart:
        """Points hardly move within one deal."""
        if game.end.deal.number > 1:
            return super().chart(game)._replace(title=_("Points left"))
        own, rival = (
            [_cards_held(state.deal, seat) for state in game.positions]
            for seat in (game.seat, game.rivals[0])
        )
        return Chart(_("Cards in hand: fewer is better"), own, rival)


def _penalties(game: Game, step: UnoStep) -> Iterator[Remark]:
    deal, top = step.before.deal, step.before.deal.discards[-1]
    if step.prompt != legality.PENALTY:
        return
    if (stop := step.told("stopped")) and stop.piece and step.earns_praise:
        cards = deal.penalty
        yield step.remark("stopped", cards + SKILL, card=top, counter=stop.piece, cards=cards)
    if step.verb != legality.ACCEPT.verb or not (cards := _drawn(step, step.seat)):
        return
    if step.seat in game.rivals and (play := _play_of(game, step, top)) and play.earns_praise:
        yield play.remark("attacked", cards, other=step.seat, card=top, cards=cards)
    if step.seat != game.seat:
        return

    hand, following = deal.hands[game.seat], deal.next_seat(game.seat)
    counters = [piece for piece in hand if CARDS[piece.card] in deal.top.countered_by]
    alike = [p for p in hand if deal.top.stacks and CARDS[p.card].design == deal.top.design]
    if not counters and not alike:
        counter = deal.top.countered_by[0].slug
        yield step.remark("infected", cards, card=top, counter=counter, cards=cards)
    elif step.is_own and counters:
        yield step.remark("held", cards + SKILL, card=top, counter=counters[0], cards=cards)
    elif step.is_own and following in game.rivals:
        yield step.remark(
            "not-passed-on", cards + SKILL, other=following, card=top, counter=alike[0], cards=cards
        )


def _phishing(game: Game, step: UnoStep) -> Iterator[Remark]:
    play = step.before.deal.pending
    if step.prompt != legality.PHISHED or play is None or not step.earns_praise:
        return
    counters = CARDS[play.piece.card].countered_by
    for piece in step.before.deal.hands[game.seat]:
        is_stopped = step.told("stopped") is not None
        if CARDS[piece.card] in counters and (is_stopped or step.is_own):
            kind = "kept-secret" if is_stopped else "phished"
            yield step.remark(kind, PEEK + SKILL, other=play.seat, card=play.piece, counter=piece)


def _calls(game: Game, step: UnoStep) -> Iterator[Remark]:
    before, caught = step.before.deal, step.told("caught")
    if step.earns_praise and step.told("called"):
        yield step.remark("called", 1)
    if caught and caught.aimed_at is not None and (cards := _drawn(step, caught.aimed_at)):
        if step.earns_praise:
            yield step.remark("caught", cards + SKILL, other=caught.aimed_at, cards=cards)
        elif caught.aimed_at == game.seat:
            earlier = reversed(game.steps[: step.revision])
            slip = next(each for each in earlier if game.seat not in each.before.deal.uncalled)
            if slip.is_own:
                yield slip.remark("forgot-to-call", cards + SKILL, other=step.seat, cards=cards)
    # With a clock running, a catch that is missed is a matter of speed.
    elif step.is_own and before.catchers == [game.seat] and not step.before.settings.is_timed:
        forgetful = [seat for seat in before.uncalled if seat in game.rivals]
        if forgetful and game.seat not in step.after.deal.catchers and not step.told("deal-won"):
            yield step.remark("catch-missed", CAUGHT_DRAWS, other=forgetful[0])


def _challenges(game: Game, step: UnoStep) -> Iterator[Remark]:
    play, verdict = step.before.deal.pending, step.told("bluffed", "was-honest")
    if play is None or verdict is None:
        return
    was_bluff = verdict.kind == "bluffed"
    cards = _drawn(step, play.seat if was_bluff else step.seat)
    if was_bluff and step.earns_praise:
        yield step.remark("saw-through", cards + SKILL, other=play.seat, cards=cards)
    elif was_bluff and (bluff := _play_of(game, step, play.piece)) and bluff.is_own:
        yield bluff.remark("bluff-called", cards, other=step.seat, card=play.piece, cards=cards)
    elif step.is_own:
        is_rash = len(step.before.deal.hands[play.seat]) <= SMALL_HAND
        kind = "rash-challenge" if is_rash else "fair-challenge"
        yield step.remark(kind, cards, other=play.seat, cards=cards)


def _swaps(game: Game, step: UnoStep) -> Iterator[Remark]:
    swap = step.told("swapped")
    if swap is None or swap.aimed_at is None or game.seat not in (swap.seat, swap.aimed_at):
        return
    card, hands = step.after.deal.discards[-1], step.after.deal.hands
    other = swap.aimed_at if step.seat == game.seat else step.seat
    more = len(hands[game.seat]) - len(hands[other])
    if more <= -TELLING_SWAP and step.earns_praise:
        yield step.remark("good-swap", SKILL - more, other=other, card=card, cards=-more)
    elif more >= TELLING_SWAP and swap.aimed_at == game.seat:
        yield step.remark("swapped-away", more, other=other, card=card, cards=more)
    elif more >= TELLING_SWAP and step.is_own and _had_plain_match(step):
        yield step.remark("bad-swap", more, other=other, card=card, cards=more)


def _had_plain_match(step: UnoStep) -> bool:
    deal = step.before.deal
    held = (CARDS[piece.card] for piece in deal.hands[step.seat])
    return step.prompt == legality.TURN and any(
        card.suit == deal.colour and card.effect is not Effect.SWAP for card in held
    )


def _deal_ends(game: Game, step: UnoStep) -> Iterator[Remark]:
    if (won := step.told("deal-won")) is None:
        return
    points = won.numbers["lost"]
    if step.earns_praise:
        yield step.remark("went-out", SKILL + points / POINTS_A_CARD, points=points)
    elif step.seat in game.rivals:
        yield step.remark("deal-lost", points / POINTS_A_CARD, other=step.seat, points=points)
        for piece in step.before.deal.hands[game.seat]:
            yield from _left_with(game, step, piece)


def _left_with(game: Game, ending: UnoStep, piece: Piece) -> Iterator[Remark]:
    """A card that goes on anything is worth saving, until the other team is nearly out."""
    card = CARDS[piece.card]
    if card.suit or card.effect is Effect.BLUFF:
        return
    earlier = reversed(game.steps[: ending.revision])
    turn = next((e for e in earlier if (e.seat, e.prompt) == (game.seat, legality.TURN)), None)
    if turn and turn.is_own and piece in turn.before.deal.hands[game.seat]:
        played = turn.told("played", "played-on")
        was_idle = not played or not played.piece or isinstance(CARDS[played.piece.card], Data)
        if was_idle and _cards_held(turn.before.deal, ending.seat) <= NEARLY_OUT:
            weight = card.cost / POINTS_A_CARD
            yield turn.remark("left-with", weight, other=ending.seat, card=piece, points=card.cost)


def _missed_turns(game: Game) -> Iterator[Remark]:
    charges = [
        (step, event.numbers["lost"])
        for step in game.steps
        if (event := step.told("charged")) and event.seat not in game.rivals
    ]
    if charges:
        points = sum(lost for _step, lost in charges)
        yield charges[0][0].remark("charged", points / POINTS_A_CARD, points=points)


def _smallest_hand(game: Game) -> Iterator[Remark]:
    """So that even a heavy defeat has something that went well."""
    plays = [step for step in game.steps if step.earns_praise and step.told("played")]
    if plays:
        step = min(plays, key=lambda each: len(each.after.deal.hands[game.seat]))
        if 0 < (cards := len(step.after.deal.hands[game.seat])) < HAND_SIZE:
            yield step.remark("got-close", SLIGHT, afterwards=True, cards=cards)


def _drawn(step: UnoStep, seat: int) -> int:
    """It is fewer than were owed if the deck runs dry."""
    return len(step.after.deal.hands[seat]) - len(step.before.deal.hands[seat])


def _play_of(game: Game, later: UnoStep, piece: Piece) -> UnoStep | None:
    earlier = reversed(game.steps[: later.revision])
    return next((e for e in earlier if (play := e.told("played")) and play.piece == piece), None)


def _cards_held(deal: Deal, seat: int) -> int:
    return sum(len(hand) for hand in deal.hands[team(seat) :: 2])
