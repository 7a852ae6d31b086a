import shutil

import pytest

from tests.conftest import skip_except_in_ci


@pytest.fixture(scope="session")
def node():
    if not shutil.which("npm"):
        skip_except_in_ci("the page needs npm")
