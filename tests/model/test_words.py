import pytest

from tilekit.model.words import plural

PLURALS = """
    deer/deer Reindeer/Reindeer sheep/sheep starfish/starfish postman/postmen Woman/Women
    human/humans shaman/shamans Roman/Romans wolf/wolves thief/thieves knife/knives roof/roofs
    volcano/volcanoes ox/oxen fox/foxes child/children goose/geese mouse/mice house/houses
    city/cities abbey/abbeys marsh/marshes woods/woods
"""


@pytest.mark.parametrize("pair", PLURALS.split())
def test_plurals(pair):
    one, several = pair.split("/")
    assert plural(one) == several
