from datetime import datetime
from threading import Event
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from web.chat_page import ChatPage, expect_state

HOSTILE = "<img src=x onerror=\"document.title='owned'\"><script>document.title='owned'</script>"


def test_a_reply_streams_while_the_next_message_queues(chat, shared_model):
    rest = Event()
    shared_model.say("Once upon", rest, " a time.")
    first = chat.send("Tell me a story")
    expect_state(first, "streaming")
    expect(first.locator(".reply")).to_have_text("Once upon")
    second = chat.send("And another")
    expect_state(second, "queued")

    rest.set()
    expect_state(second, "done")
    expect(chat.turns.locator(".reply")).to_have_text(["Once upon a time.", "Noted, thank you."])


def test_a_rating_is_kept_changed_and_taken_back(page, shared_stack):
    chat = ChatPage(page).open(shared_stack.url)
    turn = chat.ask("Tell me a joke")
    pressed = turn.locator('[aria-pressed="true"]')
    for click, kept in ("Good reply", ["good"]), ("Bad reply", ["bad"]), ("Bad reply", []):
        turn.get_by_role("button", name=click).click()
        # A turn is stored after the rating before it.
        chat.ask("And another")
        page.reload()
        expect(turn.locator(".rating")).to_be_visible()
        expect(pressed).to_have_class([f"{name} quiet" for name in kept])


def test_a_reload_keeps_the_history_the_draft_and_a_running_reply(chat, shared_model):
    chat.ask("My dog is called Biscuit")
    rest = Event()
    shared_model.say("One,", rest, " two.")
    running = chat.send("Count to two")
    expect_state(running, "streaming")
    chat.message.fill("half a thou")

    chat.page.reload()
    expect(chat.turns.locator(".words")).to_have_text(["My dog is called Biscuit", "Count to two"])
    expect(chat.message).to_have_value("half a thou")
    rest.set()
    expect(chat.turns.locator(".reply")).to_have_text(["Noted, thank you.", "One, two."])


def test_older_turns_load_on_demand_and_memories_show_their_source(chat):
    said = ["My dog is called Biscuit", *(f"Filler {number}" for number in range(31))]
    for text in said:
        chat.page.keyboard.insert_text(text)
        chat.page.keyboard.press("Enter")
    said.append("What is my dog called?")
    answer = chat.ask(said[-1])

    chat.page.reload()
    expect(chat.turns.locator(".words")).to_have_text(said[-30:])
    answer.locator(".memories summary").click()
    memory = answer.locator(".memories li", has_text="Biscuit")
    expect(memory).to_contain_text("You said")
    at = datetime.fromisoformat(
        memory.locator("time").get_attribute("datetime").replace("Z", "+00:00")
    )
    expect(memory).to_contain_text(f"{at.astimezone(ZoneInfo('Asia/Tokyo')):%H:%M}")

    drawn = memory.element_handle()
    chat.page.press("#older", "Enter")
    expect(chat.turns.locator(".words")).to_have_text(said)
    expect(chat.page.locator("#older")).to_be_hidden()
    expect(chat.page.locator("#scroller")).to_be_focused()

    # Reading the history again redraws nothing that is the same.
    stamp = chat.turns.first.locator(".moment")
    stamp.evaluate("stamp => stamp.textContent = ''")
    chat.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(stamp).not_to_be_empty()
    assert drawn.evaluate("item => item.isConnected")


def test_a_queued_turn_and_a_running_reply_can_be_cancelled(chat, shared_model):
    shared_model.say("Well,", Event())
    running = chat.send("Think hard")
    expect_state(running, "streaming")
    queued = chat.send("Never mind this")
    expect_state(queued, "queued")

    queued.get_by_role("button", name="Cancel").click()
    expect(queued.locator(".stage")).to_have_text("Cancelled")
    expect_state(running, "streaming")
    running.get_by_role("button", name="Cancel").click()
    expect(running.locator(".stage")).to_have_text("Cancelled")
    expect(running.locator(".reply")).to_have_text("Well,")


def test_an_error_is_shown_and_the_turn_can_be_tried_again(chat, shared_model):
    shared_model.say(status=400, body={"error": {"message": "the GPU fell off"}})
    failed = chat.send("Hello")
    expect_state(failed, "error")
    expect(failed.locator(".failure")).to_contain_text("the GPU fell off")

    failed.get_by_role("button", name="Try again").click()
    expect(chat.turns.locator(".words")).to_have_text(["Hello", "Hello"])
    expect(chat.turns.last.locator(".reply")).to_have_text("Noted, thank you.")


def test_html_stays_text_and_only_safe_markdown_is_drawn(chat, shared_model):
    link = "[here](javascript:alert(1))"
    shared_model.say(f"**{HOSTILE}** {link}\n\n- 2 * 3 * 4\n- `<b>`\n\n```\n**raw**\n```")
    turn = chat.ask(HOSTILE)

    expect(turn.locator(".words")).to_have_text(HOSTILE)
    expect(turn.locator(".reply p")).to_have_text(f"{HOSTILE} {link}")
    expect(turn.locator(".reply li")).to_have_text(["2 * 3 * 4", "<b>"])
    expect(turn.locator(".reply pre")).to_have_text("**raw**")
    tags = turn.locator(".words *, .reply *").evaluate_all("all => all.map(one => one.localName)")
    assert tags == ["p", "strong", "ul", "li", "li", "code", "pre"]


def test_other_tabs_show_a_turn_only_in_the_same_session(chat, shared_stack):
    same = ChatPage(chat.page.context.new_page()).open(chat.page.url)
    other = ChatPage(chat.page.context.new_page()).open(f"{shared_stack.url}&session=other")
    chat.ask("Just between us")
    other.ask("Something else")

    expect(same.turns.locator(".words")).to_have_text(["Just between us"])
    expect(other.turns.locator(".words")).to_have_text(["Something else"])


def test_a_message_over_the_limit_stays_in_the_composer(chat):
    too_long = "a" * 100_001
    chat.message.fill(too_long)
    chat.message.press("Enter")

    expect(chat.page.locator("#composer-problem")).to_contain_text("Too long by 1:")
    assert chat.message.input_value() == too_long
    expect(chat.turns).to_have_count(0)


def test_the_world_is_live_and_health_names_every_node(chat):
    page = chat.page
    expect(page.locator("h1")).to_contain_text("Ada")
    expect(page.locator("#world")).to_have_attribute("data-body", "live")
    chat.ask("explore")
    start = page.get_attribute("#world", "data-x")
    expect(page.locator("#world")).not_to_have_attribute("data-x", start)
    expect(page.locator("#map .things text", has_text="living room")).to_be_visible()

    page.get_by_role("link", name="Health").click()
    expect(page.locator(".node")).to_contain_text(
        ["cnc", "mcc", "gce", "Body", "Voice", "Gateway", "igniter"]
    )
    expect(page.locator("#notice")).to_contain_text("Recall is by text alone")
    expect(page.locator("[data-node=mcc] dt")).to_contain_text(["Embedder"])
    expect(page.locator(".node dt", has_text="Home")).to_have_count(0)


def test_stop_latches_and_cancels_and_only_release_undoes_it(chat, shared_model):
    page = chat.page
    shared_model.say("As I was saying", Event())
    running = chat.send("Go on")
    expect_state(running, "streaming")

    page.dblclick("#stop")
    expect(running.locator(".stage")).to_have_text("Cancelled")
    page.reload()
    expect(page.locator("#stop-banner")).to_contain_text("Emergency stop is on")
    expect(chat.ask("explore").locator(".reply")).to_contain_text("emergency stop is on")

    page.click("#release")
    expect(page.locator("#stop-banner")).to_be_hidden()


def test_stop_is_on_the_screen_in_every_view_of_a_small_phone(chat):
    page = chat.page
    page.set_viewport_size({"width": 320, "height": 568})
    chat.ask("x" * 500)
    for view in ("memory", "world", "health", "chat"):
        page.click(f"nav [data-view={view}]")
        expect(page.locator(f"#{view}")).to_be_visible()
        expect(page.locator("#stop")).to_be_in_viewport(ratio=1)
    expect(chat.turns.locator(".words")).to_be_in_viewport()
    assert page.locator("#scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
