from typing import Any

from rest_framework import serializers

from games.models import GameSession
from games.presence import Absence
from lessons.models import Room
from lessons.progress import Stage, Step
from liveboard.board import Board
from liveboard.commands import COMMANDS
from liveboard.forms import LONGEST_BELL
from liveboard.pupils import Pupil
from liveboard.tables import Seat, Sitter, Table


class RoomSerializer(serializers.ModelSerializer[Room]):
    is_paused = serializers.BooleanField()

    class Meta:
        model = Room
        fields = ["opened_at", "holds_tables", "is_paused", "bell_at", "turn_seconds"]


class PupilSerializer(serializers.Serializer[Pupil]):
    student = serializers.UUIDField(source="student.pk")
    is_here = serializers.BooleanField()
    is_waiting = serializers.BooleanField()
    stage = serializers.ChoiceField(Stage.choices, source="work.stage")
    step = serializers.ChoiceField(Step.choices, source="work.step", allow_null=True)


class SitterSerializer(serializers.Serializer[Sitter]):
    student = serializers.UUIDField(source="player.user_id", allow_null=True)
    name = serializers.CharField(source="player")
    absence = serializers.ChoiceField(list(Absence), allow_null=True)


class SeatSerializer(serializers.Serializer[Seat]):
    seat = serializers.IntegerField(source="number")
    players = SitterSerializer(source="sitters", many=True)
    score = serializers.IntegerField()
    is_to_move = serializers.BooleanField()


class TableSerializer(serializers.Serializer[Table]):
    session = serializers.UUIDField(source="session.pk")
    number = serializers.IntegerField()
    status = serializers.ChoiceField(GameSession.Status.choices, source="session.status")
    is_saved = serializers.BooleanField(source="session.is_saved")
    round = serializers.IntegerField(source="session.round")
    seats = SeatSerializer(many=True)
    progress = serializers.FloatField(help_text="A rough share of the game, from 0 to 1.")
    idle_minutes = serializers.IntegerField()
    is_behind = serializers.BooleanField()


class BoardSerializer(serializers.Serializer[Board]):
    room = RoomSerializer(allow_null=True, help_text="Null unless the lesson is under way.")
    students = PupilSerializer(source="pupils", many=True)
    tables = TableSerializer(many=True)


class BoardSettingsSerializer(serializers.Serializer[Any]):
    turn_seconds = serializers.ChoiceField(Room.Timer.choices, required=False)
    minutes_left = serializers.IntegerField(
        min_value=0, max_value=LONGEST_BELL, required=False, help_text="0 clears the bell."
    )


class CommandSerializer(serializers.Serializer[Any]):
    command = serializers.ChoiceField(list(COMMANDS))


class CallSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="Follow each call once.")
    url = serializers.CharField()


class OrdersSerializer(serializers.Serializer[Any]):
    student = serializers.UUIDField()
    paused_for = serializers.FloatField(help_text="Seconds, at most. 0 unless the class is paused.")
    call = CallSerializer(allow_null=True)
    news = serializers.CharField(
        allow_null=True, help_text="It changes when a challenge or a rematch of theirs does."
    )
