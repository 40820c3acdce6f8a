"""The battle screen, as a player sees and handles it."""

import json

PATIENCE_MS = 20_000


def ship(id, ship_class, side, at, heading=0, **fields):
    return {"id": id, "class": ship_class, "side": side, "at": at, "heading": heading, **fields}


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class TablePage:
    def __init__(self, page):
        self.page = page
        self._errors = []
        self._allowed = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self._errors.append(message.text))
        self.prompt = page.get_by_label("Prompt", exact=True)
        self.card = page.get_by_label("Ship card")
        self.log = page.get_by_label("Battle log")
        self.alert = page.get_by_role("alert")

    def start(self, **new_game):
        self._enter(self.page.request.post("/api/games", data=new_game))

    def set_up(self, phase, *ships, **fields):
        position = json.dumps({"phase": phase, "ships": ships, **fields})
        self._enter(self.page.request.post("/api/games/import", data=position))

    def _enter(self, reply):
        assert reply.ok, reply.text()
        self.page.goto(f"/#/game/{reply.json()['id']}")
        self.settle()

    def settle(self):
        """Waits until no request or animation is outstanding."""
        self.page.wait_for_function("() => document.querySelector('.screen')?.ariaBusy === 'false'")

    def state(self):
        """What the server holds, to check the page against."""
        kind, id = self.page.url.split("#/")[1].split("/")[:2]
        return self.page.request.get(f"/api/{kind}s/{id}?since=1000000").json()

    def ship(self, id):
        return self.state()["board"]["ships"][id]

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name)

    def click(self, name, within=None):
        self.button(name, within).click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def menu(self, item):
        self.button("Menu").click()
        self.page.locator("#menu").get_by_text(item).click()

    def pixel(self, x, y):
        """Where a place on either table is on the screen."""
        name, x = ("Low orbit", x - 1000) if x >= 1000 else ("Main table", x)
        return self.page.locator(f"[data-surface='{name}']").evaluate(
            "(g, [x, y]) => { const p = new DOMPoint(x, -y).matrixTransform(g.getScreenCTM()); return [p.x, p.y]; }",
            [x, y],
        )

    def grip(self, name):
        return self.page.locator(f"[data-grip='{name}']")

    def drag(self, grip, x, y):
        start, end = centre(self.grip(grip)), self.pixel(x, y)
        self.drag_by(grip, end[0] - start[0], end[1] - start[1])

    def drag_by(self, grip, right, down):
        mouse, (x, y) = self.page.mouse, centre(self.grip(grip))
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + right, y + down, steps=2)
        mouse.up()
        self.settle()

    def tap(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))
        self.settle()

    def decline(self):
        """Gives the default answer to each question that is asked."""
        while question := self.state()["question"]:
            label = next(choice["label"] for choice in question["choices"] if choice["id"] == question["default"])
            self.prompt.get_by_label("Answers").get_by_role("button", name=label, exact=True).click()
            self.settle()

    def logged(self, kind):
        return self.log.locator(f"[data-kind='{kind}']")

    def allow_failed_requests(self, *kinds):
        """Chromium logs each failed request as an error. A test that causes some says so here.

        It holds for the whole test, since a request can be logged well after the page has shown its failure.
        """
        self._allowed += kinds

    @property
    def errors(self):
        return [error for error in self._errors if not any(kind in error for kind in self._allowed)]
