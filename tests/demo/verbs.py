"""What a thumb does with menus and forms in the demo's page. Each returns the taps that it took."""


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
