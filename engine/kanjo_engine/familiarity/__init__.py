"""How much a text resembles a model's training rows, whatever the recipe."""

from kanjo_engine.familiarity.learning import learn, learn_with_guesses
from kanjo_engine.familiarity.profile import Profile, least_for_a_target

__all__ = ["Profile", "learn", "learn_with_guesses", "least_for_a_target"]
