from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path

from classroom.views import (
    account,
    archive,
    classes,
    join,
    members,
    roster,
    schools,
    sign_in,
    sign_in_help,
    staff,
    two_steps,
)

app_name = "classroom"

member_patterns = [
    path("", members.member, name="member"),
    path("password/", staff.make_password_link, name="password-link"),
    path("two-steps/", members.reset_two_steps, name="reset-two-steps"),
    path("remove/", members.remove, name="remove-member"),
    path("bring-back/", members.bring_back, name="bring-back-member"),
]

school_patterns: list[URLPattern | URLResolver] = [
    path("staff/", schools.staff, name="staff"),
    path("staff/<uuid:teacher_id>/", include(member_patterns)),
    path("archive/", archive.archive_year, name="archive-year"),
    path("restore/", archive.restore_year, name="restore-year"),
    path("settings/", schools.school_settings, name="school-settings"),
    path(
        "invitations/<uuid:invitation_id>/cancel/",
        schools.cancel_invitation,
        name="cancel-invitation",
    ),
]

student_patterns = [
    path("account/", roster.student_account, name="student-account"),
    path("password/", roster.reset_password, name="reset-password"),
    path("remove/", roster.unenrol, name="unenrol"),
    path("unlock/", sign_in_help.unlock, name="unlock"),
    path("admit/", sign_in_help.admit, name="admit"),
    path("code/", sign_in_help.issue_code, name="issue-code"),
]

class_patterns: list[URLPattern | URLResolver] = [
    path("settings/", classes.class_settings, name="class-settings"),
    path("teachers/", classes.add_co_teacher, name="add-teacher"),
    path("teachers/<uuid:teacher_id>/remove/", classes.remove_co_teacher, name="remove-teacher"),
    path("archive/", archive.archive_class, name="archive-class"),
    path("restore/", archive.restore_class, name="restore-class"),
    path("remove/", classes.remove_pretend_class, name="remove-pretend-class"),
    path("cards/", roster.sign_in_cards, name="sign-in-cards"),
    path("link/", sign_in_help.class_link, name="class-link"),
    path("link/replace/", sign_in_help.replace_class_link, name="replace-class-link"),
    path("sign-in/open/", sign_in_help.open_sign_in, name="open-sign-in"),
    path("sign-in/close/", sign_in_help.close_sign_in, name="close-sign-in"),
    path("sign-out/", sign_in_help.sign_out_class, name="sign-out-class"),
    path("students/", roster.roster, name="roster"),
    path("students/enrol/", roster.enrol, name="enrol"),
    path("students/move/", roster.move, name="move"),
    path("students/<uuid:student_id>/", include(student_patterns)),
]

urlpatterns = [
    path("sign-in/", sign_in.StudentSignIn.as_view(), name="student-sign-in"),
    path("sign-in/staff/", sign_in.StaffSignIn.as_view(), name="staff-sign-in"),
    path("join/<slug:link_key>/", join.join, name="join"),
    path("join/<slug:link_key>/<uuid:student_id>/", join.pictures, name="pictures"),
    path("card/", join.card, name="card"),
    path("sign-out/", login_not_required(sign_in.SignOut.as_view()), name="sign-out"),
    path("sign-in/second-step/", two_steps.second_step, name="second-step"),
    path("account/", account.account, name="account"),
    path("account/two-steps/", two_steps.change_two_steps, name="change-two-steps"),
    path("account/tokens/<uuid:token_id>/revoke/", account.revoke_token, name="revoke-token"),
    path("password/", staff.ChangePassword.as_view(), name="change-password"),
    path("password/forgotten/", staff.ForgottenPassword.as_view(), name="forgotten-password"),
    path("email/", staff.change_email, name="change-email"),
    path("password/<slug:uidb64>/<slug:token>/", staff.SetPassword.as_view(), name="set-password"),
    path("invitations/<slug:token>/", schools.invitation, name="invitation"),
    path("schools/<uuid:school_id>/", include(school_patterns)),
    path("classes/", classes.classes, name="classes"),
    path("classes/new/", classes.new_class, name="new-class"),
    path("classes/pretend/", classes.new_pretend_class, name="new-pretend-class"),
    path("classes/<uuid:class_id>/", include(class_patterns)),
]
