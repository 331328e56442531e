"""Browser tests are plain functions, not coroutines, and need the page built.

    def test_a_player_sees_the_roll(new_table):
        table = new_table("coc7", example="foot-chase")
        page = table.join("Aoi").open(PHONE, language="ja")
        table.gm.send("say", text="2D6")
        expect(page.get_by_role("log")).to_contain_text("2D6")
        check_screen(page, "roll")

A test fails if any of its pages logs an error, breaks the Content-Security-Policy or calls another host.
"""

import pytest

from takuroku_server.net.site import PAGE
from tests.browser.pages import Pages, chromium
from tests.browser.seats import Table


@pytest.fixture(scope="package")
def browser():
    """Playwright holds the thread's event loop while it runs, so it must be gone before an async test starts."""
    assert (PAGE / "app.js").exists(), "The page is not built. Run `make page`."
    with chromium() as browser:
        yield browser


@pytest.fixture
def pages(browser):
    with Pages(browser) as pages:
        yield pages
    assert not pages.problems


@pytest.fixture
def new_table(server, pages):
    def new_table(ruleset="coc7", *, server=server, **fields):
        return Table(server, pages, ruleset, **fields)

    return new_table


@pytest.fixture
def table(new_table):
    return new_table()
