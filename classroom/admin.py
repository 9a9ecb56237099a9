from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.models import Group
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext as _

from classroom import audit
from classroom.access import signed_in
from classroom.audit import Action
from classroom.models import ApiToken, Classroom, Enrolment, Invitation, School, User
from classroom.signals import announce_sign_out

PASSWORD_PAGE = "auth_user_password_change"  # noqa: S105 (a route's name)
ACCESS_FIELDS = {"role", "school", "is_active", "is_staff", "is_superuser"}

admin.site.unregister(Group)  # access follows from a user's role


class RecordAdmin(admin.ModelAdmin[Any]):
    """For rows that only the product may write: the operator can read and delete them."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(School)
class SchoolAdmin(admin.ModelAdmin[School]):
    list_display = ["name", "time_zone", "is_demo"]
    search_fields = ["name"]
    autocomplete_fields = ["administrators"]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        for name in form.changed_data:
            is_role, value = name == "administrators", form.cleaned_data[name]
            shown = ", ".join(map(audit.name_of, value)) if is_role else value
            action = Action.ROLE if is_role else Action.SETTINGS
            audit.note(signed_in(request), action, f"{name} = {shown}", school_id=form.instance.pk)


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    list_display = ["username", "first_name", "last_name", "role", "school", "is_active"]
    list_filter = ["role", "school", "is_active"]
    list_select_related = ["school"]
    readonly_fields = ["last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "role", "school"]}),
        ("Person", {"fields": ["first_name", "last_name", "email", "external_id"]}),
        ("Access", {"fields": ["is_active", "locked_until", "is_staff", "is_superuser"]}),
        ("Dates", {"fields": ["last_login", "date_joined"]}),
    ]
    add_fieldsets = [(None, {"fields": ["username", "role", "school", "password1", "password2"]})]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Deleting a student would leave half of their record. A school erases one whole."""
        return not (obj and obj.is_student) and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if changed := [name for name in form.changed_data if name in ACCESS_FIELDS]:
            detail = ", ".join(f"{name} = {getattr(obj, name)}" for name in changed)
            _note(request, Action.ROLE, obj, detail)

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """The page for setting a password calls no other hook."""
        if request.resolver_match and request.resolver_match.url_name == PASSWORD_PAGE:
            _note(request, Action.RESET, obj, _("new password"))
        return super().log_change(request, obj, message)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for user in queryset:
            _note(request, Action.ROLE, user, _("deleted"))
        return super().log_deletions(request, queryset)


def _note(request: HttpRequest, action: Action, user: User, detail: str) -> None:
    audit.note_about(signed_in(request), action, user, detail)
    announce_sign_out([user.pk])


class EnrolmentInline(admin.TabularInline[Enrolment, Classroom]):
    model = Enrolment
    autocomplete_fields = ["student"]
    extra = 0


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin[Classroom]):
    list_display = ["name", "school", "code", "archived_at"]
    list_filter = ["school"]
    search_fields = ["name", "code"]
    autocomplete_fields = ["teachers"]
    inlines = [EnrolmentInline]


@admin.register(Invitation)
class InvitationAdmin(RecordAdmin):
    list_display = ["label", "role", "school", "expires_at"]
    list_select_related = ["school"]


@admin.register(ApiToken)
class ApiTokenAdmin(RecordAdmin):
    list_display = ["name", "user", "created_at", "last_used_on"]
