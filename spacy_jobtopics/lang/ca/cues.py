"""Phrases that say how to read the names near them."""

NEUTRAL = """formació i; {alt|cert} grau; grau de {discapacitat|autonomia|responsabilitat}; no només;
    scrum master; {si|quan} {cal|calgui}; pla de carrera; sense ànim de lucre"""
KNOWS = """{experiència|coneixement|expert|nocions} {en|de|amb|com|sobre|}; {domini|maneig|ús|nivell|usuari}
    {de|del|}; {capacitat|habilitat|facilitat|aptitud|dots|competències} {de|per|en|}; saber; conèixer;
    dominar; parlar; idioma; {mesos|anys} en; experiència {mínima|laboral|professional} en"""
DESCRIBES = """persona; perfil; actitud; ser; siguis; ets; bon; bona; excel·lent; gran; alt; alta; molt;
    molta; sentit {de|del}; alt {grau|nivell} de; professional"""
USES = "en; amb; com; mitjançant; utilitzant"
FOLLOWS = """avançat; intermedi; bàsic; alt; mitjà; fluid; natiu; nivell; parlat; imprescindible;
    indispensable; obligatori; {en vigor|vigent}; B1; B2; C1; C2"""
STUDY = """llicenciatura; llicenciat; grau; graduat; diplomatura; diplomat; màster; doctorat; titulat;
    títol; titulació; estudiant; carrera; cicle {formatiu|superior|mitjà|}; FP; CFGS; CFGM; formació
    {professional|acadèmica|universitària|reglada}; estudis; universitari; {tècnic|tècnic superior} en;
    postgrau; grado; titulación; licenciatura"""
TRAINING = "formació; {especialitat|especialització|branca|família} {en|de|}"
STUDY_AFTER = "{o|i} {carreres|branques|àrees|titulació|} {afins|afí}; col·legiat"
OTHERS = """{empresa|companyia|grup|client} del sector; {departament|ministeri|conselleria|empresa
    |companyia|agència|director|gerència|facultat|escola|institut|col·legi|conveni|regidoria} {de|del|d};
    {amb|al|nostre} {equip|àrea} {de|d}"""
GROUP = """equip; empresa; companyia; entorn; ambient; cultura; organització; projecte; sector; grup;
    horari; lloc"""
LEVEL = """ESO; EGB; batxillerat; secundària; primària; {educació|estudis} {secundària|primària|primaris
    |obligatòria}; graduat escolar; {grau|cicle} {mitjà|superior}; superior; mitjà; tècnic; equivalent;
    formatiu; universitat; certificat de professionalitat"""
_NEEDED = "no {és|serà|són|} {necessari|necessària|requisit}; no cal; no {es|} {requereix|necessita|demana}"
NEGATES = f"{_NEEDED}; sense necessitat {{de|d}}; sense {{experiència|coneixements}} {{en|de}}"
NEGATES_AFTER = _NEEDED
WITHOUT = "sense; no"
_EITHER = """desitjable; valorable; preferible; preferiblement; preferentment; idealment; opcional;
    recomanable; a valorar; {es|se} {valora|valorarà|valoren|valoraran} {positivament|}; un plus; no {és|}
    {imprescindible|indispensable|obligatori}"""
PREFERS = f"{_EITHER}; valorem; valorarem; requisits {{desitjables|valorables}}; mèrits; es tindrà en compte"
PREFERS_AFTER = _EITHER
OFFERS = """oferim; {s|es|empresa|t} {ofereix|ofereixen|facilita}; beneficis; rebràs; aprendràs; et formem;
    ofrecemos; formació {gratuïta|remunerada|a càrrec de l'empresa}; se ofrece; què {hi|} trobaràs;
    condicions {laborals|de contractació}"""
OFFERS_AFTER = "a càrrec de l'empresa"
EMPLOYER = """qui som; som {una|un}; sobre {nosaltres|l'empresa}; {empresa|companyia|grup|multinacional
    |entitat|consultora|client} {líder|dedicada|especialitzada|referent|pionera}; líder {en|del sector};
    ens dediquem; dedicada a; nostra missió; fundada; igualtat d'oportunitats"""
SELF = "comptem amb; disposem de; treballem; desenvolupem; creiem; apostem; ajudem"
REQUIRES = """requisits; {es|} requereix; imprescindible; indispensable; obligatori; necessari;
    necessària; cal; funcions; tasques; responsabilitats; haurà de; requisitos; funciones"""
REQUIRES_AFTER = "imprescindible; indispensable; obligatori"
SEEKS = """{busca|busquem|buscant|cerca|cerquem|cercant|necessita|necessitem|precisa|selecciona|seleccionem
    |incorporar|contractar}; candidat; {encarregarà|encarregaràs}; perfil; {lloc|feina|vacant|plaça} {de|com
    |per}; per {treballar|cobrir}; què {faràs|esperem}; {teva|teu} {missió|repte|dia a dia}; descripció del
    lloc; experiència mínima"""
ADDRESSES = "lloc; vacant; oferta; teu; teva; persona"
TURNS = "però; tot i que; sinó"
