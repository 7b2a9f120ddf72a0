"""The words around a person's name in a contact line."""

ANCHORS = "contact pregunt atenci att comuni llam"
SURE = """preguntar_por pregunta_por pregunte_por preguntad_por preguntando_por pregunten_por
    persona_de_contacto nombre_de_contacto nombre_del_contacto personas_de_contacto"""
LIKELY = """a_la_atención_de a_la_atencion_de contactar_con contacta_con contacte_con contacten_con
    contactar_a contactarse_con comunicarse_con comunícate_con comunicate_con comuníquese_con llamar_a llama_a
    llame_a atte"""
POSSIBLE = "contacto_con contacto contactar atención atencion"
ARTICLES = "el la"
PARTICLES = "de del la las los"
SURE_TITLES = "sra srta senora senorita"
TITLES = "sr senor d don dona dna lic ing dr dra"
NAMED_AFTER = """san santa santo calle c avenida avda av plaza paseo jiron jr colegio hospital clinica
    residencia centro fundacion instituto universidad poligono barrio parque general virgen ciudad puerto"""
NOT_NAMES = """recursos humanos rrhh rr hh departamento dpto area oficina oficinas empresa empresas seleccion
    personal administracion recepcion direccion gerencia gerente director directora jefe jefa encargado
    encargada responsable coordinador coordinadora tecnico tecnica cliente clientes proveedores proveedor
    usuarios pacientes familias candidatos publico potenciales servicio servicios centro agencia empleo oferta
    ofertas talento ventas comercial equipo grupo telefono telefonos tel telf tf tlf tlfno tfno tfn movil
    celular cel correo email mail whatsapp horario lunes martes miercoles jueves viernes sabado domingo enviar
    enviando llamar indicando indicar asunto referencia ref codigo datos interesados interesadas personas cv
    curriculum mas informacion numero via web telefonico telefonica directo imprescindible gracias
    ayuntamiento sl sa obra vacante puesto mananas tardes inscribirse inscripcion acuda"""
FIRST_NAMES = """maria jose juan ana carmen antonio manuel francisco luis carlos javier miguel jesus pedro
    rafael angel alejandro fernando pablo sergio jorge alberto alvaro diego adrian raul enrique ramon vicente
    ivan ruben oscar andres joaquin eduardo victor roberto jaime mario ignacio alfonso ricardo marcos emilio
    julian gabriel guillermo tomas agustin gonzalo felix hugo cesar hector ismael nicolas alfredo felipe
    rodrigo arturo ernesto gustavo mauricio esteban sebastian gerardo armando fabian cristian german lorenzo
    borja aitor iker inaki mikel unai paco pepe nacho manolo rafa toni javi isabel laura cristina marta lucia
    elena pilar dolores teresa josefa francisca antonia paula sara raquel rosa manuela mercedes beatriz julia
    silvia patricia irene andrea rocio monica alba angela sonia sandra alicia susana yolanda marina natalia
    eva inmaculada inma esther noelia claudia veronica carla sofia carolina nerea lorena miriam ines daniela
    amparo alejandra lidia catalina celia olga gloria belen begona maite ainhoa adriana gabriela diana paola
    karla karen karina fernanda valeria camila valentina jimena ximena mariana juliana liliana marcela viviana
    tatiana vanesa vanessa jessica yesenia leticia guadalupe lourdes luisa rebeca noemi estefania fatima
    conchi loli mari marisa marisol maribel milagros cecilia pamela daniel david"""
