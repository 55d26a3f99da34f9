# Makes a move, followed by the moves that can never be wrong.

cdef inline void carry(const Rules *r, State *s, int source, int target, int count) noexcept nogil:
    cdef uint8_t cards[MAX_CARDS]
    cdef int n
    if count == 1:
        put(r, s, target, take(r, s, source), 0)
    else:
        for n in range(count):
            cards[n] = take(r, s, source)
        for n in range(count - 1, -1, -1):
            put(r, s, target, cards[n], 0)
    if s.pile[source].size:
        turn_up(r, s, source)
    elif r.pile[source].refill:
        deal_pile(r, s, r.pile[source].supply, source, r.pile[source].refill)


cdef void draw(const Rules *r, State *s, Move move) noexcept nogil:
    cdef uint8_t cards[MAX_CARDS]
    cdef int n
    for n in range(move.cards):
        cards[n] = take(r, s, move.source)
    for n in range(move.cards - 2, -1, -1):
        put(r, s, move.source, cards[n], s.under[cards[n]] & DOWN)
    put(r, s, move.target, cards[move.cards - 1], 0)
    s.draws -= 1
    make_key(r, s)


cdef inline void make_move(
    const Rules *r, State *s, const Shuffles *shuffles, Move move
) noexcept nogil:
    if move.kind == CARRY:
        carry(r, s, move.source, move.target, move.cards)
    elif move.kind == DRAW:
        draw(r, s, move)
    elif stock_deals(r, s):
        turn_stock(r, s)
    else:
        redeal(r, s, shuffles)
    if move.kind != CARRY or min(move.source, move.target) < r.foundations or r.undealt >= 0:
        find_safe_faces(r, s)


cdef inline uint64_t safe_among(const Rules *r, uint64_t missing, uint64_t unready) noexcept nogil:
    """The rules of `engine.safety`."""
    cdef uint64_t safe = 0, ready = missing & ~unready
    cdef int face
    while ready:
        face = lowest(ready)
        ready &= ready - 1
        if not r.need_ready[face] & (unready | bit(52)) or not r.need_home[face] & missing:
            safe |= bit(face)
    return safe


cdef inline void find_safe_faces(const Rules *r, State *s) noexcept nogil:
    cdef uint64_t missing = 0, unready = 0
    cdef int f
    s.safe = 0
    if r.has_safe_moves and is_settled(r, s):
        for f in range(r.foundations):
            missing |= r.pile[f].unplaced[s.pile[f].size]
            unready |= r.pile[f].unplaced[s.pile[f].size + 1]
        s.safe = safe_among(r, missing, unready)


cdef inline bint stays_put(const Rules *r, const State *s, int card) noexcept nogil:
    """Whether a card could gain by no move but the one to its foundation."""
    cdef int under = beneath(s, card)
    cdef uint64_t places = r.parents[card]
    if under == NONE:
        return r.lone_stays or not places
    if r.fills & bit(card):
        return False
    while under != NONE:
        places &= ~bit(under)
        under = beneath(s, under)
    return not places


cdef inline bint find_forced(const Rules *r, const State *s, Move *move) noexcept nogil:
    """Find a safe move home, or else a build that `pruning.forced_children` allows."""
    cdef uint8_t holder[64]
    cdef uint64_t tops = 0, wanted = 0
    cdef int p, f, face
    if not s.safe:
        return False
    for p in range(r.foundations, r.piles):
        face = s.pile[p].top & FACE
        if s.safe & bit(face) and not r.pile[p].keeps and (p != r.waste or r.waste_is_safe):
            for f in range(r.foundations):
                if takes(r, s, p, f, face, 1):
                    move[0] = Move(CARRY, p, f, 1)
                    return True
        holder[face] = p
        tops |= bit(face)
        wanted |= r.forced_child[face]
    wanted = 0 if s.draws else wanted & tops
    while wanted:
        face = lowest(wanted)
        wanted &= wanted - 1
        p = lowest(r.parents[face])
        if stays_put(r, s, p):
            move[0] = Move(CARRY, holder[face], holder[p], 1)
            return True
    return False


cdef inline int make_forced(const Rules *r, State *s) noexcept nogil:
    """Make every forced move, and return how many there were."""
    cdef Move move
    cdef int count = 0
    while find_forced(r, s, &move):
        make_move(r, s, NULL, move)
        count += 1
    return count
