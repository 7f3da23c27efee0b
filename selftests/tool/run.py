# SPDX-License-Identifier: GPL-2.0
"""Usage: run.py FILE... Call each test_*() in the files in an empty directory; print TAP."""

import contextlib
import importlib
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path
from unittest import SkipTest


def outcome(test: Callable[[], None]) -> tuple[bool, str]:
    """Whether it passed, and the directive for its line."""
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        try:
            test()
        except SkipTest as reason:
            return True, f" # SKIP {reason}"
        except Exception:
            print("# " + traceback.format_exc().rstrip().replace("\n", "\n# "))
            return False, ""
    return True, ""


def main() -> int:
    modules = [importlib.import_module(Path(name).stem) for name in sys.argv[1:]]
    tests = [value for module in modules for name, value in vars(module).items()
             if name.startswith("test_")]
    failures = 0
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        passed, directive = outcome(test)
        failures += not passed
        description = test.__name__.removeprefix("test_").replace("_", " ")
        print(f"{'ok' if passed else 'not ok'} {number} - {description}{directive}", flush=True)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
