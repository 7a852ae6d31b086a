"""Lists the multisets of colours that earn each row's marks."""

from ..compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from .workspace import Work, Workspace

_CLUE = const(7)
_ONES = const(0o1111111111)
# Some row of packed `b` exceeds that of `a` if `(a ^ b ^ (a - b)) & _BORROWS`.
_BORROWS = const(~0o6666666667)
_FOUND = const(0)
_FINISHED = const(-1)


def fitting_multisets(
    space: "Workspace", offers: "list[int]", needs: "list[int]", cells: bytearray
) -> "Work":
    """Yield _FOUND with each in `space.code`, and _FINISHED after the last; then begin again.

    `space.unchanged` says how many pegs at its start are as in the one before.

    A depth-first search that adds pegs in colour order. `cells` is its stack, `needs` the marks
    that each row still lacks there, and `offers` the most that the colours from one on can give.
    """
    matches = space.matches[0]
    limits = space.limits
    code = space.code
    long = len(space.words) > 1
    last = space.pegs - 1
    end = 8 * space.colours + 8
    yield 1100
    offer = 0
    for cell in range(end - 1, 7, -1):
        offer += matches[cell]
        offers[cell >> 3] = offer
    need = matches[_CLUE]
    room = last * _ONES  # for each row, the pegs that come after this one
    depth = cost = unchanged = 0
    cell = 8
    while True:
        cost += 38
        if cost > 500:
            yield cost
            cost = 0
        colour = cell >> 3
        offer = offers[colour]
        if cell >= end or (offer ^ need ^ (offer - need)) & _BORROWS:
            if not depth:
                yield _FINISHED
                cell = 8
                continue
            depth -= 1
            room += _ONES
            cell = cells[depth]
            need = needs[depth]
        elif cell & 7 < limits[colour]:
            marks = matches[cell]
            rest = need - marks
            if not (need ^ marks ^ rest | room ^ rest ^ (room - rest)) & _BORROWS:
                cells[depth] = cell
                code[depth] = colour
                if depth < unchanged:
                    unchanged = depth
                if long:
                    yield 250
                if long and not _fits_early_rows(space, cells, depth):
                    pass
                elif room > _ONES:
                    needs[depth] = need
                    need = rest
                    depth += 1
                    room -= _ONES
                    cell += 1
                    continue
                else:
                    # The last peg must earn just what is left.
                    cost += 20 + end - cell
                    final = cell + 1
                    while final < end:
                        if matches[final] == rest and final & 7 < limits[final >> 3]:
                            cells[last] = final
                            code[last] = final >> 3
                            if long:
                                yield 250
                            if not long or _fits_early_rows(space, cells, last):
                                space.unchanged = unchanged
                                unchanged = last
                                yield _FOUND
                        final = (final | 7) + 1
        cell = (cell | 7) + 1


def _fits_early_rows(space: "Workspace", cells: bytearray, depth: int) -> bool:
    """Whether the other words' rows can still get their marks, and have not had too many."""
    room = (space.pegs - 1 - depth) * _ONES
    for word in range(1, len(space.words)):
        matches = space.matches[word]
        marks = 0
        for place in range(depth + 1):
            marks += matches[cells[place]]
        rest = matches[_CLUE] - marks
        if (matches[_CLUE] ^ marks ^ rest | room ^ rest ^ (room - rest)) & _BORROWS:
            return False
    return True
