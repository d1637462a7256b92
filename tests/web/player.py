"""A person at a browser: what they can see, and what they can do with a mouse or a finger."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from service.web.catalogues import for_browsers

# Lets a test stop the page's timers, so that "at once" means the same on a busy machine as on an idle one.
TIMERS = """{
  const [set, clear] = [setTimeout, clearTimeout];
  const due = new Map();
  let stopped = false;
  window.setTimeout = (task, delay) => {
    const id = set(() => (stopped ? due.set(id, task) : task()), delay);
    return id;
  };
  window.clearTimeout = (id) => due.delete(id) || clear(id);
  window.stopTimers = () => (stopped = true);
  window.startTimers = () => {
    stopped = false;
    for (const [id, task] of due) due.delete(id) && task();
  };
}"""


class Player:
    def __init__(self, context, account, touch):
        self.account = account
        self.touch = touch
        self._messages = {}
        context.add_init_script(TIMERS)
        # The name and form under which every release has kept the token.
        context.add_init_script(f"""if (location.port) localStorage["checkers.token"] ??= '"{account.token}"';""")
        self.page = page = context.new_page()
        self.caption = page.locator("checkers-board .caption")
        self.notice = page.locator("#notice")
        self.summons = page.locator("#summons")
        self.dialog = page.get_by_role("dialog")

    def speak(self, language):
        """The page is in that language from now on. Labels and texts are still given here in English."""
        self.page.add_init_script(f"""if (location.port) localStorage["checkers.lang"] = '"{language}"';""")
        self._messages = for_browsers(language)["messages"]

    def _said(self, text, whole=True):
        """What matches the translation of any message that reads like `text`."""

        def pattern(message):
            return re.sub(r"\\\{\w+\\\}", ".+", re.escape(message)).replace("\\ ", " ").replace("\xa0", "\\s")

        pairs = [(key.rpartition("\x04")[2], each) for key, each in self._messages.items() if isinstance(each, str)]
        found = [
            pattern(each)
            for english, each in pairs
            if re.fullmatch(pattern(english), text) or (not whole and text in english)
        ]
        return re.compile(("^(?:{})$" if whole else "{}").format("|".join(found)), re.IGNORECASE) if found else text

    def open(self, match):
        self.page.goto(f"/#match/{match['id']}")
        expect(self.page.locator(".seat")).to_have_count(2)
        return self

    def link(self, label):
        return self.page.get_by_role("link", name=self._said(label), exact=True)

    def follow(self, label):
        self.link(label).click()

    def heard(self, count):
        """The widget's events on another site, once there have been `count`."""
        self.page.wait_for_function("count => heard.length >= count", arg=count)
        return self.page.evaluate("heard")

    @contextmanager
    def in_an_instant(self):
        self.page.evaluate("stopTimers()")
        yield
        self.page.evaluate("startTimers()")

    @contextmanager
    def delaying(self, pattern):
        """Holds the requests that match `pattern` until the block ends. At least one must be made."""
        held, address = [], re.compile(pattern)
        holding = True
        self.page.route(address, lambda route: held.append(route) if holding else route.continue_())
        yield held
        holding = False
        assert held
        for route in held:
            route.continue_()

    def is_told(self, match, **changes):
        """The page reads the match again and gets it with these changes, for a state that takes long to reach."""
        document = self.account.match(match) | changes
        self.page.route(re.compile(f"/matches/{match['id']}$"), lambda route: route.fulfill(json=document))
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def spot(self, control):
        """Where a control is, once it can be pressed. A finger goes there whatever has become of the control."""
        expect(control).to_be_enabled()
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, spot):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*spot)

    def requests(self, pattern):
        """A set that gains the idempotency key of each later POST whose address matches `pattern`."""
        sent = set()

        def note(request):
            if request.method == "POST" and re.search(pattern, request.url):
                sent.add(request.headers["idempotency-key"])

        self.page.on("request", note)
        return sent

    def sees_whole(self, locator):
        """It is in the window without scrolling, and nothing covers it."""
        expect(locator).to_be_in_viewport(ratio=0.99)
        is_on_top = """node => {
            const box = node.getBoundingClientRect();
            const found = node.getRootNode().elementFromPoint(box.x + box.width / 2, box.bottom - 3);
            return node.contains(found);
        }"""
        self.page.wait_for_function(is_on_top, arg=locator.element_handle())

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def marked(self, mark):
        return self.page.locator(f"[data-square].{mark}")

    def button(self, label):
        return self.page.get_by_role("button", name=self._said(label), exact=True)

    def press(self, label):
        self.button(label).click()

    def choose(self, group, option):
        self.page.get_by_role("group", name=self._said(group)).get_by_label(self._said(option), exact=True).check()

    def sees(self, text):
        expect(self.page.get_by_text(self._said(text, whole=False)).first).to_be_visible()

    def sees_on(self, number, piece):
        expect(self.page.locator(f'[data-square="{number}"][aria-label^="{number}, {piece}"]')).to_be_visible()

    def tap(self, *squares):
        for number in squares:
            self.tap_at(self._centre(number))

    def move(self, start, end):
        self._wait_for_turn(start)
        self.tap(start, end)

    def play(self, notation):
        """Makes a move by its ends, and names it if two captures share them."""
        start, *_, end = map(int, re.split("[-x]", notation))
        self.move(start, end)
        if "x" in notation and self.button(notation).count():
            self.press(notation)

    def drag(self, start, end):
        self._wait_for_turn(start)
        origin, target = self._centre(start), self._centre(end)
        if self.touch:
            self._swipe(origin, target)
            return
        self.page.mouse.move(*origin)
        self.page.mouse.down()
        self.page.mouse.move(*target, steps=2)
        self.page.mouse.up()

    def _wait_for_turn(self, number):
        self.page.locator(f'[data-square="{number}"].movable').wait_for()

    def _centre(self, number):
        return self.square(number).evaluate(
            """node => {
                node.scrollIntoView({block: "nearest"});
                const box = node.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }"""
        )

    def _swipe(self, origin, target):
        # Playwright's own touchscreen can only tap.
        session = self.page.context.new_cdp_session(self.page)
        halfway = [(a + b) / 2 for a, b in zip(origin, target, strict=True)]
        for kind, points in ("Start", [origin]), ("Move", [halfway]), ("Move", [target]), ("End", []):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        session.detach()
