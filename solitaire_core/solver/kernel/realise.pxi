# Turns a win of the counting game into a real one, by a hunt that makes only the plan's steps and
# the shuttles between them.

cdef inline bint is_seated(const Rules *r, const State *s, int card) noexcept nogil:
    return r.fills >> card & 1 if beneath(s, card) == NONE else is_built(r, s, card)


cdef inline bint is_done(const Rules *r, const State *s, uint64_t missing, int step) noexcept nogil:
    cdef int card = step & FACE, kind = step >> 6
    if not missing & bit(card):
        return kind != TAKE_BACK
    return is_seated(r, s, card) if kind == LIFT else kind != GO_HOME


cdef int expand_along_plan(Search *search, Hunt *h) noexcept nogil:
    """As `expand`, with a score that is never the best."""
    cdef const Rules *r = search.rules
    cdef const Plan *plan = &search.plan
    cdef Node *node = node_at(h, h.node_count)
    cdef const State *s = &node.state
    cdef Move *moves = <Move *> h.moves.data
    cdef int n, card, step, priority, count = list_moves(r, s, &search.shuffles, moves)
    cdef uint64_t missing = 0
    for n in range(r.foundations):
        missing |= r.pile[n].unplaced[s.pile[n].size]
    node.done = node_at(h, (<Lead *> h.leads.data)[node.lead].parent).done if node.depth else 0
    while node.done < plan.length and is_done(r, s, missing, plan.steps[node.done]):
        node.done += 1
    if not reserve(&search.budget, &h.leads, (h.lead_count + count) * sizeof(Lead)):
        return -1
    step = plan.steps[node.done] if node.done < plan.length else FACE
    priority = 8 * (plan.length - node.done) + node.depth + 2
    for n in range(count):
        card = card_at(s, moves[n].source, moves[n].cards)
        if card == step & FACE and (moves[n].target < r.foundations) == (step >> 6 == GO_HOME):
            enqueue(h, priority - 2, h.node_count, moves[n])
        elif moves[n].target >= r.foundations and missing & bit(card) and is_seated(r, s, card):
            enqueue(h, priority, h.node_count, moves[n])
    h.node_count += 1
    return NO_SCORE


cdef int realise(Search *search, int64_t positions) noexcept nogil:
    """Running out of leads proves nothing here, since most moves were left out."""
    return WON if hunt(search, NULL, positions) == WON else UNDECIDED
