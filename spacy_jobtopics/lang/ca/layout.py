"""The words that signal an ad's layout."""

from .tokens import APOSTROPHES as _APOSTROPHES


def _elided(letters: str) -> str:
    return " ".join(letter + mark for letter in letters for mark in _APOSTROPHES)


ELIDED = _elided("dlmnst")
HEADINGS = {
    "tasks": """funcions funcio tasques tasca responsabilitats activitats feines missio obligacions
        faras encarregaras reptes objectiu objectius funciones tareas""",
    "requirements": """requisits requisit requeriments perfil experiencia formacio estudis coneixements
        coneixement competencies habilitats aptituds idiomes idioma titulacio educacio imprescindible
        imprescindibles indispensable desitjable valorable valorables valorara valora valorem requereix
        busquem cerquem demanem requisitos necessari requerida requerit""",
    "offer": """oferim ofereix ofereixen beneficis condicions salari sou remuneracio retribucio horari
        horaris jornada contracte contratoe contrato condiciones durada incorporacio""",
    "contact": """contacte contacto contactar interessats interessades inscripcio correu email telefon
        codi referencia assumpte""",
    "other": """descripcio descripcion lloc poblacio empresa nosaltres som ubicacio observacions nota
        disponibilitat""",
}
HEADING_LEADS = f"{_elided('st')} es et que teves seves teu dades datos principals altres tipus"
CONJUNCTIONS = "i o i/o ni &"
LINKS = f"""{_elided("dl")} de del dels en amb per pel pels a al als la el els les un una sobre entre segons
    que seu seva com"""
ABBREVIATIONS = """eng adm tec sr sra dr dra av ex exp aprox min max tel telf tlf ref num dept aux prof
    rr cert"""
VERB_ENDINGS = "ar er ir dre ure"
