# Lists the moves worth trying: the legal ones, less those that `pruning.py` shows to be idle.

cdef inline int most_moves(const Rules *r) noexcept nogil:
    return MAX_CARDS * (r.piles + 1) + 1


cdef inline bint takes(
    const Rules *r, const State *s, int source, int target, int card, int count
) noexcept nogil:
    cdef const PileRules *rules = &r.pile[target]
    return (
        rules.accepts[s.pile[target].top & FACE] & bit(card & FACE) != 0
        and s.pile[target].size + count <= rules.cap
        and rules.takes_from[source] & (1 if s.pile[target].size else 2) != 0
    )


cdef inline bint is_idle(
    const Rules *r, const State *s, int source, int target, int count, bint settled
) noexcept nogil:
    """Whether moving a whole pile gains nothing."""
    if s.pile[source].size != count or not settled:
        return False
    if not s.pile[target].size:
        return r.pile[source].kind == r.pile[target].kind
    return r.lone_stays and in_tableau(r, source) and in_tableau(r, target)


cdef int list_targets(const Rules *r, const State *s, uint8_t *targets) noexcept nogil:
    """Every pile with room, except that one empty pile stands for all of its kind."""
    cdef int p, count = 0, last_empty = -1
    for p in range(r.piles):
        if not s.pile[p].size and not s.ordered:
            if r.pile[p].kind == last_empty:
                continue
            last_empty = r.pile[p].kind
        targets[count] = p
        count += s.pile[p].size < r.pile[p].cap
    return count


cdef int list_moves(const Rules *r, const State *s, Shuffles *shuffles, Move *moves) noexcept nogil:
    cdef uint8_t holder[128]
    cdef uint8_t targets[MAX_PILES + 1]
    cdef uint64_t tops[2]
    cdef uint64_t wanted, found
    cdef int p, n, card, copy, source, count = 0
    cdef int target_count = list_targets(r, s, targets)
    cdef bint settled = is_settled(r, s)
    tops[0] = tops[1] = 0
    for p in range(r.piles):
        if s.pile[p].size > r.pile[p].keeps:
            card = s.pile[p].top
            holder[card] = p
            tops[card >> 6] |= bit(card & FACE)
    for n in range(target_count):
        p = targets[n]
        wanted = r.pile[p].accepts[s.pile[p].top & FACE]
        for copy in range(2):
            found = wanted & tops[copy]
            while found:
                source = holder[lowest(found) + TWIN * copy]
                found &= found - 1
                if r.pile[p].takes_from[source] & (1 if s.pile[p].size else 2):
                    if not is_idle(r, s, source, p, 1, settled):
                        moves[count] = Move(CARRY, source, p, 1)
                        count += 1
    if r.runs != NO_RUNS:
        count += list_runs(r, s, targets, target_count, settled, moves + count)
    if s.draws and not (r.draw_waits and s.redeals):
        count += list_draws(r, s, moves + count)
    if stock_deals(r, s) or may_redeal(r, s, shuffles):
        moves[count] = Move(DEAL, 0, 0, 0)
        count += 1
    return count


cdef inline bint may_redeal(const Rules *r, const State *s, Shuffles *shuffles) noexcept nogil:
    if not s.redeals:
        return False
    if r.redeal_style == TURN_WASTE:
        return s.pile[r.waste].size
    if r.redeal_style <= SHUFFLE_ALL and s.shuffled + MAX_CARDS > shuffles.count:
        shuffles.ran_out = True
        return False
    return True


cdef int list_runs(
    const Rules *r, const State *s, const uint8_t *targets, int target_count,
    bint settled, Move *moves
) noexcept nogil:
    cdef int p, n, target, card, under, length, count = 0
    cdef int room = 1, doublings = 0, limit = MAX_CARDS
    for p in range(r.cells, r.cells_end):
        room += not s.pile[p].size
    for p in range(r.foundations, r.tableau_end if r.runs == SUPERMOVE else 0):
        doublings += not s.pile[p].size
    for p in range(r.foundations, r.tableau_end):
        card = s.pile[p].top
        for length in range(2, s.pile[p].size + 1):
            under = beneath(s, card)
            if s.under[under] & DOWN:
                break
            if r.runs != ANY_ORDER and not r.pile[p].accepts[under & FACE] & bit(card & FACE):
                break
            card = under
            for n in range(target_count):
                target = targets[n]
                if not (in_tableau(r, target) and takes(r, s, p, target, card, length)):
                    continue
                if r.runs == CELL_LIMIT:
                    limit = room
                elif r.runs == SUPERMOVE:
                    limit = room << min(doublings - (not s.pile[target].size), 8)
                if length <= limit and not is_idle(r, s, p, target, length, settled):
                    moves[count] = Move(CARRY, p, target, length)
                    count += 1
    return count


cdef int list_draws(const Rules *r, const State *s, Move *moves) noexcept nogil:
    cdef int p, depth, card, target, count = 0
    for p in range(r.foundations, r.tableau_end):
        card = s.pile[p].top
        for depth in range(2, min(s.pile[p].size, r.draw_depth) + 1):
            card = beneath(s, card)
            if s.under[card] & DOWN:
                continue
            for target in range(r.tableau_end):
                if target == p if r.draw_to_top else takes(r, s, p, target, card, 1):
                    moves[count] = Move(DRAW, p, target, depth)
                    count += 1
                    break
    return count
