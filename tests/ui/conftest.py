"""Playwright is imported only by the tests that drive the page."""

from contextlib import ExitStack

import pytest


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(browser, expect):
    """Opens a server's page in a window of its own."""
    errors = []
    with ExitStack() as windows:

        def visit(server, width=1280, height=720, **options):
            window = browser.new_context(viewport={"width": width, "height": height}, **options)
            page = windows.enter_context(window).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(server.address)
            expect(page.locator("#population")).not_to_be_empty()
            return page

        yield visit
    assert errors == []


@pytest.fixture
def page(visit, server):
    return visit(server)
