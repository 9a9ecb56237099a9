from liveboard import attendance


def allow_challenges(classroom, is_allowed=True):
    classroom.allows_challenges = is_allowed
    classroom.save()


def come_online(*students):
    for student in students:
        attendance.note(student.pk)
