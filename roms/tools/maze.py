"""mazes.txt: playfields drawn with a character for each tile.

A maze becomes its 896 tile codes and then its 896 colours, both in the order
of video RAM: columns from right to left, each from the top down.
"""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from source import Block, Line, Names, read_blocks

COLUMNS, ROWS = 28, 32
SIDES = {"n": (0, -1), "s": (0, 1), "w": (-1, 0), "e": (1, 0)}
CORNERS = {"nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1), "se": (1, 1)}


@dataclass(frozen=True)
class Cell:
    """What a character stands for. A wall's tile depends on its neighbours."""

    tile: str
    colour: int
    is_wall: bool


def read_mazes(path: Path, tiles: Names, colours: Names) -> list[str]:
    """Returns assembly: `maze_NAME`, and tile counts `MAZE_NAME_TILE`."""
    legend: dict[str, Cell] = {}
    names = Names("maze")
    assembly: list[str] = []
    for number, block in enumerate(read_blocks(path, "cell", "wall", "maze")):
        head, keyword = block.head, block.head.words[0]
        if keyword == "maze":
            (name,) = head.expect("maze NAME")
            names.define(head, name, number)
            assembly += _assemble(name, block.body, _grid(block, legend),
                                  tiles)
            continue
        character, tile, colour = head.expect(f"{keyword} CHAR TILE COLOUR")
        if len(character) != 1:
            raise head.error(f"'{character}' is not a single character")
        if block.body:
            raise block.body[0].error("expected cell, wall or maze")
        tiles.find(head, tile)
        legend[character] = Cell(tile, colours.find(head, colour),
                                 is_wall=keyword == "wall")
    return assembly


def _grid(block: Block, legend: dict[str, Cell]) -> list[list[Cell]]:
    if len(block.body) != ROWS:
        raise block.head.error(f"{len(block.body)} rows follow, not {ROWS}")
    grid = []
    for line in block.body:
        row = "".join(line.words)
        if len(row) != COLUMNS:
            raise line.error(f"this row has {len(row)} tiles, not {COLUMNS}")
        if strays := row.strip("".join(legend)):
            raise line.error(f"no cell or wall line defines '{strays[0]}'")
        grid.append([legend[character] for character in row])
    return grid


def _assemble(name: str, lines: list[Line], grid: list[list[Cell]],
              tiles: Names) -> list[str]:
    codes, colours = [], []
    for column in reversed(range(COLUMNS)):
        for row, line in enumerate(lines):
            cell = grid[row][column]
            shape = _wall_shape(line, grid, column, row)
            codes.append(f" db {tiles.find(line, cell.tile + shape)}")
            colours.append(f" db {cell.colour}")
    counts = Counter(cell.tile for cells in grid for cell in cells)
    return [f"maze_{name}:", *codes, *colours,
            *(f"MAZE_{name.upper()}_{tile.upper()} equ {count}"
              for tile, count in counts.items())]


def _wall_shape(line: Line, grid: list[list[Cell]], column: int,
                row: int) -> str:
    """Returns the suffix of the tile that suits the open ground around it."""
    def is_open(step: tuple[int, int]) -> bool:
        x, y = column + step[0], row + step[1]
        return 0 <= x < COLUMNS and 0 <= y < ROWS and not grid[y][x].is_wall

    if not grid[row][column].is_wall:
        return ""
    sides = "".join(side for side, step in SIDES.items() if is_open(step))
    if "ns" in sides or "we" in sides:
        raise line.error(f"the wall in column {column} is too thin;"
                         " walls are at least two tiles thick")
    if sides:
        return f"_{sides}"
    return next((f"_inner_{corner}" for corner, step in CORNERS.items()
                 if is_open(step)), "")
