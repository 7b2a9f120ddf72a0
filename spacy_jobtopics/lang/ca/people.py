"""The words around a person's name in a contact line."""

ANCHORS = "deman"
SURE = """demanar_per demaneu_per demana_per demanant_per preguntar_per pregunteu_per persona_de_contacte
    a_l'atenció_de"""
LIKELY = "contactar_amb contacteu_amb contacta_amb contacte_amb"
POSSIBLE = "contacte"
ARTICLES = "en na"
TITLES = "senyor senyora"
NAMED_AFTER = "sant carrer avinguda placa passeig rambla escola"
NOT_NAMES = """humans departament seleccio administracio recepcio direccio proveidors servei telefon mobil
    correu horari dilluns divendres trucar codi dades ajuntament"""
FIRST_NAMES = """jordi josep joan marc xavier xavi albert francesc pere jaume miquel carles lluis oriol pau
    sergi ferran enric arnau gerard montserrat montse nuria merce laia mireia meritxell roser neus carme judit
    aina ariadna imma"""
