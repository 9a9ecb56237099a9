from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from challenges.classmates import Availability
from challenges.models import Challenge
from challenges.notices import Kind, Notice
from challenges.rematch import Rematch, Stance
from challenges.services.rematching import Reply
from classroom.faces import Face
from games.choices import game_choices


class FaceSerializer(serializers.Serializer[Face]):
    id = serializers.UUIDField(source="student.pk")
    name = serializers.CharField(source="label")
    avatar = serializers.CharField(source="student.avatar_url")


class ClassmateSerializer(serializers.Serializer[Any]):
    student = FaceSerializer(source="face")
    availability = serializers.ChoiceField(Availability.choices)


class NewChallengeSerializer(serializers.Serializer[Any]):
    classmate = serializers.UUIDField()
    game = serializers.ChoiceField(game_choices())
    options = serializers.DictField(default=dict)


class ChallengeSerializer(serializers.ModelSerializer[Challenge]):
    """With no status, which would tell a decline from a lapse."""

    class Meta:
        model = Challenge
        fields = ["id", "game", "options", "session"]
        read_only_fields = fields


class NoticeSerializer(serializers.Serializer[Notice]):
    kind = serializers.ChoiceField(Kind.choices)
    challenge = ChallengeSerializer()
    classmate = FaceSerializer(source="face")


class ReplySerializer(serializers.Serializer[Any]):
    reply = serializers.ChoiceField(Reply.choices)


class RematchPlayerSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    avatar = serializers.CharField()
    stance = serializers.ChoiceField(Stance.choices)


class RematchSerializer(serializers.Serializer[Rematch]):
    is_open = serializers.BooleanField(help_text="Whether the caller may offer or accept one.")
    stance = serializers.ChoiceField(Stance.choices, help_text="The caller's own.")
    others = serializers.SerializerMethodField()
    session = serializers.UUIDField(
        source="next_game.pk", allow_null=True, help_text="The new game, once the caller is in it."
    )

    @extend_schema_field(RematchPlayerSerializer(many=True))
    def get_others(self, rematch: Rematch) -> list[dict[str, str]]:
        return [
            {"name": player.short_name, "avatar": player.avatar_url, "stance": stance}
            for player, stance in rematch.others
        ]
