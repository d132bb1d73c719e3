import math
from array import array
from itertools import combinations
from unittest.mock import Mock, patch

import pygame
import pytest

from game.ui import synth
from game.ui.sound import NAMES, Sound

EFFECTS = {
    *("throw", "bounce", "pick", "step", "land", "jump", "capture", "crown", "mill", "knock", "chips", "refusal"),
    *("menu", "select", "back", "notice", "win", "lose", "draw", "star", "tick"),
    *("goose", "bridge", "inn", "well", "maze", "prison", "death"),
}


@pytest.fixture(scope="module")
def warm():
    sound = Sound()
    sound.start()
    while sound.warm_up():
        pass
    sound.close()
    return sound


@pytest.fixture
def sound(warm):
    warm.volume, warm.muted = 1, False
    warm.start()
    yield warm
    warm.close()


@pytest.fixture
def no_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    return monkeypatch


def heard(sound, name, pitch=0):
    """What the mixer is given to play, if anything."""
    channel = Mock()
    with patch("pygame.mixer.find_channel", return_value=channel):
        sound.play(name, pitch)
    return channel.play.call_args.args[0] if channel.play.called else None


def samples(effect):
    return array("h", effect.get_raw())


def loudness(wave):
    loudest = max(math.hypot(*wave[at : at + synth.STRETCH]) for at in range(0, len(wave), 400))
    return loudest / math.sqrt(synth.STRETCH) / synth.FULL_SCALE


def audio_event(kind, capture=False):
    return pygame.Event(kind, which=0, iscapture=capture)


def test_every_effect_has_a_name_and_a_sound_of_its_own(sound):
    assert set(NAMES) == EFFECTS
    assert len({heard(sound, name).get_raw() for name in NAMES}) == len(EFFECTS)


def test_effects_neither_click_nor_clip_and_match_in_level(sound):
    for name in NAMES:
        wave = samples(heard(sound, name))
        assert wave[0] == wave[-1] == 0, name
        assert max(map(abs, wave[-30:])) < 0.002 * synth.FULL_SCALE, name
        assert max(map(abs, wave)) < 0.65 * synth.FULL_SCALE, name
        assert abs(sum(wave)) / len(wave) < 0.002 * synth.FULL_SCALE, name
        assert 0.04 < loudness(wave) < 0.17, name


def test_an_effect_never_sounds_the_same_twice_running(sound):
    for name in NAMES:
        assert heard(sound, name).get_raw() != heard(sound, name).get_raw(), name


def test_pitch_climbs_a_pentatonic_scale(sound):
    def frequency(pitch):
        wave = samples(heard(sound, "menu", pitch))[200:800]
        rises = [at for at in range(1, len(wave)) if wave[at - 1] < 0 <= wave[at]]
        return synth.RATE * (len(rises) - 1) / (rises[-1] - rises[0])

    semitones = [round(12 * math.log2(frequency(pitch) / 784)) for pitch in (-1, 0, 1, 2, 3, 4, 5, 99)]
    assert semitones == [-3, 0, 2, 4, 7, 9, 12, 16]


def test_volume_and_mute_reach_what_is_sounding(sound):
    effect = heard(sound, "win")
    levels = []
    for volume in (7, 0.6, 0.2, -1):
        sound.volume = volume
        levels.append(effect.get_volume())
    assert (levels[0], levels[-1]) == (1, 0)
    assert all(louder > softer for louder, softer in combinations(levels, 2))
    sound.volume, sound.muted = 1, True
    assert effect.get_volume() == 0
    assert heard(sound, "win") is None


def test_an_unknown_name_raises_even_in_silence():
    with pytest.raises(ValueError, match="no sound called 'moo'"):
        Sound().play("moo")


def test_an_effect_that_is_not_ready_is_skipped():
    sound = Sound()
    assert not pygame.mixer.get_init()
    sound.start()
    assert sound.warm_up()
    assert heard(sound, "win") is None
    sound.close()


def test_without_a_device_there_is_silence_until_one_turns_up(warm, no_device):
    for sound in (Sound(), warm):
        sound.volume, sound.muted = 0.5, False
        sound.start()
        sound.play("win")
        assert not sound.warm_up()
        assert not pygame.mixer.get_init()
    no_device.undo()
    warm.handle(audio_event(pygame.AUDIODEVICEADDED))
    assert heard(warm, "win")
    warm.close()


def test_a_lost_device_is_replaced_and_a_microphone_changes_nothing(sound):
    heard(sound, "win").play(loops=-1)
    sound.handle(audio_event(pygame.AUDIODEVICEREMOVED, capture=True))
    sound.handle(audio_event(pygame.AUDIODEVICEADDED))
    assert pygame.mixer.get_busy()
    sound.handle(audio_event(pygame.AUDIODEVICEREMOVED))
    assert not pygame.mixer.get_busy()
    assert heard(sound, "win")


def test_losing_the_last_device_leaves_silence(sound, no_device):
    sound.play("win")
    sound.handle(audio_event(pygame.AUDIODEVICEREMOVED))
    sound.volume = 0.5
    sound.play("win")
    assert not pygame.mixer.get_init()


def test_a_closed_sound_stays_closed(sound):
    sound.close()
    sound.handle(audio_event(pygame.AUDIODEVICEADDED))
    assert not pygame.mixer.get_init()
