"""What a thumb does with menus, forms and controls in the demo's page. Each counts its taps."""


async def pick(phone, menu, *labels):
    """Pick from the lowest menu with this placeholder. Where it takes several, each is toggled."""
    await phone.log.get_by_title(menu, exact=True).last.tap()
    sheet = phone.page.get_by_role("dialog")
    await sheet.wait_for()
    several = await sheet.get_by_role("checkbox").count()
    for label in labels:
        await sheet.get_by_text(label, exact=True).last.tap()
    if several:
        await sheet.get_by_role("button", name="Select").tap()
    return 1 + len(labels) + bool(several)


async def fill(phone, entered):
    """Fill in the open form by its fields' labels, and submit it. A field counts as one tap."""
    sheet = phone.page.get_by_role("dialog")
    for label, value in entered.items():
        field = sheet.get_by_role("group", name=label, exact=True)
        await field.wait_for()
        if await field.get_by_role("textbox").count():
            await field.get_by_role("textbox").fill(value)
        else:
            for choice in [value] if isinstance(value, str) else value:
                await field.locator(".choices").get_by_text(choice, exact=True).tap()
    await sheet.get_by_role("button", name="Submit").tap()
    return len(entered) + 1


async def control(phone, label):
    """Press one of the demo's own controls, and wait until it is done."""
    button = phone.page.get_by_role("button", name=label, exact=True)
    await phone.page.get_by_role("button", name="Demo", exact=True).tap()
    await button.tap()
    await phone.page.locator("#controls:not([aria-busy])").wait_for(
        state="attached", timeout=120_000
    )
    return 2
