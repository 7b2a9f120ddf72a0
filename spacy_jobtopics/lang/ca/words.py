"""Function words and inflection."""

from .tokens import APOSTROPHES as _APOSTROPHES

_ELIDED = " ".join(letter + mark for letter in "dlmnst" for mark in _APOSTROPHES)
# Not `eso`: in ads it is the school certificate ESO.
STOP_WORDS = f"""{_ELIDED}
    a aixi aixo al algun alguna algunes alguns als altra altre altres amb aquell aquella
    aquest aquesta aquestes aquests cada cap com contra d de del dels des durant el ell ella ells
    els em en encara ens entre era es esta estan estar estem et etc fins ha han haura haver hem hi ho i
    i/o ja l la les li mateix mateixa mateixes mateixos menys mes mitjancant molt ni no
    nosaltres nostra nostre nostres o on pel pels per pero perque qual quals qualsevol quan que qui
    se segons sense ser sera seran seu seus seva seves si sigui siguin sino sobre som son tal
    tambe tan tant te tenir tens teu teus teva teves tingui tot tota totes tots un una unes uns us"""
INFLECTION = (
    ("s", r"ques$", "ca"),
    ("s", r"gues$", "ga"),
    ("s", r"(?<=..[aei])ges$", "ja"),  # `neteges`; `muntatges` keeps its g.
    ("s", r"(?:(?<=io)|(?<=..[ai]))ns$", ""),  # `funcions`, `jardins`
    ("s", r"(?:(?<=[scx])|(?<=[sx]t))os$", ""),
    ("s", r"(?<!s)s$", ""),
    # `-es` is the plural of both `-a` and `-e`, so the key has neither.
    ("ae", r"(?<=...)[ae]$", ""),
    ("d", r"(?<=..[aiu])d$", "t"),  # `encarregada`
    ("v", r"(?<=..i)v$", "u"),  # `administrativa`
    ("s", r"(?<=...)e?s{1,2}$", ""),  # `processos` and `anglesa` go the way of `procés` and `anglès`.
)
IRREGULAR = "mesos:mes mossa:mosso mossos:mosso"
SUFFIX = r"(?:[ai]ment|[ai]?cio|[aei]dor|[aiu]t|[ai]?tiu|[aei]nt|itat|[aei]r)"
AND = "i"
SMALL_IN_CAPITALS = "àèòïüç"
_ENDING = r"[ao]s?|e?s|(?:[rvdn]|[eoaà]r|ad|iv|og|òlog|os)(?:as?|es)|[aà]ri(?:a|es)"
GENDER_MARK = rf"(?i:\((?:{_ENDING})\)|/(?!s\b)(?:{_ENDING})|@s?)"
SPLIT_ENDINGS = "a es"
