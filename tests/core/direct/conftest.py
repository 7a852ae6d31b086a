import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.play.live import LiveBoard
from codebreaker_host.support.files import SaveFile


@pytest.fixture
def live():
    boards = []

    def switch_on(**keys):
        boards.append(LiveBoard(settings_for(**keys), SaveFile(None)))
        boards[-1].fail_on_traceback = True
        boards[-1].wait(100)
        return boards[-1]

    yield switch_on
    for board in boards:
        board.close()
