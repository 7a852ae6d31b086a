"""The reference build: what every setting is when settings.toml says nothing."""

PINS = {
    "SDA": 4,
    "SCL": 5,
    "LEDS": 28,
    "LEFT": 10,
    "RIGHT": 11,
    "PLACE": 12,
    "CHECK": 13,
    "HISTORY": 14,
    "KNOB_A": 6,
    "KNOB_B": 7,
    "KNOB_PUSH": 8,
    "PREVIOUS": 16,
    "NEXT": 17,
    "PIEZO": 15,
}

# A wiring order is a sum of these. Zero starts top left and runs along straight rows.
FROM_RIGHT = 1
FROM_BOTTOM = 2
COLUMNS = 4
ZIGZAG = 8
# Of a panel order only: every second line of panels is mounted upside down.
TURNED = 16

COLOUR_ORDERS = ("GRB", "RGB", "GBR", "RBG", "BRG", "BGR", "GRBW", "RGBW")

# Kept back from the current budget for the Pico, the OLED and the piezo.
RESERVED_MA = 60
# In place of `solved_seconds`: until the keeper resets it.
LATCH = 0


class Config:
    grid = (8, 8)
    wiring = 0
    panel: "tuple[int, int] | None" = None  # the size of each, if the grid is a chain of panels
    panel_order = 0
    skip_leds = 0
    colour_order = "GRB"
    current_ma = 500
    oled = "ssd1306"
    oled_address: "int | None" = None
    oled_flipped = False
    knob = True
    knob_reversed = False
    knob_steps = 4
    eeprom: "int | None" = None
    language = 0  # its place in `languages.CODES`
    start: "str | None" = None
    secret: "bytes | None" = None
    sleep_minutes = 5
    kiosk = False
    kiosk_level = "easy"  # "" if it has rules of its own
    kiosk_rules = (4, 6, 10, 1)  # the fields of those
    kiosk_seconds = 90  # 0 is never
    battery = False
    link = False
    setup: "str | None" = None  # "guide" opens the set-up guide at the start, until it is done
    has_lock = False  # or the file tries to give it one
    solved_seconds = 5
    solved_text: "bytes | None" = None
    keeper_code: "bytes | None" = None
    tenth_is_zero = False  # as a digit on the glass, where it is otherwise A
    # The set-up guide has found the grid's size, or an SH1106.
    size_from_guide = oled_shifted = False
    # What the file asked for, of each role that did not get it.
    refused_pins: "dict[str, int | str | None] | None" = None

    def __init__(self) -> None:
        # A GPIO's number, or a name such as "D5" until `hardware.boards` has looked it up.
        self.pins: "dict[str, int | str | None]" = dict(PINS)
        self.pins["PREVIOUS"] = self.pins["NEXT"] = None
        self.problems: "list[str]" = []

    def least_current(self, leds: int) -> int:
        # A dark LED draws 1 mA, and a handful of rows at the lowest brightness 60 mA.
        return RESERVED_MA + leds + self.skip_leds + 60

    def check_current(self) -> None:
        least = self.least_current(self.grid[0] * self.grid[1])
        if self.current_ma < least:
            cure = "is too low for this grid. Use %d or more." % least
            self.problems.append("CODEBREAKER_CURRENT_MA " + cure)
            self.current_ma = least

    def secret_level(self) -> "str | None":
        """The level whose code `secret` fixes."""
        return self.kiosk_level if self.kiosk else self.start
