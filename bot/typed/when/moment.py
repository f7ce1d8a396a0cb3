"""What a typed `when` means: a start, and perhaps a zone, a repeat and a length."""

import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.message import Refusal
from bot.typed.length import MINUTE, Length, parse_length, read_seconds
from bot.typed.when import dates
from bot.typed.when.clock import read_clock
from bot.typed.when.grammar import DAYS, Parts, read_parts, read_range
from bot.typed.when.pieces import WEEKS
from bot.typed.when.repeat import DAY, Repeat
from bot.typed.when.zones import parse_zone
from bot.typed.words import MAX_TEXT, tidy

MAX_AHEAD = 366 * DAY
SMALL_HOURS = timedelta(hours=5)

_DATED = DAYS - {"weekday"} | {"which", "which_week", "which_month", "month", "timestamp"}


@dataclass(frozen=True)
class When:
    """A typed day and time. Each field is None where the text did not say."""

    clock: timedelta | None = None
    """The wall time, from the start of the day named."""
    repeat: Repeat | None = None
    zone: ZoneInfo | None = None
    length: Length | None = None
    ahead: timedelta | None = None
    """For `in 2 hours`."""
    parts: Parts = field(default_factory=dict)
    end: Parts = field(default_factory=dict)
    """Those of a range's end."""

    @property
    def absolute(self) -> bool:
        """It is the same moment in every zone."""
        return bool(self.ahead or self.parts.keys() & {"timestamp", "offset"})

    @property
    def dated(self) -> bool:
        """It names one day, as `tomorrow` does and `friday` or `9pm` does not."""
        return self.absolute or bool(self.parts.keys() & _DATED)

    @property
    def weekday(self) -> int | None:
        return dates.weekday_of(self.parts)

    @property
    def week(self) -> int | None:
        """Which of the month's Fridays, say, counted from 0."""
        return WEEKS.get(self.parts.get("week", ""))

    def clock_beside(self, usual: timedelta) -> timedelta:
        """The time for a night that was at ``usual``. An evening's `1am` comes after it."""
        if self.clock is None:
            return usual
        small_hours = self.clock < SMALL_HOURS and not self.dated and self.weekday is None
        return self.clock + DAY if small_hours and usual >= DAY / 2 else self.clock

    def start(self, now: datetime, zone: ZoneInfo) -> datetime:
        """The moment meant, within a year from now.

        It keeps the wall time as typed, even one that a clock change skips: a series stays at that
        time, while the timestamp moves forward.
        """
        now = now.astimezone(UTC)  # within one zone, Python would add and compare wall times
        if self.ahead:
            moment = (now + self.ahead + timedelta(seconds=30)).replace(second=0, microsecond=0)
        elif "timestamp" in self.parts:
            moment = datetime.fromtimestamp(int(self.parts["timestamp"]) // 60 * 60, UTC)
        else:
            moment = self._on_the_wall(now, _offset(self.parts) or zone)
        if moment <= now:
            raise Refusal("when.passed", zone=zone.key)
        if moment - now > MAX_AHEAD:
            raise Refusal("when.too_far")
        if self.parts.get("zone") == "gmt" and moment.utcoffset():
            raise Refusal("zone.ambiguous", zones=[zone.key, "UTC"])
        self._check_last_day(moment, now)
        return moment.astimezone(zone)

    def _check_last_day(self, start: datetime, now: datetime) -> None:
        """A range's length comes from its times, so a day that its end names must agree."""
        if not (self.end.keys() & DAYS and self.length and self.length.seconds):
            return
        end = start + timedelta(seconds=self.length.seconds)
        # Friday's night and its midnight are on Saturday.
        late = self.end.get("part") == "night" or self.end.get("named") == "midnight"
        day = (end - SMALL_HOURS * late).date()
        today = (
            now.astimezone(start.tzinfo).date() if self.end.keys() & {"relative", "count"} else day
        )
        named = any(day in days for days in dates.readings(self.end, today))
        if not named or dates.weekday_of(self.end) not in (None, day.weekday()):
            raise Refusal("when.other_last_day")

    def _on_the_wall(self, now: datetime, zone: tzinfo) -> datetime:
        if (clock := self.clock) is None:
            raise Refusal("when.no_time")
        local, fold = now.astimezone(zone), int("second_time" in self.parts)

        def on(day: date) -> datetime:
            return (datetime.combine(day, time(), zone) + clock).replace(fold=fold)

        options = dates.readings(self.parts, local.date()) or [self._undated(local, clock)]
        ahead = [next((day for day in days if on(day) > now), None) for days in options]
        if not any(ahead):
            return now
        found = _on_weekday([day for day in ahead if day], self.weekday)
        if len(found) > 1 or (None in ahead and self.weekday is None):
            either = [day or days[-1] for day, days in zip(ahead, options, strict=True) if days]
            raise Refusal("when.two_days", one=either[0], other=either[-1])
        return on(found[0])

    def _undated(self, now: datetime, clock: timedelta) -> list[date]:
        # Said in the evening, "1am" is tomorrow's. An hour that is only just past is a slip.
        long_past = timedelta(hours=now.hour) - clock >= DAY / 2
        daily = self.repeat in (Repeat.DAILY, Repeat.WEEKDAYS)
        return [now.date() + ahead * DAY for ahead in range(-1, 2 if long_past or daily else 1)]


def parse_when(text: str, home: ZoneInfo | None = None) -> When:
    """Reads a day and a time. ``home``, the zone in use, settles what CST and the like mean."""
    if ahead := _ahead(tidy(text[: MAX_TEXT + 1]).rstrip(".!")):
        return When(ahead=ahead)
    parts, end = read_range(text)
    clock, span = read_clock(parts, end)
    length = Length(seconds=int(span.total_seconds())) if span else None
    if "length" in parts:
        length = parse_length(parts["length"], int(MAX_AHEAD.total_seconds()))
    return When(clock, _repeat(parts), _zone(parts, home), length, parts=parts, end=end)


def parse_days(text: str, now: datetime) -> list[date]:
    """Each day, from that of ``now`` on, that the text could name. No number is a time here."""
    parts, today = read_parts(text, day_only=True), now.date()
    if "timestamp" in parts:
        return [datetime.fromtimestamp(int(parts["timestamp"]), now.tzinfo).date()]
    if not (options := dates.readings(parts, today)) or _repeat(parts):
        raise Refusal("when.not_a_day")
    ahead = [next((day for day in days if day >= today), None) for days in options]
    if not any(ahead):
        raise Refusal("when.day_passed")
    return _on_weekday([day for day in ahead if day], dates.weekday_of(parts))


def _ahead(text: str) -> timedelta | None:
    match = re.fullmatch(r"in (.+?)(?:['’]?s?['’]? time)?|(.+) from now", text)
    seconds = read_seconds(match[1] or match[2]) if match else None
    if seconds == 0 or text in ("now", "right now", "asap"):
        raise Refusal("when.now")
    if not seconds or re.search(r"(?:days?|weeks?)(?: from now)?$", text):
        return None
    if seconds > MAX_AHEAD.total_seconds():
        raise Refusal("when.too_far")
    return timedelta(minutes=seconds // MINUTE)


def _on_weekday(days: list[date], weekday: int | None) -> list[date]:
    if found := [day for day in days if weekday in (None, day.weekday())]:
        return found
    raise Refusal("when.wrong_weekday", day=min(days))


def _repeat(parts: Parts) -> Repeat | None:
    named = next((it for it in Repeat if it.value in parts), None)
    if "week" in parts and (not parts.keys() & {"month", "which_month"} or "day" in parts):
        if named not in (None, Repeat.MONTHLY):
            raise Refusal("when.repeat")
        if not named and "every" in parts and WEEKS[parts["week"]] in (1, 2, 3):
            raise Refusal("when.every_second")
        return Repeat.MONTHLY
    # A monthly night keeps its weekday, which "monthly on the 15th" does not ask for.
    by_date = "day" in parts and not parts.keys() & {"month", "weekday"}
    if (named == Repeat.MONTHLY and by_date) or (
        "every" in parts and not named and "weekday" not in parts
    ):
        raise Refusal("when.repeat")
    return named or (Repeat.WEEKLY if "every" in parts else None)


def _zone(parts: Parts, home: ZoneInfo | None) -> ZoneInfo | None:
    if "zone" not in parts:
        return None
    try:
        return parse_zone(parts["zone"], home=home)
    except Refusal:
        if parts["zone"] == "gmt":
            return ZoneInfo("UTC")  # as it does for anybody outside the British Isles
        raise


def _offset(parts: Parts) -> tzinfo | None:
    if parts.get("offset") == "z":
        return UTC
    if not (match := re.fullmatch(r"([-+])(\d\d??):?(\d\d)?", parts.get("offset", ""))):
        return None
    if int(match[2]) > 14:
        raise Refusal("zone.unknown")
    shift = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    return timezone(-shift if match[1] == "-" else shift)
