"""Phrases that say how to read the names near them."""

NEUTRAL = """formación y; {alto|cierto|mayor|elevado} grado; grado de {discapacidad|minusvalía|autonomía
    |responsabilidad}; no solo; scrum master; {si|cuando} {es|sea|fuera|se} {necesario|requiere|requiera};
    {carrera|plan de carrera} profesional; {plan|línea|desarrollo} de carrera; ofrecer; valores; sin ánimo
    de lucro"""
KNOWS = """{experiencia|conocimiento|experto|nociones|destreza|soltura} {en|de|con|como|sobre|}; {dominio
    |manejo|uso|nivel|usuario} {de|del|}; {capacidad|habilidad|facilidad|aptitud|dotes|competencias} {de|para
    |en|}; saber; conocer; dominar; manejar; hablar; idioma; familiaridad con; {meses|años} en; {experiencia
    |conocimiento} {mínima|laboral|profesional|relacionada|reciente|específica|avanzado|intermedio|práctico
    |deseable|certificada} en; {gusto|pasión} por; te {apasiona|apasionan|gusta|gustan}"""
DESCRIBES = """persona; perfil; actitud; ser; seas; sea; eres; buen; bueno; buena; excelente; gran; alto;
    alta; muy; mucha; altamente; sentido {de|del}; alto {grado|nivel} de; profesional; alguien; carácter;
    personal; sos; siendo; súper; sumamente; gente; fuerte; elevado; te consideras"""
USES = "en; con; como; mediante; usando; utilizando"
FOLLOWS = """avanzado; intermedio; básico; alto; medio; fluido; nativo; nivel; hablado; imprescindible;
    indispensable; obligatorio; {en vigor|vigente}; B1; B2; C1; C2"""
STUDY = """licenciatura; licenciado; lic; grado; graduado; diplomatura; diplomado; máster; maestría;
    doctorado; bachiller; bach; egresado; titulado; título; titulación; estudiante; carrera; ciclo {formativo
    |superior|medio|}; FP; FPII; CFGS; CFGM; F.P.; TS en; formación {profesional|académica|universitaria
    |reglada}; estudios; universitario; tecnólogo; tecnicatura; {profesional|técnico|técnico superior} en;
    profesión; posgrado; postgrado; pregrado; escolaridad; pasante; TSU; perito; {área|áreas} de estudio;
    ingeniería {de ejecución|ejecución}; {tecnología|técnica profesional} en; pensum cerrado"""
TRAINING = "formación; ing.; {especialidad|especialización|rama|familia} {en|de|}"
STUDY_AFTER = "{o|y|u} {carreras|ramas|áreas|titulación|} {afines|afín|a fines}; colegiado; titulado"
OTHERS = """{empresa|compañía|grupo|multinacional|cliente} del {sector|rubro|giro|ramo}; {CV|currículum|hoja
    de vida} en; {departamento|dpto|ministerio|consejería|secretaría|empresa|compañía|agencia|director
    |gerencia|facultad|escuela|instituto|colegio|convenio|concejalía|delegación} {de|del}; {con|al|nuestro}
    {equipo|área} de; {reportar|reportando|reportará|dependiendo} {a|al|de|del}; {bono|bonificación|comisión
    |incentivo|premio} por; {descuento|convenio} en"""
GROUP = """equipo; empresa; compañía; entorno; ambiente; cultura; organización; proyecto; sector; grupo;
    horario; puesto; clima; lugar"""
LEVEL = """F.P.; FP2; CF; TS; ESO; EGB; bachillerato; secundaria; primaria; preparatoria; {educación|estudios
    |enseñanza} {secundaria|primaria|primarios|secundarios|obligatoria|media|básicos|superiores}; graduado
    escolar; {grado|ciclo} {medio|superior}; superior; medio; técnico; obligatoria; equivalente; certificado
    de {escolaridad|profesionalidad}; formativo; universidad; educación {mínima|básica|superior|media
    superior}; enseñanza media; diversificado"""
_NEEDED = "{necesario|necesaria|requerido|requisito|preciso}"
NEGATES = f"""no {{se|}} {{requiere|requieren|necesita|necesitas|precisa|exige|pide|requerimos|pedimos}}; sin
    necesidad {{de|}}; no {{es|será|son|}} {_NEEDED}; no hace falta; sin {{experiencia|conocimientos}} {{en
    |de}}; no {{tendrás|tienes|tenés}} que; no {{necesitás|requieres}}; no {{incluye|implica}}"""
NEGATES_AFTER = f"no {{es|será|son|}} {_NEEDED}; no se {{requiere|necesita|precisa|exige}}; no hace falta"
WITHOUT = "sin; no"
_EITHER = """deseable; valorable; preferible; preferiblemente; preferentemente; de preferencia;
    idealmente; opcional; se {valora|valorará|valoran|valorarán} {positivamente|}; {es|será|sería|como|}
    un plus; a valorar; recomendable; no {es|} {imprescindible|indispensable|excluyente|obligatorio
    |obligatoria}; {muy|altamente} valorado"""
PREFERS = f"""{_EITHER}; {{valoramos|valoraremos|valorándose}}; {{requisitos|conocimientos}} {{deseables
    |valorables|deseados}}; {{tendrá|dará|con}} preferencia; suma puntos; méritos; se tendrá en cuenta;
    nice to have"""
PREFERS_AFTER = f"{_EITHER}; {{es|será|sería}} {{una ventaja|valorado|valorada}}"
OFFERS = """{ofrecemos|brindamos|proporcionamos|facilitamos}; se {ofrece|ofrecen|oferta|brinda|facilita
    |proporciona}; {empresa|te} {ofrece|facilita|proporciona|brinda}; beneficios; {recibirás|aprenderás
    |disfrutarás|te formamos|te formaremos|te enseñamos}; {formación|capacitación} {gratuita|pagada
    |remunerada|a cargo de la empresa}; clases de idiomas gratis; {posibilidad|oportunidad} de {aprender
    |formarte|obtener}; prestaciones {de ley|superiores}; se {dará|impartirá} formación; por qué {sumarte
    |unirte|elegirnos|trabajar}; {tenemos|hay} para {ti|vos}; te {damos|capacitamos|entrenamos}; {obtendrás
    |obtienes|gozarás|accederás|otorgamos}; tendrás acceso a; vas a {aprender|recibir|disfrutar}; empresa
    {formará|capacitará}; ofertamos; ofrecimiento; ventajas; perks; por qué {nosotros|te encantará}; qué
    {encontrarás|ganas}; compromiso contigo; condiciones {laborales|de contratación|de la oferta}"""
OFFERS_AFTER = "a cargo de la empresa; {proporcionado|facilitado|pagado} por la empresa"
EMPLOYER = """{quiénes|} somos; {sobre|acerca de} {nosotros|la empresa}; {empresa|compañía|grupo
    |multinacional|firma|entidad|consultora|organización|cliente} {líder|dedicada|especializada|especialista
    |referente|pionera}; líder {en|del sector|mundial}; nos {dedicamos|especializamos}; se dedica a; dedicada
    a; nuestra {misión|visión|cultura}; nuestros valores; fundada en; igualdad de oportunidades; descripción
    de la {empresa|compañía}; conócenos; nuestro propósito; nos {caracterizamos|distinguimos|destacamos};
    {empresa|compañía|clínica|institución|organización} {comprometida|reconocida|enfocada|caracterizada} {con
    |por|en}; palabras clave"""
SELF = """nuestro; nuestra; nuestros; nuestras; contamos con; disponemos de; trabajamos; desarrollamos;
    prestamos; creemos; apostamos; ayudamos; vivimos; promovemos; fomentamos; impulsamos; creamos;
    conectamos; transformamos; nos {mueve|apasiona|impulsa}; {nuestra|la} {empresa|compañía} {es|cuenta|tiene
    |desarrolla|presta}"""
REQUIRES = """requisitos; requerimientos; {se|} {requiere|requieren|requerimos|exige}; imprescindible;
    indispensable; obligatorio; excluyente; necesario; necesaria; funciones; tareas; responsabilidades; {debe
    |deberá|debes|deberás|debés}"""
REQUIRES_AFTER = "imprescindible; indispensable; obligatorio; excluyente"
SEEKS = """contratando; seleccionando; solicitando; convoca; queremos; esperamos; qué {necesitas|pedimos}; si
    {eres|tienes|cuentas}; {busca|buscamos|buscando|búsqueda|necesita|necesitamos|precisa|precisamos
    |selecciona|seleccionamos|solicita|solicitamos|incorporar|contratar}; candidato; {se|te} {encargará
    |encargarás|ocupará}; perfil; {puesto|trabajo|empleo|vacante|plaza} {de|como|para}; para {trabajar
    |realizar|cubrir}; {tu|su} misión; {qué|lo que} {harás|vas a hacer}; {tu|tus} {reto|desafío|rol|día a día
    |actividades}; {serás|será} {responsable|encargado}; {solo|sólo} {necesitas|necesitás}; si {sos|tenés
    |contás}; que {tengas|seas|cuentes}; esperamos de; te hará exitoso; {objetivo|propósito|misión
    |descripción|acerca|resumen} {del|de la} {puesto|cargo|rol|empleo|trabajo|vacante|posición}; {principales
    actividades|actividades a realizar}; sobre {ti|vos|el rol}; {el|este} {rol|desafío}; {soft|hard} skills;
    cualificaciones; lo que aportas; tu impacto; {eres|hace} ideal; nos {gustaría|encantaría}; experiencia
    mínima; estamos tras; abre convocatoria; oportunidad {a|para} personas"""
ADDRESSES = "puesto; vacante; oferta; tu; te; vos; únete; sumate; persona"
TURNS = "pero; aunque; sin embargo; sino"
OPENING = "nuestro; nuestra; nuestros; nuestras; ventajas; ofrecimiento"
