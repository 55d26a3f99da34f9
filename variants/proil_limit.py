"""The Proils' limit of three of a kind."""

from solitaire_core.plugins import Hook, Move, Table, hookimpl


class ProilLimit(Hook):
    name = "proil-limit"
    sentence = "A fan whose top three cards are face up and of one rank, a proil, takes no fourth."

    @hookimpl
    def veto_move(self, table: Table, move: Move) -> str | None:
        if move.kind != "move" or table.group(move.target) != "tableau":
            return None
        card = table[move.source][-move.cards]
        top = table[move.target][-3:]
        if len(top) == 3 and all(each.face_up and each.rank == card.rank for each in top):
            return f"{card} cannot go on {top[-1]}: three of a kind take no fourth."
        return None
