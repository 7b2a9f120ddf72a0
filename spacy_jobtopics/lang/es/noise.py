"""The words around dates, money, hours and phone numbers."""

MONTHS = """enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre
    diciembre ene abr ago dic"""
OF = "de del"
TO = "a y hasta"
FROM = "de"
THE = "las"
CLOCK = "hora horas"
FIRST_DAYS = "l m"
LAST_DAYS = "v s d"
AND = "y o ó u e"
MULTIPLES = "mil millones"
CURRENCIES = "euro euros eu nuevos_soles soles pesos dolares dólares"
GROSS_OR_NET = "bruto brutos neto netos"
CALLS = """tel telf telef teléf tlf tlfn tlfno tfn tfno tf telefono teléfono telefonos teléfonos fono
    fonos cel celular celulares movil móvil whatsapp wsp wasap rpm rpc fax llamar llamando llama llame
    llamanos llámanos contacto contactar comunicarse informes"""
CALL_LINKS = "al"
NAMES = "une nom niif nic industria"
AT = "arroba"
DOT = "punto"
