"""A game's own actions, played in Chromium."""

from playwright.sync_api import expect

from tests.studio.pages import HERE, PHONE, button, moves_shown, seated, target


def place(page, cell):
    target(page, HERE, cell).click()
    button(page, "Place tile").click()


def test_an_action_in_place_of_the_claim_has_its_targets_on_the_board(open_page, serve, deal):
    deal("U", "T02", "V", "V")
    page = seated(open_page, serve("midgard-tower"), **PHONE)
    place(page, "1,0")
    button(page, "Merchant on the road").click()
    place(page, "1,1")
    expect(button(page, "Add floor")).to_contain_text("add a floor to an open tower.")
    button(page, "Add floor").click()
    button(page, "Back").click()
    expect(page.locator(".target.pick")).to_have_count(0)
    button(page, "Add floor").click()
    for _ in range(4):
        page.keyboard.press("-")
    target(page, "The tower", "1,1").locator(".spot").tap()
    assert moves_shown(page) == 1, "from so far off, a tap only zooms in"
    target(page, "The tower", "1,1").locator(".spot").tap()
    expect(page.locator(".board .mark")).to_have_text("height 1")
    page.reload()
    target(page, "Red’s adventurer on the road", "1,0").tap()
    expect(page.locator(".board .pieces > g")).to_have_count(0)
    expect(page.locator(".seat").nth(1).locator(".named")).to_have_text(["Floors9", "Prison×1"])
    expect(page.locator(".tray h2")).to_have_text("Red’s turn: ransom")
    button(page, "Red’s adventurer in Blue’s prison").click()
    expect(page.locator(".score")).to_have_text(["-3", "3"])


def test_on_one_screen_the_seats_steer_a_neutral_piece_in_turn(open_page, serve, deal):
    deal("D01", "D16")
    page = seated(open_page, serve("midgard-dragon"))
    for cell in ("0,1", "1,0"):
        place(page, cell)
    button(page, "Skip").click()
    dragon = page.locator(".pieces > g").element_handle()
    for title, cell in (("Blue’s turn: hunt", "0,0"), ("Red’s choice: hunt", "1,0")):
        expect(page.locator(".tray h2")).to_have_text(title)
        expect(page.locator(".target, .standing[data-neutral]")).to_have_count(2)
        expect(page.locator(".out-of-turn")).to_have_count(int("choice" in title))
        target(page, "A tile", cell).click()
    expect(page.locator(".log")).to_contain_text(
        "hunt Red chooses a tilehunt The dragon goes to a tile"
    )
    # It is the same picture, moved, and so it glides.
    assert dragon.evaluate("node => node.style.getPropertyValue('--x')") == "100px"


def test_a_turn_of_a_rulesets_own_with_hidden_stacks(open_page, serve, purses, deal):
    deal("bend", "bend", "bend", "bend", "bend", "straight")
    page = seated(open_page, serve(purses))
    button(page, "Show my hand").click()
    button(page, "Buy").click()
    place(page, "1,0")
    button(page, "Walker on the lane").click()
    expect(page.locator(".tray")).to_contain_text("Pass the screen to Blue")
    button(page, "Show my hand").click()
    button(page, "Steal").click()
    button(page, "Show my hand").click()
    button(page, "Stroll").click()
    target(page, "Red’s walker on the lane", "1,0").click()
    target(page, "The lane", "0,0").locator(".spot").click()
    expect(page.locator(".log li").last).to_contain_text("their walker on the lane to the lane")
    expect(page.locator(".log")).to_contain_text("Blue chooses steal")


def test_a_market_with_prices_a_die_cards_and_a_rivals_board(open_page, serve):
    die = ["dice={weather: {faces: [4, 4]}}", "rules.rain={after: lay, do: {roll: weather}}"]
    page = seated(open_page, serve("allotment", settings=die))
    expect(page.locator(".thing.lit")).to_have_text(["", "Coins −1", "Coins −2"])
    page.locator("[data-holds=card] .thing").first.click()
    expect(page.get_by_role("dialog").locator(".playing-card")).to_have_count(3)
    page.keyboard.press("Escape")
    page.locator(".thing.lit").last.click()
    place(page, "1,0")
    expect(page.locator(".thing.lit")).to_have_text(["Tips 1", "Coins −1Tips 1", "Coins −2"])
    expect(page.locator(".common .die")).to_have_attribute("alt", "4")
    expect(page.locator(".log li").last).to_have_text("rain Red rolls weather: 4")
    for name, tiles in (("Blue", 1), ("Red", 2)):
        button(page, f"{name}’s board").click()
        expect(page.locator(".whose span").first).to_have_text(f"{name}’s board")
        expect(page.locator(".board .tiles > g")).to_have_count(tiles)


RAFTS = """\
format: 2
kind: ruleset
name: Rafts
tileset: tiles
tiles: {straight: {count: 9}}
players: {min: 2, max: 2}
board: {x: [0, 3], y: [0, 3]}
pieces:
  walker: {count: 2}
counters:
  pushes: {each: seat}
  scratch: {shown: false}
stacks:
  hand: {each: seat}
setup:
  - {draw: 3, to: my.hand, by: seats}
rules:
  build:
    do: [{lay: my.hand}, claim]
  push:
    do:
      - {choose: raft, from: board.cells}
      - {choose: gap, from: raft.spaces}
      - {slide: raft.tile, to: gap}
      - {add: 1, to: my.pushes}
      - {add: 1, to: scratch}
  spin:
    do: [{choose: c, from: board.cells}, {rotate: c.tile}]
phases:
  build:
    do: lay_tiles
    min_neighbours: 0
    laps: 4
    claim: {pieces: [walker], features: [lane]}
    turn: [{one_of: [build, push, spin]}]
"""


def test_a_tile_is_laid_anywhere_then_slides_and_turns_with_its_piece(
    open_page, serve, lanes, deal
):
    deal(*["straight"] * 4, "bend", "bend")
    lanes.write_text(RAFTS)
    page = seated(open_page, serve(lanes), **PHONE)
    expect(page.locator(".target.cell")).to_have_count(16)
    target(page, HERE, "2,2").tap()
    button(page, "Place tile").tap()
    button(page, "Walker on the lane").tap()

    button(page, "Push").tap()
    target(page, "A tile", "2,2").tap()
    expect(page.locator(".next-step")).to_have_text("Choose a space (gap): tap a marked one.")
    target(page, "An empty space", "2,1").tap()
    button(page, "Spin").tap()
    target(page, "A tile", "2,1").tap()

    expect(page.locator(".log")).to_contain_text("A tile turns clockwise")
    expect(page.locator(".log")).to_contain_text("A tile slides towards the top")
    lying = page.locator(".board .tiles [transform]")
    expect(lying).to_have_attribute("transform", "translate(200,100) rotate(90)")
    walker = page.locator(".board [data-piece]")
    x, y = (float(walker.evaluate(f"it => it.style.getPropertyValue('--{a}')")[:-2]) for a in "xy")
    assert abs(x - 200) < 50 and abs(y - 100) < 50
    expect(page.locator(".play")).not_to_contain_text("scratch", ignore_case=True)

    page.locator(".seat .readable").nth(1).tap()
    expect(page.get_by_role("dialog").locator(".tile")).to_have_count(3)
