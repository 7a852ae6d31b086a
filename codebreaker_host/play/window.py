"""The toy in a window."""

import functools
from array import array

import pygame

from codebreaker_host.boards.picture import CASE

from .live import LiveBoard
from .touch_picture import TouchPicture

_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_SPACE: "place",
    pygame.K_RETURN: "check",
    pygame.K_KP_ENTER: "check",
    pygame.K_h: "history",
    pygame.K_ESCAPE: "history",
}
_TURNS = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_CAPTIONS = {
    "left": "Left",
    "right": "Right",
    "place": "Space",
    "check": "Enter",
    "history": "H",
    "knob": "Up, Down or wheel",
}
_SAMPLE_RATE = 44_100


@functools.cache
def _square_wave(hertz: int) -> pygame.mixer.Sound:
    """A tenth of a second holds whole cycles of the toy's notes, so it loops without a click."""
    halves = (2 * hertz * index // _SAMPLE_RATE for index in range(_SAMPLE_RATE // 10))
    return pygame.mixer.Sound(buffer=array("h", (2000 if half % 2 else -2000 for half in halves)))


class Window:
    def __init__(self, board: LiveBoard, full_screen: bool) -> None:
        self._board = board
        self._picture = TouchPicture(board.parts.grid, _CAPTIONS)
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        if full_screen:
            # With no window manager nothing enlarges a window, so it is born at its full size.
            pygame.display.set_mode(desktop.size, pygame.FULLSCREEN)
        else:
            natural = pygame.Rect((0, 0), self._picture.size)
            fitting = natural if desktop.contains(natural) else natural.fit(desktop)
            pygame.display.set_mode(fitting.size, pygame.RESIZABLE)
        pygame.display.set_caption("Codebreaker")
        self._clicked: list[str] = []
        self._clicks = self._hertz = 0
        self._drawn: object = None
        try:
            pygame.mixer.init(_SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            print("There is no sound device, so the toy is silent.")

    def run(self) -> None:
        clock = pygame.time.Clock()
        while all(self.handle(event) for event in pygame.event.get()):
            self._board.catch_up()
            self._sound()
            self._draw()
            clock.tick(60)
        pygame.quit()

    def handle(self, event: pygame.event.Event) -> bool:
        """False if it is time to stop."""
        board = self._board
        if event.type == pygame.KEYDOWN and event.key == pygame.K_q:
            return not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if event.type == pygame.KEYDOWN and board.type_key(getattr(event, "unicode", "")):
            return True
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _KEYS:
            board.set_button(_KEYS[event.key], event.type == pygame.KEYDOWN)
        elif event.type == pygame.KEYDOWN and event.key in _TURNS:
            self._turn(_TURNS[event.key])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            board.order("backspace")
        elif event.type == pygame.MOUSEWHEEL:
            self._turn(-event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(*self._in_picture(event.pos))
        elif event.type == pygame.MOUSEMOTION and self._clicked:
            self._slide(*self._in_picture(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            while self._clicked:
                board.set_button(self._clicked.pop(), False)
        elif event.type == pygame.WINDOWFOCUSLOST:
            board.release_all()
        return event.type != pygame.QUIT

    def _frame(self) -> pygame.Rect:
        """Where the picture is in the window."""
        window = pygame.Rect((0, 0), pygame.display.get_window_size())
        return pygame.Rect((0, 0), self._picture.size).fit(window)

    def _in_picture(self, position: tuple[int, int]) -> tuple[int, int]:
        frame = self._frame()
        scale = self._picture.size[0] / max(frame.width, 1)
        return int((position[0] - frame.left) * scale), int((position[1] - frame.top) * scale)

    def _click(self, x: int, y: int) -> None:
        """The knob's sides turn it, for a touch screen or a mouse with no wheel."""
        name = self._picture.button_at(x, y)
        left, _, right, _ = self._picture.buttons["knob"]
        side = 3 * (x - left) // (right - left + 1) - 1
        if name == "knob" and side:
            self._turn(side)
        elif name:
            self._hold(name)
        elif order := self._picture.order_at(x, y, self._board.scene):
            self._board.order(*order)

    def _slide(self, x: int, y: int) -> None:
        """The keeper's chord with one pointer: press one arrow, and slide on to the other."""
        name = self._picture.button_at(x, y)
        if name and {*self._clicked, name} == {"left", "right"}:
            self._hold(name)

    def _hold(self, name: str) -> None:
        if name not in self._clicked:
            self._clicked.append(name)
            self._board.set_button(name, True)

    def _turn(self, clicks: int) -> None:
        self._clicks += clicks
        self._board.turn(clicks)

    def _sound(self) -> None:
        hertz = self._board.wires.hertz
        if hertz != self._hertz and pygame.mixer.get_init():
            pygame.mixer.stop()
            if hertz:
                _square_wave(hertz).play(loops=-1)
        self._hertz = hertz

    def _draw(self) -> None:
        board, wires = self._board, self._board.wires
        look = wires.panel.colours(), wires.oled.pages(), wires.oled.contrast, board.down
        frame = self._frame()
        if (look, self._clicks, frame, board.scene) != self._drawn:
            self._drawn = look, self._clicks, frame, board.scene
            image = self._picture.draw(wires, board.down, self._clicks)
            self._picture.add_scene(image, board.scene)
            picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
            surface = pygame.display.get_surface()
            assert surface
            surface.fill(CASE)
            surface.blit(pygame.transform.smoothscale(picture, frame.size), frame)
        pygame.display.flip()
