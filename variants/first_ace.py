"""Belvedere's head start."""

from solitaire_core.plugins import Card, Hook, hookimpl


class FirstAce(Hook):
    name = "first-ace"
    sentence = "Before the deal, the first ace in the pack is put on the first foundation."

    @hookimpl
    def arrange_pack(self, pack: list[Card]) -> list[Card]:
        at = next(index for index, card in enumerate(pack) if card.rank == 1)
        return [pack[at], *pack[:at], *pack[at + 1 :]]
