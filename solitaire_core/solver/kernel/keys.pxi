# Identifies a position by which card lies on which, so that the order of like piles is ignored.
#
# A key is a sum of 128-bit random numbers. Two of a billion positions share one with a chance
# below 1 in 10^20.

cdef Key LYING[128][256 + MAX_PILES]  # By card, then the byte in `under` or 256 plus the pile.
cdef Key BOTTOM_DOWN[128]


cdef void fill_keys() noexcept nogil:
    cdef uint64_t seed = 1
    cdef int card, place
    for card in range(128):
        BOTTOM_DOWN[card] = Key(next_random(&seed), next_random(&seed))
        for place in range(256 + MAX_PILES):
            LYING[card][place] = Key(next_random(&seed), next_random(&seed))


fill_keys()


cdef inline void add_key(Key *key, const Key *term, uint64_t times) noexcept nogil:
    key.low += term.low * times
    key.high += term.high * times


cdef inline void count_top(const Rules *r, State *s, int p, int64_t sign) noexcept nogil:
    """Add the term of a pile's top card to the key, or with a negative sign take it out."""
    cdef int card = s.pile[p].top
    cdef int base = 256 + (p if s.ordered else r.pile[p].kind)
    cdef uint64_t size = s.pile[p].size
    if r.pile[p].sink:
        # The cards beneath are known by their absence from every other pile.
        if size:
            card = r.pile[p].top_kind[card & FACE]
            add_key(&s.key, &LYING[card][base], sign * (1 + 2 * size * size))
    elif size > 1:
        add_key(&s.key, &LYING[card][s.under[card]], sign)
    else:
        add_key(&s.key, &LYING[card][base], sign)
        if s.under[card] & DOWN:
            add_key(&s.key, &BOTTOM_DOWN[card], sign)


cdef void make_key(const Rules *r, State *s) noexcept nogil:
    """Work the key out afresh."""
    cdef int p
    cdef Pile whole
    s.ordered = regathers(r, s) or (s.draws > 0 and (not r.draw_to_top or r.runs == ANY_ORDER))
    s.key = Key(0, 0)
    add_key(&s.key, &LYING[NONE][0], s.redeals + 2)
    add_key(&s.key, &LYING[NONE][1], s.draws)
    add_key(&s.key, &LYING[NONE][2], s.shuffled if s.redeals else 0)
    for p in range(r.piles):
        whole = s.pile[p]
        while s.pile[p].size:
            count_top(r, s, p, 1)
            if r.pile[p].sink:
                break
            s.pile[p] = Pile(beneath(s, s.pile[p].top), s.pile[p].size - 1)
        s.pile[p] = whole


cdef inline int take(const Rules *r, State *s, int p) noexcept nogil:
    cdef int card = s.pile[p].top
    count_top(r, s, p, -1)
    s.pile[p].top = beneath(s, card)
    s.pile[p].size -= 1
    if r.pile[p].sink:
        count_top(r, s, p, 1)
    return card


cdef inline void put(const Rules *r, State *s, int p, int card, int down) noexcept nogil:
    if r.pile[p].sink:
        count_top(r, s, p, -1)
    s.under[card] = s.pile[p].top | down
    s.pile[p].top = card
    s.pile[p].size += 1
    count_top(r, s, p, 1)


cdef inline void turn_up(const Rules *r, State *s, int p) noexcept nogil:
    if s.pile[p].size and s.under[s.pile[p].top] & DOWN:
        put(r, s, p, take(r, s, p), 0)
