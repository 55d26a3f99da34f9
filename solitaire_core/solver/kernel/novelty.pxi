# Tells a move that opens up something new from one more mix of moves that were tried already.
#
# Independent moves combine in countless ways, and a search can drown in them. A move is novel if,
# at this stage of the game, its card has not moved before with some card uncovered or untangled
# that is so now. Others wait their turn; none is dropped.

cdef enum:
    STAGES = 128


cdef struct Company:
    uint64_t tops, untangled


cdef struct Novelty:
    uint8_t used[STAGES]  # A stage is cleared when it is first reached.
    Company seen[STAGES][128]


cdef inline bint is_novel(
    const Rules *r, const State *s, Novelty *novelty, const Survey *survey, Move move
) noexcept nogil:
    cdef int stage = (survey.left + survey.tangled_count) % STAGES
    cdef int card = s.pile[move.source].top
    cdef uint64_t tops = survey.tops & ~bit(s.pile[move.target].top & FACE)
    cdef Company *company
    if move.kind != CARRY:
        return True
    if not novelty.used[stage]:
        novelty.used[stage] = True
        memset(novelty.seen[stage], 0, sizeof(novelty.seen[stage]))
    company = &novelty.seen[stage][(card & FACE) + 64 * is_built(r, s, card)]
    if not (tops & ~company.tops or ~survey.tangled & ~company.untangled):
        return False
    company.tops |= tops
    company.untangled |= ~survey.tangled
    return True
