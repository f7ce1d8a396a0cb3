"""The typed words of three languages, as their catalogues might list them."""

from bot.render import locales
from bot.render.language import ENGLISH
from tests import pseudo
from tools.languages.template import template

# By a context and the first word of the English: Portuguese, Spanish, German.
_WORDS = {
    ("typed numbers", "one"): (
        "um, uma; dois, duas; três; quatro; cinco; seis; sete; oito; nove; dez; onze; doze; "
        "quinze; vinte; trinta; quarenta; quarenta e cinco; cinquenta; cem",
        "un, una, uno; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce; "
        "quince; veinte; treinta; cuarenta; cuarenta y cinco; cincuenta; cien",
        "ein, eine, einer; zwei; drei; vier; fünf; sechs; sieben; acht; neun; zehn; elf; zwölf; "
        "fünfzehn; zwanzig; dreißig; vierzig; fünfundvierzig; fünfzig; hundert",
    ),
    ("typed", "half"): ("meia, meio, metade", "media, medio, mitad", "halbe, halben, Hälfte"),
    ("typed", "and a half"): ("e meia", "y media", "-"),
    ("typed", "one and a half"): ("-", "-", "anderthalb, eineinhalb"),
    ("typed time", "at"): ("às", "a las, a la", "um"),
    ("typed time", "from"): ("de, das", "de", "von, ab"),
    ("typed time", "on"): (
        "a, as, o, os, de, da, das, do, na, no, em",
        "a, el, la, las, de, del, por",
        "am, im, des",
    ),
    ("typed time", "every"): (
        "toda, todo, todas, todos, cada",
        "cada, todos los, los",
        "jeden, jede, alle",
    ),
    ("typed time", "every other"): ("-", "cada dos", "jeden zweiten"),
    ("typed time", "daily"): ("diariamente", "a diario", "täglich"),
    ("typed time", "first"): ("primeira, primeiro", "primer", "erster, ersten"),
    ("typed time", "second"): ("segunda, segundo", "segundo", "zweiter, zweiten"),
    ("typed time", "last"): ("última, último", "último", "letzter, letzten"),
    ("typed time", "this"): ("esta, este, nesta", "esta, este", "diesen"),
    ("typed time", "next"): ("próxima, que vem", "próximo, que viene", "nächsten, nächste"),
    ("typed time", "in"): ("daqui a", "en", "in"),
    ("typed time", "to"): ("a, às, até", "a, hasta", "bis"),
    ("typed time", "for"): ("por", "durante", "für"),
    ("typed time", "o'clock"): ("hs", "hs, en punto", "Uhr"),
    ("typed time", "midnight"): ("meia-noite", "medianoche", "Mitternacht"),
    ("typed time", "in the morning"): ("manhã", "de la mañana", "morgens, Morgen"),
    ("typed time", "afternoon"): ("tarde", "tarde", "nachmittags"),
    ("typed time", "evening"): ("-", "-", "Abend, abends"),
    ("typed time", "night"): ("noite", "noche", "Nacht, nachts"),
    ("clock change", "the second time"): ("a segunda vez", "la segunda vez", "zum zweiten Mal"),
    ("typed time zone", "time"): ("horário de, horário", "hora de", "Zeit"),
    ("typed length", "for"): ("de, por", "de", "etwa, Pause"),
    ("typed length", "and"): ("e", "y", "und"),
    ("typed length", "deals"): ("mão, mãos", "mano, manos", "Hand, Hände"),
    ("typed length", "every"): ("a cada", "cada", "jede, alle"),
    ("typed amount", "chips"): ("fichas, do, para", "fichas, a, la, del, subir", "Chips, die, auf"),
    ("typed amount", "all"): ("tudo", "todo", "alles"),
    ("typed amount", "none"): ("nenhum, grátis", "nada, gratis", "keine, aus"),
    ("typed amount", "pot"): ("pote", "bote", "Pott"),
}
CODES = ("pt_BR", "es", "de")


def write(folder, code, sentences=()):
    entries = dict(sentences)
    for it in template():
        if it.context and (words := _WORDS.get((it.context, it.id.split(",")[0]))):
            entries[it.context, it.id] = words[CODES.index(code)]
    return pseudo.write(folder / f"{code}.po", entries)


def languages(folder):
    return {"en": ENGLISH} | {code[:2]: locales.load(write(folder, code)) for code in CODES}
