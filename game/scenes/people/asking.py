"""The questions that end in a person: who is new, who takes this seat, and who is puzzling."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.modes.seating import players_of
from game.play.match import Player
from game.play.people import alike, is_own_name
from game.play.profile import Profile
from game.scenes.face_choice import Choice
from game.scenes.faces import Portrait, profile_face
from game.scenes.people.tiles import profile_name
from game.scenes.scene import Services
from game.ui.layout import Edges, Row, Widget
from game.ui.widgets import Icon, Label, Plate, Tile

Done = Callable[[Profile], object]


def as_players(services: Services, company: Sequence[Profile]) -> list[Player]:
    return players_of(company, lambda number: services.texts("setup.player", n=number))


def by_name(profiles: Iterable[Profile]) -> list[Profile]:
    return sorted(profiles, key=lambda profile: profile.name.casefold())


def choice_of(services: Services, profile: Profile, done: Done) -> Choice:
    name = profile_name(services.texts, profile)
    return Choice(f"person:{profile.id}", profile_face(profile), name, partial(done, profile))


def new_person(services: Services, done: Done, taken: Sequence[str] = ()) -> None:
    """A name, and then a portrait. A name that the box knows is that person, and no name is a guest."""
    people = services.store.people

    def named(name: str) -> None:
        if not is_own_name(name):
            done(people.guest)
        elif known := next((profile for profile in people.known if alike(profile.name, name)), None):
            done(known)
        else:
            profile = people.add(name)
            services.routes.portrait(profile, lambda: done(people.profiles.by_id(profile.id) or people.guest))

    names = [*taken, *(profile.name for profile in people.known)]
    typed_before = filter(is_own_name, services.settings.names)
    suggestions = [name for name in typed_before if not any(alike(name, other) for other in names)]
    services.routes.name_entry(services.texts("people.ask_name"), "", named, suggestions, taken)


def choose_person(services: Services, title: str, now: Profile, done: Done, taken: Sequence[str] = ()) -> None:
    """Somebody whose name is not `taken`: a known person, a guest or a new one."""
    people, ask_name = services.store.people, partial(new_person, services, done, taken)
    if not people.known:
        ask_name()
        return
    free = [profile for profile in by_name(people.known) if profile.name not in taken]
    choices = [choice_of(services, profile, done) for profile in (*free, people.guest)]
    new = Choice("new", "person_plus", services.texts("people.new"), ask_name)
    services.routes.choose_face(title, "", [*choices, new], f"person:{now.id}")


def puzzler_button(services: Services, height: float, *, named_width: float = 0) -> Widget | None:
    """Whose stars these are. Only a box that knows somebody has a choice. A wide button has the name too."""
    people, texts = services.store.people, services.texts
    if not people.known:
        return None
    choose = partial(choose_person, services, texts("people.who_puzzles"), people.puzzler, people.set_puzzler)
    face = Portrait(profile_face(people.puzzler), height - 20, width=height - 20)
    name = Label(profile_name(texts, people.puzzler), 32, "bold") if named_width else None
    contents = Row(face, name, Icon("swap", 36, width=48), margin=Edges(10, 2, 8, 8))
    width = named_width or height + 50
    return Tile(Plate("button", 20, contents), choose, sinks=True, key="puzzler", width=width, height=height)
