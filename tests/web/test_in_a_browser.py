"""The page as a new user meets it, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

PUZZLE = """[metadata]
Name:Borrowed
Goal:Win
Turns:1
[state]
ActivePlayer=Human
ActivePhase=Main1
HumanLife=20
AILife=3
humanhand=Lightning Bolt
humanbattlefield=Mountain
"""
HUGE = """
players: {Alice: {battlefield: [3 Prism]}, Bob: {}}
cards: {Prism: {type: Artifact, text: "{T}: Add six mana in any combination of colors."}}
play: [tap: Prism, tap: Prism, tap: Prism]
"""


@pytest.fixture(scope="module")
def address(serve, browser):
    with serve() as address:
        yield address


@pytest.fixture
def page(browser, address):
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(permissions=permissions) as context:
        context.set_default_timeout(30_000)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.goto(address)
        settle(page)
        yield page
        assert not faults


def settle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def click(page, name):
    page.locator("button:visible:not([inert] *)").filter(has_text=name).first.click()
    settle(page)


def add(page, card, player="Alice", zone="battlefield"):
    page.get_by_label("Whose card").select_option(label=player)
    page.get_by_label("Where it goes").select_option(zone)
    page.get_by_label("Card name").fill(card)
    page.get_by_label("Card name").press("Enter")
    settle(page)


def tile(page, name):
    return page.locator(".card:visible", has_text=name)


def test_reflecting_pool_under_contamination_by_keyboard_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.get_by_role("button", name=re.compile("Rainbow Vale"))).to_be_visible()
    page.get_by_label("Card name").focus()
    for letters, name in [("reflecting po", "Reflecting Pool"), ("forest", "Forest")]:
        page.keyboard.insert_text(letters)
        expect(page.locator("#names li").first).to_have_text(re.compile(rf"{name}\s+✓ supported"))
        page.keyboard.press("Enter")
        expect(tile(page, name)).to_be_visible()
    expect(tile(page, "Reflecting Pool").locator(".produces .mana")).to_have_text(["G"])
    add(page, "Contamination", "Bob")
    expect(tile(page, "Reflecting Pool").locator(".produces .mana")).to_have_text(["B"])
    tile(page, "Reflecting Pool").press("Enter")
    expect(page.get_by_role("button", name="Why is it like this?")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_contain_text("Contamination")
    expect(page.locator("#answer")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_robber_of_the_rich_with_a_response(page):
    add(page, "Robber of the Rich")
    add(page, "Mountain", "Bob")
    add(page, "Shock", "Bob", "hand")
    page.get_by_label(re.compile("attack.*Robber|Robber.*attack")).check()
    click(page, "Declare attackers")
    expect(page.locator("#now .stack li")).to_have_text(
        ["the ability of Robber of the Rich (Alice)"]
    )
    click(page, "cast Shock")
    click(page, re.compile("to target Alice"))
    expect(page.locator("#now .stack li")).to_have_text(["Shock (Bob)", re.compile("Robber")])
    click(page, "Every outcome")
    expect(page.locator("#answer h3")).to_have_text("1 outcome")
    expect(page.locator("#answer")).to_contain_text("life 20 → 18")
    click(page, "Step through")
    expect(page.locator("#forward")).to_be_focused()
    for _ in page.locator(".frame").all():
        page.keyboard.press("ArrowRight")
    expect(page.locator(".frame:visible .gloss")).to_contain_text("603.4")
    expect(page.locator(".frame:visible")).to_contain_text("18 life")


def test_rainbow_vale_at_three_players_is_answered_and_handed_on(page, browser):
    click(page, "Add a player")
    add(page, "Rainbow Vale")
    click(page, "Rainbow Vale for mana")
    expect(page.locator("button.option")).to_have_count(5)
    page.locator("button.option").first.click()
    expect(page.locator("#script")).to_contain_text("1 choice")
    expect(page.locator("[inert]")).to_have_count(0)
    page.get_by_text("Skip ahead").click()
    click(page, re.compile("^Pass$"))
    page.get_by_text("Questions of your own").click()
    page.get_by_label("Kind of question").select_option("possible")
    page.get_by_label("Player or card").select_option("Rainbow Vale")
    page.get_by_label("Property").select_option("controller")
    page.get_by_label("Value").fill("Carol")
    click(page, re.compile("^Ask$"))
    click(page, "Copy the ruling")
    assert re.match(r"Q: .*Carol.*\nA: Yes\.", page.evaluate("navigator.clipboard.readText()"))
    with page.expect_download() as report:
        click(page, "Report")
    assert "Bob now controls Rainbow Vale" in Path(report.value.path()).read_text("utf-8")
    click(page, "Copy link")
    with browser.new_context() as elsewhere:
        other = elsewhere.new_page()
        other.goto(page.evaluate("navigator.clipboard.readText()"))
        expect(other.locator("#text")).to_have_value(page.locator("#text").input_value())


def test_a_forge_puzzle_is_opened_and_solved(page):
    file = {"name": "a.pzl", "mimeType": "text/plain", "buffer": PUZZLE.encode("utf-16")}
    page.locator("#file").set_input_files(file)
    click(page, "Can Human win this turn?")
    expect(page.locator("#answer .badge")).to_have_text("✓ yes")
    click(page, "Step through")
    expect(page.locator("#line")).to_contain_text("Human wins")
    click(page, re.compile("^Start$"))
    tile(page, "Mountain").drag_to(page.locator("#start .zone.graveyard").first)
    expect(page.locator("#text")).to_have_value(re.compile(r"graveyard: \[Mountain\]"))
    click(page, "Can Human win this turn?")
    expect(page.locator("#answer .badge")).to_have_text("✗ no")


def test_bad_input_a_reload_and_a_stopped_server_lose_nothing(page, address):
    page.locator("#text").fill('# mine\nplayers: {"<img src=x>": {battlefield: [Forest]}, Bob: {}}')
    expect(page.locator("#start h3").first).to_contain_text("<img src=x>")
    add(page, "Qqqq Zzzz", "Bob")
    expect(page.locator("#add + .problem")).to_contain_text("Qqqq Zzzz")
    expect(page.get_by_label("Card name")).to_have_value("Qqqq Zzzz")
    page.locator("#text").fill("players: {Alice: {battlefield: [Forrest]}}")
    expect(page.locator("#text + .problem")).to_contain_text('Did you mean "Forest"')
    expect(tile(page, "Forest")).to_be_visible()
    page.goto(address)
    expect(page.locator("#text")).to_have_value(re.compile("Forrest"))
    click(page, "Undo")
    expect(tile(page, "Forest")).to_be_visible()
    page.route("**/jobs/**", lambda route: route.abort())
    click(page, "Add a player")
    expect(page.locator(".problem").first).to_contain_text("Your board is kept")
    with page.expect_download() as saved:
        click(page, "Download")
    assert Path(saved.value.path()).read_text("utf-8").startswith("# mine\n")
    assert not page.locator("img").count()


def test_a_long_search_shows_progress_and_is_cancelled(page):
    page.locator("#text").fill(HUGE)
    expect(tile(page, "Prism")).to_be_visible()
    click(page, "Every outcome")
    expect(page.locator("#answer-progress")).to_contain_text(re.compile(r"[1-9][\d,]* states"))
    page.locator("#answer-progress button").click()
    expect(page.locator("#answer-progress")).to_be_hidden()
    click(page, "New")
    click(page, "Every outcome")
    expect(page.locator("#answer h3")).to_have_text("1 outcome")
