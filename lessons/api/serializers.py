from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from rest_framework import serializers

from classroom.access import classes_managed_by, signed_in
from classroom.models import Classroom
from lessons.models import Assignment, CardTerm, Term
from lessons.progress import Progress, Stage
from lessons.services.assignments import save_assignment


class CardTermSerializer(serializers.ModelSerializer[CardTerm]):
    class Meta:
        model = CardTerm
        fields = ["game", "card", "is_main"]


class TermSerializer(serializers.ModelSerializer[Term]):
    cards = CardTermSerializer(many=True)

    class Meta:
        model = Term
        fields = ["slug", "name", "kind", "definition", "example", "cards"]


class ManagedClassField(serializers.PrimaryKeyRelatedField[Classroom]):
    def get_queryset(self) -> QuerySet[Classroom]:
        return classes_managed_by(signed_in(self.context["request"]))


class AsGivenDateTimeField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        return value


class AssignmentSerializer(serializers.ModelSerializer[Assignment]):
    options = serializers.DictField(required=False)
    due_at = AsGivenDateTimeField(help_text="Without an offset, it is in the school's time zone.")

    class Meta:
        model = Assignment
        fields = [
            "id",
            "classroom",
            "title",
            "game",
            "options",
            "seats",
            "opponents",
            "bot",
            "hints",
            "due_at",
        ]
        read_only_fields = ["classroom", "game"]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "due_at" in attrs and timezone.is_naive(attrs["due_at"]):
            classroom = self.instance.classroom if self.instance else attrs["classroom"]
            attrs["due_at"] = attrs["due_at"].replace(tzinfo=classroom.school.zone)
        return attrs

    def create(self, validated_data: dict[str, Any]) -> Assignment:
        return save_assignment(Assignment(**validated_data))

    def update(self, instance: Assignment, validated_data: dict[str, Any]) -> Assignment:
        for name, value in validated_data.items():
            setattr(instance, name, value)
        return save_assignment(instance)


class NewAssignmentSerializer(AssignmentSerializer):
    classroom = ManagedClassField(pk_field=serializers.UUIDField())

    class Meta(AssignmentSerializer.Meta):
        read_only_fields: list[str] = []


class ProgressSerializer(serializers.Serializer[Progress]):
    student = serializers.UUIDField(source="student.pk")
    stage = serializers.ChoiceField(Stage.choices)
    games_finished = serializers.SerializerMethodField()
    was_late = serializers.BooleanField()

    def get_games_finished(self, progress: Progress) -> int:
        return len(progress.finished)


class JoinedSerializer(serializers.Serializer[Any]):
    session = serializers.UUIDField(allow_null=True, help_text="Null while waiting for a partner.")
