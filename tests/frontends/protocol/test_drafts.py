import pytest


def values(rpc, spec):
    return {field["key"]: field["value"] for field in rpc("fields", spec=spec)}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("extends: fan  # mine", "extends: fan  # mine\ntableau.build.suit: any\n"),
        ("tableau.build.suit: same # x\n", "tableau.build.suit: any # x\n"),
        ("Tableau:\r\n  Build: {Suit: same}\r\n", "Tableau:\r\n  Build: {Suit: any}\r\n"),
        ("tableau:\n  build: none\n", "tableau:\n  build: {suit: any}\n"),
        ("tableau:\n  build:\n# end\n", "tableau:\n  build: {suit: any}\n# end\n"),
        ("tableau:\n  empty: any\n", "tableau:\n  empty: any\ntableau.build.suit: any\n"),
        ("\ufeff{extends: fan}", "{tableau.build.suit: any, extends: fan}"),
        ("# nothing yet\n", "# nothing yet\ntableau.build.suit: any\n"),
    ],
)
def test_an_edit_changes_one_value_and_keeps_the_rest(rpc, before, after):
    assert rpc("edit", spec=before, key="tableau.build.suit", value="any") == after


def test_an_edit_replaces_a_whole_list(rpc):
    spec = "tableau:\n  empty:\n  - ace\n  - king\n  # why\nextends: fan\n"
    edited = rpc("edit", spec=spec, key="tableau.empty", value="any")
    assert edited == "tableau:\n  empty: any\n  # why\nextends: fan\n"


@pytest.mark.parametrize("name", ["Baker's #1: <b>", "null", "[x]", "Éventail", "no"])
def test_a_name_from_the_form_stays_text(rpc, name):
    assert values(rpc, rpc("edit", spec="extends: fan", key="name", value=name))["name"] == name


def test_what_the_form_sets_it_reads_back(rpc):
    spec = "extends: fan\ntableau:\n  build: {wrap: false}\n"
    wanted = {"tableau.build.wrap": "true", "tableau.empty": "any", "redeal.times": "unlimited"}
    wanted |= {"deal.rounds": "[18, 18, 16]"}
    for key, value in wanted.items():
        spec = rpc("edit", spec=spec, key=key, value=value)
    assert values(rpc, spec).items() >= wanted.items()


@pytest.mark.parametrize("typed", ["18,18,16", "18 18 16", " [18, 18, 16] "])
def test_the_rounds_of_the_deal_are_typed_as_people_list_them(rpc, typed):
    spec = rpc("edit", spec="extends: fan", key="deal.rounds", value=typed)
    assert spec == "extends: fan\ndeal.rounds: [18, 18, 16]\n"


def test_a_fault_comes_with_its_place(rpc):
    data = rpc.error("fields", spec="extends: fan\ntableau:\n  empty: kign\n")["data"]
    assert (data["line"], data["column"], data["key"]) == (3, 10, "tableau.empty")
