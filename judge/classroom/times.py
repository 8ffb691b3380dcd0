"""Reads times as teachers, Moodle and spreadsheets write them, and spells them out in messages.

A time that is read has a fixed offset, so that sums and differences are in real hours.
"""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from judge.text import brief, count, cut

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
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_MONTH, _YEAR = r"(?P<month>[a-z]{3,})\.?", r"(?P<year>20\d\d)"
_DATES = (
    rf"(?:\D+ )?{_DAY}\.?[ -](?:de |d\W|of )?{_MONTH},?[ -](?:del? )?{_YEAR}",
    rf"(?:\D+ )?{_MONTH} {_DAY},? {_YEAR}",
    rf"(?:\D+ )?{_DAY}\. ?(?P<month>\d\d?)\. ?{_YEAR}",  # with points, the day is always first
    rf"(?:\D+ )?{_DAY}(?P<either>[-/])(?P<month>\d\d?)[-/]{_YEAR}",  # or else the month is first
    rf"\D*{_YEAR}[-/.年] ?(?P<month>\d\d?)[-/.月] ?{_DAY}\.?(?:日 ?\(?(?:.曜日|星期.)?\)?)?",
)
_CLOCK = (
    r",? (?:at |as? |um |kl\.? )?(?P<hour>\d\d?)"
    r"(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?|(?= ?[ap]\.? ?m| uhr))"
    r"(?: ?(?P<half>[ap])\.? ?m\.?| uhr)?(?: ?(?P<offset>z|utc|[-+]\d\d(?::?\d\d)?))?"
)
# In ISO 8601, `18.30` would be a fraction of the hour, which nobody who types it means.
_ISO = re.compile(
    r"\D*((?:19|2\d)\d\d-?\d\d-?\d\d"
    r"(?:[T ](?!24)\d\d:?\d\d(?::?\d\d(?:[.,]\d+)?)?|T\d\d))"
    r" ?(Z|UTC|[-+][\d:]+)?",
    re.IGNORECASE,
)
# Words before a date are skipped as a weekday's name, which a zone such as UTC or EST must not be.
_ZONE_FIRST = re.compile(r"\D*\b(?:(?i:utc|gmt)|[A-Z]{1,2}[SDE]T|[ECMP]T)\b")
_REMEDY = "write it like 2026-03-09T14:05+01:00"


class _EitherOrder(ValueError):
    """A date such as 03/04/2026."""


def read_zone(name: str) -> tzinfo:
    if name == "UTC":  # needs no database of zones
        return UTC
    # Abbreviations are refused: the zone called EST has no summer time, unlike those who say it.
    if "/" in name:
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(name)
    from difflib import get_close_matches

    zones = {z.rpartition("/")[2].lower(): z for z in sorted(available_timezones()) if "/" in z}
    near = get_close_matches(name.rpartition("/")[2].lower(), zones, n=1, cutoff=0.8)
    is_abbreviation = name.upper().endswith("T") and len(name) < 5  # EST is not Brazil/West
    hint = f"; did you mean '{zones[near[0]]}'?" if near and not is_abbreviation else ""
    raise ValueError(f"expected UTC or a zone such as America/New_York, found {brief(name)}{hint}")


def read_time(
    typed: str, zone: tzinfo | None, expected: str = "a day and time such as 2026-03-27 18:00"
) -> datetime:
    """Read a time from an assignment file or an option. Raise `ValueError` if it is not one."""
    if not re.search(r"\d{4}", typed):
        raise ValueError(f"expected {expected}, found {brief(typed)}")
    return _moment(typed, zone, cut(typed, 60))


def read_freeze(typed: str, zone: tzinfo | None) -> datetime | timedelta:
    if re.fullmatch("[0-9]{1,7}", typed):
        return timedelta(minutes=int(typed))
    expected = "minutes from the start, or a time such as 2026-03-27T18:00+01:00"
    return read_time(typed, zone, expected)


def read_sheet_time(cell: str, zone: tzinfo | None) -> datetime:
    """Return the one moment that a cell can mean. Raise `ValueError` rather than guess."""
    return _moment(cell, zone, f"the time '{cell}' is needed, but it")


def format_time(time: datetime, zone: tzinfo | None) -> str:
    local = time.astimezone(zone or time.tzinfo)
    return local.strftime("%Y-%m-%d %H:%M:%S %Z" if local.second else "%Y-%m-%d %H:%M %Z")


def format_period(period: timedelta) -> str:
    left, parts = -(-period // timedelta(seconds=1)), []
    for unit, seconds in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        number, left = divmod(left, seconds)
        parts += [count(number, unit)] if number else []
    return " ".join(parts)


def _moment(text: str, zone: tzinfo | None, subject: str) -> datetime:
    """Parse a time and fix its offset. An error's message begins with `subject`."""
    try:
        time = _parsed(text)
        is_a_day = not time and _parsed(f"{text} 00:00")
    except _EitherOrder:
        cause = "cannot be read for certain, as the day or the month could be first"
        raise ValueError(f"{subject} {cause}: {_REMEDY}") from None
    except ValueError:
        raise ValueError(f"{subject} is not on the calendar, or not on the clock") from None
    if is_a_day:
        raise ValueError(f"{subject} has no time of day: add one, such as 23:59:59 for its end")
    if time is None:
        raise ValueError(f"{subject} cannot be read for certain: {_REMEDY}")
    if time.tzinfo:
        return time
    if zone is None:
        raise ValueError(
            f"{subject} has no zone: set `timezone` in the assignment file, or {_REMEDY}"
        )
    first, second = (zone.utcoffset(time.replace(fold=fold)) or timedelta() for fold in (0, 1))
    if first != second:
        fate = "comes twice" if first > second else "is skipped"
        raise ValueError(f"{subject} {fate} in {zone}, as the clocks change: {_REMEDY}")
    return time.replace(tzinfo=timezone(first))


def _parsed(text: str) -> datetime | None:
    if _ZONE_FIRST.match(text):
        return None
    if iso := _ISO.fullmatch(text):
        return datetime.fromisoformat("".join(iso.groups("")).upper().replace("UTC", "Z"))
    letters = unicodedata.normalize("NFKD", text.lower())
    plain = " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
    for found in filter(None, (re.fullmatch(date + _CLOCK, plain) for date in _DATES)):
        # A short form of a month's name will do, if only one month begins so.
        months = [n for n, names in enumerate(_MONTHS, 1) if f" {found['month']}" in f" {names}"]
        offset = found["offset"] or ""
        may_be_a_range = offset[:1] == "-" and int(offset[1:3]) > int(found["hour"])  # 9:00-11:00
        if (found["month"].isdigit() or len(months) == 1) and not may_be_a_range:
            return _assembled(found.groupdict(), months[0] if months else int(found["month"]))
    return None


def _assembled(parts: Mapping[str, str], month: int) -> datetime:
    names = "year", "day", "hour", "minute", "second"
    year, day, hour, minute, second = (int(parts[name] or 0) for name in names)
    if parts.get("either"):
        if day != month and max(day, month) <= 12:
            raise _EitherOrder
        month, day = sorted((day, month))
    if parts["half"] and hour <= 12:
        hour = hour % 12 + 12 * (parts["half"] == "p")
    offset = (parts["offset"] or "").upper().replace("UTC", "Z")
    zone = datetime.fromisoformat(f"2000-01-01 00:00{offset}").tzinfo
    if (hour, minute, second) == (24, 0, 0):
        return datetime(year, month, day, tzinfo=zone) + timedelta(days=1)
    return datetime(year, month, day, hour, minute, second, tzinfo=zone)
