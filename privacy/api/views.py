from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from classroom.access import get_school, signed_in
from classroom.models import AuditEntry
from privacy.access import get_record_holder
from privacy.record.erasure import erase
from privacy.record.export import as_data


class AuditEntrySerializer(serializers.ModelSerializer[AuditEntry]):
    class Meta:
        model = AuditEntry
        fields = ["at", "action", "actor", "actor_name", "student", "is_about_a_student", "detail"]


class AuditLog(ListAPIView[AuditEntry]):
    """For an administrator: the school's audit log, the latest first."""

    queryset = AuditEntry.objects.none()
    serializer_class = AuditEntrySerializer
    filterset_fields = ["action"]

    def get_queryset(self) -> QuerySet[AuditEntry]:
        if getattr(self, "swagger_fake_view", False):
            return self.queryset
        return get_school(signed_in(self.request), self.kwargs["pk"]).audit_entries.all()


class StudentRecord(APIView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, pk: UUID) -> Response:
        """For an administrator: all that is stored about the student. It counts as an export."""
        record = as_data(get_record_holder(signed_in(request), pk))
        return Response(record, headers={"Content-Disposition": "attachment"})

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: UUID) -> Response:
        """For an administrator: erase the student and their whole record, for good."""
        erase(get_record_holder(signed_in(request), pk), by=signed_in(request))
        return Response(status=status.HTTP_204_NO_CONTENT)
