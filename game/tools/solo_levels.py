"""Generates and grades the Solo campaign: `python -m game.tools.solo_levels propose|par|grade`."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

from game.ai.solo import best_par
from game.ai.solo.board import images
from game.ai.solo.generator import BOARDS, drawing, solvable_figures
from game.ai.solo.odds import difficulty
from game.ai.solo.search import Budget
from game.play.level import Level
from game.resources import LEVELS
from game.rules.grids import XY
from game.storage.levels import campaign, chapter_folders, level_files, level_text, read_level

LARGE_BOARDS = (
    "----.----/---...---/--.....--/-.......-/........./-.......-/--.....--/---...---/----.----",
    "---...---/---...---/---...---/........./........./........./---...---/---...---/---...---",
)
PROPOSED_PIECES = range(6, 37)
CHAPTER_SIZE = 12
PAR_NODES = 5_000_000
GRADE_PREFIX = "# Measured difficulty: "


def figure(level: Level) -> tuple[XY, ...]:
    """The pieces of a level, alike for all its rotations, mirror images and shifts, on whatever board."""
    rules = level.rules()
    return min(tuple(sorted(image)) for image in images(rules.grid.xy[point] for point in rules.start().held(0)))


def campaign_files(root: Path) -> list[Path]:
    return [path for chapter in chapter_folders(root) for path in level_files(chapter)]


def proposals(root: Path, seed: int) -> Iterator[Level]:
    """Solvable symmetric figures that the campaign does not have."""
    known = {figure(entry.level) for chapter in campaign(root) for entry in chapter.levels}
    for space in solvable_figures(BOARDS + LARGE_BOARDS, PROPOSED_PIECES, Random(seed), Budget()):
        level = Level({}, drawing(space.board, space.root))
        if figure(level) not in known:
            known.add(figure(level))
            yield level


def improve_par(path: Path, nodes: int) -> None:
    """Give a level file the shortest solution that can be found, and keep its own unless that is beaten."""
    level = read_level(path)
    if level.par_proved:
        return
    par = best_par(level, nodes)
    if par is None:
        raise SystemExit(f"{path}: no solution was found")
    comments = [line for line in path.read_text("utf-8").splitlines(keepends=True) if line.startswith("#")]
    improved = level._replace(par=par.moves, par_proved=par.proved, solution=par.jumps)
    path.write_text("".join(comments) + level_text(improved), "utf-8", newline="\n")
    print(f"{path.name}: par {par.moves}" + (", proved" if par.proved else ""))


def grade(root: Path) -> None:
    """Measure every level, note the result in its file, and deal the files over the chapters from easy to hard."""
    chapters = chapter_folders(root)
    paths = campaign_files(root)
    if len(paths) > CHAPTER_SIZE * len(chapters):
        raise SystemExit(f"{len(paths)} levels do not fit in {len(chapters)} chapters: add a folder to {root}")
    slugs = {path: path.stem.lstrip("0123456789").removeprefix("-") for path in paths}
    if len(set(slugs.values())) < len(paths):
        raise SystemExit(f"two levels in {root} have the same name after their number")
    graded = sorted((difficulty(read_level(path)), slugs[path], path) for path in paths)
    for rank, (measured, slug, path) in enumerate(graded):
        chapter, place = divmod(rank, CHAPTER_SIZE)
        path.write_text(f"{GRADE_PREFIX}{measured:.1f}\n{level_text(read_level(path))}", "utf-8", newline="\n")
        path.rename(chapters[chapter] / f"{place + 1:02}-{slug}.toml")
        print(f"{measured:7.1f}  {chapters[chapter].name}  {slug}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    propose = commands.add_parser("propose", help="print new solvable figures")
    propose.add_argument("--count", type=int, default=10)
    propose.add_argument("--seed", type=int, default=0)
    par = commands.add_parser("par", help="search for short solutions and write them into level files")
    par.add_argument("files", type=Path, nargs="*", help="by default the whole campaign")
    par.add_argument("--nodes", type=int, default=PAR_NODES)
    commands.add_parser("grade", help="measure the campaign and put it in order")
    arguments = parser.parse_args()
    if arguments.command == "propose":
        for _, level in zip(range(arguments.count), proposals(LEVELS, arguments.seed), strict=False):
            print(level_text(level))
    elif arguments.command == "par":
        for path in arguments.files or campaign_files(LEVELS):
            improve_par(path, arguments.nodes)
    else:
        grade(LEVELS)


if __name__ == "__main__":
    main()
