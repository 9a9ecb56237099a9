from rest_framework.routers import SimpleRouter

from challenges.api import views

router = SimpleRouter(use_regex_path=False)
router.register("challenges", views.ChallengeViewSet, "challenge")
router.register("sessions", views.RematchViewSet, "session")

urlpatterns = router.urls
