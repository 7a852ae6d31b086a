"""The toy's messages as text, for the page's buttons and speech. The glass has only pixels."""

import gettext
import json

from codebreaker_core.features.menu import words
from codebreaker_core.languages import CODES
from codebreaker_host import translations
from codebreaker_host.builders.catalogue.declared import declared_or_spoken


def spoken_files() -> dict[str, bytes]:
    """For each language, the arguments of `direct.wording.translate`."""
    uses = [use for use in declared_or_spoken() if use.translated]
    names = {
        at: [translations.own_names(code)[0]] for at, code in enumerate(CODES, words.LANGUAGES)
    }
    files = {}
    for code in CODES:
        texts = {use.number: translations.forms(code, use.text, use.context) for use in uses}
        form_of = gettext.c2py("n != 1" if code == "en" else translations.read(code).plural_expr)
        content = (
            {number: forms for number, forms in (texts | names).items() if forms},
            [form_of(count) for count in range(200)],
        )
        files[f"wasm/{code}.json"] = json.dumps(content, ensure_ascii=False).encode()
    return files
