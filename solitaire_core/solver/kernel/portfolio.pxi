# Shares the budget among the searches, each of which is the best on some deals.

from libc.math cimport pow

cdef enum:
    HUNT, LEARN, EXHAUST, LOOSEN, METHODS


cdef struct Schedule:
    int hunt_size, trial_size  # In positions, for the smallest attempts.
    int hunt, learn, exhaust, loosen  # Shares of the positions searched.


cdef struct Strategy:
    Weights hunting, learning
    Habits habits
    Schedule schedule


cdef inline int64_t ruler(int64_t attempt) noexcept nogil:
    """1, 2, 1, 4, 1, 2, 1, 8...: each size of attempt gets an equal share of the work."""
    return attempt & -attempt


cdef int next_method(const int *share, const int64_t *spent) noexcept nogil:
    cdef int method, chosen = -1
    for method in range(METHODS):
        if not share[method]:
            continue
        if chosen < 0 or spent[method] * share[chosen] < spent[chosen] * share[method]:
            chosen = method
    return chosen


cdef int decide(Search *search, const Strategy *strategy) noexcept nogil:
    cdef const Rules *r = search.rules
    cdef const Schedule *plan = &strategy.schedule
    cdef Budget *budget = &search.budget
    cdef Exhaust e
    cdef int stuck[52]
    cdef Taste taste
    cdef int method, verdict = UNDECIDED
    cdef int64_t before, attempt, size
    cdef int64_t[4] attempts = [0, 0, 0, 0]
    # The head start lets the hunt settle easy deals before any other search is set up.
    cdef int64_t[4] spent = [0, plan.hunt_size, plan.hunt_size, 16 * plan.trial_size]
    cdef int[4] share = [plan.hunt, plan.learn, plan.exhaust, plan.loosen]
    if is_won(r, &search.start):
        return WON
    if is_dead_end(r, &search.start, 0):
        return LOST
    if not (r.can_loosen and is_settled(r, &search.start) and can_test(r, &search.start)):
        share[LOOSEN] = 0
    memset(stuck, 0, sizeof(stuck))
    memset(&e, 0, sizeof(Exhaust))
    while verdict == UNDECIDED and not budget.stop:
        method, before = next_method(share, spent), budget.positions
        attempts[method] += 1
        attempt = attempts[method]
        choose_taste(&taste, &strategy.learning if method == LEARN else &strategy.hunting, before)
        if method == HUNT:
            verdict = hunt(search, &taste, plan.hunt_size * ruler(attempt))
        elif method == LEARN:
            verdict = learn(search, &taste, &strategy.habits, 1 + lowest(attempt) // 3, stuck)
        elif method == EXHAUST:
            verdict = exhaust(search, &e, &taste, spent[EXHAUST] // 4 + 1)
            share[EXHAUST] *= not e.failed
        else:
            size = <int64_t> (plan.trial_size * pow(1.3, min(attempt - 1, 80)))
            verdict = loosen(search, size, attempt)
            if verdict == WON:
                verdict = realise(search, 16 * plan.trial_size)
        spent[method] += budget.positions - before + 1
        # The other searches go on when the exhaustive one is full, unless not even a hunt fits.
        if e.failed and method == HUNT and budget.positions == before and not budget.stop:
            budget.stop = OUT_OF_MEMORY
    end_exhaust(budget, &e)
    return verdict
