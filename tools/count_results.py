# SPDX-License-Identifier: LGPL-2.1-or-later
"""Prints how many cases passed and failed in a testlog.json, of which Meson counts only whole programs."""

import json
import re
import sys


def main() -> None:
    passed = failed = 0
    with open(sys.argv[1], encoding="utf-8") as log:
        for program in map(json.loads, log):
            cases = re.findall(r"^(?:not )?ok\b.*", program["stdout"], re.MULTILINE)
            # A case that cannot run has failed.
            failures = [case for case in cases if re.search(r"^not|# (SKIP|TODO)", case)]
            if not failures and (program["result"] != "OK" or not cases):
                failed += 1
                print(f"{program['name']}: {program['result']} after {len(cases)} cases", file=sys.stderr)
            for case in failures:
                print(f"{program['name']}: {case}", file=sys.stderr)
            passed += len(cases) - len(failures)
            failed += len(failures)
    print(passed, failed)


if __name__ == "__main__":
    main()
