from django.urls import include, path

from privacy.views import audit_log, records, schools

app_name = "privacy"

school_patterns = [
    path("privacy/", schools.overview, name="school"),
    path("privacy/letter/", schools.letter, name="letter"),
    path("privacy/purge/", schools.purge, name="purge"),
    path("privacy/purge/seen/", schools.acknowledge, name="acknowledge-purge"),
    path("audit-log/", audit_log.show, name="audit-log"),
    path("audit-log/all.csv", audit_log.export, name="audit-log-export"),
]

urlpatterns = [
    path("privacy/", schools.notice, name="notice"),
    path("schools/<uuid:school_id>/", include(school_patterns)),
    path("students/<uuid:student_id>/record/", records.record, name="record"),
    path("students/<uuid:student_id>/record.html", records.as_document, name="record-to-read"),
    path("students/<uuid:student_id>/record.json", records.as_json, name="record-as-json"),
]
