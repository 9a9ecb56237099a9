"""allauth's own tables are filled by `sso` alone, so the operator is not offered them."""

import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401 (each registers its models)
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.contrib import admin

admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])
