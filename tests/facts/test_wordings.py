"""Each country's ways of stating the terms of a job, and the words that only look like them."""

import pytest

from spacy_jobtopics.text.facts import read_facts

OPENINGS = {
    "es": "Auxiliar de tienda\nBuscamos a alguien con ganas de aprender para nuestro local del centro.\n",
    "ca": "Auxiliar de botiga\nVolem incorporar algú amb ganes d'aprendre a la nostra botiga del centre.\n",
    "en": "Shop assistant\nJoin the friendly people who run our shop in the old town.\n",
}


def table(rows):
    """`lang | text | value` on each line, where `¶` is a line break, `^` opens a title and `-` is none."""
    cells = (row.strip().split(" | ") for row in rows.strip().split("\n"))
    return pytest.mark.parametrize(
        ("lang", "text", "value"), [(lang, text.replace("¶", "\n"), value) for lang, text, value in cells]
    )


def read(fact, text, lang):
    value = read_facts(text[1:] if text[0] == "^" else OPENINGS[lang] + text, lang)[0][fact]
    if isinstance(value, dict):
        return " ".join(str(part or "-") for part in value.values())
    return "-" if value is None else str(value)


@table("""
    es | Sueldo: $12,000 a $15,000 mensuales brutos, vales de despensa | 12000 15000 MXN month
    es | Ofrecemos:¶- $9,500 netos al mes¶- Prestaciones de ley | 9500 9500 - month
    es | Sueldo semanal de $2,300 libres + bono de $400. Zona Monterrey | 2300 2300 MXN week
    es | Sueldo base 18 mil a 22 mil pesos mensuales, CDMX | 18000 22000 MXN month
    es | Sueldo: $14,000, en Guadalajara | 14000 14000 MXN -
    es | Sueldo: 14.000 anuales, en Guadalajara | 14000 14000 - year
    es | Sueldo: $14,000 MXN | 14000 14000 MXN -
    es | Sueldo $4,500 quincenales, con IMSS | 9000 9000 MXN month
    es | Sueldo de $10,000 con pago quincenal | 10000 10000 - -
    es | Sueldo: $8,400 mensuales (pago semanal) | 8400 8400 - month
    es | Salario: $ 1.423.500 + auxilio de transporte | 1423500 1423500 COP -
    es | $ 2.100.000,00 (Mensual)¶Bogotá, D.C. | 2100000 2100000 COP month
    es | Salario: entre 2,5 y 3 millones, en Medellín | 2500000 3000000 COP -
    es | Salario $1´800.000 más prestaciones, Cali | 1800000 1800000 COP -
    es | Asignación salarial: 3.200.000 COP | 3200000 3200000 COP -
    es | Salario: $1.300.000.oo mensuales | 1300000 1300000 - month
    es | Salario mínimo + auxilio de transporte $200.000 + comisiones | -
    es | Salario: SMMLV ($1.423.500) + recargos | 1423500 1423500 COP -
    es | Sueldo: S/. 1,130.00 + asignación familiar | 1130 1130 PEN -
    es | Remuneración: 1500 soles | 1500 1500 PEN -
    es | Subvención económica de S/1025 | 1025 1025 PEN -
    es | Renta líquida: $650.000, más colación | 650000 650000 CLP -
    es | Sueldo base $529.000 + gratificación. Trabajo en Pudahuel | 529000 529000 CLP -
    es | Renta de $800.000 a $900.000 líquidos mensuales | 800000 900000 CLP month
    es | Remuneración bruta: $ 950.000 por mes, CABA | 950000 950000 ARS month
    es | Sueldo: U$S 1.500 mensuales | 1500 1500 USD month
    es | Salario Q3,800.00 + bonificación de ley | 3800 3800 GTQ -
    es | Salario: Q. 4,500 a Q. 5,000 | 4500 5000 GTQ -
    es | Salario: ₡450.000 mensuales | 450000 450000 CRC month
    es | Salario de L. 14,000 | 14000 14000 HNL -
    es | Salario C$ 12,000 | 12000 12000 NIO -
    es | Salario: B/. 750.00 | 750 750 USD -
    es | Salario $408.80, San Salvador | 408.8 408.8 USD -
    es | Sueldo RD$25,000 | 25000 25000 DOP -
    es | Salario: 18.000€ - 21.000€ Bruto/año | 18000 21000 EUR year
    es | Banda salarial 35-40K € | 35000 40000 EUR -
    es | Hasta 45.000 € brutos anuales | - 45000 EUR year
    es | Retribución: 9,54 €/hora | 9.54 9.54 EUR hour
    es | 24.000 € fijos + 6.000 € de variable | 24000 24000 EUR -
    es | SBA 28.000 | 28000 28000 - year
    es | Salario mensual: 1.400 € / anual: 16.800 € | 1400 1400 EUR month
    es | Salario a convenir. Llamar al 912 345 de 9 a 14 | -
    es | Salario según convenio 2024, 40 horas, 14 pagas | -
    es | Facturamos 30 millones de euros al año | -
    es | Ticket restaurante de 11 € al día | -
    es | Comisiones de hasta $20,000 mensuales | -
    es | 🎓 Prepa trunca o terminada 💼 Exp. mínima 1 año 💵 Sueldo 2,500 semanal | 2500 2500 MXN week
    es | Pago semanal $2,100 | 2100 2100 - week
    es | Renta: $580.000 líquido + bonos | 580000 580000 CLP -
    es | Pago diario $25.000 líquidos, boleta de honorarios | 25000 25000 CLP day
    es | Salario de $365 mensuales más prestaciones de ley, Soyapango | 365 365 USD month
    es | Te ofrecemos: Ingresos promedio de $14,000 (sueldo base $8,400 + comisiones) | 8400 8400 - -
    es | Sueldo base + comisiones (ingresos de $20,000 a $30,000) | -
    es | Sueldo de $ 8, 500 mensuales | 8500 8500 - month
    es | Valor hora $25.000, docente hora cátedra en Medellín | 25000 25000 COP hour
    ca | Sou: 1.450 € bruts mensuals | 1450 1450 EUR month
    ca | Retribució de 24.000 a 26.000 euros bruts l'any | 24000 26000 EUR year
    en | Pay: $18.50 - $22.00 per hour¶Austin, TX | 18.5 22 USD hour
    en | The base salary range is $120,000—$150,000 USD | 120000 150000 USD -
    en | $65K-$80K/yr plus a 401(k) | 65000 80000 USD year
    en | Annual salary: $52,000 | 52000 52000 - year
    en | Salary of £33, 660 | 33660 33660 GBP -
    en | Pay Range Minimum: $50,000¶Pay Range Maximum: $70,000 | 50000 70000 - -
    en | $95,000 - $125,000 annually. Remote - US | 95000 125000 USD year
    en | Salary: up to £32,000 per annum | - 32000 GBP year
    en | £28,050 to £36,644 a year | 28050 36644 GBP year
    en | £450 per day, outside IR35 | 450 450 GBP day
    en | Salary £25-30,000 | 25000 30000 GBP -
    en | £24,000 basic, £40,000 OTE | 24000 24000 GBP -
    en | $5,000 sign-on bonus! Starting at $31/hr | 31 31 - hour
    en | Salary: £30,000¶Annual bonus scheme | 30000 30000 GBP -
    en | Competitive salary, 401k and a 1 hour lunch | -
    en | Tuition reimbursement up to $5,250 per year | -
    en | We raised $40 million last year | -
    en | A $1,500/year learning budget | -
    en | Min: $22.10 Mid: $27.00 Max: $33.15 per hour | 22.1 33.15 - hour
    en | Salary: $4,512.00 - $5,870.00 Monthly¶Sacramento County | 4512 5870 USD month
    en | Compensation: $70-75/hr on W2 | 70 75 USD hour
    en | Earn $1,400 - $1,800 weekly, home daily, CDL-A | 1400 1800 USD week
    en | Total compensation of $140,000 including commission, with a base salary of $70,000 | 70000 70000 - -
    en | OTE $120k ($60k base) | 60000 60000 - -
    en | Top Pay • 12 hour shifts • PTO | -
    en | Competitive compensation401kMedical cover | -
    en | Band 3 - £24,071 | 24071 24071 GBP -
    en | Accommodation is available at £400 per month | -
    en | Salary: 30,000 baht per month | 30000 30000 THB month
    en | Salary: 12,000 PLN gross monthly | 12000 12000 PLN month
    en | Salary: $70,000 - $90,000 base salary + Performance Bonus | 70000 90000 - -
    en | The pay range for this role, excluding bonus and benefits, is $95,000 - $130,000 | 95000 130000 - -
    en | The salary range for this sales position is $50,000 - $60,000 | 50000 60000 - -
    en | The hourly pay for this Project Coordinator is $28.00 | 28 28 - hour
    en | $18/hr. - $21/hr. | 18 21 - hour
    en | Springfield MO 65802. Pay $20 hourly | 20 20 USD hour
    en | We offer $5,250 a year in tuition assistance | -
    en | We offer a $100 monthly wellness stipend | -
    en | Manage accounts of $50K-$250K | -
    en | Up to £65,000 + 10% bonus | - 65000 GBP -
    en | Pay rate: 4-£11.20 | 11.2 11.2 GBP -
    en | Sales Agents $450/wk | 450 450 - week
    en | $1,900+ USD monthly | 1900 1900 USD month
    en | Band 2 leavers repay a £12 admin fee | -
    en | Lowest: $19.00 ¶ Max Hiring Rate $21.00 | 19 21 - -
    en | Pay: $25 hourly. We follow federal, state and local law | 25 25 USD hour
    es | Fondo de ahorro de $500 mensuales | -
    es | Sueldo $700.000 imponible | 700000 700000 CLP -
    es | Sueldo $12,000, León, Gto. | 12000 12000 MXN -
""")
def test_salary(lang, text, value):
    assert read("salary", text, lang) == value


@table("""
    es | Escolaridad: Preparatoria terminada | secondary
    es | Escolaridad mínima secundaria | secondary
    es | Prepa o carrera técnica | secondary
    es | Licenciatura en Contaduría o afín (titulado o pasante) | bachelor
    es | TSU o Ingeniería en Mecatrónica | vocational
    es | Requisitos:¶- Ing. Industrial o afín | bachelor
    es | Lic. en Administración | bachelor
    es | Educación mínima: Educación media superior -Bachillerato General | secondary
    es | Educación mínima: Educación superior - Licenciatura | bachelor
    es | Educación mínima: Universidad / Carrera tecnológica | vocational
    es | Educación mínima: Universidad / Carrera Profesional | bachelor
    es | Educación mínima: Bachillerato / Educación Media | secondary
    es | Educación mínima: Técnico | vocational
    es | Educación mínima: Universitario | bachelor
    es | Educación mínima: Terciario | vocational
    es | Educación mínima: Educación Básica Primaria | none
    es | Empresa de Cali requiere técnico o tecnólogo en logística | vocational
    es | Se requiere profesional en Psicología con tarjeta vigente | bachelor
    es | Buscamos un profesional en ventas con mucha energía | -
    es | Empresa del sector requiere ingeniero de sistemas graduado | bachelor
    es | Ser bachiller | secondary
    es | Bachillerato en Humanidades, para Madrid | secondary
    es | Taller de Córdoba. Formación Profesional en Electricidad | vocational
    es | Taller de Guadalajara, Jalisco. Formación profesional en Derecho | bachelor
    es | Profesional en Contaduría Pública, con especialización | bachelor
    es | Buscamos Ingeniero Industrial o carreras afines | bachelor
    es | Bachiller en Comercio, residir en Panamá | secondary
    es | Título de tercer nivel en Finanzas | bachelor
    es | Experiencia profesional en administración | -
    es | Bachiller, técnico o tecnólogo en áreas comerciales | secondary
    es | Bachiller o titulado de Contabilidad | bachelor
    es | Grado de bachiller. Residir en Lima | bachelor
    es | Egresado técnico o universitario de Administración | vocational
    es | Secundario completo (excluyente) | secondary
    es | Estudiante avanzado o graduado de Ciencias Económicas | bachelor
    es | Técnico electromecánico recibido | vocational
    es | Enseñanza media completa | secondary
    es | 4° medio rendido | secondary
    es | Título de Técnico en Enfermería de Nivel Superior | vocational
    es | Título profesional de Ingeniero Comercial | bachelor
    es | Título de Enfermera | bachelor
    es | Graduado a nivel diversificado | secondary
    es | Perito contador | secondary
    es | Pensum cerrado en Auditoría | bachelor
    es | Bachiller en educación media | secondary
    es | Noveno año aprobado | secondary
    es | Estudios mínimos¶Educación Secundaria Obligatoria | secondary
    es | Estudios mínimos¶Grado | bachelor
    es | Estudios mínimos: Sin estudios | none
    es | CFGS en Administración o Grado en ADE | vocational
    es | Grado en Psicología y Máster en PRL | master
    es | Licenciatura en Biología. Deseable maestría | bachelor
    es | Licenciatura en Biología, preferentemente con maestría | bachelor
    es | Doctorado en Física | doctorate
    es | SE REQUIERE GRADO EN FISIOTERAPIA VALORABLE EXPERIENCIA | bachelor
    es | Ingeniería o técnico superior en Mecánica o afín | vocational
    es | Se valorará:¶- FP de comercio | -
    es | Dar clases a alumnos de ESO y Bachillerato | -
    es | Licenciado en Educación Secundaria | bachelor
    es | Alto grado de compromiso. Soporte técnico en tienda. Scrum Master | -
    es | Becas para estudiar tu licenciatura | -
    es | Educación mínima: Universitaria / I.P. / C.F.T. | vocational
    es | Estudiante de últimos semestres de Contaduría Pública | bachelor
    es | Escolaridad: Indistinta | none
    es | Estudios: Lic. Mercadotecnia, Comunicación o afín | bachelor
    es | Universidad completa | bachelor
    ca | Cal tenir el graduat en ESO | secondary
    ca | Requisits: cicle formatiu de grau superior | vocational
    ca | Grau en Infermeria | bachelor
    en | High school diploma or GED required; Associate's degree preferred | secondary
    en | Bachelor's degree or equivalent experience | bachelor
    en | Degree or equivalent experience | bachelor
    en | Bachelor's degree in Finance or a related field preferred | -
    en | Bachelor's degree, preferably in Finance | bachelor
    en | BS in Computer Science (MS preferred) | bachelor
    en | MS or PhD in Statistics | master
    en | Ph.D. in Chemistry | doctorate
    en | Support for BSc and MSc study | -
    en | A degree or a postgraduate diploma in Therapy is required | bachelor
    en | An opportunity to join us, for someone with an MSc | master
    en | High school diploma¶Preferred experience¶Kitchens | secondary
    en | Bachelor's degree - preferred | -
    en | Bachelor's degree in Law or Finance, advanced degrees preferred | bachelor
    en | Associate degree in Nursing (ADN), BSN preferred | vocational
    en | 5 GCSEs including Maths and English | secondary
    en | NVQ Level 3 or equivalent | vocational
    en | Level 3 qualification in childcare | vocational
    en | A 2:1 degree in any subject | bachelor
    en | You will work towards an NVQ Level 2 | -
    en | A high degree of accuracy in MS Excel, and master data | -
    en | Teach high school students | -
    en | Preferred qualifications:¶- Master's degree | -
    en | Education:¶Associate (Required) | vocational
    en | Education:¶Certificate of Higher Education (required) | vocational
    en | Equivalent to completion of the twelfth grade and one year of maintenance experience | secondary
    en | BA Degree in Accounting | bachelor
    en | A degree is not required | none
    en | Level 3 in Childcare or equivalent | vocational
    en | J.D. from an accredited law school | doctorate
    en | Desired Skills and Experience¶Degree in Botany | bachelor
    en | Graduation from an accredited four-year college | bachelor
    es | Convenios para estudiar licenciatura o maestría | -
""")
def test_education(lang, text, value):
    assert read("education", text, lang) == value


@table("""
    es | Experiencia: 6 meses a 1 año en ventas | 0.5
    es | Experiencia mínima de un (1) año | 1
    es | Contrato de 6 meses¶Experiencia en ventas | -
    es | Mayores de 18 años - Experiencia en caja | -
    es | Deseable: inglés¶1 año de experiencia | 1
    es | Carnet de conducir y experiencia de 12 meses | 1
    es | Experiencia al menos de 6 meses | 0.5
    es | Carpintero para empresa de Getafe con 3 años de experiencia | 3
    es | 3 años en puesto similar | 3
    es | Experiencia mínima¶Al menos 2 años | 2
    es | Experiencia mínima¶No Requerida | 0
    es | Experiencia:¶- Mínimo 3 años en el cargo | 3
    es | Año y medio de experiencia | 1.5
    es | Experiencia no menor a 02 años | 2
    es | Experiencia mayor a 4 años en minería | 4
    es | Mínimo 2 años en puestos similares | 2
    es | Menos de 1 año de experiencia | 0
    es | Experiencia general de 5 años, específica de 2 años | 5
    es | Edad: 25 a 40 años, con experiencia en caja | -
    es | Hombre o mujer de 18 a 45 años con experiencia de 1 año | 1
    es | Con experiencia en ventas, entre 18 y 35 años | -
    es | Con o sin experiencia | 0
    es | No necesitas experiencia, nosotros te capacitamos | 0
    es | Abstenerse personas sin experiencia | -
    es | Somos una empresa con 8 años de experiencia | -
    es | Empresa con más de 15 años de experiencia busca cajero con 1 año de experiencia | 1
    es | Contrato de 6 meses, con experiencia en almacén | -
    es | Deseable 1 año de experiencia | -
    es | 2 años de experiencia, de preferencia en retail | 2
    es | Contar con 2 años o más en el área de cobranza | 2
    es | Sexo indistinto, 25 a 45 años, licenciatura, 3 años en el puesto | 3
    es | Años de experiencia: 2¶Nivel de estudios: Profesional | 2
    es | Meses de experiencia: 6 | 0.5
    es | Mínimo 1 año certificado en el cargo | 1
    ca | Experiència mínima de dos anys | 2
    ca | No cal experiència | 0
    ca | Empresa amb més de 30 anys d'experiència | -
    en | 3-5 years of relevant experience | 3
    en | A minimum of 5 years .NET experience | 5
    en | Children aged 2-5 years in our nursery | -
    en | Minimum of two (2) years in a similar role | 2
    en | At least a year of retail experience | 1
    en | Experience:¶Forklift: 1 year (Required) | 1
    en | 7+ years in software, including 2+ years leading teams | 7
    en | Bachelor's degree and 4 years of experience, or Master's and 2 years of experience | 2
    en | 2 years' experience required, 5 preferred | 2
    en | 2+ years of experience preferred | -
    en | No prior experience necessary | 0
    en | Previous experience is desirable but not essential | 0
    en | SAP experience is not essential | -
    en | Must be at least 18 years old with experience of tills | -
    en | With over 15 years of experience, we lead the market | -
    en | A 12 month contract for someone with payroll experience | -
    en | Experience within the last 3 years | -
    en | 4 year degree and sales experience | -
    en | Degree-qualified in Civil Engineering with 3+ years' PQE | 3
    en | Years of experience: 5+ | 5
    en | Typically requires 8 years of related work | 8
    en | Entry level, no experience | 0
    en | Experience counts for study on a year for year basis | -
    en | Two years of experience for every year of college | -
""")
def test_experience(lang, text, value):
    assert read("experience_years", text, lang) == value


@table("""
    es | Modalidad: 100% presencial | onsite
    es | Lugar de trabajo: Empleo presencial | onsite
    es | Trabajo presencial en Quito | onsite
    es | El trabajo es de forma presencial | onsite
    es | Esquema híbrido (3x2) | hybrid
    es | Presencial y remoto | hybrid
    es | 3 días presenciales | hybrid
    es | 60% teletrabajo | hybrid
    es | Presencial, con 2 días de home office | hybrid
    es | Trabajo 100% remoto | remote
    es | Home office | remote
    es | ^Desarrollador Java (Remoto)¶Únete al equipo. | remote
    es | Atención telefónica y presencial. Soporte remoto a usuarios | -
    es | Sin posibilidad de teletrabajo | onsite
    es | Oficina en Av. Reforma 222 | -
    es | Modalidad 3x2 (3 días en oficina y 2 home) | hybrid
    es | Modalidad de trabajo: En oficina | onsite
    es | No es remoto | onsite
    es | Disponibilidad para trabajar presencial en Santa Fe | onsite
    es | Disponibilidad para laborar de manera híbrida | hybrid
    es | Remoto LATAM | remote
    es | Modalidad: Teletrabajo suplementario | hybrid
    es | Labor presencial en Bogotá | onsite
    es | Asistencia presencial a oficina 2 veces por semana | hybrid
    es | Presencial en Zapopan | onsite
    ca | Modalitat híbrida | hybrid
    ca | Feina presencial a Reus | onsite
    en | Work Location: In person | onsite
    en | Work Location: Hybrid remote in Leeds | hybrid
    en | This is a fully remote position | remote
    en | This role is not remote | onsite
    en | You will be in the office 5 days a week | onsite
    en | Hybrid working, 3 days a week in the office | hybrid
    en | We work on a hybrid basis | hybrid
    en | Location: London (Hybrid) | hybrid
    en | ^Remote Bookkeeper¶Join us. | remote
    en | Free on-site parking and remote desktop support | -
    en | Experience with remote work tools | -
    en | Work Remotely¶No | onsite
    en | This position is not eligible for remote work | onsite
    en | Remote work is not available for this role | onsite
    en | Onsite/Remote: Remote | remote
    en | You will be in the office Tuesday to Thursday and at home the rest of the week | hybrid
    en | We expect three days per week in our London office | hybrid
    en | Telework eligible up to two days a week | hybrid
    en | Teach in classroom, hybrid, and online formats | -
    en | This position is virtual and open to residents of any state | remote
    en | ^Virtual Math Teacher¶Join us. | remote
    en | ^Online English Tutor¶Join us. | remote
    en | Provide onsite support to our clients and office-based procedures | -
    en | This is an on-campus position | onsite
    en | Onsite Monday - Friday | onsite
    en | This role requires you to be in the office full time | onsite
    en | Home based with travel to clients | remote
    en | Benefits:¶Work from home¶Company pension¶Work Location: In person | onsite
    en | Site based role | onsite
    en | Work from home when needed | -
    en | Some of us work from home | -
    en | Our hybrid work model brings us together | hybrid
    en | Not a remote or hybrid position | onsite
    en | No remote work | onsite
    en | Work from home on Fridays | hybrid
""")
def test_workplace(lang, text, value):
    assert read("workplace", text, lang) == value


@table("""
    es | Contrato a término indefinido | permanent
    es | Contrato por tiempo indeterminado | permanent
    es | Contratación de planta | permanent
    es | Tipo de puesto: Tiempo completo, Por tiempo indeterminado | permanent
    es | Contratación efectiva en relación de dependencia | permanent
    es | Contrato de obra o labor | temporary
    es | Contrato a término fijo | temporary
    es | Tipo de contrato: Fijo. Bogotá | temporary
    es | Tipo de contrato: Fijo. Madrid | permanent
    es | Contrato fijo por 6 meses | temporary
    es | Contrato a plazo fijo con posibilidad de indefinido | temporary
    es | Contrato inicial de 3 meses y luego indefinido | temporary
    es | Trabajo por temporada | temporary
    es | Contrato por prestación de servicios | freelance
    es | Tipo de contrato: Prestación de servicios | freelance
    es | Pago por honorarios | freelance
    es | Imprescindible ser autónomo | freelance
    es | Contrato de aprendizaje | internship
    es | ^Practicante de Marketing¶Únete al equipo. | internship
    es | Empresa de trabajo temporal dedicada a la prestación de servicios | -
    es | Persona autónoma, con buenas prácticas. Sueldo fijo | -
    es | Posibilidad de contrato indefinido | -
    es | Contrato por Inicio o Incremento de Actividad¶Tiempo parcial | temporary
    es | Contrato por Necesidades del Mercado | temporary
    es | Honorarios: $3.500.000 mensuales, contrato OPS, Barranquilla | freelance
    es | Contratación directa y efectiva por la empresa | permanent
    es | Proyecto de 6 meses con posibilidad de extensión | temporary
    es | Tipo de empleo¶Prácticas | internship
    es | Trabajo efectivo, en relación de dependencia | permanent
    es | Pago por RxH | freelance
    es | Contratación por temporal | temporary
    ca | Contracte indefinit | permanent
    ca | Contracte de substitució | temporary
    en | Job Types: Full-time, Permanent | permanent
    en | 12-month fixed-term contract | temporary
    en | Job Type: Contract | temporary
    en | W2 contract | temporary
    en | Temporary role with the potential to become permanent | temporary
    en | This is a 1099 independent contractor position | freelance
    en | ^Summer Intern¶Join us. | internship
    en | Must be a permanent resident. Review contract terms and supervise interns | -
    en | Job Types: Full-time, Part-time, Contract¶Pay: From $24.00 per hour | temporary
    es | Tipo de puesto: Medio tiempo, Prácticas profesionales | internship
    es | Elaborar contratos de prestación de servicios | -
""")
def test_contract(lang, text, value):
    assert read("contract", text, lang) == value


@table("""
    es | Tiempo completo | full
    es | Medio tiempo | part
    es | Incorporación lo antes posible Jornada: completa | full
    es | Con posibilidad de prórroga, jornada completa | full
    es | Part time fines de semana | part
    es | Jornada de 44 horas | full
    es | 46 horas semanales | full
    es | De lunes a sábado, 48 horas | full
    es | Curso de 40 horas | -
    es | 20 h/semana | part
    es | 35 horas a la semana | full
    es | Jornada completa o parcial | either
    es | Full time y part time | either
    es | Media jornada con posibilidad de jornada completa | part
    es | Horario de 9 a 18 horas. Curso de 20 horas | -
    es | Horas previstas: 48 por semana | full
    es | Contrato civil por prestación de servicios¶Por Horas | part
    ca | Mitja jornada | part
    ca | 37,5 hores setmanals | full
    en | Full-time | full
    en | 22.5 hours per week | part
    en | 37.5 hrs/week | full
    en | Monday to Friday, 40 hours | full
    en | 0.6 WTE | part
    en | Full-time and part-time positions | either
    en | Job Types: Full-time, Part-time | either
    en | Part-time, 20 hours. Health cover for full-time employees | part
    en | 2 years of full-time experience | -
    en | Expected hours: 20 – 25 per week | part
    en | Expected hours: No less than 40 per week | full
    en | 16 hours over 3 days per week | part
    en | Employees who work 30 hours per week qualify for medical cover | -
    en | Job type:¶Full-time¶Experience level:¶Senior | full
    en | Full-time¶Benefits¶Dental | full
    en | Targeted Pay Range: $16.00 - $22.00. Part-time teammates get paid sick leave | -
    en | Schedule: Full Time Days | full
    en | FTE: 0.9 | part
    en | Each full-time hire gets a bicycle | -
    en | Be authorized to work in Ohio on a full-time basis | -
""")
def test_hours(lang, text, value):
    assert read("hours", text, lang) == value
