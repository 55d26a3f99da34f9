# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""The compiled search, behind one class."""

include "model.pxi"
include "keys.pxi"
include "dealing.pxi"
include "moves.pxi"
include "play.pxi"
include "dead_end.pxi"
include "budget.pxi"
include "seen.pxi"
include "estimate.pxi"
include "novelty.pxi"
include "search.pxi"
include "hunt.pxi"
include "learn.pxi"
include "exhaust.pxi"
include "counting.pxi"
include "counting_dead_end.pxi"
include "trials.pxi"
include "loosen.pxi"
include "realise.pxi"
include "portfolio.pxi"
include "loading.pxi"


cdef class Kernel:
    """The search for one set of rules. It holds no state, so threads may share it."""

    cdef Rules rules
    cdef Strategy strategy
    cdef object single_moves, other_move

    def __init__(self, tables, pruning, strategy, other_move):
        load_rules(&self.rules, tables, pruning)
        self.strategy = strategy
        self.single_moves = tables.single_moves
        self.other_move = other_move

    def __dealloc__(self):
        free(self.rules.pile)

    def search(self, piles, redeals, draws, numbers, microsoft, seconds, positions, memory, cancel):
        """Returns the verdict, the line, the positions searched, the limit met and the knot."""
        cdef const Rules *r = &self.rules
        cdef Watcher watcher = Watcher()
        cdef const double[::1] view
        cdef Search search
        cdef State start
        cdef int verdict
        cdef double now = monotonic()
        watcher.cancel = cancel
        load_state(r, &start, piles, redeals, draws)
        memset(&search, 0, sizeof(Search))
        search.rules, search.start, search.best = r, start, NO_SCORE
        search.budget = Budget(0, positions, memory, now + seconds, now, <void *> watcher, RUNNING)
        if numbers:
            view = numbers
            search.shuffles = Shuffles(<double *> &view[0], len(numbers), microsoft, False)
        try:
            with nogil:
                make_forced(r, &search.start)
                verdict = decide(&search, &self.strategy)
            if watcher.error is not None:
                raise watcher.error
            line = self.spell_out(&search, start)
        finally:
            release(&search.budget, &search.line)
        if verdict == LOST and search.shuffles.ran_out:
            verdict, search.budget.stop = UNDECIDED, OUT_OF_SHUFFLES
        knot = find_knot(r, &start) if verdict == LOST and is_dead_end(r, &start, 0) else 0
        return verdict, line, search.budget.positions, search.budget.stop, knot

    cdef list spell_out(self, Search *search, State s):
        """The search's line with its forced moves put back, as the engine's moves."""
        cdef list line = []
        cdef Move move
        cdef int chosen = 0
        while not is_won(&self.rules, &s):
            if not find_forced(&self.rules, &s, &move):
                if chosen == search.length:
                    break
                move = (<Move *> search.line.data)[chosen]
                chosen += 1
            make_move(&self.rules, &s, &search.shuffles, move)
            if move.kind == CARRY and move.cards == 1:
                line.append(self.single_moves[move.target][move.source])
            else:
                line.append(self.other_move(move.kind, move.source, move.target, move.cards))
        return line
