"""What views and replays hold, described for the OpenAPI schema. Tests compare the two."""

from typing import Any

from rest_framework import serializers as fields

from games.engine.coaching import Tone
from games.models import GameSession
from games.presence import Absence
from games.replay.vantage import Sight


class Piece(fields.Serializer[Any]):
    id = fields.IntegerField()
    card = fields.CharField()


class Move(fields.Serializer[Any]):
    id = fields.CharField()
    verb = fields.CharField()
    piece = fields.IntegerField(allow_null=True)
    target = fields.IntegerField(allow_null=True)
    choice = fields.CharField(allow_null=True)
    seat = fields.IntegerField(allow_null=True)


class Unplayable(fields.Serializer[Any]):
    piece = fields.IntegerField()
    code = fields.CharField()
    text = fields.CharField()


class Prompt(fields.Serializer[Any]):
    id = fields.IntegerField()
    kind = fields.CharField()
    optional = fields.BooleanField()
    moves = Move(many=True)
    unplayable = Unplayable(many=True)


class Player(fields.Serializer[Any]):
    seat = fields.IntegerField()
    side = fields.IntegerField(help_text="Seats on one side win together.")
    name = fields.CharField()
    avatar = fields.CharField()
    bot = fields.CharField(allow_null=True)


class Teammate(fields.Serializer[Any]):
    user = fields.CharField()
    name = fields.CharField()
    avatar = fields.CharField()
    in_control = fields.BooleanField()
    is_away = fields.BooleanField()
    active_at = fields.FloatField(help_text="Unix time.")
    vote = fields.CharField(help_text="The id of a move of the open prompt, or empty.")


class Outcome(fields.Serializer[Any]):
    winners = fields.ListField(child=fields.IntegerField())
    scores = fields.ListField(child=fields.IntegerField())
    bytes_earned = fields.ListField(child=fields.IntegerField(), help_text="By seat, or empty.")
    result = fields.CharField(help_text="Empty, unless the game names its endings.")
    text = fields.CharField()


class Event(fields.Serializer[Any]):
    kind = fields.CharField()
    seat = fields.IntegerField(allow_null=True)
    aimed_at = fields.IntegerField(allow_null=True)
    piece = Piece(allow_null=True)
    targets = Piece(many=True)
    suit = fields.CharField(allow_null=True)
    numbers = fields.DictField(child=fields.IntegerField())
    text = fields.CharField()


class Step(fields.Serializer[Any]):
    revision = fields.IntegerField()
    seat = fields.IntegerField(allow_null=True)
    timed_out = fields.BooleanField(help_text="It was made because the turn timer ran out.")
    round = fields.IntegerField()
    board = fields.DictField()
    events = Event(many=True)


class Absent(fields.Serializer[Any]):
    seat = fields.IntegerField()
    absence = fields.ChoiceField(list(Absence), help_text="`gone` is a minute or more.")


class Cue(fields.Serializer[Any]):
    text = fields.CharField()
    step = fields.IntegerField()
    steps = fields.IntegerField()


class View(fields.Serializer[Any]):
    id = fields.UUIDField()
    game = fields.CharField()
    options = fields.DictField()
    purpose = fields.ChoiceField(GameSession.Purpose.choices)
    revision = fields.IntegerField()
    status = fields.ChoiceField(GameSession.Status.choices)
    is_saved = fields.BooleanField(help_text="It is paused until another day.")
    as_of = fields.FloatField(help_text="Unix time. It orders views of one revision.")
    round = fields.IntegerField()
    is_last_round = fields.BooleanField(help_text="A teacher has called it.")
    deadline = fields.FloatField(allow_null=True, help_text="Unix time. The caller's own alone.")
    held_since = fields.IntegerField(
        allow_null=True, help_text="The revision from which the caller's seat was kept for them."
    )
    absent = Absent(many=True, help_text="Other seats at which nobody has the table open.")
    seat = fields.IntegerField()
    players = Player(many=True)
    team = Teammate(many=True, help_text="Everyone at the caller's seat; empty if they are alone.")
    board = fields.DictField(help_text="Its keys depend on the game.")
    prompts = Prompt(many=True)
    cue = Cue(allow_null=True, help_text="In a tutorial, the words for the one move on offer.")
    waiting_for = fields.ListField(child=fields.IntegerField())
    hints = fields.ListField(child=fields.IntegerField())
    outcome = Outcome(allow_null=True)
    steps = Step(many=True, help_text="The moves after `since`; empty without it.")


class Hand(fields.Serializer[Any]):
    seat = fields.IntegerField()
    pieces = Piece(many=True)


class Moment(fields.Serializer[Any]):
    revision = fields.IntegerField()
    text = fields.CharField()


class TimelineEntry(fields.Serializer[Any]):
    revision = fields.IntegerField()
    seat = fields.IntegerField(allow_null=True, help_text="Who moved; null for the deal.")
    round = fields.IntegerField()
    events = Event(many=True)


class Frame(fields.Serializer[Any]):
    id = fields.UUIDField()
    game = fields.CharField()
    options = fields.DictField()
    status = fields.ChoiceField(GameSession.Status.choices, help_text="Of the game as it is now.")
    revision = fields.IntegerField(help_text="Of the position shown.")
    last_revision = fields.IntegerField()
    round = fields.IntegerField()
    seat = fields.IntegerField()
    sight = fields.ChoiceField(
        list(Sight), help_text="Every hand, what the seat knew, or only what everybody knew."
    )
    players = Player(many=True, help_text="As they sat at this revision.")
    board = fields.DictField(help_text="Its keys depend on the game.")
    hands = Hand(many=True, help_text="Empty until the game is over.")
    outcome = Outcome(allow_null=True, help_text="Set in the final position.")
    moments = Moment(many=True, help_text="Only for the student at the seat and their educators.")
    timeline = TimelineEntry(many=True, help_text="Every move after `since`, whatever `at` is.")


class ChartLine(fields.Serializer[Any]):
    name = fields.CharField(help_text="Empty if it is the only one.")
    values = fields.ListField(child=fields.IntegerField(), help_text="By revision.")


class Chart(fields.Serializer[Any]):
    title = fields.CharField()
    lines = ChartLine(many=True, help_text="The seat's own comes first.")


class Remark(fields.Serializer[Any]):
    kind = fields.CharField(help_text="Each game has its own.")
    tone = fields.ChoiceField(list(Tone), help_text="Only a `tip` finds fault.")
    revision = fields.IntegerField(help_text="The position that shows it.")
    until = fields.IntegerField(help_text="The last position of which it is true.")
    round = fields.IntegerField()
    title = fields.CharField()
    text = fields.CharField()
    cards = fields.ListField(child=fields.CharField())
    pieces = fields.ListField(child=fields.IntegerField(), help_text="The ones to point at.")
    retry_at = fields.IntegerField(
        allow_null=True, help_text="Where the caller may try again, if they played this seat."
    )


class Review(fields.Serializer[Any]):
    headline = fields.CharField()
    chart = Chart()
    remarks = Remark(many=True, help_text="At most five, in the order of play.")
    notes = Moment(many=True, help_text="The frames' moments, less those that a remark covers.")


class Refusal(fields.Serializer[Any]):
    detail = fields.CharField()
