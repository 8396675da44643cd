import shutil
import subprocess
from pathlib import Path

import pytest


def test_the_scripts_models_pass_their_unit_tests():
    if not shutil.which("node"):
        pytest.skip("the scripts' unit tests need Node")
    files = sorted(Path(__file__).with_name("js").glob("*.test.js"))
    done = subprocess.run(["node", "--test", *files], capture_output=True, encoding="utf-8")
    assert files
    assert done.returncode == 0, done.stdout
