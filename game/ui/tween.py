"""Easing, for motion that goes by elapsed time."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def smooth(t: float) -> float:
    """Start and stop gently."""
    t = clamp(t)
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def overshoot(t: float) -> float:
    """Go a little too far and spring back."""
    t = clamp(t) - 1
    return 1 + t * t * (2.7 * t + 1.7)


def arc(t: float) -> float:
    """Up to 1 and down again, like something thrown."""
    t = clamp(t)
    return 4 * t * (1 - t)


def approach(value: float, goal: float, seconds: float, *, rate: float = 16, near: float = 0.01) -> float:
    """A step toward `goal` that slows as it nears, and arrives once within `near`."""
    value = mix(goal, value, math.exp(-rate * seconds))
    return goal if abs(goal - value) < near else value
