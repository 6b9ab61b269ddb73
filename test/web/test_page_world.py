"""The map and the controls, against the real body."""

import json
import re

import pytest
from playwright.sync_api import expect

from web.chat_page import ChatPage

ZONE = "3.5 5.2 4.5 6"
NEEDLESS_WRITES = """() => new Promise((resolve) => {
    const found = [];
    new MutationObserver((changes) => {
        for (const { target, attributeName: name, oldValue } of changes) {
            const once = changes.filter((other) => other.target === target).length === 1;
            if (once && target.getAttribute(name) === oldValue) found.push(`${target.id} ${name}`);
        }
    }).observe(document, { subtree: true, attributeOldValue: true });
    setTimeout(() => resolve(found), 1100);
})"""

REDRAWN_FOR_A_LONGER_TRACK = """async () => {
    const { Body } = await import("/scripts/world/body.js");
    const { KNOWN_MAP, OVERLAY } = await import("/scripts/link/topics.js");
    const hear = new Map();
    const body = new Body({ subscribe: (topic, on) => hear.set(topic, on) }, { on() {} });
    hear.get(KNOWN_MAP)({ world: "flat", rows: ["..."] });
    const redrawn = [];
    for (const part of ["map", "remembered"]) body.on(part, () => redrawn.push(part));
    hear.get(OVERLAY)({ map: "flat", things: [], places: [], focus: [], track: [[0, 0]] });
    return redrawn;
}"""


@pytest.fixture(scope="module")
def stack_settings():
    return {"body.explore": False, "body.keep_out": ZONE}


class Wire:
    """Stands between the page and the gateway, notes what the page sends, and can cut the link."""

    def __init__(self, page):
        self.page, self.frames, self.sockets = page, [], []
        page.route_web_socket(re.compile(".*"), self._join)

    def _join(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def forward(frame):
            self.frames.append(json.loads(frame))
            server.send(frame)

        socket.on_message(forward)

    def velocities(self):
        sent = (f for f in self.frames if (f["op"], f["topic"]) == ("publish", "/body/teleop"))
        return [(d["linear"], d["angular"]) for d in (json.loads(f["msg"]["data"]) for f in sent)]

    def expect_driving(self, velocity):
        self.frames.clear()
        for _ in range(600):
            if self.velocities()[-3:] == [velocity] * 3:
                return
            self.page.wait_for_timeout(50)
        pytest.fail(f"the page sent {self.velocities()[-3:]}")

    def expect_quiet(self):
        expect(self.page.locator("#drive [data-held]")).to_have_count(0)
        self.page.wait_for_timeout(100)
        last = self.velocities()[-1:]
        self.frames.clear()
        self.page.wait_for_timeout(300)
        assert self.velocities() == []
        return last


@pytest.fixture
def wire(page, shared_stack, request):
    wire = Wire(page)
    ChatPage(page).open(f"{shared_stack.url}&session={request.node.name[:60]}")
    expect(page.locator("#world[data-mapped]")).to_have_attribute("data-body", "live")
    return wire


def test_timers_heartbeats_and_her_track_rewrite_nothing_that_is_unchanged(page, wire):
    expect(page.locator("[data-node=igniter]")).to_be_visible()
    # The map's first drawing may fall in one look. A timer's writes would be in all.
    assert [] in (page.evaluate(NEEDLESS_WRITES) for _ in range(4))
    assert page.evaluate(REDRAWN_FOR_A_LONGER_TRACK) == ["remembered"]


def test_a_click_sends_her_there_and_her_report_outlasts_a_reload(page, wire):
    # The zone's corners tell where a metre is on the screen.
    box = page.evaluate("""() => {
      const zone = document.querySelector("#map .zones path").getBBox();
      const map = document.querySelector("#map").getBoundingClientRect();
      return { x: map.x + zone.x, y: map.y + zone.y, metre: zone.width };
    }""")
    page.mouse.click(box["x"] - 0.7 * box["metre"], box["y"] - 0.3 * box["metre"])
    expect(page.locator(".words")).to_have_text("Go to (2.8, 6.3)")
    expect(page.locator("#map .goal")).to_be_visible()
    expect(page.locator("#map .route")).to_have_attribute("points", re.compile(","))

    report = page.locator('.turn[data-unasked][data-state="done"]')
    expect(report).to_have_count(1)
    said = report.locator(".reply").inner_text()
    expect(page.locator("#map-note")).to_have_text(said)
    place = [float(page.get_attribute("#world", f"data-{axis}")) for axis in "xy"]
    assert place == pytest.approx([2.8, 6.3], abs=0.25)
    page.reload()
    expect(report.locator(".reply")).to_have_text(said)
    expect(report.locator(".said")).to_be_hidden()


def test_she_drives_only_while_a_button_or_a_key_is_held(page, wire):
    start = page.get_attribute("#world", "data-x")
    page.hover('#drive [value="back"]')
    page.mouse.down()
    expect(page.locator("#activity")).to_contain_text("Driven by hand")
    expect(page.locator("#world")).not_to_have_attribute("data-x", start)
    page.mouse.move(5, 5)
    page.mouse.up()
    assert wire.expect_quiet() == [(0, 0)]

    page.keyboard.down("ArrowUp")
    page.keyboard.down("a")
    wire.expect_driving((0.3, 1))
    page.keyboard.up("ArrowUp")
    wire.expect_driving((0, 1))
    page.keyboard.up("a")
    assert wire.expect_quiet() == [(0, 0)]

    page.focus("#message")
    page.keyboard.down("w")
    assert wire.expect_quiet() == []


def test_whatever_could_hide_a_release_ends_the_drive(page, wire):
    for interrupt in (
        lambda: page.focus("#message"),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: page.keyboard.press("Meta"),
        lambda: wire.sockets[-1].close(),
    ):
        page.focus("#map-frame")
        page.keyboard.down("ArrowLeft")
        wire.expect_driving((0, 1))
        interrupt()
        wire.expect_quiet()
        expect(page.locator("#drive button").first).to_have_attribute("aria-disabled", "false")
        # The key is still down, and repeats.
        page.focus("#map-frame")
        page.keyboard.down("ArrowLeft")
        assert wire.expect_quiet() == []
        page.keyboard.up("ArrowLeft")


def test_the_keyboard_reaches_stop_release_and_each_view_at_once(page, wire):
    page.keyboard.insert_text("A draft")
    for view, inside in ("missions", "#missions"), ("chat", "#message"), ("memory", "#memory"):
        page.keyboard.press("Escape")
        expect(page.locator("nav [aria-current=page]")).to_be_focused()
        page.press(f"nav [data-view={view}]", "Enter")
        expect(page.locator(inside)).to_be_focused()
    for opener in map(page.locator, ["#filters-open", "#forget-open"]):
        opener.press("Enter")
        page.keyboard.press("Tab")
        page.keyboard.press("Escape")
        expect(opener).to_have_attribute("aria-expanded", "false")
        expect(opener).to_be_focused()
    page.press("#web-search", "Enter")
    page.keyboard.press("Escape")
    expect(page.locator("#web-note .off")).to_be_hidden()
    expect(page.locator("#web-search")).to_be_focused()
    expect(page.locator("#stop-banner")).to_be_hidden()

    page.press("#message", "Shift+Escape")
    expect(page.locator("#release:visible")).to_be_enabled()
    expect(page.locator("#map-note")).to_contain_text("Release the emergency stop")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#stop-banner")).to_be_hidden()
    expect(page.locator("#stop")).to_be_focused()
    expect(page.locator("#message")).to_have_value("A draft")


def test_a_typed_stop_gets_through_a_composer_that_cannot_send(page, wire, shared_stack):
    chat = ChatPage(page)
    chat.send("Explore")
    expect(page.locator("#world")).to_have_attribute("data-status", "moving")
    chat.open(f"{shared_stack.url}&session=../up")
    chat.message.fill("Ada, stop")
    expect(page.locator("#composer-problem")).to_contain_text("session name")
    page.click("#send", force=True)
    expect(page.locator("#world")).to_have_attribute("data-status", "stopped")


def test_the_panel_does_not_wait_for_the_map_of_a_body_that_has_gone(page, shared_stack):
    state = {"world": "w", "pose": {"x": 0, "y": 0, "yaw": 0}, "energy": 1, "status": "idle"}
    frame = {"op": "publish", "topic": "/body/state", "msg": {"data": json.dumps(state)}}
    told = []

    def dying_body(socket):
        def answer(text):
            if "/body/state" in text and not told:
                told.append(socket.send(json.dumps(frame)))

        socket.on_message(answer)

    page.route_web_socket(re.compile(".*"), dying_body)
    ChatPage(page).open(shared_stack.url)
    expect(page.locator("#no-body")).to_contain_text("Waiting for the map")
    expect(page.locator("#no-body")).to_contain_text("No body is connected")
