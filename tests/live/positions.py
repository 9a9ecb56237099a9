"""The positions that the live and browser tests start from."""

from django.utils import timezone

from games.bots import BOTS
from games.bots.arena import answer
from games.engine import Match, Rng, Silence
from games.models import GameSession, MoveRecord
from games.rulesets import RULESETS
from games.rulesets.cyberuno import cards as uno_cards
from games.rulesets.defender.cards import CARDS as DEFENDER_CARDS
from games.rulesets.defender.cards import assets, attacks, defenses, events
from games.rulesets.guardian import cards as guardian_cards
from games.rulesets.protector import cards
from games.services.play import start_game
from games.services.timing import pause
from tests.games.reviewed import slipped
from tests.rules.coached import played_out
from tests.rules.cyberuno import scenario as uno
from tests.rules.defender import scenario as defender
from tests.rules.guardian import scenario as guardian
from tests.rules.protector.scenario import Seat
from tests.tables import SHORT, saved_game, staged_game

BOT = BOTS["hasty"]


def protector_games(cast, fourth):
    ana = Seat(
        hand=[
            cards.LAPTOP,
            cards.FIREWALL,
            cards.TROJAN_HORSE,
            cards.HARDWARE_FAILURE,
            cards.SERVER,
        ],
        attacked_by=[cards.IP_SPOOFING],
    )
    ben = Seat(
        hand=[cards.PHISHING, cards.DESKTOP_COMPUTER],
        in_play=[cards.ANTI_MALWARE, cards.WIRELESS_ROUTER, cards.ISP_CONNECTION],
    )
    in_play, attacked_by = (of_kind(cards.CARDS, kind) for kind in ("asset", "attack"))
    crowded = Seat(hand=ana.hand, in_play=in_play, attacked_by=attacked_by)
    fighter = Seat(hand=[*ana.hand[1:4], cards.PHISHING], attacked_by=ana.attacked_by)
    paused = staged_game(cast.student, BOT)
    pause(paused.pk, until=timezone.now())
    return {
        "pause_is_over": paused,
        **{
            name: staged_game(cast.student, cast.classmate, ana=ana, ben=ben)
            for name in ("game", "bad_messages", "many_answers")
        },
        # Other people, so that what they miss has no bearing on the questions that Ana is asked.
        **{
            name: staged_game(fourth, cast.outsider, ana=ana, ben=ben)
            for name in ("sockets_open", "sockets_blocked")
        },
        **{
            name: staged_game(fourth, cast.outsider, ana=fighter, ben=ben)
            for name in ("fight_moving", "fight_still")
        },
        "questioned": staged_game(cast.outsider, fourth, ana=ana, ben=ben),
        "last_round": staged_game(cast.student, BOT, ana=ana, ben=ben, round_cap=2, hints=True),
        "protector_crowded": staged_game(cast.student, cast.classmate, ana=crowded, ben=crowded),
    }


def guardian_games(cast):
    drawn = [guardian.SCREEN_LOCK, guardian.MUSIC_APP]
    early, ben = guardian.scenario(guardian.K_1, ana={guardian.TABLET: None}, draws=drawn)
    ben.answer(ben.view.prompts[0], ben.view.prompts[0].moves[0])
    many = dict(
        zip(guardian_cards.ASSETS[:12], [*guardian_cards.DEFENSES, *[None] * 4], strict=True)
    )
    crowded, _ben = guardian.scenario(guardian.GRADE_2_UP, ana=many, ben=many, draws=drawn[::-1])
    return {
        "guardian": saved_game(early.match, [cast.student, BOT]),
        "guardian_crowded": saved_game(crowded.match, [cast.student, cast.classmate]),
    }


def defender_games(cast):
    ana, _ben = defender.scenario(
        ana=defender.Seat(
            hand=[attacks.TROJAN_HORSE],
            in_play=[*defender.START, defenses.BACKUP_POWER_GENERATOR],
        ),
        ben=defender.Seat(hand=[events.POWER_OUTAGE, assets.ISP_CONNECTION]),
    )
    loose = [card for card in DEFENDER_CARDS.values() if card.aim is None and card.stays]
    full = defender.Seat(
        hand=list(DEFENDER_CARDS.values())[::5],
        in_play=[
            *(card for card in loose if not card.is_hostile),
            defender.On(events.BUDGET_INCREASED, assets.DESKTOP_COMPUTER),
            defender.On(defenses.ENCRYPTION, assets.WIRELESS_ROUTER),
        ],
        attacked_by=[card for card in loose if card.is_hostile][:6],
    )
    two, four = (defender.scenario(**dict.fromkeys(defender.NAMES[:n], full))[0] for n in (2, 4))
    return {
        "defender": saved_game(ana.match, [cast.student, cast.classmate]),
        "defender_crowded": saved_game(two.match, [cast.student, cast.classmate]),
        "defender_four": saved_game(four.match, [cast.student, cast.classmate, BOT, BOT]),
    }


def cyberuno_games(cast):
    last_two = [uno_cards.WINDOWS_UPDATE, uno.RED[1]]
    untimed, _ben = uno.table(2, ana=last_two)
    timed, _ben = uno.table(2, ana=[uno.RED[1], uno.RED[2]], options={"calls": "timed"})
    crowded, *_others = uno.table(8, ana=list(uno_cards.CARDS.values())[::2])
    pair = [cast.student, cast.classmate]
    return {
        "cyberuno": saved_game(untimed.match, pair),
        "cyberuno_timed": saved_game(timed.match, pair),
        "cyberuno_unhurried": saved_game(timed.match, pair),
        "cyberuno_crowded": saved_game(crowded.match, [*pair, *[BOT] * 6]),
    }


def realm_games(blue, red):
    realm, options = RULESETS["realm"], {"mode": "full", "blue": "large", "red": "nation-state"}
    late = max(
        (_played_until(realm, options, seed, round_number=17) for seed in range(8)),
        key=lambda match: sum(len(side.placed) for side in match.state.sides),
    )
    short = start_game(realm, [blue, red], seed=3)
    match = short.load_match()
    match.state.round_cap = 5  # four browsers act out every move
    short.state = match.dump()
    short.save()
    short.moves.update(snapshot=MoveRecord.pack(match))
    return {
        "realm": short,
        "realm_crowded": saved_game(late, [blue, red], options=options),
    }


def finished_games(student, other):
    """Their moves are stored in one go, which is far quicker than making each."""
    games = {"slipped": slipped(student, other)}
    for slug, ruleset in RULESETS.items():
        options = ruleset.resolve_options({**ruleset.presets[0].options, **SHORT.get(slug, {})})
        match = played_out(ruleset, ["hasty", "hasty"], options, seed=1)
        session = GameSession.objects.create(
            game=slug,
            options=options,
            status=GameSession.Status.FINISHED,
            state=match.dump(),
            revision=len(match.moves) - 1,
        )
        session.players.create(seat=0, user=student)
        session.players.create(seat=1, bot=BOT.slug)
        for move in match.moves:
            move.session, move.actor = session, student if move.seat == 0 else None
        MoveRecord.objects.bulk_create(match.moves)
        games[f"{slug}_finished"] = session
    return games


def _played_until(ruleset, options, seed, round_number):
    """Gentle bots, so that the game lasts; stopped when Blue has a Main step."""
    match, rng = Match.start(ruleset, seats=2, options=options, seed=seed, log=Silence()), Rng(seed)
    while match.state.prompts:
        prompt = match.state.prompts[0]
        if match.state.round >= round_number and (prompt.seat, prompt.kind) == (0, "main"):
            return match
        match.apply(prompt, answer(match, prompt, BOTS["gentle"], rng), Silence())
    return Match.start(ruleset, seats=2, options=options, seed=seed, log=Silence())


def of_kind(catalogue, kind):
    return [card for card in catalogue.values() if card.kind == kind]
