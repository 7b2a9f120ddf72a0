"""The terms of a job in the Spanish of Spain and Latin America. `xx/facts.py` explains each list."""

ENDINGS = r"(?:[oa@x]s?|e?s|e)?(?:\x20?/\x20?(?:[oa]s?|d[oa])(?![a-z])|\x20?\(\x20?[oa]s?\x20?\))?"
ABBREVIATIONS = "ing lic min max aprox approx exp tec tco adm hrs hs ej sr sra dr gs bs lps ph"
NOUN_FIRST = POINT_GROUPS = True
_COUNTING = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince"
NUMBERS: dict[str, float] = {word: number for number, word in enumerate(_COUNTING.split())}
NUMBERS |= {"medio": 0.5, "un": 1, "dieciocho": 18, "veinticuatro": 24}

_LEVEL = r"(nivel|educacion|estudios?|escolaridad|formacion|instruccion|titulacion|grado)"
_DONE = r"(complet|terminad|concluid|culminad|finalizad|aprobad|trunc|incomplet)@"
_TRADE = r"(ingenier|contador|abogad|arquitect|enfermer|psicolog|medic|profesor|kinesiolog)@"
_FIELD = r"""(ingenieri|administraci|contadur|contabilid|psicolog|derecho|econom|finanzas|mercad(eo|ot)|
    marketing|areas?_|ciencias|carreras?|enfermer|medicina|arquitect|comunicaci|sistemas|negocios|
    trabajo_social|salud|seguridad_y|publicidad|diseno|quimica|nutrici|fisioter|educaci|comercio_(ext|int)|
    logistica|recursos_humanos|gestion_(humana|del_talento))[a-z]*"""
EDUCATION = {
    "": r"""(formacion|grado|titulo|certificado)_de_(dis|minus|depend|respons|satisf|cumpl|autonom|
        avance)[a-z]* formacion_profesional_(continua|constante|permanente|para_el_empleo) scrum_master
        web_master master_(data|plan|class|chef|card) atencion_primaria
        tecnic@_de_(ventas?|negociacion|cierre)
        (servicio|soporte|asistencia|equipo|oficina|personal|dibujo|ingles|conocimientos?|perfil)>tecnic@
        (carrera|desarrollo|crecimiento|experiencia|trayectoria|etica|perfil|nivel|proyeccion)>profesional
        (plan|linea|planes)_de_carrera(_profesional)? (cedula|tarjeta|matricula)_profesional""",
    "none": rf"""sin_(estudios|titulacion|escolaridad) (estudios|educacion|ensenanza)_(primari|basic)@
        no_(se_)?(requiere|necesita|exige|precisa)n?_(nivel_(de_)?)?(estudios|titulacion|formacion|
        escolaridad)(?!_(en|espec|prev)) primaria_{_DONE} certificado_de_escolaridad saber_leer_y_escribir
        basica_(primaria|completa) educacion_basica_primaria (sexto|to)_(grado_)?(de_)?primaria
        octavo_basico (escolaridad|estudios):indistint@""",
    "bachelor PEN": "bachiller@(_en_educacion_secundaria)?",
    "bachelor PEN COP MXN CLP ARS USD": "formacion_profesional(?=_(en|universitaria|como))",
    "secondary EUR USD HNL GTQ NIO": "bachiller(ato)?_en",
    "bachelor EUR": "diplomad@_en",
    "none context": "primaria",
    "secondary": rf"""bachiller@ bachillerato preparatoria prepa
        graduad@_(escolar|(en_)?(la_)?(eso|e\.s\.o|secundaria)) graduad@_en_educacion_secundaria
        secundari@_{_DONE} {_LEVEL}:(minim@:)?(de_)?secundari@ e\.s\.o egb bup
        (ensenanza|educacion)_media(_superior)? (media|medio)_superior media_completa (cuarto|to)_medio
        4_?o>medio educacion_basica_secundaria basica_secundaria diversificado nivel_medio_{_DONE}
        titulo_(de|a)_nivel_medio (estudios|escolaridad|educacion|graduad@)_(a|de)_nivel_medio
        perito_(contador|mercantil|en_[a-z]+) (noveno|undecimo|onceavo)_(ano|grado) tercero_basico
        ciclo_basico polimodal high_school quinto_de_secundaria
        bachiller(ato)?_(tecnico|academico|general|comercial|industrial)
        bachiller(ato)?_en_(ciencias_y_letras|educacion_media|secundaria|cualquier_modalidad|computacion|
        adelante|curso)""",
    "secondary capitals": r"eso(?<!por.eso)(?!_(es|nos|te|si|que|buscamos|estamos|queremos|significa))",
    "secondary context": r"secundari@",
    "vocational": rf"""fp(_?(i|ii|1|2))? f\.p cf?gm cf?gs c\.f\.g\.[ms] formacion_profesional
        ciclos?_formativos? grado_(medio|superior) ciclos?_(de_grado_)?(medio|superior)
        modulo_(de_grado|superior|medio) certificad@_(de_)?profesional(idad)? tecnolog[oa](?!ia)s? tsu t\.s\.u
        tecnicatura terciari@_{_DONE} tcae {_LEVEL}:(minim@:)?((superior|de|nivel)@_)?(tecnic|tecnologic|
        terciari)@(?!_(continua|constante|a_cargo))
        (carrera|titulo|egresad@|estudiante@|titulad@)_(de_)?(nivel_|carreras?_)?(tecnic|tecnologic|terciari)@
        tecnic@_(titulad|egresad|{_DONE}|profesional|laboral|universitari|superior_universitari)@
        tecnic@_(de_|en_)?nivel_(medio|superior)
        tecnic@_?(y_?/_?o|o|/|,)_?(universitari|profesional|superior|tecnolog|bachiller)@ profesional_tecnic@
        (egresad@|estudiante@|titulad@)_de_(un_)?instituto universidad_?/_?carrera_tec[a-z]+
        titulo_de_(auxiliar|tecnico)@ tecnic@;{{1,3}}_(titulad|egresad|recibid)@ grado_basico
        tecnic@_en_(el_area|areas|carreras) c\.f\.t cft
        (universidad|universitari@|profesional@|licenciad@|
        licenciatura|ingenieria)_?(y_?/_?o|o|/)_?tecnic@""",
    "vocational listed": r"tecnic@_(superior|medio)@ tecnic@(?=_en_) tecnic[oa] tecnicos conalep senati",
    "vocational context": "terciari@",
    "bachelor": rf"""licenciatura@ licenciad@ lic(?=\._?{_FIELD}|\.?_en_)
        universidad_{_DONE} diplomatura@
        diplomad@(?=_?(o|/|y/o)_?(grad|licenc)) grado_(universitario|en|o_(licen|diplom)[a-z]+)
        graduad@_(en|universitari@) pregrado pensum_cerrado cierre_de_pensum
        {_LEVEL}:(minim@:)?((superior|de|nivel)@_)?universitari@
        (titulo|carrera|titulad@|egresad@|estudiante@)_universitari@
        universitari@_(titul|egres|bachill|complet|gradu|conclu|en_curso|incomplet|ultim|ciclo)[a-z]*
        titulo_(profesional|de_grado) bachiller(ato)?_(universitario|en|de_las?_(carrera|especialidad)s?)
        universidad_?/_?carrera_profesional
        bachiller@_?(y_?/_?o|o|/|,)_?(titulad|egresad|licenciad|licenciatura|profesional(?=_en))@
        (egresad|titulad)@_?(y_?/_?o|o|/|,)_?bachiller@ grado_(academico_)?de_bachiller
        profesional@_(en|de)_(el_|las?_)?{_FIELD} (titulo|estudios|instruccion|formacion)_de>tercer_nivel
        (ingenieri|ingenier|contador)@(?=[^.;\n]{{0,60}}_(o|y|y/o)_((carreras?|areas?)_)?afin(es)?)
        bachiller@;{{0,3}}_(ingenieria|la_carrera|las_carreras) bachiller_y_(licenciad|titulad)@
        titulad@_(superior|medio)@ titulacion_(superior|media) ingenieria_(tecnica|superior)(?=_(en|o|ind))
        profesional@_(titulad|colegiad|graduad|egresad|recibid|universitari)@
        {_TRADE};{{0,3}}_(titulad|colegiad|graduad|egresad|recibid)@ titulo_de_{_TRADE}
        (requiere|solicita|requerimos|solicitamos)(_un@)?>profesional@_en_(?!ventas)
        (escolaridad|estudios|educacion|nivel_(educativo|academico)):(minim@:)?(profesional|universidad)@
        carrera_(profesional_(en|de)|de_grado) bachelor@""",
    "bachelor implied": rf"""egresad@ titulad@ (pasante@|graduad@)_(de|en) recibid@_en
        (estudios|formacion)_(de|en)_(magisterio|derecho|medicina) (estudios|educacion|formacion):superior@
        estudiante@_(avanzad@_|de_(los_)?ultimos?_[a-z]+_)de_(las?_)?carreras? carrera_{_DONE}
        estudiante@_de_(los_)?ultimos?_(semestre|ciclo|ano)s?_(de|en)_{_FIELD}""",
    "bachelor listed": r"""ingenieria@ ingenier@ ing profesional@_(en|de_las?_(carrera|area)s?)
        contador@_public@ arquitectura grado universitari@ profesional(?=_?(y_?/_?o|o|/|,)_?(tec|estud))""",
    "master": r"maestria@ magister master(es|s)? mba",
    "master context implied": "pos(t_?)?grado@",
    "doctorate": r"doctorado phd ph\.d",
    "doctorate listed": "doctor@_en",
}
_NEEDED = r"(necesari|imprescindible|indispensable|requerid|obligatori|excluyente|requisito|precis)@"
EXPERIENCE = {
    "year": r"anos? anios? anyos? aos",
    "month": "mes(es)?",
    "0 field": "no_(requerid|necesari)@ ninguna",
    "1.5": "ano(?<!un.ano)(?<!\\d.ano)_y_medio_de_experiencia experiencia;{0,2}_de>ano_y_medio",
    "0": rf"""sin_(necesidad_de_)?(tener_)?experiencia sin_exp sin_?/_?con_experiencia sin_o_con_experiencia
        no_(se_|te_)?(requiere|necesita|precisa|exige|pide|requerimos|necesitas|pedimos|exigimos|solicita|
        necesitamos|requieres)_(de_)?(tener_|contar_con_|que_tengas_)?(ninguna_)?experiencia
        no_(es_|sera_)?{_NEEDED}_(tener_|contar_con_|que_tengas_|que_cuentes_con_|la_)?experiencia
        no_(hace_falta|importa)_(tener_|la_|que_no_tengas_|si_no_tienes_)?experiencia
        experiencia(_(previa|laboral|minima|requerida))?:(no_(es_)?{_NEEDED}|no_(se_)?requiere|ninguna|
        no(?=_?[.\n]))""",
}
_AWAY = r"(teletrabajo|home_?office|(trabajo_)?(en_)?remoto|(trabajo_)?(en|desde)_casa)"
_DAYS = r"(dias?|veces|vez)(_(a_la|por|de_la|x)_semana|_semanal(es)?|_al_mes)?"
WORKPLACE = {
    "": r"""(entrevistas?|atencion|formacion|cursos?|clases?|soporte|ventas?|asistencia|capacitacion|
        reuniones|visitas?);{0,5}>(presencial|remot)@
        (telefonic|online|virtual)@_?(y_?/_?o|o|y|/|,|como)_?presencial@
        presencial@_?(y_?/_?o|o|y|/|,|como)_?(telefonic@|por_telefono)
        (acceso|control|escritorio|soporte|conexion|monitoreo)@_(en_)?remot@""",
    "remote": r"""teletrabajo home_?office (full|fully|totalmente|completamente)_(en_)?remot[oae] remote
        (trabaj[oa]r?|trabajaras|laborar)_(100_?%_)?(desde_(tu_|su_|la_comodidad_de_tu_)?(casa|hogar)|
        a_distancia|en_remoto|remotamente|de_(forma|manera)_remota)
        modalidad(_de_trabajo|_laboral)?:(100_?%_)?(virtual|a_distancia|desde_casa|en_remoto)
        trabajo_en_casa""",
    "remote alone": "remot[oa] desde_casa",
    "hybrid": rf"""semi_?presencial@ [1-4]_dias>presenciales
        [1-8]\d_?%(_(de|en))?>(teletrabajo|remoto|presencial) hybrid
        presencial_?(y/o|y|o|/|-)_?(remoto|teletrabajo) remoto_?(y|/|-)_?presencial(?!_(a|de)_)
        (teletrabajo|remoto|home_?office)_(parcial|hibrido|suplementario|ocasional|los_(viernes|lunes))
        (dia|dias|vez|veces)(_(a_la|por)_semana|_semanal(es)?|_al_mes)?_(de_|en_)?{_AWAY} (teletrabajo|
        home_?office|remoto|presencial|presencialidad):(de_|hasta_)?([1-4]|un|dos|tres)(_?(-|o|
        a)_?[1-4])?_{_DAYS} (viernes|lunes)(_(de|en))?>(teletrabajo|home_?office|remoto)
        (teletrabajo|home_?office|remoto)_(los_)?(lunes|martes|miercoles|jueves|viernes)(?!_a_)
        (modalidad|esquema|modelo|formato)(_de_trabajo)?:mixt[oa] alternancia_(presencial|remota)
        de_(forma|manera)>hibrida [1-4]_dias(_(a_la|por)_semana)?_(en|de)(_la)?>oficina
        oficina_[1-4]_{_DAYS}""",
    "hybrid alone": "hibrid[oa]",
    "onsite": r"""trabajo_(100_?%_)?en_(oficina|sitio) on_?site (trabaj[oa]r?|laborar|trabajaras|
        incorporarse)_(100_?%_)?(presencialmente|de_(forma|manera)_presencial) presencialidad_(total|completa)
        (es|sera)_de_(forma|manera)>presencial
        (sin|no_hay)_((posibilidad|opcion)_(de|a)_)?(teletrabajo|home_?office)
        no_es(_trabajo)?>(remoto|home_?office) (trabajar|laborar)>presencial
        modalidad(_de_trabajo)?:(en_)?(oficina|sitio)""",
    "onsite alone": "presencial",
    "onsite field": "oficina",
}
_CONTRACT = r"(contrato|contratacion|contratos|vinculacion)"
_OF = r"""(_(de_trabajo|laboral|inicial|directo|directa|ofrecido)){0,2}:((a|de|por|en|
    tipo)_)?((aproximadamente|minimo(_de)?|ett)_)?"""
_TERM = r"(#|un|dos|tres|cuatro|seis|nueve|doce)(_?(-|a|o|/|\+)_?#)?_?(mes|meses|anos?|semanas|dias)"
CONTRACT = {
    "": r"""(empresas?|agencia)_de_(trabajo|servicios|empleo)>temporal@ incapacidad_temporal union_temporal
        (trabajo|trabajador@|profesional|persona|forma|manera|perfil)>autonom@(?!_(dependiente|con_alta))
        contratacion_directa:planta_(al|despues|a_los) (buenas|mejores|malas)_practicas
        recibos_por_honorarios
        (tutor@|supervis[a-z]+|coordin[a-z]+)_(de_|a_)?(l[oa]s_)?(practicas|practicantes|becarios)""",
    "temporary COP": rf"{_CONTRACT}{_OF}fij[oa]",
    "permanent": rf"""indefinid@ (plazo|tiempo|contrato|termino)_indeterminado fij@_discontinu@
        {_CONTRACT}{_OF}(fij[oa]|permanente|planta|base|efectiv[oa])
        (puesto|plaza|empleo|trabajo|posicion|vacante)>(fij[oa]|permanente)
        (puesto|plaza|empleo|trabajo|vacante)_de>(planta|base) (puesto|posicion)>efectiv[oa]
        efectiv[oa],?_en_relacion
        planta_(permanente|desde_el_primer|inmediata) contratacion_directa_y_efectiva""",
    "permanent implied": rf"{_CONTRACT}{_OF}estable",
    "permanent field": "permanente fij[oa] indeterminado planta efectivo",
    "temporary": rf"""(termino|plazo)_(fijo|definido|determinado) (tiempo|duracion)_(determinad|definid)[oa]
        obra_?(o|y|/|y/o)?_?labor obra_(o|y)_(servicio|faena) obra_determinada
        circunstancias_de_(la_)?produccion interinidad sujeto_a_modalidad {_CONTRACT}{_OF}(obra|faena|
        proyecto|temporada|campana|sustitucion|suplencia|reemplazo|relevo|interin@|fin_de_obra|temporal)
        {_CONTRACT}{_OF}(duracion_(de_)?|fijo_(por_|a_|de_)?|inferior_a_)?{_TERM}
        (trabajo|empleo|puesto|vacante|personal)_(por|de)>temporada
        {_CONTRACT}_por_(inicio_o_incremento|incremento_de_actividad|necesidad(es)?_del?_mercado)""",
    "temporary alone": "temporal(es)? eventual",
    "temporary field": "determinado",
    "temporary implied": rf"""(sustitucion|sustituciones|suplencias?|reemplazo|cobertura)_(de|por|en|
        para)_(una_|la_|las_)?(vacaciones|baja|bajas|maternidad|paternidad|it|licencia|verano|excedencia|
        incapacidad|pre) cubrir_(una_|la_|las_)?(baja|bajas|vacaciones|sustitucion|sustituciones|suplencias?|
        excedencia|licencia|incapacidad) para>(sustituciones|suplencias?|sustitucion(?!_de))
        duracion(_(del_contrato|estimada|prevista|aproximada|inicial))?:(de_)?{_TERM}
        (campana|temporada)_(de_)?(navidad|navidena|verano|invierno|rebajas|decembrina)
        {_CONTRACT};{{0,3}}_ett funcionari@_interin@ bolsa_de_(empleo|trabajo)_temporal
        proyecto_(de|por)_{_TERM}""",
    "temporary title": "suplencias? sustitucion(es)? reemplazo interin@ temporada",
    "internship": rf"""{_CONTRACT}{_OF}(practicas?|aprendizaje|formacion|formativo|beca|pasantia)
        convenio_de_practicas beca_(remunerada|formativa|de_practicas)
        practicas_(remuneradas|curriculares|extracurriculares) programa_de_(practicas|pasantias|becarios)
        aprendiz_sena
        (busca|buscamos|busqueda_de|requiere|solicita|solicitamos|puesto_de)(_un@)?>(practicante|becari@)s?
        realizar_(sus_|tus_)?(practicas|pasantias?) etapa_productiva pasantia_(rentada|remunerada)
        internship tipo_de_(puesto|empleo):([a-z]+_[a-z]+,_){{0,2}}(practicas|beca|pasantia)""",
    "internship title": """practicantes? becari@ practicas? pasantias? pasantes? aprendiz aprendices beca
        intern""",
    "freelance": rf"""free_?lancer? monotribut(o|ista) (recibo|boleta|pago)_(por|de)_honorarios
        (emitir|emita|contar_con)_(recibos|boletas)_(por|de)_honorarios locacion_de_servicios rxh
        {_CONTRACT}{_OF}(prestacion(_de_servicios?)?|honorarios|mercantil|autonomo|servicios_profesionales|
        corretaje|ops) (por|a)>(honorarios|prestacion_de_servicios)
        honorarios_(profesionales|asimilados|asimilables)
        (modalidad|esquema|tipo_de_contrato):(de_)?(prestacion_de_servicios|honorarios)
        (alta|regimen)_(de|como|en)_autonom@ (como|ser)>autonom[oa](?!_?(en_(el|su|tu)|y_|,))
        (comercial|agente|colaborador|repartidor|transportista)@_autonom@ por>cuenta_propia
        (contratista|agente|asesor|vendedor|distribuidor)@_independiente""",
    "freelance alone": "contractor",
    "freelance title": "autonom@",
    "freelance field": "honorarios prestacion_de_servicios? mercantil independiente",
}
_HOUR = r"(horas?|hrs?|hs|h)\.?"
HOURS = {
    "": "tiempo_completo_de_(servicio|entrega)",
    "full": r"""(jornada|tiempo|dedicacion|turno|horario)(_(laboral|de_trabajo))?(:|\._)((a|
        de)_)?(compler?t[oa]|full) full_?time jornada_((del|al)_)?100_?% 100_?%(_de(_la)?)?>jornada
        jornada_(entera|ordinaria) dedicacion_exclusiva""",
    "part": r"""(jornada|tiempo|dedicacion)(_(laboral|de_trabajo))?:((a|de)_)?(parcial|reducida(?!_(los|en|
        el))) media_jornada jornada_((del|al)_)?[1-8]\d([.,]\d\d?)?_?% (25|50|75)_?%(_de(_la)?)?>jornada
        contrato_parcial medias_jornadas jornadas_parciales medio_(tiempo|turno) part_?time
        horas(?<=\npor\x20horas)(?=\n|$)""",
    "either": r"""(jornada|tiempo):(a_)?(complet[oa]_?(y_?/_?o|o|y|/|,)_?(a_)?(parcial|media|medio)|
        parcial_?(y_?/_?o|o|y|/|,)_?(a_)?complet[oa])
        (media|medio)_(jornada_|tiempo_)?(y/o|o)_(jornada_|tiempo_)?complet[oa]
        (full|part)_?(y/o|o|y|/)_?(full|part)_?time jornada:indiferente""",
    "full field": "complet[oa]",
    "weekly field": "horas hrs hs",
    "part field": "parcial por_horas",
    "weekly implied": rf"""(horas?|hrs?|hs|h)\.?_?((a_la|por|x|/|cada|de_trabajo)_?)?(semanal(es)?|semana|sem)
        (horas|hrs|hs|h)\.?/s (jornada|contrato)(_(laboral|semanal|de_trabajo))?:(de_lunes_a_[a-z]+_)?(de_|
        a_)?[1-4]\d([.,]\d\d?)?_?{_HOUR}(?![a-z]|_?(a_\d|-_?\d|diari|mensual|al_mes|/_?mes))
        horas_(semanales|por_semana|a_la_semana):#
        horas_previstas:((no_menos_de|no_mas_de|hasta)_)?#(_?(-|a)_?#)?_(por|a_la)_semana
        (40|44|45|48)_?{_HOUR}(?![a-z]|_?(de_(?!lunes|trabajo)|mensual|al_mes|antes|/_?mes))""",
    "daily implied": r"(horas|hrs|hs|h)\.?_?(diarias|al_dia|por_dia|/_?dia)",
}
MONEY = {
    "near": r"""percepcion sueldos? salari[a-z]* remuneracion(es)? retribucion(es)? renta pago honorarios
        ingresos? basico sba compensacion economicas? subvencion euros? eur soles pesos dolares usd mxn cop
        clp ars pen quetzales gtq colones crc lempiras cordobas balboas bolivianos guaranies brut@ net[oa]s
        liquidos mensuales s(?=_?/) q(?=\.?_?\d) smmlv"""
}
SECTIONS = {
    "required": r"""requisitos?;{0,5} requerimientos?;{0,3} perfil;{0,4} imprescindibles? indispensables?
        se_(requiere|pide|exige|precisa|necesita|solicita) (que_)buscamos(_en_ti)? buscamos
        que_necesitas;{0,3} excluyentes?
        (formacion|estudios|educacion|escolaridad|titulacion|experiencia);{0,2}
        nivel_(de_estudios|academico|educativo) solicitamos requerimos pedimos""",
    "required opening": "requisitos requerimientos",
    "preferred": r"""(requisitos?|conocimientos|aspectos|meritos|formacion|experiencia)_(valorables?|
        deseables?|deseados|a_valorar) valorables? deseables? se_valora(ra)?n?;{0,2} valoramos valoraremos
        meritos no_excluyentes? suma(ra)?_puntos(_si)?""",
    "offer": r"""(se_|te_|que_|que_te_)ofrece(mos)? ofrecemos beneficios condiciones;{0,4} oferta
        prestaciones""",
    "other": r"""funciones;{0,5} tareas;{0,3} responsabilidades actividades;{0,3} descripcion;{0,3}
        competencias habilidades quienes_somos sobre_nosotros horario puesto cargo vacante posicion
        datos_de_contacto""",
}
PLACES = {
    "": "nuevo_mexico",
    "MXN": r"""mexico mexican@ cdmx edomex df monterrey queretaro tijuana jalisco
        nuevo_leon zapopan toluca cancun guanajuato veracruz yucatan chihuahua sonora sinaloa coahuila
        aguascalientes san_luis_potosi tlalnepantla naucalpan iztapalapa ecatepec cuautitlan azcapotzalco
        polanco apodaca saltillo hermosillo culiacan mexicali morelia oaxaca chiapas tamaulipas michoacan
        quintana_roo baja_california tlalpan coyoacan cuauhtemoc imss infonavit fonacot vales_de_despensa
        prima_vacacional preparatoria prepa curp rfc fondo_de_ahorro
        rolar_turnos sgmm prestaciones_superiores
        tabasco tlaxcala zacatecas nayarit colima campeche morelos cuernavaca pachuca celaya irapuato
        silao torreon reynosa ciudad_juarez escobedo tlaquepaque tultitlan tepotzotlan atizapan nezahualcoyotl
        iztacalco gto jal qro yuc edo\.?_(de_)?mex reparto_de_utilidades villahermosa acapulco mazatlan
        miguel_hidalgo gustavo_a\._madero""",
    "COP": r"""colombia colombian@ bogota medellin cali barranquilla bucaramanga cundinamarca antioquia
        manizales cucuta ibague villavicencio envigado itagui soacha funza yumbo rionegro neiva
        monteria valledupar minimo_legal arl valle_del_cauca risaralda tolima boyaca huila quindio
        tunja popayan sabaneta tocancipa mosquera fontibon usaquen palmira
        (auxilio|subsidio|aux\.?)_(de_)?(transporte|rodamiento) smm?lv obra_(o_)?labor sena prestacional@
        termino_(fijo|indefinido) caja_de_compensacion_familiar cartagena(?=,?_(bolivar|de_indias))
        sincelejo yopal floridablanca dosquebradas zipaquira facatativa engativa chapinero""",
    "ARS": r"""argentin@ buenos_aires caba gba capital_federal tucuman neuquen mar_del_plata
        la_plata obra_social monotribut(o|ista) relacion_de_dependencia prepaga vicente_lopez
        quilmes avellaneda microcentro secundario_completo""",
    "CLP": r"""biobio araucania copiapo osorno valdivia chillan vitacura lampa renca chile
        chilen@ region_metropolitana las_condes valparaiso antofagasta vina_del_mar maipu pudahuel
        quilicura rancagua temuco iquique calama puerto_montt huechuraba nunoa talca isapre fonasa colacion
        (?<=\d\x20)imponibles? gratificacion_legal talcahuano puente_alto cerrillos
        renta_(liquida|bruta) liquidos (?<=\d\x20)liquido ensenanza_media""",
    "PEN": r"""peru peruan@ lima arequipa cusco chiclayo piura huancayo essalud cts
        ingreso_a_planilla""",
    "USD": r"""ecuador ecuatorian@ quito guayaquil iess el_salvador san_salvador santa_tecla isss panama
        soyapango antiguo_cuscatlan ambato samborondon
        estados_unidos ee\.?_?uu miami texas california nueva_york houston""",
    "EUR": r"""espana madrid barcelona sevilla zaragoza malaga bilbao alicante murcia cataluna andalucia
        galicia asturias aragon navarra baleares canarias castellon tarragona girona lleida valladolid
        castilla extremadura euskadi cantabria comunidad_valenciana pagas_extras? pagas_prorrateadas
        segun_convenio carnet_de_conducir nie santiago_de_compostela""",
    "MXN_EUR": "guadalajara durango puebla",
    "COP_EUR": "atlantico santa_marta pereira suba",
    "ARS_EUR": "cordoba rosario mendoza salta",
    "CLP_EUR": "santiago la_serena san_bernardo providencia",
    "PEN_EUR": "callao miraflores",
    "USD_EUR": "florida puerto_rico",
    "UYU": "uruguay montevideo",
    "PYG": "paraguay",
    "BOB": "bolivia cochabamba",
    "GTQ": "guatemala mixco quetzaltenango igss",
    "HNL": "honduras tegucigalpa san_pedro_sula",
    "NIO": "nicaragua managua",
    "CRC": "costa_rica heredia alajuela escazu ccss",
    "DOP": "dominican@ punta_cana",
}
NO_FINER_CODE = "{}, sin especificar"

WISHES_BEFORE = {
    "preferred": r"""valorables? deseables? valora(ra|ran|mos|remos|ria)?
        (?<![a-z,]\x20)(de_)?preferen(cia|te|temente) preferible(mente)?(?!_(en|de|del)\x20)
        idealmente(?!_(en|de)\x20) ideal(?=_(con|que|contar|si|tener)) un_plus preferentemente_con
        de_preferencia_con opcional(mente)? se_tendra_en_cuenta""",
    "required": r"""imprescindibles? indispensables? se_requiere requisitos?(?!_(valor|dese)) obligatori@
        excluyente necesari@ se_exige requerid@""",
}
WISHES_AFTER = {
    "preferred": rf"""(no_(es_)?{_NEEDED}|deseables?|valorables?|preferible(mente)?|(de_)?preferen(cia|te|
        temente)|opcional|(sera|es)_un_plus|se_valorara)(?=_?([).;\n]|$))""",
    "required": rf"{_NEEDED}(?=_?([).;,\n]|$))",
    "other": "deseables? valorables? preferible(mente)? preferen(cia|te|temente) idealmente se_valora(ra)?",
}
OR = r"y_?/_?o o u o_bien o_en_su_defecto"
OR_EQUIVALENT = r"(y_?/_?o|o|u)(_(bien|un|una))?"
OTHER_DEMANDS = "experiencia conocimientos? manejo dominio ingles carnet?"
RANGE_WORDS = "a y o hasta al"

AS_WELL = r"(con|y|mas|ademas_de)(_(un|una|estudios_de|grado_de|titulo_de))? (?<=\x20)\+"
STUDY_WORDS = rf"""afin(es)? titul(o|ad@|acion) egresad@ colegiad@ graduad@ estudi(os|antes?) carreras?
    escolaridad (formacion|nivel)_academic[oa] educacion_minima {_DONE} equivalente o_(similar|superior)
    recibid@ semestres? pasante"""
STUDY_LEADS = r"""(estudios?|formacion|titulacion|titulo|escolaridad|educacion|carreras?|profesion|
    egresad@|titulad@|estudiantes?|graduad@|pasante|nivel_(de_estudios|academico|educativo)|
    grado_de_instruccion)(_(minim@|academic@|requerid@|complet@|concluid@|avanzad@))*(_(en|de|
    como))?(_las?)?"""
ITEM_LEADS = (
    r"""(requisitos?|requerimientos|perfil);{0,3}_?\: ser se_requiere imprescindible indispensable minimo"""
)
NOT_STUDIED_BEFORE = r"""(profesor|docente|alumn|director|coordinador|catedratic|tutor)@_(de|para)(_(el|la|
    los|las|nivel))* (becas?|descuentos?|convenios?|ayudas?)_(para|en|de|con);{0,2}
    (obtencion|obtener)_(de|del|el|un) (experiencia|desarrollo|crecimiento|trayectoria)(?=\x20) todo
    (terminar|estudiar|continuar)_(tu|la|tus) para_estudiar;{0,3}
    (licenciad@|licenciatura|master|maestria|grado|universitario_titulo|profesional)_en(_educacion)?"""
NOT_STUDIED_AFTER = r"a_impartir gratis gratuit@ a_cargo_de_la_empresa"

LEVEL_USES = {
    "taught": r"""profesor(ado)?@ docentes? docencia maestr[oa]s? alumn(ado)?@ nin[oa]s clases? impart[a-z]+
        dictar dictando ensenar ensenanza_de colegios? especialidad refuerzo""",
    "held": """con titul[a-z]+ requisitos? requiere estudios tener poseer contar minim@ escolaridad formacion
        egresad@ imprescindible""",
}

EXPERIENCE_WORDS = r"experi?encias? exp expertise haber_(trabajado|laborado|desempenado|ejercido)"
EXPERIENCE_LABELS = (
    r"(experiencia|exp)(_(laboral|minima|previa|requerida|profesional|general|solicitada|de))*"
)
UNIT_LABELS = r"de_experiencia(_(minim|requerid|laboral)@)?(?=_?[\n:]):"
OF_EXPERIENCE = r"""((o_mas|certificad@)_)?en_el_(puesto|cargo|area|rol) (en|como)_(el_|un_)?(puestos?|
    cargos?|posicion(es)?|funciones|labores|
    rol(es)?)_(similar|afin|analog)@ ((o_mas|a_mas|minim@|como_minimo|al_menos|comprobables?|
    demostrables?)_)?(de_)?([a-z]+_)?(experi?encia|exp)"""
WORKED_AFTER = r"((o_mas|minimo)_)?(en|como|[a-z]+(ando|iendo)|de_(trabajo|ejercicio|practica))"
NOT_WORKED_BEFORE = r"""edad(es)?(_(minima|maxima|comprendida))?(:(de|entre|desde))?
    (?<!no\x20)(mayor|menor)(es)?_(de|a) (contrato|duracion|periodo|prueba|temporal|proyecto|vigencia|plazo|
    sustitucion|formacion|garantia|carrera);?(:(de|por))? ultim[oa]s?
    (ninos|ninas|bebes?|alumnos|jovenes|hijos?);{0,2} cada hace a_los despues_de(_los)? primer(os)? al tras
    (carnet?|licencia|permiso|antiguedad|vigente|brevete);{0,5} (hasta|maximo|maxima_de)"""
NOT_WORKED_AFTER = r"""con_experiencia de_(edad|antiguedad|contrato|duracion|prueba|historia|vigencia|
    garantia|estudios?|carrera|formacion|carnet|fundad@|vida|residencia|existencia|presencia|egresad@)
    (de_trayectoria_)?en_el_(mercado|pais) cumplidos prorrogables? renovables? nos_avalan"""
AT_LEAST = (
    r"""(minim@|min|al_menos|por_lo_menos|no_menor|no_inferior|a_partir|mas|superior|mayor|desde)(_(de|a))?"""
)
UNDER = r"(?<!al\x20)(?<!lo\x20)(?<!no\x20)menos_de"
OR_MORE = "o_mas a_mas"
AND_A_HALF = "y_medio"
OVER = "mas_de casi cerca_de"
OVERALL = "total experiencia_(laboral_|profesional_)?general(?!_en)"
SUBJECTS = {
    "employer": r"""somos contamos llevamos tenemos nuestr@(?!_(client|equipo_[a-z]+_con)) fundad@ avalad@""",
    "firm": r"""(empresa|compania|
        grupo|firma|consultora|organizacion|marca|institucion|agencia|despacho|corporacion)(?=~con_)
        lider(es)?(?=_en)""",
    "candidate": r"""busca(mos|ndo)? busqueda requiere requerimos solicita(mos)? necesita(mos)? precisa(mos)?
        selecciona(mos)? requisitos? tienes cuentas tengas? tener contar candidat@ personas? perfil minim@
        al_menos incorporar experiencia(?=_(de|minima|en|como|previa|laboral))""",
}
EMPLOYER_AFTER = "mercado somos ofreciendo brindando nuestr@ lider(es)? empresa"
TURNED_AWAY = "abstenerse abstenganse no_(postular|aplicar|se_aceptan|se_valoraran)"

_FILLER = r"""(_(de|a|en|un|una|el|la|que|real|reales|pasar|paso|pase|ser|hacer|hacerlo|realizar|quedar|
    quedarse|contrato|contratacion|incorporacion|conversion|transformacion|ampliacion|ampliar|(continuidad|
    renovacion|prorroga)_(a|con)|plantilla|empresa|trabajo|puesto|con|tiempo|termino|plazo|jornada)){0,6}"""
PROSPECTS = rf"""(posibilidad(es)?|(?<!antes\x20)posibles?|opcion(es)?|oportunidad_de|posterior(mente)?|
    luego|despues|conversion|convertible|transformacion|transformable|pasar|paso|pase|miras|vistas|
    proyeccion|ampliable|ampliacion|llegar|prorrogable_a){_FILLER}"""
DENIALS = rf"""(no|sin|ni)(_(es|hay|se|aplica|ofrecemos|ofrece|tener|haber|tenido))*{_FILLER}
    (depositos?|ahorros?)_a (cursos?|formacion|capacitacion|duracion|plazo|menos|prl);{{0,3}}_de
    (experiencia|gestion|elaboracion|emision|registro|revision|control|herramientas)(_previa)?_(en|como|
    de)(_(trabajo|personal|contratos?(_a)?))? (elaborar|redactar|revisar|gestionar|liquidar)(_los)?"""
TERM_LABELS = r"(contrato|contratacion|jornada|modalidad|puesto|empleo|trabajo|esquema)_?[\n:]"
NOT_OFFERED_AFTER = "no_(disponible|aplica) de_experiencia"
REFUSALS = r"no(?=_?([.\n]|$))"
JOB_WORDS_BEFORE = r"""(trabajo|modalidad|puestos?|inicial|sustitucion|cobertura|empleo|posicion|vacante|
    contrato|contratacion|laboral|esquema|formato|modelo|jornada|horario|caracter|modo|rol|cargo|personal|
    oferta|plaza|labor|ubicacion|lugar|turno|completo|completa|time)(_(de_trabajo|de_contrato|sera|es|
    de_tipo|en))?
    100_?%(_en)? totalmente full"""
JOB_WORDS_AFTER = (
    r"(a_)?(jornada|tiempo)_(complet|parcial)@ (de_)?#_?(mes|meses|dias) (en_(nuestras?_|las?_)?oficinas?)"
)
LINKS_AFTER = "en de con y o para por a desde latam"
THINGS = "vehiculos? coches? soporte atencion ventas? nube"

_CODES = "USD EUR GBP MXN COP PEN ARS CLP UYU PYG BOB GTQ HNL NIO CRC DOP"
_NAMES = {
    "USD": r"dolar(es)?(_americanos)? dlls? dls balboas",
    "EUR": "euros? €",
    "GBP": "£ libras",
    "MXN": r"pesos_mexicanos mxp m\.?n\.?",
    "COP": r"(pesos_)?m/?cte pesos_colombianos",
    "PEN": "(nuevos_)?soles",
    "ARS": "pesos_argentinos",
    "CLP": "pesos_chilenos",
    "UYU": "pesos_uruguayos",
    "PYG": "guaranies gs",
    "BOB": "bolivianos",
    "GTQ": "quetzales",
    "HNL": "lempiras",
    "NIO": "cordobas",
    "CRC": "colones",
    "DOP": "pesos_dominicanos",
}
_SIGNS = {
    "USD": r"u\$[sd] us_?\$ \$_?usd? b/",
    "EUR": "€",
    "GBP": "£",
    "MXN": r"mx_?\$",
    "COP": r"col_?\$",
    "PEN": r"s_?/_?\.? s\./",
    "ARS": r"ar\$",
    "UYU": r"\$u",
    "PYG": "gs ₲",
    "BOB": "bs",
    "GTQ": "q",
    "HNL": r"lps l(?=\.)",
    "NIO": r"c\$",
    "CRC": "₡ ¢",
    "DOP": r"rd_?\$",
}
CURRENCIES_BEFORE = {code: rf"{code.lower()}(_?\$)? {_SIGNS.get(code, '')}" for code in _CODES.split()} | {
    "any": r"\$"
}
CURRENCY_LABELS = {code: f"{code.lower()} {names}" for code, names in _NAMES.items()}
CURRENCIES_AFTER = {code: f"(de_)?({'|'.join(names.split())})" for code, names in CURRENCY_LABELS.items()} | {
    "any": r"(de_)?pesos \$(?!_?\d)"
}
CURRENCIES_AFTER["EUR"] += r" [¿?](?=_?(/|brut|net|mens|anual|al_|en_1|x_)) e(?=_?(/|brut|net))"
MULTIPLIERS = {"thousand": "k mil", "million": r"millon(es)? mm m(?![./²2])"}
_EACH = r"((al|a_la|por|x|cada|la|el|en_el|b/|n/)_?)?"
PERIODS = {
    "hour": rf"{_EACH}(hora|hr|h(?<=/h))",
    "day": rf"{_EACH}(dia|jornada(?<=por\x20jornada)(?!_(comp|parc))|turno(?<=por\x20turno)) diari@",
    "week": rf"{_EACH}semana semanal(es|mente)?",
    "half_month": rf"{_EACH}quincena quincenal(es)?",
    "fortnight": "catorcenal(es)?",
    "month": rf"{_EACH}mes mensual(es|mente)? mens b/m",
    "year": rf"{_EACH}ano anual(es|mente)? b/a sba ba",
}
_PAY = r"""(percepcion|sueldo|salario|salarial|remuneracion|retribucion|renta|ingresos?|honorarios|
    compensacion|basico|brut[oa]|net[oa]|precio|valor|tarifa)"""
_KIND = r"""((:|/)(mes|brut[oa]|net[oa]|base|basic[oa]|fij[oa]|liquid[oa]|inicial|total|aproximad[oa]|
    ofrecid[oa]|libre|promedio)s?){0,2}"""
_DIRECTLY = r"(?=(_de)?:?\Z)"  # Elsewhere `pago semanal` only says how often a salary is paid.
PERIOD_LABELS = {
    "hour": rf"({_PAY}|pago){_KIND}_?(por_|/_?|la_)?hora",
    "day": rf"{_PAY}{_KIND}:(diario|por_dia) pago_(diario|por_dia){_DIRECTLY}",
    "week": rf"{_PAY}{_KIND}:semanal(es)? pago_semanal{_DIRECTLY}",
    "half_month": rf"{_PAY}{_KIND}:quincenal(es)?",
    "month": rf"({_PAY}|pago){_KIND}(:|/)(mensual(es)?|al_mes|mes)",
    "year": rf"{_PAY}{_KIND}(:|/)(anual(es)?|ano) sba",
}
MONEY_LABELS = {
    "pay": r"""percepcion(es)? sueldos? salari(os?|al) remuneracion(es)? retribucion(es)? renta honorarios
        basico sba compensacion subvencion brut[oa]_(anual|mensual)
        (condiciones|oferta|propuesta|ayuda|apoyo|subvencion|asignacion|dotacion)_economic@ pago(?!s)
        ingreso(?!_(a|directo|inmediato|promedio|total)) ingresos(?=(_mensuales)?_?\:) fijo
        valor_(por_|de_la_)?hora""",
    "other": r"""bonos? bonus bonificacion(es)? comision(es|al)? auxilio aux subsidio vales? incentivos?
        premios? plus(es)? variables? dietas? viaticos rodamiento movilidad movilizacion colacion alimentacion
        propinas? presupuestos? factura(cion|mos) ventas?_(de|por|superiores|anuales|mensuales) inversion
        cartera seguro descuentos? tickets? cheques? tarjeta gastos? kilometraje
        complementos?(_salarial(es)?)? extras?(?<!pagas\x20extra)(?<!pagas\x20extras)
        (pretension|expectativa|aspiracion)(es|s)?_salarial(es)? costo coste precio(?!_?(/_?)?hora) tasa
        matricula montos?(?!_de_la_subv) creditos? capital asignacion_familiar garantizado_de
        ahorro despensa aguinaldo utilidades""",
    "offer": "ingresos?(?!_(a|directo|inmediato)) ofrece(mos)? gana(r|ras)? pagamos beca remunerad@",
}
PAY_LEADS = rf"""({_PAY}|pago){_KIND}((:|/)(mensual|anual|semanal|quincenal|ano))?{_KIND}(:(de|entre|desde|
    hasta|aprox|aproximado_de|sobre|unos))?"""
SHARE_OF = r"\d+_?%_(del?|sobre)(_(el|tu|su))?"
BASE_AFTER = "(de_sueldo_)?base basicos?"
PAY_AFTER = r"""(\+|mas)_?(prestaciones|comisiones|auxilio|bonos?|beneficios|incentivos|variable|todas)
    de_(sueldo|salario|basico)"""
OTHER_MONEY_AFTER = r"""(de|en|por|como)_(concepto_de_)?(bonos?|bonus|comision(es)?|auxilio|vales?|
    incentivos?|plus|variable|dietas?|viaticos|presupuesto|facturacion|ventas?|transporte|movilidad|propinas|
    descuento|inversion|referido|alimentacion|premio|kilometro|km) (?<=/)km"""
PAY_QUALIFIERS = r"""brut@\.? net@ liquid@ libres? nominales aprox(imad(@|amente))?\.? fij@ base basicos?
    de_(sueldo|salario) negociables? b(?=/) n(?=/) en_mano pesos euros mxn"""
PAY_RANGE_WORDS = r"a y hasta o y_hasta a_los y_los"
COUNTED = r"""horas? hrs? hs h pagas dias? meses anos semanas personas empleados trabajadores clientes
    vacantes puestos plazas km kg m2 metros colaboradores tiendas unidades am pm de_[a-z]+_de_\d{4}"""
UP_TO = r"menor_a menos_de hasta(_(un|los|de|por|unos))? maximo(_de)? tope_de"
