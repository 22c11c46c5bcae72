"""Fixtures for tests that use the built binary as an operator or a guest would."""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from harness import cli
from harness.browser import DESKTOP, PHONE, Problems, launch
from harness.fake_stripe import FakeStripe
from harness.live_site import LiveSite
from harness.mail import MailServer
from harness.server import Server, serving
from throwaway_postgres import Postgres

# As long as Playwright waits for an action. A busy machine takes many seconds to draw a long list.
expect.set_options(timeout=30_000)


@pytest.fixture
def staybnb(tmp_path):
    """staybnb(*arguments, status=0) runs a command in the test's own folder."""
    return partial(cli.run, cwd=tmp_path)


@pytest.fixture(scope="session")
def sample_server(tmp_path_factory):
    """One server on the sample catalogue, shared by all tests."""
    server = Server(tmp_path_factory.mktemp("sample"))
    yield server
    server.stop()


@pytest.fixture(scope="session")
def postgres():
    """One PostgreSQL, shared by all tests that do not kill it."""
    with Postgres() as server:
        yield server


@pytest.fixture
def engine():
    """What `serve` makes a new database with. `both_engines` overrides it, and so may a module."""
    return "sqlite"


@pytest.fixture
def serve(tmp_path_factory, engine, request):
    """serve(stays, *args, db=None, env=None) starts a server on listings or file paths."""
    makers = [request.getfixturevalue("postgres").new_database] if engine == "postgresql" else []
    with serving(tmp_path_factory.mktemp("servers"), *makers) as start:
        yield start


@pytest.fixture
def mail(tmp_path):
    with MailServer(tmp_path) as server:
        yield server


@pytest.fixture
def stripe():
    with FakeStripe() as fake:
        yield fake
    assert fake.faults == []


@pytest.fixture
def live_site(mail, stripe, serve):
    """live_site(*settings, cards=True) serves one stay with a mail server and a fake Stripe."""
    return partial(LiveSite, serve, mail, stripe)


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real catalogues beside the checkout."""
    folder = cli.CHECKOUT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def problems():
    return Problems()


@pytest.fixture
def new_page(browser, problems, serve):
    """new_page(**options) opens a page with cookies and storage of its own.

    It asks for `serve` so that pages close before the servers they talk to stop.
    """
    with ExitStack() as contexts:

        def open_page(**options):
            context = browser.new_context(**{"locale": "en-US", **DESKTOP, **options})
            contexts.callback(context.close)
            problems.guard(context)
            return context.new_page()

        yield open_page
        unexpected = problems.unexpected()
    assert not unexpected, "The browser reported:\n" + "\n".join(unexpected)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)
