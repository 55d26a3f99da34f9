"""Small positions of any game, and their verdicts by exhaustive search over the engine."""

from solitaire_core import Registry, SpecError
from solitaire_core.cards import DOWN, faces
from solitaire_core.engine.position import Position

REGISTRY = Registry()


def winnable(rules, start, limit=400):
    """None if there are too many positions."""
    seen, stack = {rules.key(start)}, [start]
    while stack and len(seen) < limit:
        position = stack.pop()
        if rules.won(position):
            return True
        for move in sorted(rules.moves(position), key=lambda move: move.target[:1] == "f"):
            if rules.key(after := rules.after(position, move)) not in seen:
                seen.add(rules.key(after))
                stack.append(after)
    return None if stack else False


def small_mix(rng, *, plain=False, piles=(2, 5)):
    """A game of the rules that users mix most. A plain one has only single moves in one deck."""
    while True:
        tableau = {
            "piles": rng.randint(*piles),
            "build": {
                "rank": rng.choice(["down", "down", "down", "up", "up-or-down", "same"]),
                "suit": rng.choice(["same", "alternate", "colour", "any"]),
                "wrap": rng.random() < 0.2,
            },
            "empty": rng.choice(["any", "none", "none", "king", "king", ["queen", "jack"]]),
        }
        spec = {
            "tableau": tableau,
            "foundations": {"take_back": rng.choice([True, False, "all-but-first"])},
        }
        if plain and rng.random() < 0.3:
            tableau["runs"] = rng.choice(["none", "cell-limit", "supermove"])
            spec["cells"] = {"piles": rng.choice([0, 1])}
        if not plain:
            tableau["runs"] = rng.choice(
                ["none", "none", "none", "unlimited", "cell-limit", "supermove", "any-order"]
            )
            tableau["max_cards"] = rng.choice([3, 4, None, None])
            style = rng.choice(["shuffle", "turn-waste", "rotate", "in-order"])
            spec |= {
                "decks": rng.choice([1, 1, 2]),
                "cells": {"piles": rng.choice([0, 0, 1])},
                "draw": {"times": rng.choice([0, 0, 1]), "to": rng.choice(["top", "first-fit"])},
                "redeal": {"times": rng.choice([0, 0, 1]), "style": style},
            }
            if style == "turn-waste" or tableau["max_cards"]:
                spec |= {"stock": {"turn": rng.choice([1, 2])}, "deal": {"rounds": ["tableau"]}}
        try:
            return REGISTRY.load_mapping(spec)
        except SpecError:
            continue


def ending(rng, rules, cards):
    """About this many cards, taken from full foundations and scattered. None if they do not fit."""
    base = rng.randint(1, 13) * any(slot.pile is None for slot in rules.slots)
    piles = [[] for _ in rules.piles]
    pack = [face for face in range(52) for _ in range(rules.spec.decks)]
    for index in rules.foundations:
        table, pile = rules.of[index], piles[index]
        while len(pile) < table.cap:
            fitting = table.accepts[pile[-1]] if pile else table.fills[base]
            if not (choices := [face for face in faces(fitting) if face in pack]):
                break
            pile.append(pack.pop(pack.index(rng.choice(choices))))
    homes = [piles[index] for index in rules.foundations[:4]]
    loose = pack if homes else rng.sample(pack, cards)
    loose += [pile.pop() for pile in rng.choices(homes, k=cards) if pile] if homes else []
    rng.shuffle(loose)
    for card in loose:
        places = range(len(rules.foundations), len(piles))
        if not (room := [n for n in places if len(piles[n]) < rules.of[n].cap]):
            return None
        piles[rng.choice(room)].append(card)
    hiding = any(slot.face_down for slot in rules.slots)
    for index, pile in enumerate(piles):
        down = rng.randrange(len(pile)) * (hiding and index in rules.tableau) if pile else 0
        if index in (rules.stock, rules.talon):
            down = len(pile) - (index == rules.stock and rules.stock_use == "open")
        pile[:down] = [card | DOWN for card in pile[:down]]
    deal = rng.choice([7, 70_000])
    return Position(tuple(map(bytes, piles)), deal, rules.spec.pack_size - 1, base)
