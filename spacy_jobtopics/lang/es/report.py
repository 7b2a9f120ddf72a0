"""The report's wording."""

_BAR = {
    "title": "Qué piden los empleadores",
    "no_script": "Este informe necesita JavaScript. Todas sus cifras están también en los archivos CSV.",
    "search": "Buscar competencias, ocupaciones y grupos",
    "no_match": "No hay resultados para «{text}». Pruebe otra palabra, en español o en inglés.",
    "matches": "{n} resultado|{n} resultados",
    "language": "Idioma",
    "explore": "Explorar",
    "other_groups": "Otros grupos",
    "overview": "Todas las ofertas",
    "contents": "Índice",
    "unknown_choice": "Este informe no contiene lo que indica el enlace.",
}
_FIGURES = {
    "ads": "{n} oferta|{n} ofertas",
    "no_ads": "ninguna oferta",
    "ads_of": "{ads} de {n}",
    "distinct_ads": "{n} oferta de empleo|{n} ofertas de empleo distintas",
    "ads_read": "{n} oferta leída|{n} ofertas leídas",
    "share_of": "{share}, {ads} de {n} ofertas",
    "interval": "intervalo del 95\u00a0%: de {low} a {high}",
    "in_the_rest": "{share} en las demás ofertas",
    "these_ads": "Estas ofertas",
    "other_ads": "Las demás",
    "all_ads": "Todas las ofertas",
    "name": "Nombre",
    "studies": "{name} (estudios)",
    "type": "Tipo",
    "ads_column": "Ofertas",
    "share": "Porcentaje",
    "sources": "Proceden de un solo empleador o plantilla.|Proceden de solo {n} empleadores o plantillas.",
    "sources_column": "Fuentes",
    "under": "menos de {n} ofertas",
    "show_more": "Mostrar más",
    "show_all": "Mostrar todo ({n})",
    "rows_shown": "Se muestran {shown} de {n}",
    "nothing_counted": "No se pudo analizar ninguna oferta.",
    "show_fewer": "Mostrar menos",
    "save": "Guardar",
    "save_as": "Guardar «{title}» como {kind}",
    "source": "Fuente: {coverage}. Elaborado con spacy-jobtopics.",
    "too_few": "{n} oferta no basta para dar porcentajes: hacen falta {least}.|"
    "{n} ofertas no bastan para dar porcentajes: hacen falta {least}.",
    "too_few_short": "Muy pocas ofertas para dar porcentajes",
}
_FINDINGS = {
    "findings": "Resultados principales",
    "top_skill": "El {share} de las ofertas pide {name}.",
    "top_task": "El {share} de las ofertas incluye {name}.",
    "top_major": "El {share} de las ofertas pide estudios de {name}.",
    "top_detail": "Intervalo del 95\u00a0% del primero: de {low} a {high}.",
    "skill_pay": "Competencias y salario",
    "top_next": "Le sigue {others}.|Le siguen {others}.",
    "top_occupation": "La más anunciada es {name}, con el {share} de las ofertas.",
    "median_pay": "El salario mediano es de {median} al año.",
    "median_pay_detail": "En las {n} ofertas ({share}) con un salario utilizable en {currency}.",
    "pays_more": "Las ofertas que piden {name} pagan un {share} más que otras de las mismas ocupaciones.",
    "pays_less": "Las ofertas que piden {name} pagan un {share} menos que otras de las mismas ocupaciones.",
    "pay_detail": "Según {n} salarios en {currency}. La competencia no tiene por qué ser la causa.",
    "change": "Cambio",
    "rose": "{name} subió {points} puntos, a igual composición de ofertas.",
    "fell": "{name} bajó {points} puntos, a igual composición de ofertas.",
    "change_detail": "Sin ajustar: {from} de las ofertas ({before}) y {to} ({after}).",
    "no_change": "No hay subidas ni bajadas claras, a igual composición de ofertas.",
    "contrast": "{group}: el {share} de las ofertas pide {name}, frente al {rest} de las demás.",
    "contrast_detail": "La diferencia es de {points} puntos a igualdad de {held}.",
    "few_findings": "Hay muy pocas ofertas para dar porcentajes o conclusiones. Siguen los recuentos.",
}
_DEMAND = {
    "demand": "Lo más pedido",
    "demand_about": "Porcentaje de {n} ofertas, con intervalos del 95\u00a0%.",
    "filter": "Filtrar por tipo",
    "all_types": "Todos los tipos",
    "nothing_asked": "No se encontró nada de este tipo en estas ofertas.",
    "counts": "Ofertas que lo piden",
    "phrases": "Expresiones",
    "phrase": "Expresión",
    "lacking": "Expresiones frecuentes que faltan en el catálogo",
    "lacking_about": "Tal como aparecen. Primero, las que proceden de más fuentes (empleadores o "
    "plantillas).",
    "key_terms": "Términos clave",
    "key_terms_about": "Expresiones fijas. Solo cuenta esa redacción, así que el concepto del mismo nombre "
    "tiene más ofertas.",
}
_CHANGES = {
    "changes": "Qué sube y qué baja",
    "changes_title": "Cambio en puntos porcentuales",
    "changes_about": "{before} ({before_ads} ofertas) frente a {after} ({after_ads} ofertas), con intervalos "
    "del 95\u00a0%.",
    "held": "Se mantiene fija la composición por {held}.",
    "unclear_about": "Los cambios en gris no son claros: entre tantos, pueden deberse al azar o a un solo "
    "empleador.",
    "periods": "{before} frente a {after}.",
    "compared": "Se comparan las {n} ofertas que tienen equivalente en el otro periodo.",
    "choose_periods": "Para comparar otros periodos, ejecute analyze con --before y --after.",
    "unadjusted": "{before} → {after} sin ajustar",
    "change_spoken": "{points} puntos; intervalo del 95\u00a0%: de {low} a {high}",
    "unclear": "no es claro",
    "show_unclear": "Mostrar los cambios que no son claros",
    "hide_unclear": "Ocultar los cambios que no son claros",
    "changes_too_few": "Hay muy pocas ofertas con fecha, o muy pocos empleadores, para comparar dos "
    "periodos.",
    "changes_one_period": "Las ofertas abarcan muy poco tiempo para comparar dos periodos.",
    "changes_no_overlap": "Los dos periodos comparten muy pocos lugares, ocupaciones o grupos para "
    "compararlos.",
    "changes_no_dates": "Las ofertas no tienen fecha, así que no se puede hablar de cambios.",
    "ads_by_month": "Ofertas por mes",
    "ads_by_month_about": "Según la fecha de cada oferta. Refleja tanto la recogida de datos como la "
    "demanda.",
    "time": "Evolución",
    "trend": "Porcentaje de las ofertas de cada mes",
    "trend_about": "Meses con al menos {n} ofertas, con intervalos del 95\u00a0%.",
    "trend_unadjusted": "Sin ajustar: cada mes depende también de quién publicó en él.",
    "observed": "Observado",
    "expected": "Esperado por la composición de las ofertas",
    "expected_about": "Si la línea gris acompaña a la azul, lo que cambió es quién publica, no lo que pide.",
    "no_trend": "No se muestra la evolución: hacen falta recuentos de dos meses con al menos {n} ofertas.",
}
_JOBS = {
    "pay": "Salario",
    "pay_in": "Salario anual en {currency}",
    "pay_about": "Mediana y mitad central de los salarios indicados, por un año a jornada completa.",
    "pay_spoken": "mediana: {median}; mitad central: de {low} a {high}",
    "salaries": "{n} salario|{n} salarios",
    "no_pay": "Ninguna de estas ofertas indica un salario utilizable.",
    "little_pay": "Solo {n} de estas ofertas tiene un salario utilizable. La mediana requiere {least} en "
    "una misma moneda.|"
    "Solo {n} de estas ofertas tienen un salario utilizable. La mediana requiere {least} en una misma "
    "moneda.",
    "item_pay": "Salario frente a otras ofertas de la misma ocupación",
    "item_pay_about": "Con intervalos del 95\u00a0%. Indica lo que pagan esas ofertas, no lo que vale la "
    "competencia.",
    "item_pay_detail": "{ads} salarios frente a {others}, en {n} ocupación|"
    "{ads} salarios frente a {others}, en {n} ocupaciones",
    "no_item_pay": "Muy pocas de estas ofertas indican el salario para compararlas con otras de su "
    "ocupación.",
    "terms": "Estudios, experiencia y condiciones",
    "stated_shares": "Porcentaje de {n} ofertas; consta en {stating}.",
    "stated_counts": "Consta en {stating} de {n}.",
    "not_stated": "Consta en muy pocas de estas ofertas: {facts}.",
}
_GROUPS = {
    "occupations": "Ocupaciones",
    "largest_occupations": "Las ocupaciones más anunciadas",
    "occupations_about": "Grupos de la CIUO-08, asignados por un modelo según el título y el texto de la "
    "oferta.",
    "by": "Por {grouping}",
    "heat": "Lo más pedido, por {grouping}",
    "heat_about": "Porcentaje de las ofertas de cada grupo. Los grupos difieren también en sus ocupaciones.",
    "heat_overlap_about": "Porcentaje de las ofertas de cada grupo. Una oferta puede estar en varios, "
    "y los grupos difieren también en sus ocupaciones.",
    "small_groups": "Los grupos de menos de {n} ofertas no bastan para dar porcentajes: llevan recuentos "
    "entre paréntesis.",
    "groups_omitted": "La página incluye los {shown} grupos más grandes de {n}. Todos están en demand.csv.",
    "topics": "Temas",
    "topics_in": "Tipos de empleo en las ofertas en {language}",
    "topics_about": "Surgen de las palabras que aparecen juntas. Porcentaje de las {n} ofertas, según su "
    "tema principal.",
    "topics_fit_badly": "Estos temas se ajustan mal a las ofertas: muchas no tienen ninguno.",
    "no_topics": "La única oferta en {language} no tiene tema.|"
    "Las {n} ofertas en {language} no tienen temas.",
    "topic_words": "Tema {number}. Sus palabras: {words}",
    "unstable": "inestable: otro ajuste podría no encontrarlo",
    "group_size": "{ads} de las {n} ofertas.",
    "group_too_small": "No bastan para dar porcentajes, así que solo se dan recuentos.",
    "isco": "Grupo primario {code} de la CIUO-08.",
    "isco_broad": "Grupo {code} de la CIUO-08: solo las ofertas que no se pudieron clasificar con más "
    "detalle.",
    "comparison": "Frente a las demás ofertas",
    "telling": "Qué distingue a estas ofertas",
    "telling_about": "Lo que piden mucho más que las demás, de mayor a menor diferencia. Sin ajustar por "
    "ocupación.",
    "alike": "Lo más parecido por sus temas: {groups}.",
    "mix": "Qué ofertas son",
    "mix_about": "Los grupos más grandes, en porcentaje de estas {n} ofertas.",
}
_ITEMS = {
    "asked_by": "Se pide en el {share} de las ofertas ({ads} de {n}; intervalo del 95\u00a0%: de {low} a "
    "{high}).",
    "asked_by_few": "Se pide en {ads} de {n} oferta.|Se pide en {ads} de {n} ofertas.",
    "preferred": "En {n} de ellas solo se valora.",
    "not_asked": "No se pide en la oferta.|No se pide en ninguna de las {n} ofertas.",
    "not_asked_about": "Está en el catálogo y se buscó por todos sus nombres.",
    "item_too_rare": "Son muy pocas ofertas para decir quién lo pide o cómo evoluciona.",
    "narrower": "Incluye {items}.",
    "broader": "Cuenta también para {items}.",
    "examples": "Ejemplos",
    "no_examples": "La página no incluye ejemplos de esto. Todas las ofertas están en ads.jsonl.",
    "ad_id": "oferta {id}",
    "askers": "Quién lo pide",
    "askers_about": "Porcentaje de las ofertas de cada grupo con {n} o más.",
    "no_askers": "No se pide en ningún grupo de al menos {n} ofertas.",
    "floor": "Pueden faltar los grupos en los que lo piden menos de {n} ofertas. Están en demand.csv.",
    "companions": "Qué lo acompaña",
    "companions_title": "Se pide en las mismas ofertas",
    "companions_about": "Porcentaje de las {n} ofertas que lo piden, cuando supera con mucho al de las "
    "demás.",
    "ads_that_ask": "Ofertas que lo piden",
    "no_companions": "Nada destaca en estas ofertas en varios empleadores a la vez.",
}
_ABOUT = {
    "dropped": "Qué se descartó",
    "status": "Qué se hizo con ellas",
    "reposts_kept": "Las ofertas repetidas se conservaron y cuentan por separado.",
    "undated": "Las ofertas no tienen fecha, así que dos copias casi iguales cuentan siempre como una.",
    "some_undated": "{n} oferta no tiene fecha y no está en ningún mes.|"
    "{n} ofertas no tienen fecha y no están en ningún mes.",
    "stray_dates": "{n} oferta tiene una fecha muy alejada del resto. Se cuenta, pero queda fuera del "
    "periodo indicado.|"
    "{n} ofertas tienen fechas muy alejadas del resto. Se cuentan, pero quedan fuera del periodo indicado.",
    "boilerplate": "Se apartaron los pasajes que se repiten en ofertas sin relación, como la presentación "
    "de la empresa o cómo inscribirse. Son el {share} de todo el texto y están en {n} de las ofertas.",
    "uncoded": "No se pudo asignar una ocupación a {n} oferta.|"
    "No se pudo asignar una ocupación a {n} ofertas.",
    "unused_pay": "Salarios indicados que no se usan: {n}. Carecen de moneda o de periodo, son de jornada "
    "parcial o resultan inverosímiles.",
    "more_notes": "summary.json contiene {n} nota más.|summary.json contiene {n} notas más.",
    "run_notes": "Notas de la ejecución (en inglés)",
    "method": "Método",
    "topics_from_entities": "Los temas se obtienen por asignación latente de Dirichlet sobre los títulos y "
    "lo que piden las ofertas, en cada idioma por separado.",
    "topics_from_text": "Los temas se obtienen por asignación latente de Dirichlet sobre los títulos y el "
    "texto completo, en cada idioma por separado.",
    "topics_applied": "Se ajustaron en una ejecución anterior y se aplicaron a estas ofertas sin cambios.",
    "made_with": "Elaborado con spacy-jobtopics {version}, semilla {seed}.",
}

WORDING = {
    "name": "Español",
    "locale": "es",
    "text": _BAR | _FIGURES | _FINDINGS | _DEMAND | _CHANGES | _JOBS | _GROUPS | _ITEMS | _ABOUT,
    "kinds": {"skill": "Competencias y requisitos", "task": "Tareas", "major": "Campos de estudio"},
    "types": {
        "tool": "Herramientas",
        "knowledge": "Conocimientos",
        "task": "Tareas",
        "soft skill": "Habilidades blandas",
        "language": "Idiomas",
        "credential": "Permisos y certificados",
        "condition": "Condiciones",
        "major": "Campos de estudio",
        "digital": "Digitales",
        "green": "Verdes",
        "phrase": "Fuera del catálogo",
    },
    "groupings": {
        "occupation": "Ocupación",
        "topic": "Tema",
        "month": "Mes",
        "place": "Lugar",
        "major": "Campo de estudio",
        "language": "Idioma de la oferta",
        "education": "Estudios",
        "experience_years": "Experiencia",
        "contract": "Contrato",
        "hours": "Jornada",
        "workplace": "Modalidad",
        "salary": "Salario",
    },
    "values": {
        "(blank)": "(en blanco)",
        "(not coded)": "(sin clasificar)",
        "(not stated)": "(no consta)",
        "(left out)": "(excluido)",
        "none": "Sin estudios mínimos",
        "secondary": "Secundaria",
        "vocational": "Formación profesional o técnica",
        "bachelor": "Grado o licenciatura",
        "master": "Máster o maestría",
        "doctorate": "Doctorado",
        "none needed": "Sin experiencia",
        "under 1 year": "Menos de 1 año",
        "1 year": "1 año",
        "2 years": "2 años",
        "3 to 4 years": "De 3 a 4 años",
        "5 to 9 years": "De 5 a 9 años",
        "10 years or more": "10 años o más",
        "permanent": "Indefinido",
        "temporary": "Temporal",
        "internship": "Prácticas",
        "freelance": "Por cuenta propia",
        "full": "Jornada completa",
        "part": "Jornada parcial",
        "either": "Completa o parcial",
        "remote": "A distancia",
        "hybrid": "Híbrida",
        "onsite": "Presencial",
    },
    "statuses": {
        "ok": ("Contadas", ""),
        "no_entities": ("Contadas, sin nada marcado", "No se marcó ninguna competencia, tarea ni estudio."),
        "repost": ("Repetidas", "La misma vacante que otra oferta, que se cuenta una vez."),
        "other_language": ("En otros idiomas", ""),
        "empty": ("Vacías", "Sin descripción."),
        "refused": ("Ilegibles", ""),
    },
    "method": (
        "Una oferta pide algo si lo exige, lo valora o lo incluye entre las funciones. Cuenta una vez, con "
        "cualquier redacción e idioma. No cuentan las negaciones, los beneficios ni el texto sobre la "
        "empresa.",
        "Cada porcentaje se calcula sobre todas las ofertas contadas de su grupo, incluidas las que no "
        "dicen nada al respecto. Una vacante publicada en varios lugares cuenta una vez en el total y una "
        "en cada lugar.",
        "Las ofertas las lee un programa, que omite unas cosas y confunde otras, y los empleadores no lo "
        "dicen todo. Conviene comparar los porcentajes entre sí y leer los ejemplos antes de publicar una "
        "cifra.",
        "Los intervalos tienen en cuenta el número de ofertas y el parecido entre las de un mismo empleador "
        "o plantilla. No cubren los errores de lectura ni la forma de recoger las ofertas.",
        "Los cambios comparan dos periodos a igual composición de ofertas. Un cambio es claro solo si "
        "destaca entre todos los contrastados y se mantiene sin el empleador o la plantilla que más aporta.",
        "El salario es el punto medio de cada rango, por un año a jornada completa. El mensual "
        "cuenta doce veces, sin pagas extra. Nunca se mezclan monedas.",
        "Los correos electrónicos y los teléfonos están ocultos. Los ejemplos citan ofertas reales.",
    ),
    "credits": (
        "El catálogo de conceptos y los nombres de las ocupaciones los redactó un modelo de lenguaje. Los "
        "códigos de ocupación son los de la CIUO-08 de la OIT.",
        "Este servicio utiliza la clasificación ESCO de la Comisión Europea («This service uses the ESCO "
        "classification of the European Commission.»). ESCO y O*NET 29.2 (Departamento de Trabajo de EE. "
        "UU., CC BY 4.0) se adaptaron como datos de entrenamiento.",
    ),
}
