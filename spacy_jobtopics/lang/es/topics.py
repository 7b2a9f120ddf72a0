"""The words that tell no kind of job, and those that cannot name one."""

from ..ca import topics as _catalan

# Catalan's are here too, since `--lang es` reads a Catalan ad as Spanish.
NO_TOPIC = f"""semanal mensual anual paga vacaciones posibilidad jornada horario contrato salario sueldo hora
    turno parcial completo indefinido temporal convenio lunes martes miércoles jueves viernes sábado domingo
    semana mes año día euro bruto incorporación inmediata oferta puesto vacante empleo empresa sector ref
    referencia código contacto correo currículum cv enviar interesado candidato busca buscamos necesita
    necesitamos precisa requiere selecciona seleccionamos ofrece ofrecemos requisito función tarea
    experiencia ubicada importante urgente trabajar trabajo laboral incorporar persona personal profesional
    servicio centro equipo grupo compañía líder actualmente especializada dedicada situada zona área perfil
    proceso selección cubrir buscando general cliente realizar diferente teléfono tfno tlf ext per amb els
    dels als les seva seu aquest aquesta és pel com nostre nostra estem {_catalan.NO_TOPIC}"""
NAMES_IN_CAPITALS = "ti eso it"
RANKS = """senior sénior junior sr jr semi primera segunda tercera 1ª 2ª 3ª 1a 2a 3a plaza nivel categoría
    sustitución interino eventual media"""
ROLES = """auxiliar ayudante oficial técnico jefe jefa encargado responsable director coordinador gerente
    supervisor asistente especialista experto experta empleado trabajador agente
    superior medio grado titulado licenciado social comercio programa proyecto atención gestión"""
PLACE_CUES = "en"
JOINERS = "de del al a la"
HEAD_FIRST = 1
MIXED = "Empleos varios"
