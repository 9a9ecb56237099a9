from collections.abc import Iterator

from django import forms
from django.contrib.auth.forms import PasswordResetForm
from django.utils.translation import gettext_lazy as _

from classroom import throttle
from classroom.models import User
from classroom.services.staff import claim_reset_email


class EmailForm(forms.ModelForm[User]):
    """Whoever has the address can reset the password, so an unattended laptop must not do."""

    current_password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    class Meta:
        model = User
        fields = ["email"]
        help_texts = {"email": _("It is used to reset a forgotten password, and for warnings.")}

    def clean_current_password(self) -> None:
        is_right = self.instance.check_password(self.cleaned_data["current_password"])
        if throttle.attempt(self.instance, lambda _user: is_right) is None:
            raise forms.ValidationError(_("That is not your password."))


class ForgottenPasswordForm(PasswordResetForm):
    def get_users(self, email: str) -> Iterator[User]:
        """Unlike Django's, it finds imported staff, who have no password yet."""
        staff = User.objects.educators().filter(email__iexact=email, is_active=True)
        return filter(claim_reset_email, staff)
