"""The terms of a job in Catalan. Catalan ads mix in Spanish, so each list adds to the Spanish one."""

from ..es import facts as es


def _adding(spanish: dict[str, str], catalan: dict[str, str]) -> dict[str, str]:
    return {key: f"{spanish.get(key, '')} {catalan.get(key, '')}" for key in spanish | catalan}


ENDINGS = r"(?:[oa@]s?|e?s|e)?(?:/(?:[oa]s?|es|d[oa]|des)(?![a-z])|\([oa]s?\))?"
ABBREVIATIONS = es.ABBREVIATIONS
NOUN_FIRST = POINT_GROUPS = True
_COUNTING = "un dos tres quatre cinc sis set vuit nou deu onze dotze tretze catorze quinze"
NUMBERS = es.NUMBERS | {word: number for number, word in enumerate(_COUNTING.split(), 1)} | {"mig": 0.5}

_LEVEL = r"(nivell|educacio|estudis|formacio|titulacio|titol|carrera)"
_NEEDED = r"(necessari|imprescindible|indispensable|obligatori|requisit)@"
EDUCATION = _adding(
    es.EDUCATION,
    {
        "": "grau_(de_)?(dis|minus|depend|respons|satisf|autonom)[a-z]* atencio_primaria",
        "none": """sense_(estudis|titulacio) estudis_primaris certificat_d.escolaritat
            no_cal_(titulacio|formacio)""",
        "secondary": rf"""batxiller(at)?
            (graduat|graduada)@_(escolar|(en_)?(eso|secundaria|educacio_secundaria))
            {_LEVEL}:(minim@:)?(de_)?secundari@""",
        "vocational": """formacio_professional cicles?_formatius? grau_(mitja|mig|superior)
            cicles?_(de_grau_)?(mitja|superior) certificat@_(de_)?professional(itat)?
            titol_(de_tecnic|d.auxiliar)@""",
        "vocational listed": "tecnic@_superior",
        "bachelor": rf"""llicenciatura llicencia(t|da)@ diploma(t|da)@_en
            grau_(universitari|en|o_(llicen|diplom)[a-z]+) gradua(t|da)@_en {_LEVEL}:(minim@:)?universitari@
            titulacio_superior enginyeria_(tecnica|superior)""",
        "bachelor implied": "estudis_superiors titula(t|da)@_en",
        "bachelor listed": "enginyeria enginyer@ grau",
        "master": "master_(universitari|habilitant)",
        "doctorate": "doctorat",
    },
)
EXPERIENCE = _adding(
    es.EXPERIENCE,
    {
        "year": "anys?",
        "month": "mesos",
        "0": rf"""sense_(necessitat_d.)?experiencia
            no_(cal|es_requereix|es_necessita|es_demana|es_{_NEEDED})_(tenir_)?experiencia
            experiencia(_previa)?:no_(es_)?{_NEEDED}""",
    },
)
WORKPLACE = _adding(
    es.WORKPLACE,
    {
        "": "(atencio|formacio|classes|suport);{0,5}>(presencial|remot)@",
        "remote": "teletreball treball(ar)?_(des_de_casa|a_distancia|en_remot)",
        "remote alone": "remot",
        "hybrid": """(dia|dies)(_(a_la|per)_setmana|_setmanals?)?_(de_|en_)?(teletreball|remot)
            teletreball:(fins_a_)?(parcial|([1-4]|un|dos|tres)_(dia|dies))""",
        "hybrid alone": "hibrid",
    },
)
_CONTRACT = r"(contracte|contractacio)(_(de_treball|laboral|inicial))?:((a|de|per|en)_|d.)?"
_TERM = r"(#|un|dos|tres|quatre|sis|nou)(_?(-|a|o)_?#)?_?(mes|mesos|anys?|setmanes)"
CONTRACT = _adding(
    es.CONTRACT,
    {
        "": "(empresa|empreses)_de_treball_temporal",
        "permanent": rf"indefinit fixe?@_discontinu@ {_CONTRACT}fixe?@ (lloc|placa|feina)_fixe?@",
        "permanent implied": f"{_CONTRACT}estable",
        "temporary": rf"""durada_determinada interinitat obra_[io]_servei circumstancies_de_la_produccio
            {_CONTRACT}(substitucio|suplencia|relleu|temporada|campanya|{_TERM})""",
        "temporary implied": rf"""(substitucio|substitucions|suplencia|suplencies|cobertura)_(de|
            per)_(una_)?(vacances|baixa|baixes|maternitat|paternitat|it) cobrir_(una_|la_|les_)?(baixa|baixes|
            vacances|substitucio|substitucions|suplencia|suplencies|excedencia)
            per(_(a|fer|realitzar))?(_una)?>(substitucions|suplencies|suplencia|substitucio(?!_d))
            durada(_del_contracte)?:(de_)?{_TERM} campanya_(de_nadal|d.estiu)""",
        "temporary title": "substitucio(ns)? suplencies",
        "internship": f"{_CONTRACT}(practiques|formacio|formatiu|aprenentatge) conveni_de_practiques",
        "internship title": "practiques becari@ aprenent@",
        "freelance": f"{_CONTRACT}(mercantil|autonom) com_a_autonom@ alta_d.autonoms? compte_propi",
    },
)
HOURS = _adding(
    es.HOURS,
    {
        "full": "temps_compler?t jornada_sencera",
        "part": "temps_parcial mitja_jornada jornada_reduida",
        "either": "jornada_(completa_[io]_parcial|parcial_[io]_completa)",
        "weekly implied": r"""(hores|hrs?|hs|h)\.?_?((a_la|per|/)_?)?(setmanals?|setmana|set) (jornada|
            contracte)(_(laboral|setmanal))?:(de_)?[1-4]\d([.,]\d\d?)?_?hores(?!_(mensuals|al_mes))""",
        "daily implied": "hores_(diaries|al_dia)",
    },
)
MONEY = _adding(es.MONEY, {"near": "sou retribucio remuneracio preu"})
SECTIONS = _adding(
    es.SECTIONS,
    {
        "required": "requisits;{0,5} es_(requereix|demana) (que_)?busquem (formacio|estudis|titulacio);{0,2}",
        "required opening": "requisits",
        "preferred": "es_valora(ra|ran)?;{0,2} valorem valorarem requisits_valorables",
        "offer": "(que_)?oferim ofereix condicions;{0,4} beneficis",
        "other": "funcions;{0,4} tasques;{0,3} descripcio competencies horari",
    },
)
PLACES = _adding(es.PLACES, {"EUR": "catalunya andorra balears pagues conveni bruts jornada"})
NO_FINER_CODE = "{}, sense especificar"

WISHES_BEFORE = _adding(
    es.WISHES_BEFORE,
    {
        "preferred": "valor(em|arem) desitjables? preferiblement(?!_(en|de)_)",
        "required": "es_requereix necessari@ cal",
    },
)
WISHES_AFTER = _adding(
    es.WISHES_AFTER, {"preferred": r"(desitjable|preferiblement|es_valorara)(?=_?([).;\n]|$))"}
)
OR = es.OR + " i/o"
OR_EQUIVALENT = es.OR_EQUIVALENT
OTHER_DEMANDS = es.OTHER_DEMANDS + " coneixements domini catala angles"
RANGE_WORDS = es.RANGE_WORDS + " i fins_a"

AS_WELL = es.AS_WELL + " (amb|i)(_un)?"
STUDY_WORDS = es.STUDY_WORDS + " titol titulacio estudis afins equivalent"
STUDY_LEADS = es.STUDY_LEADS + f" {_LEVEL}(_(minim|academic|requerid)@)*(_(en|de|d))?'?"
ITEM_LEADS = es.ITEM_LEADS + r" requisits;{0,3}_?\:"
NOT_STUDIED_BEFORE = (
    es.NOT_STUDIED_BEFORE
    + r" (professor@|mestre|docent|alumnes|alumnat|classes|nens|centres?|escola)_(de|d|per)'?"
)
NOT_STUDIED_AFTER = es.NOT_STUDIED_AFTER
LEVEL_USES = _adding(
    es.LEVEL_USES,
    {
        "taught": "professor(at)?@ docents? mestres? alumnes alumnat infants nens classes escol@ reforc",
        "held": "amb titol requisits requereix estudis tenir formacio",
    },
)

EXPERIENCE_WORDS = es.EXPERIENCE_WORDS + " haver_treballat"
EXPERIENCE_LABELS = es.EXPERIENCE_LABELS
UNIT_LABELS = es.UNIT_LABELS + r" d.experiencia(?=_?[\n:]):"
OF_EXPERIENCE = es.OF_EXPERIENCE + " (o_mes_|minim_)?d.experiencia"
WORKED_AFTER = es.WORKED_AFTER + " com_a [a-z]+ant"
NOT_WORKED_BEFORE = (
    es.NOT_WORKED_BEFORE
    + r" (edat|contracte|durada|periode|prova|infants|nens|joves);?(:(de|entre|d.))? (ultims|darrers) fa"
)
NOT_WORKED_AFTER = (
    es.NOT_WORKED_AFTER
    + " d.(edat|antiguitat|historia) de_(durada|contracte|prova) (d.experiencia_)?(al|en_el)_mercat"
)
AT_LEAST = es.AT_LEAST + r" (almenys|com_a_minim|minim@)(_(de|d.))?"
UNDER = es.UNDER + " menys_d[e']"
OR_MORE = es.OR_MORE + " o_mes"
AND_A_HALF = es.AND_A_HALF + " i_mig"
OVER = es.OVER + " mes_de gairebe"
OVERALL = es.OVERALL
SUBJECTS = _adding(
    es.SUBJECTS,
    {
        "employer": """som comptem portem tenim nostr@
            (empresa|entitat|companyia|grup|cooperativa|despatx)(?=~amb_)""",
        "candidate": "busquem cerquem cerca requereix necessitem requisits tens tenir persones minim almenys",
    },
)
EMPLOYER_AFTER = es.EMPLOYER_AFTER + " mercat som oferim nostr@"
TURNED_AWAY = es.TURNED_AWAY + " abstenir-se"

PROSPECTS = es.PROSPECTS + " (possibilitats?|opcio(ns)?|posteriorment|despres|conversio|ampliable);{0,4}"
DENIALS = es.DENIALS + " sense"
TERM_LABELS = es.TERM_LABELS + r" (contracte|modalitat)_?[\n:]"
NOT_OFFERED_AFTER = es.NOT_OFFERED_AFTER
REFUSALS = es.REFUSALS
JOB_WORDS_BEFORE = (
    es.JOB_WORDS_BEFORE
    + """ (treball|modalitat|feina|lloc|contracte|contractacio|substitucio|posicio|manera|format|model|
        horari)(_de_treball)?"""
)
JOB_WORDS_AFTER = es.JOB_WORDS_AFTER + " (de_)?#_mesos"
LINKS_AFTER = es.LINKS_AFTER + " amb i per des"
THINGS = es.THINGS + " vehicles? cotxes? suport atencio"

CURRENCIES_BEFORE = es.CURRENCIES_BEFORE
CURRENCIES_AFTER = es.CURRENCIES_AFTER
CURRENCY_LABELS = es.CURRENCY_LABELS
MULTIPLIERS = _adding(es.MULTIPLIERS, {"million": "milions?"})
PERIODS = _adding(
    es.PERIODS,
    {
        "hour": "(l.|per_)hora",
        "day": "per_dia diaris",
        "week": "(a_la_|per_)?setmana setmanals?",
        "month": "mensuals per_mes",
        "year": "(a_l.|l.|per_)?any anuals",
    },
)
_PAY = r"(sou|salari|retribucio|remuneracio|preu)(:(brut|net|base|fix)@){0,2}"
PERIOD_LABELS = _adding(
    es.PERIOD_LABELS,
    {"hour": rf"{_PAY}_?(per_|/_?)?hora", "month": f"{_PAY}:mensual", "year": f"{_PAY}:anual"},
)
MONEY_LABELS = _adding(
    es.MONEY_LABELS,
    {
        "pay": "sou salari retribucio remuneracio preu",
        "other": """complements?(_salarial)? comissions? incentius? dietes pressupost facturacio quilometratge
            tiquets?""",
        "offer": "oferim ofereix",
    },
)
PAY_LEADS = es.PAY_LEADS + f" {_PAY}(:(mensual|anual))?(:(de|entre))?"
SHARE_OF = es.SHARE_OF
BASE_AFTER = es.BASE_AFTER
PAY_AFTER = es.PAY_AFTER
OTHER_MONEY_AFTER = es.OTHER_MONEY_AFTER + " (de|en)_(comissions|dietes|pressupost|facturacio) d.incentius"
PAY_QUALIFIERS = es.PAY_QUALIFIERS + " nets fixos"
PAY_RANGE_WORDS = es.PAY_RANGE_WORDS + " i fins_a"
COUNTED = es.COUNTED + " hores pagues dies mesos anys persones treballadors"
UP_TO = es.UP_TO + " fins(_a)?"
