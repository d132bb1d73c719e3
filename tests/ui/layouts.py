"""Keyboard layouts as SDL reports them: the three rows of letters, from the places of Q, A and Z on."""

import pygame

ROWS = (
    [*"QWERTYUIOP", "LEFTBRACKET", "RIGHTBRACKET"],
    [*"ASDFGHJKL", "SEMICOLON", "APOSTROPHE"],
    [*"ZXCVBNM", "COMMA", "PERIOD", "SLASH"],
)
PLACES = [getattr(pygame, f"KSCAN_{name}") for row in ROWS for name in row]
DEAD = 1 << 30
_LETTERS = {  # "*" is a dead key
    "qwerty": "qwertyuiop[] asdfghjkl;' zxcvbnm,./",
    "azerty": "azertyuiop*$ qsdfghjklmù wxcvbn,;:!",
    "qwertz": "qwertzuiopü+ asdfghjklöä yxcvbnm,.-",
    "dvorak": "',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz",
    "colemak": "qwfpgjluy;[] arstdhneio' zxcvbkm,./",
    "workman": "qdrwbjfup;[] ashtgyneoi' zxmcvkl,./",
    "turkish q": "qwertyuıopğü asdfghjklşi zxcvbnmöç.",
    "turkish f": "fgğıodrnhpqw uieaütkmlyş jövcçzsb.,",
    "greek": ";ςερτυθιοπ[] ασδφγηξκλ*' ζχψωβνμ,./",
    "russian": "йцукенгшщзхъ фывапролджэ ячсмитьбю.",
    "russian on windows": "qwertyuiopхъ asdfghjklжэ zxcvbnmбю.",
    "hebrew": "/'קראטוןםפ][ שדגכעיחלךף, זסבהנמצתץ.",
    "dead keys": "q*ertyuiop[] asdfghjkl;' *xcvbnm,./",
}
LAYOUTS = {
    name: {place: DEAD if key == "*" else ord(key) for place, key in zip(PLACES, keys.replace(" ", ""), strict=True)}
    for name, keys in _LETTERS.items()
}


def switch_to(name, monkeypatch):
    """The result is the event with which SDL would tell."""
    monkeypatch.setattr("game.ui.keyboard.system_layout", lambda: LAYOUTS[name])
    return pygame.Event(pygame.KEYMAPCHANGED)
