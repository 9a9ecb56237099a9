from uuid import uuid4

import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from sso.forms import ProviderForm
from sso.models import Provider


def submit(client, school, **changes):
    form = {"name": "Hill ID", "client_id": "cp", "secret": "hush-hush"} | changes
    return client.post(f"/schools/{school.pk}/sso/other/", form, format="multipart")


def test_the_secret_is_encrypted_never_shown_and_kept_when_left_empty(cast, provider, visit):
    administrator = visit(cast.administrator)
    page = administrator.get(f"/schools/{cast.school.pk}/sso/other/").text
    assert f"/sso/{provider.pk}/callback/" in page
    assert "hush-hush" not in page + provider.encrypted_secret
    submit(administrator, cast.school, issuer=provider.issuer, secret="", name="Hill")
    saved = Provider.objects.get()
    assert (saved.name, saved.encrypted_secret) == ("Hill", provider.encrypted_secret)


@pytest.mark.parametrize("spoil", [lambda it: it.replace("https", "http"), lambda it: it + "/x"])
def test_an_issuer_must_answer_and_by_https(cast, provider, visit, spoil):
    answer = submit(visit(cast.administrator), cast.school, issuer=spoil(provider.issuer))
    assert "No OpenID Connect provider answered" in answer.text
    assert Provider.objects.get().issuer == provider.issuer


def test_another_issuer_inherits_neither_the_secret_nor_the_links(cast, provider, visit):
    Provider.objects.update(issuer="https://earlier.example")
    SocialAccount.objects.create(provider=provider.pk, uid="1", user=cast.teacher)
    administrator = visit(cast.administrator)
    assert (
        "its own secret"
        in submit(administrator, cast.school, issuer=provider.issuer, secret="").text
    )
    submit(administrator, cast.school, issuer=provider.issuer)
    assert not SocialAccount.objects.exists()


def test_with_several_schools_a_visitor_says_which_is_theirs(cast, provider):
    cast.other_administrator.school.providers.create(id="lake", kind="google", name="Google")
    assert "Sign in with my school account" in Client().get("/sign-in/").text
    assert "Lake School (Google)" in Client().get("/sso/").text


def test_googles_and_microsofts_issuers_need_not_be_typed(monkeypatch):
    monkeypatch.setattr("sso.forms.check_issuer", lambda issuer: None)  # no test leaves loopback
    tenant, google, microsoft = uuid4(), Provider(kind="google"), Provider(kind="microsoft")
    for each in (google, microsoft):
        assert ProviderForm(
            {"client_id": "a", "secret": "b", "tenant": tenant}, provider=each
        ).is_valid()
    assert google.issuer == "https://accounts.google.com"
    assert microsoft.issuer == f"https://login.microsoftonline.com/{tenant}/v2.0"
