"""The words that sort out an ad's passages, title and employer."""

PROCEDURE = """contacto contactar codigo_de de_oferta la_oferta esta_oferta de_contacto curriculum curriculo
    curriculums cv vitae candidatura candidaturas aepd tus_derechos oficina_virtual interesados interesadas
    interesado interesada inscribirse inscribete inscrito inscripcion inscribirte postular postularse postula
    postulate postulacion mas_informacion acuda dirigirse asunto dni nie siguiente_direccion de_empleo
    enviando envia envie envianos privacidad datos_personales de_oportunidades discriminacion sin_distincion
    orientacion_sexual de_seleccion solicitud solicitudes"""
EMPLOYER = """somos nuestro nuestra nuestros nuestras empresa compania grupo lider lideres fundada fundado
    multinacional presencia paises sede oficinas delegaciones empleados trayectoria referente comprometidos
    comprometida compromiso creemos contamos apostamos ofrecemos unete mision valores diversidad igualdad
    inclusion inclusivo talento especializada dedicada filial sociedad anos_en el_mercado el_mundo beneficios
    descuentos"""
DEMAND = """experiencia conocimiento conocimientos manejo dominio capacidad habilidad habilidades titulacion
    titulo titulado grado licenciatura diplomatura bachiller bachillerato formacion estudios curso certificado
    carnet carne permiso licencia nivel idiomas ingles imprescindible indispensable requiere requisito
    requisitos valorara valorable valorables deseable vehiculo disponibilidad funciones tareas encargara
    encargaras responsable"""
HIRING = """buscamos busca busqueda seleccionamos selecciona precisa precisamos necesita necesitamos
    incorporar buscando seleccionando solicitado"""
OFFER_HEADINGS = "encontraras"
TASKS = """administrar analizar apoyar asegurar asesorar atender ayudar colaborar conducir controlar coordinar
    cumplir dar desarrollar dirigir disenar ejecutar elaborar evaluar garantizar gestionar impartir instalar
    limpiar llevar manejar mantener organizar participar planificar preparar realizar registrar reparar
    resolver revisar supervisar trabajar velar vender verificar atencion apoyo control elaboracion gestion
    limpieza mantenimiento preparacion realizacion revision supervision"""
TITLE_NOISE = """urgente nuevo nueva ref oferta empleo vacante busca buscamos necesita necesitamos precisa se
    incorporacion inmediata"""
TITLE_BADGES = "con_verificación"
RANKS = """ayudante auxiliar asistente jefe jefa encargado responsable becario practicante aprendiz
    coordinador"""
SPECIALITIES = """matematicas ciencias lengua ingles frances aleman historia geografia fisica quimica biologia
    musica arte filosofia economia informatica derecho primaria secundaria infantil ventas compras marketing
    finanzas contabilidad logistica almacen calidad produccion mantenimiento sistemas civil mecanico electrico
    industrial pediatria urgencias cirugia cardiologia psiquiatria"""
LEGAL_FORMS = """sa sl slu sau sac saa sas srl eirl spa ltda cv de rl sll slp coop sociedad anonima
    limitada"""
UNNAMED_EMPLOYERS = """confidencial empresa_confidencial importante_empresa importante_empresa_del_sector
    empresa anonimo anonima no_especificado no_disponible sin_especificar desconocido"""
NO_TEXT = """descripcion_no_disponible descripcion_no_encontrada sin_descripcion no_hay_descripcion
    no_se_encontro_descripcion no_se_encontro_la_descripcion no_se_pudo_obtener no_se_pudo_extraer
    error_al_obtener error_al_extraer error_al_cargar oferta_no_disponible ya_no_esta_disponible
    ya_no_se_encuentra_disponible ya_no_esta_activa oferta_ha_caducado oferta_caducada oferta_ha_finalizado
    oferta_finalizada oferta_ha_expirado aviso_finalizado vacante_ha_sido_cubierta
    ya_no_se_aceptan_solicitudes pagina_no_encontrada acceso_denegado activa_javascript active_javascript
    habilita_javascript habilite_javascript inicia_sesion_para inicie_sesion_para no_eres_un_robot"""
NOTICE_WORDS = """sentimos lamentamos favor error oferta ofertas empleo vacante puesto aviso anuncio pagina
    sitio navegador cookies javascript continuar ver usar intentalo nuevo tarde disponible descripcion
    detalles buscas busca buscando similares completa contenido momento verifica gracias empresa necesitas"""
NO_VALUE = """n_d s_d no_disponible no_especificado no_especificada no_especifica sin_especificar sin_datos
    sin_informacion no_aplica no_indicado no_encontrado ninguno ninguna ver_descripcion ver_oferta ver_mas
    cargando sin_titulo"""
HEADINGS = {
    "tasks": "Funciones",
    "requirements": "Requisitos",
    "skills": "Conocimientos",
    "preferred": "Se valorará",
    "benefits": "Se ofrece",
}
