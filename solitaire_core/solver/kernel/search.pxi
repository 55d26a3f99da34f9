# What the searches of one `solve` share.

cdef enum:
    DEEPEST = 400
    NO_SCORE = 1 << 30

cdef enum:  # Kinds of step in the counting game. A step is `kind << 6 | card`.
    GO_HOME, LIFT, SHUTTLE, TAKE_BACK


cdef struct Plan:
    int length
    uint8_t steps[DEEPEST]  # The latest win of a counting game.
    uint8_t rank[256]  # By step, how early such wins have made it.


cdef struct Search:
    const Rules *rules
    State start  # With its forced moves made.
    Shuffles shuffles
    Budget budget
    Buffer line  # The chosen moves to a win, or else to the best position so far.
    Plan plan
    int length
    int best  # That position's score; lower is better.

cdef enum:  # What a move led to.
    OLD, FRESH, VICTORY, NO_ROOM


cdef inline uint64_t play_through(
    Search *search, State *to, const State *s, Move move
) noexcept nogil:
    """Make a move and its forced moves. Returns what is `enough` for the dead-end test."""
    cdef const Rules *r = search.rules
    copy_state(r, to, s)
    make_move(r, to, &search.shuffles, move)
    if make_forced(r, to) or move.kind != CARRY or move.target < r.foundations:
        return 0
    # A plain build loses nothing in the relaxed game once the card that it covers is free again.
    return bit(s.pile[move.target].top & FACE)


cdef inline int advance(
    Search *search, Seen *seen, State *to, const State *s, Move move
) noexcept nogil:
    """OLD means a known position or a dead end."""
    cdef const Rules *r = search.rules
    cdef uint64_t enough = play_through(search, to, s, move)
    cdef int met
    if is_won(r, to):
        return VICTORY
    met = meet(&search.budget, seen, to.key)
    if met == FULL:
        return NO_ROOM
    return FRESH if met and not is_dead_end(r, to, enough) else OLD


cdef inline bint size_line(Search *search, int length) noexcept nogil:
    if not reserve(&search.budget, &search.line, length * sizeof(Move)):
        return False
    search.length = length
    return True
