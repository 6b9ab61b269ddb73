"""Facts, graph, conflicts, summaries and reports. One module, so that they share a stack."""

from itertools import combinations, product

from playwright.sync_api import expect

from web.chat_page import ChatPage
from web.memory_page import HOSTILE, PHONE, MemoryPage, Tap

FAMILY = ["My sister Ana lives in Lisbon", "Ana's husband is Tom"]
NAMES = ["".join(parts) for parts in product("BDFGKLMNRT", "aeiou", ["ldo", "nka", "rvin"])]
OUTLINES = """shapes => shapes.map((shape) => shape.getBoundingClientRect().toJSON())"""


def press(root, name):
    root.get_by_role("button", name=name, exact=True).press("Enter")


def test_a_fact_shows_its_versions_and_words_and_follows_the_chat(chat, memory):
    page = chat.page
    memory.open("facts")
    expect(page.locator("#facts > .note")).to_contain_text("Tell Ada something plain")
    memory.tell(f"I live in Vancouver. {HOSTILE}", FAMILY[0])
    chat.ask("We moved to Victoria")
    expect(page.locator("#facts h3")).to_contain_text(["You", "Ana · my sister"])

    fact = memory.open_fact("Victoria")
    expect(memory.fact("Vancouver")).to_have_count(0)
    expect(fact.locator(".value")).to_have_text(["Victoria", "Vancouver"])
    # It was said on 1 March in UTC, and on the next day in Tokyo.
    expect(fact.locator(".version .held")).to_contain_text(["Since", "2 Mar 2024 –"])
    expect(fact.locator(".confidence").first).to_contain_text("% sure")
    expect(fact.locator(".version li p")).to_contain_text(["We moved to Victoria", HOSTILE])
    expect(fact.locator("img")).to_have_count(0)

    page.check("#fact-former")
    page.fill("#fact-filter", "vancouver")
    expect(memory.statements).to_have_text(["You lived in Vancouver"])
    page.uncheck("#fact-former")
    expect(page.locator("#facts > .note")).to_contain_text("No fact has those words")


def test_correcting_and_pinning_by_keyboard(memory):
    page = memory.page
    memory.tell("I live in Vancouver")
    memory.open("facts")
    fact = memory.open_fact("Vancouver")
    press(fact, "Correct")
    page.keyboard.press("Escape")
    expect(fact.get_by_role("button", name="Correct")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.insert_text("Nanaimo")
    page.keyboard.press("Enter")
    expect(memory.statements).to_have_text(["You live in Nanaimo"])

    fact = memory.fact("Nanaimo")
    expect(fact.locator(".heading")).to_be_focused()
    press(fact, "Pin")
    expect(fact.get_by_role("button", name="Unpin")).to_be_focused()

    memory.turn_to("timeline")
    pin = memory.row("Nanaimo").get_by_role("button", name="Pin:")
    expect(pin).to_have_attribute("aria-pressed", "true")
    pin.press("Enter")
    expect(pin).to_have_attribute("aria-pressed", "false")
    assert not memory.request("facts")["facts"][0]["pinned"]


def test_deleting_leaves_the_words_unless_they_are_to_be_forgotten(chat, memory):
    page = chat.page
    page.set_viewport_size(PHONE)
    memory.tell("I live in Vancouver")
    chat.ask("I'm allergic to peanuts")
    memory.open("facts")

    fact = memory.open_fact("Vancouver")
    press(fact, "Delete")
    expect(fact.get_by_role("button", name="Cancel")).to_be_focused()
    press(fact, "Delete")
    expect(memory.statements).to_have_text(["You are allergic to peanuts"])

    fact = memory.open_fact("peanuts")
    press(fact, "Delete")
    fact.get_by_label("Forget the words behind it too").check()
    expect(fact.locator(".decision")).to_contain_text("2 memories would go for good")
    page.click("#stop", trial=True)
    assert memory.fits("#facts")
    press(fact, "Delete and forget")
    expect(memory.report).to_contain_text("forgot 2 memories")
    expect(chat.turns).to_have_count(0)
    assert "peanuts" not in page.content() + memory.stored_in_browser()
    memory.turn_to("timeline")
    expect(memory.texts).to_have_text(["I live in Vancouver"])


def test_conflicts_are_counted_in_every_view_and_settled(chat, memory):
    page = chat.page
    waiting = page.locator("nav .waiting")
    memory.tell("My birthday is 3 May", "My dog is called Biscuit")
    memory.tell("My birthday is 9 June", at="2024-03-02T20:00Z")
    memory.tell("My dog is called Rex", at="2024-03-02T21:00Z")
    memory.return_to_tab()
    expect(waiting).to_have_text("2 to settle")

    memory.open("conflicts")
    birthday = page.locator(".conflict", has_text="birthday")
    expect(birthday.locator("li p")).to_have_text(["My birthday is 3 May", "My birthday is 9 June"])
    expect(birthday.get_by_role("button")).to_have_text(["Keep “3 May”", "Keep “9 June”"])
    press(birthday, "Keep “3 May”")
    expect(waiting).to_have_text("1 to settle")
    expect(page.locator(".conflict")).to_have_count(1)
    expect(page.locator(".conflict")).to_be_focused()
    press(page, "Both are true")
    expect(page.locator("#conflicts .note")).to_contain_text("Nothing to settle")
    expect(waiting).to_be_hidden()
    values = {fact["value"] for fact in memory.request("facts")["facts"]}
    assert values == {"3 May", "Biscuit", "Rex"}


def test_the_graph_is_walked_by_keyboard_and_drops_what_is_forgotten(memory):
    page = memory.page
    memory.tell(*FAMILY)
    memory.open("graph")
    expect(page.locator(".entity .name")).to_contain_text(["You", "Ana", "Tom"])
    expect(page.locator(".edge text")).to_contain_text(["sister", "husband"])

    page.locator(".entity[tabindex='0']").press("ArrowRight")
    expect(page.locator(".entity:focus .aliases")).to_have_text("my sister")
    page.keyboard.press("Enter")
    expect(page.locator("#entity-name")).to_have_text("Ana: 3 facts")
    expect(memory.open_fact("Lisbon").locator("li p")).to_have_text([FAMILY[0]])

    memory.request("forget", phrase="husband")
    memory.return_to_tab()
    expect(page.locator("#entity-name")).to_have_text("Ana: 2 facts")
    expect(page.locator("#graph")).not_to_contain_text("Tom")
    page.keyboard.press("Escape")
    expect(page.locator("#entity")).to_be_hidden()
    expect(page.locator(".entity:focus .name")).to_have_text("Ana")


def test_many_facts_are_paged_and_their_graph_stays_readable_on_a_phone(memory):
    page = memory.page
    page.set_viewport_size(PHONE)
    friends, partners = NAMES[:55], NAMES[55:110]
    memory.tell(
        *(f"My friend {friend} is vegan" for friend in friends),
        *(f"{one}'s husband is {other}" for one, other in zip(friends, partners, strict=True)),
    )
    total = memory.request("facts")["total"]
    memory.open("facts")
    expect(memory.statements).to_have_count(100)
    page.press("#facts .more", "Enter")
    expect(memory.statements).to_have_count(total)
    expect(page.locator("#facts .more")).to_be_hidden()

    memory.turn_to("graph")
    expect(page.locator(".entity")).to_have_count(111)
    for one, other in combinations(page.locator(".entity, .edge text").evaluate_all(OUTLINES), 2):
        beside = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert beside or one["bottom"] <= other["top"] or other["bottom"] <= one["top"]
    assert min(name["height"] for name in page.locator(".name").evaluate_all(OUTLINES)) >= 11
    assert memory.fits("#memory")

    page.fill("#graph-filter", partners[-1].lower())
    expect(page.locator(".entity .name")).to_have_text(["You", friends[-1], partners[-1]])


def test_errors_lock_nothing_and_a_reconnection_reads_again(page, shared_stack):
    tap = Tap(page)
    tap.rewrites["facts"] = lambda reply: reply.update(error="The disk is full.")
    ChatPage(page).open(f"{shared_stack.url}&session=errors#/memory/facts")
    memory = MemoryPage(page)
    expect(page.locator("#facts > .note")).to_contain_text("The disk is full.")
    memory.tell("I live in Vancouver")
    tap.rewrites.clear()
    press(page, "Try again")

    fact = memory.open_fact("Vancouver")
    press(fact, "Correct")
    # Too long for the robot, which the field would have prevented.
    fact.get_by_label("Home").evaluate("field => field.value = 'x'.repeat(81)")
    press(fact, "Save")
    expect(memory.report).to_contain_text("That did not finish.")
    expect(fact.get_by_role("button", name="Save")).to_be_enabled()

    # The number of episodes stays the same, so only the reconnection can reveal this.
    memory.request("delete_fact", id=memory.request("facts")["facts"][0]["id"])
    tap.cut_first_socket()
    expect(page.locator("#facts > .note")).to_contain_text("No facts yet")


def test_a_dry_run_a_reflection_its_summaries_and_bringing_back(memory):
    page = memory.page
    memory.open("reports")
    expect(page.locator("#reports > .note")).to_contain_text("No reports yet")
    # An empty reply fades after two weeks of use, and one reflection counts at most a week.
    reply = {"text": "So it is.", "speaker": "assistant", "channel": "web"}
    replies = [reply | {"at": f"2024-03-{day:02}T03:00Z"} for day in range(1, 18)]
    for some in replies[:3], replies[3:10]:
        memory.request("import", records=some)
        memory.request("reflect", use_model=False)
    memory.request("import", records=replies[10:])
    memory.tell(f"We won the quiz in Leeds {HOSTILE}", at="2024-03-24T20:00Z")

    report = page.locator(".reflection").first
    press(page, "Dry run")
    expect(report.locator("summary")).to_contain_text("Dry run")
    expect(report.locator("li p")).to_have_text(["So it is."] * 3)
    expect(page.locator("#memory-count")).to_have_text("18 memories")

    press(page, "Reflect now")
    expect(report.locator("[data-number=in_dumps] dd")).to_have_text("3")
    expect(page.locator("#memory-count")).to_have_text("15 memories")
    expect(page.locator("#reports")).not_to_contain_text("Dry run")
    # This fails if either content security policy refuses a plot.
    assert report.locator("img").first.evaluate("plot => plot.decode().then(() => true)")

    press(report, "Bring these back…")
    expect(page.locator("#revive-sample li")).to_have_count(3)
    page.locator("#revive").get_by_label("Up to").fill("2024-03-02")
    expect(page.locator("#revive-confirm")).to_be_hidden()
    press(page, "Show what would return")
    press(page, "Bring back 2 memories")
    expect(page.locator("#memory-count")).to_have_text("17 memories")
    expect(page.locator("#revive-open")).to_be_focused()

    memory.turn_to("summaries")
    titles, newest = page.locator(".summary h3"), page.locator(".summary").first
    expect(titles).to_contain_text(["March 2024"])
    press(newest, "Its weeks")
    press(newest, "Its days")
    expect(titles).to_have_text(["Monday, 25 March 2024 Novel"])
    press(newest, "Sources")
    expect(newest.locator("li p")).to_contain_text([HOSTILE])
    expect(newest.get_by_role("button", name="Hide the sources")).to_be_focused()
    expect(newest.locator("img")).to_have_count(0)

    memory.request("forget", phrase="quiz")
    memory.return_to_tab()
    expect(page.locator("#summaries")).not_to_contain_text("quiz")


def test_a_run_begun_elsewhere_is_followed_and_a_plot_runs_nothing(page, shared_stack):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" onload="top.document.title='owned'"/>"""

    def under_way(reply):
        reply["result"]["running"] = "Summarising"
        for reflection in reply["result"]["reflections"]:
            reflection["plots"] = [{"title": HOSTILE, "svg": svg}]

    tap = Tap(page)
    tap.rewrites["reflections"] = under_way
    ChatPage(page).open(f"{shared_stack.url}&session=elsewhere")
    memory = MemoryPage(page)
    memory.request("reflect", use_model=False)
    memory.open("reports")
    expect(page.locator("#reflect-step")).to_have_text("Summarising…")
    expect(page.locator("#reflect-now")).to_be_disabled()
    expect(page.locator(".plots > *")).to_have_attribute("alt", HOSTILE)
    page.locator(".plots img").evaluate("plot => plot.decode()")
    expect(page).to_have_title("Ada · elsewhere")

    memory.request("reflect", use_model=False)
    tap.rewrites.clear()
    expect(page.locator(".reflection")).to_have_count(2)
    expect(page.locator("#reflect-now")).to_be_enabled()
