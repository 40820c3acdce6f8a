"""A seat's step as a question with buttons."""

from highorbit.campaign.register import design
from highorbit.campaign.renown.duties import NONE
from highorbit.campaign.renown.hideouts import LAIR_NAMES
from highorbit.campaign.renown.schema import ForceOption, Offer, PickForce
from highorbit.campaign.renown.state import Campaign
from highorbit.core.documents import plain
from highorbit.core.schema.messages import Option
from highorbit.gothic.words import count
from highorbit.server.campaigns.renown.registers import unit_cards
from highorbit.server.campaigns.schema import Decision, Directive, Levy


def decision(view: Campaign, seat: str, options: list[Option]) -> Decision | None:
    for option in options:
        if isinstance(option, ForceOption):
            units = unit_cards(view, (view.ships[id] for id in option.ships))
            levy = Levy(plain(PickForce(tuple(option.suggested))), option.budget, option.ships, units)
            return Decision(option.title, option.reason, [], levy)
    offers = [option for option in options if isinstance(option, Offer)]
    if not offers:
        return None
    step = view.steps[seat][0]
    title = f"Hide your {LAIR_NAMES[step.subject]}" if step.kind == "hide" else offers[0].title
    buttons = [button(view, offer, offers) for offer in offers]
    return Decision(title, _drop_shared(buttons), buttons)


def button(view: Campaign, offer: Offer, offers: list[Offer]) -> Directive:
    step, choice = offer.command.step, offer.command.choice
    made = Directive(offer.label, plain(offer.command), detail=offer.reason, place=offer.system)
    if offer.ship and choice != NONE:
        made.ship_class = view.ships[offer.ship].ship_class
    if step == "reinforcements":
        profile = design(choice.partition(" + ")[0])
        made.ship_class, made.group = profile.name, "Escorts" if profile.escort else "Capital ships"
    elif step in ("trade", "relocate") and choice != NONE:
        made.warning = offer.reason
    elif step == "repair" and choice != NONE:
        made.group = "Repairs" if choice.startswith("repair") else "Withdrawals"
    elif step == "repair" and any(each.command.choice.startswith("repair") for each in offers):
        left = view.commanders[view.ships[offers[0].ship].owner].repair_points
        made.warning = f"You have {count(left, 'repair point')} left, and none can be kept."
    return made


def _drop_shared(buttons: list[Directive]) -> str:
    """Takes out the sentences that every button has, and gives them, to be said once."""
    details = [each.detail.removesuffix(".").split(". ") for each in buttons]
    shared = [sentence for sentence in details[0] if all(sentence in each for each in details)]
    for each, sentences in zip(buttons, details, strict=True):
        each.detail = " ".join(f"{sentence}." for sentence in sentences if sentence not in shared)
    return " ".join(f"{sentence}." for sentence in shared)
