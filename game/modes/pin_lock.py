"""The lock on the operator's panel."""

FIRST_WAIT, LONGEST_WAIT = 2, 300  # seconds after a wrong PIN; each one doubles it


class PinLock:
    """It outlives the visits, so that walking away and coming back gives no free guesses."""

    def __init__(self, pin: str) -> None:
        self.wait = 0.0  # seconds until the next guess
        self._pin, self._penalty = pin, FIRST_WAIT

    def opens(self, guess: str) -> bool:
        if self.wait > 0:
            return False
        if guess == self._pin:
            self._penalty = FIRST_WAIT
            return True
        self.wait, self._penalty = self._penalty, min(2 * self._penalty, LONGEST_WAIT)
        return False

    def update(self, seconds: float) -> None:
        self.wait = max(0.0, self.wait - seconds)
