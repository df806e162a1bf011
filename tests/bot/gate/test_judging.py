from tools.command.plan import CommandPlan


def test_an_approved_command_is_judged_at_the_preview_and_at_the_click(make_world, monkeypatch):
    judged, judge = [], CommandPlan.judge
    monkeypatch.setattr(CommandPlan, "judge", lambda *given: judged.append(1) or judge(*given))
    world = make_world(["box"], policy={"approve": ["uname"]})
    card = world.post("ssh box uname")
    assert len(judged) == 1
    world.click("Approve", card)
    assert "Linux" in world.posts[-1].card.code[0].text
    assert len(judged) == len(world.audited("verdict")) == 2
