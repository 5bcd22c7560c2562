"""The round scoring tiles, and the final tiles that join that of round 6."""

from innovation_nb.board_game.rules.tile import Tile

WORKSHOP_BANKING = Tile(
    "round_workshop_banking",
    "round tile",
    "workshops, Banking",
    "2 points per workshop built. Bonus: 4 power per 3 Banking levels.",
    per={"workshop": {"points": 2}},
    bonus=("banking", 3, {"power": 4}),
)

SCHOOL_BANKING = Tile(
    "round_school_banking",
    "round tile",
    "schools, Banking",
    "4 points per school built. Bonus: 1 coin per Banking level.",
    per={"school": {"points": 4}},
    bonus=("banking", 1, {"coins": 1}),
)

PALACE_UNIVERSITY_BANKING = Tile(
    "round_palace_university_banking",
    "round tile",
    "palace and university, Banking",
    "5 points per palace or university built. Bonus: 1 tool per 2 Banking levels.",
    per={"palace": {"points": 5}, "university": {"points": 5}},
    bonus=("banking", 2, {"tools": 1}),
)

WORKSHOP_LAW = Tile(
    "round_workshop_law",
    "round tile",
    "workshops, Law",
    "2 points per workshop built. Bonus: 1 scholar per 3 Law levels.",
    per={"workshop": {"points": 2}},
    bonus=("law", 3, {"scholars": 1}),
)

GUILD_LAW = Tile(
    "round_guild_law",
    "round tile",
    "guilds, Law",
    "3 points per guild built. Bonus: 1 book per 3 Law levels.",
    per={"guild": {"points": 3}},
    bonus=("law", 3, {"books": 1}),
)

INVENTION_LAW = Tile(
    "round_invention_law",
    "round tile",
    "inventions, Law",
    "5 points per invention made. Bonus: 3 power per 2 Law levels.",
    per={"invention": {"points": 5}},
    bonus=("law", 2, {"power": 3}),
)

SHOVEL_ENGINEERING = Tile(
    "round_shovel_engineering",
    "round tile",
    "shovels, Engineering",
    "2 points per shovel used. Bonus: 1 coin per Engineering level.",
    per={"shovel": {"points": 2}},
    bonus=("engineering", 1, {"coins": 1}),
)

CITY_ENGINEERING = Tile(
    "round_city_engineering",
    "round tile",
    "cities, Engineering",
    "5 points per city marker taken. Bonus: 1 shovel per 4 Engineering levels.",
    per={"city marker": {"points": 5}},
    bonus=("engineering", 4, {"shovels": 1}),
)

TRACK_ENGINEERING = Tile(
    "round_track_engineering",
    "round tile",
    "advances, Engineering",
    "3 points per shipping or transformation advance. Bonus: 1 scholar per 3 Engineering levels.",
    per={"advance": {"points": 3}},
    bonus=("engineering", 3, {"scholars": 1}),
)

GUILD_MEDICINE = Tile(
    "round_guild_medicine",
    "round tile",
    "guilds, Medicine",
    "3 points per guild built. Bonus: 1 shovel per 4 Medicine levels.",
    per={"guild": {"points": 3}},
    bonus=("medicine", 4, {"shovels": 1}),
)

PALACE_UNIVERSITY_MEDICINE = Tile(
    "round_palace_university_medicine",
    "round tile",
    "palace and university, Medicine",
    "5 points per palace or university built. Bonus: 1 tool per 2 Medicine levels.",
    per={"palace": {"points": 5}, "university": {"points": 5}},
    bonus=("medicine", 2, {"tools": 1}),
)

STEP_MEDICINE = Tile(
    "round_step_medicine",
    "round tile",
    "steps, Medicine",
    "1 point per step made. Bonus: 1 book per 3 Medicine levels.",
    per={"step": {"points": 1}},
    bonus=("medicine", 3, {"books": 1}),
)

FINAL_WORKSHOP = Tile(
    "final_workshop",
    "final tile",
    "workshops",
    "2 points per workshop built.",
    per={"workshop": {"points": 2}},
)

FINAL_EDGE_WORKSHOP = Tile(
    "final_edge_workshop",
    "final tile",
    "edge workshops",
    "3 points per workshop built on an edge field.",
    per={"edge workshop": {"points": 3}},
)

FINAL_GUILD = Tile(
    "final_guild", "final tile", "guilds", "3 points per guild built.", per={"guild": {"points": 3}}
)

FINAL_SCHOOL = Tile(
    "final_school",
    "final tile",
    "schools",
    "4 points per school built.",
    per={"school": {"points": 4}},
)
