"""Rolled defences, whose points may be combined to buy a dearer one but never divided to buy two."""


def pooled(lots: list[int], prices: list[int]) -> list[bool] | None:
    """Which lots pay for defences of those prices with the least waste, or None if they cannot."""
    if len(prices) > len(lots):
        return None
    sets = range(1 << len(lots))
    worth = [sum([lots[index] for index in range(len(lots)) if mask >> index & 1]) for mask in sets]
    ways = {0}
    for price in prices:
        enough = [mask for mask in sets if worth[mask] >= price]
        ways = {used | mask for used in ways for mask in enough if not used & mask}
    if not ways:
        return None
    best = min(ways, key=lambda mask: (worth[mask], mask))
    return [best >> index & 1 == 1 for index in range(len(lots))]
