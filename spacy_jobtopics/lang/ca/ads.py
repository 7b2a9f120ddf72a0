"""The words that sort out an ad's passages, title and employer."""

PROCEDURE = """contacte l_oferta treball_de inscripcio igualtat interessats interessades interessat
    interessada inscriure mes_informacio dades_personals privacitat de_seleccio assumpte"""
EMPLOYER = """som nostre nostra nostres nostres companyia grup fundat seu oficines delegacions empleats
    trajectoria compromis creiem comptem apostem missio valors diversitat inclusio especialitzada beneficis
    descomptes"""
DEMAND = """coneixements tasques funcions titulacio formacio coneixement domini capacitat habilitat habilitats
    titol grau llicenciatura batxillerat estudis certificat permis nivell idiomes angles requereix requisit
    requisits desitjable vehicle disponibilitat"""
HIRING = "busquem buscant cerquem seleccionem necessita necessitem cerca precisem"
OFFER_HEADINGS = "ofereix oferim"
TASKS = """analitzar assegurar assessorar atendre ajudar conduir complir desenvolupar dissenyar executar
    avaluar garantir netejar mantenir organitzar realitzar resoldre treballar vetllar vendre atencio suport
    elaboracio gestio neteja manteniment preparacio realitzacio revisio supervisio"""
TITLE_NOISE = "urgent nou nova feina vacant busquem cerquem necessita incorporacio immediata"
RANKS = "ajudant assistent cap encarregat encarregada becari becaria aprenent"
SPECIALITIES = """matematiques ciencies llengua angles catala castella vendes compres comptabilitat magatzem
    qualitat manteniment"""
LEGAL_FORMS = "sccl scp societat"
UNNAMED_EMPLOYERS = "empresa_important desconegut"
NO_TEXT = """descripcio_no_disponible sense_descripcio ja_no_esta_disponible oferta_ha_caducat
    pagina_no_trobada acces_denegat activeu_javascript"""
NOTICE_WORDS = "sentim plau feina lloc galetes veure descripcio"
NO_VALUE = "no_especificat sense_dades sense_titol"
HEADINGS = {
    "tasks": "Funcions",
    "requirements": "Requisits",
    "skills": "Coneixements",
    "preferred": "Es valorarà",
    "benefits": "S'ofereix",
}
