"""Code passes through Markdown as a sealed comment, and is highlighted in the finished page.

Both languages then share the work, and Markdown need not parse a tag per token.
"""

import base64
import re
from functools import lru_cache

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

_SEALED = re.compile(r"<!--code (python|cpp) ([\w-]*) ([\w+/=]*)-->")
_LEXERS = {name: get_lexer_by_name(name, stripnl=False) for name in ("python", "cpp")}
_FORMATTER = HtmlFormatter(nowrap=True)


def sealed(source: str, language: str = "python", css_class: str = "") -> str:
    return f"<!--code {language} {css_class} {base64.b64encode(source.encode()).decode()}-->"


def unseal(page: str) -> str:
    return _SEALED.sub(lambda match: _block(*match.groups()), page)


@lru_cache(maxsize=8192)
def _block(language: str, css_class: str, encoded: str) -> str:
    source = base64.b64decode(encoded).decode()
    marked = highlight(source, _LEXERS[language], _FORMATTER)
    marked = marked if source.endswith("\n") else marked.removesuffix("\n")
    return f'<div class="highlight {css_class}"><pre><code>{marked}</code></pre></div>'
