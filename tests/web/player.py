"""A person at a browser: what they can see, and what they can do with a mouse or a finger."""

from playwright.sync_api import expect


class Player:
    def __init__(self, page, touch):
        self.page = page
        self.touch = touch
        self.caption = page.locator("checkers-board .caption")

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def marked(self, mark):
        return self.page.locator(f"[data-square].{mark}")

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def press(self, label):
        self.button(label).click()

    def choose(self, group, option):
        self.page.get_by_role("group", name=group).get_by_label(option, exact=True).check()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def sees_on(self, number, piece):
        expect(self.page.locator(f'[data-square="{number}"][aria-label^="{number}, {piece}"]')).to_be_visible()

    def tap(self, *squares):
        for number in squares:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self._centre(number))

    def move(self, start, end):
        self._wait_for_turn(start)
        self.tap(start, end)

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
