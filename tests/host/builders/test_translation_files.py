"""The .po files as translators save them, and what becomes of them when the English changes."""

import codecs
import unicodedata
from pathlib import Path

import pytest
from babel.messages import Catalog

from codebreaker_core.config import language
from codebreaker_core.ui.catalogue import SPACE
from codebreaker_host import translations
from codebreaker_host.builders.catalogue import naming, template, typesetting
from codebreaker_host.builders.catalogue.declared import Room
from codebreaker_host.builders.catalogue.updating import updated
from codebreaker_host.support.errors import UserError

GERMAN = '# Ask Oma\nmsgid "Size of the grid"\nmsgstr "Größe"\n'
ROOMS = [Room(128, 1)]

needs_fonts = pytest.mark.skipif(
    not Path("/usr/share/fonts/opentype/terminus").exists(), reason="needs fonts-terminus-otb"
)


@pytest.fixture
def save(tmp_path, monkeypatch):
    def write(content, code="de"):
        content = content.encode() if isinstance(content, str) else content
        (tmp_path / f"{code}.po").write_bytes(content)
        translations.read.cache_clear()

    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    yield write
    translations.read.cache_clear()


def wanting(*texts):
    wanted = Catalog()
    for text in texts:
        wanted.add(text)
    return wanted


def update(save, *texts):
    save(content := updated("de", wanting(*texts)))
    assert updated("de", wanting(*texts)) == content, "a second run changes the file"
    return content.decode()


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + GERMAN.encode(),
        GERMAN.replace("\n", "\r"),
        GERMAN.replace("\n", "\r\n"),
        unicodedata.normalize("NFD", GERMAN),
        GERMAN + '\n#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Alt"\n',
        b'msgid ""\nmsgstr "Content-Type: text/plain; charset=latin-1"\n'
        + GERMAN.encode("latin-1"),
    ],
    ids=["mark", "cr", "crlf", "decomposed", "msgmerge", "latin-1"],
)
def test_a_file_is_read_as_editors_save_it(save, content):
    save(content)
    assert translations.translate("de", "Size of the grid") == "Größe"
    update(save, "Size of the grid")
    assert translations.translate("de", "Size of the grid") == "Größe"


@pytest.mark.parametrize(
    ("code", "content", "cause"),
    [
        ("de", GERMAN.encode("utf-16"), "Save it as UTF-8"),
        ("de", GERMAN.encode("cp1252"), "Save it as UTF-8"),
        ("de", GERMAN.replace("msgstr", "msgsrt"), "de.po, line 3: Unknown"),
        ("pt-BR", "", "as in uk or pt_BR"),
        ("en", GERMAN, "would replace the English"),
        ("de", GERMAN.replace('ße"', "ße"), 'line 3: put a " at each end'),
        ("de", GERMAN.replace('"Größe"', "Größe"), 'line 3: put a " at each end'),
        ("de", GERMAN + '" des Gitters\n', 'line 4: put a " at each end'),
        ("de", GERMAN.replace("Größe", "") + GERMAN, "lines 2 and 5 are both for 'Size of the"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_names_the_cause(save, code, content, cause):
    save(content, code)
    with pytest.raises(UserError, match=cause):
        translations.read(code)


@pytest.mark.parametrize("reworded", ["Size of a grid", ("Size of the grid", "Sizes")])
def test_a_reworded_text_keeps_its_translation_as_fuzzy(save, reworded):
    save(GERMAN)
    update(save, reworded)
    [entry] = list(translations.read("de"))[1:]
    assert entry.fuzzy and "Größe" in entry.string and entry.user_comments == ["Ask Oma"]
    [fault] = template.faults("de", wanting(reworded))
    assert "is fuzzy" in fault


def test_a_fuzzy_translation_shows_its_old_english_and_is_not_used(save):
    save(GERMAN)
    assert "#. The English was: 'Size of the grid'" in update(save, "Size of a grid")
    assert translations.translate("de", "Size of a grid") == "Size of a grid"


def test_a_text_that_goes_is_kept_as_obsolete_until_it_returns(save):
    save(GERMAN)
    for other in ("Play", "Quit"):
        assert update(save, other).endswith('#~ msgid "Size of the grid"\n#~ msgstr "Größe"\n')
    assert "#~" not in update(save, "Size of the grid")
    assert translations.translate("de", "Size of the grid") == "Größe"


def test_a_fuzzy_translation_is_still_fuzzy_when_it_returns(save):
    save("#, fuzzy\n" + GERMAN)
    update(save, "Play")
    update(save, "Size of the grid")
    assert translations.read("de").get("Size of the grid").fuzzy


@pytest.mark.parametrize(
    ("codes", "names", "meant"),
    [
        (["pt_BR"], "pt_BR pt-BR PT-br pt pt_PT pt_BR.UTF-8 Portuguese Português", "pt_BR"),
        (["pt_BR", "pt"], "pt_BR pt-br", "pt_BR"),
        (["pt_BR", "pt"], "pt pt_PT Portuguese", "pt"),
        (["sr", "sr_Latn"], "sr_Latn sr-Latn-RS", "sr_Latn"),
        (["en_GB"], "en en_US English", "en"),
    ],
)
def test_a_language_with_a_region_can_be_chosen(save, monkeypatch, codes, names, meant):
    for code in codes:
        save("", code)
    codes = ["en", *codes]
    monkeypatch.setattr(language, "SPELLINGS", naming.spellings(codes))
    for name in names.split():
        assert codes[language.read_language(f'LANGUAGE = "{name}"'.encode())] == meant, name


@needs_fonts
@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["שלום"], "cannot write from right to left"),
        (["مرحبا"], "cannot write from right to left"),
        (["Tiếng", "Chơi"], r"cannot draw 'ơ' \(U\+01A1\), 'ế' \(U\+1EBF\)"),
        (["за\u0301мок"], r"U\+0301"),
    ],
)
def test_what_would_be_drawn_wrongly_is_refused(texts, cause):
    with pytest.raises(UserError, match=cause):
        typesetting.require_drawable(texts, "xx.po")


@needs_fonts
@pytest.mark.parametrize(
    "letters",
    ["àâæçéèêëîïôœùûüÿ«»’…", "äöß„“", "áíñóú¿¡ãõ", "åøðþ", "ąćęłńśźż", "čďěňřšťůž", "őű", "ăîșț"]
    + ["ğış", "āēģīķļņūėįų", "αβγάέήίόύώϊϋς", "ґєії", "ђјљњћџ"],
)
def test_the_alphabets_that_the_manual_promises_can_be_drawn(letters):
    setter = typesetting.Typesetter()
    for letter in letters + letters.upper():
        [code] = setter.text(letter, ROOMS)
        assert any(setter.glyphs[code >> 4]), letter


@needs_fonts
@pytest.mark.parametrize("space", "\u00a0\u202f\u2009")
def test_other_spaces_are_blank_and_do_not_break_a_line(space):
    typesetting.require_drawable([f"Prêt{space}?"], "fr.po")
    setter = typesetting.Typesetter()
    code = setter.text(f"Prêt{space}?", ROOMS)[4]
    assert code != SPACE and not any(setter.glyphs[code >> 4])


@needs_fonts
def test_a_soft_hyphen_is_not_drawn():
    setter = typesetting.Typesetter()
    assert setter.text("Far\u00adbe\u200b", ROOMS) == setter.text("Farbe", ROOMS)
