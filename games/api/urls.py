from rest_framework.routers import SimpleRouter

from games.api import views

router = SimpleRouter(use_regex_path=False)
router.register("sessions", views.SessionViewSet, "session")

urlpatterns = router.urls
