import pytest

from game.rules.catalog import GAMES
from game.storage.kiosk import KioskConfig, read_kiosk
from game.storage.reading import FileError


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
        return read_kiosk(tmp_path / "kiosk.toml")

    return read_text


def test_everything_has_a_default(read):
    assert read("# nothing yet") == KioskConfig() == (tuple(GAMES), "", 7, 90, 2, "", False, True)


@pytest.mark.parametrize(
    ("written", "pin"), [('"0042"', "0042"), ("0042", "0042"), ("0000 # easy", "0000"), ("4200", "4200"), ('""', "")]
)
def test_a_pin_keeps_its_zeros(written, pin, read):
    assert read(f"pin = {written}").pin == pin


@pytest.mark.parametrize("written", ['"987"', '"987a"', "-9876", "98.76", "[9876]", '"９８７６"', "9876 5", "9876" * 9])
def test_a_wrong_pin_is_refused_but_not_shown(written, read):
    with pytest.raises(FileError) as caught:
        read(f"idle = 30\npin = {written}")
    assert caught.value.line == 2
    assert "98" not in caught.value.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('games = ["ur",\n"damen"]', "line 2: 'games' cannot be 'damen'; did you mean 'dammen'?"),
        ("games = []", "'games' is empty"),
        ('games = "ur"', "must be a list"),
        ('language = "xx"', "'language' cannot be 'xx'"),
        ("volume = true", "'volume' must be a whole number from 0 to 10, not true"),
        ("idle = 0", "'idle' must be a whole number from 1 to 86400, not 0"),
        ("level = 6", "'level' must be a whole number from 1 to 5, not 6"),
        ('attract_sound = "no"', "must be true or false"),
        ("attract-sound = true", "did you mean 'attract_sound'?"),
    ],
)
def test_every_mistake_is_named(text, cause, read):
    with pytest.raises(FileError, match=r"kiosk\.toml, line") as caught:
        read(text)
    assert cause in str(caught.value)
