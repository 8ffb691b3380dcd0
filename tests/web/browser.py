"""Fixtures that drive the site in Chromium, and check each page that they are shown."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.db import connection
from playwright.sync_api import sync_playwright

from judge.web.background.running import run_tasks
from judge.web.submissions import queue
from tests.web.world import PASSWORD

_LOOKS = {"light": (1280, 860), "dark": (375, 740)}  # the dark one is on a phone


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    # Playwright keeps an event loop in this thread, in which Django would refuse queries.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def working(transactional_db, worker):
    """Judges, and does the background tasks, in a thread for as long as the test runs."""
    stop = threading.Event()

    def work():
        while not stop.is_set():
            worker.step()
            run_tasks()
            queue.arrival.wait(0.05)
            queue.arrival.clear()
        connection.close()

    (thread := threading.Thread(target=work)).start()
    yield
    stop.set()
    thread.join()


@pytest.fixture
def visitor(browser, live_server):
    """Opens a browser of its own for a user or a stranger. No script may fail or be blocked."""
    contexts, errors = [], []

    def visitor(user=None):
        contexts.append(context := browser.new_context(base_url=live_server.url))
        page = context.new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda it: "Content Security" in it.text and errors.append(it.text))
        page.on("dialog", lambda dialog: dialog.accept())
        if user:
            log_in(page, user.username)
        return page

    yield visitor
    for context in contexts:
        context.close()
    assert errors == []


def log_in(page, username, password=PASSWORD):
    page.goto("/login/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("button", name="Log out").wait_for()


def check(page, name):
    """Asserts that a page passes axe and fits its window, light on a desk and dark on a phone.

    With JUDGE_SCREENSHOTS set to a folder, both are saved there to be looked at.
    """
    for scheme, (width, height) in reversed(_LOOKS.items()):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("JUDGE_SCREENSHOTS"):
            page.screenshot(
                path=Path(folder, f"{name}-{scheme}.png"), full_page=True, caret="initial"
            )
        report = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert not report.violations_count, f"{name}, {scheme}: {report.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{name} is too wide"
