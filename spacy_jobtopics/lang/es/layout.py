"""The words that signal an ad's layout."""

HEADINGS = {
    "tasks": """funciones funcion tareas tarea responsabilidades actividades labores cometidos mision
        obligaciones haras encargaras realizaras retos atribuciones objetivo objetivos""",
    "requirements": """requisitos requisito requerimientos perfil experiencia formacion estudios
        conocimientos conocimiento competencias habilidades aptitudes idiomas idioma titulacion
        educacion escolaridad profesion imprescindible imprescindibles indispensable deseable deseables
        valorable valorables valorara valora valoramos requiere requerimos buscamos necesitas esperamos
        pedimos excluyente excluyentes instruccion""",
    "offer": """ofrecemos ofrece ofrecen beneficios condiciones salario sueldo remuneracion retribucion
        renta honorarios horario horarios jornada contrato prestaciones brindamos
        duracion incorporacion""",
    "contact": """contacto contactos contactar interesados interesadas postular postulacion inscripcion
        correo email telefono codigo referencia asunto""",
    "other": "descripcion puesto empresa nosotros somos lugar ubicacion observaciones nota disponibilidad",
}
HEADING_LEADS = "se te que tus sus tu datos principales otros otras tipo"
CONJUNCTIONS = "y e o u y/o ni &"
LINKS = "de del en con para por a al la el los las un una sobre entre segun que su sus como"
ABBREVIATIONS = """ing lic adm tec bach sr sra dr dra av avda ej exp aprox min max tel telf tlf ref num
    dpto aux prof ee ms rr cert tco cdra urb jr mz alt"""
VERB_ENDINGS = "ar er ir"
