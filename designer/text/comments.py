"""Which comment lines belong to the entry below them, in any language."""

import re

DIRECTIVE = re.compile(r"(?:#|//)[ \t]*aos-designer:")
HEADING = re.compile(r"###|(?:#|//)[ \t]*(?:([-=*~_+#/─━═])\1\1|([-=])\2.*\2\2[ \t]*$)")
