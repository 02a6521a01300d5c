import asyncio
import json

import pytest

from tests.helpers import shipped
from tests.studio.helpers import save
from tilekit.balance.readings import quick_reading
from tilekit.files.load import load_ruleset
from tilekit.model.findings import TilekitError
from tilekit.studio.design.firing import firing
from tilekit.studio.design.what_fits import what_fits
from tilekit.studio.worker import Worker


def counts(page):
    return [tile["count"] for tile in page.latest["kit"]["tiles"]] if "kit" in page.latest else []


def finished(page, what):
    page.until(lambda: page.status[what]["progress"] is None)
    assert page.status[what]["failed"] is None
    return page.status[what]


def test_a_game_that_starts_broken_appears_once_it_is_mended(serve, lanes, unexamined):
    tiles = lanes.with_name("tiles.yaml").rename(lanes.with_name("elsewhere.txt"))
    studio = serve(lanes)
    page = studio.design()
    page.until(lambda: page.status["faults"])
    assert page.status["faults"][0]["where"] == "lanes.yaml:4"
    assert "Mend it first" in studio.post("rooms")["refused"]
    tiles.rename(lanes.with_name("tiles.yaml"))
    page.until(lambda: not page.status["faults"])
    assert counts(page) == [4, 3]


def test_a_new_room_has_the_new_rules_and_an_old_one_the_old(studio, lanes, unexamined):
    page, old = studio.design(), studio.host()
    save(lanes.with_name("tiles.yaml"), "count: 3", "count: 9")
    page.until(lambda: counts(page) == [4, 9])
    assert (counts(studio.host()), counts(studio.visit(old.room_id))) == ([4, 9], [4, 3])


def test_an_addon_is_followed_like_the_games_other_files(serve, lanes, unexamined):
    addon = lanes.with_name("more.yaml")
    addon.write_text("format: 2\nkind: addon\ntiles:\n  bend: {count: was + 1}\n")
    save(lanes, "format: 1", "format: 2\nwith: [more]")
    page = serve(lanes).design()
    page.until(lambda: counts(page) == [4, 4])
    save(addon, "was + 1", "was +")
    page.until(lambda: page.status["faults"])
    assert page.status["faults"][0]["where"] == "more.yaml:4"


def test_each_save_is_checked_and_weighed_against_the_last(studio, lanes):
    page = studio.design()
    page.until(lambda: page.status["reading"]["result"] or page.status["reading"]["failed"])
    assert not any(figure["change"] for figure in finished(page, "reading")["result"]["figures"])
    save(lanes, "scoring:", "start_points: [0, 50]\nparams: {idle: 1}\nscoring:")
    page.until(lambda: page.status["reading"]["progress"])
    seat_1 = finished(page, "reading")["result"]["figures"][0]
    assert (seat_1["text"], seat_1["change"]["clear"]) == ("0.0%", True)
    finished(page, "checking")
    assert ["idle" in note["message"] for note in page.status["notes"]].count(True) == 1


def test_a_reading_is_compared_with_the_last_that_was_shown(studio, lanes, monkeypatch):
    async def name_the_versions(_, job, report, rules, previous=None, *_base, **_early):
        while rules.name == "Overtaken" and page.latest["kit"]["name"] != "Last":
            await asyncio.sleep(0.01)
        return [] if job.__name__ == "check_game" else [rules.name, previous and previous.name]

    monkeypatch.setattr(Worker, "run", name_the_versions)
    page = studio.design()
    page.until(lambda: page.status["reading"]["result"])
    save(lanes, "name: Lanes", "name: Overtaken")
    page.until(lambda: page.status["reading"]["outdated"])
    save(lanes, "name: Overtaken", "name: Last")
    page.until(lambda: not page.status["reading"]["outdated"])
    assert page.status["reading"]["result"] == ["Last", "Lanes"]


def test_a_reading_has_titles_plain_names_and_one_range_for_each_figure(lanes):
    settings = ["start_points=[0,50]", "targets.seat_advantage.max=1"]
    reading = quick_reading(load_ruleset(lanes, settings), load_ruleset(lanes), seconds=0.01)
    assert "The target for seat advantage is missed" in [f["title"] for f in reading["findings"]]
    sentences = [*(finding["message"] for finding in reading["findings"]), *reading["changes"]]
    assert reading["changes"] and not any("(" in sentence for sentence in sentences)
    assert reading["figures"][0]["change"]["unit"] == "percentage points"


def test_addons_are_switched_on_and_off_for_the_page_and_for_new_rooms(serve, lanes, unexamined):
    for name, tile in (("more", "bend"), ("built", "straight"), ("unfit", "spiral")):
        text = f"format: 2\nkind: addon\ntiles:\n  {tile}: {{count: was + 1}}\n"
        lanes.with_name(f"{name}.yaml").write_text(text)
    save(lanes, "format: 1", "format: 2\nwith: [built]")
    studio = serve(lanes)
    page = studio.design()
    addons = {it["name"]: it for it in page.ask("switch", addon="more", on=True)["addons"]}
    assert (addons["more"]["on"], addons["built"]["built_in"]) == (True, True)
    assert addons["unfit"]["fault"] and addons["abbot"]["fault"]
    assert counts(page) == counts(studio.host()) == [5, 4]
    assert "no such add-on" in page.ask("switch", addon="../more", on=True)["refused"]
    page.ask("switch", addon="more", on=False)
    assert counts(page) == [5, 3]
    addons = {it["name"]: it for it in page.ask("switch", addon="built", on=False)["addons"]}
    assert (addons["built"]["on"], addons["built"]["built_in"]) == (False, True)
    assert counts(page) == counts(studio.host()) == [4, 3]
    page.ask("switch", addon="built", on=True)
    assert counts(page) == [5, 3] and page.status["addons"] == page.status["left_out"] == []


def test_only_an_addon_that_the_game_takes_in_can_be_left_out():
    assert not shipped("midgard-dragon", "without=dragon").rules
    with pytest.raises(TilekitError, match='takes in no add-on "dargon"'):
        shipped("midgard-dragon", "without=dargon")


def test_a_rules_firing_is_counted(lanes):
    own = "{each: {after: lay, do: {score: 1}}, never: {after: lay, if: pile > 9, do: {score: 1}}}"
    save(lanes, "format: 1", f"format: 2\nrules: {own}")
    counted = firing(load_ruleset(lanes, ["phases.build.laps=1"]), 2, ["random"], 3)
    assert counted["games"] == 3
    assert counted["rules"] == {
        "each": {"times": 6, "games": 3},
        "never": {"times": 0, "games": 0},
    }


def test_the_sheets_are_made_with_progress(studio, unexamined):
    page = studio.design()
    page.ask("make", what="sheets", paper="letter", backs="", kit=False, ink=True)
    file = finished(page, "sheets")["file"]
    assert file["notes"][0].startswith("7 tiles")
    assert studio.fetch(file["url"]).body.startswith(b"%PDF")
    assert any('"Drawing"' in message for message in page.heard)


def test_only_the_listed_games_can_be_asked_for(serve, lanes, unexamined):
    studio = serve("fjords", "midgard")
    assert "no such game" in studio.design(game=str(lanes)).turned_away
    cover = json.loads(studio.fetch("/api/cover?game=fjords").body)
    assert (cover["name"], cover["about"]) == ("Fjords", "40 tiles · 2 players")


def mates(game, tile):
    sides = what_fits(shipped(game), tile)
    return {it["side"]: {mate["tile"]: mate["rotation"] for mate in it["mates"]} for it in sides}


def test_what_fits_a_side_is_turned_to_fit_it():
    north, east, *_ = mates("midgard", "E").values()
    assert north["E"] == 2 and "C" in north and "B" not in north
    assert "B" in east and "C" not in east
    assert "C" not in mates("midgard", "C")["N"], "there is only one"


def test_a_domino_fits_where_either_half_matches_or_beside_the_wild_keep():
    tiles = shipped("crownland").tileset.tiles
    with_wheat = {
        name for name, it in tiles.items() if any(s.terrain == "wheat" for s in it.all_segments)
    }
    all_wheat = mates("crownland", "D1")
    assert list(all_wheat) == ["0,0 N", "0,0 S", "0,0 W", "1,0 N", "1,0 E", "1,0 S"]
    assert all(set(side) == with_wheat - {"D1"} for side in all_wheat.values())
    assert len(mates("crownland", "keep")["N"]) == 48
