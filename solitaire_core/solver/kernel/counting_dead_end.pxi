# The dead-end test of the counting game, in which a class that once has a spare host has one for ever.

cdef inline bint is_hopeless(const Counting *c, const Count *s) noexcept nogil:
    cdef const Rules *r = c.rules
    cdef uint64_t found, homed = 0, opened = 0, crowded = 0, movable = 0, free = r.barren
    cdef uint64_t waiting = s.tops | s.home if r.gives_back else s.tops
    cdef uint64_t ready = s.tops | s.built, wanted = s.wanted
    cdef uint64_t pinned = s.pinned, held = s.held, before
    cdef int card, under
    found = r.classes
    while found:
        card = lowest(found)
        found &= found - 1
        if s.spare[card] > 0:
            opened |= r.members[card]
        elif s.spare[card] < 0:
            crowded |= r.members[card]
    if s.overflow[1] < s.piles:
        opened |= r.fills
    while True:
        before = held
        found = pinned & ~held & (movable & free | homed)
        while found:
            card = lowest(found)
            found &= found - 1
            pinned ^= bit(card)
            held ^= bit(s.host[card])
        if opened & crowded:
            opened |= r.fills
        found = opened & ~movable
        while found:
            card = lowest(found)
            free |= r.parents[card]
            movable |= r.members[card]
            found &= ~movable
        found = wanted & (ready & free & ~held | s.floating)
        while found:
            card = lowest(found)
            wanted = wanted ^ bit(card) | r.follows[card]
            opened |= r.members[card] if s.built & bit(card) else 0
            homed |= bit(card)
            found = wanted & (ready & free & ~held | s.floating)
        if not wanted:
            return False
        found = waiting & (movable | homed) & (free & ~held | s.home)
        if not found and not opened & ~movable and not pinned & ~held & (movable & free | homed) and held == before:
            return True
        waiting ^= found
        while found:
            card = lowest(found)
            found &= found - 1
            under = card if s.home & bit(card) else c.under[card]
            opened |= r.fills if under == NONE else r.children[under]
            if under != NONE and under != card:
                waiting |= bit(under)
                ready |= bit(under)
