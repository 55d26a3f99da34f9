# The dead-end test of the counting game: a class that once has a spare host has one for ever.

cdef struct Hope:
    uint64_t opened  # Classes that have had a spare host...
    uint64_t crowded  # ...and those that overflow, so that a spare host would free a pile.
    uint64_t movable  # The opened classes whose hosts have been added to `free`.
    uint64_t free  # Cards that could be cleared of all but a pinned card.
    uint64_t pinned, held
    uint64_t uncovered
    uint64_t waiting  # Cards that are uncovered, or could be taken back, but have not moved.
    uint64_t wanted, homed


cdef inline void start_hope(const Rules *r, const Count *s, Hope *h) noexcept nogil:
    cdef uint64_t classes = r.classes
    cdef int kind
    memset(h, 0, sizeof(Hope))
    h.free, h.pinned, h.held, h.wanted = r.barren, s.pinned, s.held, s.wanted
    h.uncovered = s.tops | s.built
    h.waiting = s.tops | s.home if r.gives_back else s.tops
    h.opened = r.fills if s.overflow[1] < s.piles else 0
    while classes:
        kind = lowest(classes)
        classes &= classes - 1
        if s.spare[kind] > 0:
            h.opened |= r.members[kind]
        elif s.spare[kind] < 0:
            h.crowded |= r.members[kind]


cdef inline bint open_classes(const Rules *r, Hope *h) noexcept nogil:
    cdef uint64_t before = h.movable
    cdef int card
    if h.opened & h.crowded:
        h.opened |= r.fills
    while h.opened & ~h.movable:
        card = lowest(h.opened & ~h.movable)
        h.free |= r.parents[card]
        h.movable |= r.members[card]
    return h.movable != before


cdef inline bint release_pins(const Count *s, Hope *h) noexcept nogil:
    cdef uint64_t found = h.pinned & ~h.held & (h.movable & h.free | h.homed), cards = found
    h.pinned ^= found
    while cards:
        h.held ^= bit(s.host[lowest(cards)])
        cards &= cards - 1
    return found != 0


cdef inline bint go_home(const Rules *r, const Count *s, Hope *h) noexcept nogil:
    cdef uint64_t able = h.uncovered & h.free & ~h.held | s.floating, before = h.homed
    cdef int card
    while h.wanted & able:
        card = lowest(h.wanted & able)
        h.wanted = h.wanted ^ bit(card) | r.follows[card]
        h.opened |= r.members[card] if s.built & bit(card) else 0
        h.homed |= bit(card)
    return h.homed != before


cdef inline bint lift_cards(const Counting *c, const Count *s, Hope *h) noexcept nogil:
    cdef uint64_t found = h.waiting & (h.movable | h.homed) & (h.free & ~h.held | s.home)
    cdef uint64_t cards = found
    cdef int card, under
    h.waiting ^= found
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        under = c.under[card]
        if s.home & bit(card):
            h.opened |= c.rules.children[card]
        elif under == NONE:
            h.opened |= c.rules.fills
        else:
            h.opened |= c.rules.children[under]
            h.waiting |= bit(under)
            h.uncovered |= bit(under)
    return found != 0


cdef inline bint is_hopeless(const Counting *c, const Count *s) noexcept nogil:
    cdef Hope h
    cdef bint changed = True
    start_hope(c.rules, s, &h)
    while changed and h.wanted:
        changed = open_classes(c.rules, &h)
        changed |= release_pins(s, &h)
        changed |= go_home(c.rules, s, &h)
        changed |= lift_cards(c, s, &h)
    return h.wanted != 0
