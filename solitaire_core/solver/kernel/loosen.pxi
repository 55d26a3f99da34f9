# Proves a loss by finding the few cards that cause it.
#
# Cards are made ghosts a few at a time. If the easier game is then quickly won, they mattered, and
# are made real again. What remains soon has so few positions that all of them can be searched.

cdef enum:
    DEEPEST = 400


cdef struct Trial:
    Counting game
    Budget *budget
    Seen seen
    int64_t until
    uint64_t seed


cdef inline bint is_hopeless(const Counting *c, const Count *s) noexcept nogil:
    """The dead-end test, in which a class that once has a spare host has one for ever."""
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


cdef int try_counting(Trial *t, const Count *s, int card, bint home, int depth) noexcept nogil:
    cdef Count after = s[0]
    cdef int met
    if t.budget.positions >= t.until or depth == DEEPEST or not spend(t.budget):
        return UNDECIDED
    if not s.home & bit(card):
        clear(t.game.rules, &after, card)
    if home:
        send_home(&t.game, &after, card)
    else:
        build(&t.game, &after, card)
    drift(&t.game, &after)
    met = meet(t.budget, &t.seen, count_key(&after))
    if met == FULL:
        return UNDECIDED
    return search_counting(t, &after, depth + 1) if met else LOST


cdef inline Key count_key(const Count *s) noexcept nogil:
    cdef uint64_t mixed = s.dealt * 0xD6E8FEB86659FD93ULL + (s.home | s.floating)
    return Key(s.dealt << 1, next_random(&mixed) + s.pins)


cdef int search_counting(Trial *t, Count *s, int depth) noexcept nogil:
    """LOST means that no position which is new to this trial leads to a win."""
    cdef const Rules *r = t.game.rules
    cdef uint64_t cards, real = ~t.game.ghosts
    cdef int stage, card, turn = below(&t.seed, 52), verdict = LOST
    if not s.wanted:
        return WON
    if is_hopeless(&t.game, s):
        return LOST
    for stage in range(3 if r.gives_back else 2):
        cards = real & ((s.tops | s.built) & s.wanted if stage == 0 else s.tops if stage == 1 else s.home)
        while cards and verdict == LOST:
            card = turn + lowest(cards >> turn) if cards >> turn else lowest(cards)
            cards ^= bit(card)
            if stage == 2 and r.later[card] & s.home:
                continue
            if stage == 1 and r.lone_stays and t.game.under[card] == NONE:
                continue
            if could_move(r, s, card, stage != 0):
                verdict = try_counting(t, s, card, stage == 0, depth)
    return verdict


cdef int run_probe(Search *search, uint64_t ghosts, int64_t positions) noexcept nogil:
    cdef Trial t
    cdef Count s
    cdef int verdict
    t.budget, t.seen, t.seed = &search.budget, Seen(NULL, 0, 0), search.budget.positions
    t.until = search.budget.positions + positions
    start_counting(search.rules, &search.start, ghosts, &t.game, &s)
    verdict = search_counting(&t, &s, 0)
    forget(&search.budget, &t.seen)
    return verdict


cdef int run_trial(Search *search, uint64_t ghosts, int64_t positions) noexcept nogil:
    """Short probes come first, since a long search can bury itself in a dead end and miss a win."""
    cdef int64_t until = search.budget.positions + positions, attempt = 0
    cdef int verdict = UNDECIDED
    while verdict == UNDECIDED and search.budget.positions < until and not search.budget.stop:
        attempt += 1
        verdict = run_probe(search, ghosts, 40 * (1 + lowest(attempt)))
    return run_probe(search, ghosts, positions) if verdict == UNDECIDED else verdict


cdef inline uint64_t of_rank(int rank) noexcept nogil:
    return 0x8004002001ULL << rank


cdef int loosen(Search *search, int64_t positions, uint64_t attempt) noexcept nogil:
    """Each trial may search about this many positions.

    WON says only that the counting game is won with no ghosts, so that it can prove nothing.
    """
    cdef uint64_t ghosts = ALL_FACES, seed = attempt
    cdef int rank = 13, suit, face, verdict = WON, turn = below(&seed, 4)
    # High cards are made real first, because a floating card frees those that build down from it.
    while verdict == WON:
        if not rank:
            return WON
        rank -= 1
        ghosts ^= of_rank(rank)
        verdict = run_trial(search, ghosts, positions)
    # That trial may have missed a win, so some attempts start with more real cards.
    if verdict == UNDECIDED and rank and not attempt & 1:
        rank -= 1
        ghosts ^= of_rank(rank)
    while rank < 13 and verdict != LOST:
        verdict = run_trial(search, ghosts | of_rank(rank), positions)
        if verdict == UNDECIDED:
            ghosts |= of_rank(rank)
        for suit in range(4 if verdict == WON else 0):
            face = 13 * ((suit + turn) % 4) + rank
            verdict = run_trial(search, ghosts | bit(face), positions)
            if verdict == UNDECIDED:
                ghosts |= bit(face)
            elif verdict == LOST:
                break
        rank += 1
    if verdict != LOST and run_trial(search, ghosts, 4 * positions) != LOST:
        return UNDECIDED
    return LOST
