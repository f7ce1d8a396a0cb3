"""What `/stud field` shows: who is in a tournament, and with what."""

from bot.actions.nights.pre_tournament import FieldList, Gathering
from bot.render.card_words import places
from bot.render.language import _, chips, ngettext
from bot.render.paging import pages_of
from bot.render.people import name
from bot.render.screen import FELT, Screen, lines, small
from bot.render.tables import status
from bot.render.terms import stakes
from bot.render.tournaments.tournament import prize_list
from engine.chips import CHIP

PER_MESSAGE = 32


def gathering_screen(gathering: Gathering) -> Screen:
    starts_at, entered, absent = gathering
    here = ", ".join(name(member) for member in entered if member not in absent)
    return Screen.of(
        lines(
            ngettext(
                "### {count} player has entered", "### {count} players have entered", len(entered)
            ),
            _("It starts {at:R}.", at=starts_at) if starts_at else None,
            here and _("**Here:** {names}", names=here),
            _("**Not here yet:** {names}", names=", ".join(map(name, absent))) if absent else None,
            small(
                _(
                    "They are dealt in even if they do not come. A host can wait for them with "
                    "`/stud delay`."
                )
            )
            if absent
            else None,
        ),
        accent=FELT,
    )


def field_screens(field: FieldList) -> list[Screen]:
    tournament, players = field
    assert tournament.status
    stacks, several = [it.stack for it in players], len(tournament.channels) > 1
    listed = [
        " · ".join(
            [f"{place} {name(it.member)} **{chips(it.stack)}**"]
            + ([f"<#{it.channel_id}>"] if several and it.channel_id else [])
            + ([_("not here")] if it.absent else [])
        )
        for place, it in zip(places(stacks), players, strict=True)
    ]
    summary = lines(
        "**" + " · ".join(status.tournament_status(tournament.status)) + "**",
        _("Now: {stakes}", stakes=stakes(tournament.rules)),
        _("Next level: {stakes}", stakes=stakes(tournament.ladder.rules(tournament.level + 1))),
        _("Average stack: **{stack:chips}**", stack=sum(stacks) // len(stacks) // CHIP * CHIP),
        prize_list(tournament),
    )
    pages = [lines(*it) for it in pages_of(listed, PER_MESSAGE)]
    return [Screen.of(None if at else summary, page, accent=FELT) for at, page in enumerate(pages)]
