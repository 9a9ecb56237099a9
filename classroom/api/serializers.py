from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from classroom.access import schools_served_by, signed_in
from classroom.models import Classroom, School, User
from classroom.names import MAX_NAME_LENGTH, Name, parse_names, validate_first_name
from classroom.student_passwords import read_password
from classroom.student_secrets import card_path, pictures_of


class MeSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ["id", "role", "username", "first_name", "last_name", "school"]
        read_only_fields = fields


class SchoolSerializer(serializers.ModelSerializer[School]):
    class Meta:
        model = School
        fields = ["id", "name", "time_zone", "is_demo"]


class ServedSchoolField(serializers.PrimaryKeyRelatedField[School]):
    def get_queryset(self) -> QuerySet[School]:
        return schools_served_by(signed_in(self.context["request"]))


class ClassSerializer(serializers.ModelSerializer[Classroom]):
    class Meta:
        model = Classroom
        fields = [
            "id", "name", "grade", "code", "school", "external_id", "teachers", "archived_at",
            "is_pretend", "join_path", "is_sign_in_open", "allows_challenges",
        ]  # fmt: skip
        read_only_fields = ["school", "external_id", "teachers", "archived_at"]
        validators: list[Any] = []  # the one constraint is on columns that cannot be written here


class NewClassSerializer(ClassSerializer):
    school = ServedSchoolField(
        pk_field=serializers.UUIDField(), required=False, help_text="Defaults to the caller's."
    )


class StudentSerializer(serializers.ModelSerializer[User]):
    first_name = serializers.CharField(max_length=MAX_NAME_LENGTH, validators=[validate_first_name])

    class Meta:
        model = User
        fields = ["id", "username", "first_name", "last_name", "external_id", "avatar"]
        read_only_fields = ["username", "external_id", "avatar"]
        extra_kwargs = {"last_name": {"max_length": MAX_NAME_LENGTH}}


class SignInSerializer(StudentSerializer):
    password = serializers.SerializerMethodField()
    pictures = serializers.SerializerMethodField()
    card_path = serializers.SerializerMethodField(help_text="What their QR card opens.")

    class Meta(StudentSerializer.Meta):
        fields = [*StudentSerializer.Meta.fields, "password", "pictures", "card_path"]

    def get_password(self, student: User) -> str:
        return read_password(student)

    def get_pictures(self, student: User) -> list[str]:
        return [picture.slug for picture in pictures_of(student)]

    def get_card_path(self, student: User) -> str:
        return card_path(student)


class CodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    expires_at = serializers.DateTimeField()


class StaffSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ["id", "role", "first_name", "last_name"]


class PasswordLinkSerializer(serializers.Serializer[Any]):
    url = serializers.URLField()


class MoveSerializer(serializers.Serializer[Any]):
    students = serializers.ListField(child=serializers.UUIDField(), allow_empty=False)
    to = serializers.UUIDField(help_text="Any class of the school that is not archived.")


class ClassIdsSerializer(serializers.Serializer[Any]):
    classes = serializers.ListField(child=serializers.UUIDField(), allow_empty=False)


class NamesSerializer(serializers.Serializer[Any]):
    names = serializers.ListField(child=serializers.CharField(), allow_empty=False)

    def validate_names(self, names: list[str]) -> list[Name]:
        if any(len(name.splitlines()) > 1 for name in names):
            raise serializers.ValidationError(_("A name cannot hold a line break."))
        return parse_names("\n".join(names))
