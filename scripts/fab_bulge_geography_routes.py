"""The roads and rivers of the Ardennes in 1944, by the numbers of the areas that they pass."""

EDGE = (
    *(29, 28, 8, 7, 6, 5, 4, 2, 1, 15, 16, 17, 41, 42, 43, 66),
    *(67, 68, 86, 87, 98, 96, 95, 94, 93, 92, 79, 78, 58, 57, 56),
)
"""Clockwise from Aachen."""

RESTRICTED = {(4, 11)}  # 14.1
BLOWN = {(15, 16), (15, 18), (13, 20), (13, 21)}  # 24.14, 24.36
EXAMPLES = ((4, 3, 12, 23), (4, 5, 10, 11, 23))  # 23.3

ROADS = (
    *EXAMPLES,
    (6, 5),
    (10, 25, 34, 51, 60, 77),  # Peiper's route to the Meuse.
    (6, 7, 8, 28, 29),
    (8, 27, 30, 29),
    (7, 9, 26, 33, 32, 55),
    (10, 26, 27),
    (30, 31, 33, 25, 23, 22, 21, 20, 19),  # South of St. Vith, the ridge above the Our.
    (30, 55, 54, 58),
    (29, 56, 54),
    (56, 57, 58, 78, 79, 92, 93, 94, 95, 96),  # The left bank of the Meuse.
    (58, 59, 60, 76, 75),
    (54, 53, 51, 50, 35, 36, 48, 47, 46, 43),  # Liège to Arlon.
    (33, 34, 52, 53),
    (34, 24, 36, 62),
    (23, 24, 35, 49, 62, 74),
    (50, 61, 75, 82, 90, 95),
    (3, 13, 21, 37, 47),
    (4, 2, 1, 14, 19, 39, 45, 46),
    (1, 15, 16, 17, 41),
    (15, 18, 17),
    (22, 36),
    (13, 20, 38, 47),
    (38, 39, 40, 41, 42, 43, 66, 67, 68, 86, 87),
    (43, 65, 70, 72, 73),
    (47, 63, 74, 75, 81, 91, 93),  # Bastogne to Namur.
    (47, 64, 44, 70, 69, 68),
    (63, 73, 83, 82),
    (79, 77, 80, 92),
    (80, 81, 90),
    (70, 71, 85, 88, 97, 96),
    (72, 84, 89, 97),
    (85, 87),
)
TRACKS = ((4, 11), (5, 9), (12, 22), (13, 19, 15))
"""Areas that must touch, though no main road joins them.

Diekirch touches Dasburg and Irrel so that no whole bridge leads from Germany into Holzthum or
Beaufort, which would make light of the blown ones.
"""

LEFT_BANK = {57, 58, 78, 79, 92, 93, 94, 95, 96}  # 14.43
RIVERS = (
    ("Meuse", LEFT_BANK, set(range(1, 99)) - LEFT_BANK),
    ("Our", {11, 12, 13, 14, 15}, {19, 20, 21, 22, 23}),
    ("Sauer", {15, 19, 20, 38, 47, 64}, {16, 18, 39, 45, 46}),
    ("Clerf", {20, 21}, {37, 38}),
    ("Prüm", {1, 2}, {3, 13, 14}),
    ("Roer", {7}, {8, 27}),
    ("Amblève", {32, 33, 52, 53}, {25, 34, 51}),
    ("Salm", {24, 34}, {35, 50, 51}),
    ("Ourthe", {36, 49, 51, 53, 54, 61, 62}, {48, 59, 60, 63, 74, 75, 76}),
    ("Lesse", {82, 83, 84, 90}, {88, 89, 97}),
    ("Semois", {65, 69, 71, 85, 88, 98}, {66, 67, 68, 86, 87}),
)
"""Each with the areas on one bank and on the other. It runs along the borders between them."""
