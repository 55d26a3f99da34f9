# Deals from the stock and redeals, exactly as `engine.dealing` and `engine.redeals` do.

cdef inline bint stock_deals(const Rules *r, const State *s) noexcept nogil:
    return (r.stock_use == TO_WASTE or r.stock_use == TO_HEAPS) and s.pile[r.stock].size


cdef void turn_stock(const Rules *r, State *s) noexcept nogil:
    cdef int n
    cdef int count = r.turn if r.stock_use == TO_WASTE else r.heaps_end - r.heaps
    for n in range(min(count, s.pile[r.stock].size)):
        put(r, s, r.waste if r.stock_use == TO_WASTE else r.heaps + n, take(r, s, r.stock), 0)


cdef void deal_pile(const Rules *r, State *s, int supply, int target, int count) noexcept nogil:
    cdef int card, f
    while count and s.pile[supply].size:
        card = take(r, s, supply)
        for f in range(r.foundations if r.replaces_starters else 0):
            if not s.pile[f].size and r.pile[f].accepts[NONE & FACE] & bit(card & FACE):
                put(r, s, f, card, 0)
                break
        else:
            put(r, s, target, card, 0)
            count -= 1
    if supply == r.stock and r.stock_use == OPEN:
        turn_up(r, s, supply)


cdef int gather(
    const Rules *r, State *s, int p, uint8_t *cards, int count, bint top_first
) noexcept nogil:
    """Append a pile to `cards`, and return their new count."""
    cdef int n, size = s.pile[p].size
    for n in range(size):
        cards[count + (n if top_first else size - 1 - n)] = take(r, s, p)
    return count + size


cdef void shuffle(State *s, const Shuffles *shuffles, uint8_t *cards, int count) noexcept nogil:
    cdef int i, j
    cdef double number
    for i in range(count - 1, 0, -1):
        number = shuffles.numbers[s.shuffled]
        s.shuffled += 1
        j = <int> number % (i + 1) if shuffles.microsoft else <int> (number * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]


cdef void deal_in_rounds(const Rules *r, State *s, const uint8_t *cards, int total) noexcept nogil:
    cdef int piles = r.tableau_end - r.foundations
    cdef int size = max(r.redeal_cards, (total + piles - 1) // piles)
    cdef int turn, n, left = total
    for turn in range(size):
        for n in range((total + turn) // size):
            left -= 1
            put(r, s, r.foundations + n, cards[left], 0)


cdef void deal_in_order(const Rules *r, State *s, const uint8_t *cards, int total) noexcept nogil:
    cdef int piles = r.tableau_end - r.foundations, size = r.redeal_cards
    cdef int surplus = max(total - size * piles, 0)
    cdef int n, start, p = 0
    for n in range(total):
        if s.pile[r.foundations + p].size == size + surplus // piles + (p < surplus % piles):
            p += 1
        start = n - n % size
        put(r, s, r.foundations + p, cards[min(start + size, total) - 1 - (n - start)], 0)


cdef void rotate(const Rules *r, State *s, int p) noexcept nogil:
    cdef uint8_t cards[MAX_CARDS]
    cdef int n, count = gather(r, s, p, cards, 0, False)
    for n in range(1, count):
        put(r, s, p, cards[n], s.under[cards[n]] & DOWN)
    if count:
        put(r, s, p, cards[0], 0)


cdef void redeal(const Rules *r, State *s, const Shuffles *shuffles) noexcept nogil:
    cdef uint8_t cards[MAX_CARDS]
    cdef int p, n, count = 0
    if r.redeal_style == TURN_WASTE:
        while s.pile[r.waste].size:
            put(r, s, r.stock, take(r, s, r.waste), DOWN)
    elif r.redeal_style == ROTATE:
        for p in range(r.foundations, r.tableau_end):
            rotate(r, s, p)
    else:
        if r.redeal_style == SHUFFLE_ALL:
            count = gather(r, s, r.undealt, cards, 0, False)
        for p in range(r.foundations, r.tableau_end):
            count = gather(r, s, p, cards, count, r.redeal_style != SHUFFLE)
        if r.redeal_style == IN_ORDER:
            deal_in_order(r, s, cards, count)
        else:
            shuffle(s, shuffles, cards, count)
        if r.redeal_style == SHUFFLE:
            deal_in_rounds(r, s, cards, count)
        elif r.redeal_style == SHUFFLE_ALL:
            for n in range(count):
                put(r, s, r.undealt, cards[n], DOWN)
            for p in range(r.foundations, r.tableau_end):
                deal_pile(r, s, r.undealt, p, r.redeal_cards)
    if s.redeals > 0:
        s.redeals -= 1
    make_key(r, s)
