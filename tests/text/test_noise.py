import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_jobtopics.text.noise import find_noise, mask_contacts

EMAILS = """rrhh@example.com | RRHH@EXAMPLE.COM.PE | ana.o'neil+jobs@mail.example.co.uk | selección@example.es
    | jobs(at)example.com | jobs [at] example [dot] com | jobs AT example DOT com | jobs_at_example.com
    | jobs {@} example.com | rrhh arroba example punto es | rrhh(Arroba)example.es | rrhh @ example.es
    | rrhh @example.es | rrhh@example . com | rrhh@example,com | rrhh@example. es | jobs%40example.com
    | ejemplo@gmailcom | ejemplo at gmail.com | ejemplo.gmail.com | ejemplo?hotmail.com
    | 600000000@example.com"""
PHONES = """+34 600 000 000 | +34600000000 | (+34) 600 00 00 00 | 0034 600 000 000 | 600000000 | 600.000.000
    | 91 000 00 00 | 91.000.00.00 | 900-000000 | 976/000000 | 6 0 0 0 0 0 0 0 0 | 600 - 000 - 000
    | 020 7946 0000 | +44 (0)20 7946 0000 | 01632 960000 | 07700\xa0900000 | (555) 555-0100 | 555.555.0100
    | 1-800-555-0100 | 555\u2011555\u20110100 | +52 1 55 0000 0000 | +54 9 11 0000-0000
    | (01) 400-0001 | 400-0001"""
CONTACTS = [
    (text.strip(), label)
    for label, texts in (("EMAIL", EMAILS), ("PHONE", PHONES))
    for text in texts.split("|")
]


def found(text):
    return [(text[start:end], label) for start, end, label in find_noise(text)]


@pytest.mark.parametrize(
    ("label", "pieces"),
    [
        (
            "MONEY",
            "S/. 2,500.00|1.800 € brutos|£28,050 - £36,644|$40k|US$ 900|1.178¤|GBP9.50|22.000-26.000 euros",
        ),
        ("MONEY", "$1.500.000 - 2.000.000|18 000 €|$170,000—$210,000|1500 nuevos soles"),
        ("HOUR", "8:30am-6pm|L-V 9 a 18h|14.00-22.00 HORAS|07:50H - 09:20H|5 PM"),
        ("DATE", "3 de mayo de 2025|12/05/25|2025-05-12|May 3rd, 2025|22nd November 2020|ENERO 2026"),
        ("URL", "careers.example.com/jobs|https://example.es/a?b=1|WWW.EXAMPLE.ES|example.org"),
        ("NUMBER", "3|37.5|33 %|1,400"),
        ("EMAIL", "[EMAIL]"),
    ],
)
def test_noise_is_found_and_only_contacts_are_masked(label, pieces):
    for piece in pieces.split("|"):
        text = f"İ: {piece}. Fin"
        assert found(text) == [(piece, label)]
        assert mask_contacts(text) == text


@pytest.mark.parametrize(("contact", "label"), CONTACTS)
@pytest.mark.parametrize("frame", ["{}", "Write to {}, please", "CV:{}.Se ofrece", "Fin\n{}\nFin"])
def test_contacts(contact, label, frame):
    assert found(frame.format(contact)) == [(contact, label)]
    assert mask_contacts(frame.format(contact)) == frame.format(f"[{label}]")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Tlf600000000o611111111", "Tlf[PHONE]o[PHONE]"),
        ("Telf.: 4000000 / 4000001 y 2222-3333", "Telf.: [PHONE] / [PHONE] y [PHONE]"),
        ("600 000 000 611 111 111", "[PHONE] [PHONE]"),
        ("600000000,611111111", "[PHONE],[PHONE]"),
        ("Phone: 020 7946\n0000", "Phone: [PHONE]"),
        ("Office 020 7946 0000", "Office [PHONE]"),
        ("1.200 € 600000000", "1.200 € [PHONE]"),
        ("£9.50 - 020 7946 0000", "£9.50 - [PHONE]"),
        ("600 000 000 - 1200 euros", "[PHONE] - 1200 euros"),
        ("a las 9:00 - 600000000", "a las 9:00 - [PHONE]"),
        ("https://wa.me/5215500000000", "https://wa.me/[PHONE]"),
        ("mailto:a@example.com;b@example.com", "mailto:[EMAIL];[EMAIL]"),
        ("rrhh@example.comRequisitos", "[EMAIL]Requisitos"),
    ],
)
def test_contacts_among_other_things(text, masked):
    assert mask_contacts(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "Salario 22000-24000, 18005 - 19337, 18,005-19,337 o 1.500.000 - 2.000.000",
        "al mes 2081.52-2163.84 y 14 pagas + 1.200.000",
        "curso 2023-2024 2025, oferta 09-2025-24924, código 092025021183",
        "ISO 9001 14001 45001",
        "ENFERMER@ RESIDENCIA.CONTRATO, candidat@s.Se ofrece, Cl@ve.Es",
        "Apply at careers.example.com or at the desk. We use Gmail.",
    ],
)
def test_no_contact(text):
    assert mask_contacts(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "C++, C#, R, .NET, S3, ISO 9001",
        "Node.js, asp.net/C#",
        "Office 365",
        "ISO 9001:2015, 14001 y 45001",
        "B2",
    ],
)
def test_names_are_no_noise(text):
    assert found(text) == []


PIECES = [
    *"0169 .,-+/:()@\n€$",
    "00",
    "600",
    "2025",
    "tel",
    "at",
    " dot ",
    "www.",
    ".com",
    "gmail",
    "iso",
    "de",
    "mayo",
    "h",
    "İ",
]
hostile = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@settings(max_examples=300)
@given(hostile | st.text())
def test_pieces_are_ordered_and_apart(text):
    position = 0
    for start, end, _ in find_noise(text):
        assert position <= start < end <= len(text)
        position = end


@settings(max_examples=300)
@given(hostile, hostile)
def test_an_address_survives_no_context(before, after):
    assert "zq" not in mask_contacts(f"{before}zq@zqhost.org{after}")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Enviar HV al 573000000001", "Enviar HV al [PHONE]"),
        ("WhatsApp 7000-0001", "WhatsApp [PHONE]"),
        ("PBX 7000001", "PBX [PHONE]"),
        ("98765-43210", "[PHONE]"),
        ("011 15 4000-0001", "[PHONE]"),
        ("𝟔𝟎𝟎 𝟎𝟎𝟎 𝟎𝟎𝟏 𝗦𝗤𝗟", "[PHONE] 𝗦𝗤𝗟"),
        ("６００ ０００ ００１ o rrhh＠example.com", "[PHONE] o [EMAIL]"),
        ("Write to jobs at example.com.", "Write to [EMAIL]."),
        ("ana.ruiz at example.co.uk", "[EMAIL]"),
        ("jobs(a)example.com", "[EMAIL]"),
        ("Inglés B2 600 000 001", "Inglés B2 [PHONE]"),
        ("Ring us and ask for Zebedee.", "Ring us and ask for [PERSON]."),
        ("Ask for Jane Smith in Human Resources", "Ask for [PERSON] in Human Resources"),
        ("Please contact Dr. Ngozi Okafor-Hale, Matron", "Please contact [PERSON], Matron"),
        ("Contact Tamsin McVey or Peter Vane on 020 7946 0000", "Contact [PERSON] or [PERSON] on [PHONE]"),
        ("Contactar con Xiomara Quispe de la Torre para más datos", "Contactar con [PERSON] para más datos"),
        ("PREGUNTAR POR MARÍA LÓPEZ DE LUNES A VIERNES", "PREGUNTAR POR [PERSON] DE LUNES A VIERNES"),
        ("Preguntar por la Sra. Olmedo.Se ofrece", "Preguntar por la [PERSON].Se ofrece"),
        ("Llamar al 600 000 000 (Marta)", "Llamar al [PHONE] ([PERSON])"),
        ("Demaneu per en Jordi", "Demaneu per en [PERSON]"),
    ],
)
def test_contact_lines_are_masked_whole(text, masked):
    assert mask_contacts(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "Siemens S7 300 400 1200",
        "Soldadura 111 135 141",
        "Normas 9001 14001",
        "Salario 100.000.000",
        "Presupuesto anual de 650.000.000",
        "Skilled at Outlook. Good with Excel",
        "desarrollador@ ASP.NET",
        "Apply at example.com or see jobs at example.com/list",
        "ingeniero(a) civil",
        "We ask for Python and Microsoft Office",
        "Please contact Human Resources. Contact Centre Agent.",
        "CONTACTAR CON CLIENTES Y PROVEEDORES. Contacto con Grandes Cuentas",
        "Atención al Cliente en Santa Marta",
    ],
)
def test_real_content_is_left_alone(text):
    assert mask_contacts(text) == text


def test_a_masked_name_is_noise():
    assert found("Ask for [PERSON]") == [("[PERSON]", "PERSON")]
