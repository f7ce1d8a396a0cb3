async def test_check_names_each_missing_permission_and_how_to_grant_it(room):
    await room.deny("attach_files", "create_public_threads")
    report = await room.run(room.admin, "stud-admin check")
    assert "**Attach Files**, to draw the cards: open Edit Channel" in report
    assert "**Create Public Threads**" in report
    assert "Send Messages" not in report
