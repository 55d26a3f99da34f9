"""The table, played by keyboard and mouse."""

import threading

from terminal_tools import REGISTRY, Player, endgame, in_event_loop, winning_line

from solitaire_core import Game, Move, Registry, solver
from solitaire_core.frontends.terminal.saves import open_save
from solitaire_core.plugins import Hook, hookimpl

NO_SPACES = REGISTRY.load("ceiling-fan", ["tableau.empty=none"])


@in_event_loop
async def test_a_game_is_won_by_keyboard():
    line, twin = winning_line("fan", 6), Game.new("fan", 6)
    async with Player(twin.copy()) as player:
        for move in line:
            piles = twin.piles()
            card, under = piles[move.source][-2:], piles[move.target][-2:]
            places = [m["target"] for m in twin.view()["moves"] if m["source"] == move.source]
            tabs = ["tab"] * places.index(move.target)
            await player.press(*card.lower(), *(under.lower() or [*tabs, "enter"]))
            twin.play(move)
        assert player.session.game.status == "won"
        await player.sees("You won!")


@in_event_loop
async def test_a_game_is_won_by_clicks_and_drags():
    async with Player(Game.new("ceiling-fan", 1)) as player:
        for number, move in enumerate(winning_line("ceiling-fan", 1)):
            gesture = player.drag if number % 2 else player.click
            await gesture(player.cell(move.source), player.cell(move.target))
        assert player.session.game.status == "won"
        await player.sees("You won!")
        await player.click_on("u  Undo")
        await player.sees("Undone")


@in_event_loop
async def test_the_cursor_keys_play_and_a_refusal_says_why():
    async with Player(Game.new("ceiling-fan", 1)) as player:
        assert player.app.board.size == (80, 20)
        await player.press("enter", "right", "enter")
        await player.sees("4♠ cannot go on 10♥: fans build down in alternate colours.")
        await player.press("escape", "down", *["right"] * 4, "enter", "enter")
        assert player.history == ["t12-t1"]


@in_event_loop
async def test_a_second_click_or_a_right_click_makes_the_obvious_move_and_buttons_work():
    async with Player(Game.new("ceiling-fan", 1)) as player:
        await player.click(player.cell("t12"), player.cell("t12"))
        await player.click(player.cell("t4"), button=3)
        assert player.history == ["t12-t1", "t4-t1"]
        await player.click_on("Undo")
        await player.sees("Undone")
        assert open_save(player.session.path, REGISTRY).history == [Move.parse("t12-t1")]
        await player.press("b", "r", "r")
        assert player.history == ["t12-t1", "t4-t1"]


@in_event_loop
async def test_the_draw_waits_for_the_last_redeal_and_is_used_once():
    async with Player(Game.new("la-belle-lucie-merci", 1)) as player:
        await player.press("x")
        await player.sees("only after the last redeal")
        await player.press("d", "d")
        await player.sees("0 redeals left · 1 draw left")
        await player.click(player.cell("t1", 3))
        await player.sees("That uses a draw.")
        await player.press("x", "x")
        await player.sees("No draw is left.")
        assert player.history == ["deal", "deal", "draw:t1:3"]


@in_event_loop
async def test_a_special_move_of_a_hook_is_offered_and_a_name_is_not_markup():
    class Swap(Hook):
        name, sentence = "swap", "The first two fans may change places."

        @hookimpl
        def extra_moves(self):
            return [Move("swap")]

        @hookimpl
        def make_move(self, table, move):
            return table.with_piles({"t1": table["t2"], "t2": table["t1"]})

    class Pack:
        @hookimpl
        def solitaire_hooks(self):
            return [Swap()]

    registry = Registry()
    registry.add_plugin(Pack())
    variant = registry.load_mapping({"name": "[/b]Odd", "extends": "fan", "hooks": ["swap"]})
    async with Player(Game.new(variant, 1), registry=registry) as player:
        await player.sees("[/b]Odd deal 1")
        await player.sees("l Special")
        await player.press("l", "enter")
        await player.sees("Swap.")
        await player.press("i")
        await player.sees("[/b]Odd")
        await player.sees("Goal.")


@in_event_loop
async def test_the_table_says_when_no_legal_move_is_left():
    async with Player(endgame(NO_SPACES, t1="JH QH", t2="KH")) as player:
        await player.sees("No legal move is left.")


@in_event_loop
async def test_the_table_says_when_only_moves_that_go_round_in_circles_remain():
    async with Player(endgame("ceiling-fan", t1="JH QH", t2="KH")) as player:
        await player.sees("go round in circles")


@in_event_loop
async def test_automatic_play_waits_to_be_asked_and_is_undone_with_its_move():
    async with Player(endgame(t1="JH QH", t2="KH", t3="KS")) as player:
        assert player.history == []
        await player.press("p")
        assert player.history == ["t3-f2"]
        await player.press("q", "h", "k", "h")
        await player.sees("You won!")
        await player.press("u")
        await player.sees("Undone")
        assert player.history == ["t3-f2"]


@in_event_loop
async def test_a_game_that_safe_moves_would_win_offers_to_finish():
    async with Player(endgame(t1="JH QH", t2="KH")) as player:
        assert "Finish" not in player.screen
        await player.press("q", "h", "enter")
        await player.sees("f Finish")
        await player.click_on("Finish")
        await player.sees("You won!")


@in_event_loop
async def test_a_game_left_for_a_new_deal_or_another_game_can_be_taken_up_again():
    async with Player(Game.new("ceiling-fan", 1)) as player:
        await player.press("3", "d", "enter", "n", "4", "2", "enter")
        await player.sees("Ceiling Fan deal 42")
        await player.press("g", *"freec", "enter")
        await player.sees("FreeCell deal")
        await player.press("o")
        await player.sees("Ceiling Fan, deal 1, 1 move")
        await player.press("enter")
        await player.sees("Resumed after 1 move.")
        assert player.history == ["t12-t1"]


@in_event_loop
async def test_a_save_that_fails_is_shown_and_play_goes_on(home):
    (home / "saves").write_text("in the way")
    async with Player(Game.new("ceiling-fan", 1)) as player:
        await player.press("3", "d", "enter")
        await player.sees("NOT SAVED")
        (home / "saves").unlink()
        await player.press("2", "c", "enter")
        assert "NOT SAVED" not in player.screen
        assert len(open_save(player.session.path, REGISTRY).history) == 2


@in_event_loop
async def test_a_small_window_scrolls_to_the_cursor():
    async with Player(Game.new("house-in-the-wood", 1), size=(40, 12)) as player:
        await player.press("up", "up")
        await player.sees(f"[{player.app.board.hand.cursor.pile}]")
        assert player.app.board.scroll_offset.y > 0


@in_event_loop
async def test_enter_plays_the_hinted_move():
    async with Player(endgame(t1="JH QH", t2="KH")) as player:
        await player.press("h")
        await player.sees("Enter plays it.")
        await player.press("enter")
        assert player.history == ["t1-t2"]


@in_event_loop
async def test_a_review_rewinds_to_the_losing_move_and_offers_a_better_one():
    async with Player(endgame(NO_SPACES, t1="JH QH", t2="KS", t3="KH", t4="KD")) as player:
        await player.press("k", "d", "f", "k", "s", "f", "w")
        await player.sees("can no longer be won")
        await player.press("v")
        await player.sees("Rewind to before move 2")
        await player.press("r")
        await player.sees("Enter plays it.")
        await player.press("enter")
        assert player.history == ["t4-f4", "t1-t2"]
        assert solver.solve(player.session.game).verdict == "won"


@in_event_loop
async def test_a_search_peeks_only_by_consent_never_blocks_and_is_cancelled_by_a_move(monkeypatch):
    started, cancelled, solve = threading.Event(), threading.Event(), solver.solve

    def slow(game, cancel):
        started.set()
        if cancel.wait(20):
            cancelled.set()
        return solve(game, positions=1)

    monkeypatch.setattr(solver, "solve", slow)
    async with Player(Game.new("klondike", 1)) as player:
        await player.press("w")
        await player.sees("face-down cards")
        assert not started.is_set()
        await player.press("y")
        await player.sees("Thinking")
        await player.press("d")
        await player.app.workers.wait_for_complete()
        await player.sees("Deal from the stock.")
        assert cancelled.is_set()
        assert "Unknown" not in player.screen
