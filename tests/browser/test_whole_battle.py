from collections import Counter

from playwright.sync_api import expect


def enemy_centre(board):
    enemies = [ship["at"] for ship in board["ships"].values() if ship["side"] == "b" and ship["status"] == "active"]
    return [sum(axis) / len(enemies) for axis in zip(*enemies, strict=True)]


def act(table, state, done):
    """Does one thing with the mouse, and says what."""
    board, controls = state["board"], state["controls"]
    if state["question"]:
        table.prompt.get_by_label("Answers").locator(".primary").click()
        table.settle()
        return "answer"
    if board["phase"] == "deployment":
        zone = board["zones"]["a"]
        table.drag("ghost", zone["left"] + 20 + 15 * done["deploy"], (zone["top"] + zone["bottom"]) / 2)
        table.click("Deploy here")
        return "deploy"
    if board["phase"] == "movement" and any(ship["move"] for ship in controls["ships"].values()):
        if not table.button("Confirm move").count():
            table.click("Next ship")
        order = table.button("Reload Ordnance", table.card)
        if done["order"] < board["turn"] - 1 and order.count() and order.is_enabled():
            table.click("Reload Ordnance", table.card)
            return "order"
        table.drag("ghost", *enemy_centre(board))
        table.click("Confirm move")
        return "move"
    if table.button("Fire at", table.prompt).count():
        table.button("Fire all").first.click()
        table.settle()
        return "fire"
    if table.button("Launch torpedoes").count():
        table.drag("salvo-1", *enemy_centre(board))
        table.click("Launch torpedoes")
        return "launch"
    table.click(controls["actions"][-1]["label"])
    return "end"


def test_a_whole_cruiser_clash_with_a_reload_and_the_replay(table):
    page = table.page
    table.start(scenario="cruiser-clash", players={"a": "person", "b": "captain"}, seed=3)
    done = Counter()
    state = table.state()
    while not state["result"]:
        if state["board"]["turn"] == 3 and not done["reload"]:
            before = table.log.text_content(), table.prompt.get_by_role("status").text_content()
            page.reload()
            table.settle()
            assert (table.log.text_content(), table.prompt.get_by_role("status").text_content()) == before
            done["reload"] += 1
        deed = act(table, state, done)
        done[deed] += 1
        version, state = state["version"], table.state()
        assert state["version"] != version, f"{deed} changed nothing: {table.alert.all_text_contents()}"
    assert set(done) >= {"deploy", "order", "move", "fire", "launch", "answer", "reload"}

    result = page.get_by_role("dialog", name={"a": "Victory", "b": "Defeat", "": "A draw"}[state["result"]["winner"]])
    expect(result.locator(".score")).to_have_text([str(state["result"]["scores"][side]) for side in "ab"])
    result.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_label("Timeline")).to_be_visible()
    expect(page.locator("[data-ship]")).to_have_count(0)
    page.get_by_label("Turn 1", exact=True).click()
    expect(page.locator("[data-ship]")).to_have_count(8)
    expect(table.logged("move")).to_have_count(0)
    table.button("Play").click()
    expect(table.logged("move").first).to_be_visible()
    table.button("Pause").click()
    page.get_by_label("Moment of the battle").press("End")
    expect(table.logged("result")).to_have_count(1)
    table.button("Step back").click()
    expect(table.logged("result")).to_have_count(0)
    table.button("Step forward").click()
    expect(table.logged("result")).to_have_count(1)
