"""How the names of concepts are worded."""

SKIP = "el la los las lo un una unos unas de del a al su sus tu tus nuestro nuestra nuestros nuestras"
AND = "y e o u ni"
DETERMINERS = "el la los las un una nuestro nuestra"
FILLERS = """todo toda todos todas tipo diferente distinto distinta diverso diversa vario varias otro otra
    otros otras nuevo nueva propio propia bien muy buen bueno buena excelente gran alto alta amplio amplia
    sólido sólida correcto correcta adecuado eficiente eficaz efectivo integral general básico diario mensual
    periódico completo completa inmediato inmediata total principal pequeño pequeña posible previo previa
    mucho mucha demostrable comprobable comprobado fuerte elevado oportuno óptimo constante permanente
    respectivo correspondiente semanal anual excepcional cordial personalizado manera forma"""
ADVERB_ENDINGS = ("mente",)
VAGUE = """trabajo trabajar puesto sector área empresa persona personal tarea función actividad labor
    servicio relacionado específico categoría ocupación oferta profesional laboral requisito condición
    formación curso certificado superior técnico medio tiempo apoyo apoyar gestión gestionar control
    controlar realizar realización elaborar elaboración desarrollo desarrollar coordinar coordinación
    colaborar colaboración participar seguimiento ejecutar ejecución asegurar garantizar ayudar mantener
    preparar preparación manejo uso equipo herramienta material producto cliente día hora disponibilidad
    contrato jornada horario salario oficial experiencia conocimiento nivel año mes mínimo mínima similar
    afín equivalente avanzado intermedio usuario capacidad habilidad proceso sistema proyecto asignado
    cargo jefe imprescindible necesario edad sexo carrera"""
SPELLING = ((r"(?<=...[dkprt])s$", ""),)  # The plurals of borrowed words: `stocks`, `tickets`.
SAME = """carné:carnet ing:ingeniería ingeniero:ingeniería ingenería:ingeniería admón:administración
    adm:administración trabaja:trabajar atiende:atender atenderá:atender realiza:realizar gestiona:gestionar
    supervisa:supervisar elabora:elaborar coordina:coordinar mantiene:mantener mantendrá:mantener
    controla:controlar organiza:organizar prepara:preparar revisa:revisar analiza:analizar recibe:recibir
    resuelve:resolver cumple:cumplir dirige:dirigir verifica:verificar administra:administrar
    capacita:capacitar brinda:brindar vende:vender comunicarte:comunicarse adaptarte:adaptarse
    relacionarte:relacionarse expresarte:expresarse organizarte:organizarse mantención:mantenimiento
    mtto:mantenimiento mantto:mantenimiento proactivx:proactivo propia:propio prolija:prolijo
    desenvuelta:desenvuelto honesta:honesto discreta:discreto pulcra:pulcro inscrita:inscrito
    limpia:limpio"""
VERB_FORMS = {"ara": "ar", "aran": "ar", "ando": "ar", "ir": "er", "ira": "er", "iendo": "er"}
DERIVED_FORMS = {"acion": "ar", "amiento": "ar", "imiento": "er", "aje": "ar", "icion": "er"}
NOUNS = """gestión:gestionar atención:atender supervisión:supervisar revisión:revisar control:controlar
    limpieza:limpiar análisis:analizar diseño:diseñar desarrollo:desarrollar manejo:manejar uso:usar
    venta:vender compra:comprar carga:cargar descarga:descargar cobro:cobrar pago:pagar apoyo:apoyar
    ayuda:ayudar cuidado:cuidar registro:registrar archivo:archivar reparto:repartir entrega:entregar
    recogida:recoger recepción:recibir redacción:redactar resolución:resolver solución:solucionar
    selección:seleccionar dirección:dirigir conducción:conducir producción:producir construcción:construir
    ejecución:ejecutar inspección:inspeccionar emisión:emitir distribución:distribuir reposición:reponer
    promoción:promover búsqueda:buscar mejora:mejorar cierre:cerrar corte:cortar ajuste:ajustar
    cálculo:calcular lavado:lavar planchado:planchar envasado:envasar etiquetado:etiquetar
    empaquetado:empaquetar pesado:pesar lectura:leer soldadura:soldar diagnóstico:diagnosticar
    transporte:transportar traslado:trasladar envío:enviar monitoreo:monitorear asesoría:asesorar
    asistencia:asistir vigilancia:vigilar detección:detectar prevención:prevenir confección:confeccionar
    trabajo:trabajar liderazgo:liderar toma:tomar cambio:cambiar poda:podar riego:regar siembra:sembrar
    cosecha:cosechar despacho:despachar contacto:contactar armado:armar llenado:llenar conteo:contar"""
VERB_ENDINGS = ("ar", "er")
FEMININE_ENDINGS = ("a", "as")
