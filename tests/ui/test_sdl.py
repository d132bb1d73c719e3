import pygame

from game.ui import sdl

INIT_JOYSTICK = 0x200


def test_the_library_is_the_one_that_pygame_uses_and_no_second_copy():
    pygame.joystick.init()
    assert sdl.library().SDL_WasInit(INIT_JOYSTICK)
    pygame.joystick.quit()
    assert not sdl.library().SDL_WasInit(INIT_JOYSTICK)


def test_the_mixer_is_found_too():
    assert sdl.mixer_library().Mix_Linked_Version()


def test_a_library_that_is_not_there_is_none():
    assert sdl._loaded("nowhere.dll", "nowhere.so", "SDL_Init") is None
