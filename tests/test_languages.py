"""The catalogue holds just what the code can say, and all of it renders."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import service
from service.coach.judging.consequences import Effect
from service.languages import Message, Square, in_words
from service.notation.squares import Notation
from service.rules import Color, Move

SERVICE = Path(service.__file__).parent
ENTRIES = parse((SERVICE / "languages" / "en.ftl").read_text(encoding="utf-8")).body
MESSAGES = {entry.id.name: entry for entry in ENTRIES if isinstance(entry, ftl.Message)}
MOVES = [Move((11, 15), (), False), Move((22, 18), (), False), Move((15, 22), (18,), False)]


class Uses(Visitor):
    """The messages and values that a message refers to, however indirectly, and the keys that it chooses by."""

    def __init__(self, name):
        self.messages, self.keys = set(), {}
        self.visit(MESSAGES[name].value)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)
        self.visit(MESSAGES[node.id.name].value)

    def visit_VariableReference(self, node):
        self.keys.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        for key in (variant.key for variant in node.variants):
            is_count = isinstance(key, ftl.NumberLiteral) or key.name == "one"
            self.keys[node.selector.id.name] |= {0, 1, 2, 5, 21} if is_count else {key.name}


def ids_in_the_code():
    """An id is written out in full, as lower-case words and hyphens, in a module that makes messages."""
    sources = (path.read_text(encoding="utf-8") for path in SERVICE.rglob("*.py"))
    return {
        node.value
        for source in sources
        if re.search(r"\b(Message|say)\(", source) and re.search(r"service\.(languages|coach)|class Message", source)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and re.fullmatch(r"[a-z]+(-[a-z]+)+", str(node.value))
    }


def test_the_catalogue_is_well_formed_and_gives_no_id_twice():
    assert not [entry.content for entry in ENTRIES if isinstance(entry, ftl.Junk)]
    assert len(MESSAGES) == sum(isinstance(entry, ftl.Message) for entry in ENTRIES)


def test_the_catalogue_has_every_message_that_the_code_can_give_and_no_other():
    given = ids_in_the_code()
    assert not given - set(MESSAGES)
    assert set(MESSAGES) - given == {shared for name in given for shared in Uses(name).messages} - given


def test_every_message_renders_with_each_count_colour_and_key():
    for name in MESSAGES:
        keys = Uses(name).keys
        usual = {value: min(choices, key=str, default=MOVES[0]) for value, choices in keys.items()}
        for values in [usual, *(usual | {value: key} for value, choices in keys.items() for key in choices)]:
            assert re.fullmatch(r"[^{}$\n]+", in_words(Message(name, values))), (name, values)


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
