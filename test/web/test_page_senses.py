"""Voice, hearing and sight on the page, over HTTPS, with the real models."""

import shutil
from difflib import SequenceMatcher

import pytest
from playwright.sync_api import expect

from aurora.contracts.sense_settings import VISION_MODEL
from aurora.reasoning.embedded import is_installed
from support.pictures import red_ball, saved
from support.speech import needs_speech, piper
from support.stack import TOKEN
from web.chat_page import OFFLINE_FLAGS, ChatPage, expect_state

# Notes how loud each sound is that the page begins to play.
OVERHEAR = """
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) {
  played.push(this.buffer.getChannelData(0).reduce((most, next) => Math.max(most, next)));
  start.call(this, at);
};
"""
FIRST_USE_MS = 240_000
QUESTION = "Tell me a short story about the moon and the stars."


@pytest.fixture
def phone(browser, tmp_path):
    """Its microphone hears a question that Piper has spoken."""
    (question := tmp_path / "question.wav").write_bytes(piper()(QUESTION))
    flags = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={question}%noloop",
    ]
    launched = browser.browser_type.launch(
        executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS + flags
    )
    size = {"width": 390, "height": 800}
    page = launched.new_context(viewport=size, ignore_https_errors=True).new_page()
    problems = []
    page.on("pageerror", lambda error: problems.append(error.stack))
    page.add_init_script(OVERHEAR)
    yield page
    launched.close()
    assert problems == []


@needs_speech
@pytest.mark.skipif(not is_installed(), reason="the `embedded` extra is not installed")
@pytest.mark.timeout(600)
def test_a_spoken_question_is_answered_aloud_and_a_picture_outlasts_a_restart(
    phone, stack, model_server, tmp_path
):
    settings = {"gateway.https": True, "gateway.host": "127.0.0.1", "sight.model": VISION_MODEL}
    stack.start(**settings, **{"body.explore": False})
    url = f"https://127.0.0.1:{stack.port + 1}/?token={TOKEN}"
    assert url in stack.log.read_text()
    chat, body = ChatPage(phone).open(url), phone.locator("body")

    model_server.say("The moon is far away. ", "It is made of rock, and has no air at all. " * 4)
    phone.hover("#talk")
    phone.mouse.down()
    expect(body).to_have_attribute("data-face", "listening")
    expect(phone.locator("#talk-note")).to_contain_text("Let go")
    phone.wait_for_timeout(5000)
    phone.mouse.up()
    heard = phone.locator(".words").inner_text(timeout=FIRST_USE_MS)
    # Chromium records in real time, so a busy machine drops samples, and with them a word.
    assert SequenceMatcher(None, heard.lower(), QUESTION.lower()).ratio() > 0.6, heard
    expect(body).to_have_attribute("data-face", "speaking")
    expect(phone.locator("#talk-note")).to_be_hidden()
    assert phone.evaluate("played")[0] > 0.5
    phone.screenshot(path=tmp_path / "speaking.png")
    phone.click("#stop")
    assert body.get_attribute("data-face") == "resting"
    phone.click("#sound")

    (photo := tmp_path / "ball.png").write_bytes(saved(red_ball(), "PNG"))
    phone.set_input_files("#picture-file", photo)
    expect(phone.locator("#attachment")).to_be_visible()
    turn = chat.send("This is for Biscuit")
    expect(turn).to_have_attribute("data-state", "done", timeout=FIRST_USE_MS)
    expect(turn.locator(".reply")).to_contain_text("red")

    stack.kill()
    stack.start()
    chat.open(url)
    expect(turn.locator(".shown")).to_have_js_property("naturalWidth", 384)
    recalled = chat.send("What did I show you today?")
    expect_state(recalled, "done")
    for part in "red", "Biscuit", "in the simulated living room":
        expect(recalled.locator(".reply")).to_contain_text(part)
    expect(recalled.locator(".recalled")).to_be_visible()
    phone.screenshot(path=tmp_path / "recalled.png")
    phone.click('nav a[href="#/memory"]')
    expect(phone.locator(".episode .picture:visible")).to_have_count(1)
    phone.screenshot(path=tmp_path / "timeline.png")
