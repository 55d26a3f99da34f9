# Nested rollout policy adaptation, which wins the deals that trap a best-first search.
#
# Games are played out at random, with a weight for each card and destination. The weights are
# drawn towards the best game so far, and that is nested: a level plays the level below many times.

from libc.math cimport exp

cdef enum:
    CODES = 2 * 64 * 64
    LONGEST = 600  # Steps in a rollout.
    MOST_CHOICES = 32768  # Moves considered in a rollout.
    RECENT = 2048
    LEVELS = 2
    TO_OTHER = 61


cdef struct Habits:
    int heat  # The change in the estimate that makes a move e times less likely.
    int patience  # Steps with no gain after which a rollout ends.
    int rate  # Of learning, in sixteenths.
    int bump  # What a failed run adds to the weight of each card that it left tangled...
    int decay  # ...and how much of that the next one forgets, in 64ths.
    int inner, outer  # Rounds with no gain after which each level ends.


cdef struct Choice:
    int code
    float appeal


cdef struct Rollout:
    int cost  # Of the best position, which is where it is cut off.
    int length
    Move moves[LONGEST]
    int first[LONGEST + 1]  # Each step's choices, the one taken being the last.
    Choice choices[MOST_CHOICES]


cdef struct Learner:
    float policy[LEVELS + 1][CODES]
    float nudge[CODES]
    Rollout best[LEVELS + 1]
    uint64_t recent[RECENT]  # A lossy record of the rollout's positions, to avoid circles.
    uint64_t stamp
    float appeal[256]  # By change in the estimate, plus 128.
    Habits habits
    bint won


cdef inline int code_of(const Rules *r, const State *s, Move move) noexcept nogil:
    cdef int card, place = s.pile[move.target].top & FACE
    if move.kind == DEAL:
        return 64 * (52 + (s.redeals & 7)) + (s.pile[r.stock].size & FACE if r.stock >= 0 else 0)
    if move.kind == DRAW or (move.target >= r.tableau_end and move.target != r.waste):
        place = TO_OTHER
    card = card_at(s, move.source, move.cards)
    return 64 * (64 * is_built(r, s, card) + (card & FACE)) + place


cdef inline int pick(
    const float *policy, const Choice *choices, int count, uint64_t *seed
) noexcept nogil:
    cdef float total = 0
    cdef int n
    for n in range(count):
        total += policy[choices[n].code] * choices[n].appeal
    total *= below(seed, 1 << 24) / <float> (1 << 24)
    for n in range(count - 1):
        total -= policy[choices[n].code] * choices[n].appeal
        if total < 0:
            return n
    return count - 1


cdef inline bint is_promising(
    Search *search, Learner *l, State *to, const State *s, Move move
) noexcept nogil:
    cdef uint64_t enough = play_through(search, to, s, move)
    cdef uint64_t *slot = &l.recent[to.key.high % RECENT]
    if slot[0] == to.key.low + l.stamp:
        return False
    slot[0] = to.key.low + l.stamp
    return not is_dead_end(search.rules, to, enough)


cdef void roll_out(
    Search *search, Learner *l, const float *policy, Taste *taste, Move *moves
) noexcept nogil:
    cdef const Rules *r = search.rules
    cdef Rollout *out = &l.best[0]
    cdef State states[2]
    cdef State *s = &states[0]
    cdef Choice *choices
    cdef Survey survey
    cdef int step, n, count, cost
    l.stamp = next_random(&taste.seed)
    copy_state(r, s, &search.start)
    out.cost, out.length, out.first[0] = 1 << 30, 0, 0
    for step in range(LONGEST):
        cost = estimate(r, s, taste, &survey)
        cost += taste.w.progress * survey.left
        if cost < out.cost:
            out.cost, out.length = cost, step
        l.won = not survey.left
        count = list_moves(r, s, &search.shuffles, moves)
        if l.won or step - out.length > l.habits.patience or out.first[step] + count > MOST_CHOICES:
            return
        choices = &out.choices[out.first[step]]
        for n in range(count):
            cost = max(-128, min(change(r, s, taste, &survey, moves[n]), 127))
            choices[n] = Choice(code_of(r, s, moves[n]), l.appeal[cost + 128])
        while True:
            if not count or not spend(&search.budget):
                return
            n = pick(policy, choices, count, &taste.seed)
            choices[n], choices[count - 1] = choices[count - 1], choices[n]
            moves[n], moves[count - 1] = moves[count - 1], moves[n]
            if is_promising(search, l, &states[~step & 1], s, moves[count - 1]):
                break
            count -= 1
        s = &states[~step & 1]
        out.moves[step], out.first[step + 1] = moves[count - 1], out.first[step] + count


cdef void adapt(Learner *l, float *policy, Rollout *best) noexcept nogil:
    """Make each move of the best rollout likelier than the other choices at its step."""
    cdef Choice *choices = best.choices
    cdef float total, rate = l.habits.rate / 16.0
    cdef int step, n, code
    for step in range(best.length):
        total = 0
        for n in range(best.first[step], best.first[step + 1]):
            total += policy[choices[n].code] * choices[n].appeal
        for n in range(best.first[step], best.first[step + 1]):
            l.nudge[choices[n].code] -= policy[choices[n].code] * choices[n].appeal / total
        l.nudge[choices[best.first[step + 1] - 1].code] += 1
    for n in range(best.first[best.length]):
        code = choices[n].code
        if l.nudge[code]:
            policy[code] = max(1e-9, min(policy[code] * exp(rate * l.nudge[code]), 1e9))
            l.nudge[code] = 0


cdef void copy_rollout(Rollout *to, const Rollout *source) noexcept nogil:
    to.cost, to.length = source.cost, source.length
    memcpy(to.moves, source.moves, source.length * sizeof(Move))
    memcpy(to.first, source.first, (source.length + 1) * sizeof(int))
    memcpy(to.choices, source.choices, source.first[source.length] * sizeof(Choice))


cdef void nest(Search *search, Learner *l, int level, Taste *taste, Move *moves) noexcept nogil:
    cdef int stale = 0, rounds = l.habits.inner if level == 1 else l.habits.outer
    l.best[level].cost = 1 << 30
    while stale < rounds and not (l.won or search.budget.stop):
        if level == 1:
            roll_out(search, l, l.policy[1], taste, moves)
        else:
            memcpy(l.policy[level - 1], l.policy[level], sizeof(l.nudge))
            nest(search, l, level - 1, taste, moves)
        stale = 0 if l.best[level - 1].cost < l.best[level].cost else stale + 1
        if l.best[level - 1].cost <= l.best[level].cost or l.won:
            copy_rollout(&l.best[level], &l.best[level - 1])
        adapt(l, l.policy[level], &l.best[level])


cdef void blame(
    Search *search, const Rollout *best, const Habits *habits, int *stuck
) noexcept nogil:
    """Make later runs keener to move the cards that this one could not."""
    cdef const Rules *r = search.rules
    cdef State s = search.start
    cdef int n, card
    for n in range(best.length):
        make_move(r, &s, &search.shuffles, best.moves[n])
        make_forced(r, &s)
    for n in range(52):
        stuck[n] -= stuck[n] * habits.decay // 64
    for n in range(r.foundations, r.tableau_end):
        card = s.pile[n].top
        while card != NONE:
            if not is_built(r, &s, card):
                stuck[card & FACE] += 16 * habits.bump
            card = beneath(&s, card)


cdef int learn(
    Search *search, Taste *taste, const Habits *habits, int scale, int *stuck
) noexcept nogil:
    """One run from a blank policy. A larger scale makes it more persistent."""
    cdef Buffer room = Buffer(NULL, 0)
    cdef Learner *l
    cdef int n, verdict = UNDECIDED
    cdef size_t size = sizeof(Learner) + most_moves(search.rules) * sizeof(Move)
    if not reserve(&search.budget, &room, size):
        return UNDECIDED
    l = <Learner *> room.data
    l.won, l.habits = False, habits[0]
    l.habits.inner *= scale
    l.habits.outer *= scale
    memset(l.nudge, 0, sizeof(l.nudge))
    memset(l.recent, 0, sizeof(l.recent))
    for n in range(CODES):
        l.policy[LEVELS][n] = 1
    for n in range(256):
        l.appeal[n] = exp((128 - n) / <double> habits.heat)
    for n in range(52):
        taste.loose[n] += stuck[n] // 16
    nest(search, l, LEVELS, taste, <Move *> (l + 1))
    if l.won and size_line(search, l.best[LEVELS].length):
        memcpy(search.line.data, l.best[LEVELS].moves, search.length * sizeof(Move))
        verdict = WON
    else:
        blame(search, &l.best[LEVELS], habits, stuck)
    release(&search.budget, &room)
    return verdict
