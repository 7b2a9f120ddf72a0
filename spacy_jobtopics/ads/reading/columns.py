"""Choosing the text, title, date and id columns by their usual Spanish and English names."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError
from ...text.noise import mask_contacts
from .cells import column_key

# Keys as `column_key` gives them, best first.
_TEXT = [
    "jobdescription",
    "descripciondelpuesto",
    "descripcionpuesto",
    "descripciondelaoferta",
    "descripcionoferta",
    "descripciondelempleo",
    "descripcionempleo",
    "descripciondeltrabajo",
    "descripciondelcargo",
    "descripciondelavacante",
    "fulldescription",
    "description",
    "descripcion",
    "descripcio",
    "descriptiontext",
    "descriptionhtml",
    "jobdesc",
    "jobtext",
    "adtext",
    "fulltext",
    "text",
    "texto",
    "textodelanuncio",
    "textooferta",
    "body",
    "cuerpo",
    "content",
    "contenido",
    "details",
    "detalle",
    "detalles",
    "desc",
    "jobdetails",
    "anuncio",
    "aviso",
    "jobsummary",
    "summary",
    "resumen",
    "html",
]
_TITLE = [
    "jobtitle",
    "titulodelpuesto",
    "titulopuesto",
    "titulodelaoferta",
    "titulooferta",
    "title",
    "titulo",
    "titol",
    "puesto",
    "puestodetrabajo",
    "nombredelpuesto",
    "nombrepuesto",
    "cargo",
    "position",
    "positiontitle",
    "positionname",
    "jobname",
    "vacante",
    "vacancy",
    "role",
    "headline",
    "oferta",
    "empleo",
    "job",
    "name",
    "nombre",
]
_DATE = [
    "dateposted",
    "posteddate",
    "postingdate",
    "postdate",
    "publicationdate",
    "publisheddate",
    "datepublished",
    "publishdate",
    "fechadepublicacion",
    "fechapublicacion",
    "postedat",
    "postedon",
    "publishedat",
    "publishedon",
    "date",
    "fecha",
    "posted",
    "published",
    "publicado",
    "publicada",
    "fechaoferta",
    "fechaalta",
    "fechadealta",
    "listedtime",
    "listedat",
    "createdat",
    "created",
    "datecreated",
    "fechadecreacion",
    "fechacreacion",
    "timestamp",
    "datetime",
    "scrapedat",
    "datescraped",
    "crawltimestamp",
]
_ID = [
    "id",
    "jobid",
    "adid",
    "postingid",
    "offerid",
    "idoferta",
    "idanuncio",
    "idempleo",
    "uniqid",
    "uuid",
    "identifier",
    "identificador",
]
# Parts of an ad that some sites keep apart from the description, and the heading that each gets.
_SECTIONS = {
    **dict.fromkeys(("funciones", "tareas", "responsabilidades"), "Funciones"),
    **dict.fromkeys(
        ("requisitos", "requisitosminimos", "requisitosdeseados", "requerimientos"), "Requisitos"
    ),
    **dict.fromkeys(("conocimientos", "habilidades", "competencias"), "Conocimientos"),
    **dict.fromkeys(("responsibilities", "duties", "jobresponsibilities"), "Responsibilities"),
    **dict.fromkeys(("requirements", "jobrequirements", "qualifications", "skills"), "Requirements"),
    **dict.fromkeys(("educationrequirements", "experiencerequirements"), "Requirements"),
}
TEXT_WEIGHT = 3
_OTHER_THINGS = ("compan", "empresa", "employer", "organi", "salar", "benefi", "locat", "categor")


class Columns(NamedTuple):
    """The columns that were used for `source`, and for any later source with the same ones."""

    source: str
    text: tuple[str, ...]
    title: str | None
    date: str | None
    id: str | None


class Wanted(NamedTuple):
    """The columns that the user named."""

    text: tuple[str, ...] = ()
    title: str | None = None
    date: str | None = None
    id: str | None = None
    groups: tuple[str, ...] = ()
    others: bool = False

    def options(self) -> list[tuple[str, str]]:
        """(option, column) for each name."""
        single = {"--title-column": self.title, "--date-column": self.date, "--id-column": self.id}
        return [
            *(("--text-column", name) for name in self.text),
            *((option, name) for option, name in single.items() if name),
            *(("--group-by", name) for name in self.groups),
        ]

    def text_keys(self) -> frozenset[str]:
        return frozenset(column_key(name.rpartition(".")[2]) for name in self.text or _TEXT)

    def header_keys(self) -> dict[str, int]:
        """The names that mark a header row, with their weights."""
        named = (column_key(name) for _, name in self.options())
        others = dict.fromkeys((*named, *_TITLE, *_DATE, *_ID, *_SECTIONS), 1)
        return others | dict.fromkeys(self.text_keys(), TEXT_WEIGHT)


def choose_columns(names: Sequence[str], wanted: Wanted, source: str) -> Columns:
    """`text` is empty if no column will do."""
    if wanted.text:
        text = tuple(dict.fromkeys(found for name in wanted.text if (found := find_column(names, name))))
    else:
        main = _usual(names, _TEXT) or _described(names, source)
        sections = (name for name in names if column_key(name) in _SECTIONS)
        text = (main, *sections) if main else tuple(sections)
    # `job.title` goes with `job.description`; `company.name` does not.
    parent = text[0].rpartition(".")[0] if text else ""
    beside = [name for name in names if name.rpartition(".")[0] in ("", parent) and name not in text]
    title, date, identifier = (
        find_column(names, name) if name else _usual(beside, usual)
        for name, usual in ((wanted.title, _TITLE), (wanted.date, _DATE), (wanted.id, _ID))
    )
    return Columns(source, text, title, date, identifier)


def find_column(names: Sequence[str], name: str) -> str | None:
    """The column that a user means, in any spelling; for nested fields, also by one end of the path."""
    if name in names:
        return name
    key = column_key(name)
    for matches in (
        lambda other: column_key(other) == key,
        lambda other: column_key(other) == key + "name",
        lambda other: column_key(other.rpartition(".")[2]) == key,
    ):
        if found := next(filter(matches, names), None):
            return found
    return None


def heading(name: str) -> str:
    """The line that goes above a column's text, so that its section is known."""
    section = _SECTIONS.get(column_key(name))
    return f"{section}:\n" if section else ""


def listing(names: Sequence[str]) -> str:
    shown = ", ".join(repr(mask_contacts(name[:200])[:40]) for name in names[:40])
    return f"{shown}, ..." if len(names) > 40 else shown or "none"


def _usual(names: Sequence[str], usual: list[str]) -> str | None:
    ranked = []
    for position, name in enumerate(names):
        parent, _, field = name.rpartition(".")
        if (key := column_key(name)) in usual:
            ranked.append((0, usual.index(key), position))
        elif (key := column_key(field)) in usual and not _is_other_thing(parent):
            ranked.append((name.count("."), usual.index(key), position))
    return names[min(ranked)[2]] if ranked else None


def _is_other_thing(name: str) -> bool:
    return any(thing in column_key(name) for thing in _OTHER_THINGS)


def _described(names: Sequence[str], source: str) -> str | None:
    """A column such as `description_clean`, if it is the only one."""
    found = [name for name in names if "descrip" in column_key(name) and not _is_other_thing(name)]
    if len(found) > 1:
        raise InputError(
            f"Cannot tell which column of {source} holds the ads: {listing(found)}. "
            "Name it with --text-column."
        )
    return found[0] if found else None
