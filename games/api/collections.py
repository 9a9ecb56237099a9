from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from classroom.api.base import AccessViewSet
from games.access import get_collectible_ruleset
from games.collection import Collection, collection_of
from games.models import SavedDeck
from games.services.collecting import save_deck, unlock_card


class CollectionSerializer(serializers.Serializer[Collection]):
    bytes = serializers.IntegerField(source="balance")
    locked = serializers.SerializerMethodField(help_text="The price of each card still locked.")
    deck = serializers.DictField(child=serializers.IntegerField())

    def get_locked(self, collection: Collection) -> dict[str, int]:
        return {slug: collection.rules.prices[slug] for slug in sorted(collection.locked)}


class DeckSerializer(serializers.Serializer[Any]):
    cards = serializers.DictField(child=serializers.IntegerField(min_value=0))


class UnlockSerializer(serializers.Serializer[Any]):
    card = serializers.SlugField()


class CollectionViewSet(AccessViewSet[Any]):
    """The caller's bytes, cards and deck in a game whose cards can be collected."""

    queryset = SavedDeck.objects.none()
    serializer_class = CollectionSerializer
    lookup_field = "game"
    lookup_value_converter = "slug"

    def retrieve(self, request: Request, game: str) -> Response:
        collection = collection_of(self.user, get_collectible_ruleset(game))
        return Response(CollectionSerializer(collection).data)

    @extend_schema(request=DeckSerializer)
    @action(detail=True, methods=["put"])
    def deck(self, request: Request, game: str) -> Response:
        """Save a deck. A refusal lists every reason."""
        save_deck(self.user, get_collectible_ruleset(game), self.validated(DeckSerializer)["cards"])
        return self.retrieve(request, game)

    @extend_schema(request=UnlockSerializer)
    @action(detail=True, methods=["post"])
    def unlock(self, request: Request, game: str) -> Response:
        """Spend bytes on a card."""
        ruleset = get_collectible_ruleset(game)
        unlock_card(self.user, ruleset, self.validated(UnlockSerializer)["card"])
        return self.retrieve(request, game)
