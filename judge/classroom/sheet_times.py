"""Times as Moodle and spreadsheets write them: in the teacher's language, often with no zone."""

import re
import unicodedata
from datetime import datetime, tzinfo

# Only names that mean the same month in every language: `listopada` is October in Croatian and
# November in Polish.
_MONTHS = (
    "january januar janner janvier enero gennaio janeiro januari gener xaneiro",
    "february februar fevrier febrero febbraio fevereiro februari febrer febreiro",
    "march marz mars marzo marco maart marts",
    "april avril abril aprile",
    "may mai mayo maggio maio mei maig maj",
    "june juni juin junio giugno junho juny xuno",
    "july juli juillet julio luglio julho juliol xullo",
    "august aout agosto augustus agost augusti",
    "september septembre septiembre settembre setembro setembre",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro desembre decembro desember",
)
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)", r"(?P<month>[a-z]{3,})\.?", r"(?P<year>20\d\d)"
_DATES = (
    rf"(?:\D+ )?{_DAY}\.? (?:de |d\W)?{_MONTH} (?:del? )?{_YEAR}",
    rf"(?:\D+ )?{_MONTH} {_DAY},? {_YEAR}",
    rf"(?:\D+ )?{_DAY}\. ?(?P<month>\d\d?)\. ?{_YEAR}",  # with points, the day is always first
    rf"\D*{_YEAR}[-/年] ?(?P<month>\d\d?)[-/月] ?{_DAY}(?:日 ?\(?(?:.曜日|星期.)?\)?)?",
)
_CLOCK = (
    r",? (?:at |as? |um |kl\.? )?(?P<hour>\d\d?)[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r"(?: ?(?P<half>[ap])\.? ?m\.?| uhr)?"
)
_ISO = re.compile(r"\D*(\d{4}-?\d\d-?\d\d[T ]\d\d[\d:.,]*) ?(Z|UTC|[-+][\d:]+)?", re.IGNORECASE)
_REMEDY = "write it like 2026-03-09T14:05+01:00"


def read_time(text: str, zone: tzinfo | None) -> datetime:
    """The one moment that the text can mean. Otherwise a ValueError says why there is none."""
    iso = _ISO.fullmatch(text)
    written = iso and "".join(iso.groups("")).upper().replace("UTC", "Z")
    local = datetime.fromisoformat(written) if written else _local(text)
    if local.tzinfo:
        return local
    if zone is None:
        raise ValueError(f"it has no zone: set `timezone` in the assignment file, or {_REMEDY}")
    time = local.replace(tzinfo=zone)
    if time.utcoffset() != time.replace(fold=1).utcoffset():
        raise ValueError(f"the clocks were changed in that hour: {_REMEDY}")
    return time


def _local(text: str) -> datetime:
    letters = unicodedata.normalize("NFKD", text.lower())
    plain = " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
    for date in _DATES:
        if (found := re.fullmatch(date + _CLOCK, plain)) and (month := _month(found["month"])):
            hour = int(found["hour"])
            if found["half"] and hour <= 12:
                hour = hour % 12 + 12 * (found["half"] == "p")
            year, day, minute = int(found["year"]), int(found["day"]), int(found["minute"])
            return datetime(year, month, day, hour, minute, int(found["second"] or 0))
    raise ValueError(f"it cannot be read for certain: {_REMEDY}")


def _month(word: str) -> int | None:
    """Also from a short form, where only one month begins so."""
    if word.isdigit():
        return int(word)
    months = [month for month, names in enumerate(_MONTHS, 1) if f" {word}" in f" {names}"]
    return months[0] if len(months) == 1 else None
