"""Large towns and regions, which titles often name."""

PLACES = """madrid barcelona valencia sevilla zaragoza malaga murcia palma palma_de_mallorca las_palmas
    gran_canaria bilbao alicante cordoba valladolid vigo gijon coruna vitoria granada elche oviedo cartagena
    jerez mostoles tenerife santa_cruz pamplona almeria alcala_de_henares fuenlabrada leganes getafe
    san_sebastian donostia burgos albacete santander castellon alcorcon logrono badajoz salamanca huelva
    marbella dos_hermanas torrejon parla algeciras leon cadiz jaen ourense orense lugo santiago
    santiago_de_compostela caceres guadalajara toledo pontevedra palencia ciudad_real zamora avila cuenca
    huesca segovia soria teruel ceuta melilla ibiza mallorca menorca lanzarote fuerteventura benidorm
    alcobendas pozuelo las_rozas ferrol aviles ponferrada merida andalucia aragon asturias baleares canarias
    cantabria cataluna extremadura galicia navarra la_rioja pais_vasco vizcaya bizkaia guipuzcoa gipuzkoa
    alava espana mexico cdmx ciudad_de_mexico monterrey puebla tijuana toluca queretaro juarez ciudad_juarez
    zapopan cancun chihuahua saltillo hermosillo mexicali culiacan aguascalientes san_luis_potosi morelia
    veracruz torreon oaxaca cuernavaca pachuca naucalpan tlalnepantla ecatepec jalisco nuevo_leon guanajuato
    colombia bogota medellin cali barranquilla bucaramanga pereira manizales cucuta ibague santa_marta
    villavicencio pasto neiva monteria armenia tunja popayan valledupar soacha envigado itagui rionegro peru
    lima arequipa trujillo chiclayo piura cusco callao huancayo iquitos tacna ica chimbote cajamarca pucallpa
    puno miraflores san_isidro surco ate lurin los_olivos la_molina san_borja chile valparaiso vina_del_mar
    concepcion antofagasta temuco rancagua talca iquique calama puerto_montt la_serena las_condes maipu
    providencia argentina buenos_aires caba rosario mendoza la_plata tucuman mar_del_plata salta santa_fe
    neuquen ecuador quito guayaquil uruguay montevideo paraguay asuncion bolivia la_paz cochabamba venezuela
    caracas maracaibo panama costa_rica san_jose guatemala san_salvador tegucigalpa managua santo_domingo
    san_juan"""
