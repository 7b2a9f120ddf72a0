"""The words of column names."""

TOTALS = "totales total_general suma"
YES = "sí si verdadero"
NO = "no falso"
SECTION_LABELS = "titulo título nombre"
SECTION_BODIES = "contenido valor texto"
LINKS = "de del la el los las y"
WORDS = {
    "filler": """completa completo principal informacion lista requerida requerido requeridas requeridos
        clave es""",
    "form": "limpia limpio procesada procesado lematizada normalizada",
    "translation": "es spanish espanol traducida traducido traduccion",
    "job": """ofertas empleos anuncios avisos vacantes trabajos oferta empleo trabajo puesto cargo vacante
        anuncio aviso posicion ocupacion plaza convocatoria""",
    "value": "valor",
    "results": "resultados datos registros fila",
    "name": "nombre denominacion",
    "title": "titulo titular",
    "description": "descripcion descripciones",
    "body": "texto cuerpo contenido detalle detalles",
    "summary": "resumen objetivo mision introduccion",
    "teaser": "extracto corta breve fragmento",
    "tasks": "funciones tareas responsabilidades actividades",
    "requirements": "requisitos requisito requerimientos perfil titulacion carrera carreras",
    "skills": "conocimientos habilidades competencias tecnologias herramientas aptitudes idiomas",
    "preferred": "deseados deseables deseable valorable valorables valorara",
    "keywords": "etiquetas palabras_clave",
    "employer": """empresa compania empleador organizacion razon_social sobre_nosotros quienes_somos
        acerca""",
    "poster": "entidad institucion anunciante organismo",
    "benefits": "beneficios prestaciones ofrecemos se_ofrece ventajas",
    "place": """ubicacion localidad localizacion ciudad provincia municipio poblacion lugar direccion
        distrito comuna estado zona comunidad""",
    "contact": "contacto telefono telefonos movil celular correo reclutador",
    "link": "enlace web",
    "other": """postular postulacion inscripcion inscritos documentos privacidad preguntas opiniones
        valoracion valoraciones evaluaciones similares notas comentarios imagen busqueda categoria
        subcategoria area departamento rubro fuente portal pagina""",
    "id": "identificador referencia codigo_oferta codigo_vacante numero_oferta",
    "code": "codigo numero nif cif nit ruc rut rfc cuit",
    "date": "fecha dia hora",
    "posted": "publicacion publicado publicada alta",
    "created": "creacion creado creada registro",
    "updated": "actualizacion actualizado actualizada modificacion",
    "scraped": "extraccion descarga captura consulta recoleccion scrapeo extraido",
    "closing": "cierre fin vencimiento caducidad expiracion limite incorporacion contratacion",
    "start": "inicio",
    "salary": "salario sueldo remuneracion retribucion salarial renta",
    "min": "minimo minima minimos minimas desde",
    "max": "maximo maxima hasta",
    "range": "rango banda bruto",
    "currency": "moneda divisa",
    "period": "periodo periodicidad frecuencia",
    "periodic": "mensual anual semanal diario",
    "estimated": "estimado",
    "employment_type": "contrato tipo_contratacion tipo_trabajo tipo_empleo tipo_puesto",
    "hours": "jornada horario horas dedicacion",
    "workplace": "modalidad teletrabajo remoto presencial",
    "education": "educacion estudios formacion escolaridad educativo academico",
    "experience": "experiencia",
    "unit": "anos anios meses",
    "country": "pais",
    "kind": "tipo nivel laboral",
}
