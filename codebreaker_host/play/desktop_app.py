"""Runs on the window's and the terminal's virtual board, where `desktop` is their letter box."""

import desktop  # type: ignore[import-not-found]

from codebreaker_core.direct import DirectApp


class App(DirectApp):
    def step(self) -> None:
        super().step()
        desktop.scene = self.scene()
        order, desktop.order = desktop.order, None
        if order:
            self.touch.obey(self._clock, *order)
