# Guesses how far a position is from a win. This orders the search, and never decides a verdict.

cdef struct Weights:
    int card  # For each card not yet home, and besides that if it...
    int blocks  # ...lies above a card that must precede it on its foundation,
    int covers  # ...lies above any card that goes home sooner,
    int loose  # ...is not built on the card beneath,
    int buries  # ...for each covering card beneath it,
    int delays  # ...lies above a card that a foundation wants now,
    int hidden  # ...is face down,
    int fills  # ...is at the bottom of a pile that others could fill,
    int cell  # ...is in a cell,
    int undealt  # ...or is in the stock, the talon or the waste.
    int progress  # Added to `card` when whole attempts are compared.
    int back  # For taking a card back.
    int shuttle  # For moving a card that is already built.
    int redeal  # For each redeal or draw spent.
    int step  # For each move made, in sixteenths.
    int stale  # For a move that is not novel.
    int noise  # The most that chance adds to a move.
    int bias  # The most that chance adds to `loose` for each face, for one whole attempt.


cdef struct Taste:
    Weights w
    int loose[64]
    uint64_t seed


cdef struct Stack:
    uint64_t faces
    int covering


cdef struct Survey:
    uint64_t wanted
    uint64_t tops, tangled  # Faces on top of a pile, and faces not built on the card beneath.
    int tangled_count
    int left  # Cards yet to be cleared.
    int cost[128]  # By card.
    Stack stack[MAX_PILES]


cdef void choose_taste(Taste *taste, const Weights *weights, uint64_t seed) noexcept nogil:
    cdef int face
    taste.w = weights[0]
    taste.seed = seed
    for face in range(52):
        taste.loose[face] = weights.loose + below(&taste.seed, weights.bias + 1)


cdef inline int below(uint64_t *seed, uint32_t bound) noexcept nogil:
    return (next_random(seed) >> 32) * bound >> 32


cdef inline bint rides(const Rules *r, int p, int face, int under) noexcept nogil:
    """Whether a card leaves with the one beneath it, and so is in nobody's way."""
    return (
        r.runs == UNLIMITED and in_tableau(r, p) and r.pile[p].accepts[under & FACE] >> face & 1
    )


cdef inline int stack_card(
    const Rules *r, const Taste *t, uint64_t wanted, Stack *stack, int p, int face, int under
) noexcept nogil:
    """Put a card on the summary of a pile, and return what it costs there."""
    cdef int covers = (stack.faces & r.lower[face]) != 0
    cdef int cost = t.w.card
    if under != NONE and rides(r, p, face, under):
        covers = 0
    elif under != NONE:
        cost += (
            t.w.blocks * ((stack.faces & r.earlier[face]) != 0)
            + t.w.covers * covers
            + t.loose[face] * (not r.children[under & FACE] & bit(face))
            + t.w.buries * stack.covering
            + t.w.delays * ((stack.faces & wanted) != 0)
        )
    elif r.cells <= p < r.cells_end:
        cost += t.w.cell
    elif r.pile[p].accepts[NONE & FACE]:
        cost += t.w.fills * (r.parents[face] != 0 or not r.fills & bit(face))
    stack.faces |= bit(face)
    stack.covering += covers
    return cost


cdef inline int estimate(
    const Rules *r, const State *s, const Taste *t, Survey *survey
) noexcept nogil:
    cdef uint8_t cards[MAX_CARDS]
    cdef uint64_t tangled
    cdef int p, n, card, under, cost, size, total = 0
    survey.wanted = survey.tops = survey.tangled = survey.tangled_count = survey.left = 0
    for p in range(r.foundations):
        survey.wanted |= r.pile[p].accepts[s.pile[p].top & FACE]
    for p in range(r.foundations, r.goal_end):
        size = s.pile[p].size
        survey.left += size
        survey.stack[p] = Stack(0, 0)
        card = s.pile[p].top
        survey.tops |= bit(card & FACE)
        if r.pile[p].keeps or p == r.waste or p == r.stock:
            survey.cost[card] = t.w.card + t.w.undealt
            total += size * survey.cost[card]
            continue
        for n in range(size):
            cards[n] = card
            card = beneath(s, card)
        under = NONE
        for n in range(size - 1, -1, -1):
            card = cards[n]
            cost = stack_card(r, t, survey.wanted, &survey.stack[p], p, card & FACE, under)
            survey.cost[card] = cost
            total += cost + t.w.hidden * (s.under[card] >> 7)
            tangled = not r.children[under & FACE] & bit(card & FACE)
            survey.tangled |= tangled << (card & FACE)
            survey.tangled_count += tangled
            under = card
    return total


cdef inline bint is_built(const Rules *r, const State *s, int card) noexcept nogil:
    return r.children[s.under[card] & FACE] >> (card & FACE) & 1


cdef inline int change(
    const Rules *r, const State *s, Taste *t, const Survey *survey, Move move
) noexcept nogil:
    """Roughly how a move would change the estimate, without making it."""
    cdef uint8_t cards[MAX_CARDS]
    cdef Stack stack
    cdef int n, under, card = s.pile[move.source].top
    cdef int total = below(&t.seed, t.w.noise + 1)
    if move.kind == DEAL:
        return total + (0 if stock_deals(r, s) or r.redeal_style == TURN_WASTE else t.w.redeal)
    if move.kind == DRAW:
        return total + t.w.redeal - survey.cost[card_at(s, move.source, move.cards)] + t.w.card
    for n in range(move.cards):
        cards[n] = card
        if r.foundations <= move.source < r.goal_end:
            total -= survey.cost[card]
        card = beneath(s, card)
    if move.source < r.foundations:
        total += t.w.back
    elif card != NONE and move.source < r.tableau_end:
        total -= t.w.hidden * (s.under[card] >> 7)
        if move.target >= r.foundations and is_built(r, s, cards[move.cards - 1]):
            total += t.w.shuttle
    if r.foundations <= move.target < r.goal_end:
        stack, under = survey.stack[move.target], s.pile[move.target].top
        for n in range(move.cards - 1, -1, -1):
            total += stack_card(r, t, survey.wanted, &stack, move.target, cards[n] & FACE, under)
            under = cards[n]
    return total
