"""Children's passwords. They are encrypted, not hashed, so that a lost card can be reprinted."""

import secrets

from django.utils.crypto import constant_time_compare

from classroom.cipher import decrypt, encrypt
from classroom.models import User
from classroom.names import fold

# Short, easy to spell, and harmless in any combination.
_ADJECTIVES = (
    "blue", "brave", "calm", "cool", "cozy", "fast", "fresh", "fuzzy", "glad", "gold", "green",
    "happy", "jolly", "kind", "lucky", "magic", "merry", "neat", "proud", "quick", "red", "shiny",
    "silver", "smart", "snowy", "soft", "sunny", "super", "tall", "tiny", "warm", "windy",
)  # fmt: skip
_NOUNS = (
    "apple", "bell", "bike", "boat", "book", "cake", "cloud", "comet", "cup", "drum", "fish",
    "flag", "hat", "hill", "kite", "lamp", "leaf", "lemon", "mango", "map", "nest", "pizza",
    "planet", "pond", "river", "robot", "rocket", "shell", "sock", "star", "tent", "train",
)  # fmt: skip
_DIGITS = "2345789"


def generate_password() -> str:
    number = "".join(secrets.choice(_DIGITS) for _ in range(2))
    return f"{secrets.choice(_ADJECTIVES)} {secrets.choice(_NOUNS)} {number}"


def set_password(student: User, password: str) -> None:
    student.encrypted_password = encrypt(password)
    student.set_unusable_password()  # a new random value, which signs out every device


def read_password(student: User) -> str:
    return decrypt(student.encrypted_password)


def check_password(student: User, typed: str) -> bool:
    password = read_password(student)
    return bool(password) and constant_time_compare(fold(typed), fold(password))
