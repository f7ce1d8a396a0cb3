"""Public words are in the server's language, and private ones in the member's."""

from typing import get_type_hints

import discord
import pytest
from babel.messages.pofile import read_po

from bot.core.terms import Options
from bot.discord_ui.commands.admin import LANGUAGES
from bot.discord_ui.commands.features import FEATURES
from bot.render import locales
from tests import pseudo
from tests.discord_ui.nights import evening
from tests.room import open_room, text_of

SENTENCES = {
    "de": {
        "Fold": "Passen",
        "Poker night": "Pokerabend",
        "Sit down": "Mitspielen",
        "Round {round} of {rounds}": "Runde {round} von {rounds}",
        "Check/fold": "Schieben/passen",
        "{giver} gives {receiver} **{amount:chips}**.": "{giver} an {receiver}: {amount:chips}",
        "Let members give each other chips with /chips give. Default: yes": "/chips give erlauben",
        "An amount must be more than 0.": "Mehr als 0.",
        "**Tournament** · free entry": "**Turnier**",
    },
    "es": {"Check/fold": "Pasar/retirarse", "An amount must be more than 0.": "Más de 0."},
    "pt_BR": {"Fold": "Desistir"},
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Those few sentences, with the real catalogues' typed words."""
    folder, files = tmp_path_factory.mktemp("locales"), {}
    for name, sentences in SENTENCES.items():
        real = read_po((locales.FOLDER / f"{name}.po").read_text("utf-8").splitlines())
        typed = {(it.context, it.id): it.string for it in real if "typed" in (it.context or "")}
        files[name.replace("_", "-")] = pseudo.write(folder / f"{name}.po", typed | sentences)
    return files


@pytest.fixture
async def room(tmp_path, monkeypatch, files):
    """``room.locales`` holds each member's Discord language, by their id."""
    monkeypatch.setattr(locales, "FILES", files)
    for code in files:
        monkeypatch.setitem(LANGUAGES, code, locales.own_name(code))
    read = discord.Interaction._from_data

    def from_data(self, data):
        who = int(data["member"]["user"]["id"])
        read(self, data | {"locale": room.locales.get(who, "en-US")})

    monkeypatch.setattr(discord.Interaction, "_from_data", from_data)
    async with open_room(tmp_path) as room:
        room.locales = {}
        yield room


async def set_language(room, code):
    return await room.run(room.admin, "stud-admin settings", language=code)


async def choose_in_discord(room, locale):
    await room.env.bot.get_guild(room.guild.id).edit(preferred_locale=locale)
    await room.env.settle()


def picture(room):
    return room.shown().attachments[0]["filename"]


async def test_a_change_of_setting_redraws_a_live_table_and_outlasts_a_restart(room):
    await room.start(room.alice, room.bob)
    english = picture(room)
    assert "Deutsch (de)" in await set_language(room, "de")
    assert room.labels()[0] == "Passen" and picture(room) != english
    await room.restart()
    before = text_of(room.shown())
    await room.wait(35)  # nobody clicks, and a clock runs out
    assert text_of(room.shown()) != before and room.labels()[0] == "Passen"
    await room.run(room.admin, "stud-admin settings", clear="language")
    assert room.labels()[0] == "Fold"


async def test_without_a_setting_the_servers_own_locale_is_followed(room):
    await room.run(room.admin, "stud-admin settings")
    await room.start(room.alice, room.bob)
    boss = room.guild.create_role("Bot", permissions=discord.Permissions(manage_guild=True))
    room.env.backend.get_guild(room.guild.id).members[room.env.bot.user.id].role_ids.append(boss.id)
    await choose_in_discord(room, discord.Locale.brazil_portuguese)
    assert room.labels()[0] == "Desistir"
    await room.restart()
    await room.wait(1)
    assert room.labels()[0] == "Desistir"
    await set_language(room, "en")
    assert room.labels()[0] == "Fold"
    await room.run(room.admin, "stud-admin settings", clear="language")
    await choose_in_discord(room, discord.Locale.french)
    assert room.labels()[0] == "Fold"


async def test_private_words_are_the_members_own_where_there_is_a_catalogue(room):
    await set_language(room, "de")
    room.locales = {room.alice.id: "es-419", room.bob.id: "fr", room.dave.id: "es-ES"}
    said = [
        await room.run(it, "chips give", member=room.admin, amount="0") for it in room.players[:4]
    ]
    assert said == ["Más de 0.", "Mehr als 0.", "An amount must be more than 0.", "Más de 0."]
    assert await room.run(room.alice, "chips give", member=room.bob, amount="2,5") == (
        "**Alice** an **Bob**: 2,50"
    )


async def test_each_hole_card_comes_in_its_players_language_whoever_deals(room):
    await set_language(room, "de")
    room.locales = {room.alice.id: "es-ES", room.bob.id: "de"}
    await room.run(room.carol, "stud open")
    for player in room.carol, room.alice, room.bob:
        await room.click(player, "Mitspielen")
    await room.click(room.carol, "Deal")
    wanted = {room.alice: "Pasar/retirarse", room.bob: "Schieben/passen", room.carol: "Check/fold"}
    waiting = [it for it in wanted if it is not room.to_act()]
    for player in waiting:
        assert wanted[player] in str(room.private(player)[-1].components)
    assert room.labels()[0] == "Passen"


async def test_a_night_is_named_and_announced_in_the_servers_language(room):
    await evening.schedule(room, format="tournament", buy_in="0", name="Cup")
    await set_language(room, "de")
    assert [it.description.split("\n")[0] for it in evening.events(room)] == ["**Turnier**"]
    await evening.schedule(room, when="Samstag 20 Uhr")
    assert "Pokerabend" in text_of(room.public()[-1])


async def test_stored_options_mean_the_same_to_the_next_member(room):
    room.locales = {room.admin.id: "pt-BR"}
    await room.run(room.admin, "stud-admin settings", buy_in="1.000", length="40 mãos")
    await evening.schedule(room, when="domingo 19h", timezone="Brasília", buy_in="2 mil")
    room.locales = {}
    await room.run(room.admin, "session edit", clock=45)
    terms = evening.night(room).terms
    assert (terms.buy_in, terms.length.deals, terms.clock_s) == (2000_00, 40, 45)
    await room.run(room.alice, "stud open")
    assert room.table().terms.buy_in == 1000_00


async def test_a_suggestion_is_in_the_members_language_and_reads_back(room):
    room.locales = {room.admin.id: "de"}
    await room.run(room.admin, "stud-admin settings", zone="Deutschland")
    (choice,) = await room.admin.autocomplete(room.channel, "session schedule", "when", "Fr 20 Uhr")
    assert choice["name"] == choice["value"] == "Freitag 2. Januar 2026, 20:00 (Europe/Berlin)"
    await room.run(room.admin, "session schedule", when=choice["value"])
    assert evening.night(room).starts_at == evening.FRIDAY - evening.HOUR


async def test_descriptions_are_registered_in_each_language_and_names_are_not(room):
    tree = room.env.bot.tree
    payload = await tree.get_command("stud-admin").get_translated_payload(tree, tree.translator)
    settings = next(it for it in payload["options"] if it["name"] == "settings")
    gifts = next(it for it in settings["options"] if it["name"] == "gifts")
    assert gifts["description_localizations"].keys() == {"de", "es-ES", "es-419", "pt-BR"}
    assert gifts["description_localizations"]["de"] == "/chips give erlauben"
    assert not gifts.get("name_localizations") and not settings.get("name_localizations")


def test_every_free_text_option_is_read_in_the_members_language_or_is_a_name():
    as_typed = {
        name
        for declared in (it for feature in FEATURES for it in feature.routes.commands)
        for name, option in declared.options.items()
        if not (option.read or option.choices)
        if (get_type_hints(Options) | get_type_hints(declared.handler))[name] in (str, str | None)
    }
    assert as_typed == {"name", "reason", "session", "league", "night", "player"}


async def test_a_private_sentence_names_a_button_as_the_table_shows_it(room):
    await set_language(room, "de")
    await room.run(room.alice, "stud open")
    assert "Press `Mitspielen` or use" in await room.run(room.bob, "stud leave")
    assert "Mitspielen" in room.labels()
