from playwright.sync_api import expect

from tests.browser.table import ship


def test_split_orders(table):
    fort = ship("fort", "Ramilies", "a", [90, 60], craft_loaded=False, damage={"east": 3})
    table.set_up("movement", fort, ship("foe", "Murder", "b", [50, 60]), dice={"leadership": [1] * 4})
    orders = table.page.get_by_label("Split orders")
    table.click("South", orders)
    table.click("West", orders)
    table.click("Reload Ordnance", orders)
    # The quadrants without an order are now the chosen ones.
    table.click("Lock On", orders)

    given = [quadrant["order"] for quadrant in table.ship("fort")["quadrants"]]
    assert given == ["reload-ordnance", "reload-ordnance", "lock-on", "lock-on"]
    expect(table.logged("order")).to_have_count(2)
    expect(table.page.locator("[data-ship='fort'] [data-quadrant='west']")).to_have_attribute("data-order", "lock-on")
    expect(table.card.get_by_label("East quadrant")).to_contain_text("9/12")
