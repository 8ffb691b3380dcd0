"""Times as a teacher types them, and as a reason spells them out."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from judge.text import brief, count

# Stricter than `fromisoformat`, which reads a bare day as its first second.
_TIME = re.compile(
    r"((?:19|2\d)\d\d-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[-+]\d\d(?::?\d\d)?)?"
)
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def read_zone(name: str) -> tzinfo:
    if name == "UTC":  # which needs no database of zones
        return UTC
    # Abbreviations are refused: the zone called EST has no summer time, unlike those who say it.
    if "/" in name:
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(name)
    from difflib import get_close_matches

    zones = [zone for zone in sorted(available_timezones()) if "/" in zone]
    by_city = {zone.rpartition("/")[2].lower(): zone for zone in zones}
    near = get_close_matches(name.rpartition("/")[2].lower(), by_city, n=1, cutoff=0.8)
    is_abbreviation = name.upper().endswith("T") and len(name) < 5  # EST is not Brazil/West
    hint = f"; did you mean '{by_city[near[0]]}'?" if near and not is_abbreviation else ""
    raise ValueError(f"expected UTC or a zone such as America/New_York, found {brief(name)}{hint}")


def read_time(typed: str, zone: tzinfo | None) -> datetime:
    """The time has a fixed offset, so that sums and differences are in real hours."""
    if not (match := _TIME.fullmatch(typed.upper())):
        raise ValueError(f"expected a day and time such as 2026-03-27 18:00, found {brief(typed)}")
    try:
        time = datetime.fromisoformat("".join(match.groups("")))
    except ValueError:
        raise ValueError(f"{brief(typed)} is not on the calendar, or not on the clock") from None
    if time.tzinfo:
        return time
    if zone is None:
        raise ValueError(
            f"{typed} has no zone: add an offset such as +01:00 or Z, "
            "or set `timezone` in the assignment file"
        )
    first, second = (time.replace(tzinfo=zone, fold=fold).utcoffset() for fold in (0, 1))
    assert first is not None
    assert second is not None
    if first != second:
        fate = "comes twice" if first > second else "is skipped"
        raise ValueError(f"{typed} {fate} in {zone}, as the clocks change; add its offset")
    return time.replace(tzinfo=timezone(first))


def read_freeze(typed: str, zone: tzinfo | None) -> datetime | timedelta:
    if re.fullmatch("[0-9]{1,7}", typed):
        return timedelta(minutes=int(typed))
    if not _TIME.fullmatch(typed.upper()):
        wanted = "minutes from the start, or a time such as 2026-03-27T18:00+01:00"
        raise ValueError(f"expected {wanted}, found {brief(typed)}")
    return read_time(typed, zone)


def elapsed(earlier: datetime, later: datetime) -> timedelta:
    """Python subtracts two times of one zone by the clock, which is wrong when that changes."""
    return later.astimezone(UTC) - earlier.astimezone(UTC)


def spelt_time(time: datetime, zone: tzinfo | None) -> str:
    local = time.astimezone(zone or time.tzinfo)
    return local.strftime("%Y-%m-%d %H:%M:%S %Z" if local.second else "%Y-%m-%d %H:%M %Z")


def spelt_period(period: timedelta) -> str:
    left, parts = -(-period // timedelta(seconds=1)), []
    for unit, seconds in _UNITS:
        number, left = divmod(left, seconds)
        parts += [count(number, unit)] if number else []
    return " ".join(parts)
