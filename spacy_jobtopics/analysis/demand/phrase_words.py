"""Words that frame a skill or task without naming it. Any case, accent, gender or number matches."""

# A list or an example follows.
SEPARATORS = {
    "es": "y e o u y/o ni como incluyendo incluido etc etc.",
    "en": "and or and/or & including include e.g. e.g eg i.e. ie such etc etc.",
}
# Pairs that name one thing, so the conjunction does not part them.
PAIRS = {
    "es": """carga descarga, seguridad salud, seguridad higiene, higiene seguridad, investigación
        desarrollo, compra venta, entrada salida, altas bajas, cobros pagos, alimentos bebidas, oral
        escrita, verbal escrita, preventivo correctivo, correctivo preventivo, orden limpieza, limpieza
        orden""",
    "en": """health safety, research development, teaching learning, equality diversity, diversity
        inclusion, written verbal, verbal written, written oral, oral written, written spoken, spoken
        written, profit loss, policies procedures, mergers acquisitions, food beverage, moving handling,
        loading unloading, accident emergency, obstetrics gynaecology, trauma orthopaedics""",
}
# Dropped from the start of a phrase.
_OPENERS = {
    "es": """imprescindible indispensable necesario deseable valorable valorará valora requiere precisa
        preferible preferentemente obligatorio mínimo experiencia previa demostrable acreditada comprobada
        probada año mes dos tres cuatro cinco seis conocimiento dominio nivel noción capacidad habilidad
        facilidad excelente sólido amplio avanzado intermedio básico poseer disponer contar posesión saber
        conocer debe deberá requisito""",
    "en": """ability able experience experienced knowledge understanding proficiency proficient familiarity
        familiar expertise demonstrated demonstrable demonstrate proven excellent strong good great solid
        exceptional outstanding effective sound basic advanced extensive previous prior relevant significant
        highly year minimum least hands-on in-depth using willingness willing required essential desirable
        preferred possess hold valid""",
}
OPENERS = {
    "skill": {"es": f"{_OPENERS['es']} manejo uso usuario", "en": f"{_OPENERS['en']} use"},
    "task": {
        "es": """realizar realización realizará efectuar encargarse encargado encargará responsable propia
            diversa""",
        "en": f"{_OPENERS['en']} responsible responsibility duties perform undertake",
    },
    "job": {
        "es": "puesto plaza oferta urgente",
        "en": "band senior junior locum bank remote part full time ft pt",
    },
}
# Dropped from the start only before an opener or a function word: `tareas de caja`, not `tareas contables`.
WEAK_OPENERS = {
    "skill": {"es": "buen bueno alto gran laboral profesional", "en": "high working work clinical"},
    "task": {"es": "tarea función labor actividad trabajo principal"},
}
# Where, how or for whom a task is done, which is no part of its name.
ADJUNCTS = {"es": "en para con según mediante durante", "en": "to for in with within across through by at"}
# Dropped from the end.
CLOSERS = {
    "es": """nivel avanzado intermedio básico alto medio usuario fluido imprescindible indispensable
        deseable valorable obligatorio vigor vigente mínimo similar afín equivalente año mes hablado
        general""",
    "en": """required essential desirable preferred experience knowledge effectively equivalent similar plus
        needed""",
}
# Shown, but not told apart: `communication skills` is counted with `communication`.
SILENT = {"es": "microsoft ms tipo clase", "en": "skill ability microsoft ms"}
# A phrase of only these words says nothing.
VAGUE = {
    "es": """trabajo trabajar puesto sector área empresa persona personal general tarea función actividad
        servicio relacionado específico propio categoría ocupación oferta profesional laboral requisito
        condición formación título titulación titulado estudio curso certificado grado superior técnico
        medio alto bueno buena tiempo apoyo apoyar gestión gestionar control controlar realizar elaborar
        elaboración desarrollo desarrollar coordinar coordinación colaborar colaboración participar
        seguimiento ejecutar ejecución asegurar garantizar ayudar mantener preparar preparación manejo uso
        equipo herramienta material producto cliente día hora disponibilidad egresado bachiller
        universitario completo contrato jornada horario salario oficial""",
    "en": """work working role job post position team area field service staff people person individual
        related appropriate high quality level standard new support supporting provide providing ensure
        manage managing develop developing development deliver delivering delivery maintain lead leading
        help assist create build implement plan participate contribute make take join part practice
        environment opportunity need time day candidate applicant qualification degree professional general
        specialist written verbal oral skill process procedure relationship existing well pressure band safe
        year month educated concept principle strategy method technique""",
}
# Spellings of one word that no rule joins.
SPELLINGS = {
    "es": {"carné": "carnet", "permiso": "carnet", "conducción": "conducir"},
    "en": {"license": "licence", "communicate": "communication", "organizational": "organisational"},
}
# The terms of employment and how to apply, which tell no kind of job. Catalan's are here for `--lang es`.
NO_TOPIC = {
    "es": """semanal mensual anual paga vacaciones posibilidad
        jornada horario contrato salario sueldo hora turno parcial completo indefinido temporal
        convenio lunes martes miércoles jueves viernes sábado domingo semana mes año día euro bruto
        incorporación inmediata oferta puesto vacante empleo empresa sector ref referencia código contacto
        correo currículum cv enviar interesado candidato busca buscamos necesita necesitamos precisa
        requiere selecciona seleccionamos ofrece ofrecemos requisito función tarea experiencia ubicada
        importante urgente trabajar trabajo laboral incorporar persona personal profesional servicio centro
        equipo grupo compañía líder actualmente especializada dedicada situada zona área perfil proceso
        selección cubrir buscando general cliente realizar diferente teléfono tfno tlf ext per amb els dels
        als les seva seu aquest aquesta és cerca cerquem busquem necessita necessitem treballar treball lloc
        feina tasques funcions persones contracte horari hores anys dilluns divendres pel com nostre nostra
        estem buscant cercant cobrir professional servei serveis centre equip grup actualment especialitzada
        diferents client realitzar""",
    "en": """hour shift contract salary permanent temporary fixed-term part-time full-time monday friday
        week month year day vacancy post position job role opportunity ref reference contact email apply
        application applicant candidate looking seeking join exciting arisen experience band urgent non only
        plus part area site different well based remote onsite hybrid work working""",
}
