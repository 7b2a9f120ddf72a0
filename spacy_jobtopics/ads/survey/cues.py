"""Words that tell what a repeated passage is about, in any case and accents. An underscore joins a pair."""

# How to apply, whom to contact, and legal notices.
PROCEDURE = """
    contacto contactar codigo_de de_oferta la_oferta esta_oferta de_contacto curriculum curriculo
    curriculums cv vitae candidatura candidaturas aepd tus_derechos oficina_virtual interesados interesadas
    interesado interesada inscribirse inscribete inscrito inscripcion inscribirte postular postularse
    postula postulate postulacion mas_informacion acuda dirigirse asunto dni nie siguiente_direccion
    de_empleo enviando envia envie envianos privacidad datos_personales de_oportunidades discriminacion
    sin_distincion orientacion_sexual de_seleccion solicitud solicitudes contacte l_oferta treball_de
    inscripcio igualtat to_apply apply_now apply_online apply_today please applicants_will applicants_must
    your_application application_form applications_from applications_will resume cover_letter shortlisted
    shortlisting shortlist interview closing_date vacancy advert further_information more_information
    informal_visit contact_us click visit_our website equal_opportunity equal_opportunities equal_employment
    opportunity_employer affirmative discriminate discrimination regard_to regardless sexual_orientation
    national_origin veteran religion gender accommodation accommodations privacy personal_data reserve_the
    reserves_the dbs disclosure background_check offenders sponsorship e_verify www http https email phone
"""
# The employer on itself, and what it offers.
EMPLOYER = """
    somos nuestro nuestra nuestros nuestras empresa compania grupo lider lideres fundada fundado
    multinacional presencia paises sede oficinas delegaciones empleados trayectoria referente comprometidos
    comprometida compromiso creemos contamos apostamos ofrecemos unete mision valores diversidad igualdad
    inclusion inclusivo talento especializada dedicada filial sociedad anos_en el_mercado el_mundo
    beneficios descuentos som nostre nostra nostres we our us company founded established leading leader
    largest headquartered headquarters offices countries employees employer trust foundation nationwide
    worldwide global award proud committed believe mission vision values diversity inclusion inclusive join
    located population city benefits pension insurance dental retirement annual_leave paid_time discounts
    salary pay compensation bonus opportunities career about applicant applicants
"""
# What is asked of the candidate.
DEMAND = """
    experiencia conocimiento conocimientos manejo dominio capacidad habilidad habilidades titulacion titulo
    titulado grado licenciatura diplomatura bachiller bachillerato formacion estudios curso certificado
    carnet carne permiso licencia nivel idiomas ingles imprescindible indispensable requiere requisito
    requisitos valorara valorable valorables deseable vehiculo disponibilidad funciones tareas encargara
    encargaras responsable coneixements tasques funcions titulacio formacio experience experienced knowledge
    skills skill ability able proficiency proficient familiarity understanding degree bachelor bachelors
    master masters diploma qualification qualified certification certificate certified credential license
    licence licensure registration registered must required essential desirable preferred fluent excellent
    strong proven demonstrated demonstrate responsible duties responsibilities will_need you_will will_have
    candidate postholder post_holder communication should completed completion
"""
# The sentence that names the job.
HIRING = """
    buscamos busca busqueda seleccionamos selecciona precisa precisamos necesita necesitamos incorporar
    busquem buscant cerquem seleccionem looking_for seeking buscando seleccionando necessita necessitem
    cerca solicitado seeks recruiting
"""
# Headings of what is offered, beside those of `text.layout_words`.
OFFER_HEADINGS = "get why receive enjoy encontraras ofereix oferim"
# Verbs that open a task, beside those of `text.layout_words`; English ones also count with -s and -ing.
TASKS = {
    "es": """
        administrar analizar apoyar asegurar asesorar atender ayudar colaborar conducir controlar coordinar
        cumplir dar desarrollar dirigir disenar ejecutar elaborar evaluar garantizar gestionar impartir
        instalar limpiar llevar manejar mantener organizar participar planificar preparar realizar registrar
        reparar resolver revisar supervisar trabajar velar vender verificar atencion apoyo control
        elaboracion gestion limpieza mantenimiento preparacion realizacion revision supervision
    """,
    "en": """
        act adapt adhere administer build complete comply contribute design encourage engage follow foster
        guide help instruct keep lead make model observe plan record report review serve support teach track
        train use utilize utilise work
    """,
}
