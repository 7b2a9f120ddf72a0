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
CALLS = """tel telf telef teléf tlf tlfn tlfno tfn tfno tf telefono teléfono telefonos teléfonos fono fonos
    cel celular celulares movil móvil whatsapp wsp wasap rpm rpc fax llamar llamando llama llame llamanos
    llámanos contacto contactar comunicarse informes pbx conmutador whats wpp wp wa watsap wasapp whatsap"""
CALL_LINKS = "al"
NOT_CALLS = """salario sueldo presupuesto ventas facturación facturacion cartera nit ruc rut cuit cif nif
    norma normas"""
NOT_CALL_LINKS = "de del hasta desde anual anuales mensual mensuales bruto base por"
NAMES = "une nom niif nic industria"
AT = "arroba"
MAILBOXES = "rrhh empleo seleccion selección talento contacto curriculum"
DOT = "punto"
