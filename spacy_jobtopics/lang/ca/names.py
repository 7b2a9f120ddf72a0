"""How the names of concepts are worded."""

BORROWS = "es en"
NEIGHBOURS = "es"
SKIP = """el la els les los las l un una uns unes de del dels d a al als seu seva seus seves nostre nostra
    nostres"""
AND = "i o ni y"
DETERMINERS = "el la els les l un una"
FILLERS = """tot tota tots totes tipus diferent divers diversos altre altres nou nova nous noves propi
    pròpia bé molt bon bona excel·lent gran alt alta ampli àmplia correcte adequat eficient eficaç
    integral general bàsic diari mensual periòdic complet immediat immediata total principal petit previ
    prèvia demostrable"""
ADVERB_ENDINGS = ("alment", "ivament", "tament")
VAGUE = """treball treballar feina lloc sector àrea empresa persona personal tasca funció activitat servei
    relacionat específic categoria ocupació oferta professional laboral requisit condició formació curs
    certificat superior tècnic mitjà temps suport donar gestió gestionar control controlar realitzar
    realització elaborar coordinar coordinació col·laborar participar seguiment executar garantir ajudar
    mantenir preparar ús equip eina material producte client dia hora disponibilitat contracte jornada
    horari salari oficial experiència coneixement nivell any mes mínim similar equivalent avançat usuari
    capacitat habilitat procés sistema projecte"""
SAME = "carné:carnet enginyer:enginyeria"
VERB_FORMS = {"ant": "ar", "ir": "er"}
DERIVED_FORMS = {"acio": "ar", "ament": "ar", "iment": "er", "atg": "ar", "icio": "er"}
NOUNS = """gestió:gestionar atenció:atendre supervisió:supervisar revisió:revisar control:controlar
    neteja:netejar anàlisi:analitzar disseny:dissenyar venda:vendre compra:comprar càrrega:carregar
    descàrrega:descarregar ajuda:ajudar registre:registrar arxiu:arxivar recollida:recollir recepció:rebre
    redacció:redactar resolució:resoldre selecció:seleccionar direcció:dirigir conducció:conduir
    execució:executar distribució:distribuir reposició:reposar millora:millorar transport:transportar
    treball:treballar"""
VERB_ENDINGS = ("ar", "er")
VERBS = "atendre vendre rebre resoldre"
FEMININE_ENDINGS = ("a", "ques")
