"""Each catalogue holds just what the code can say, and all of it renders and says what the English does."""

import ast
import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import service
from service import languages
from service.coach.judging.consequences import Effect
from service.languages import LANGUAGES, Message, Square, in_words, language_of
from service.notation.squares import Notation
from service.rules import RULE_SETS, Color, Move

SERVICE = Path(service.__file__).parent
MOVES = [Move((11, 15), (), False), Move((22, 18), (), False), Move((15, 22), (18,), False)]
COUNTS = [2, 0, 1, 5, 21]
# A translation may choose by these where the English does not. The first choice of each is the usual one.
OF_EVERY_REASON = {"us": list(Color), "them": list(Color)[::-1], "gives": COUNTS, "takes": COUNTS}
OF_A_SIDE = {"variant": list(RULE_SETS)}

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    return parse((SERVICE / "languages" / f"{language}.ftl").read_text(encoding="utf-8")).body


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


class Uses(Visitor):
    """The messages and values that a message refers to, however indirectly, and the keys that it chooses by."""

    def __init__(self, language, name):
        self.catalogue, self.messages, self.keys = messages(language), set(), {}
        self.visit(self.catalogue[name].value)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)
        message = self.catalogue[node.id.name]
        attributes = {attribute.id.name: attribute for attribute in message.attributes}
        self.visit((attributes[node.attribute.name] if node.attribute else message).value)

    def visit_VariableReference(self, node):
        self.keys.setdefault(node.id.name, [])

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        keys, name = [variant.key for variant in node.variants], node.selector.id.name
        if any(isinstance(key, ftl.NumberLiteral) or key.name == "one" for key in keys):
            self.keys[name] = COUNTS
        else:
            self.keys[name] = list(dict.fromkeys([*self.keys[name], *(key.name for key in keys)]))


@cache
def ids_in_the_code(folder=SERVICE):
    """An id is written out in full, as lower-case words and hyphens, in a module that makes messages."""
    sources = (path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    return {
        node.value
        for source in sources
        if re.search(r"\b(Message|say)\(", source) and re.search(r"service\.(languages|coach)|class Message", source)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and re.fullmatch(r"[a-z]+(-[a-z]+)+", str(node.value))
    }


def cases(language, name):
    """Every combination of a message's keys, and with each of those every count, colour and rule set in turn.

    A value that nothing chooses by, such as a move or a square, is given as its own name in angle brackets.
    """
    own = Uses(language, name).keys
    choices = {value: keys or own.get(value) or [f"<{value}>"] for value, keys in Uses("en", name).keys.items()}
    common = OF_EVERY_REASON if name in ids_in_the_code(SERVICE / "coach") else {}
    choices |= {value: keys for value, keys in common.items() if value in own}
    choices |= OF_A_SIDE if {"us", "them"} & set(choices) else {}
    in_turn = [value for value, keys in choices.items() if keys is COUNTS or value in ("us", "them", "variant")]
    for keys in product(*(keys[:1] if value in in_turn else keys for value, keys in choices.items())):
        usual = dict(zip(choices, keys, strict=True))
        yield usual
        yield from (usual | {value: key} for value in in_turn for key in choices[value][1:])


@each_language
def test_a_catalogue_is_well_formed_and_gives_no_id_twice(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)]
    assert len(messages(language)) == sum(isinstance(entry, ftl.Message) for entry in entries(language))


@each_language
def test_a_catalogue_has_every_message_that_the_code_can_give_and_no_other(language):
    given, held = ids_in_the_code(), set(messages(language))
    assert not given - held
    assert held - given == {shared for name in given for shared in Uses(language, name).messages} - given


@each_language
def test_every_message_renders_with_each_count_colour_and_key_and_says_what_the_english_does(language):
    """It names the same moves and squares in the same order, and tells apart all the cases that the English does."""
    for name in ids_in_the_code():
        meanings = {}
        for values in cases(language, name):
            english, text = (in_words(Message(name, values), language=each) for each in ("en", language))
            assert re.fullmatch(r"[^{}$\n]+", text) and "  " not in text, text
            assert re.findall(r"<\w+>", text) == re.findall(r"<\w+>", english), (text, english)
            assert meanings.setdefault(text, english) == english, text


@pytest.mark.parametrize(
    ("count", "words"), [(1, "одну шашку"), (2, "две шашки"), (5, "пять шашек"), (11, "11 шашек"), (21, "21 шашку")]
)
def test_a_count_takes_the_plural_form_of_its_language(count, words):
    message = Message("puzzle-tally", {"us": Color.WHITE, "gives": 0, "takes": count})
    assert in_words(message, language="ru") == f"Белые выиграли {words}."


def test_a_message_that_a_language_lacks_is_in_english(tmp_path, monkeypatch):
    (tmp_path / "nl.ftl").write_text("picture-title = Dambord.\nlist-with-and = { $first } en { $last }\n")
    in_words(Message("picture-title"))  # so that English is read from its own folder
    monkeypatch.setattr(languages, "_FOLDER", tmp_path)
    said = Message("picture-title"), Message("note-last-move", {"move": MOVES[:2]})
    assert in_words(*said, language="nl") == "Dambord. Last move: 11-15 and 22-18."


@pytest.mark.parametrize("tag", ["pt", "PT", "pt-BR", "pt_br", " pt-Latn-BR "])
def test_a_region_falls_back_to_its_language(tag):
    assert language_of(tag) == "pt"


def test_each_effect_of_a_worse_move_has_a_sentence_of_its_own():
    values = {"rival": MOVES[0], "line": tuple(MOVES[1:]), "gives": 2, "takes": 1, "flaw": "none"}
    values |= {"us": Color.RED, "them": Color.WHITE}
    assert len({in_words(Message("playing-instead", values | {"effect": each})) for each in Effect}) == len(Effect)


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (MOVES[0], "f6-e5"),
        (tuple(MOVES), "f6-e5, c3-d4, e5xc3"),
        (MOVES, "f6-e5, c3-d4 and e5xc3"),
        ([Square(1), Square(5)], "b8 and a7"),
        ([Square(1)], "b8"),
        (5, "5"),
        ("{ $move }", "{ $move }"),
    ],
)
def test_moves_and_squares_are_written_in_the_notation_and_counts_and_names_as_they_are(value, words):
    assert in_words(Message("note-last-move", {"move": value}), notation=Notation.ALGEBRAIC) == f"Last move: {words}."


def test_a_sentence_is_never_sent_with_a_hole_in_it():
    with pytest.raises(ExceptionGroup, match="note-last-move"):
        in_words(Message("note-last-move"))
