from typing import Literal

import pytest
from msgspec import Struct

from highorbit.core.documents import MAX_BYTES, convert, parse, tidied
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Point


class Route(Struct):
    points: list[Point]


@pytest.mark.parametrize(
    "text",
    ['name = "é"', '# A note\rname = "é"\r', '\ufeff\r\nname = "é"\r\n', '{"name": "é"}', '\ufeff\r\n {"name":"é"}'],
)
def test_toml_and_json_as_editors_save_them(text):
    assert parse(text.encode()) == {"name": "é"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"name = ", "not valid TOML"),
        (b"\r\n", "is empty"),
        (b'{"name": }', "not valid JSON"),
        (b'```toml\nname = "Vigil"\n```', "line 1 has a code fence"),
        (b'// mine\n{"name": "Vigil"}', "line 1 has a // comment"),
        ('hits = 8\nname =\xa0"Vigil"'.encode(), "line 2 has a no-break space"),
        ("hits = 8\nname = “Vigil”".encode(), "line 2 has curly quotation marks"),
        ('name = "The\xa0“Vigil”"\nhits = '.encode(), r"\(at end of document\)$"),
        ("name = 1".encode("utf-16"), "save it as UTF-8"),
        (b" " * (MAX_BYTES + 1), "10 MB"),
        (b"a = " + b"[" * 100_000, "nested too deeply|not valid TOML"),
        (b'{"a": ' + b"[" * 100_000, "nested too deeply|not valid JSON"),
    ],
    ids=[
        "toml",
        "empty",
        "json",
        "fence",
        "comment",
        "nbsp",
        "curly",
        "in-text",
        "utf-16",
        "large",
        "deep-toml",
        "deep-json",
    ],
)
def test_an_unreadable_file_says_why(data, message):
    with pytest.raises(BadInput, match=message):
        parse(data)


@pytest.mark.parametrize("value", ['"x"', "nan", "inf", "1e9"])
def test_an_error_names_the_field(value):
    with pytest.raises(BadInput, match=r"^route\.points\[1\]\[0\]: "):
        convert(parse(f"points = [[1, 2], [{value}, 2]]".encode()), Route, "route")


def test_tidying_slugs_only_the_listed_words():
    written = {" Ships": [{"ORDER": "Lock On!", "Name": " Iron Duke "}], "notes": {"Key": " x "}}
    tidy = {"ships": [{"order": "lock-on", "name": "Iron Duke"}], "notes": {"Key": " x "}}
    assert tidied(written, {"order"}, {"notes"}) == tidy


def test_tidying_refuses_a_key_given_twice_and_deep_nesting():
    with pytest.raises(BadInput, match="name: it is given twice"):
        tidied({"name": 1, "Name": 2}, set())
    with pytest.raises(BadInput, match="a: it is nested"):
        tidied(parse(b"a = " + b"[" * 70 + b"]" * 70), set())


class Walk(Struct, tag_field="do", tag="walk"):
    paces: dict[Literal["left", "right"], tuple[Literal["", "stroll", "march"], ...]] = {}


class Rest(Struct, tag_field="do", tag="rest"):
    pass


@pytest.mark.parametrize(
    ("step", "field", "advice"),
    [
        ({"do": "run"}, "[0].do", "choose from walk, rest"),
        ({"do": "walk", "paces": {"up": []}}, "[0].paces", "choose from left, right"),
        ({"do": "walk", "paces": {"left": ["hop"]}}, "[0].paces[...][0]", "choose from march, stroll"),
        ({"do": "walk", "paces": {"left": ["strol"]}}, "[0].paces[...][0]", "did you mean 'stroll'?"),
    ],
)
def test_a_word_outside_a_closed_list_is_met_with_the_choices(step, field, advice):
    with pytest.raises(BadInput) as caught:
        convert([step], list[Walk | Rest], "steps")
    assert str(caught.value).startswith(f"steps{field}: ")
    assert str(caught.value).endswith(advice)
