"""The page and the widget in other languages."""

import re

import pytest
from playwright.sync_api import expect

from service.languages import LANGUAGES
from service.web.catalogues import for_browsers, web_languages
from service.web.languages import english_messages
from tests.web.account import BLUNDER

TRANSLATED = web_languages()[1:]


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_the_web_has_the_languages_of_the_service():
    assert set(web_languages()) == set(LANGUAGES)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_its_values_for_every_count(language):
    catalogue = for_browsers(language)
    for message in filter(lambda each: each.id, english_messages()):
        one, many = message.id if message.pluralizable else (message.id, None)
        found = catalogue["messages"].get(f"{message.context}\x04{one}" if message.context else one)
        assert found, f"run `make messages`, and translate {one!r}"
        if not many:
            assert placeholders(found) == placeholders(one), one
        for count in (1, 2, 5, 21) if many else ():
            optional = {"count"} if count == 1 else set()
            assert placeholders(found[catalogue["plurals"][count]]) | optional == placeholders(many), (one, count)


def test_each_board_speaks_its_own_language_or_its_pages_and_fetches_no_other(visit, service_url, new_account):
    moves = f'moves="{" ".join(BLUNDER)}"'
    boards = "".join(f"<checkers-board {moves} {own}></checkers-board>" for own in ("", 'lang="ru"', 'lang="tlh"'))
    player = visit(f'<script src="{service_url}/widget.js"></script><div lang="de-AT">{boards}</div>')
    for element, language in zip(player.page.locator("checkers-board").all(), ("de", "ru", "en"), strict=True):
        label = "Hint" if language == "en" else for_browsers(language)["messages"]["Hint"]
        element.get_by_role("button", name=label, exact=True).click()
        hint = new_account().get(f"position/hint?moves={','.join(BLUNDER)}&lang={language}")
        expect(element.locator(".caption")).to_contain_text(hint["reasons"][0]["text"])
    names = player.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert {found[1] for name in names if (found := re.search(r"(\w+)\.json$", name))} - {"tlh"} == {"de", "ru"}


def test_the_page_follows_the_browser_until_a_language_is_picked(ann):
    ann.page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['nl', 'de-AT', 'en']})")
    ann.page.goto("/#analysis")
    expect(ann.page.locator("html")).to_have_attribute("lang", "de")
    expect(ann.page.locator(".worth").first).to_have_text(re.compile(r"\d,\d\d"))
    ann.page.locator(".language select").select_option(label="Русский")
    expect(ann.page.locator("html")).to_have_attribute("lang", "ru")
    expect(ann.caption).to_contain_text(re.compile("[а-я]{4}"))
    expect(ann.page.locator(".candidates small").first).to_contain_text(re.compile("[а-я]{4}"))
