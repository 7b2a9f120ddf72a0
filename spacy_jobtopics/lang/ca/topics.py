"""The words that tell no kind of job, and those that cannot name one."""

NO_TOPIC = """cerca cerquem busquem necessita necessitem treballar treball lloc feina tasques funcions
    persones contracte horari hores anys dilluns dimarts dimecres dijous divendres dissabte diumenge buscant
    cercant cobrir professional servei serveis centre equip grup actualment especialitzada diferents client
    realitzar setmana setmanal mensual anual mesos dies jornada salari sou torn parcial indefinit temporal
    conveni brut euro incorporació immediata oferta vacant empresa sector ref referència correu currículum cv
    enviar candidat requisits experiència ubicada situada dedicada important urgent laboral incorporar persona
    personal zona àrea perfil procés selecció general telèfon completa oferim ofereix precisa selecciona
    durada tipus població ubicació inici finalització tenim fer oportunitat tindràs créixer rotatiu acord"""
NAMES_IN_CAPITALS = "ti eso it"
RANKS = "sènior júnior sr jr primera segona tercera 1a 2a 3a plaça nivell categoria substitució interí mitja"
ROLES = """auxiliar ajudant oficial tècnic cap encarregat responsable director coordinador gerent supervisor
    assistent especialista expert experta empleat treballador agent superior mitjà grau
    titulat social programa projecte atenció gestió"""
PLACE_CUES = "a"
JOINERS = "de del al d d' d’ la l l' l’"
HEAD_FIRST = 1
MIXED = "Feines diverses"
