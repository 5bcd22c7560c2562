"""The cards that the recorded games resolve fewer than three times, each from its text."""

from card_tables import answers, epochs, played, seat, seated

from innovation_nb import Innovation

CASTLES = ["Oars"]  # a Zone that is the target of any supremacy dogma but a castle's


def echoes(*players, **position):
    return seated(*players, expansions=["echoes"], **position)


def artifacts(*players, **position):
    return seated(*players, expansions=["artifacts"], **position)


def ending(game):
    return game.winners, game.history.current.events[-1].rule.name


def test_clock():
    ben = {"zone": CASTLES, "hand": ["Anatomy", "Bell"], "influence": ["Gunpowder", "Coal"]}
    game = echoes(["Clock"], ben, next=["Databases", "A.I.", "Stem Cells"])  # 3 + 1 + 0 clocks
    played(game, "activate Clock", "recycle A.I.", "recycle Databases")
    assert sorted(seat(game, 0)["influence"]) == ["Anatomy", "Gunpowder"]
    assert (seat(game, 1)["hand"], seat(game, 1)["influence"]) == (["Bell"], ["Coal"])
    assert game.position()["decks"]["10"][-3:] == ["A.I.", "Databases", "Stem Cells"]


def test_morphine():
    ada = {"zone": ["Morphine", "Coal", "Archery"], "hand": ["Paper", "Anatomy"]}
    game = echoes(ada, {"zone": CASTLES, "hand": ["Tools", "Banking", "Calendar"]})
    played(game, "activate Morphine", "splay red right")
    assert seat(game, 0)["influence"] == ["Paper"]
    assert epochs(game, 1, "hand") == [2, 6]
    assert epochs(game, 0, "hand") == [4, 6]  # one above Banking
    assert seat(game, 0)["splay"] == {"red": "right"}


def test_air_conditioner():
    ben = {"zone": ["Oars", "Navigation"], "influence": ["Tools", "Anatomy", "Paper"]}
    game = echoes({"zone": ["Air Conditioner"], "hand": ["Coal"]}, ben)
    played(game, "activate Air Conditioner", "score Coal")
    assert (seat(game, 0)["influence"], seat(game, 1)["influence"]) == (["Coal"], ["Paper"])


def test_bandage():
    ben = {"zone": ["Flight"], "hand": ["Banking"], "influence": ["Coal", "Paper", "Tools"]}
    game = echoes({"zone": ["Bandage"], "hand": ["Pottery"]}, ben)
    game.play("activate Bandage")
    assert seat(game, 0)["zone"]["blue"] == ["Pottery"]
    assert (seat(game, 1)["influence"], seat(game, 1)["zone"]) == (["Coal", "Tools"], {})


def test_credit_card():
    game = echoes(["Credit Card", "Sailing", "Coal"], ["Masonry"])
    game.play("activate Credit Card")
    assert answers(game) == ["pass", "take Coal"]
    played(game, "take Coal", "splay green up")
    assert seat(game, 0)["hand"] == ["Coal"]
    assert (epochs(game, 0, "forecast"), epochs(game, 0, "influence")) == ([9], [5])


def test_jet():
    game = echoes({"zone": ["Jet"], "hand": ["Tools"]}, ["Oars", "Writing"])
    assert seat(played(game, "activate Jet"), 1)["zone"] == {"red": ["Oars"]}
    game = echoes(["Jet"], ["Oars", "Writing"])
    assert len(seat(played(game, "activate Jet"), 1)["zone"]) == 2


def test_karaoke():
    game = echoes(["Karaoke"], CASTLES, next=["Writing"])
    game.play("activate Karaoke")
    assert "name epoch 10" not in answers(game)
    played(game, "name epoch 1", "pick purple")
    assert seat(game, 0)["zone"] == {"blue": ["Writing"]}
    assert epochs(game, 0, "hand") == [2, 9]  # Writing's draw, and Karaoke itself


def test_karaoke_resolved_alone_has_no_echo_to_go_by():
    game = played(echoes(["Self Service", "Karaoke"], ["Masonry"]), "activate Self Service")
    assert answers(game) == ["pass", "pick green", "pick purple"]


def test_laser():
    ada = {"zone": ["Laser"], "influence": ["Tools", "Paper", "Coal"]}
    game = echoes(ada, CASTLES, next=["Databases", "Robotics"])
    before = game.position()["available"]
    played(game, "activate Laser", "recycle Tools", "recycle Coal")
    position = game.position()
    assert position["available"] == before[9:]  # the Domains stay
    assert position["decks"]["9"][-1] == before[8]
    assert seat(game, 0)["influence"] == ["Paper"]
    assert (seat(game, 0)["zone"]["green"], seat(game, 0)["zone"]["red"]) == (
        ["Databases"],
        ["Robotics"],
    )


def test_rock():
    game = played(echoes(["Rock"], ["The Wheel", "Scissors"]), "activate Rock")
    assert ending(game) == ([0], "Rock")
    game = played(echoes(["Rock", "Sailing", "Paper"], ["The Wheel"]), "activate Rock")
    assert seat(game, 0)["hand"] == ["The Wheel"]
    assert not played(game.copy(), "pass").is_over
    assert ending(played(game, "score Sailing")) == ([0], "Rock")


def test_wristwatch():
    ada = {"zone": ["Wristwatch", "Mysticism", "Puppet"], "splay": {"purple": "left"}}
    game = echoes(ada, CASTLES, next=["Paper", "Software"])
    game.play("activate Wristwatch")  # Puppet's bonus of 3 comes to the top, beside the 10
    assert seat(game, 0)["splay"] == {"purple": "left"}
    assert seat(game, 0)["zone"]["purple"] == ["Puppet", "Mysticism"]
    assert [e.item for e in game.history.events() if e.kind == "archive"][1:] == [
        "Paper",
        "Software",
    ]


def test_camcorder():
    game = echoes(
        {"zone": ["Camcorder"], "hand": ["Tools"]}, {"zone": CASTLES, "hand": ["Ecology"]}
    )
    game.play("activate Camcorder")
    assert seat(game, 0)["zone"]["yellow"] == ["Ecology"]
    assert (epochs(game, 0, "hand"), epochs(game, 1, "hand")) == ([9, 9, 9], [9])
    assert game.position()["decks"]["1"][-1] == "Tools"


def test_cell_phone():
    game = echoes({"zone": ["Cell Phone", "Archery"], "hand": ["Flight", "Bell"]}, CASTLES)
    played(game, "activate Cell Phone", "archive Flight", "pass")
    assert epochs(game, 0, "hand") == [1, 10]
    assert seat(game, 0)["zone"]["red"] == ["Archery", "Flight"]
    assert seat(game, 0)["splay"] == {"red": "up"}


def test_flash_drive():
    ada = {"zone": ["Flash Drive", "Sailing"], "influence": ["Coal"]}
    ben = {"zone": CASTLES, "influence": ["Tools", "Calendar", "Paper", "Anatomy", "Banking"]}
    game = played(echoes(ada, ben), "activate Flash Drive", "Tools", "Calendar", "Paper", "Banking")
    game.play("splay green up")
    assert (seat(game, 0)["influence"], seat(game, 1)["influence"]) == ([], ["Anatomy"])


def test_gps():
    game = echoes(["GPS"], {"zone": CASTLES, "forecast": ["Tools", "Bell"]})
    game.play("activate GPS")
    assert (epochs(game, 0, "forecast"), seat(game, 1)["forecast"]) == ([10, 10, 10], [])


def test_human_genome():
    game = played(echoes(["Human Genome", "Coal"], CASTLES), "activate Human Genome", "yes")
    game.play("name epoch 5")
    assert not played(game.copy(), "pick blue").is_over
    assert ending(played(game, "pick red")) == ([0], "Human Genome")


def test_mp3():
    ada = {"zone": ["MP3"], "hand": ["Tools"], "influence": ["Coal"]}  # 15 Influence with the bonus
    game = played(echoes(ada, ["Masonry"]), "activate MP3", "recycle Tools")
    assert answers(game) == ["dominate 1", "dominate 2", "dominate 3"]
    played(game, "dominate 3", "dominate 1")
    assert (epochs(game, 0, "dominations"), epochs(game, 0, "influence")) == ([1, 3], [5, 10])


def test_puzzle_cube():
    ada = {"zone": ["Puzzle Cube", "Coal", "Archery", "Gunpowder"], "splay": {"red": "left"}}
    game = played(echoes(ada, CASTLES), "activate Puzzle Cube", "pick red")
    assert ending(played(game.copy(), "yes")) == ([0], "Puzzle Cube")
    assert not played(game, "no").is_over
    assert seat(game, 0)["influence"] == ["Gunpowder"]
    assert game.history.current.events[-1].kind == "play"


def test_social_networking():
    game = played(
        echoes(["Social Networking"], ["Coal", "Sailing", "Masonry"]), "activate Social Networking"
    )
    game.play("name crown")
    assert sorted(seat(game, 0)["influence"]) == ["Coal", "Masonry"]
    assert not game.is_over
    game = echoes(["Social Networking"], ["Gunpowder", "Mapmaking"])  # factories, crowns, a castle
    assert ending(played(game, "activate Social Networking", "name crown")) == (
        [0],
        "Social Networking",
    )


def test_sudoku():
    game = played(echoes(["Sudoku"], CASTLES, next=["Writing"]), "activate Sudoku", "name epoch 1")
    assert (seat(game, 0)["zone"]["blue"], epochs(game, 0, "hand")) == (["Writing"], [2])
    yellow = ["Noodles", "Soap", "Morphine", "Air Conditioner", "Wristwatch"]  # 1, 2, 7, 9, 10
    zone = ["Sudoku", "Puppet", "Clock", *yellow, "Barcelona"]  # 11, 3, 5, and 4
    ada = {"zone": zone, "splay": {"purple": "up", "yellow": "up"}}
    game = seated(ada, ["Masonry"], expansions=["cities", "echoes"], next=["Writing"])
    assert not game.is_over
    game.play("activate Sudoku")
    while game.mid_action and not game.is_over:
        game.play("name epoch 1" if game.question.kind == "epoch" else game.moves()[-1])
    assert ending(game) == ([0], "Sudoku")


def test_time():
    ben = ["Databases", "Bicycle", "Sailing", "Dolly the Sheep"]
    game = played(artifacts(["Time"], ben), "activate Time")
    assert seat(game, 0)["zone"]["green"] == ["Bicycle", "Databases"]
    assert seat(game, 1)["zone"] == {"green": ["Sailing"], "yellow": ["Dolly the Sheep"]}


def test_philips_compact_cassette():
    ada = ["Philips Compact Cassette", "Sailing", "Oars", "Archery"]
    ben = {"zone": ["Pottery", "Agriculture", "Masonry"], "splay": {"yellow": "left"}}
    game = played(artifacts(ada, ben), "activate Philips Compact Cassette")
    assert seat(game, 1)["splay"] == {"yellow": "up"}  # unsplayed as a target, splayed as a sharer
    assert [e.target for e in game.history.events() if e.kind == "splay"] == ["none", "up"]
    assert seat(played(game, "splay red up"), 0)["splay"] == {"red": "up", "green": "up"}


def test_united_nations_charter():
    game = artifacts(["United Nations Charter"], ["Pottery", "Archery", "Holy Grail"])
    game.play("activate United Nations Charter")
    assert seat(game, 0)["influence"] == ["Archery"]
    assert (epochs(game, 0, "hand"), seat(game, 1)["hand"]) == ([10], [])


def test_delorean():
    ada = {"zone": ["DeLorean DMC-12", "Mysticism"], "hand": ["Tools"], "influence": ["Paper"]}
    game = played(artifacts(ada, {"zone": CASTLES, "hand": ["Coal"]}), "activate DeLorean DMC-12")
    assert sorted(game.position()["discarded"]) == ["Coal", "DeLorean DMC-12", "Oars", "Tools"]
    game = artifacts({"zone": ["Mysticism"], "display": ["DeLorean DMC-12"]}, CASTLES)
    assert "discarded" not in played(game, "activate DeLorean DMC-12").position()


def test_dolly_the_sheep():
    ada = {"zone": ["Dolly the Sheep", "Domestication", "Masonry"], "hand": ["Tools", "Coal"]}
    game = played(artifacts(ada, CASTLES), "activate Dolly the Sheep")
    assert ending(played(game.copy(), "yes", "no")) == ([0], "Dolly the Sheep")
    played(game, "no", "no")
    assert (seat(game, 0)["zone"]["red"], epochs(game, 0, "hand")) == (["Coal"], [1, 10])


def test_exxon_valdez():
    ben = {"zone": ["Coal"], "hand": ["Tools"], "influence": ["Paper"], "dominations": [1]}
    assert ending(played(artifacts(["Exxon Valdez"], ben), "activate Exxon Valdez"))[0] == [0]
    game = played(artifacts(["Exxon Valdez"], ben, CASTLES), "activate Exxon Valdez", "draw")
    assert (seat(game, 1)["out"], game.to_move, len(game.position()["discarded"])) == (True, 2, 4)
    assert Innovation.from_position(game.position()).position() == game.position()
    game = artifacts(["Exxon Valdez"], ben, CASTLES, ["Masonry"], teams=True)
    assert played(game, "activate Exxon Valdez").winners == [0, 2]


def test_rover_curiosity():
    ben = {"zone": ["Writing", "Philosophy"], "hand": ["Tools", "Paper", "Coal"]}
    game = artifacts(["Rover Curiosity"], CASTLES, ben, next=["Seikan Tunnel"])
    assert ending(played(game, "activate Rover Curiosity")) == ([2], "Seikan Tunnel")  # the sharer


def test_twister():
    ben = {"zone": ["Coal"], "influence": ["Tools", "Writing", "Paper"]}
    game = played(artifacts(["Twister"], ben), "activate Twister", "play Tools")
    assert seat(game, 1)["influence"] == ["Writing"]
    assert seat(game, 1)["zone"] == {"red": ["Coal"], "green": ["Paper"], "blue": ["Tools"]}


def test_wheres_waldo():
    assert played(artifacts(["Where's Waldo?"], CASTLES), "activate Where's Waldo?").winners == [0]
    assert played(artifacts(["Where's Waldo?"], ["Pottery"]), "activate wheres waldo").winners == [
        1
    ]


def test_safety_pin():
    ben = {"zone": CASTLES, "hand": ["Flight", "Canning"]}
    game = seated(["Safety Pin"], ben, expansions=["echoes", "artifacts"], relics=True)
    game.play("activate Safety Pin")
    assert (epochs(game, 0, "influence"), epochs(game, 1, "hand")) == ([7], [6, 6])


def test_fourth_edition_globalization():
    game = seated(["Globalization"], ["Pottery", "Oars"], edition="fourth", next=["Fusion"])
    game.play("activate Globalization")  # nobody has Influence, so nobody wins
    assert (seat(game, 1)["zone"], seat(game, 0)["zone"]["red"]) == ({"red": ["Oars"]}, ["Fusion"])
    assert not game.is_over
