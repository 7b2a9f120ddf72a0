"""How ads write fields of study. Any case, accent, gender or number matches."""

ENGINEERING = {"es": "ingeniería", "en": "engineering"}
# Between two majors. `y` and `and` mostly stand inside one: `hotelería y turismo`.
ALTERNATIVES = {"es": "o u ó", "en": "or"}
CONJUNCTIONS = {"es": "y e", "en": "and"}
# The level of a degree and other words around the field.
FRAMES = {
    "es": """lic licenciatura licenciado grado graduado diplomatura diplomado máster maestría doctorado
        bachiller bach egresado titulado título titulación estudiante estudio carrera profesional profesión
        especialidad universitario superior técnico tec ciclo formativo fp cfgs cfgm formación rama afín
        fines similar relacionado equivalente área colegiado""",
    "en": """degree bachelor master doctorate doctoral phd ph.d bsc b.sc msc m.sc ba b.a bs b.s ma m.a ms
        m.s beng meng diploma graduate undergraduate postgraduate major university college related relevant
        similar equivalent field discipline subject area qualification preferably closely s""",
}
# Frames only after another frame: `grado medio`, but `medio ambiente`.
LEVEL_ONLY = {"es": "medio", "en": "level higher"}
ABBREVIATIONS = {
    "es": {
        "ing": "ingeniería",
        "ingeniero": "ingeniería",
        "adm": "administración",
        "admin": "administración",
        "admón": "administración",
        "cc": "ciencias",
        "rrhh": "recursos humanos",
        "rr.hh": "recursos humanos",
        "ade": "administración de empresas",
    },
    "en": {"eng": "engineering", "engineer": "engineering", "maths": "mathematics", "math": "mathematics"},
}
# The field that a profession or a short form stands for, when it is the first word.
FIELDS = {
    "es": {
        "abogado": "derecho",
        "administrador": "administración",
        "agrónomo": "agronomía",
        "antropólogo": "antropología",
        "arqueólogo": "arqueología",
        "arquitecto": "arquitectura",
        "biólogo": "biología",
        "contable": "contabilidad",
        "contador": "contabilidad",
        "diseñador": "diseño",
        "economista": "economía",
        "educador": "educación",
        "enfermero": "enfermería",
        "farmacéutico": "farmacia",
        "fisioterapeuta": "fisioterapia",
        "geólogo": "geología",
        "logopeda": "logopedia",
        "médico": "medicina",
        "meteorólogo": "meteorología",
        "nutricionista": "nutrición",
        "odontólogo": "odontología",
        "pedagogo": "pedagogía",
        "periodista": "periodismo",
        "psicólogo": "psicología",
        "sociólogo": "sociología",
        "terapeuta": "terapia",
        "trabajador": "trabajo",
    },
    "en": {"accountancy": "accounting", "nurse": "nursing", "midwife": "midwifery"},
}
# Whole names with the same meaning.
SYNONYMS = {
    "es": {
        "administración y dirección de empresas": "administración de empresas",
        "ciencias administrativas": "administración",
        "ciencias contables": "contabilidad",
        "ciencias económicas": "economía",
        "económicas": "economía",
        "civil": "ingeniería civil",
        "industrial": "ingeniería industrial",
        "ingeniería minera": "ingeniería de minas",
        "medicina humana": "medicina",
        "medicina veterinaria": "veterinaria",
    },
    "en": {"cs": "computer science", "comp sci": "computer science", "it": "information technology"},
}
# Branches that borrow `engineering` from a neighbour: `Ing. Industrial, Mecánica o de Sistemas`.
BRANCHES = {
    "es": """aeronáutica agrícola agroindustrial agrónoma alimentaria ambiental biomédica civil eléctrica
        electromecánica electrónica forestal geológica industrial informática mecánica mecatrónica
        metalúrgica minas naval pesquera petroquímica química sanitaria sistemas software telecomunicaciones
        textil""",
    "en": """aeronautical aerospace automotive biomedical chemical civil computer electrical electronic
        environmental industrial manufacturing mechanical software structural systems""",
}
