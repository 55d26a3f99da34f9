# Depth-first search, which proves losses in little memory and resumes where it left off.

cdef struct Ranked:
    int32_t rank
    Move move


cdef struct Frame:
    int32_t first, untried  # Its moves in the stack of moves; the last untried one is the best.
    State state


cdef struct Exhaust:
    Buffer frames, ranked, moves
    Seen seen
    size_t frame_size
    int depth
    bint started, failed


cdef inline Frame *frame_at(const Exhaust *e, int depth) noexcept nogil:
    return <Frame *> (e.frames.data + depth * e.frame_size)


cdef inline bint open_frame(Search *search, Exhaust *e, Taste *taste, int first) noexcept nogil:
    """Rank the moves of the deepest frame."""
    cdef const Rules *r = search.rules
    cdef Frame *frame = frame_at(e, e.depth)
    cdef Move *moves = <Move *> e.moves.data
    cdef Survey survey
    cdef Ranked *ranked
    cdef int n, at, rank, count = list_moves(r, &frame.state, &search.shuffles, moves)
    if not reserve(&search.budget, &e.ranked, (first + count) * sizeof(Ranked)):
        return False
    ranked = <Ranked *> e.ranked.data + first
    estimate(r, &frame.state, taste, &survey)
    for n in range(count):
        rank, at = change(r, &frame.state, taste, &survey, moves[n]), n
        while at and ranked[at - 1].rank < rank:
            ranked[at] = ranked[at - 1]
            at -= 1
        ranked[at] = Ranked(rank, moves[n])
    frame.first, frame.untried = first, count
    return reserve(&search.budget, &e.frames, (e.depth + 2) * e.frame_size)


cdef bint start_exhaust(Search *search, Exhaust *e, Taste *taste) noexcept nogil:
    cdef const Rules *r = search.rules
    e.started = True
    e.frame_size = sizeof(Frame) - sizeof(State) + r.state_size
    if not (
        reserve(&search.budget, &e.moves, most_moves(r) * sizeof(Move))
        and reserve(&search.budget, &e.frames, e.frame_size)
        and meet(&search.budget, &e.seen, search.start.key) != FULL
    ):
        return False
    copy_state(r, &frame_at(e, 0).state, &search.start)
    return open_frame(search, e, taste, 0)


cdef void end_exhaust(Budget *budget, Exhaust *e) noexcept nogil:
    """Free its memory. It cannot be resumed after this."""
    e.failed = True
    release(budget, &e.frames)
    release(budget, &e.ranked)
    release(budget, &e.moves)
    forget(budget, &e.seen)


cdef inline Move tried_move(const Exhaust *e, int depth) noexcept nogil:
    cdef const Frame *frame = frame_at(e, depth)
    return (<Ranked *> e.ranked.data)[frame.first + frame.untried].move


cdef int exhaust(Search *search, Exhaust *e, Taste *taste, int64_t positions) noexcept nogil:
    cdef Budget *budget = &search.budget
    cdef int64_t until = budget.positions + positions
    cdef Frame *frame
    cdef Frame *child
    cdef int n, reached
    cdef bint room = e.started or start_exhaust(search, e, taste)
    while room:
        frame = frame_at(e, e.depth)
        if not frame.untried:
            if not e.depth:
                return LOST
            e.depth -= 1
            continue
        if budget.positions >= until or not spend(budget):
            return UNDECIDED
        frame.untried -= 1
        child = frame_at(e, e.depth + 1)
        reached = advance(search, &e.seen, &child.state, &frame.state, tried_move(e, e.depth))
        if reached == FRESH:
            e.depth += 1
            room = open_frame(search, e, taste, frame.first + frame.untried + 1)
        elif reached == VICTORY and size_line(search, e.depth + 1):
            for n in range(e.depth + 1):
                (<Move *> search.line.data)[n] = tried_move(e, n)
            return WON
        else:
            room = reached == OLD
    end_exhaust(budget, e)
    return UNDECIDED
