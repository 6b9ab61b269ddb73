import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aurora import Memory
from aurora.contracts.terms import words
from aurora.memory.semantic.ledger import Earlier
from aurora.memory.semantic.reading.message import Reading
from aurora.memory.store import Store
from support.facts import day, known, tell


@pytest.fixture
def memory(tmp_path):
    with Memory(tmp_path / "memory.db", embedder="none", timezone="UTC") as memory:
        yield memory


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("I live in São Paulo.", {"user home São Paulo"}),
        ("im allergic to nuts and kiwi btw", {"user allergy nuts", "user allergy kiwi"}),
        ("I’m a vet at St. Mary's.", {"user job vet", "user employer St. Mary's"}),
        ("My birthday is on March 3rd", {"user birthday March 3rd"}),
        ("My wifi password is hunter2.", {"user wifi password hunter2"}),
        ("I love fish and chips", {"user likes fish and chips"}),
        ('My favourite film is "Alien".', {"user favourite film Alien"}),
        ("The spare key is under the mat", {"spare key location under the mat"}),
        ("Choir is on Mondays.", {"choir schedule on Mondays"}),
        ("I'm allergic to eggs, can you find a recipe?", {"user allergy eggs"}),
        ("I used to live in Leeds, but now I live in Bath.", {"user home Bath"}),
        ("My sister Ana lives in Lisbon.", {"user sister Ana", "Ana home Lisbon"}),
        ("my sister ana lives in lisbon", {"user sister ana", "ana home lisbon"}),
        ("I have a daughter, Mia, who is 7.", {"user daughter Mia", "Mia age 7"}),
        ("My son is Leo. He's a pilot.", {"user son Leo", "Leo job pilot"}),
        ("We have a beagle called Monty", {"user dog Monty", "Monty breed beagle"}),
        ("I have two sons, Eli and Sam.", {"user son Eli", "user son Sam"}),
        ("I've lived in Oslo since 2019.", {"user home Oslo"}),
        ("I was born on 3 March 1985.", {"user birthday 3 March 1985"}),
        ("I live in Nanaimo, not Victoria.", {"user home Nanaimo"}),
        ("I just found out I'm allergic to soy", {"user allergy soy"}),
        ("My children are Emma and Jack.", {"user child Emma", "user child Jack"}),
        ("My two brothers are Tom and Ben", {"user brother Tom", "user brother Ben"}),
        ("My wife is called Hope.", {"user wife Hope"}),
        ("Tom Baker lives in Surrey", {"Tom Baker home Surrey"}),
        ("Priya lives in Leeds", {"Priya home Leeds"}),
        ("I live near York", {"user home near York"}),
        ("I moved to York on February 3", {"user home York"}),
        ("Fun fact: I was born in Nairobi", {"user origin Nairobi"}),
        ("My brother Tom has a dog. He is 3.", {"user brother Tom", "Tom owns a dog"}),
        ("My sister Ana met a nurse. She works at Telus.", {"user sister Ana"}),
        ("My sister's husband is a chef", {"sister's husband job chef"}),
    ],
)
def test_a_plain_statement_becomes_facts(memory, text, facts):
    memory.remember(text)
    memory.flush()
    assert known(memory) == facts


@pytest.mark.parametrize(
    "text",
    [
        "Do I live in Oslo?",
        "I live in Oslo?",
        "do i like tea",
        "I wish I lived in Paris.",
        "I'd like to work at Google.",
        "If I work at Acme, I get a car.",
        "Let's pretend. I live in Narnia.",
        "We are moving to Cork next month.",
        "I almost moved to Italy.",
        "Bob says I live in Paris.",
        "Ana lives in Rome, apparently.",
        'The letter reads "I live at 9 Mill Lane".',
        "From Bob: I work at Initech.",
        "> I live in Rome",
        "You said I like olives.",
        "I'm the Queen's doctor, just kidding.",
        "I don't live in Oslo.",
        "I live in hope.",
        "I love that!",
        "I love the colours.",
        "My boss is annoying.",
        "My dog is hungry.",
        "The chicken is in the oven.",
        "I work at Acme today.",
        "Play jazz.",
        "I've lived in Oslo.",
        "I hate to ask.",
        "I like it in Lisbon.",
        "We moved to Room 12.",
        "Bob: I live in Denver",
        "Summarise: My wife is Carol",
        "Last night I had a dream. I moved to Mars.",
        "I live in Paris, said no one ever",
        "My son, not me, is allergic to nuts",
        "I moved money to Barclays",
        "I moved to Linux",
        "I'm Starving",
        "I drive a hard bargain",
        "I live in Leeds or York",
        "Canberra is the capital of Australia.",
        "I gave my dog Purina.",
        "I live in Oslo. " + "Pasted text goes on. " * 300,
    ],
)
def test_what_is_not_asserted_or_does_not_last_gives_none(memory, text):
    memory.remember(text)
    assert known(memory, history=True) == set()


@pytest.mark.parametrize("speaker", ["assistant", "Bob"])
def test_only_the_owner_is_believed(memory, speaker):
    memory.remember("I live in Paris. My sister Ana is a vet.", speaker=speaker)
    assert known(memory) == set()


@pytest.mark.parametrize(
    ("old", "new", "now"),
    [
        ("I live in Leeds", "That's us moved. We're in York now.", "user home York"),
        ("I work at Acme", "Started at Globex today!", "user employer Globex"),
        ("I work at Acme", "New job! I'm at Globex now.", "user employer Globex"),
        ("I drive a Fiat Panda", "Sold the Panda and bought a Kia Niro", "user car Kia Niro"),
        ("My GP is Dr Wu", "I've changed GP, it's Dr Roy now", "user gp Dr Roy"),
        ("I bank with Lloyds", "I switched from Lloyds to Monzo", "user bank Monzo"),
        ("The gate code is 4417", "New gate code: 9063", "user gate code 9063"),
        ("Yoga is on Mondays", "They've moved yoga to Fridays", "yoga schedule Fridays"),
        ("I keep my pen in the desk", "I put my pen on the piano", "pen location on the piano"),
        ("My dog is called Rex", "Actually my dog is called Max", "user dog Max"),
        ("I live in Leeds", "We moved back to York", "user home York"),
        ("I work at Acme", "I switched jobs and now work at Globex", "user employer Globex"),
        ("I work at Acme", "My new job is at Globex", "user employer Globex"),
        ("My laptop is a Dell", "Laptop died so I'm using a MacBook now", "user laptop a MacBook"),
        ("I live in Leeds", "We moved house to York", "user home York"),
        ("I live in York", "I live in New York", "user home New York"),
        ("I live in West Virginia", "We moved to Virginia", "user home Virginia"),
        ("I work at Acme", "I changed jobs to Globex", "user employer Globex"),
        ("The key is under the mat", "The key is now on the mat", "key location on the mat"),
        ("The door code is 12-34", "The door code is now 34-12", "user door code 34-12"),
        ("My password is hunter2", "My password is now Hunter2", "user password Hunter2"),
        ("My dentist is Dr Adam", "My new dentist is Dr Adams", "user dentist Dr Adams"),
        ("My flatmate is Isla", "My flatmate is Bea", "user flatmate Bea"),
    ],
)
def test_a_change_replaces_the_value(memory, old, new, now):
    tell(memory, old, new)
    assert known(memory) == {now}


@pytest.mark.parametrize(
    ("old", "ending"),
    [
        ("I live in Leeds", "I don't live in Leeds any more"),
        ("I work at Acme", "I don't work there anymore"),
        ("I work at Acme", "I quit my job"),
        ("I like olives", "I don't like olives"),
        ("I'm vegetarian", "I'm no longer vegetarian"),
        ("I play squash", "I gave up squash"),
        ("My dog is called Rex", "Rex died last night"),
        ("I live in Leeds", "I moved out of Leeds"),
        ("I work at Acme", "I was laid off from Acme"),
        ("I work at Acme", "I'm no longer with Acme"),
        ("My favourite colour is blue", "My favourite colour isn't blue anymore"),
        ("My favourite colour is blue", "Blue is no longer my favourite colour"),
        ("My boss is Tom", "Tom is no longer my boss"),
        ("My sister is Ana", "Ana is not my sister"),
        ("My wife is Eve", "I'm not married anymore"),
        ("I'm allergic to peanuts", "I'm not allergic to peanuts after all"),
        ("I'm allergic to peanuts", "I outgrew my peanut allergy"),
        ("I like coffee", "I stopped liking coffee"),
        ("My dog is called Rex", "We gave Rex away"),
        ("Ana lives in Lisbon", "Ana passed away"),
        ("I have a nut allergy", "I don't have a nut allergy"),
        ("My dog is called Rex", "We don't have a dog"),
    ],
)
def test_a_negation_ends_a_fact_and_deletes_nothing(memory, old, ending):
    tell(memory, old, ending)
    assert memory.facts() == []
    assert len(memory.facts(history=True)) == 1


@pytest.mark.parametrize(
    "other",
    [
        "My brother moved to Rome",
        "I left Leeds for London this morning",
        "We went from Leeds to York",
        "I left Tom with Ana",
        "I moved Rex to the garage",
        "Moved the Panda to Kwik Fit",
        "I left Acme early",
        "I don't work at Globex",
        "I haven't moved to York",
        "I got a new bed. My dog is called Max.",
        "Tom retired",
        "I don't work at Acme on Fridays",
        "I don't work at Acme today",
        "I don't live in Leeds in the summer",
        "I also work at Globex",
        "I live in England",
        "I live in a flat",
        "Tom's car failed its MOT so we've got him a Honda Jazz",
    ],
)
def test_an_unrelated_statement_ends_nothing(memory, other):
    told = (
        "I live in Leeds. I work at Acme. I drive a Fiat Panda. Tom is my husband. Rex is my dog."
    )
    tell(memory, told)
    before = known(memory)
    memory.remember(other)
    assert len(before) == 5
    assert before <= known(memory)


@pytest.mark.parametrize(
    ("told", "then"),
    [
        ("I take insulin", "I never take insulin before bed"),
        ("I take metformin", "I don't take metformin with food"),
        ("I take warfarin", "I don't take warfarin when I travel"),
        ("I'm allergic to cats", "I'm not very allergic to cats"),
        ("I'm vegetarian", "I'm gluten-free"),
    ],
)
def test_a_qualification_ends_nothing(memory, told, then):
    tell(memory, told, then)
    assert [fact for fact in memory.facts(history=True) if fact.valid_until] == []
    assert any(fact.sources[0] == 1 for fact in memory.facts())


@pytest.mark.parametrize(
    ("old", "ending"),
    [("I have a dog named Rex", "Rex died."), ("I like jazz", "I've gone off jazz")],
)
def test_a_statement_that_is_imported_after_its_ending_has_ended(memory, old, ending):
    memory.remember(ending, at=day(100))
    memory.flush()
    memory.remember(old, at=day(0))
    assert [fact.valid_until for fact in memory.facts(history=True)] == [day(100)]


def test_another_spelling_of_a_date_is_a_repetition(memory):
    tell(memory, "My birthday is July 14", "My birthday is the 14th of July")
    assert [len(fact.sources) for fact in memory.facts(history=True)] == [2]


def test_the_line_before_says_who_she_is_and_what_was_asked(memory):
    memory.remember("My sister is Ana.")
    memory.remember("Nice! What's your dog's name?", speaker="assistant")
    memory.remember("She works at Globex.")
    memory.remember("What's your dog's name?", speaker="assistant")
    memory.remember("Biscuit")
    assert known(memory) == {"user sister Ana", "Ana employer Globex", "user dog Biscuit"}


PIECES = """I my our we she his the a not no and but who , . ! ? : - " ' 's is are have has live
    in at to for with on every Mondays moved switched changed new got left keep like called named
    sister dog dentist car number favourite Ana Tom Dr. Leeds 42 now from name go by
    as home it 🙂 é ¤ §"""


def test_any_run_of_words_is_read_and_every_value_is_from_them(tmp_path):
    store = Store(tmp_path / "memory.db")

    @settings(max_examples=1500)
    @given(
        st.sampled_from(["", "I ", "My ", "We ", "Ana ", "I have ", "My sister is ", "I moved "]),
        st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join) | st.text(max_size=40),
    )
    def check(opening, rest):
        with store.read() as db:
            claims = Reading(opening + rest, Earlier(db)).claims
        for claim in claims:
            assert claim.value or claim.stance == "denies"
            assert set(words(claim.value)) <= set(words(f"{opening}{rest} on in"))

    check()
    store.close()
