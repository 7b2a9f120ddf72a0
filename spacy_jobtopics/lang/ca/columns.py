"""The words of column names."""

TOTALS = "totals"
YES = "sí cert"
NO = "no fals"
SECTION_LABELS = "titol nom"
SECTION_BODIES = "contingut"
LINKS = "d l i"
WORDS = {
    "translation": "ca catala",
    "job": "ofertes feina lloc_treball treball anunci vacant ocupacio carrec",
    "results": "resultats",
    "name": "nom",
    "title": "titol",
    "description": "descripcio",
    "body": "contingut detall detalls",
    "summary": "resum",
    "tasks": "funcions tasques responsabilitats",
    "requirements": "requisits titulacio",
    "skills": "coneixements habilitats idiomes eines",
    "preferred": "desitjables",
    "employer": "companyia",
    "poster": "entitat",
    "benefits": "beneficis oferim",
    "place": "ubicacio localitat ciutat municipi poblacio comarca",
    "contact": "contacte telefon correu",
    "link": "enllac",
    "date": "data_publicacio data_alta data_oferta",
    "posted": "publicacio publicat data_publicacio data_alta",
    "scraped": "extraccio",
    "closing": "tancament",
    "start": "inici",
    "salary": "salari sou retribucio",
    "employment_type": "contracte",
    "hours": "horari hores",
    "workplace": "modalitat teletreball",
    "education": "estudis formacio",
    "unit": "anys mesos",
    "kind": "tipus nivell",
}
