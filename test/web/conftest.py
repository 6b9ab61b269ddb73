import shutil
import socket

import pytest
from playwright.sync_api import expect, sync_playwright

from fakes.model_server import ModelServer
from support.stack import Stack
from web.chat_page import OFFLINE_FLAGS, ChatPage
from web.memory_page import MemoryPage

PATIENCE_MS = 30_000


# Playwright runs an event loop while it is open. With session scope, that loop would break
# every later test that calls asyncio.run.
@pytest.fixture(scope="module")
def browser():
    # The shell draws no window of its own for each test, which costs more than the page does.
    executable = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if executable is None:
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=OFFLINE_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A tab with empty storage. A script error or a policy violation in it fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB")
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    problems = []

    def on_console(message):
        # Tests refuse tokens and kill servers on purpose, and the browser logs each such request.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not expected:
            problems.append(message.text)

    page.on("console", on_console)
    page.on("pageerror", lambda error: problems.append(error.stack))
    yield page
    context.close()
    assert problems == []


@pytest.fixture(scope="module")
def shared_model():
    server = ModelServer()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def stack_settings():
    """A module overrides this to change its shared stack."""
    return {}


@pytest.fixture(scope="module")
def shared_stack(browser, shared_model, stack_settings, tmp_path_factory):
    """One running stack for a module. Such a module must not start another: they would meet."""
    folder = tmp_path_factory.mktemp("shared")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = {
        "model.url": shared_model.url,
        "embedder.model": "none",
        "persona.name": "Ada",
        "owner.timezone": "Asia/Tokyo",
    }
    stack = Stack(port, folder / "stack.log", settings | stack_settings)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("AURORA_HOME", str(folder / "home"))
            patch.chdir(folder)
            stack.start()
        yield stack
    finally:
        stack.stop()


@pytest.fixture
def chat(page, shared_stack, shared_model, request):
    """The page, connected to the shared stack, in a session of this test's own."""
    shared_model.scripts.clear()
    return ChatPage(page).open(f"{shared_stack.url}&session={request.node.name[:60]}")


@pytest.fixture
def memory(chat):
    return MemoryPage(chat.page)
