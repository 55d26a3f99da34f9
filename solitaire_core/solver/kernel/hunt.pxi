# Best-first search, which finds wins quickly.
#
# A move waits in the queue at the estimate that it promises, and is made only when its turn comes.

cdef enum:
    BUCKETS = 8192


cdef struct Lead:
    int32_t parent  # The node from which the move is made.
    int32_t next  # The lead after it in its bucket.
    Move move


cdef struct Node:
    int32_t lead  # The lead that reached it, or -1 for the start.
    int32_t depth
    int32_t done  # Steps of the plan, when one is being realised.
    State state


cdef struct Hunt:
    Buffer nodes, leads, moves, novelty
    Seen seen
    size_t node_size
    int node_count, lead_count
    int first, last  # The buckets in use.
    int32_t bucket[BUCKETS]


cdef inline Node *node_at(const Hunt *h, int index) noexcept nogil:
    return <Node *> (h.nodes.data + index * h.node_size)


cdef inline void enqueue(Hunt *h, int priority, int parent, Move move) noexcept nogil:
    priority = max(0, min(priority, BUCKETS - 1))
    if h.first > h.last:
        h.first, h.last = priority, priority - 1
    # Buckets are cleared only as they come into use, since most hunts are short.
    while h.first > priority:
        h.first -= 1
        h.bucket[h.first] = -1
    while h.last < priority:
        h.last += 1
        h.bucket[h.last] = -1
    (<Lead *> h.leads.data)[h.lead_count] = Lead(parent, h.bucket[priority], move)
    h.bucket[priority] = h.lead_count
    h.lead_count += 1


cdef inline int dequeue(Hunt *h) noexcept nogil:
    cdef int lead
    while h.first <= h.last:
        lead = h.bucket[h.first]
        if lead >= 0:
            h.bucket[h.first] = (<Lead *> h.leads.data)[lead].next
            return lead
        h.first += 1
    return -1


cdef bint keep_line(Search *search, const Hunt *h, const Node *node) noexcept nogil:
    cdef const Lead *lead
    if not size_line(search, node.depth):
        return False
    while node.depth:
        lead = <Lead *> h.leads.data + node.lead
        (<Move *> search.line.data)[node.depth - 1] = lead.move
        node = node_at(h, lead.parent)
    return True


cdef inline int expand(Search *search, Hunt *h, Taste *taste) noexcept nogil:
    """Accept the newest node and queue its moves. Returns its score, or -1 without memory."""
    cdef const Rules *r = search.rules
    cdef const Node *node = node_at(h, h.node_count)
    cdef const State *s = &node.state
    cdef Move *moves = <Move *> h.moves.data
    cdef Survey survey
    cdef int n, priority, count = list_moves(r, s, &search.shuffles, moves)
    cdef int cost = estimate(r, s, taste, &survey)
    cost += taste.w.redeal * (search.start.redeals - s.redeals + search.start.draws - s.draws)
    if not reserve(&search.budget, &h.leads, (h.lead_count + count) * sizeof(Lead)):
        return -1
    for n in range(count):
        priority = cost + node.depth * taste.w.step // 16 + change(r, s, taste, &survey, moves[n])
        if not is_novel(r, s, <Novelty *> h.novelty.data, &survey, moves[n]):
            priority += taste.w.stale
        enqueue(h, priority, h.node_count, moves[n])
    h.node_count += 1
    return cost + taste.w.progress * survey.left


cdef int follow_leads(
    Search *search, Hunt *h, Taste *taste, int64_t until, int *best_node
) noexcept nogil:
    cdef Budget *budget = &search.budget
    cdef Node *node = node_at(h, 0)
    cdef const Lead *lead
    cdef int index, score, reached = FRESH
    while True:
        if reached == FRESH:
            score = expand(search, h, taste) if taste else expand_along_plan(search, h)
            if score < 0 or not reserve(budget, &h.nodes, (h.node_count + 1) * h.node_size):
                return UNDECIDED
            if score < search.best:
                search.best, best_node[0] = score, h.node_count - 1
        index = dequeue(h)
        if index < 0:
            return LOST
        if budget.positions >= until or not spend(budget):
            return UNDECIDED
        lead, node = <Lead *> h.leads.data + index, node_at(h, h.node_count)
        node.lead, node.depth = index, node_at(h, lead.parent).depth + 1
        reached = advance(search, &h.seen, &node.state, &node_at(h, lead.parent).state, lead.move)
        if reached == VICTORY:
            return WON if keep_line(search, h, node) else UNDECIDED
        if reached == NO_ROOM:
            return UNDECIDED


cdef int hunt(Search *search, Taste *taste, int64_t positions) noexcept nogil:
    """One attempt from the start, which also proves a loss if it runs out of leads.

    With no taste, it follows the plan.
    """
    cdef const Rules *r = search.rules
    cdef Budget *budget = &search.budget
    cdef Hunt h
    cdef int verdict = UNDECIDED, best_node = -1
    memset(&h, 0, sizeof(Hunt) - sizeof(h.bucket))
    h.last = -1
    h.node_size = sizeof(Node) - sizeof(State) + r.state_size
    if (
        reserve(budget, &h.moves, most_moves(r) * sizeof(Move))
        and reserve(budget, &h.nodes, 64 * h.node_size)
        and reserve(budget, &h.novelty, sizeof(Novelty))
        and meet(budget, &h.seen, search.start.key) != FULL
    ):
        memset(h.novelty.data, 0, STAGES)
        node_at(&h, 0).depth = 0
        copy_state(r, &node_at(&h, 0).state, &search.start)
        verdict = follow_leads(search, &h, taste, budget.positions + positions, &best_node)
    if verdict != WON and best_node >= 0:
        keep_line(search, &h, node_at(&h, best_node))
    release(budget, &h.nodes)
    release(budget, &h.leads)
    release(budget, &h.moves)
    release(budget, &h.novelty)
    forget(budget, &h.seen)
    return verdict
