"""Draws valid specs at random from the whole language."""

from solitaire_core import Registry, SpecError

REGISTRY = Registry()
SELECTIONS = ["tableau", "t1", "t1-t2 cells", "stock heaps", "waste foundations reserves"]


def random_variant(rng):
    while True:
        try:
            return REGISTRY.load_mapping(_spec(rng))
        except SpecError:
            continue


def _some(rng, chance, **choices):
    return {
        key.rstrip("_"): rng.choice(values)
        for key, values in choices.items()
        if rng.random() < chance
    }


def _build(rng):
    ranks = ["down", "up", "up-or-down", "same", "any", "down-by-two", "up-by-two"]
    suits = ["same", "alternate", "colour", "any", "other"]
    return _some(rng, 0.6, rank=ranks, suit=suits, wrap=[True, False])


def _pile_rules(rng, chance, base, supplies):
    refills = [{"from": supply, "cards": rng.randint(1, 3)} for supply in supplies]
    return _some(
        rng,
        chance,
        build=[_build(rng), _build(rng), "none"],
        empty=["any", "none", "king", ["ace", 7], *["below-base", "base"] * base],
        max_cards=[2, 5, 9, 30],
        from_=SELECTIONS,
        empty_from=SELECTIONS,
        refill=refills or ["none"],
    )


def _foundations(rng, base, decks):
    take_back = [True, False, "all-but-first"]
    found = _some(
        rng,
        0.3,
        piles=[0, 1, 4 * decks + 1, 8 * decks],
        suits=["any", ["hearts", "clubs", "spades", "diamonds"], "spades"],
        build=[_build(rng), {"suit": "any"}, {"rank": "up-or-down", "suit": "any", "wrap": True}],
        take_back=take_back,
        except_=[{"f2": {"start": "king", "build": {"rank": "down"}, "take_back": False}}],
    )
    if base or rng.random() < 0.1:
        build = found.get("build", {}) | {"wrap": True}
        found |= {"start": "base" if base else 7, "build": build}
    return found


def _spec(rng):
    decks, base, talon = rng.choice([1, 1, 2, 3]), rng.random() < 0.2, rng.random() < 0.2
    use = rng.choice([None, None, "waste", "waste", "heaps", "open", "refills"])
    supplies = ["stock"] * bool(use) + ["talon"] * talon

    def group(piles, chance):
        return {"piles": piles, **_pile_rules(rng, chance, base, supplies)}

    spec = {
        "decks": decks,
        "talon": talon,
        "foundations": _foundations(rng, base, decks),
        "tableau": group(rng.randint(2, 14), 0.35)
        | _some(
            rng,
            0.5,
            runs=["unlimited", "cell-limit", "supermove", "any-order"],
            except_=[{"t1-t2": _pile_rules(rng, 0.4, base, supplies)}],
        ),
        "cells": group(rng.choice([0, 0, 1, 3]), 0.15),
        "reserves": group(rng.choice([0, 0, 2]), 0.2),
        "heaps": group(rng.choice([0, 2]), 0.15),
        "waste": _pile_rules(rng, 0.15, base, supplies),
        "deal": _some(rng, 0.4, starters=["set-aside", "skipped", "replaced"], sink=["king", 2]),
        "redeal": _some(
            rng,
            0.6,
            times=[1, 3, "unlimited"],
            style=["shuffle", "shuffle-all", "in-order", "rotate", "turn-waste"],
            cards=[1, 2, 5],
        ),
        "draw": _some(
            rng, 0.4, times=[1, 5], depth=[2, 4], to=["first-fit"], when=["after-redeals"]
        ),
        "layout": _some(rng, 0.3, spread=["down"], per_row=[1, 5]),
    }
    if use:
        spec["stock"] = {"use": use, "turn": rng.choice([1, 3]) if use == "waste" else 1}
    if supplies:
        early = {"to": rng.choice(["tableau", 2, "t2-t1"])}
        early |= _some(rng, 0.5, face=["down"], cards=[2], times=[2])
        others = [name for name in ("cells", "reserves", "heaps") if spec[name]["piles"]]
        others += [{"to": "talon", "cards": 5}] * talon + ["waste"] * (use == "waste")
        others = [name for name in others if rng.random() < 0.5]
        spec["deal"]["rounds"] = [early, *["base"] * base, "tableau", *others]
    return spec
