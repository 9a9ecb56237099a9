"""A real OpenID Connect provider on loopback, behind TLS with a certificate of its own."""

import ssl
from threading import Thread

import httpx
import oidc_provider_mock
import pytest
import trustme
from django.test import Client
from werkzeug.serving import make_server

from sso.models import Provider


@pytest.fixture(scope="module")
def issuer(tmp_path_factory):
    """A client of the provider's own site."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(bundle := tmp_path_factory.mktemp("tls") / "authority.pem")
    server = make_server("127.0.0.1", 0, oidc_provider_mock.app(), threaded=True, ssl_context=tls)
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    address, trust = f"https://127.0.0.1:{server.port}", ssl.create_default_context(cafile=bundle)
    with (
        pytest.MonkeyPatch.context() as patch,
        httpx.Client(base_url=address, verify=trust, trust_env=False) as site,
    ):
        patch.setenv("REQUESTS_CA_BUNDLE", str(bundle))
        patch.setenv("no_proxy", "127.0.0.1")
        yield site
    server.shutdown()
    server.server_close()


@pytest.fixture
def provider(cast, issuer, visit):
    form = {"name": "Hill ID", "issuer": issuer.base_url, "client_id": "cp", "secret": "hush-hush"}
    path = f"/schools/{cast.school.pk}/sso/other/"
    assert visit(cast.administrator).post(path, form, format="multipart").status_code == 302
    return Provider.objects.get()


@pytest.fixture
def callback_for(provider, issuer):
    """Sets out from a browser, and signs in at the provider. Returns where it is sent back to."""

    def go(browser, subject, *, query="", **claims):
        issuer.put(f"/users/{subject}", json=claims).raise_for_status()
        away = browser.get(f"/sso/{provider.pk}/{query}")["Location"]
        assert "code_challenge=" in away
        return issuer.post(away, data={"sub": subject}).headers["Location"]

    return go


@pytest.fixture
def arrive(callback_for):
    """The whole flow, in a new browser."""

    def go(subject, **claims):
        browser = Client()
        browser.page = browser.get(callback_for(browser, subject, **claims), follow=True)
        return browser

    return go
