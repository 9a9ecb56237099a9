import secrets
from collections import Counter

AVATARS = (
    "otter", "fox", "panda", "owl", "frog", "tiger", "koala", "penguin", "rabbit", "lion",
    "bear", "cat", "dog", "whale", "octopus", "turtle", "bee", "monkey", "elephant", "giraffe",
    "zebra", "hedgehog", "raccoon", "parrot", "crab", "shark", "sheep", "mouse",
)  # fmt: skip


def least_used_avatar(in_use: Counter[str]) -> str:
    """Classmates share a picture only once every picture is taken."""
    fewest = min(in_use[avatar] for avatar in AVATARS)
    return secrets.choice([avatar for avatar in AVATARS if in_use[avatar] == fewest])
