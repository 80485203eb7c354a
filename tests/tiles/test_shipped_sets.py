"""The shipped tile sets keep the promises that their descriptions, and the lessons, make."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest

from memorylab.common.places import shipped
from memorylab.tiles import TileSet
from memorylab.tiles.slips import one_slip_apart

FOLDER = shipped("tilesets")
SIZES = {
    **dict.fromkeys(["pictures", "words", "concrete", "abstract"], 32),
    **dict.fromkeys(["rhyming", "unlike", "distinct-shapes", "lookalike-shapes", "real-letters", "random-letters"], 16),
    **dict.fromkeys(["digits", "shapes", "vehicles"], 16),
    "animals": 20,
    "everyday": 500,
}
PAIRS = [
    ("pictures", "words"),
    ("concrete", "abstract"),
    ("rhyming", "unlike"),
    ("distinct-shapes", "lookalike-shapes"),
    ("real-letters", "random-letters"),
]
DRAWN = ["pictures", "animals", "shapes", "vehicles", "distinct-shapes", "lookalike-shapes"]
PLAIN_ELEMENTS = {"svg", "g", "path", "circle", "ellipse", "rect"}
PLAIN_ATTRIBUTES = {
    *("viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"),
    *("fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}
# The model of Machado, Oliveira and Fernandes at full severity, with the figures that R's prismatic package uses.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    "deuteranopia": [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


@cache
def load(name):
    return TileSet.load(FOLDER / name)


def names(name):
    return [tile.name for tile in load(name).tiles]


def elements(tile):
    return list(ElementTree.fromstring(tile.picture.data).iter())


def tag(element):
    return element.tag.rpartition("}")[2]


def syllables(word):
    """Count groups of vowels, less a silent e: rough for English, but right for these lists."""
    return len(re.findall("[aeiouy]+", re.sub("(?<![^aeiou]l)e$", "", word)))


def as_seen(colour, vision):
    """Return the CIELAB coordinates of a colour such as "#ff0000", as seen with this kind of vision."""
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = RGB_TO_XYZ @ np.clip(VISION[vision] @ linear, 0, 1) / RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def body_and_pattern(tile):
    """Return the colour of the first area painted with no outline, and the pattern that is laid over it."""
    parts = elements(tile)
    at = next(i for i, part in enumerate(parts) if part.get("stroke") == "none")
    over = parts[at + 1]
    if tag(over) == "g":
        pattern = "dotted" if len(over) else "plain"
    elif over.get("stroke"):
        lines = [map(int, line) for line in re.findall(r"M(\d+) (\d+)L(\d+) (\d+)", over.get("d"))]
        pattern = "checked" if all(x1 == x2 or y1 == y2 for x1, y1, x2, y2 in lines) else "striped"
    else:
        pattern = "plain"
    return parts[at].get("fill"), pattern


@pytest.mark.parametrize(("name", "size"), SIZES.items())
def test_a_set_has_its_size_and_says_that_it_is_model_made(name, size):
    assert len(set(names(name))) == size
    assert "model-made" in load(name).about


@pytest.mark.parametrize("name", SIZES)
def test_every_name_and_alias_is_read_as_its_own_tile_in_any_case(name):
    for tile in load(name).tiles:
        for answer in (tile.name, *tile.aliases):
            assert load(name).mark(tile.name, answer.swapcase()).correct, answer


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_matched_sets_name_each_other_and_are_answered_the_same_way(first, second):
    assert (load(first).pair, load(second).pair) == (second, first)
    assert load(first).mode == load(second).mode


def test_pictures_and_words_show_the_same_items_and_accept_the_same_answers():
    pictures, words = ([(t.item, t.name, t.aliases) for t in load(name).tiles] for name in ("pictures", "words"))
    assert pictures == words
    assert all(tile.face() == {"name": tile.name, "text": tile.name} for tile in load("words").tiles)


def test_no_word_is_in_two_sets_so_that_one_round_does_not_teach_another():
    counts = Counter(word.lower() for name in SIZES if name != "pictures" for word in names(name))
    assert [word for word, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("pair", [("concrete", "abstract"), ("rhyming", "unlike")])
def test_matched_lists_agree_word_for_word_in_letters_and_syllables(pair):
    first, second = ([(len(word), syllables(word)) for word in names(name)] for name in pair)
    assert first == second


def test_rhyming_words_share_one_ending_and_unlike_words_share_neither_end():
    def endings(name):
        return {re.sub("^[^aeiou]+", "", word) for word in names(name)}

    assert len(endings("rhyming")) == 1
    assert len(endings("unlike")) == len({word[0] for word in names("unlike")}) == 16


@pytest.mark.parametrize("name", ["words", "animals", "concrete", "abstract", "rhyming", "unlike", "everyday"])
def test_no_word_is_a_plural_or_a_forgivable_slip_of_another(name):
    spellings = [(tile.name, text) for tile in load(name).tiles for text in (tile.name, *tile.aliases)]
    for (one, a), (other, b) in combinations(sorted(spellings, key=lambda spelling: len(spelling[1])), 2):
        if one != other:
            assert b not in (a + "s", a + "es", a[:-1] + "ies"), (a, b)
            assert len(b) < 5 or not one_slip_apart(a, b), (a, b)


@pytest.mark.parametrize(
    ("name", "tile", "answer", "correct"),
    [
        ("pictures", "shoe", "sneakers", True),
        ("pictures", "shoe", "a trainer", True),
        ("animals", "rabbit", "bunny", True),
        ("everyday", "colour", "color", True),
        ("everyday", "pyjamas", "pajamas", True),
        ("shapes", "blue circle", "circle, blue", True),
        ("shapes", "blue circle", "circle", False),
        ("vehicles", "red plane", "red airplane", True),
        ("rhyming", "trip", "strip", False),
        ("rhyming", "hip", "ships", False),
        ("real-letters", "USA", "u.s.a.", True),
        ("random-letters", "UMC", "UMCS", False),
        ("digits", "17", "71", False),
    ],
)
def test_answers_that_learners_really_give_are_marked_fairly(name, tile, answer, correct):
    assert load(name).mark(tile, answer).correct is correct


def test_meaningless_groups_use_the_very_letters_of_the_real_ones():
    real, meaningless = names("real-letters"), names("random-letters")
    assert {len(group) for group in real + meaningless} == {3}
    assert sorted("".join(real)) == sorted("".join(meaningless))
    assert not {frozenset(group) for group in real} & {frozenset(group) for group in meaningless}


def test_no_number_is_round_or_a_double_or_another_backwards():
    for number in names("digits"):
        assert re.fullmatch("[1-9]{2}", number)
        assert number[::-1] not in names("digits")


@pytest.mark.parametrize("name", DRAWN)
def test_each_tile_has_a_small_drawing_of_its_own_in_plain_shapes_that_print(name):
    files = list((FOLDER / name).glob("*.svg"))
    assert len({tile.picture.data for tile in load(name).tiles}) == len(files) == SIZES[name]
    for file in files:
        root = ElementTree.parse(file).getroot()
        assert root.get("viewBox") == "0 0 100 100", file
        assert {tag(element) for element in root.iter()} <= PLAIN_ELEMENTS, file
        assert {key for element in root.iter() for key in element.attrib} <= PLAIN_ATTRIBUTES, file
        assert file.stat().st_size < 2500, file


def test_shapes_without_everyday_names_are_picked_and_share_one_ink():
    sets = [load("distinct-shapes"), load("lookalike-shapes")]
    parts = [part for tileset in sets for tile in tileset.tiles for part in elements(tile)]
    assert {tileset.mode for tileset in sets} == {"pick"}
    assert len({part.get(paint) for part in parts for paint in ("fill", "stroke")} - {None, "none"}) == 1


@pytest.mark.parametrize(("name", "feature"), [("shapes", "shape"), ("vehicles", "vehicle")])
def test_two_feature_sets_cross_four_kinds_with_four_colours(name, feature):
    colours, kinds = ({tile.features[key] for tile in load(name).tiles} for key in ("colour", feature))
    assert len(colours) == len(kinds) == 4
    assert {tile.name: tile.features for tile in load(name).tiles} == {
        f"{colour} {kind}": {"colour": colour, feature: kind} for colour, kind in product(colours, kinds)
    }


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("name", ["shapes", "vehicles"])
def test_colours_stay_far_apart_for_colour_blind_learners_even_in_lightness_alone(name, vision):
    paints = {(tile.features["colour"], body_and_pattern(tile)[0]) for tile in load(name).tiles}
    assert len(paints) == 4
    for a, b in combinations([as_seen(paint, vision) for _, paint in paints], 2):
        assert np.linalg.norm(a - b) > 40
        assert abs(a[0] - b[0]) > 10


def test_the_simulation_does_catch_a_red_and_green_that_are_confused():
    def distance(vision):
        return np.linalg.norm(as_seen("#d62222", vision) - as_seen("#4c8c00", vision))

    assert distance("deuteranopia") < 10 < 80 < distance("typical")


@pytest.mark.parametrize("name", ["shapes", "vehicles"])
def test_each_colour_has_a_pattern_of_its_own(name):
    found = {(tile.features["colour"], body_and_pattern(tile)[1]) for tile in load(name).tiles}
    assert found == {("yellow", "checked"), ("blue", "dotted"), ("red", "striped"), ("black", "plain")}


def test_a_shipped_set_is_read_once_and_again_when_one_of_its_files_changes(tmp_path, monkeypatch):
    folder = TileSet.load("shapes").save(tmp_path / "shipped/shapes")
    monkeypatch.setattr("memorylab.tiles.tileset.shipped", lambda _: folder.parent)
    first = TileSet.load(folder)
    assert TileSet.load(folder).tiles is first.tiles
    picture = next(folder.rglob("*.svg"))
    picture.write_bytes(picture.read_bytes() + b"\n")
    assert TileSet.load(folder) != first
