from tests.balance.helpers import as_json


def test_a_report_says_that_the_table_rules_were_left_out(tilekit):
    note = "notes=[Nobody may point.]"
    ran = tilekit("balance", "midgard", "--set", note, "--games", 4, "--players", 2, "--json")
    assert "The games left out this table rule: Nobody may point." in as_json(ran)["notes"]
