"""The daily challenge's results, in public and in private, and the study of one of its hands."""

from collections.abc import Sequence

from bot.actions.solo.challenge import HandStudy, Way
from bot.leagues.challenge import HAND_POINTS, HANDS, DayResults, Finish, points
from bot.leagues.challenge_board import ChallengeBoard
from bot.leagues.scoring import POINT
from bot.leagues.standings import Standing
from bot.render import story
from bot.render.card_words import cards
from bot.render.language import _, chips, day, listing, ngettext, signed
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import (
    FELT,
    GOLD,
    Button,
    Post,
    Row,
    Screen,
    Tone,
    button,
    lines,
    pinging,
    small,
)
from bot.render.tables.coach import review_text
from bot.render.tables.moves import label
from engine.chips import CHIP, Chips
from engine.players.advice import Mistake

SUNDAY = 6
MAX_NAMED = 3
MAX_MOVES = 10
"""Two players may raise each other until one is all-in."""
_MARKS = {"✅": 16, "🟡": 8, "❌": 0}
"""Each with the least points that earn it. Their shapes differ too."""


def marks(scores: Sequence[int]) -> str:
    return "".join(
        next(mark for mark, least in _MARKS.items() if it >= least * POINT) for it in scores
    )


def scored(net: Chips, par: Chips, cost: Chips) -> str:
    """Tells what one hand came to."""
    return _(
        "{mark} **{points:chips} of {most}** for your play · chips: you {net:signed}, the coach "
        "{par:signed}",
        mark=marks([points(cost)]),
        points=points(cost),
        most=HAND_POINTS,
        net=net,
        par=par,
    )


def board_posts(board: ChallengeBoard) -> list[Post]:
    results = board.results
    week_over = not board.open and results.challenge.day.weekday() == SUNDAY
    winners = [it for it in results.week if it.place == 1 and week_over]
    screen = Screen.of(
        lines(_title(results), _ending(results) if board.open else None),
        _day(results, 0),
        _week(results, 0),
        _("🏆 Best of the week: {names:list}", names=_names(winners)) if winners else None,
        _legend(),
        (button(_("Play today's hands"), "challenge", tone=Tone.GO),),
        accent=FELT if board.open else GOLD,
    )
    posts = [Post("results", screen, live=board.open)]
    told = _("Today's challenge is on: `/stud challenge`")
    for key, silent in ("ping", False), ("silent ping", True):
        users = [it.user_id for it in board.pinged if (it in board.asleep) == silent]
        if users and board.open:
            ping = pinging(told, users, (_pings_button(asked=True),))
            posts.append(Post(key, ping, fleeting=True, fixed=True, silent=silent))
    return posts


def results_screen(results: DayResults, user_id: int, *, pinged: bool) -> Screen:
    return Screen.of(
        lines(_title(results), _ending(results)),
        _day(results, user_id),
        _week(results, user_id),
        _legend(),
        (_pings_button(asked=pinged),),
        _("Compare your play with the coach's and the others':"),
        _hand_buttons(results.challenge.id, 0),
    )


def study_screen(study: HandStudy, mistake: Mistake | None, *, pictures: bool) -> Screen:
    """Holds the challenge's cards."""
    view, (member, rival) = study.view, study.players
    played = story.rounds(view, [name(member), name(rival)])
    return Screen.of(
        lines(
            _("### Daily challenge · hand {hand} of {hands}", hand=study.hand, hands=HANDS),
            _("Your card: **{cards}**", cards=cards(view.seats[0].holes)),
            _("{name} had {cards}.", name=name(rival), cards=cards([study.rivals_card])),
            *(small(heading, *moves[:MAX_MOVES]) for heading, *moves in played),
        ),
        table_picture(view, [for_picture(it) for it in study.players]) if pictures else None,
        lines(scored(study.own.net, study.par.net, study.cost), _verdict(study, mistake)),
        lines(
            _way(_("You"), study.own),
            _way(_("The coach"), study.par),
            *(_way(_who(it), it) for it in study.others),
        ),
        (button(_("See results"), "challenge-results", study.challenge_id),),
        _hand_buttons(study.challenge_id, study.hand),
    )


def _verdict(study: HandStudy, mistake: Mistake | None) -> str:
    """A review passes what is small beside the pot, but the points count every chip."""
    if mistake or points(study.cost) >= _MARKS["✅"] * POINT:
        return review_text(study.hand, mistake)
    return _(
        "No decision was a big mistake for the size of the pot, but in all they cost about "
        "{cost:chips} on average.",
        cost=CHIP * round(study.cost / CHIP),
    )


def _pings_button(*, asked: bool) -> Button:
    label = _("Stop daily pings") if asked else _("Ping me daily")
    return button(label, "challenge-pings", int(not asked))


def _title(results: DayResults) -> str:
    return _("### Daily challenge · {day}", day=day(results.challenge.day))


def _ending(results: DayResults) -> str:
    played = ngettext("{count} has played", "{count} have played", results.players)
    return small(played, _("new hands {at:R}", at=results.challenge.ends_at))


def _day(results: DayResults, user_id: int) -> str:
    return lines(*(_finish(it, user_id) for it in results.finishes))


def _finish(it: Finish, user_id: int) -> str:
    streak = ngettext("🔥 {count} day", "🔥 {count} days", it.streak) if it.streak > 1 else None
    return lines(
        f"{_placed(it.standing, user_id)} {marks(it.points)}",
        small(_("{net:signed} against the coach", net=it.over_par), streak),
    )


def _week(results: DayResults, user_id: int) -> str:
    before = results.last_winners
    return lines(
        f"**{_('This week')}**",
        *(
            f"{_placed(it, user_id)} · {ngettext('{count} day', '{count} days', it.nights)}"
            for it in results.week
        ),
        small(_("🏆 Last week: {names:list}", names=_names(before))) if before else None,
    )


def _placed(it: Standing, user_id: int) -> str:
    who = bold(it.member) if it.member.user_id == user_id else name(it.member)
    return f"{it.place}\\. {who} **{chips(it.score)}**"


def _names(winners: Sequence[Standing]) -> list[str]:
    return [bold(it.member) for it in winners[:MAX_NAMED]] + ["…"] * (len(winners) > MAX_NAMED)


def _legend() -> str:
    return small(
        _(
            "Each hand scores up to {most} points, for your decisions alone. The coach played the "
            "same cards from your seat.",
            most=HAND_POINTS,
        )
    )


def _hand_buttons(challenge_id: int, shown: int) -> Row:
    return tuple(
        button(str(it), "challenge-hand", challenge_id, it, enabled=it != shown)
        for it in range(1, HANDS + 1)
    )


def _who(way: Way) -> str:
    named = [name(it) for it in way.members[:MAX_NAMED]]
    if more := len(way.members) - len(named):
        named.append(ngettext("{count} other", "{count} others", more))
    return listing(named)


def _way(who: str, way: Way) -> str:
    told = [label(it) for it in way.moves[:MAX_MOVES]] + ["…"] * (len(way.moves) > MAX_MOVES)
    return lines(f"**{who}** {signed(way.net)}", small(*told))
