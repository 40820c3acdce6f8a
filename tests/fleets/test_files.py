import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import read_fleet
from highorbit.gothic.schema.setup import Fleet, FleetShip


@pytest.mark.parametrize(
    "text",
    [
        'name = "Patrol"\n[[ships]]\nclass = "Lunar"\nname = "Vigil"\nleadership = 8\n',
        '\ufeffName = " Patrol"\r\n\r\n[[Ships]]\r\nCLASS = "lunar class cruiser "\r\nname = "Vigil"\r\nleadership = 8',
        '{"name": "Patrol", "ships": [{"class": "LUNAR", "name": "Vigil", "leadership": 8}]}',
    ],
)
def test_a_fleet_reads_the_same_however_it_is_written(text):
    assert read_fleet(text.encode()) == Fleet([FleetShip("Lunar", "Vigil", 8)], "Patrol")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("ships = []", "^ships: "),
        ('ships = [{class = "Lunar"}, {class = "Lunr"}]', r"^ships\[1\].class: .*did you mean 'lunar'"),
        ('ships = [{class = "Lunar", leadership = 11}]', r"^ships\[0\].leadership: "),
        ('ships = [{class = "Lunar", colour = "red"}]', r"^ships\[0\]: .*`colour`"),
        pytest.param("ships = [" + '{class = "Lunar"},' * 501 + "]", "^ships: .*500", id="too-many"),
    ],
)
def test_a_bad_fleet_names_the_field(text, message):
    with pytest.raises(BadInput, match=message):
        read_fleet(text.encode())
