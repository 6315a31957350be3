"""What each side is told without reading the log."""


def test_a_set_up_undone_after_the_forces_were_shown_stays_on_show(game):
    game.set_up()
    game.undo("french")
    game.buy("french", "gun-section")
    game.finish()
    told = "The French side undid the French set-up after both forces had been shown."
    assert game.notices("german", "taken-back") == [told]
    assert told in game.host.get(game.page("german")).text


def test_any_other_undo_shows_until_the_next_entry(game):
    game.move_on()
    game.enter("ready")
    game.undo()
    assert game.notices("french", "taken-back") == [
        "The German side undid “The German side set up”."
    ]
    game.enter("ready")
    assert game.notices("french", "taken-back") == []


def test_an_undone_roll_stays_on_show_unless_it_is_redone(game):
    game.set_up()
    game.enter("end-roll", die=1)
    game.undo()
    game.enter("end-roll", die=6)
    game.finish()
    game.enter("promotion", die=2)
    game.undo()
    game.undo(step="redo")
    assert game.notices("french", "taken-back") == [
        "The German side undid “A 1 was entered after turn 6”."
    ]


def test_promotions_are_due_until_they_are_rolled(game):
    game.finish()
    assert "Neither side&#x27;s promotions" in game.host.get(game.page("german")).text
    game.enter("promotion", "french")
    assert game.notices("french", "promotions-due") == [
        "The German promotions have not been rolled (rule 46)."
    ]
    game.enter("promotion", "german")
    assert game.notices("french", "promotions-due") == []


def test_a_set_up_that_a_correction_made_illegal_is_as_secret_as_the_purchase(game):
    game.buy("german", "panzer-platoon")
    game.enter("ready")
    game.reprice(panzer_platoon=31)
    (told,) = game.notices("german", "illegal-set-up")
    assert "made the German set-up illegal. This costs 31 CP, which is 1 over 30." in told
    for seat in ("french", "spectator"):
        assert game.state(seat)["notices"] == []
        assert "legal</strong>" not in game.host.get(game.page(seat)).text
    game.move_on()
    assert game.notices("french", "illegal-set-up") == [told]
    assert "Not legal</strong>" in game.host.get(game.page("french")).text
