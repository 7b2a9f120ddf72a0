"""The words that signal an ad's layout, without accents and in lower case. Other languages get none."""

SECTIONS = ("none", "tasks", "requirements", "offer", "contact", "other")

# A heading takes its section from the first of these words in it; `other` yields to any later one.
HEADINGS = {
    "es": {
        "tasks": """funciones funcion tareas tarea responsabilidades actividades labores cometidos mision
            obligaciones haras encargaras realizaras retos objetivo objetivos""",
        "requirements": """requisitos requisito requerimientos perfil experiencia formacion estudios
            conocimientos conocimiento competencias habilidades aptitudes idiomas idioma titulacion educacion
            escolaridad profesion imprescindible imprescindibles indispensable deseable deseables valorable
            valorables valorara valora valoramos requiere requerimos buscamos necesitas esperamos pedimos""",
        "offer": """ofrecemos ofrece ofrecen beneficios condiciones salario sueldo remuneracion retribucion
            horario horarios jornada contrato prestaciones brindamos duracion incorporacion""",
        "contact": """contacto contactos contactar interesados interesadas postular postulacion inscripcion
            correo email telefono codigo referencia asunto""",
        "other": """descripcion puesto empresa nosotros somos lugar ubicacion observaciones nota
            disponibilidad""",
    },
    "en": {
        "tasks": "duties responsibilities tasks accountabilities functions activities do doing mission",
        "requirements": """requirements qualifications skills experience education essential desirable profile
            competencies knowledge required preferred bring looking need criteria specification expertise
            tools technologies stack languages you""",
        "offer": """offer benefits salary pay perks compensation package hours contract rewards schedule
            return""",
        "contact": "contact apply application applications enquiries email phone reference deadline",
        "other": "about description summary overview role position company location note",
    },
}

# A heading that starts in mid-line takes in these words to the left of its signal: "Se ofrece:".
HEADING_LEADS = {
    "es": "se te que tus sus tu datos principales otros otras tipo",
    "en": "key main your what we you will job person how to who",
}

CONJUNCTIONS = {"es": "y e o u y/o ni &", "en": "and or and/or &"}

# Words that tie a phrase to what follows, so a line that ends in one has wrapped.
LINKS = {
    "es": "de del en con para por a al la el los las un una sobre entre segun que su sus como",
    "en": "of in with for to the a an on at by from as that your our into including",
}

# A full stop after these ends no sentence. Our tokenizer keeps most of them whole; a host's may not.
ABBREVIATIONS = {
    "es": """ing lic adm tec bach sr sra dr dra av avda ej exp aprox min max tel telf tlf ref num dpto aux
        prof ee ms rr cert tco cdra urb jr mz alt""",
    "en": "eg e.g ie i.e approx min max ref no tel mr mrs ms dr st vs incl dept",
}

# Verb forms that open tasks. Capitalised in mid-line, they are where a line break was lost.
VERB_ENDINGS = {"es": ("ar", "er", "ir")}
OPENERS = {
    "en": """ability able advise analyse analyze answer arrange assess assist attend build carry collaborate
        communicate conduct coordinate create deliver demonstrate develop ensure establish evaluate excellent
        familiarity handle identify implement inspect install liaise maintain manage monitor must operate
        organise organize oversee participate perform prepare proficiency promote proven provide repair
        resolve respond strong supervise troubleshoot undertake write""",
}
