from rest_framework.routers import SimpleRouter

from games.api import collections, views

router = SimpleRouter(use_regex_path=False)
router.register("sessions", views.SessionViewSet, "session")
router.register("collections", collections.CollectionViewSet, "collection")

urlpatterns = router.urls
