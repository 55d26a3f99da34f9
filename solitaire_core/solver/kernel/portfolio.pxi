# Shares the budget among the searches, in rounds that grow.


cdef int decide(Search *search, const Weights *tastes, int taste_count) noexcept nogil:
    cdef const Rules *r = search.rules
    cdef Budget *budget = &search.budget
    cdef Exhaust e
    cdef Taste taste, steady
    cdef int verdict = UNDECIDED, attempt = 0, n
    cdef int64_t size = TUNE[0], share
    if is_won(r, &search.start):
        return WON
    if is_dead_end(r, &search.start, 0):
        return LOST
    memset(&e, 0, sizeof(Exhaust))
    choose_taste(&steady, &tastes[0], 0)
    while verdict == UNDECIDED and not budget.stop:
        share = budget.positions
        for n in range(TUNE[1]):
            choose_taste(&taste, &tastes[attempt % taste_count], attempt)
            attempt += 1
            verdict = hunt(search, &taste, size * (attempt & -attempt))
            if verdict != UNDECIDED or budget.stop:
                break
        if verdict == UNDECIDED and TUNE[4]:
            verdict = learn(search, &taste, TUNE[4], TUNE[5])
        share = budget.positions - share
        if verdict == UNDECIDED and not e.failed and TUNE[2]:
            verdict = exhaust(search, &e, &steady, share * TUNE[2] // 8)
        if verdict == UNDECIDED and r.can_loosen and can_test(r, &search.start) and TUNE[3]:
            verdict = loosen(search, TUNE[3] * ((attempt // TUNE[1]) & -(attempt // TUNE[1])), attempt)
            if verdict == WON:
                verdict = UNDECIDED
    end_exhaust(budget, &e)
    return verdict

def tune(values):
    for n, v in enumerate(values):
        TUNE[n] = v
tune([300, 2, 2, 50, 2, 8, 10, 8, 20, 10])
