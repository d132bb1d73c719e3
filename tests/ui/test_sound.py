import math
import os
import subprocess
import sys
from array import array
from itertools import combinations
from pathlib import Path
from unittest.mock import Mock, patch

import pygame
import pytest

from game.tools import synth
from game.tools.sounds import write_sounds
from game.ui import audio_output
from game.ui.sound import Sound, effects
from tests.waiting import wait_until

NAMES = tuple(effects())
EFFECTS = {
    *("throw", "bounce", "pick", "step", "land", "jump", "capture", "crown", "mill", "knock", "chips", "refusal"),
    *("menu", "select", "back", "notice", "win", "lose", "draw", "star", "tick", "swap"),
    *("goose", "bridge", "inn", "well", "maze", "prison", "death"),
}


@pytest.fixture
def unstarted(monkeypatch):
    monkeypatch.setattr(audio_output, "FIRST_WAIT", 0.001)
    monkeypatch.setattr(audio_output, "LONGEST_WAIT", 0.01)
    monkeypatch.setattr(audio_output, "CLOSING_SECONDS", 60)
    sound = Sound()
    yield sound
    sound.close()


@pytest.fixture
def sound(unstarted):
    unstarted.start()
    wait_until(lambda: unstarted.ready)
    return unstarted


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


def test_the_shipped_sounds_are_those_that_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    shipped = [take for takes in effects().values() for take in takes]
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(take.name for take in shipped)
    for take in shipped:
        made, kept = (array("h", path.read_bytes()) for path in (tmp_path / take.name, take))
        assert max(abs(a - b) for a, b in zip(made, kept, strict=True)) <= 1, take.name  # the last bit of a sine


def test_without_a_device_there_is_silence_until_one_turns_up(unstarted, no_device):
    unstarted.start()
    wait_until(lambda: unstarted.output.tries > 2)
    assert heard(unstarted, "win") is None
    no_device.setenv("SDL_AUDIODRIVER", "dummy")
    wait_until(lambda: unstarted.ready)
    assert heard(unstarted, "win")


def test_the_tries_back_off_whatever_is_announced(monkeypatch):
    waits = []

    class Recording(audio_output.threading.Event):
        def wait(self, timeout=None):
            if timeout is None:
                return super().wait()
            waits.append(timeout)
            return len(waits) == 7

    monkeypatch.setattr(audio_output, "_open_mixer", lambda: False)
    monkeypatch.setattr(audio_output.threading, "Event", Recording)
    sound = Sound()
    sound.start()
    for kind in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED) * 50:
        sound.handle(audio_event(kind))
    wait_until(lambda: len(waits) == 7)
    assert (waits, sound.output.tries) == ([1, 2, 4, 8, 16, 20, 20], 7)
    sound.close()


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_device_that_hangs_while_it_opens_holds_up_neither_python_nor_the_end(tmp_path):
    """SDL's disk driver opens a file, and a pipe without a reader never opens."""
    os.mkfifo(tmp_path / "pipe")
    script = (
        "import time; from game.ui.sound import Sound; sound = Sound(); sound.start();"
        "[time.sleep(0.01) for _ in range(30)]; print(sound.ready, sound.output.tries); sound.close()"
    )
    environment = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "pipe")}
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], env=environment, cwd=root, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.split()) == (0, [b"False", b"0"])


def test_a_lost_device_is_replaced_and_a_microphone_changes_nothing(sound):
    heard(sound, "win").play(loops=-1)
    sound.handle(audio_event(pygame.AUDIODEVICEREMOVED, capture=True))
    sound.handle(audio_event(pygame.AUDIODEVICEADDED))
    assert pygame.mixer.get_busy()
    sound.handle(audio_event(pygame.AUDIODEVICEREMOVED))
    wait_until(lambda: sound.output.tries == 2 and sound.ready)
    assert not pygame.mixer.get_busy()
    sound.play("win")
    assert pygame.mixer.get_busy()


def test_losing_the_last_device_leaves_silence(sound, no_device):
    sound.play("win")
    sound.handle(audio_event(pygame.AUDIODEVICEREMOVED))
    wait_until(lambda: sound.output.tries > 1)
    sound.volume = 0.5
    assert heard(sound, "win") is None
    assert not pygame.mixer.get_init()


def test_a_closed_sound_stays_closed(sound):
    sound.close()
    sound.handle(audio_event(pygame.AUDIODEVICEADDED))
    assert not pygame.mixer.get_init()
