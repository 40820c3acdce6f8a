from playwright.sync_api import expect


def test_real_dice_are_typed_and_counted(table):
    fleets = {"a": {"ships": [{"class": "Lunar"}]}, "b": {"ships": [{"class": "Murder"}]}}
    table.start(fleets=fleets, real_dice=True)
    faces = table.page.get_by_label("Faces rolled")
    while not (question := table.state()["question"]) or not question["throw"]:
        table.press("Enter" if question else "Shift+C")
    count = question["throw"]["count"]
    expect(faces).to_be_focused()
    table.page.keyboard.type("9" * count)
    table.press("Enter")
    expect(table.alert).to_contain_text("cannot roll 9")
    table.allow_failed_requests("422")

    faces.fill("")
    for _ in range(count):
        table.prompt.get_by_role("button", name="4", exact=True).click()
    table.click("Enter the roll")
    while question := table.state()["question"]:
        table.click(question["choices"][0]["label"], table.prompt)
    id = table.state()["id"]
    events = [frame["event"] for frame in table.page.request.get(f"/api/games/{id}").json()["frames"]]
    assert [roll["dice"] for event in events for roll in event["rolls"] if roll["typed"]] == [[4] * count]

    table.menu("The dice")
    panel = table.page.get_by_role("dialog", name="The dice")
    expect(panel).to_contain_text(table.page.request.get(f"/api/games/{id}/dice").json()["commitment"])
    expect(panel).to_contain_text("Revealed when the game ends")
