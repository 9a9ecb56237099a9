from typing import NamedTuple


class Level(NamedTuple):
    matches_icons: bool
    starts_with_asset: bool
    attacks_remove_defenses: bool
    opening_draw: int


LEVELS = {
    "k-1": Level(
        matches_icons=False, starts_with_asset=True, attacks_remove_defenses=False, opening_draw=1
    ),
    "grades-1-2": Level(
        matches_icons=True, starts_with_asset=True, attacks_remove_defenses=False, opening_draw=1
    ),
    "grade-2-up": Level(
        matches_icons=True, starts_with_asset=False, attacks_remove_defenses=True, opening_draw=2
    ),
}
