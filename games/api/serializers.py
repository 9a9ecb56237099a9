from typing import Any

from rest_framework import serializers

from games.choices import bot_choices, game_choices
from games.models import GameSession
from games.services.teamwork import Handover


class SessionSerializer(serializers.ModelSerializer[GameSession]):
    class Meta:
        model = GameSession
        fields = [
            "id",
            "game",
            "purpose",
            "status",
            "revision",
            "round",
            "created_at",
            "updated_at",
        ]


class TutorialSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(game_choices())


class PracticeSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(game_choices())
    options = serializers.DictField(default=dict)
    bots = serializers.ListField(child=serializers.ChoiceField(bot_choices()))
    seat = serializers.IntegerField(default=0)


class AnswerSerializer(serializers.Serializer[Any]):
    prompt = serializers.IntegerField()
    move = serializers.CharField(max_length=100)


class VoteSerializer(serializers.Serializer[Any]):
    prompt = serializers.IntegerField()
    move = serializers.CharField(max_length=100, allow_blank=True, help_text="Empty to withdraw.")


class HandoverSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(Handover.choices)


class SinceSerializer(serializers.Serializer[Any]):
    since = serializers.IntegerField(
        required=False, min_value=0, help_text="The last revision seen; later moves come as steps."
    )


class VantageSerializer(serializers.Serializer[Any]):
    student = serializers.UUIDField(default=None, help_text="See it from this player's seat.")
    seat = serializers.IntegerField(default=None, help_text="Or from this seat, which comes first.")
    names = serializers.ChoiceField(
        ["shown", "hidden"], default="shown", help_text="If hidden, people are Player 1 and so on."
    )


class ReplaySerializer(VantageSerializer):
    at = serializers.IntegerField(
        default=0, help_text="The position after this revision, or the nearest that there is."
    )
    since = serializers.IntegerField(
        default=None, min_value=0, help_text="Leave the timeline out up to this revision."
    )


class RetrySerializer(serializers.Serializer[Any]):
    at = serializers.IntegerField(help_text="Start from the position after this revision.")
