from typing import Any

from rest_framework import serializers

from analytics.models import PairStat, QuickCheck
from lessons.glossary import Glossary


class CheckSerializer(serializers.ModelSerializer[QuickCheck]):
    """A check as it is asked, without its answer."""

    attack_card = serializers.SerializerMethodField(help_text="Null if it asks about a story.")
    story = serializers.CharField(source="story.text", allow_null=True)
    options = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = QuickCheck
        fields = ["id", "attack_card", "story", "options", "was_under_attack", "hinted"]

    def get_attack_card(self, check: QuickCheck) -> str | None:
        return None if check.story_id else check.attack_card


class ClosedCheckSerializer(CheckSerializer):
    answer_card = serializers.CharField()
    correct = serializers.BooleanField(source="is_correct")
    explanation = serializers.SerializerMethodField()

    class Meta(CheckSerializer.Meta):
        fields = [
            *CheckSerializer.Meta.fields,
            "chosen_card",
            "answer_card",
            "correct",
            "explanation",
        ]

    def get_explanation(self, check: QuickCheck) -> str:
        if check.story:
            return check.story.explanation
        glossary = Glossary()
        note = glossary.note(
            glossary.pair(check.session.game, check.attack_card, check.defense_card)
        )
        return note.explanation if note else ""


class SeenSerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField(required=False, help_text="What is on the caller's screen.")


class ChoiceSerializer(serializers.Serializer[Any]):
    card = serializers.CharField(allow_blank=True, help_text="One of the options; empty to skip.")


class PairStatSerializer(serializers.ModelSerializer[PairStat]):
    attack = serializers.CharField(source="attack.slug")
    defense = serializers.CharField(source="defense.slug")

    class Meta:
        model = PairStat
        fields = [
            "attack",
            "defense",
            "chances",
            "missed",
            "check_chances",
            "check_missed",
            "status",
        ]


class MissedPairSerializer(serializers.Serializer[Any]):
    attack = serializers.CharField(source="pair.attack.slug")
    defense = serializers.CharField(source="pair.defense.slug")
    chances = serializers.IntegerField()
    missed = serializers.IntegerField()
    need_help = serializers.IntegerField(help_text="A number of students.")


class StudentRowSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="student.pk")
    name = serializers.CharField(source="student")
    pairs = PairStatSerializer(source="stats", many=True)


class ClassReportSerializer(serializers.Serializer[Any]):
    most_missed = MissedPairSerializer(many=True)
    students = StudentRowSerializer(source="rows", many=True)
    is_behind = serializers.BooleanField()


class ClassSummarySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="classroom.pk")
    name = serializers.CharField(source="classroom.name")
    students = serializers.IntegerField()
    have_played = serializers.IntegerField()
    games_finished = serializers.IntegerField()
    statuses = serializers.DictField(child=serializers.IntegerField())


class SchoolReportSerializer(serializers.Serializer[Any]):
    students = serializers.IntegerField()
    have_played = serializers.IntegerField()
    games_finished = serializers.IntegerField()
    need_help = serializers.IntegerField()
    classes = ClassSummarySerializer(many=True)
    most_missed = MissedPairSerializer(many=True)
