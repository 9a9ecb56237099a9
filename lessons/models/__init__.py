from lessons.models.assignments import AssignedGame, Assignment, WaitingStudent
from lessons.models.glossary import CardTerm, PairNote, Story, Term

__all__ = ["AssignedGame", "Assignment", "CardTerm", "PairNote", "Story", "Term", "WaitingStudent"]
