"""Who may use each route, app by app. `arguments(cast)` makes what an app's paths refer to."""

ADMINISTRATOR = {"administrator"}
CLASS_STAFF = {"administrator", "teacher"}
SCHOOL_STAFF = CLASS_STAFF | {"other_teacher"}
EDUCATORS = SCHOOL_STAFF | {"other_administrator"}
AUTHOR_AND_ADMINISTRATOR = {"teacher", "administrator"}
STUDENT = {"student"}
CLASS = {"student", "classmate"}
STUDENTS = CLASS | {"outsider"}
SIGNED_IN = EDUCATORS | STUDENTS
ANYONE = SIGNED_IN | {"anonymous"}

TABLE, ROOM = "ws/sessions/<uuid:session_id>/", "ws/room/"
SOCKETS = {TABLE: CLASS, ROOM: STUDENTS}
SOCKET_MESSAGES = {
    TABLE: ({"prompt": 1, "move": "end-turn"}, STUDENT),  # its one kind; the prompt is Ana's
    ROOM: ({"paused_for": 60}, set()),  # it takes none
}
