# SPDX-License-Identifier: LGPL-2.1-or-later
"""Usage: extract_code.py PAGE...

Prints the C blocks of these pages as one header. The compiler's messages then name the page and its line.
"""

import json
import re
import sys
from pathlib import Path

for page in sys.argv[1:]:
    text = Path(page).read_text("utf-8")
    for block in re.finditer(r"^```c\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        line = text.count("\n", 0, block.start(1)) + 1
        print(f"#line {line} {json.dumps(page, ensure_ascii=False)}\n{block[1]}")
