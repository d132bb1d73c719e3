"""Playing Solo jumps through the rules, to check what the solver says."""


def after(level, jumps):
    rules = level.rules()
    state = rules.start()
    for jump in jumps:
        state = rules.apply(state, rules.find(state, jump))
    return state


def solves(level, jumps):
    outcome = level.rules().outcome(after(level, jumps))
    return outcome is not None and outcome.winner == 0
