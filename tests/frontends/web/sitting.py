"""Plays at a table in the browser, as a person would."""

from playwright.sync_api import expect

from solitaire_core import Game, solver

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}

_SPOTS = """(table, spots) => spots.map(([pile, depth]) => {
  const cards = [...table.shadowRoot.querySelectorAll(`.card[data-pile="${pile}"]`)];
  const card = cards.find((each) => each.dataset.height == cards.length - depth);
  const place = table.shadowRoot.querySelector(`.pile[data-pile="${pile}"]`);
  const { x, y, width, height } = (card ?? place).getBoundingClientRect();
  const share = depth > 1 ? 0.14 : 0.5;
  return [x + width * share, y + height * share];
})"""
_AFTER = """(table, played) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`at move ${table.view.played}, not ${played}`)), 60000);
  const done = () => table.view.played === played && table.ariaBusy === "false";
  const check = () => (done() ? resolve() : setTimeout(check, 2));
  check();
})"""


def winning_line(variant, deal):
    game = Game.new(variant, deal)
    result = solver.solve(game, seconds=60)
    assert result.verdict == "won"
    return solver.shorten(game, result.moves)


class Seat:
    def __init__(self, page, selector="solitaire-table"):
        self.page = page
        self.table = page.locator(selector)
        self.message = self.table.locator(".message")
        self.notices = page.locator("#notices")

    def ready(self):
        expect(self.table.locator(".card").first).to_be_visible()
        expect(self.table).to_have_attribute("aria-busy", "false")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def deal(self, **params):
        self.table.evaluate("(table, params) => table.newGame(params)", params)

    def play(self, *moves):
        """Play without the hands, to reach a position."""
        for move in moves:
            assert self.table.evaluate("(table, move) => table.play(move)", str(move))

    def after(self, played):
        """Wait until so many moves have been played."""
        self.table.evaluate(_AFTER, played)

    def view(self):
        return self.table.evaluate("table => table.view")

    def drawn(self, pile):
        """The cards that are drawn in a pile, bottom first."""
        cards = self.table.locator(f'.card[data-pile="{pile}"]')
        found = cards.evaluate_all("all => all.map(({dataset}) => [+dataset.height, dataset.card])")
        return " ".join(card or "??" for _, card in sorted(found))

    def marked(self, mark):
        cards = self.table.locator(f".card.{mark}")
        return set(cards.evaluate_all("all => all.map((card) => card.dataset.card)"))

    def spots(self, *spots):
        """Where on the screen the cards lie, each given by its pile and its depth from the top."""
        return self.table.evaluate(_SPOTS, spots)

    def drag(self, source, target, depth=1):
        start, end = self.spots([source, depth], [target, 1])
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def click(self, pile, depth=1):
        self.page.mouse.click(*self.spots([pile, depth])[0])

    def tap(self, pile, depth=1):
        self.page.touchscreen.tap(*self.spots([pile, depth])[0])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).first.click()
