import pytest

from aurora import AuroraError
from support.commands import memory, memory_json, remembered


def facts(*options):
    return [fact["statement"] for fact in memory_json("facts", *options)]


@pytest.fixture(autouse=True)
def a_move():
    memory("add", "I live in Vancouver. My sister Ana is a vet.", "--at", "2025-01-10")
    memory("add", "We moved to Victoria", "--at", "2025-08-03")


def test_facts_are_listed_for_now_for_then_and_by_alias():
    assert facts() == ["You live in Victoria", "Your sister is Ana", "Ana is a vet"]
    assert facts("live", "--at", "2025-03-01") == ["You lived in Vancouver"]
    assert facts("my sister") == ["Your sister is Ana", "Ana is a vet"]
    assert "2025-01-10 to 2025-08-03" in memory("facts", "--history").stdout


def test_a_fact_shows_its_versions_and_the_words_behind_them():
    shown = memory("fact", memory_json("facts")[0]["id"]).stdout
    assert shown.index("You lived in Vancouver") < shown.index("You live in Victoria")
    assert "We moved to Victoria" in shown


def test_a_correction_takes_the_place_of_the_wrong_value_in_time():
    memory("fact", memory_json("facts")[0]["id"], "--correct", "Nanaimo")
    old, new = memory_json("facts", "live", "--history")
    assert (old["value"], new["value"]) == ("Vancouver", "Nanaimo")
    assert new["valid_from"] == old["valid_until"] == "2025-08-03T00:00:00+00:00"
    assert memory_json("search", "Where do I live?")[0]["text"] == "Correction: I live in Nanaimo."


def test_a_deleted_fact_stays_away_and_its_words_stay():
    memory("fact", memory_json("facts")[0]["id"], "--delete")
    memory("reflect", "--no-model")
    assert facts("live") == ["You live in Vancouver"]
    assert "We moved to Victoria" in remembered()


def test_a_conflict_is_listed_and_settled():
    memory("add", "I live in Nanaimo", "--at", "2025-08-04")
    [conflict] = memory_json("conflicts")
    with pytest.raises(AuroraError, match="Only one of these"):
        memory("conflicts", conflict["id"], "--keep", "both")
    memory("conflicts", conflict["id"], "--keep", "old")
    assert (facts("live"), memory_json("conflicts")) == (["You live in Victoria"], [])


def test_a_pin_shows_on_the_episode_and_its_fact():
    memory("pin", 2)
    assert memory_json("show", 2)["pinned"]
    assert memory_json("facts")[0]["pinned"]
    memory("pin", 2, "--off")
    assert not memory_json("show", 2)["pinned"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["fact", 99], "no fact 99"),
        (["fact", 1, "--correct", "  "], "value"),
        (["fact", 1, "--correct", "x", "--delete"], "either"),
        (["pin", 99], "no episode 99"),
        (["conflicts", 1], "--keep"),
        (["conflicts", 1, "--keep", "new"], "no open conflict 1"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    with pytest.raises(AuroraError, match=cause):
        memory(*words)
